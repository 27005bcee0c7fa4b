//! Everything that can be found, by name.

/// The family that a [`Check`] belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Rule {
    /// A wait for a counter is missing or too weak.
    Wait,
    /// Two instructions are too near, or lack the guard that must stand between them.
    Spacing,
    /// The code names a register that its descriptor does not allocate.
    Registers,
    /// A wait could be looser.
    Slack,
    /// Some code was not checked.
    Unchecked,
    /// The LDS is used while what goes into it is in flight.
    Lds,
    /// The bytes that are run are not the instructions that were written, or are not valid.
    Encoding,
    /// A kernel expects another start than its descriptor gives it.
    Entry,
}

impl Rule {
    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Rule::Wait => "wait",
            Rule::Spacing => "spacing",
            Rule::Registers => "registers",
            Rule::Entry => "entry",
            Rule::Slack => "slack",
            Rule::Unchecked => "unchecked",
            Rule::Lds => "lds",
            Rule::Encoding => "encoding",
        }
    }
}

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Severity {
    /// The sources disagree, a wait could be looser, or code was not checked.
    Note,
    /// A rule of the hardware is broken.
    Error,
}

impl Severity {
    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Severity::Note => "note",
            Severity::Error => "error",
        }
    }
}

macro_rules! checks {
    ($($rule:ident { $($severity:ident $check:ident $name:literal $text:literal)* })*) => {
        /// Exactly what a finding is about. The manual's page on `verify` has each one's source.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize))]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum Check {$($(
            #[doc = concat!("`", $name, "`: ", $text, ".")]
            #[cfg_attr(feature = "serde", serde(rename = $name))]
            $check,
        )*)*}

        const ROWS: &[(Check, Rule, Severity, &str, &str)] =
            &[$($((Check::$check, Rule::$rule, Severity::$severity, $name, $text),)*)*];
    };
}

