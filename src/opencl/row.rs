//! A row of the catalogue.

use super::domain::Domain;
use super::list::List;
use super::shape::{Lead, Shape};

/// What the catalogue holds about a function.
pub(super) struct Row {
    pub(super) name: &'static str,
    pub(super) shape: Shape,
    pub(super) leads: [Option<Lead>; 2],
    /// Where the leads are in the parameters, or [`List::UNUSED`].
    pub(super) positions: [u8; 2],
    pub(super) returns: Returns,
    pub(super) domain: Domain,
    /// Whether every work-item of a group must reach the call together.
    pub(super) convergent: bool,
}

impl Row {
    pub(super) const fn new(
        name: &'static str,
        shape: Shape,
        returns: Returns,
        domain: Domain,
    ) -> Row {
        let (mut rest, mut convergent) = (name.as_bytes(), false);
        while let [_, tail @ ..] = rest {
            convergent |= matches!(rest.first_chunk(), Some(b"_group_"));
            rest = tail;
        }
        const fn position(lead: Option<Lead>) -> u8 {
            match lead {
                Some(lead) => lead.index,
                None => List::UNUSED,
            }
        }
        let leads = shape.leads();
        let positions = [position(leads[0]), position(leads[1])];
        Row { name, shape, leads, positions, returns, domain, convergent }
    }
}

/// How the result follows from the parameters.
#[derive(Clone, Copy)]
pub(super) enum Returns {
    /// The first lead, or what it points to.
    Same,
    /// One lane of the first lead.
    Lane,
    /// An `int` for each lane.
    Ints,
    /// The unsigned integer of the lead's size, for an integer.
    Unsigned,
    /// The float of the lead's size.
    Floats,
    /// The integer of twice the lead's size.
    Doubled,
    /// `int` for a scalar, and a signed integer of the lead's size for each lane of a vector.
    Truth,
    /// The first lead's element, with as many lanes as the second lead.
    Picked,
    /// One lane, or 32 bits for packed bytes.
    Product,
    /// An `int` for each of an image's dimensions, with three padded to four.
    Extent,
    Void,
    Int,
    Uint,
    SizeT,
    Event,
    ReserveId,
}
