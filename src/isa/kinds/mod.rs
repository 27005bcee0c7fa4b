//! The public enums that generated tables name. They read no table.

pub(super) mod category;
pub(super) mod encoding;
pub(super) mod family;
pub(super) mod operand;
pub(super) mod wait;
