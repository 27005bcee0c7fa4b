//! The attributes that describe a shader.

use super::CallingConvention;
use super::attribute::{AttributeError, lone_integer};
use crate::DynamicVgprs;

/// What a function's attributes say of it as a shader.
///
/// ```
/// use amdgpu_target::abi::{CallingConvention, ShaderAttributes};
///
/// let pixel = ShaderAttributes::new(CallingConvention::PixelShader);
/// assert!(pixel.has_color_export());
/// assert!(!pixel.with_attribute("amdgpu-color-export", "0")?.has_color_export());
/// assert!(pixel.with_attribute("amdgpu-color-export", "false").is_err());
/// # Ok::<(), amdgpu_target::abi::AttributeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ShaderAttributes {
    initial_ps_input_addr: u32,
    dynamic_vgpr_block_size: u32,
    color_export: u32,
    depth_export: u32,
}

impl ShaderAttributes {
    /// Those of a function that has no attributes.
    #[inline]
    pub const fn new(convention: CallingConvention) -> Self {
        Self {
            initial_ps_input_addr: 0,
            dynamic_vgpr_block_size: 0,
            color_export: matches!(convention, CallingConvention::PixelShader) as u32,
            depth_export: 0,
        }
    }

    /// Takes in one of the function's string attributes. One that says nothing of shaders changes
    /// nothing, so all of them can be passed.
    ///
    /// # Errors
    ///
    /// The attribute is one of a shader's, and its value is not an integer of 32 bits.
    #[inline]
    pub const fn with_attribute(mut self, name: &str, value: &str) -> Result<Self, AttributeError> {
        let slot = match name.as_bytes() {
            b"InitialPSInputAddr" => &mut self.initial_ps_input_addr,
            b"amdgpu-color-export" => &mut self.color_export,
            b"amdgpu-depth-export" => &mut self.depth_export,
            b"amdgpu-dynamic-vgpr-block-size" => &mut self.dynamic_vgpr_block_size,
            _ => return Ok(self),
        };
        *slot = attempt!(lone_integer(value));
        Ok(self)
    }

    /// The first value of the `SPI_PS_INPUT_ADDR` register, from `InitialPSInputAddr`.
    #[doc(alias = "getInitialPSInputAddr")]
    #[inline]
    pub const fn initial_ps_input_addr(&self) -> u32 {
        self.initial_ps_input_addr
    }

    /// From `amdgpu-color-export`. Without that, true of pixel shaders only.
    #[doc(alias = "getHasColorExport")]
    #[inline]
    pub const fn has_color_export(&self) -> bool {
        self.color_export != 0
    }

    /// From `amdgpu-depth-export`.
    #[doc(alias = "getHasDepthExport")]
    #[inline]
    pub const fn has_depth_export(&self) -> bool {
        self.depth_export != 0
    }

    /// From `amdgpu-dynamic-vgpr-block-size`. Any size but 16 or 32 leaves them off.
    #[doc(alias = "getDynamicVGPRBlockSize")]
    #[inline]
    pub const fn dynamic_vgprs(&self) -> DynamicVgprs {
        match self.dynamic_vgpr_block_size {
            16 => DynamicVgprs::Blocks16,
            32 => DynamicVgprs::Blocks32,
            _ => DynamicVgprs::Off,
        }
    }
}
