//! How many vector registers a function names, and how many it needs.

use crate::analysis::{AnalysisError, ControlFlow, Liveness};

/// The vector registers of a function. [`Liveness`] says how they are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct RegisterSummary {
    /// The number of the highest architectural VGPR that it names, plus 1.
    pub named_vgprs: u16,
    /// The same for AGPRs.
    pub named_agprs: u16,
    /// The most architectural VGPRs that are live at once.
    pub live_vgprs: u16,
    /// The same for AGPRs.
    pub live_agprs: u16,
    /// The first instruction at which `live_vgprs` are live, if there is any instruction.
    pub peak_address: Option<u64>,
}

impl RegisterSummary {
    /// Sums up the function `flow`.
    ///
    /// # Errors
    ///
    /// As for [`Liveness::new`].
    pub fn new(flow: &ControlFlow) -> Result<RegisterSummary, AnalysisError> {
        Ok(RegisterSummary::of(flow, &Liveness::new(flow)?))
    }

    pub(crate) fn of(flow: &ControlFlow, liveness: &Liveness) -> RegisterSummary {
        let [live_vgprs, live_agprs] = [liveness.vgprs(), liveness.agprs()]
            .map(|all| all.iter().fold(0, |most, &it| it.max(most)));
        let peak = liveness.vgprs().iter().position(|&count| count == live_vgprs);
        RegisterSummary {
            named_vgprs: liveness.named_vgprs(),
            named_agprs: liveness.named_agprs(),
            live_vgprs,
            live_agprs,
            peak_address: peak.map(|index| flow.instructions()[index].address()),
        }
    }

    /// The most of each that this function or `callee` has.
    #[must_use]
    pub fn with_callee(self, callee: RegisterSummary) -> RegisterSummary {
        let fuller = if callee.live_vgprs > self.live_vgprs { callee } else { self };
        RegisterSummary {
            named_vgprs: self.named_vgprs.max(callee.named_vgprs),
            named_agprs: self.named_agprs.max(callee.named_agprs),
            live_agprs: self.live_agprs.max(callee.live_agprs),
            ..fuller
        }
    }
}
