//! Products and PCI IDs.

use amdgpu_target::{Gpu, PciId, Product};

use crate::{any, keep, show, text};

pub fn run() {
    for product in Product::find(text()).chain(any(Gpu::GFX90A).products()) {
        keep((product.name(), product.gpu(), product.is_code_name()));
        show(any(product));
    }
    let id = PciId::parse(text()).unwrap_or(PciId::new(any(0), any(0)).with_revision(any(0)));
    keep((id.vendor(), id.device(), id.revision(), id.gpu(), id.product()));
    id.products().for_each(keep);
    show(id);
}
