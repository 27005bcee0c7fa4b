//! Every function, with its parameters, its result and the types for which it is declared.
//!
//! The names are those of LLVM's `AMDGPULibFunc`, followed by the other pipe functions that clang
//! calls. The overloads and results are those of clang's `opencl-c.h`.

use super::domain::domains;
use super::row::{Returns, Row};
use super::shape::Shape;

/// A built-in function, without prefix or types: `sin`, of which `native_sin(float4)` is one
/// [`Builtin`](super::Builtin).
///
/// Each has a constant named after it, such as [`Function::SIN`]. Clang compiles a pipe function to
/// a call with an unmangled name and two more arguments, the packet's size and alignment: those are
/// [`Function::READ_PIPE_2`] and its three kin, and the constants that start with `RAW_`.
///
/// ```
/// use amdgpu_target::opencl::Function;
///
/// assert_eq!(Function::from_name("lgamma_r"), Some(Function::LGAMMA_R));
/// assert_eq!(Function::from_name("native_sin"), None);
/// ```
#[doc(alias = "EFuncId")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Function(pub(super) Id);

macro_rules! functions {
    ($($constant:ident $name:literal $shape:ident $returns:ident $domain:ident;)*) => {
        /// A row's position. As an enum it is in range by construction.
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(super) enum Id {
            $($constant,)*
        }

        impl Function {
            $(
                #[doc = concat!("`", $name, "`.")]
                pub const $constant: Function = Function(Id::$constant);
            )*
        }

        pub(super) const FUNCTIONS: &[Function] = &[$(Function::$constant),*];

        pub(super) static ROWS: [Row; FUNCTIONS.len()] = [$(
            Row::new($name, Shape::$shape, Returns::$returns, domains::$domain),
        )*];
    };
}

