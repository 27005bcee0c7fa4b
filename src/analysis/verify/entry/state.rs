//! What is certain of the registers at one point, whichever path led there.

use alloc::vec::Vec;

use crate::RegisterFile;
use crate::abi::{InitialRegisters, KernelInput};
use crate::analysis::verify::place::{Place, Places};
use crate::analysis::verify::program::Touch;
use crate::isa::Register;
use crate::{Feature, Subtarget};

/// The unset register that a value was worked out from, and the instruction that read it.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub(super) register: Register,
    pub(super) reader: usize,
    /// Whether that instruction instead loaded the register, from just past the arguments.
    pub(super) is_padding: bool,
}

#[derive(Clone)]
pub(super) struct State {
    /// The registers that nothing has set, and those that were worked out from one.
    pub(super) unset: Places,
    /// A bit for each SGPR that still has its input.
    inputs: u128,
    /// A bit for each SGPR that has the low half of the arguments' address.
    arguments: u128,
    /// All of those. An instruction that touches none of them changes nothing here.
    pub(super) watched: Places,
    /// For the registers that were worked out. An entry for one that has since been set is not read.
    origins: Vec<(Place, Origin)>,
}

/// A bit for each SGPR of `register`.
fn sgpr_bits(register: Register) -> u128 {
    let index = register.index().filter(|_| register.file() == RegisterFile::Sgpr);
    index.map_or(0, |index| ((1 << register.dwords()) - 1) << index)
}

/// Its first 32 bits.
pub(super) fn first_of(register: Register) -> Register {
    match register.index() {
        Some(index) => Register::new(register.file(), index, 1).unwrap_or(register),
        None if register == Register::VCC => Register::VCC_LO,
        None => register,
    }
}

impl State {
    /// Any register may have been set to anything.
    pub(super) const UNKNOWN: State = State {
        unset: Places::EMPTY,
        inputs: 0,
        arguments: 0,
        watched: Places::EMPTY,
        origins: Vec::new(),
    };

    pub(super) fn at_entry(inputs: &InitialRegisters, subtarget: &Subtarget) -> State {
        let ttmps = Register::new(RegisterFile::Ttmp, 0, 16).map_or(Place::NOWHERE, Place::of);
        let scc = Place::of(Register::SRC_SCC);
        let mut state = State::UNKNOWN;
        for place in [Place::ALL_SGPRS, ttmps, Place::ALL_VECTOR, Place::VCC, Place::M0, scc] {
            state.unset.insert(place);
        }
        let each = inputs.iter().flat_map(|(_, it)| {
            (0..it.dwords()).map(move |step| (it.file(), it.index() + u16::from(step)))
        });
        // No directive asks for these two, which tell a wave its cluster and its place in the workgroup.
        let always = [(6, Feature::CLUSTERS), (8, Feature::ARCHITECTED_SGPRS)];
        let always = always.into_iter().filter(|it| subtarget.has(it.1));
        state.watched = state.unset.clone();
        for (file, index) in each.chain(always.map(|it| (RegisterFile::Ttmp, it.0))) {
            let Some(register) = Register::new(file, index, 1) else { continue };
            state.unset.remove(Place::of(register));
            state.inputs |= sgpr_bits(register);
            if file != RegisterFile::Sgpr {
                state.watched.remove(Place::of(register));
            }
        }
        state.arguments =
            inputs.get(KernelInput::KernargSegmentPtr).map_or(0, |it| 1 << it.index());
        state
    }

    /// Keeps what `other` has too, and says whether that lost anything.
    pub(super) fn meet(&mut self, other: &State) -> bool {
        let before = (self.inputs, self.arguments);
        (self.inputs, self.arguments) =
            (self.inputs & other.inputs, self.arguments & other.arguments);
        self.watched.retain(&other.watched);
        self.unset.retain(&other.unset) || before != (self.inputs, self.arguments)
    }

    pub(super) fn has_input(&self, register: Register) -> bool {
        let bits = sgpr_bits(register);
        bits != 0 && self.inputs & bits == bits
    }

    pub(super) fn points_at_arguments(&self, register: Register) -> bool {
        self.arguments & sgpr_bits(first_of(register)) != 0
    }

    /// Where the first unset part of `register` comes from, if it has one. `reader` is reading it.
    pub(super) fn origin(&self, register: Register, reader: usize) -> Option<Origin> {
        let whole = Place::of(register);
        if !self.unset.meets(whole) {
            return None;
        }
        let part = |step| Register::new(register.file(), register.index()? + u16::from(step), 1);
        let mut parts = (0..register.dwords()).map_while(part);
        let part = parts.find(|&it| self.unset.meets(Place::of(it))).unwrap_or(register);
        let worked_out = self.origins.iter().find(|it| it.0.overlaps(Place::of(part)));
        Some(worked_out.map_or(Origin { register: part, reader, is_padding: false }, |it| it.1))
    }

    #[inline]
    pub(super) fn set(&mut self, write: &Touch) {
        self.unset.remove(write.place);
        self.watched.remove(write.place);
        if write.register.file() == RegisterFile::Sgpr {
            let kept = !sgpr_bits(write.register);
            (self.inputs, self.arguments) = (self.inputs & kept, self.arguments & kept);
        }
    }

    /// After [`set`](Self::set): its first 32 bits were worked out from `origin`.
    pub(super) fn spoil(&mut self, register: Register, origin: Origin) {
        let place = Place::of(first_of(register));
        self.unset.insert(place);
        self.watched.insert(place);
        self.origins.retain(|it| it.0 != place);
        self.origins.push((place, origin));
    }

    /// After [`set`](Self::set): it is a copy of the arguments' address.
    pub(super) fn point_at_arguments(&mut self, register: Register) {
        self.arguments |= sgpr_bits(first_of(register));
        self.watched.insert(Place::of(first_of(register)));
    }
}
