//! Writes the arguments that a kernel's caller gives.

use core::ops::Range;

use super::error::LaunchError;
use crate::object::{Argument, Kernel};

/// The bytes of `argument` in a block of `size`.
pub(super) fn extent(argument: &Argument, size: u32) -> Result<Range<usize>, LaunchError> {
    let offset = argument.offset;
    let end = offset.checked_add(argument.size).filter(|&end| end <= size);
    Ok(offset as usize..end.ok_or(LaunchError::OddArgument { offset })? as usize)
}

impl Kernel<'_> {
    /// Puts `values` in the argument block: the little-endian bytes of each argument that is not hidden,
    /// in order. This reads the metadata, so in a hot loop keep [the offsets](Self::arguments) instead.
    ///
    /// # Errors
    ///
    /// If a value is missing, left over or of the wrong size, the block is shorter than
    /// [`argument_bytes`](Self::argument_bytes), or the metadata is missing or damaged.
    pub fn write_arguments(&self, values: &[&[u8]], block: &mut [u8]) -> Result<(), LaunchError> {
        let needed = self.argument_bytes();
        if block.len() < needed as usize {
            return Err(LaunchError::ShortBuffer { needed });
        }
        // The first pass has nowhere to write, and only checks.
        for block in [&mut [][..], block] {
            let mut index = 0usize;
            for argument in self.arguments().ok_or(LaunchError::NoMetadata)? {
                let argument = argument?;
                if argument.is_hidden() {
                    continue;
                }
                let extent = extent(&argument, needed)?;
                match (values.get(index), block.get_mut(extent.clone())) {
                    (Some(value), Some(place)) if place.len() == value.len() => {
                        place.copy_from_slice(value);
                    }
                    (Some(value), _) if value.len() != extent.len() => {
                        return Err(LaunchError::ArgumentSize { index, needed: argument.size });
                    }
                    _ => {}
                }
                index = index.saturating_add(1);
            }
            if index != values.len() {
                return Err(LaunchError::ArgumentCount { needed: index });
            }
        }
        Ok(())
    }
}