checks! {
    Wait {
        Error EarlyRead "early_read" "a register is read before its result has arrived"
        Error EarlyWrite "early_write" "a register is overwritten before an earlier result has arrived"
        Error SourceInUse "source_in_use" "a register is overwritten while an earlier instruction may still read it"
        Error EntryWait "entry_wait" "a function uses a register before it has waited for what its caller left in flight"
        Error ReturnWait "return_wait" "a function returns before a result has arrived"
        Error EarlyRelease "early_release" "a store follows a write-back of the cache that has not finished"
        Note MixedCounter "mixed_counter" "the count is enough, but LLVM waits for zero while the counter has other kinds of work"
        Note FullCounter "full_counter" "a full counter has made the result arrive, but LLVM waits"
        Note SameQueue "same_queue" "two results for one register arrive in order, but LLVM waits between them"
        Note BeyondArray "beyond_array" "a result in flight is read by name too, and so is taken to lie beyond the array that is indexed"
        Note OtherHalf "other_half" "only the register's other half is in flight, but LLVM may wait"
    }
    Spacing {
        Error Setreg "setreg" "a hardware register is used too soon after it is set"
        Error Vskip "vskip" "a vector instruction comes too soon after VSKIP is set"
        Error ZeroFlag "zero_flag" "vccz or execz is read too soon after a vector write of its mask"
        Error LaneSelect "lane_select" "a lane is selected too soon after a vector write of the SGPR"
        Error DivFmas "div_fmas" "v_div_fmas comes too soon after a vector write of vcc"
        Error StoreData "store_data" "a wide store's data is overwritten too soon"
        Error SgprToMemory "sgpr_to_memory" "a memory instruction reads an SGPR too soon after a write of it"
        Error M0 "m0" "m0 is used too soon after a scalar write of it"
        Error Dpp "dpp" "DPP comes too soon after a vector write of the source that crosses lanes, or of exec"
        Error SgprToVector "sgpr_to_vector" "a vector instruction reads an SGPR too soon after a vector write of it"
        Error LaneAccess "lane_access" "one lane is read or written too soon after a vector write of the VGPR or of exec"
        Error PartialResult "partial_result" "a result in part of a register is used too soon"
        Error Transcendental "transcendental" "a transcendental result is used, or its source overwritten, too soon"
        Error Permlane "permlane" "v_permlane comes too soon after a vector write of its source or of exec"
        Error DotResult "dot_result" "a dot product is used or overwritten too soon"
        Error MatrixSource "matrix_source" "a matrix instruction comes too soon after a vector write of its source or of exec"
        Error MatrixChain "matrix_chain" "a matrix instruction reads another's result too soon"
        Error MatrixResult "matrix_result" "a matrix result is used or overwritten too soon"
        Error MatrixAccumulator "matrix_accumulator" "a matrix instruction's accumulator is overwritten too soon"
        Error AgprMove "agpr_move" "a move to or from an AGPR is too near another use of its registers"
        Error DgemmBetween "dgemm_between" "a double-precision MFMA hides a vector write from the memory instruction after it"
        Error Replay "replay" "a clause of memory instructions overwrites a source that xnack needs to replay it"
        Error StaleVccz "stale_vccz" "a branch tests vccz, which may not agree with vcc"
        Error ShiftAmount "shift_amount" "a 64-bit shift takes its amount from the last VGPR that is allocated"
        Error SgprInUse "sgpr_in_use" "an SGPR is overwritten while a memory instruction may still read it"
        Error ExecInUse "exec_in_use" "a vector instruction writes exec while another kind may still read it"
        Error LdsBranch "lds_branch" "only a branch lies between an access to the LDS and one to memory"
        Error ImageAddress "image_address" "an image instruction with scattered addresses has a neighbour that it must not have"
        Error BranchOffset "branch_offset" "a branch by 0x3f words goes astray on this processor"
        Error FlatOffset "flat_offset" "this processor ignores a flat access's offset"
        Error DenormMode "denorm_mode" "s_denorm_mode comes too soon after a floating-point atomic"
        Error SplitSources "split_sources" "two sources were written just now, on either side of a write of exec"
        Error MaskRewrite "mask_rewrite" "an SGPR that was a lane mask is rewritten, and read with no wait"
        Error SgprRewrite "sgpr_rewrite" "an SGPR that a vector instruction has read is rewritten, and read with no wait"
        Error LdsDirect "lds_direct" "a direct load from the LDS overwrites a VGPR that may be in use"
        Error ScratchInFlight "scratch_in_flight" "the VGPRs and scratch are freed with a store to scratch in flight"
        Error FreeVgprs "free_vgprs" "the message that frees the VGPRs does not follow an s_nop"
        Error ExportPriority "export_priority" "the wave's priority is not lowered after a run of exports"
        Error MatrixInput "matrix_input" "a matrix instruction's input is overwritten too soon"
        Error StatusRead "status_read" "a status register is read while earlier instructions may still change it"
        Error AsyncBarrier "async_barrier" "an asynchronous barrier's arrival is not set apart from what is around it"
        Error ScratchBase "scratch_base" "the scratch base is read too soon after a write of s102 or s103"
        Error ModeWrite "mode_write" "the mode is set too soon after a vector instruction"
        Error VaVdst "va_vdst" "in expert mode, a memory instruction uses a VGPR that a vector instruction has not finished with"
        Error VmVsrc "vm_vsrc" "in expert mode, a VGPR is overwritten before a memory instruction has read it"
        Note ReplayIfXnack "replay_if_xnack" "a clause of memory instructions could not be replayed if xnack were on"
        Note ReplayInLongClause "replay_in_long_clause" "a clause could not be replayed, for a source further back than LLVM looks"
        Note StoreInClause "store_in_clause" "a clause that xnack may replay mixes stores and loads, which LLVM mostly keeps apart"
        Note CarryIn "carry_in" "a carry or mask needs no wait state after a vector write, but LLVM leaves two"
        Note PackedResult "packed_result" "a packed result fills its register, but LLVM 22 spaces it as a partial one"
        Note MatrixBusy "matrix_busy" "the distance is enough only because a matrix instruction in between must wait its turn"
        Note MatrixMixed "matrix_mixed" "a matrix instruction adds at once to the result of another kind, which the guide allows and a proposed change to LLVM does not"
        Note WiderInLlvm "wider_in_llvm" "no other source asks for a guard here, but LLVM leaves one"
        Note NarrowerInLlvm "narrower_in_llvm" "a rule's wording covers this, but LLVM leaves no guard"
    }
    Lds {
        Error EarlyLdsRead "early_lds_read" "the LDS is read before the first load into it has arrived"
        Error EarlyBarrier "early_barrier" "a barrier comes before the first load into the LDS has arrived, and the LDS is read after it"
        Note UnawaitedLdsLoad "unawaited_lds_load" "the LDS is read after a load into it, which has no wait before its loop goes round or the program ends"
        Note AccessAtBarrier "access_at_barrier" "an access to the LDS is in flight at a barrier, after which other waves may touch the same data"
    }
    Encoding {
        Error BranchIntoInstruction "branch_into_instruction" "this goes into the middle of an instruction"
        Error ConstantBus "constant_bus" "a vector instruction reads more scalar values than the constant bus carries"
        Error PairBanks "pair_banks" "the two sides of a pair use one bank of VGPRs"
        Error InvalidOperand "invalid_operand" "the instruction does not take this operand or modifier, and no assembler would make it"
    }
    Registers {
        Error Unallocated "unallocated" "the descriptor does not allocate this register"
        Note PastAccumOffset "past_accum_offset" "this VGPR lies where the AGPRs start, of which the code names none"
    }
    Entry {
        Error UnsetAddress "unset_address" "an address comes from a register that nothing has set"
        Error UnsetBranch "unset_branch" "a branch depends on a register that nothing has set"
        Error NoPointer "no_pointer" "these registers start with another input, and the descriptor enables no pointer there"
        Error PastArguments "past_arguments" "a load reaches past the kernel's arguments"
        Error NoScratch "no_scratch" "scratch memory is used, and the descriptor has no private segment"
        Error WaveSize "wave_size" "the code is for waves of 32 lanes, and the descriptor starts waves of 64"
        Error MisalignedEntry "misaligned_entry" "the kernel does not start at a multiple of 256 bytes"
        Error ReservedBits "reserved_bits" "a reserved bit of the descriptor is set"
        Error UserSgprCount "user_sgpr_count" "the descriptor's count of user SGPRs is too small for what it enables, or too large"
        Error ScratchSize "scratch_size" "the descriptor asks for more scratch memory than a wave can have"
        Error ArgumentSize "argument_size" "the metadata and the descriptor disagree on the size of the arguments"
    }
    Slack {
        Note Slack "slack" "this wait could be looser"
    }
    Unchecked {
        Note UnknownWord "unknown_word" "this is no instruction, so the path ends here"
        Note LostJump "lost_jump" "this jump cannot be followed"
        Note PastTheEnd "past_the_end" "the code runs past its end"
        Note Subroutine "subroutine" "the way back from this subroutine was not found"
        Note Unreached "unreached" "no known path leads to this code"
        Note IndexedRegister "indexed_register" "a register is chosen at run time, and one that it could be is in flight"
        Note ComputedWait "computed_wait" "this count is known only at run time, and is taken as zero"
        Note Mode "mode" "this turns on a mode whose rules are not applied"
        Note UnknownMsbs "unknown_msbs" "paths with different s_set_vgpr_msb meet here"
        Note UnknownProcessor "unknown_processor" "this processor's instructions are not known"
    }
}

impl Check {
    /// Every check, by rule.
    pub fn all() -> impl ExactSizeIterator<Item = Check> + Clone {
        ROWS.iter().map(|row| row.0)
    }

    /// Its family.
    pub const fn rule(self) -> Rule {
        ROWS[self as usize].1
    }

    /// How much a finding of it matters.
    pub const fn severity(self) -> Severity {
        ROWS[self as usize].2
    }

    /// Whether mending ends it. Four notes are faults too: their code is wrong for some value of an
    /// index, with xnack on, which its target allows, or where waves share the data across a barrier.
    pub(super) const fn is_mended(self) -> bool {
        matches!(self.severity(), Severity::Error)
            || matches!(
                self,
                Check::ReplayIfXnack
                    | Check::ReplayInLongClause
                    | Check::IndexedRegister
                    | Check::AccessAtBarrier
            )
    }

    /// Its name, such as `early_read`.
    pub const fn name(self) -> &'static str {
        ROWS[self as usize].3
    }

    /// What it means, for people.
    pub const fn description(self) -> &'static str {
        ROWS[self as usize].4
    }
}

crate::by_name::display_name!(Rule, Severity, Check);