functions! {
    ABS                              "abs"                              Unary       Unsigned  INTEGERS;
    ABS_DIFF                         "abs_diff"                         Binary      Unsigned  INTEGERS;
    ACOS                             "acos"                             Unary       Same      FLOATS;
    ACOSH                            "acosh"                            Unary       Same      FLOATS;
    ACOSPI                           "acospi"                           Unary       Same      FLOATS;
    ADD_SAT                          "add_sat"                          Binary      Same      INTEGERS;
    ALL                              "all"                              Unary       Int       SIGNED;
    ANY                              "any"                              Unary       Int       SIGNED;
    ASIN                             "asin"                             Unary       Same      FLOATS;
    ASINH                            "asinh"                            Unary       Same      FLOATS;
    ASINPI                           "asinpi"                           Unary       Same      FLOATS;
    ASYNC_WORK_GROUP_COPY            "async_work_group_copy"            Copy        Event     NUMBERS;
    ASYNC_WORK_GROUP_STRIDED_COPY    "async_work_group_strided_copy"    StridedCopy Event     NUMBERS;
    ATAN                             "atan"                             Unary       Same      FLOATS;
    ATAN2                            "atan2"                            Binary      Same      FLOATS;
    ATAN2PI                          "atan2pi"                          Binary      Same      FLOATS;
    ATANH                            "atanh"                            Unary       Same      FLOATS;
    ATANPI                           "atanpi"                           Unary       Same      FLOATS;
    ATOMIC_ADD                       "atomic_add"                       Atomic2     Same      ATOMS;
    ATOMIC_AND                       "atomic_and"                       Atomic2     Same      ATOMS;
    ATOMIC_CMPXCHG                   "atomic_cmpxchg"                   Atomic3     Same      ATOMS;
    ATOMIC_DEC                       "atomic_dec"                       Atomic1     Same      ATOMS;
    ATOMIC_INC                       "atomic_inc"                       Atomic1     Same      ATOMS;
    ATOMIC_MAX                       "atomic_max"                       Atomic2     Same      ATOMS;
    ATOMIC_MIN                       "atomic_min"                       Atomic2     Same      ATOMS;
    ATOMIC_OR                        "atomic_or"                        Atomic2     Same      ATOMS;
    ATOMIC_SUB                       "atomic_sub"                       Atomic2     Same      ATOMS;
    ATOMIC_XCHG                      "atomic_xchg"                      Atomic2     Same      ATOMS_OR_FLOAT;
    ATOMIC_XOR                       "atomic_xor"                       Atomic2     Same      ATOMS;
    BITSELECT                        "bitselect"                        Ternary     Same      NUMBERS;
    CBRT                             "cbrt"                             Unary       Same      FLOATS;
    CEIL                             "ceil"                             Unary       Same      FLOATS;
    CLAMP                            "clamp"                            Clamp       Same      NUMBERS;
    CLZ                              "clz"                              Unary       Same      INTEGERS;
    COMMIT_READ_PIPE                 "commit_read_pipe"                 PipeCommit  Void      NOWHERE;
    COMMIT_WRITE_PIPE                "commit_write_pipe"                PipeCommit  Void      NOWHERE;
    COPYSIGN                         "copysign"                         Binary      Same      FLOATS;
    COS                              "cos"                              Unary       Same      FLOATS_PREFIXED;
    COSH                             "cosh"                             Unary       Same      FLOATS;
    COSPI                            "cospi"                            Unary       Same      FLOATS;
    CROSS                            "cross"                            Binary      Same      POINTS_3D;
    CTZ                              "ctz"                              Unary       Same      INTEGERS;
    DEGREES                          "degrees"                          Unary       Same      FLOATS;
    DISTANCE                         "distance"                         Binary      Lane      POINTS;
    DIVIDE                           "divide"                           Binary      Same      ONLY_PREFIXED;
    DOT                              "dot"                              Dot         Product   POINTS;
    ERF                              "erf"                              Unary       Same      FLOATS;
    ERFC                             "erfc"                             Unary       Same      FLOATS;
    EXP                              "exp"                              Unary       Same      FLOATS_PREFIXED;
    EXP10                            "exp10"                            Unary       Same      FLOATS_PREFIXED;
    EXP2                             "exp2"                             Unary       Same      FLOATS_PREFIXED;
    EXPM1                            "expm1"                            Unary       Same      FLOATS;
    FABS                             "fabs"                             Unary       Same      FLOATS;
    FAST_DISTANCE                    "fast_distance"                    Binary      Lane      FLOAT_POINTS;
    FAST_LENGTH                      "fast_length"                      Unary       Lane      FLOAT_POINTS;
    FAST_NORMALIZE                   "fast_normalize"                   Unary       Same      FLOAT_POINTS;
    FDIM                             "fdim"                             Binary      Same      FLOATS;
    FLOOR                            "floor"                            Unary       Same      FLOATS;
    FMA                              "fma"                              Ternary     Same      FLOATS;
    FMAX                             "fmax"                             MinMax      Same      FLOATS;
    FMIN                             "fmin"                             MinMax      Same      FLOATS;
    FMOD                             "fmod"                             Binary      Same      FLOATS;
    FRACT                            "fract"                            Sincos      Same      FLOATS;
    FREXP                            "frexp"                            Frexp       Same      FLOATS;
    GET_IMAGE_ARRAY_SIZE             "get_image_array_size"             ImageQuery  SizeT     IMAGE_ARRAYS;
    GET_IMAGE_CHANNEL_DATA_TYPE      "get_image_channel_data_type"      ImageQuery  Int       IMAGES;
    GET_IMAGE_CHANNEL_ORDER          "get_image_channel_order"          ImageQuery  Int       IMAGES;
    GET_IMAGE_DIM                    "get_image_dim"                    ImageQuery  Extent    IMAGES_2D_3D;
    GET_IMAGE_HEIGHT                 "get_image_height"                 ImageQuery  Int       IMAGES_2D_3D;
    GET_IMAGE_WIDTH                  "get_image_width"                  ImageQuery  Int       IMAGES;
    GET_PIPE_MAX_PACKETS             "get_pipe_max_packets"             PipeQuery   Uint      NOWHERE;
    GET_PIPE_NUM_PACKETS             "get_pipe_num_packets"             PipeQuery   Uint      NOWHERE;
    HADD                             "hadd"                             Binary      Same      INTEGERS;
    HYPOT                            "hypot"                            Binary      Same      FLOATS;
    ILOGB                            "ilogb"                            Unary       Ints      FLOATS;
    ISEQUAL                          "isequal"                          Binary      Truth     FLOATS;
    ISFINITE                         "isfinite"                         Unary       Truth     FLOATS;
    ISGREATER                        "isgreater"                        Binary      Truth     FLOATS;
    ISGREATEREQUAL                   "isgreaterequal"                   Binary      Truth     FLOATS;
    ISINF                            "isinf"                            Unary       Truth     FLOATS;
    ISLESS                           "isless"                           Binary      Truth     FLOATS;
    ISLESSEQUAL                      "islessequal"                      Binary      Truth     FLOATS;
    ISLESSGREATER                    "islessgreater"                    Binary      Truth     FLOATS;
    ISNAN                            "isnan"                            Unary       Truth     FLOATS;
    ISNORMAL                         "isnormal"                         Unary       Truth     FLOATS;
    ISNOTEQUAL                       "isnotequal"                       Binary      Truth     FLOATS;
    ISORDERED                        "isordered"                        Binary      Truth     FLOATS;
    ISUNORDERED                      "isunordered"                      Binary      Truth     FLOATS;
    LDEXP                            "ldexp"                            Ldexp       Same      FLOATS;
    LENGTH                           "length"                           Unary       Lane      POINTS;
    LGAMMA                           "lgamma"                           Unary       Same      FLOATS;
    LGAMMA_R                         "lgamma_r"                         Frexp       Same      FLOATS;
    LOG                              "log"                              Unary       Same      FLOATS_PREFIXED;
    LOG10                            "log10"                            Unary       Same      FLOATS_PREFIXED;
    LOG1P                            "log1p"                            Unary       Same      FLOATS;
    LOG2                             "log2"                             Unary       Same      FLOATS_PREFIXED;
    LOGB                             "logb"                             Unary       Same      FLOATS;
    MAD                              "mad"                              Ternary     Same      FLOATS;
    MAD24                            "mad24"                            Ternary     Same      INTS;
    MAD_HI                           "mad_hi"                           Ternary     Same      INTEGERS;
    MAD_SAT                          "mad_sat"                          Ternary     Same      INTEGERS;
    MAX                              "max"                              MinMax      Same      NUMBERS;
    MAXMAG                           "maxmag"                           Binary      Same      FLOATS;
    MIN                              "min"                              MinMax      Same      NUMBERS;
    MINMAG                           "minmag"                           Binary      Same      FLOATS;
    MIX                              "mix"                              Mix         Same      FLOATS;
    MODF                             "modf"                             Sincos      Same      FLOATS;
    MUL24                            "mul24"                            Binary      Same      INTS;
    MUL_HI                           "mul_hi"                           Binary      Same      INTEGERS;
    NAN                              "nan"                              Unary       Floats    NAN_CODES;
    NEXTAFTER                        "nextafter"                        Binary      Same      FLOATS;
    NORMALIZE                        "normalize"                        Unary       Same      POINTS;
    POPCOUNT                         "popcount"                         Unary       Same      INTEGERS;
    POW                              "pow"                              Binary      Same      FLOATS;
    POWN                             "pown"                             WithInts    Same      FLOATS;
    POWR                             "powr"                             Binary      Same      FLOATS_PREFIXED;
    PREFETCH                         "prefetch"                         Prefetch    Void      NUMBERS;
    RADIANS                          "radians"                          Unary       Same      FLOATS;
    RECIP                            "recip"                            Unary       Same      ONLY_PREFIXED;
    REMAINDER                        "remainder"                        Binary      Same      FLOATS;
    REMQUO                           "remquo"                           Remquo      Same      FLOATS;
    RESERVE_READ_PIPE                "reserve_read_pipe"                PipeReserve ReserveId NOWHERE;
    RESERVE_WRITE_PIPE               "reserve_write_pipe"               PipeReserve ReserveId NOWHERE;
    RHADD                            "rhadd"                            Binary      Same      INTEGERS;
    RINT                             "rint"                             Unary       Same      FLOATS;
    ROOTN                            "rootn"                            WithInts    Same      FLOATS;
    ROTATE                           "rotate"                           Binary      Same      INTEGERS;
    ROUND                            "round"                            Unary       Same      FLOATS;
    RSQRT                            "rsqrt"                            Unary       Same      FLOATS_PREFIXED;
    SELECT                           "select"                           Select      Same      NUMBERS;
    SHUFFLE                          "shuffle"                          Shuffle     Picked    EVEN_VECTORS;
    SHUFFLE2                         "shuffle2"                         Shuffle2    Picked    EVEN_VECTORS;
    SIGN                             "sign"                             Unary       Same      FLOATS;
    SIGNBIT                          "signbit"                          Unary       Truth     FLOATS;
    SIN                              "sin"                              Unary       Same      FLOATS_PREFIXED;
    SINCOS                           "sincos"                           Sincos      Same      FLOATS;
    SINH                             "sinh"                             Unary       Same      FLOATS;
    SINPI                            "sinpi"                            Unary       Same      FLOATS;
    SMOOTHSTEP                       "smoothstep"                       Smoothstep  Same      FLOATS;
    SQRT                             "sqrt"                             Unary       Same      FLOATS_PREFIXED;
    STEP                             "step"                             Step        Same      FLOATS;
    SUB_GROUP_BROADCAST              "sub_group_broadcast"              WithUint    Same      NUMBERS;
    SUB_GROUP_COMMIT_READ_PIPE       "sub_group_commit_read_pipe"       PipeCommit  Void      NOWHERE;
    SUB_GROUP_COMMIT_WRITE_PIPE      "sub_group_commit_write_pipe"      PipeCommit  Void      NOWHERE;
    SUB_GROUP_REDUCE_ADD             "sub_group_reduce_add"             Unary       Same      SCALARS;
    SUB_GROUP_REDUCE_MAX             "sub_group_reduce_max"             Unary       Same      SCALARS;
    SUB_GROUP_REDUCE_MIN             "sub_group_reduce_min"             Unary       Same      SCALARS;
    SUB_GROUP_RESERVE_READ_PIPE      "sub_group_reserve_read_pipe"      PipeReserve ReserveId NOWHERE;
    SUB_GROUP_RESERVE_WRITE_PIPE     "sub_group_reserve_write_pipe"     PipeReserve ReserveId NOWHERE;
    SUB_GROUP_SCAN_EXCLUSIVE_ADD     "sub_group_scan_exclusive_add"     Unary       Same      SCALARS;
    SUB_GROUP_SCAN_EXCLUSIVE_MAX     "sub_group_scan_exclusive_max"     Unary       Same      SCALARS;
    SUB_GROUP_SCAN_EXCLUSIVE_MIN     "sub_group_scan_exclusive_min"     Unary       Same      SCALARS;
    SUB_GROUP_SCAN_INCLUSIVE_ADD     "sub_group_scan_inclusive_add"     Unary       Same      SCALARS;
    SUB_GROUP_SCAN_INCLUSIVE_MAX     "sub_group_scan_inclusive_max"     Unary       Same      SCALARS;
    SUB_GROUP_SCAN_INCLUSIVE_MIN     "sub_group_scan_inclusive_min"     Unary       Same      SCALARS;
    SUB_SAT                          "sub_sat"                          Binary      Same      INTEGERS;
    TAN                              "tan"                              Unary       Same      FLOATS_PREFIXED;
    TANH                             "tanh"                             Unary       Same      FLOATS;
    TANPI                            "tanpi"                            Unary       Same      FLOATS;
    TGAMMA                           "tgamma"                           Unary       Same      FLOATS;
    TRUNC                            "trunc"                            Unary       Same      FLOATS;
    UPSAMPLE                         "upsample"                         Upsample    Doubled   UP_TO_32_BITS;
    VEC_STEP                         "vec_step"                         Unary       Int       NOWHERE;
    VSTORE                           "vstore"                           Store1      Void      NOWHERE;
    VSTORE16                         "vstore16"                         Store16     Void      SCALARS;
    VSTORE2                          "vstore2"                          Store2      Void      SCALARS;
    VSTORE3                          "vstore3"                          Store3      Void      SCALARS;
    VSTORE4                          "vstore4"                          Store4      Void      SCALARS;
    VSTORE8                          "vstore8"                          Store8      Void      SCALARS;
    WORK_GROUP_COMMIT_READ_PIPE      "work_group_commit_read_pipe"      PipeCommit  Void      NOWHERE;
    WORK_GROUP_COMMIT_WRITE_PIPE     "work_group_commit_write_pipe"     PipeCommit  Void      NOWHERE;
    WORK_GROUP_REDUCE_ADD            "work_group_reduce_add"            Unary       Same      WIDE_SCALARS;
    WORK_GROUP_REDUCE_MAX            "work_group_reduce_max"            Unary       Same      WIDE_SCALARS;
    WORK_GROUP_REDUCE_MIN            "work_group_reduce_min"            Unary       Same      WIDE_SCALARS;
    WORK_GROUP_RESERVE_READ_PIPE     "work_group_reserve_read_pipe"     PipeReserve ReserveId NOWHERE;
    WORK_GROUP_RESERVE_WRITE_PIPE    "work_group_reserve_write_pipe"    PipeReserve ReserveId NOWHERE;
    WORK_GROUP_SCAN_EXCLUSIVE_ADD    "work_group_scan_exclusive_add"    Unary       Same      WIDE_SCALARS;
    WORK_GROUP_SCAN_EXCLUSIVE_MAX    "work_group_scan_exclusive_max"    Unary       Same      WIDE_SCALARS;
    WORK_GROUP_SCAN_EXCLUSIVE_MIN    "work_group_scan_exclusive_min"    Unary       Same      WIDE_SCALARS;
    WORK_GROUP_SCAN_INCLUSIVE_ADD    "work_group_scan_inclusive_add"    Unary       Same      WIDE_SCALARS;
    WORK_GROUP_SCAN_INCLUSIVE_MAX    "work_group_scan_inclusive_max"    Unary       Same      WIDE_SCALARS;
    WORK_GROUP_SCAN_INCLUSIVE_MIN    "work_group_scan_inclusive_min"    Unary       Same      WIDE_SCALARS;
    WRITE_IMAGEF                     "write_imagef"                     WriteFloats Void      SINGLE_SAMPLE;
    WRITE_IMAGEI                     "write_imagei"                     WriteInts   Void      COLOR_IMAGES;
    WRITE_IMAGEUI                    "write_imageui"                    WriteUints  Void      COLOR_IMAGES;
    NCOS                             "ncos"                             Unary       Same      NOWHERE;
    NEXP2                            "nexp2"                            Unary       Same      NOWHERE;
    NFMA                             "nfma"                             Ternary     Same      NOWHERE;
    NLOG2                            "nlog2"                            Unary       Same      NOWHERE;
    NRCP                             "nrcp"                             Unary       Same      NOWHERE;
    NRSQRT                           "nrsqrt"                           Unary       Same      NOWHERE;
    NSIN                             "nsin"                             Unary       Same      NOWHERE;
    NSQRT                            "nsqrt"                            Unary       Same      NOWHERE;
    FTZ                              "ftz"                              Unary       Same      NOWHERE;
    FLDEXP                           "fldexp"                           WithUint    Same      NOWHERE;
    CLASS                            "class"                            WithUint    Same      NOWHERE;
    RCBRT                            "rcbrt"                            Unary       Same      NOWHERE;

    READ_PIPE_2                      "__read_pipe_2"                    RawTransfer Int       NOWHERE;
    READ_PIPE_4                      "__read_pipe_4"                    RawIndexed  Int       NOWHERE;
    WRITE_PIPE_2                     "__write_pipe_2"                   RawTransfer Int       NOWHERE;
    WRITE_PIPE_4                     "__write_pipe_4"                   RawIndexed  Int       NOWHERE;

    RAW_COMMIT_READ_PIPE             "__commit_read_pipe"               RawCommit   Void      NOWHERE;
    RAW_COMMIT_WRITE_PIPE            "__commit_write_pipe"              RawCommit   Void      NOWHERE;
    RAW_GET_PIPE_MAX_PACKETS_RO      "__get_pipe_max_packets_ro"        RawQuery    Uint      NOWHERE;
    RAW_GET_PIPE_MAX_PACKETS_WO      "__get_pipe_max_packets_wo"        RawQuery    Uint      NOWHERE;
    RAW_GET_PIPE_NUM_PACKETS_RO      "__get_pipe_num_packets_ro"        RawQuery    Uint      NOWHERE;
    RAW_GET_PIPE_NUM_PACKETS_WO      "__get_pipe_num_packets_wo"        RawQuery    Uint      NOWHERE;
    RAW_RESERVE_READ_PIPE            "__reserve_read_pipe"              RawReserve  ReserveId NOWHERE;
    RAW_RESERVE_WRITE_PIPE           "__reserve_write_pipe"             RawReserve  ReserveId NOWHERE;
    RAW_SUB_GROUP_COMMIT_READ_PIPE   "__sub_group_commit_read_pipe"     RawCommit   Void      NOWHERE;
    RAW_SUB_GROUP_COMMIT_WRITE_PIPE  "__sub_group_commit_write_pipe"    RawCommit   Void      NOWHERE;
    RAW_SUB_GROUP_RESERVE_READ_PIPE  "__sub_group_reserve_read_pipe"    RawReserve  ReserveId NOWHERE;
    RAW_SUB_GROUP_RESERVE_WRITE_PIPE "__sub_group_reserve_write_pipe"   RawReserve  ReserveId NOWHERE;
    RAW_WORK_GROUP_COMMIT_READ_PIPE  "__work_group_commit_read_pipe"    RawCommit   Void      NOWHERE;
    RAW_WORK_GROUP_COMMIT_WRITE_PIPE "__work_group_commit_write_pipe"   RawCommit   Void      NOWHERE;
    RAW_WORK_GROUP_RESERVE_READ_PIPE "__work_group_reserve_read_pipe"   RawReserve  ReserveId NOWHERE;
    RAW_WORK_GROUP_RESERVE_WRITE_PIPE "__work_group_reserve_write_pipe"  RawReserve  ReserveId NOWHERE;
}
