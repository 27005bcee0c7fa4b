//! One name of the table.

use core::fmt;

use super::rows::{CHIPS, Chip};
use crate::gpu::Gpu;

/// A name that a GPU is sold by, such as `Radeon RX 7800 XT`, or its chip's code name, such as
/// `Navi 32`. The table covers what ROCm's runtime knows, which is gfx7 and later.
///
/// ```
/// use amdgpu_target::{Gpu, Product};
///
/// assert_eq!(Product::find("rx7800xt").next().map(Product::gpu), Some(Gpu::GFX1101));
/// assert!(Product::find("Radeon 840M").map(Product::gpu).eq([Gpu::GFX1152, Gpu::GFX1153]));
/// assert_eq!(Product::find("GeForce 256").next(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Product {
    name: &'static str,
    gpu: Gpu,
    is_code_name: bool,
}

impl Chip {
    pub(super) fn code_names(&self) -> impl Iterator<Item = Product> + Clone + use<> {
        let gpu = self.gpu;
        self.code_names.iter().map(move |&name| Product { name, gpu, is_code_name: true })
    }

    /// Each product, with the IDs that it is sold with.
    pub(super) fn sold(&self) -> impl Iterator<Item = (Product, &'static [u32])> + Clone + use<> {
        let gpu = self.gpu;
        self.models
            .iter()
            .map(move |&(name, ids)| (Product { name, gpu, is_code_name: false }, ids))
    }
}

impl Product {
    /// Every name, in the order of the processors. A name that several chips are sold by comes
    /// once for each.
    pub fn all() -> impl Iterator<Item = Product> + Clone {
        CHIPS.iter().flat_map(|chip| chip.code_names().chain(chip.sold().map(|sold| sold.0)))
    }

    /// The name as AMD writes it, less "AMD" and trademark signs.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Its processor.
    pub const fn gpu(self) -> Gpu {
        self.gpu
    }

    /// Whether this names a chip, and not something that is sold.
    pub const fn is_code_name(self) -> bool {
        self.is_code_name
    }
}

impl Gpu {
    /// The products and chips that have this processor.
    pub fn products(self) -> impl Iterator<Item = Product> + Clone {
        Product::all().filter(move |product| product.gpu == self)
    }
}

impl fmt::Display for Product {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
