//! Firmware that encodes ten kinds of instruction for one GPU, with operands that it learns as it runs.

#![no_std]
#![no_main]

use amdgpu_target::isa::{Arg, Encoder, FixedForm, Modifier};
use amdgpu_target::{Gpu, Subtarget, TargetId};
use bare::{any, keep};

const GFX942: Encoder = Encoder::new(&Subtarget::new(TargetId::new(Gpu::GFX942)).unwrap()).unwrap();

const fn fixed<const N: usize>(mnemonic: &str, sample: [Arg; N]) -> FixedForm<N> {
    let Ok(form) = GFX942.fixed(mnemonic, sample) else { panic!("the sample is refused") };
    form
}

/// Each function takes the numbers of its registers, and any offset.
macro_rules! kinds {
    ($($name:ident($($number:ident: $type:ty),*) $mnemonic:literal $args:tt)*) => {
        $(
            #[inline(never)]
            fn $name($($number: $type),*) {
                let form = const {
                    $(let $number: $type = 0;)*
                    fixed($mnemonic, $args)
                };
                keep(form.encode($args).ok());
            }
        )*

        #[unsafe(no_mangle)]
        extern "C" fn _start() -> ! {
            loop {
                $($name($(any::<$type>(0)),*);)*
            }
        }
    };
}

kinds! {
    mov(d: u16, a: u16) "v_mov_b32_e32" [Arg::v(d), Arg::s(a)]
    add(d: u16, a: u16, b: u16) "v_add_f32_e32" [Arg::v(d), Arg::v(a), Arg::v(b)]
    fma(d: u16, a: u16, b: u16) "v_fma_f32" [Arg::v(d), Arg::v(a), Arg::v(b).neg(), Arg::v(d)]
    set(d: u16, value: i32) "s_mov_b32" [Arg::s(d), Arg::integer(value as i64)]
    sum(d: u16, a: u16, b: u16) "s_add_u32" [Arg::s(d), Arg::s(a), Arg::s(b)]
    argument(d: u16, a: u16, offset: i32) "s_load_dword" [Arg::s(d), Arg::ss(a, 2), Arg::integer(offset as i64)]
    load(d: u16, a: u16, offset: i32) "global_load_dword" [Arg::v(d), Arg::vs(a, 2), Arg::OFF, Modifier::OFFSET.of(offset)]
    write(a: u16, d: u16, offset: i32) "ds_write_b32" [Arg::v(a), Arg::v(d), Modifier::OFFSET.of(offset)]
    wait(counts: u16) "s_waitcnt" [Arg::integer(counts as i64)]
    branch(words: i16) "s_cbranch_scc1" [Arg::integer(words as i64)]
}
