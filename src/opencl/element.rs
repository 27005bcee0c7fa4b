//! What a parameter is made of: a number, or one of OpenCL's opaque types.

/// A type without its vector width and pointer.
///
/// `size_t` is [`Element::Ulong`] on amdgcn.
#[doc(alias = "EType")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Element {
    /// `char`, which is signed.
    Char,
    /// `uchar`.
    Uchar,
    /// `short`.
    Short,
    /// `ushort`.
    Ushort,
    /// `int`.
    Int,
    /// `uint`.
    Uint,
    /// `long`.
    Long,
    /// `ulong`.
    Ulong,
    /// `half`.
    Half,
    /// `float`.
    Float,
    /// `double`.
    Double,
    /// `void`: no result, or an untyped pointer's target.
    Void,
    /// `sampler_t`.
    Sampler,
    /// `event_t`.
    Event,
    /// A `pipe` of any packet type.
    Pipe,
    /// `reserve_id_t`.
    ReserveId,
    /// An image, such as `write_only image2d_t`.
    Image(ImageKind, Access),
}

/// An image's dimensions and contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ImageKind {
    /// `image1d_t`.
    Image1d,
    /// `image1d_array_t`.
    Image1dArray,
    /// `image1d_buffer_t`.
    Image1dBuffer,
    /// `image2d_t`.
    Image2d,
    /// `image2d_array_t`.
    Image2dArray,
    /// `image2d_depth_t`.
    Image2dDepth,
    /// `image2d_array_depth_t`.
    Image2dArrayDepth,
    /// `image2d_msaa_t`.
    Image2dMsaa,
    /// `image2d_array_msaa_t`.
    Image2dArrayMsaa,
    /// `image2d_msaa_depth_t`.
    Image2dMsaaDepth,
    /// `image2d_array_msaa_depth_t`.
    Image2dArrayMsaaDepth,
    /// `image3d_t`.
    Image3d,
}

/// An image's access qualifier, which is part of its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Access {
    /// `read_only`.
    ReadOnly,
    /// `write_only`.
    WriteOnly,
    /// `read_write`.
    ReadWrite,
}

/// An element with its name in OpenCL C and in clang's Itanium mangling, where an opaque
/// type's name follows its length.
pub(super) struct Spelling {
    pub(super) element: Element,
    pub(super) source: &'static str,
    pub(super) mangled: &'static str,
}

macro_rules! spellings {
    ($($element:ident $source:literal $mangled:literal,)* ; $($kind:ident $stem:literal,)*) => {
        [
            $(Spelling { element: Element::$element, source: $source, mangled: $mangled },)*
            $(
                spellings!(@image $kind $stem ReadOnly "read_only" "ro"),
                spellings!(@image $kind $stem WriteOnly "write_only" "wo"),
                spellings!(@image $kind $stem ReadWrite "read_write" "rw"),
            )*
        ]
    };
    (@image $kind:ident $stem:literal $access:ident $word:literal $suffix:literal) => {
        Spelling {
            element: Element::Image(ImageKind::$kind, Access::$access),
            source: concat!($word, " ", $stem, "_t"),
            mangled: concat!("ocl_", $stem, "_", $suffix),
        }
    };
}

/// Every element, in the order of [`Element::index`]. The mangled names are clang's.
pub(super) static SPELLINGS: [Spelling; 52] = spellings! {
    Char      "char"         "c",
    Uchar     "uchar"        "h",
    Short     "short"        "s",
    Ushort    "ushort"       "t",
    Int       "int"          "i",
    Uint      "uint"         "j",
    Long      "long"         "l",
    Ulong     "ulong"        "m",
    Half      "half"         "Dh",
    Float     "float"        "f",
    Double    "double"       "d",
    Void      "void"         "v",
    Sampler   "sampler_t"    "ocl_sampler",
    Event     "event_t"      "ocl_event",
    Pipe      "pipe"         "ocl_pipe",
    ReserveId "reserve_id_t" "ocl_reserveid",
    ;
    Image1d               "image1d",
    Image1dArray          "image1d_array",
    Image1dBuffer         "image1d_buffer",
    Image2d               "image2d",
    Image2dArray          "image2d_array",
    Image2dDepth          "image2d_depth",
    Image2dArrayDepth     "image2d_array_depth",
    Image2dMsaa           "image2d_msaa",
    Image2dArrayMsaa      "image2d_array_msaa",
    Image2dMsaaDepth      "image2d_msaa_depth",
    Image2dArrayMsaaDepth "image2d_array_msaa_depth",
    Image3d               "image3d",
};

const _: () = {
    let mut index = 0;
    while index < SPELLINGS.len() {
        assert!(SPELLINGS[index].element.index() as usize == index);
        index += 1;
    }
};

impl Element {
    /// The name in OpenCL C, such as `uint` or `write_only image2d_t`.
    #[inline]
    pub const fn name(self) -> &'static str {
        spelling(self.index()).source
    }

    /// The row in [`SPELLINGS`]: integers, floats, `void`, opaque types, then images.
    #[inline(always)]
    pub(super) const fn index(self) -> u8 {
        match self {
            Self::Char => 0,
            Self::Uchar => 1,
            Self::Short => 2,
            Self::Ushort => 3,
            Self::Int => 4,
            Self::Uint => 5,
            Self::Long => 6,
            Self::Ulong => 7,
            Self::Half => 8,
            Self::Float => 9,
            Self::Double => 10,
            Self::Void => 11,
            Self::Sampler => 12,
            Self::Event => 13,
            Self::Pipe => 14,
            Self::ReserveId => 15,
            Self::Image(kind, access) => {
                (kind as u8).wrapping_mul(3).wrapping_add(access as u8).wrapping_add(16)
            }
        }
    }

    /// The signed integer, unsigned integer and float of this number's size. There is no 8-bit
    /// float, so `half` stands in.
    #[inline]
    pub(super) const fn of_same_size(self) -> [Element; 3] {
        match self {
            Self::Char | Self::Uchar => [Self::Char, Self::Uchar, Self::Half],
            Self::Short | Self::Ushort | Self::Half => [Self::Short, Self::Ushort, Self::Half],
            Self::Long | Self::Ulong | Self::Double => [Self::Long, Self::Ulong, Self::Double],
            _ => [Self::Int, Self::Uint, Self::Float],
        }
    }
}

/// The row at an [`Element::index`].
#[inline]
pub(super) const fn spelling(index: u8) -> &'static Spelling {
    let index = index as usize;
    &SPELLINGS[if index < SPELLINGS.len() { index } else { Element::Void.index() as usize }]
}

crate::by_name::display_name!(Element);

impl ImageKind {
    /// How many `int`s address one pixel. An array's layer counts, and three are padded to four.
    pub(super) const fn coordinates(self) -> u8 {
        match self {
            Self::Image1d | Self::Image1dBuffer => 1,
            Self::Image1dArray
            | Self::Image2d
            | Self::Image2dDepth
            | Self::Image2dMsaa
            | Self::Image2dMsaaDepth => 2,
            _ => 4,
        }
    }

    pub(super) const fn has_depth(self) -> bool {
        matches!(
            self,
            Self::Image2dDepth
                | Self::Image2dArrayDepth
                | Self::Image2dMsaaDepth
                | Self::Image2dArrayMsaaDepth
        )
    }
}
