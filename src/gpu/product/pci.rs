//! The numbers by which a card names itself on the PCI bus.

use core::fmt;

use super::entry::Product;
use super::rows::{CHIPS, Chip};
use crate::gpu::Gpu;

/// A PCI vendor and device ID, with the revision if it is known. It prints as `1002:747e`.
///
/// ```
/// use amdgpu_target::{Gpu, PciId};
///
/// assert_eq!(PciId::parse("1002:747e").and_then(PciId::gpu), Some(Gpu::GFX1101));
///
/// // Two chips share this ID, so only the revision tells.
/// assert_eq!(PciId::parse("1002:73ff").and_then(PciId::gpu), None);
/// assert_eq!(PciId::parse("1002:73ff (rev c7)").and_then(PciId::gpu), Some(Gpu::GFX1032));
/// assert_eq!(PciId::parse("1002:74"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct PciId {
    vendor: u16,
    device: u16,
    revision: Option<u8>,
}

impl PciId {
    /// The vendor ID of AMD's GPUs.
    pub const AMD: u16 = 0x1002;

    /// An ID whose revision is not known.
    pub const fn new(vendor: u16, device: u16) -> PciId {
        PciId { vendor, device, revision: None }
    }

    /// The ID with that revision.
    #[must_use]
    pub const fn with_revision(self, revision: u8) -> PciId {
        PciId { revision: Some(revision), ..self }
    }

    /// Reads four hexadecimal digits of vendor, which is AMD if left out, four of device, and
    /// perhaps two of revision: `1002:747e`, `0x747E`, `1002:747e:c8`, `[1002:747e] (rev c8)` as
    /// `lspci` has it, or `PCI\VEN_1002&DEV_747E&SUBSYS_05ED1043&REV_C8` as Windows has. It
    /// also takes an AMD card's whole line of `lspci -n` or `lspci -nn`.
    pub fn parse(text: &str) -> Option<PciId> {
        PciId::from_numbers(text.as_bytes()).or_else(|| PciId::from_line(text.as_bytes()))
    }

    /// The ID near the end of a line of `lspci`.
    fn from_line(line: &[u8]) -> Option<PciId> {
        let line = Some(line.trim_ascii()).filter(|line| !line.contains(&b'\n'))?;
        let start = (0..line.len())
            .filter_map(|at| line.get(at..))
            .find(|it| it.starts_with(b"[1002:") || it.starts_with(b" 1002:"))?;
        let (id, rest) = start.split_at_checked(b"[1002:747e".len())?;
        let id =
            PciId::from_numbers(id).filter(|_| id.last().is_some_and(u8::is_ascii_hexdigit))?;
        match rest.strip_prefix(b"]").unwrap_or(rest) {
            [] => Some(id),
            // With `-v`, more follows in brackets.
            [b' ', b'(', b'r', b'e', b'v', b' ', high, low, b')', ..] => {
                let digit = |byte: &u8| char::from(*byte).to_digit(16);
                Some(id.with_revision((digit(high)? << 4 | digit(low)?) as u8))
            }
            [b' ', b'(', b'p', b'r', b'o', b'g', ..] => Some(id),
            _ => None,
        }
    }

    fn from_numbers(text: &[u8]) -> Option<PciId> {
        let mut numbers = heapless::Vec::<(usize, u16), 3>::new();
        let words = text.split(|byte| !byte.is_ascii_alphanumeric());
        let mut words = words.filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            let is = |label: &&[u8]| word.eq_ignore_ascii_case(label);
            if is(&&b"subsys"[..]) {
                words.next();
            } else if ![&b"pci"[..], b"ven", b"dev", b"rev"].iter().any(is) {
                let ([b'0', b'x' | b'X', digits @ ..] | digits) = word;
                let number = digits.iter().try_fold(0u16, |number, &digit| {
                    Some(number.checked_mul(16)? | char::from(digit).to_digit(16)? as u16)
                });
                numbers.push((digits.len(), number?)).ok()?;
            }
        }
        let (vendor, device, revision) = match *numbers {
            [(4, device)] => (PciId::AMD, device, None),
            // That is a vendor and half of a device.
            [(4, PciId::AMD), (2, _)] => return None,
            [(4, device), (2, revision)] => (PciId::AMD, device, Some(revision as u8)),
            [(4, vendor), (4, device)] => (vendor, device, None),
            [(4, vendor), (4, device), (2, revision)] => (vendor, device, Some(revision as u8)),
            _ => return None,
        };
        Some(PciId { vendor, device, revision })
    }

    /// The vendor ID.
    pub const fn vendor(self) -> u16 {
        self.vendor
    }

    /// The device ID.
    pub const fn device(self) -> u16 {
        self.device
    }

    /// The revision, which tells products with one device ID apart.
    pub const fn revision(self) -> Option<u8> {
        self.revision
    }

    fn chips(self) -> impl Iterator<Item = &'static Chip> + Clone {
        CHIPS.iter().filter(move |_| self.vendor == PciId::AMD)
    }

    fn chip(self) -> Option<&'static Chip> {
        self.chips().find(|chip| chip.devices.contains(&self.device))
    }

    /// The products that are sold with this ID.
    pub fn products(self) -> impl Iterator<Item = Product> + Clone {
        let is_this = move |&id: &u32| {
            id >> 8 == u32::from(self.device) && self.revision.is_none_or(|own| own == id as u8)
        };
        let sold = self.chips().flat_map(|chip| chip.sold());
        sold.filter_map(move |(product, ids)| ids.iter().any(is_this).then_some(product))
    }

    /// The processor. `None` if the ID is unknown, or if its [`products`](Self::products) differ.
    pub fn gpu(self) -> Option<Gpu> {
        let mut gpus = self.products().map(Product::gpu);
        match gpus.next() {
            Some(first) => gpus.all(|gpu| gpu == first).then_some(first),
            None => self.chip().map(|chip| chip.gpu),
        }
    }

    /// The product, or its chip's code name if the ID does not tell which it is.
    pub fn product(self) -> Option<Product> {
        let mut products = self.products();
        let only = products.next().filter(|_| products.next().is_none());
        only.or_else(|| self.chip().filter(|_| self.gpu().is_some())?.code_names().next())
    }
}

impl fmt::Display for PciId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04x}:{:04x}", self.vendor, self.device)
    }
}
