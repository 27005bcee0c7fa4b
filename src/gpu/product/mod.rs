//! The names that GPUs are sold and known by, and their PCI IDs. A program that asks for neither
//! does not link the table.

mod entry;
mod mention;
mod name;
mod pci;
mod rows;

pub use entry::Product;
pub use pci::PciId;
