//! Calls the whole API with run-time inputs. It links only if no panic and no allocation is
//! reachable.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    bare::calls::all();
    loop {
        bare::keep(());
    }
}
