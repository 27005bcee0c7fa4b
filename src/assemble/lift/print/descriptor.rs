//! Descriptors as `.amdhsa_kernel` blocks, or as words where no block gives the same.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use hashbrown::{HashMap, HashSet};

use super::symbols::Symbols;
use super::{Printer, data};
use crate::abi::{
    DescriptorField, Directive, KernelDescriptor, KernelDescriptorBuilder, UserSgprs,
};
use crate::assemble::write::ENTRY_OFFSET;
use crate::assemble::{Item, ItemId, Label, Program, Symbol, SymbolKind, SymbolSize, Visibility};
use crate::{Subtarget, WaveSize};

type Settings = Vec<(Directive, u32)>;

/// The descriptors that blocks can give, with the symbols that those define or change.
#[derive(Default)]
pub(super) struct Blocks {
    settings: HashMap<ItemId, Settings>,
    /// The labels of their symbols.
    defined: HashSet<Label>,
    /// The kernels that are protected by their block alone, so that their descriptors are not.
    protected: HashSet<Label>,
    wave_sizes: HashMap<Label, WaveSize>,
    first_wave_size: Option<WaveSize>,
}

impl Blocks {
    pub(super) fn new(program: &Program, symbols: &Symbols) -> Blocks {
        let (mut blocks, subtarget) = (Blocks::default(), program.subtarget());
        for (id, section) in program.numbered().filter(|it| !it.1.kind.is_code()) {
            for (index, item) in section.items.iter().enumerate() {
                let (&Item::Descriptor(ref descriptor, entry), before) =
                    (item, &section.items[..index])
                else {
                    continue;
                };
                let Some(kernel) = symbols.at(entry) else { continue };
                let labels = before
                    .iter()
                    .rev()
                    .map_while(|it| if let Item::Label(label) = *it { Some(label) } else { None });
                let own = labels
                    .filter_map(|label| Some((label, symbols.at(label)?)))
                    .find(|it| follows_from(it.1, kernel));
                let Some(((label, own), settings)) = own.zip(settings(descriptor, subtarget))
                else {
                    continue;
                };
                blocks.settings.insert(ItemId::new(id, index), settings);
                blocks.defined.insert(label);
                blocks.protected.extend((own.visibility != kernel.visibility).then_some(entry));
                blocks.wave_sizes.insert(entry, descriptor.wave_size(subtarget));
                blocks.first_wave_size.get_or_insert(descriptor.wave_size(subtarget));
            }
        }
        blocks
    }

    pub(super) fn defines(&self, label: Label) -> bool {
        self.defined.contains(&label)
    }

    pub(super) fn protects(&self, label: Label) -> bool {
        self.protected.contains(&label)
    }

    /// What the assembler reads code for before any kernel.
    pub(super) const fn first_wave_size(&self) -> Option<WaveSize> {
        self.first_wave_size
    }

    /// What it reads code for from `label` on, if that changes there.
    pub(super) fn wave_size_from(&self, label: Label) -> Option<WaveSize> {
        self.wave_sizes.get(&label).copied()
    }
}

/// Whether a block for `kernel` makes just the symbol `own`.
fn follows_from(own: &Symbol, kernel: &Symbol) -> bool {
    let visibilities = (own.visibility, kernel.visibility);
    own.name.strip_suffix(".kd") == Some(&kernel.name)
        && (own.binding, own.kind) == (kernel.binding, SymbolKind::Object)
        && own.size == SymbolSize::Bytes(KernelDescriptor::SIZE as u64)
        && (own.visibility == kernel.visibility
            || visibilities == (Visibility::Default, Visibility::Protected))
}

/// The bytes before the entry offset, and those after it.
fn halves(bytes: &[u8; KernelDescriptor::SIZE]) -> [&[u8]; 2] {
    [&bytes[..ENTRY_OFFSET as usize], &bytes[ENTRY_OFFSET as usize + 8..]]
}

/// The directives that give `descriptor`, with as many registers as it allocates.
fn settings(descriptor: &KernelDescriptor, subtarget: &Subtarget) -> Option<Settings> {
    let has_flat_scratch = descriptor.user_sgprs().contains(UserSgprs::FLAT_SCRATCH_INIT);
    let setting = |directive: Directive| {
        let value = match directive {
            Directive::NextFreeVgpr => {
                descriptor.vgprs(subtarget).min(subtarget.addressable_vgprs()).into()
            }
            Directive::AccumOffset => descriptor.accum_offset(subtarget)?.into(),
            Directive::UserSgprCount => {
                descriptor.field(subtarget, DescriptorField::UserSgprCount)?
            }
            Directive::ReserveFlatScratch => has_flat_scratch.into(),
            _ => descriptor.field(subtarget, directive.field()?)?,
        };
        Some((directive, value))
    };
    let mut fixed = Vec::from_iter(
        Directive::all().filter(|it| it.is_supported(subtarget)).filter_map(setting),
    );
    let with = |builder, &(directive, value): &(_, _)| {
        KernelDescriptorBuilder::directive(builder, directive, value)
    };
    let (builder, wanted) =
        (fixed.iter().fold(KernelDescriptor::builder(subtarget), with), descriptor.to_bytes());

    // The field counts the reserved SGPRs too, in blocks.
    let most = descriptor.sgprs(subtarget).unwrap_or(u16::MAX).min(subtarget.addressable_sgprs());
    let mut counts = (0..=u32::from(most)).rev().take(subtarget.sgpr_encoding_granule().into());
    let count = counts.find(|&count| {
        let built = builder.directive(Directive::NextFreeSgpr, count).build();
        built.is_ok_and(|it| halves(&it.to_bytes()) == halves(&wanted))
    })?;
    fixed.insert(
        fixed.partition_point(|it| it.0 as usize <= Directive::NextFreeVgpr as usize),
        (Directive::NextFreeSgpr, count),
    );
    Some(fixed)
}

impl Printer<'_> {
    pub(super) fn descriptor(
        &mut self,
        id: ItemId,
        descriptor: &KernelDescriptor,
        entry: Label,
    ) -> fmt::Result {
        let (name, subtarget) = (self.symbols.name(entry), self.program.subtarget());
        if let Some(settings) = self.blocks.settings.get(&id) {
            writeln!(self.out, "\t.amdhsa_kernel {name}")?;
            settings
                .iter()
                .try_for_each(|(directive, value)| writeln!(self.out, "\t\t{directive} {value}"))?;
            return writeln!(self.out, "\t.end_amdhsa_kernel");
        }
        writeln!(
            self.out,
            "\t; No .amdhsa_kernel block gives this descriptor and its symbol. Its fields are 0 but for:"
        )?;
        for field in DescriptorField::all() {
            if let Some(value @ 1..) = descriptor.field(subtarget, field) {
                writeln!(self.out, "\t;   {} {value}", field.name())?;
            }
        }
        let bytes = descriptor.to_bytes();
        let [before, after] = halves(&bytes);
        data::write(&mut self.out, before, 0)?;
        writeln!(self.out, "\t.quad {name}@rel64+{ENTRY_OFFSET}")?;
        data::write(&mut self.out, after, 0)
    }
}
