//! The dimensions of an image. The values are those of the `dim` field in AMD's RDNA guides.

use crate::table::same;

/// The kind of image that an instruction addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[doc(alias = "getMIMGDimInfo")]
pub enum ImageDim {
    /// One dimension.
    D1,
    /// Two dimensions.
    D2,
    /// Three dimensions.
    D3,
    /// The six faces of a cube.
    Cube,
    /// An array of one-dimensional images.
    D1Array,
    /// An array of two-dimensional images.
    D2Array,
    /// Two dimensions, with several samples to a pixel.
    D2Msaa,
    /// An array of those.
    D2MsaaArray,
}

use ImageDim::*;

/// Each with its name, its coordinates and its gradients.
const ROWS: [(ImageDim, &str, u8, u8); 8] = [
    (D1, "1D", 1, 2),
    (D2, "2D", 2, 4),
    (D3, "3D", 3, 6),
    (Cube, "CUBE", 3, 4),
    (D1Array, "1D_ARRAY", 2, 2),
    (D2Array, "2D_ARRAY", 3, 4),
    (D2Msaa, "2D_MSAA", 3, 4),
    (D2MsaaArray, "2D_MSAA_ARRAY", 4, 4),
];

impl ImageDim {
    /// The dimension that the `dim` field selects.
    #[inline]
    pub const fn from_bits(code: u8) -> Option<ImageDim> {
        if (code as usize) < ROWS.len() { Some(ROWS[code as usize].0) } else { None }
    }

    /// The value of the `dim` field.
    #[inline]
    pub const fn bits(self) -> u8 {
        self as u8
    }

    /// The dimension with exactly this [`name`](Self::name).
    pub const fn from_name(name: &str) -> Option<ImageDim> {
        let mut rows = ROWS.as_slice();
        while let [row, rest @ ..] = rows {
            if same(row.1.as_bytes(), name.as_bytes()) {
                return Some(row.0);
            }
            rows = rest;
        }
        None
    }

    /// What follows `dim:SQ_RSRC_IMG_` in assembly, such as `2D_ARRAY`.
    #[inline]
    pub const fn name(self) -> &'static str {
        ROWS[self as usize].1
    }

    /// The coordinates of a texel, counting a slice, face or sample.
    #[inline]
    pub const fn coordinates(self) -> u8 {
        ROWS[self as usize].2
    }

    /// The derivatives that a sample with gradients takes.
    #[inline]
    pub const fn gradients(self) -> u8 {
        ROWS[self as usize].3
    }

    /// Whether a pixel has several samples.
    #[inline]
    pub const fn is_msaa(self) -> bool {
        matches!(self, D2Msaa | D2MsaaArray)
    }

    /// Whether it sets the `da` bit before gfx10. A cube does.
    #[inline]
    pub const fn is_array(self) -> bool {
        matches!(self, Cube | D1Array | D2Array | D2MsaaArray)
    }
}

crate::by_name::display_name!(ImageDim);
