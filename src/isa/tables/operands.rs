// Generated from LLVM 22 by: tools/regenerate
//! Each opcode's operands.

use crate::isa::kinds::operand::{OperandKind::*, ValueType::*};
use crate::isa::rows::signature::{NO_CLASS, Signature, Type, UNNAMED, names, signature};
use crate::isa::tables::operand_names::*;

/// An operand apart from its name. It has a register class for each register mode.
pub(crate) static TYPES: [Type; 258] = [
Type { kind: Untyped, value: None, tied: None, classes: [NO_CLASS; 5] }, // 0
Type { kind: Immediate, value: None, tied: None, classes: [NO_CLASS; 5] }, // 1
Type { kind: Untyped, value: None, tied: Some(0), classes: [NO_CLASS; 5] }, // 2
Type { kind: Register, value: None, tied: None, classes: [118, 118, 118, 118, 118] }, // 3 VGPR_32
Type { kind: Register, value: None, tied: None, classes: [156, 157, 157, 157, 156] }, // 4 VReg_64
Type { kind: Register, value: None, tied: None, classes: [43, 43, 43, 43, 43] }, // 5 AV_32
Type { kind: RegisterOrInline, value: Some(I32), tied: None, classes: [166, 166, 166, 166, 166] }, // 6 VS_32
Type { kind: Register, value: None, tied: None, classes: [52, 52, 52, 52, 52] }, // 7 AV_64
Type { kind: Inline, value: Some(I32x2), tied: None, classes: [NO_CLASS; 5] }, // 8
Type { kind: Register, value: None, tied: None, classes: [118, 43, 118, 118, 118] }, // 9 VGPR_32
Type { kind: Register, value: None, tied: None, classes: [80, 80, 80, 80, 80] }, // 10 SReg_128_XNULL
Type { kind: RegisterOrInline, value: Some(I32), tied: None, classes: [87, 87, 87, 87, 87] }, // 11 SReg_32
Type { kind: Register, value: None, tied: Some(0), classes: [118, 43, 118, 118, 118] }, // 12 VGPR_32
Type { kind: Register, value: None, tied: None, classes: [87, 87, 87, 87, 87] }, // 13 SReg_32
Type { kind: Register, value: None, tied: None, classes: [156, 53, 157, 157, 156] }, // 14 VReg_64
Type { kind: Register, value: None, tied: Some(0), classes: [156, 53, 157, 157, 156] }, // 15 VReg_64
Type { kind: Register, value: None, tied: None, classes: [126, 32, 127, 127, 126] }, // 16 VReg_128
Type { kind: Register, value: None, tied: Some(0), classes: [126, 32, 127, 127, 126] }, // 17 VReg_128
Type { kind: Register, value: None, tied: Some(0), classes: [118, 118, 118, 118, 118] }, // 18 VGPR_32
Type { kind: Register, value: None, tied: None, classes: [126, 127, 127, 127, 126] }, // 19 VReg_128
Type { kind: Register, value: None, tied: Some(0), classes: [126, 127, 127, 127, 126] }, // 20 VReg_128
Type { kind: Register, value: None, tied: None, classes: [159, 55, 160, 160, 159] }, // 21 VReg_96
Type { kind: Register, value: None, tied: None, classes: [129, 34, 130, 130, 129] }, // 22 VReg_160
Type { kind: Register, value: None, tied: None, classes: [96, 96, 96, 96, 96] }, // 23 SReg_64
Type { kind: Register, value: None, tied: None, classes: [99, 99, 99, 99, 99] }, // 24 SReg_64_XEXEC_XNULL
Type { kind: Register, value: None, tied: None, classes: [0, 0, 0, 0, 0] }, // 25 AGPR_32
Type { kind: Register, value: None, tied: None, classes: [25, 25, 25, 25, 25] }, // 26 AReg_64
Type { kind: Register, value: None, tied: Some(1), classes: [118, 118, 118, 118, 118] }, // 27 VGPR_32
Type { kind: Register, value: None, tied: None, classes: [138, 139, 139, 139, 138] }, // 28 VReg_256
Type { kind: Register, value: None, tied: None, classes: [118, 53, 157, 157, 118] }, // 29 VGPR_32
Type { kind: Register, value: None, tied: None, classes: [159, 159, 159, 159, 159] }, // 30 VReg_96
Type { kind: Register, value: None, tied: None, classes: [159, 54, 159, 159, 159] }, // 31 VReg_96
Type { kind: Register, value: None, tied: None, classes: [116, 116, 116, 116, 116] }, // 32 VGPR_16
Type { kind: Register, value: None, tied: None, classes: [5, 5, 5, 5, 5] }, // 33 AReg_128
Type { kind: Register, value: None, tied: None, classes: [96, 96, 87, 96, 87] }, // 34 SReg_64
Type { kind: Modifiers, value: None, tied: None, classes: [NO_CLASS; 5] }, // 35
Type { kind: Source, value: Some(F32), tied: None, classes: [166, 166, 166, 166, 166] }, // 36 VS_32
Type { kind: Register, value: None, tied: None, classes: [156, 156, 156, 156, 156] }, // 37 VReg_64
Type { kind: Register, value: None, tied: None, classes: [123, 124, 124, 124, 123] }, // 38 VReg_1024
Type { kind: Register, value: None, tied: None, classes: [90, 90, 90, 90, 90] }, // 39 SReg_32_XEXEC_HI
Type { kind: Register, value: None, tied: None, classes: [123, 123, 123, 123, 123] }, // 40 VReg_1024
Type { kind: BranchTarget, value: None, tied: None, classes: [NO_CLASS; 5] }, // 41
Type { kind: Source, value: Some(I64), tied: None, classes: [97, 97, 97, 97, 97] }, // 42 SReg_64_Encodable
Type { kind: Register, value: None, tied: None, classes: [73, 73, 73, 73, 73] }, // 43 SGPR_64
Type { kind: Source, value: Some(I32), tied: None, classes: [87, 87, 87, 87, 87] }, // 44 SReg_32
Type { kind: Source, value: Some(I32), tied: None, classes: [98, 98, 92, 98, 92] }, // 45 SReg_64_XEXEC
Type { kind: Register, value: None, tied: None, classes: [166, 166, 166, 166, 166] }, // 46 VS_32
Type { kind: Register, value: None, tied: None, classes: [144, 144, 144, 144, 144] }, // 47 VReg_320
Type { kind: Register, value: None, tied: Some(0), classes: [144, 144, 144, 144, 144] }, // 48 VReg_320
Type { kind: Register, value: None, tied: None, classes: [147, 147, 147, 147, 147] }, // 49 VReg_352
Type { kind: Register, value: None, tied: Some(0), classes: [147, 147, 147, 147, 147] }, // 50 VReg_352
Type { kind: Register, value: None, tied: None, classes: [150, 150, 150, 150, 150] }, // 51 VReg_384
Type { kind: Register, value: None, tied: Some(0), classes: [150, 150, 150, 150, 150] }, // 52 VReg_384
Type { kind: Register, value: None, tied: None, classes: [153, 153, 153, 153, 153] }, // 53 VReg_512
Type { kind: Register, value: None, tied: Some(0), classes: [153, 153, 153, 153, 153] }, // 54 VReg_512
Type { kind: Register, value: None, tied: Some(0), classes: [156, 156, 156, 156, 156] }, // 55 VReg_64
Type { kind: Register, value: None, tied: Some(0), classes: [159, 159, 159, 159, 159] }, // 56 VReg_96
Type { kind: Register, value: None, tied: Some(0), classes: [123, 123, 123, 123, 123] }, // 57 VReg_1024
Type { kind: Register, value: None, tied: None, classes: [126, 126, 126, 126, 126] }, // 58 VReg_128
Type { kind: Register, value: None, tied: Some(0), classes: [126, 126, 126, 126, 126] }, // 59 VReg_128
Type { kind: Register, value: None, tied: None, classes: [129, 129, 129, 129, 129] }, // 60 VReg_160
Type { kind: Register, value: None, tied: Some(0), classes: [129, 129, 129, 129, 129] }, // 61 VReg_160
Type { kind: Register, value: None, tied: None, classes: [132, 132, 132, 132, 132] }, // 62 VReg_192
Type { kind: Register, value: None, tied: Some(0), classes: [132, 132, 132, 132, 132] }, // 63 VReg_192
Type { kind: Register, value: None, tied: None, classes: [135, 135, 135, 135, 135] }, // 64 VReg_224
Type { kind: Register, value: None, tied: Some(0), classes: [135, 135, 135, 135, 135] }, // 65 VReg_224
Type { kind: Register, value: None, tied: None, classes: [138, 138, 138, 138, 138] }, // 66 VReg_256
Type { kind: Register, value: None, tied: Some(0), classes: [138, 138, 138, 138, 138] }, // 67 VReg_256
Type { kind: Register, value: None, tied: None, classes: [141, 141, 141, 141, 141] }, // 68 VReg_288
Type { kind: Register, value: None, tied: Some(0), classes: [141, 141, 141, 141, 141] }, // 69 VReg_288
Type { kind: Source, value: Some(I32), tied: None, classes: [166, 166, 166, 166, 166] }, // 70 VS_32
Type { kind: Register, value: None, tied: None, classes: [3, 4, NO_CLASS, NO_CLASS, NO_CLASS] }, // 71 AReg_1024
Type { kind: Register, value: None, tied: None, classes: [5, 6, NO_CLASS, NO_CLASS, NO_CLASS] }, // 72 AReg_128
Type { kind: Register, value: None, tied: None, classes: [7, 8, NO_CLASS, NO_CLASS, NO_CLASS] }, // 73 AReg_160
Type { kind: Register, value: None, tied: None, classes: [9, 10, NO_CLASS, NO_CLASS, NO_CLASS] }, // 74 AReg_192
Type { kind: Register, value: None, tied: None, classes: [11, 12, NO_CLASS, NO_CLASS, NO_CLASS] }, // 75 AReg_224
Type { kind: Register, value: None, tied: None, classes: [13, 14, NO_CLASS, NO_CLASS, NO_CLASS] }, // 76 AReg_256
Type { kind: Register, value: None, tied: None, classes: [15, 16, NO_CLASS, NO_CLASS, NO_CLASS] }, // 77 AReg_288
Type { kind: Register, value: None, tied: None, classes: [17, 18, NO_CLASS, NO_CLASS, NO_CLASS] }, // 78 AReg_320
Type { kind: Register, value: None, tied: None, classes: [19, 20, NO_CLASS, NO_CLASS, NO_CLASS] }, // 79 AReg_352
Type { kind: Register, value: None, tied: None, classes: [21, 22, NO_CLASS, NO_CLASS, NO_CLASS] }, // 80 AReg_384
Type { kind: Register, value: None, tied: None, classes: [23, 24, NO_CLASS, NO_CLASS, NO_CLASS] }, // 81 AReg_512
Type { kind: Register, value: None, tied: None, classes: [25, 26, NO_CLASS, NO_CLASS, NO_CLASS] }, // 82 AReg_64
Type { kind: Register, value: None, tied: None, classes: [27, 28, NO_CLASS, NO_CLASS, NO_CLASS] }, // 83 AReg_96
Type { kind: Register, value: None, tied: None, classes: [29, 30, 124, 124, 29] }, // 84 AV_1024
Type { kind: Register, value: None, tied: None, classes: [31, 32, 127, 127, 31] }, // 85 AV_128
Type { kind: Register, value: None, tied: None, classes: [33, 34, 130, 130, 33] }, // 86 AV_160
Type { kind: Register, value: None, tied: None, classes: [35, 36, 133, 133, 35] }, // 87 AV_192
Type { kind: Register, value: None, tied: None, classes: [37, 38, 136, 136, 37] }, // 88 AV_224
Type { kind: Register, value: None, tied: None, classes: [39, 40, 139, 139, 39] }, // 89 AV_256
Type { kind: Register, value: None, tied: None, classes: [41, 42, 142, 142, 41] }, // 90 AV_288
Type { kind: Register, value: None, tied: None, classes: [44, 45, 145, 145, 44] }, // 91 AV_320
Type { kind: Register, value: None, tied: None, classes: [46, 47, 148, 148, 46] }, // 92 AV_352
Type { kind: Register, value: None, tied: None, classes: [48, 49, 151, 151, 48] }, // 93 AV_384
Type { kind: Register, value: None, tied: None, classes: [50, 51, 154, 154, 50] }, // 94 AV_512
Type { kind: Register, value: None, tied: None, classes: [52, 53, 157, 157, 52] }, // 95 AV_64
Type { kind: Register, value: None, tied: None, classes: [54, 55, 160, 160, 54] }, // 96 AV_96
Type { kind: Register, value: None, tied: None, classes: [78, 78, 78, 78, 78] }, // 97 SReg_1024
Type { kind: Register, value: None, tied: None, classes: [79, 79, 79, 79, 79] }, // 98 SReg_128
Type { kind: Register, value: None, tied: None, classes: [81, 81, 81, 81, 81] }, // 99 SReg_160
Type { kind: Register, value: None, tied: None, classes: [82, 82, 82, 82, 82] }, // 100 SReg_192
Type { kind: Register, value: None, tied: None, classes: [83, 83, 83, 83, 83] }, // 101 SReg_224
Type { kind: Register, value: None, tied: None, classes: [84, 84, 84, 84, 84] }, // 102 SReg_256
Type { kind: Register, value: None, tied: None, classes: [86, 86, 86, 86, 86] }, // 103 SReg_288
Type { kind: Register, value: None, tied: None, classes: [88, 88, 88, 88, 88] }, // 104 SReg_320
Type { kind: Register, value: None, tied: None, classes: [93, 93, 93, 93, 93] }, // 105 SReg_352
Type { kind: Register, value: None, tied: None, classes: [94, 94, 94, 94, 94] }, // 106 SReg_384
Type { kind: Register, value: None, tied: None, classes: [95, 95, 95, 95, 95] }, // 107 SReg_512
Type { kind: Register, value: None, tied: None, classes: [100, 100, 100, 100, 100] }, // 108 SReg_96
Type { kind: Register, value: None, tied: None, classes: [129, 130, 130, 130, 129] }, // 109 VReg_160
Type { kind: Register, value: None, tied: None, classes: [132, 133, 133, 133, 132] }, // 110 VReg_192
Type { kind: Register, value: None, tied: None, classes: [135, 136, 136, 136, 135] }, // 111 VReg_224
Type { kind: Register, value: None, tied: None, classes: [141, 142, 142, 142, 141] }, // 112 VReg_288
Type { kind: Register, value: None, tied: None, classes: [144, 145, 145, 145, 144] }, // 113 VReg_320
Type { kind: Register, value: None, tied: None, classes: [147, 148, 148, 148, 147] }, // 114 VReg_352
Type { kind: Register, value: None, tied: None, classes: [150, 151, 151, 151, 150] }, // 115 VReg_384
Type { kind: Register, value: None, tied: None, classes: [153, 154, 154, 154, 153] }, // 116 VReg_512
Type { kind: Register, value: None, tied: None, classes: [159, 160, 160, 160, 159] }, // 117 VReg_96
Type { kind: Register, value: None, tied: None, classes: [56, 56, 56, 56, 56] }, // 118 CCR_SGPR_64
Type { kind: Register, value: None, tied: None, classes: [57, 57, 57, 57, 57] }, // 119 Gfx_CCR_SGPR_64
Type { kind: Register, value: None, tied: Some(0), classes: [87, 87, 87, 87, 87] }, // 120 SReg_32
Type { kind: Register, value: None, tied: None, classes: [98, 98, 92, 98, 92] }, // 121 SReg_64_XEXEC
Type { kind: Source, value: Some(F16), tied: None, classes: [87, 87, 87, 87, 87] }, // 122 SReg_32
Type { kind: Source, value: Some(F32), tied: None, classes: [87, 87, 87, 87, 87] }, // 123 SReg_32
Type { kind: Register, value: None, tied: None, classes: [92, 92, 92, 92, 92] }, // 124 SReg_32_XM0_XEXEC
Type { kind: Register, value: None, tied: Some(0), classes: [92, 92, 92, 92, 92] }, // 125 SReg_32_XM0_XEXEC
Type { kind: Register, value: None, tied: None, classes: [98, 98, 98, 98, 98] }, // 126 SReg_64_XEXEC
Type { kind: Register, value: None, tied: Some(0), classes: [98, 98, 98, 98, 98] }, // 127 SReg_64_XEXEC
Type { kind: Register, value: None, tied: Some(0), classes: [79, 79, 79, 79, 79] }, // 128 SReg_128
Type { kind: Inline, value: Some(I32), tied: None, classes: [NO_CLASS; 5] }, // 129
Type { kind: Register, value: None, tied: Some(0), classes: [96, 96, 96, 96, 96] }, // 130 SReg_64
Type { kind: RegisterOrInline, value: Some(I64), tied: None, classes: [96, 96, 96, 96, 96] }, // 131 SReg_64
Type { kind: Source, value: Some(I16), tied: None, classes: [87, 87, 87, 87, 87] }, // 132 SReg_32
Type { kind: Literal, value: Some(I32), tied: None, classes: [NO_CLASS; 5] }, // 133
Type { kind: Register, value: None, tied: Some(0), classes: [88, 88, 88, 88, 88] }, // 134 SReg_320
Type { kind: Register, value: None, tied: Some(0), classes: [93, 93, 93, 93, 93] }, // 135 SReg_352
Type { kind: Register, value: None, tied: Some(0), classes: [94, 94, 94, 94, 94] }, // 136 SReg_384
Type { kind: Register, value: None, tied: Some(0), classes: [95, 95, 95, 95, 95] }, // 137 SReg_512
Type { kind: Register, value: None, tied: Some(0), classes: [100, 100, 100, 100, 100] }, // 138 SReg_96
Type { kind: Register, value: None, tied: Some(0), classes: [78, 78, 78, 78, 78] }, // 139 SReg_1024
Type { kind: Register, value: None, tied: Some(0), classes: [81, 81, 81, 81, 81] }, // 140 SReg_160
Type { kind: Register, value: None, tied: Some(0), classes: [82, 82, 82, 82, 82] }, // 141 SReg_192
Type { kind: Register, value: None, tied: Some(0), classes: [83, 83, 83, 83, 83] }, // 142 SReg_224
Type { kind: Register, value: None, tied: Some(0), classes: [84, 84, 84, 84, 84] }, // 143 SReg_256
Type { kind: Register, value: None, tied: Some(0), classes: [86, 86, 86, 86, 86] }, // 144 SReg_288
Type { kind: Register, value: None, tied: None, classes: [85, 85, 85, 85, 85] }, // 145 SReg_256_XNULL
Type { kind: Source, value: Some(F16), tied: None, classes: [166, 166, 166, 166, 166] }, // 146 VS_32
Type { kind: RegisterOrInline, value: Some(F16), tied: None, classes: [166, 166, 166, 166, 166] }, // 147 VS_32
Type { kind: Register, value: None, tied: None, classes: [119, 119, 119, 119, 119] }, // 148 VGPR_32_Lo128
Type { kind: Register, value: None, tied: Some(0), classes: [119, 119, 119, 119, 119] }, // 149 VGPR_32_Lo128
Type { kind: Source, value: Some(F16), tied: None, classes: [167, 167, 167, 167, 167] }, // 150 VS_32_Lo128
Type { kind: Register, value: None, tied: None, classes: [117, 117, 117, 117, 117] }, // 151 VGPR_16_Lo128
Type { kind: Register, value: None, tied: Some(0), classes: [117, 117, 117, 117, 117] }, // 152 VGPR_16_Lo128
Type { kind: Source, value: Some(F16), tied: None, classes: [165, 165, 165, 165, 165] }, // 153 VS_16_Lo128
Type { kind: Source, value: Some(F16), tied: None, classes: [164, 164, 164, 164, 164] }, // 154 VS_16
Type { kind: Register, value: None, tied: Some(0), classes: [116, 116, 116, 116, 116] }, // 155 VGPR_16
Type { kind: RegisterOrInline, value: Some(F16), tied: None, classes: [164, 164, 164, 164, 164] }, // 156 VS_16
Type { kind: RegisterOrInline, value: Some(F32), tied: None, classes: [166, 166, 166, 166, 166] }, // 157 VS_32
Type { kind: Source, value: Some(F64), tied: None, classes: [169, 170, 170, 170, 169] }, // 158 VS_64
Type { kind: Register, value: None, tied: Some(0), classes: [156, 157, 157, 157, 156] }, // 159 VReg_64
Type { kind: RegisterOrInline, value: Some(F64), tied: None, classes: [169, 170, 170, 170, 169] }, // 160 VS_64
Type { kind: Source, value: Some(I16), tied: None, classes: [166, 166, 166, 166, 166] }, // 161 VS_32
Type { kind: RegisterOrInline, value: Some(I16), tied: None, classes: [166, 166, 166, 166, 166] }, // 162 VS_32
Type { kind: Source, value: Some(I16), tied: None, classes: [164, 164, 164, 164, 164] }, // 163 VS_16
Type { kind: RegisterOrInline, value: Some(I16), tied: None, classes: [164, 164, 164, 164, 164] }, // 164 VS_16
Type { kind: Source, value: Some(I64), tied: None, classes: [169, 170, 170, 170, 169] }, // 165 VS_64
Type { kind: RegisterOrInline, value: Some(I64), tied: None, classes: [169, 170, 170, 170, 169] }, // 166 VS_64
Type { kind: Source, value: Some(I16), tied: None, classes: [167, 167, 167, 167, 167] }, // 167 VS_32_Lo128
Type { kind: Source, value: Some(I16), tied: None, classes: [165, 165, 165, 165, 165] }, // 168 VS_16_Lo128
Type { kind: Source, value: Some(Bf16), tied: None, classes: [166, 166, 166, 166, 166] }, // 169 VS_32
Type { kind: Source, value: Some(Bf16), tied: None, classes: [167, 167, 167, 167, 167] }, // 170 VS_32_Lo128
Type { kind: Source, value: Some(Bf16), tied: None, classes: [165, 165, 165, 165, 165] }, // 171 VS_16_Lo128
Type { kind: Source, value: Some(Bf16), tied: None, classes: [164, 164, 164, 164, 164] }, // 172 VS_16
Type { kind: RegisterOrLiteral, value: Some(F16x2), tied: None, classes: [166, 166, 166, 166, 166] }, // 173 VS_32
Type { kind: Source, value: Some(Bf16x2), tied: None, classes: [166, 166, 166, 166, 166] }, // 174 VS_32
Type { kind: Source, value: Some(F16x2), tied: None, classes: [166, 166, 166, 166, 166] }, // 175 VS_32
Type { kind: RegisterOrInline, value: Some(F32), tied: Some(0), classes: [166, 166, 166, 166, 166] }, // 176 VS_32
Type { kind: RegisterOrInline, value: Some(Bf16x2), tied: None, classes: [166, 166, 166, 166, 166] }, // 177 VS_32
Type { kind: RegisterOrInline, value: Some(F16x2), tied: None, classes: [166, 166, 166, 166, 166] }, // 178 VS_32
Type { kind: RegisterOrInline, value: Some(Bf16), tied: None, classes: [166, 166, 166, 166, 166] }, // 179 VS_32
Type { kind: RegisterOrInline, value: Some(Bf16), tied: None, classes: [164, 164, 164, 164, 164] }, // 180 VS_16
Type { kind: Source, value: Some(I16x2), tied: None, classes: [166, 166, 166, 166, 166] }, // 181 VS_32
Type { kind: Literal, value: Some(I16), tied: None, classes: [NO_CLASS; 5] }, // 182
Type { kind: Literal, value: Some(I64), tied: None, classes: [NO_CLASS; 5] }, // 183
Type { kind: RegisterOrInline, value: Some(F32), tied: None, classes: [5, 6, NO_CLASS, NO_CLASS, NO_CLASS] }, // 184 AReg_128
Type { kind: RegisterOrInline, value: Some(F32), tied: None, classes: [126, 127, 127, 127, 126] }, // 185 VReg_128
Type { kind: RegisterOrInline, value: Some(I32), tied: None, classes: [5, 6, NO_CLASS, NO_CLASS, NO_CLASS] }, // 186 AReg_128
Type { kind: RegisterOrInline, value: Some(I32), tied: None, classes: [126, 127, 127, 127, 126] }, // 187 VReg_128
Type { kind: RegisterOrInline, value: Some(F32), tied: None, classes: [23, 24, NO_CLASS, NO_CLASS, NO_CLASS] }, // 188 AReg_512
Type { kind: RegisterOrInline, value: Some(F32), tied: Some(0), classes: [23, 24, NO_CLASS, NO_CLASS, NO_CLASS] }, // 189 AReg_512
Type { kind: RegisterOrInline, value: Some(F32), tied: Some(0), classes: [153, 154, 154, 154, 153] }, // 190 VReg_512
Type { kind: RegisterOrInline, value: Some(F32), tied: None, classes: [153, 154, 154, 154, 153] }, // 191 VReg_512
Type { kind: RegisterOrInline, value: Some(I32), tied: None, classes: [23, 24, NO_CLASS, NO_CLASS, NO_CLASS] }, // 192 AReg_512
Type { kind: RegisterOrInline, value: Some(I32), tied: Some(0), classes: [23, 24, NO_CLASS, NO_CLASS, NO_CLASS] }, // 193 AReg_512
Type { kind: RegisterOrInline, value: Some(I32), tied: Some(0), classes: [153, 154, 154, 154, 153] }, // 194 VReg_512
Type { kind: RegisterOrInline, value: Some(I32), tied: None, classes: [153, 154, 154, 154, 153] }, // 195 VReg_512
Type { kind: RegisterOrInline, value: Some(F32), tied: None, classes: [3, 4, NO_CLASS, NO_CLASS, NO_CLASS] }, // 196 AReg_1024
Type { kind: RegisterOrInline, value: Some(F32), tied: Some(0), classes: [3, 4, NO_CLASS, NO_CLASS, NO_CLASS] }, // 197 AReg_1024
Type { kind: RegisterOrInline, value: Some(F32), tied: Some(0), classes: [123, 124, 124, 124, 123] }, // 198 VReg_1024
Type { kind: RegisterOrInline, value: Some(F32), tied: None, classes: [123, 124, 124, 124, 123] }, // 199 VReg_1024
Type { kind: RegisterOrInline, value: Some(I32), tied: None, classes: [3, 4, NO_CLASS, NO_CLASS, NO_CLASS] }, // 200 AReg_1024
Type { kind: RegisterOrInline, value: Some(I32), tied: Some(0), classes: [3, 4, NO_CLASS, NO_CLASS, NO_CLASS] }, // 201 AReg_1024
Type { kind: RegisterOrInline, value: Some(I32), tied: Some(0), classes: [123, 124, 124, 124, 123] }, // 202 VReg_1024
Type { kind: RegisterOrInline, value: Some(I32), tied: None, classes: [123, 124, 124, 124, 123] }, // 203 VReg_1024
Type { kind: RegisterOrInline, value: Some(F64), tied: None, classes: [13, 14, NO_CLASS, NO_CLASS, NO_CLASS] }, // 204 AReg_256
Type { kind: RegisterOrInline, value: Some(F64), tied: Some(0), classes: [13, 14, NO_CLASS, NO_CLASS, NO_CLASS] }, // 205 AReg_256
Type { kind: RegisterOrInline, value: Some(F64), tied: Some(0), classes: [138, 139, 139, 139, 138] }, // 206 VReg_256
Type { kind: RegisterOrInline, value: Some(F64), tied: None, classes: [138, 139, 139, 139, 138] }, // 207 VReg_256
Type { kind: RegisterOrInline, value: Some(F64), tied: None, classes: [25, 26, NO_CLASS, NO_CLASS, NO_CLASS] }, // 208 AReg_64
Type { kind: RegisterOrInline, value: Some(F64), tied: None, classes: [156, 157, 157, 157, 156] }, // 209 VReg_64
Type { kind: Register, value: None, tied: Some(0), classes: [96, 96, 87, 96, 87] }, // 210 SReg_64
Type { kind: Source, value: Some(I32x2), tied: None, classes: [169, 170, 170, 170, 169] }, // 211 VS_64
Type { kind: Source, value: Some(F32x2), tied: None, classes: [169, 170, 170, 170, 169] }, // 212 VS_64
Type { kind: Source, value: Some(F16Splat), tied: None, classes: [166, 166, 166, 166, 166] }, // 213 VS_32
Type { kind: Register, value: None, tied: None, classes: [91, 91, 91, 91, 91] }, // 214 SReg_32_XM0
Type { kind: Register, value: None, tied: None, classes: [121, 121, 121, 121, 121] }, // 215 VRegOrLds_32
Type { kind: Register, value: None, tied: None, classes: [32, 32, 32, 32, 32] }, // 216 AV_128_Align2
Type { kind: Register, value: None, tied: None, classes: [40, 40, 40, 40, 40] }, // 217 AV_256_Align2
Type { kind: Register, value: None, tied: Some(0), classes: [32, 32, 32, 32, 32] }, // 218 AV_128_Align2
Type { kind: Register, value: None, tied: None, classes: [53, 53, 53, 53, 53] }, // 219 AV_64_Align2
Type { kind: Register, value: None, tied: None, classes: [51, 51, 51, 51, 51] }, // 220 AV_512_Align2
Type { kind: Register, value: None, tied: Some(0), classes: [51, 51, 51, 51, 51] }, // 221 AV_512_Align2
Type { kind: Register, value: None, tied: Some(1), classes: [117, 117, 117, 117, 117] }, // 222 VGPR_16_Lo128
Type { kind: Register, value: None, tied: Some(0), classes: [138, 139, 139, 139, 138] }, // 223 VReg_256
Type { kind: Register, value: None, tied: None, classes: [89, 89, 89, 89, 89] }, // 224 SReg_32_XEXEC
Type { kind: RegisterOrInline, value: Some(F32), tied: None, classes: [138, 139, 139, 139, 138] }, // 225 VReg_256
Type { kind: RegisterOrInline, value: Some(F32), tied: Some(0), classes: [126, 127, 127, 127, 126] }, // 226 VReg_128
Type { kind: RegisterOrInline, value: Some(Bf16), tied: None, classes: [126, 127, 127, 127, 126] }, // 227 VReg_128
Type { kind: RegisterOrInline, value: Some(Bf16), tied: Some(0), classes: [126, 127, 127, 127, 126] }, // 228 VReg_128
Type { kind: RegisterOrInline, value: Some(Bf16), tied: None, classes: [156, 157, 157, 157, 156] }, // 229 VReg_64
Type { kind: RegisterOrInline, value: Some(Bf16), tied: Some(0), classes: [156, 157, 157, 157, 156] }, // 230 VReg_64
Type { kind: RegisterOrInline, value: Some(F16), tied: None, classes: [126, 127, 127, 127, 126] }, // 231 VReg_128
Type { kind: RegisterOrInline, value: Some(F16), tied: Some(0), classes: [126, 127, 127, 127, 126] }, // 232 VReg_128
Type { kind: RegisterOrInline, value: Some(F16), tied: None, classes: [156, 157, 157, 157, 156] }, // 233 VReg_64
Type { kind: RegisterOrInline, value: Some(F16), tied: Some(0), classes: [156, 157, 157, 157, 156] }, // 234 VReg_64
Type { kind: RegisterOrInline, value: Some(F32), tied: Some(0), classes: [138, 139, 139, 139, 138] }, // 235 VReg_256
Type { kind: RegisterOrInline, value: Some(I32), tied: None, classes: [138, 139, 139, 139, 138] }, // 236 VReg_256
Type { kind: RegisterOrInline, value: Some(I32), tied: Some(0), classes: [138, 139, 139, 139, 138] }, // 237 VReg_256
Type { kind: RegisterOrInline, value: Some(I32), tied: Some(0), classes: [126, 127, 127, 127, 126] }, // 238 VReg_128
Type { kind: RegisterOrInline, value: Some(I64), tied: None, classes: [171, 171, 171, 171, 171] }, // 239 VS_64_Lo256
Type { kind: RegisterOrInline, value: Some(I32), tied: None, classes: [168, 168, 168, 168, 168] }, // 240 VS_32_Lo256
Type { kind: Register, value: None, tied: None, classes: [68, 68, 68, 68, 68] }, // 241 SGPR_32
Type { kind: Register, value: None, tied: Some(0), classes: [159, 55, 160, 160, 159] }, // 242 VReg_96
Type { kind: Register, value: None, tied: None, classes: [157, 157, 157, 157, 157] }, // 243 VReg_64_Align2
Type { kind: Register, value: None, tied: None, classes: [160, 160, 160, 160, 160] }, // 244 VReg_96_Align2
Type { kind: Register, value: None, tied: None, classes: [127, 127, 127, 127, 127] }, // 245 VReg_128_Align2
Type { kind: Register, value: None, tied: None, classes: [157, 53, 157, 157, 157] }, // 246 VReg_64_Align2
Type { kind: Register, value: None, tied: None, classes: [160, 55, 160, 160, 160] }, // 247 VReg_96_Align2
Type { kind: Register, value: None, tied: Some(0), classes: [157, 53, 157, 157, 157] }, // 248 VReg_64_Align2
Type { kind: Register, value: None, tied: Some(0), classes: [160, 55, 160, 160, 160] }, // 249 VReg_96_Align2
Type { kind: Register, value: None, tied: None, classes: [127, 32, 127, 127, 127] }, // 250 VReg_128_Align2
Type { kind: Register, value: None, tied: None, classes: [130, 34, 130, 130, 130] }, // 251 VReg_160_Align2
Type { kind: Register, value: None, tied: Some(0), classes: [127, 32, 127, 127, 127] }, // 252 VReg_128_Align2
Type { kind: Register, value: None, tied: Some(0), classes: [129, 34, 130, 130, 129] }, // 253 VReg_160
Type { kind: Register, value: None, tied: Some(0), classes: [130, 34, 130, 130, 130] }, // 254 VReg_160_Align2
Type { kind: Register, value: None, tied: Some(1), classes: [159, 160, 160, 160, 159] }, // 255 VReg_96
Type { kind: Register, value: None, tied: Some(2), classes: [159, 160, 160, 160, 159] }, // 256 VReg_96
Type { kind: Source, value: Some(I32), tied: None, classes: [77, 77, 77, 77, 77] }, // 257 SRegOrLds_32
];

/// The row in `TYPES` of each operand.
pub(crate) static TYPE_LISTS: [u16; 20780] = [
0, // 0 PHI
1, // 1 CFI_INSTRUCTION
0,0,1, // 2 EXTRACT_SUBREG
0,2,0,1, // 5 INSERT_SUBREG
0,0,0,1, // 9 SUBREG_TO_REG
0,0, // 13 REG_SEQUENCE
0,0,0, // 15 COPY_LANEMASK
1,1,1,1, // 18 PSEUDO_PROBE
0,2, // 22 ARITH_FENCE
1,1, // 24 STACKMAP
0,1,1,0,1,1, // 26 PATCHPOINT
3, // 32 LOAD_STACK_GUARD
4,1,1, // 33 PREALLOCATED_ARG
0,1, // 36 LOCAL_ESCAPE
4,0, // 38 PATCHABLE_EVENT_CALL
0,4,0, // 40 PATCHABLE_TYPED_EVENT_CALL
0,0,0,0, // 43 G_SDIVREM
0,0,1,0,1, // 47 G_PTRAUTH_GLOBAL_VALUE
0,0,0,0,0, // 52 G_INDEXED_LOAD
0,1,1,1, // 57 G_PREFETCH
5,6, // 61 AV_MOV_B32_IMM_PSEUDO
7,8, // 63 AV_MOV_B64_IMM_PSEUDO
9,4,10,11,1,1, // 65 BUFFER_ATOMIC_ADD_ADDR64
9,12,4,10,11,1,1, // 71 BUFFER_ATOMIC_ADD_ADDR64_RTN
9,3,10,11,1,1, // 78 BUFFER_ATOMIC_ADD_F32_IDXEN
9,12,3,10,11,1,1, // 84 BUFFER_ATOMIC_ADD_F32_IDXEN_RTN
9,10,11,1,1, // 91 BUFFER_ATOMIC_ADD_F32_OFFSET
9,12,10,11,1,1, // 96 BUFFER_ATOMIC_ADD_F32_OFFSET_RTN
9,4,10,13,1,1, // 102 BUFFER_ATOMIC_ADD_F32_VBUFFER_ADDR64
9,12,4,10,13,1,1, // 108 BUFFER_ATOMIC_ADD_F32_VBUFFER_ADDR64_RTN
9,3,10,13,1,1, // 115 BUFFER_ATOMIC_ADD_F32_VBUFFER_IDXEN
9,12,3,10,13,1,1, // 121 BUFFER_ATOMIC_ADD_F32_VBUFFER_IDXEN_RTN
9,10,13,1,1, // 128 BUFFER_ATOMIC_ADD_F32_VBUFFER_OFFSET
9,12,10,13,1,1, // 133 BUFFER_ATOMIC_ADD_F32_VBUFFER_OFFSET_RTN
14,4,10,11,1,1, // 139 BUFFER_ATOMIC_ADD_F64_ADDR64
14,15,4,10,11,1,1, // 145 BUFFER_ATOMIC_ADD_F64_ADDR64_RTN
14,3,10,11,1,1, // 152 BUFFER_ATOMIC_ADD_F64_IDXEN
14,15,3,10,11,1,1, // 158 BUFFER_ATOMIC_ADD_F64_IDXEN_RTN
14,10,11,1,1, // 165 BUFFER_ATOMIC_ADD_F64_OFFSET
14,15,10,11,1,1, // 170 BUFFER_ATOMIC_ADD_F64_OFFSET_RTN
14,4,10,13,1,1, // 176 BUFFER_ATOMIC_ADD_F64_VBUFFER_ADDR64
14,15,4,10,13,1,1, // 182 BUFFER_ATOMIC_ADD_F64_VBUFFER_ADDR64_RTN
14,3,10,13,1,1, // 189 BUFFER_ATOMIC_ADD_F64_VBUFFER_IDXEN
14,15,3,10,13,1,1, // 195 BUFFER_ATOMIC_ADD_F64_VBUFFER_IDXEN_RTN
14,10,13,1,1, // 202 BUFFER_ATOMIC_ADD_F64_VBUFFER_OFFSET
14,15,10,13,1,1, // 207 BUFFER_ATOMIC_ADD_F64_VBUFFER_OFFSET_RTN
16,4,10,11,1,1, // 213 BUFFER_ATOMIC_CMPSWAP_X2_ADDR64
16,17,4,10,11,1,1, // 219 BUFFER_ATOMIC_CMPSWAP_X2_ADDR64_RTN
16,3,10,11,1,1, // 226 BUFFER_ATOMIC_CMPSWAP_X2_IDXEN
16,17,3,10,11,1,1, // 232 BUFFER_ATOMIC_CMPSWAP_X2_IDXEN_RTN
16,10,11,1,1, // 239 BUFFER_ATOMIC_CMPSWAP_X2_OFFSET
16,17,10,11,1,1, // 244 BUFFER_ATOMIC_CMPSWAP_X2_OFFSET_RTN
16,4,10,13,1,1, // 250 BUFFER_ATOMIC_CMPSWAP_X2_VBUFFER_ADDR64
16,17,4,10,13,1,1, // 256 BUFFER_ATOMIC_CMPSWAP_X2_VBUFFER_ADDR64_RTN
16,3,10,13,1,1, // 263 BUFFER_ATOMIC_CMPSWAP_X2_VBUFFER_IDXEN
16,17,3,10,13,1,1, // 269 BUFFER_ATOMIC_CMPSWAP_X2_VBUFFER_IDXEN_RTN
16,10,13,1,1, // 276 BUFFER_ATOMIC_CMPSWAP_X2_VBUFFER_OFFSET
16,17,10,13,1,1, // 281 BUFFER_ATOMIC_CMPSWAP_X2_VBUFFER_OFFSET_RTN
3,4,10,11,1,1, // 287 BUFFER_ATOMIC_COND_SUB_U32_ADDR64
3,18,4,10,11,1,1, // 293 BUFFER_ATOMIC_COND_SUB_U32_ADDR64_RTN
3,3,10,11,1,1, // 300 BUFFER_ATOMIC_COND_SUB_U32_IDXEN
3,18,3,10,11,1,1, // 306 BUFFER_ATOMIC_COND_SUB_U32_IDXEN_RTN
3,10,11,1,1, // 313 BUFFER_ATOMIC_COND_SUB_U32_OFFSET
3,18,10,11,1,1, // 318 BUFFER_ATOMIC_COND_SUB_U32_OFFSET_RTN
3,4,10,13,1,1, // 324 BUFFER_ATOMIC_COND_SUB_U32_VBUFFER_ADDR64
3,18,4,10,13,1,1, // 330 BUFFER_ATOMIC_COND_SUB_U32_VBUFFER_ADDR64_RTN
3,3,10,13,1,1, // 337 BUFFER_ATOMIC_COND_SUB_U32_VBUFFER_IDXEN
3,18,3,10,13,1,1, // 343 BUFFER_ATOMIC_COND_SUB_U32_VBUFFER_IDXEN_RTN
3,10,13,1,1, // 350 BUFFER_ATOMIC_COND_SUB_U32_VBUFFER_OFFSET
3,18,10,13,1,1, // 355 BUFFER_ATOMIC_COND_SUB_U32_VBUFFER_OFFSET_RTN
19,4,10,11,1,1, // 361 BUFFER_ATOMIC_FCMPSWAP_X2_ADDR64
19,20,4,10,11,1,1, // 367 BUFFER_ATOMIC_FCMPSWAP_X2_ADDR64_RTN
19,3,10,11,1,1, // 374 BUFFER_ATOMIC_FCMPSWAP_X2_IDXEN
19,20,3,10,11,1,1, // 380 BUFFER_ATOMIC_FCMPSWAP_X2_IDXEN_RTN
19,10,11,1,1, // 387 BUFFER_ATOMIC_FCMPSWAP_X2_OFFSET
19,20,10,11,1,1, // 392 BUFFER_ATOMIC_FCMPSWAP_X2_OFFSET_RTN
19,4,10,13,1,1, // 398 BUFFER_ATOMIC_FCMPSWAP_X2_VBUFFER_ADDR64
19,20,4,10,13,1,1, // 404 BUFFER_ATOMIC_FCMPSWAP_X2_VBUFFER_ADDR64_RTN
19,3,10,13,1,1, // 411 BUFFER_ATOMIC_FCMPSWAP_X2_VBUFFER_IDXEN
19,20,3,10,13,1,1, // 417 BUFFER_ATOMIC_FCMPSWAP_X2_VBUFFER_IDXEN_RTN
19,10,13,1,1, // 424 BUFFER_ATOMIC_FCMPSWAP_X2_VBUFFER_OFFSET
19,20,10,13,1,1, // 429 BUFFER_ATOMIC_FCMPSWAP_X2_VBUFFER_OFFSET_RTN
14,4,10,11,1,1,1, // 435 BUFFER_LOAD_DWORDX2_ADDR64
14,3,10,11,1,1,1, // 442 BUFFER_LOAD_DWORDX2_IDXEN
14,10,11,1,1,1, // 449 BUFFER_LOAD_DWORDX2_OFFSET
21,4,10,11,1,1,1, // 455 BUFFER_LOAD_DWORDX2_TFE_ADDR64
21,3,10,11,1,1,1, // 462 BUFFER_LOAD_DWORDX2_TFE_IDXEN
21,10,11,1,1,1, // 469 BUFFER_LOAD_DWORDX2_TFE_OFFSET
21,4,10,13,1,1,1, // 475 BUFFER_LOAD_DWORDX2_TFE_VBUFFER_ADDR64
21,3,10,13,1,1,1, // 482 BUFFER_LOAD_DWORDX2_TFE_VBUFFER_IDXEN
21,10,13,1,1,1, // 489 BUFFER_LOAD_DWORDX2_TFE_VBUFFER_OFFSET
14,4,10,13,1,1,1, // 495 BUFFER_LOAD_DWORDX2_VBUFFER_ADDR64
14,3,10,13,1,1,1, // 502 BUFFER_LOAD_DWORDX2_VBUFFER_IDXEN
14,10,13,1,1,1, // 509 BUFFER_LOAD_DWORDX2_VBUFFER_OFFSET
4,10,11,1,1,1, // 515 BUFFER_LOAD_DWORDX3_LDS_ADDR64
3,10,11,1,1,1, // 521 BUFFER_LOAD_DWORDX3_LDS_IDXEN
10,11,1,1,1, // 527 BUFFER_LOAD_DWORDX3_LDS_OFFSET
4,10,13,1,1,1, // 532 BUFFER_LOAD_DWORDX3_LDS_VBUFFER_ADDR64
3,10,13,1,1,1, // 538 BUFFER_LOAD_DWORDX3_LDS_VBUFFER_IDXEN
10,13,1,1,1, // 544 BUFFER_LOAD_DWORDX3_LDS_VBUFFER_OFFSET
16,4,10,11,1,1,1, // 549 BUFFER_LOAD_DWORDX3_TFE_ADDR64
16,3,10,11,1,1,1, // 556 BUFFER_LOAD_DWORDX3_TFE_IDXEN
16,10,11,1,1,1, // 563 BUFFER_LOAD_DWORDX3_TFE_OFFSET
16,4,10,13,1,1,1, // 569 BUFFER_LOAD_DWORDX3_TFE_VBUFFER_ADDR64
16,3,10,13,1,1,1, // 576 BUFFER_LOAD_DWORDX3_TFE_VBUFFER_IDXEN
16,10,13,1,1,1, // 583 BUFFER_LOAD_DWORDX3_TFE_VBUFFER_OFFSET
22,4,10,11,1,1,1, // 589 BUFFER_LOAD_DWORDX4_TFE_ADDR64
22,3,10,11,1,1,1, // 596 BUFFER_LOAD_DWORDX4_TFE_IDXEN
22,10,11,1,1,1, // 603 BUFFER_LOAD_DWORDX4_TFE_OFFSET
22,4,10,13,1,1,1, // 609 BUFFER_LOAD_DWORDX4_TFE_VBUFFER_ADDR64
22,3,10,13,1,1,1, // 616 BUFFER_LOAD_DWORDX4_TFE_VBUFFER_IDXEN
22,10,13,1,1,1, // 623 BUFFER_LOAD_DWORDX4_TFE_VBUFFER_OFFSET
9,4,10,11,1,1,1, // 629 BUFFER_LOAD_DWORD_ADDR64
9,3,10,11,1,1,1, // 636 BUFFER_LOAD_DWORD_IDXEN
9,10,11,1,1,1, // 643 BUFFER_LOAD_DWORD_OFFSET
9,4,10,13,1,1,1, // 649 BUFFER_LOAD_DWORD_VBUFFER_ADDR64
9,3,10,13,1,1,1, // 656 BUFFER_LOAD_DWORD_VBUFFER_IDXEN
9,10,13,1,1,1, // 663 BUFFER_LOAD_DWORD_VBUFFER_OFFSET
9,4,10,11,1,1,1,12, // 669 BUFFER_LOAD_SBYTE_D16_ADDR64
9,3,10,11,1,1,1,12, // 677 BUFFER_LOAD_SBYTE_D16_HI_IDXEN
9,10,11,1,1,1,12, // 685 BUFFER_LOAD_SBYTE_D16_HI_OFFSET
14,4,10,11,1,1,1,15, // 692 BUFFER_LOAD_SBYTE_D16_HI_TFE_ADDR64
14,3,10,11,1,1,1,15, // 700 BUFFER_LOAD_SBYTE_D16_HI_TFE_IDXEN
14,10,11,1,1,1,15, // 708 BUFFER_LOAD_SBYTE_D16_HI_TFE_OFFSET
14,4,10,13,1,1,1,15, // 715 BUFFER_LOAD_SBYTE_D16_HI_TFE_VBUFFER_ADDR64
14,3,10,13,1,1,1,15, // 723 BUFFER_LOAD_SBYTE_D16_HI_TFE_VBUFFER_IDXEN
14,10,13,1,1,1,15, // 731 BUFFER_LOAD_SBYTE_D16_HI_TFE_VBUFFER_OFFSET
9,4,10,13,1,1,1,12, // 738 BUFFER_LOAD_SBYTE_D16_HI_VBUFFER_ADDR64
9,3,10,13,1,1,1,12, // 746 BUFFER_LOAD_SBYTE_D16_HI_VBUFFER_IDXEN
9,10,13,1,1,1,12, // 754 BUFFER_LOAD_SBYTE_D16_HI_VBUFFER_OFFSET
3,4,1,1, // 761 CLUSTER_LOAD_ASYNC_TO_LDS_B128
3,23,3,1,1, // 765 CLUSTER_LOAD_ASYNC_TO_LDS_B128_SADDR
19,4,1,1, // 770 CLUSTER_LOAD_B128
19,24,3,1,1, // 774 CLUSTER_LOAD_B128_SADDR
3,24,3,1,1, // 779 CLUSTER_LOAD_B32_SADDR
4,4,1,1, // 784 CLUSTER_LOAD_B64
4,24,3,1,1, // 788 CLUSTER_LOAD_B64_SADDR
3,9,1,1, // 793 DS_ADD_F32
3,14,1,1, // 797 DS_ADD_F64
4,3,1, // 801 DS_ADD_GS_REG_RTN
3,3,3,1,1, // 804 DS_ADD_RTN_F32
25,3,25,1,1, // 809 DS_ADD_RTN_F32_agpr
4,3,4,1,1, // 814 DS_ADD_RTN_F64
26,3,26,1,1, // 819 DS_ADD_RTN_F64_agpr
3,1,1, // 824 DS_ADD_SRC2_F32
9,1,1, // 827 DS_APPEND
3,3,3,1, // 830 DS_BPERMUTE_B32
25,3,25,1, // 834 DS_BPERMUTE_B32_agpr
9,3,9,1, // 838 DS_BPERMUTE_FI_B32
3,3,27,3,28,1, // 842 DS_BVH_STACK_PUSH8_POP1_RTN_B32
4,3,27,3,28,1, // 848 DS_BVH_STACK_PUSH8_POP2_RTN_B64
3,3,27,3,19,1, // 854 DS_BVH_STACK_RTN_B32
3,25,25,1,1, // 860 DS_CMPSTORE_B32_agpr
3,4,4,1,1, // 865 DS_CMPSTORE_B64
3,26,26,1,1, // 870 DS_CMPSTORE_B64_agpr
3,3,3,3,1,1, // 875 DS_CMPSTORE_RTN_B32
25,3,25,25,1,1, // 881 DS_CMPSTORE_RTN_B32_agpr
4,3,4,4,1,1, // 887 DS_CMPSTORE_RTN_B64
26,3,26,26,1,1, // 893 DS_CMPSTORE_RTN_B64_agpr
29,1, // 899 DS_GWS_BARRIER
19,3,1,1, // 901 DS_LOAD_TR16_B128
4,3,1,1, // 905 DS_LOAD_TR4_B64
30,3,1,1, // 909 DS_LOAD_TR6_B96
9,3,1, // 913 DS_ORDERED_COUNT
3,1,1,1,1, // 916 DS_PARAM_LOAD
14,3,1,1,1, // 921 DS_READ2ST64_B32
16,3,1,1,1, // 926 DS_READ2ST64_B64
16,3,1,1, // 931 DS_READ_B128
9,3,1,1, // 935 DS_READ_B32
14,3,1,1, // 939 DS_READ_B64
21,3,1,1, // 943 DS_READ_B96
31,3,1,1, // 947 DS_READ_B96_TR_B6
9,3,1,1,12, // 951 DS_READ_I8_D16
32,3,1,1, // 956 DS_READ_I8_t16
3,3,3,1,1,1, // 960 DS_WRITE2ST64_B32
3,25,25,1,1,1, // 966 DS_WRITE2ST64_B32_agpr
3,4,4,1,1,1, // 972 DS_WRITE2ST64_B64
3,26,26,1,1,1, // 978 DS_WRITE2ST64_B64_agpr
3,16,1,1, // 984 DS_WRITE_B128
3,32,1,1, // 988 DS_WRITE_B16_t16
3,21,1,1, // 992 DS_WRITE_B96
4,3,3,3,1,1,1, // 996 DS_WRXCHG2ST64_RTN_B32
26,3,25,25,1,1,1, // 1003 DS_WRXCHG2ST64_RTN_B32_agpr
19,3,4,4,1,1,1, // 1010 DS_WRXCHG2ST64_RTN_B64
33,3,26,26,1,1,1, // 1017 DS_WRXCHG2ST64_RTN_B64_agpr
34,1, // 1024 ENTER_STRICT_WQM
34,34, // 1026 EXIT_STRICT_WQM
1,3,3,3,3,1,1,1, // 1028 EXP
4,9,1,1, // 1036 FLAT_ATOMIC_ADD
3,4,3,1,1, // 1040 FLAT_ATOMIC_ADD_F32_RTN
25,4,25,1,1, // 1045 FLAT_ATOMIC_ADD_F32_RTN_agpr
3,9,23,1,1, // 1050 FLAT_ATOMIC_ADD_F32_SADDR
3,3,3,23,1,1, // 1055 FLAT_ATOMIC_ADD_F32_SADDR_RTN
4,14,1,1, // 1061 FLAT_ATOMIC_ADD_F64
4,4,4,1,1, // 1065 FLAT_ATOMIC_ADD_F64_RTN
26,4,26,1,1, // 1070 FLAT_ATOMIC_ADD_F64_RTN_agpr
3,14,23,1,1, // 1075 FLAT_ATOMIC_ADD_F64_SADDR
4,3,4,23,1,1, // 1080 FLAT_ATOMIC_ADD_F64_SADDR_RTN
25,4,26,1,1, // 1086 FLAT_ATOMIC_CMPSWAP_RTN_agpr
3,3,4,23,1,1, // 1091 FLAT_ATOMIC_CMPSWAP_SADDR_RTN
4,16,1,1, // 1097 FLAT_ATOMIC_CMPSWAP_X2
4,4,19,1,1, // 1101 FLAT_ATOMIC_CMPSWAP_X2_RTN
26,4,33,1,1, // 1106 FLAT_ATOMIC_CMPSWAP_X2_RTN_agpr
3,16,23,1,1, // 1111 FLAT_ATOMIC_CMPSWAP_X2_SADDR
4,3,19,23,1,1, // 1116 FLAT_ATOMIC_CMPSWAP_X2_SADDR_RTN
3,3,23,1,1, // 1122 FLAT_ATOMIC_COND_SUB_U32_SADDR
9,4,1,1, // 1127 FLAT_LOAD_DWORD
14,4,1,1, // 1131 FLAT_LOAD_DWORDX2
14,24,3,1,1, // 1135 FLAT_LOAD_DWORDX2_SADDR
21,4,1,1, // 1140 FLAT_LOAD_DWORDX3
21,24,3,1,1, // 1144 FLAT_LOAD_DWORDX3_SADDR
16,4,1,1, // 1149 FLAT_LOAD_DWORDX4
16,24,3,1,1, // 1153 FLAT_LOAD_DWORDX4_SADDR
9,24,3,1,1, // 1158 FLAT_LOAD_DWORD_SADDR
9,4,1,1,12, // 1163 FLAT_LOAD_SBYTE_D16
9,24,3,1,1,12, // 1168 FLAT_LOAD_SBYTE_D16_HI_SADDR
32,4,1,1, // 1174 FLAT_LOAD_SBYTE_D16_t16
32,24,3,1,1, // 1178 FLAT_LOAD_SBYTE_D16_t16_SADDR
23,3,1,1, // 1183 FLAT_PREFETCH_B8_SADDR
3,9,24,1,1, // 1187 FLAT_STORE_BYTE_D16_HI_SADDR
3,32,24,1,1, // 1192 FLAT_STORE_BYTE_SADDR_t16
4,32,1,1, // 1197 FLAT_STORE_BYTE_t16
3,14,24,1,1, // 1201 FLAT_STORE_DWORDX2_SADDR
4,21,1,1, // 1206 FLAT_STORE_DWORDX3
3,21,24,1,1, // 1210 FLAT_STORE_DWORDX3_SADDR
3,16,24,1,1, // 1215 FLAT_STORE_DWORDX4_SADDR
3,3,1, // 1220 FPTRUNC_ROUND_F16_F32_PSEUDO
32,35,36,1,1,1,1, // 1223 FPTRUNC_ROUND_F16_F32_PSEUDO_t16_e64
3,37,1, // 1230 FPTRUNC_ROUND_F32_F64_PSEUDO
13, // 1233 GET_GROUPSTATICSIZE
23, // 1234 GET_SHADERCYCLESHILO
3,3,3,24,1,1, // 1235 GLOBAL_ATOMIC_ADD_F32_SADDR_RTN
25,3,25,24,1,1, // 1241 GLOBAL_ATOMIC_ADD_F32_SADDR_RTN_agpr
4,3,4,24,1,1, // 1247 GLOBAL_ATOMIC_ADD_F64_SADDR_RTN
26,3,26,24,1,1, // 1253 GLOBAL_ATOMIC_ADD_F64_SADDR_RTN_agpr
3,3,4,24,1,1, // 1259 GLOBAL_ATOMIC_CMPSWAP_SADDR_RTN
25,3,26,24,1,1, // 1265 GLOBAL_ATOMIC_CMPSWAP_SADDR_RTN_agpr
4,3,19,24,1,1, // 1271 GLOBAL_ATOMIC_CMPSWAP_X2_SADDR_RTN
26,3,33,24,1,1, // 1277 GLOBAL_ATOMIC_CMPSWAP_X2_SADDR_RTN_agpr
3,3,24,1,1, // 1283 GLOBAL_ATOMIC_COND_SUB_U32_SADDR
3,4,24,1,1, // 1288 GLOBAL_ATOMIC_ORDERED_ADD_B64_SADDR
38,4,1,1, // 1293 GLOBAL_LOAD_BLOCK
38,24,3,1,1, // 1297 GLOBAL_LOAD_BLOCK_SADDR
3,23,1,1, // 1302 GLOBAL_LOAD_DWORD_ADDTID_SADDR
30,4,1,1, // 1306 GLOBAL_LOAD_TR6_B96
30,24,3,1,1, // 1310 GLOBAL_LOAD_TR6_B96_SADDR
23,3,3,1,1, // 1315 GLOBAL_STORE_ASYNC_FROM_LDS_B128_SADDR
4,38,1,1, // 1320 GLOBAL_STORE_BLOCK
3,38,24,1,1, // 1324 GLOBAL_STORE_BLOCK_SADDR
0,0,0,0,0,0,1,1,1, // 1329 G_AMDGPU_BUFFER_ATOMIC_ADD
0,0,0,0,0,0,0,1,1,1, // 1338 G_AMDGPU_BUFFER_ATOMIC_CMPSWAP
0,0,0,0,0,1,1,1, // 1348 G_AMDGPU_BUFFER_LOAD
0,1,0, // 1356 G_AMDGPU_S_BUFFER_PREFETCH
0,0,0,0,0,1,1,1,1, // 1359 G_AMDGPU_TBUFFER_LOAD_FORMAT
23,0,0, // 1368 G_SI_CALL
3,1, // 1371 LDS_DIRECT_LOAD
3,1,1,1, // 1373 LDS_PARAM_LOAD
1,1,1, // 1377 SCHED_GROUP_BARRIER
38,3,1,1, // 1380 SCRATCH_LOAD_BLOCK
38,39,1,1, // 1384 SCRATCH_LOAD_BLOCK_SADDR
38,1,1, // 1388 SCRATCH_LOAD_BLOCK_ST
38,3,39,1,1, // 1391 SCRATCH_LOAD_BLOCK_SVS
14,39,1,1, // 1396 SCRATCH_LOAD_DWORDX2_SADDR
14,1,1, // 1400 SCRATCH_LOAD_DWORDX2_ST
14,3,39,1,1, // 1403 SCRATCH_LOAD_DWORDX2_SVS
21,39,1,1, // 1408 SCRATCH_LOAD_DWORDX3_SADDR
21,1,1, // 1412 SCRATCH_LOAD_DWORDX3_ST
21,3,39,1,1, // 1415 SCRATCH_LOAD_DWORDX3_SVS
16,39,1,1, // 1420 SCRATCH_LOAD_DWORDX4_SADDR
16,1,1, // 1424 SCRATCH_LOAD_DWORDX4_ST
16,3,39,1,1, // 1427 SCRATCH_LOAD_DWORDX4_SVS
9,39,1,1, // 1432 SCRATCH_LOAD_DWORD_SADDR
9,3,39,1,1, // 1436 SCRATCH_LOAD_DWORD_SVS
39,1,1, // 1441 SCRATCH_LOAD_LDS_DWORD_SADDR
3,39,1,1, // 1444 SCRATCH_LOAD_LDS_DWORD_SVS
9,39,1,1,12, // 1448 SCRATCH_LOAD_SBYTE_D16_HI_SADDR
9,1,1,12, // 1453 SCRATCH_LOAD_SBYTE_D16_HI_ST
9,3,39,1,1,12, // 1457 SCRATCH_LOAD_SBYTE_D16_HI_SVS
32,39,1,1, // 1463 SCRATCH_LOAD_SBYTE_D16_SADDR_t16
32,1,1, // 1467 SCRATCH_LOAD_SBYTE_D16_ST_t16
32,3,39,1,1, // 1470 SCRATCH_LOAD_SBYTE_D16_SVS_t16
40,1,13,1,13, // 1475 SI_BLOCK_SPILL_V1024_RESTORE
41, // 1480 SI_BR_UNDEF
23,42,0, // 1481 SI_CALL
42,0, // 1484 SI_CALL_ISEL
43,0,1,44, // 1486 SI_CS_CHAIN_TC_W32
43,1,1,44,44,44,43, // 1490 SI_CS_CHAIN_TC_W32_DVGPR
43,0,1,42, // 1497 SI_CS_CHAIN_TC_W64
43,1,1,42,44,42,43, // 1501 SI_CS_CHAIN_TC_W64_DVGPR
45,1, // 1508 SI_DEMOTE_I1
34,34,0, // 1510 SI_ELSE
34, // 1513 SI_END_CF
34,34,34, // 1514 SI_IF_BREAK
3,18,46,1,3, // 1517 SI_INDIRECT_DST_V1
47,48,46,1,3, // 1522 SI_INDIRECT_DST_V10
49,50,46,1,3, // 1527 SI_INDIRECT_DST_V11
51,52,46,1,3, // 1532 SI_INDIRECT_DST_V12
53,54,46,1,3, // 1537 SI_INDIRECT_DST_V16
37,55,46,1,3, // 1542 SI_INDIRECT_DST_V2
30,56,46,1,3, // 1547 SI_INDIRECT_DST_V3
40,57,46,1,3, // 1552 SI_INDIRECT_DST_V32
58,59,46,1,3, // 1557 SI_INDIRECT_DST_V4
60,61,46,1,3, // 1562 SI_INDIRECT_DST_V5
62,63,46,1,3, // 1567 SI_INDIRECT_DST_V6
64,65,46,1,3, // 1572 SI_INDIRECT_DST_V7
66,67,46,1,3, // 1577 SI_INDIRECT_DST_V8
68,69,46,1,3, // 1582 SI_INDIRECT_DST_V9
3,3,46,1, // 1587 SI_INDIRECT_SRC_V1
3,47,46,1, // 1591 SI_INDIRECT_SRC_V10
3,49,46,1, // 1595 SI_INDIRECT_SRC_V11
3,51,46,1, // 1599 SI_INDIRECT_SRC_V12
3,53,46,1, // 1603 SI_INDIRECT_SRC_V16
3,37,46,1, // 1607 SI_INDIRECT_SRC_V2
3,30,46,1, // 1611 SI_INDIRECT_SRC_V3
3,40,46,1, // 1615 SI_INDIRECT_SRC_V32
3,58,46,1, // 1619 SI_INDIRECT_SRC_V4
3,60,46,1, // 1623 SI_INDIRECT_SRC_V5
3,62,46,1, // 1627 SI_INDIRECT_SRC_V6
3,64,46,1, // 1631 SI_INDIRECT_SRC_V7
3,66,46,1, // 1635 SI_INDIRECT_SRC_V8
3,68,46,1, // 1639 SI_INDIRECT_SRC_V9
44,1, // 1643 SI_INIT_EXEC_FROM_INPUT
44, // 1645 SI_INIT_M0
70,1,1, // 1646 SI_KILL_F32_COND_IMM_PSEUDO
34,0, // 1649 SI_LOOP
23,0, // 1651 SI_PC_ADD_REL_OFFSET64
13,3,1, // 1653 SI_RESTORE_S32_FROM_VGPR
71,1,13,1, // 1656 SI_SPILL_A1024_RESTORE
72,1,13,1, // 1660 SI_SPILL_A128_RESTORE
73,1,13,1, // 1664 SI_SPILL_A160_RESTORE
74,1,13,1, // 1668 SI_SPILL_A192_RESTORE
75,1,13,1, // 1672 SI_SPILL_A224_RESTORE
76,1,13,1, // 1676 SI_SPILL_A256_RESTORE
77,1,13,1, // 1680 SI_SPILL_A288_RESTORE
78,1,13,1, // 1684 SI_SPILL_A320_RESTORE
25,1,13,1, // 1688 SI_SPILL_A32_RESTORE
79,1,13,1, // 1692 SI_SPILL_A352_RESTORE
80,1,13,1, // 1696 SI_SPILL_A384_RESTORE
81,1,13,1, // 1700 SI_SPILL_A512_RESTORE
82,1,13,1, // 1704 SI_SPILL_A64_RESTORE
83,1,13,1, // 1708 SI_SPILL_A96_RESTORE
84,1,13,1, // 1712 SI_SPILL_AV1024_RESTORE
85,1,13,1, // 1716 SI_SPILL_AV128_RESTORE
86,1,13,1, // 1720 SI_SPILL_AV160_RESTORE
87,1,13,1, // 1724 SI_SPILL_AV192_RESTORE
88,1,13,1, // 1728 SI_SPILL_AV224_RESTORE
89,1,13,1, // 1732 SI_SPILL_AV256_RESTORE
90,1,13,1, // 1736 SI_SPILL_AV288_RESTORE
91,1,13,1, // 1740 SI_SPILL_AV320_RESTORE
5,1,13,1, // 1744 SI_SPILL_AV32_RESTORE
92,1,13,1, // 1748 SI_SPILL_AV352_RESTORE
93,1,13,1, // 1752 SI_SPILL_AV384_RESTORE
94,1,13,1, // 1756 SI_SPILL_AV512_RESTORE
95,1,13,1, // 1760 SI_SPILL_AV64_RESTORE
96,1,13,1, // 1764 SI_SPILL_AV96_RESTORE
97,1, // 1768 SI_SPILL_S1024_RESTORE
98,1, // 1770 SI_SPILL_S128_RESTORE
99,1, // 1772 SI_SPILL_S160_RESTORE
100,1, // 1774 SI_SPILL_S192_RESTORE
101,1, // 1776 SI_SPILL_S224_RESTORE
102,1, // 1778 SI_SPILL_S256_RESTORE
103,1, // 1780 SI_SPILL_S288_RESTORE
104,1, // 1782 SI_SPILL_S320_RESTORE
13,1, // 1784 SI_SPILL_S32_RESTORE
3,13,1,18, // 1786 SI_SPILL_S32_TO_VGPR
105,1, // 1790 SI_SPILL_S352_RESTORE
106,1, // 1792 SI_SPILL_S384_RESTORE
107,1, // 1794 SI_SPILL_S512_RESTORE
23,1, // 1796 SI_SPILL_S64_RESTORE
108,1, // 1798 SI_SPILL_S96_RESTORE
38,1,13,1, // 1800 SI_SPILL_V1024_RESTORE
19,1,13,1, // 1804 SI_SPILL_V128_RESTORE
109,1,13,1, // 1808 SI_SPILL_V160_RESTORE
32,1,13,1, // 1812 SI_SPILL_V16_RESTORE
110,1,13,1, // 1816 SI_SPILL_V192_RESTORE
111,1,13,1, // 1820 SI_SPILL_V224_RESTORE
28,1,13,1, // 1824 SI_SPILL_V256_RESTORE
112,1,13,1, // 1828 SI_SPILL_V288_RESTORE
113,1,13,1, // 1832 SI_SPILL_V320_RESTORE
3,1,13,1, // 1836 SI_SPILL_V32_RESTORE
114,1,13,1, // 1840 SI_SPILL_V352_RESTORE
115,1,13,1, // 1844 SI_SPILL_V384_RESTORE
116,1,13,1, // 1848 SI_SPILL_V512_RESTORE
4,1,13,1, // 1852 SI_SPILL_V64_RESTORE
117,1,13,1, // 1856 SI_SPILL_V96_RESTORE
118,0,1, // 1860 SI_TCRETURN
43,0,1, // 1863 SI_TCRETURN_CHAIN
119,0,1, // 1866 SI_TCRETURN_GFX
34,119,0,1, // 1869 SI_TCRETURN_GFX_WholeWave
13,44,44, // 1873 S_ABSDIFF_I32
13,44, // 1876 S_ABS_I32
13,120,1, // 1878 S_ADDK_I32
13,121,44,44,121, // 1881 S_ADD_CO_PSEUDO
13,122,122, // 1886 S_ADD_F16
13,123,123, // 1889 S_ADD_F32
42, // 1892 S_ADD_PC_I64
23,42,42, // 1893 S_ADD_U64
23,42, // 1896 S_ANDN1_SAVEEXEC_B64
23,42,44, // 1898 S_ASHR_I64
1,10,1, // 1901 S_ATC_PROBE_BUFFER_IMM
1,10,13, // 1904 S_ATC_PROBE_BUFFER_SGPR
1,10,13,1, // 1907 S_ATC_PROBE_BUFFER_SGPR_IMM
1,23,1, // 1911 S_ATC_PROBE_IMM
1,23,13, // 1914 S_ATC_PROBE_SGPR
1,23,13,1, // 1917 S_ATC_PROBE_SGPR_IMM
124,23,1,1, // 1921 S_ATOMIC_ADD_IMM
124,125,23,1,1, // 1925 S_ATOMIC_ADD_IMM_RTN
124,23,13,1, // 1930 S_ATOMIC_ADD_SGPR
124,23,13,1,1, // 1934 S_ATOMIC_ADD_SGPR_IMM
124,125,23,13,1,1, // 1939 S_ATOMIC_ADD_SGPR_IMM_RTN
124,125,23,13,1, // 1945 S_ATOMIC_ADD_SGPR_RTN
126,23,1,1, // 1950 S_ATOMIC_ADD_X2_IMM
126,127,23,1,1, // 1954 S_ATOMIC_ADD_X2_IMM_RTN
126,23,13,1, // 1959 S_ATOMIC_ADD_X2_SGPR
126,23,13,1,1, // 1963 S_ATOMIC_ADD_X2_SGPR_IMM
126,127,23,13,1,1, // 1968 S_ATOMIC_ADD_X2_SGPR_IMM_RTN
126,127,23,13,1, // 1974 S_ATOMIC_ADD_X2_SGPR_RTN
98,23,1,1, // 1979 S_ATOMIC_CMPSWAP_X2_IMM
98,128,23,1,1, // 1983 S_ATOMIC_CMPSWAP_X2_IMM_RTN
98,23,13,1, // 1988 S_ATOMIC_CMPSWAP_X2_SGPR
98,23,13,1,1, // 1992 S_ATOMIC_CMPSWAP_X2_SGPR_IMM
98,128,23,13,1,1, // 1997 S_ATOMIC_CMPSWAP_X2_SGPR_IMM_RTN
98,128,23,13,1, // 2003 S_ATOMIC_CMPSWAP_X2_SGPR_RTN
129, // 2008 S_BARRIER_INIT_IMM
13,42, // 2009 S_BCNT0_I32_B64
23,44,44, // 2011 S_BFM_B64
44,44, // 2014 S_BITCMP0_B32
42,44, // 2016 S_BITCMP0_B64
23,44, // 2018 S_BITREPLICATE_B64_B32
13,44,120, // 2020 S_BITSET0_B32
23,44,130, // 2023 S_BITSET0_B64
124,10,1,1, // 2026 S_BUFFER_ATOMIC_ADD_IMM
124,125,10,1,1, // 2030 S_BUFFER_ATOMIC_ADD_IMM_RTN
124,10,13,1, // 2035 S_BUFFER_ATOMIC_ADD_SGPR
124,10,13,1,1, // 2039 S_BUFFER_ATOMIC_ADD_SGPR_IMM
124,125,10,13,1,1, // 2044 S_BUFFER_ATOMIC_ADD_SGPR_IMM_RTN
124,125,10,13,1, // 2050 S_BUFFER_ATOMIC_ADD_SGPR_RTN
126,10,1,1, // 2055 S_BUFFER_ATOMIC_ADD_X2_IMM
126,127,10,1,1, // 2059 S_BUFFER_ATOMIC_ADD_X2_IMM_RTN
126,10,13,1, // 2064 S_BUFFER_ATOMIC_ADD_X2_SGPR
126,10,13,1,1, // 2068 S_BUFFER_ATOMIC_ADD_X2_SGPR_IMM
126,127,10,13,1,1, // 2073 S_BUFFER_ATOMIC_ADD_X2_SGPR_IMM_RTN
126,127,10,13,1, // 2079 S_BUFFER_ATOMIC_ADD_X2_SGPR_RTN
98,10,1,1, // 2084 S_BUFFER_ATOMIC_CMPSWAP_X2_IMM
98,128,10,1,1, // 2088 S_BUFFER_ATOMIC_CMPSWAP_X2_IMM_RTN
98,10,13,1, // 2093 S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR
98,10,13,1,1, // 2097 S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_IMM
98,128,10,13,1,1, // 2102 S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_IMM_RTN
98,128,10,13,1, // 2108 S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_RTN
107,10,1,1, // 2113 S_BUFFER_LOAD_DWORDX16_IMM
107,10,13,1, // 2117 S_BUFFER_LOAD_DWORDX16_SGPR
107,10,13,1,1, // 2121 S_BUFFER_LOAD_DWORDX16_SGPR_IMM
108,10,1,1, // 2126 S_BUFFER_LOAD_DWORDX3_IMM
108,10,13,1, // 2130 S_BUFFER_LOAD_DWORDX3_SGPR
108,10,13,1,1, // 2134 S_BUFFER_LOAD_DWORDX3_SGPR_IMM
102,10,1,1, // 2139 S_BUFFER_LOAD_DWORDX8_IMM
102,10,13,1, // 2143 S_BUFFER_LOAD_DWORDX8_SGPR
102,10,13,1,1, // 2147 S_BUFFER_LOAD_DWORDX8_SGPR_IMM
10,1,13,1, // 2152 S_BUFFER_PREFETCH_DATA
23,41, // 2156 S_CALL_B64
131,131, // 2158 S_CBRANCH_G_FORK
132,132, // 2160 S_CMP_EQ_F16
42,42, // 2162 S_CMP_EQ_U64
23,13, // 2164 S_DCACHE_DISCARD_SGPR
23,13,1, // 2166 S_DCACHE_DISCARD_SGPR_IMM
13,123,123,133, // 2169 S_FMAAK_F32
13,122,122,120, // 2173 S_FMAC_F16
13,123,123,120, // 2177 S_FMAC_F32
13,123,133,123, // 2181 S_FMAMK_F32
44,129, // 2185 S_GET_BARRIER_STATE_IMM
124, // 2187 S_GET_WAVEID_IN_WORKGROUP
13,120,44,1, // 2188 S_INDIRECT_REG_WRITE_MOVREL_B32_V1
104,134,44,1, // 2192 S_INDIRECT_REG_WRITE_MOVREL_B32_V10
105,135,44,1, // 2196 S_INDIRECT_REG_WRITE_MOVREL_B32_V11
106,136,44,1, // 2200 S_INDIRECT_REG_WRITE_MOVREL_B32_V12
107,137,44,1, // 2204 S_INDIRECT_REG_WRITE_MOVREL_B32_V16
23,130,44,1, // 2208 S_INDIRECT_REG_WRITE_MOVREL_B32_V2
108,138,44,1, // 2212 S_INDIRECT_REG_WRITE_MOVREL_B32_V3
97,139,44,1, // 2216 S_INDIRECT_REG_WRITE_MOVREL_B32_V32
98,128,44,1, // 2220 S_INDIRECT_REG_WRITE_MOVREL_B32_V4
99,140,44,1, // 2224 S_INDIRECT_REG_WRITE_MOVREL_B32_V5
100,141,44,1, // 2228 S_INDIRECT_REG_WRITE_MOVREL_B32_V6
101,142,44,1, // 2232 S_INDIRECT_REG_WRITE_MOVREL_B32_V7
102,143,44,1, // 2236 S_INDIRECT_REG_WRITE_MOVREL_B32_V8
103,144,44,1, // 2240 S_INDIRECT_REG_WRITE_MOVREL_B32_V9
23,130,42,1, // 2244 S_INDIRECT_REG_WRITE_MOVREL_B64_V1
97,139,42,1, // 2248 S_INDIRECT_REG_WRITE_MOVREL_B64_V16
98,128,42,1, // 2252 S_INDIRECT_REG_WRITE_MOVREL_B64_V2
102,143,42,1, // 2256 S_INDIRECT_REG_WRITE_MOVREL_B64_V4
107,137,42,1, // 2260 S_INDIRECT_REG_WRITE_MOVREL_B64_V8
107,23,1,1, // 2264 S_LOAD_DWORDX16_IMM
107,23,13,1, // 2268 S_LOAD_DWORDX16_SGPR
107,23,13,1,1, // 2272 S_LOAD_DWORDX16_SGPR_IMM
108,23,1,1, // 2277 S_LOAD_DWORDX3_IMM
108,23,13,1, // 2281 S_LOAD_DWORDX3_SGPR
108,23,13,1,1, // 2285 S_LOAD_DWORDX3_SGPR_IMM
102,23,1,1, // 2290 S_LOAD_DWORDX8_IMM
102,23,13,1, // 2294 S_LOAD_DWORDX8_SGPR
102,23,13,1,1, // 2298 S_LOAD_DWORDX8_SGPR_IMM
126, // 2303 S_MEMREALTIME
13,13, // 2304 S_MOVRELS_B32
23,23, // 2306 S_MOVRELS_B64
23,1,13,1, // 2308 S_PREFETCH_DATA
1,13,1, // 2312 S_PREFETCH_DATA_PC_REL
41,13, // 2315 S_SUBVECTOR_LOOP_BEGIN
13,121,44,44, // 2317 S_UADDO_PSEUDO
14,37,10,11,1,1,1,1, // 2321 TBUFFER_LOAD_FORMAT_D16_XYZW_ADDR64
14,3,10,11,1,1,1,1, // 2329 TBUFFER_LOAD_FORMAT_D16_XYZW_IDXEN
14,10,11,1,1,1,1, // 2337 TBUFFER_LOAD_FORMAT_D16_XYZW_OFFSET
14,37,10,13,1,1,1,1, // 2344 TBUFFER_LOAD_FORMAT_D16_XYZW_VBUFFER_ADDR64
14,3,10,13,1,1,1,1, // 2352 TBUFFER_LOAD_FORMAT_D16_XYZW_VBUFFER_IDXEN
14,10,13,1,1,1,1, // 2360 TBUFFER_LOAD_FORMAT_D16_XYZW_VBUFFER_OFFSET
16,37,10,11,1,1,1,1, // 2367 TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_ADDR64
16,3,10,11,1,1,1,1, // 2375 TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_IDXEN
16,10,11,1,1,1,1, // 2383 TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_OFFSET
16,37,10,13,1,1,1,1, // 2390 TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_VBUFFER_ADDR64
16,3,10,13,1,1,1,1, // 2398 TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_VBUFFER_IDXEN
16,10,13,1,1,1,1, // 2406 TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_VBUFFER_OFFSET
21,37,10,11,1,1,1,1, // 2413 TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_ADDR64
21,3,10,11,1,1,1,1, // 2421 TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_IDXEN
21,10,11,1,1,1,1, // 2429 TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_OFFSET
21,37,10,13,1,1,1,1, // 2436 TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_VBUFFER_ADDR64
21,3,10,13,1,1,1,1, // 2444 TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_VBUFFER_IDXEN
21,10,13,1,1,1,1, // 2452 TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_VBUFFER_OFFSET
9,37,10,11,1,1,1,1, // 2459 TBUFFER_LOAD_FORMAT_D16_XY_ADDR64
9,3,10,11,1,1,1,1, // 2467 TBUFFER_LOAD_FORMAT_D16_XY_IDXEN
9,10,11,1,1,1,1, // 2475 TBUFFER_LOAD_FORMAT_D16_XY_OFFSET
9,37,10,13,1,1,1,1, // 2482 TBUFFER_LOAD_FORMAT_D16_XY_VBUFFER_ADDR64
9,3,10,13,1,1,1,1, // 2490 TBUFFER_LOAD_FORMAT_D16_XY_VBUFFER_IDXEN
9,10,13,1,1,1,1, // 2498 TBUFFER_LOAD_FORMAT_D16_XY_VBUFFER_OFFSET
10,145,10,10,1,1, // 2505 TENSOR_LOAD_TO_LDS
10,145,1,1, // 2511 TENSOR_LOAD_TO_LDS_D2
23,1,1, // 2515 TENSOR_SAVE
25,25, // 2518 V_ACCVGPR_MOV_B32
3,25, // 2520 V_ACCVGPR_READ_B32_e64
25,6, // 2522 V_ACCVGPR_WRITE_B32_e64
3,70,70,70, // 2524 V_ADD3_U32_e64
3,18,3,6,6,1,1,1,1, // 2528 V_ADD3_U32_e64_dpp
3,18,3,3,1,1,1,1, // 2537 V_ADDC_U32_dpp
3,70,3, // 2545 V_ADDC_U32_e32
3,34,70,70,121,1, // 2548 V_ADDC_U32_e64
3,34,18,3,6,121,1,1,1,1,1, // 2554 V_ADDC_U32_e64_dpp
3,35,6,35,6,1,1,1,1,1, // 2565 V_ADDC_U32_sdwa
3,34,70,70,1, // 2575 V_ADD_CO_U32_e64
3,34,18,3,6,1,1,1,1,1, // 2580 V_ADD_CO_U32_e64_dpp
3,18,35,3,35,3,1,1,1,1, // 2590 V_ADD_F16_dpp
3,146,3, // 2600 V_ADD_F16_e32
3,35,146,35,146,1,1, // 2603 V_ADD_F16_e64
3,18,35,3,35,147,1,1,1,1,1,1, // 2610 V_ADD_F16_e64_dpp
148,149,35,148,35,148,1,1,1,1, // 2622 V_ADD_F16_fake16_dpp
148,150,148, // 2632 V_ADD_F16_fake16_e32
3,35,147,35,147,1,1,1,1,1,1, // 2635 V_ADD_F16_fake16_sdwa
151,152,35,151,35,151,1,1,1,1, // 2646 V_ADD_F16_t16_dpp
151,153,151, // 2656 V_ADD_F16_t16_e32
32,35,154,35,154,1,1,1, // 2659 V_ADD_F16_t16_e64
32,155,35,32,35,156,1,1,1,1,1,1,1, // 2667 V_ADD_F16_t16_e64_dpp
3,36,3, // 2680 V_ADD_F32_e32
3,35,36,35,36,1,1, // 2683 V_ADD_F32_e64
3,18,35,3,35,157,1,1,1,1,1,1, // 2690 V_ADD_F32_e64_dpp
3,35,157,35,157,1,1,1,1,1,1, // 2702 V_ADD_F32_sdwa
4,35,158,35,158,1,1, // 2713 V_ADD_F64_e64
4,159,35,4,35,160,1,1,1,1,1,1, // 2720 V_ADD_F64_e64_dpp
4,159,35,4,35,4,1,1,1,1, // 2732 V_ADD_F64_pseudo_dpp
4,158,4, // 2742 V_ADD_F64_pseudo_e32
3,35,161,35,161,1,1, // 2745 V_ADD_I16_e64
3,18,3,162,1,1,1,1,1,1, // 2752 V_ADD_I16_e64_dpp
3,18,35,3,35,162,1,1,1,1,1,1, // 2762 V_ADD_I16_fake16_e64_dpp
32,35,163,35,163,1,1, // 2774 V_ADD_I16_t16_e64
32,155,35,32,35,164,1,1,1,1,1,1, // 2781 V_ADD_I16_t16_e64_dpp
3,70,70,1, // 2793 V_ADD_I32_e64
3,18,3,6,1,1,1,1,1, // 2797 V_ADD_I32_e64_dpp
3,70,70,70,1, // 2806 V_ADD_MAX_I32_e64
3,18,3,6,6,1,1,1,1,1, // 2811 V_ADD_MAX_I32_e64_dpp
3,161,3, // 2821 V_ADD_U16_e32
3,161,161,1, // 2824 V_ADD_U16_e64
3,18,3,162,1,1,1,1,1, // 2828 V_ADD_U16_e64_dpp
3,35,162,35,162,1,1,1,1,1, // 2837 V_ADD_U16_sdwa
4,165,165, // 2847 V_ADD_U64_PSEUDO
4,159,4,4,1,1,1,1, // 2850 V_ADD_U64_dpp
4,165,4, // 2858 V_ADD_U64_e32
4,165,165,1, // 2861 V_ADD_U64_e64
4,159,4,166,1,1,1,1,1, // 2865 V_ADD_U64_e64_dpp
3,35,70,35,70,35,161,1,1, // 2874 V_ALIGNBIT_B32_fake16_e64
3,18,35,3,35,6,35,162,1,1,1,1,1,1, // 2883 V_ALIGNBIT_B32_fake16_e64_dpp
3,35,70,35,70,35,70,1,1, // 2897 V_ALIGNBIT_B32_opsel_e64
3,18,3,6,6,1,1,1,1,1,1, // 2906 V_ALIGNBIT_B32_opsel_e64_dpp
3,35,70,35,70,35,163,1,1, // 2917 V_ALIGNBIT_B32_t16_e64
3,18,35,3,35,6,35,164,1,1,1,1,1,1, // 2926 V_ALIGNBIT_B32_t16_e64_dpp
3,161,161, // 2940 V_AND_B16_fake16_e64
3,18,3,162,1,1,1,1, // 2943 V_AND_B16_fake16_e64_dpp
32,35,163,35,163,1, // 2951 V_AND_B16_t16_e64
32,155,35,32,35,164,1,1,1,1,1, // 2957 V_AND_B16_t16_e64_dpp
3,70,70, // 2968 V_AND_B32_e64
3,18,3,6,1,1,1,1, // 2971 V_AND_B32_e64_dpp
4,70,165, // 2979 V_ASHRREV_I64_e64
4,159,3,166,1,1,1,1, // 2982 V_ASHRREV_I64_e64_dpp
4,165,70, // 2990 V_ASHR_I64_e64
4,159,4,6,1,1,1,1, // 2993 V_ASHR_I64_e64_dpp
3,35,70,35,70,35,70,1, // 3001 V_ASHR_PK_I8_I32_e64
3,18,35,3,35,6,35,6,1,1,1,1,1, // 3009 V_ASHR_PK_I8_I32_e64_dpp
3,18,3,1,1,1,1, // 3022 V_BFREV_B32_dpp
3,70, // 3029 V_BFREV_B32_e32
3,35,6,1,1,1,1, // 3031 V_BFREV_B32_sdwa
3,35,161,35,161,35,161,1,1, // 3038 V_BITOP3_B16_e64
3,18,35,3,35,162,35,162,1,1,1,1,1,1, // 3047 V_BITOP3_B16_e64_dpp
32,35,163,35,163,35,163,1,1, // 3061 V_BITOP3_B16_gfx1250_t16_e64
32,155,35,32,35,164,35,164,1,1,1,1,1,1, // 3070 V_BITOP3_B16_gfx1250_t16_e64_dpp
3,18,35,3,1,1,1,1, // 3084 V_CEIL_F16_dpp
3,146, // 3092 V_CEIL_F16_e32
3,35,146,1,1, // 3094 V_CEIL_F16_e64
3,18,35,3,1,1,1,1,1,1, // 3099 V_CEIL_F16_e64_dpp
148,149,35,148,1,1,1,1, // 3109 V_CEIL_F16_fake16_dpp
148,150, // 3117 V_CEIL_F16_fake16_e32
3,35,147,1,1,1,1,1, // 3119 V_CEIL_F16_fake16_sdwa
151,152,35,151,1,1,1,1, // 3127 V_CEIL_F16_t16_dpp
151,153, // 3135 V_CEIL_F16_t16_e32
32,35,154,1,1,1, // 3137 V_CEIL_F16_t16_e64
32,155,35,32,1,1,1,1,1,1,1, // 3143 V_CEIL_F16_t16_e64_dpp
3,36, // 3154 V_CEIL_F32_e32
3,35,36,1,1, // 3156 V_CEIL_F32_e64
3,35,157,1,1,1,1,1, // 3161 V_CEIL_F32_sdwa
4,159,35,4,1,1,1,1, // 3169 V_CEIL_F64_dpp
4,158, // 3177 V_CEIL_F64_e32
4,35,158,1,1, // 3179 V_CEIL_F64_e64
4,159,35,4,1,1,1,1,1,1, // 3184 V_CEIL_F64_e64_dpp
36,3, // 3194 V_CMPSX_EQ_F32_e32
35,3,35,3,1,1,1,1, // 3196 V_CMPSX_EQ_F32_e32_dpp
34,35,36,35,36,1, // 3204 V_CMPSX_EQ_F32_e64
34,35,3,35,157,1,1,1,1,1, // 3210 V_CMPSX_EQ_F32_e64_dpp
35,36,35,36,1, // 3220 V_CMPSX_EQ_F32_nosdst_e64
35,3,35,157,1,1,1,1,1, // 3225 V_CMPSX_EQ_F32_nosdst_e64_dpp
35,157,35,157,1,1, // 3234 V_CMPSX_EQ_F32_nosdst_sdwa
34,35,157,35,157,1,1,1, // 3240 V_CMPSX_EQ_F32_sdwa
158,4, // 3248 V_CMPSX_EQ_F64_e32
34,35,158,35,158,1, // 3250 V_CMPSX_EQ_F64_e64
35,158,35,158,1, // 3256 V_CMPSX_EQ_F64_nosdst_e64
146,3, // 3261 V_CMPX_CLASS_F16_e32
35,3,3,1,1,1,1, // 3263 V_CMPX_CLASS_F16_e32_dpp
34,35,146,70, // 3270 V_CMPX_CLASS_F16_e64
34,35,3,6,1,1,1,1, // 3274 V_CMPX_CLASS_F16_e64_dpp
150,148, // 3282 V_CMPX_CLASS_F16_fake16_e32
35,148,35,148,1,1,1,1, // 3284 V_CMPX_CLASS_F16_fake16_e32_dpp
34,35,146,35,146, // 3292 V_CMPX_CLASS_F16_fake16_e64
34,35,3,35,147,1,1,1,1, // 3297 V_CMPX_CLASS_F16_fake16_e64_dpp
35,146,35,146, // 3306 V_CMPX_CLASS_F16_fake16_nosdst_e64
35,3,35,147,1,1,1,1, // 3310 V_CMPX_CLASS_F16_fake16_nosdst_e64_dpp
35,147,35,147,1,1, // 3318 V_CMPX_CLASS_F16_fake16_nosdst_sdwa
34,35,147,35,147,1,1,1, // 3324 V_CMPX_CLASS_F16_fake16_sdwa
35,146,35,70, // 3332 V_CMPX_CLASS_F16_nosdst_e64
35,3,35,6,1,1,1,1, // 3336 V_CMPX_CLASS_F16_nosdst_e64_dpp
153,151, // 3344 V_CMPX_CLASS_F16_t16_e32
35,151,35,151,1,1,1,1, // 3346 V_CMPX_CLASS_F16_t16_e32_dpp
34,35,154,35,154,1, // 3354 V_CMPX_CLASS_F16_t16_e64
34,35,32,35,156,1,1,1,1,1, // 3360 V_CMPX_CLASS_F16_t16_e64_dpp
35,154,35,154,1, // 3370 V_CMPX_CLASS_F16_t16_nosdst_e64
35,32,35,156,1,1,1,1,1, // 3375 V_CMPX_CLASS_F16_t16_nosdst_e64_dpp
34,35,36,70, // 3384 V_CMPX_CLASS_F32_e64
35,36,35,70, // 3388 V_CMPX_CLASS_F32_nosdst_e64
158,3, // 3392 V_CMPX_CLASS_F64_e32
34,35,158,70, // 3394 V_CMPX_CLASS_F64_e64
35,158,35,70, // 3398 V_CMPX_CLASS_F64_nosdst_e64
34,35,146,35,146,1, // 3402 V_CMPX_EQ_F16_e64
34,35,3,35,147,1,1,1,1,1, // 3408 V_CMPX_EQ_F16_e64_dpp
35,146,35,146,1, // 3418 V_CMPX_EQ_F16_fake16_nosdst_e64
35,3,35,147,1,1,1,1,1, // 3423 V_CMPX_EQ_F16_fake16_nosdst_e64_dpp
34,35,154,35,154,1,1, // 3432 V_CMPX_EQ_F16_t16_e64
34,35,32,35,156,1,1,1,1,1,1, // 3439 V_CMPX_EQ_F16_t16_e64_dpp
35,154,35,154,1,1, // 3450 V_CMPX_EQ_F16_t16_nosdst_e64
35,32,35,156,1,1,1,1,1,1, // 3456 V_CMPX_EQ_F16_t16_nosdst_e64_dpp
161,3, // 3466 V_CMPX_EQ_I16_e32
3,3,1,1,1,1, // 3468 V_CMPX_EQ_I16_e32_dpp
34,161,161, // 3474 V_CMPX_EQ_I16_e64
34,3,162,1,1,1,1, // 3477 V_CMPX_EQ_I16_e64_dpp
167,148, // 3484 V_CMPX_EQ_I16_fake16_e32
148,148,1,1,1,1, // 3486 V_CMPX_EQ_I16_fake16_e32_dpp
161,161, // 3492 V_CMPX_EQ_I16_fake16_nosdst_e64
3,162,1,1,1,1, // 3494 V_CMPX_EQ_I16_fake16_nosdst_e64_dpp
35,162,35,162,1,1, // 3500 V_CMPX_EQ_I16_fake16_nosdst_sdwa
34,35,162,35,162,1,1,1, // 3506 V_CMPX_EQ_I16_fake16_sdwa
168,151, // 3514 V_CMPX_EQ_I16_t16_e32
34,35,163,35,163,1, // 3516 V_CMPX_EQ_I16_t16_e64
34,35,32,35,164,1,1,1,1,1, // 3522 V_CMPX_EQ_I16_t16_e64_dpp
35,163,35,163,1, // 3532 V_CMPX_EQ_I16_t16_nosdst_e64
35,32,35,164,1,1,1,1,1, // 3537 V_CMPX_EQ_I16_t16_nosdst_e64_dpp
70,3, // 3546 V_CMPX_EQ_I32_e32
34,70,70, // 3548 V_CMPX_EQ_I32_e64
34,3,6,1,1,1,1, // 3551 V_CMPX_EQ_I32_e64_dpp
70,70, // 3558 V_CMPX_EQ_I32_nosdst_e64
3,6,1,1,1,1, // 3560 V_CMPX_EQ_I32_nosdst_e64_dpp
35,6,35,6,1,1, // 3566 V_CMPX_EQ_I32_nosdst_sdwa
34,35,6,35,6,1,1,1, // 3572 V_CMPX_EQ_I32_sdwa
165,4, // 3580 V_CMPX_EQ_I64_e32
34,165,165, // 3582 V_CMPX_EQ_I64_e64
165,165, // 3585 V_CMPX_EQ_I64_nosdst_e64
3,35,161,35,161,121, // 3587 V_CNDMASK_B16_fake16_e64
3,18,35,3,35,162,121,1,1,1,1, // 3593 V_CNDMASK_B16_fake16_e64_dpp
3,35,157,35,157,1,1,1,1,1, // 3604 V_CNDMASK_B16_fake16_sdwa
32,35,163,35,163,121,1, // 3614 V_CNDMASK_B16_t16_e64
32,155,35,32,35,164,121,1,1,1,1,1, // 3621 V_CNDMASK_B16_t16_e64_dpp
3,35,70,35,70,121, // 3633 V_CNDMASK_B32_e64
3,18,35,3,35,6,121,1,1,1,1, // 3639 V_CNDMASK_B32_e64_dpp
37,165,165,42, // 3650 V_CNDMASK_B64_PSEUDO
3,169, // 3654 V_COS_BF16_e32
3,35,169, // 3656 V_COS_BF16_e64
148,170, // 3659 V_COS_BF16_fake16_e32
151,171, // 3661 V_COS_BF16_t16_e32
32,35,172,1, // 3663 V_COS_BF16_t16_e64
32,155,35,32,1,1,1,1,1, // 3667 V_COS_BF16_t16_e64_dpp
3,35,36,35,36,35,36,1,1, // 3676 V_CUBEID_F32_e64
3,18,35,3,35,157,35,157,1,1,1,1,1,1, // 3685 V_CUBEID_F32_e64_dpp
3,35,70,1,1, // 3699 V_CVT_F16_BF8_e64
148,149,35,3,1,1,1,1, // 3704 V_CVT_F16_BF8_fake16_dpp
148,70, // 3712 V_CVT_F16_BF8_fake16_e32
3,35,6,1,1,1,1,1, // 3714 V_CVT_F16_BF8_fake16_sdwa
151,152,35,3,1,1,1,1, // 3722 V_CVT_F16_BF8_t16_dpp
151,70, // 3730 V_CVT_F16_BF8_t16_e32
32,35,70,1,1, // 3732 V_CVT_F16_BF8_t16_e64
32,155,35,3,1,1,1,1,1,1, // 3737 V_CVT_F16_BF8_t16_e64_dpp
148,36, // 3747 V_CVT_F16_F32_fake16_e32
151,36, // 3749 V_CVT_F16_F32_t16_e32
32,35,36,1,1,1, // 3751 V_CVT_F16_F32_t16_e64
32,155,35,3,1,1,1,1,1,1,1, // 3757 V_CVT_F16_F32_t16_e64_dpp
3,161, // 3768 V_CVT_F16_I16_e32
3,161,1,1, // 3770 V_CVT_F16_I16_e64
3,18,3,1,1,1,1,1,1, // 3774 V_CVT_F16_I16_e64_dpp
148,149,148,1,1,1,1, // 3783 V_CVT_F16_I16_fake16_dpp
148,167, // 3790 V_CVT_F16_I16_fake16_e32
3,35,162,1,1,1,1,1, // 3792 V_CVT_F16_I16_fake16_sdwa
151,168, // 3800 V_CVT_F16_I16_t16_e32
32,35,163,1,1,1, // 3802 V_CVT_F16_I16_t16_e64
3,35,169,1,1, // 3808 V_CVT_F32_BF16_e64
3,18,35,148,1,1,1,1, // 3813 V_CVT_F32_BF16_fake16_dpp
3,170, // 3821 V_CVT_F32_BF16_fake16_e32
3,35,169,1, // 3823 V_CVT_F32_BF16_gfx1250_fake16_e64
3,18,35,3,1,1,1,1,1, // 3827 V_CVT_F32_BF16_gfx1250_fake16_e64_dpp
3,18,35,151,1,1,1,1, // 3836 V_CVT_F32_BF16_gfx1250_t16_dpp
3,171, // 3844 V_CVT_F32_BF16_gfx1250_t16_e32
3,35,172,1, // 3846 V_CVT_F32_BF16_gfx1250_t16_e64
3,18,35,32,1,1,1,1,1, // 3850 V_CVT_F32_BF16_gfx1250_t16_e64_dpp
3,35,172,1,1,1, // 3859 V_CVT_F32_BF16_t16_e64
3,18,35,32,1,1,1,1,1,1,1, // 3865 V_CVT_F32_BF16_t16_e64_dpp
3,70,1, // 3876 V_CVT_F32_BF8_OP_SEL_e64
3,18,3,1,1,1,1,1, // 3879 V_CVT_F32_BF8_OP_SEL_e64_dpp
3,70,1,1, // 3887 V_CVT_F32_BF8_e64
3,35,6,1,1,1, // 3891 V_CVT_F32_BF8_sdwa
3,150, // 3897 V_CVT_F32_F16_fake16_e32
3,153, // 3899 V_CVT_F32_F16_t16_e32
3,35,154,1,1,1, // 3901 V_CVT_F32_F16_t16_e64
3,18,35,4,1,1,1,1, // 3907 V_CVT_F32_F64_dpp
3,158, // 3915 V_CVT_F32_F64_e32
3,35,158,1,1, // 3917 V_CVT_F32_F64_e64
3,18,35,4,1,1,1,1,1,1, // 3922 V_CVT_F32_F64_e64_dpp
4,159,35,3,1,1,1,1, // 3932 V_CVT_F64_F32_dpp
4,36, // 3940 V_CVT_F64_F32_e32
4,35,36,1,1, // 3942 V_CVT_F64_F32_e64
4,159,35,3,1,1,1,1,1,1, // 3947 V_CVT_F64_F32_e64_dpp
4,159,3,1,1,1,1, // 3957 V_CVT_F64_I32_dpp
4,70, // 3964 V_CVT_F64_I32_e32
4,70,1,1, // 3966 V_CVT_F64_I32_e64
4,159,3,1,1,1,1,1,1, // 3970 V_CVT_F64_I32_e64_dpp
3,35,36,1, // 3979 V_CVT_FLR_I32_F32_e64
3,35,157,1,1,1,1, // 3983 V_CVT_FLR_I32_F32_sdwa
3,35,147,1,1,1,1, // 3990 V_CVT_I16_F16_fake16_sdwa
3,18,148,1,1,1,1, // 3997 V_CVT_I32_I16_fake16_dpp
3,167, // 4004 V_CVT_I32_I16_fake16_e32
3,35,162,1,1,1,1, // 4006 V_CVT_I32_I16_fake16_sdwa
3,168, // 4013 V_CVT_I32_I16_t16_e32
3,35,163,1, // 4015 V_CVT_I32_I16_t16_e64
3,35,36,35,70,1, // 4019 V_CVT_PKACCUM_U8_F32_e64
3,35,154,35,154,1,1, // 4025 V_CVT_PKNORM_I16_F16_t16_e64
3,18,35,32,35,156,1,1,1,1,1,1, // 4032 V_CVT_PKNORM_I16_F16_t16_e64_dpp
3,35,36,35,36,1, // 4044 V_CVT_PKNORM_I16_F32_e64
3,18,35,3,35,157,1,1,1,1,1, // 4050 V_CVT_PKNORM_I16_F32_e64_dpp
3,35,173,1,1, // 4061 V_CVT_PK_BF8_F16_gfx1250_e64
32,35,173,1,1, // 4066 V_CVT_PK_BF8_F16_gfx1250_t16_e64
3,35,36,35,36,18,1, // 4071 V_CVT_PK_BF8_F32_e64
3,3,35,3,35,157,18,1,1,1,1,1, // 4078 V_CVT_PK_BF8_F32_e64_dpp
32,35,36,35,36,155,1, // 4090 V_CVT_PK_BF8_F32_t16_e64
32,32,35,3,35,157,155,1,1,1,1,1, // 4097 V_CVT_PK_BF8_F32_t16_e64_dpp
3,35,161,1, // 4109 V_CVT_PK_F16_BF8_e64
4,150, // 4113 V_CVT_PK_F32_BF8_fake16_e32
4,35,146,1, // 4115 V_CVT_PK_F32_BF8_fake16_e64
4,159,35,3,1,1,1,1,1, // 4119 V_CVT_PK_F32_BF8_fake16_e64_dpp
4,35,6,1,1,1, // 4128 V_CVT_PK_F32_BF8_sdwa
4,153, // 4134 V_CVT_PK_F32_BF8_t16_e32
4,35,154,1, // 4136 V_CVT_PK_F32_BF8_t16_e64
4,159,35,32,1,1,1,1,1, // 4140 V_CVT_PK_F32_BF8_t16_e64_dpp
3,35,36,35,36,1,18,1, // 4149 V_CVT_PK_FP8_F32_gfx1250_e64
3,3,35,3,35,157,1,18,1,1,1,1,1, // 4157 V_CVT_PK_FP8_F32_gfx1250_e64_dpp
32,35,36,35,36,1,155,1, // 4170 V_CVT_PK_FP8_F32_gfx1250_t16_e64
32,32,35,3,35,157,1,155,1,1,1,1,1, // 4178 V_CVT_PK_FP8_F32_gfx1250_t16_e64_dpp
3,35,36,35,70,35,70,1, // 4191 V_CVT_PK_U8_F32_e64
110,116,116,36, // 4199 V_CVT_SCALEF32_2XPK16_BF6_F32_e64
3,35,70,35,36,18,1, // 4203 V_CVT_SCALEF32_F16_BF8_e64
3,35,70,35,36,1, // 4210 V_CVT_SCALEF32_F32_BF8_e64
117,28,36, // 4216 V_CVT_SCALEF32_PK16_BF6_BF16_e64
117,116,36, // 4219 V_CVT_SCALEF32_PK16_BF6_F32_e64
116,110,36, // 4222 V_CVT_SCALEF32_PK32_BF16_BF6_e64
110,116,36, // 4225 V_CVT_SCALEF32_PK32_BF6_BF16_e64
38,110,36, // 4228 V_CVT_SCALEF32_PK32_F32_BF6_e64
4,19,36, // 4231 V_CVT_SCALEF32_PK8_BF8_BF16_e64
4,28,36, // 4234 V_CVT_SCALEF32_PK8_BF8_F32_e64
3,19,36, // 4237 V_CVT_SCALEF32_PK8_FP4_BF16_e64
3,28,36, // 4240 V_CVT_SCALEF32_PK8_FP4_F32_e64
3,35,174,35,36,18,1, // 4243 V_CVT_SCALEF32_PK_BF8_BF16_e64
3,35,175,35,36,18,1, // 4250 V_CVT_SCALEF32_PK_BF8_F16_e64
3,35,36,35,36,35,36,18,1, // 4257 V_CVT_SCALEF32_PK_BF8_F32_e64
4,35,70,35,36,1, // 4266 V_CVT_SCALEF32_PK_F32_BF8_e64
4,159,35,3,35,157,1,1,1,1,1, // 4272 V_CVT_SCALEF32_PK_F32_BF8_e64_dpp
3,35,174,35,36,35,18,1, // 4283 V_CVT_SCALEF32_PK_FP4_BF16_e64
3,35,175,35,36,35,18,1, // 4291 V_CVT_SCALEF32_PK_FP4_F16_e64
3,35,169,35,70,35,36,18,1, // 4299 V_CVT_SCALEF32_SR_BF8_BF16_e64
3,35,146,35,70,35,36,18,1, // 4308 V_CVT_SCALEF32_SR_BF8_F16_e64
3,35,36,35,70,35,36,18,1, // 4317 V_CVT_SCALEF32_SR_BF8_F32_e64
117,28,70,36, // 4326 V_CVT_SCALEF32_SR_PK16_BF6_BF16_e64
117,116,70,36, // 4330 V_CVT_SCALEF32_SR_PK16_BF6_F32_e64
110,116,70,36, // 4334 V_CVT_SCALEF32_SR_PK32_BF6_BF16_e64
110,38,70,36, // 4338 V_CVT_SCALEF32_SR_PK32_BF6_F32_e64
4,19,70,36, // 4342 V_CVT_SCALEF32_SR_PK8_BF8_BF16_e64
4,28,70,36, // 4346 V_CVT_SCALEF32_SR_PK8_BF8_F32_e64
3,19,70,36, // 4350 V_CVT_SCALEF32_SR_PK8_FP4_BF16_e64
3,28,70,36, // 4354 V_CVT_SCALEF32_SR_PK8_FP4_F32_e64
3,35,174,35,70,35,36,3,1, // 4358 V_CVT_SCALEF32_SR_PK_FP4_BF16_e64
3,35,175,35,70,35,36,3,1, // 4367 V_CVT_SCALEF32_SR_PK_FP4_F16_e64
3,35,4,35,70,35,36,3,1, // 4376 V_CVT_SCALEF32_SR_PK_FP4_F32_e64
28,117,70,1, // 4385 V_CVT_SCALE_PK16_BF16_BF6_e64
116,117,70,1, // 4389 V_CVT_SCALE_PK16_F32_BF6_e64
19,4,70,1, // 4393 V_CVT_SCALE_PK8_BF16_BF8_e64
19,3,70,1, // 4397 V_CVT_SCALE_PK8_BF16_FP4_e64
28,4,70,1, // 4401 V_CVT_SCALE_PK8_F32_BF8_e64
28,3,70,1, // 4405 V_CVT_SCALE_PK8_F32_FP4_e64
3,35,36,35,70,18,1, // 4409 V_CVT_SR_BF16_F32_e64
3,35,146,35,70,18,1,1, // 4416 V_CVT_SR_BF8_F16_e64
3,3,35,3,35,6,18,1,1,1,1,1,1, // 4424 V_CVT_SR_BF8_F16_e64_dpp
3,35,154,35,70,18,1,1, // 4437 V_CVT_SR_BF8_F16_t16_e64
3,3,35,32,35,6,18,1,1,1,1,1,1, // 4445 V_CVT_SR_BF8_F16_t16_e64_dpp
3,35,36,35,70,35,18,1, // 4458 V_CVT_SR_BF8_F32_e64
3,3,35,3,35,6,35,176,1,1,1,1,1, // 4466 V_CVT_SR_BF8_F32_e64_dpp
3,3,35,3,35,6,18,1,1,1,1,1, // 4479 V_CVT_SR_BF8_F32_gfx12_e64_dpp
3,35,36,35,70,1,18,1, // 4491 V_CVT_SR_FP8_F32_gfx1250_e64
3,3,35,3,35,6,1,18,1,1,1,1,1, // 4499 V_CVT_SR_FP8_F32_gfx1250_e64_dpp
3,35,36,35,36,35,70,1,1, // 4512 V_CVT_SR_PK_BF16_F32_e64
3,18,35,3,35,157,35,6,1,1,1,1,1,1, // 4521 V_CVT_SR_PK_BF16_F32_e64_dpp
3,35,146,35,146,35,146,1,1, // 4535 V_DIV_FIXUP_F16_e64
3,18,35,3,35,147,35,147,1,1,1,1,1,1, // 4544 V_DIV_FIXUP_F16_e64_dpp
3,35,146,35,146,35,146,1,1,1, // 4558 V_DIV_FIXUP_F16_gfx9_e64
3,18,35,3,35,147,35,147,1,1,1,1,1,1,1, // 4568 V_DIV_FIXUP_F16_gfx9_e64_dpp
32,35,154,35,154,35,154,1,1,1, // 4583 V_DIV_FIXUP_F16_gfx9_t16_e64
32,155,35,32,35,156,35,156,1,1,1,1,1,1,1, // 4593 V_DIV_FIXUP_F16_gfx9_t16_e64_dpp
4,35,158,35,158,35,158,1,1, // 4608 V_DIV_FIXUP_F64_e64
4,159,35,4,35,160,35,160,1,1,1,1,1,1, // 4617 V_DIV_FIXUP_F64_e64_dpp
3,34,35,36,35,36,35,36,1,1, // 4631 V_DIV_SCALE_F32_e64
4,34,35,158,35,158,35,158,1,1, // 4641 V_DIV_SCALE_F64_e64
4,34,159,35,4,35,160,35,160,1,1,1,1,1,1, // 4651 V_DIV_SCALE_F64_e64_dpp
3,35,3,35,3,18,1,1,1,1, // 4666 V_DOT2C_F32_BF16_dpp
3,174,3,18, // 4676 V_DOT2C_F32_BF16_e32
3,35,174,35,174,35,18,1,1, // 4680 V_DOT2C_F32_BF16_e64
3,3,35,3,35,177,35,18,1,1,1,1,1,1, // 4689 V_DOT2C_F32_BF16_e64_dpp
3,175,3,18, // 4703 V_DOT2C_F32_F16_e32
3,35,175,35,175,35,18,1,1, // 4707 V_DOT2C_F32_F16_e64
3,3,35,3,35,178,35,18,1,1,1,1,1,1, // 4716 V_DOT2C_F32_F16_e64_dpp
3,70,3,18, // 4730 V_DOT2C_I32_I16_e32
3,35,70,35,70,35,18,1, // 4734 V_DOT2C_I32_I16_e64
3,35,174,35,174,35,169,1, // 4742 V_DOT2_BF16_BF16_e64
3,18,35,3,35,177,35,179,1,1,1,1,1, // 4750 V_DOT2_BF16_BF16_e64_dpp
32,35,174,35,174,35,172,1, // 4763 V_DOT2_BF16_BF16_t16_e64
32,155,35,3,35,177,35,180,1,1,1,1,1, // 4771 V_DOT2_BF16_BF16_t16_e64_dpp
3,35,175,35,175,35,146,1, // 4784 V_DOT2_F16_F16_e64
3,18,35,3,35,178,35,147,1,1,1,1,1, // 4792 V_DOT2_F16_F16_e64_dpp
32,35,175,35,175,35,154,1, // 4805 V_DOT2_F16_F16_t16_e64
32,155,35,3,35,178,35,156,1,1,1,1,1, // 4813 V_DOT2_F16_F16_t16_e64_dpp
3,35,174,35,174,35,36,1,1,1,1,1, // 4826 V_DOT2_F32_BF16
3,18,35,3,35,177,35,157,1,1,1,1,1,1,1,1,1, // 4838 V_DOT2_F32_BF16_dpp
3,35,175,35,175,35,36,1,1,1,1,1, // 4855 V_DOT2_F32_F16
3,18,35,3,35,178,35,157,1,1,1,1,1,1,1,1,1, // 4867 V_DOT2_F32_F16_dpp
3,35,181,35,181,35,70,1,1,1,1,1, // 4884 V_DOT2_I32_I16
3,70,70,35,36,1,1, // 4896 V_DOT4_F32_BF8_BF8
3,18,35,3,35,6,35,157,1,1,1,1,1,1, // 4903 V_DOT4_F32_BF8_BF8_dpp
3,35,70,35,70,35,70,1,1,1, // 4917 V_DOT4_I32_I8
3,146,3,182, // 4927 V_FMAAK_F16
148,150,148,182, // 4931 V_FMAAK_F16_fake16
151,153,151,182, // 4935 V_FMAAK_F16_t16
3,36,3,133, // 4939 V_FMAAK_F32
4,158,4,183, // 4943 V_FMAAK_F64
3,146,3,18, // 4947 V_FMAC_F16_e32
3,35,146,35,146,35,18,1,1, // 4951 V_FMAC_F16_e64
3,3,35,3,35,147,35,18,1,1,1,1,1,1, // 4960 V_FMAC_F16_e64_dpp
148,35,148,35,148,149,1,1,1,1, // 4974 V_FMAC_F16_fake16_dpp
148,150,148,149, // 4984 V_FMAC_F16_fake16_e32
3,35,147,35,147,18,1,1,1,1,1,1, // 4988 V_FMAC_F16_fake16_sdwa
151,35,151,35,151,152,1,1,1,1, // 5000 V_FMAC_F16_t16_dpp
151,153,151,152, // 5010 V_FMAC_F16_t16_e32
32,35,154,35,154,35,155,1,1,1, // 5014 V_FMAC_F16_t16_e64
32,32,35,32,35,156,35,18,1,1,1,1,1,1,1, // 5024 V_FMAC_F16_t16_e64_dpp
3,36,3,18, // 5039 V_FMAC_F32_e32
3,35,36,35,36,35,18,1,1, // 5043 V_FMAC_F32_e64
3,3,35,3,35,157,35,18,1,1,1,1,1,1, // 5052 V_FMAC_F32_e64_dpp
3,35,157,35,157,18,1,1,1,1,1,1, // 5066 V_FMAC_F32_sdwa
4,35,4,35,4,159,1,1,1,1, // 5078 V_FMAC_F64_dpp
4,158,4,159, // 5088 V_FMAC_F64_e32
4,35,158,35,158,35,159,1,1, // 5092 V_FMAC_F64_e64
4,4,35,4,35,160,35,18,1,1,1,1,1,1, // 5101 V_FMAC_F64_e64_dpp
3,146,182,3, // 5115 V_FMAMK_F16
148,150,182,148, // 5119 V_FMAMK_F16_fake16
151,153,182,151, // 5123 V_FMAMK_F16_t16
3,36,133,3, // 5127 V_FMAMK_F32
4,158,183,37, // 5131 V_FMAMK_F64
3,35,179,35,179,35,179,1,18,1,1, // 5135 V_FMA_MIXHI_BF16
3,3,35,3,35,3,35,179,1,18,1,1,1,1,1,1, // 5146 V_FMA_MIXHI_BF16_dpp
3,35,147,35,147,35,147,1,18,1,1, // 5162 V_FMA_MIXHI_F16
3,3,35,3,35,3,35,147,1,18,1,1,1,1,1,1, // 5173 V_FMA_MIXHI_F16_dpp
32,35,147,35,147,35,147,1,1,1, // 5189 V_FMA_MIX_BF16_t16
32,155,35,3,35,3,35,147,1,1,1,1,1,1,1, // 5199 V_FMA_MIX_BF16_t16_dpp
3,35,147,35,147,35,147,1,1,1, // 5214 V_FMA_MIX_F32
3,35,179,35,179,35,179,1,1,1, // 5224 V_FMA_MIX_F32_BF16
3,3,35,3,35,3,35,179,1,1,1,1,1,1,1, // 5234 V_FMA_MIX_F32_BF16_dpp
3,3,35,3,35,3,35,147,1,1,1,1,1,1,1, // 5249 V_FMA_MIX_F32_dpp
3,3,44,1, // 5264 V_INDIRECT_REG_READ_GPR_IDX_B32_V1
3,47,44,1, // 5268 V_INDIRECT_REG_READ_GPR_IDX_B32_V10
3,49,44,1, // 5272 V_INDIRECT_REG_READ_GPR_IDX_B32_V11
3,51,44,1, // 5276 V_INDIRECT_REG_READ_GPR_IDX_B32_V12
3,53,44,1, // 5280 V_INDIRECT_REG_READ_GPR_IDX_B32_V16
3,37,44,1, // 5284 V_INDIRECT_REG_READ_GPR_IDX_B32_V2
3,30,44,1, // 5288 V_INDIRECT_REG_READ_GPR_IDX_B32_V3
3,40,44,1, // 5292 V_INDIRECT_REG_READ_GPR_IDX_B32_V32
3,58,44,1, // 5296 V_INDIRECT_REG_READ_GPR_IDX_B32_V4
3,60,44,1, // 5300 V_INDIRECT_REG_READ_GPR_IDX_B32_V5
3,62,44,1, // 5304 V_INDIRECT_REG_READ_GPR_IDX_B32_V6
3,64,44,1, // 5308 V_INDIRECT_REG_READ_GPR_IDX_B32_V7
3,66,44,1, // 5312 V_INDIRECT_REG_READ_GPR_IDX_B32_V8
3,68,44,1, // 5316 V_INDIRECT_REG_READ_GPR_IDX_B32_V9
3,18,70,44,1, // 5320 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V1
47,48,70,44,1, // 5325 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V10
49,50,70,44,1, // 5330 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V11
51,52,70,44,1, // 5335 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V12
53,54,70,44,1, // 5340 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V16
37,55,70,44,1, // 5345 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V2
30,56,70,44,1, // 5350 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V3
40,57,70,44,1, // 5355 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V32
58,59,70,44,1, // 5360 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V4
60,61,70,44,1, // 5365 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V5
62,63,70,44,1, // 5370 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V6
64,65,70,44,1, // 5375 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V7
66,67,70,44,1, // 5380 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V8
68,69,70,44,1, // 5385 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V9
3,18,70,1, // 5390 V_INDIRECT_REG_WRITE_MOVREL_B32_V1
47,48,70,1, // 5394 V_INDIRECT_REG_WRITE_MOVREL_B32_V10
49,50,70,1, // 5398 V_INDIRECT_REG_WRITE_MOVREL_B32_V11
51,52,70,1, // 5402 V_INDIRECT_REG_WRITE_MOVREL_B32_V12
53,54,70,1, // 5406 V_INDIRECT_REG_WRITE_MOVREL_B32_V16
37,55,70,1, // 5410 V_INDIRECT_REG_WRITE_MOVREL_B32_V2
30,56,70,1, // 5414 V_INDIRECT_REG_WRITE_MOVREL_B32_V3
40,57,70,1, // 5418 V_INDIRECT_REG_WRITE_MOVREL_B32_V32
58,59,70,1, // 5422 V_INDIRECT_REG_WRITE_MOVREL_B32_V4
60,61,70,1, // 5426 V_INDIRECT_REG_WRITE_MOVREL_B32_V5
62,63,70,1, // 5430 V_INDIRECT_REG_WRITE_MOVREL_B32_V6
64,65,70,1, // 5434 V_INDIRECT_REG_WRITE_MOVREL_B32_V7
66,67,70,1, // 5438 V_INDIRECT_REG_WRITE_MOVREL_B32_V8
68,69,70,1, // 5442 V_INDIRECT_REG_WRITE_MOVREL_B32_V9
3,1,1,1,1,1, // 5446 V_INTERP_MOV_F32_e64
3,35,3,35,3,35,3,1,1,1, // 5452 V_INTERP_P10_F16_F32_inreg_fake16
3,35,32,35,3,35,32,1,1,1, // 5462 V_INTERP_P10_F16_F32_inreg_t16
3,35,3,35,3,35,3,1,1, // 5472 V_INTERP_P10_F32_inreg
3,35,3,1,1,1,1,1, // 5481 V_INTERP_P1LL_F16
3,35,3,1,1,35,3,1,1,1, // 5489 V_INTERP_P1LV_F16
3,3,1,1, // 5499 V_INTERP_P1_F32
3,35,3,1,1,1,1, // 5503 V_INTERP_P1_F32_e64
3,35,3,1,1,35,3,1,1, // 5510 V_INTERP_P2_F16
32,35,32,35,3,35,3,1,1,1, // 5519 V_INTERP_P2_F16_F32_inreg_t16
3,18,3,1,1, // 5529 V_INTERP_P2_F32
3,35,36,35,70,1,1, // 5534 V_LDEXP_F32_e64
3,18,35,3,35,6,1,1,1,1,1,1, // 5541 V_LDEXP_F32_e64_dpp
4,35,158,35,70,1,1, // 5553 V_LDEXP_F64_e64
4,159,35,4,35,6,1,1,1,1,1,1, // 5560 V_LDEXP_F64_e64_dpp
4,159,3,4,1,1,1,1, // 5572 V_LSHLREV_B64_pseudo_dpp
4,70,4, // 5580 V_LSHLREV_B64_pseudo_e32
4,165,70,165, // 5583 V_LSHL_ADD_U64_e64
4,159,4,6,166,1,1,1,1, // 5587 V_LSHL_ADD_U64_e64_dpp
3,161,161,161,1, // 5596 V_MAD_I16_e64
3,18,3,162,162,1,1,1,1,1, // 5601 V_MAD_I16_e64_dpp
3,18,3,162,162,1,1,1,1,1,1, // 5611 V_MAD_I16_gfx9_e64_dpp
3,35,161,35,161,35,70,1,1, // 5622 V_MAD_I32_I16_e64
3,18,3,162,6,1,1,1,1,1,1, // 5631 V_MAD_I32_I16_e64_dpp
3,18,35,3,35,162,35,6,1,1,1,1,1,1, // 5642 V_MAD_I32_I16_fake16_e64_dpp
3,35,163,35,163,35,70,1,1, // 5656 V_MAD_I32_I16_t16_e64
3,18,35,32,35,164,35,6,1,1,1,1,1,1, // 5665 V_MAD_I32_I16_t16_e64_dpp
4,34,70,70,165,1, // 5679 V_MAD_I64_I32_e64
4,34,159,3,6,166,1,1,1,1,1, // 5685 V_MAD_I64_I32_e64_dpp
4,70,70,165,1, // 5696 V_MAD_NC_I64_I32_e64
4,159,3,6,166,1,1,1,1,1, // 5701 V_MAD_NC_I64_I32_e64_dpp
3,35,146,35,146,1,1,1, // 5711 V_MAXIMUM_F16_e64
3,18,35,3,35,147,1,1,1,1,1,1,1, // 5719 V_MAXIMUM_F16_e64_dpp
3,35,169,35,169,1,1, // 5732 V_MAX_BF16_PSEUDO_e64
3,18,35,3,35,179,1,1,1,1,1,1, // 5739 V_MAX_BF16_PSEUDO_e64_dpp
4,159,4,166,1,1,1,1, // 5751 V_MAX_I64_e64_dpp
72,85,85,184,1,1, // 5759 V_MFMA_F32_16X16X128_F8F6F4_f4_f4_e64
19,85,85,185,1,1, // 5765 V_MFMA_F32_16X16X128_F8F6F4_f4_f4_vgprcd_e64
72,85,87,184,1,1, // 5771 V_MFMA_F32_16X16X128_F8F6F4_f4_f6_e64
19,85,87,185,1,1, // 5777 V_MFMA_F32_16X16X128_F8F6F4_f4_f6_vgprcd_e64
72,85,89,184,1,1, // 5783 V_MFMA_F32_16X16X128_F8F6F4_f4_f8_e64
19,85,89,185,1,1, // 5789 V_MFMA_F32_16X16X128_F8F6F4_f4_f8_vgprcd_e64
72,87,85,184,1,1, // 5795 V_MFMA_F32_16X16X128_F8F6F4_f6_f4_e64
19,87,85,185,1,1, // 5801 V_MFMA_F32_16X16X128_F8F6F4_f6_f4_vgprcd_e64
72,87,87,184,1,1, // 5807 V_MFMA_F32_16X16X128_F8F6F4_f6_f6_e64
19,87,87,185,1,1, // 5813 V_MFMA_F32_16X16X128_F8F6F4_f6_f6_vgprcd_e64
72,87,89,184,1,1, // 5819 V_MFMA_F32_16X16X128_F8F6F4_f6_f8_e64
19,87,89,185,1,1, // 5825 V_MFMA_F32_16X16X128_F8F6F4_f6_f8_vgprcd_e64
72,89,85,184,1,1, // 5831 V_MFMA_F32_16X16X128_F8F6F4_f8_f4_e64
19,89,85,185,1,1, // 5837 V_MFMA_F32_16X16X128_F8F6F4_f8_f4_vgprcd_e64
72,89,87,184,1,1, // 5843 V_MFMA_F32_16X16X128_F8F6F4_f8_f6_e64
19,89,87,185,1,1, // 5849 V_MFMA_F32_16X16X128_F8F6F4_f8_f6_vgprcd_e64
72,89,89,184,1,1, // 5855 V_MFMA_F32_16X16X128_F8F6F4_f8_f8_e64
19,89,89,185,1,1, // 5861 V_MFMA_F32_16X16X128_F8F6F4_f8_f8_vgprcd_e64
72,95,95,186,1,1,1, // 5867 V_MFMA_F32_16X16X16BF16_1K_e64
19,95,95,187,1,1,1, // 5874 V_MFMA_F32_16X16X16BF16_1K_vgprcd_e64
81,5,5,188,1,1,1, // 5881 V_MFMA_F32_16X16X1F32_e64
81,5,5,189,1,1,1, // 5888 V_MFMA_F32_16X16X1F32_mac_e64
116,5,5,190,1,1,1, // 5895 V_MFMA_F32_16X16X1F32_mac_vgprcd_e64
116,5,5,191,1,1,1, // 5902 V_MFMA_F32_16X16X1F32_vgprcd_e64
81,5,5,192,1,1,1, // 5909 V_MFMA_F32_16X16X2BF16_e64
81,5,5,193,1,1,1, // 5916 V_MFMA_F32_16X16X2BF16_mac_e64
116,5,5,194,1,1,1, // 5923 V_MFMA_F32_16X16X2BF16_mac_vgprcd_e64
116,5,5,195,1,1,1, // 5930 V_MFMA_F32_16X16X2BF16_vgprcd_e64
72,85,85,184,1,1,1, // 5937 V_MFMA_F32_16X16X32_BF16_e64
19,85,85,185,1,1,1, // 5944 V_MFMA_F32_16X16X32_BF16_vgprcd_e64
81,95,95,192,1,1,1, // 5951 V_MFMA_F32_16X16X4BF16_1K_e64
81,95,95,193,1,1,1, // 5958 V_MFMA_F32_16X16X4BF16_1K_mac_e64
116,95,95,194,1,1,1, // 5965 V_MFMA_F32_16X16X4BF16_1K_mac_vgprcd_e64
116,95,95,195,1,1,1, // 5972 V_MFMA_F32_16X16X4BF16_1K_vgprcd_e64
72,5,5,184,1,1,1, // 5979 V_MFMA_F32_16X16X4F32_e64
19,5,5,185,1,1,1, // 5986 V_MFMA_F32_16X16X4F32_vgprcd_e64
72,5,5,186,1,1,1, // 5993 V_MFMA_F32_16X16X8BF16_e64
19,5,5,187,1,1,1, // 6000 V_MFMA_F32_16X16X8BF16_vgprcd_e64
81,85,85,188,1,1,1, // 6007 V_MFMA_F32_32X32X16_BF16_e64
81,85,85,189,1,1,1, // 6014 V_MFMA_F32_32X32X16_BF16_mac_e64
116,85,85,190,1,1,1, // 6021 V_MFMA_F32_32X32X16_BF16_mac_vgprcd_e64
116,85,85,191,1,1,1, // 6028 V_MFMA_F32_32X32X16_BF16_vgprcd_e64
71,5,5,196,1,1,1, // 6035 V_MFMA_F32_32X32X1F32_e64
71,5,5,197,1,1,1, // 6042 V_MFMA_F32_32X32X1F32_mac_e64
38,5,5,198,1,1,1, // 6049 V_MFMA_F32_32X32X1F32_mac_vgprcd_e64
38,5,5,199,1,1,1, // 6056 V_MFMA_F32_32X32X1F32_vgprcd_e64
71,5,5,200,1,1,1, // 6063 V_MFMA_F32_32X32X2BF16_e64
71,5,5,201,1,1,1, // 6070 V_MFMA_F32_32X32X2BF16_mac_e64
38,5,5,202,1,1,1, // 6077 V_MFMA_F32_32X32X2BF16_mac_vgprcd_e64
38,5,5,203,1,1,1, // 6084 V_MFMA_F32_32X32X2BF16_vgprcd_e64
71,95,95,200,1,1,1, // 6091 V_MFMA_F32_32X32X4BF16_1K_e64
71,95,95,201,1,1,1, // 6098 V_MFMA_F32_32X32X4BF16_1K_mac_e64
38,95,95,202,1,1,1, // 6105 V_MFMA_F32_32X32X4BF16_1K_mac_vgprcd_e64
38,95,95,203,1,1,1, // 6112 V_MFMA_F32_32X32X4BF16_1K_vgprcd_e64
81,85,85,188,1,1, // 6119 V_MFMA_F32_32X32X64_F8F6F4_f4_f4_e64
81,85,85,189,1,1, // 6125 V_MFMA_F32_32X32X64_F8F6F4_f4_f4_mac_e64
116,85,85,190,1,1, // 6131 V_MFMA_F32_32X32X64_F8F6F4_f4_f4_mac_vgprcd_e64
116,85,85,191,1,1, // 6137 V_MFMA_F32_32X32X64_F8F6F4_f4_f4_vgprcd_e64
81,85,87,188,1,1, // 6143 V_MFMA_F32_32X32X64_F8F6F4_f4_f6_e64
81,85,87,189,1,1, // 6149 V_MFMA_F32_32X32X64_F8F6F4_f4_f6_mac_e64
116,85,87,190,1,1, // 6155 V_MFMA_F32_32X32X64_F8F6F4_f4_f6_mac_vgprcd_e64
116,85,87,191,1,1, // 6161 V_MFMA_F32_32X32X64_F8F6F4_f4_f6_vgprcd_e64
81,85,89,188,1,1, // 6167 V_MFMA_F32_32X32X64_F8F6F4_f4_f8_e64
81,85,89,189,1,1, // 6173 V_MFMA_F32_32X32X64_F8F6F4_f4_f8_mac_e64
116,85,89,190,1,1, // 6179 V_MFMA_F32_32X32X64_F8F6F4_f4_f8_mac_vgprcd_e64
116,85,89,191,1,1, // 6185 V_MFMA_F32_32X32X64_F8F6F4_f4_f8_vgprcd_e64
81,87,85,188,1,1, // 6191 V_MFMA_F32_32X32X64_F8F6F4_f6_f4_e64
81,87,85,189,1,1, // 6197 V_MFMA_F32_32X32X64_F8F6F4_f6_f4_mac_e64
116,87,85,190,1,1, // 6203 V_MFMA_F32_32X32X64_F8F6F4_f6_f4_mac_vgprcd_e64
116,87,85,191,1,1, // 6209 V_MFMA_F32_32X32X64_F8F6F4_f6_f4_vgprcd_e64
81,87,87,188,1,1, // 6215 V_MFMA_F32_32X32X64_F8F6F4_f6_f6_e64
81,87,87,189,1,1, // 6221 V_MFMA_F32_32X32X64_F8F6F4_f6_f6_mac_e64
116,87,87,190,1,1, // 6227 V_MFMA_F32_32X32X64_F8F6F4_f6_f6_mac_vgprcd_e64
116,87,87,191,1,1, // 6233 V_MFMA_F32_32X32X64_F8F6F4_f6_f6_vgprcd_e64
81,87,89,188,1,1, // 6239 V_MFMA_F32_32X32X64_F8F6F4_f6_f8_e64
81,87,89,189,1,1, // 6245 V_MFMA_F32_32X32X64_F8F6F4_f6_f8_mac_e64
116,87,89,190,1,1, // 6251 V_MFMA_F32_32X32X64_F8F6F4_f6_f8_mac_vgprcd_e64
116,87,89,191,1,1, // 6257 V_MFMA_F32_32X32X64_F8F6F4_f6_f8_vgprcd_e64
81,89,85,188,1,1, // 6263 V_MFMA_F32_32X32X64_F8F6F4_f8_f4_e64
81,89,85,189,1,1, // 6269 V_MFMA_F32_32X32X64_F8F6F4_f8_f4_mac_e64
116,89,85,190,1,1, // 6275 V_MFMA_F32_32X32X64_F8F6F4_f8_f4_mac_vgprcd_e64
116,89,85,191,1,1, // 6281 V_MFMA_F32_32X32X64_F8F6F4_f8_f4_vgprcd_e64
81,89,87,188,1,1, // 6287 V_MFMA_F32_32X32X64_F8F6F4_f8_f6_e64
81,89,87,189,1,1, // 6293 V_MFMA_F32_32X32X64_F8F6F4_f8_f6_mac_e64
116,89,87,190,1,1, // 6299 V_MFMA_F32_32X32X64_F8F6F4_f8_f6_mac_vgprcd_e64
116,89,87,191,1,1, // 6305 V_MFMA_F32_32X32X64_F8F6F4_f8_f6_vgprcd_e64
81,89,89,188,1,1, // 6311 V_MFMA_F32_32X32X64_F8F6F4_f8_f8_e64
81,89,89,189,1,1, // 6317 V_MFMA_F32_32X32X64_F8F6F4_f8_f8_mac_e64
116,89,89,190,1,1, // 6323 V_MFMA_F32_32X32X64_F8F6F4_f8_f8_mac_vgprcd_e64
116,89,89,191,1,1, // 6329 V_MFMA_F32_32X32X64_F8F6F4_f8_f8_vgprcd_e64
76,95,95,204,1,1,1, // 6335 V_MFMA_F64_16X16X4F64_e64
76,95,95,205,1,1,1, // 6342 V_MFMA_F64_16X16X4F64_mac_e64
28,95,95,206,1,1,1, // 6349 V_MFMA_F64_16X16X4F64_mac_vgprcd_e64
28,95,95,207,1,1,1, // 6356 V_MFMA_F64_16X16X4F64_vgprcd_e64
82,95,95,208,1,1,1, // 6363 V_MFMA_F64_4X4X4F64_e64
4,95,95,209,1,1,1, // 6370 V_MFMA_F64_4X4X4F64_vgprcd_e64
81,85,85,192,1,1,1, // 6377 V_MFMA_I32_32X32X32_I8_e64
81,85,85,193,1,1,1, // 6384 V_MFMA_I32_32X32X32_I8_mac_e64
116,85,85,194,1,1,1, // 6391 V_MFMA_I32_32X32X32_I8_mac_vgprcd_e64
116,85,85,195,1,1,1, // 6398 V_MFMA_I32_32X32X32_I8_vgprcd_e64
35,70,35,70,1,1, // 6405 V_MFMA_LD_SCALE_B32
72,85,85,184,1,1,3,3,1,1, // 6411 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f4_e64
19,85,85,185,1,1,3,3,1,1, // 6421 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f4_vgprcd_e64
72,85,87,184,1,1,3,3,1,1, // 6431 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f6_e64
19,85,87,185,1,1,3,3,1,1, // 6441 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f6_vgprcd_e64
72,85,89,184,1,1,3,3,1,1, // 6451 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f8_e64
19,85,89,185,1,1,3,3,1,1, // 6461 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f8_vgprcd_e64
72,87,85,184,1,1,3,3,1,1, // 6471 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f4_e64
19,87,85,185,1,1,3,3,1,1, // 6481 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f4_vgprcd_e64
72,87,87,184,1,1,3,3,1,1, // 6491 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f6_e64
19,87,87,185,1,1,3,3,1,1, // 6501 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f6_vgprcd_e64
72,87,89,184,1,1,3,3,1,1, // 6511 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f8_e64
19,87,89,185,1,1,3,3,1,1, // 6521 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f8_vgprcd_e64
72,89,85,184,1,1,3,3,1,1, // 6531 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f4_e64
19,89,85,185,1,1,3,3,1,1, // 6541 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f4_vgprcd_e64
72,89,87,184,1,1,3,3,1,1, // 6551 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f6_e64
19,89,87,185,1,1,3,3,1,1, // 6561 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f6_vgprcd_e64
72,89,89,184,1,1,3,3,1,1, // 6571 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f8_e64
19,89,89,185,1,1,3,3,1,1, // 6581 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f8_vgprcd_e64
81,85,85,188,1,1,3,3,1,1, // 6591 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f4_e64
81,85,85,189,1,1,3,3,1,1, // 6601 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f4_mac_e64
116,85,85,190,1,1,3,3,1,1, // 6611 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f4_mac_vgprcd_e64
116,85,85,191,1,1,3,3,1,1, // 6621 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f4_vgprcd_e64
81,85,87,188,1,1,3,3,1,1, // 6631 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f6_e64
81,85,87,189,1,1,3,3,1,1, // 6641 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f6_mac_e64
116,85,87,190,1,1,3,3,1,1, // 6651 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f6_mac_vgprcd_e64
116,85,87,191,1,1,3,3,1,1, // 6661 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f6_vgprcd_e64
81,85,89,188,1,1,3,3,1,1, // 6671 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f8_e64
81,85,89,189,1,1,3,3,1,1, // 6681 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f8_mac_e64
116,85,89,190,1,1,3,3,1,1, // 6691 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f8_mac_vgprcd_e64
116,85,89,191,1,1,3,3,1,1, // 6701 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f8_vgprcd_e64
81,87,85,188,1,1,3,3,1,1, // 6711 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f4_e64
81,87,85,189,1,1,3,3,1,1, // 6721 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f4_mac_e64
116,87,85,190,1,1,3,3,1,1, // 6731 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f4_mac_vgprcd_e64
116,87,85,191,1,1,3,3,1,1, // 6741 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f4_vgprcd_e64
81,87,87,188,1,1,3,3,1,1, // 6751 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f6_e64
81,87,87,189,1,1,3,3,1,1, // 6761 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f6_mac_e64
116,87,87,190,1,1,3,3,1,1, // 6771 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f6_mac_vgprcd_e64
116,87,87,191,1,1,3,3,1,1, // 6781 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f6_vgprcd_e64
81,87,89,188,1,1,3,3,1,1, // 6791 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f8_e64
81,87,89,189,1,1,3,3,1,1, // 6801 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f8_mac_e64
116,87,89,190,1,1,3,3,1,1, // 6811 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f8_mac_vgprcd_e64
116,87,89,191,1,1,3,3,1,1, // 6821 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f8_vgprcd_e64
81,89,85,188,1,1,3,3,1,1, // 6831 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f4_e64
81,89,85,189,1,1,3,3,1,1, // 6841 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f4_mac_e64
116,89,85,190,1,1,3,3,1,1, // 6851 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f4_mac_vgprcd_e64
116,89,85,191,1,1,3,3,1,1, // 6861 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f4_vgprcd_e64
81,89,87,188,1,1,3,3,1,1, // 6871 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f6_e64
81,89,87,189,1,1,3,3,1,1, // 6881 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f6_mac_e64
116,89,87,190,1,1,3,3,1,1, // 6891 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f6_mac_vgprcd_e64
116,89,87,191,1,1,3,3,1,1, // 6901 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f6_vgprcd_e64
81,89,89,188,1,1,3,3,1,1, // 6911 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f8_e64
81,89,89,189,1,1,3,3,1,1, // 6921 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f8_mac_e64
116,89,89,190,1,1,3,3,1,1, // 6931 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f8_mac_vgprcd_e64
116,89,89,191,1,1,3,3,1,1, // 6941 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f8_vgprcd_e64
3,210,3,1,1,1,1, // 6951 V_MOVRELD_B32_dpp
3,3, // 6958 V_MOVRELSD_2_B32_e32
32,35,163,1, // 6960 V_MOV_B16_t16_e64
4,159,4,1,1,1,1, // 6964 V_MOV_B64_DPP_PSEUDO
4,165, // 6971 V_MOV_B64_PSEUDO
4,165,70,165,1, // 6973 V_MQSAD_PK_U16_U8_e64
19,165,70,19,1, // 6978 V_MQSAD_U32_U8_e64
3,35,3,35,44,35,44,18,1, // 6983 V_PERMLANE16_B32_e64
3,3,18,27, // 6992 V_PERMLANE16_SWAP_B32_e32
3,3,18,27,1,1, // 6996 V_PERMLANE16_SWAP_B32_e64
3,35,3,35,3,18,1, // 7002 V_PERMLANE16_VAR_B32_e64
3,3,44,44, // 7009 V_PERMLANE_BCAST_B32_e64
3,3,44, // 7013 V_PERMLANE_IDX_GEN_B32_e64
4,70,70,211, // 7016 V_PERM_PK16_B4_U4_e64
117,70,165,211, // 7020 V_PERM_PK16_B6_U4_e64
19,165,165,211, // 7024 V_PERM_PK16_B8_U4_e64
3,35,174,35,174,1,1,1,1,1, // 7028 V_PK_ADD_BF16
3,35,175,35,175,1,1,1,1,1, // 7038 V_PK_ADD_F16
4,35,212,35,212,1,1,1,1,1, // 7048 V_PK_ADD_F32
3,35,181,35,181,1,1,1,1,1, // 7058 V_PK_ADD_I16
3,35,181,35,181,35,181,1,1,1, // 7068 V_PK_ADD_MAX_I16
3,213,3, // 7078 V_PK_FMAC_F16_e32
3,35,175,35,175,1,1,1, // 7081 V_PK_FMAC_F16_e64
3,18,35,3,35,178,1,1,1,1,1,1,1, // 7089 V_PK_FMAC_F16_e64_dpp
3,35,174,35,174,35,174,1,1,1,1,1, // 7102 V_PK_FMA_BF16
3,35,175,35,175,35,175,1,1,1,1,1, // 7114 V_PK_FMA_F16
4,35,212,35,212,35,212,1,1,1,1,1, // 7126 V_PK_FMA_F32
3,35,181,35,181,35,181,1,1,1,1,1, // 7138 V_PK_MAD_I16
4,35,211,35,211,1,1,1,1,1, // 7150 V_PK_MOV_B32
214,215, // 7160 V_READFIRSTLANE_B32
214,215,11, // 7162 V_READLANE_B32
148,149,3,1,1,1,1, // 7165 V_SAT_PK4_I4_I8_fake16_dpp
32,35,70,1, // 7172 V_SAT_PK4_I4_I8_t16_e64
32,155,35,3,1,1,1,1,1, // 7176 V_SAT_PK4_I4_I8_t16_e64_dpp
216,216,217,3,1,1,218, // 7185 V_SMFMAC_F32_16X16X128_BF8_BF8_e64
216,219,216,3,1,1,218, // 7192 V_SMFMAC_F32_16X16X32_BF16_e64
220,219,216,3,1,1,221, // 7199 V_SMFMAC_F32_32X32X16_BF16_e64
220,216,217,3,1,1,221, // 7206 V_SMFMAC_F32_32X32X32_BF16_e64
3,3,27,18, // 7213 V_SWAPREL_B32
151,151,222,152, // 7217 V_SWAP_B16
28,35,28,35,116,223,3,1,1,1,1,1, // 7221 V_SWMMAC_BF16F32_16X16X64_BF16_w32_twoaddr
19,35,19,35,28,20,3,1,1,1, // 7233 V_SWMMAC_BF16_16X16X32_BF16_w32_twoaddr
4,35,4,35,19,159,3,1,1,1, // 7243 V_SWMMAC_BF16_16X16X32_BF16_w64_twoaddr
19,35,28,35,116,20,3,1,1,1,1,1, // 7253 V_SWMMAC_BF16_16X16X64_BF16_w32_twoaddr
19,28,116,20,4,1,1,1, // 7265 V_SWMMAC_F16_16X16X128_BF8_BF8_w32_twoaddr
28,28,116,223,4,1,1,1, // 7273 V_SWMMAC_F32_16X16X128_BF8_BF8_w32_twoaddr
28,35,19,35,28,223,3,1,1,1, // 7281 V_SWMMAC_F32_16X16X32_BF16_w32_twoaddr
19,35,4,35,19,20,3,1,1,1, // 7291 V_SWMMAC_F32_16X16X32_BF16_w64_twoaddr
28,4,19,223,3,1, // 7301 V_SWMMAC_F32_16X16X32_BF8_BF8_w32_twoaddr
19,3,4,20,3,1, // 7307 V_SWMMAC_F32_16X16X32_BF8_BF8_w64_twoaddr
28,35,28,35,116,223,4,1,1,1,1,1, // 7313 V_SWMMAC_I32_16X16X128_IU8_w32_twoaddr
28,35,3,35,4,223,3,1,1,1, // 7325 V_SWMMAC_I32_16X16X32_IU4_w32_twoaddr
19,35,3,35,3,20,3,1,1,1, // 7335 V_SWMMAC_I32_16X16X32_IU4_w64_twoaddr
28,35,4,35,19,223,3,1,1,1, // 7345 V_SWMMAC_I32_16X16X32_IU8_w32_twoaddr
19,35,3,35,4,20,3,1,1,1, // 7355 V_SWMMAC_I32_16X16X32_IU8_w64_twoaddr
28,35,4,35,19,223,3,1,1, // 7365 V_SWMMAC_I32_16X16X64_IU4_w32_twoaddr
224,35,122,1,1, // 7374 V_S_EXP_F16_e64
224,35,123,1,1, // 7379 V_S_EXP_F32_e64
19,35,28,35,28,35,225,1,1,1,1, // 7384 V_WMMA_BF16F32_16X16X32_BF16_w32_threeaddr
28,35,28,35,28,35,206,1,1,1,1, // 7395 V_WMMA_BF16_16X16X16_BF16_TIED_twoaddr_w32
19,35,28,35,28,35,226,1,1,1,1, // 7406 V_WMMA_BF16_16X16X16_BF16_TIED_twoaddr_w64
28,35,28,35,28,35,207,1,1,1,1, // 7417 V_WMMA_BF16_16X16X16_BF16_threeaddr_w32
19,35,28,35,28,35,185,1,1,1,1, // 7428 V_WMMA_BF16_16X16X16_BF16_threeaddr_w64
19,35,19,35,19,35,227,1,1, // 7439 V_WMMA_BF16_16X16X16_BF16_w32_threeaddr
19,35,19,35,19,35,228,1,1, // 7448 V_WMMA_BF16_16X16X16_BF16_w32_twoaddr
4,35,4,35,4,35,229,1,1, // 7457 V_WMMA_BF16_16X16X16_BF16_w64_threeaddr
4,35,4,35,4,35,230,1,1, // 7466 V_WMMA_BF16_16X16X16_BF16_w64_twoaddr
19,35,28,35,28,35,227,1,1,1,1, // 7475 V_WMMA_BF16_16X16X32_BF16_w32_threeaddr
19,35,28,35,28,35,228,1,1,1,1, // 7486 V_WMMA_BF16_16X16X32_BF16_w32_twoaddr
19,116,116,35,231,1,1,1,1, // 7497 V_WMMA_F16_16X16X128_BF8_BF8_w32_threeaddr
19,116,116,35,232,1,1,1,1, // 7506 V_WMMA_F16_16X16X128_BF8_BF8_w32_twoaddr
19,35,19,35,19,35,231,1,1, // 7515 V_WMMA_F16_16X16X16_F16_w32_threeaddr
19,35,19,35,19,35,232,1,1, // 7524 V_WMMA_F16_16X16X16_F16_w32_twoaddr
4,35,4,35,4,35,233,1,1, // 7533 V_WMMA_F16_16X16X16_F16_w64_threeaddr
4,35,4,35,4,35,234,1,1, // 7542 V_WMMA_F16_16X16X16_F16_w64_twoaddr
19,35,28,35,28,35,231,1,1,1,1, // 7551 V_WMMA_F16_16X16X32_F16_w32_threeaddr
19,35,28,35,28,35,232,1,1,1,1, // 7562 V_WMMA_F16_16X16X32_F16_w32_twoaddr
19,28,28,35,231,1,1,1,1, // 7573 V_WMMA_F16_16X16X64_BF8_BF8_w32_threeaddr
19,28,28,35,232,1,1,1,1, // 7582 V_WMMA_F16_16X16X64_BF8_BF8_w32_twoaddr
28,116,116,35,225,1,1,1,1, // 7591 V_WMMA_F32_16X16X128_BF8_BF8_w32_threeaddr
28,116,116,35,235,1,1,1,1, // 7600 V_WMMA_F32_16X16X128_BF8_BF8_w32_twoaddr
28,28,28,35,225,1,1,1,1, // 7609 V_WMMA_F32_16X16X128_F8F6F4_f4_f4_w32_threeaddr
28,28,28,35,235,1,1,1,1, // 7618 V_WMMA_F32_16X16X128_F8F6F4_f4_f4_w32_twoaddr
28,28,115,35,225,1,1,1,1, // 7627 V_WMMA_F32_16X16X128_F8F6F4_f4_f6_w32_threeaddr
28,28,115,35,235,1,1,1,1, // 7636 V_WMMA_F32_16X16X128_F8F6F4_f4_f6_w32_twoaddr
28,28,116,35,225,1,1,1,1, // 7645 V_WMMA_F32_16X16X128_F8F6F4_f4_f8_w32_threeaddr
28,28,116,35,235,1,1,1,1, // 7654 V_WMMA_F32_16X16X128_F8F6F4_f4_f8_w32_twoaddr
28,115,28,35,225,1,1,1,1, // 7663 V_WMMA_F32_16X16X128_F8F6F4_f6_f4_w32_threeaddr
28,115,28,35,235,1,1,1,1, // 7672 V_WMMA_F32_16X16X128_F8F6F4_f6_f4_w32_twoaddr
28,115,115,35,225,1,1,1,1, // 7681 V_WMMA_F32_16X16X128_F8F6F4_f6_f6_w32_threeaddr
28,115,115,35,235,1,1,1,1, // 7690 V_WMMA_F32_16X16X128_F8F6F4_f6_f6_w32_twoaddr
28,115,116,35,225,1,1,1,1, // 7699 V_WMMA_F32_16X16X128_F8F6F4_f6_f8_w32_threeaddr
28,115,116,35,235,1,1,1,1, // 7708 V_WMMA_F32_16X16X128_F8F6F4_f6_f8_w32_twoaddr
28,116,28,35,225,1,1,1,1, // 7717 V_WMMA_F32_16X16X128_F8F6F4_f8_f4_w32_threeaddr
28,116,28,35,235,1,1,1,1, // 7726 V_WMMA_F32_16X16X128_F8F6F4_f8_f4_w32_twoaddr
28,116,115,35,225,1,1,1,1, // 7735 V_WMMA_F32_16X16X128_F8F6F4_f8_f6_w32_threeaddr
28,116,115,35,235,1,1,1,1, // 7744 V_WMMA_F32_16X16X128_F8F6F4_f8_f6_w32_twoaddr
28,35,28,35,28,35,207,1,1, // 7753 V_WMMA_F32_16X16X16_BF16_threeaddr_w32
19,35,28,35,28,35,185,1,1, // 7762 V_WMMA_F32_16X16X16_BF16_threeaddr_w64
28,35,28,35,28,35,206,1,1, // 7771 V_WMMA_F32_16X16X16_BF16_twoaddr_w32
19,35,28,35,28,35,226,1,1, // 7780 V_WMMA_F32_16X16X16_BF16_twoaddr_w64
28,35,19,35,19,35,225,1,1, // 7789 V_WMMA_F32_16X16X16_BF16_w32_threeaddr
28,35,19,35,19,35,235,1,1, // 7798 V_WMMA_F32_16X16X16_BF16_w32_twoaddr
19,35,4,35,4,35,185,1,1, // 7807 V_WMMA_F32_16X16X16_BF16_w64_threeaddr
19,35,4,35,4,35,226,1,1, // 7816 V_WMMA_F32_16X16X16_BF16_w64_twoaddr
28,4,4,35,225,1,1, // 7825 V_WMMA_F32_16X16X16_BF8_BF8_w32_threeaddr
28,4,4,35,235,1,1, // 7832 V_WMMA_F32_16X16X16_BF8_BF8_w32_twoaddr
19,3,3,35,185,1,1, // 7839 V_WMMA_F32_16X16X16_BF8_BF8_w64_threeaddr
19,3,3,35,226,1,1, // 7846 V_WMMA_F32_16X16X16_BF8_BF8_w64_twoaddr
28,35,28,35,28,35,225,1,1,1,1, // 7853 V_WMMA_F32_16X16X32_BF16_w32_threeaddr
28,35,28,35,28,35,235,1,1,1,1, // 7864 V_WMMA_F32_16X16X32_BF16_w32_twoaddr
28,35,4,35,4,35,225,1,1,1,1, // 7875 V_WMMA_F32_16X16X4_F32_w32_threeaddr
28,35,4,35,4,35,235,1,1,1,1, // 7886 V_WMMA_F32_16X16X4_F32_w32_twoaddr
116,116,28,35,195,1,1, // 7897 V_WMMA_F32_32X16X128_F4_w32_threeaddr
116,116,28,35,194,1,1, // 7904 V_WMMA_F32_32X16X128_F4_w32_twoaddr
28,35,4,35,4,35,207,1,1,1, // 7911 V_WMMA_I32_16X16X16_IU4_threeaddr_w32
19,35,4,35,4,35,185,1,1,1, // 7921 V_WMMA_I32_16X16X16_IU4_threeaddr_w64
28,35,4,35,4,35,206,1,1,1, // 7931 V_WMMA_I32_16X16X16_IU4_twoaddr_w32
19,35,4,35,4,35,226,1,1,1, // 7941 V_WMMA_I32_16X16X16_IU4_twoaddr_w64
28,35,3,35,3,236,1,1, // 7951 V_WMMA_I32_16X16X16_IU4_w32_threeaddr
28,35,3,35,3,237,1,1, // 7959 V_WMMA_I32_16X16X16_IU4_w32_twoaddr
19,35,3,35,3,187,1,1, // 7967 V_WMMA_I32_16X16X16_IU4_w64_threeaddr
19,35,3,35,3,238,1,1, // 7975 V_WMMA_I32_16X16X16_IU4_w64_twoaddr
28,35,19,35,19,35,207,1,1,1, // 7983 V_WMMA_I32_16X16X16_IU8_threeaddr_w32
19,35,19,35,19,35,185,1,1,1, // 7993 V_WMMA_I32_16X16X16_IU8_threeaddr_w64
28,35,19,35,19,35,206,1,1,1, // 8003 V_WMMA_I32_16X16X16_IU8_twoaddr_w32
19,35,19,35,19,35,226,1,1,1, // 8013 V_WMMA_I32_16X16X16_IU8_twoaddr_w64
28,35,4,35,4,236,1,1, // 8023 V_WMMA_I32_16X16X16_IU8_w32_threeaddr
28,35,4,35,4,237,1,1, // 8031 V_WMMA_I32_16X16X16_IU8_w32_twoaddr
28,35,28,35,28,236,1,1,1,1, // 8039 V_WMMA_I32_16X16X64_IU8_w32_threeaddr
28,35,28,35,28,237,1,1,1,1, // 8049 V_WMMA_I32_16X16X64_IU8_w32_twoaddr
239,239,1,1,1,1,1,1, // 8059 V_WMMA_LD_SCALE16_PAIRED_B64
240,240,1,1,1,1,1,1, // 8067 V_WMMA_LD_SCALE_PAIRED_B32
28,28,28,35,225,239,239,1,1,1,1,1,1,1,1,1,1, // 8075 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f4_w32_threeaddr
28,28,28,35,235,239,239,1,1,1,1,1,1,1,1,1,1, // 8092 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f4_w32_twoaddr
28,28,115,35,225,239,239,1,1,1,1,1,1,1,1,1,1, // 8109 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f6_w32_threeaddr
28,28,115,35,235,239,239,1,1,1,1,1,1,1,1,1,1, // 8126 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f6_w32_twoaddr
28,28,116,35,225,239,239,1,1,1,1,1,1,1,1,1,1, // 8143 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f8_w32_threeaddr
28,28,116,35,235,239,239,1,1,1,1,1,1,1,1,1,1, // 8160 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f8_w32_twoaddr
28,115,28,35,225,239,239,1,1,1,1,1,1,1,1,1,1, // 8177 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f4_w32_threeaddr
28,115,28,35,235,239,239,1,1,1,1,1,1,1,1,1,1, // 8194 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f4_w32_twoaddr
28,115,115,35,225,239,239,1,1,1,1,1,1,1,1,1,1, // 8211 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f6_w32_threeaddr
28,115,115,35,235,239,239,1,1,1,1,1,1,1,1,1,1, // 8228 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f6_w32_twoaddr
28,115,116,35,225,239,239,1,1,1,1,1,1,1,1,1,1, // 8245 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f8_w32_threeaddr
28,115,116,35,235,239,239,1,1,1,1,1,1,1,1,1,1, // 8262 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f8_w32_twoaddr
28,116,28,35,225,239,239,1,1,1,1,1,1,1,1,1,1, // 8279 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f4_w32_threeaddr
28,116,28,35,235,239,239,1,1,1,1,1,1,1,1,1,1, // 8296 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f4_w32_twoaddr
28,116,115,35,225,239,239,1,1,1,1,1,1,1,1,1,1, // 8313 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f6_w32_threeaddr
28,116,115,35,235,239,239,1,1,1,1,1,1,1,1,1,1, // 8330 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f6_w32_twoaddr
28,116,116,35,225,239,239,1,1,1,1,1,1,1,1,1,1, // 8347 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f8_w32_threeaddr
28,116,116,35,235,239,239,1,1,1,1,1,1,1,1,1,1, // 8364 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f8_w32_twoaddr
116,116,28,35,195,239,239,1,1,1,1,1,1,1,1, // 8381 V_WMMA_SCALE16_F32_32X16X128_F4_w32_threeaddr
116,116,28,35,194,239,239,1,1,1,1,1,1,1,1, // 8396 V_WMMA_SCALE16_F32_32X16X128_F4_w32_twoaddr
28,28,28,35,225,240,240,1,1,1,1,1,1,1,1,1,1, // 8411 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f4_f4_w32_threeaddr
28,28,28,35,235,240,240,1,1,1,1,1,1,1,1,1,1, // 8428 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f4_f4_w32_twoaddr
28,28,115,35,225,240,240,1,1,1,1,1,1,1,1,1,1, // 8445 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f4_f6_w32_threeaddr
28,28,115,35,235,240,240,1,1,1,1,1,1,1,1,1,1, // 8462 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f4_f6_w32_twoaddr
28,28,116,35,225,240,240,1,1,1,1,1,1,1,1,1,1, // 8479 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f4_f8_w32_threeaddr
28,28,116,35,235,240,240,1,1,1,1,1,1,1,1,1,1, // 8496 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f4_f8_w32_twoaddr
28,115,28,35,225,240,240,1,1,1,1,1,1,1,1,1,1, // 8513 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f6_f4_w32_threeaddr
28,115,28,35,235,240,240,1,1,1,1,1,1,1,1,1,1, // 8530 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f6_f4_w32_twoaddr
28,115,115,35,225,240,240,1,1,1,1,1,1,1,1,1,1, // 8547 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f6_f6_w32_threeaddr
28,115,115,35,235,240,240,1,1,1,1,1,1,1,1,1,1, // 8564 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f6_f6_w32_twoaddr
28,115,116,35,225,240,240,1,1,1,1,1,1,1,1,1,1, // 8581 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f6_f8_w32_threeaddr
28,115,116,35,235,240,240,1,1,1,1,1,1,1,1,1,1, // 8598 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f6_f8_w32_twoaddr
28,116,28,35,225,240,240,1,1,1,1,1,1,1,1,1,1, // 8615 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f8_f4_w32_threeaddr
28,116,28,35,235,240,240,1,1,1,1,1,1,1,1,1,1, // 8632 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f8_f4_w32_twoaddr
28,116,115,35,225,240,240,1,1,1,1,1,1,1,1,1,1, // 8649 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f8_f6_w32_threeaddr
28,116,115,35,235,240,240,1,1,1,1,1,1,1,1,1,1, // 8666 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f8_f6_w32_twoaddr
28,116,116,35,225,240,240,1,1,1,1,1,1,1,1,1,1, // 8683 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f8_f8_w32_threeaddr
28,116,116,35,235,240,240,1,1,1,1,1,1,1,1,1,1, // 8700 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f8_f8_w32_twoaddr
116,116,28,35,195,240,240,1,1,1,1,1,1,1,1, // 8717 V_WMMA_SCALE_F32_32X16X128_F4_w32_threeaddr
116,116,28,35,194,240,240,1,1,1,1,1,1,1,1, // 8732 V_WMMA_SCALE_F32_32X16X128_F4_w32_twoaddr
3,11,11,18, // 8747 V_WRITELANE_B32
241,70,70, // 8751 WAVE_REDUCE_ADD_PSEUDO_I32
43,165,70, // 8754 WAVE_REDUCE_ADD_PSEUDO_U64
9,24,3,1,1,9, // 8757 FLAT_LOAD_SBYTE_D16_HI_SADDR_gfx12
9,4,1,1,9, // 8763 FLAT_LOAD_SBYTE_D16_HI_gfx10
9,3,145,1,1,1,1,1,1, // 8768 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V1_gfx12
9,3,3,145,1,1,1,1,1,1, // 8777 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V2_gfx12
9,3,3,3,145,1,1,1,1,1,1, // 8787 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V3_gfx12
9,3,3,3,3,145,1,1,1,1,1,1, // 8798 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V4_gfx12
14,3,145,1,1,1,1,1,1, // 8810 IMAGE_ATOMIC_ADD_FLT_NORTN_V2_V1_gfx12
14,3,3,145,1,1,1,1,1,1, // 8819 IMAGE_ATOMIC_ADD_FLT_NORTN_V2_V2_gfx12
14,3,3,3,145,1,1,1,1,1,1, // 8829 IMAGE_ATOMIC_ADD_FLT_NORTN_V2_V3_gfx12
14,3,3,3,3,145,1,1,1,1,1,1, // 8840 IMAGE_ATOMIC_ADD_FLT_NORTN_V2_V4_gfx12
21,3,145,1,1,1,1,1,1, // 8852 IMAGE_ATOMIC_ADD_FLT_NORTN_V3_V1_gfx12
21,3,3,145,1,1,1,1,1,1, // 8861 IMAGE_ATOMIC_ADD_FLT_NORTN_V3_V2_gfx12
21,3,3,3,145,1,1,1,1,1,1, // 8871 IMAGE_ATOMIC_ADD_FLT_NORTN_V3_V3_gfx12
21,3,3,3,3,145,1,1,1,1,1,1, // 8882 IMAGE_ATOMIC_ADD_FLT_NORTN_V3_V4_gfx12
9,12,3,145,1,1,1,1,1,1, // 8894 IMAGE_ATOMIC_ADD_FLT_V1_V1_gfx12
9,12,3,3,145,1,1,1,1,1,1, // 8904 IMAGE_ATOMIC_ADD_FLT_V1_V2_gfx12
9,12,3,3,3,145,1,1,1,1,1,1, // 8915 IMAGE_ATOMIC_ADD_FLT_V1_V3_gfx12
9,12,3,3,3,3,145,1,1,1,1,1,1, // 8927 IMAGE_ATOMIC_ADD_FLT_V1_V4_gfx12
14,15,3,145,1,1,1,1,1,1, // 8940 IMAGE_ATOMIC_ADD_FLT_V2_V1_gfx12
14,15,3,3,145,1,1,1,1,1,1, // 8950 IMAGE_ATOMIC_ADD_FLT_V2_V2_gfx12
14,15,3,3,3,145,1,1,1,1,1,1, // 8961 IMAGE_ATOMIC_ADD_FLT_V2_V3_gfx12
14,15,3,3,3,3,145,1,1,1,1,1,1, // 8973 IMAGE_ATOMIC_ADD_FLT_V2_V4_gfx12
21,242,3,145,1,1,1,1,1,1, // 8986 IMAGE_ATOMIC_ADD_FLT_V3_V1_gfx12
21,242,3,3,145,1,1,1,1,1,1, // 8996 IMAGE_ATOMIC_ADD_FLT_V3_V2_gfx12
21,242,3,3,3,145,1,1,1,1,1,1, // 9007 IMAGE_ATOMIC_ADD_FLT_V3_V3_gfx12
21,242,3,3,3,3,145,1,1,1,1,1,1, // 9019 IMAGE_ATOMIC_ADD_FLT_V3_V4_gfx12
9,3,145,1,1,1,1,1,1,1,1, // 9032 IMAGE_ATOMIC_ADD_NORTN_V1_V1_gfx10
9,3,145,1,1,1,1,1,1,1, // 9043 IMAGE_ATOMIC_ADD_NORTN_V1_V1_si
9,37,145,1,1,1,1,1,1,1,1, // 9053 IMAGE_ATOMIC_ADD_NORTN_V1_V2_gfx10
9,243,145,1,1,1,1,1,1, // 9064 IMAGE_ATOMIC_ADD_NORTN_V1_V2_gfx90a
9,3,3,145,1,1,1,1,1,1,1,1, // 9073 IMAGE_ATOMIC_ADD_NORTN_V1_V2_nsa_gfx10
9,37,145,1,1,1,1,1,1,1, // 9085 IMAGE_ATOMIC_ADD_NORTN_V1_V2_si
9,30,145,1,1,1,1,1,1,1,1, // 9095 IMAGE_ATOMIC_ADD_NORTN_V1_V3_gfx10
9,244,145,1,1,1,1,1,1, // 9106 IMAGE_ATOMIC_ADD_NORTN_V1_V3_gfx90a
9,3,3,3,145,1,1,1,1,1,1,1,1, // 9115 IMAGE_ATOMIC_ADD_NORTN_V1_V3_nsa_gfx10
9,30,145,1,1,1,1,1,1,1, // 9128 IMAGE_ATOMIC_ADD_NORTN_V1_V3_si
9,58,145,1,1,1,1,1,1,1,1, // 9138 IMAGE_ATOMIC_ADD_NORTN_V1_V4_gfx10
9,245,145,1,1,1,1,1,1, // 9149 IMAGE_ATOMIC_ADD_NORTN_V1_V4_gfx90a
9,3,3,3,3,145,1,1,1,1,1,1,1,1, // 9158 IMAGE_ATOMIC_ADD_NORTN_V1_V4_nsa_gfx10
9,58,145,1,1,1,1,1,1,1, // 9172 IMAGE_ATOMIC_ADD_NORTN_V1_V4_si
14,3,145,1,1,1,1,1,1,1,1, // 9182 IMAGE_ATOMIC_ADD_NORTN_V2_V1_gfx10
246,3,145,1,1,1,1,1,1, // 9193 IMAGE_ATOMIC_ADD_NORTN_V2_V1_gfx90a
14,3,145,1,1,1,1,1,1,1, // 9202 IMAGE_ATOMIC_ADD_NORTN_V2_V1_si
14,37,145,1,1,1,1,1,1,1,1, // 9212 IMAGE_ATOMIC_ADD_NORTN_V2_V2_gfx10
246,243,145,1,1,1,1,1,1, // 9223 IMAGE_ATOMIC_ADD_NORTN_V2_V2_gfx90a
14,3,3,145,1,1,1,1,1,1,1,1, // 9232 IMAGE_ATOMIC_ADD_NORTN_V2_V2_nsa_gfx10
14,37,145,1,1,1,1,1,1,1, // 9244 IMAGE_ATOMIC_ADD_NORTN_V2_V2_si
14,30,145,1,1,1,1,1,1,1,1, // 9254 IMAGE_ATOMIC_ADD_NORTN_V2_V3_gfx10
246,244,145,1,1,1,1,1,1, // 9265 IMAGE_ATOMIC_ADD_NORTN_V2_V3_gfx90a
14,3,3,3,145,1,1,1,1,1,1,1,1, // 9274 IMAGE_ATOMIC_ADD_NORTN_V2_V3_nsa_gfx10
14,30,145,1,1,1,1,1,1,1, // 9287 IMAGE_ATOMIC_ADD_NORTN_V2_V3_si
14,58,145,1,1,1,1,1,1,1,1, // 9297 IMAGE_ATOMIC_ADD_NORTN_V2_V4_gfx10
246,245,145,1,1,1,1,1,1, // 9308 IMAGE_ATOMIC_ADD_NORTN_V2_V4_gfx90a
14,3,3,3,3,145,1,1,1,1,1,1,1,1, // 9317 IMAGE_ATOMIC_ADD_NORTN_V2_V4_nsa_gfx10
14,58,145,1,1,1,1,1,1,1, // 9331 IMAGE_ATOMIC_ADD_NORTN_V2_V4_si
21,3,145,1,1,1,1,1,1,1,1, // 9341 IMAGE_ATOMIC_ADD_NORTN_V3_V1_gfx10
247,3,145,1,1,1,1,1,1, // 9352 IMAGE_ATOMIC_ADD_NORTN_V3_V1_gfx90a
21,3,145,1,1,1,1,1,1,1, // 9361 IMAGE_ATOMIC_ADD_NORTN_V3_V1_si
21,37,145,1,1,1,1,1,1,1,1, // 9371 IMAGE_ATOMIC_ADD_NORTN_V3_V2_gfx10
247,243,145,1,1,1,1,1,1, // 9382 IMAGE_ATOMIC_ADD_NORTN_V3_V2_gfx90a
21,3,3,145,1,1,1,1,1,1,1,1, // 9391 IMAGE_ATOMIC_ADD_NORTN_V3_V2_nsa_gfx10
21,37,145,1,1,1,1,1,1,1, // 9403 IMAGE_ATOMIC_ADD_NORTN_V3_V2_si
21,30,145,1,1,1,1,1,1,1,1, // 9413 IMAGE_ATOMIC_ADD_NORTN_V3_V3_gfx10
247,244,145,1,1,1,1,1,1, // 9424 IMAGE_ATOMIC_ADD_NORTN_V3_V3_gfx90a
21,3,3,3,145,1,1,1,1,1,1,1,1, // 9433 IMAGE_ATOMIC_ADD_NORTN_V3_V3_nsa_gfx10
21,30,145,1,1,1,1,1,1,1, // 9446 IMAGE_ATOMIC_ADD_NORTN_V3_V3_si
21,58,145,1,1,1,1,1,1,1,1, // 9456 IMAGE_ATOMIC_ADD_NORTN_V3_V4_gfx10
247,245,145,1,1,1,1,1,1, // 9467 IMAGE_ATOMIC_ADD_NORTN_V3_V4_gfx90a
21,3,3,3,3,145,1,1,1,1,1,1,1,1, // 9476 IMAGE_ATOMIC_ADD_NORTN_V3_V4_nsa_gfx10
21,58,145,1,1,1,1,1,1,1, // 9490 IMAGE_ATOMIC_ADD_NORTN_V3_V4_si
9,12,3,145,1,1,1,1,1,1,1,1, // 9500 IMAGE_ATOMIC_ADD_V1_V1_gfx10
9,12,3,145,1,1,1,1,1,1,1, // 9512 IMAGE_ATOMIC_ADD_V1_V1_si
9,12,37,145,1,1,1,1,1,1,1,1, // 9523 IMAGE_ATOMIC_ADD_V1_V2_gfx10
9,12,243,145,1,1,1,1,1,1, // 9535 IMAGE_ATOMIC_ADD_V1_V2_gfx90a
9,12,3,3,145,1,1,1,1,1,1,1,1, // 9545 IMAGE_ATOMIC_ADD_V1_V2_nsa_gfx10
9,12,37,145,1,1,1,1,1,1,1, // 9558 IMAGE_ATOMIC_ADD_V1_V2_si
9,12,30,145,1,1,1,1,1,1,1,1, // 9569 IMAGE_ATOMIC_ADD_V1_V3_gfx10
9,12,244,145,1,1,1,1,1,1, // 9581 IMAGE_ATOMIC_ADD_V1_V3_gfx90a
9,12,3,3,3,145,1,1,1,1,1,1,1,1, // 9591 IMAGE_ATOMIC_ADD_V1_V3_nsa_gfx10
9,12,30,145,1,1,1,1,1,1,1, // 9605 IMAGE_ATOMIC_ADD_V1_V3_si
9,12,58,145,1,1,1,1,1,1,1,1, // 9616 IMAGE_ATOMIC_ADD_V1_V4_gfx10
9,12,245,145,1,1,1,1,1,1, // 9628 IMAGE_ATOMIC_ADD_V1_V4_gfx90a
9,12,3,3,3,3,145,1,1,1,1,1,1,1,1, // 9638 IMAGE_ATOMIC_ADD_V1_V4_nsa_gfx10
9,12,58,145,1,1,1,1,1,1,1, // 9653 IMAGE_ATOMIC_ADD_V1_V4_si
14,15,3,145,1,1,1,1,1,1,1,1, // 9664 IMAGE_ATOMIC_ADD_V2_V1_gfx10
246,248,3,145,1,1,1,1,1,1, // 9676 IMAGE_ATOMIC_ADD_V2_V1_gfx90a
14,15,3,145,1,1,1,1,1,1,1, // 9686 IMAGE_ATOMIC_ADD_V2_V1_si
14,15,37,145,1,1,1,1,1,1,1,1, // 9697 IMAGE_ATOMIC_ADD_V2_V2_gfx10
246,248,243,145,1,1,1,1,1,1, // 9709 IMAGE_ATOMIC_ADD_V2_V2_gfx90a
14,15,3,3,145,1,1,1,1,1,1,1,1, // 9719 IMAGE_ATOMIC_ADD_V2_V2_nsa_gfx10
14,15,37,145,1,1,1,1,1,1,1, // 9732 IMAGE_ATOMIC_ADD_V2_V2_si
14,15,30,145,1,1,1,1,1,1,1,1, // 9743 IMAGE_ATOMIC_ADD_V2_V3_gfx10
246,248,244,145,1,1,1,1,1,1, // 9755 IMAGE_ATOMIC_ADD_V2_V3_gfx90a
14,15,3,3,3,145,1,1,1,1,1,1,1,1, // 9765 IMAGE_ATOMIC_ADD_V2_V3_nsa_gfx10
14,15,30,145,1,1,1,1,1,1,1, // 9779 IMAGE_ATOMIC_ADD_V2_V3_si
14,15,58,145,1,1,1,1,1,1,1,1, // 9790 IMAGE_ATOMIC_ADD_V2_V4_gfx10
246,248,245,145,1,1,1,1,1,1, // 9802 IMAGE_ATOMIC_ADD_V2_V4_gfx90a
14,15,3,3,3,3,145,1,1,1,1,1,1,1,1, // 9812 IMAGE_ATOMIC_ADD_V2_V4_nsa_gfx10
14,15,58,145,1,1,1,1,1,1,1, // 9827 IMAGE_ATOMIC_ADD_V2_V4_si
21,242,3,145,1,1,1,1,1,1,1,1, // 9838 IMAGE_ATOMIC_ADD_V3_V1_gfx10
247,249,3,145,1,1,1,1,1,1, // 9850 IMAGE_ATOMIC_ADD_V3_V1_gfx90a
21,242,3,145,1,1,1,1,1,1,1, // 9860 IMAGE_ATOMIC_ADD_V3_V1_si
21,242,37,145,1,1,1,1,1,1,1,1, // 9871 IMAGE_ATOMIC_ADD_V3_V2_gfx10
247,249,243,145,1,1,1,1,1,1, // 9883 IMAGE_ATOMIC_ADD_V3_V2_gfx90a
21,242,3,3,145,1,1,1,1,1,1,1,1, // 9893 IMAGE_ATOMIC_ADD_V3_V2_nsa_gfx10
21,242,37,145,1,1,1,1,1,1,1, // 9906 IMAGE_ATOMIC_ADD_V3_V2_si
21,242,30,145,1,1,1,1,1,1,1,1, // 9917 IMAGE_ATOMIC_ADD_V3_V3_gfx10
247,249,244,145,1,1,1,1,1,1, // 9929 IMAGE_ATOMIC_ADD_V3_V3_gfx90a
21,242,3,3,3,145,1,1,1,1,1,1,1,1, // 9939 IMAGE_ATOMIC_ADD_V3_V3_nsa_gfx10
21,242,30,145,1,1,1,1,1,1,1, // 9953 IMAGE_ATOMIC_ADD_V3_V3_si
21,242,58,145,1,1,1,1,1,1,1,1, // 9964 IMAGE_ATOMIC_ADD_V3_V4_gfx10
247,249,245,145,1,1,1,1,1,1, // 9976 IMAGE_ATOMIC_ADD_V3_V4_gfx90a
21,242,3,3,3,3,145,1,1,1,1,1,1,1,1, // 9986 IMAGE_ATOMIC_ADD_V3_V4_nsa_gfx10
21,242,58,145,1,1,1,1,1,1,1, // 10001 IMAGE_ATOMIC_ADD_V3_V4_si
16,3,145,1,1,1,1,1,1,1,1, // 10012 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V1_gfx10
16,3,145,1,1,1,1,1,1, // 10023 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V1_gfx12
250,3,145,1,1,1,1,1,1, // 10032 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V1_gfx90a
16,3,145,1,1,1,1,1,1,1, // 10041 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V1_si
16,37,145,1,1,1,1,1,1,1,1, // 10051 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V2_gfx10
16,3,3,145,1,1,1,1,1,1, // 10062 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V2_gfx12
250,243,145,1,1,1,1,1,1, // 10072 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V2_gfx90a
16,3,3,145,1,1,1,1,1,1,1,1, // 10081 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V2_nsa_gfx10
16,37,145,1,1,1,1,1,1,1, // 10093 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V2_si
16,30,145,1,1,1,1,1,1,1,1, // 10103 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V3_gfx10
16,3,3,3,145,1,1,1,1,1,1, // 10114 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V3_gfx12
250,244,145,1,1,1,1,1,1, // 10125 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V3_gfx90a
16,3,3,3,145,1,1,1,1,1,1,1,1, // 10134 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V3_nsa_gfx10
16,30,145,1,1,1,1,1,1,1, // 10147 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V3_si
16,58,145,1,1,1,1,1,1,1,1, // 10157 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V4_gfx10
16,3,3,3,3,145,1,1,1,1,1,1, // 10168 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V4_gfx12
250,245,145,1,1,1,1,1,1, // 10180 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V4_gfx90a
16,3,3,3,3,145,1,1,1,1,1,1,1,1, // 10189 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V4_nsa_gfx10
16,58,145,1,1,1,1,1,1,1, // 10203 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V4_si
22,3,145,1,1,1,1,1,1,1,1, // 10213 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V1_gfx10
22,3,145,1,1,1,1,1,1, // 10224 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V1_gfx12
251,3,145,1,1,1,1,1,1, // 10233 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V1_gfx90a
22,3,145,1,1,1,1,1,1,1, // 10242 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V1_si
22,37,145,1,1,1,1,1,1,1,1, // 10252 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V2_gfx10
22,3,3,145,1,1,1,1,1,1, // 10263 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V2_gfx12
251,243,145,1,1,1,1,1,1, // 10273 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V2_gfx90a
22,3,3,145,1,1,1,1,1,1,1,1, // 10282 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V2_nsa_gfx10
22,37,145,1,1,1,1,1,1,1, // 10294 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V2_si
22,30,145,1,1,1,1,1,1,1,1, // 10304 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V3_gfx10
22,3,3,3,145,1,1,1,1,1,1, // 10315 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V3_gfx12
251,244,145,1,1,1,1,1,1, // 10326 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V3_gfx90a
22,3,3,3,145,1,1,1,1,1,1,1,1, // 10335 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V3_nsa_gfx10
22,30,145,1,1,1,1,1,1,1, // 10348 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V3_si
22,58,145,1,1,1,1,1,1,1,1, // 10358 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V4_gfx10
22,3,3,3,3,145,1,1,1,1,1,1, // 10369 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V4_gfx12
251,245,145,1,1,1,1,1,1, // 10381 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V4_gfx90a
22,3,3,3,3,145,1,1,1,1,1,1,1,1, // 10390 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V4_nsa_gfx10
22,58,145,1,1,1,1,1,1,1, // 10404 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V4_si
16,17,3,145,1,1,1,1,1,1,1,1, // 10414 IMAGE_ATOMIC_CMPSWAP_V4_V1_gfx10
16,17,3,145,1,1,1,1,1,1, // 10426 IMAGE_ATOMIC_CMPSWAP_V4_V1_gfx12
250,252,3,145,1,1,1,1,1,1, // 10436 IMAGE_ATOMIC_CMPSWAP_V4_V1_gfx90a
16,17,3,145,1,1,1,1,1,1,1, // 10446 IMAGE_ATOMIC_CMPSWAP_V4_V1_si
16,17,37,145,1,1,1,1,1,1,1,1, // 10457 IMAGE_ATOMIC_CMPSWAP_V4_V2_gfx10
16,17,3,3,145,1,1,1,1,1,1, // 10469 IMAGE_ATOMIC_CMPSWAP_V4_V2_gfx12
250,252,243,145,1,1,1,1,1,1, // 10480 IMAGE_ATOMIC_CMPSWAP_V4_V2_gfx90a
16,17,3,3,145,1,1,1,1,1,1,1,1, // 10490 IMAGE_ATOMIC_CMPSWAP_V4_V2_nsa_gfx10
16,17,37,145,1,1,1,1,1,1,1, // 10503 IMAGE_ATOMIC_CMPSWAP_V4_V2_si
16,17,30,145,1,1,1,1,1,1,1,1, // 10514 IMAGE_ATOMIC_CMPSWAP_V4_V3_gfx10
16,17,3,3,3,145,1,1,1,1,1,1, // 10526 IMAGE_ATOMIC_CMPSWAP_V4_V3_gfx12
250,252,244,145,1,1,1,1,1,1, // 10538 IMAGE_ATOMIC_CMPSWAP_V4_V3_gfx90a
16,17,3,3,3,145,1,1,1,1,1,1,1,1, // 10548 IMAGE_ATOMIC_CMPSWAP_V4_V3_nsa_gfx10
16,17,30,145,1,1,1,1,1,1,1, // 10562 IMAGE_ATOMIC_CMPSWAP_V4_V3_si
16,17,58,145,1,1,1,1,1,1,1,1, // 10573 IMAGE_ATOMIC_CMPSWAP_V4_V4_gfx10
16,17,3,3,3,3,145,1,1,1,1,1,1, // 10585 IMAGE_ATOMIC_CMPSWAP_V4_V4_gfx12
250,252,245,145,1,1,1,1,1,1, // 10598 IMAGE_ATOMIC_CMPSWAP_V4_V4_gfx90a
16,17,3,3,3,3,145,1,1,1,1,1,1,1,1, // 10608 IMAGE_ATOMIC_CMPSWAP_V4_V4_nsa_gfx10
16,17,58,145,1,1,1,1,1,1,1, // 10623 IMAGE_ATOMIC_CMPSWAP_V4_V4_si
22,253,3,145,1,1,1,1,1,1,1,1, // 10634 IMAGE_ATOMIC_CMPSWAP_V5_V1_gfx10
22,253,3,145,1,1,1,1,1,1, // 10646 IMAGE_ATOMIC_CMPSWAP_V5_V1_gfx12
251,254,3,145,1,1,1,1,1,1, // 10656 IMAGE_ATOMIC_CMPSWAP_V5_V1_gfx90a
22,253,3,145,1,1,1,1,1,1,1, // 10666 IMAGE_ATOMIC_CMPSWAP_V5_V1_si
22,253,37,145,1,1,1,1,1,1,1,1, // 10677 IMAGE_ATOMIC_CMPSWAP_V5_V2_gfx10
22,253,3,3,145,1,1,1,1,1,1, // 10689 IMAGE_ATOMIC_CMPSWAP_V5_V2_gfx12
251,254,243,145,1,1,1,1,1,1, // 10700 IMAGE_ATOMIC_CMPSWAP_V5_V2_gfx90a
22,253,3,3,145,1,1,1,1,1,1,1,1, // 10710 IMAGE_ATOMIC_CMPSWAP_V5_V2_nsa_gfx10
22,253,37,145,1,1,1,1,1,1,1, // 10723 IMAGE_ATOMIC_CMPSWAP_V5_V2_si
22,253,30,145,1,1,1,1,1,1,1,1, // 10734 IMAGE_ATOMIC_CMPSWAP_V5_V3_gfx10
22,253,3,3,3,145,1,1,1,1,1,1, // 10746 IMAGE_ATOMIC_CMPSWAP_V5_V3_gfx12
251,254,244,145,1,1,1,1,1,1, // 10758 IMAGE_ATOMIC_CMPSWAP_V5_V3_gfx90a
22,253,3,3,3,145,1,1,1,1,1,1,1,1, // 10768 IMAGE_ATOMIC_CMPSWAP_V5_V3_nsa_gfx10
22,253,30,145,1,1,1,1,1,1,1, // 10782 IMAGE_ATOMIC_CMPSWAP_V5_V3_si
22,253,58,145,1,1,1,1,1,1,1,1, // 10793 IMAGE_ATOMIC_CMPSWAP_V5_V4_gfx10
22,253,3,3,3,3,145,1,1,1,1,1,1, // 10805 IMAGE_ATOMIC_CMPSWAP_V5_V4_gfx12
251,254,245,145,1,1,1,1,1,1, // 10818 IMAGE_ATOMIC_CMPSWAP_V5_V4_gfx90a
22,253,3,3,3,3,145,1,1,1,1,1,1,1,1, // 10828 IMAGE_ATOMIC_CMPSWAP_V5_V4_nsa_gfx10
22,253,58,145,1,1,1,1,1,1,1, // 10843 IMAGE_ATOMIC_CMPSWAP_V5_V4_si
58,4,3,117,117,10,1, // 10854 IMAGE_BVH64_INTERSECT_RAY_a16_gfx12
58,3,3,3,3,3,3,3,3,3,10,1, // 10861 IMAGE_BVH64_INTERSECT_RAY_a16_nsa_gfx10
58,112,10,1, // 10873 IMAGE_BVH64_INTERSECT_RAY_a16_sa_gfx10
58,4,3,117,117,117,10,1, // 10877 IMAGE_BVH64_INTERSECT_RAY_gfx12
58,3,3,3,3,3,3,3,3,3,3,3,3,10,1, // 10885 IMAGE_BVH64_INTERSECT_RAY_nsa_gfx10
58,115,10,1, // 10900 IMAGE_BVH64_INTERSECT_RAY_sa_gfx10
47,30,30,4,4,255,256,3,10, // 10904 IMAGE_BVH8_INTERSECT_RAY_gfx12
47,30,30,4,4,255,256,4,10, // 10913 IMAGE_BVH_DUAL_INTERSECT_RAY_gfx12
58,3,3,117,117,10,1, // 10922 IMAGE_BVH_INTERSECT_RAY_a16_gfx12
58,3,3,3,3,3,3,3,3,10,1, // 10929 IMAGE_BVH_INTERSECT_RAY_a16_nsa_gfx10
58,28,10,1, // 10940 IMAGE_BVH_INTERSECT_RAY_a16_sa_gfx10
58,3,3,117,117,117,10,1, // 10944 IMAGE_BVH_INTERSECT_RAY_gfx12
58,3,3,3,3,3,3,3,3,3,3,3,10,1, // 10952 IMAGE_BVH_INTERSECT_RAY_nsa_gfx10
58,114,10,1, // 10966 IMAGE_BVH_INTERSECT_RAY_sa_gfx10
14,3,145,10,1,1,1,1,1,1,1,1, // 10970 IMAGE_GATHER4H_V2_V1
14,3,145,10,1,1,1,1,1,1,1,1,1, // 10982 IMAGE_GATHER4H_V2_V1_gfx10
14,4,145,10,1,1,1,1,1,1,1,1, // 10995 IMAGE_GATHER4H_V2_V2
14,4,145,10,1,1,1,1,1,1,1,1,1, // 11007 IMAGE_GATHER4H_V2_V2_gfx10
14,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11020 IMAGE_GATHER4H_V2_V2_gfx12
14,117,145,10,1,1,1,1,1,1,1,1, // 11034 IMAGE_GATHER4H_V2_V3
14,117,145,10,1,1,1,1,1,1,1,1,1, // 11046 IMAGE_GATHER4H_V2_V3_gfx10
14,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11059 IMAGE_GATHER4H_V2_V3_gfx12
14,19,145,10,1,1,1,1,1,1,1,1, // 11074 IMAGE_GATHER4H_V2_V4
14,19,145,10,1,1,1,1,1,1,1,1,1, // 11086 IMAGE_GATHER4H_V2_V4_gfx10
16,3,145,10,1,1,1,1,1,1,1,1, // 11099 IMAGE_GATHER4H_V4_V1
16,3,145,10,1,1,1,1,1,1,1,1,1, // 11111 IMAGE_GATHER4H_V4_V1_gfx10
16,4,145,10,1,1,1,1,1,1,1,1, // 11124 IMAGE_GATHER4H_V4_V2
16,4,145,10,1,1,1,1,1,1,1,1,1, // 11136 IMAGE_GATHER4H_V4_V2_gfx10
16,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11149 IMAGE_GATHER4H_V4_V2_gfx12
16,117,145,10,1,1,1,1,1,1,1,1, // 11163 IMAGE_GATHER4H_V4_V3
16,117,145,10,1,1,1,1,1,1,1,1,1, // 11175 IMAGE_GATHER4H_V4_V3_gfx10
16,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11188 IMAGE_GATHER4H_V4_V3_gfx12
16,19,145,10,1,1,1,1,1,1,1,1, // 11203 IMAGE_GATHER4H_V4_V4
16,19,145,10,1,1,1,1,1,1,1,1,1, // 11215 IMAGE_GATHER4H_V4_V4_gfx10
22,3,145,10,1,1,1,1,1,1,1,1, // 11228 IMAGE_GATHER4H_V5_V1
22,3,145,10,1,1,1,1,1,1,1,1,1, // 11240 IMAGE_GATHER4H_V5_V1_gfx10
22,4,145,10,1,1,1,1,1,1,1,1, // 11253 IMAGE_GATHER4H_V5_V2
22,4,145,10,1,1,1,1,1,1,1,1,1, // 11265 IMAGE_GATHER4H_V5_V2_gfx10
22,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11278 IMAGE_GATHER4H_V5_V2_gfx12
22,117,145,10,1,1,1,1,1,1,1,1, // 11292 IMAGE_GATHER4H_V5_V3
22,117,145,10,1,1,1,1,1,1,1,1,1, // 11304 IMAGE_GATHER4H_V5_V3_gfx10
22,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11317 IMAGE_GATHER4H_V5_V3_gfx12
22,19,145,10,1,1,1,1,1,1,1,1, // 11332 IMAGE_GATHER4H_V5_V4
22,19,145,10,1,1,1,1,1,1,1,1,1, // 11344 IMAGE_GATHER4H_V5_V4_gfx10
14,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11357 IMAGE_GATHER4_B_CL_O_V2_V4_nsa_gfx10
14,109,145,10,1,1,1,1,1,1,1,1, // 11373 IMAGE_GATHER4_B_CL_O_V2_V5
14,109,145,10,1,1,1,1,1,1,1,1,1, // 11385 IMAGE_GATHER4_B_CL_O_V2_V5_gfx10
14,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11398 IMAGE_GATHER4_B_CL_O_V2_V5_nsa_gfx10
14,110,145,10,1,1,1,1,1,1,1,1, // 11415 IMAGE_GATHER4_B_CL_O_V2_V6
14,110,145,10,1,1,1,1,1,1,1,1,1, // 11427 IMAGE_GATHER4_B_CL_O_V2_V6_gfx10
14,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11440 IMAGE_GATHER4_B_CL_O_V2_V6_nsa_gfx10
14,28,145,10,1,1,1,1,1,1,1,1, // 11458 IMAGE_GATHER4_B_CL_O_V2_V8
14,28,145,10,1,1,1,1,1,1,1,1,1, // 11470 IMAGE_GATHER4_B_CL_O_V2_V8_gfx10
16,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11483 IMAGE_GATHER4_B_CL_O_V4_V4_nsa_gfx10
16,109,145,10,1,1,1,1,1,1,1,1, // 11499 IMAGE_GATHER4_B_CL_O_V4_V5
16,109,145,10,1,1,1,1,1,1,1,1,1, // 11511 IMAGE_GATHER4_B_CL_O_V4_V5_gfx10
16,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11524 IMAGE_GATHER4_B_CL_O_V4_V5_nsa_gfx10
16,110,145,10,1,1,1,1,1,1,1,1, // 11541 IMAGE_GATHER4_B_CL_O_V4_V6
16,110,145,10,1,1,1,1,1,1,1,1,1, // 11553 IMAGE_GATHER4_B_CL_O_V4_V6_gfx10
16,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11566 IMAGE_GATHER4_B_CL_O_V4_V6_nsa_gfx10
16,28,145,10,1,1,1,1,1,1,1,1, // 11584 IMAGE_GATHER4_B_CL_O_V4_V8
16,28,145,10,1,1,1,1,1,1,1,1,1, // 11596 IMAGE_GATHER4_B_CL_O_V4_V8_gfx10
22,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11609 IMAGE_GATHER4_B_CL_O_V5_V4_nsa_gfx10
22,109,145,10,1,1,1,1,1,1,1,1, // 11625 IMAGE_GATHER4_B_CL_O_V5_V5
22,109,145,10,1,1,1,1,1,1,1,1,1, // 11637 IMAGE_GATHER4_B_CL_O_V5_V5_gfx10
22,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11650 IMAGE_GATHER4_B_CL_O_V5_V5_nsa_gfx10
22,110,145,10,1,1,1,1,1,1,1,1, // 11667 IMAGE_GATHER4_B_CL_O_V5_V6
22,110,145,10,1,1,1,1,1,1,1,1,1, // 11679 IMAGE_GATHER4_B_CL_O_V5_V6_gfx10
22,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11692 IMAGE_GATHER4_B_CL_O_V5_V6_nsa_gfx10
22,28,145,10,1,1,1,1,1,1,1,1, // 11710 IMAGE_GATHER4_B_CL_O_V5_V8
22,28,145,10,1,1,1,1,1,1,1,1,1, // 11722 IMAGE_GATHER4_B_CL_O_V5_V8_gfx10
14,3,3,3,4,145,10,1,1,1,1,1,1,1,1,1, // 11735 IMAGE_GATHER4_B_CL_V2_V5_gfx12
16,3,3,3,4,145,10,1,1,1,1,1,1,1,1,1, // 11751 IMAGE_GATHER4_B_CL_V4_V5_gfx12
22,3,3,3,4,145,10,1,1,1,1,1,1,1,1,1, // 11767 IMAGE_GATHER4_B_CL_V5_V5_gfx12
14,111,145,10,1,1,1,1,1,1,1,1, // 11783 IMAGE_GATHER4_C_B_CL_O_V2_V7
14,111,145,10,1,1,1,1,1,1,1,1,1, // 11795 IMAGE_GATHER4_C_B_CL_O_V2_V7_gfx10
14,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11808 IMAGE_GATHER4_C_B_CL_O_V2_V7_nsa_gfx10
16,111,145,10,1,1,1,1,1,1,1,1, // 11827 IMAGE_GATHER4_C_B_CL_O_V4_V7
16,111,145,10,1,1,1,1,1,1,1,1,1, // 11839 IMAGE_GATHER4_C_B_CL_O_V4_V7_gfx10
16,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11852 IMAGE_GATHER4_C_B_CL_O_V4_V7_nsa_gfx10
22,111,145,10,1,1,1,1,1,1,1,1, // 11871 IMAGE_GATHER4_C_B_CL_O_V5_V7
22,111,145,10,1,1,1,1,1,1,1,1,1, // 11883 IMAGE_GATHER4_C_B_CL_O_V5_V7_gfx10
22,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 11896 IMAGE_GATHER4_C_B_CL_O_V5_V7_nsa_gfx10
14,3,3,3,117,145,10,1,1,1,1,1,1,1,1,1, // 11915 IMAGE_GATHER4_C_B_CL_V2_V6_gfx12
14,3,3,3,3,4,145,10,1,1,1,1,1,1,1,1,1, // 11931 IMAGE_GATHER4_C_B_CL_V2_V6_nsa_gfx11
16,3,3,3,117,145,10,1,1,1,1,1,1,1,1,1, // 11948 IMAGE_GATHER4_C_B_CL_V4_V6_gfx12
16,3,3,3,3,4,145,10,1,1,1,1,1,1,1,1,1, // 11964 IMAGE_GATHER4_C_B_CL_V4_V6_nsa_gfx11
22,3,3,3,117,145,10,1,1,1,1,1,1,1,1,1, // 11981 IMAGE_GATHER4_C_B_CL_V5_V6_gfx12
22,3,3,3,3,4,145,10,1,1,1,1,1,1,1,1,1, // 11997 IMAGE_GATHER4_C_B_CL_V5_V6_nsa_gfx11
9,3,145,10,1,1,1,1,1,1,1, // 12014 IMAGE_GET_LOD_V1_V1
9,3,145,10,1,1,1,1,1,1,1,1, // 12025 IMAGE_GET_LOD_V1_V1_gfx10
9,3,145,10,1,1,1,1,1,1, // 12037 IMAGE_GET_LOD_V1_V1_gfx90a
9,4,145,10,1,1,1,1,1,1,1, // 12047 IMAGE_GET_LOD_V1_V2
9,4,145,10,1,1,1,1,1,1,1,1, // 12058 IMAGE_GET_LOD_V1_V2_gfx10
9,3,3,145,10,1,1,1,1,1,1,1,1, // 12070 IMAGE_GET_LOD_V1_V2_gfx12
9,4,145,10,1,1,1,1,1,1, // 12083 IMAGE_GET_LOD_V1_V2_gfx90a
9,117,145,10,1,1,1,1,1,1,1, // 12093 IMAGE_GET_LOD_V1_V3
9,117,145,10,1,1,1,1,1,1,1,1, // 12104 IMAGE_GET_LOD_V1_V3_gfx10
9,3,3,3,145,10,1,1,1,1,1,1,1,1, // 12116 IMAGE_GET_LOD_V1_V3_gfx12
9,117,145,10,1,1,1,1,1,1, // 12130 IMAGE_GET_LOD_V1_V3_gfx90a
9,19,145,10,1,1,1,1,1,1,1, // 12140 IMAGE_GET_LOD_V1_V4
9,19,145,10,1,1,1,1,1,1,1,1, // 12151 IMAGE_GET_LOD_V1_V4_gfx10
9,19,145,10,1,1,1,1,1,1, // 12163 IMAGE_GET_LOD_V1_V4_gfx90a
14,3,145,10,1,1,1,1,1,1,1, // 12173 IMAGE_GET_LOD_V2_V1
14,3,145,10,1,1,1,1,1,1, // 12184 IMAGE_GET_LOD_V2_V1_gfx90a
14,4,145,10,1,1,1,1,1,1,1, // 12194 IMAGE_GET_LOD_V2_V2
14,3,3,145,10,1,1,1,1,1,1,1,1, // 12205 IMAGE_GET_LOD_V2_V2_gfx12
14,4,145,10,1,1,1,1,1,1, // 12218 IMAGE_GET_LOD_V2_V2_gfx90a
14,117,145,10,1,1,1,1,1,1,1, // 12228 IMAGE_GET_LOD_V2_V3
14,3,3,3,145,10,1,1,1,1,1,1,1,1, // 12239 IMAGE_GET_LOD_V2_V3_gfx12
14,117,145,10,1,1,1,1,1,1, // 12253 IMAGE_GET_LOD_V2_V3_gfx90a
14,19,145,10,1,1,1,1,1,1,1, // 12263 IMAGE_GET_LOD_V2_V4
14,19,145,10,1,1,1,1,1,1, // 12274 IMAGE_GET_LOD_V2_V4_gfx90a
21,3,145,10,1,1,1,1,1,1,1, // 12284 IMAGE_GET_LOD_V3_V1
21,3,145,10,1,1,1,1,1,1,1,1, // 12295 IMAGE_GET_LOD_V3_V1_gfx10
21,3,145,10,1,1,1,1,1,1, // 12307 IMAGE_GET_LOD_V3_V1_gfx90a
21,4,145,10,1,1,1,1,1,1,1, // 12317 IMAGE_GET_LOD_V3_V2
21,4,145,10,1,1,1,1,1,1,1,1, // 12328 IMAGE_GET_LOD_V3_V2_gfx10
21,3,3,145,10,1,1,1,1,1,1,1,1, // 12340 IMAGE_GET_LOD_V3_V2_gfx12
21,4,145,10,1,1,1,1,1,1, // 12353 IMAGE_GET_LOD_V3_V2_gfx90a
21,117,145,10,1,1,1,1,1,1,1, // 12363 IMAGE_GET_LOD_V3_V3
21,117,145,10,1,1,1,1,1,1,1,1, // 12374 IMAGE_GET_LOD_V3_V3_gfx10
21,3,3,3,145,10,1,1,1,1,1,1,1,1, // 12386 IMAGE_GET_LOD_V3_V3_gfx12
21,117,145,10,1,1,1,1,1,1, // 12400 IMAGE_GET_LOD_V3_V3_gfx90a
21,19,145,10,1,1,1,1,1,1,1, // 12410 IMAGE_GET_LOD_V3_V4
21,19,145,10,1,1,1,1,1,1,1,1, // 12421 IMAGE_GET_LOD_V3_V4_gfx10
21,19,145,10,1,1,1,1,1,1, // 12433 IMAGE_GET_LOD_V3_V4_gfx90a
16,3,145,10,1,1,1,1,1,1,1, // 12443 IMAGE_GET_LOD_V4_V1
16,3,145,10,1,1,1,1,1,1, // 12454 IMAGE_GET_LOD_V4_V1_gfx90a
16,4,145,10,1,1,1,1,1,1,1, // 12464 IMAGE_GET_LOD_V4_V2
16,3,3,145,10,1,1,1,1,1,1,1,1, // 12475 IMAGE_GET_LOD_V4_V2_gfx12
16,4,145,10,1,1,1,1,1,1, // 12488 IMAGE_GET_LOD_V4_V2_gfx90a
16,117,145,10,1,1,1,1,1,1,1, // 12498 IMAGE_GET_LOD_V4_V3
16,3,3,3,145,10,1,1,1,1,1,1,1,1, // 12509 IMAGE_GET_LOD_V4_V3_gfx12
16,117,145,10,1,1,1,1,1,1, // 12523 IMAGE_GET_LOD_V4_V3_gfx90a
16,19,145,10,1,1,1,1,1,1,1, // 12533 IMAGE_GET_LOD_V4_V4
16,19,145,10,1,1,1,1,1,1, // 12544 IMAGE_GET_LOD_V4_V4_gfx90a
22,3,145,10,1,1,1,1,1,1,1, // 12554 IMAGE_GET_LOD_V5_V1
22,3,145,10,1,1,1,1,1,1, // 12565 IMAGE_GET_LOD_V5_V1_gfx90a
22,4,145,10,1,1,1,1,1,1,1, // 12575 IMAGE_GET_LOD_V5_V2
22,3,3,145,10,1,1,1,1,1,1,1,1, // 12586 IMAGE_GET_LOD_V5_V2_gfx12
22,4,145,10,1,1,1,1,1,1, // 12599 IMAGE_GET_LOD_V5_V2_gfx90a
22,117,145,10,1,1,1,1,1,1,1, // 12609 IMAGE_GET_LOD_V5_V3
22,3,3,3,145,10,1,1,1,1,1,1,1,1, // 12620 IMAGE_GET_LOD_V5_V3_gfx12
22,117,145,10,1,1,1,1,1,1, // 12634 IMAGE_GET_LOD_V5_V3_gfx90a
22,19,145,10,1,1,1,1,1,1,1, // 12644 IMAGE_GET_LOD_V5_V4
22,19,145,10,1,1,1,1,1,1, // 12655 IMAGE_GET_LOD_V5_V4_gfx90a
9,4,145,1,1,1,1,1,1,1, // 12665 IMAGE_GET_RESINFO_V1_V2
9,4,145,1,1,1,1,1,1,1,1, // 12675 IMAGE_GET_RESINFO_V1_V2_gfx10
9,117,145,1,1,1,1,1,1,1, // 12686 IMAGE_GET_RESINFO_V1_V3
9,117,145,1,1,1,1,1,1,1,1, // 12696 IMAGE_GET_RESINFO_V1_V3_gfx10
9,19,145,1,1,1,1,1,1,1, // 12707 IMAGE_GET_RESINFO_V1_V4
9,19,145,1,1,1,1,1,1,1,1, // 12717 IMAGE_GET_RESINFO_V1_V4_gfx10
14,4,145,1,1,1,1,1,1,1, // 12728 IMAGE_GET_RESINFO_V2_V2
14,4,145,1,1,1,1,1,1,1,1, // 12738 IMAGE_GET_RESINFO_V2_V2_gfx10
14,117,145,1,1,1,1,1,1,1, // 12749 IMAGE_GET_RESINFO_V2_V3
14,117,145,1,1,1,1,1,1,1,1, // 12759 IMAGE_GET_RESINFO_V2_V3_gfx10
14,19,145,1,1,1,1,1,1,1, // 12770 IMAGE_GET_RESINFO_V2_V4
14,19,145,1,1,1,1,1,1,1,1, // 12780 IMAGE_GET_RESINFO_V2_V4_gfx10
21,4,145,1,1,1,1,1,1,1, // 12791 IMAGE_GET_RESINFO_V3_V2
21,4,145,1,1,1,1,1,1,1,1, // 12801 IMAGE_GET_RESINFO_V3_V2_gfx10
21,117,145,1,1,1,1,1,1,1, // 12812 IMAGE_GET_RESINFO_V3_V3
21,117,145,1,1,1,1,1,1,1,1, // 12822 IMAGE_GET_RESINFO_V3_V3_gfx10
21,19,145,1,1,1,1,1,1,1, // 12833 IMAGE_GET_RESINFO_V3_V4
21,19,145,1,1,1,1,1,1,1,1, // 12843 IMAGE_GET_RESINFO_V3_V4_gfx10
16,4,145,1,1,1,1,1,1,1, // 12854 IMAGE_GET_RESINFO_V4_V2
16,4,145,1,1,1,1,1,1,1,1, // 12864 IMAGE_GET_RESINFO_V4_V2_gfx10
16,117,145,1,1,1,1,1,1,1, // 12875 IMAGE_GET_RESINFO_V4_V3
16,117,145,1,1,1,1,1,1,1,1, // 12885 IMAGE_GET_RESINFO_V4_V3_gfx10
16,19,145,1,1,1,1,1,1,1, // 12896 IMAGE_GET_RESINFO_V4_V4
16,19,145,1,1,1,1,1,1,1,1, // 12906 IMAGE_GET_RESINFO_V4_V4_gfx10
22,4,145,1,1,1,1,1,1,1, // 12917 IMAGE_GET_RESINFO_V5_V2
22,4,145,1,1,1,1,1,1,1,1, // 12927 IMAGE_GET_RESINFO_V5_V2_gfx10
22,117,145,1,1,1,1,1,1,1, // 12938 IMAGE_GET_RESINFO_V5_V3
22,117,145,1,1,1,1,1,1,1,1, // 12948 IMAGE_GET_RESINFO_V5_V3_gfx10
22,19,145,1,1,1,1,1,1,1, // 12959 IMAGE_GET_RESINFO_V5_V4
22,19,145,1,1,1,1,1,1,1,1, // 12969 IMAGE_GET_RESINFO_V5_V4_gfx10
9,3,145,1,1,1,1,1,1,1,1,1, // 12980 IMAGE_LOAD_MIP_V1_V1_gfx10
9,4,145,1,1,1,1,1,1,1,1,1, // 12992 IMAGE_LOAD_MIP_V1_V2_gfx10
9,3,3,145,1,1,1,1,1,1,1, // 13004 IMAGE_LOAD_MIP_V1_V2_gfx12
9,243,145,1,1,1,1,1,1,1, // 13015 IMAGE_LOAD_MIP_V1_V2_gfx90a
9,3,3,145,1,1,1,1,1,1,1,1,1, // 13025 IMAGE_LOAD_MIP_V1_V2_nsa_gfx10
9,117,145,1,1,1,1,1,1,1,1,1, // 13038 IMAGE_LOAD_MIP_V1_V3_gfx10
9,3,3,3,145,1,1,1,1,1,1,1, // 13050 IMAGE_LOAD_MIP_V1_V3_gfx12
9,244,145,1,1,1,1,1,1,1, // 13062 IMAGE_LOAD_MIP_V1_V3_gfx90a
9,3,3,3,145,1,1,1,1,1,1,1,1,1, // 13072 IMAGE_LOAD_MIP_V1_V3_nsa_gfx10
9,19,145,1,1,1,1,1,1,1,1,1, // 13086 IMAGE_LOAD_MIP_V1_V4_gfx10
9,3,3,3,3,145,1,1,1,1,1,1,1, // 13098 IMAGE_LOAD_MIP_V1_V4_gfx12
9,245,145,1,1,1,1,1,1,1, // 13111 IMAGE_LOAD_MIP_V1_V4_gfx90a
9,3,3,3,3,145,1,1,1,1,1,1,1,1,1, // 13121 IMAGE_LOAD_MIP_V1_V4_nsa_gfx10
14,3,145,1,1,1,1,1,1,1,1,1, // 13136 IMAGE_LOAD_MIP_V2_V1_gfx10
246,3,145,1,1,1,1,1,1,1, // 13148 IMAGE_LOAD_MIP_V2_V1_gfx90a
14,4,145,1,1,1,1,1,1,1,1,1, // 13158 IMAGE_LOAD_MIP_V2_V2_gfx10
14,3,3,145,1,1,1,1,1,1,1, // 13170 IMAGE_LOAD_MIP_V2_V2_gfx12
246,243,145,1,1,1,1,1,1,1, // 13181 IMAGE_LOAD_MIP_V2_V2_gfx90a
14,3,3,145,1,1,1,1,1,1,1,1,1, // 13191 IMAGE_LOAD_MIP_V2_V2_nsa_gfx10
14,117,145,1,1,1,1,1,1,1,1,1, // 13204 IMAGE_LOAD_MIP_V2_V3_gfx10
14,3,3,3,145,1,1,1,1,1,1,1, // 13216 IMAGE_LOAD_MIP_V2_V3_gfx12
246,244,145,1,1,1,1,1,1,1, // 13228 IMAGE_LOAD_MIP_V2_V3_gfx90a
14,3,3,3,145,1,1,1,1,1,1,1,1,1, // 13238 IMAGE_LOAD_MIP_V2_V3_nsa_gfx10
14,19,145,1,1,1,1,1,1,1,1,1, // 13252 IMAGE_LOAD_MIP_V2_V4_gfx10
14,3,3,3,3,145,1,1,1,1,1,1,1, // 13264 IMAGE_LOAD_MIP_V2_V4_gfx12
246,245,145,1,1,1,1,1,1,1, // 13277 IMAGE_LOAD_MIP_V2_V4_gfx90a
14,3,3,3,3,145,1,1,1,1,1,1,1,1,1, // 13287 IMAGE_LOAD_MIP_V2_V4_nsa_gfx10
21,3,145,1,1,1,1,1,1,1,1,1, // 13302 IMAGE_LOAD_MIP_V3_V1_gfx10
247,3,145,1,1,1,1,1,1,1, // 13314 IMAGE_LOAD_MIP_V3_V1_gfx90a
21,4,145,1,1,1,1,1,1,1,1,1, // 13324 IMAGE_LOAD_MIP_V3_V2_gfx10
21,3,3,145,1,1,1,1,1,1,1, // 13336 IMAGE_LOAD_MIP_V3_V2_gfx12
247,243,145,1,1,1,1,1,1,1, // 13347 IMAGE_LOAD_MIP_V3_V2_gfx90a
21,3,3,145,1,1,1,1,1,1,1,1,1, // 13357 IMAGE_LOAD_MIP_V3_V2_nsa_gfx10
21,117,145,1,1,1,1,1,1,1,1,1, // 13370 IMAGE_LOAD_MIP_V3_V3_gfx10
21,3,3,3,145,1,1,1,1,1,1,1, // 13382 IMAGE_LOAD_MIP_V3_V3_gfx12
247,244,145,1,1,1,1,1,1,1, // 13394 IMAGE_LOAD_MIP_V3_V3_gfx90a
21,3,3,3,145,1,1,1,1,1,1,1,1,1, // 13404 IMAGE_LOAD_MIP_V3_V3_nsa_gfx10
21,19,145,1,1,1,1,1,1,1,1,1, // 13418 IMAGE_LOAD_MIP_V3_V4_gfx10
21,3,3,3,3,145,1,1,1,1,1,1,1, // 13430 IMAGE_LOAD_MIP_V3_V4_gfx12
247,245,145,1,1,1,1,1,1,1, // 13443 IMAGE_LOAD_MIP_V3_V4_gfx90a
21,3,3,3,3,145,1,1,1,1,1,1,1,1,1, // 13453 IMAGE_LOAD_MIP_V3_V4_nsa_gfx10
16,3,145,1,1,1,1,1,1,1,1,1, // 13468 IMAGE_LOAD_MIP_V4_V1_gfx10
250,3,145,1,1,1,1,1,1,1, // 13480 IMAGE_LOAD_MIP_V4_V1_gfx90a
16,4,145,1,1,1,1,1,1,1,1,1, // 13490 IMAGE_LOAD_MIP_V4_V2_gfx10
16,3,3,145,1,1,1,1,1,1,1, // 13502 IMAGE_LOAD_MIP_V4_V2_gfx12
250,243,145,1,1,1,1,1,1,1, // 13513 IMAGE_LOAD_MIP_V4_V2_gfx90a
16,3,3,145,1,1,1,1,1,1,1,1,1, // 13523 IMAGE_LOAD_MIP_V4_V2_nsa_gfx10
16,117,145,1,1,1,1,1,1,1,1,1, // 13536 IMAGE_LOAD_MIP_V4_V3_gfx10
16,3,3,3,145,1,1,1,1,1,1,1, // 13548 IMAGE_LOAD_MIP_V4_V3_gfx12
250,244,145,1,1,1,1,1,1,1, // 13560 IMAGE_LOAD_MIP_V4_V3_gfx90a
16,3,3,3,145,1,1,1,1,1,1,1,1,1, // 13570 IMAGE_LOAD_MIP_V4_V3_nsa_gfx10
16,19,145,1,1,1,1,1,1,1,1,1, // 13584 IMAGE_LOAD_MIP_V4_V4_gfx10
16,3,3,3,3,145,1,1,1,1,1,1,1, // 13596 IMAGE_LOAD_MIP_V4_V4_gfx12
250,245,145,1,1,1,1,1,1,1, // 13609 IMAGE_LOAD_MIP_V4_V4_gfx90a
16,3,3,3,3,145,1,1,1,1,1,1,1,1,1, // 13619 IMAGE_LOAD_MIP_V4_V4_nsa_gfx10
22,3,145,1,1,1,1,1,1,1,1,1, // 13634 IMAGE_LOAD_MIP_V5_V1_gfx10
251,3,145,1,1,1,1,1,1,1, // 13646 IMAGE_LOAD_MIP_V5_V1_gfx90a
22,4,145,1,1,1,1,1,1,1,1,1, // 13656 IMAGE_LOAD_MIP_V5_V2_gfx10
22,3,3,145,1,1,1,1,1,1,1, // 13668 IMAGE_LOAD_MIP_V5_V2_gfx12
251,243,145,1,1,1,1,1,1,1, // 13679 IMAGE_LOAD_MIP_V5_V2_gfx90a
22,3,3,145,1,1,1,1,1,1,1,1,1, // 13689 IMAGE_LOAD_MIP_V5_V2_nsa_gfx10
22,117,145,1,1,1,1,1,1,1,1,1, // 13702 IMAGE_LOAD_MIP_V5_V3_gfx10
22,3,3,3,145,1,1,1,1,1,1,1, // 13714 IMAGE_LOAD_MIP_V5_V3_gfx12
251,244,145,1,1,1,1,1,1,1, // 13726 IMAGE_LOAD_MIP_V5_V3_gfx90a
22,3,3,3,145,1,1,1,1,1,1,1,1,1, // 13736 IMAGE_LOAD_MIP_V5_V3_nsa_gfx10
22,19,145,1,1,1,1,1,1,1,1,1, // 13750 IMAGE_LOAD_MIP_V5_V4_gfx10
22,3,3,3,3,145,1,1,1,1,1,1,1, // 13762 IMAGE_LOAD_MIP_V5_V4_gfx12
251,245,145,1,1,1,1,1,1,1, // 13775 IMAGE_LOAD_MIP_V5_V4_gfx90a
22,3,3,3,3,145,1,1,1,1,1,1,1,1,1, // 13785 IMAGE_LOAD_MIP_V5_V4_nsa_gfx10
9,117,145,10,1,1,1,1,1,1,1,1,1, // 13800 IMAGE_SAMPLE_B_CL_O_V1_V3_gfx10
9,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 13813 IMAGE_SAMPLE_B_CL_O_V1_V3_gfx12
9,19,145,10,1,1,1,1,1,1,1,1,1, // 13828 IMAGE_SAMPLE_B_CL_O_V1_V4_gfx10
9,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 13841 IMAGE_SAMPLE_B_CL_O_V1_V4_gfx12
9,109,145,10,1,1,1,1,1,1,1,1, // 13857 IMAGE_SAMPLE_B_CL_O_V1_V5
9,109,145,10,1,1,1,1,1,1,1,1,1, // 13869 IMAGE_SAMPLE_B_CL_O_V1_V5_gfx10
9,3,3,3,4,145,10,1,1,1,1,1,1,1,1,1, // 13882 IMAGE_SAMPLE_B_CL_O_V1_V5_gfx12
9,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 13898 IMAGE_SAMPLE_B_CL_O_V1_V5_nsa_gfx10
9,110,145,10,1,1,1,1,1,1,1,1, // 13915 IMAGE_SAMPLE_B_CL_O_V1_V6
9,110,145,10,1,1,1,1,1,1,1,1,1, // 13927 IMAGE_SAMPLE_B_CL_O_V1_V6_gfx10
9,3,3,3,117,145,10,1,1,1,1,1,1,1,1,1, // 13940 IMAGE_SAMPLE_B_CL_O_V1_V6_gfx12
9,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 13956 IMAGE_SAMPLE_B_CL_O_V1_V6_nsa_gfx10
9,3,3,3,3,4,145,10,1,1,1,1,1,1,1,1,1, // 13974 IMAGE_SAMPLE_B_CL_O_V1_V6_nsa_gfx11
9,28,145,10,1,1,1,1,1,1,1,1, // 13991 IMAGE_SAMPLE_B_CL_O_V1_V8
9,28,145,10,1,1,1,1,1,1,1,1,1, // 14003 IMAGE_SAMPLE_B_CL_O_V1_V8_gfx10
21,117,145,10,1,1,1,1,1,1,1,1,1, // 14016 IMAGE_SAMPLE_B_CL_O_V3_V3_gfx10
21,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14029 IMAGE_SAMPLE_B_CL_O_V3_V3_gfx12
21,19,145,10,1,1,1,1,1,1,1,1,1, // 14044 IMAGE_SAMPLE_B_CL_O_V3_V4_gfx10
21,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14057 IMAGE_SAMPLE_B_CL_O_V3_V4_gfx12
21,109,145,10,1,1,1,1,1,1,1,1, // 14073 IMAGE_SAMPLE_B_CL_O_V3_V5
21,109,145,10,1,1,1,1,1,1,1,1,1, // 14085 IMAGE_SAMPLE_B_CL_O_V3_V5_gfx10
21,3,3,3,4,145,10,1,1,1,1,1,1,1,1,1, // 14098 IMAGE_SAMPLE_B_CL_O_V3_V5_gfx12
21,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14114 IMAGE_SAMPLE_B_CL_O_V3_V5_nsa_gfx10
21,110,145,10,1,1,1,1,1,1,1,1, // 14131 IMAGE_SAMPLE_B_CL_O_V3_V6
21,110,145,10,1,1,1,1,1,1,1,1,1, // 14143 IMAGE_SAMPLE_B_CL_O_V3_V6_gfx10
21,3,3,3,117,145,10,1,1,1,1,1,1,1,1,1, // 14156 IMAGE_SAMPLE_B_CL_O_V3_V6_gfx12
21,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14172 IMAGE_SAMPLE_B_CL_O_V3_V6_nsa_gfx10
21,3,3,3,3,4,145,10,1,1,1,1,1,1,1,1,1, // 14190 IMAGE_SAMPLE_B_CL_O_V3_V6_nsa_gfx11
21,28,145,10,1,1,1,1,1,1,1,1, // 14207 IMAGE_SAMPLE_B_CL_O_V3_V8
21,28,145,10,1,1,1,1,1,1,1,1,1, // 14219 IMAGE_SAMPLE_B_CL_O_V3_V8_gfx10
117,145,10,1,1,1,1,1,1,1,1,1, // 14232 IMAGE_SAMPLE_B_CL_O_nortn_V3_gfx10
3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14244 IMAGE_SAMPLE_B_CL_O_nortn_V3_gfx12
19,145,10,1,1,1,1,1,1,1,1,1, // 14258 IMAGE_SAMPLE_B_CL_O_nortn_V4_gfx10
3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14270 IMAGE_SAMPLE_B_CL_O_nortn_V4_gfx12
109,145,10,1,1,1,1,1,1,1,1,1, // 14285 IMAGE_SAMPLE_B_CL_O_nortn_V5_gfx10
3,3,3,4,145,10,1,1,1,1,1,1,1,1,1, // 14297 IMAGE_SAMPLE_B_CL_O_nortn_V5_gfx12
3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14312 IMAGE_SAMPLE_B_CL_O_nortn_V5_nsa_gfx10
110,145,10,1,1,1,1,1,1,1,1,1, // 14328 IMAGE_SAMPLE_B_CL_O_nortn_V6_gfx10
3,3,3,117,145,10,1,1,1,1,1,1,1,1,1, // 14340 IMAGE_SAMPLE_B_CL_O_nortn_V6_gfx12
3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14355 IMAGE_SAMPLE_B_CL_O_nortn_V6_nsa_gfx10
3,3,3,3,4,145,10,1,1,1,1,1,1,1,1,1, // 14372 IMAGE_SAMPLE_B_CL_O_nortn_V6_nsa_gfx11
28,145,10,1,1,1,1,1,1,1,1,1, // 14388 IMAGE_SAMPLE_B_CL_O_nortn_V8_gfx10
9,4,145,10,1,1,1,1,1,1,1,1,1, // 14400 IMAGE_SAMPLE_B_CL_V1_V2_gfx10
9,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14413 IMAGE_SAMPLE_B_CL_V1_V2_gfx12
21,4,145,10,1,1,1,1,1,1,1,1,1, // 14427 IMAGE_SAMPLE_B_CL_V3_V2_gfx10
21,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14440 IMAGE_SAMPLE_B_CL_V3_V2_gfx12
4,145,10,1,1,1,1,1,1,1,1,1, // 14454 IMAGE_SAMPLE_B_CL_nortn_V2_gfx10
3,3,145,10,1,1,1,1,1,1,1,1,1, // 14466 IMAGE_SAMPLE_B_CL_nortn_V2_gfx12
9,111,145,10,1,1,1,1,1,1,1,1, // 14479 IMAGE_SAMPLE_CD_CL_G16_V1_V7
9,111,145,10,1,1,1,1,1,1,1,1,1, // 14491 IMAGE_SAMPLE_CD_CL_G16_V1_V7_gfx10
9,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14504 IMAGE_SAMPLE_CD_CL_G16_V1_V7_nsa_gfx10
9,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14523 IMAGE_SAMPLE_CD_CL_G16_V1_V8_nsa_gfx10
14,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14543 IMAGE_SAMPLE_CD_CL_G16_V2_V8_nsa_gfx10
21,111,145,10,1,1,1,1,1,1,1,1, // 14563 IMAGE_SAMPLE_CD_CL_G16_V3_V7
21,111,145,10,1,1,1,1,1,1,1,1,1, // 14575 IMAGE_SAMPLE_CD_CL_G16_V3_V7_gfx10
21,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14588 IMAGE_SAMPLE_CD_CL_G16_V3_V7_nsa_gfx10
21,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14607 IMAGE_SAMPLE_CD_CL_G16_V3_V8_nsa_gfx10
16,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14627 IMAGE_SAMPLE_CD_CL_G16_V4_V8_nsa_gfx10
22,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14647 IMAGE_SAMPLE_CD_CL_G16_V5_V8_nsa_gfx10
111,145,10,1,1,1,1,1,1,1,1,1, // 14667 IMAGE_SAMPLE_CD_CL_G16_nortn_V7_gfx10
3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14679 IMAGE_SAMPLE_CD_CL_G16_nortn_V7_nsa_gfx10
3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14697 IMAGE_SAMPLE_CD_CL_G16_nortn_V8_nsa_gfx10
9,112,145,10,1,1,1,1,1,1,1,1, // 14716 IMAGE_SAMPLE_CD_CL_O_G16_V1_V9
9,112,145,10,1,1,1,1,1,1,1,1,1, // 14728 IMAGE_SAMPLE_CD_CL_O_G16_V1_V9_gfx10
9,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14741 IMAGE_SAMPLE_CD_CL_O_G16_V1_V9_nsa_gfx10
14,112,145,10,1,1,1,1,1,1,1,1, // 14762 IMAGE_SAMPLE_CD_CL_O_G16_V2_V9
14,112,145,10,1,1,1,1,1,1,1,1,1, // 14774 IMAGE_SAMPLE_CD_CL_O_G16_V2_V9_gfx10
14,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14787 IMAGE_SAMPLE_CD_CL_O_G16_V2_V9_nsa_gfx10
21,112,145,10,1,1,1,1,1,1,1,1, // 14808 IMAGE_SAMPLE_CD_CL_O_G16_V3_V9
21,112,145,10,1,1,1,1,1,1,1,1,1, // 14820 IMAGE_SAMPLE_CD_CL_O_G16_V3_V9_gfx10
21,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14833 IMAGE_SAMPLE_CD_CL_O_G16_V3_V9_nsa_gfx10
16,112,145,10,1,1,1,1,1,1,1,1, // 14854 IMAGE_SAMPLE_CD_CL_O_G16_V4_V9
16,112,145,10,1,1,1,1,1,1,1,1,1, // 14866 IMAGE_SAMPLE_CD_CL_O_G16_V4_V9_gfx10
16,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14879 IMAGE_SAMPLE_CD_CL_O_G16_V4_V9_nsa_gfx10
22,112,145,10,1,1,1,1,1,1,1,1, // 14900 IMAGE_SAMPLE_CD_CL_O_G16_V5_V9
22,112,145,10,1,1,1,1,1,1,1,1,1, // 14912 IMAGE_SAMPLE_CD_CL_O_G16_V5_V9_gfx10
22,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14925 IMAGE_SAMPLE_CD_CL_O_G16_V5_V9_nsa_gfx10
112,145,10,1,1,1,1,1,1,1,1,1, // 14946 IMAGE_SAMPLE_CD_CL_O_G16_nortn_V9_gfx10
3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 14958 IMAGE_SAMPLE_CD_CL_O_G16_nortn_V9_nsa_gfx10
9,113,145,10,1,1,1,1,1,1,1,1, // 14978 IMAGE_SAMPLE_CD_CL_O_V1_V10
9,113,145,10,1,1,1,1,1,1,1,1,1, // 14990 IMAGE_SAMPLE_CD_CL_O_V1_V10_gfx10
9,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15003 IMAGE_SAMPLE_CD_CL_O_V1_V10_nsa_gfx10
9,114,145,10,1,1,1,1,1,1,1,1, // 15025 IMAGE_SAMPLE_CD_CL_O_V1_V11
9,114,145,10,1,1,1,1,1,1,1,1,1, // 15037 IMAGE_SAMPLE_CD_CL_O_V1_V11_gfx10
9,3,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15050 IMAGE_SAMPLE_CD_CL_O_V1_V11_nsa_gfx10
14,113,145,10,1,1,1,1,1,1,1,1, // 15073 IMAGE_SAMPLE_CD_CL_O_V2_V10
14,113,145,10,1,1,1,1,1,1,1,1,1, // 15085 IMAGE_SAMPLE_CD_CL_O_V2_V10_gfx10
14,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15098 IMAGE_SAMPLE_CD_CL_O_V2_V10_nsa_gfx10
14,114,145,10,1,1,1,1,1,1,1,1, // 15120 IMAGE_SAMPLE_CD_CL_O_V2_V11
14,114,145,10,1,1,1,1,1,1,1,1,1, // 15132 IMAGE_SAMPLE_CD_CL_O_V2_V11_gfx10
14,3,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15145 IMAGE_SAMPLE_CD_CL_O_V2_V11_nsa_gfx10
21,113,145,10,1,1,1,1,1,1,1,1, // 15168 IMAGE_SAMPLE_CD_CL_O_V3_V10
21,113,145,10,1,1,1,1,1,1,1,1,1, // 15180 IMAGE_SAMPLE_CD_CL_O_V3_V10_gfx10
21,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15193 IMAGE_SAMPLE_CD_CL_O_V3_V10_nsa_gfx10
21,114,145,10,1,1,1,1,1,1,1,1, // 15215 IMAGE_SAMPLE_CD_CL_O_V3_V11
21,114,145,10,1,1,1,1,1,1,1,1,1, // 15227 IMAGE_SAMPLE_CD_CL_O_V3_V11_gfx10
21,3,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15240 IMAGE_SAMPLE_CD_CL_O_V3_V11_nsa_gfx10
16,113,145,10,1,1,1,1,1,1,1,1, // 15263 IMAGE_SAMPLE_CD_CL_O_V4_V10
16,113,145,10,1,1,1,1,1,1,1,1,1, // 15275 IMAGE_SAMPLE_CD_CL_O_V4_V10_gfx10
16,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15288 IMAGE_SAMPLE_CD_CL_O_V4_V10_nsa_gfx10
16,114,145,10,1,1,1,1,1,1,1,1, // 15310 IMAGE_SAMPLE_CD_CL_O_V4_V11
16,114,145,10,1,1,1,1,1,1,1,1,1, // 15322 IMAGE_SAMPLE_CD_CL_O_V4_V11_gfx10
16,3,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15335 IMAGE_SAMPLE_CD_CL_O_V4_V11_nsa_gfx10
22,113,145,10,1,1,1,1,1,1,1,1, // 15358 IMAGE_SAMPLE_CD_CL_O_V5_V10
22,113,145,10,1,1,1,1,1,1,1,1,1, // 15370 IMAGE_SAMPLE_CD_CL_O_V5_V10_gfx10
22,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15383 IMAGE_SAMPLE_CD_CL_O_V5_V10_nsa_gfx10
22,114,145,10,1,1,1,1,1,1,1,1, // 15405 IMAGE_SAMPLE_CD_CL_O_V5_V11
22,114,145,10,1,1,1,1,1,1,1,1,1, // 15417 IMAGE_SAMPLE_CD_CL_O_V5_V11_gfx10
22,3,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15430 IMAGE_SAMPLE_CD_CL_O_V5_V11_nsa_gfx10
113,145,10,1,1,1,1,1,1,1,1,1, // 15453 IMAGE_SAMPLE_CD_CL_O_nortn_V10_gfx10
3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15465 IMAGE_SAMPLE_CD_CL_O_nortn_V10_nsa_gfx10
114,145,10,1,1,1,1,1,1,1,1,1, // 15486 IMAGE_SAMPLE_CD_CL_O_nortn_V11_gfx10
3,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15498 IMAGE_SAMPLE_CD_CL_O_nortn_V11_nsa_gfx10
9,3,145,10,1,1,1,1,1,1,1,1,1, // 15520 IMAGE_SAMPLE_CL_V1_V1_gfx10
21,3,145,10,1,1,1,1,1,1,1,1,1, // 15533 IMAGE_SAMPLE_CL_V3_V1_gfx10
3,145,10,1,1,1,1,1,1,1,1,1, // 15546 IMAGE_SAMPLE_CL_nortn_V1_gfx10
9,3,3,3,19,145,10,1,1,1,1,1,1,1,1,1, // 15558 IMAGE_SAMPLE_C_B_CL_O_V1_V7_gfx12
9,3,3,3,3,117,145,10,1,1,1,1,1,1,1,1,1, // 15574 IMAGE_SAMPLE_C_B_CL_O_V1_V7_nsa_gfx11
14,3,3,3,19,145,10,1,1,1,1,1,1,1,1,1, // 15591 IMAGE_SAMPLE_C_B_CL_O_V2_V7_gfx12
14,3,3,3,3,117,145,10,1,1,1,1,1,1,1,1,1, // 15607 IMAGE_SAMPLE_C_B_CL_O_V2_V7_nsa_gfx11
21,3,3,3,19,145,10,1,1,1,1,1,1,1,1,1, // 15624 IMAGE_SAMPLE_C_B_CL_O_V3_V7_gfx12
21,3,3,3,3,117,145,10,1,1,1,1,1,1,1,1,1, // 15640 IMAGE_SAMPLE_C_B_CL_O_V3_V7_nsa_gfx11
16,3,3,3,19,145,10,1,1,1,1,1,1,1,1,1, // 15657 IMAGE_SAMPLE_C_B_CL_O_V4_V7_gfx12
16,3,3,3,3,117,145,10,1,1,1,1,1,1,1,1,1, // 15673 IMAGE_SAMPLE_C_B_CL_O_V4_V7_nsa_gfx11
22,3,3,3,19,145,10,1,1,1,1,1,1,1,1,1, // 15690 IMAGE_SAMPLE_C_B_CL_O_V5_V7_gfx12
22,3,3,3,3,117,145,10,1,1,1,1,1,1,1,1,1, // 15706 IMAGE_SAMPLE_C_B_CL_O_V5_V7_nsa_gfx11
3,3,3,19,145,10,1,1,1,1,1,1,1,1,1, // 15723 IMAGE_SAMPLE_C_B_CL_O_nortn_V7_gfx12
3,3,3,3,117,145,10,1,1,1,1,1,1,1,1,1, // 15738 IMAGE_SAMPLE_C_B_CL_O_nortn_V7_nsa_gfx11
9,115,145,10,1,1,1,1,1,1,1,1, // 15754 IMAGE_SAMPLE_C_CD_CL_O_V1_V12
9,115,145,10,1,1,1,1,1,1,1,1,1, // 15766 IMAGE_SAMPLE_C_CD_CL_O_V1_V12_gfx10
9,3,3,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15779 IMAGE_SAMPLE_C_CD_CL_O_V1_V12_nsa_gfx10
14,115,145,10,1,1,1,1,1,1,1,1, // 15803 IMAGE_SAMPLE_C_CD_CL_O_V2_V12
14,115,145,10,1,1,1,1,1,1,1,1,1, // 15815 IMAGE_SAMPLE_C_CD_CL_O_V2_V12_gfx10
14,3,3,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15828 IMAGE_SAMPLE_C_CD_CL_O_V2_V12_nsa_gfx10
21,115,145,10,1,1,1,1,1,1,1,1, // 15852 IMAGE_SAMPLE_C_CD_CL_O_V3_V12
21,115,145,10,1,1,1,1,1,1,1,1,1, // 15864 IMAGE_SAMPLE_C_CD_CL_O_V3_V12_gfx10
21,3,3,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15877 IMAGE_SAMPLE_C_CD_CL_O_V3_V12_nsa_gfx10
16,115,145,10,1,1,1,1,1,1,1,1, // 15901 IMAGE_SAMPLE_C_CD_CL_O_V4_V12
16,115,145,10,1,1,1,1,1,1,1,1,1, // 15913 IMAGE_SAMPLE_C_CD_CL_O_V4_V12_gfx10
16,3,3,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15926 IMAGE_SAMPLE_C_CD_CL_O_V4_V12_nsa_gfx10
22,115,145,10,1,1,1,1,1,1,1,1, // 15950 IMAGE_SAMPLE_C_CD_CL_O_V5_V12
22,115,145,10,1,1,1,1,1,1,1,1,1, // 15962 IMAGE_SAMPLE_C_CD_CL_O_V5_V12_gfx10
22,3,3,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 15975 IMAGE_SAMPLE_C_CD_CL_O_V5_V12_nsa_gfx10
115,145,10,1,1,1,1,1,1,1,1,1, // 15999 IMAGE_SAMPLE_C_CD_CL_O_nortn_V12_gfx10
3,3,3,3,3,3,3,3,3,3,3,3,145,10,1,1,1,1,1,1,1,1,1, // 16011 IMAGE_SAMPLE_C_CD_CL_O_nortn_V12_nsa_gfx10
9,3,3,3,109,145,10,1,1,1,1,1,1,1,1,1, // 16034 IMAGE_SAMPLE_C_D_CL_G16_V1_V8_gfx12
9,3,3,3,3,19,145,10,1,1,1,1,1,1,1,1,1, // 16050 IMAGE_SAMPLE_C_D_CL_G16_V1_V8_nsa_gfx11
9,3,3,3,110,145,10,1,1,1,1,1,1,1,1,1, // 16067 IMAGE_SAMPLE_C_D_CL_G16_V1_V9_gfx12
9,3,3,3,3,109,145,10,1,1,1,1,1,1,1,1,1, // 16083 IMAGE_SAMPLE_C_D_CL_G16_V1_V9_nsa_gfx11
14,3,3,3,109,145,10,1,1,1,1,1,1,1,1,1, // 16100 IMAGE_SAMPLE_C_D_CL_G16_V2_V8_gfx12
14,3,3,3,3,19,145,10,1,1,1,1,1,1,1,1,1, // 16116 IMAGE_SAMPLE_C_D_CL_G16_V2_V8_nsa_gfx11
14,3,3,3,110,145,10,1,1,1,1,1,1,1,1,1, // 16133 IMAGE_SAMPLE_C_D_CL_G16_V2_V9_gfx12
14,3,3,3,3,109,145,10,1,1,1,1,1,1,1,1,1, // 16149 IMAGE_SAMPLE_C_D_CL_G16_V2_V9_nsa_gfx11
21,3,3,3,109,145,10,1,1,1,1,1,1,1,1,1, // 16166 IMAGE_SAMPLE_C_D_CL_G16_V3_V8_gfx12
21,3,3,3,3,19,145,10,1,1,1,1,1,1,1,1,1, // 16182 IMAGE_SAMPLE_C_D_CL_G16_V3_V8_nsa_gfx11
21,3,3,3,110,145,10,1,1,1,1,1,1,1,1,1, // 16199 IMAGE_SAMPLE_C_D_CL_G16_V3_V9_gfx12
21,3,3,3,3,109,145,10,1,1,1,1,1,1,1,1,1, // 16215 IMAGE_SAMPLE_C_D_CL_G16_V3_V9_nsa_gfx11
16,3,3,3,109,145,10,1,1,1,1,1,1,1,1,1, // 16232 IMAGE_SAMPLE_C_D_CL_G16_V4_V8_gfx12
16,3,3,3,3,19,145,10,1,1,1,1,1,1,1,1,1, // 16248 IMAGE_SAMPLE_C_D_CL_G16_V4_V8_nsa_gfx11
16,3,3,3,110,145,10,1,1,1,1,1,1,1,1,1, // 16265 IMAGE_SAMPLE_C_D_CL_G16_V4_V9_gfx12
16,3,3,3,3,109,145,10,1,1,1,1,1,1,1,1,1, // 16281 IMAGE_SAMPLE_C_D_CL_G16_V4_V9_nsa_gfx11
22,3,3,3,109,145,10,1,1,1,1,1,1,1,1,1, // 16298 IMAGE_SAMPLE_C_D_CL_G16_V5_V8_gfx12
22,3,3,3,3,19,145,10,1,1,1,1,1,1,1,1,1, // 16314 IMAGE_SAMPLE_C_D_CL_G16_V5_V8_nsa_gfx11
22,3,3,3,110,145,10,1,1,1,1,1,1,1,1,1, // 16331 IMAGE_SAMPLE_C_D_CL_G16_V5_V9_gfx12
22,3,3,3,3,109,145,10,1,1,1,1,1,1,1,1,1, // 16347 IMAGE_SAMPLE_C_D_CL_G16_V5_V9_nsa_gfx11
3,3,3,109,145,10,1,1,1,1,1,1,1,1,1, // 16364 IMAGE_SAMPLE_C_D_CL_G16_nortn_V8_gfx12
3,3,3,3,19,145,10,1,1,1,1,1,1,1,1,1, // 16379 IMAGE_SAMPLE_C_D_CL_G16_nortn_V8_nsa_gfx11
3,3,3,110,145,10,1,1,1,1,1,1,1,1,1, // 16395 IMAGE_SAMPLE_C_D_CL_G16_nortn_V9_gfx12
3,3,3,3,109,145,10,1,1,1,1,1,1,1,1,1, // 16410 IMAGE_SAMPLE_C_D_CL_G16_nortn_V9_nsa_gfx11
9,3,3,3,111,145,10,1,1,1,1,1,1,1,1,1, // 16426 IMAGE_SAMPLE_C_D_CL_O_G16_V1_V10_gfx12
9,3,3,3,3,110,145,10,1,1,1,1,1,1,1,1,1, // 16442 IMAGE_SAMPLE_C_D_CL_O_G16_V1_V10_nsa_gfx11
14,3,3,3,111,145,10,1,1,1,1,1,1,1,1,1, // 16459 IMAGE_SAMPLE_C_D_CL_O_G16_V2_V10_gfx12
14,3,3,3,3,110,145,10,1,1,1,1,1,1,1,1,1, // 16475 IMAGE_SAMPLE_C_D_CL_O_G16_V2_V10_nsa_gfx11
21,3,3,3,111,145,10,1,1,1,1,1,1,1,1,1, // 16492 IMAGE_SAMPLE_C_D_CL_O_G16_V3_V10_gfx12
21,3,3,3,3,110,145,10,1,1,1,1,1,1,1,1,1, // 16508 IMAGE_SAMPLE_C_D_CL_O_G16_V3_V10_nsa_gfx11
16,3,3,3,111,145,10,1,1,1,1,1,1,1,1,1, // 16525 IMAGE_SAMPLE_C_D_CL_O_G16_V4_V10_gfx12
16,3,3,3,3,110,145,10,1,1,1,1,1,1,1,1,1, // 16541 IMAGE_SAMPLE_C_D_CL_O_G16_V4_V10_nsa_gfx11
22,3,3,3,111,145,10,1,1,1,1,1,1,1,1,1, // 16558 IMAGE_SAMPLE_C_D_CL_O_G16_V5_V10_gfx12
22,3,3,3,3,110,145,10,1,1,1,1,1,1,1,1,1, // 16574 IMAGE_SAMPLE_C_D_CL_O_G16_V5_V10_nsa_gfx11
3,3,3,111,145,10,1,1,1,1,1,1,1,1,1, // 16591 IMAGE_SAMPLE_C_D_CL_O_G16_nortn_V10_gfx12
3,3,3,3,110,145,10,1,1,1,1,1,1,1,1,1, // 16606 IMAGE_SAMPLE_C_D_CL_O_G16_nortn_V10_nsa_gfx11
9,3,3,3,28,145,10,1,1,1,1,1,1,1,1,1, // 16622 IMAGE_SAMPLE_C_D_CL_O_V1_V11_gfx12
9,3,3,3,3,111,145,10,1,1,1,1,1,1,1,1,1, // 16638 IMAGE_SAMPLE_C_D_CL_O_V1_V11_nsa_gfx11
9,3,3,3,112,145,10,1,1,1,1,1,1,1,1,1, // 16655 IMAGE_SAMPLE_C_D_CL_O_V1_V12_gfx12
9,3,3,3,3,28,145,10,1,1,1,1,1,1,1,1,1, // 16671 IMAGE_SAMPLE_C_D_CL_O_V1_V12_nsa_gfx11
14,3,3,3,28,145,10,1,1,1,1,1,1,1,1,1, // 16688 IMAGE_SAMPLE_C_D_CL_O_V2_V11_gfx12
14,3,3,3,3,111,145,10,1,1,1,1,1,1,1,1,1, // 16704 IMAGE_SAMPLE_C_D_CL_O_V2_V11_nsa_gfx11
14,3,3,3,112,145,10,1,1,1,1,1,1,1,1,1, // 16721 IMAGE_SAMPLE_C_D_CL_O_V2_V12_gfx12
14,3,3,3,3,28,145,10,1,1,1,1,1,1,1,1,1, // 16737 IMAGE_SAMPLE_C_D_CL_O_V2_V12_nsa_gfx11
21,3,3,3,28,145,10,1,1,1,1,1,1,1,1,1, // 16754 IMAGE_SAMPLE_C_D_CL_O_V3_V11_gfx12
21,3,3,3,3,111,145,10,1,1,1,1,1,1,1,1,1, // 16770 IMAGE_SAMPLE_C_D_CL_O_V3_V11_nsa_gfx11
21,3,3,3,112,145,10,1,1,1,1,1,1,1,1,1, // 16787 IMAGE_SAMPLE_C_D_CL_O_V3_V12_gfx12
21,3,3,3,3,28,145,10,1,1,1,1,1,1,1,1,1, // 16803 IMAGE_SAMPLE_C_D_CL_O_V3_V12_nsa_gfx11
16,3,3,3,28,145,10,1,1,1,1,1,1,1,1,1, // 16820 IMAGE_SAMPLE_C_D_CL_O_V4_V11_gfx12
16,3,3,3,3,111,145,10,1,1,1,1,1,1,1,1,1, // 16836 IMAGE_SAMPLE_C_D_CL_O_V4_V11_nsa_gfx11
16,3,3,3,112,145,10,1,1,1,1,1,1,1,1,1, // 16853 IMAGE_SAMPLE_C_D_CL_O_V4_V12_gfx12
16,3,3,3,3,28,145,10,1,1,1,1,1,1,1,1,1, // 16869 IMAGE_SAMPLE_C_D_CL_O_V4_V12_nsa_gfx11
22,3,3,3,28,145,10,1,1,1,1,1,1,1,1,1, // 16886 IMAGE_SAMPLE_C_D_CL_O_V5_V11_gfx12
22,3,3,3,3,111,145,10,1,1,1,1,1,1,1,1,1, // 16902 IMAGE_SAMPLE_C_D_CL_O_V5_V11_nsa_gfx11
22,3,3,3,112,145,10,1,1,1,1,1,1,1,1,1, // 16919 IMAGE_SAMPLE_C_D_CL_O_V5_V12_gfx12
22,3,3,3,3,28,145,10,1,1,1,1,1,1,1,1,1, // 16935 IMAGE_SAMPLE_C_D_CL_O_V5_V12_nsa_gfx11
3,3,3,28,145,10,1,1,1,1,1,1,1,1,1, // 16952 IMAGE_SAMPLE_C_D_CL_O_nortn_V11_gfx12
3,3,3,3,111,145,10,1,1,1,1,1,1,1,1,1, // 16967 IMAGE_SAMPLE_C_D_CL_O_nortn_V11_nsa_gfx11
3,3,3,112,145,10,1,1,1,1,1,1,1,1,1, // 16983 IMAGE_SAMPLE_C_D_CL_O_nortn_V12_gfx12
3,3,3,3,28,145,10,1,1,1,1,1,1,1,1,1, // 16998 IMAGE_SAMPLE_C_D_CL_O_nortn_V12_nsa_gfx11
9,37,145,1,1,1,1,1,1,1,1,1, // 17014 IMAGE_STORE_MIP_V1_V2_gfx10
9,30,145,1,1,1,1,1,1,1,1,1, // 17026 IMAGE_STORE_MIP_V1_V3_gfx10
9,58,145,1,1,1,1,1,1,1,1,1, // 17038 IMAGE_STORE_MIP_V1_V4_gfx10
14,37,145,1,1,1,1,1,1,1,1,1, // 17050 IMAGE_STORE_MIP_V2_V2_gfx10
14,30,145,1,1,1,1,1,1,1,1,1, // 17062 IMAGE_STORE_MIP_V2_V3_gfx10
14,58,145,1,1,1,1,1,1,1,1,1, // 17074 IMAGE_STORE_MIP_V2_V4_gfx10
21,37,145,1,1,1,1,1,1,1,1,1, // 17086 IMAGE_STORE_MIP_V3_V2_gfx10
21,30,145,1,1,1,1,1,1,1,1,1, // 17098 IMAGE_STORE_MIP_V3_V3_gfx10
21,58,145,1,1,1,1,1,1,1,1,1, // 17110 IMAGE_STORE_MIP_V3_V4_gfx10
16,37,145,1,1,1,1,1,1,1,1,1, // 17122 IMAGE_STORE_MIP_V4_V2_gfx10
16,30,145,1,1,1,1,1,1,1,1,1, // 17134 IMAGE_STORE_MIP_V4_V3_gfx10
16,58,145,1,1,1,1,1,1,1,1,1, // 17146 IMAGE_STORE_MIP_V4_V4_gfx10
22,37,145,1,1,1,1,1,1,1,1,1, // 17158 IMAGE_STORE_MIP_V5_V2_gfx10
22,30,145,1,1,1,1,1,1,1,1,1, // 17170 IMAGE_STORE_MIP_V5_V3_gfx10
22,58,145,1,1,1,1,1,1,1,1,1, // 17182 IMAGE_STORE_MIP_V5_V4_gfx10
9,39,1,1,9, // 17194 SCRATCH_LOAD_SBYTE_D16_HI_SADDR_gfx10
9,1,1,9, // 17199 SCRATCH_LOAD_SBYTE_D16_HI_ST_gfx10
9,3,39,1,1,9, // 17203 SCRATCH_LOAD_SBYTE_D16_HI_SVS_gfx11
9,3,1,1,9, // 17209 SCRATCH_LOAD_SBYTE_D16_HI_VE_gfx940
13,44,13, // 17214 S_BITSET0_B32_gfx10
23,44,23, // 17217 S_BITSET0_B64_gfx10
3,18,3,6,6,1,1, // 17220 V_ADD3_U32_e64_dpp8_gfx11
3,18,3,3,1,1, // 17227 V_ADD_CO_CI_U32_dpp8_gfx10
3,18,3,3,1,1,1,1,1, // 17233 V_ADD_CO_CI_U32_dpp_gfx10
3,34,18,3,6,121,1,1,1, // 17242 V_ADD_CO_CI_U32_e64_dpp8_gfx11
3,34,18,3,6,121,1,1,1,1,1,1, // 17251 V_ADD_CO_CI_U32_e64_dpp_gfx11
3,34,18,3,6,1,1,1, // 17263 V_ADD_CO_U32_e64_dpp8_gfx11
3,34,18,3,6,1,1,1,1,1,1, // 17271 V_ADD_CO_U32_e64_dpp_gfx11
3,18,35,3,35,3,1,1, // 17282 V_ADD_F16_dpp8_gfx10
3,18,35,3,35,3,1,1,1,1,1, // 17290 V_ADD_F16_dpp_gfx10
148,149,35,148,35,148,1,1, // 17301 V_ADD_F16_fake16_dpp8_gfx11
148,149,35,148,35,148,1,1,1,1,1, // 17309 V_ADD_F16_fake16_dpp_gfx11
3,18,35,3,35,147,1,1,1,1, // 17320 V_ADD_F16_fake16_e64_dpp8_gfx11
151,152,35,151,35,151,1,1, // 17330 V_ADD_F16_t16_dpp8_gfx11
151,152,35,151,35,151,1,1,1,1,1, // 17338 V_ADD_F16_t16_dpp_gfx11
32,155,35,32,35,156,1,1,1,1,1, // 17349 V_ADD_F16_t16_e64_dpp8_gfx11
32,155,35,32,35,156,1,1,1,1,1,1,1,1, // 17360 V_ADD_F16_t16_e64_dpp_gfx11
3,18,35,3,35,157,1,1,1,1, // 17374 V_ADD_F32_e64_dpp8_gfx11
3,18,35,3,35,157,1,1,1,1,1,1,1, // 17384 V_ADD_F32_e64_dpp_gfx11
4,159,35,4,35,4,1,1,1,1,1, // 17397 V_ADD_F64_dpp_gfx12
4,159,35,4,35,160,1,1,1,1,1,1,1, // 17408 V_ADD_F64_e64_dpp_gfx12
3,18,3,6,6,1,1,1, // 17421 V_ADD_MAX_I32_e64_dpp8_gfx1250
3,18,35,3,35,162,1,1,1,1, // 17429 V_ADD_NC_I16V_ADD_I16_fake16_e64_dpp8_gfx11
3,18,35,3,35,162,1,1,1,1,1,1,1, // 17439 V_ADD_NC_I16V_ADD_I16_fake16_e64_dpp_gfx11
32,155,35,32,35,164,1,1,1,1, // 17452 V_ADD_NC_I16V_ADD_I16_t16_e64_dpp8_gfx11
32,155,35,32,35,164,1,1,1,1,1,1,1, // 17462 V_ADD_NC_I16V_ADD_I16_t16_e64_dpp_gfx11
3,18,3,6,1,1,1, // 17475 V_ADD_NC_I32_e64_dpp8_gfx11
3,18,3,6,1,1,1,1,1,1, // 17482 V_ADD_NC_I32_e64_dpp_gfx11
4,159,4,4,1,1,1,1,1, // 17492 V_ADD_U64_dpp_gfx1250
4,159,4,166,1,1,1,1,1,1, // 17501 V_ADD_U64_e64_dpp_gfx1250
3,18,35,3,35,6,35,162,1,1,1,1, // 17511 V_ALIGNBIT_B32V_ALIGNBIT_B32_fake16_e64_dpp8_gfx11
3,18,35,3,35,6,35,162,1,1,1,1,1,1,1, // 17523 V_ALIGNBIT_B32V_ALIGNBIT_B32_fake16_e64_dpp_gfx11
3,18,35,3,35,6,35,164,1,1,1,1, // 17538 V_ALIGNBIT_B32V_ALIGNBIT_B32_t16_e64_dpp8_gfx11
3,18,35,3,35,6,35,164,1,1,1,1,1,1,1, // 17550 V_ALIGNBIT_B32V_ALIGNBIT_B32_t16_e64_dpp_gfx11
3,18,3,162,1,1, // 17565 V_AND_B16_fake16_e64_dpp8_gfx11
32,155,35,32,35,164,1,1,1, // 17571 V_AND_B16_t16_e64_dpp8_gfx11
3,18,3,6,1,1, // 17580 V_AND_B32_e64_dpp8_gfx11
4,159,3,166,1,1,1,1,1, // 17586 V_ASHRREV_I64_e64_dpp_gfx1250
3,18,35,3,35,6,35,6,1,1,1, // 17595 V_ASHR_PK_I8_I32_e64_dpp8_gfx1250
3,18,35,3,35,6,35,6,1,1,1,1,1,1, // 17606 V_ASHR_PK_I8_I32_e64_dpp_gfx1250
3,18,35,3,35,162,35,162,1,1,1,1, // 17620 V_BITOP3_B16_gfx1250_fake16_e64_dpp8_gfx1250
3,18,35,3,35,162,35,162,1,1,1,1,1,1,1, // 17632 V_BITOP3_B16_gfx1250_fake16_e64_dpp_gfx1250
32,155,35,32,35,164,35,164,1,1,1,1, // 17647 V_BITOP3_B16_gfx1250_t16_e64_dpp8_gfx1250
32,155,35,32,35,164,35,164,1,1,1,1,1,1,1, // 17659 V_BITOP3_B16_gfx1250_t16_e64_dpp_gfx1250
3,18,35,3,1,1, // 17674 V_CEIL_F16_dpp8_gfx10
148,149,35,148,1,1, // 17680 V_CEIL_F16_fake16_dpp8_gfx11
148,149,35,148,1,1,1,1,1, // 17686 V_CEIL_F16_fake16_dpp_gfx11
3,18,35,3,1,1,1,1,1,1,1, // 17695 V_CEIL_F16_fake16_e64_dpp_gfx11
151,152,35,151,1,1, // 17706 V_CEIL_F16_t16_dpp8_gfx11
151,152,35,151,1,1,1,1,1, // 17712 V_CEIL_F16_t16_dpp_gfx11
32,155,35,32,1,1,1,1,1,1,1,1, // 17721 V_CEIL_F16_t16_e64_dpp_gfx11
4,159,35,4,1,1,1,1,1, // 17733 V_CEIL_F64_dpp_gfx12
4,159,35,4,1,1,1,1,1,1,1, // 17742 V_CEIL_F64_e64_dpp_gfx12
35,148,35,148,1,1, // 17753 V_CMPX_CLASS_F16_fake16_e32_dpp8_gfx11
35,148,35,148,1,1,1,1,1, // 17759 V_CMPX_CLASS_F16_fake16_e32_dpp_gfx11
35,3,35,147,1,1, // 17768 V_CMPX_CLASS_F16_fake16_e64_dpp8_gfx11
35,151,35,151,1,1, // 17774 V_CMPX_CLASS_F16_t16_e32_dpp8_gfx11
35,151,35,151,1,1,1,1,1, // 17780 V_CMPX_CLASS_F16_t16_e32_dpp_gfx11
35,32,35,156,1,1,1, // 17789 V_CMPX_CLASS_F16_t16_e64_dpp8_gfx11
35,3,35,3,1,1, // 17796 V_CMPX_CLASS_F32_e32_dpp8_gfx11
35,3,35,3,1,1,1,1,1, // 17802 V_CMPX_CLASS_F32_e32_dpp_gfx11
35,3,35,6,1,1, // 17811 V_CMPX_CLASS_F32_e64_dpp8_gfx11
35,3,35,6,1,1,1,1,1, // 17817 V_CMPX_CLASS_F32_e64_dpp_gfx11
35,3,35,147,1,1,1, // 17826 V_CMPX_EQ_F16_fake16_e64_dpp8_gfx11
35,3,35,147,1,1,1,1,1,1, // 17833 V_CMPX_EQ_F16_fake16_e64_dpp_gfx11
35,32,35,156,1,1,1,1, // 17843 V_CMPX_EQ_F16_t16_e64_dpp8_gfx11
35,32,35,156,1,1,1,1,1,1,1, // 17851 V_CMPX_EQ_F16_t16_e64_dpp_gfx11
35,3,35,157,1,1,1, // 17862 V_CMPX_EQ_F32_e64_dpp8_gfx11
35,3,35,157,1,1,1,1,1,1, // 17869 V_CMPX_EQ_F32_e64_dpp_gfx11
148,148,1,1, // 17879 V_CMPX_EQ_I16_fake16_e32_dpp8_gfx11
148,148,1,1,1,1,1, // 17883 V_CMPX_EQ_I16_fake16_e32_dpp_gfx11
3,162,1,1, // 17890 V_CMPX_EQ_I16_fake16_e64_dpp8_gfx11
3,162,1,1,1,1,1, // 17894 V_CMPX_EQ_I16_fake16_e64_dpp_gfx11
35,32,35,164,1,1,1, // 17901 V_CMPX_EQ_I16_t16_e64_dpp8_gfx11
35,32,35,164,1,1,1,1,1,1, // 17908 V_CMPX_EQ_I16_t16_e64_dpp_gfx11
3,3,1,1,1,1,1, // 17918 V_CMPX_EQ_I32_e32_dpp_gfx11
3,6,1,1, // 17925 V_CMPX_EQ_I32_e64_dpp8_gfx11
3,6,1,1,1,1,1, // 17929 V_CMPX_EQ_I32_e64_dpp_gfx11
34,35,3,35,147,1,1, // 17936 V_CMP_CLASS_F16_fake16_e64_dpp8_gfx11
34,35,32,35,156,1,1,1, // 17943 V_CMP_CLASS_F16_t16_e64_dpp8_gfx11
35,3,3,1,1,1,1,1, // 17951 V_CMP_CLASS_F32_e32_dpp_gfx11
34,35,3,6,1,1, // 17959 V_CMP_CLASS_F32_e64_dpp8_gfx11
34,35,3,6,1,1,1,1,1, // 17965 V_CMP_CLASS_F32_e64_dpp_gfx11
34,35,3,35,147,1,1,1, // 17974 V_CMP_EQ_F16_fake16_e64_dpp8_gfx11
34,35,3,35,147,1,1,1,1,1,1, // 17982 V_CMP_EQ_F16_fake16_e64_dpp_gfx11
34,35,32,35,156,1,1,1,1, // 17993 V_CMP_EQ_F16_t16_e64_dpp8_gfx11
34,35,32,35,156,1,1,1,1,1,1,1, // 18002 V_CMP_EQ_F16_t16_e64_dpp_gfx11
34,35,3,35,157,1,1,1, // 18014 V_CMP_EQ_F32_e64_dpp8_gfx11
34,35,3,35,157,1,1,1,1,1,1, // 18022 V_CMP_EQ_F32_e64_dpp_gfx11
34,3,162,1,1, // 18033 V_CMP_EQ_I16_fake16_e64_dpp8_gfx11
34,3,162,1,1,1,1,1, // 18038 V_CMP_EQ_I16_fake16_e64_dpp_gfx11
34,35,32,35,164,1,1,1, // 18046 V_CMP_EQ_I16_t16_e64_dpp8_gfx11
34,35,32,35,164,1,1,1,1,1,1, // 18054 V_CMP_EQ_I16_t16_e64_dpp_gfx11
34,3,6,1,1, // 18065 V_CMP_EQ_I32_e64_dpp8_gfx11
34,3,6,1,1,1,1,1, // 18070 V_CMP_EQ_I32_e64_dpp_gfx11
3,18,35,3,35,162,121,1,1, // 18078 V_CNDMASK_B16_fake16_e64_dpp8_gfx11
3,18,35,3,35,162,121,1,1,1,1,1, // 18087 V_CNDMASK_B16_fake16_e64_dpp_gfx11
32,155,35,32,35,164,121,1,1,1, // 18099 V_CNDMASK_B16_t16_e64_dpp8_gfx11
32,155,35,32,35,164,121,1,1,1,1,1,1, // 18109 V_CNDMASK_B16_t16_e64_dpp_gfx11
3,18,35,3,35,6,121,1,1, // 18122 V_CNDMASK_B32_e64_dpp8_gfx11
3,18,35,3,35,6,121,1,1,1,1,1, // 18131 V_CNDMASK_B32_e64_dpp_gfx11
32,155,35,32,1,1,1, // 18143 V_COS_BF16V_COS_BF16_t16_e64_dpp8_gfx1250
32,155,35,32,1,1,1,1,1,1, // 18150 V_COS_BF16V_COS_BF16_t16_e64_dpp_gfx1250
3,18,35,3,35,157,35,157,1,1,1,1, // 18160 V_CUBEID_F32_e64_dpp8_gfx11
3,18,35,3,35,157,35,157,1,1,1,1,1,1,1, // 18172 V_CUBEID_F32_e64_dpp_gfx11
148,149,35,3,1,1, // 18187 V_CVT_F16_BF8V_CVT_F16_BF8_fake16_dpp8_gfx1250
148,149,35,3,1,1,1,1,1, // 18193 V_CVT_F16_BF8V_CVT_F16_BF8_fake16_dpp_gfx1250
151,152,35,3,1,1, // 18202 V_CVT_F16_BF8V_CVT_F16_BF8_t16_dpp8_gfx1250
151,152,35,3,1,1,1,1,1, // 18208 V_CVT_F16_BF8V_CVT_F16_BF8_t16_dpp_gfx1250
32,155,35,3,1,1,1,1, // 18217 V_CVT_F16_BF8V_CVT_F16_BF8_t16_e64_dpp8_gfx1250
32,155,35,3,1,1,1,1,1,1,1,1, // 18225 V_CVT_F16_F32V_CVT_F16_F32_t16_e64_dpp_gfx11
148,149,148,1,1, // 18237 V_CVT_F16_I16V_CVT_F16_I16_fake16_dpp8_gfx11
148,149,148,1,1,1,1,1, // 18242 V_CVT_F16_I16V_CVT_F16_I16_fake16_dpp_gfx11
3,18,3,1,1,1,1,1,1,1, // 18250 V_CVT_F16_I16V_CVT_F16_I16_fake16_e64_dpp_gfx11
3,18,35,148,1,1, // 18260 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_fake16_dpp8_gfx1250
3,18,35,148,1,1,1,1,1, // 18266 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_fake16_dpp_gfx1250
3,18,35,3,1,1,1, // 18275 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_fake16_e64_dpp8_gfx1250
3,18,35,151,1,1, // 18282 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_t16_dpp8_gfx1250
3,18,35,151,1,1,1,1,1, // 18288 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_t16_dpp_gfx1250
3,18,35,32,1,1,1, // 18297 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_t16_e64_dpp8_gfx1250
3,18,35,32,1,1,1,1,1,1, // 18304 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_t16_e64_dpp_gfx1250
3,18,3,1,1,1, // 18314 V_CVT_F32_BF8_e64_dpp8_gfx12
3,18,35,32,1,1,1,1,1,1,1,1, // 18320 V_CVT_F32_F16V_CVT_F32_F16_t16_e64_dpp_gfx11
3,18,35,4,1,1,1,1,1, // 18332 V_CVT_F32_F64_dpp_gfx12
3,18,35,4,1,1,1,1,1,1,1, // 18341 V_CVT_F32_F64_e64_dpp_gfx12
4,159,35,3,1,1,1,1,1,1,1, // 18352 V_CVT_F64_F32_e64_dpp_gfx12
4,159,3,1,1,1,1,1, // 18363 V_CVT_F64_I32_dpp_gfx12
4,159,3,1,1,1,1,1,1,1, // 18371 V_CVT_F64_I32_e64_dpp_gfx12
3,18,148,1,1, // 18381 V_CVT_I32_I16V_CVT_I32_I16_fake16_dpp8_gfx11
3,18,148,1,1,1,1,1, // 18386 V_CVT_I32_I16V_CVT_I32_I16_fake16_dpp_gfx11
3,18,35,3,35,157,3,1,1,1, // 18394 V_CVT_PK_BF8_F32_fake16_e64_dpp8_gfx11
3,18,35,3,35,157,3,1,1,1,1,1,1, // 18404 V_CVT_PK_BF8_F32_fake16_e64_dpp_gfx11
32,155,35,3,35,157,32,1,1,1, // 18417 V_CVT_PK_BF8_F32_t16_e64_dpp8_gfx11
32,155,35,3,35,157,32,1,1,1,1,1,1, // 18427 V_CVT_PK_BF8_F32_t16_e64_dpp_gfx11
3,18,35,3,35,157,1,3,1,1,1, // 18440 V_CVT_PK_FP8_F32_gfx1250_fake16_e64_dpp8_gfx1250
3,18,35,3,35,157,1,3,1,1,1,1,1,1, // 18451 V_CVT_PK_FP8_F32_gfx1250_fake16_e64_dpp_gfx1250
32,155,35,3,35,157,1,32,1,1,1, // 18465 V_CVT_PK_FP8_F32_gfx1250_t16_e64_dpp8_gfx1250
32,155,35,3,35,157,1,32,1,1,1,1,1,1, // 18476 V_CVT_PK_FP8_F32_gfx1250_t16_e64_dpp_gfx1250
3,18,35,3,35,157,1,1,1, // 18490 V_CVT_PK_I16_F32_e64_dpp8_gfx11
3,18,35,32,35,156,1,1,1,1, // 18499 V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16_t16_e64_dpp8_gfx11
3,18,35,32,35,156,1,1,1,1,1,1,1, // 18509 V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16_t16_e64_dpp_gfx11
3,18,35,3,35,6,3,1,1,1,1, // 18522 V_CVT_SR_BF8_F16_fake16_e64_dpp8_gfx1250
3,18,35,3,35,6,3,1,1,1,1,1,1,1, // 18533 V_CVT_SR_BF8_F16_fake16_e64_dpp_gfx1250
3,18,35,32,35,6,3,1,1,1,1, // 18547 V_CVT_SR_BF8_F16_t16_e64_dpp8_gfx1250
3,18,35,32,35,6,3,1,1,1,1,1,1,1, // 18558 V_CVT_SR_BF8_F16_t16_e64_dpp_gfx1250
3,18,35,3,35,6,3,1,1,1, // 18572 V_CVT_SR_BF8_F32_gfx12_e64_dpp8_gfx11
3,18,35,3,35,6,3,1,1,1,1,1,1, // 18582 V_CVT_SR_BF8_F32_gfx12_e64_dpp_gfx11
3,18,35,3,35,6,1,3,1,1,1, // 18595 V_CVT_SR_FP8_F32_gfx1250_e64_dpp8_gfx1250
3,18,35,3,35,6,1,3,1,1,1,1,1,1, // 18606 V_CVT_SR_FP8_F32_gfx1250_e64_dpp_gfx1250
3,18,35,3,35,157,35,6,1,1,1,1, // 18620 V_CVT_SR_PK_BF16_F32_e64_dpp8_gfx1250
3,18,35,3,35,157,35,6,1,1,1,1,1,1,1, // 18632 V_CVT_SR_PK_BF16_F32_e64_dpp_gfx1250
3,18,35,3,35,147,35,147,1,1,1,1,1, // 18647 V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_fake16_e64_dpp8_gfx11
3,18,35,3,35,147,35,147,1,1,1,1,1,1,1,1, // 18660 V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_fake16_e64_dpp_gfx11
32,155,35,32,35,156,35,156,1,1,1,1,1, // 18676 V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_t16_e64_dpp8_gfx11
32,155,35,32,35,156,35,156,1,1,1,1,1,1,1,1, // 18689 V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_t16_e64_dpp_gfx11
4,159,35,4,35,160,35,160,1,1,1,1,1,1,1, // 18705 V_DIV_FIXUP_F64_e64_dpp_gfx1250
4,34,159,35,4,35,160,35,160,1,1,1,1,1,1,1, // 18720 V_DIV_SCALE_F64_e64_dpp_gfx1250
3,35,3,35,3,18,1,1, // 18736 V_DOT2ACC_F32_F16_dpp8_gfx11
3,35,3,35,3,18,1,1,1,1,1, // 18744 V_DOT2ACC_F32_F16_dpp_gfx11
3,18,35,3,35,177,35,179,1,1,1, // 18755 V_DOT2_BF16_BF16_fake16_e64_dpp8_gfx11
3,18,35,3,35,177,35,179,1,1,1,1,1,1, // 18766 V_DOT2_BF16_BF16_fake16_e64_dpp_gfx11
32,155,35,3,35,177,35,180,1,1,1, // 18780 V_DOT2_BF16_BF16_t16_e64_dpp8_gfx11
32,155,35,3,35,177,35,180,1,1,1,1,1,1, // 18791 V_DOT2_BF16_BF16_t16_e64_dpp_gfx11
3,18,35,3,35,178,35,147,1,1,1, // 18805 V_DOT2_F16_F16_fake16_e64_dpp8_gfx11
3,18,35,3,35,178,35,147,1,1,1,1,1,1, // 18816 V_DOT2_F16_F16_fake16_e64_dpp_gfx11
32,155,35,3,35,178,35,156,1,1,1, // 18830 V_DOT2_F16_F16_t16_e64_dpp8_gfx11
32,155,35,3,35,178,35,156,1,1,1,1,1,1, // 18841 V_DOT2_F16_F16_t16_e64_dpp_gfx11
3,18,35,3,35,177,35,157,1,1,1,1,1,1,1, // 18855 V_DOT2_F32_BF16_dpp8_gfx11
3,18,35,3,35,177,35,157,1,1,1,1,1,1,1,1,1,1, // 18870 V_DOT2_F32_BF16_dpp_gfx11
3,18,35,3,35,178,35,157,1,1,1,1,1,1,1, // 18888 V_DOT2_F32_F16_dpp8_gfx11
3,18,35,3,35,178,35,157,1,1,1,1,1,1,1,1,1,1, // 18903 V_DOT2_F32_F16_dpp_gfx11
3,18,3,3,35,3,1,1,1,1, // 18921 V_DOT4_F32_BF8_BF8_dpp8_gfx12
3,18,3,3,35,3,1,1,1,1,1,1,1, // 18931 V_DOT4_F32_BF8_BF8_dpp_gfx12
3,3,35,157,35,3,35,157,35,3, // 18944 V_DUAL_ADD_F32_e32_X_ADD_F32_e32_e96_gfx1250
3,3,36,3,36,3, // 18954 V_DUAL_ADD_F32_e32_X_ADD_F32_e32_gfx11
3,3,35,157,35,3,6,3, // 18960 V_DUAL_ADD_F32_e32_X_ADD_U32_e32_e96_gfx1250
3,3,36,3,70,3, // 18968 V_DUAL_ADD_F32_e32_X_ADD_U32_e32_gfx11
3,3,35,157,35,3,6,3,1, // 18974 V_DUAL_ADD_F32_e32_X_BITOP2_B32_e64_e96_gfx1250
3,3,35,157,35,3,35,6,35,3,121, // 18983 V_DUAL_ADD_F32_e32_X_CNDMASK_B32_e32_e96_gfx1250
3,3,35,157,35,3,35,177,35,3,27, // 18994 V_DUAL_ADD_F32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
3,3,36,3,174,3,27, // 19005 V_DUAL_ADD_F32_e32_X_DOT2C_F32_BF16_e32_gfx11
3,3,35,157,35,3,35,178,35,3,27, // 19012 V_DUAL_ADD_F32_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
3,3,36,3,175,3,27, // 19023 V_DUAL_ADD_F32_e32_X_DOT2C_F32_F16_e32_gfx11
3,3,36,3,36,3,133, // 19030 V_DUAL_ADD_F32_e32_X_FMAAK_F32_gfx11
3,3,35,157,35,3,35,157,35,3,27, // 19037 V_DUAL_ADD_F32_e32_X_FMAC_F32_e32_e96_gfx1250
3,3,36,3,36,3,27, // 19048 V_DUAL_ADD_F32_e32_X_FMAC_F32_e32_gfx11
3,3,36,3,36,133,3, // 19055 V_DUAL_ADD_F32_e32_X_FMAMK_F32_gfx11
3,3,35,157,35,3,35,157,35,3,35,3, // 19062 V_DUAL_ADD_F32_e32_X_FMA_F32_e64_e96_gfx1250
3,3,35,157,35,3,6, // 19074 V_DUAL_ADD_F32_e32_X_MOV_B32_e32_e96_gfx1250
3,3,36,3,70, // 19081 V_DUAL_ADD_F32_e32_X_MOV_B32_e32_gfx11
4,3,35,160,35,4,35,157,35,3, // 19086 V_DUAL_ADD_F64_pseudo_e32_X_ADD_F32_e32_e96_gfx1250
4,3,35,160,35,4,6,3, // 19096 V_DUAL_ADD_F64_pseudo_e32_X_ADD_U32_e32_e96_gfx1250
4,3,35,160,35,4,6,3,1, // 19104 V_DUAL_ADD_F64_pseudo_e32_X_BITOP2_B32_e64_e96_gfx1250
4,3,35,160,35,4,35,6,35,3,121, // 19113 V_DUAL_ADD_F64_pseudo_e32_X_CNDMASK_B32_e32_e96_gfx1250
4,3,35,160,35,4,35,177,35,3,27, // 19124 V_DUAL_ADD_F64_pseudo_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
4,3,35,160,35,4,35,178,35,3,27, // 19135 V_DUAL_ADD_F64_pseudo_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
4,3,35,160,35,4,35,157,35,3,27, // 19146 V_DUAL_ADD_F64_pseudo_e32_X_FMAC_F32_e32_e96_gfx1250
4,3,35,160,35,4,35,157,35,3,35,3, // 19157 V_DUAL_ADD_F64_pseudo_e32_X_FMA_F32_e64_e96_gfx1250
4,3,35,160,35,4,6, // 19169 V_DUAL_ADD_F64_pseudo_e32_X_MOV_B32_e32_e96_gfx1250
3,3,6,3,35,157,35,3, // 19176 V_DUAL_ADD_U32_e32_X_ADD_F32_e32_e96_gfx1250
3,3,6,3,6,3, // 19184 V_DUAL_ADD_U32_e32_X_ADD_U32_e32_e96_gfx1250
3,3,6,3,6,3,1, // 19190 V_DUAL_ADD_U32_e32_X_BITOP2_B32_e64_e96_gfx1250
3,3,6,3,35,6,35,3,121, // 19197 V_DUAL_ADD_U32_e32_X_CNDMASK_B32_e32_e96_gfx1250
3,3,6,3,35,177,35,3,27, // 19206 V_DUAL_ADD_U32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
3,3,6,3,35,178,35,3,27, // 19215 V_DUAL_ADD_U32_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
3,3,6,3,35,157,35,3,27, // 19224 V_DUAL_ADD_U32_e32_X_FMAC_F32_e32_e96_gfx1250
3,3,6,3,35,157,35,3,35,3, // 19233 V_DUAL_ADD_U32_e32_X_FMA_F32_e64_e96_gfx1250
3,3,6,3,6, // 19243 V_DUAL_ADD_U32_e32_X_MOV_B32_e32_e96_gfx1250
3,3,35,6,35,3,121,35,157,35,3, // 19248 V_DUAL_CNDMASK_B32_e32_X_ADD_F32_e32_e96_gfx1250
3,3,70,3,36,3, // 19259 V_DUAL_CNDMASK_B32_e32_X_ADD_F32_e32_gfx11
3,3,35,6,35,3,121,6,3, // 19265 V_DUAL_CNDMASK_B32_e32_X_ADD_U32_e32_e96_gfx1250
3,3,70,3,70,3, // 19274 V_DUAL_CNDMASK_B32_e32_X_ADD_U32_e32_gfx11
3,3,35,6,35,3,121,6,3,1, // 19280 V_DUAL_CNDMASK_B32_e32_X_BITOP2_B32_e64_e96_gfx1250
3,3,35,6,35,3,121,35,6,35,3,121, // 19290 V_DUAL_CNDMASK_B32_e32_X_CNDMASK_B32_e32_e96_gfx1250
3,3,35,6,35,3,121,35,177,35,3,27, // 19302 V_DUAL_CNDMASK_B32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
3,3,70,3,174,3,27, // 19314 V_DUAL_CNDMASK_B32_e32_X_DOT2C_F32_BF16_e32_gfx11
3,3,35,6,35,3,121,35,178,35,3,27, // 19321 V_DUAL_CNDMASK_B32_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
3,3,70,3,175,3,27, // 19333 V_DUAL_CNDMASK_B32_e32_X_DOT2C_F32_F16_e32_gfx11
3,3,70,3,36,3,133, // 19340 V_DUAL_CNDMASK_B32_e32_X_FMAAK_F32_gfx11
3,3,35,6,35,3,121,35,157,35,3,27, // 19347 V_DUAL_CNDMASK_B32_e32_X_FMAC_F32_e32_e96_gfx1250
3,3,70,3,36,3,27, // 19359 V_DUAL_CNDMASK_B32_e32_X_FMAC_F32_e32_gfx11
3,3,70,3,36,133,3, // 19366 V_DUAL_CNDMASK_B32_e32_X_FMAMK_F32_gfx11
3,3,35,6,35,3,121,35,157,35,3,35,3, // 19373 V_DUAL_CNDMASK_B32_e32_X_FMA_F32_e64_e96_gfx1250
3,3,35,6,35,3,121,6, // 19386 V_DUAL_CNDMASK_B32_e32_X_MOV_B32_e32_e96_gfx1250
3,3,70,3,70, // 19394 V_DUAL_CNDMASK_B32_e32_X_MOV_B32_e32_gfx11
3,3,35,177,35,3,18,35,157,35,3, // 19399 V_DUAL_DOT2C_F32_BF16_e32_X_ADD_F32_e32_e96_gfx1250
3,3,174,3,18,36,3, // 19410 V_DUAL_DOT2C_F32_BF16_e32_X_ADD_F32_e32_gfx11
3,3,35,177,35,3,18,6,3, // 19417 V_DUAL_DOT2C_F32_BF16_e32_X_ADD_U32_e32_e96_gfx1250
3,3,174,3,18,70,3, // 19426 V_DUAL_DOT2C_F32_BF16_e32_X_ADD_U32_e32_gfx11
3,3,35,177,35,3,18,6,3,1, // 19433 V_DUAL_DOT2C_F32_BF16_e32_X_BITOP2_B32_e64_e96_gfx1250
3,3,35,177,35,3,18,35,6,35,3,121, // 19443 V_DUAL_DOT2C_F32_BF16_e32_X_CNDMASK_B32_e32_e96_gfx1250
3,3,35,177,35,3,18,35,177,35,3,27, // 19455 V_DUAL_DOT2C_F32_BF16_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
3,3,174,3,18,174,3,27, // 19467 V_DUAL_DOT2C_F32_BF16_e32_X_DOT2C_F32_BF16_e32_gfx11
3,3,35,177,35,3,18,35,178,35,3,27, // 19475 V_DUAL_DOT2C_F32_BF16_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
3,3,174,3,18,175,3,27, // 19487 V_DUAL_DOT2C_F32_BF16_e32_X_DOT2C_F32_F16_e32_gfx11
3,3,174,3,18,36,3,133, // 19495 V_DUAL_DOT2C_F32_BF16_e32_X_FMAAK_F32_gfx11
3,3,35,177,35,3,18,35,157,35,3,27, // 19503 V_DUAL_DOT2C_F32_BF16_e32_X_FMAC_F32_e32_e96_gfx1250
3,3,174,3,18,36,3,27, // 19515 V_DUAL_DOT2C_F32_BF16_e32_X_FMAC_F32_e32_gfx11
3,3,174,3,18,36,133,3, // 19523 V_DUAL_DOT2C_F32_BF16_e32_X_FMAMK_F32_gfx11
3,3,35,177,35,3,18,35,157,35,3,35,3, // 19531 V_DUAL_DOT2C_F32_BF16_e32_X_FMA_F32_e64_e96_gfx1250
3,3,35,177,35,3,18,6, // 19544 V_DUAL_DOT2C_F32_BF16_e32_X_MOV_B32_e32_e96_gfx1250
3,3,174,3,18,70, // 19552 V_DUAL_DOT2C_F32_BF16_e32_X_MOV_B32_e32_gfx11
3,3,35,178,35,3,18,35,157,35,3, // 19558 V_DUAL_DOT2C_F32_F16_e32_X_ADD_F32_e32_e96_gfx1250
3,3,175,3,18,36,3, // 19569 V_DUAL_DOT2C_F32_F16_e32_X_ADD_F32_e32_gfx11
3,3,35,178,35,3,18,6,3, // 19576 V_DUAL_DOT2C_F32_F16_e32_X_ADD_U32_e32_e96_gfx1250
3,3,175,3,18,70,3, // 19585 V_DUAL_DOT2C_F32_F16_e32_X_ADD_U32_e32_gfx11
3,3,35,178,35,3,18,6,3,1, // 19592 V_DUAL_DOT2C_F32_F16_e32_X_BITOP2_B32_e64_e96_gfx1250
3,3,35,178,35,3,18,35,6,35,3,121, // 19602 V_DUAL_DOT2C_F32_F16_e32_X_CNDMASK_B32_e32_e96_gfx1250
3,3,35,178,35,3,18,35,177,35,3,27, // 19614 V_DUAL_DOT2C_F32_F16_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
3,3,175,3,18,174,3,27, // 19626 V_DUAL_DOT2C_F32_F16_e32_X_DOT2C_F32_BF16_e32_gfx11
3,3,35,178,35,3,18,35,178,35,3,27, // 19634 V_DUAL_DOT2C_F32_F16_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
3,3,175,3,18,175,3,27, // 19646 V_DUAL_DOT2C_F32_F16_e32_X_DOT2C_F32_F16_e32_gfx11
3,3,175,3,18,36,3,133, // 19654 V_DUAL_DOT2C_F32_F16_e32_X_FMAAK_F32_gfx11
3,3,35,178,35,3,18,35,157,35,3,27, // 19662 V_DUAL_DOT2C_F32_F16_e32_X_FMAC_F32_e32_e96_gfx1250
3,3,175,3,18,36,3,27, // 19674 V_DUAL_DOT2C_F32_F16_e32_X_FMAC_F32_e32_gfx11
3,3,175,3,18,36,133,3, // 19682 V_DUAL_DOT2C_F32_F16_e32_X_FMAMK_F32_gfx11
3,3,35,178,35,3,18,35,157,35,3,35,3, // 19690 V_DUAL_DOT2C_F32_F16_e32_X_FMA_F32_e64_e96_gfx1250
3,3,35,178,35,3,18,6, // 19703 V_DUAL_DOT2C_F32_F16_e32_X_MOV_B32_e32_e96_gfx1250
3,3,175,3,18,70, // 19711 V_DUAL_DOT2C_F32_F16_e32_X_MOV_B32_e32_gfx11
3,3,36,3,133,36,3, // 19717 V_DUAL_FMAAK_F32_X_ADD_F32_e32_gfx11
3,3,36,3,133,70,3, // 19724 V_DUAL_FMAAK_F32_X_ADD_U32_e32_gfx11
3,3,36,3,133,174,3,27, // 19731 V_DUAL_FMAAK_F32_X_DOT2C_F32_BF16_e32_gfx11
3,3,36,3,133,175,3,27, // 19739 V_DUAL_FMAAK_F32_X_DOT2C_F32_F16_e32_gfx11
3,3,36,3,133,36,3,133, // 19747 V_DUAL_FMAAK_F32_X_FMAAK_F32_gfx11
3,3,36,3,133,36,3,27, // 19755 V_DUAL_FMAAK_F32_X_FMAC_F32_e32_gfx11
3,3,36,3,133,36,133,3, // 19763 V_DUAL_FMAAK_F32_X_FMAMK_F32_gfx11
3,3,36,3,133,70, // 19771 V_DUAL_FMAAK_F32_X_MOV_B32_e32_gfx11
3,3,35,157,35,3,18,35,157,35,3, // 19777 V_DUAL_FMAC_F32_e32_X_ADD_F32_e32_e96_gfx1250
3,3,36,3,18,36,3, // 19788 V_DUAL_FMAC_F32_e32_X_ADD_F32_e32_gfx11
3,3,35,157,35,3,18,6,3, // 19795 V_DUAL_FMAC_F32_e32_X_ADD_U32_e32_e96_gfx1250
3,3,36,3,18,70,3, // 19804 V_DUAL_FMAC_F32_e32_X_ADD_U32_e32_gfx11
3,3,35,157,35,3,18,6,3,1, // 19811 V_DUAL_FMAC_F32_e32_X_BITOP2_B32_e64_e96_gfx1250
3,3,35,157,35,3,18,35,6,35,3,121, // 19821 V_DUAL_FMAC_F32_e32_X_CNDMASK_B32_e32_e96_gfx1250
3,3,35,157,35,3,18,35,177,35,3,27, // 19833 V_DUAL_FMAC_F32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
3,3,36,3,18,174,3,27, // 19845 V_DUAL_FMAC_F32_e32_X_DOT2C_F32_BF16_e32_gfx11
3,3,35,157,35,3,18,35,178,35,3,27, // 19853 V_DUAL_FMAC_F32_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
3,3,36,3,18,175,3,27, // 19865 V_DUAL_FMAC_F32_e32_X_DOT2C_F32_F16_e32_gfx11
3,3,36,3,18,36,3,133, // 19873 V_DUAL_FMAC_F32_e32_X_FMAAK_F32_gfx11
3,3,35,157,35,3,18,35,157,35,3,27, // 19881 V_DUAL_FMAC_F32_e32_X_FMAC_F32_e32_e96_gfx1250
3,3,36,3,18,36,3,27, // 19893 V_DUAL_FMAC_F32_e32_X_FMAC_F32_e32_gfx11
3,3,36,3,18,36,133,3, // 19901 V_DUAL_FMAC_F32_e32_X_FMAMK_F32_gfx11
3,3,35,157,35,3,18,35,157,35,3,35,3, // 19909 V_DUAL_FMAC_F32_e32_X_FMA_F32_e64_e96_gfx1250
3,3,35,157,35,3,18,6, // 19922 V_DUAL_FMAC_F32_e32_X_MOV_B32_e32_e96_gfx1250
3,3,36,3,18,70, // 19930 V_DUAL_FMAC_F32_e32_X_MOV_B32_e32_gfx11
3,3,36,133,3,36,3, // 19936 V_DUAL_FMAMK_F32_X_ADD_F32_e32_gfx11
3,3,36,133,3,70,3, // 19943 V_DUAL_FMAMK_F32_X_ADD_U32_e32_gfx11
3,3,36,133,3,174,3,27, // 19950 V_DUAL_FMAMK_F32_X_DOT2C_F32_BF16_e32_gfx11
3,3,36,133,3,175,3,27, // 19958 V_DUAL_FMAMK_F32_X_DOT2C_F32_F16_e32_gfx11
3,3,36,133,3,36,3,133, // 19966 V_DUAL_FMAMK_F32_X_FMAAK_F32_gfx11
3,3,36,133,3,36,3,27, // 19974 V_DUAL_FMAMK_F32_X_FMAC_F32_e32_gfx11
3,3,36,133,3,36,133,3, // 19982 V_DUAL_FMAMK_F32_X_FMAMK_F32_gfx11
3,3,36,133,3,70, // 19990 V_DUAL_FMAMK_F32_X_MOV_B32_e32_gfx11
3,3,35,157,35,3,35,3,35,157,35,3, // 19996 V_DUAL_FMA_F32_e64_X_ADD_F32_e32_e96_gfx1250
3,3,35,157,35,3,35,3,6,3, // 20008 V_DUAL_FMA_F32_e64_X_ADD_U32_e32_e96_gfx1250
3,3,35,157,35,3,35,3,6,3,1, // 20018 V_DUAL_FMA_F32_e64_X_BITOP2_B32_e64_e96_gfx1250
3,3,35,157,35,3,35,3,35,6,35,3,121, // 20029 V_DUAL_FMA_F32_e64_X_CNDMASK_B32_e32_e96_gfx1250
3,3,35,157,35,3,35,3,35,177,35,3,27, // 20042 V_DUAL_FMA_F32_e64_X_DOT2C_F32_BF16_e32_e96_gfx1250
3,3,35,157,35,3,35,3,35,178,35,3,27, // 20055 V_DUAL_FMA_F32_e64_X_DOT2C_F32_F16_e32_e96_gfx1250
3,3,35,157,35,3,35,3,35,157,35,3,27, // 20068 V_DUAL_FMA_F32_e64_X_FMAC_F32_e32_e96_gfx1250
3,3,35,157,35,3,35,3,35,157,35,3,35,3, // 20081 V_DUAL_FMA_F32_e64_X_FMA_F32_e64_e96_gfx1250
3,3,35,157,35,3,35,3,6, // 20095 V_DUAL_FMA_F32_e64_X_MOV_B32_e32_e96_gfx1250
4,3,35,160,35,4,35,4,35,157,35,3, // 20104 V_DUAL_FMA_F64_e64_X_ADD_F32_e32_e96_gfx1250
4,3,35,160,35,4,35,4,6,3, // 20116 V_DUAL_FMA_F64_e64_X_ADD_U32_e32_e96_gfx1250
4,3,35,160,35,4,35,4,6,3,1, // 20126 V_DUAL_FMA_F64_e64_X_BITOP2_B32_e64_e96_gfx1250
4,3,35,160,35,4,35,4,35,6,35,3,121, // 20137 V_DUAL_FMA_F64_e64_X_CNDMASK_B32_e32_e96_gfx1250
4,3,35,160,35,4,35,4,35,177,35,3,27, // 20150 V_DUAL_FMA_F64_e64_X_DOT2C_F32_BF16_e32_e96_gfx1250
4,3,35,160,35,4,35,4,35,178,35,3,27, // 20163 V_DUAL_FMA_F64_e64_X_DOT2C_F32_F16_e32_e96_gfx1250
4,3,35,160,35,4,35,4,35,157,35,3,27, // 20176 V_DUAL_FMA_F64_e64_X_FMAC_F32_e32_e96_gfx1250
4,3,35,160,35,4,35,4,35,157,35,3,35,3, // 20189 V_DUAL_FMA_F64_e64_X_FMA_F32_e64_e96_gfx1250
4,3,35,160,35,4,35,4,6, // 20203 V_DUAL_FMA_F64_e64_X_MOV_B32_e32_e96_gfx1250
3,3,6,35,157,35,3, // 20212 V_DUAL_MOV_B32_e32_X_ADD_F32_e32_e96_gfx1250
3,3,70,36,3, // 20219 V_DUAL_MOV_B32_e32_X_ADD_F32_e32_gfx11
3,3,6,6,3, // 20224 V_DUAL_MOV_B32_e32_X_ADD_U32_e32_e96_gfx1250
3,3,70,70,3, // 20229 V_DUAL_MOV_B32_e32_X_ADD_U32_e32_gfx11
3,3,6,6,3,1, // 20234 V_DUAL_MOV_B32_e32_X_BITOP2_B32_e64_e96_gfx1250
3,3,6,35,6,35,3,121, // 20240 V_DUAL_MOV_B32_e32_X_CNDMASK_B32_e32_e96_gfx1250
3,3,6,35,177,35,3,27, // 20248 V_DUAL_MOV_B32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
3,3,70,174,3,27, // 20256 V_DUAL_MOV_B32_e32_X_DOT2C_F32_BF16_e32_gfx11
3,3,6,35,178,35,3,27, // 20262 V_DUAL_MOV_B32_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
3,3,70,175,3,27, // 20270 V_DUAL_MOV_B32_e32_X_DOT2C_F32_F16_e32_gfx11
3,3,70,36,3,133, // 20276 V_DUAL_MOV_B32_e32_X_FMAAK_F32_gfx11
3,3,6,35,157,35,3,27, // 20282 V_DUAL_MOV_B32_e32_X_FMAC_F32_e32_e96_gfx1250
3,3,70,36,3,27, // 20290 V_DUAL_MOV_B32_e32_X_FMAC_F32_e32_gfx11
3,3,70,36,133,3, // 20296 V_DUAL_MOV_B32_e32_X_FMAMK_F32_gfx11
3,3,6,35,157,35,3,35,3, // 20302 V_DUAL_MOV_B32_e32_X_FMA_F32_e64_e96_gfx1250
3,3,6,6, // 20311 V_DUAL_MOV_B32_e32_X_MOV_B32_e32_e96_gfx1250
3,3,70,70, // 20315 V_DUAL_MOV_B32_e32_X_MOV_B32_e32_gfx11
148,35,148,35,148,149,1,1, // 20319 V_FMAC_F16_fake16_dpp8_gfx11
148,35,148,35,148,149,1,1,1,1,1, // 20327 V_FMAC_F16_fake16_dpp_gfx11
3,3,35,3,35,147,35,18,1,1,1,1, // 20338 V_FMAC_F16_fake16_e64_dpp8_gfx11
3,3,35,3,35,147,35,18,1,1,1,1,1,1,1, // 20350 V_FMAC_F16_fake16_e64_dpp_gfx11
151,35,151,35,151,152,1,1, // 20365 V_FMAC_F16_t16_dpp8_gfx11
151,35,151,35,151,152,1,1,1,1,1, // 20373 V_FMAC_F16_t16_dpp_gfx11
32,32,35,32,35,156,35,18,1,1,1,1,1, // 20384 V_FMAC_F16_t16_e64_dpp8_gfx11
32,32,35,32,35,156,35,18,1,1,1,1,1,1,1,1, // 20397 V_FMAC_F16_t16_e64_dpp_gfx11
3,3,35,3,35,157,35,18,1,1,1,1, // 20413 V_FMAC_F32_e64_dpp8_gfx11
3,3,35,3,35,157,35,18,1,1,1,1,1,1,1, // 20425 V_FMAC_F32_e64_dpp_gfx11
4,35,4,35,4,159,1,1,1,1,1, // 20440 V_FMAC_F64_dpp_gfx12
4,4,35,4,35,160,35,18,1,1,1,1,1,1,1, // 20451 V_FMAC_F64_e64_dpp_gfx12
3,18,35,3,35,3,35,179,1,3,1,1,1,1, // 20466 V_FMA_MIXHI_BF16_dpp8_gfx1250
3,18,35,3,35,3,35,179,1,3,1,1,1,1,1,1,1, // 20480 V_FMA_MIXHI_BF16_dpp_gfx1250
3,18,35,3,35,3,35,147,1,3,1,1,1,1, // 20497 V_FMA_MIXHI_F16_dpp8_gfx11
3,18,35,3,35,3,35,147,1,3,1,1,1,1,1,1,1, // 20511 V_FMA_MIXHI_F16_dpp_gfx11
3,18,35,3,35,3,35,179,1,1,1,1,1, // 20528 V_FMA_MIX_F32_BF16_dpp8_gfx1250
3,18,35,3,35,3,35,179,1,1,1,1,1,1,1,1, // 20541 V_FMA_MIX_F32_BF16_dpp_gfx1250
3,18,35,3,35,3,35,147,1,1,1,1,1, // 20557 V_FMA_MIX_F32_dpp8_gfx11
3,18,35,3,35,3,35,147,1,1,1,1,1,1,1,1, // 20570 V_FMA_MIX_F32_dpp_gfx11
3,18,35,3,35,6,1,1,1,1, // 20586 V_LDEXP_F32_e64_dpp8_gfx11
3,18,35,3,35,6,1,1,1,1,1,1,1, // 20596 V_LDEXP_F32_e64_dpp_gfx11
4,159,35,4,35,6,1,1,1,1,1,1,1, // 20609 V_LDEXP_F64_e64_dpp_gfx1250
4,159,3,4,1,1,1,1,1, // 20622 V_LSHLREV_B64_dpp_gfx12
4,159,4,6,166,1,1,1,1,1, // 20631 V_LSHL_ADD_U64_e64_dpp_gfx1250
4,34,159,3,6,166,1,1,1,1,1,1, // 20641 V_MAD_CO_I64_I32_e64_dpp_gfx12
3,18,35,3,35,162,35,6,1,1,1,1, // 20653 V_MAD_I32_I16V_MAD_I32_I16_fake16_e64_dpp8_gfx11
3,18,35,3,35,162,35,6,1,1,1,1,1,1,1, // 20665 V_MAD_I32_I16V_MAD_I32_I16_fake16_e64_dpp_gfx11
3,18,35,32,35,164,35,6,1,1,1,1, // 20680 V_MAD_I32_I16V_MAD_I32_I16_t16_e64_dpp8_gfx11
3,18,35,32,35,164,35,6,1,1,1,1,1,1,1, // 20692 V_MAD_I32_I16V_MAD_I32_I16_t16_e64_dpp_gfx11
4,159,3,6,166,1,1,1,1,1,1, // 20707 V_MAD_NC_I64_I32_e64_dpp_gfx1250
3,18,35,3,35,147,1,1,1,1,1, // 20718 V_MAXIMUM_F16_fake16_e64_dpp8_gfx12
3,18,35,3,35,147,1,1,1,1,1,1,1,1, // 20729 V_MAXIMUM_F16_fake16_e64_dpp_gfx12
4,159,4,1,1,1,1,1, // 20743 V_MOV_B64_dpp_gfx1250
1,1,1,1,1, // 20751 V_NOP_dpp_gfx10
148,149,3,1,1, // 20756 V_SAT_PK4_I4_I8V_SAT_PK4_I4_I8_fake16_dpp8_gfx1250
148,149,3,1,1,1,1,1, // 20761 V_SAT_PK4_I4_I8V_SAT_PK4_I4_I8_fake16_dpp_gfx1250
32,155,35,3,1,1,1, // 20769 V_SAT_PK4_I4_I8V_SAT_PK4_I4_I8_t16_e64_dpp8_gfx1250
3,257,11,18, // 20776 V_WRITELANE_B32_e64_gfx11
];

/// The name of each operand.
pub(crate) static NAME_LISTS: [[u8; 24]; 523] = [
names(&[]), // 0 PHI
names(&[VDST, SRC0]), // 1 AV_MOV_B32_IMM_PSEUDO
names(&[VDATA, VADDR, SRSRC, SOFFSET, OFFSET, CPOL]), // 2 BUFFER_ATOMIC_ADD_ADDR64
names(&[VDATA, VDATA_IN, VADDR, SRSRC, SOFFSET, OFFSET, CPOL]), // 3 BUFFER_ATOMIC_ADD_ADDR64_RTN
names(&[VDATA, SRSRC, SOFFSET, OFFSET, CPOL]), // 4 BUFFER_ATOMIC_ADD_F32_OFFSET
names(&[VDATA, VDATA_IN, SRSRC, SOFFSET, OFFSET, CPOL]), // 5 BUFFER_ATOMIC_ADD_F32_OFFSET_RTN
names(&[CPOL]), // 6 BUFFER_INV
names(&[VDATA, VADDR, SRSRC, SOFFSET, OFFSET, CPOL, SWZ]), // 7 BUFFER_LOAD_DWORDX2_ADDR64
names(&[VDATA, SRSRC, SOFFSET, OFFSET, CPOL, SWZ]), // 8 BUFFER_LOAD_DWORDX2_OFFSET
names(&[VADDR, SRSRC, SOFFSET, OFFSET, CPOL, SWZ]), // 9 BUFFER_LOAD_DWORDX3_LDS_ADDR64
names(&[SRSRC, SOFFSET, OFFSET, CPOL, SWZ]), // 10 BUFFER_LOAD_DWORDX3_LDS_OFFSET
names(&[VDATA, VADDR, SRSRC, SOFFSET, OFFSET, CPOL, SWZ, VDATA_IN]), // 11 BUFFER_LOAD_SBYTE_D16_ADDR64
names(&[VDATA, SRSRC, SOFFSET, OFFSET, CPOL, SWZ, VDATA_IN]), // 12 BUFFER_LOAD_SBYTE_D16_HI_OFFSET
names(&[VDST, VADDR, OFFSET, CPOL]), // 13 CLUSTER_LOAD_ASYNC_TO_LDS_B128
names(&[VDST, SADDR, VADDR, OFFSET, CPOL]), // 14 CLUSTER_LOAD_ASYNC_TO_LDS_B128_SADDR
names(&[ADDR, DATA0, OFFSET, GDS]), // 15 DS_ADD_F32
names(&[VDST, DATA0, OFFSET]), // 16 DS_ADD_GS_REG_RTN
names(&[VDST, ADDR, DATA0, OFFSET, GDS]), // 17 DS_ADD_RTN_F32
names(&[ADDR, OFFSET, GDS]), // 18 DS_ADD_SRC2_F32
names(&[VDST, OFFSET, GDS]), // 19 DS_APPEND
names(&[VDST, ADDR, DATA0, OFFSET]), // 20 DS_BPERMUTE_B32
names(&[VDST, ADDR, ADDR_IN, DATA0, DATA1, OFFSET]), // 21 DS_BVH_STACK_PUSH8_POP1_RTN_B32
names(&[ADDR, DATA0, DATA1, OFFSET, GDS]), // 22 DS_CMPSTORE_B32
names(&[VDST, ADDR, DATA0, DATA1, OFFSET, GDS]), // 23 DS_CMPSTORE_RTN_B32
names(&[VDST, WAITVDST, WAITVSRC]), // 24 DS_DIRECT_LOAD
names(&[DATA0, OFFSET]), // 25 DS_GWS_BARRIER
names(&[OFFSET]), // 26 DS_GWS_SEMA_P
names(&[VDST, ADDR, OFFSET, GDS]), // 27 DS_LOAD_TR16_B128
names(&[VDST, ADDR, OFFSET]), // 28 DS_ORDERED_COUNT
names(&[VDST, ATTR, ATTRCHAN, WAITVDST, WAITVSRC]), // 29 DS_PARAM_LOAD
names(&[VDST, ADDR, OFFSET0, OFFSET1, GDS]), // 30 DS_READ2ST64_B32
names(&[VDST, ADDR, OFFSET, GDS, VDST_IN]), // 31 DS_READ_I8_D16
names(&[ADDR, DATA0, DATA1, OFFSET0, OFFSET1, GDS]), // 32 DS_WRITE2ST64_B32
names(&[DATA0, OFFSET, GDS]), // 33 DS_WRITE_ADDTID_B32
names(&[VDST, ADDR, DATA0, DATA1, OFFSET0, OFFSET1, GDS]), // 34 DS_WRXCHG2ST64_RTN_B32
names(&[TGT, SRC0, SRC1, SRC2, SRC3, VM, COMPR, EN]), // 35 EXP
names(&[VADDR, VDATA, OFFSET, CPOL]), // 36 FLAT_ATOMIC_ADD
names(&[VDST, VADDR, VDATA, OFFSET, CPOL]), // 37 FLAT_ATOMIC_ADD_F32_RTN
names(&[VADDR, VDATA, SADDR, OFFSET, CPOL]), // 38 FLAT_ATOMIC_ADD_F32_SADDR
names(&[VDST, VADDR, VDATA, SADDR, OFFSET, CPOL]), // 39 FLAT_ATOMIC_ADD_F32_SADDR_RTN
names(&[VDST, VADDR, OFFSET, CPOL, VDST_IN]), // 40 FLAT_LOAD_SBYTE_D16
names(&[VDST, SADDR, VADDR, OFFSET, CPOL, VDST_IN]), // 41 FLAT_LOAD_SBYTE_D16_HI_SADDR
names(&[VADDR, OFFSET, CPOL]), // 42 FLAT_PREFETCH_B8
names(&[SADDR, VADDR, OFFSET, CPOL]), // 43 FLAT_PREFETCH_B8_SADDR
names(&[VDST, SRC0_MODIFIERS, SRC0, CLAMP, OMOD, OP_SEL, ROUND]), // 44 FPTRUNC_ROUND_F16_F32_PSEUDO_t16_e64
names(&[VDST, OFFSET, CPOL]), // 45 GLOBAL_LOAD_DWORD_ADDTID
names(&[VDST, SADDR, OFFSET, CPOL]), // 46 GLOBAL_LOAD_DWORD_ADDTID_SADDR
names(&[SADDR, VADDR, VDATA, OFFSET, CPOL]), // 47 GLOBAL_STORE_ASYNC_FROM_LDS_B128_SADDR
names(&[VDATA, OFFSET, CPOL]), // 48 GLOBAL_STORE_DWORD_ADDTID
names(&[VDATA, SADDR, OFFSET, CPOL]), // 49 GLOBAL_STORE_DWORD_ADDTID_SADDR
names(&[DST, SRC0, CALLEE]), // 50 G_SI_CALL
names(&[VDST, WAITVDST]), // 51 LDS_DIRECT_LOAD
names(&[VDST, ATTR, ATTRCHAN, WAITVDST]), // 52 LDS_PARAM_LOAD
names(&[VDST, VADDR, SADDR, OFFSET, CPOL]), // 53 SCRATCH_LOAD_BLOCK_SVS
names(&[SADDR, OFFSET, CPOL]), // 54 SCRATCH_LOAD_LDS_DWORD_SADDR
names(&[OFFSET, CPOL]), // 55 SCRATCH_LOAD_LDS_DWORD_ST
names(&[VADDR, SADDR, OFFSET, CPOL]), // 56 SCRATCH_LOAD_LDS_DWORD_SVS
names(&[VDST, SADDR, OFFSET, CPOL, VDST_IN]), // 57 SCRATCH_LOAD_SBYTE_D16_HI_SADDR
names(&[VDST, OFFSET, CPOL, VDST_IN]), // 58 SCRATCH_LOAD_SBYTE_D16_HI_ST
names(&[VDST, VADDR, SADDR, OFFSET, CPOL, VDST_IN]), // 59 SCRATCH_LOAD_SBYTE_D16_HI_SVS
names(&[VDATA, VADDR, OFFSET, CPOL]), // 60 SCRATCH_STORE_BLOCK
names(&[VDATA, VADDR, SADDR, OFFSET, CPOL]), // 61 SCRATCH_STORE_BLOCK_SVS
names(&[VDATA, VADDR, SOFFSET, OFFSET, MASK]), // 62 SI_BLOCK_SPILL_V1024_RESTORE
names(&[SRC0, CALLEE, FPDIFF, EXEC]), // 63 SI_CS_CHAIN_TC_W32
names(&[SRC0, CALLEE, FPDIFF, EXEC, NUMVGPRS, FBEXEC, FBCALLEE]), // 64 SI_CS_CHAIN_TC_W32_DVGPR
names(&[VDST, SRC, IDX, OFFSET, VAL]), // 65 SI_INDIRECT_DST_V1
names(&[VDST, SRC, IDX, OFFSET]), // 66 SI_INDIRECT_SRC_V1
names(&[VDATA, VADDR, SOFFSET, OFFSET]), // 67 SI_SPILL_A1024_RESTORE
names(&[DATA, ADDR]), // 68 SI_SPILL_S1024_RESTORE
names(&[SRC0, CALLEE, FPDIFF]), // 69 SI_TCRETURN
names(&[ORIG_EXEC, SRC0, CALLEE, FPDIFF]), // 70 SI_TCRETURN_GFX_WholeWave
names(&[SDST, SRC0, SRC1]), // 71 S_ABSDIFF_I32
names(&[SDST, SRC0]), // 72 S_ABS_I32
names(&[SDST, SRC0, SIMM16]), // 73 S_ADDK_I32
names(&[SRC0]), // 74 S_ADD_PC_I64
names(&[SDATA, SBASE, OFFSET]), // 75 S_ATC_PROBE_BUFFER_IMM
names(&[SDATA, SBASE, SOFFSET]), // 76 S_ATC_PROBE_BUFFER_SGPR
names(&[SDATA, SBASE, SOFFSET, OFFSET]), // 77 S_ATC_PROBE_BUFFER_SGPR_IMM
names(&[SDATA, SBASE, OFFSET, CPOL]), // 78 S_ATOMIC_ADD_IMM
names(&[SDST, SDATA, SBASE, OFFSET, CPOL]), // 79 S_ATOMIC_ADD_IMM_RTN
names(&[SDATA, SBASE, SOFFSET, CPOL]), // 80 S_ATOMIC_ADD_SGPR
names(&[SDATA, SBASE, SOFFSET, OFFSET, CPOL]), // 81 S_ATOMIC_ADD_SGPR_IMM
names(&[SDST, SDATA, SBASE, SOFFSET, OFFSET, CPOL]), // 82 S_ATOMIC_ADD_SGPR_IMM_RTN
names(&[SDST, SDATA, SBASE, SOFFSET, CPOL]), // 83 S_ATOMIC_ADD_SGPR_RTN
names(&[SIMM16]), // 84 S_BARRIER_WAIT
names(&[SRC0, SRC1]), // 85 S_BITCMP0_B32
names(&[SDST, SRC0, SDST_IN]), // 86 S_BITSET0_B32
names(&[SDST, SBASE, OFFSET, CPOL]), // 87 S_BUFFER_LOAD_DWORDX16_IMM
names(&[SDST, SBASE, SOFFSET, CPOL]), // 88 S_BUFFER_LOAD_DWORDX16_SGPR
names(&[SDST, SBASE, SOFFSET, OFFSET, CPOL]), // 89 S_BUFFER_LOAD_DWORDX16_SGPR_IMM
names(&[SBASE, OFFSET, SOFFSET, SDATA]), // 90 S_BUFFER_PREFETCH_DATA
names(&[SDST, SIMM16]), // 91 S_CALL_B64
names(&[SBASE, OFFSET]), // 92 S_DCACHE_DISCARD_IMM
names(&[SBASE, SOFFSET]), // 93 S_DCACHE_DISCARD_SGPR
names(&[SBASE, SOFFSET, OFFSET]), // 94 S_DCACHE_DISCARD_SGPR_IMM
names(&[SDST, SRC0, SRC1, IMM]), // 95 S_FMAAK_F32
names(&[SDST, SRC0, SRC1, SRC2]), // 96 S_FMAC_F16
names(&[SDST, SRC0, IMM, SRC1]), // 97 S_FMAMK_F32
names(&[SDST]), // 98 S_GETPC_B64
names(&[OFFSET, SOFFSET, SDATA]), // 99 S_PREFETCH_DATA_PC_REL
names(&[IMM, SIMM16]), // 100 S_SETREG_IMM32_B32
names(&[SIMM16, SDST]), // 101 S_SUBVECTOR_LOOP_BEGIN
names(&[VDATA, VADDR, SRSRC, SOFFSET, OFFSET, FORMAT, CPOL, SWZ]), // 102 TBUFFER_LOAD_FORMAT_D16_XYZW_ADDR64
names(&[VDATA, SRSRC, SOFFSET, OFFSET, FORMAT, CPOL, SWZ]), // 103 TBUFFER_LOAD_FORMAT_D16_XYZW_OFFSET
names(&[VADDR0, VADDR1, VADDR2, VADDR3, R128, CPOL]), // 104 TENSOR_LOAD_TO_LDS
names(&[VADDR0, VADDR1, R128, CPOL]), // 105 TENSOR_LOAD_TO_LDS_D2
names(&[VDST, SRC0, SRC1, SRC2]), // 106 V_ADD3_U32_e64
names(&[VDST, OLD, SRC0, SRC1, SRC2, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 107 V_ADD3_U32_e64_dpp
names(&[VDST, OLD, SRC0, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 108 V_ADDC_U32_dpp
names(&[VDST, SRC0, SRC1]), // 109 V_ADDC_U32_e32
names(&[VDST, SDST, SRC0, SRC1, SRC2, CLAMP]), // 110 V_ADDC_U32_e64
names(&[VDST, SDST, OLD, SRC0, SRC1, SRC2, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 111 V_ADDC_U32_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, DST_SEL, DST_UNUSED, SRC0_SEL, SRC1_SEL]), // 112 V_ADDC_U32_sdwa
names(&[VDST, SDST, SRC0, SRC1, CLAMP]), // 113 V_ADD_CO_U32_e64
names(&[VDST, SDST, OLD, SRC0, SRC1, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 114 V_ADD_CO_U32_e64_dpp
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 115 V_ADD_F16_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OMOD]), // 116 V_ADD_F16_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OMOD, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 117 V_ADD_F16_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OMOD, DST_SEL, DST_UNUSED, SRC0_SEL, SRC1_SEL]), // 118 V_ADD_F16_fake16_sdwa
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OMOD, OP_SEL]), // 119 V_ADD_F16_t16_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OMOD, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 120 V_ADD_F16_t16_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OP_SEL]), // 121 V_ADD_I16_e64
names(&[VDST, OLD, SRC0, SRC1, CLAMP, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 122 V_ADD_I16_e64_dpp
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 123 V_ADD_I16_fake16_e64_dpp
names(&[VDST, SRC0, SRC1, CLAMP]), // 124 V_ADD_I32_e64
names(&[VDST, OLD, SRC0, SRC1, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 125 V_ADD_I32_e64_dpp
names(&[VDST, SRC0, SRC1, SRC2, CLAMP]), // 126 V_ADD_MAX_I32_e64
names(&[VDST, OLD, SRC0, SRC1, SRC2, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 127 V_ADD_MAX_I32_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OP_SEL]), // 128 V_ALIGNBIT_B32_fake16_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 129 V_ALIGNBIT_B32_fake16_e64_dpp
names(&[VDST, OLD, SRC0, SRC1, SRC2, CLAMP, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 130 V_ALIGNBIT_B32_opsel_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, OP_SEL]), // 131 V_AND_B16_t16_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 132 V_AND_B16_t16_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, OP_SEL]), // 133 V_ASHR_PK_I8_I32_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 134 V_ASHR_PK_I8_I32_e64_dpp
names(&[VDST, OLD, SRC0, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 135 V_BFREV_B32_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, CLAMP, DST_SEL, DST_UNUSED, SRC0_SEL]), // 136 V_BFREV_B32_sdwa
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, BITOP3, OP_SEL]), // 137 V_BITOP3_B16_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, BITOP3, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 138 V_BITOP3_B16_e64_dpp
names(&[VDST, SRC0, SRC1, SRC2, BITOP3]), // 139 V_BITOP3_B32_e64
names(&[VDST, OLD, SRC0, SRC1, SRC2, BITOP3, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 140 V_BITOP3_B32_e64_dpp
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 141 V_CEIL_F16_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, CLAMP, OMOD]), // 142 V_CEIL_F16_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, CLAMP, OMOD, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 143 V_CEIL_F16_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, CLAMP, OMOD, DST_SEL, DST_UNUSED, SRC0_SEL]), // 144 V_CEIL_F16_fake16_sdwa
names(&[VDST, SRC0_MODIFIERS, SRC0, CLAMP, OMOD, OP_SEL]), // 145 V_CEIL_F16_t16_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, CLAMP, OMOD, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 146 V_CEIL_F16_t16_e64_dpp
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 147 V_CMPSX_EQ_F32_e32_dpp
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP]), // 148 V_CMPSX_EQ_F32_e64
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 149 V_CMPSX_EQ_F32_e64_dpp
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP]), // 150 V_CMPSX_EQ_F32_nosdst_e64
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 151 V_CMPSX_EQ_F32_nosdst_e64_dpp
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC0_SEL, SRC1_SEL]), // 152 V_CMPSX_EQ_F32_nosdst_sdwa
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, SRC0_SEL, SRC1_SEL]), // 153 V_CMPSX_EQ_F32_sdwa
names(&[SRC0_MODIFIERS, SRC0, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 154 V_CMPX_CLASS_F16_e32_dpp
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1]), // 155 V_CMPX_CLASS_F16_e64
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 156 V_CMPX_CLASS_F16_e64_dpp
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1]), // 157 V_CMPX_CLASS_F16_fake16_e64
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 158 V_CMPX_CLASS_F16_fake16_e64_dpp
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1]), // 159 V_CMPX_CLASS_F16_fake16_nosdst_e64
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, OP_SEL]), // 160 V_CMPX_CLASS_F16_t16_e64
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 161 V_CMPX_CLASS_F16_t16_e64_dpp
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, OP_SEL]), // 162 V_CMPX_CLASS_F16_t16_nosdst_e64
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 163 V_CMPX_CLASS_F16_t16_nosdst_e64_dpp
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OP_SEL]), // 164 V_CMPX_EQ_F16_t16_e64
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 165 V_CMPX_EQ_F16_t16_e64_dpp
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OP_SEL]), // 166 V_CMPX_EQ_F16_t16_nosdst_e64
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 167 V_CMPX_EQ_F16_t16_nosdst_e64_dpp
names(&[SRC0, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 168 V_CMPX_EQ_I16_e32_dpp
names(&[SDST, SRC0, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 169 V_CMPX_EQ_I16_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2]), // 170 V_CNDMASK_B16_fake16_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 171 V_CNDMASK_B16_fake16_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2, OP_SEL]), // 172 V_CNDMASK_B16_t16_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 173 V_CNDMASK_B16_t16_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0]), // 174 V_COS_BF16_e64
names(&[VDST, SRC0_MODIFIERS, SRC0, OP_SEL]), // 175 V_COS_BF16_t16_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 176 V_COS_BF16_t16_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OMOD]), // 177 V_CUBEID_F32_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OMOD, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 178 V_CUBEID_F32_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, BYTE_SEL, OP_SEL]), // 179 V_CVT_F16_BF8_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, BYTE_SEL, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 180 V_CVT_F16_BF8_e64_dpp
names(&[VDST, SRC0, CLAMP, OMOD]), // 181 V_CVT_F16_I16_e64
names(&[VDST, OLD, SRC0, CLAMP, OMOD, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 182 V_CVT_F16_I16_e64_dpp
names(&[VDST, SRC0, BYTE_SEL]), // 183 V_CVT_F32_BF8_OP_SEL_e64
names(&[VDST, OLD, SRC0, BYTE_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 184 V_CVT_F32_BF8_OP_SEL_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, CLAMP, OMOD, SRC0_SEL]), // 185 V_CVT_F32_BF8_sdwa
names(&[VDST, SRC0, CLAMP, BYTE_SEL]), // 186 V_CVT_F32_FP8_gfx1250_e64
names(&[VDST, OLD, SRC0, CLAMP, BYTE_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 187 V_CVT_F32_FP8_gfx1250_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, CLAMP]), // 188 V_CVT_FLR_I32_F32_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 189 V_CVT_FLR_I32_F32_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP]), // 190 V_CVT_PKACCUM_U8_F32_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 191 V_CVT_PKNORM_I16_F32_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, CLAMP, OP_SEL]), // 192 V_CVT_PK_BF8_F16_gfx1250_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, CLAMP, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 193 V_CVT_PK_BF8_F16_gfx1250_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, VDST_IN, OP_SEL]), // 194 V_CVT_PK_BF8_F32_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, VDST_IN, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 195 V_CVT_PK_BF8_F32_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, VDST_IN, OP_SEL]), // 196 V_CVT_PK_FP8_F32_gfx1250_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, VDST_IN, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 197 V_CVT_PK_FP8_F32_gfx1250_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP]), // 198 V_CVT_PK_U8_F32_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 199 V_CVT_PK_U8_F32_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, VDST_IN, OP_SEL]), // 200 V_CVT_SCALEF32_PK_BF8_F32_e64
names(&[VDST, SRC0, SRC1, SCALE_SEL]), // 201 V_CVT_SCALE_PK16_BF16_BF6_e64
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, VDST_IN, BYTE_SEL, OP_SEL]), // 202 V_CVT_SR_BF8_F16_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, VDST_IN, BYTE_SEL, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 203 V_CVT_SR_BF8_F16_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, VDST_IN, BYTE_SEL]), // 204 V_CVT_SR_BF8_F32_gfx12_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, VDST_IN, BYTE_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 205 V_CVT_SR_BF8_F32_gfx12_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, VDST_IN, BYTE_SEL]), // 206 V_CVT_SR_FP8_F32_gfx1250_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, VDST_IN, BYTE_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 207 V_CVT_SR_FP8_F32_gfx1250_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OMOD, OP_SEL]), // 208 V_DIV_FIXUP_F16_gfx9_e64
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OMOD, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 209 V_DIV_FIXUP_F16_gfx9_e64_dpp
names(&[VDST, SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OMOD]), // 210 V_DIV_SCALE_F32_e64
names(&[VDST, SDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OMOD, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 211 V_DIV_SCALE_F64_e64_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 212 V_DOT2C_F32_BF16_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OP_SEL, OP_SEL_HI, NEG_LO, NEG_HI]), // 213 V_DOT2_F32_BF16
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OP_SEL, OP_SEL_HI, NEG_LO, NEG_HI, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 214 V_DOT2_F32_BF16_dpp
names(&[VDST, SRC0, SRC1, SRC2_MODIFIERS, SRC2, NEG_LO, NEG_HI]), // 215 V_DOT4_F32_BF8_BF8
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, NEG_LO, NEG_HI, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 216 V_DOT4_F32_BF8_BF8_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, NEG_LO, NEG_HI]), // 217 V_DOT4_I32_I8
names(&[VDST, SRC0, SRC1, IMM]), // 218 V_FMAAK_F16
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2, CLAMP, OMOD, DST_SEL, DST_UNUSED, SRC0_SEL, SRC1_SEL]), // 219 V_FMAC_F16_fake16_sdwa
names(&[VDST, SRC0, IMM, SRC1]), // 220 V_FMAMK_F16
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, VDST_IN, OP_SEL, OP_SEL_HI]), // 221 V_FMA_MIXHI_BF16
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, VDST_IN, OP_SEL, OP_SEL_HI, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 222 V_FMA_MIXHI_BF16_dpp
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OP_SEL, OP_SEL_HI]), // 223 V_FMA_MIX_BF16_t16
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OP_SEL, OP_SEL_HI, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 224 V_FMA_MIX_BF16_t16_dpp
names(&[VDST, SRC0, ATTR, ATTRCHAN, CLAMP, OMOD]), // 225 V_INTERP_MOV_F32_e64
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OP_SEL, WAITEXP]), // 226 V_INTERP_P10_F16_F32_inreg_fake16
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, WAITEXP]), // 227 V_INTERP_P10_F32_inreg
names(&[VDST, SRC0_MODIFIERS, SRC0, ATTR, ATTRCHAN, HIGH, CLAMP, OMOD]), // 228 V_INTERP_P1LL_F16
names(&[VDST, SRC0_MODIFIERS, SRC0, ATTR, ATTRCHAN, SRC2_MODIFIERS, SRC2, HIGH, CLAMP, OMOD]), // 229 V_INTERP_P1LV_F16
names(&[VDST, SRC0_MODIFIERS, SRC0, ATTR, ATTRCHAN, CLAMP, OMOD]), // 230 V_INTERP_P1_F32_e64
names(&[VDST, SRC0_MODIFIERS, SRC0, ATTR, ATTRCHAN, SRC2_MODIFIERS, SRC2, HIGH, CLAMP]), // 231 V_INTERP_P2_F16
names(&[VDST, SRC0_MODIFIERS, SRC0, ATTR, ATTRCHAN, SRC2_MODIFIERS, SRC2, HIGH, CLAMP, OP_SEL]), // 232 V_INTERP_P2_F16_opsel
names(&[VDST, SRC0, SRC1, SRC2, CBSZ, BLGP]), // 233 V_MFMA_F32_16X16X128_F8F6F4_f4_f4_e64
names(&[VDST, SRC0, SRC1, SRC2, CBSZ, ABID, BLGP]), // 234 V_MFMA_F32_16X16X16BF16_1K_e64
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, OP_SEL, OP_SEL_HI]), // 235 V_MFMA_LD_SCALE_B32
names(&[VDST, SRC0, SRC1, SRC2, CBSZ, BLGP, SCALE_SRC0, SCALE_SRC1, SRC0_MODIFIERS, SRC1_MODIFIERS]), // 236 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f4_e64
names(&[DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL]), // 237 V_NOP_dpp
names(&[VDST, SRC0_OUT, VDST_IN, SRC0]), // 238 V_PERMLANE16_SWAP_B32_e32
names(&[VDST, SRC0_OUT, VDST_IN, SRC0, FI, BOUND_CTRL]), // 239 V_PERMLANE16_SWAP_B32_e64
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OP_SEL, OP_SEL_HI, NEG_LO, NEG_HI]), // 240 V_PK_ADD_BF16
names(&[VDST, SRC0, SRC1, IDX, CBSZ, ABID, SRC2]), // 241 V_SMFMAC_F32_16X16X128_BF8_BF8_e64
names(&[VDST, VDST1, SRC0, SRC1]), // 242 V_SWAPREL_B32
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC_TIED_DEF, SRC2, INDEX_KEY_16BIT, MATRIX_A_REUSE, MATRIX_B_REUSE, NEG_LO, NEG_HI]), // 243 V_SWMMAC_BF16F32_16X16X64_BF16_w32_twoaddr
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC_TIED_DEF, SRC2, INDEX_KEY_16BIT, NEG_LO, NEG_HI]), // 244 V_SWMMAC_BF16_16X16X32_BF16_w32_twoaddr
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC_TIED_DEF, SRC2, INDEX_KEY_8BIT, NEG_LO, NEG_HI]), // 245 V_SWMMAC_BF16_16X16X32_BF16_w64_twoaddr
names(&[VDST, SRC0, SRC1, SRC_TIED_DEF, SRC2, INDEX_KEY_32BIT, MATRIX_A_REUSE, MATRIX_B_REUSE]), // 246 V_SWMMAC_F16_16X16X128_BF8_BF8_w32_twoaddr
names(&[VDST, SRC0, SRC1, SRC_TIED_DEF, SRC2, INDEX_KEY_16BIT]), // 247 V_SWMMAC_F32_16X16X32_BF8_BF8_w32_twoaddr
names(&[VDST, SRC0, SRC1, SRC_TIED_DEF, SRC2, INDEX_KEY_8BIT]), // 248 V_SWMMAC_F32_16X16X32_BF8_BF8_w64_twoaddr
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC_TIED_DEF, SRC2, INDEX_KEY_32BIT, CLAMP, MATRIX_A_REUSE, MATRIX_B_REUSE, NEG_LO]), // 249 V_SWMMAC_I32_16X16X128_IU8_w32_twoaddr
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC_TIED_DEF, SRC2, INDEX_KEY_16BIT, CLAMP, NEG_LO]), // 250 V_SWMMAC_I32_16X16X32_IU4_w32_twoaddr
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC_TIED_DEF, SRC2, INDEX_KEY_8BIT, CLAMP, NEG_LO]), // 251 V_SWMMAC_I32_16X16X32_IU8_w64_twoaddr
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC_TIED_DEF, SRC2, CLAMP, NEG_LO]), // 252 V_SWMMAC_I32_16X16X64_IU4_w32_twoaddr
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, MATRIX_A_REUSE, MATRIX_B_REUSE, NEG_LO, NEG_HI]), // 253 V_WMMA_BF16F32_16X16X32_BF16_w32_threeaddr
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, OP_SEL, OP_SEL_HI, NEG_LO, NEG_HI]), // 254 V_WMMA_BF16_16X16X16_BF16_TIED_twoaddr_w32
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, NEG_LO, NEG_HI]), // 255 V_WMMA_BF16_16X16X16_BF16_w32_threeaddr
names(&[VDST, SRC0, SRC1, SRC2_MODIFIERS, SRC2, MATRIX_A_REUSE, MATRIX_B_REUSE, NEG_LO, NEG_HI]), // 256 V_WMMA_F16_16X16X128_BF8_BF8_w32_threeaddr
names(&[VDST, SRC0, SRC1, SRC2_MODIFIERS, SRC2, MATRIX_A_FMT, MATRIX_B_FMT, NEG_LO, NEG_HI]), // 257 V_WMMA_F32_16X16X128_F8F6F4_f4_f4_w32_threeaddr
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2, CLAMP, NEG_LO]), // 258 V_WMMA_I32_16X16X16_IU4_w32_threeaddr
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2, CLAMP, MATRIX_A_REUSE, MATRIX_B_REUSE, NEG_LO]), // 259 V_WMMA_I32_16X16X64_IU8_w32_threeaddr
names(&[SRC0, SRC1, MATRIX_A_SCALE, MATRIX_B_SCALE, MATRIX_A_SCALE_FMT, MATRIX_B_SCALE_FMT, MATRIX_A_REUSE, MATRIX_B_REUSE]), // 260 V_WMMA_LD_SCALE16_PAIRED_B64
names(&[VDST, SRC0, SRC1, SRC2_MODIFIERS, SRC2, SCALE_SRC0, SCALE_SRC1, MATRIX_A_FMT, MATRIX_B_FMT, MATRIX_A_SCALE, MATRIX_B_SCALE, MATRIX_A_SCALE_FMT, MATRIX_B_SCALE_FMT, MATRIX_A_REUSE, MATRIX_B_REUSE, NEG_LO, NEG_HI]), // 261 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f4_w32_threeaddr
names(&[VDST, SRC0, SRC1, SRC2_MODIFIERS, SRC2, SCALE_SRC0, SCALE_SRC1, MATRIX_A_SCALE, MATRIX_B_SCALE, MATRIX_A_SCALE_FMT, MATRIX_B_SCALE_FMT, MATRIX_A_REUSE, MATRIX_B_REUSE, NEG_LO, NEG_HI]), // 262 V_WMMA_SCALE16_F32_32X16X128_F4_w32_threeaddr
names(&[VDST, SRC0, SRC1, VDST_IN]), // 263 V_WRITELANE_B32
names(&[VDATA, VADDR0, RSRC, DMASK, DIM, CPOL, R128, A16, TFE]), // 264 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V1_gfx12
names(&[VDATA, VADDR0, VADDR1, RSRC, DMASK, DIM, CPOL, R128, A16, TFE]), // 265 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V2_gfx12
names(&[VDATA, VADDR0, VADDR1, VADDR2, RSRC, DMASK, DIM, CPOL, R128, A16, TFE]), // 266 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V3_gfx12
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, RSRC, DMASK, DIM, CPOL, R128, A16, TFE]), // 267 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V4_gfx12
names(&[VDST, VDATA, VADDR0, RSRC, DMASK, DIM, CPOL, R128, A16, TFE]), // 268 IMAGE_ATOMIC_ADD_FLT_V1_V1_gfx12
names(&[VDST, VDATA, VADDR0, VADDR1, RSRC, DMASK, DIM, CPOL, R128, A16, TFE]), // 269 IMAGE_ATOMIC_ADD_FLT_V1_V2_gfx12
names(&[VDST, VDATA, VADDR0, VADDR1, VADDR2, RSRC, DMASK, DIM, CPOL, R128, A16, TFE]), // 270 IMAGE_ATOMIC_ADD_FLT_V1_V3_gfx12
names(&[VDST, VDATA, VADDR0, VADDR1, VADDR2, VADDR3, RSRC, DMASK, DIM, CPOL, R128, A16, TFE]), // 271 IMAGE_ATOMIC_ADD_FLT_V1_V4_gfx12
names(&[VDATA, VADDR0, SRSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 272 IMAGE_ATOMIC_ADD_NORTN_V1_V1_gfx10
names(&[VDATA, VADDR, SRSRC, DMASK, UNORM, CPOL, R128, LWE, DA]), // 273 IMAGE_ATOMIC_ADD_NORTN_V1_V1_gfx90a
names(&[VDATA, VADDR, SRSRC, DMASK, UNORM, CPOL, R128, TFE, LWE, DA]), // 274 IMAGE_ATOMIC_ADD_NORTN_V1_V1_si
names(&[VDATA, VADDR0, VADDR1, SRSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 275 IMAGE_ATOMIC_ADD_NORTN_V1_V2_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, SRSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 276 IMAGE_ATOMIC_ADD_NORTN_V1_V3_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, SRSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 277 IMAGE_ATOMIC_ADD_NORTN_V1_V4_nsa_gfx10
names(&[VDST, VDATA, VADDR0, SRSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 278 IMAGE_ATOMIC_ADD_V1_V1_gfx10
names(&[VDST, VDATA, VADDR, SRSRC, DMASK, UNORM, CPOL, R128, LWE, DA]), // 279 IMAGE_ATOMIC_ADD_V1_V1_gfx90a
names(&[VDST, VDATA, VADDR, SRSRC, DMASK, UNORM, CPOL, R128, TFE, LWE, DA]), // 280 IMAGE_ATOMIC_ADD_V1_V1_si
names(&[VDST, VDATA, VADDR0, VADDR1, SRSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 281 IMAGE_ATOMIC_ADD_V1_V2_nsa_gfx10
names(&[VDST, VDATA, VADDR0, VADDR1, VADDR2, SRSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 282 IMAGE_ATOMIC_ADD_V1_V3_nsa_gfx10
names(&[VDST, VDATA, VADDR0, VADDR1, VADDR2, VADDR3, SRSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 283 IMAGE_ATOMIC_ADD_V1_V4_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, RSRC, A16]), // 284 IMAGE_BVH64_INTERSECT_RAY_a16_gfx12
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, VADDR8, SRSRC, A16]), // 285 IMAGE_BVH64_INTERSECT_RAY_a16_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, SRSRC, A16]), // 286 IMAGE_BVH64_INTERSECT_RAY_a16_nsa_gfx11
names(&[VDATA, VADDR0, SRSRC, A16]), // 287 IMAGE_BVH64_INTERSECT_RAY_a16_sa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, RSRC, A16]), // 288 IMAGE_BVH64_INTERSECT_RAY_gfx12
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, VADDR8, VADDR9, VADDR10, VADDR11, SRSRC, A16]), // 289 IMAGE_BVH64_INTERSECT_RAY_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, SRSRC, A16]), // 290 IMAGE_BVH64_INTERSECT_RAY_nsa_gfx11
names(&[VDATA, RAY_ORIGIN_OUT, RAY_DIR_OUT, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, RSRC]), // 291 IMAGE_BVH8_INTERSECT_RAY_gfx12
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, SRSRC, A16]), // 292 IMAGE_BVH_INTERSECT_RAY_a16_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, VADDR8, VADDR9, VADDR10, SRSRC, A16]), // 293 IMAGE_BVH_INTERSECT_RAY_nsa_gfx10
names(&[VDATA, VADDR, SRSRC, SSAMP, DMASK, UNORM, CPOL, R128, TFE, LWE, DA, D16]), // 294 IMAGE_GATHER4H_V2_V1
names(&[VDATA, VADDR0, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 295 IMAGE_GATHER4H_V2_V1_gfx10
names(&[VDATA, VADDR0, RSRC, SAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 296 IMAGE_GATHER4H_V2_V1_gfx12
names(&[VDATA, VADDR0, VADDR1, RSRC, SAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 297 IMAGE_GATHER4H_V2_V2_gfx12
names(&[VDATA, VADDR0, VADDR1, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 298 IMAGE_GATHER4H_V2_V2_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, RSRC, SAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 299 IMAGE_GATHER4H_V2_V3_gfx12
names(&[VDATA, VADDR0, VADDR1, VADDR2, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 300 IMAGE_GATHER4H_V2_V3_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 301 IMAGE_GATHER4_B_CL_O_V2_V4_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 302 IMAGE_GATHER4_B_CL_O_V2_V5_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 303 IMAGE_GATHER4_B_CL_O_V2_V6_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, RSRC, SAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 304 IMAGE_GATHER4_B_CL_V2_V4_gfx12
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 305 IMAGE_GATHER4_C_B_CL_O_V2_V7_nsa_gfx10
names(&[VDATA, VADDR, SRSRC, SSAMP, DMASK, UNORM, CPOL, R128, TFE, LWE, DA]), // 306 IMAGE_GET_LOD_V1_V1
names(&[VDATA, VADDR0, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 307 IMAGE_GET_LOD_V1_V1_gfx10
names(&[VDATA, VADDR0, RSRC, SAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 308 IMAGE_GET_LOD_V1_V1_gfx12
names(&[VDATA, VADDR, SRSRC, SSAMP, DMASK, UNORM, CPOL, R128, LWE, DA]), // 309 IMAGE_GET_LOD_V1_V1_gfx90a
names(&[VDATA, VADDR0, VADDR1, RSRC, SAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 310 IMAGE_GET_LOD_V1_V2_gfx12
names(&[VDATA, VADDR0, VADDR1, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 311 IMAGE_GET_LOD_V1_V2_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, RSRC, SAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 312 IMAGE_GET_LOD_V1_V3_gfx12
names(&[VDATA, VADDR0, VADDR1, VADDR2, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE]), // 313 IMAGE_GET_LOD_V1_V3_nsa_gfx10
names(&[VDATA, VADDR, SRSRC, DMASK, UNORM, CPOL, R128, TFE, LWE, DA, D16]), // 314 IMAGE_LOAD_MIP_V1_V1
names(&[VDATA, VADDR0, SRSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 315 IMAGE_LOAD_MIP_V1_V1_gfx10
names(&[VDATA, VADDR0, RSRC, DMASK, DIM, CPOL, R128, A16, TFE, D16]), // 316 IMAGE_LOAD_MIP_V1_V1_gfx12
names(&[VDATA, VADDR, SRSRC, DMASK, UNORM, CPOL, R128, LWE, DA, D16]), // 317 IMAGE_LOAD_MIP_V1_V1_gfx90a
names(&[VDATA, VADDR0, VADDR1, RSRC, DMASK, DIM, CPOL, R128, A16, TFE, D16]), // 318 IMAGE_LOAD_MIP_V1_V2_gfx12
names(&[VDATA, VADDR0, VADDR1, SRSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 319 IMAGE_LOAD_MIP_V1_V2_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, RSRC, DMASK, DIM, CPOL, R128, A16, TFE, D16]), // 320 IMAGE_LOAD_MIP_V1_V3_gfx12
names(&[VDATA, VADDR0, VADDR1, VADDR2, SRSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 321 IMAGE_LOAD_MIP_V1_V3_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, RSRC, DMASK, DIM, CPOL, R128, A16, TFE, D16]), // 322 IMAGE_LOAD_MIP_V1_V4_gfx12
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, SRSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 323 IMAGE_LOAD_MIP_V1_V4_nsa_gfx10
names(&[VDATA, VADDR0, RSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 324 IMAGE_MSAA_LOAD_V2_V1_gfx12
names(&[VDATA, VADDR0, VADDR1, RSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 325 IMAGE_MSAA_LOAD_V2_V2_gfx12
names(&[VDATA, VADDR0, VADDR1, VADDR2, RSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 326 IMAGE_MSAA_LOAD_V2_V3_gfx12
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, RSRC, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 327 IMAGE_MSAA_LOAD_V2_V4_gfx12
names(&[VADDR0, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 328 IMAGE_SAMPLE_B_CL_O_nortn_V3_gfx10
names(&[VADDR0, VADDR1, VADDR2, RSRC, SAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 329 IMAGE_SAMPLE_B_CL_O_nortn_V3_gfx12
names(&[VADDR0, VADDR1, VADDR2, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 330 IMAGE_SAMPLE_B_CL_O_nortn_V3_nsa_gfx10
names(&[VADDR0, VADDR1, VADDR2, VADDR3, RSRC, SAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 331 IMAGE_SAMPLE_B_CL_O_nortn_V4_gfx12
names(&[VADDR0, VADDR1, VADDR2, VADDR3, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 332 IMAGE_SAMPLE_B_CL_O_nortn_V4_nsa_gfx10
names(&[VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 333 IMAGE_SAMPLE_B_CL_O_nortn_V5_nsa_gfx10
names(&[VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 334 IMAGE_SAMPLE_B_CL_O_nortn_V6_nsa_gfx10
names(&[VADDR0, VADDR1, RSRC, SAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 335 IMAGE_SAMPLE_B_CL_nortn_V2_gfx12
names(&[VADDR0, VADDR1, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 336 IMAGE_SAMPLE_B_CL_nortn_V2_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 337 IMAGE_SAMPLE_CD_CL_G16_V1_V8_nsa_gfx10
names(&[VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 338 IMAGE_SAMPLE_CD_CL_G16_nortn_V7_nsa_gfx10
names(&[VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 339 IMAGE_SAMPLE_CD_CL_G16_nortn_V8_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, VADDR8, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 340 IMAGE_SAMPLE_CD_CL_O_G16_V1_V9_nsa_gfx10
names(&[VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, VADDR8, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 341 IMAGE_SAMPLE_CD_CL_O_G16_nortn_V9_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, VADDR8, VADDR9, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 342 IMAGE_SAMPLE_CD_CL_O_V1_V10_nsa_gfx10
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, VADDR8, VADDR9, VADDR10, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 343 IMAGE_SAMPLE_CD_CL_O_V1_V11_nsa_gfx10
names(&[VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, VADDR8, VADDR9, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 344 IMAGE_SAMPLE_CD_CL_O_nortn_V10_nsa_gfx10
names(&[VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, VADDR8, VADDR9, VADDR10, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 345 IMAGE_SAMPLE_CD_CL_O_nortn_V11_nsa_gfx10
names(&[VADDR0, RSRC, SAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 346 IMAGE_SAMPLE_CL_nortn_V1_gfx12
names(&[VDATA, VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, VADDR8, VADDR9, VADDR10, VADDR11, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 347 IMAGE_SAMPLE_C_CD_CL_O_V1_V12_nsa_gfx10
names(&[VADDR0, VADDR1, VADDR2, VADDR3, VADDR4, VADDR5, VADDR6, VADDR7, VADDR8, VADDR9, VADDR10, VADDR11, SRSRC, SSAMP, DMASK, DIM, UNORM, CPOL, R128, A16, TFE, LWE, D16]), // 348 IMAGE_SAMPLE_C_CD_CL_O_nortn_V12_nsa_gfx10
names(&[VDATA, VADDR, SRSRC, SSAMP, DMASK, UNORM, CPOL, R128, LWE, DA, D16]), // 349 IMAGE_SAMPLE_V1_V1_gfx90a
names(&[VDST, OLD, SRC0, SRC1, SRC2, DPP8, FI]), // 350 V_ADD3_U32_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0, SRC1, SRC2, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 351 V_ADD3_U32_e64_dpp_gfx11
names(&[VDST, OLD, SRC0, SRC1, DPP8, FI]), // 352 V_ADD_CO_CI_U32_dpp8_gfx10
names(&[VDST, OLD, SRC0, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 353 V_ADD_CO_CI_U32_dpp_gfx10
names(&[VDST, SDST, OLD, SRC0, SRC1, SRC2, CLAMP, DPP8, FI]), // 354 V_ADD_CO_CI_U32_e64_dpp8_gfx11
names(&[VDST, SDST, OLD, SRC0, SRC1, SRC2, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 355 V_ADD_CO_CI_U32_e64_dpp_gfx11
names(&[VDST, SDST, OLD, SRC0, SRC1, CLAMP, DPP8, FI]), // 356 V_ADD_CO_U32_e64_dpp8_gfx11
names(&[VDST, SDST, OLD, SRC0, SRC1, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 357 V_ADD_CO_U32_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, DPP8, FI]), // 358 V_ADD_F16_dpp8_gfx10
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 359 V_ADD_F16_dpp_gfx10
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OMOD, DPP8, FI]), // 360 V_ADD_F16_fake16_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OMOD, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 361 V_ADD_F16_fake16_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OMOD, OP_SEL, DPP8, FI]), // 362 V_ADD_F16_t16_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OMOD, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 363 V_ADD_F16_t16_e64_dpp_gfx11
names(&[VDST, OLD, SRC0, SRC1, SRC2, CLAMP, DPP8, FI]), // 364 V_ADD_MAX_I32_e64_dpp8_gfx1250
names(&[VDST, OLD, SRC0, SRC1, SRC2, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 365 V_ADD_MAX_I32_e64_dpp_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OP_SEL, DPP8, FI]), // 366 V_ADD_NC_I16V_ADD_I16_fake16_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 367 V_ADD_NC_I16V_ADD_I16_fake16_e64_dpp_gfx11
names(&[VDST, OLD, SRC0, SRC1, CLAMP, DPP8, FI]), // 368 V_ADD_NC_I32_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0, SRC1, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 369 V_ADD_NC_I32_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OP_SEL, DPP8, FI]), // 370 V_ALIGNBIT_B32V_ALIGNBIT_B32_fake16_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 371 V_ALIGNBIT_B32V_ALIGNBIT_B32_fake16_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, OP_SEL, DPP8, FI]), // 372 V_AND_B16_t16_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 373 V_AND_B16_t16_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, OP_SEL, DPP8, FI]), // 374 V_ASHR_PK_I8_I32_e64_dpp8_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 375 V_ASHR_PK_I8_I32_e64_dpp_gfx1250
names(&[VDST, OLD, SRC0, DPP8, FI]), // 376 V_BFREV_B32_dpp8_gfx10
names(&[VDST, OLD, SRC0, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 377 V_BFREV_B32_dpp_gfx10
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, BITOP3, OP_SEL, DPP8, FI]), // 378 V_BITOP3_B16_gfx1250_fake16_e64_dpp8_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, BITOP3, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 379 V_BITOP3_B16_gfx1250_fake16_e64_dpp_gfx1250
names(&[VDST, OLD, SRC0, SRC1, SRC2, BITOP3, DPP8, FI]), // 380 V_BITOP3_B32_e64_dpp8_gfx1250
names(&[VDST, OLD, SRC0, SRC1, SRC2, BITOP3, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 381 V_BITOP3_B32_e64_dpp_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, DPP8, FI]), // 382 V_CEIL_F16_dpp8_gfx10
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 383 V_CEIL_F16_dpp_gfx10
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, CLAMP, OMOD, DPP8, FI]), // 384 V_CEIL_F16_fake16_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, CLAMP, OMOD, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 385 V_CEIL_F16_fake16_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, CLAMP, OMOD, OP_SEL, DPP8, FI]), // 386 V_CEIL_F16_t16_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, CLAMP, OMOD, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 387 V_CEIL_F16_t16_e64_dpp_gfx11
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, DPP8, FI]), // 388 V_CMPX_CLASS_F16_fake16_e32_dpp8_gfx11
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 389 V_CMPX_CLASS_F16_fake16_e32_dpp_gfx11
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, OP_SEL, DPP8, FI]), // 390 V_CMPX_CLASS_F16_t16_e64_dpp8_gfx11
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 391 V_CMPX_CLASS_F16_t16_e64_dpp_gfx11
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, DPP8, FI]), // 392 V_CMPX_EQ_F16_fake16_e64_dpp8_gfx11
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 393 V_CMPX_EQ_F16_fake16_e64_dpp_gfx11
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OP_SEL, DPP8, FI]), // 394 V_CMPX_EQ_F16_t16_e64_dpp8_gfx11
names(&[SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 395 V_CMPX_EQ_F16_t16_e64_dpp_gfx11
names(&[SRC0, SRC1, DPP8, FI]), // 396 V_CMPX_EQ_I16_fake16_e32_dpp8_gfx11
names(&[SRC0, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 397 V_CMPX_EQ_I16_fake16_e32_dpp_gfx11
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, DPP8, FI]), // 398 V_CMP_CLASS_F16_fake16_e64_dpp8_gfx11
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 399 V_CMP_CLASS_F16_fake16_e64_dpp_gfx11
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, OP_SEL, DPP8, FI]), // 400 V_CMP_CLASS_F16_t16_e64_dpp8_gfx11
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 401 V_CMP_CLASS_F16_t16_e64_dpp_gfx11
names(&[SRC0_MODIFIERS, SRC0, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 402 V_CMP_CLASS_F32_e32_dpp_gfx11
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1, DPP8, FI]), // 403 V_CMP_CLASS_F32_e64_dpp8_gfx11
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 404 V_CMP_CLASS_F32_e64_dpp_gfx11
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, DPP8, FI]), // 405 V_CMP_EQ_F16_fake16_e64_dpp8_gfx11
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 406 V_CMP_EQ_F16_fake16_e64_dpp_gfx11
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OP_SEL, DPP8, FI]), // 407 V_CMP_EQ_F16_t16_e64_dpp8_gfx11
names(&[SDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 408 V_CMP_EQ_F16_t16_e64_dpp_gfx11
names(&[SDST, SRC0, SRC1, DPP8, FI]), // 409 V_CMP_EQ_I16_fake16_e64_dpp8_gfx11
names(&[SDST, SRC0, SRC1, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 410 V_CMP_EQ_I16_fake16_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2, DPP8, FI]), // 411 V_CNDMASK_B16_fake16_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 412 V_CNDMASK_B16_fake16_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2, OP_SEL, DPP8, FI]), // 413 V_CNDMASK_B16_t16_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 414 V_CNDMASK_B16_t16_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, OP_SEL, DPP8, FI]), // 415 V_COS_BF16V_COS_BF16_t16_e64_dpp8_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 416 V_COS_BF16V_COS_BF16_t16_e64_dpp_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OMOD, DPP8, FI]), // 417 V_CUBEID_F32_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OMOD, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 418 V_CUBEID_F32_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, BYTE_SEL, OP_SEL, DPP8, FI]), // 419 V_CVT_F16_BF8V_CVT_F16_BF8_fake16_e64_dpp8_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, BYTE_SEL, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 420 V_CVT_F16_BF8V_CVT_F16_BF8_fake16_e64_dpp_gfx1250
names(&[VDST, OLD, SRC0, CLAMP, OMOD, DPP8, FI]), // 421 V_CVT_F16_I16V_CVT_F16_I16_fake16_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0, CLAMP, OMOD, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 422 V_CVT_F16_I16V_CVT_F16_I16_fake16_e64_dpp_gfx11
names(&[VDST, OLD, SRC0, BYTE_SEL, DPP8, FI]), // 423 V_CVT_F32_BF8_e64_dpp8_gfx12
names(&[VDST, OLD, SRC0, BYTE_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 424 V_CVT_F32_BF8_e64_dpp_gfx12
names(&[VDST, OLD, SRC0, CLAMP, BYTE_SEL, DPP8, FI]), // 425 V_CVT_F32_FP8_e64_dpp8_gfx1250
names(&[VDST, OLD, SRC0, CLAMP, BYTE_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 426 V_CVT_F32_FP8_e64_dpp_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, CLAMP, DPP8, FI]), // 427 V_CVT_FLOOR_I32_F32_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 428 V_CVT_FLOOR_I32_F32_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, CLAMP, OP_SEL, DPP8, FI]), // 429 V_CVT_PK_BF8_F16_gfx1250_fake16_e64_dpp8_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, CLAMP, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 430 V_CVT_PK_BF8_F16_gfx1250_fake16_e64_dpp_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, VDST_IN, OP_SEL, DPP8, FI]), // 431 V_CVT_PK_BF8_F32_fake16_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, VDST_IN, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 432 V_CVT_PK_BF8_F32_fake16_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, VDST_IN, OP_SEL, DPP8, FI]), // 433 V_CVT_PK_FP8_F32_gfx1250_fake16_e64_dpp8_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, VDST_IN, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 434 V_CVT_PK_FP8_F32_gfx1250_fake16_e64_dpp_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, DPP8, FI]), // 435 V_CVT_PK_I16_F32_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 436 V_CVT_PK_I16_F32_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, DPP8, FI]), // 437 V_CVT_PK_U8_F32_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 438 V_CVT_PK_U8_F32_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, VDST_IN, BYTE_SEL, OP_SEL, DPP8, FI]), // 439 V_CVT_SR_BF8_F16_fake16_e64_dpp8_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, VDST_IN, BYTE_SEL, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 440 V_CVT_SR_BF8_F16_fake16_e64_dpp_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, VDST_IN, BYTE_SEL, DPP8, FI]), // 441 V_CVT_SR_BF8_F32_gfx12_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, VDST_IN, BYTE_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 442 V_CVT_SR_BF8_F32_gfx12_e64_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, VDST_IN, BYTE_SEL, DPP8, FI]), // 443 V_CVT_SR_FP8_F32_gfx1250_e64_dpp8_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, CLAMP, VDST_IN, BYTE_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 444 V_CVT_SR_FP8_F32_gfx1250_e64_dpp_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OMOD, OP_SEL, DPP8, FI]), // 445 V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_fake16_e64_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OMOD, OP_SEL, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 446 V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_fake16_e64_dpp_gfx11
names(&[VDST, SDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OMOD, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 447 V_DIV_SCALE_F64_e64_dpp_gfx1250
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2, DPP8, FI]), // 448 V_DOT2ACC_F32_F16_dpp8_gfx11
names(&[VDST, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 449 V_DOT2ACC_F32_F16_dpp_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OP_SEL, OP_SEL_HI, NEG_LO, NEG_HI, DPP8, FI]), // 450 V_DOT2_F32_BF16_dpp8_gfx11
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OP_SEL, OP_SEL_HI, NEG_LO, NEG_HI, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 451 V_DOT2_F32_BF16_dpp_gfx11
names(&[VDST, OLD, SRC0, SRC1, SRC2_MODIFIERS, SRC2, NEG_LO, NEG_HI, DPP8, FI]), // 452 V_DOT4_F32_BF8_BF8_dpp8_gfx12
names(&[VDST, OLD, SRC0, SRC1, SRC2_MODIFIERS, SRC2, NEG_LO, NEG_HI, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 453 V_DOT4_F32_BF8_BF8_dpp_gfx12
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y]), // 454 V_DUAL_ADD_F32_e32_X_ADD_F32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC0_Y, VSRC1_Y]), // 455 V_DUAL_ADD_F32_e32_X_ADD_F32_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC0_Y, VSRC1_Y]), // 456 V_DUAL_ADD_F32_e32_X_ADD_U32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC0_Y, VSRC1_Y, BITOP3]), // 457 V_DUAL_ADD_F32_e32_X_BITOP2_B32_e64_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, VSRC2_Y]), // 458 V_DUAL_ADD_F32_e32_X_CNDMASK_B32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, SRC2_Y]), // 459 V_DUAL_ADD_F32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC0_Y, VSRC1_Y, SRC2_Y]), // 460 V_DUAL_ADD_F32_e32_X_DOT2C_F32_BF16_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC0_Y, VSRC1_Y, IMM]), // 461 V_DUAL_ADD_F32_e32_X_FMAAK_F32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC0_Y, IMM, VSRC1_Y]), // 462 V_DUAL_ADD_F32_e32_X_FMAMK_F32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, VSRC2_Y_MODIFIERS, VSRC2_Y]), // 463 V_DUAL_ADD_F32_e32_X_FMA_F32_e64_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC0_Y]), // 464 V_DUAL_ADD_F32_e32_X_MOV_B32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC0_Y]), // 465 V_DUAL_ADD_F32_e32_X_MOV_B32_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y]), // 466 V_DUAL_ADD_U32_e32_X_ADD_F32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC0_Y, VSRC1_Y, BITOP3]), // 467 V_DUAL_ADD_U32_e32_X_BITOP2_B32_e64_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, VSRC2_Y]), // 468 V_DUAL_ADD_U32_e32_X_CNDMASK_B32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, SRC2_Y]), // 469 V_DUAL_ADD_U32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, VSRC2_Y_MODIFIERS, VSRC2_Y]), // 470 V_DUAL_ADD_U32_e32_X_FMA_F32_e64_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y]), // 471 V_DUAL_CNDMASK_B32_e32_X_ADD_F32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X, SRC0_Y, VSRC1_Y]), // 472 V_DUAL_CNDMASK_B32_e32_X_ADD_U32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X, SRC0_Y, VSRC1_Y, BITOP3]), // 473 V_DUAL_CNDMASK_B32_e32_X_BITOP2_B32_e64_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, VSRC2_Y]), // 474 V_DUAL_CNDMASK_B32_e32_X_CNDMASK_B32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, SRC2_Y]), // 475 V_DUAL_CNDMASK_B32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, VSRC2_Y_MODIFIERS, VSRC2_Y]), // 476 V_DUAL_CNDMASK_B32_e32_X_FMA_F32_e64_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X, SRC0_Y]), // 477 V_DUAL_CNDMASK_B32_e32_X_MOV_B32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC2_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y]), // 478 V_DUAL_DOT2C_F32_BF16_e32_X_ADD_F32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC2_X, SRC0_Y, VSRC1_Y]), // 479 V_DUAL_DOT2C_F32_BF16_e32_X_ADD_F32_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC2_X, SRC0_Y, VSRC1_Y]), // 480 V_DUAL_DOT2C_F32_BF16_e32_X_ADD_U32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC2_X, SRC0_Y, VSRC1_Y, BITOP3]), // 481 V_DUAL_DOT2C_F32_BF16_e32_X_BITOP2_B32_e64_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC2_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, VSRC2_Y]), // 482 V_DUAL_DOT2C_F32_BF16_e32_X_CNDMASK_B32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC2_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, SRC2_Y]), // 483 V_DUAL_DOT2C_F32_BF16_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC2_X, SRC0_Y, VSRC1_Y, SRC2_Y]), // 484 V_DUAL_DOT2C_F32_BF16_e32_X_DOT2C_F32_BF16_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC2_X, SRC0_Y, VSRC1_Y, IMM]), // 485 V_DUAL_DOT2C_F32_BF16_e32_X_FMAAK_F32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC2_X, SRC0_Y, IMM, VSRC1_Y]), // 486 V_DUAL_DOT2C_F32_BF16_e32_X_FMAMK_F32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC2_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, VSRC2_Y_MODIFIERS, VSRC2_Y]), // 487 V_DUAL_DOT2C_F32_BF16_e32_X_FMA_F32_e64_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, SRC2_X, SRC0_Y]), // 488 V_DUAL_DOT2C_F32_BF16_e32_X_MOV_B32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, SRC2_X, SRC0_Y]), // 489 V_DUAL_DOT2C_F32_BF16_e32_X_MOV_B32_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, IMM, SRC0_Y, VSRC1_Y]), // 490 V_DUAL_FMAAK_F32_X_ADD_F32_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, IMM, SRC0_Y, VSRC1_Y, SRC2_Y]), // 491 V_DUAL_FMAAK_F32_X_DOT2C_F32_BF16_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, IMM_X, SRC0_Y, VSRC1_Y, IMM]), // 492 V_DUAL_FMAAK_F32_X_FMAAK_F32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, IMM_X, SRC0_Y, IMM, VSRC1_Y]), // 493 V_DUAL_FMAAK_F32_X_FMAMK_F32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, VSRC1_X, IMM, SRC0_Y]), // 494 V_DUAL_FMAAK_F32_X_MOV_B32_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, IMM, VSRC1_X, SRC0_Y, VSRC1_Y]), // 495 V_DUAL_FMAMK_F32_X_ADD_F32_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, IMM, VSRC1_X, SRC0_Y, VSRC1_Y, SRC2_Y]), // 496 V_DUAL_FMAMK_F32_X_DOT2C_F32_BF16_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, IMM_X, VSRC1_X, SRC0_Y, VSRC1_Y, IMM]), // 497 V_DUAL_FMAMK_F32_X_FMAAK_F32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, IMM_X, VSRC1_X, SRC0_Y, IMM, VSRC1_Y]), // 498 V_DUAL_FMAMK_F32_X_FMAMK_F32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, IMM, VSRC1_X, SRC0_Y]), // 499 V_DUAL_FMAMK_F32_X_MOV_B32_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X_MODIFIERS, VSRC2_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y]), // 500 V_DUAL_FMA_F32_e64_X_ADD_F32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X_MODIFIERS, VSRC2_X, SRC0_Y, VSRC1_Y]), // 501 V_DUAL_FMA_F32_e64_X_ADD_U32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X_MODIFIERS, VSRC2_X, SRC0_Y, VSRC1_Y, BITOP3]), // 502 V_DUAL_FMA_F32_e64_X_BITOP2_B32_e64_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X_MODIFIERS, VSRC2_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, VSRC2_Y]), // 503 V_DUAL_FMA_F32_e64_X_CNDMASK_B32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X_MODIFIERS, VSRC2_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, SRC2_Y]), // 504 V_DUAL_FMA_F32_e64_X_DOT2C_F32_BF16_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X_MODIFIERS, VSRC2_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, VSRC2_Y_MODIFIERS, VSRC2_Y]), // 505 V_DUAL_FMA_F32_e64_X_FMA_F32_e64_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X_MODIFIERS, SRC0_X, VSRC1_X_MODIFIERS, VSRC1_X, VSRC2_X_MODIFIERS, VSRC2_X, SRC0_Y]), // 506 V_DUAL_FMA_F32_e64_X_MOV_B32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y]), // 507 V_DUAL_MOV_B32_e32_X_ADD_F32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, SRC0_Y, VSRC1_Y]), // 508 V_DUAL_MOV_B32_e32_X_ADD_F32_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, SRC0_Y, VSRC1_Y, BITOP3]), // 509 V_DUAL_MOV_B32_e32_X_BITOP2_B32_e64_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, VSRC2_Y]), // 510 V_DUAL_MOV_B32_e32_X_CNDMASK_B32_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, SRC2_Y]), // 511 V_DUAL_MOV_B32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, SRC0_Y, VSRC1_Y, SRC2_Y]), // 512 V_DUAL_MOV_B32_e32_X_DOT2C_F32_BF16_e32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, SRC0_Y, VSRC1_Y, IMM]), // 513 V_DUAL_MOV_B32_e32_X_FMAAK_F32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, SRC0_Y, IMM, VSRC1_Y]), // 514 V_DUAL_MOV_B32_e32_X_FMAMK_F32_gfx11
names(&[VDST_X, VDST_Y, SRC0_X, SRC0_Y_MODIFIERS, SRC0_Y, VSRC1_Y_MODIFIERS, VSRC1_Y, VSRC2_Y_MODIFIERS, VSRC2_Y]), // 515 V_DUAL_MOV_B32_e32_X_FMA_F32_e64_e96_gfx1250
names(&[VDST_X, VDST_Y, SRC0_X, SRC0_Y]), // 516 V_DUAL_MOV_B32_e32_X_MOV_B32_e32_e96_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, VDST_IN, OP_SEL, OP_SEL_HI, DPP8, FI]), // 517 V_FMA_MIXHI_BF16_dpp8_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, VDST_IN, OP_SEL, OP_SEL_HI, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 518 V_FMA_MIXHI_BF16_dpp_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OP_SEL, OP_SEL_HI, DPP8, FI]), // 519 V_FMA_MIX_F32_BF16_dpp8_gfx1250
names(&[VDST, OLD, SRC0_MODIFIERS, SRC0, SRC1_MODIFIERS, SRC1, SRC2_MODIFIERS, SRC2, CLAMP, OP_SEL, OP_SEL_HI, DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 520 V_FMA_MIX_F32_BF16_dpp_gfx1250
names(&[DPP8, FI]), // 521 V_NOP_dpp8_gfx10
names(&[DPP_CTRL, ROW_MASK, BANK_MASK, BOUND_CTRL, FI]), // 522 V_NOP_dpp_gfx10
];

/// The operands that each pair of high VGPR bits extends, then a fused pair's Y ones.
pub(crate) static EXTENDED: [[u8; 8]; 11] = [
[UNNAMED; 8], // 0 none
[SRC0, SRC1, SRC2, VDST, UNNAMED, UNNAMED, UNNAMED, UNNAMED], // 1 AV_MOV_B32_IMM_PSEUDO
[VADDR, UNNAMED, UNNAMED, VDATA, UNNAMED, UNNAMED, UNNAMED, UNNAMED], // 2 BUFFER_ATOMIC_ADD_ADDR64
[VADDR, VDATA, UNNAMED, VDST, UNNAMED, UNNAMED, UNNAMED, UNNAMED], // 3 CLUSTER_LOAD_ASYNC_TO_LDS_B128
[ADDR, DATA0, DATA1, VDST, UNNAMED, UNNAMED, UNNAMED, UNNAMED], // 4 DS_ADD_F32
[SRC0, UNNAMED, SRC1, VDST, UNNAMED, UNNAMED, UNNAMED, UNNAMED], // 5 V_FMAMK_F16
[VADDR0, VADDR1, VADDR2, VDATA, UNNAMED, UNNAMED, UNNAMED, UNNAMED], // 6 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V1_gfx12
[SRC0_X, VSRC1_X, VSRC2_X, VDST_X, SRC0_Y, VSRC1_Y, VSRC2_Y, VDST_Y], // 7 V_DUAL_ADD_F32_e32_X_ADD_F32_e32_e96_gfx1250
[SRC0_X, VSRC1_X, VSRC2_X, VDST_X, SRC0_Y, UNNAMED, VSRC1_Y, VDST_Y], // 8 V_DUAL_ADD_F32_e32_X_FMAMK_F32_gfx11
[SRC0_X, UNNAMED, VSRC1_X, VDST_X, SRC0_Y, VSRC1_Y, VSRC2_Y, VDST_Y], // 9 V_DUAL_FMAMK_F32_X_ADD_F32_e32_gfx11
[SRC0_X, UNNAMED, VSRC1_X, VDST_X, SRC0_Y, UNNAMED, VSRC1_Y, VDST_Y], // 10 V_DUAL_FMAMK_F32_X_FMAMK_F32_gfx11
];

/// Operands, outputs, row of names, start of types, row in `EXTENDED`, and the register
/// modes in which a main operand is a pair of VGPRs.
pub(crate) static SIGNATURES: [Signature; 2919] = [
signature(1, 1, 0, 0, 0, 0b00000), // 0 PHI
signature(0, 0, 0, 1, 0, 0b00000), // 1 INLINEASM
signature(1, 0, 0, 1, 0, 0b00000), // 2 CFI_INSTRUCTION
signature(3, 1, 0, 2, 0, 0b00000), // 3 EXTRACT_SUBREG
signature(4, 1, 0, 5, 0, 0b00000), // 4 INSERT_SUBREG
signature(4, 1, 0, 9, 0, 0b00000), // 5 SUBREG_TO_REG
signature(1, 0, 0, 0, 0, 0b00000), // 6 DBG_LABEL
signature(2, 1, 0, 13, 0, 0b00000), // 7 REG_SEQUENCE
signature(3, 1, 0, 15, 0, 0b00000), // 8 COPY_LANEMASK
signature(4, 0, 0, 18, 0, 0b00000), // 9 PSEUDO_PROBE
signature(2, 1, 0, 22, 0, 0b00000), // 10 ARITH_FENCE
signature(2, 0, 0, 24, 0, 0b00000), // 11 STACKMAP
signature(6, 1, 0, 26, 0, 0b00000), // 12 PATCHPOINT
signature(1, 1, 0, 32, 0, 0b00000), // 13 LOAD_STACK_GUARD
signature(3, 1, 0, 33, 0, 0b00000), // 14 PREALLOCATED_ARG
signature(2, 0, 0, 36, 0, 0b00000), // 15 LOCAL_ESCAPE
signature(2, 0, 0, 38, 0, 0b00000), // 16 PATCHABLE_EVENT_CALL
signature(3, 0, 0, 40, 0, 0b00000), // 17 PATCHABLE_TYPED_EVENT_CALL
signature(4, 2, 0, 43, 0, 0b00000), // 18 G_SDIVREM
signature(5, 1, 0, 47, 0, 0b00000), // 19 G_PTRAUTH_GLOBAL_VALUE
signature(5, 2, 0, 52, 0, 0b00000), // 20 G_INDEXED_LOAD
signature(2, 0, 0, 13, 0, 0b00000), // 21 G_STORE
signature(5, 1, 0, 52, 0, 0b00000), // 22 G_INDEXED_STORE
signature(4, 1, 0, 43, 0, 0b00000), // 23 G_ATOMIC_CMPXCHG
signature(4, 0, 0, 57, 0, 0b00000), // 24 G_PREFETCH
signature(3, 2, 0, 15, 0, 0b00000), // 25 G_FMODF
signature(3, 0, 0, 15, 0, 0b00000), // 26 G_BRJT
signature(4, 0, 0, 9, 0, 0b00000), // 27 G_MEMCPY
signature(3, 0, 0, 2, 0, 0b00000), // 28 G_BZERO
signature(2, 1, 1, 61, 1, 0b00000), // 29 AV_MOV_B32_IMM_PSEUDO
signature(2, 1, 1, 63, 1, 0b00000), // 30 AV_MOV_B64_IMM_PSEUDO
signature(6, 0, 2, 65, 2, 0b00000), // 31 BUFFER_ATOMIC_ADD_ADDR64
signature(7, 1, 3, 71, 2, 0b00000), // 32 BUFFER_ATOMIC_ADD_ADDR64_RTN
signature(6, 0, 2, 78, 2, 0b00000), // 33 BUFFER_ATOMIC_ADD_F32_IDXEN
signature(7, 1, 3, 84, 2, 0b00000), // 34 BUFFER_ATOMIC_ADD_F32_IDXEN_RTN
signature(5, 0, 4, 91, 2, 0b00000), // 35 BUFFER_ATOMIC_ADD_F32_OFFSET
signature(6, 1, 5, 96, 2, 0b00000), // 36 BUFFER_ATOMIC_ADD_F32_OFFSET_RTN
signature(6, 0, 2, 102, 2, 0b00000), // 37 BUFFER_ATOMIC_ADD_F32_VBUFFER_ADDR64
signature(7, 1, 3, 108, 2, 0b00000), // 38 BUFFER_ATOMIC_ADD_F32_VBUFFER_ADDR64_RTN
signature(6, 0, 2, 115, 2, 0b00000), // 39 BUFFER_ATOMIC_ADD_F32_VBUFFER_IDXEN
signature(7, 1, 3, 121, 2, 0b00000), // 40 BUFFER_ATOMIC_ADD_F32_VBUFFER_IDXEN_RTN
signature(5, 0, 4, 128, 2, 0b00000), // 41 BUFFER_ATOMIC_ADD_F32_VBUFFER_OFFSET
signature(6, 1, 5, 133, 2, 0b00000), // 42 BUFFER_ATOMIC_ADD_F32_VBUFFER_OFFSET_RTN
signature(6, 0, 2, 139, 2, 0b00000), // 43 BUFFER_ATOMIC_ADD_F64_ADDR64
signature(7, 1, 3, 145, 2, 0b00000), // 44 BUFFER_ATOMIC_ADD_F64_ADDR64_RTN
signature(6, 0, 2, 152, 2, 0b00000), // 45 BUFFER_ATOMIC_ADD_F64_IDXEN
signature(7, 1, 3, 158, 2, 0b00000), // 46 BUFFER_ATOMIC_ADD_F64_IDXEN_RTN
signature(5, 0, 4, 165, 2, 0b00000), // 47 BUFFER_ATOMIC_ADD_F64_OFFSET
signature(6, 1, 5, 170, 2, 0b00000), // 48 BUFFER_ATOMIC_ADD_F64_OFFSET_RTN
signature(6, 0, 2, 176, 2, 0b00000), // 49 BUFFER_ATOMIC_ADD_F64_VBUFFER_ADDR64
signature(7, 1, 3, 182, 2, 0b00000), // 50 BUFFER_ATOMIC_ADD_F64_VBUFFER_ADDR64_RTN
signature(6, 0, 2, 189, 2, 0b00000), // 51 BUFFER_ATOMIC_ADD_F64_VBUFFER_IDXEN
signature(7, 1, 3, 195, 2, 0b00000), // 52 BUFFER_ATOMIC_ADD_F64_VBUFFER_IDXEN_RTN
signature(5, 0, 4, 202, 2, 0b00000), // 53 BUFFER_ATOMIC_ADD_F64_VBUFFER_OFFSET
signature(6, 1, 5, 207, 2, 0b00000), // 54 BUFFER_ATOMIC_ADD_F64_VBUFFER_OFFSET_RTN
signature(6, 0, 2, 213, 2, 0b00000), // 55 BUFFER_ATOMIC_CMPSWAP_X2_ADDR64
signature(7, 1, 3, 219, 2, 0b00000), // 56 BUFFER_ATOMIC_CMPSWAP_X2_ADDR64_RTN
signature(6, 0, 2, 226, 2, 0b00000), // 57 BUFFER_ATOMIC_CMPSWAP_X2_IDXEN
signature(7, 1, 3, 232, 2, 0b00000), // 58 BUFFER_ATOMIC_CMPSWAP_X2_IDXEN_RTN
signature(5, 0, 4, 239, 2, 0b00000), // 59 BUFFER_ATOMIC_CMPSWAP_X2_OFFSET
signature(6, 1, 5, 244, 2, 0b00000), // 60 BUFFER_ATOMIC_CMPSWAP_X2_OFFSET_RTN
signature(6, 0, 2, 250, 2, 0b00000), // 61 BUFFER_ATOMIC_CMPSWAP_X2_VBUFFER_ADDR64
signature(7, 1, 3, 256, 2, 0b00000), // 62 BUFFER_ATOMIC_CMPSWAP_X2_VBUFFER_ADDR64_RTN
signature(6, 0, 2, 263, 2, 0b00000), // 63 BUFFER_ATOMIC_CMPSWAP_X2_VBUFFER_IDXEN
signature(7, 1, 3, 269, 2, 0b00000), // 64 BUFFER_ATOMIC_CMPSWAP_X2_VBUFFER_IDXEN_RTN
signature(5, 0, 4, 276, 2, 0b00000), // 65 BUFFER_ATOMIC_CMPSWAP_X2_VBUFFER_OFFSET
signature(6, 1, 5, 281, 2, 0b00000), // 66 BUFFER_ATOMIC_CMPSWAP_X2_VBUFFER_OFFSET_RTN
signature(6, 0, 2, 287, 2, 0b00000), // 67 BUFFER_ATOMIC_COND_SUB_U32_ADDR64
signature(7, 1, 3, 293, 2, 0b00000), // 68 BUFFER_ATOMIC_COND_SUB_U32_ADDR64_RTN
signature(6, 0, 2, 300, 2, 0b00000), // 69 BUFFER_ATOMIC_COND_SUB_U32_IDXEN
signature(7, 1, 3, 306, 2, 0b00000), // 70 BUFFER_ATOMIC_COND_SUB_U32_IDXEN_RTN
signature(5, 0, 4, 313, 2, 0b00000), // 71 BUFFER_ATOMIC_COND_SUB_U32_OFFSET
signature(6, 1, 5, 318, 2, 0b00000), // 72 BUFFER_ATOMIC_COND_SUB_U32_OFFSET_RTN
signature(6, 0, 2, 324, 2, 0b00000), // 73 BUFFER_ATOMIC_COND_SUB_U32_VBUFFER_ADDR64
signature(7, 1, 3, 330, 2, 0b00000), // 74 BUFFER_ATOMIC_COND_SUB_U32_VBUFFER_ADDR64_RTN
signature(6, 0, 2, 337, 2, 0b00000), // 75 BUFFER_ATOMIC_COND_SUB_U32_VBUFFER_IDXEN
signature(7, 1, 3, 343, 2, 0b00000), // 76 BUFFER_ATOMIC_COND_SUB_U32_VBUFFER_IDXEN_RTN
signature(5, 0, 4, 350, 2, 0b00000), // 77 BUFFER_ATOMIC_COND_SUB_U32_VBUFFER_OFFSET
signature(6, 1, 5, 355, 2, 0b00000), // 78 BUFFER_ATOMIC_COND_SUB_U32_VBUFFER_OFFSET_RTN
signature(6, 0, 2, 361, 2, 0b00000), // 79 BUFFER_ATOMIC_FCMPSWAP_X2_ADDR64
signature(7, 1, 3, 367, 2, 0b00000), // 80 BUFFER_ATOMIC_FCMPSWAP_X2_ADDR64_RTN
signature(6, 0, 2, 374, 2, 0b00000), // 81 BUFFER_ATOMIC_FCMPSWAP_X2_IDXEN
signature(7, 1, 3, 380, 2, 0b00000), // 82 BUFFER_ATOMIC_FCMPSWAP_X2_IDXEN_RTN
signature(5, 0, 4, 387, 2, 0b00000), // 83 BUFFER_ATOMIC_FCMPSWAP_X2_OFFSET
signature(6, 1, 5, 392, 2, 0b00000), // 84 BUFFER_ATOMIC_FCMPSWAP_X2_OFFSET_RTN
signature(6, 0, 2, 398, 2, 0b00000), // 85 BUFFER_ATOMIC_FCMPSWAP_X2_VBUFFER_ADDR64
signature(7, 1, 3, 404, 2, 0b00000), // 86 BUFFER_ATOMIC_FCMPSWAP_X2_VBUFFER_ADDR64_RTN
signature(6, 0, 2, 411, 2, 0b00000), // 87 BUFFER_ATOMIC_FCMPSWAP_X2_VBUFFER_IDXEN
signature(7, 1, 3, 417, 2, 0b00000), // 88 BUFFER_ATOMIC_FCMPSWAP_X2_VBUFFER_IDXEN_RTN
signature(5, 0, 4, 424, 2, 0b00000), // 89 BUFFER_ATOMIC_FCMPSWAP_X2_VBUFFER_OFFSET
signature(6, 1, 5, 429, 2, 0b00000), // 90 BUFFER_ATOMIC_FCMPSWAP_X2_VBUFFER_OFFSET_RTN
signature(0, 0, 0, 1, 2, 0b00000), // 91 BUFFER_GL0_INV
signature(1, 0, 6, 1, 2, 0b00000), // 92 BUFFER_INV
signature(7, 1, 7, 435, 2, 0b00000), // 93 BUFFER_LOAD_DWORDX2_ADDR64
signature(7, 1, 7, 442, 2, 0b00000), // 94 BUFFER_LOAD_DWORDX2_IDXEN
signature(6, 1, 8, 449, 2, 0b00000), // 95 BUFFER_LOAD_DWORDX2_OFFSET
signature(7, 1, 7, 455, 2, 0b00000), // 96 BUFFER_LOAD_DWORDX2_TFE_ADDR64
signature(7, 1, 7, 462, 2, 0b00000), // 97 BUFFER_LOAD_DWORDX2_TFE_IDXEN
signature(6, 1, 8, 469, 2, 0b00000), // 98 BUFFER_LOAD_DWORDX2_TFE_OFFSET
signature(7, 1, 7, 475, 2, 0b00000), // 99 BUFFER_LOAD_DWORDX2_TFE_VBUFFER_ADDR64
signature(7, 1, 7, 482, 2, 0b00000), // 100 BUFFER_LOAD_DWORDX2_TFE_VBUFFER_IDXEN
signature(6, 1, 8, 489, 2, 0b00000), // 101 BUFFER_LOAD_DWORDX2_TFE_VBUFFER_OFFSET
signature(7, 1, 7, 495, 2, 0b00000), // 102 BUFFER_LOAD_DWORDX2_VBUFFER_ADDR64
signature(7, 1, 7, 502, 2, 0b00000), // 103 BUFFER_LOAD_DWORDX2_VBUFFER_IDXEN
signature(6, 1, 8, 509, 2, 0b00000), // 104 BUFFER_LOAD_DWORDX2_VBUFFER_OFFSET
signature(6, 0, 9, 515, 2, 0b00000), // 105 BUFFER_LOAD_DWORDX3_LDS_ADDR64
signature(6, 0, 9, 521, 2, 0b00000), // 106 BUFFER_LOAD_DWORDX3_LDS_IDXEN
signature(5, 0, 10, 527, 2, 0b00000), // 107 BUFFER_LOAD_DWORDX3_LDS_OFFSET
signature(6, 0, 9, 532, 2, 0b00000), // 108 BUFFER_LOAD_DWORDX3_LDS_VBUFFER_ADDR64
signature(6, 0, 9, 538, 2, 0b00000), // 109 BUFFER_LOAD_DWORDX3_LDS_VBUFFER_IDXEN
signature(5, 0, 10, 544, 2, 0b00000), // 110 BUFFER_LOAD_DWORDX3_LDS_VBUFFER_OFFSET
signature(7, 1, 7, 549, 2, 0b00000), // 111 BUFFER_LOAD_DWORDX3_TFE_ADDR64
signature(7, 1, 7, 556, 2, 0b00000), // 112 BUFFER_LOAD_DWORDX3_TFE_IDXEN
signature(6, 1, 8, 563, 2, 0b00000), // 113 BUFFER_LOAD_DWORDX3_TFE_OFFSET
signature(7, 1, 7, 569, 2, 0b00000), // 114 BUFFER_LOAD_DWORDX3_TFE_VBUFFER_ADDR64
signature(7, 1, 7, 576, 2, 0b00000), // 115 BUFFER_LOAD_DWORDX3_TFE_VBUFFER_IDXEN
signature(6, 1, 8, 583, 2, 0b00000), // 116 BUFFER_LOAD_DWORDX3_TFE_VBUFFER_OFFSET
signature(7, 1, 7, 589, 2, 0b00000), // 117 BUFFER_LOAD_DWORDX4_TFE_ADDR64
signature(7, 1, 7, 596, 2, 0b00000), // 118 BUFFER_LOAD_DWORDX4_TFE_IDXEN
signature(6, 1, 8, 603, 2, 0b00000), // 119 BUFFER_LOAD_DWORDX4_TFE_OFFSET
signature(7, 1, 7, 609, 2, 0b00000), // 120 BUFFER_LOAD_DWORDX4_TFE_VBUFFER_ADDR64
signature(7, 1, 7, 616, 2, 0b00000), // 121 BUFFER_LOAD_DWORDX4_TFE_VBUFFER_IDXEN
signature(6, 1, 8, 623, 2, 0b00000), // 122 BUFFER_LOAD_DWORDX4_TFE_VBUFFER_OFFSET
signature(7, 1, 7, 629, 2, 0b00000), // 123 BUFFER_LOAD_DWORD_ADDR64
signature(7, 1, 7, 636, 2, 0b00000), // 124 BUFFER_LOAD_DWORD_IDXEN
signature(6, 1, 8, 643, 2, 0b00000), // 125 BUFFER_LOAD_DWORD_OFFSET
signature(7, 1, 7, 649, 2, 0b00000), // 126 BUFFER_LOAD_DWORD_VBUFFER_ADDR64
signature(7, 1, 7, 656, 2, 0b00000), // 127 BUFFER_LOAD_DWORD_VBUFFER_IDXEN
signature(6, 1, 8, 663, 2, 0b00000), // 128 BUFFER_LOAD_DWORD_VBUFFER_OFFSET
signature(8, 1, 11, 669, 2, 0b00000), // 129 BUFFER_LOAD_SBYTE_D16_ADDR64
signature(8, 1, 11, 677, 2, 0b00000), // 130 BUFFER_LOAD_SBYTE_D16_HI_IDXEN
signature(7, 1, 12, 685, 2, 0b00000), // 131 BUFFER_LOAD_SBYTE_D16_HI_OFFSET
signature(8, 1, 11, 692, 2, 0b00000), // 132 BUFFER_LOAD_SBYTE_D16_HI_TFE_ADDR64
signature(8, 1, 11, 700, 2, 0b00000), // 133 BUFFER_LOAD_SBYTE_D16_HI_TFE_IDXEN
signature(7, 1, 12, 708, 2, 0b00000), // 134 BUFFER_LOAD_SBYTE_D16_HI_TFE_OFFSET
signature(8, 1, 11, 715, 2, 0b00000), // 135 BUFFER_LOAD_SBYTE_D16_HI_TFE_VBUFFER_ADDR64
signature(8, 1, 11, 723, 2, 0b00000), // 136 BUFFER_LOAD_SBYTE_D16_HI_TFE_VBUFFER_IDXEN
signature(7, 1, 12, 731, 2, 0b00000), // 137 BUFFER_LOAD_SBYTE_D16_HI_TFE_VBUFFER_OFFSET
signature(8, 1, 11, 738, 2, 0b00000), // 138 BUFFER_LOAD_SBYTE_D16_HI_VBUFFER_ADDR64
signature(8, 1, 11, 746, 2, 0b00000), // 139 BUFFER_LOAD_SBYTE_D16_HI_VBUFFER_IDXEN
signature(7, 1, 12, 754, 2, 0b00000), // 140 BUFFER_LOAD_SBYTE_D16_HI_VBUFFER_OFFSET
signature(7, 0, 7, 629, 2, 0b00000), // 141 BUFFER_STORE_BYTE_ADDR64
signature(7, 0, 7, 636, 2, 0b00000), // 142 BUFFER_STORE_BYTE_D16_HI_IDXEN
signature(6, 0, 8, 643, 2, 0b00000), // 143 BUFFER_STORE_BYTE_D16_HI_OFFSET
signature(7, 0, 7, 435, 2, 0b00000), // 144 BUFFER_STORE_BYTE_D16_HI_TFE_ADDR64
signature(7, 0, 7, 442, 2, 0b00000), // 145 BUFFER_STORE_BYTE_D16_HI_TFE_IDXEN
signature(6, 0, 8, 449, 2, 0b00000), // 146 BUFFER_STORE_BYTE_D16_HI_TFE_OFFSET
signature(7, 0, 7, 495, 2, 0b00000), // 147 BUFFER_STORE_BYTE_D16_HI_TFE_VBUFFER_ADDR64
signature(7, 0, 7, 502, 2, 0b00000), // 148 BUFFER_STORE_BYTE_D16_HI_TFE_VBUFFER_IDXEN
signature(6, 0, 8, 509, 2, 0b00000), // 149 BUFFER_STORE_BYTE_D16_HI_TFE_VBUFFER_OFFSET
signature(7, 0, 7, 649, 2, 0b00000), // 150 BUFFER_STORE_BYTE_D16_HI_VBUFFER_ADDR64
signature(7, 0, 7, 656, 2, 0b00000), // 151 BUFFER_STORE_BYTE_D16_HI_VBUFFER_IDXEN
signature(6, 0, 8, 663, 2, 0b00000), // 152 BUFFER_STORE_BYTE_D16_HI_VBUFFER_OFFSET
signature(7, 0, 7, 455, 2, 0b00000), // 153 BUFFER_STORE_DWORDX2_TFE_ADDR64
signature(7, 0, 7, 462, 2, 0b00000), // 154 BUFFER_STORE_DWORDX2_TFE_IDXEN
signature(6, 0, 8, 469, 2, 0b00000), // 155 BUFFER_STORE_DWORDX2_TFE_OFFSET
signature(7, 0, 7, 475, 2, 0b00000), // 156 BUFFER_STORE_DWORDX2_TFE_VBUFFER_ADDR64
signature(7, 0, 7, 482, 2, 0b00000), // 157 BUFFER_STORE_DWORDX2_TFE_VBUFFER_IDXEN
signature(6, 0, 8, 489, 2, 0b00000), // 158 BUFFER_STORE_DWORDX2_TFE_VBUFFER_OFFSET
signature(7, 0, 7, 549, 2, 0b00000), // 159 BUFFER_STORE_DWORDX3_TFE_ADDR64
signature(7, 0, 7, 556, 2, 0b00000), // 160 BUFFER_STORE_DWORDX3_TFE_IDXEN
signature(6, 0, 8, 563, 2, 0b00000), // 161 BUFFER_STORE_DWORDX3_TFE_OFFSET
signature(7, 0, 7, 569, 2, 0b00000), // 162 BUFFER_STORE_DWORDX3_TFE_VBUFFER_ADDR64
signature(7, 0, 7, 576, 2, 0b00000), // 163 BUFFER_STORE_DWORDX3_TFE_VBUFFER_IDXEN
signature(6, 0, 8, 583, 2, 0b00000), // 164 BUFFER_STORE_DWORDX3_TFE_VBUFFER_OFFSET
signature(7, 0, 7, 589, 2, 0b00000), // 165 BUFFER_STORE_DWORDX4_TFE_ADDR64
signature(7, 0, 7, 596, 2, 0b00000), // 166 BUFFER_STORE_DWORDX4_TFE_IDXEN
signature(6, 0, 8, 603, 2, 0b00000), // 167 BUFFER_STORE_DWORDX4_TFE_OFFSET
signature(7, 0, 7, 609, 2, 0b00000), // 168 BUFFER_STORE_DWORDX4_TFE_VBUFFER_ADDR64
signature(7, 0, 7, 616, 2, 0b00000), // 169 BUFFER_STORE_DWORDX4_TFE_VBUFFER_IDXEN
signature(6, 0, 8, 623, 2, 0b00000), // 170 BUFFER_STORE_DWORDX4_TFE_VBUFFER_OFFSET
signature(4, 0, 13, 761, 3, 0b00000), // 171 CLUSTER_LOAD_ASYNC_TO_LDS_B128
signature(5, 0, 14, 765, 3, 0b00000), // 172 CLUSTER_LOAD_ASYNC_TO_LDS_B128_SADDR
signature(4, 1, 13, 770, 3, 0b00000), // 173 CLUSTER_LOAD_B128
signature(5, 1, 14, 774, 3, 0b00000), // 174 CLUSTER_LOAD_B128_SADDR
signature(4, 1, 13, 761, 3, 0b00000), // 175 CLUSTER_LOAD_B32
signature(5, 1, 14, 779, 3, 0b00000), // 176 CLUSTER_LOAD_B32_SADDR
signature(4, 1, 13, 784, 3, 0b11111), // 177 CLUSTER_LOAD_B64
signature(5, 1, 14, 788, 3, 0b11111), // 178 CLUSTER_LOAD_B64_SADDR
signature(4, 0, 15, 793, 4, 0b00000), // 179 DS_ADD_F32
signature(4, 0, 15, 797, 4, 0b00000), // 180 DS_ADD_F64
signature(3, 1, 16, 801, 4, 0b11111), // 181 DS_ADD_GS_REG_RTN
signature(5, 1, 17, 804, 4, 0b00000), // 182 DS_ADD_RTN_F32
signature(5, 1, 17, 809, 4, 0b00000), // 183 DS_ADD_RTN_F32_agpr
signature(5, 1, 17, 814, 4, 0b11111), // 184 DS_ADD_RTN_F64
signature(5, 1, 17, 819, 4, 0b00000), // 185 DS_ADD_RTN_F64_agpr
signature(3, 0, 18, 824, 4, 0b00000), // 186 DS_ADD_SRC2_F32
signature(3, 1, 19, 827, 4, 0b00000), // 187 DS_APPEND
signature(4, 1, 20, 830, 4, 0b00000), // 188 DS_BPERMUTE_B32
signature(4, 1, 20, 834, 4, 0b00000), // 189 DS_BPERMUTE_B32_agpr
signature(4, 1, 20, 838, 4, 0b00000), // 190 DS_BPERMUTE_FI_B32
signature(6, 2, 21, 842, 4, 0b00000), // 191 DS_BVH_STACK_PUSH8_POP1_RTN_B32
signature(6, 2, 21, 848, 4, 0b11111), // 192 DS_BVH_STACK_PUSH8_POP2_RTN_B64
signature(6, 2, 21, 854, 4, 0b00000), // 193 DS_BVH_STACK_RTN_B32
signature(5, 0, 22, 804, 4, 0b00000), // 194 DS_CMPSTORE_B32
signature(5, 0, 22, 860, 4, 0b00000), // 195 DS_CMPSTORE_B32_agpr
signature(5, 0, 22, 865, 4, 0b00000), // 196 DS_CMPSTORE_B64
signature(5, 0, 22, 870, 4, 0b00000), // 197 DS_CMPSTORE_B64_agpr
signature(6, 1, 23, 875, 4, 0b00000), // 198 DS_CMPSTORE_RTN_B32
signature(6, 1, 23, 881, 4, 0b00000), // 199 DS_CMPSTORE_RTN_B32_agpr
signature(6, 1, 23, 887, 4, 0b11111), // 200 DS_CMPSTORE_RTN_B64
signature(6, 1, 23, 893, 4, 0b00000), // 201 DS_CMPSTORE_RTN_B64_agpr
signature(3, 1, 24, 824, 0, 0b00000), // 202 DS_DIRECT_LOAD
signature(2, 0, 25, 899, 4, 0b00000), // 203 DS_GWS_BARRIER
signature(1, 0, 26, 1, 4, 0b00000), // 204 DS_GWS_SEMA_P
signature(4, 1, 27, 901, 4, 0b00000), // 205 DS_LOAD_TR16_B128
signature(4, 1, 27, 905, 4, 0b11111), // 206 DS_LOAD_TR4_B64
signature(4, 1, 27, 909, 4, 0b00000), // 207 DS_LOAD_TR6_B96
signature(0, 0, 0, 1, 4, 0b00000), // 208 DS_NOP
signature(3, 1, 28, 913, 4, 0b00000), // 209 DS_ORDERED_COUNT
signature(5, 1, 29, 916, 0, 0b00000), // 210 DS_PARAM_LOAD
signature(5, 1, 30, 921, 4, 0b11101), // 211 DS_READ2ST64_B32
signature(5, 1, 30, 926, 4, 0b00000), // 212 DS_READ2ST64_B64
signature(4, 1, 27, 931, 4, 0b00000), // 213 DS_READ_B128
signature(4, 1, 27, 935, 4, 0b00000), // 214 DS_READ_B32
signature(4, 1, 27, 939, 4, 0b11101), // 215 DS_READ_B64
signature(4, 1, 27, 943, 4, 0b00000), // 216 DS_READ_B96
signature(4, 1, 27, 947, 4, 0b00000), // 217 DS_READ_B96_TR_B6
signature(5, 1, 31, 951, 4, 0b00000), // 218 DS_READ_I8_D16
signature(4, 1, 27, 956, 4, 0b00000), // 219 DS_READ_I8_t16
signature(6, 0, 32, 960, 4, 0b00000), // 220 DS_WRITE2ST64_B32
signature(6, 0, 32, 966, 4, 0b00000), // 221 DS_WRITE2ST64_B32_agpr
signature(6, 0, 32, 972, 4, 0b00000), // 222 DS_WRITE2ST64_B64
signature(6, 0, 32, 978, 4, 0b00000), // 223 DS_WRITE2ST64_B64_agpr
signature(3, 0, 33, 827, 4, 0b00000), // 224 DS_WRITE_ADDTID_B32
signature(4, 0, 15, 984, 4, 0b00000), // 225 DS_WRITE_B128
signature(4, 0, 15, 988, 4, 0b00000), // 226 DS_WRITE_B16_t16
signature(4, 0, 15, 992, 4, 0b00000), // 227 DS_WRITE_B96
signature(7, 1, 34, 996, 4, 0b11111), // 228 DS_WRXCHG2ST64_RTN_B32
signature(7, 1, 34, 1003, 4, 0b00000), // 229 DS_WRXCHG2ST64_RTN_B32_agpr
signature(7, 1, 34, 1010, 4, 0b00000), // 230 DS_WRXCHG2ST64_RTN_B64
signature(7, 1, 34, 1017, 4, 0b00000), // 231 DS_WRXCHG2ST64_RTN_B64_agpr
signature(2, 1, 0, 1024, 0, 0b00000), // 232 ENTER_STRICT_WQM
signature(2, 1, 0, 1026, 0, 0b00000), // 233 EXIT_STRICT_WQM
signature(8, 0, 35, 1028, 0, 0b00000), // 234 EXP
signature(4, 0, 36, 1036, 3, 0b00000), // 235 FLAT_ATOMIC_ADD
signature(5, 1, 37, 1040, 3, 0b00000), // 236 FLAT_ATOMIC_ADD_F32_RTN
signature(5, 1, 37, 1045, 3, 0b00000), // 237 FLAT_ATOMIC_ADD_F32_RTN_agpr
signature(5, 0, 38, 1050, 3, 0b00000), // 238 FLAT_ATOMIC_ADD_F32_SADDR
signature(6, 1, 39, 1055, 3, 0b00000), // 239 FLAT_ATOMIC_ADD_F32_SADDR_RTN
signature(4, 0, 36, 1061, 3, 0b00000), // 240 FLAT_ATOMIC_ADD_F64
signature(5, 1, 37, 1065, 3, 0b11111), // 241 FLAT_ATOMIC_ADD_F64_RTN
signature(5, 1, 37, 1070, 3, 0b00000), // 242 FLAT_ATOMIC_ADD_F64_RTN_agpr
signature(5, 0, 38, 1075, 3, 0b00000), // 243 FLAT_ATOMIC_ADD_F64_SADDR
signature(6, 1, 39, 1080, 3, 0b11111), // 244 FLAT_ATOMIC_ADD_F64_SADDR_RTN
signature(5, 1, 37, 865, 3, 0b00000), // 245 FLAT_ATOMIC_CMPSWAP_RTN
signature(5, 1, 37, 1086, 3, 0b00000), // 246 FLAT_ATOMIC_CMPSWAP_RTN_agpr
signature(6, 1, 39, 1091, 3, 0b00000), // 247 FLAT_ATOMIC_CMPSWAP_SADDR_RTN
signature(4, 0, 36, 1097, 3, 0b00000), // 248 FLAT_ATOMIC_CMPSWAP_X2
signature(5, 1, 37, 1101, 3, 0b11111), // 249 FLAT_ATOMIC_CMPSWAP_X2_RTN
signature(5, 1, 37, 1106, 3, 0b00000), // 250 FLAT_ATOMIC_CMPSWAP_X2_RTN_agpr
signature(5, 0, 38, 1111, 3, 0b00000), // 251 FLAT_ATOMIC_CMPSWAP_X2_SADDR
signature(6, 1, 39, 1116, 3, 0b11111), // 252 FLAT_ATOMIC_CMPSWAP_X2_SADDR_RTN
signature(4, 0, 36, 905, 3, 0b00000), // 253 FLAT_ATOMIC_COND_SUB_U32
signature(5, 0, 38, 1122, 3, 0b00000), // 254 FLAT_ATOMIC_COND_SUB_U32_SADDR
signature(4, 1, 13, 1127, 3, 0b00000), // 255 FLAT_LOAD_DWORD
signature(4, 1, 13, 1131, 3, 0b11101), // 256 FLAT_LOAD_DWORDX2
signature(5, 1, 14, 1135, 3, 0b11101), // 257 FLAT_LOAD_DWORDX2_SADDR
signature(4, 1, 13, 1140, 3, 0b00000), // 258 FLAT_LOAD_DWORDX3
signature(5, 1, 14, 1144, 3, 0b00000), // 259 FLAT_LOAD_DWORDX3_SADDR
signature(4, 1, 13, 1149, 3, 0b00000), // 260 FLAT_LOAD_DWORDX4
signature(5, 1, 14, 1153, 3, 0b00000), // 261 FLAT_LOAD_DWORDX4_SADDR
signature(5, 1, 14, 1158, 3, 0b00000), // 262 FLAT_LOAD_DWORD_SADDR
signature(5, 1, 40, 1163, 3, 0b00000), // 263 FLAT_LOAD_SBYTE_D16
signature(6, 1, 41, 1168, 3, 0b00000), // 264 FLAT_LOAD_SBYTE_D16_HI_SADDR
signature(4, 1, 13, 1174, 3, 0b00000), // 265 FLAT_LOAD_SBYTE_D16_t16
signature(5, 1, 14, 1178, 3, 0b00000), // 266 FLAT_LOAD_SBYTE_D16_t16_SADDR
signature(3, 0, 42, 33, 3, 0b00000), // 267 FLAT_PREFETCH_B8
signature(4, 0, 43, 1183, 3, 0b00000), // 268 FLAT_PREFETCH_B8_SADDR
signature(5, 0, 38, 1187, 3, 0b00000), // 269 FLAT_STORE_BYTE_D16_HI_SADDR
signature(5, 0, 38, 1192, 3, 0b00000), // 270 FLAT_STORE_BYTE_SADDR_t16
signature(4, 0, 36, 1197, 3, 0b00000), // 271 FLAT_STORE_BYTE_t16
signature(5, 0, 38, 1201, 3, 0b00000), // 272 FLAT_STORE_DWORDX2_SADDR
signature(4, 0, 36, 1206, 3, 0b00000), // 273 FLAT_STORE_DWORDX3
signature(5, 0, 38, 1210, 3, 0b00000), // 274 FLAT_STORE_DWORDX3_SADDR
signature(5, 0, 38, 1215, 3, 0b00000), // 275 FLAT_STORE_DWORDX4_SADDR
signature(3, 1, 0, 1220, 0, 0b00000), // 276 FPTRUNC_ROUND_F16_F32_PSEUDO
signature(7, 1, 44, 1223, 0, 0b00000), // 277 FPTRUNC_ROUND_F16_F32_PSEUDO_t16_e64
signature(3, 1, 0, 1230, 0, 0b00000), // 278 FPTRUNC_ROUND_F32_F64_PSEUDO
signature(1, 1, 0, 1233, 0, 0b00000), // 279 GET_GROUPSTATICSIZE
signature(1, 1, 0, 1234, 0, 0b00000), // 280 GET_SHADERCYCLESHILO
signature(6, 1, 39, 1235, 3, 0b00000), // 281 GLOBAL_ATOMIC_ADD_F32_SADDR_RTN
signature(6, 1, 39, 1241, 3, 0b00000), // 282 GLOBAL_ATOMIC_ADD_F32_SADDR_RTN_agpr
signature(6, 1, 39, 1247, 3, 0b11111), // 283 GLOBAL_ATOMIC_ADD_F64_SADDR_RTN
signature(6, 1, 39, 1253, 3, 0b00000), // 284 GLOBAL_ATOMIC_ADD_F64_SADDR_RTN_agpr
signature(6, 1, 39, 1259, 3, 0b00000), // 285 GLOBAL_ATOMIC_CMPSWAP_SADDR_RTN
signature(6, 1, 39, 1265, 3, 0b00000), // 286 GLOBAL_ATOMIC_CMPSWAP_SADDR_RTN_agpr
signature(6, 1, 39, 1271, 3, 0b11111), // 287 GLOBAL_ATOMIC_CMPSWAP_X2_SADDR_RTN
signature(6, 1, 39, 1277, 3, 0b00000), // 288 GLOBAL_ATOMIC_CMPSWAP_X2_SADDR_RTN_agpr
signature(5, 0, 38, 1283, 3, 0b00000), // 289 GLOBAL_ATOMIC_COND_SUB_U32_SADDR
signature(4, 0, 36, 784, 3, 0b00000), // 290 GLOBAL_ATOMIC_ORDERED_ADD_B64
signature(5, 0, 38, 1288, 3, 0b00000), // 291 GLOBAL_ATOMIC_ORDERED_ADD_B64_SADDR
signature(1, 0, 6, 1, 3, 0b00000), // 292 GLOBAL_INV
signature(4, 1, 13, 1293, 3, 0b00000), // 293 GLOBAL_LOAD_BLOCK
signature(5, 1, 14, 1297, 3, 0b00000), // 294 GLOBAL_LOAD_BLOCK_SADDR
signature(3, 1, 45, 824, 3, 0b00000), // 295 GLOBAL_LOAD_DWORD_ADDTID
signature(4, 1, 46, 1302, 3, 0b00000), // 296 GLOBAL_LOAD_DWORD_ADDTID_SADDR
signature(4, 1, 13, 1306, 3, 0b00000), // 297 GLOBAL_LOAD_TR6_B96
signature(5, 1, 14, 1310, 3, 0b00000), // 298 GLOBAL_LOAD_TR6_B96_SADDR
signature(5, 0, 47, 1315, 3, 0b00000), // 299 GLOBAL_STORE_ASYNC_FROM_LDS_B128_SADDR
signature(4, 0, 36, 1320, 3, 0b00000), // 300 GLOBAL_STORE_BLOCK
signature(5, 0, 38, 1324, 3, 0b00000), // 301 GLOBAL_STORE_BLOCK_SADDR
signature(3, 0, 48, 824, 3, 0b00000), // 302 GLOBAL_STORE_DWORD_ADDTID
signature(4, 0, 49, 1302, 3, 0b00000), // 303 GLOBAL_STORE_DWORD_ADDTID_SADDR
signature(9, 1, 0, 1329, 0, 0b00000), // 304 G_AMDGPU_BUFFER_ATOMIC_ADD
signature(10, 1, 0, 1338, 0, 0b00000), // 305 G_AMDGPU_BUFFER_ATOMIC_CMPSWAP
signature(8, 1, 0, 1348, 0, 0b00000), // 306 G_AMDGPU_BUFFER_LOAD
signature(8, 0, 0, 1348, 0, 0b00000), // 307 G_AMDGPU_BUFFER_STORE
signature(4, 3, 0, 43, 0, 0b00000), // 308 G_AMDGPU_BVH8_INTERSECT_RAY
signature(3, 0, 0, 1356, 0, 0b00000), // 309 G_AMDGPU_S_BUFFER_PREFETCH
signature(9, 1, 0, 1359, 0, 0b00000), // 310 G_AMDGPU_TBUFFER_LOAD_FORMAT
signature(9, 0, 0, 1359, 0, 0b00000), // 311 G_AMDGPU_TBUFFER_STORE_FORMAT
signature(3, 1, 50, 1368, 0, 0b00000), // 312 G_SI_CALL
signature(2, 1, 51, 1371, 0, 0b00000), // 313 LDS_DIRECT_LOAD
signature(4, 1, 52, 1373, 0, 0b00000), // 314 LDS_PARAM_LOAD
signature(3, 0, 0, 1377, 0, 0b00000), // 315 SCHED_GROUP_BARRIER
signature(4, 1, 13, 1380, 3, 0b00000), // 316 SCRATCH_LOAD_BLOCK
signature(4, 1, 46, 1384, 3, 0b00000), // 317 SCRATCH_LOAD_BLOCK_SADDR
signature(3, 1, 45, 1388, 3, 0b00000), // 318 SCRATCH_LOAD_BLOCK_ST
signature(5, 1, 53, 1391, 3, 0b00000), // 319 SCRATCH_LOAD_BLOCK_SVS
signature(4, 1, 13, 935, 3, 0b00000), // 320 SCRATCH_LOAD_DWORD
signature(4, 1, 13, 939, 3, 0b11101), // 321 SCRATCH_LOAD_DWORDX2
signature(4, 1, 46, 1396, 3, 0b11101), // 322 SCRATCH_LOAD_DWORDX2_SADDR
signature(3, 1, 45, 1400, 3, 0b11101), // 323 SCRATCH_LOAD_DWORDX2_ST
signature(5, 1, 53, 1403, 3, 0b11101), // 324 SCRATCH_LOAD_DWORDX2_SVS
signature(4, 1, 13, 943, 3, 0b00000), // 325 SCRATCH_LOAD_DWORDX3
signature(4, 1, 46, 1408, 3, 0b00000), // 326 SCRATCH_LOAD_DWORDX3_SADDR
signature(3, 1, 45, 1412, 3, 0b00000), // 327 SCRATCH_LOAD_DWORDX3_ST
signature(5, 1, 53, 1415, 3, 0b00000), // 328 SCRATCH_LOAD_DWORDX3_SVS
signature(4, 1, 13, 931, 3, 0b00000), // 329 SCRATCH_LOAD_DWORDX4
signature(4, 1, 46, 1420, 3, 0b00000), // 330 SCRATCH_LOAD_DWORDX4_SADDR
signature(3, 1, 45, 1424, 3, 0b00000), // 331 SCRATCH_LOAD_DWORDX4_ST
signature(5, 1, 53, 1427, 3, 0b00000), // 332 SCRATCH_LOAD_DWORDX4_SVS
signature(4, 1, 46, 1432, 3, 0b00000), // 333 SCRATCH_LOAD_DWORD_SADDR
signature(3, 1, 45, 827, 3, 0b00000), // 334 SCRATCH_LOAD_DWORD_ST
signature(5, 1, 53, 1436, 3, 0b00000), // 335 SCRATCH_LOAD_DWORD_SVS
signature(3, 0, 42, 824, 3, 0b00000), // 336 SCRATCH_LOAD_LDS_DWORD
signature(3, 0, 54, 1441, 3, 0b00000), // 337 SCRATCH_LOAD_LDS_DWORD_SADDR
signature(2, 0, 55, 24, 3, 0b00000), // 338 SCRATCH_LOAD_LDS_DWORD_ST
signature(4, 0, 56, 1444, 3, 0b00000), // 339 SCRATCH_LOAD_LDS_DWORD_SVS
signature(5, 1, 40, 951, 3, 0b00000), // 340 SCRATCH_LOAD_SBYTE_D16
signature(5, 1, 57, 1448, 3, 0b00000), // 341 SCRATCH_LOAD_SBYTE_D16_HI_SADDR
signature(4, 1, 58, 1453, 3, 0b00000), // 342 SCRATCH_LOAD_SBYTE_D16_HI_ST
signature(6, 1, 59, 1457, 3, 0b00000), // 343 SCRATCH_LOAD_SBYTE_D16_HI_SVS
signature(4, 1, 46, 1463, 3, 0b00000), // 344 SCRATCH_LOAD_SBYTE_D16_SADDR_t16
signature(3, 1, 45, 1467, 3, 0b00000), // 345 SCRATCH_LOAD_SBYTE_D16_ST_t16
signature(5, 1, 53, 1470, 3, 0b00000), // 346 SCRATCH_LOAD_SBYTE_D16_SVS_t16
signature(4, 1, 13, 956, 3, 0b00000), // 347 SCRATCH_LOAD_SBYTE_D16_t16
signature(4, 0, 60, 1380, 3, 0b00000), // 348 SCRATCH_STORE_BLOCK
signature(4, 0, 49, 1384, 3, 0b00000), // 349 SCRATCH_STORE_BLOCK_SADDR
signature(3, 0, 48, 1388, 3, 0b00000), // 350 SCRATCH_STORE_BLOCK_ST
signature(5, 0, 61, 1391, 3, 0b00000), // 351 SCRATCH_STORE_BLOCK_SVS
signature(4, 0, 60, 935, 3, 0b00000), // 352 SCRATCH_STORE_BYTE
signature(4, 0, 49, 1432, 3, 0b00000), // 353 SCRATCH_STORE_BYTE_D16_HI_SADDR
signature(3, 0, 48, 827, 3, 0b00000), // 354 SCRATCH_STORE_BYTE_D16_HI_ST
signature(5, 0, 61, 1436, 3, 0b00000), // 355 SCRATCH_STORE_BYTE_D16_HI_SVS
signature(4, 0, 49, 1463, 3, 0b00000), // 356 SCRATCH_STORE_BYTE_SADDR_t16
signature(3, 0, 48, 1467, 3, 0b00000), // 357 SCRATCH_STORE_BYTE_ST_t16
signature(5, 0, 61, 1470, 3, 0b00000), // 358 SCRATCH_STORE_BYTE_SVS_t16
signature(4, 0, 60, 956, 3, 0b00000), // 359 SCRATCH_STORE_BYTE_t16
signature(4, 0, 60, 939, 3, 0b00000), // 360 SCRATCH_STORE_DWORDX2
signature(4, 0, 49, 1396, 3, 0b00000), // 361 SCRATCH_STORE_DWORDX2_SADDR
signature(3, 0, 48, 1400, 3, 0b00000), // 362 SCRATCH_STORE_DWORDX2_ST
signature(5, 0, 61, 1403, 3, 0b00000), // 363 SCRATCH_STORE_DWORDX2_SVS
signature(4, 0, 60, 943, 3, 0b00000), // 364 SCRATCH_STORE_DWORDX3
signature(4, 0, 49, 1408, 3, 0b00000), // 365 SCRATCH_STORE_DWORDX3_SADDR
signature(3, 0, 48, 1412, 3, 0b00000), // 366 SCRATCH_STORE_DWORDX3_ST
signature(5, 0, 61, 1415, 3, 0b00000), // 367 SCRATCH_STORE_DWORDX3_SVS
signature(4, 0, 60, 931, 3, 0b00000), // 368 SCRATCH_STORE_DWORDX4
signature(4, 0, 49, 1420, 3, 0b00000), // 369 SCRATCH_STORE_DWORDX4_SADDR
signature(3, 0, 48, 1424, 3, 0b00000), // 370 SCRATCH_STORE_DWORDX4_ST
signature(5, 0, 61, 1427, 3, 0b00000), // 371 SCRATCH_STORE_DWORDX4_SVS
signature(5, 1, 62, 1475, 0, 0b00000), // 372 SI_BLOCK_SPILL_V1024_RESTORE
signature(5, 0, 62, 1475, 0, 0b00000), // 373 SI_BLOCK_SPILL_V1024_SAVE
signature(1, 0, 0, 1480, 0, 0b00000), // 374 SI_BR_UNDEF
signature(3, 1, 50, 1481, 0, 0b00000), // 375 SI_CALL
signature(2, 0, 0, 1484, 0, 0b00000), // 376 SI_CALL_ISEL
signature(4, 0, 63, 1486, 0, 0b00000), // 377 SI_CS_CHAIN_TC_W32
signature(7, 0, 64, 1490, 0, 0b00000), // 378 SI_CS_CHAIN_TC_W32_DVGPR
signature(4, 0, 63, 1497, 0, 0b00000), // 379 SI_CS_CHAIN_TC_W64
signature(7, 0, 64, 1501, 0, 0b00000), // 380 SI_CS_CHAIN_TC_W64_DVGPR
signature(2, 0, 0, 1508, 0, 0b00000), // 381 SI_DEMOTE_I1
signature(3, 1, 0, 1510, 0, 0b00000), // 382 SI_ELSE
signature(1, 0, 0, 1513, 0, 0b00000), // 383 SI_END_CF
signature(3, 1, 0, 1514, 0, 0b00000), // 384 SI_IF_BREAK
signature(5, 1, 65, 1517, 0, 0b00000), // 385 SI_INDIRECT_DST_V1
signature(5, 1, 65, 1522, 0, 0b00000), // 386 SI_INDIRECT_DST_V10
signature(5, 1, 65, 1527, 0, 0b00000), // 387 SI_INDIRECT_DST_V11
signature(5, 1, 65, 1532, 0, 0b00000), // 388 SI_INDIRECT_DST_V12
signature(5, 1, 65, 1537, 0, 0b00000), // 389 SI_INDIRECT_DST_V16
signature(5, 1, 65, 1542, 0, 0b11111), // 390 SI_INDIRECT_DST_V2
signature(5, 1, 65, 1547, 0, 0b00000), // 391 SI_INDIRECT_DST_V3
signature(5, 1, 65, 1552, 0, 0b00000), // 392 SI_INDIRECT_DST_V32
signature(5, 1, 65, 1557, 0, 0b00000), // 393 SI_INDIRECT_DST_V4
signature(5, 1, 65, 1562, 0, 0b00000), // 394 SI_INDIRECT_DST_V5
signature(5, 1, 65, 1567, 0, 0b00000), // 395 SI_INDIRECT_DST_V6
signature(5, 1, 65, 1572, 0, 0b00000), // 396 SI_INDIRECT_DST_V7
signature(5, 1, 65, 1577, 0, 0b00000), // 397 SI_INDIRECT_DST_V8
signature(5, 1, 65, 1582, 0, 0b00000), // 398 SI_INDIRECT_DST_V9
signature(4, 1, 66, 1587, 0, 0b00000), // 399 SI_INDIRECT_SRC_V1
signature(4, 1, 66, 1591, 0, 0b00000), // 400 SI_INDIRECT_SRC_V10
signature(4, 1, 66, 1595, 0, 0b00000), // 401 SI_INDIRECT_SRC_V11
signature(4, 1, 66, 1599, 0, 0b00000), // 402 SI_INDIRECT_SRC_V12
signature(4, 1, 66, 1603, 0, 0b00000), // 403 SI_INDIRECT_SRC_V16
signature(4, 1, 66, 1607, 0, 0b00000), // 404 SI_INDIRECT_SRC_V2
signature(4, 1, 66, 1611, 0, 0b00000), // 405 SI_INDIRECT_SRC_V3
signature(4, 1, 66, 1615, 0, 0b00000), // 406 SI_INDIRECT_SRC_V32
signature(4, 1, 66, 1619, 0, 0b00000), // 407 SI_INDIRECT_SRC_V4
signature(4, 1, 66, 1623, 0, 0b00000), // 408 SI_INDIRECT_SRC_V5
signature(4, 1, 66, 1627, 0, 0b00000), // 409 SI_INDIRECT_SRC_V6
signature(4, 1, 66, 1631, 0, 0b00000), // 410 SI_INDIRECT_SRC_V7
signature(4, 1, 66, 1635, 0, 0b00000), // 411 SI_INDIRECT_SRC_V8
signature(4, 1, 66, 1639, 0, 0b00000), // 412 SI_INDIRECT_SRC_V9
signature(2, 0, 0, 1643, 0, 0b00000), // 413 SI_INIT_EXEC_FROM_INPUT
signature(1, 0, 0, 1645, 0, 0b00000), // 414 SI_INIT_M0
signature(1, 1, 0, 1513, 0, 0b00000), // 415 SI_INIT_WHOLE_WAVE
signature(3, 0, 0, 1646, 0, 0b00000), // 416 SI_KILL_F32_COND_IMM_PSEUDO
signature(2, 0, 0, 1649, 0, 0b00000), // 417 SI_LOOP
signature(3, 1, 0, 1368, 0, 0b00000), // 418 SI_PC_ADD_REL_OFFSET
signature(2, 1, 0, 1651, 0, 0b00000), // 419 SI_PC_ADD_REL_OFFSET64
signature(3, 1, 0, 1653, 0, 0b00000), // 420 SI_RESTORE_S32_FROM_VGPR
signature(4, 1, 67, 1656, 0, 0b00000), // 421 SI_SPILL_A1024_RESTORE
signature(4, 0, 67, 1656, 0, 0b00000), // 422 SI_SPILL_A1024_SAVE
signature(4, 1, 67, 1660, 0, 0b00000), // 423 SI_SPILL_A128_RESTORE
signature(4, 0, 67, 1660, 0, 0b00000), // 424 SI_SPILL_A128_SAVE
signature(4, 1, 67, 1664, 0, 0b00000), // 425 SI_SPILL_A160_RESTORE
signature(4, 0, 67, 1664, 0, 0b00000), // 426 SI_SPILL_A160_SAVE
signature(4, 1, 67, 1668, 0, 0b00000), // 427 SI_SPILL_A192_RESTORE
signature(4, 0, 67, 1668, 0, 0b00000), // 428 SI_SPILL_A192_SAVE
signature(4, 1, 67, 1672, 0, 0b00000), // 429 SI_SPILL_A224_RESTORE
signature(4, 0, 67, 1672, 0, 0b00000), // 430 SI_SPILL_A224_SAVE
signature(4, 1, 67, 1676, 0, 0b00000), // 431 SI_SPILL_A256_RESTORE
signature(4, 0, 67, 1676, 0, 0b00000), // 432 SI_SPILL_A256_SAVE
signature(4, 1, 67, 1680, 0, 0b00000), // 433 SI_SPILL_A288_RESTORE
signature(4, 0, 67, 1680, 0, 0b00000), // 434 SI_SPILL_A288_SAVE
signature(4, 1, 67, 1684, 0, 0b00000), // 435 SI_SPILL_A320_RESTORE
signature(4, 0, 67, 1684, 0, 0b00000), // 436 SI_SPILL_A320_SAVE
signature(4, 1, 67, 1688, 0, 0b00000), // 437 SI_SPILL_A32_RESTORE
signature(4, 0, 67, 1688, 0, 0b00000), // 438 SI_SPILL_A32_SAVE
signature(4, 1, 67, 1692, 0, 0b00000), // 439 SI_SPILL_A352_RESTORE
signature(4, 0, 67, 1692, 0, 0b00000), // 440 SI_SPILL_A352_SAVE
signature(4, 1, 67, 1696, 0, 0b00000), // 441 SI_SPILL_A384_RESTORE
signature(4, 0, 67, 1696, 0, 0b00000), // 442 SI_SPILL_A384_SAVE
signature(4, 1, 67, 1700, 0, 0b00000), // 443 SI_SPILL_A512_RESTORE
signature(4, 0, 67, 1700, 0, 0b00000), // 444 SI_SPILL_A512_SAVE
signature(4, 1, 67, 1704, 0, 0b00000), // 445 SI_SPILL_A64_RESTORE
signature(4, 0, 67, 1704, 0, 0b00000), // 446 SI_SPILL_A64_SAVE
signature(4, 1, 67, 1708, 0, 0b00000), // 447 SI_SPILL_A96_RESTORE
signature(4, 0, 67, 1708, 0, 0b00000), // 448 SI_SPILL_A96_SAVE
signature(4, 1, 67, 1712, 0, 0b00000), // 449 SI_SPILL_AV1024_RESTORE
signature(4, 0, 67, 1712, 0, 0b00000), // 450 SI_SPILL_AV1024_SAVE
signature(4, 1, 67, 1716, 0, 0b00000), // 451 SI_SPILL_AV128_RESTORE
signature(4, 0, 67, 1716, 0, 0b00000), // 452 SI_SPILL_AV128_SAVE
signature(4, 1, 67, 1720, 0, 0b00000), // 453 SI_SPILL_AV160_RESTORE
signature(4, 0, 67, 1720, 0, 0b00000), // 454 SI_SPILL_AV160_SAVE
signature(4, 1, 67, 1724, 0, 0b00000), // 455 SI_SPILL_AV192_RESTORE
signature(4, 0, 67, 1724, 0, 0b00000), // 456 SI_SPILL_AV192_SAVE
signature(4, 1, 67, 1728, 0, 0b00000), // 457 SI_SPILL_AV224_RESTORE
signature(4, 0, 67, 1728, 0, 0b00000), // 458 SI_SPILL_AV224_SAVE
signature(4, 1, 67, 1732, 0, 0b00000), // 459 SI_SPILL_AV256_RESTORE
signature(4, 0, 67, 1732, 0, 0b00000), // 460 SI_SPILL_AV256_SAVE
signature(4, 1, 67, 1736, 0, 0b00000), // 461 SI_SPILL_AV288_RESTORE
signature(4, 0, 67, 1736, 0, 0b00000), // 462 SI_SPILL_AV288_SAVE
signature(4, 1, 67, 1740, 0, 0b00000), // 463 SI_SPILL_AV320_RESTORE
signature(4, 0, 67, 1740, 0, 0b00000), // 464 SI_SPILL_AV320_SAVE
signature(4, 1, 67, 1744, 0, 0b00000), // 465 SI_SPILL_AV32_RESTORE
signature(4, 0, 67, 1744, 0, 0b00000), // 466 SI_SPILL_AV32_SAVE
signature(4, 1, 67, 1748, 0, 0b00000), // 467 SI_SPILL_AV352_RESTORE
signature(4, 0, 67, 1748, 0, 0b00000), // 468 SI_SPILL_AV352_SAVE
signature(4, 1, 67, 1752, 0, 0b00000), // 469 SI_SPILL_AV384_RESTORE
signature(4, 0, 67, 1752, 0, 0b00000), // 470 SI_SPILL_AV384_SAVE
signature(4, 1, 67, 1756, 0, 0b00000), // 471 SI_SPILL_AV512_RESTORE
signature(4, 0, 67, 1756, 0, 0b00000), // 472 SI_SPILL_AV512_SAVE
signature(4, 1, 67, 1760, 0, 0b00000), // 473 SI_SPILL_AV64_RESTORE
signature(4, 0, 67, 1760, 0, 0b00000), // 474 SI_SPILL_AV64_SAVE
signature(4, 1, 67, 1764, 0, 0b00000), // 475 SI_SPILL_AV96_RESTORE
signature(4, 0, 67, 1764, 0, 0b00000), // 476 SI_SPILL_AV96_SAVE
signature(2, 1, 68, 1768, 0, 0b00000), // 477 SI_SPILL_S1024_RESTORE
signature(2, 0, 68, 1768, 0, 0b00000), // 478 SI_SPILL_S1024_SAVE
signature(2, 1, 68, 1770, 0, 0b00000), // 479 SI_SPILL_S128_RESTORE
signature(2, 0, 68, 1770, 0, 0b00000), // 480 SI_SPILL_S128_SAVE
signature(2, 1, 68, 1772, 0, 0b00000), // 481 SI_SPILL_S160_RESTORE
signature(2, 0, 68, 1772, 0, 0b00000), // 482 SI_SPILL_S160_SAVE
signature(2, 1, 68, 1774, 0, 0b00000), // 483 SI_SPILL_S192_RESTORE
signature(2, 0, 68, 1774, 0, 0b00000), // 484 SI_SPILL_S192_SAVE
signature(2, 1, 68, 1776, 0, 0b00000), // 485 SI_SPILL_S224_RESTORE
signature(2, 0, 68, 1776, 0, 0b00000), // 486 SI_SPILL_S224_SAVE
signature(2, 1, 68, 1778, 0, 0b00000), // 487 SI_SPILL_S256_RESTORE
signature(2, 0, 68, 1778, 0, 0b00000), // 488 SI_SPILL_S256_SAVE
signature(2, 1, 68, 1780, 0, 0b00000), // 489 SI_SPILL_S288_RESTORE
signature(2, 0, 68, 1780, 0, 0b00000), // 490 SI_SPILL_S288_SAVE
signature(2, 1, 68, 1782, 0, 0b00000), // 491 SI_SPILL_S320_RESTORE
signature(2, 0, 68, 1782, 0, 0b00000), // 492 SI_SPILL_S320_SAVE
signature(2, 1, 68, 1784, 0, 0b00000), // 493 SI_SPILL_S32_RESTORE
signature(2, 0, 68, 1784, 0, 0b00000), // 494 SI_SPILL_S32_SAVE
signature(4, 1, 0, 1786, 0, 0b00000), // 495 SI_SPILL_S32_TO_VGPR
signature(2, 1, 68, 1790, 0, 0b00000), // 496 SI_SPILL_S352_RESTORE
signature(2, 0, 68, 1790, 0, 0b00000), // 497 SI_SPILL_S352_SAVE
signature(2, 1, 68, 1792, 0, 0b00000), // 498 SI_SPILL_S384_RESTORE
signature(2, 0, 68, 1792, 0, 0b00000), // 499 SI_SPILL_S384_SAVE
signature(2, 1, 68, 1794, 0, 0b00000), // 500 SI_SPILL_S512_RESTORE
signature(2, 0, 68, 1794, 0, 0b00000), // 501 SI_SPILL_S512_SAVE
signature(2, 1, 68, 1796, 0, 0b00000), // 502 SI_SPILL_S64_RESTORE
signature(2, 0, 68, 1796, 0, 0b00000), // 503 SI_SPILL_S64_SAVE
signature(2, 1, 68, 1798, 0, 0b00000), // 504 SI_SPILL_S96_RESTORE
signature(2, 0, 68, 1798, 0, 0b00000), // 505 SI_SPILL_S96_SAVE
signature(4, 1, 67, 1800, 0, 0b00000), // 506 SI_SPILL_V1024_RESTORE
signature(4, 0, 67, 1800, 0, 0b00000), // 507 SI_SPILL_V1024_SAVE
signature(4, 1, 67, 1804, 0, 0b00000), // 508 SI_SPILL_V128_RESTORE
signature(4, 0, 67, 1804, 0, 0b00000), // 509 SI_SPILL_V128_SAVE
signature(4, 1, 67, 1808, 0, 0b00000), // 510 SI_SPILL_V160_RESTORE
signature(4, 0, 67, 1808, 0, 0b00000), // 511 SI_SPILL_V160_SAVE
signature(4, 1, 67, 1812, 0, 0b00000), // 512 SI_SPILL_V16_RESTORE
signature(4, 0, 67, 1812, 0, 0b00000), // 513 SI_SPILL_V16_SAVE
signature(4, 1, 67, 1816, 0, 0b00000), // 514 SI_SPILL_V192_RESTORE
signature(4, 0, 67, 1816, 0, 0b00000), // 515 SI_SPILL_V192_SAVE
signature(4, 1, 67, 1820, 0, 0b00000), // 516 SI_SPILL_V224_RESTORE
signature(4, 0, 67, 1820, 0, 0b00000), // 517 SI_SPILL_V224_SAVE
signature(4, 1, 67, 1824, 0, 0b00000), // 518 SI_SPILL_V256_RESTORE
signature(4, 0, 67, 1824, 0, 0b00000), // 519 SI_SPILL_V256_SAVE
signature(4, 1, 67, 1828, 0, 0b00000), // 520 SI_SPILL_V288_RESTORE
signature(4, 0, 67, 1828, 0, 0b00000), // 521 SI_SPILL_V288_SAVE
signature(4, 1, 67, 1832, 0, 0b00000), // 522 SI_SPILL_V320_RESTORE
signature(4, 0, 67, 1832, 0, 0b00000), // 523 SI_SPILL_V320_SAVE
signature(4, 1, 67, 1836, 0, 0b00000), // 524 SI_SPILL_V32_RESTORE
signature(4, 0, 67, 1836, 0, 0b00000), // 525 SI_SPILL_V32_SAVE
signature(4, 1, 67, 1840, 0, 0b00000), // 526 SI_SPILL_V352_RESTORE
signature(4, 0, 67, 1840, 0, 0b00000), // 527 SI_SPILL_V352_SAVE
signature(4, 1, 67, 1844, 0, 0b00000), // 528 SI_SPILL_V384_RESTORE
signature(4, 0, 67, 1844, 0, 0b00000), // 529 SI_SPILL_V384_SAVE
signature(4, 1, 67, 1848, 0, 0b00000), // 530 SI_SPILL_V512_RESTORE
signature(4, 0, 67, 1848, 0, 0b00000), // 531 SI_SPILL_V512_SAVE
signature(4, 1, 67, 1852, 0, 0b00000), // 532 SI_SPILL_V64_RESTORE
signature(4, 0, 67, 1852, 0, 0b00000), // 533 SI_SPILL_V64_SAVE
signature(4, 1, 67, 1856, 0, 0b00000), // 534 SI_SPILL_V96_RESTORE
signature(4, 0, 67, 1856, 0, 0b00000), // 535 SI_SPILL_V96_SAVE
signature(3, 0, 69, 1860, 0, 0b00000), // 536 SI_TCRETURN
signature(3, 0, 69, 1863, 0, 0b00000), // 537 SI_TCRETURN_CHAIN
signature(3, 0, 69, 1866, 0, 0b00000), // 538 SI_TCRETURN_GFX
signature(4, 0, 70, 1869, 0, 0b00000), // 539 SI_TCRETURN_GFX_WholeWave
signature(3, 1, 71, 1873, 0, 0b00000), // 540 S_ABSDIFF_I32
signature(2, 1, 72, 1876, 0, 0b00000), // 541 S_ABS_I32
signature(3, 1, 73, 1878, 0, 0b00000), // 542 S_ADDK_I32
signature(5, 2, 0, 1881, 0, 0b00000), // 543 S_ADD_CO_PSEUDO
signature(3, 1, 71, 1886, 0, 0b00000), // 544 S_ADD_F16
signature(3, 1, 71, 1889, 0, 0b00000), // 545 S_ADD_F32
signature(1, 0, 74, 1892, 0, 0b00000), // 546 S_ADD_PC_I64
signature(3, 1, 71, 1893, 0, 0b00000), // 547 S_ADD_U64
signature(3, 1, 0, 1893, 0, 0b00000), // 548 S_ADD_U64_PSEUDO
signature(1, 0, 74, 1645, 0, 0b00000), // 549 S_ALLOC_VGPR
signature(2, 1, 72, 1896, 0, 0b00000), // 550 S_ANDN1_SAVEEXEC_B64
signature(3, 1, 71, 1898, 0, 0b00000), // 551 S_ASHR_I64
signature(3, 0, 75, 1901, 0, 0b00000), // 552 S_ATC_PROBE_BUFFER_IMM
signature(3, 0, 76, 1904, 0, 0b00000), // 553 S_ATC_PROBE_BUFFER_SGPR
signature(4, 0, 77, 1907, 0, 0b00000), // 554 S_ATC_PROBE_BUFFER_SGPR_IMM
signature(3, 0, 75, 1911, 0, 0b00000), // 555 S_ATC_PROBE_IMM
signature(3, 0, 76, 1914, 0, 0b00000), // 556 S_ATC_PROBE_SGPR
signature(4, 0, 77, 1917, 0, 0b00000), // 557 S_ATC_PROBE_SGPR_IMM
signature(4, 0, 78, 1921, 0, 0b00000), // 558 S_ATOMIC_ADD_IMM
signature(5, 1, 79, 1925, 0, 0b00000), // 559 S_ATOMIC_ADD_IMM_RTN
signature(4, 0, 80, 1930, 0, 0b00000), // 560 S_ATOMIC_ADD_SGPR
signature(5, 0, 81, 1934, 0, 0b00000), // 561 S_ATOMIC_ADD_SGPR_IMM
signature(6, 1, 82, 1939, 0, 0b00000), // 562 S_ATOMIC_ADD_SGPR_IMM_RTN
signature(5, 1, 83, 1945, 0, 0b00000), // 563 S_ATOMIC_ADD_SGPR_RTN
signature(4, 0, 78, 1950, 0, 0b00000), // 564 S_ATOMIC_ADD_X2_IMM
signature(5, 1, 79, 1954, 0, 0b00000), // 565 S_ATOMIC_ADD_X2_IMM_RTN
signature(4, 0, 80, 1959, 0, 0b00000), // 566 S_ATOMIC_ADD_X2_SGPR
signature(5, 0, 81, 1963, 0, 0b00000), // 567 S_ATOMIC_ADD_X2_SGPR_IMM
signature(6, 1, 82, 1968, 0, 0b00000), // 568 S_ATOMIC_ADD_X2_SGPR_IMM_RTN
signature(5, 1, 83, 1974, 0, 0b00000), // 569 S_ATOMIC_ADD_X2_SGPR_RTN
signature(4, 0, 78, 1979, 0, 0b00000), // 570 S_ATOMIC_CMPSWAP_X2_IMM
signature(5, 1, 79, 1983, 0, 0b00000), // 571 S_ATOMIC_CMPSWAP_X2_IMM_RTN
signature(4, 0, 80, 1988, 0, 0b00000), // 572 S_ATOMIC_CMPSWAP_X2_SGPR
signature(5, 0, 81, 1992, 0, 0b00000), // 573 S_ATOMIC_CMPSWAP_X2_SGPR_IMM
signature(6, 1, 82, 1997, 0, 0b00000), // 574 S_ATOMIC_CMPSWAP_X2_SGPR_IMM_RTN
signature(5, 1, 83, 2003, 0, 0b00000), // 575 S_ATOMIC_CMPSWAP_X2_SGPR_RTN
signature(1, 0, 74, 2008, 0, 0b00000), // 576 S_BARRIER_INIT_IMM
signature(1, 0, 84, 1, 0, 0b00000), // 577 S_BARRIER_WAIT
signature(2, 1, 72, 2009, 0, 0b00000), // 578 S_BCNT0_I32_B64
signature(3, 1, 71, 2011, 0, 0b00000), // 579 S_BFM_B64
signature(2, 0, 85, 2014, 0, 0b00000), // 580 S_BITCMP0_B32
signature(2, 0, 85, 2016, 0, 0b00000), // 581 S_BITCMP0_B64
signature(2, 1, 72, 2018, 0, 0b00000), // 582 S_BITREPLICATE_B64_B32
signature(3, 1, 86, 2020, 0, 0b00000), // 583 S_BITSET0_B32
signature(3, 1, 86, 2023, 0, 0b00000), // 584 S_BITSET0_B64
signature(1, 0, 84, 1480, 0, 0b00000), // 585 S_BRANCH
signature(4, 0, 78, 2026, 0, 0b00000), // 586 S_BUFFER_ATOMIC_ADD_IMM
signature(5, 1, 79, 2030, 0, 0b00000), // 587 S_BUFFER_ATOMIC_ADD_IMM_RTN
signature(4, 0, 80, 2035, 0, 0b00000), // 588 S_BUFFER_ATOMIC_ADD_SGPR
signature(5, 0, 81, 2039, 0, 0b00000), // 589 S_BUFFER_ATOMIC_ADD_SGPR_IMM
signature(6, 1, 82, 2044, 0, 0b00000), // 590 S_BUFFER_ATOMIC_ADD_SGPR_IMM_RTN
signature(5, 1, 83, 2050, 0, 0b00000), // 591 S_BUFFER_ATOMIC_ADD_SGPR_RTN
signature(4, 0, 78, 2055, 0, 0b00000), // 592 S_BUFFER_ATOMIC_ADD_X2_IMM
signature(5, 1, 79, 2059, 0, 0b00000), // 593 S_BUFFER_ATOMIC_ADD_X2_IMM_RTN
signature(4, 0, 80, 2064, 0, 0b00000), // 594 S_BUFFER_ATOMIC_ADD_X2_SGPR
signature(5, 0, 81, 2068, 0, 0b00000), // 595 S_BUFFER_ATOMIC_ADD_X2_SGPR_IMM
signature(6, 1, 82, 2073, 0, 0b00000), // 596 S_BUFFER_ATOMIC_ADD_X2_SGPR_IMM_RTN
signature(5, 1, 83, 2079, 0, 0b00000), // 597 S_BUFFER_ATOMIC_ADD_X2_SGPR_RTN
signature(4, 0, 78, 2084, 0, 0b00000), // 598 S_BUFFER_ATOMIC_CMPSWAP_X2_IMM
signature(5, 1, 79, 2088, 0, 0b00000), // 599 S_BUFFER_ATOMIC_CMPSWAP_X2_IMM_RTN
signature(4, 0, 80, 2093, 0, 0b00000), // 600 S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR
signature(5, 0, 81, 2097, 0, 0b00000), // 601 S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_IMM
signature(6, 1, 82, 2102, 0, 0b00000), // 602 S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_IMM_RTN
signature(5, 1, 83, 2108, 0, 0b00000), // 603 S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_RTN
signature(4, 1, 87, 2113, 0, 0b00000), // 604 S_BUFFER_LOAD_DWORDX16_IMM
signature(4, 1, 88, 2117, 0, 0b00000), // 605 S_BUFFER_LOAD_DWORDX16_SGPR
signature(5, 1, 89, 2121, 0, 0b00000), // 606 S_BUFFER_LOAD_DWORDX16_SGPR_IMM
signature(4, 1, 87, 2055, 0, 0b00000), // 607 S_BUFFER_LOAD_DWORDX2_IMM
signature(4, 1, 88, 2064, 0, 0b00000), // 608 S_BUFFER_LOAD_DWORDX2_SGPR
signature(5, 1, 89, 2068, 0, 0b00000), // 609 S_BUFFER_LOAD_DWORDX2_SGPR_IMM
signature(4, 1, 87, 2126, 0, 0b00000), // 610 S_BUFFER_LOAD_DWORDX3_IMM
signature(4, 1, 88, 2130, 0, 0b00000), // 611 S_BUFFER_LOAD_DWORDX3_SGPR
signature(5, 1, 89, 2134, 0, 0b00000), // 612 S_BUFFER_LOAD_DWORDX3_SGPR_IMM
signature(4, 1, 87, 2084, 0, 0b00000), // 613 S_BUFFER_LOAD_DWORDX4_IMM
signature(4, 1, 88, 2093, 0, 0b00000), // 614 S_BUFFER_LOAD_DWORDX4_SGPR
signature(5, 1, 89, 2097, 0, 0b00000), // 615 S_BUFFER_LOAD_DWORDX4_SGPR_IMM
signature(4, 1, 87, 2139, 0, 0b00000), // 616 S_BUFFER_LOAD_DWORDX8_IMM
signature(4, 1, 88, 2143, 0, 0b00000), // 617 S_BUFFER_LOAD_DWORDX8_SGPR
signature(5, 1, 89, 2147, 0, 0b00000), // 618 S_BUFFER_LOAD_DWORDX8_SGPR_IMM
signature(4, 1, 87, 2026, 0, 0b00000), // 619 S_BUFFER_LOAD_DWORD_IMM
signature(4, 1, 88, 2035, 0, 0b00000), // 620 S_BUFFER_LOAD_DWORD_SGPR
signature(5, 1, 89, 2039, 0, 0b00000), // 621 S_BUFFER_LOAD_DWORD_SGPR_IMM
signature(4, 0, 90, 2152, 0, 0b00000), // 622 S_BUFFER_PREFETCH_DATA
signature(2, 1, 91, 2156, 0, 0b00000), // 623 S_CALL_B64
signature(2, 0, 85, 2158, 0, 0b00000), // 624 S_CBRANCH_G_FORK
signature(2, 0, 91, 2156, 0, 0b00000), // 625 S_CBRANCH_I_FORK
signature(1, 0, 74, 1233, 0, 0b00000), // 626 S_CBRANCH_JOIN
signature(2, 1, 91, 1784, 0, 0b00000), // 627 S_CMOVK_I32
signature(2, 0, 91, 1784, 0, 0b00000), // 628 S_CMPK_EQ_I32
signature(2, 0, 85, 2160, 0, 0b00000), // 629 S_CMP_EQ_F16
signature(2, 0, 85, 2162, 0, 0b00000), // 630 S_CMP_EQ_U64
signature(2, 0, 92, 1796, 0, 0b00000), // 631 S_DCACHE_DISCARD_IMM
signature(2, 0, 93, 2164, 0, 0b00000), // 632 S_DCACHE_DISCARD_SGPR
signature(3, 0, 94, 2166, 0, 0b00000), // 633 S_DCACHE_DISCARD_SGPR_IMM
signature(4, 1, 95, 2169, 0, 0b00000), // 634 S_FMAAK_F32
signature(4, 1, 96, 2173, 0, 0b00000), // 635 S_FMAC_F16
signature(4, 1, 96, 2177, 0, 0b00000), // 636 S_FMAC_F32
signature(4, 1, 97, 2181, 0, 0b00000), // 637 S_FMAMK_F32
signature(1, 1, 98, 1234, 0, 0b00000), // 638 S_GETPC_B64
signature(2, 1, 72, 2185, 0, 0b00000), // 639 S_GET_BARRIER_STATE_IMM
signature(1, 1, 98, 1645, 0, 0b00000), // 640 S_GET_BARRIER_STATE_M0
signature(1, 1, 98, 2187, 0, 0b00000), // 641 S_GET_WAVEID_IN_WORKGROUP
signature(4, 1, 0, 2188, 0, 0b00000), // 642 S_INDIRECT_REG_WRITE_MOVREL_B32_V1
signature(4, 1, 0, 2192, 0, 0b00000), // 643 S_INDIRECT_REG_WRITE_MOVREL_B32_V10
signature(4, 1, 0, 2196, 0, 0b00000), // 644 S_INDIRECT_REG_WRITE_MOVREL_B32_V11
signature(4, 1, 0, 2200, 0, 0b00000), // 645 S_INDIRECT_REG_WRITE_MOVREL_B32_V12
signature(4, 1, 0, 2204, 0, 0b00000), // 646 S_INDIRECT_REG_WRITE_MOVREL_B32_V16
signature(4, 1, 0, 2208, 0, 0b00000), // 647 S_INDIRECT_REG_WRITE_MOVREL_B32_V2
signature(4, 1, 0, 2212, 0, 0b00000), // 648 S_INDIRECT_REG_WRITE_MOVREL_B32_V3
signature(4, 1, 0, 2216, 0, 0b00000), // 649 S_INDIRECT_REG_WRITE_MOVREL_B32_V32
signature(4, 1, 0, 2220, 0, 0b00000), // 650 S_INDIRECT_REG_WRITE_MOVREL_B32_V4
signature(4, 1, 0, 2224, 0, 0b00000), // 651 S_INDIRECT_REG_WRITE_MOVREL_B32_V5
signature(4, 1, 0, 2228, 0, 0b00000), // 652 S_INDIRECT_REG_WRITE_MOVREL_B32_V6
signature(4, 1, 0, 2232, 0, 0b00000), // 653 S_INDIRECT_REG_WRITE_MOVREL_B32_V7
signature(4, 1, 0, 2236, 0, 0b00000), // 654 S_INDIRECT_REG_WRITE_MOVREL_B32_V8
signature(4, 1, 0, 2240, 0, 0b00000), // 655 S_INDIRECT_REG_WRITE_MOVREL_B32_V9
signature(4, 1, 0, 2244, 0, 0b00000), // 656 S_INDIRECT_REG_WRITE_MOVREL_B64_V1
signature(4, 1, 0, 2248, 0, 0b00000), // 657 S_INDIRECT_REG_WRITE_MOVREL_B64_V16
signature(4, 1, 0, 2252, 0, 0b00000), // 658 S_INDIRECT_REG_WRITE_MOVREL_B64_V2
signature(4, 1, 0, 2256, 0, 0b00000), // 659 S_INDIRECT_REG_WRITE_MOVREL_B64_V4
signature(4, 1, 0, 2260, 0, 0b00000), // 660 S_INDIRECT_REG_WRITE_MOVREL_B64_V8
signature(2, 1, 0, 1876, 0, 0b00000), // 661 S_INVERSE_BALLOT_U32
signature(2, 1, 0, 1896, 0, 0b00000), // 662 S_INVERSE_BALLOT_U64
signature(4, 1, 87, 2264, 0, 0b00000), // 663 S_LOAD_DWORDX16_IMM
signature(4, 1, 88, 2268, 0, 0b00000), // 664 S_LOAD_DWORDX16_SGPR
signature(5, 1, 89, 2272, 0, 0b00000), // 665 S_LOAD_DWORDX16_SGPR_IMM
signature(4, 1, 87, 1950, 0, 0b00000), // 666 S_LOAD_DWORDX2_IMM
signature(4, 1, 88, 1959, 0, 0b00000), // 667 S_LOAD_DWORDX2_SGPR
signature(5, 1, 89, 1963, 0, 0b00000), // 668 S_LOAD_DWORDX2_SGPR_IMM
signature(4, 1, 87, 2277, 0, 0b00000), // 669 S_LOAD_DWORDX3_IMM
signature(4, 1, 88, 2281, 0, 0b00000), // 670 S_LOAD_DWORDX3_SGPR
signature(5, 1, 89, 2285, 0, 0b00000), // 671 S_LOAD_DWORDX3_SGPR_IMM
signature(4, 1, 87, 1979, 0, 0b00000), // 672 S_LOAD_DWORDX4_IMM
signature(4, 1, 88, 1988, 0, 0b00000), // 673 S_LOAD_DWORDX4_SGPR
signature(5, 1, 89, 1992, 0, 0b00000), // 674 S_LOAD_DWORDX4_SGPR_IMM
signature(4, 1, 87, 2290, 0, 0b00000), // 675 S_LOAD_DWORDX8_IMM
signature(4, 1, 88, 2294, 0, 0b00000), // 676 S_LOAD_DWORDX8_SGPR
signature(5, 1, 89, 2298, 0, 0b00000), // 677 S_LOAD_DWORDX8_SGPR_IMM
signature(4, 1, 87, 1921, 0, 0b00000), // 678 S_LOAD_DWORD_IMM
signature(4, 1, 88, 1930, 0, 0b00000), // 679 S_LOAD_DWORD_SGPR
signature(5, 1, 89, 1934, 0, 0b00000), // 680 S_LOAD_DWORD_SGPR_IMM
signature(1, 1, 98, 2303, 0, 0b00000), // 681 S_MEMREALTIME
signature(2, 0, 72, 1876, 0, 0b00000), // 682 S_MOVRELD_B32
signature(2, 0, 72, 1896, 0, 0b00000), // 683 S_MOVRELD_B64
signature(2, 1, 72, 2304, 0, 0b00000), // 684 S_MOVRELS_B32
signature(2, 1, 72, 2306, 0, 0b00000), // 685 S_MOVRELS_B64
signature(2, 1, 72, 1796, 0, 0b00000), // 686 S_MOV_B64_IMM_PSEUDO
signature(4, 0, 90, 2308, 0, 0b00000), // 687 S_PREFETCH_DATA
signature(3, 0, 99, 2312, 0, 0b00000), // 688 S_PREFETCH_DATA_PC_REL
signature(1, 0, 74, 1234, 0, 0b00000), // 689 S_RFE_B64
signature(2, 1, 72, 1784, 0, 0b00000), // 690 S_SENDMSG_RTN_B32
signature(2, 0, 100, 24, 0, 0b00000), // 691 S_SETREG_IMM32_B32
signature(2, 0, 85, 1643, 0, 0b00000), // 692 S_SET_GPR_IDX_ON
signature(2, 0, 101, 2315, 0, 0b00000), // 693 S_SUBVECTOR_LOOP_BEGIN
signature(4, 2, 0, 2317, 0, 0b00000), // 694 S_UADDO_PSEUDO
signature(8, 1, 102, 2321, 2, 0b00000), // 695 TBUFFER_LOAD_FORMAT_D16_XYZW_ADDR64
signature(8, 1, 102, 2329, 2, 0b00000), // 696 TBUFFER_LOAD_FORMAT_D16_XYZW_IDXEN
signature(7, 1, 103, 2337, 2, 0b00000), // 697 TBUFFER_LOAD_FORMAT_D16_XYZW_OFFSET
signature(8, 1, 102, 2344, 2, 0b00000), // 698 TBUFFER_LOAD_FORMAT_D16_XYZW_VBUFFER_ADDR64
signature(8, 1, 102, 2352, 2, 0b00000), // 699 TBUFFER_LOAD_FORMAT_D16_XYZW_VBUFFER_IDXEN
signature(7, 1, 103, 2360, 2, 0b00000), // 700 TBUFFER_LOAD_FORMAT_D16_XYZW_VBUFFER_OFFSET
signature(8, 1, 102, 2367, 2, 0b00000), // 701 TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_ADDR64
signature(8, 1, 102, 2375, 2, 0b00000), // 702 TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_IDXEN
signature(7, 1, 103, 2383, 2, 0b00000), // 703 TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_OFFSET
signature(8, 1, 102, 2390, 2, 0b00000), // 704 TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_VBUFFER_ADDR64
signature(8, 1, 102, 2398, 2, 0b00000), // 705 TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_VBUFFER_IDXEN
signature(7, 1, 103, 2406, 2, 0b00000), // 706 TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_VBUFFER_OFFSET
signature(8, 1, 102, 2413, 2, 0b00000), // 707 TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_ADDR64
signature(8, 1, 102, 2421, 2, 0b00000), // 708 TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_IDXEN
signature(7, 1, 103, 2429, 2, 0b00000), // 709 TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_OFFSET
signature(8, 1, 102, 2436, 2, 0b00000), // 710 TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_VBUFFER_ADDR64
signature(8, 1, 102, 2444, 2, 0b00000), // 711 TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_VBUFFER_IDXEN
signature(7, 1, 103, 2452, 2, 0b00000), // 712 TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_VBUFFER_OFFSET
signature(8, 1, 102, 2459, 2, 0b00000), // 713 TBUFFER_LOAD_FORMAT_D16_XY_ADDR64
signature(8, 1, 102, 2467, 2, 0b00000), // 714 TBUFFER_LOAD_FORMAT_D16_XY_IDXEN
signature(7, 1, 103, 2475, 2, 0b00000), // 715 TBUFFER_LOAD_FORMAT_D16_XY_OFFSET
signature(8, 1, 102, 2482, 2, 0b00000), // 716 TBUFFER_LOAD_FORMAT_D16_XY_VBUFFER_ADDR64
signature(8, 1, 102, 2490, 2, 0b00000), // 717 TBUFFER_LOAD_FORMAT_D16_XY_VBUFFER_IDXEN
signature(7, 1, 103, 2498, 2, 0b00000), // 718 TBUFFER_LOAD_FORMAT_D16_XY_VBUFFER_OFFSET
signature(8, 0, 102, 2321, 2, 0b00000), // 719 TBUFFER_STORE_FORMAT_D16_XYZW_ADDR64
signature(8, 0, 102, 2329, 2, 0b00000), // 720 TBUFFER_STORE_FORMAT_D16_XYZW_IDXEN
signature(7, 0, 103, 2337, 2, 0b00000), // 721 TBUFFER_STORE_FORMAT_D16_XYZW_OFFSET
signature(8, 0, 102, 2344, 2, 0b00000), // 722 TBUFFER_STORE_FORMAT_D16_XYZW_VBUFFER_ADDR64
signature(8, 0, 102, 2352, 2, 0b00000), // 723 TBUFFER_STORE_FORMAT_D16_XYZW_VBUFFER_IDXEN
signature(7, 0, 103, 2360, 2, 0b00000), // 724 TBUFFER_STORE_FORMAT_D16_XYZW_VBUFFER_OFFSET
signature(8, 0, 102, 2367, 2, 0b00000), // 725 TBUFFER_STORE_FORMAT_D16_XYZW_gfx80_ADDR64
signature(8, 0, 102, 2375, 2, 0b00000), // 726 TBUFFER_STORE_FORMAT_D16_XYZW_gfx80_IDXEN
signature(7, 0, 103, 2383, 2, 0b00000), // 727 TBUFFER_STORE_FORMAT_D16_XYZW_gfx80_OFFSET
signature(8, 0, 102, 2390, 2, 0b00000), // 728 TBUFFER_STORE_FORMAT_D16_XYZW_gfx80_VBUFFER_ADDR64
signature(8, 0, 102, 2398, 2, 0b00000), // 729 TBUFFER_STORE_FORMAT_D16_XYZW_gfx80_VBUFFER_IDXEN
signature(7, 0, 103, 2406, 2, 0b00000), // 730 TBUFFER_STORE_FORMAT_D16_XYZW_gfx80_VBUFFER_OFFSET
signature(8, 0, 102, 2413, 2, 0b00000), // 731 TBUFFER_STORE_FORMAT_D16_XYZ_gfx80_ADDR64
signature(8, 0, 102, 2421, 2, 0b00000), // 732 TBUFFER_STORE_FORMAT_D16_XYZ_gfx80_IDXEN
signature(7, 0, 103, 2429, 2, 0b00000), // 733 TBUFFER_STORE_FORMAT_D16_XYZ_gfx80_OFFSET
signature(8, 0, 102, 2436, 2, 0b00000), // 734 TBUFFER_STORE_FORMAT_D16_XYZ_gfx80_VBUFFER_ADDR64
signature(8, 0, 102, 2444, 2, 0b00000), // 735 TBUFFER_STORE_FORMAT_D16_XYZ_gfx80_VBUFFER_IDXEN
signature(7, 0, 103, 2452, 2, 0b00000), // 736 TBUFFER_STORE_FORMAT_D16_XYZ_gfx80_VBUFFER_OFFSET
signature(8, 0, 102, 2459, 2, 0b00000), // 737 TBUFFER_STORE_FORMAT_D16_XY_ADDR64
signature(8, 0, 102, 2467, 2, 0b00000), // 738 TBUFFER_STORE_FORMAT_D16_XY_IDXEN
signature(7, 0, 103, 2475, 2, 0b00000), // 739 TBUFFER_STORE_FORMAT_D16_XY_OFFSET
signature(8, 0, 102, 2482, 2, 0b00000), // 740 TBUFFER_STORE_FORMAT_D16_XY_VBUFFER_ADDR64
signature(8, 0, 102, 2490, 2, 0b00000), // 741 TBUFFER_STORE_FORMAT_D16_XY_VBUFFER_IDXEN
signature(7, 0, 103, 2498, 2, 0b00000), // 742 TBUFFER_STORE_FORMAT_D16_XY_VBUFFER_OFFSET
signature(6, 0, 104, 2505, 0, 0b00000), // 743 TENSOR_LOAD_TO_LDS
signature(4, 0, 105, 2511, 0, 0b00000), // 744 TENSOR_LOAD_TO_LDS_D2
signature(3, 0, 54, 2515, 3, 0b00000), // 745 TENSOR_SAVE
signature(2, 1, 1, 2518, 1, 0b00000), // 746 V_ACCVGPR_MOV_B32
signature(2, 1, 1, 2520, 1, 0b00000), // 747 V_ACCVGPR_READ_B32_e64
signature(2, 1, 1, 2522, 1, 0b00000), // 748 V_ACCVGPR_WRITE_B32_e64
signature(4, 1, 106, 2524, 1, 0b00000), // 749 V_ADD3_U32_e64
signature(9, 1, 107, 2528, 1, 0b00000), // 750 V_ADD3_U32_e64_dpp
signature(8, 1, 108, 2537, 1, 0b00000), // 751 V_ADDC_U32_dpp
signature(3, 1, 109, 2545, 1, 0b00000), // 752 V_ADDC_U32_e32
signature(6, 2, 110, 2548, 1, 0b00000), // 753 V_ADDC_U32_e64
signature(11, 2, 111, 2554, 1, 0b00000), // 754 V_ADDC_U32_e64_dpp
signature(10, 1, 112, 2565, 0, 0b00000), // 755 V_ADDC_U32_sdwa
signature(5, 2, 113, 2575, 1, 0b00000), // 756 V_ADD_CO_U32_e64
signature(10, 2, 114, 2580, 1, 0b00000), // 757 V_ADD_CO_U32_e64_dpp
signature(10, 1, 115, 2590, 1, 0b00000), // 758 V_ADD_F16_dpp
signature(3, 1, 109, 2600, 1, 0b00000), // 759 V_ADD_F16_e32
signature(7, 1, 116, 2603, 1, 0b00000), // 760 V_ADD_F16_e64
signature(12, 1, 117, 2610, 1, 0b00000), // 761 V_ADD_F16_e64_dpp
signature(10, 1, 115, 2622, 1, 0b00000), // 762 V_ADD_F16_fake16_dpp
signature(3, 1, 109, 2632, 1, 0b00000), // 763 V_ADD_F16_fake16_e32
signature(11, 1, 118, 2635, 0, 0b00000), // 764 V_ADD_F16_fake16_sdwa
signature(10, 1, 115, 2646, 1, 0b00000), // 765 V_ADD_F16_t16_dpp
signature(3, 1, 109, 2656, 1, 0b00000), // 766 V_ADD_F16_t16_e32
signature(8, 1, 119, 2659, 1, 0b00000), // 767 V_ADD_F16_t16_e64
signature(13, 1, 120, 2667, 1, 0b00000), // 768 V_ADD_F16_t16_e64_dpp
signature(3, 1, 109, 2680, 1, 0b00000), // 769 V_ADD_F32_e32
signature(7, 1, 116, 2683, 1, 0b00000), // 770 V_ADD_F32_e64
signature(12, 1, 117, 2690, 1, 0b00000), // 771 V_ADD_F32_e64_dpp
signature(11, 1, 118, 2702, 0, 0b00000), // 772 V_ADD_F32_sdwa
signature(7, 1, 116, 2713, 1, 0b11111), // 773 V_ADD_F64_e64
signature(12, 1, 117, 2720, 1, 0b11111), // 774 V_ADD_F64_e64_dpp
signature(10, 1, 115, 2732, 1, 0b11111), // 775 V_ADD_F64_pseudo_dpp
signature(3, 1, 109, 2742, 1, 0b11111), // 776 V_ADD_F64_pseudo_e32
signature(7, 1, 121, 2745, 1, 0b00000), // 777 V_ADD_I16_e64
signature(10, 1, 122, 2752, 1, 0b00000), // 778 V_ADD_I16_e64_dpp
signature(12, 1, 123, 2762, 1, 0b00000), // 779 V_ADD_I16_fake16_e64_dpp
signature(7, 1, 121, 2774, 1, 0b00000), // 780 V_ADD_I16_t16_e64
signature(12, 1, 123, 2781, 1, 0b00000), // 781 V_ADD_I16_t16_e64_dpp
signature(4, 1, 124, 2793, 1, 0b00000), // 782 V_ADD_I32_e64
signature(9, 1, 125, 2797, 1, 0b00000), // 783 V_ADD_I32_e64_dpp
signature(5, 1, 126, 2806, 1, 0b00000), // 784 V_ADD_MAX_I32_e64
signature(10, 1, 127, 2811, 1, 0b00000), // 785 V_ADD_MAX_I32_e64_dpp
signature(3, 1, 109, 2821, 1, 0b00000), // 786 V_ADD_U16_e32
signature(4, 1, 124, 2824, 1, 0b00000), // 787 V_ADD_U16_e64
signature(9, 1, 125, 2828, 1, 0b00000), // 788 V_ADD_U16_e64_dpp
signature(10, 1, 112, 2837, 0, 0b00000), // 789 V_ADD_U16_sdwa
signature(3, 1, 0, 2847, 0, 0b00000), // 790 V_ADD_U64_PSEUDO
signature(8, 1, 108, 2850, 1, 0b11111), // 791 V_ADD_U64_dpp
signature(3, 1, 109, 2858, 1, 0b11111), // 792 V_ADD_U64_e32
signature(4, 1, 124, 2861, 1, 0b11111), // 793 V_ADD_U64_e64
signature(9, 1, 125, 2865, 1, 0b11111), // 794 V_ADD_U64_e64_dpp
signature(9, 1, 128, 2874, 1, 0b00000), // 795 V_ALIGNBIT_B32_fake16_e64
signature(14, 1, 129, 2883, 1, 0b00000), // 796 V_ALIGNBIT_B32_fake16_e64_dpp
signature(9, 1, 128, 2897, 1, 0b00000), // 797 V_ALIGNBIT_B32_opsel_e64
signature(11, 1, 130, 2906, 1, 0b00000), // 798 V_ALIGNBIT_B32_opsel_e64_dpp
signature(9, 1, 128, 2917, 1, 0b00000), // 799 V_ALIGNBIT_B32_t16_e64
signature(14, 1, 129, 2926, 1, 0b00000), // 800 V_ALIGNBIT_B32_t16_e64_dpp
signature(3, 1, 109, 2940, 1, 0b00000), // 801 V_AND_B16_fake16_e64
signature(8, 1, 108, 2943, 1, 0b00000), // 802 V_AND_B16_fake16_e64_dpp
signature(6, 1, 131, 2951, 1, 0b00000), // 803 V_AND_B16_t16_e64
signature(11, 1, 132, 2957, 1, 0b00000), // 804 V_AND_B16_t16_e64_dpp
signature(3, 1, 109, 2968, 1, 0b00000), // 805 V_AND_B32_e64
signature(8, 1, 108, 2971, 1, 0b00000), // 806 V_AND_B32_e64_dpp
signature(3, 1, 109, 2979, 1, 0b11111), // 807 V_ASHRREV_I64_e64
signature(8, 1, 108, 2982, 1, 0b11111), // 808 V_ASHRREV_I64_e64_dpp
signature(3, 1, 109, 2990, 1, 0b11111), // 809 V_ASHR_I64_e64
signature(8, 1, 108, 2993, 1, 0b11111), // 810 V_ASHR_I64_e64_dpp
signature(8, 1, 133, 3001, 1, 0b00000), // 811 V_ASHR_PK_I8_I32_e64
signature(13, 1, 134, 3009, 1, 0b00000), // 812 V_ASHR_PK_I8_I32_e64_dpp
signature(7, 1, 135, 3022, 1, 0b00000), // 813 V_BFREV_B32_dpp
signature(2, 1, 1, 3029, 1, 0b00000), // 814 V_BFREV_B32_e32
signature(7, 1, 136, 3031, 0, 0b00000), // 815 V_BFREV_B32_sdwa
signature(9, 1, 137, 3038, 1, 0b00000), // 816 V_BITOP3_B16_e64
signature(14, 1, 138, 3047, 1, 0b00000), // 817 V_BITOP3_B16_e64_dpp
signature(9, 1, 137, 3061, 1, 0b00000), // 818 V_BITOP3_B16_gfx1250_t16_e64
signature(14, 1, 138, 3070, 1, 0b00000), // 819 V_BITOP3_B16_gfx1250_t16_e64_dpp
signature(5, 1, 139, 2806, 1, 0b00000), // 820 V_BITOP3_B32_e64
signature(10, 1, 140, 2811, 1, 0b00000), // 821 V_BITOP3_B32_e64_dpp
signature(8, 1, 141, 3084, 1, 0b00000), // 822 V_CEIL_F16_dpp
signature(2, 1, 1, 3092, 1, 0b00000), // 823 V_CEIL_F16_e32
signature(5, 1, 142, 3094, 1, 0b00000), // 824 V_CEIL_F16_e64
signature(10, 1, 143, 3099, 1, 0b00000), // 825 V_CEIL_F16_e64_dpp
signature(8, 1, 141, 3109, 1, 0b00000), // 826 V_CEIL_F16_fake16_dpp
signature(2, 1, 1, 3117, 1, 0b00000), // 827 V_CEIL_F16_fake16_e32
signature(8, 1, 144, 3119, 0, 0b00000), // 828 V_CEIL_F16_fake16_sdwa
signature(8, 1, 141, 3127, 1, 0b00000), // 829 V_CEIL_F16_t16_dpp
signature(2, 1, 1, 3135, 1, 0b00000), // 830 V_CEIL_F16_t16_e32
signature(6, 1, 145, 3137, 1, 0b00000), // 831 V_CEIL_F16_t16_e64
signature(11, 1, 146, 3143, 1, 0b00000), // 832 V_CEIL_F16_t16_e64_dpp
signature(2, 1, 1, 3154, 1, 0b00000), // 833 V_CEIL_F32_e32
signature(5, 1, 142, 3156, 1, 0b00000), // 834 V_CEIL_F32_e64
signature(8, 1, 144, 3161, 0, 0b00000), // 835 V_CEIL_F32_sdwa
signature(8, 1, 141, 3169, 1, 0b11111), // 836 V_CEIL_F64_dpp
signature(2, 1, 1, 3177, 1, 0b11111), // 837 V_CEIL_F64_e32
signature(5, 1, 142, 3179, 1, 0b11111), // 838 V_CEIL_F64_e64
signature(10, 1, 143, 3184, 1, 0b11111), // 839 V_CEIL_F64_e64_dpp
signature(0, 0, 0, 1, 1, 0b00000), // 840 V_CLREXCP_e32
signature(2, 0, 85, 3194, 1, 0b00000), // 841 V_CMPSX_EQ_F32_e32
signature(8, 0, 147, 3196, 1, 0b00000), // 842 V_CMPSX_EQ_F32_e32_dpp
signature(6, 1, 148, 3204, 1, 0b00000), // 843 V_CMPSX_EQ_F32_e64
signature(10, 1, 149, 3210, 1, 0b00000), // 844 V_CMPSX_EQ_F32_e64_dpp
signature(5, 0, 150, 3220, 1, 0b00000), // 845 V_CMPSX_EQ_F32_nosdst_e64
signature(9, 0, 151, 3225, 1, 0b00000), // 846 V_CMPSX_EQ_F32_nosdst_e64_dpp
signature(6, 0, 152, 3234, 0, 0b00000), // 847 V_CMPSX_EQ_F32_nosdst_sdwa
signature(8, 1, 153, 3240, 0, 0b00000), // 848 V_CMPSX_EQ_F32_sdwa
signature(2, 0, 85, 3248, 1, 0b11111), // 849 V_CMPSX_EQ_F64_e32
signature(6, 1, 148, 3250, 1, 0b00000), // 850 V_CMPSX_EQ_F64_e64
signature(5, 0, 150, 3256, 1, 0b00000), // 851 V_CMPSX_EQ_F64_nosdst_e64
signature(2, 0, 85, 3261, 1, 0b00000), // 852 V_CMPX_CLASS_F16_e32
signature(7, 0, 154, 3263, 1, 0b00000), // 853 V_CMPX_CLASS_F16_e32_dpp
signature(4, 1, 155, 3270, 1, 0b00000), // 854 V_CMPX_CLASS_F16_e64
signature(8, 1, 156, 3274, 1, 0b00000), // 855 V_CMPX_CLASS_F16_e64_dpp
signature(2, 0, 85, 3282, 1, 0b00000), // 856 V_CMPX_CLASS_F16_fake16_e32
signature(8, 0, 147, 3284, 1, 0b00000), // 857 V_CMPX_CLASS_F16_fake16_e32_dpp
signature(5, 1, 157, 3292, 1, 0b00000), // 858 V_CMPX_CLASS_F16_fake16_e64
signature(9, 1, 158, 3297, 1, 0b00000), // 859 V_CMPX_CLASS_F16_fake16_e64_dpp
signature(4, 0, 159, 3306, 1, 0b00000), // 860 V_CMPX_CLASS_F16_fake16_nosdst_e64
signature(8, 0, 147, 3310, 1, 0b00000), // 861 V_CMPX_CLASS_F16_fake16_nosdst_e64_dpp
signature(6, 0, 152, 3318, 0, 0b00000), // 862 V_CMPX_CLASS_F16_fake16_nosdst_sdwa
signature(8, 1, 153, 3324, 0, 0b00000), // 863 V_CMPX_CLASS_F16_fake16_sdwa
signature(4, 0, 159, 3332, 1, 0b00000), // 864 V_CMPX_CLASS_F16_nosdst_e64
signature(8, 0, 147, 3336, 1, 0b00000), // 865 V_CMPX_CLASS_F16_nosdst_e64_dpp
signature(2, 0, 85, 3344, 1, 0b00000), // 866 V_CMPX_CLASS_F16_t16_e32
signature(8, 0, 147, 3346, 1, 0b00000), // 867 V_CMPX_CLASS_F16_t16_e32_dpp
signature(6, 1, 160, 3354, 1, 0b00000), // 868 V_CMPX_CLASS_F16_t16_e64
signature(10, 1, 161, 3360, 1, 0b00000), // 869 V_CMPX_CLASS_F16_t16_e64_dpp
signature(5, 0, 162, 3370, 1, 0b00000), // 870 V_CMPX_CLASS_F16_t16_nosdst_e64
signature(9, 0, 163, 3375, 1, 0b00000), // 871 V_CMPX_CLASS_F16_t16_nosdst_e64_dpp
signature(4, 1, 155, 3384, 1, 0b00000), // 872 V_CMPX_CLASS_F32_e64
signature(4, 0, 159, 3388, 1, 0b00000), // 873 V_CMPX_CLASS_F32_nosdst_e64
signature(2, 0, 85, 3392, 1, 0b00000), // 874 V_CMPX_CLASS_F64_e32
signature(4, 1, 155, 3394, 1, 0b00000), // 875 V_CMPX_CLASS_F64_e64
signature(4, 0, 159, 3398, 1, 0b00000), // 876 V_CMPX_CLASS_F64_nosdst_e64
signature(6, 1, 148, 3402, 1, 0b00000), // 877 V_CMPX_EQ_F16_e64
signature(10, 1, 149, 3408, 1, 0b00000), // 878 V_CMPX_EQ_F16_e64_dpp
signature(5, 0, 150, 3418, 1, 0b00000), // 879 V_CMPX_EQ_F16_fake16_nosdst_e64
signature(9, 0, 151, 3423, 1, 0b00000), // 880 V_CMPX_EQ_F16_fake16_nosdst_e64_dpp
signature(7, 1, 164, 3432, 1, 0b00000), // 881 V_CMPX_EQ_F16_t16_e64
signature(11, 1, 165, 3439, 1, 0b00000), // 882 V_CMPX_EQ_F16_t16_e64_dpp
signature(6, 0, 166, 3450, 1, 0b00000), // 883 V_CMPX_EQ_F16_t16_nosdst_e64
signature(10, 0, 167, 3456, 1, 0b00000), // 884 V_CMPX_EQ_F16_t16_nosdst_e64_dpp
signature(2, 0, 85, 3466, 1, 0b00000), // 885 V_CMPX_EQ_I16_e32
signature(6, 0, 168, 3468, 1, 0b00000), // 886 V_CMPX_EQ_I16_e32_dpp
signature(3, 1, 71, 3474, 1, 0b00000), // 887 V_CMPX_EQ_I16_e64
signature(7, 1, 169, 3477, 1, 0b00000), // 888 V_CMPX_EQ_I16_e64_dpp
signature(2, 0, 85, 3484, 1, 0b00000), // 889 V_CMPX_EQ_I16_fake16_e32
signature(6, 0, 168, 3486, 1, 0b00000), // 890 V_CMPX_EQ_I16_fake16_e32_dpp
signature(2, 0, 85, 3492, 1, 0b00000), // 891 V_CMPX_EQ_I16_fake16_nosdst_e64
signature(6, 0, 168, 3494, 1, 0b00000), // 892 V_CMPX_EQ_I16_fake16_nosdst_e64_dpp
signature(6, 0, 152, 3500, 0, 0b00000), // 893 V_CMPX_EQ_I16_fake16_nosdst_sdwa
signature(8, 1, 153, 3506, 0, 0b00000), // 894 V_CMPX_EQ_I16_fake16_sdwa
signature(2, 0, 85, 3514, 1, 0b00000), // 895 V_CMPX_EQ_I16_t16_e32
signature(6, 1, 160, 3516, 1, 0b00000), // 896 V_CMPX_EQ_I16_t16_e64
signature(10, 1, 161, 3522, 1, 0b00000), // 897 V_CMPX_EQ_I16_t16_e64_dpp
signature(5, 0, 162, 3532, 1, 0b00000), // 898 V_CMPX_EQ_I16_t16_nosdst_e64
signature(9, 0, 163, 3537, 1, 0b00000), // 899 V_CMPX_EQ_I16_t16_nosdst_e64_dpp
signature(2, 0, 85, 3546, 1, 0b00000), // 900 V_CMPX_EQ_I32_e32
signature(3, 1, 71, 3548, 1, 0b00000), // 901 V_CMPX_EQ_I32_e64
signature(7, 1, 169, 3551, 1, 0b00000), // 902 V_CMPX_EQ_I32_e64_dpp
signature(2, 0, 85, 3558, 1, 0b00000), // 903 V_CMPX_EQ_I32_nosdst_e64
signature(6, 0, 168, 3560, 1, 0b00000), // 904 V_CMPX_EQ_I32_nosdst_e64_dpp
signature(6, 0, 152, 3566, 0, 0b00000), // 905 V_CMPX_EQ_I32_nosdst_sdwa
signature(8, 1, 153, 3572, 0, 0b00000), // 906 V_CMPX_EQ_I32_sdwa
signature(2, 0, 85, 3580, 1, 0b11111), // 907 V_CMPX_EQ_I64_e32
signature(3, 1, 71, 3582, 1, 0b00000), // 908 V_CMPX_EQ_I64_e64
signature(2, 0, 85, 3585, 1, 0b00000), // 909 V_CMPX_EQ_I64_nosdst_e64
signature(6, 1, 170, 3587, 1, 0b00000), // 910 V_CNDMASK_B16_fake16_e64
signature(11, 1, 171, 3593, 1, 0b00000), // 911 V_CNDMASK_B16_fake16_e64_dpp
signature(10, 1, 112, 3604, 0, 0b00000), // 912 V_CNDMASK_B16_fake16_sdwa
signature(7, 1, 172, 3614, 1, 0b00000), // 913 V_CNDMASK_B16_t16_e64
signature(12, 1, 173, 3621, 1, 0b00000), // 914 V_CNDMASK_B16_t16_e64_dpp
signature(6, 1, 170, 3633, 1, 0b00000), // 915 V_CNDMASK_B32_e64
signature(11, 1, 171, 3639, 1, 0b00000), // 916 V_CNDMASK_B32_e64_dpp
signature(4, 1, 106, 3650, 1, 0b11111), // 917 V_CNDMASK_B64_PSEUDO
signature(2, 1, 1, 3654, 1, 0b00000), // 918 V_COS_BF16_e32
signature(3, 1, 174, 3656, 1, 0b00000), // 919 V_COS_BF16_e64
signature(2, 1, 1, 3659, 1, 0b00000), // 920 V_COS_BF16_fake16_e32
signature(2, 1, 1, 3661, 1, 0b00000), // 921 V_COS_BF16_t16_e32
signature(4, 1, 175, 3663, 1, 0b00000), // 922 V_COS_BF16_t16_e64
signature(9, 1, 176, 3667, 1, 0b00000), // 923 V_COS_BF16_t16_e64_dpp
signature(9, 1, 177, 3676, 1, 0b00000), // 924 V_CUBEID_F32_e64
signature(14, 1, 178, 3685, 1, 0b00000), // 925 V_CUBEID_F32_e64_dpp
signature(5, 1, 179, 3699, 1, 0b00000), // 926 V_CVT_F16_BF8_e64
signature(10, 1, 180, 3099, 1, 0b00000), // 927 V_CVT_F16_BF8_e64_dpp
signature(8, 1, 141, 3704, 1, 0b00000), // 928 V_CVT_F16_BF8_fake16_dpp
signature(2, 1, 1, 3712, 1, 0b00000), // 929 V_CVT_F16_BF8_fake16_e32
signature(8, 1, 144, 3714, 0, 0b00000), // 930 V_CVT_F16_BF8_fake16_sdwa
signature(8, 1, 141, 3722, 1, 0b00000), // 931 V_CVT_F16_BF8_t16_dpp
signature(2, 1, 1, 3730, 1, 0b00000), // 932 V_CVT_F16_BF8_t16_e32
signature(5, 1, 179, 3732, 1, 0b00000), // 933 V_CVT_F16_BF8_t16_e64
signature(10, 1, 180, 3737, 1, 0b00000), // 934 V_CVT_F16_BF8_t16_e64_dpp
signature(2, 1, 1, 3747, 1, 0b00000), // 935 V_CVT_F16_F32_fake16_e32
signature(2, 1, 1, 3749, 1, 0b00000), // 936 V_CVT_F16_F32_t16_e32
signature(6, 1, 145, 3751, 1, 0b00000), // 937 V_CVT_F16_F32_t16_e64
signature(11, 1, 146, 3757, 1, 0b00000), // 938 V_CVT_F16_F32_t16_e64_dpp
signature(2, 1, 1, 3768, 1, 0b00000), // 939 V_CVT_F16_I16_e32
signature(4, 1, 181, 3770, 1, 0b00000), // 940 V_CVT_F16_I16_e64
signature(9, 1, 182, 3774, 1, 0b00000), // 941 V_CVT_F16_I16_e64_dpp
signature(7, 1, 135, 3783, 1, 0b00000), // 942 V_CVT_F16_I16_fake16_dpp
signature(2, 1, 1, 3790, 1, 0b00000), // 943 V_CVT_F16_I16_fake16_e32
signature(8, 1, 144, 3792, 0, 0b00000), // 944 V_CVT_F16_I16_fake16_sdwa
signature(2, 1, 1, 3800, 1, 0b00000), // 945 V_CVT_F16_I16_t16_e32
signature(6, 1, 145, 3802, 1, 0b00000), // 946 V_CVT_F16_I16_t16_e64
signature(5, 1, 142, 3808, 1, 0b00000), // 947 V_CVT_F32_BF16_e64
signature(8, 1, 141, 3813, 1, 0b00000), // 948 V_CVT_F32_BF16_fake16_dpp
signature(2, 1, 1, 3821, 1, 0b00000), // 949 V_CVT_F32_BF16_fake16_e32
signature(4, 1, 175, 3823, 1, 0b00000), // 950 V_CVT_F32_BF16_gfx1250_fake16_e64
signature(9, 1, 176, 3827, 1, 0b00000), // 951 V_CVT_F32_BF16_gfx1250_fake16_e64_dpp
signature(8, 1, 141, 3836, 1, 0b00000), // 952 V_CVT_F32_BF16_gfx1250_t16_dpp
signature(2, 1, 1, 3844, 1, 0b00000), // 953 V_CVT_F32_BF16_gfx1250_t16_e32
signature(4, 1, 175, 3846, 1, 0b00000), // 954 V_CVT_F32_BF16_gfx1250_t16_e64
signature(9, 1, 176, 3850, 1, 0b00000), // 955 V_CVT_F32_BF16_gfx1250_t16_e64_dpp
signature(6, 1, 145, 3859, 1, 0b00000), // 956 V_CVT_F32_BF16_t16_e64
signature(11, 1, 146, 3865, 1, 0b00000), // 957 V_CVT_F32_BF16_t16_e64_dpp
signature(3, 1, 183, 3876, 1, 0b00000), // 958 V_CVT_F32_BF8_OP_SEL_e64
signature(8, 1, 184, 3879, 1, 0b00000), // 959 V_CVT_F32_BF8_OP_SEL_e64_dpp
signature(4, 1, 181, 3887, 1, 0b00000), // 960 V_CVT_F32_BF8_e64
signature(6, 1, 185, 3891, 0, 0b00000), // 961 V_CVT_F32_BF8_sdwa
signature(2, 1, 1, 3897, 1, 0b00000), // 962 V_CVT_F32_F16_fake16_e32
signature(2, 1, 1, 3899, 1, 0b00000), // 963 V_CVT_F32_F16_t16_e32
signature(6, 1, 145, 3901, 1, 0b00000), // 964 V_CVT_F32_F16_t16_e64
signature(8, 1, 141, 3907, 1, 0b11111), // 965 V_CVT_F32_F64_dpp
signature(2, 1, 1, 3915, 1, 0b00000), // 966 V_CVT_F32_F64_e32
signature(5, 1, 142, 3917, 1, 0b00000), // 967 V_CVT_F32_F64_e64
signature(10, 1, 143, 3922, 1, 0b11111), // 968 V_CVT_F32_F64_e64_dpp
signature(4, 1, 186, 3887, 1, 0b00000), // 969 V_CVT_F32_FP8_gfx1250_e64
signature(9, 1, 187, 3774, 1, 0b00000), // 970 V_CVT_F32_FP8_gfx1250_e64_dpp
signature(8, 1, 141, 3932, 1, 0b11111), // 971 V_CVT_F64_F32_dpp
signature(2, 1, 1, 3940, 1, 0b11111), // 972 V_CVT_F64_F32_e32
signature(5, 1, 142, 3942, 1, 0b11111), // 973 V_CVT_F64_F32_e64
signature(10, 1, 143, 3947, 1, 0b11111), // 974 V_CVT_F64_F32_e64_dpp
signature(7, 1, 135, 3957, 1, 0b11111), // 975 V_CVT_F64_I32_dpp
signature(2, 1, 1, 3964, 1, 0b11111), // 976 V_CVT_F64_I32_e32
signature(4, 1, 181, 3966, 1, 0b11111), // 977 V_CVT_F64_I32_e64
signature(9, 1, 182, 3970, 1, 0b11111), // 978 V_CVT_F64_I32_e64_dpp
signature(4, 1, 188, 3979, 1, 0b00000), // 979 V_CVT_FLR_I32_F32_e64
signature(9, 1, 189, 3827, 1, 0b00000), // 980 V_CVT_FLR_I32_F32_e64_dpp
signature(7, 1, 136, 3983, 0, 0b00000), // 981 V_CVT_FLR_I32_F32_sdwa
signature(7, 1, 136, 3990, 0, 0b00000), // 982 V_CVT_I16_F16_fake16_sdwa
signature(7, 1, 135, 3997, 1, 0b00000), // 983 V_CVT_I32_I16_fake16_dpp
signature(2, 1, 1, 4004, 1, 0b00000), // 984 V_CVT_I32_I16_fake16_e32
signature(7, 1, 136, 4006, 0, 0b00000), // 985 V_CVT_I32_I16_fake16_sdwa
signature(2, 1, 1, 4013, 1, 0b00000), // 986 V_CVT_I32_I16_t16_e32
signature(4, 1, 175, 4015, 1, 0b00000), // 987 V_CVT_I32_I16_t16_e64
signature(6, 1, 190, 4019, 1, 0b00000), // 988 V_CVT_PKACCUM_U8_F32_e64
signature(7, 1, 121, 2603, 1, 0b00000), // 989 V_CVT_PKNORM_I16_F16_e64
signature(12, 1, 123, 2610, 1, 0b00000), // 990 V_CVT_PKNORM_I16_F16_e64_dpp
signature(7, 1, 121, 4025, 1, 0b00000), // 991 V_CVT_PKNORM_I16_F16_t16_e64
signature(12, 1, 123, 4032, 1, 0b00000), // 992 V_CVT_PKNORM_I16_F16_t16_e64_dpp
signature(6, 1, 190, 4044, 1, 0b00000), // 993 V_CVT_PKNORM_I16_F32_e64
signature(11, 1, 191, 4050, 1, 0b00000), // 994 V_CVT_PKNORM_I16_F32_e64_dpp
signature(5, 1, 192, 4061, 1, 0b00000), // 995 V_CVT_PK_BF8_F16_gfx1250_e64
signature(10, 1, 193, 3099, 1, 0b00000), // 996 V_CVT_PK_BF8_F16_gfx1250_e64_dpp
signature(5, 1, 192, 4066, 1, 0b00000), // 997 V_CVT_PK_BF8_F16_gfx1250_t16_e64
signature(10, 1, 193, 3737, 1, 0b00000), // 998 V_CVT_PK_BF8_F16_gfx1250_t16_e64_dpp
signature(7, 1, 194, 4071, 1, 0b00000), // 999 V_CVT_PK_BF8_F32_e64
signature(12, 1, 195, 4078, 1, 0b00000), // 1000 V_CVT_PK_BF8_F32_e64_dpp
signature(7, 1, 194, 4090, 1, 0b00000), // 1001 V_CVT_PK_BF8_F32_t16_e64
signature(12, 1, 195, 4097, 1, 0b00000), // 1002 V_CVT_PK_BF8_F32_t16_e64_dpp
signature(4, 1, 175, 4109, 1, 0b00000), // 1003 V_CVT_PK_F16_BF8_e64
signature(2, 1, 1, 4113, 1, 0b11111), // 1004 V_CVT_PK_F32_BF8_fake16_e32
signature(4, 1, 175, 4115, 1, 0b11111), // 1005 V_CVT_PK_F32_BF8_fake16_e64
signature(9, 1, 176, 4119, 1, 0b11111), // 1006 V_CVT_PK_F32_BF8_fake16_e64_dpp
signature(6, 1, 185, 4128, 0, 0b11111), // 1007 V_CVT_PK_F32_BF8_sdwa
signature(2, 1, 1, 4134, 1, 0b11111), // 1008 V_CVT_PK_F32_BF8_t16_e32
signature(4, 1, 175, 4136, 1, 0b11111), // 1009 V_CVT_PK_F32_BF8_t16_e64
signature(9, 1, 176, 4140, 1, 0b11111), // 1010 V_CVT_PK_F32_BF8_t16_e64_dpp
signature(8, 1, 196, 4149, 1, 0b00000), // 1011 V_CVT_PK_FP8_F32_gfx1250_e64
signature(13, 1, 197, 4157, 1, 0b00000), // 1012 V_CVT_PK_FP8_F32_gfx1250_e64_dpp
signature(8, 1, 196, 4170, 1, 0b00000), // 1013 V_CVT_PK_FP8_F32_gfx1250_t16_e64
signature(13, 1, 197, 4178, 1, 0b00000), // 1014 V_CVT_PK_FP8_F32_gfx1250_t16_e64_dpp
signature(8, 1, 198, 4191, 1, 0b00000), // 1015 V_CVT_PK_U8_F32_e64
signature(13, 1, 199, 3009, 1, 0b00000), // 1016 V_CVT_PK_U8_F32_e64_dpp
signature(4, 1, 106, 4199, 1, 0b00000), // 1017 V_CVT_SCALEF32_2XPK16_BF6_F32_e64
signature(7, 1, 194, 4203, 1, 0b00000), // 1018 V_CVT_SCALEF32_F16_BF8_e64
signature(6, 1, 131, 4210, 1, 0b00000), // 1019 V_CVT_SCALEF32_F32_BF8_e64
signature(3, 1, 109, 4216, 1, 0b00000), // 1020 V_CVT_SCALEF32_PK16_BF6_BF16_e64
signature(3, 1, 109, 4219, 1, 0b00000), // 1021 V_CVT_SCALEF32_PK16_BF6_F32_e64
signature(3, 1, 109, 4222, 1, 0b00000), // 1022 V_CVT_SCALEF32_PK32_BF16_BF6_e64
signature(3, 1, 109, 4225, 1, 0b00000), // 1023 V_CVT_SCALEF32_PK32_BF6_BF16_e64
signature(3, 1, 109, 4228, 1, 0b00000), // 1024 V_CVT_SCALEF32_PK32_F32_BF6_e64
signature(3, 1, 109, 4231, 1, 0b11111), // 1025 V_CVT_SCALEF32_PK8_BF8_BF16_e64
signature(3, 1, 109, 4234, 1, 0b11111), // 1026 V_CVT_SCALEF32_PK8_BF8_F32_e64
signature(3, 1, 109, 4237, 1, 0b00000), // 1027 V_CVT_SCALEF32_PK8_FP4_BF16_e64
signature(3, 1, 109, 4240, 1, 0b00000), // 1028 V_CVT_SCALEF32_PK8_FP4_F32_e64
signature(7, 1, 194, 4243, 1, 0b00000), // 1029 V_CVT_SCALEF32_PK_BF8_BF16_e64
signature(7, 1, 194, 4250, 1, 0b00000), // 1030 V_CVT_SCALEF32_PK_BF8_F16_e64
signature(9, 1, 200, 4257, 1, 0b00000), // 1031 V_CVT_SCALEF32_PK_BF8_F32_e64
signature(6, 1, 131, 4266, 1, 0b11111), // 1032 V_CVT_SCALEF32_PK_F32_BF8_e64
signature(11, 1, 132, 4272, 1, 0b11111), // 1033 V_CVT_SCALEF32_PK_F32_BF8_e64_dpp
signature(8, 1, 133, 4283, 1, 0b00000), // 1034 V_CVT_SCALEF32_PK_FP4_BF16_e64
signature(8, 1, 133, 4291, 1, 0b00000), // 1035 V_CVT_SCALEF32_PK_FP4_F16_e64
signature(9, 1, 200, 4299, 1, 0b00000), // 1036 V_CVT_SCALEF32_SR_BF8_BF16_e64
signature(9, 1, 200, 4308, 1, 0b00000), // 1037 V_CVT_SCALEF32_SR_BF8_F16_e64
signature(9, 1, 200, 4317, 1, 0b00000), // 1038 V_CVT_SCALEF32_SR_BF8_F32_e64
signature(4, 1, 106, 4326, 1, 0b00000), // 1039 V_CVT_SCALEF32_SR_PK16_BF6_BF16_e64
signature(4, 1, 106, 4330, 1, 0b00000), // 1040 V_CVT_SCALEF32_SR_PK16_BF6_F32_e64
signature(4, 1, 106, 4334, 1, 0b00000), // 1041 V_CVT_SCALEF32_SR_PK32_BF6_BF16_e64
signature(4, 1, 106, 4338, 1, 0b00000), // 1042 V_CVT_SCALEF32_SR_PK32_BF6_F32_e64
signature(4, 1, 106, 4342, 1, 0b11111), // 1043 V_CVT_SCALEF32_SR_PK8_BF8_BF16_e64
signature(4, 1, 106, 4346, 1, 0b11111), // 1044 V_CVT_SCALEF32_SR_PK8_BF8_F32_e64
signature(4, 1, 106, 4350, 1, 0b00000), // 1045 V_CVT_SCALEF32_SR_PK8_FP4_BF16_e64
signature(4, 1, 106, 4354, 1, 0b00000), // 1046 V_CVT_SCALEF32_SR_PK8_FP4_F32_e64
signature(9, 1, 200, 4358, 1, 0b00000), // 1047 V_CVT_SCALEF32_SR_PK_FP4_BF16_e64
signature(9, 1, 200, 4367, 1, 0b00000), // 1048 V_CVT_SCALEF32_SR_PK_FP4_F16_e64
signature(9, 1, 200, 4376, 1, 0b11111), // 1049 V_CVT_SCALEF32_SR_PK_FP4_F32_e64
signature(4, 1, 201, 4385, 1, 0b00000), // 1050 V_CVT_SCALE_PK16_BF16_BF6_e64
signature(4, 1, 201, 4389, 1, 0b00000), // 1051 V_CVT_SCALE_PK16_F32_BF6_e64
signature(4, 1, 201, 4393, 1, 0b11111), // 1052 V_CVT_SCALE_PK8_BF16_BF8_e64
signature(4, 1, 201, 4397, 1, 0b00000), // 1053 V_CVT_SCALE_PK8_BF16_FP4_e64
signature(4, 1, 201, 4401, 1, 0b11111), // 1054 V_CVT_SCALE_PK8_F32_BF8_e64
signature(4, 1, 201, 4405, 1, 0b00000), // 1055 V_CVT_SCALE_PK8_F32_FP4_e64
signature(7, 1, 194, 4409, 1, 0b00000), // 1056 V_CVT_SR_BF16_F32_e64
signature(8, 1, 202, 4416, 1, 0b00000), // 1057 V_CVT_SR_BF8_F16_e64
signature(13, 1, 203, 4424, 1, 0b00000), // 1058 V_CVT_SR_BF8_F16_e64_dpp
signature(8, 1, 202, 4437, 1, 0b00000), // 1059 V_CVT_SR_BF8_F16_t16_e64
signature(13, 1, 203, 4445, 1, 0b00000), // 1060 V_CVT_SR_BF8_F16_t16_e64_dpp
signature(8, 1, 133, 4458, 1, 0b00000), // 1061 V_CVT_SR_BF8_F32_e64
signature(13, 1, 134, 4466, 1, 0b00000), // 1062 V_CVT_SR_BF8_F32_e64_dpp
signature(7, 1, 204, 4409, 1, 0b00000), // 1063 V_CVT_SR_BF8_F32_gfx12_e64
signature(12, 1, 205, 4479, 1, 0b00000), // 1064 V_CVT_SR_BF8_F32_gfx12_e64_dpp
signature(8, 1, 206, 4491, 1, 0b00000), // 1065 V_CVT_SR_FP8_F32_gfx1250_e64
signature(13, 1, 207, 4499, 1, 0b00000), // 1066 V_CVT_SR_FP8_F32_gfx1250_e64_dpp
signature(9, 1, 177, 4512, 1, 0b00000), // 1067 V_CVT_SR_PK_BF16_F32_e64
signature(14, 1, 178, 4521, 1, 0b00000), // 1068 V_CVT_SR_PK_BF16_F32_e64_dpp
signature(9, 1, 177, 4535, 1, 0b00000), // 1069 V_DIV_FIXUP_F16_e64
signature(14, 1, 178, 4544, 1, 0b00000), // 1070 V_DIV_FIXUP_F16_e64_dpp
signature(10, 1, 208, 4558, 1, 0b00000), // 1071 V_DIV_FIXUP_F16_gfx9_e64
signature(15, 1, 209, 4568, 1, 0b00000), // 1072 V_DIV_FIXUP_F16_gfx9_e64_dpp
signature(10, 1, 208, 4583, 1, 0b00000), // 1073 V_DIV_FIXUP_F16_gfx9_t16_e64
signature(15, 1, 209, 4593, 1, 0b00000), // 1074 V_DIV_FIXUP_F16_gfx9_t16_e64_dpp
signature(9, 1, 177, 4608, 1, 0b11111), // 1075 V_DIV_FIXUP_F64_e64
signature(14, 1, 178, 4617, 1, 0b11111), // 1076 V_DIV_FIXUP_F64_e64_dpp
signature(10, 2, 210, 4631, 1, 0b00000), // 1077 V_DIV_SCALE_F32_e64
signature(10, 2, 210, 4641, 1, 0b11111), // 1078 V_DIV_SCALE_F64_e64
signature(15, 2, 211, 4651, 1, 0b11111), // 1079 V_DIV_SCALE_F64_e64_dpp
signature(10, 1, 212, 4666, 1, 0b00000), // 1080 V_DOT2C_F32_BF16_dpp
signature(4, 1, 106, 4676, 1, 0b00000), // 1081 V_DOT2C_F32_BF16_e32
signature(9, 1, 177, 4680, 1, 0b00000), // 1082 V_DOT2C_F32_BF16_e64
signature(14, 1, 178, 4689, 1, 0b00000), // 1083 V_DOT2C_F32_BF16_e64_dpp
signature(4, 1, 106, 4703, 1, 0b00000), // 1084 V_DOT2C_F32_F16_e32
signature(9, 1, 177, 4707, 1, 0b00000), // 1085 V_DOT2C_F32_F16_e64
signature(14, 1, 178, 4716, 1, 0b00000), // 1086 V_DOT2C_F32_F16_e64_dpp
signature(4, 1, 106, 4730, 1, 0b00000), // 1087 V_DOT2C_I32_I16_e32
signature(8, 1, 198, 4734, 1, 0b00000), // 1088 V_DOT2C_I32_I16_e64
signature(8, 1, 133, 4742, 1, 0b00000), // 1089 V_DOT2_BF16_BF16_e64
signature(13, 1, 134, 4750, 1, 0b00000), // 1090 V_DOT2_BF16_BF16_e64_dpp
signature(8, 1, 133, 4763, 1, 0b00000), // 1091 V_DOT2_BF16_BF16_t16_e64
signature(13, 1, 134, 4771, 1, 0b00000), // 1092 V_DOT2_BF16_BF16_t16_e64_dpp
signature(8, 1, 133, 4784, 1, 0b00000), // 1093 V_DOT2_F16_F16_e64
signature(13, 1, 134, 4792, 1, 0b00000), // 1094 V_DOT2_F16_F16_e64_dpp
signature(8, 1, 133, 4805, 1, 0b00000), // 1095 V_DOT2_F16_F16_t16_e64
signature(13, 1, 134, 4813, 1, 0b00000), // 1096 V_DOT2_F16_F16_t16_e64_dpp
signature(12, 1, 213, 4826, 1, 0b00000), // 1097 V_DOT2_F32_BF16
signature(17, 1, 214, 4838, 1, 0b00000), // 1098 V_DOT2_F32_BF16_dpp
signature(12, 1, 213, 4855, 1, 0b00000), // 1099 V_DOT2_F32_F16
signature(17, 1, 214, 4867, 1, 0b00000), // 1100 V_DOT2_F32_F16_dpp
signature(12, 1, 213, 4884, 1, 0b00000), // 1101 V_DOT2_I32_I16
signature(7, 1, 215, 4896, 1, 0b00000), // 1102 V_DOT4_F32_BF8_BF8
signature(14, 1, 216, 4903, 1, 0b00000), // 1103 V_DOT4_F32_BF8_BF8_dpp
signature(10, 1, 217, 4917, 1, 0b00000), // 1104 V_DOT4_I32_I8
signature(4, 1, 218, 4927, 1, 0b00000), // 1105 V_FMAAK_F16
signature(4, 1, 218, 4931, 1, 0b00000), // 1106 V_FMAAK_F16_fake16
signature(4, 1, 218, 4935, 1, 0b00000), // 1107 V_FMAAK_F16_t16
signature(4, 1, 218, 4939, 1, 0b00000), // 1108 V_FMAAK_F32
signature(4, 1, 218, 4943, 1, 0b11111), // 1109 V_FMAAK_F64
signature(4, 1, 106, 4947, 1, 0b00000), // 1110 V_FMAC_F16_e32
signature(9, 1, 177, 4951, 1, 0b00000), // 1111 V_FMAC_F16_e64
signature(14, 1, 178, 4960, 1, 0b00000), // 1112 V_FMAC_F16_e64_dpp
signature(10, 1, 212, 4974, 1, 0b00000), // 1113 V_FMAC_F16_fake16_dpp
signature(4, 1, 106, 4984, 1, 0b00000), // 1114 V_FMAC_F16_fake16_e32
signature(12, 1, 219, 4988, 0, 0b00000), // 1115 V_FMAC_F16_fake16_sdwa
signature(10, 1, 212, 5000, 1, 0b00000), // 1116 V_FMAC_F16_t16_dpp
signature(4, 1, 106, 5010, 1, 0b00000), // 1117 V_FMAC_F16_t16_e32
signature(10, 1, 208, 5014, 1, 0b00000), // 1118 V_FMAC_F16_t16_e64
signature(15, 1, 209, 5024, 1, 0b00000), // 1119 V_FMAC_F16_t16_e64_dpp
signature(4, 1, 106, 5039, 1, 0b00000), // 1120 V_FMAC_F32_e32
signature(9, 1, 177, 5043, 1, 0b00000), // 1121 V_FMAC_F32_e64
signature(14, 1, 178, 5052, 1, 0b00000), // 1122 V_FMAC_F32_e64_dpp
signature(12, 1, 219, 5066, 0, 0b00000), // 1123 V_FMAC_F32_sdwa
signature(10, 1, 212, 5078, 1, 0b11111), // 1124 V_FMAC_F64_dpp
signature(4, 1, 106, 5088, 1, 0b11111), // 1125 V_FMAC_F64_e32
signature(9, 1, 177, 5092, 1, 0b11111), // 1126 V_FMAC_F64_e64
signature(14, 1, 178, 5101, 1, 0b11111), // 1127 V_FMAC_F64_e64_dpp
signature(4, 1, 220, 5115, 5, 0b00000), // 1128 V_FMAMK_F16
signature(4, 1, 220, 5119, 5, 0b00000), // 1129 V_FMAMK_F16_fake16
signature(4, 1, 220, 5123, 5, 0b00000), // 1130 V_FMAMK_F16_t16
signature(4, 1, 220, 5127, 5, 0b00000), // 1131 V_FMAMK_F32
signature(4, 1, 220, 5131, 5, 0b11111), // 1132 V_FMAMK_F64
signature(11, 1, 221, 5135, 1, 0b00000), // 1133 V_FMA_MIXHI_BF16
signature(16, 1, 222, 5146, 1, 0b00000), // 1134 V_FMA_MIXHI_BF16_dpp
signature(11, 1, 221, 5162, 1, 0b00000), // 1135 V_FMA_MIXHI_F16
signature(16, 1, 222, 5173, 1, 0b00000), // 1136 V_FMA_MIXHI_F16_dpp
signature(10, 1, 223, 5189, 1, 0b00000), // 1137 V_FMA_MIX_BF16_t16
signature(15, 1, 224, 5199, 1, 0b00000), // 1138 V_FMA_MIX_BF16_t16_dpp
signature(10, 1, 223, 5214, 1, 0b00000), // 1139 V_FMA_MIX_F32
signature(10, 1, 223, 5224, 1, 0b00000), // 1140 V_FMA_MIX_F32_BF16
signature(15, 1, 224, 5234, 1, 0b00000), // 1141 V_FMA_MIX_F32_BF16_dpp
signature(15, 1, 224, 5249, 1, 0b00000), // 1142 V_FMA_MIX_F32_dpp
signature(4, 1, 0, 5264, 0, 0b00000), // 1143 V_INDIRECT_REG_READ_GPR_IDX_B32_V1
signature(4, 1, 0, 5268, 0, 0b00000), // 1144 V_INDIRECT_REG_READ_GPR_IDX_B32_V10
signature(4, 1, 0, 5272, 0, 0b00000), // 1145 V_INDIRECT_REG_READ_GPR_IDX_B32_V11
signature(4, 1, 0, 5276, 0, 0b00000), // 1146 V_INDIRECT_REG_READ_GPR_IDX_B32_V12
signature(4, 1, 0, 5280, 0, 0b00000), // 1147 V_INDIRECT_REG_READ_GPR_IDX_B32_V16
signature(4, 1, 0, 5284, 0, 0b00000), // 1148 V_INDIRECT_REG_READ_GPR_IDX_B32_V2
signature(4, 1, 0, 5288, 0, 0b00000), // 1149 V_INDIRECT_REG_READ_GPR_IDX_B32_V3
signature(4, 1, 0, 5292, 0, 0b00000), // 1150 V_INDIRECT_REG_READ_GPR_IDX_B32_V32
signature(4, 1, 0, 5296, 0, 0b00000), // 1151 V_INDIRECT_REG_READ_GPR_IDX_B32_V4
signature(4, 1, 0, 5300, 0, 0b00000), // 1152 V_INDIRECT_REG_READ_GPR_IDX_B32_V5
signature(4, 1, 0, 5304, 0, 0b00000), // 1153 V_INDIRECT_REG_READ_GPR_IDX_B32_V6
signature(4, 1, 0, 5308, 0, 0b00000), // 1154 V_INDIRECT_REG_READ_GPR_IDX_B32_V7
signature(4, 1, 0, 5312, 0, 0b00000), // 1155 V_INDIRECT_REG_READ_GPR_IDX_B32_V8
signature(4, 1, 0, 5316, 0, 0b00000), // 1156 V_INDIRECT_REG_READ_GPR_IDX_B32_V9
signature(5, 1, 0, 5320, 0, 0b00000), // 1157 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V1
signature(5, 1, 0, 5325, 0, 0b00000), // 1158 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V10
signature(5, 1, 0, 5330, 0, 0b00000), // 1159 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V11
signature(5, 1, 0, 5335, 0, 0b00000), // 1160 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V12
signature(5, 1, 0, 5340, 0, 0b00000), // 1161 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V16
signature(5, 1, 0, 5345, 0, 0b00000), // 1162 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V2
signature(5, 1, 0, 5350, 0, 0b00000), // 1163 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V3
signature(5, 1, 0, 5355, 0, 0b00000), // 1164 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V32
signature(5, 1, 0, 5360, 0, 0b00000), // 1165 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V4
signature(5, 1, 0, 5365, 0, 0b00000), // 1166 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V5
signature(5, 1, 0, 5370, 0, 0b00000), // 1167 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V6
signature(5, 1, 0, 5375, 0, 0b00000), // 1168 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V7
signature(5, 1, 0, 5380, 0, 0b00000), // 1169 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V8
signature(5, 1, 0, 5385, 0, 0b00000), // 1170 V_INDIRECT_REG_WRITE_GPR_IDX_B32_V9
signature(4, 1, 0, 5390, 1, 0b00000), // 1171 V_INDIRECT_REG_WRITE_MOVREL_B32_V1
signature(4, 1, 0, 5394, 1, 0b00000), // 1172 V_INDIRECT_REG_WRITE_MOVREL_B32_V10
signature(4, 1, 0, 5398, 1, 0b00000), // 1173 V_INDIRECT_REG_WRITE_MOVREL_B32_V11
signature(4, 1, 0, 5402, 1, 0b00000), // 1174 V_INDIRECT_REG_WRITE_MOVREL_B32_V12
signature(4, 1, 0, 5406, 1, 0b00000), // 1175 V_INDIRECT_REG_WRITE_MOVREL_B32_V16
signature(4, 1, 0, 5410, 1, 0b00000), // 1176 V_INDIRECT_REG_WRITE_MOVREL_B32_V2
signature(4, 1, 0, 5414, 1, 0b00000), // 1177 V_INDIRECT_REG_WRITE_MOVREL_B32_V3
signature(4, 1, 0, 5418, 1, 0b00000), // 1178 V_INDIRECT_REG_WRITE_MOVREL_B32_V32
signature(4, 1, 0, 5422, 1, 0b00000), // 1179 V_INDIRECT_REG_WRITE_MOVREL_B32_V4
signature(4, 1, 0, 5426, 1, 0b00000), // 1180 V_INDIRECT_REG_WRITE_MOVREL_B32_V5
signature(4, 1, 0, 5430, 1, 0b00000), // 1181 V_INDIRECT_REG_WRITE_MOVREL_B32_V6
signature(4, 1, 0, 5434, 1, 0b00000), // 1182 V_INDIRECT_REG_WRITE_MOVREL_B32_V7
signature(4, 1, 0, 5438, 1, 0b00000), // 1183 V_INDIRECT_REG_WRITE_MOVREL_B32_V8
signature(4, 1, 0, 5442, 1, 0b00000), // 1184 V_INDIRECT_REG_WRITE_MOVREL_B32_V9
signature(4, 1, 0, 1373, 0, 0b00000), // 1185 V_INTERP_MOV_F32
signature(6, 1, 225, 5446, 1, 0b00000), // 1186 V_INTERP_MOV_F32_e64
signature(10, 1, 226, 5452, 1, 0b00000), // 1187 V_INTERP_P10_F16_F32_inreg_fake16
signature(10, 1, 226, 5462, 1, 0b00000), // 1188 V_INTERP_P10_F16_F32_inreg_t16
signature(9, 1, 227, 5472, 1, 0b00000), // 1189 V_INTERP_P10_F32_inreg
signature(8, 1, 228, 5481, 1, 0b00000), // 1190 V_INTERP_P1LL_F16
signature(10, 1, 229, 5489, 1, 0b00000), // 1191 V_INTERP_P1LV_F16
signature(4, 1, 0, 5499, 0, 0b00000), // 1192 V_INTERP_P1_F32
signature(7, 1, 230, 5503, 1, 0b00000), // 1193 V_INTERP_P1_F32_e64
signature(9, 1, 231, 5510, 1, 0b00000), // 1194 V_INTERP_P2_F16
signature(10, 1, 226, 5519, 1, 0b00000), // 1195 V_INTERP_P2_F16_F32_inreg_t16
signature(10, 1, 232, 5489, 1, 0b00000), // 1196 V_INTERP_P2_F16_opsel
signature(5, 1, 0, 5529, 0, 0b00000), // 1197 V_INTERP_P2_F32
signature(7, 1, 116, 5534, 1, 0b00000), // 1198 V_LDEXP_F32_e64
signature(12, 1, 117, 5541, 1, 0b00000), // 1199 V_LDEXP_F32_e64_dpp
signature(7, 1, 116, 5553, 1, 0b11111), // 1200 V_LDEXP_F64_e64
signature(12, 1, 117, 5560, 1, 0b11111), // 1201 V_LDEXP_F64_e64_dpp
signature(8, 1, 108, 5572, 1, 0b11111), // 1202 V_LSHLREV_B64_pseudo_dpp
signature(3, 1, 109, 5580, 1, 0b11111), // 1203 V_LSHLREV_B64_pseudo_e32
signature(4, 1, 106, 5583, 1, 0b11111), // 1204 V_LSHL_ADD_U64_e64
signature(9, 1, 107, 5587, 1, 0b11111), // 1205 V_LSHL_ADD_U64_e64_dpp
signature(4, 1, 220, 5115, 1, 0b00000), // 1206 V_MADMK_F16
signature(4, 1, 220, 5127, 1, 0b00000), // 1207 V_MADMK_F32
signature(5, 1, 126, 5596, 1, 0b00000), // 1208 V_MAD_I16_e64
signature(10, 1, 127, 5601, 1, 0b00000), // 1209 V_MAD_I16_e64_dpp
signature(9, 1, 128, 3038, 1, 0b00000), // 1210 V_MAD_I16_gfx9_e64
signature(11, 1, 130, 5611, 1, 0b00000), // 1211 V_MAD_I16_gfx9_e64_dpp
signature(14, 1, 129, 3047, 1, 0b00000), // 1212 V_MAD_I16_gfx9_fake16_e64_dpp
signature(9, 1, 128, 3061, 1, 0b00000), // 1213 V_MAD_I16_gfx9_t16_e64
signature(14, 1, 129, 3070, 1, 0b00000), // 1214 V_MAD_I16_gfx9_t16_e64_dpp
signature(9, 1, 128, 5622, 1, 0b00000), // 1215 V_MAD_I32_I16_e64
signature(11, 1, 130, 5631, 1, 0b00000), // 1216 V_MAD_I32_I16_e64_dpp
signature(14, 1, 129, 5642, 1, 0b00000), // 1217 V_MAD_I32_I16_fake16_e64_dpp
signature(9, 1, 128, 5656, 1, 0b00000), // 1218 V_MAD_I32_I16_t16_e64
signature(14, 1, 129, 5665, 1, 0b00000), // 1219 V_MAD_I32_I16_t16_e64_dpp
signature(6, 2, 110, 5679, 1, 0b11111), // 1220 V_MAD_I64_I32_e64
signature(11, 2, 111, 5685, 1, 0b11111), // 1221 V_MAD_I64_I32_e64_dpp
signature(5, 1, 126, 5696, 1, 0b11111), // 1222 V_MAD_NC_I64_I32_e64
signature(10, 1, 127, 5701, 1, 0b11111), // 1223 V_MAD_NC_I64_I32_e64_dpp
signature(8, 1, 119, 5711, 1, 0b00000), // 1224 V_MAXIMUM_F16_e64
signature(13, 1, 120, 5719, 1, 0b00000), // 1225 V_MAXIMUM_F16_e64_dpp
signature(7, 1, 116, 5732, 1, 0b00000), // 1226 V_MAX_BF16_PSEUDO_e64
signature(12, 1, 117, 5739, 1, 0b00000), // 1227 V_MAX_BF16_PSEUDO_e64_dpp
signature(3, 1, 109, 2847, 1, 0b11111), // 1228 V_MAX_I64_e64
signature(8, 1, 108, 5751, 1, 0b11111), // 1229 V_MAX_I64_e64_dpp
signature(6, 1, 233, 5759, 1, 0b00000), // 1230 V_MFMA_F32_16X16X128_F8F6F4_f4_f4_e64
signature(6, 1, 233, 5765, 1, 0b00000), // 1231 V_MFMA_F32_16X16X128_F8F6F4_f4_f4_vgprcd_e64
signature(6, 1, 233, 5771, 1, 0b00000), // 1232 V_MFMA_F32_16X16X128_F8F6F4_f4_f6_e64
signature(6, 1, 233, 5777, 1, 0b00000), // 1233 V_MFMA_F32_16X16X128_F8F6F4_f4_f6_vgprcd_e64
signature(6, 1, 233, 5783, 1, 0b00000), // 1234 V_MFMA_F32_16X16X128_F8F6F4_f4_f8_e64
signature(6, 1, 233, 5789, 1, 0b00000), // 1235 V_MFMA_F32_16X16X128_F8F6F4_f4_f8_vgprcd_e64
signature(6, 1, 233, 5795, 1, 0b00000), // 1236 V_MFMA_F32_16X16X128_F8F6F4_f6_f4_e64
signature(6, 1, 233, 5801, 1, 0b00000), // 1237 V_MFMA_F32_16X16X128_F8F6F4_f6_f4_vgprcd_e64
signature(6, 1, 233, 5807, 1, 0b00000), // 1238 V_MFMA_F32_16X16X128_F8F6F4_f6_f6_e64
signature(6, 1, 233, 5813, 1, 0b00000), // 1239 V_MFMA_F32_16X16X128_F8F6F4_f6_f6_vgprcd_e64
signature(6, 1, 233, 5819, 1, 0b00000), // 1240 V_MFMA_F32_16X16X128_F8F6F4_f6_f8_e64
signature(6, 1, 233, 5825, 1, 0b00000), // 1241 V_MFMA_F32_16X16X128_F8F6F4_f6_f8_vgprcd_e64
signature(6, 1, 233, 5831, 1, 0b00000), // 1242 V_MFMA_F32_16X16X128_F8F6F4_f8_f4_e64
signature(6, 1, 233, 5837, 1, 0b00000), // 1243 V_MFMA_F32_16X16X128_F8F6F4_f8_f4_vgprcd_e64
signature(6, 1, 233, 5843, 1, 0b00000), // 1244 V_MFMA_F32_16X16X128_F8F6F4_f8_f6_e64
signature(6, 1, 233, 5849, 1, 0b00000), // 1245 V_MFMA_F32_16X16X128_F8F6F4_f8_f6_vgprcd_e64
signature(6, 1, 233, 5855, 1, 0b00000), // 1246 V_MFMA_F32_16X16X128_F8F6F4_f8_f8_e64
signature(6, 1, 233, 5861, 1, 0b00000), // 1247 V_MFMA_F32_16X16X128_F8F6F4_f8_f8_vgprcd_e64
signature(7, 1, 234, 5867, 1, 0b01100), // 1248 V_MFMA_F32_16X16X16BF16_1K_e64
signature(7, 1, 234, 5874, 1, 0b01100), // 1249 V_MFMA_F32_16X16X16BF16_1K_vgprcd_e64
signature(7, 1, 234, 5881, 1, 0b00000), // 1250 V_MFMA_F32_16X16X1F32_e64
signature(7, 1, 234, 5888, 1, 0b00000), // 1251 V_MFMA_F32_16X16X1F32_mac_e64
signature(7, 1, 234, 5895, 1, 0b00000), // 1252 V_MFMA_F32_16X16X1F32_mac_vgprcd_e64
signature(7, 1, 234, 5902, 1, 0b00000), // 1253 V_MFMA_F32_16X16X1F32_vgprcd_e64
signature(7, 1, 234, 5909, 1, 0b00000), // 1254 V_MFMA_F32_16X16X2BF16_e64
signature(7, 1, 234, 5916, 1, 0b00000), // 1255 V_MFMA_F32_16X16X2BF16_mac_e64
signature(7, 1, 234, 5923, 1, 0b00000), // 1256 V_MFMA_F32_16X16X2BF16_mac_vgprcd_e64
signature(7, 1, 234, 5930, 1, 0b00000), // 1257 V_MFMA_F32_16X16X2BF16_vgprcd_e64
signature(7, 1, 234, 5937, 1, 0b00000), // 1258 V_MFMA_F32_16X16X32_BF16_e64
signature(7, 1, 234, 5944, 1, 0b00000), // 1259 V_MFMA_F32_16X16X32_BF16_vgprcd_e64
signature(7, 1, 234, 5951, 1, 0b01100), // 1260 V_MFMA_F32_16X16X4BF16_1K_e64
signature(7, 1, 234, 5958, 1, 0b01100), // 1261 V_MFMA_F32_16X16X4BF16_1K_mac_e64
signature(7, 1, 234, 5965, 1, 0b01100), // 1262 V_MFMA_F32_16X16X4BF16_1K_mac_vgprcd_e64
signature(7, 1, 234, 5972, 1, 0b01100), // 1263 V_MFMA_F32_16X16X4BF16_1K_vgprcd_e64
signature(7, 1, 234, 5979, 1, 0b00000), // 1264 V_MFMA_F32_16X16X4F32_e64
signature(7, 1, 234, 5986, 1, 0b00000), // 1265 V_MFMA_F32_16X16X4F32_vgprcd_e64
signature(7, 1, 234, 5993, 1, 0b00000), // 1266 V_MFMA_F32_16X16X8BF16_e64
signature(7, 1, 234, 6000, 1, 0b00000), // 1267 V_MFMA_F32_16X16X8BF16_vgprcd_e64
signature(7, 1, 234, 6007, 1, 0b00000), // 1268 V_MFMA_F32_32X32X16_BF16_e64
signature(7, 1, 234, 6014, 1, 0b00000), // 1269 V_MFMA_F32_32X32X16_BF16_mac_e64
signature(7, 1, 234, 6021, 1, 0b00000), // 1270 V_MFMA_F32_32X32X16_BF16_mac_vgprcd_e64
signature(7, 1, 234, 6028, 1, 0b00000), // 1271 V_MFMA_F32_32X32X16_BF16_vgprcd_e64
signature(7, 1, 234, 6035, 1, 0b00000), // 1272 V_MFMA_F32_32X32X1F32_e64
signature(7, 1, 234, 6042, 1, 0b00000), // 1273 V_MFMA_F32_32X32X1F32_mac_e64
signature(7, 1, 234, 6049, 1, 0b00000), // 1274 V_MFMA_F32_32X32X1F32_mac_vgprcd_e64
signature(7, 1, 234, 6056, 1, 0b00000), // 1275 V_MFMA_F32_32X32X1F32_vgprcd_e64
signature(7, 1, 234, 6063, 1, 0b00000), // 1276 V_MFMA_F32_32X32X2BF16_e64
signature(7, 1, 234, 6070, 1, 0b00000), // 1277 V_MFMA_F32_32X32X2BF16_mac_e64
signature(7, 1, 234, 6077, 1, 0b00000), // 1278 V_MFMA_F32_32X32X2BF16_mac_vgprcd_e64
signature(7, 1, 234, 6084, 1, 0b00000), // 1279 V_MFMA_F32_32X32X2BF16_vgprcd_e64
signature(7, 1, 234, 6091, 1, 0b01100), // 1280 V_MFMA_F32_32X32X4BF16_1K_e64
signature(7, 1, 234, 6098, 1, 0b01100), // 1281 V_MFMA_F32_32X32X4BF16_1K_mac_e64
signature(7, 1, 234, 6105, 1, 0b01100), // 1282 V_MFMA_F32_32X32X4BF16_1K_mac_vgprcd_e64
signature(7, 1, 234, 6112, 1, 0b01100), // 1283 V_MFMA_F32_32X32X4BF16_1K_vgprcd_e64
signature(6, 1, 233, 6119, 1, 0b00000), // 1284 V_MFMA_F32_32X32X64_F8F6F4_f4_f4_e64
signature(6, 1, 233, 6125, 1, 0b00000), // 1285 V_MFMA_F32_32X32X64_F8F6F4_f4_f4_mac_e64
signature(6, 1, 233, 6131, 1, 0b00000), // 1286 V_MFMA_F32_32X32X64_F8F6F4_f4_f4_mac_vgprcd_e64
signature(6, 1, 233, 6137, 1, 0b00000), // 1287 V_MFMA_F32_32X32X64_F8F6F4_f4_f4_vgprcd_e64
signature(6, 1, 233, 6143, 1, 0b00000), // 1288 V_MFMA_F32_32X32X64_F8F6F4_f4_f6_e64
signature(6, 1, 233, 6149, 1, 0b00000), // 1289 V_MFMA_F32_32X32X64_F8F6F4_f4_f6_mac_e64
signature(6, 1, 233, 6155, 1, 0b00000), // 1290 V_MFMA_F32_32X32X64_F8F6F4_f4_f6_mac_vgprcd_e64
signature(6, 1, 233, 6161, 1, 0b00000), // 1291 V_MFMA_F32_32X32X64_F8F6F4_f4_f6_vgprcd_e64
signature(6, 1, 233, 6167, 1, 0b00000), // 1292 V_MFMA_F32_32X32X64_F8F6F4_f4_f8_e64
signature(6, 1, 233, 6173, 1, 0b00000), // 1293 V_MFMA_F32_32X32X64_F8F6F4_f4_f8_mac_e64
signature(6, 1, 233, 6179, 1, 0b00000), // 1294 V_MFMA_F32_32X32X64_F8F6F4_f4_f8_mac_vgprcd_e64
signature(6, 1, 233, 6185, 1, 0b00000), // 1295 V_MFMA_F32_32X32X64_F8F6F4_f4_f8_vgprcd_e64
signature(6, 1, 233, 6191, 1, 0b00000), // 1296 V_MFMA_F32_32X32X64_F8F6F4_f6_f4_e64
signature(6, 1, 233, 6197, 1, 0b00000), // 1297 V_MFMA_F32_32X32X64_F8F6F4_f6_f4_mac_e64
signature(6, 1, 233, 6203, 1, 0b00000), // 1298 V_MFMA_F32_32X32X64_F8F6F4_f6_f4_mac_vgprcd_e64
signature(6, 1, 233, 6209, 1, 0b00000), // 1299 V_MFMA_F32_32X32X64_F8F6F4_f6_f4_vgprcd_e64
signature(6, 1, 233, 6215, 1, 0b00000), // 1300 V_MFMA_F32_32X32X64_F8F6F4_f6_f6_e64
signature(6, 1, 233, 6221, 1, 0b00000), // 1301 V_MFMA_F32_32X32X64_F8F6F4_f6_f6_mac_e64
signature(6, 1, 233, 6227, 1, 0b00000), // 1302 V_MFMA_F32_32X32X64_F8F6F4_f6_f6_mac_vgprcd_e64
signature(6, 1, 233, 6233, 1, 0b00000), // 1303 V_MFMA_F32_32X32X64_F8F6F4_f6_f6_vgprcd_e64
signature(6, 1, 233, 6239, 1, 0b00000), // 1304 V_MFMA_F32_32X32X64_F8F6F4_f6_f8_e64
signature(6, 1, 233, 6245, 1, 0b00000), // 1305 V_MFMA_F32_32X32X64_F8F6F4_f6_f8_mac_e64
signature(6, 1, 233, 6251, 1, 0b00000), // 1306 V_MFMA_F32_32X32X64_F8F6F4_f6_f8_mac_vgprcd_e64
signature(6, 1, 233, 6257, 1, 0b00000), // 1307 V_MFMA_F32_32X32X64_F8F6F4_f6_f8_vgprcd_e64
signature(6, 1, 233, 6263, 1, 0b00000), // 1308 V_MFMA_F32_32X32X64_F8F6F4_f8_f4_e64
signature(6, 1, 233, 6269, 1, 0b00000), // 1309 V_MFMA_F32_32X32X64_F8F6F4_f8_f4_mac_e64
signature(6, 1, 233, 6275, 1, 0b00000), // 1310 V_MFMA_F32_32X32X64_F8F6F4_f8_f4_mac_vgprcd_e64
signature(6, 1, 233, 6281, 1, 0b00000), // 1311 V_MFMA_F32_32X32X64_F8F6F4_f8_f4_vgprcd_e64
signature(6, 1, 233, 6287, 1, 0b00000), // 1312 V_MFMA_F32_32X32X64_F8F6F4_f8_f6_e64
signature(6, 1, 233, 6293, 1, 0b00000), // 1313 V_MFMA_F32_32X32X64_F8F6F4_f8_f6_mac_e64
signature(6, 1, 233, 6299, 1, 0b00000), // 1314 V_MFMA_F32_32X32X64_F8F6F4_f8_f6_mac_vgprcd_e64
signature(6, 1, 233, 6305, 1, 0b00000), // 1315 V_MFMA_F32_32X32X64_F8F6F4_f8_f6_vgprcd_e64
signature(6, 1, 233, 6311, 1, 0b00000), // 1316 V_MFMA_F32_32X32X64_F8F6F4_f8_f8_e64
signature(6, 1, 233, 6317, 1, 0b00000), // 1317 V_MFMA_F32_32X32X64_F8F6F4_f8_f8_mac_e64
signature(6, 1, 233, 6323, 1, 0b00000), // 1318 V_MFMA_F32_32X32X64_F8F6F4_f8_f8_mac_vgprcd_e64
signature(6, 1, 233, 6329, 1, 0b00000), // 1319 V_MFMA_F32_32X32X64_F8F6F4_f8_f8_vgprcd_e64
signature(7, 1, 234, 6335, 1, 0b01100), // 1320 V_MFMA_F64_16X16X4F64_e64
signature(7, 1, 234, 6342, 1, 0b01100), // 1321 V_MFMA_F64_16X16X4F64_mac_e64
signature(7, 1, 234, 6349, 1, 0b01100), // 1322 V_MFMA_F64_16X16X4F64_mac_vgprcd_e64
signature(7, 1, 234, 6356, 1, 0b01100), // 1323 V_MFMA_F64_16X16X4F64_vgprcd_e64
signature(7, 1, 234, 6363, 1, 0b01100), // 1324 V_MFMA_F64_4X4X4F64_e64
signature(7, 1, 234, 6370, 1, 0b11111), // 1325 V_MFMA_F64_4X4X4F64_vgprcd_e64
signature(7, 1, 234, 6377, 1, 0b00000), // 1326 V_MFMA_I32_32X32X32_I8_e64
signature(7, 1, 234, 6384, 1, 0b00000), // 1327 V_MFMA_I32_32X32X32_I8_mac_e64
signature(7, 1, 234, 6391, 1, 0b00000), // 1328 V_MFMA_I32_32X32X32_I8_mac_vgprcd_e64
signature(7, 1, 234, 6398, 1, 0b00000), // 1329 V_MFMA_I32_32X32X32_I8_vgprcd_e64
signature(6, 0, 235, 6405, 1, 0b00000), // 1330 V_MFMA_LD_SCALE_B32
signature(10, 1, 236, 6411, 1, 0b00000), // 1331 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f4_e64
signature(10, 1, 236, 6421, 1, 0b00000), // 1332 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f4_vgprcd_e64
signature(10, 1, 236, 6431, 1, 0b00000), // 1333 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f6_e64
signature(10, 1, 236, 6441, 1, 0b00000), // 1334 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f6_vgprcd_e64
signature(10, 1, 236, 6451, 1, 0b00000), // 1335 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f8_e64
signature(10, 1, 236, 6461, 1, 0b00000), // 1336 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f8_vgprcd_e64
signature(10, 1, 236, 6471, 1, 0b00000), // 1337 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f4_e64
signature(10, 1, 236, 6481, 1, 0b00000), // 1338 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f4_vgprcd_e64
signature(10, 1, 236, 6491, 1, 0b00000), // 1339 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f6_e64
signature(10, 1, 236, 6501, 1, 0b00000), // 1340 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f6_vgprcd_e64
signature(10, 1, 236, 6511, 1, 0b00000), // 1341 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f8_e64
signature(10, 1, 236, 6521, 1, 0b00000), // 1342 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f8_vgprcd_e64
signature(10, 1, 236, 6531, 1, 0b00000), // 1343 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f4_e64
signature(10, 1, 236, 6541, 1, 0b00000), // 1344 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f4_vgprcd_e64
signature(10, 1, 236, 6551, 1, 0b00000), // 1345 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f6_e64
signature(10, 1, 236, 6561, 1, 0b00000), // 1346 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f6_vgprcd_e64
signature(10, 1, 236, 6571, 1, 0b00000), // 1347 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f8_e64
signature(10, 1, 236, 6581, 1, 0b00000), // 1348 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f8_vgprcd_e64
signature(10, 1, 236, 6591, 1, 0b00000), // 1349 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f4_e64
signature(10, 1, 236, 6601, 1, 0b00000), // 1350 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f4_mac_e64
signature(10, 1, 236, 6611, 1, 0b00000), // 1351 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f4_mac_vgprcd_e64
signature(10, 1, 236, 6621, 1, 0b00000), // 1352 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f4_vgprcd_e64
signature(10, 1, 236, 6631, 1, 0b00000), // 1353 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f6_e64
signature(10, 1, 236, 6641, 1, 0b00000), // 1354 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f6_mac_e64
signature(10, 1, 236, 6651, 1, 0b00000), // 1355 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f6_mac_vgprcd_e64
signature(10, 1, 236, 6661, 1, 0b00000), // 1356 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f6_vgprcd_e64
signature(10, 1, 236, 6671, 1, 0b00000), // 1357 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f8_e64
signature(10, 1, 236, 6681, 1, 0b00000), // 1358 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f8_mac_e64
signature(10, 1, 236, 6691, 1, 0b00000), // 1359 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f8_mac_vgprcd_e64
signature(10, 1, 236, 6701, 1, 0b00000), // 1360 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f8_vgprcd_e64
signature(10, 1, 236, 6711, 1, 0b00000), // 1361 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f4_e64
signature(10, 1, 236, 6721, 1, 0b00000), // 1362 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f4_mac_e64
signature(10, 1, 236, 6731, 1, 0b00000), // 1363 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f4_mac_vgprcd_e64
signature(10, 1, 236, 6741, 1, 0b00000), // 1364 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f4_vgprcd_e64
signature(10, 1, 236, 6751, 1, 0b00000), // 1365 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f6_e64
signature(10, 1, 236, 6761, 1, 0b00000), // 1366 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f6_mac_e64
signature(10, 1, 236, 6771, 1, 0b00000), // 1367 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f6_mac_vgprcd_e64
signature(10, 1, 236, 6781, 1, 0b00000), // 1368 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f6_vgprcd_e64
signature(10, 1, 236, 6791, 1, 0b00000), // 1369 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f8_e64
signature(10, 1, 236, 6801, 1, 0b00000), // 1370 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f8_mac_e64
signature(10, 1, 236, 6811, 1, 0b00000), // 1371 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f8_mac_vgprcd_e64
signature(10, 1, 236, 6821, 1, 0b00000), // 1372 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f8_vgprcd_e64
signature(10, 1, 236, 6831, 1, 0b00000), // 1373 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f4_e64
signature(10, 1, 236, 6841, 1, 0b00000), // 1374 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f4_mac_e64
signature(10, 1, 236, 6851, 1, 0b00000), // 1375 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f4_mac_vgprcd_e64
signature(10, 1, 236, 6861, 1, 0b00000), // 1376 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f4_vgprcd_e64
signature(10, 1, 236, 6871, 1, 0b00000), // 1377 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f6_e64
signature(10, 1, 236, 6881, 1, 0b00000), // 1378 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f6_mac_e64
signature(10, 1, 236, 6891, 1, 0b00000), // 1379 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f6_mac_vgprcd_e64
signature(10, 1, 236, 6901, 1, 0b00000), // 1380 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f6_vgprcd_e64
signature(10, 1, 236, 6911, 1, 0b00000), // 1381 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f8_e64
signature(10, 1, 236, 6921, 1, 0b00000), // 1382 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f8_mac_e64
signature(10, 1, 236, 6931, 1, 0b00000), // 1383 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f8_mac_vgprcd_e64
signature(10, 1, 236, 6941, 1, 0b00000), // 1384 V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f8_vgprcd_e64
signature(7, 1, 135, 6951, 1, 0b00000), // 1385 V_MOVRELD_B32_dpp
signature(2, 0, 1, 3029, 1, 0b00000), // 1386 V_MOVRELD_B32_e32
signature(2, 0, 1, 6958, 1, 0b00000), // 1387 V_MOVRELSD_2_B32_e32
signature(2, 1, 1, 6958, 1, 0b00000), // 1388 V_MOVRELS_B32_e32
signature(4, 1, 175, 6960, 1, 0b00000), // 1389 V_MOV_B16_t16_e64
signature(2, 1, 0, 3029, 1, 0b00000), // 1390 V_MOV_B32_indirect_read
signature(2, 0, 0, 3029, 1, 0b00000), // 1391 V_MOV_B32_indirect_write
signature(7, 1, 135, 6964, 1, 0b11111), // 1392 V_MOV_B64_DPP_PSEUDO
signature(2, 1, 1, 6971, 1, 0b11111), // 1393 V_MOV_B64_PSEUDO
signature(5, 1, 126, 6973, 1, 0b11111), // 1394 V_MQSAD_PK_U16_U8_e64
signature(5, 1, 126, 6978, 1, 0b00000), // 1395 V_MQSAD_U32_U8_e64
signature(4, 0, 237, 18, 1, 0b00000), // 1396 V_NOP_dpp
signature(9, 1, 200, 6983, 1, 0b00000), // 1397 V_PERMLANE16_B32_e64
signature(4, 2, 238, 6992, 1, 0b00000), // 1398 V_PERMLANE16_SWAP_B32_e32
signature(6, 2, 239, 6996, 1, 0b00000), // 1399 V_PERMLANE16_SWAP_B32_e64
signature(7, 1, 194, 7002, 1, 0b00000), // 1400 V_PERMLANE16_VAR_B32_e64
signature(4, 1, 106, 7009, 1, 0b00000), // 1401 V_PERMLANE_BCAST_B32_e64
signature(3, 1, 109, 7013, 1, 0b00000), // 1402 V_PERMLANE_IDX_GEN_B32_e64
signature(4, 1, 106, 7016, 1, 0b11111), // 1403 V_PERM_PK16_B4_U4_e64
signature(4, 1, 106, 7020, 1, 0b00000), // 1404 V_PERM_PK16_B6_U4_e64
signature(4, 1, 106, 7024, 1, 0b00000), // 1405 V_PERM_PK16_B8_U4_e64
signature(10, 1, 240, 7028, 1, 0b00000), // 1406 V_PK_ADD_BF16
signature(10, 1, 240, 7038, 1, 0b00000), // 1407 V_PK_ADD_F16
signature(10, 1, 240, 7048, 1, 0b11111), // 1408 V_PK_ADD_F32
signature(10, 1, 240, 7058, 1, 0b00000), // 1409 V_PK_ADD_I16
signature(10, 1, 223, 7068, 1, 0b00000), // 1410 V_PK_ADD_MAX_I16
signature(3, 1, 109, 7078, 1, 0b00000), // 1411 V_PK_FMAC_F16_e32
signature(8, 1, 119, 7081, 1, 0b00000), // 1412 V_PK_FMAC_F16_e64
signature(13, 1, 120, 7089, 1, 0b00000), // 1413 V_PK_FMAC_F16_e64_dpp
signature(12, 1, 213, 7102, 1, 0b00000), // 1414 V_PK_FMA_BF16
signature(12, 1, 213, 7114, 1, 0b00000), // 1415 V_PK_FMA_F16
signature(12, 1, 213, 7126, 1, 0b11111), // 1416 V_PK_FMA_F32
signature(12, 1, 213, 7138, 1, 0b00000), // 1417 V_PK_MAD_I16
signature(10, 1, 240, 7150, 1, 0b11111), // 1418 V_PK_MOV_B32
signature(2, 1, 1, 7160, 1, 0b00000), // 1419 V_READFIRSTLANE_B32
signature(3, 1, 109, 7162, 1, 0b00000), // 1420 V_READLANE_B32
signature(7, 1, 135, 7165, 1, 0b00000), // 1421 V_SAT_PK4_I4_I8_fake16_dpp
signature(4, 1, 175, 7172, 1, 0b00000), // 1422 V_SAT_PK4_I4_I8_t16_e64
signature(9, 1, 176, 7176, 1, 0b00000), // 1423 V_SAT_PK4_I4_I8_t16_e64_dpp
signature(7, 1, 241, 7185, 1, 0b00000), // 1424 V_SMFMAC_F32_16X16X128_BF8_BF8_e64
signature(7, 1, 241, 7192, 1, 0b00000), // 1425 V_SMFMAC_F32_16X16X32_BF16_e64
signature(7, 1, 241, 7199, 1, 0b00000), // 1426 V_SMFMAC_F32_32X32X16_BF16_e64
signature(7, 1, 241, 7206, 1, 0b00000), // 1427 V_SMFMAC_F32_32X32X32_BF16_e64
signature(4, 2, 242, 7213, 1, 0b00000), // 1428 V_SWAPREL_B32
signature(4, 2, 242, 7217, 1, 0b00000), // 1429 V_SWAP_B16
signature(12, 1, 243, 7221, 1, 0b00000), // 1430 V_SWMMAC_BF16F32_16X16X64_BF16_w32_twoaddr
signature(10, 1, 244, 7233, 1, 0b00000), // 1431 V_SWMMAC_BF16_16X16X32_BF16_w32_twoaddr
signature(10, 1, 245, 7243, 1, 0b11111), // 1432 V_SWMMAC_BF16_16X16X32_BF16_w64_twoaddr
signature(12, 1, 243, 7253, 1, 0b00000), // 1433 V_SWMMAC_BF16_16X16X64_BF16_w32_twoaddr
signature(8, 1, 246, 7265, 1, 0b11111), // 1434 V_SWMMAC_F16_16X16X128_BF8_BF8_w32_twoaddr
signature(8, 1, 246, 7273, 1, 0b11111), // 1435 V_SWMMAC_F32_16X16X128_BF8_BF8_w32_twoaddr
signature(10, 1, 244, 7281, 1, 0b00000), // 1436 V_SWMMAC_F32_16X16X32_BF16_w32_twoaddr
signature(10, 1, 245, 7291, 1, 0b11111), // 1437 V_SWMMAC_F32_16X16X32_BF16_w64_twoaddr
signature(6, 1, 247, 7301, 1, 0b11111), // 1438 V_SWMMAC_F32_16X16X32_BF8_BF8_w32_twoaddr
signature(6, 1, 248, 7307, 1, 0b11111), // 1439 V_SWMMAC_F32_16X16X32_BF8_BF8_w64_twoaddr
signature(12, 1, 249, 7313, 1, 0b11111), // 1440 V_SWMMAC_I32_16X16X128_IU8_w32_twoaddr
signature(10, 1, 250, 7325, 1, 0b11111), // 1441 V_SWMMAC_I32_16X16X32_IU4_w32_twoaddr
signature(10, 1, 250, 7335, 1, 0b00000), // 1442 V_SWMMAC_I32_16X16X32_IU4_w64_twoaddr
signature(10, 1, 250, 7345, 1, 0b11111), // 1443 V_SWMMAC_I32_16X16X32_IU8_w32_twoaddr
signature(10, 1, 251, 7355, 1, 0b11111), // 1444 V_SWMMAC_I32_16X16X32_IU8_w64_twoaddr
signature(9, 1, 252, 7365, 1, 0b11111), // 1445 V_SWMMAC_I32_16X16X64_IU4_w32_twoaddr
signature(10, 1, 250, 7355, 1, 0b11111), // 1446 V_SWMMAC_I32_16X16X64_IU4_w64_twoaddr
signature(5, 1, 142, 7374, 1, 0b00000), // 1447 V_S_EXP_F16_e64
signature(5, 1, 142, 7379, 1, 0b00000), // 1448 V_S_EXP_F32_e64
signature(11, 1, 253, 7384, 1, 0b00000), // 1449 V_WMMA_BF16F32_16X16X32_BF16_w32_threeaddr
signature(11, 1, 254, 7395, 1, 0b00000), // 1450 V_WMMA_BF16_16X16X16_BF16_TIED_twoaddr_w32
signature(11, 1, 254, 7406, 1, 0b00000), // 1451 V_WMMA_BF16_16X16X16_BF16_TIED_twoaddr_w64
signature(11, 1, 254, 7417, 1, 0b00000), // 1452 V_WMMA_BF16_16X16X16_BF16_threeaddr_w32
signature(11, 1, 254, 7428, 1, 0b00000), // 1453 V_WMMA_BF16_16X16X16_BF16_threeaddr_w64
signature(9, 1, 255, 7439, 1, 0b00000), // 1454 V_WMMA_BF16_16X16X16_BF16_w32_threeaddr
signature(9, 1, 255, 7448, 1, 0b00000), // 1455 V_WMMA_BF16_16X16X16_BF16_w32_twoaddr
signature(9, 1, 255, 7457, 1, 0b11111), // 1456 V_WMMA_BF16_16X16X16_BF16_w64_threeaddr
signature(9, 1, 255, 7466, 1, 0b11111), // 1457 V_WMMA_BF16_16X16X16_BF16_w64_twoaddr
signature(11, 1, 253, 7475, 1, 0b00000), // 1458 V_WMMA_BF16_16X16X32_BF16_w32_threeaddr
signature(11, 1, 253, 7486, 1, 0b00000), // 1459 V_WMMA_BF16_16X16X32_BF16_w32_twoaddr
signature(9, 1, 256, 7497, 1, 0b00000), // 1460 V_WMMA_F16_16X16X128_BF8_BF8_w32_threeaddr
signature(9, 1, 256, 7506, 1, 0b00000), // 1461 V_WMMA_F16_16X16X128_BF8_BF8_w32_twoaddr
signature(9, 1, 255, 7515, 1, 0b00000), // 1462 V_WMMA_F16_16X16X16_F16_w32_threeaddr
signature(9, 1, 255, 7524, 1, 0b00000), // 1463 V_WMMA_F16_16X16X16_F16_w32_twoaddr
signature(9, 1, 255, 7533, 1, 0b11111), // 1464 V_WMMA_F16_16X16X16_F16_w64_threeaddr
signature(9, 1, 255, 7542, 1, 0b11111), // 1465 V_WMMA_F16_16X16X16_F16_w64_twoaddr
signature(11, 1, 253, 7551, 1, 0b00000), // 1466 V_WMMA_F16_16X16X32_F16_w32_threeaddr
signature(11, 1, 253, 7562, 1, 0b00000), // 1467 V_WMMA_F16_16X16X32_F16_w32_twoaddr
signature(9, 1, 256, 7573, 1, 0b00000), // 1468 V_WMMA_F16_16X16X64_BF8_BF8_w32_threeaddr
signature(9, 1, 256, 7582, 1, 0b00000), // 1469 V_WMMA_F16_16X16X64_BF8_BF8_w32_twoaddr
signature(9, 1, 256, 7591, 1, 0b00000), // 1470 V_WMMA_F32_16X16X128_BF8_BF8_w32_threeaddr
signature(9, 1, 256, 7600, 1, 0b00000), // 1471 V_WMMA_F32_16X16X128_BF8_BF8_w32_twoaddr
signature(9, 1, 257, 7609, 1, 0b00000), // 1472 V_WMMA_F32_16X16X128_F8F6F4_f4_f4_w32_threeaddr
signature(9, 1, 257, 7618, 1, 0b00000), // 1473 V_WMMA_F32_16X16X128_F8F6F4_f4_f4_w32_twoaddr
signature(9, 1, 257, 7627, 1, 0b00000), // 1474 V_WMMA_F32_16X16X128_F8F6F4_f4_f6_w32_threeaddr
signature(9, 1, 257, 7636, 1, 0b00000), // 1475 V_WMMA_F32_16X16X128_F8F6F4_f4_f6_w32_twoaddr
signature(9, 1, 257, 7645, 1, 0b00000), // 1476 V_WMMA_F32_16X16X128_F8F6F4_f4_f8_w32_threeaddr
signature(9, 1, 257, 7654, 1, 0b00000), // 1477 V_WMMA_F32_16X16X128_F8F6F4_f4_f8_w32_twoaddr
signature(9, 1, 257, 7663, 1, 0b00000), // 1478 V_WMMA_F32_16X16X128_F8F6F4_f6_f4_w32_threeaddr
signature(9, 1, 257, 7672, 1, 0b00000), // 1479 V_WMMA_F32_16X16X128_F8F6F4_f6_f4_w32_twoaddr
signature(9, 1, 257, 7681, 1, 0b00000), // 1480 V_WMMA_F32_16X16X128_F8F6F4_f6_f6_w32_threeaddr
signature(9, 1, 257, 7690, 1, 0b00000), // 1481 V_WMMA_F32_16X16X128_F8F6F4_f6_f6_w32_twoaddr
signature(9, 1, 257, 7699, 1, 0b00000), // 1482 V_WMMA_F32_16X16X128_F8F6F4_f6_f8_w32_threeaddr
signature(9, 1, 257, 7708, 1, 0b00000), // 1483 V_WMMA_F32_16X16X128_F8F6F4_f6_f8_w32_twoaddr
signature(9, 1, 257, 7717, 1, 0b00000), // 1484 V_WMMA_F32_16X16X128_F8F6F4_f8_f4_w32_threeaddr
signature(9, 1, 257, 7726, 1, 0b00000), // 1485 V_WMMA_F32_16X16X128_F8F6F4_f8_f4_w32_twoaddr
signature(9, 1, 257, 7735, 1, 0b00000), // 1486 V_WMMA_F32_16X16X128_F8F6F4_f8_f6_w32_threeaddr
signature(9, 1, 257, 7744, 1, 0b00000), // 1487 V_WMMA_F32_16X16X128_F8F6F4_f8_f6_w32_twoaddr
signature(9, 1, 257, 7591, 1, 0b00000), // 1488 V_WMMA_F32_16X16X128_F8F6F4_f8_f8_w32_threeaddr
signature(9, 1, 257, 7600, 1, 0b00000), // 1489 V_WMMA_F32_16X16X128_F8F6F4_f8_f8_w32_twoaddr
signature(9, 1, 255, 7753, 1, 0b00000), // 1490 V_WMMA_F32_16X16X16_BF16_threeaddr_w32
signature(9, 1, 255, 7762, 1, 0b00000), // 1491 V_WMMA_F32_16X16X16_BF16_threeaddr_w64
signature(9, 1, 255, 7771, 1, 0b00000), // 1492 V_WMMA_F32_16X16X16_BF16_twoaddr_w32
signature(9, 1, 255, 7780, 1, 0b00000), // 1493 V_WMMA_F32_16X16X16_BF16_twoaddr_w64
signature(9, 1, 255, 7789, 1, 0b00000), // 1494 V_WMMA_F32_16X16X16_BF16_w32_threeaddr
signature(9, 1, 255, 7798, 1, 0b00000), // 1495 V_WMMA_F32_16X16X16_BF16_w32_twoaddr
signature(9, 1, 255, 7807, 1, 0b11111), // 1496 V_WMMA_F32_16X16X16_BF16_w64_threeaddr
signature(9, 1, 255, 7816, 1, 0b11111), // 1497 V_WMMA_F32_16X16X16_BF16_w64_twoaddr
signature(7, 1, 215, 7825, 1, 0b11111), // 1498 V_WMMA_F32_16X16X16_BF8_BF8_w32_threeaddr
signature(7, 1, 215, 7832, 1, 0b11111), // 1499 V_WMMA_F32_16X16X16_BF8_BF8_w32_twoaddr
signature(7, 1, 215, 7839, 1, 0b00000), // 1500 V_WMMA_F32_16X16X16_BF8_BF8_w64_threeaddr
signature(7, 1, 215, 7846, 1, 0b00000), // 1501 V_WMMA_F32_16X16X16_BF8_BF8_w64_twoaddr
signature(11, 1, 253, 7853, 1, 0b00000), // 1502 V_WMMA_F32_16X16X32_BF16_w32_threeaddr
signature(11, 1, 253, 7864, 1, 0b00000), // 1503 V_WMMA_F32_16X16X32_BF16_w32_twoaddr
signature(11, 1, 253, 7875, 1, 0b11111), // 1504 V_WMMA_F32_16X16X4_F32_w32_threeaddr
signature(11, 1, 253, 7886, 1, 0b11111), // 1505 V_WMMA_F32_16X16X4_F32_w32_twoaddr
signature(9, 1, 256, 7609, 1, 0b00000), // 1506 V_WMMA_F32_16X16X64_BF8_BF8_w32_threeaddr
signature(9, 1, 256, 7618, 1, 0b00000), // 1507 V_WMMA_F32_16X16X64_BF8_BF8_w32_twoaddr
signature(7, 1, 215, 7897, 1, 0b00000), // 1508 V_WMMA_F32_32X16X128_F4_w32_threeaddr
signature(7, 1, 215, 7904, 1, 0b00000), // 1509 V_WMMA_F32_32X16X128_F4_w32_twoaddr
signature(10, 1, 217, 7911, 1, 0b11111), // 1510 V_WMMA_I32_16X16X16_IU4_threeaddr_w32
signature(10, 1, 217, 7921, 1, 0b11111), // 1511 V_WMMA_I32_16X16X16_IU4_threeaddr_w64
signature(10, 1, 217, 7931, 1, 0b11111), // 1512 V_WMMA_I32_16X16X16_IU4_twoaddr_w32
signature(10, 1, 217, 7941, 1, 0b11111), // 1513 V_WMMA_I32_16X16X16_IU4_twoaddr_w64
signature(8, 1, 258, 7951, 1, 0b00000), // 1514 V_WMMA_I32_16X16X16_IU4_w32_threeaddr
signature(8, 1, 258, 7959, 1, 0b00000), // 1515 V_WMMA_I32_16X16X16_IU4_w32_twoaddr
signature(8, 1, 258, 7967, 1, 0b00000), // 1516 V_WMMA_I32_16X16X16_IU4_w64_threeaddr
signature(8, 1, 258, 7975, 1, 0b00000), // 1517 V_WMMA_I32_16X16X16_IU4_w64_twoaddr
signature(10, 1, 217, 7983, 1, 0b00000), // 1518 V_WMMA_I32_16X16X16_IU8_threeaddr_w32
signature(10, 1, 217, 7993, 1, 0b00000), // 1519 V_WMMA_I32_16X16X16_IU8_threeaddr_w64
signature(10, 1, 217, 8003, 1, 0b00000), // 1520 V_WMMA_I32_16X16X16_IU8_twoaddr_w32
signature(10, 1, 217, 8013, 1, 0b00000), // 1521 V_WMMA_I32_16X16X16_IU8_twoaddr_w64
signature(8, 1, 258, 8023, 1, 0b11111), // 1522 V_WMMA_I32_16X16X16_IU8_w32_threeaddr
signature(8, 1, 258, 8031, 1, 0b11111), // 1523 V_WMMA_I32_16X16X16_IU8_w32_twoaddr
signature(10, 1, 259, 8039, 1, 0b00000), // 1524 V_WMMA_I32_16X16X64_IU8_w32_threeaddr
signature(10, 1, 259, 8049, 1, 0b00000), // 1525 V_WMMA_I32_16X16X64_IU8_w32_twoaddr
signature(8, 0, 260, 8059, 0, 0b00000), // 1526 V_WMMA_LD_SCALE16_PAIRED_B64
signature(8, 0, 260, 8067, 0, 0b00000), // 1527 V_WMMA_LD_SCALE_PAIRED_B32
signature(17, 1, 261, 8075, 1, 0b00000), // 1528 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f4_w32_threeaddr
signature(17, 1, 261, 8092, 1, 0b00000), // 1529 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f4_w32_twoaddr
signature(17, 1, 261, 8109, 1, 0b00000), // 1530 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f6_w32_threeaddr
signature(17, 1, 261, 8126, 1, 0b00000), // 1531 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f6_w32_twoaddr
signature(17, 1, 261, 8143, 1, 0b00000), // 1532 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f8_w32_threeaddr
signature(17, 1, 261, 8160, 1, 0b00000), // 1533 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f8_w32_twoaddr
signature(17, 1, 261, 8177, 1, 0b00000), // 1534 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f4_w32_threeaddr
signature(17, 1, 261, 8194, 1, 0b00000), // 1535 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f4_w32_twoaddr
signature(17, 1, 261, 8211, 1, 0b00000), // 1536 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f6_w32_threeaddr
signature(17, 1, 261, 8228, 1, 0b00000), // 1537 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f6_w32_twoaddr
signature(17, 1, 261, 8245, 1, 0b00000), // 1538 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f8_w32_threeaddr
signature(17, 1, 261, 8262, 1, 0b00000), // 1539 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f8_w32_twoaddr
signature(17, 1, 261, 8279, 1, 0b00000), // 1540 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f4_w32_threeaddr
signature(17, 1, 261, 8296, 1, 0b00000), // 1541 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f4_w32_twoaddr
signature(17, 1, 261, 8313, 1, 0b00000), // 1542 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f6_w32_threeaddr
signature(17, 1, 261, 8330, 1, 0b00000), // 1543 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f6_w32_twoaddr
signature(17, 1, 261, 8347, 1, 0b00000), // 1544 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f8_w32_threeaddr
signature(17, 1, 261, 8364, 1, 0b00000), // 1545 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f8_w32_twoaddr
signature(15, 1, 262, 8381, 1, 0b00000), // 1546 V_WMMA_SCALE16_F32_32X16X128_F4_w32_threeaddr
signature(15, 1, 262, 8396, 1, 0b00000), // 1547 V_WMMA_SCALE16_F32_32X16X128_F4_w32_twoaddr
signature(17, 1, 261, 8411, 1, 0b00000), // 1548 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f4_f4_w32_threeaddr
signature(17, 1, 261, 8428, 1, 0b00000), // 1549 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f4_f4_w32_twoaddr
signature(17, 1, 261, 8445, 1, 0b00000), // 1550 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f4_f6_w32_threeaddr
signature(17, 1, 261, 8462, 1, 0b00000), // 1551 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f4_f6_w32_twoaddr
signature(17, 1, 261, 8479, 1, 0b00000), // 1552 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f4_f8_w32_threeaddr
signature(17, 1, 261, 8496, 1, 0b00000), // 1553 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f4_f8_w32_twoaddr
signature(17, 1, 261, 8513, 1, 0b00000), // 1554 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f6_f4_w32_threeaddr
signature(17, 1, 261, 8530, 1, 0b00000), // 1555 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f6_f4_w32_twoaddr
signature(17, 1, 261, 8547, 1, 0b00000), // 1556 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f6_f6_w32_threeaddr
signature(17, 1, 261, 8564, 1, 0b00000), // 1557 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f6_f6_w32_twoaddr
signature(17, 1, 261, 8581, 1, 0b00000), // 1558 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f6_f8_w32_threeaddr
signature(17, 1, 261, 8598, 1, 0b00000), // 1559 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f6_f8_w32_twoaddr
signature(17, 1, 261, 8615, 1, 0b00000), // 1560 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f8_f4_w32_threeaddr
signature(17, 1, 261, 8632, 1, 0b00000), // 1561 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f8_f4_w32_twoaddr
signature(17, 1, 261, 8649, 1, 0b00000), // 1562 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f8_f6_w32_threeaddr
signature(17, 1, 261, 8666, 1, 0b00000), // 1563 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f8_f6_w32_twoaddr
signature(17, 1, 261, 8683, 1, 0b00000), // 1564 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f8_f8_w32_threeaddr
signature(17, 1, 261, 8700, 1, 0b00000), // 1565 V_WMMA_SCALE_F32_16X16X128_F8F6F4_f8_f8_w32_twoaddr
signature(15, 1, 262, 8717, 1, 0b00000), // 1566 V_WMMA_SCALE_F32_32X16X128_F4_w32_threeaddr
signature(15, 1, 262, 8732, 1, 0b00000), // 1567 V_WMMA_SCALE_F32_32X16X128_F4_w32_twoaddr
signature(4, 1, 263, 8747, 1, 0b00000), // 1568 V_WRITELANE_B32
signature(3, 1, 0, 8751, 0, 0b00000), // 1569 WAVE_REDUCE_ADD_PSEUDO_I32
signature(3, 1, 0, 8754, 0, 0b00000), // 1570 WAVE_REDUCE_ADD_PSEUDO_U64
signature(6, 1, 41, 8757, 3, 0b00000), // 1571 FLAT_LOAD_SBYTE_D16_HI_SADDR_gfx12
signature(5, 1, 40, 8763, 3, 0b00000), // 1572 FLAT_LOAD_SBYTE_D16_HI_gfx10
signature(9, 0, 264, 8768, 6, 0b00000), // 1573 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V1_gfx12
signature(10, 0, 265, 8777, 6, 0b00000), // 1574 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V2_gfx12
signature(11, 0, 266, 8787, 6, 0b00000), // 1575 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V3_gfx12
signature(12, 0, 267, 8798, 6, 0b00000), // 1576 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V4_gfx12
signature(9, 0, 264, 8810, 6, 0b00000), // 1577 IMAGE_ATOMIC_ADD_FLT_NORTN_V2_V1_gfx12
signature(10, 0, 265, 8819, 6, 0b00000), // 1578 IMAGE_ATOMIC_ADD_FLT_NORTN_V2_V2_gfx12
signature(11, 0, 266, 8829, 6, 0b00000), // 1579 IMAGE_ATOMIC_ADD_FLT_NORTN_V2_V3_gfx12
signature(12, 0, 267, 8840, 6, 0b00000), // 1580 IMAGE_ATOMIC_ADD_FLT_NORTN_V2_V4_gfx12
signature(9, 0, 264, 8852, 6, 0b00000), // 1581 IMAGE_ATOMIC_ADD_FLT_NORTN_V3_V1_gfx12
signature(10, 0, 265, 8861, 6, 0b00000), // 1582 IMAGE_ATOMIC_ADD_FLT_NORTN_V3_V2_gfx12
signature(11, 0, 266, 8871, 6, 0b00000), // 1583 IMAGE_ATOMIC_ADD_FLT_NORTN_V3_V3_gfx12
signature(12, 0, 267, 8882, 6, 0b00000), // 1584 IMAGE_ATOMIC_ADD_FLT_NORTN_V3_V4_gfx12
signature(10, 1, 268, 8894, 6, 0b00000), // 1585 IMAGE_ATOMIC_ADD_FLT_V1_V1_gfx12
signature(11, 1, 269, 8904, 6, 0b00000), // 1586 IMAGE_ATOMIC_ADD_FLT_V1_V2_gfx12
signature(12, 1, 270, 8915, 6, 0b00000), // 1587 IMAGE_ATOMIC_ADD_FLT_V1_V3_gfx12
signature(13, 1, 271, 8927, 6, 0b00000), // 1588 IMAGE_ATOMIC_ADD_FLT_V1_V4_gfx12
signature(10, 1, 268, 8940, 6, 0b11101), // 1589 IMAGE_ATOMIC_ADD_FLT_V2_V1_gfx12
signature(11, 1, 269, 8950, 6, 0b11101), // 1590 IMAGE_ATOMIC_ADD_FLT_V2_V2_gfx12
signature(12, 1, 270, 8961, 6, 0b11101), // 1591 IMAGE_ATOMIC_ADD_FLT_V2_V3_gfx12
signature(13, 1, 271, 8973, 6, 0b11101), // 1592 IMAGE_ATOMIC_ADD_FLT_V2_V4_gfx12
signature(10, 1, 268, 8986, 6, 0b00000), // 1593 IMAGE_ATOMIC_ADD_FLT_V3_V1_gfx12
signature(11, 1, 269, 8996, 6, 0b00000), // 1594 IMAGE_ATOMIC_ADD_FLT_V3_V2_gfx12
signature(12, 1, 270, 9007, 6, 0b00000), // 1595 IMAGE_ATOMIC_ADD_FLT_V3_V3_gfx12
signature(13, 1, 271, 9019, 6, 0b00000), // 1596 IMAGE_ATOMIC_ADD_FLT_V3_V4_gfx12
signature(11, 0, 272, 9032, 0, 0b00000), // 1597 IMAGE_ATOMIC_ADD_NORTN_V1_V1_gfx10
signature(9, 0, 273, 8768, 0, 0b00000), // 1598 IMAGE_ATOMIC_ADD_NORTN_V1_V1_gfx90a
signature(10, 0, 274, 9043, 0, 0b00000), // 1599 IMAGE_ATOMIC_ADD_NORTN_V1_V1_si
signature(11, 0, 272, 9053, 0, 0b00000), // 1600 IMAGE_ATOMIC_ADD_NORTN_V1_V2_gfx10
signature(9, 0, 273, 9064, 0, 0b00000), // 1601 IMAGE_ATOMIC_ADD_NORTN_V1_V2_gfx90a
signature(12, 0, 275, 9073, 0, 0b00000), // 1602 IMAGE_ATOMIC_ADD_NORTN_V1_V2_nsa_gfx10
signature(10, 0, 274, 9085, 0, 0b00000), // 1603 IMAGE_ATOMIC_ADD_NORTN_V1_V2_si
signature(11, 0, 272, 9095, 0, 0b00000), // 1604 IMAGE_ATOMIC_ADD_NORTN_V1_V3_gfx10
signature(9, 0, 273, 9106, 0, 0b00000), // 1605 IMAGE_ATOMIC_ADD_NORTN_V1_V3_gfx90a
signature(13, 0, 276, 9115, 0, 0b00000), // 1606 IMAGE_ATOMIC_ADD_NORTN_V1_V3_nsa_gfx10
signature(10, 0, 274, 9128, 0, 0b00000), // 1607 IMAGE_ATOMIC_ADD_NORTN_V1_V3_si
signature(11, 0, 272, 9138, 0, 0b00000), // 1608 IMAGE_ATOMIC_ADD_NORTN_V1_V4_gfx10
signature(9, 0, 273, 9149, 0, 0b00000), // 1609 IMAGE_ATOMIC_ADD_NORTN_V1_V4_gfx90a
signature(14, 0, 277, 9158, 0, 0b00000), // 1610 IMAGE_ATOMIC_ADD_NORTN_V1_V4_nsa_gfx10
signature(10, 0, 274, 9172, 0, 0b00000), // 1611 IMAGE_ATOMIC_ADD_NORTN_V1_V4_si
signature(11, 0, 272, 9182, 0, 0b00000), // 1612 IMAGE_ATOMIC_ADD_NORTN_V2_V1_gfx10
signature(9, 0, 273, 9193, 0, 0b00000), // 1613 IMAGE_ATOMIC_ADD_NORTN_V2_V1_gfx90a
signature(10, 0, 274, 9202, 0, 0b00000), // 1614 IMAGE_ATOMIC_ADD_NORTN_V2_V1_si
signature(11, 0, 272, 9212, 0, 0b00000), // 1615 IMAGE_ATOMIC_ADD_NORTN_V2_V2_gfx10
signature(9, 0, 273, 9223, 0, 0b00000), // 1616 IMAGE_ATOMIC_ADD_NORTN_V2_V2_gfx90a
signature(12, 0, 275, 9232, 0, 0b00000), // 1617 IMAGE_ATOMIC_ADD_NORTN_V2_V2_nsa_gfx10
signature(10, 0, 274, 9244, 0, 0b00000), // 1618 IMAGE_ATOMIC_ADD_NORTN_V2_V2_si
signature(11, 0, 272, 9254, 0, 0b00000), // 1619 IMAGE_ATOMIC_ADD_NORTN_V2_V3_gfx10
signature(9, 0, 273, 9265, 0, 0b00000), // 1620 IMAGE_ATOMIC_ADD_NORTN_V2_V3_gfx90a
signature(13, 0, 276, 9274, 0, 0b00000), // 1621 IMAGE_ATOMIC_ADD_NORTN_V2_V3_nsa_gfx10
signature(10, 0, 274, 9287, 0, 0b00000), // 1622 IMAGE_ATOMIC_ADD_NORTN_V2_V3_si
signature(11, 0, 272, 9297, 0, 0b00000), // 1623 IMAGE_ATOMIC_ADD_NORTN_V2_V4_gfx10
signature(9, 0, 273, 9308, 0, 0b00000), // 1624 IMAGE_ATOMIC_ADD_NORTN_V2_V4_gfx90a
signature(14, 0, 277, 9317, 0, 0b00000), // 1625 IMAGE_ATOMIC_ADD_NORTN_V2_V4_nsa_gfx10
signature(10, 0, 274, 9331, 0, 0b00000), // 1626 IMAGE_ATOMIC_ADD_NORTN_V2_V4_si
signature(11, 0, 272, 9341, 0, 0b00000), // 1627 IMAGE_ATOMIC_ADD_NORTN_V3_V1_gfx10
signature(9, 0, 273, 9352, 0, 0b00000), // 1628 IMAGE_ATOMIC_ADD_NORTN_V3_V1_gfx90a
signature(10, 0, 274, 9361, 0, 0b00000), // 1629 IMAGE_ATOMIC_ADD_NORTN_V3_V1_si
signature(11, 0, 272, 9371, 0, 0b00000), // 1630 IMAGE_ATOMIC_ADD_NORTN_V3_V2_gfx10
signature(9, 0, 273, 9382, 0, 0b00000), // 1631 IMAGE_ATOMIC_ADD_NORTN_V3_V2_gfx90a
signature(12, 0, 275, 9391, 0, 0b00000), // 1632 IMAGE_ATOMIC_ADD_NORTN_V3_V2_nsa_gfx10
signature(10, 0, 274, 9403, 0, 0b00000), // 1633 IMAGE_ATOMIC_ADD_NORTN_V3_V2_si
signature(11, 0, 272, 9413, 0, 0b00000), // 1634 IMAGE_ATOMIC_ADD_NORTN_V3_V3_gfx10
signature(9, 0, 273, 9424, 0, 0b00000), // 1635 IMAGE_ATOMIC_ADD_NORTN_V3_V3_gfx90a
signature(13, 0, 276, 9433, 0, 0b00000), // 1636 IMAGE_ATOMIC_ADD_NORTN_V3_V3_nsa_gfx10
signature(10, 0, 274, 9446, 0, 0b00000), // 1637 IMAGE_ATOMIC_ADD_NORTN_V3_V3_si
signature(11, 0, 272, 9456, 0, 0b00000), // 1638 IMAGE_ATOMIC_ADD_NORTN_V3_V4_gfx10
signature(9, 0, 273, 9467, 0, 0b00000), // 1639 IMAGE_ATOMIC_ADD_NORTN_V3_V4_gfx90a
signature(14, 0, 277, 9476, 0, 0b00000), // 1640 IMAGE_ATOMIC_ADD_NORTN_V3_V4_nsa_gfx10
signature(10, 0, 274, 9490, 0, 0b00000), // 1641 IMAGE_ATOMIC_ADD_NORTN_V3_V4_si
signature(12, 1, 278, 9500, 0, 0b00000), // 1642 IMAGE_ATOMIC_ADD_V1_V1_gfx10
signature(10, 1, 279, 8894, 0, 0b00000), // 1643 IMAGE_ATOMIC_ADD_V1_V1_gfx90a
signature(11, 1, 280, 9512, 0, 0b00000), // 1644 IMAGE_ATOMIC_ADD_V1_V1_si
signature(12, 1, 278, 9523, 0, 0b00000), // 1645 IMAGE_ATOMIC_ADD_V1_V2_gfx10
signature(10, 1, 279, 9535, 0, 0b00000), // 1646 IMAGE_ATOMIC_ADD_V1_V2_gfx90a
signature(13, 1, 281, 9545, 0, 0b00000), // 1647 IMAGE_ATOMIC_ADD_V1_V2_nsa_gfx10
signature(11, 1, 280, 9558, 0, 0b00000), // 1648 IMAGE_ATOMIC_ADD_V1_V2_si
signature(12, 1, 278, 9569, 0, 0b00000), // 1649 IMAGE_ATOMIC_ADD_V1_V3_gfx10
signature(10, 1, 279, 9581, 0, 0b00000), // 1650 IMAGE_ATOMIC_ADD_V1_V3_gfx90a
signature(14, 1, 282, 9591, 0, 0b00000), // 1651 IMAGE_ATOMIC_ADD_V1_V3_nsa_gfx10
signature(11, 1, 280, 9605, 0, 0b00000), // 1652 IMAGE_ATOMIC_ADD_V1_V3_si
signature(12, 1, 278, 9616, 0, 0b00000), // 1653 IMAGE_ATOMIC_ADD_V1_V4_gfx10
signature(10, 1, 279, 9628, 0, 0b00000), // 1654 IMAGE_ATOMIC_ADD_V1_V4_gfx90a
signature(15, 1, 283, 9638, 0, 0b00000), // 1655 IMAGE_ATOMIC_ADD_V1_V4_nsa_gfx10
signature(11, 1, 280, 9653, 0, 0b00000), // 1656 IMAGE_ATOMIC_ADD_V1_V4_si
signature(12, 1, 278, 9664, 0, 0b11101), // 1657 IMAGE_ATOMIC_ADD_V2_V1_gfx10
signature(10, 1, 279, 9676, 0, 0b11101), // 1658 IMAGE_ATOMIC_ADD_V2_V1_gfx90a
signature(11, 1, 280, 9686, 0, 0b11101), // 1659 IMAGE_ATOMIC_ADD_V2_V1_si
signature(12, 1, 278, 9697, 0, 0b11101), // 1660 IMAGE_ATOMIC_ADD_V2_V2_gfx10
signature(10, 1, 279, 9709, 0, 0b11101), // 1661 IMAGE_ATOMIC_ADD_V2_V2_gfx90a
signature(13, 1, 281, 9719, 0, 0b11101), // 1662 IMAGE_ATOMIC_ADD_V2_V2_nsa_gfx10
signature(11, 1, 280, 9732, 0, 0b11101), // 1663 IMAGE_ATOMIC_ADD_V2_V2_si
signature(12, 1, 278, 9743, 0, 0b11101), // 1664 IMAGE_ATOMIC_ADD_V2_V3_gfx10
signature(10, 1, 279, 9755, 0, 0b11101), // 1665 IMAGE_ATOMIC_ADD_V2_V3_gfx90a
signature(14, 1, 282, 9765, 0, 0b11101), // 1666 IMAGE_ATOMIC_ADD_V2_V3_nsa_gfx10
signature(11, 1, 280, 9779, 0, 0b11101), // 1667 IMAGE_ATOMIC_ADD_V2_V3_si
signature(12, 1, 278, 9790, 0, 0b11101), // 1668 IMAGE_ATOMIC_ADD_V2_V4_gfx10
signature(10, 1, 279, 9802, 0, 0b11101), // 1669 IMAGE_ATOMIC_ADD_V2_V4_gfx90a
signature(15, 1, 283, 9812, 0, 0b11101), // 1670 IMAGE_ATOMIC_ADD_V2_V4_nsa_gfx10
signature(11, 1, 280, 9827, 0, 0b11101), // 1671 IMAGE_ATOMIC_ADD_V2_V4_si
signature(12, 1, 278, 9838, 0, 0b00000), // 1672 IMAGE_ATOMIC_ADD_V3_V1_gfx10
signature(10, 1, 279, 9850, 0, 0b00000), // 1673 IMAGE_ATOMIC_ADD_V3_V1_gfx90a
signature(11, 1, 280, 9860, 0, 0b00000), // 1674 IMAGE_ATOMIC_ADD_V3_V1_si
signature(12, 1, 278, 9871, 0, 0b00000), // 1675 IMAGE_ATOMIC_ADD_V3_V2_gfx10
signature(10, 1, 279, 9883, 0, 0b00000), // 1676 IMAGE_ATOMIC_ADD_V3_V2_gfx90a
signature(13, 1, 281, 9893, 0, 0b00000), // 1677 IMAGE_ATOMIC_ADD_V3_V2_nsa_gfx10
signature(11, 1, 280, 9906, 0, 0b00000), // 1678 IMAGE_ATOMIC_ADD_V3_V2_si
signature(12, 1, 278, 9917, 0, 0b00000), // 1679 IMAGE_ATOMIC_ADD_V3_V3_gfx10
signature(10, 1, 279, 9929, 0, 0b00000), // 1680 IMAGE_ATOMIC_ADD_V3_V3_gfx90a
signature(14, 1, 282, 9939, 0, 0b00000), // 1681 IMAGE_ATOMIC_ADD_V3_V3_nsa_gfx10
signature(11, 1, 280, 9953, 0, 0b00000), // 1682 IMAGE_ATOMIC_ADD_V3_V3_si
signature(12, 1, 278, 9964, 0, 0b00000), // 1683 IMAGE_ATOMIC_ADD_V3_V4_gfx10
signature(10, 1, 279, 9976, 0, 0b00000), // 1684 IMAGE_ATOMIC_ADD_V3_V4_gfx90a
signature(15, 1, 283, 9986, 0, 0b00000), // 1685 IMAGE_ATOMIC_ADD_V3_V4_nsa_gfx10
signature(11, 1, 280, 10001, 0, 0b00000), // 1686 IMAGE_ATOMIC_ADD_V3_V4_si
signature(11, 0, 272, 10012, 0, 0b00000), // 1687 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V1_gfx10
signature(9, 0, 264, 10023, 6, 0b00000), // 1688 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V1_gfx12
signature(9, 0, 273, 10032, 0, 0b00000), // 1689 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V1_gfx90a
signature(10, 0, 274, 10041, 0, 0b00000), // 1690 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V1_si
signature(11, 0, 272, 10051, 0, 0b00000), // 1691 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V2_gfx10
signature(10, 0, 265, 10062, 6, 0b00000), // 1692 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V2_gfx12
signature(9, 0, 273, 10072, 0, 0b00000), // 1693 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V2_gfx90a
signature(12, 0, 275, 10081, 0, 0b00000), // 1694 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V2_nsa_gfx10
signature(10, 0, 274, 10093, 0, 0b00000), // 1695 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V2_si
signature(11, 0, 272, 10103, 0, 0b00000), // 1696 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V3_gfx10
signature(11, 0, 266, 10114, 6, 0b00000), // 1697 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V3_gfx12
signature(9, 0, 273, 10125, 0, 0b00000), // 1698 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V3_gfx90a
signature(13, 0, 276, 10134, 0, 0b00000), // 1699 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V3_nsa_gfx10
signature(10, 0, 274, 10147, 0, 0b00000), // 1700 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V3_si
signature(11, 0, 272, 10157, 0, 0b00000), // 1701 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V4_gfx10
signature(12, 0, 267, 10168, 6, 0b00000), // 1702 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V4_gfx12
signature(9, 0, 273, 10180, 0, 0b00000), // 1703 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V4_gfx90a
signature(14, 0, 277, 10189, 0, 0b00000), // 1704 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V4_nsa_gfx10
signature(10, 0, 274, 10203, 0, 0b00000), // 1705 IMAGE_ATOMIC_CMPSWAP_NORTN_V4_V4_si
signature(11, 0, 272, 10213, 0, 0b00000), // 1706 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V1_gfx10
signature(9, 0, 264, 10224, 6, 0b00000), // 1707 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V1_gfx12
signature(9, 0, 273, 10233, 0, 0b00000), // 1708 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V1_gfx90a
signature(10, 0, 274, 10242, 0, 0b00000), // 1709 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V1_si
signature(11, 0, 272, 10252, 0, 0b00000), // 1710 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V2_gfx10
signature(10, 0, 265, 10263, 6, 0b00000), // 1711 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V2_gfx12
signature(9, 0, 273, 10273, 0, 0b00000), // 1712 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V2_gfx90a
signature(12, 0, 275, 10282, 0, 0b00000), // 1713 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V2_nsa_gfx10
signature(10, 0, 274, 10294, 0, 0b00000), // 1714 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V2_si
signature(11, 0, 272, 10304, 0, 0b00000), // 1715 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V3_gfx10
signature(11, 0, 266, 10315, 6, 0b00000), // 1716 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V3_gfx12
signature(9, 0, 273, 10326, 0, 0b00000), // 1717 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V3_gfx90a
signature(13, 0, 276, 10335, 0, 0b00000), // 1718 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V3_nsa_gfx10
signature(10, 0, 274, 10348, 0, 0b00000), // 1719 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V3_si
signature(11, 0, 272, 10358, 0, 0b00000), // 1720 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V4_gfx10
signature(12, 0, 267, 10369, 6, 0b00000), // 1721 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V4_gfx12
signature(9, 0, 273, 10381, 0, 0b00000), // 1722 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V4_gfx90a
signature(14, 0, 277, 10390, 0, 0b00000), // 1723 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V4_nsa_gfx10
signature(10, 0, 274, 10404, 0, 0b00000), // 1724 IMAGE_ATOMIC_CMPSWAP_NORTN_V5_V4_si
signature(12, 1, 278, 10414, 0, 0b00000), // 1725 IMAGE_ATOMIC_CMPSWAP_V4_V1_gfx10
signature(10, 1, 268, 10426, 6, 0b00000), // 1726 IMAGE_ATOMIC_CMPSWAP_V4_V1_gfx12
signature(10, 1, 279, 10436, 0, 0b00000), // 1727 IMAGE_ATOMIC_CMPSWAP_V4_V1_gfx90a
signature(11, 1, 280, 10446, 0, 0b00000), // 1728 IMAGE_ATOMIC_CMPSWAP_V4_V1_si
signature(12, 1, 278, 10457, 0, 0b00000), // 1729 IMAGE_ATOMIC_CMPSWAP_V4_V2_gfx10
signature(11, 1, 269, 10469, 6, 0b00000), // 1730 IMAGE_ATOMIC_CMPSWAP_V4_V2_gfx12
signature(10, 1, 279, 10480, 0, 0b00000), // 1731 IMAGE_ATOMIC_CMPSWAP_V4_V2_gfx90a
signature(13, 1, 281, 10490, 0, 0b00000), // 1732 IMAGE_ATOMIC_CMPSWAP_V4_V2_nsa_gfx10
signature(11, 1, 280, 10503, 0, 0b00000), // 1733 IMAGE_ATOMIC_CMPSWAP_V4_V2_si
signature(12, 1, 278, 10514, 0, 0b00000), // 1734 IMAGE_ATOMIC_CMPSWAP_V4_V3_gfx10
signature(12, 1, 270, 10526, 6, 0b00000), // 1735 IMAGE_ATOMIC_CMPSWAP_V4_V3_gfx12
signature(10, 1, 279, 10538, 0, 0b00000), // 1736 IMAGE_ATOMIC_CMPSWAP_V4_V3_gfx90a
signature(14, 1, 282, 10548, 0, 0b00000), // 1737 IMAGE_ATOMIC_CMPSWAP_V4_V3_nsa_gfx10
signature(11, 1, 280, 10562, 0, 0b00000), // 1738 IMAGE_ATOMIC_CMPSWAP_V4_V3_si
signature(12, 1, 278, 10573, 0, 0b00000), // 1739 IMAGE_ATOMIC_CMPSWAP_V4_V4_gfx10
signature(13, 1, 271, 10585, 6, 0b00000), // 1740 IMAGE_ATOMIC_CMPSWAP_V4_V4_gfx12
signature(10, 1, 279, 10598, 0, 0b00000), // 1741 IMAGE_ATOMIC_CMPSWAP_V4_V4_gfx90a
signature(15, 1, 283, 10608, 0, 0b00000), // 1742 IMAGE_ATOMIC_CMPSWAP_V4_V4_nsa_gfx10
signature(11, 1, 280, 10623, 0, 0b00000), // 1743 IMAGE_ATOMIC_CMPSWAP_V4_V4_si
signature(12, 1, 278, 10634, 0, 0b00000), // 1744 IMAGE_ATOMIC_CMPSWAP_V5_V1_gfx10
signature(10, 1, 268, 10646, 6, 0b00000), // 1745 IMAGE_ATOMIC_CMPSWAP_V5_V1_gfx12
signature(10, 1, 279, 10656, 0, 0b00000), // 1746 IMAGE_ATOMIC_CMPSWAP_V5_V1_gfx90a
signature(11, 1, 280, 10666, 0, 0b00000), // 1747 IMAGE_ATOMIC_CMPSWAP_V5_V1_si
signature(12, 1, 278, 10677, 0, 0b00000), // 1748 IMAGE_ATOMIC_CMPSWAP_V5_V2_gfx10
signature(11, 1, 269, 10689, 6, 0b00000), // 1749 IMAGE_ATOMIC_CMPSWAP_V5_V2_gfx12
signature(10, 1, 279, 10700, 0, 0b00000), // 1750 IMAGE_ATOMIC_CMPSWAP_V5_V2_gfx90a
signature(13, 1, 281, 10710, 0, 0b00000), // 1751 IMAGE_ATOMIC_CMPSWAP_V5_V2_nsa_gfx10
signature(11, 1, 280, 10723, 0, 0b00000), // 1752 IMAGE_ATOMIC_CMPSWAP_V5_V2_si
signature(12, 1, 278, 10734, 0, 0b00000), // 1753 IMAGE_ATOMIC_CMPSWAP_V5_V3_gfx10
signature(12, 1, 270, 10746, 6, 0b00000), // 1754 IMAGE_ATOMIC_CMPSWAP_V5_V3_gfx12
signature(10, 1, 279, 10758, 0, 0b00000), // 1755 IMAGE_ATOMIC_CMPSWAP_V5_V3_gfx90a
signature(14, 1, 282, 10768, 0, 0b00000), // 1756 IMAGE_ATOMIC_CMPSWAP_V5_V3_nsa_gfx10
signature(11, 1, 280, 10782, 0, 0b00000), // 1757 IMAGE_ATOMIC_CMPSWAP_V5_V3_si
signature(12, 1, 278, 10793, 0, 0b00000), // 1758 IMAGE_ATOMIC_CMPSWAP_V5_V4_gfx10
signature(13, 1, 271, 10805, 6, 0b00000), // 1759 IMAGE_ATOMIC_CMPSWAP_V5_V4_gfx12
signature(10, 1, 279, 10818, 0, 0b00000), // 1760 IMAGE_ATOMIC_CMPSWAP_V5_V4_gfx90a
signature(15, 1, 283, 10828, 0, 0b00000), // 1761 IMAGE_ATOMIC_CMPSWAP_V5_V4_nsa_gfx10
signature(11, 1, 280, 10843, 0, 0b00000), // 1762 IMAGE_ATOMIC_CMPSWAP_V5_V4_si
signature(7, 1, 284, 10854, 6, 0b00000), // 1763 IMAGE_BVH64_INTERSECT_RAY_a16_gfx12
signature(12, 1, 285, 10861, 0, 0b00000), // 1764 IMAGE_BVH64_INTERSECT_RAY_a16_nsa_gfx10
signature(7, 1, 286, 10854, 0, 0b00000), // 1765 IMAGE_BVH64_INTERSECT_RAY_a16_nsa_gfx11
signature(4, 1, 287, 10873, 0, 0b00000), // 1766 IMAGE_BVH64_INTERSECT_RAY_a16_sa_gfx10
signature(8, 1, 288, 10877, 6, 0b00000), // 1767 IMAGE_BVH64_INTERSECT_RAY_gfx12
signature(15, 1, 289, 10885, 0, 0b00000), // 1768 IMAGE_BVH64_INTERSECT_RAY_nsa_gfx10
signature(8, 1, 290, 10877, 0, 0b00000), // 1769 IMAGE_BVH64_INTERSECT_RAY_nsa_gfx11
signature(4, 1, 287, 10900, 0, 0b00000), // 1770 IMAGE_BVH64_INTERSECT_RAY_sa_gfx10
signature(9, 3, 291, 10904, 6, 0b00000), // 1771 IMAGE_BVH8_INTERSECT_RAY_gfx12
signature(9, 3, 291, 10913, 6, 0b00000), // 1772 IMAGE_BVH_DUAL_INTERSECT_RAY_gfx12
signature(7, 1, 284, 10922, 6, 0b00000), // 1773 IMAGE_BVH_INTERSECT_RAY_a16_gfx12
signature(11, 1, 292, 10929, 0, 0b00000), // 1774 IMAGE_BVH_INTERSECT_RAY_a16_nsa_gfx10
signature(7, 1, 286, 10922, 0, 0b00000), // 1775 IMAGE_BVH_INTERSECT_RAY_a16_nsa_gfx11
signature(4, 1, 287, 10940, 0, 0b00000), // 1776 IMAGE_BVH_INTERSECT_RAY_a16_sa_gfx10
signature(8, 1, 288, 10944, 6, 0b00000), // 1777 IMAGE_BVH_INTERSECT_RAY_gfx12
signature(14, 1, 293, 10952, 0, 0b00000), // 1778 IMAGE_BVH_INTERSECT_RAY_nsa_gfx10
signature(8, 1, 290, 10944, 0, 0b00000), // 1779 IMAGE_BVH_INTERSECT_RAY_nsa_gfx11
signature(4, 1, 287, 10966, 0, 0b00000), // 1780 IMAGE_BVH_INTERSECT_RAY_sa_gfx10
signature(12, 1, 294, 10970, 0, 0b00000), // 1781 IMAGE_GATHER4H_V2_V1
signature(13, 1, 295, 10982, 0, 0b00000), // 1782 IMAGE_GATHER4H_V2_V1_gfx10
signature(13, 1, 296, 10982, 0, 0b00000), // 1783 IMAGE_GATHER4H_V2_V1_gfx12
signature(12, 1, 294, 10995, 0, 0b00000), // 1784 IMAGE_GATHER4H_V2_V2
signature(13, 1, 295, 11007, 0, 0b00000), // 1785 IMAGE_GATHER4H_V2_V2_gfx10
signature(14, 1, 297, 11020, 0, 0b00000), // 1786 IMAGE_GATHER4H_V2_V2_gfx12
signature(14, 1, 298, 11020, 0, 0b00000), // 1787 IMAGE_GATHER4H_V2_V2_nsa_gfx10
signature(12, 1, 294, 11034, 0, 0b00000), // 1788 IMAGE_GATHER4H_V2_V3
signature(13, 1, 295, 11046, 0, 0b00000), // 1789 IMAGE_GATHER4H_V2_V3_gfx10
signature(15, 1, 299, 11059, 0, 0b00000), // 1790 IMAGE_GATHER4H_V2_V3_gfx12
signature(15, 1, 300, 11059, 0, 0b00000), // 1791 IMAGE_GATHER4H_V2_V3_nsa_gfx10
signature(12, 1, 294, 11074, 0, 0b00000), // 1792 IMAGE_GATHER4H_V2_V4
signature(13, 1, 295, 11086, 0, 0b00000), // 1793 IMAGE_GATHER4H_V2_V4_gfx10
signature(12, 1, 294, 11099, 0, 0b00000), // 1794 IMAGE_GATHER4H_V4_V1
signature(13, 1, 295, 11111, 0, 0b00000), // 1795 IMAGE_GATHER4H_V4_V1_gfx10
signature(13, 1, 296, 11111, 0, 0b00000), // 1796 IMAGE_GATHER4H_V4_V1_gfx12
signature(12, 1, 294, 11124, 0, 0b00000), // 1797 IMAGE_GATHER4H_V4_V2
signature(13, 1, 295, 11136, 0, 0b00000), // 1798 IMAGE_GATHER4H_V4_V2_gfx10
signature(14, 1, 297, 11149, 0, 0b00000), // 1799 IMAGE_GATHER4H_V4_V2_gfx12
signature(14, 1, 298, 11149, 0, 0b00000), // 1800 IMAGE_GATHER4H_V4_V2_nsa_gfx10
signature(12, 1, 294, 11163, 0, 0b00000), // 1801 IMAGE_GATHER4H_V4_V3
signature(13, 1, 295, 11175, 0, 0b00000), // 1802 IMAGE_GATHER4H_V4_V3_gfx10
signature(15, 1, 299, 11188, 0, 0b00000), // 1803 IMAGE_GATHER4H_V4_V3_gfx12
signature(15, 1, 300, 11188, 0, 0b00000), // 1804 IMAGE_GATHER4H_V4_V3_nsa_gfx10
signature(12, 1, 294, 11203, 0, 0b00000), // 1805 IMAGE_GATHER4H_V4_V4
signature(13, 1, 295, 11215, 0, 0b00000), // 1806 IMAGE_GATHER4H_V4_V4_gfx10
signature(12, 1, 294, 11228, 0, 0b00000), // 1807 IMAGE_GATHER4H_V5_V1
signature(13, 1, 295, 11240, 0, 0b00000), // 1808 IMAGE_GATHER4H_V5_V1_gfx10
signature(13, 1, 296, 11240, 0, 0b00000), // 1809 IMAGE_GATHER4H_V5_V1_gfx12
signature(12, 1, 294, 11253, 0, 0b00000), // 1810 IMAGE_GATHER4H_V5_V2
signature(13, 1, 295, 11265, 0, 0b00000), // 1811 IMAGE_GATHER4H_V5_V2_gfx10
signature(14, 1, 297, 11278, 0, 0b00000), // 1812 IMAGE_GATHER4H_V5_V2_gfx12
signature(14, 1, 298, 11278, 0, 0b00000), // 1813 IMAGE_GATHER4H_V5_V2_nsa_gfx10
signature(12, 1, 294, 11292, 0, 0b00000), // 1814 IMAGE_GATHER4H_V5_V3
signature(13, 1, 295, 11304, 0, 0b00000), // 1815 IMAGE_GATHER4H_V5_V3_gfx10
signature(15, 1, 299, 11317, 0, 0b00000), // 1816 IMAGE_GATHER4H_V5_V3_gfx12
signature(15, 1, 300, 11317, 0, 0b00000), // 1817 IMAGE_GATHER4H_V5_V3_nsa_gfx10
signature(12, 1, 294, 11332, 0, 0b00000), // 1818 IMAGE_GATHER4H_V5_V4
signature(13, 1, 295, 11344, 0, 0b00000), // 1819 IMAGE_GATHER4H_V5_V4_gfx10
signature(16, 1, 301, 11357, 0, 0b00000), // 1820 IMAGE_GATHER4_B_CL_O_V2_V4_nsa_gfx10
signature(12, 1, 294, 11373, 0, 0b00000), // 1821 IMAGE_GATHER4_B_CL_O_V2_V5
signature(13, 1, 295, 11385, 0, 0b00000), // 1822 IMAGE_GATHER4_B_CL_O_V2_V5_gfx10
signature(17, 1, 302, 11398, 0, 0b00000), // 1823 IMAGE_GATHER4_B_CL_O_V2_V5_nsa_gfx10
signature(12, 1, 294, 11415, 0, 0b00000), // 1824 IMAGE_GATHER4_B_CL_O_V2_V6
signature(13, 1, 295, 11427, 0, 0b00000), // 1825 IMAGE_GATHER4_B_CL_O_V2_V6_gfx10
signature(18, 1, 303, 11440, 0, 0b00000), // 1826 IMAGE_GATHER4_B_CL_O_V2_V6_nsa_gfx10
signature(12, 1, 294, 11458, 0, 0b00000), // 1827 IMAGE_GATHER4_B_CL_O_V2_V8
signature(13, 1, 295, 11470, 0, 0b00000), // 1828 IMAGE_GATHER4_B_CL_O_V2_V8_gfx10
signature(16, 1, 301, 11483, 0, 0b00000), // 1829 IMAGE_GATHER4_B_CL_O_V4_V4_nsa_gfx10
signature(12, 1, 294, 11499, 0, 0b00000), // 1830 IMAGE_GATHER4_B_CL_O_V4_V5
signature(13, 1, 295, 11511, 0, 0b00000), // 1831 IMAGE_GATHER4_B_CL_O_V4_V5_gfx10
signature(17, 1, 302, 11524, 0, 0b00000), // 1832 IMAGE_GATHER4_B_CL_O_V4_V5_nsa_gfx10
signature(12, 1, 294, 11541, 0, 0b00000), // 1833 IMAGE_GATHER4_B_CL_O_V4_V6
signature(13, 1, 295, 11553, 0, 0b00000), // 1834 IMAGE_GATHER4_B_CL_O_V4_V6_gfx10
signature(18, 1, 303, 11566, 0, 0b00000), // 1835 IMAGE_GATHER4_B_CL_O_V4_V6_nsa_gfx10
signature(12, 1, 294, 11584, 0, 0b00000), // 1836 IMAGE_GATHER4_B_CL_O_V4_V8
signature(13, 1, 295, 11596, 0, 0b00000), // 1837 IMAGE_GATHER4_B_CL_O_V4_V8_gfx10
signature(16, 1, 301, 11609, 0, 0b00000), // 1838 IMAGE_GATHER4_B_CL_O_V5_V4_nsa_gfx10
signature(12, 1, 294, 11625, 0, 0b00000), // 1839 IMAGE_GATHER4_B_CL_O_V5_V5
signature(13, 1, 295, 11637, 0, 0b00000), // 1840 IMAGE_GATHER4_B_CL_O_V5_V5_gfx10
signature(17, 1, 302, 11650, 0, 0b00000), // 1841 IMAGE_GATHER4_B_CL_O_V5_V5_nsa_gfx10
signature(12, 1, 294, 11667, 0, 0b00000), // 1842 IMAGE_GATHER4_B_CL_O_V5_V6
signature(13, 1, 295, 11679, 0, 0b00000), // 1843 IMAGE_GATHER4_B_CL_O_V5_V6_gfx10
signature(18, 1, 303, 11692, 0, 0b00000), // 1844 IMAGE_GATHER4_B_CL_O_V5_V6_nsa_gfx10
signature(12, 1, 294, 11710, 0, 0b00000), // 1845 IMAGE_GATHER4_B_CL_O_V5_V8
signature(13, 1, 295, 11722, 0, 0b00000), // 1846 IMAGE_GATHER4_B_CL_O_V5_V8_gfx10
signature(16, 1, 304, 11357, 0, 0b00000), // 1847 IMAGE_GATHER4_B_CL_V2_V4_gfx12
signature(16, 1, 304, 11735, 0, 0b00000), // 1848 IMAGE_GATHER4_B_CL_V2_V5_gfx12
signature(16, 1, 304, 11483, 0, 0b00000), // 1849 IMAGE_GATHER4_B_CL_V4_V4_gfx12
signature(16, 1, 304, 11751, 0, 0b00000), // 1850 IMAGE_GATHER4_B_CL_V4_V5_gfx12
signature(16, 1, 304, 11609, 0, 0b00000), // 1851 IMAGE_GATHER4_B_CL_V5_V4_gfx12
signature(16, 1, 304, 11767, 0, 0b00000), // 1852 IMAGE_GATHER4_B_CL_V5_V5_gfx12
signature(12, 1, 294, 11783, 0, 0b00000), // 1853 IMAGE_GATHER4_C_B_CL_O_V2_V7
signature(13, 1, 295, 11795, 0, 0b00000), // 1854 IMAGE_GATHER4_C_B_CL_O_V2_V7_gfx10
signature(19, 1, 305, 11808, 0, 0b00000), // 1855 IMAGE_GATHER4_C_B_CL_O_V2_V7_nsa_gfx10
signature(12, 1, 294, 11827, 0, 0b00000), // 1856 IMAGE_GATHER4_C_B_CL_O_V4_V7
signature(13, 1, 295, 11839, 0, 0b00000), // 1857 IMAGE_GATHER4_C_B_CL_O_V4_V7_gfx10
signature(19, 1, 305, 11852, 0, 0b00000), // 1858 IMAGE_GATHER4_C_B_CL_O_V4_V7_nsa_gfx10
signature(12, 1, 294, 11871, 0, 0b00000), // 1859 IMAGE_GATHER4_C_B_CL_O_V5_V7
signature(13, 1, 295, 11883, 0, 0b00000), // 1860 IMAGE_GATHER4_C_B_CL_O_V5_V7_gfx10
signature(19, 1, 305, 11896, 0, 0b00000), // 1861 IMAGE_GATHER4_C_B_CL_O_V5_V7_nsa_gfx10
signature(16, 1, 304, 11915, 0, 0b00000), // 1862 IMAGE_GATHER4_C_B_CL_V2_V6_gfx12
signature(17, 1, 302, 11931, 0, 0b00000), // 1863 IMAGE_GATHER4_C_B_CL_V2_V6_nsa_gfx11
signature(16, 1, 304, 11948, 0, 0b00000), // 1864 IMAGE_GATHER4_C_B_CL_V4_V6_gfx12
signature(17, 1, 302, 11964, 0, 0b00000), // 1865 IMAGE_GATHER4_C_B_CL_V4_V6_nsa_gfx11
signature(16, 1, 304, 11981, 0, 0b00000), // 1866 IMAGE_GATHER4_C_B_CL_V5_V6_gfx12
signature(17, 1, 302, 11997, 0, 0b00000), // 1867 IMAGE_GATHER4_C_B_CL_V5_V6_nsa_gfx11
signature(11, 1, 306, 12014, 0, 0b00000), // 1868 IMAGE_GET_LOD_V1_V1
signature(12, 1, 307, 12025, 0, 0b00000), // 1869 IMAGE_GET_LOD_V1_V1_gfx10
signature(12, 1, 308, 12025, 0, 0b00000), // 1870 IMAGE_GET_LOD_V1_V1_gfx12
signature(10, 1, 309, 12037, 0, 0b00000), // 1871 IMAGE_GET_LOD_V1_V1_gfx90a
signature(11, 1, 306, 12047, 0, 0b00000), // 1872 IMAGE_GET_LOD_V1_V2
signature(12, 1, 307, 12058, 0, 0b00000), // 1873 IMAGE_GET_LOD_V1_V2_gfx10
signature(13, 1, 310, 12070, 0, 0b00000), // 1874 IMAGE_GET_LOD_V1_V2_gfx12
signature(10, 1, 309, 12083, 0, 0b00000), // 1875 IMAGE_GET_LOD_V1_V2_gfx90a
signature(13, 1, 311, 12070, 0, 0b00000), // 1876 IMAGE_GET_LOD_V1_V2_nsa_gfx10
signature(11, 1, 306, 12093, 0, 0b00000), // 1877 IMAGE_GET_LOD_V1_V3
signature(12, 1, 307, 12104, 0, 0b00000), // 1878 IMAGE_GET_LOD_V1_V3_gfx10
signature(14, 1, 312, 12116, 0, 0b00000), // 1879 IMAGE_GET_LOD_V1_V3_gfx12
signature(10, 1, 309, 12130, 0, 0b00000), // 1880 IMAGE_GET_LOD_V1_V3_gfx90a
signature(14, 1, 313, 12116, 0, 0b00000), // 1881 IMAGE_GET_LOD_V1_V3_nsa_gfx10
signature(11, 1, 306, 12140, 0, 0b00000), // 1882 IMAGE_GET_LOD_V1_V4
signature(12, 1, 307, 12151, 0, 0b00000), // 1883 IMAGE_GET_LOD_V1_V4_gfx10
signature(10, 1, 309, 12163, 0, 0b00000), // 1884 IMAGE_GET_LOD_V1_V4_gfx90a
signature(11, 1, 306, 12173, 0, 0b00000), // 1885 IMAGE_GET_LOD_V2_V1
signature(12, 1, 307, 10970, 0, 0b00000), // 1886 IMAGE_GET_LOD_V2_V1_gfx10
signature(12, 1, 308, 10970, 0, 0b00000), // 1887 IMAGE_GET_LOD_V2_V1_gfx12
signature(10, 1, 309, 12184, 0, 0b00000), // 1888 IMAGE_GET_LOD_V2_V1_gfx90a
signature(11, 1, 306, 12194, 0, 0b00000), // 1889 IMAGE_GET_LOD_V2_V2
signature(12, 1, 307, 10995, 0, 0b00000), // 1890 IMAGE_GET_LOD_V2_V2_gfx10
signature(13, 1, 310, 12205, 0, 0b00000), // 1891 IMAGE_GET_LOD_V2_V2_gfx12
signature(10, 1, 309, 12218, 0, 0b00000), // 1892 IMAGE_GET_LOD_V2_V2_gfx90a
signature(13, 1, 311, 12205, 0, 0b00000), // 1893 IMAGE_GET_LOD_V2_V2_nsa_gfx10
signature(11, 1, 306, 12228, 0, 0b00000), // 1894 IMAGE_GET_LOD_V2_V3
signature(12, 1, 307, 11034, 0, 0b00000), // 1895 IMAGE_GET_LOD_V2_V3_gfx10
signature(14, 1, 312, 12239, 0, 0b00000), // 1896 IMAGE_GET_LOD_V2_V3_gfx12
signature(10, 1, 309, 12253, 0, 0b00000), // 1897 IMAGE_GET_LOD_V2_V3_gfx90a
signature(14, 1, 313, 12239, 0, 0b00000), // 1898 IMAGE_GET_LOD_V2_V3_nsa_gfx10
signature(11, 1, 306, 12263, 0, 0b00000), // 1899 IMAGE_GET_LOD_V2_V4
signature(12, 1, 307, 11074, 0, 0b00000), // 1900 IMAGE_GET_LOD_V2_V4_gfx10
signature(10, 1, 309, 12274, 0, 0b00000), // 1901 IMAGE_GET_LOD_V2_V4_gfx90a
signature(11, 1, 306, 12284, 0, 0b00000), // 1902 IMAGE_GET_LOD_V3_V1
signature(12, 1, 307, 12295, 0, 0b00000), // 1903 IMAGE_GET_LOD_V3_V1_gfx10
signature(12, 1, 308, 12295, 0, 0b00000), // 1904 IMAGE_GET_LOD_V3_V1_gfx12
signature(10, 1, 309, 12307, 0, 0b00000), // 1905 IMAGE_GET_LOD_V3_V1_gfx90a
signature(11, 1, 306, 12317, 0, 0b00000), // 1906 IMAGE_GET_LOD_V3_V2
signature(12, 1, 307, 12328, 0, 0b00000), // 1907 IMAGE_GET_LOD_V3_V2_gfx10
signature(13, 1, 310, 12340, 0, 0b00000), // 1908 IMAGE_GET_LOD_V3_V2_gfx12
signature(10, 1, 309, 12353, 0, 0b00000), // 1909 IMAGE_GET_LOD_V3_V2_gfx90a
signature(13, 1, 311, 12340, 0, 0b00000), // 1910 IMAGE_GET_LOD_V3_V2_nsa_gfx10
signature(11, 1, 306, 12363, 0, 0b00000), // 1911 IMAGE_GET_LOD_V3_V3
signature(12, 1, 307, 12374, 0, 0b00000), // 1912 IMAGE_GET_LOD_V3_V3_gfx10
signature(14, 1, 312, 12386, 0, 0b00000), // 1913 IMAGE_GET_LOD_V3_V3_gfx12
signature(10, 1, 309, 12400, 0, 0b00000), // 1914 IMAGE_GET_LOD_V3_V3_gfx90a
signature(14, 1, 313, 12386, 0, 0b00000), // 1915 IMAGE_GET_LOD_V3_V3_nsa_gfx10
signature(11, 1, 306, 12410, 0, 0b00000), // 1916 IMAGE_GET_LOD_V3_V4
signature(12, 1, 307, 12421, 0, 0b00000), // 1917 IMAGE_GET_LOD_V3_V4_gfx10
signature(10, 1, 309, 12433, 0, 0b00000), // 1918 IMAGE_GET_LOD_V3_V4_gfx90a
signature(11, 1, 306, 12443, 0, 0b00000), // 1919 IMAGE_GET_LOD_V4_V1
signature(12, 1, 307, 11099, 0, 0b00000), // 1920 IMAGE_GET_LOD_V4_V1_gfx10
signature(12, 1, 308, 11099, 0, 0b00000), // 1921 IMAGE_GET_LOD_V4_V1_gfx12
signature(10, 1, 309, 12454, 0, 0b00000), // 1922 IMAGE_GET_LOD_V4_V1_gfx90a
signature(11, 1, 306, 12464, 0, 0b00000), // 1923 IMAGE_GET_LOD_V4_V2
signature(12, 1, 307, 11124, 0, 0b00000), // 1924 IMAGE_GET_LOD_V4_V2_gfx10
signature(13, 1, 310, 12475, 0, 0b00000), // 1925 IMAGE_GET_LOD_V4_V2_gfx12
signature(10, 1, 309, 12488, 0, 0b00000), // 1926 IMAGE_GET_LOD_V4_V2_gfx90a
signature(13, 1, 311, 12475, 0, 0b00000), // 1927 IMAGE_GET_LOD_V4_V2_nsa_gfx10
signature(11, 1, 306, 12498, 0, 0b00000), // 1928 IMAGE_GET_LOD_V4_V3
signature(12, 1, 307, 11163, 0, 0b00000), // 1929 IMAGE_GET_LOD_V4_V3_gfx10
signature(14, 1, 312, 12509, 0, 0b00000), // 1930 IMAGE_GET_LOD_V4_V3_gfx12
signature(10, 1, 309, 12523, 0, 0b00000), // 1931 IMAGE_GET_LOD_V4_V3_gfx90a
signature(14, 1, 313, 12509, 0, 0b00000), // 1932 IMAGE_GET_LOD_V4_V3_nsa_gfx10
signature(11, 1, 306, 12533, 0, 0b00000), // 1933 IMAGE_GET_LOD_V4_V4
signature(12, 1, 307, 11203, 0, 0b00000), // 1934 IMAGE_GET_LOD_V4_V4_gfx10
signature(10, 1, 309, 12544, 0, 0b00000), // 1935 IMAGE_GET_LOD_V4_V4_gfx90a
signature(11, 1, 306, 12554, 0, 0b00000), // 1936 IMAGE_GET_LOD_V5_V1
signature(12, 1, 307, 11228, 0, 0b00000), // 1937 IMAGE_GET_LOD_V5_V1_gfx10
signature(12, 1, 308, 11228, 0, 0b00000), // 1938 IMAGE_GET_LOD_V5_V1_gfx12
signature(10, 1, 309, 12565, 0, 0b00000), // 1939 IMAGE_GET_LOD_V5_V1_gfx90a
signature(11, 1, 306, 12575, 0, 0b00000), // 1940 IMAGE_GET_LOD_V5_V2
signature(12, 1, 307, 11253, 0, 0b00000), // 1941 IMAGE_GET_LOD_V5_V2_gfx10
signature(13, 1, 310, 12586, 0, 0b00000), // 1942 IMAGE_GET_LOD_V5_V2_gfx12
signature(10, 1, 309, 12599, 0, 0b00000), // 1943 IMAGE_GET_LOD_V5_V2_gfx90a
signature(13, 1, 311, 12586, 0, 0b00000), // 1944 IMAGE_GET_LOD_V5_V2_nsa_gfx10
signature(11, 1, 306, 12609, 0, 0b00000), // 1945 IMAGE_GET_LOD_V5_V3
signature(12, 1, 307, 11292, 0, 0b00000), // 1946 IMAGE_GET_LOD_V5_V3_gfx10
signature(14, 1, 312, 12620, 0, 0b00000), // 1947 IMAGE_GET_LOD_V5_V3_gfx12
signature(10, 1, 309, 12634, 0, 0b00000), // 1948 IMAGE_GET_LOD_V5_V3_gfx90a
signature(14, 1, 313, 12620, 0, 0b00000), // 1949 IMAGE_GET_LOD_V5_V3_nsa_gfx10
signature(11, 1, 306, 12644, 0, 0b00000), // 1950 IMAGE_GET_LOD_V5_V4
signature(12, 1, 307, 11332, 0, 0b00000), // 1951 IMAGE_GET_LOD_V5_V4_gfx10
signature(10, 1, 309, 12655, 0, 0b00000), // 1952 IMAGE_GET_LOD_V5_V4_gfx90a
signature(10, 1, 274, 9043, 0, 0b00000), // 1953 IMAGE_GET_RESINFO_V1_V1
signature(11, 1, 272, 9032, 0, 0b00000), // 1954 IMAGE_GET_RESINFO_V1_V1_gfx10
signature(9, 1, 264, 8768, 6, 0b00000), // 1955 IMAGE_GET_RESINFO_V1_V1_gfx12
signature(9, 1, 273, 8768, 0, 0b00000), // 1956 IMAGE_GET_RESINFO_V1_V1_gfx90a
signature(10, 1, 274, 12665, 0, 0b00000), // 1957 IMAGE_GET_RESINFO_V1_V2
signature(11, 1, 272, 12675, 0, 0b00000), // 1958 IMAGE_GET_RESINFO_V1_V2_gfx10
signature(10, 1, 265, 8777, 6, 0b00000), // 1959 IMAGE_GET_RESINFO_V1_V2_gfx12
signature(9, 1, 273, 9064, 0, 0b00000), // 1960 IMAGE_GET_RESINFO_V1_V2_gfx90a
signature(12, 1, 275, 9073, 0, 0b00000), // 1961 IMAGE_GET_RESINFO_V1_V2_nsa_gfx10
signature(10, 1, 274, 12686, 0, 0b00000), // 1962 IMAGE_GET_RESINFO_V1_V3
signature(11, 1, 272, 12696, 0, 0b00000), // 1963 IMAGE_GET_RESINFO_V1_V3_gfx10
signature(11, 1, 266, 8787, 6, 0b00000), // 1964 IMAGE_GET_RESINFO_V1_V3_gfx12
signature(9, 1, 273, 9106, 0, 0b00000), // 1965 IMAGE_GET_RESINFO_V1_V3_gfx90a
signature(13, 1, 276, 9115, 0, 0b00000), // 1966 IMAGE_GET_RESINFO_V1_V3_nsa_gfx10
signature(10, 1, 274, 12707, 0, 0b00000), // 1967 IMAGE_GET_RESINFO_V1_V4
signature(11, 1, 272, 12717, 0, 0b00000), // 1968 IMAGE_GET_RESINFO_V1_V4_gfx10
signature(12, 1, 267, 8798, 6, 0b00000), // 1969 IMAGE_GET_RESINFO_V1_V4_gfx12
signature(9, 1, 273, 9149, 0, 0b00000), // 1970 IMAGE_GET_RESINFO_V1_V4_gfx90a
signature(14, 1, 277, 9158, 0, 0b00000), // 1971 IMAGE_GET_RESINFO_V1_V4_nsa_gfx10
signature(10, 1, 274, 9202, 0, 0b00000), // 1972 IMAGE_GET_RESINFO_V2_V1
signature(11, 1, 272, 9182, 0, 0b00000), // 1973 IMAGE_GET_RESINFO_V2_V1_gfx10
signature(9, 1, 264, 8810, 6, 0b00000), // 1974 IMAGE_GET_RESINFO_V2_V1_gfx12
signature(9, 1, 273, 9193, 0, 0b00000), // 1975 IMAGE_GET_RESINFO_V2_V1_gfx90a
signature(10, 1, 274, 12728, 0, 0b00000), // 1976 IMAGE_GET_RESINFO_V2_V2
signature(11, 1, 272, 12738, 0, 0b00000), // 1977 IMAGE_GET_RESINFO_V2_V2_gfx10
signature(10, 1, 265, 8819, 6, 0b00000), // 1978 IMAGE_GET_RESINFO_V2_V2_gfx12
signature(9, 1, 273, 9223, 0, 0b00000), // 1979 IMAGE_GET_RESINFO_V2_V2_gfx90a
signature(12, 1, 275, 9232, 0, 0b00000), // 1980 IMAGE_GET_RESINFO_V2_V2_nsa_gfx10
signature(10, 1, 274, 12749, 0, 0b00000), // 1981 IMAGE_GET_RESINFO_V2_V3
signature(11, 1, 272, 12759, 0, 0b00000), // 1982 IMAGE_GET_RESINFO_V2_V3_gfx10
signature(11, 1, 266, 8829, 6, 0b00000), // 1983 IMAGE_GET_RESINFO_V2_V3_gfx12
signature(9, 1, 273, 9265, 0, 0b00000), // 1984 IMAGE_GET_RESINFO_V2_V3_gfx90a
signature(13, 1, 276, 9274, 0, 0b00000), // 1985 IMAGE_GET_RESINFO_V2_V3_nsa_gfx10
signature(10, 1, 274, 12770, 0, 0b00000), // 1986 IMAGE_GET_RESINFO_V2_V4
signature(11, 1, 272, 12780, 0, 0b00000), // 1987 IMAGE_GET_RESINFO_V2_V4_gfx10
signature(12, 1, 267, 8840, 6, 0b00000), // 1988 IMAGE_GET_RESINFO_V2_V4_gfx12
signature(9, 1, 273, 9308, 0, 0b00000), // 1989 IMAGE_GET_RESINFO_V2_V4_gfx90a
signature(14, 1, 277, 9317, 0, 0b00000), // 1990 IMAGE_GET_RESINFO_V2_V4_nsa_gfx10
signature(10, 1, 274, 9361, 0, 0b00000), // 1991 IMAGE_GET_RESINFO_V3_V1
signature(11, 1, 272, 9341, 0, 0b00000), // 1992 IMAGE_GET_RESINFO_V3_V1_gfx10
signature(9, 1, 264, 8852, 6, 0b00000), // 1993 IMAGE_GET_RESINFO_V3_V1_gfx12
signature(9, 1, 273, 9352, 0, 0b00000), // 1994 IMAGE_GET_RESINFO_V3_V1_gfx90a
signature(10, 1, 274, 12791, 0, 0b00000), // 1995 IMAGE_GET_RESINFO_V3_V2
signature(11, 1, 272, 12801, 0, 0b00000), // 1996 IMAGE_GET_RESINFO_V3_V2_gfx10
signature(10, 1, 265, 8861, 6, 0b00000), // 1997 IMAGE_GET_RESINFO_V3_V2_gfx12
signature(9, 1, 273, 9382, 0, 0b00000), // 1998 IMAGE_GET_RESINFO_V3_V2_gfx90a
signature(12, 1, 275, 9391, 0, 0b00000), // 1999 IMAGE_GET_RESINFO_V3_V2_nsa_gfx10
signature(10, 1, 274, 12812, 0, 0b00000), // 2000 IMAGE_GET_RESINFO_V3_V3
signature(11, 1, 272, 12822, 0, 0b00000), // 2001 IMAGE_GET_RESINFO_V3_V3_gfx10
signature(11, 1, 266, 8871, 6, 0b00000), // 2002 IMAGE_GET_RESINFO_V3_V3_gfx12
signature(9, 1, 273, 9424, 0, 0b00000), // 2003 IMAGE_GET_RESINFO_V3_V3_gfx90a
signature(13, 1, 276, 9433, 0, 0b00000), // 2004 IMAGE_GET_RESINFO_V3_V3_nsa_gfx10
signature(10, 1, 274, 12833, 0, 0b00000), // 2005 IMAGE_GET_RESINFO_V3_V4
signature(11, 1, 272, 12843, 0, 0b00000), // 2006 IMAGE_GET_RESINFO_V3_V4_gfx10
signature(12, 1, 267, 8882, 6, 0b00000), // 2007 IMAGE_GET_RESINFO_V3_V4_gfx12
signature(9, 1, 273, 9467, 0, 0b00000), // 2008 IMAGE_GET_RESINFO_V3_V4_gfx90a
signature(14, 1, 277, 9476, 0, 0b00000), // 2009 IMAGE_GET_RESINFO_V3_V4_nsa_gfx10
signature(10, 1, 274, 10041, 0, 0b00000), // 2010 IMAGE_GET_RESINFO_V4_V1
signature(11, 1, 272, 10012, 0, 0b00000), // 2011 IMAGE_GET_RESINFO_V4_V1_gfx10
signature(9, 1, 264, 10023, 6, 0b00000), // 2012 IMAGE_GET_RESINFO_V4_V1_gfx12
signature(9, 1, 273, 10032, 0, 0b00000), // 2013 IMAGE_GET_RESINFO_V4_V1_gfx90a
signature(10, 1, 274, 12854, 0, 0b00000), // 2014 IMAGE_GET_RESINFO_V4_V2
signature(11, 1, 272, 12864, 0, 0b00000), // 2015 IMAGE_GET_RESINFO_V4_V2_gfx10
signature(10, 1, 265, 10062, 6, 0b00000), // 2016 IMAGE_GET_RESINFO_V4_V2_gfx12
signature(9, 1, 273, 10072, 0, 0b00000), // 2017 IMAGE_GET_RESINFO_V4_V2_gfx90a
signature(12, 1, 275, 10081, 0, 0b00000), // 2018 IMAGE_GET_RESINFO_V4_V2_nsa_gfx10
signature(10, 1, 274, 12875, 0, 0b00000), // 2019 IMAGE_GET_RESINFO_V4_V3
signature(11, 1, 272, 12885, 0, 0b00000), // 2020 IMAGE_GET_RESINFO_V4_V3_gfx10
signature(11, 1, 266, 10114, 6, 0b00000), // 2021 IMAGE_GET_RESINFO_V4_V3_gfx12
signature(9, 1, 273, 10125, 0, 0b00000), // 2022 IMAGE_GET_RESINFO_V4_V3_gfx90a
signature(13, 1, 276, 10134, 0, 0b00000), // 2023 IMAGE_GET_RESINFO_V4_V3_nsa_gfx10
signature(10, 1, 274, 12896, 0, 0b00000), // 2024 IMAGE_GET_RESINFO_V4_V4
signature(11, 1, 272, 12906, 0, 0b00000), // 2025 IMAGE_GET_RESINFO_V4_V4_gfx10
signature(12, 1, 267, 10168, 6, 0b00000), // 2026 IMAGE_GET_RESINFO_V4_V4_gfx12
signature(9, 1, 273, 10180, 0, 0b00000), // 2027 IMAGE_GET_RESINFO_V4_V4_gfx90a
signature(14, 1, 277, 10189, 0, 0b00000), // 2028 IMAGE_GET_RESINFO_V4_V4_nsa_gfx10
signature(10, 1, 274, 10242, 0, 0b00000), // 2029 IMAGE_GET_RESINFO_V5_V1
signature(11, 1, 272, 10213, 0, 0b00000), // 2030 IMAGE_GET_RESINFO_V5_V1_gfx10
signature(9, 1, 264, 10224, 6, 0b00000), // 2031 IMAGE_GET_RESINFO_V5_V1_gfx12
signature(9, 1, 273, 10233, 0, 0b00000), // 2032 IMAGE_GET_RESINFO_V5_V1_gfx90a
signature(10, 1, 274, 12917, 0, 0b00000), // 2033 IMAGE_GET_RESINFO_V5_V2
signature(11, 1, 272, 12927, 0, 0b00000), // 2034 IMAGE_GET_RESINFO_V5_V2_gfx10
signature(10, 1, 265, 10263, 6, 0b00000), // 2035 IMAGE_GET_RESINFO_V5_V2_gfx12
signature(9, 1, 273, 10273, 0, 0b00000), // 2036 IMAGE_GET_RESINFO_V5_V2_gfx90a
signature(12, 1, 275, 10282, 0, 0b00000), // 2037 IMAGE_GET_RESINFO_V5_V2_nsa_gfx10
signature(10, 1, 274, 12938, 0, 0b00000), // 2038 IMAGE_GET_RESINFO_V5_V3
signature(11, 1, 272, 12948, 0, 0b00000), // 2039 IMAGE_GET_RESINFO_V5_V3_gfx10
signature(11, 1, 266, 10315, 6, 0b00000), // 2040 IMAGE_GET_RESINFO_V5_V3_gfx12
signature(9, 1, 273, 10326, 0, 0b00000), // 2041 IMAGE_GET_RESINFO_V5_V3_gfx90a
signature(13, 1, 276, 10335, 0, 0b00000), // 2042 IMAGE_GET_RESINFO_V5_V3_nsa_gfx10
signature(10, 1, 274, 12959, 0, 0b00000), // 2043 IMAGE_GET_RESINFO_V5_V4
signature(11, 1, 272, 12969, 0, 0b00000), // 2044 IMAGE_GET_RESINFO_V5_V4_gfx10
signature(12, 1, 267, 10369, 6, 0b00000), // 2045 IMAGE_GET_RESINFO_V5_V4_gfx12
signature(9, 1, 273, 10381, 0, 0b00000), // 2046 IMAGE_GET_RESINFO_V5_V4_gfx90a
signature(14, 1, 277, 10390, 0, 0b00000), // 2047 IMAGE_GET_RESINFO_V5_V4_nsa_gfx10
signature(11, 1, 314, 9032, 0, 0b00000), // 2048 IMAGE_LOAD_MIP_V1_V1
signature(12, 1, 315, 12980, 0, 0b00000), // 2049 IMAGE_LOAD_MIP_V1_V1_gfx10
signature(10, 1, 316, 9043, 6, 0b00000), // 2050 IMAGE_LOAD_MIP_V1_V1_gfx12
signature(10, 1, 317, 9043, 0, 0b00000), // 2051 IMAGE_LOAD_MIP_V1_V1_gfx90a
signature(11, 1, 314, 12675, 0, 0b00000), // 2052 IMAGE_LOAD_MIP_V1_V2
signature(12, 1, 315, 12992, 0, 0b00000), // 2053 IMAGE_LOAD_MIP_V1_V2_gfx10
signature(11, 1, 318, 13004, 6, 0b00000), // 2054 IMAGE_LOAD_MIP_V1_V2_gfx12
signature(10, 1, 317, 13015, 0, 0b00000), // 2055 IMAGE_LOAD_MIP_V1_V2_gfx90a
signature(13, 1, 319, 13025, 0, 0b00000), // 2056 IMAGE_LOAD_MIP_V1_V2_nsa_gfx10
signature(11, 1, 314, 12696, 0, 0b00000), // 2057 IMAGE_LOAD_MIP_V1_V3
signature(12, 1, 315, 13038, 0, 0b00000), // 2058 IMAGE_LOAD_MIP_V1_V3_gfx10
signature(12, 1, 320, 13050, 6, 0b00000), // 2059 IMAGE_LOAD_MIP_V1_V3_gfx12
signature(10, 1, 317, 13062, 0, 0b00000), // 2060 IMAGE_LOAD_MIP_V1_V3_gfx90a
signature(14, 1, 321, 13072, 0, 0b00000), // 2061 IMAGE_LOAD_MIP_V1_V3_nsa_gfx10
signature(11, 1, 314, 12717, 0, 0b00000), // 2062 IMAGE_LOAD_MIP_V1_V4
signature(12, 1, 315, 13086, 0, 0b00000), // 2063 IMAGE_LOAD_MIP_V1_V4_gfx10
signature(13, 1, 322, 13098, 6, 0b00000), // 2064 IMAGE_LOAD_MIP_V1_V4_gfx12
signature(10, 1, 317, 13111, 0, 0b00000), // 2065 IMAGE_LOAD_MIP_V1_V4_gfx90a
signature(15, 1, 323, 13121, 0, 0b00000), // 2066 IMAGE_LOAD_MIP_V1_V4_nsa_gfx10
signature(11, 1, 314, 9182, 0, 0b00000), // 2067 IMAGE_LOAD_MIP_V2_V1
signature(12, 1, 315, 13136, 0, 0b00000), // 2068 IMAGE_LOAD_MIP_V2_V1_gfx10
signature(10, 1, 316, 9202, 6, 0b00000), // 2069 IMAGE_LOAD_MIP_V2_V1_gfx12
signature(10, 1, 317, 13148, 0, 0b00000), // 2070 IMAGE_LOAD_MIP_V2_V1_gfx90a
signature(11, 1, 314, 12738, 0, 0b00000), // 2071 IMAGE_LOAD_MIP_V2_V2
signature(12, 1, 315, 13158, 0, 0b00000), // 2072 IMAGE_LOAD_MIP_V2_V2_gfx10
signature(11, 1, 318, 13170, 6, 0b00000), // 2073 IMAGE_LOAD_MIP_V2_V2_gfx12
signature(10, 1, 317, 13181, 0, 0b00000), // 2074 IMAGE_LOAD_MIP_V2_V2_gfx90a
signature(13, 1, 319, 13191, 0, 0b00000), // 2075 IMAGE_LOAD_MIP_V2_V2_nsa_gfx10
signature(11, 1, 314, 12759, 0, 0b00000), // 2076 IMAGE_LOAD_MIP_V2_V3
signature(12, 1, 315, 13204, 0, 0b00000), // 2077 IMAGE_LOAD_MIP_V2_V3_gfx10
signature(12, 1, 320, 13216, 6, 0b00000), // 2078 IMAGE_LOAD_MIP_V2_V3_gfx12
signature(10, 1, 317, 13228, 0, 0b00000), // 2079 IMAGE_LOAD_MIP_V2_V3_gfx90a
signature(14, 1, 321, 13238, 0, 0b00000), // 2080 IMAGE_LOAD_MIP_V2_V3_nsa_gfx10
signature(11, 1, 314, 12780, 0, 0b00000), // 2081 IMAGE_LOAD_MIP_V2_V4
signature(12, 1, 315, 13252, 0, 0b00000), // 2082 IMAGE_LOAD_MIP_V2_V4_gfx10
signature(13, 1, 322, 13264, 6, 0b00000), // 2083 IMAGE_LOAD_MIP_V2_V4_gfx12
signature(10, 1, 317, 13277, 0, 0b00000), // 2084 IMAGE_LOAD_MIP_V2_V4_gfx90a
signature(15, 1, 323, 13287, 0, 0b00000), // 2085 IMAGE_LOAD_MIP_V2_V4_nsa_gfx10
signature(11, 1, 314, 9341, 0, 0b00000), // 2086 IMAGE_LOAD_MIP_V3_V1
signature(12, 1, 315, 13302, 0, 0b00000), // 2087 IMAGE_LOAD_MIP_V3_V1_gfx10
signature(10, 1, 316, 9361, 6, 0b00000), // 2088 IMAGE_LOAD_MIP_V3_V1_gfx12
signature(10, 1, 317, 13314, 0, 0b00000), // 2089 IMAGE_LOAD_MIP_V3_V1_gfx90a
signature(11, 1, 314, 12801, 0, 0b00000), // 2090 IMAGE_LOAD_MIP_V3_V2
signature(12, 1, 315, 13324, 0, 0b00000), // 2091 IMAGE_LOAD_MIP_V3_V2_gfx10
signature(11, 1, 318, 13336, 6, 0b00000), // 2092 IMAGE_LOAD_MIP_V3_V2_gfx12
signature(10, 1, 317, 13347, 0, 0b00000), // 2093 IMAGE_LOAD_MIP_V3_V2_gfx90a
signature(13, 1, 319, 13357, 0, 0b00000), // 2094 IMAGE_LOAD_MIP_V3_V2_nsa_gfx10
signature(11, 1, 314, 12822, 0, 0b00000), // 2095 IMAGE_LOAD_MIP_V3_V3
signature(12, 1, 315, 13370, 0, 0b00000), // 2096 IMAGE_LOAD_MIP_V3_V3_gfx10
signature(12, 1, 320, 13382, 6, 0b00000), // 2097 IMAGE_LOAD_MIP_V3_V3_gfx12
signature(10, 1, 317, 13394, 0, 0b00000), // 2098 IMAGE_LOAD_MIP_V3_V3_gfx90a
signature(14, 1, 321, 13404, 0, 0b00000), // 2099 IMAGE_LOAD_MIP_V3_V3_nsa_gfx10
signature(11, 1, 314, 12843, 0, 0b00000), // 2100 IMAGE_LOAD_MIP_V3_V4
signature(12, 1, 315, 13418, 0, 0b00000), // 2101 IMAGE_LOAD_MIP_V3_V4_gfx10
signature(13, 1, 322, 13430, 6, 0b00000), // 2102 IMAGE_LOAD_MIP_V3_V4_gfx12
signature(10, 1, 317, 13443, 0, 0b00000), // 2103 IMAGE_LOAD_MIP_V3_V4_gfx90a
signature(15, 1, 323, 13453, 0, 0b00000), // 2104 IMAGE_LOAD_MIP_V3_V4_nsa_gfx10
signature(11, 1, 314, 10012, 0, 0b00000), // 2105 IMAGE_LOAD_MIP_V4_V1
signature(12, 1, 315, 13468, 0, 0b00000), // 2106 IMAGE_LOAD_MIP_V4_V1_gfx10
signature(10, 1, 316, 10041, 6, 0b00000), // 2107 IMAGE_LOAD_MIP_V4_V1_gfx12
signature(10, 1, 317, 13480, 0, 0b00000), // 2108 IMAGE_LOAD_MIP_V4_V1_gfx90a
signature(11, 1, 314, 12864, 0, 0b00000), // 2109 IMAGE_LOAD_MIP_V4_V2
signature(12, 1, 315, 13490, 0, 0b00000), // 2110 IMAGE_LOAD_MIP_V4_V2_gfx10
signature(11, 1, 318, 13502, 6, 0b00000), // 2111 IMAGE_LOAD_MIP_V4_V2_gfx12
signature(10, 1, 317, 13513, 0, 0b00000), // 2112 IMAGE_LOAD_MIP_V4_V2_gfx90a
signature(13, 1, 319, 13523, 0, 0b00000), // 2113 IMAGE_LOAD_MIP_V4_V2_nsa_gfx10
signature(11, 1, 314, 12885, 0, 0b00000), // 2114 IMAGE_LOAD_MIP_V4_V3
signature(12, 1, 315, 13536, 0, 0b00000), // 2115 IMAGE_LOAD_MIP_V4_V3_gfx10
signature(12, 1, 320, 13548, 6, 0b00000), // 2116 IMAGE_LOAD_MIP_V4_V3_gfx12
signature(10, 1, 317, 13560, 0, 0b00000), // 2117 IMAGE_LOAD_MIP_V4_V3_gfx90a
signature(14, 1, 321, 13570, 0, 0b00000), // 2118 IMAGE_LOAD_MIP_V4_V3_nsa_gfx10
signature(11, 1, 314, 12906, 0, 0b00000), // 2119 IMAGE_LOAD_MIP_V4_V4
signature(12, 1, 315, 13584, 0, 0b00000), // 2120 IMAGE_LOAD_MIP_V4_V4_gfx10
signature(13, 1, 322, 13596, 6, 0b00000), // 2121 IMAGE_LOAD_MIP_V4_V4_gfx12
signature(10, 1, 317, 13609, 0, 0b00000), // 2122 IMAGE_LOAD_MIP_V4_V4_gfx90a
signature(15, 1, 323, 13619, 0, 0b00000), // 2123 IMAGE_LOAD_MIP_V4_V4_nsa_gfx10
signature(11, 1, 314, 10213, 0, 0b00000), // 2124 IMAGE_LOAD_MIP_V5_V1
signature(12, 1, 315, 13634, 0, 0b00000), // 2125 IMAGE_LOAD_MIP_V5_V1_gfx10
signature(10, 1, 316, 10242, 6, 0b00000), // 2126 IMAGE_LOAD_MIP_V5_V1_gfx12
signature(10, 1, 317, 13646, 0, 0b00000), // 2127 IMAGE_LOAD_MIP_V5_V1_gfx90a
signature(11, 1, 314, 12927, 0, 0b00000), // 2128 IMAGE_LOAD_MIP_V5_V2
signature(12, 1, 315, 13656, 0, 0b00000), // 2129 IMAGE_LOAD_MIP_V5_V2_gfx10
signature(11, 1, 318, 13668, 6, 0b00000), // 2130 IMAGE_LOAD_MIP_V5_V2_gfx12
signature(10, 1, 317, 13679, 0, 0b00000), // 2131 IMAGE_LOAD_MIP_V5_V2_gfx90a
signature(13, 1, 319, 13689, 0, 0b00000), // 2132 IMAGE_LOAD_MIP_V5_V2_nsa_gfx10
signature(11, 1, 314, 12948, 0, 0b00000), // 2133 IMAGE_LOAD_MIP_V5_V3
signature(12, 1, 315, 13702, 0, 0b00000), // 2134 IMAGE_LOAD_MIP_V5_V3_gfx10
signature(12, 1, 320, 13714, 6, 0b00000), // 2135 IMAGE_LOAD_MIP_V5_V3_gfx12
signature(10, 1, 317, 13726, 0, 0b00000), // 2136 IMAGE_LOAD_MIP_V5_V3_gfx90a
signature(14, 1, 321, 13736, 0, 0b00000), // 2137 IMAGE_LOAD_MIP_V5_V3_nsa_gfx10
signature(11, 1, 314, 12969, 0, 0b00000), // 2138 IMAGE_LOAD_MIP_V5_V4
signature(12, 1, 315, 13750, 0, 0b00000), // 2139 IMAGE_LOAD_MIP_V5_V4_gfx10
signature(13, 1, 322, 13762, 6, 0b00000), // 2140 IMAGE_LOAD_MIP_V5_V4_gfx12
signature(10, 1, 317, 13775, 0, 0b00000), // 2141 IMAGE_LOAD_MIP_V5_V4_gfx90a
signature(15, 1, 323, 13785, 0, 0b00000), // 2142 IMAGE_LOAD_MIP_V5_V4_nsa_gfx10
signature(12, 1, 324, 13136, 0, 0b00000), // 2143 IMAGE_MSAA_LOAD_V2_V1_gfx12
signature(13, 1, 325, 13191, 0, 0b00000), // 2144 IMAGE_MSAA_LOAD_V2_V2_gfx12
signature(14, 1, 326, 13238, 0, 0b00000), // 2145 IMAGE_MSAA_LOAD_V2_V3_gfx12
signature(15, 1, 327, 13287, 0, 0b00000), // 2146 IMAGE_MSAA_LOAD_V2_V4_gfx12
signature(12, 1, 324, 13302, 0, 0b00000), // 2147 IMAGE_MSAA_LOAD_V3_V1_gfx12
signature(13, 1, 325, 13357, 0, 0b00000), // 2148 IMAGE_MSAA_LOAD_V3_V2_gfx12
signature(14, 1, 326, 13404, 0, 0b00000), // 2149 IMAGE_MSAA_LOAD_V3_V3_gfx12
signature(15, 1, 327, 13453, 0, 0b00000), // 2150 IMAGE_MSAA_LOAD_V3_V4_gfx12
signature(12, 1, 324, 13468, 0, 0b00000), // 2151 IMAGE_MSAA_LOAD_V4_V1_gfx12
signature(13, 1, 325, 13523, 0, 0b00000), // 2152 IMAGE_MSAA_LOAD_V4_V2_gfx12
signature(14, 1, 326, 13570, 0, 0b00000), // 2153 IMAGE_MSAA_LOAD_V4_V3_gfx12
signature(15, 1, 327, 13619, 0, 0b00000), // 2154 IMAGE_MSAA_LOAD_V4_V4_gfx12
signature(12, 1, 324, 13634, 0, 0b00000), // 2155 IMAGE_MSAA_LOAD_V5_V1_gfx12
signature(13, 1, 325, 13689, 0, 0b00000), // 2156 IMAGE_MSAA_LOAD_V5_V2_gfx12
signature(14, 1, 326, 13736, 0, 0b00000), // 2157 IMAGE_MSAA_LOAD_V5_V3_gfx12
signature(15, 1, 327, 13785, 0, 0b00000), // 2158 IMAGE_MSAA_LOAD_V5_V4_gfx12
signature(12, 1, 294, 12104, 0, 0b00000), // 2159 IMAGE_SAMPLE_B_CL_O_V1_V3
signature(13, 1, 295, 13800, 0, 0b00000), // 2160 IMAGE_SAMPLE_B_CL_O_V1_V3_gfx10
signature(15, 1, 299, 13813, 0, 0b00000), // 2161 IMAGE_SAMPLE_B_CL_O_V1_V3_gfx12
signature(15, 1, 300, 13813, 0, 0b00000), // 2162 IMAGE_SAMPLE_B_CL_O_V1_V3_nsa_gfx10
signature(12, 1, 294, 12151, 0, 0b00000), // 2163 IMAGE_SAMPLE_B_CL_O_V1_V4
signature(13, 1, 295, 13828, 0, 0b00000), // 2164 IMAGE_SAMPLE_B_CL_O_V1_V4_gfx10
signature(16, 1, 304, 13841, 0, 0b00000), // 2165 IMAGE_SAMPLE_B_CL_O_V1_V4_gfx12
signature(16, 1, 301, 13841, 0, 0b00000), // 2166 IMAGE_SAMPLE_B_CL_O_V1_V4_nsa_gfx10
signature(12, 1, 294, 13857, 0, 0b00000), // 2167 IMAGE_SAMPLE_B_CL_O_V1_V5
signature(13, 1, 295, 13869, 0, 0b00000), // 2168 IMAGE_SAMPLE_B_CL_O_V1_V5_gfx10
signature(16, 1, 304, 13882, 0, 0b00000), // 2169 IMAGE_SAMPLE_B_CL_O_V1_V5_gfx12
signature(17, 1, 302, 13898, 0, 0b00000), // 2170 IMAGE_SAMPLE_B_CL_O_V1_V5_nsa_gfx10
signature(12, 1, 294, 13915, 0, 0b00000), // 2171 IMAGE_SAMPLE_B_CL_O_V1_V6
signature(13, 1, 295, 13927, 0, 0b00000), // 2172 IMAGE_SAMPLE_B_CL_O_V1_V6_gfx10
signature(16, 1, 304, 13940, 0, 0b00000), // 2173 IMAGE_SAMPLE_B_CL_O_V1_V6_gfx12
signature(18, 1, 303, 13956, 0, 0b00000), // 2174 IMAGE_SAMPLE_B_CL_O_V1_V6_nsa_gfx10
signature(17, 1, 302, 13974, 0, 0b00000), // 2175 IMAGE_SAMPLE_B_CL_O_V1_V6_nsa_gfx11
signature(12, 1, 294, 13991, 0, 0b00000), // 2176 IMAGE_SAMPLE_B_CL_O_V1_V8
signature(13, 1, 295, 14003, 0, 0b00000), // 2177 IMAGE_SAMPLE_B_CL_O_V1_V8_gfx10
signature(12, 1, 294, 12374, 0, 0b00000), // 2178 IMAGE_SAMPLE_B_CL_O_V3_V3
signature(13, 1, 295, 14016, 0, 0b00000), // 2179 IMAGE_SAMPLE_B_CL_O_V3_V3_gfx10
signature(15, 1, 299, 14029, 0, 0b00000), // 2180 IMAGE_SAMPLE_B_CL_O_V3_V3_gfx12
signature(15, 1, 300, 14029, 0, 0b00000), // 2181 IMAGE_SAMPLE_B_CL_O_V3_V3_nsa_gfx10
signature(12, 1, 294, 12421, 0, 0b00000), // 2182 IMAGE_SAMPLE_B_CL_O_V3_V4
signature(13, 1, 295, 14044, 0, 0b00000), // 2183 IMAGE_SAMPLE_B_CL_O_V3_V4_gfx10
signature(16, 1, 304, 14057, 0, 0b00000), // 2184 IMAGE_SAMPLE_B_CL_O_V3_V4_gfx12
signature(16, 1, 301, 14057, 0, 0b00000), // 2185 IMAGE_SAMPLE_B_CL_O_V3_V4_nsa_gfx10
signature(12, 1, 294, 14073, 0, 0b00000), // 2186 IMAGE_SAMPLE_B_CL_O_V3_V5
signature(13, 1, 295, 14085, 0, 0b00000), // 2187 IMAGE_SAMPLE_B_CL_O_V3_V5_gfx10
signature(16, 1, 304, 14098, 0, 0b00000), // 2188 IMAGE_SAMPLE_B_CL_O_V3_V5_gfx12
signature(17, 1, 302, 14114, 0, 0b00000), // 2189 IMAGE_SAMPLE_B_CL_O_V3_V5_nsa_gfx10
signature(12, 1, 294, 14131, 0, 0b00000), // 2190 IMAGE_SAMPLE_B_CL_O_V3_V6
signature(13, 1, 295, 14143, 0, 0b00000), // 2191 IMAGE_SAMPLE_B_CL_O_V3_V6_gfx10
signature(16, 1, 304, 14156, 0, 0b00000), // 2192 IMAGE_SAMPLE_B_CL_O_V3_V6_gfx12
signature(18, 1, 303, 14172, 0, 0b00000), // 2193 IMAGE_SAMPLE_B_CL_O_V3_V6_nsa_gfx10
signature(17, 1, 302, 14190, 0, 0b00000), // 2194 IMAGE_SAMPLE_B_CL_O_V3_V6_nsa_gfx11
signature(12, 1, 294, 14207, 0, 0b00000), // 2195 IMAGE_SAMPLE_B_CL_O_V3_V8
signature(13, 1, 295, 14219, 0, 0b00000), // 2196 IMAGE_SAMPLE_B_CL_O_V3_V8_gfx10
signature(12, 0, 328, 14232, 0, 0b00000), // 2197 IMAGE_SAMPLE_B_CL_O_nortn_V3_gfx10
signature(14, 0, 329, 14244, 0, 0b00000), // 2198 IMAGE_SAMPLE_B_CL_O_nortn_V3_gfx12
signature(14, 0, 330, 14244, 0, 0b00000), // 2199 IMAGE_SAMPLE_B_CL_O_nortn_V3_nsa_gfx10
signature(12, 0, 328, 14258, 0, 0b00000), // 2200 IMAGE_SAMPLE_B_CL_O_nortn_V4_gfx10
signature(15, 0, 331, 14270, 0, 0b00000), // 2201 IMAGE_SAMPLE_B_CL_O_nortn_V4_gfx12
signature(15, 0, 332, 14270, 0, 0b00000), // 2202 IMAGE_SAMPLE_B_CL_O_nortn_V4_nsa_gfx10
signature(12, 0, 328, 14285, 0, 0b00000), // 2203 IMAGE_SAMPLE_B_CL_O_nortn_V5_gfx10
signature(15, 0, 331, 14297, 0, 0b00000), // 2204 IMAGE_SAMPLE_B_CL_O_nortn_V5_gfx12
signature(16, 0, 333, 14312, 0, 0b00000), // 2205 IMAGE_SAMPLE_B_CL_O_nortn_V5_nsa_gfx10
signature(12, 0, 328, 14328, 0, 0b00000), // 2206 IMAGE_SAMPLE_B_CL_O_nortn_V6_gfx10
signature(15, 0, 331, 14340, 0, 0b00000), // 2207 IMAGE_SAMPLE_B_CL_O_nortn_V6_gfx12
signature(17, 0, 334, 14355, 0, 0b00000), // 2208 IMAGE_SAMPLE_B_CL_O_nortn_V6_nsa_gfx10
signature(16, 0, 333, 14372, 0, 0b00000), // 2209 IMAGE_SAMPLE_B_CL_O_nortn_V6_nsa_gfx11
signature(12, 0, 328, 14388, 0, 0b00000), // 2210 IMAGE_SAMPLE_B_CL_O_nortn_V8_gfx10
signature(12, 1, 294, 12058, 0, 0b00000), // 2211 IMAGE_SAMPLE_B_CL_V1_V2
signature(13, 1, 295, 14400, 0, 0b00000), // 2212 IMAGE_SAMPLE_B_CL_V1_V2_gfx10
signature(14, 1, 297, 14413, 0, 0b00000), // 2213 IMAGE_SAMPLE_B_CL_V1_V2_gfx12
signature(14, 1, 298, 14413, 0, 0b00000), // 2214 IMAGE_SAMPLE_B_CL_V1_V2_nsa_gfx10
signature(12, 1, 294, 12328, 0, 0b00000), // 2215 IMAGE_SAMPLE_B_CL_V3_V2
signature(13, 1, 295, 14427, 0, 0b00000), // 2216 IMAGE_SAMPLE_B_CL_V3_V2_gfx10
signature(14, 1, 297, 14440, 0, 0b00000), // 2217 IMAGE_SAMPLE_B_CL_V3_V2_gfx12
signature(14, 1, 298, 14440, 0, 0b00000), // 2218 IMAGE_SAMPLE_B_CL_V3_V2_nsa_gfx10
signature(12, 0, 328, 14454, 0, 0b00000), // 2219 IMAGE_SAMPLE_B_CL_nortn_V2_gfx10
signature(13, 0, 335, 14466, 0, 0b00000), // 2220 IMAGE_SAMPLE_B_CL_nortn_V2_gfx12
signature(13, 0, 336, 14466, 0, 0b00000), // 2221 IMAGE_SAMPLE_B_CL_nortn_V2_nsa_gfx10
signature(12, 1, 294, 14479, 0, 0b00000), // 2222 IMAGE_SAMPLE_CD_CL_G16_V1_V7
signature(13, 1, 295, 14491, 0, 0b00000), // 2223 IMAGE_SAMPLE_CD_CL_G16_V1_V7_gfx10
signature(19, 1, 305, 14504, 0, 0b00000), // 2224 IMAGE_SAMPLE_CD_CL_G16_V1_V7_nsa_gfx10
signature(20, 1, 337, 14523, 0, 0b00000), // 2225 IMAGE_SAMPLE_CD_CL_G16_V1_V8_nsa_gfx10
signature(20, 1, 337, 14543, 0, 0b00000), // 2226 IMAGE_SAMPLE_CD_CL_G16_V2_V8_nsa_gfx10
signature(12, 1, 294, 14563, 0, 0b00000), // 2227 IMAGE_SAMPLE_CD_CL_G16_V3_V7
signature(13, 1, 295, 14575, 0, 0b00000), // 2228 IMAGE_SAMPLE_CD_CL_G16_V3_V7_gfx10
signature(19, 1, 305, 14588, 0, 0b00000), // 2229 IMAGE_SAMPLE_CD_CL_G16_V3_V7_nsa_gfx10
signature(20, 1, 337, 14607, 0, 0b00000), // 2230 IMAGE_SAMPLE_CD_CL_G16_V3_V8_nsa_gfx10
signature(20, 1, 337, 14627, 0, 0b00000), // 2231 IMAGE_SAMPLE_CD_CL_G16_V4_V8_nsa_gfx10
signature(20, 1, 337, 14647, 0, 0b00000), // 2232 IMAGE_SAMPLE_CD_CL_G16_V5_V8_nsa_gfx10
signature(12, 0, 328, 14667, 0, 0b00000), // 2233 IMAGE_SAMPLE_CD_CL_G16_nortn_V7_gfx10
signature(18, 0, 338, 14679, 0, 0b00000), // 2234 IMAGE_SAMPLE_CD_CL_G16_nortn_V7_nsa_gfx10
signature(19, 0, 339, 14697, 0, 0b00000), // 2235 IMAGE_SAMPLE_CD_CL_G16_nortn_V8_nsa_gfx10
signature(12, 1, 294, 14716, 0, 0b00000), // 2236 IMAGE_SAMPLE_CD_CL_O_G16_V1_V9
signature(13, 1, 295, 14728, 0, 0b00000), // 2237 IMAGE_SAMPLE_CD_CL_O_G16_V1_V9_gfx10
signature(21, 1, 340, 14741, 0, 0b00000), // 2238 IMAGE_SAMPLE_CD_CL_O_G16_V1_V9_nsa_gfx10
signature(12, 1, 294, 14762, 0, 0b00000), // 2239 IMAGE_SAMPLE_CD_CL_O_G16_V2_V9
signature(13, 1, 295, 14774, 0, 0b00000), // 2240 IMAGE_SAMPLE_CD_CL_O_G16_V2_V9_gfx10
signature(21, 1, 340, 14787, 0, 0b00000), // 2241 IMAGE_SAMPLE_CD_CL_O_G16_V2_V9_nsa_gfx10
signature(12, 1, 294, 14808, 0, 0b00000), // 2242 IMAGE_SAMPLE_CD_CL_O_G16_V3_V9
signature(13, 1, 295, 14820, 0, 0b00000), // 2243 IMAGE_SAMPLE_CD_CL_O_G16_V3_V9_gfx10
signature(21, 1, 340, 14833, 0, 0b00000), // 2244 IMAGE_SAMPLE_CD_CL_O_G16_V3_V9_nsa_gfx10
signature(12, 1, 294, 14854, 0, 0b00000), // 2245 IMAGE_SAMPLE_CD_CL_O_G16_V4_V9
signature(13, 1, 295, 14866, 0, 0b00000), // 2246 IMAGE_SAMPLE_CD_CL_O_G16_V4_V9_gfx10
signature(21, 1, 340, 14879, 0, 0b00000), // 2247 IMAGE_SAMPLE_CD_CL_O_G16_V4_V9_nsa_gfx10
signature(12, 1, 294, 14900, 0, 0b00000), // 2248 IMAGE_SAMPLE_CD_CL_O_G16_V5_V9
signature(13, 1, 295, 14912, 0, 0b00000), // 2249 IMAGE_SAMPLE_CD_CL_O_G16_V5_V9_gfx10
signature(21, 1, 340, 14925, 0, 0b00000), // 2250 IMAGE_SAMPLE_CD_CL_O_G16_V5_V9_nsa_gfx10
signature(12, 0, 328, 14946, 0, 0b00000), // 2251 IMAGE_SAMPLE_CD_CL_O_G16_nortn_V9_gfx10
signature(20, 0, 341, 14958, 0, 0b00000), // 2252 IMAGE_SAMPLE_CD_CL_O_G16_nortn_V9_nsa_gfx10
signature(12, 1, 294, 14978, 0, 0b00000), // 2253 IMAGE_SAMPLE_CD_CL_O_V1_V10
signature(13, 1, 295, 14990, 0, 0b00000), // 2254 IMAGE_SAMPLE_CD_CL_O_V1_V10_gfx10
signature(22, 1, 342, 15003, 0, 0b00000), // 2255 IMAGE_SAMPLE_CD_CL_O_V1_V10_nsa_gfx10
signature(12, 1, 294, 15025, 0, 0b00000), // 2256 IMAGE_SAMPLE_CD_CL_O_V1_V11
signature(13, 1, 295, 15037, 0, 0b00000), // 2257 IMAGE_SAMPLE_CD_CL_O_V1_V11_gfx10
signature(23, 1, 343, 15050, 0, 0b00000), // 2258 IMAGE_SAMPLE_CD_CL_O_V1_V11_nsa_gfx10
signature(12, 1, 294, 15073, 0, 0b00000), // 2259 IMAGE_SAMPLE_CD_CL_O_V2_V10
signature(13, 1, 295, 15085, 0, 0b00000), // 2260 IMAGE_SAMPLE_CD_CL_O_V2_V10_gfx10
signature(22, 1, 342, 15098, 0, 0b00000), // 2261 IMAGE_SAMPLE_CD_CL_O_V2_V10_nsa_gfx10
signature(12, 1, 294, 15120, 0, 0b00000), // 2262 IMAGE_SAMPLE_CD_CL_O_V2_V11
signature(13, 1, 295, 15132, 0, 0b00000), // 2263 IMAGE_SAMPLE_CD_CL_O_V2_V11_gfx10
signature(23, 1, 343, 15145, 0, 0b00000), // 2264 IMAGE_SAMPLE_CD_CL_O_V2_V11_nsa_gfx10
signature(12, 1, 294, 15168, 0, 0b00000), // 2265 IMAGE_SAMPLE_CD_CL_O_V3_V10
signature(13, 1, 295, 15180, 0, 0b00000), // 2266 IMAGE_SAMPLE_CD_CL_O_V3_V10_gfx10
signature(22, 1, 342, 15193, 0, 0b00000), // 2267 IMAGE_SAMPLE_CD_CL_O_V3_V10_nsa_gfx10
signature(12, 1, 294, 15215, 0, 0b00000), // 2268 IMAGE_SAMPLE_CD_CL_O_V3_V11
signature(13, 1, 295, 15227, 0, 0b00000), // 2269 IMAGE_SAMPLE_CD_CL_O_V3_V11_gfx10
signature(23, 1, 343, 15240, 0, 0b00000), // 2270 IMAGE_SAMPLE_CD_CL_O_V3_V11_nsa_gfx10
signature(12, 1, 294, 15263, 0, 0b00000), // 2271 IMAGE_SAMPLE_CD_CL_O_V4_V10
signature(13, 1, 295, 15275, 0, 0b00000), // 2272 IMAGE_SAMPLE_CD_CL_O_V4_V10_gfx10
signature(22, 1, 342, 15288, 0, 0b00000), // 2273 IMAGE_SAMPLE_CD_CL_O_V4_V10_nsa_gfx10
signature(12, 1, 294, 15310, 0, 0b00000), // 2274 IMAGE_SAMPLE_CD_CL_O_V4_V11
signature(13, 1, 295, 15322, 0, 0b00000), // 2275 IMAGE_SAMPLE_CD_CL_O_V4_V11_gfx10
signature(23, 1, 343, 15335, 0, 0b00000), // 2276 IMAGE_SAMPLE_CD_CL_O_V4_V11_nsa_gfx10
signature(12, 1, 294, 15358, 0, 0b00000), // 2277 IMAGE_SAMPLE_CD_CL_O_V5_V10
signature(13, 1, 295, 15370, 0, 0b00000), // 2278 IMAGE_SAMPLE_CD_CL_O_V5_V10_gfx10
signature(22, 1, 342, 15383, 0, 0b00000), // 2279 IMAGE_SAMPLE_CD_CL_O_V5_V10_nsa_gfx10
signature(12, 1, 294, 15405, 0, 0b00000), // 2280 IMAGE_SAMPLE_CD_CL_O_V5_V11
signature(13, 1, 295, 15417, 0, 0b00000), // 2281 IMAGE_SAMPLE_CD_CL_O_V5_V11_gfx10
signature(23, 1, 343, 15430, 0, 0b00000), // 2282 IMAGE_SAMPLE_CD_CL_O_V5_V11_nsa_gfx10
signature(12, 0, 328, 15453, 0, 0b00000), // 2283 IMAGE_SAMPLE_CD_CL_O_nortn_V10_gfx10
signature(21, 0, 344, 15465, 0, 0b00000), // 2284 IMAGE_SAMPLE_CD_CL_O_nortn_V10_nsa_gfx10
signature(12, 0, 328, 15486, 0, 0b00000), // 2285 IMAGE_SAMPLE_CD_CL_O_nortn_V11_gfx10
signature(22, 0, 345, 15498, 0, 0b00000), // 2286 IMAGE_SAMPLE_CD_CL_O_nortn_V11_nsa_gfx10
signature(12, 1, 294, 12025, 0, 0b00000), // 2287 IMAGE_SAMPLE_CL_V1_V1
signature(13, 1, 295, 15520, 0, 0b00000), // 2288 IMAGE_SAMPLE_CL_V1_V1_gfx10
signature(13, 1, 296, 15520, 0, 0b00000), // 2289 IMAGE_SAMPLE_CL_V1_V1_gfx12
signature(12, 1, 294, 12295, 0, 0b00000), // 2290 IMAGE_SAMPLE_CL_V3_V1
signature(13, 1, 295, 15533, 0, 0b00000), // 2291 IMAGE_SAMPLE_CL_V3_V1_gfx10
signature(13, 1, 296, 15533, 0, 0b00000), // 2292 IMAGE_SAMPLE_CL_V3_V1_gfx12
signature(12, 0, 328, 15546, 0, 0b00000), // 2293 IMAGE_SAMPLE_CL_nortn_V1_gfx10
signature(12, 0, 346, 15546, 0, 0b00000), // 2294 IMAGE_SAMPLE_CL_nortn_V1_gfx12
signature(16, 1, 304, 15558, 0, 0b00000), // 2295 IMAGE_SAMPLE_C_B_CL_O_V1_V7_gfx12
signature(17, 1, 302, 15574, 0, 0b00000), // 2296 IMAGE_SAMPLE_C_B_CL_O_V1_V7_nsa_gfx11
signature(16, 1, 304, 15591, 0, 0b00000), // 2297 IMAGE_SAMPLE_C_B_CL_O_V2_V7_gfx12
signature(17, 1, 302, 15607, 0, 0b00000), // 2298 IMAGE_SAMPLE_C_B_CL_O_V2_V7_nsa_gfx11
signature(16, 1, 304, 15624, 0, 0b00000), // 2299 IMAGE_SAMPLE_C_B_CL_O_V3_V7_gfx12
signature(17, 1, 302, 15640, 0, 0b00000), // 2300 IMAGE_SAMPLE_C_B_CL_O_V3_V7_nsa_gfx11
signature(16, 1, 304, 15657, 0, 0b00000), // 2301 IMAGE_SAMPLE_C_B_CL_O_V4_V7_gfx12
signature(17, 1, 302, 15673, 0, 0b00000), // 2302 IMAGE_SAMPLE_C_B_CL_O_V4_V7_nsa_gfx11
signature(16, 1, 304, 15690, 0, 0b00000), // 2303 IMAGE_SAMPLE_C_B_CL_O_V5_V7_gfx12
signature(17, 1, 302, 15706, 0, 0b00000), // 2304 IMAGE_SAMPLE_C_B_CL_O_V5_V7_nsa_gfx11
signature(15, 0, 331, 15723, 0, 0b00000), // 2305 IMAGE_SAMPLE_C_B_CL_O_nortn_V7_gfx12
signature(16, 0, 333, 15738, 0, 0b00000), // 2306 IMAGE_SAMPLE_C_B_CL_O_nortn_V7_nsa_gfx11
signature(12, 1, 294, 15754, 0, 0b00000), // 2307 IMAGE_SAMPLE_C_CD_CL_O_V1_V12
signature(13, 1, 295, 15766, 0, 0b00000), // 2308 IMAGE_SAMPLE_C_CD_CL_O_V1_V12_gfx10
signature(24, 1, 347, 15779, 0, 0b00000), // 2309 IMAGE_SAMPLE_C_CD_CL_O_V1_V12_nsa_gfx10
signature(12, 1, 294, 15803, 0, 0b00000), // 2310 IMAGE_SAMPLE_C_CD_CL_O_V2_V12
signature(13, 1, 295, 15815, 0, 0b00000), // 2311 IMAGE_SAMPLE_C_CD_CL_O_V2_V12_gfx10
signature(24, 1, 347, 15828, 0, 0b00000), // 2312 IMAGE_SAMPLE_C_CD_CL_O_V2_V12_nsa_gfx10
signature(12, 1, 294, 15852, 0, 0b00000), // 2313 IMAGE_SAMPLE_C_CD_CL_O_V3_V12
signature(13, 1, 295, 15864, 0, 0b00000), // 2314 IMAGE_SAMPLE_C_CD_CL_O_V3_V12_gfx10
signature(24, 1, 347, 15877, 0, 0b00000), // 2315 IMAGE_SAMPLE_C_CD_CL_O_V3_V12_nsa_gfx10
signature(12, 1, 294, 15901, 0, 0b00000), // 2316 IMAGE_SAMPLE_C_CD_CL_O_V4_V12
signature(13, 1, 295, 15913, 0, 0b00000), // 2317 IMAGE_SAMPLE_C_CD_CL_O_V4_V12_gfx10
signature(24, 1, 347, 15926, 0, 0b00000), // 2318 IMAGE_SAMPLE_C_CD_CL_O_V4_V12_nsa_gfx10
signature(12, 1, 294, 15950, 0, 0b00000), // 2319 IMAGE_SAMPLE_C_CD_CL_O_V5_V12
signature(13, 1, 295, 15962, 0, 0b00000), // 2320 IMAGE_SAMPLE_C_CD_CL_O_V5_V12_gfx10
signature(24, 1, 347, 15975, 0, 0b00000), // 2321 IMAGE_SAMPLE_C_CD_CL_O_V5_V12_nsa_gfx10
signature(12, 0, 328, 15999, 0, 0b00000), // 2322 IMAGE_SAMPLE_C_CD_CL_O_nortn_V12_gfx10
signature(23, 0, 348, 16011, 0, 0b00000), // 2323 IMAGE_SAMPLE_C_CD_CL_O_nortn_V12_nsa_gfx10
signature(16, 1, 304, 16034, 0, 0b00000), // 2324 IMAGE_SAMPLE_C_D_CL_G16_V1_V8_gfx12
signature(17, 1, 302, 16050, 0, 0b00000), // 2325 IMAGE_SAMPLE_C_D_CL_G16_V1_V8_nsa_gfx11
signature(16, 1, 304, 16067, 0, 0b00000), // 2326 IMAGE_SAMPLE_C_D_CL_G16_V1_V9_gfx12
signature(17, 1, 302, 16083, 0, 0b00000), // 2327 IMAGE_SAMPLE_C_D_CL_G16_V1_V9_nsa_gfx11
signature(16, 1, 304, 16100, 0, 0b00000), // 2328 IMAGE_SAMPLE_C_D_CL_G16_V2_V8_gfx12
signature(17, 1, 302, 16116, 0, 0b00000), // 2329 IMAGE_SAMPLE_C_D_CL_G16_V2_V8_nsa_gfx11
signature(16, 1, 304, 16133, 0, 0b00000), // 2330 IMAGE_SAMPLE_C_D_CL_G16_V2_V9_gfx12
signature(17, 1, 302, 16149, 0, 0b00000), // 2331 IMAGE_SAMPLE_C_D_CL_G16_V2_V9_nsa_gfx11
signature(16, 1, 304, 16166, 0, 0b00000), // 2332 IMAGE_SAMPLE_C_D_CL_G16_V3_V8_gfx12
signature(17, 1, 302, 16182, 0, 0b00000), // 2333 IMAGE_SAMPLE_C_D_CL_G16_V3_V8_nsa_gfx11
signature(16, 1, 304, 16199, 0, 0b00000), // 2334 IMAGE_SAMPLE_C_D_CL_G16_V3_V9_gfx12
signature(17, 1, 302, 16215, 0, 0b00000), // 2335 IMAGE_SAMPLE_C_D_CL_G16_V3_V9_nsa_gfx11
signature(16, 1, 304, 16232, 0, 0b00000), // 2336 IMAGE_SAMPLE_C_D_CL_G16_V4_V8_gfx12
signature(17, 1, 302, 16248, 0, 0b00000), // 2337 IMAGE_SAMPLE_C_D_CL_G16_V4_V8_nsa_gfx11
signature(16, 1, 304, 16265, 0, 0b00000), // 2338 IMAGE_SAMPLE_C_D_CL_G16_V4_V9_gfx12
signature(17, 1, 302, 16281, 0, 0b00000), // 2339 IMAGE_SAMPLE_C_D_CL_G16_V4_V9_nsa_gfx11
signature(16, 1, 304, 16298, 0, 0b00000), // 2340 IMAGE_SAMPLE_C_D_CL_G16_V5_V8_gfx12
signature(17, 1, 302, 16314, 0, 0b00000), // 2341 IMAGE_SAMPLE_C_D_CL_G16_V5_V8_nsa_gfx11
signature(16, 1, 304, 16331, 0, 0b00000), // 2342 IMAGE_SAMPLE_C_D_CL_G16_V5_V9_gfx12
signature(17, 1, 302, 16347, 0, 0b00000), // 2343 IMAGE_SAMPLE_C_D_CL_G16_V5_V9_nsa_gfx11
signature(15, 0, 331, 16364, 0, 0b00000), // 2344 IMAGE_SAMPLE_C_D_CL_G16_nortn_V8_gfx12
signature(16, 0, 333, 16379, 0, 0b00000), // 2345 IMAGE_SAMPLE_C_D_CL_G16_nortn_V8_nsa_gfx11
signature(15, 0, 331, 16395, 0, 0b00000), // 2346 IMAGE_SAMPLE_C_D_CL_G16_nortn_V9_gfx12
signature(16, 0, 333, 16410, 0, 0b00000), // 2347 IMAGE_SAMPLE_C_D_CL_G16_nortn_V9_nsa_gfx11
signature(16, 1, 304, 16426, 0, 0b00000), // 2348 IMAGE_SAMPLE_C_D_CL_O_G16_V1_V10_gfx12
signature(17, 1, 302, 16442, 0, 0b00000), // 2349 IMAGE_SAMPLE_C_D_CL_O_G16_V1_V10_nsa_gfx11
signature(16, 1, 304, 16459, 0, 0b00000), // 2350 IMAGE_SAMPLE_C_D_CL_O_G16_V2_V10_gfx12
signature(17, 1, 302, 16475, 0, 0b00000), // 2351 IMAGE_SAMPLE_C_D_CL_O_G16_V2_V10_nsa_gfx11
signature(16, 1, 304, 16492, 0, 0b00000), // 2352 IMAGE_SAMPLE_C_D_CL_O_G16_V3_V10_gfx12
signature(17, 1, 302, 16508, 0, 0b00000), // 2353 IMAGE_SAMPLE_C_D_CL_O_G16_V3_V10_nsa_gfx11
signature(16, 1, 304, 16525, 0, 0b00000), // 2354 IMAGE_SAMPLE_C_D_CL_O_G16_V4_V10_gfx12
signature(17, 1, 302, 16541, 0, 0b00000), // 2355 IMAGE_SAMPLE_C_D_CL_O_G16_V4_V10_nsa_gfx11
signature(16, 1, 304, 16558, 0, 0b00000), // 2356 IMAGE_SAMPLE_C_D_CL_O_G16_V5_V10_gfx12
signature(17, 1, 302, 16574, 0, 0b00000), // 2357 IMAGE_SAMPLE_C_D_CL_O_G16_V5_V10_nsa_gfx11
signature(15, 0, 331, 16591, 0, 0b00000), // 2358 IMAGE_SAMPLE_C_D_CL_O_G16_nortn_V10_gfx12
signature(16, 0, 333, 16606, 0, 0b00000), // 2359 IMAGE_SAMPLE_C_D_CL_O_G16_nortn_V10_nsa_gfx11
signature(16, 1, 304, 16622, 0, 0b00000), // 2360 IMAGE_SAMPLE_C_D_CL_O_V1_V11_gfx12
signature(17, 1, 302, 16638, 0, 0b00000), // 2361 IMAGE_SAMPLE_C_D_CL_O_V1_V11_nsa_gfx11
signature(16, 1, 304, 16655, 0, 0b00000), // 2362 IMAGE_SAMPLE_C_D_CL_O_V1_V12_gfx12
signature(17, 1, 302, 16671, 0, 0b00000), // 2363 IMAGE_SAMPLE_C_D_CL_O_V1_V12_nsa_gfx11
signature(16, 1, 304, 16688, 0, 0b00000), // 2364 IMAGE_SAMPLE_C_D_CL_O_V2_V11_gfx12
signature(17, 1, 302, 16704, 0, 0b00000), // 2365 IMAGE_SAMPLE_C_D_CL_O_V2_V11_nsa_gfx11
signature(16, 1, 304, 16721, 0, 0b00000), // 2366 IMAGE_SAMPLE_C_D_CL_O_V2_V12_gfx12
signature(17, 1, 302, 16737, 0, 0b00000), // 2367 IMAGE_SAMPLE_C_D_CL_O_V2_V12_nsa_gfx11
signature(16, 1, 304, 16754, 0, 0b00000), // 2368 IMAGE_SAMPLE_C_D_CL_O_V3_V11_gfx12
signature(17, 1, 302, 16770, 0, 0b00000), // 2369 IMAGE_SAMPLE_C_D_CL_O_V3_V11_nsa_gfx11
signature(16, 1, 304, 16787, 0, 0b00000), // 2370 IMAGE_SAMPLE_C_D_CL_O_V3_V12_gfx12
signature(17, 1, 302, 16803, 0, 0b00000), // 2371 IMAGE_SAMPLE_C_D_CL_O_V3_V12_nsa_gfx11
signature(16, 1, 304, 16820, 0, 0b00000), // 2372 IMAGE_SAMPLE_C_D_CL_O_V4_V11_gfx12
signature(17, 1, 302, 16836, 0, 0b00000), // 2373 IMAGE_SAMPLE_C_D_CL_O_V4_V11_nsa_gfx11
signature(16, 1, 304, 16853, 0, 0b00000), // 2374 IMAGE_SAMPLE_C_D_CL_O_V4_V12_gfx12
signature(17, 1, 302, 16869, 0, 0b00000), // 2375 IMAGE_SAMPLE_C_D_CL_O_V4_V12_nsa_gfx11
signature(16, 1, 304, 16886, 0, 0b00000), // 2376 IMAGE_SAMPLE_C_D_CL_O_V5_V11_gfx12
signature(17, 1, 302, 16902, 0, 0b00000), // 2377 IMAGE_SAMPLE_C_D_CL_O_V5_V11_nsa_gfx11
signature(16, 1, 304, 16919, 0, 0b00000), // 2378 IMAGE_SAMPLE_C_D_CL_O_V5_V12_gfx12
signature(17, 1, 302, 16935, 0, 0b00000), // 2379 IMAGE_SAMPLE_C_D_CL_O_V5_V12_nsa_gfx11
signature(15, 0, 331, 16952, 0, 0b00000), // 2380 IMAGE_SAMPLE_C_D_CL_O_nortn_V11_gfx12
signature(16, 0, 333, 16967, 0, 0b00000), // 2381 IMAGE_SAMPLE_C_D_CL_O_nortn_V11_nsa_gfx11
signature(15, 0, 331, 16983, 0, 0b00000), // 2382 IMAGE_SAMPLE_C_D_CL_O_nortn_V12_gfx12
signature(16, 0, 333, 16998, 0, 0b00000), // 2383 IMAGE_SAMPLE_C_D_CL_O_nortn_V12_nsa_gfx11
signature(11, 1, 349, 12014, 0, 0b00000), // 2384 IMAGE_SAMPLE_V1_V1_gfx90a
signature(11, 1, 349, 12047, 0, 0b00000), // 2385 IMAGE_SAMPLE_V1_V2_gfx90a
signature(11, 1, 349, 12093, 0, 0b00000), // 2386 IMAGE_SAMPLE_V1_V3_gfx90a
signature(11, 1, 349, 12140, 0, 0b00000), // 2387 IMAGE_SAMPLE_V1_V4_gfx90a
signature(11, 1, 349, 12173, 0, 0b00000), // 2388 IMAGE_SAMPLE_V2_V1_gfx90a
signature(11, 1, 349, 12194, 0, 0b00000), // 2389 IMAGE_SAMPLE_V2_V2_gfx90a
signature(11, 1, 349, 12228, 0, 0b00000), // 2390 IMAGE_SAMPLE_V2_V3_gfx90a
signature(11, 1, 349, 12263, 0, 0b00000), // 2391 IMAGE_SAMPLE_V2_V4_gfx90a
signature(11, 1, 349, 12284, 0, 0b00000), // 2392 IMAGE_SAMPLE_V3_V1_gfx90a
signature(11, 1, 349, 12317, 0, 0b00000), // 2393 IMAGE_SAMPLE_V3_V2_gfx90a
signature(11, 1, 349, 12363, 0, 0b00000), // 2394 IMAGE_SAMPLE_V3_V3_gfx90a
signature(11, 1, 349, 12410, 0, 0b00000), // 2395 IMAGE_SAMPLE_V3_V4_gfx90a
signature(11, 1, 349, 12443, 0, 0b00000), // 2396 IMAGE_SAMPLE_V4_V1_gfx90a
signature(11, 1, 349, 12464, 0, 0b00000), // 2397 IMAGE_SAMPLE_V4_V2_gfx90a
signature(11, 1, 349, 12498, 0, 0b00000), // 2398 IMAGE_SAMPLE_V4_V3_gfx90a
signature(11, 1, 349, 12533, 0, 0b00000), // 2399 IMAGE_SAMPLE_V4_V4_gfx90a
signature(11, 1, 349, 12554, 0, 0b00000), // 2400 IMAGE_SAMPLE_V5_V1_gfx90a
signature(11, 1, 349, 12575, 0, 0b00000), // 2401 IMAGE_SAMPLE_V5_V2_gfx90a
signature(11, 1, 349, 12609, 0, 0b00000), // 2402 IMAGE_SAMPLE_V5_V3_gfx90a
signature(11, 1, 349, 12644, 0, 0b00000), // 2403 IMAGE_SAMPLE_V5_V4_gfx90a
signature(11, 0, 314, 9032, 0, 0b00000), // 2404 IMAGE_STORE_MIP_V1_V1
signature(12, 0, 315, 12980, 0, 0b00000), // 2405 IMAGE_STORE_MIP_V1_V1_gfx10
signature(10, 0, 316, 9043, 6, 0b00000), // 2406 IMAGE_STORE_MIP_V1_V1_gfx12
signature(10, 0, 317, 9043, 0, 0b00000), // 2407 IMAGE_STORE_MIP_V1_V1_gfx90a
signature(11, 0, 314, 9053, 0, 0b00000), // 2408 IMAGE_STORE_MIP_V1_V2
signature(12, 0, 315, 17014, 0, 0b00000), // 2409 IMAGE_STORE_MIP_V1_V2_gfx10
signature(11, 0, 318, 13004, 6, 0b00000), // 2410 IMAGE_STORE_MIP_V1_V2_gfx12
signature(10, 0, 317, 13015, 0, 0b00000), // 2411 IMAGE_STORE_MIP_V1_V2_gfx90a
signature(13, 0, 319, 13025, 0, 0b00000), // 2412 IMAGE_STORE_MIP_V1_V2_nsa_gfx10
signature(11, 0, 314, 9095, 0, 0b00000), // 2413 IMAGE_STORE_MIP_V1_V3
signature(12, 0, 315, 17026, 0, 0b00000), // 2414 IMAGE_STORE_MIP_V1_V3_gfx10
signature(12, 0, 320, 13050, 6, 0b00000), // 2415 IMAGE_STORE_MIP_V1_V3_gfx12
signature(10, 0, 317, 13062, 0, 0b00000), // 2416 IMAGE_STORE_MIP_V1_V3_gfx90a
signature(14, 0, 321, 13072, 0, 0b00000), // 2417 IMAGE_STORE_MIP_V1_V3_nsa_gfx10
signature(11, 0, 314, 9138, 0, 0b00000), // 2418 IMAGE_STORE_MIP_V1_V4
signature(12, 0, 315, 17038, 0, 0b00000), // 2419 IMAGE_STORE_MIP_V1_V4_gfx10
signature(13, 0, 322, 13098, 6, 0b00000), // 2420 IMAGE_STORE_MIP_V1_V4_gfx12
signature(10, 0, 317, 13111, 0, 0b00000), // 2421 IMAGE_STORE_MIP_V1_V4_gfx90a
signature(15, 0, 323, 13121, 0, 0b00000), // 2422 IMAGE_STORE_MIP_V1_V4_nsa_gfx10
signature(11, 0, 314, 9182, 0, 0b00000), // 2423 IMAGE_STORE_MIP_V2_V1
signature(12, 0, 315, 13136, 0, 0b00000), // 2424 IMAGE_STORE_MIP_V2_V1_gfx10
signature(10, 0, 316, 9202, 6, 0b00000), // 2425 IMAGE_STORE_MIP_V2_V1_gfx12
signature(10, 0, 317, 13148, 0, 0b00000), // 2426 IMAGE_STORE_MIP_V2_V1_gfx90a
signature(11, 0, 314, 9212, 0, 0b00000), // 2427 IMAGE_STORE_MIP_V2_V2
signature(12, 0, 315, 17050, 0, 0b00000), // 2428 IMAGE_STORE_MIP_V2_V2_gfx10
signature(11, 0, 318, 13170, 6, 0b00000), // 2429 IMAGE_STORE_MIP_V2_V2_gfx12
signature(10, 0, 317, 13181, 0, 0b00000), // 2430 IMAGE_STORE_MIP_V2_V2_gfx90a
signature(13, 0, 319, 13191, 0, 0b00000), // 2431 IMAGE_STORE_MIP_V2_V2_nsa_gfx10
signature(11, 0, 314, 9254, 0, 0b00000), // 2432 IMAGE_STORE_MIP_V2_V3
signature(12, 0, 315, 17062, 0, 0b00000), // 2433 IMAGE_STORE_MIP_V2_V3_gfx10
signature(12, 0, 320, 13216, 6, 0b00000), // 2434 IMAGE_STORE_MIP_V2_V3_gfx12
signature(10, 0, 317, 13228, 0, 0b00000), // 2435 IMAGE_STORE_MIP_V2_V3_gfx90a
signature(14, 0, 321, 13238, 0, 0b00000), // 2436 IMAGE_STORE_MIP_V2_V3_nsa_gfx10
signature(11, 0, 314, 9297, 0, 0b00000), // 2437 IMAGE_STORE_MIP_V2_V4
signature(12, 0, 315, 17074, 0, 0b00000), // 2438 IMAGE_STORE_MIP_V2_V4_gfx10
signature(13, 0, 322, 13264, 6, 0b00000), // 2439 IMAGE_STORE_MIP_V2_V4_gfx12
signature(10, 0, 317, 13277, 0, 0b00000), // 2440 IMAGE_STORE_MIP_V2_V4_gfx90a
signature(15, 0, 323, 13287, 0, 0b00000), // 2441 IMAGE_STORE_MIP_V2_V4_nsa_gfx10
signature(11, 0, 314, 9341, 0, 0b00000), // 2442 IMAGE_STORE_MIP_V3_V1
signature(12, 0, 315, 13302, 0, 0b00000), // 2443 IMAGE_STORE_MIP_V3_V1_gfx10
signature(10, 0, 316, 9361, 6, 0b00000), // 2444 IMAGE_STORE_MIP_V3_V1_gfx12
signature(10, 0, 317, 13314, 0, 0b00000), // 2445 IMAGE_STORE_MIP_V3_V1_gfx90a
signature(11, 0, 314, 9371, 0, 0b00000), // 2446 IMAGE_STORE_MIP_V3_V2
signature(12, 0, 315, 17086, 0, 0b00000), // 2447 IMAGE_STORE_MIP_V3_V2_gfx10
signature(11, 0, 318, 13336, 6, 0b00000), // 2448 IMAGE_STORE_MIP_V3_V2_gfx12
signature(10, 0, 317, 13347, 0, 0b00000), // 2449 IMAGE_STORE_MIP_V3_V2_gfx90a
signature(13, 0, 319, 13357, 0, 0b00000), // 2450 IMAGE_STORE_MIP_V3_V2_nsa_gfx10
signature(11, 0, 314, 9413, 0, 0b00000), // 2451 IMAGE_STORE_MIP_V3_V3
signature(12, 0, 315, 17098, 0, 0b00000), // 2452 IMAGE_STORE_MIP_V3_V3_gfx10
signature(12, 0, 320, 13382, 6, 0b00000), // 2453 IMAGE_STORE_MIP_V3_V3_gfx12
signature(10, 0, 317, 13394, 0, 0b00000), // 2454 IMAGE_STORE_MIP_V3_V3_gfx90a
signature(14, 0, 321, 13404, 0, 0b00000), // 2455 IMAGE_STORE_MIP_V3_V3_nsa_gfx10
signature(11, 0, 314, 9456, 0, 0b00000), // 2456 IMAGE_STORE_MIP_V3_V4
signature(12, 0, 315, 17110, 0, 0b00000), // 2457 IMAGE_STORE_MIP_V3_V4_gfx10
signature(13, 0, 322, 13430, 6, 0b00000), // 2458 IMAGE_STORE_MIP_V3_V4_gfx12
signature(10, 0, 317, 13443, 0, 0b00000), // 2459 IMAGE_STORE_MIP_V3_V4_gfx90a
signature(15, 0, 323, 13453, 0, 0b00000), // 2460 IMAGE_STORE_MIP_V3_V4_nsa_gfx10
signature(11, 0, 314, 10012, 0, 0b00000), // 2461 IMAGE_STORE_MIP_V4_V1
signature(12, 0, 315, 13468, 0, 0b00000), // 2462 IMAGE_STORE_MIP_V4_V1_gfx10
signature(10, 0, 316, 10041, 6, 0b00000), // 2463 IMAGE_STORE_MIP_V4_V1_gfx12
signature(10, 0, 317, 13480, 0, 0b00000), // 2464 IMAGE_STORE_MIP_V4_V1_gfx90a
signature(11, 0, 314, 10051, 0, 0b00000), // 2465 IMAGE_STORE_MIP_V4_V2
signature(12, 0, 315, 17122, 0, 0b00000), // 2466 IMAGE_STORE_MIP_V4_V2_gfx10
signature(11, 0, 318, 13502, 6, 0b00000), // 2467 IMAGE_STORE_MIP_V4_V2_gfx12
signature(10, 0, 317, 13513, 0, 0b00000), // 2468 IMAGE_STORE_MIP_V4_V2_gfx90a
signature(13, 0, 319, 13523, 0, 0b00000), // 2469 IMAGE_STORE_MIP_V4_V2_nsa_gfx10
signature(11, 0, 314, 10103, 0, 0b00000), // 2470 IMAGE_STORE_MIP_V4_V3
signature(12, 0, 315, 17134, 0, 0b00000), // 2471 IMAGE_STORE_MIP_V4_V3_gfx10
signature(12, 0, 320, 13548, 6, 0b00000), // 2472 IMAGE_STORE_MIP_V4_V3_gfx12
signature(10, 0, 317, 13560, 0, 0b00000), // 2473 IMAGE_STORE_MIP_V4_V3_gfx90a
signature(14, 0, 321, 13570, 0, 0b00000), // 2474 IMAGE_STORE_MIP_V4_V3_nsa_gfx10
signature(11, 0, 314, 10157, 0, 0b00000), // 2475 IMAGE_STORE_MIP_V4_V4
signature(12, 0, 315, 17146, 0, 0b00000), // 2476 IMAGE_STORE_MIP_V4_V4_gfx10
signature(13, 0, 322, 13596, 6, 0b00000), // 2477 IMAGE_STORE_MIP_V4_V4_gfx12
signature(10, 0, 317, 13609, 0, 0b00000), // 2478 IMAGE_STORE_MIP_V4_V4_gfx90a
signature(15, 0, 323, 13619, 0, 0b00000), // 2479 IMAGE_STORE_MIP_V4_V4_nsa_gfx10
signature(11, 0, 314, 10213, 0, 0b00000), // 2480 IMAGE_STORE_MIP_V5_V1
signature(12, 0, 315, 13634, 0, 0b00000), // 2481 IMAGE_STORE_MIP_V5_V1_gfx10
signature(10, 0, 316, 10242, 6, 0b00000), // 2482 IMAGE_STORE_MIP_V5_V1_gfx12
signature(10, 0, 317, 13646, 0, 0b00000), // 2483 IMAGE_STORE_MIP_V5_V1_gfx90a
signature(11, 0, 314, 10252, 0, 0b00000), // 2484 IMAGE_STORE_MIP_V5_V2
signature(12, 0, 315, 17158, 0, 0b00000), // 2485 IMAGE_STORE_MIP_V5_V2_gfx10
signature(11, 0, 318, 13668, 6, 0b00000), // 2486 IMAGE_STORE_MIP_V5_V2_gfx12
signature(10, 0, 317, 13679, 0, 0b00000), // 2487 IMAGE_STORE_MIP_V5_V2_gfx90a
signature(13, 0, 319, 13689, 0, 0b00000), // 2488 IMAGE_STORE_MIP_V5_V2_nsa_gfx10
signature(11, 0, 314, 10304, 0, 0b00000), // 2489 IMAGE_STORE_MIP_V5_V3
signature(12, 0, 315, 17170, 0, 0b00000), // 2490 IMAGE_STORE_MIP_V5_V3_gfx10
signature(12, 0, 320, 13714, 6, 0b00000), // 2491 IMAGE_STORE_MIP_V5_V3_gfx12
signature(10, 0, 317, 13726, 0, 0b00000), // 2492 IMAGE_STORE_MIP_V5_V3_gfx90a
signature(14, 0, 321, 13736, 0, 0b00000), // 2493 IMAGE_STORE_MIP_V5_V3_nsa_gfx10
signature(11, 0, 314, 10358, 0, 0b00000), // 2494 IMAGE_STORE_MIP_V5_V4
signature(12, 0, 315, 17182, 0, 0b00000), // 2495 IMAGE_STORE_MIP_V5_V4_gfx10
signature(13, 0, 322, 13762, 6, 0b00000), // 2496 IMAGE_STORE_MIP_V5_V4_gfx12
signature(10, 0, 317, 13775, 0, 0b00000), // 2497 IMAGE_STORE_MIP_V5_V4_gfx90a
signature(15, 0, 323, 13785, 0, 0b00000), // 2498 IMAGE_STORE_MIP_V5_V4_nsa_gfx10
signature(5, 1, 57, 17194, 3, 0b00000), // 2499 SCRATCH_LOAD_SBYTE_D16_HI_SADDR_gfx10
signature(4, 1, 58, 17199, 3, 0b00000), // 2500 SCRATCH_LOAD_SBYTE_D16_HI_ST_gfx10
signature(6, 1, 59, 17203, 3, 0b00000), // 2501 SCRATCH_LOAD_SBYTE_D16_HI_SVS_gfx11
signature(5, 1, 40, 17209, 3, 0b00000), // 2502 SCRATCH_LOAD_SBYTE_D16_HI_VE_gfx940
signature(3, 1, 86, 17214, 0, 0b00000), // 2503 S_BITSET0_B32_gfx10
signature(3, 1, 86, 17217, 0, 0b00000), // 2504 S_BITSET0_B64_gfx10
signature(7, 1, 350, 17220, 1, 0b00000), // 2505 V_ADD3_U32_e64_dpp8_gfx11
signature(10, 1, 351, 2811, 1, 0b00000), // 2506 V_ADD3_U32_e64_dpp_gfx11
signature(6, 1, 352, 17227, 1, 0b00000), // 2507 V_ADD_CO_CI_U32_dpp8_gfx10
signature(9, 1, 353, 17233, 1, 0b00000), // 2508 V_ADD_CO_CI_U32_dpp_gfx10
signature(9, 2, 354, 17242, 1, 0b00000), // 2509 V_ADD_CO_CI_U32_e64_dpp8_gfx11
signature(12, 2, 355, 17251, 1, 0b00000), // 2510 V_ADD_CO_CI_U32_e64_dpp_gfx11
signature(8, 2, 356, 17263, 1, 0b00000), // 2511 V_ADD_CO_U32_e64_dpp8_gfx11
signature(11, 2, 357, 17271, 1, 0b00000), // 2512 V_ADD_CO_U32_e64_dpp_gfx11
signature(8, 1, 358, 17282, 1, 0b00000), // 2513 V_ADD_F16_dpp8_gfx10
signature(11, 1, 359, 17290, 1, 0b00000), // 2514 V_ADD_F16_dpp_gfx10
signature(8, 1, 358, 17301, 1, 0b00000), // 2515 V_ADD_F16_fake16_dpp8_gfx11
signature(11, 1, 359, 17309, 1, 0b00000), // 2516 V_ADD_F16_fake16_dpp_gfx11
signature(10, 1, 360, 17320, 1, 0b00000), // 2517 V_ADD_F16_fake16_e64_dpp8_gfx11
signature(13, 1, 361, 5719, 1, 0b00000), // 2518 V_ADD_F16_fake16_e64_dpp_gfx11
signature(8, 1, 358, 17330, 1, 0b00000), // 2519 V_ADD_F16_t16_dpp8_gfx11
signature(11, 1, 359, 17338, 1, 0b00000), // 2520 V_ADD_F16_t16_dpp_gfx11
signature(11, 1, 362, 17349, 1, 0b00000), // 2521 V_ADD_F16_t16_e64_dpp8_gfx11
signature(14, 1, 363, 17360, 1, 0b00000), // 2522 V_ADD_F16_t16_e64_dpp_gfx11
signature(10, 1, 360, 17374, 1, 0b00000), // 2523 V_ADD_F32_e64_dpp8_gfx11
signature(13, 1, 361, 17384, 1, 0b00000), // 2524 V_ADD_F32_e64_dpp_gfx11
signature(11, 1, 359, 17397, 1, 0b11111), // 2525 V_ADD_F64_dpp_gfx12
signature(13, 1, 361, 17408, 1, 0b11111), // 2526 V_ADD_F64_e64_dpp_gfx12
signature(8, 1, 364, 17421, 1, 0b00000), // 2527 V_ADD_MAX_I32_e64_dpp8_gfx1250
signature(11, 1, 365, 2906, 1, 0b00000), // 2528 V_ADD_MAX_I32_e64_dpp_gfx1250
signature(10, 1, 366, 17429, 1, 0b00000), // 2529 V_ADD_NC_I16V_ADD_I16_fake16_e64_dpp8_gfx11
signature(13, 1, 367, 17439, 1, 0b00000), // 2530 V_ADD_NC_I16V_ADD_I16_fake16_e64_dpp_gfx11
signature(10, 1, 366, 17452, 1, 0b00000), // 2531 V_ADD_NC_I16V_ADD_I16_t16_e64_dpp8_gfx11
signature(13, 1, 367, 17462, 1, 0b00000), // 2532 V_ADD_NC_I16V_ADD_I16_t16_e64_dpp_gfx11
signature(7, 1, 368, 17475, 1, 0b00000), // 2533 V_ADD_NC_I32_e64_dpp8_gfx11
signature(10, 1, 369, 17482, 1, 0b00000), // 2534 V_ADD_NC_I32_e64_dpp_gfx11
signature(9, 1, 353, 17492, 1, 0b11111), // 2535 V_ADD_U64_dpp_gfx1250
signature(10, 1, 369, 17501, 1, 0b11111), // 2536 V_ADD_U64_e64_dpp_gfx1250
signature(12, 1, 370, 17511, 1, 0b00000), // 2537 V_ALIGNBIT_B32V_ALIGNBIT_B32_fake16_e64_dpp8_gfx11
signature(15, 1, 371, 17523, 1, 0b00000), // 2538 V_ALIGNBIT_B32V_ALIGNBIT_B32_fake16_e64_dpp_gfx11
signature(12, 1, 370, 17538, 1, 0b00000), // 2539 V_ALIGNBIT_B32V_ALIGNBIT_B32_t16_e64_dpp8_gfx11
signature(15, 1, 371, 17550, 1, 0b00000), // 2540 V_ALIGNBIT_B32V_ALIGNBIT_B32_t16_e64_dpp_gfx11
signature(6, 1, 352, 17565, 1, 0b00000), // 2541 V_AND_B16_fake16_e64_dpp8_gfx11
signature(9, 1, 353, 2828, 1, 0b00000), // 2542 V_AND_B16_fake16_e64_dpp_gfx11
signature(9, 1, 372, 17571, 1, 0b00000), // 2543 V_AND_B16_t16_e64_dpp8_gfx11
signature(12, 1, 373, 2781, 1, 0b00000), // 2544 V_AND_B16_t16_e64_dpp_gfx11
signature(6, 1, 352, 17580, 1, 0b00000), // 2545 V_AND_B32_e64_dpp8_gfx11
signature(9, 1, 353, 2797, 1, 0b00000), // 2546 V_AND_B32_e64_dpp_gfx11
signature(9, 1, 353, 17586, 1, 0b11111), // 2547 V_ASHRREV_I64_e64_dpp_gfx1250
signature(11, 1, 374, 17595, 1, 0b00000), // 2548 V_ASHR_PK_I8_I32_e64_dpp8_gfx1250
signature(14, 1, 375, 17606, 1, 0b00000), // 2549 V_ASHR_PK_I8_I32_e64_dpp_gfx1250
signature(5, 1, 376, 5529, 1, 0b00000), // 2550 V_BFREV_B32_dpp8_gfx10
signature(8, 1, 377, 3879, 1, 0b00000), // 2551 V_BFREV_B32_dpp_gfx10
signature(12, 1, 378, 17620, 1, 0b00000), // 2552 V_BITOP3_B16_gfx1250_fake16_e64_dpp8_gfx1250
signature(15, 1, 379, 17632, 1, 0b00000), // 2553 V_BITOP3_B16_gfx1250_fake16_e64_dpp_gfx1250
signature(12, 1, 378, 17647, 1, 0b00000), // 2554 V_BITOP3_B16_gfx1250_t16_e64_dpp8_gfx1250
signature(15, 1, 379, 17659, 1, 0b00000), // 2555 V_BITOP3_B16_gfx1250_t16_e64_dpp_gfx1250
signature(8, 1, 380, 17421, 1, 0b00000), // 2556 V_BITOP3_B32_e64_dpp8_gfx1250
signature(11, 1, 381, 2906, 1, 0b00000), // 2557 V_BITOP3_B32_e64_dpp_gfx1250
signature(6, 1, 382, 17674, 1, 0b00000), // 2558 V_CEIL_F16_dpp8_gfx10
signature(9, 1, 383, 3827, 1, 0b00000), // 2559 V_CEIL_F16_dpp_gfx10
signature(6, 1, 382, 17680, 1, 0b00000), // 2560 V_CEIL_F16_fake16_dpp8_gfx11
signature(9, 1, 383, 17686, 1, 0b00000), // 2561 V_CEIL_F16_fake16_dpp_gfx11
signature(8, 1, 384, 3084, 1, 0b00000), // 2562 V_CEIL_F16_fake16_e64_dpp8_gfx11
signature(11, 1, 385, 17695, 1, 0b00000), // 2563 V_CEIL_F16_fake16_e64_dpp_gfx11
signature(6, 1, 382, 17706, 1, 0b00000), // 2564 V_CEIL_F16_t16_dpp8_gfx11
signature(9, 1, 383, 17712, 1, 0b00000), // 2565 V_CEIL_F16_t16_dpp_gfx11
signature(9, 1, 386, 3667, 1, 0b00000), // 2566 V_CEIL_F16_t16_e64_dpp8_gfx11
signature(12, 1, 387, 17721, 1, 0b00000), // 2567 V_CEIL_F16_t16_e64_dpp_gfx11
signature(9, 1, 383, 17733, 1, 0b11111), // 2568 V_CEIL_F64_dpp_gfx12
signature(11, 1, 385, 17742, 1, 0b11111), // 2569 V_CEIL_F64_e64_dpp_gfx12
signature(6, 0, 388, 17753, 1, 0b00000), // 2570 V_CMPX_CLASS_F16_fake16_e32_dpp8_gfx11
signature(9, 0, 389, 17759, 1, 0b00000), // 2571 V_CMPX_CLASS_F16_fake16_e32_dpp_gfx11
signature(6, 0, 388, 17768, 1, 0b00000), // 2572 V_CMPX_CLASS_F16_fake16_e64_dpp8_gfx11
signature(9, 0, 389, 3423, 1, 0b00000), // 2573 V_CMPX_CLASS_F16_fake16_e64_dpp_gfx11
signature(6, 0, 388, 17774, 1, 0b00000), // 2574 V_CMPX_CLASS_F16_t16_e32_dpp8_gfx11
signature(9, 0, 389, 17780, 1, 0b00000), // 2575 V_CMPX_CLASS_F16_t16_e32_dpp_gfx11
signature(7, 0, 390, 17789, 1, 0b00000), // 2576 V_CMPX_CLASS_F16_t16_e64_dpp8_gfx11
signature(10, 0, 391, 3456, 1, 0b00000), // 2577 V_CMPX_CLASS_F16_t16_e64_dpp_gfx11
signature(6, 0, 388, 17796, 1, 0b00000), // 2578 V_CMPX_CLASS_F32_e32_dpp8_gfx11
signature(9, 0, 389, 17802, 1, 0b00000), // 2579 V_CMPX_CLASS_F32_e32_dpp_gfx11
signature(6, 0, 388, 17811, 1, 0b00000), // 2580 V_CMPX_CLASS_F32_e64_dpp8_gfx11
signature(9, 0, 389, 17817, 1, 0b00000), // 2581 V_CMPX_CLASS_F32_e64_dpp_gfx11
signature(7, 0, 392, 17826, 1, 0b00000), // 2582 V_CMPX_EQ_F16_fake16_e64_dpp8_gfx11
signature(10, 0, 393, 17833, 1, 0b00000), // 2583 V_CMPX_EQ_F16_fake16_e64_dpp_gfx11
signature(8, 0, 394, 17843, 1, 0b00000), // 2584 V_CMPX_EQ_F16_t16_e64_dpp8_gfx11
signature(11, 0, 395, 17851, 1, 0b00000), // 2585 V_CMPX_EQ_F16_t16_e64_dpp_gfx11
signature(7, 0, 392, 17862, 1, 0b00000), // 2586 V_CMPX_EQ_F32_e64_dpp8_gfx11
signature(10, 0, 393, 17869, 1, 0b00000), // 2587 V_CMPX_EQ_F32_e64_dpp_gfx11
signature(4, 0, 396, 17879, 1, 0b00000), // 2588 V_CMPX_EQ_I16_fake16_e32_dpp8_gfx11
signature(7, 0, 397, 17883, 1, 0b00000), // 2589 V_CMPX_EQ_I16_fake16_e32_dpp_gfx11
signature(4, 0, 396, 17890, 1, 0b00000), // 2590 V_CMPX_EQ_I16_fake16_e64_dpp8_gfx11
signature(7, 0, 397, 17894, 1, 0b00000), // 2591 V_CMPX_EQ_I16_fake16_e64_dpp_gfx11
signature(7, 0, 390, 17901, 1, 0b00000), // 2592 V_CMPX_EQ_I16_t16_e64_dpp8_gfx11
signature(10, 0, 391, 17908, 1, 0b00000), // 2593 V_CMPX_EQ_I16_t16_e64_dpp_gfx11
signature(4, 0, 396, 5499, 1, 0b00000), // 2594 V_CMPX_EQ_I32_e32_dpp8_gfx11
signature(7, 0, 397, 17918, 1, 0b00000), // 2595 V_CMPX_EQ_I32_e32_dpp_gfx11
signature(4, 0, 396, 17925, 1, 0b00000), // 2596 V_CMPX_EQ_I32_e64_dpp8_gfx11
signature(7, 0, 397, 17929, 1, 0b00000), // 2597 V_CMPX_EQ_I32_e64_dpp_gfx11
signature(7, 1, 398, 17936, 1, 0b00000), // 2598 V_CMP_CLASS_F16_fake16_e64_dpp8_gfx11
signature(10, 1, 399, 3408, 1, 0b00000), // 2599 V_CMP_CLASS_F16_fake16_e64_dpp_gfx11
signature(8, 1, 400, 17943, 1, 0b00000), // 2600 V_CMP_CLASS_F16_t16_e64_dpp8_gfx11
signature(11, 1, 401, 3439, 1, 0b00000), // 2601 V_CMP_CLASS_F16_t16_e64_dpp_gfx11
signature(8, 0, 402, 17951, 1, 0b00000), // 2602 V_CMP_CLASS_F32_e32_dpp_gfx11
signature(6, 1, 403, 17959, 1, 0b00000), // 2603 V_CMP_CLASS_F32_e64_dpp8_gfx11
signature(9, 1, 404, 17965, 1, 0b00000), // 2604 V_CMP_CLASS_F32_e64_dpp_gfx11
signature(8, 1, 405, 17974, 1, 0b00000), // 2605 V_CMP_EQ_F16_fake16_e64_dpp8_gfx11
signature(11, 1, 406, 17982, 1, 0b00000), // 2606 V_CMP_EQ_F16_fake16_e64_dpp_gfx11
signature(9, 1, 407, 17993, 1, 0b00000), // 2607 V_CMP_EQ_F16_t16_e64_dpp8_gfx11
signature(12, 1, 408, 18002, 1, 0b00000), // 2608 V_CMP_EQ_F16_t16_e64_dpp_gfx11
signature(8, 1, 405, 18014, 1, 0b00000), // 2609 V_CMP_EQ_F32_e64_dpp8_gfx11
signature(11, 1, 406, 18022, 1, 0b00000), // 2610 V_CMP_EQ_F32_e64_dpp_gfx11
signature(5, 1, 409, 18033, 1, 0b00000), // 2611 V_CMP_EQ_I16_fake16_e64_dpp8_gfx11
signature(8, 1, 410, 18038, 1, 0b00000), // 2612 V_CMP_EQ_I16_fake16_e64_dpp_gfx11
signature(8, 1, 400, 18046, 1, 0b00000), // 2613 V_CMP_EQ_I16_t16_e64_dpp8_gfx11
signature(11, 1, 401, 18054, 1, 0b00000), // 2614 V_CMP_EQ_I16_t16_e64_dpp_gfx11
signature(5, 1, 409, 18065, 1, 0b00000), // 2615 V_CMP_EQ_I32_e64_dpp8_gfx11
signature(8, 1, 410, 18070, 1, 0b00000), // 2616 V_CMP_EQ_I32_e64_dpp_gfx11
signature(9, 1, 411, 18078, 1, 0b00000), // 2617 V_CNDMASK_B16_fake16_e64_dpp8_gfx11
signature(12, 1, 412, 18087, 1, 0b00000), // 2618 V_CNDMASK_B16_fake16_e64_dpp_gfx11
signature(10, 1, 413, 18099, 1, 0b00000), // 2619 V_CNDMASK_B16_t16_e64_dpp8_gfx11
signature(13, 1, 414, 18109, 1, 0b00000), // 2620 V_CNDMASK_B16_t16_e64_dpp_gfx11
signature(9, 1, 411, 18122, 1, 0b00000), // 2621 V_CNDMASK_B32_e64_dpp8_gfx11
signature(12, 1, 412, 18131, 1, 0b00000), // 2622 V_CNDMASK_B32_e64_dpp_gfx11
signature(7, 1, 415, 18143, 1, 0b00000), // 2623 V_COS_BF16V_COS_BF16_t16_e64_dpp8_gfx1250
signature(10, 1, 416, 18150, 1, 0b00000), // 2624 V_COS_BF16V_COS_BF16_t16_e64_dpp_gfx1250
signature(12, 1, 417, 18160, 1, 0b00000), // 2625 V_CUBEID_F32_e64_dpp8_gfx11
signature(15, 1, 418, 18172, 1, 0b00000), // 2626 V_CUBEID_F32_e64_dpp_gfx11
signature(6, 1, 382, 18187, 1, 0b00000), // 2627 V_CVT_F16_BF8V_CVT_F16_BF8_fake16_dpp8_gfx1250
signature(9, 1, 383, 18193, 1, 0b00000), // 2628 V_CVT_F16_BF8V_CVT_F16_BF8_fake16_dpp_gfx1250
signature(8, 1, 419, 3084, 1, 0b00000), // 2629 V_CVT_F16_BF8V_CVT_F16_BF8_fake16_e64_dpp8_gfx1250
signature(11, 1, 420, 17695, 1, 0b00000), // 2630 V_CVT_F16_BF8V_CVT_F16_BF8_fake16_e64_dpp_gfx1250
signature(6, 1, 382, 18202, 1, 0b00000), // 2631 V_CVT_F16_BF8V_CVT_F16_BF8_t16_dpp8_gfx1250
signature(9, 1, 383, 18208, 1, 0b00000), // 2632 V_CVT_F16_BF8V_CVT_F16_BF8_t16_dpp_gfx1250
signature(8, 1, 419, 18217, 1, 0b00000), // 2633 V_CVT_F16_BF8V_CVT_F16_BF8_t16_e64_dpp8_gfx1250
signature(11, 1, 420, 3757, 1, 0b00000), // 2634 V_CVT_F16_BF8V_CVT_F16_BF8_t16_e64_dpp_gfx1250
signature(9, 1, 386, 7176, 1, 0b00000), // 2635 V_CVT_F16_F32V_CVT_F16_F32_t16_e64_dpp8_gfx11
signature(12, 1, 387, 18225, 1, 0b00000), // 2636 V_CVT_F16_F32V_CVT_F16_F32_t16_e64_dpp_gfx11
signature(5, 1, 376, 18237, 1, 0b00000), // 2637 V_CVT_F16_I16V_CVT_F16_I16_fake16_dpp8_gfx11
signature(8, 1, 377, 18242, 1, 0b00000), // 2638 V_CVT_F16_I16V_CVT_F16_I16_fake16_dpp_gfx11
signature(7, 1, 421, 3022, 1, 0b00000), // 2639 V_CVT_F16_I16V_CVT_F16_I16_fake16_e64_dpp8_gfx11
signature(10, 1, 422, 18250, 1, 0b00000), // 2640 V_CVT_F16_I16V_CVT_F16_I16_fake16_e64_dpp_gfx11
signature(6, 1, 382, 18260, 1, 0b00000), // 2641 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_fake16_dpp8_gfx1250
signature(9, 1, 383, 18266, 1, 0b00000), // 2642 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_fake16_dpp_gfx1250
signature(7, 1, 415, 18275, 1, 0b00000), // 2643 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_fake16_e64_dpp8_gfx1250
signature(10, 1, 416, 3099, 1, 0b00000), // 2644 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_fake16_e64_dpp_gfx1250
signature(6, 1, 382, 18282, 1, 0b00000), // 2645 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_t16_dpp8_gfx1250
signature(9, 1, 383, 18288, 1, 0b00000), // 2646 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_t16_dpp_gfx1250
signature(7, 1, 415, 18297, 1, 0b00000), // 2647 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_t16_e64_dpp8_gfx1250
signature(10, 1, 416, 18304, 1, 0b00000), // 2648 V_CVT_F32_BF16_gfx1250V_CVT_F32_BF16_gfx1250_t16_e64_dpp_gfx1250
signature(6, 1, 423, 18314, 1, 0b00000), // 2649 V_CVT_F32_BF8_e64_dpp8_gfx12
signature(9, 1, 424, 3774, 1, 0b00000), // 2650 V_CVT_F32_BF8_e64_dpp_gfx12
signature(9, 1, 386, 3850, 1, 0b00000), // 2651 V_CVT_F32_F16V_CVT_F32_F16_t16_e64_dpp8_gfx11
signature(12, 1, 387, 18320, 1, 0b00000), // 2652 V_CVT_F32_F16V_CVT_F32_F16_t16_e64_dpp_gfx11
signature(9, 1, 383, 18332, 1, 0b11111), // 2653 V_CVT_F32_F64_dpp_gfx12
signature(11, 1, 385, 18341, 1, 0b11111), // 2654 V_CVT_F32_F64_e64_dpp_gfx12
signature(7, 1, 425, 3022, 1, 0b00000), // 2655 V_CVT_F32_FP8_e64_dpp8_gfx1250
signature(10, 1, 426, 18250, 1, 0b00000), // 2656 V_CVT_F32_FP8_e64_dpp_gfx1250
signature(9, 1, 383, 4119, 1, 0b11111), // 2657 V_CVT_F64_F32_dpp_gfx12
signature(11, 1, 385, 18352, 1, 0b11111), // 2658 V_CVT_F64_F32_e64_dpp_gfx12
signature(8, 1, 377, 18363, 1, 0b11111), // 2659 V_CVT_F64_I32_dpp_gfx12
signature(10, 1, 422, 18371, 1, 0b11111), // 2660 V_CVT_F64_I32_e64_dpp_gfx12
signature(7, 1, 427, 18275, 1, 0b00000), // 2661 V_CVT_FLOOR_I32_F32_e64_dpp8_gfx11
signature(10, 1, 428, 3099, 1, 0b00000), // 2662 V_CVT_FLOOR_I32_F32_e64_dpp_gfx11
signature(5, 1, 376, 18381, 1, 0b00000), // 2663 V_CVT_I32_I16V_CVT_I32_I16_fake16_dpp8_gfx11
signature(8, 1, 377, 18386, 1, 0b00000), // 2664 V_CVT_I32_I16V_CVT_I32_I16_fake16_dpp_gfx11
signature(8, 1, 429, 3084, 1, 0b00000), // 2665 V_CVT_PK_BF8_F16_gfx1250_fake16_e64_dpp8_gfx1250
signature(11, 1, 430, 17695, 1, 0b00000), // 2666 V_CVT_PK_BF8_F16_gfx1250_fake16_e64_dpp_gfx1250
signature(8, 1, 429, 18217, 1, 0b00000), // 2667 V_CVT_PK_BF8_F16_gfx1250_t16_e64_dpp8_gfx1250
signature(11, 1, 430, 3757, 1, 0b00000), // 2668 V_CVT_PK_BF8_F16_gfx1250_t16_e64_dpp_gfx1250
signature(10, 1, 431, 18394, 1, 0b00000), // 2669 V_CVT_PK_BF8_F32_fake16_e64_dpp8_gfx11
signature(13, 1, 432, 18404, 1, 0b00000), // 2670 V_CVT_PK_BF8_F32_fake16_e64_dpp_gfx11
signature(10, 1, 431, 18417, 1, 0b00000), // 2671 V_CVT_PK_BF8_F32_t16_e64_dpp8_gfx11
signature(13, 1, 432, 18427, 1, 0b00000), // 2672 V_CVT_PK_BF8_F32_t16_e64_dpp_gfx11
signature(11, 1, 433, 18440, 1, 0b00000), // 2673 V_CVT_PK_FP8_F32_gfx1250_fake16_e64_dpp8_gfx1250
signature(14, 1, 434, 18451, 1, 0b00000), // 2674 V_CVT_PK_FP8_F32_gfx1250_fake16_e64_dpp_gfx1250
signature(11, 1, 433, 18465, 1, 0b00000), // 2675 V_CVT_PK_FP8_F32_gfx1250_t16_e64_dpp8_gfx1250
signature(14, 1, 434, 18476, 1, 0b00000), // 2676 V_CVT_PK_FP8_F32_gfx1250_t16_e64_dpp_gfx1250
signature(9, 1, 435, 18490, 1, 0b00000), // 2677 V_CVT_PK_I16_F32_e64_dpp8_gfx11
signature(12, 1, 436, 2690, 1, 0b00000), // 2678 V_CVT_PK_I16_F32_e64_dpp_gfx11
signature(10, 1, 366, 17320, 1, 0b00000), // 2679 V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16_fake16_e64_dpp8_gfx11
signature(13, 1, 367, 5719, 1, 0b00000), // 2680 V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16_fake16_e64_dpp_gfx11
signature(10, 1, 366, 18499, 1, 0b00000), // 2681 V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16_t16_e64_dpp8_gfx11
signature(13, 1, 367, 18509, 1, 0b00000), // 2682 V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16_t16_e64_dpp_gfx11
signature(11, 1, 437, 17595, 1, 0b00000), // 2683 V_CVT_PK_U8_F32_e64_dpp8_gfx11
signature(14, 1, 438, 17606, 1, 0b00000), // 2684 V_CVT_PK_U8_F32_e64_dpp_gfx11
signature(11, 1, 439, 18522, 1, 0b00000), // 2685 V_CVT_SR_BF8_F16_fake16_e64_dpp8_gfx1250
signature(14, 1, 440, 18533, 1, 0b00000), // 2686 V_CVT_SR_BF8_F16_fake16_e64_dpp_gfx1250
signature(11, 1, 439, 18547, 1, 0b00000), // 2687 V_CVT_SR_BF8_F16_t16_e64_dpp8_gfx1250
signature(14, 1, 440, 18558, 1, 0b00000), // 2688 V_CVT_SR_BF8_F16_t16_e64_dpp_gfx1250
signature(10, 1, 441, 18572, 1, 0b00000), // 2689 V_CVT_SR_BF8_F32_gfx12_e64_dpp8_gfx11
signature(13, 1, 442, 18582, 1, 0b00000), // 2690 V_CVT_SR_BF8_F32_gfx12_e64_dpp_gfx11
signature(11, 1, 443, 18595, 1, 0b00000), // 2691 V_CVT_SR_FP8_F32_gfx1250_e64_dpp8_gfx1250
signature(14, 1, 444, 18606, 1, 0b00000), // 2692 V_CVT_SR_FP8_F32_gfx1250_e64_dpp_gfx1250
signature(12, 1, 417, 18620, 1, 0b00000), // 2693 V_CVT_SR_PK_BF16_F32_e64_dpp8_gfx1250
signature(15, 1, 418, 18632, 1, 0b00000), // 2694 V_CVT_SR_PK_BF16_F32_e64_dpp_gfx1250
signature(13, 1, 445, 18647, 1, 0b00000), // 2695 V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_fake16_e64_dpp8_gfx11
signature(16, 1, 446, 18660, 1, 0b00000), // 2696 V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_fake16_e64_dpp_gfx11
signature(13, 1, 445, 18676, 1, 0b00000), // 2697 V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_t16_e64_dpp8_gfx11
signature(16, 1, 446, 18689, 1, 0b00000), // 2698 V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_t16_e64_dpp_gfx11
signature(15, 1, 418, 18705, 1, 0b11111), // 2699 V_DIV_FIXUP_F64_e64_dpp_gfx1250
signature(16, 2, 447, 18720, 1, 0b11111), // 2700 V_DIV_SCALE_F64_e64_dpp_gfx1250
signature(8, 1, 448, 18736, 1, 0b00000), // 2701 V_DOT2ACC_F32_F16_dpp8_gfx11
signature(11, 1, 449, 18744, 1, 0b00000), // 2702 V_DOT2ACC_F32_F16_dpp_gfx11
signature(11, 1, 374, 18755, 1, 0b00000), // 2703 V_DOT2_BF16_BF16_fake16_e64_dpp8_gfx11
signature(14, 1, 375, 18766, 1, 0b00000), // 2704 V_DOT2_BF16_BF16_fake16_e64_dpp_gfx11
signature(11, 1, 374, 18780, 1, 0b00000), // 2705 V_DOT2_BF16_BF16_t16_e64_dpp8_gfx11
signature(14, 1, 375, 18791, 1, 0b00000), // 2706 V_DOT2_BF16_BF16_t16_e64_dpp_gfx11
signature(11, 1, 374, 18805, 1, 0b00000), // 2707 V_DOT2_F16_F16_fake16_e64_dpp8_gfx11
signature(14, 1, 375, 18816, 1, 0b00000), // 2708 V_DOT2_F16_F16_fake16_e64_dpp_gfx11
signature(11, 1, 374, 18830, 1, 0b00000), // 2709 V_DOT2_F16_F16_t16_e64_dpp8_gfx11
signature(14, 1, 375, 18841, 1, 0b00000), // 2710 V_DOT2_F16_F16_t16_e64_dpp_gfx11
signature(15, 1, 450, 18855, 1, 0b00000), // 2711 V_DOT2_F32_BF16_dpp8_gfx11
signature(18, 1, 451, 18870, 1, 0b00000), // 2712 V_DOT2_F32_BF16_dpp_gfx11
signature(15, 1, 450, 18888, 1, 0b00000), // 2713 V_DOT2_F32_F16_dpp8_gfx11
signature(18, 1, 451, 18903, 1, 0b00000), // 2714 V_DOT2_F32_F16_dpp_gfx11
signature(10, 1, 452, 18921, 1, 0b00000), // 2715 V_DOT4_F32_BF8_BF8_dpp8_gfx12
signature(13, 1, 453, 18931, 1, 0b00000), // 2716 V_DOT4_F32_BF8_BF8_dpp_gfx12
signature(10, 2, 454, 18944, 7, 0b00000), // 2717 V_DUAL_ADD_F32_e32_X_ADD_F32_e32_e96_gfx1250
signature(6, 2, 455, 18954, 7, 0b00000), // 2718 V_DUAL_ADD_F32_e32_X_ADD_F32_e32_gfx11
signature(8, 2, 456, 18960, 7, 0b00000), // 2719 V_DUAL_ADD_F32_e32_X_ADD_U32_e32_e96_gfx1250
signature(6, 2, 455, 18968, 7, 0b00000), // 2720 V_DUAL_ADD_F32_e32_X_ADD_U32_e32_gfx11
signature(9, 2, 457, 18974, 7, 0b00000), // 2721 V_DUAL_ADD_F32_e32_X_BITOP2_B32_e64_e96_gfx1250
signature(11, 2, 458, 18983, 7, 0b00000), // 2722 V_DUAL_ADD_F32_e32_X_CNDMASK_B32_e32_e96_gfx1250
signature(11, 2, 459, 18994, 7, 0b00000), // 2723 V_DUAL_ADD_F32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
signature(7, 2, 460, 19005, 7, 0b00000), // 2724 V_DUAL_ADD_F32_e32_X_DOT2C_F32_BF16_e32_gfx11
signature(11, 2, 459, 19012, 7, 0b00000), // 2725 V_DUAL_ADD_F32_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
signature(7, 2, 460, 19023, 7, 0b00000), // 2726 V_DUAL_ADD_F32_e32_X_DOT2C_F32_F16_e32_gfx11
signature(7, 2, 461, 19030, 7, 0b00000), // 2727 V_DUAL_ADD_F32_e32_X_FMAAK_F32_gfx11
signature(11, 2, 459, 19037, 7, 0b00000), // 2728 V_DUAL_ADD_F32_e32_X_FMAC_F32_e32_e96_gfx1250
signature(7, 2, 460, 19048, 7, 0b00000), // 2729 V_DUAL_ADD_F32_e32_X_FMAC_F32_e32_gfx11
signature(7, 2, 462, 19055, 8, 0b00000), // 2730 V_DUAL_ADD_F32_e32_X_FMAMK_F32_gfx11
signature(12, 2, 463, 19062, 7, 0b00000), // 2731 V_DUAL_ADD_F32_e32_X_FMA_F32_e64_e96_gfx1250
signature(7, 2, 464, 19074, 7, 0b00000), // 2732 V_DUAL_ADD_F32_e32_X_MOV_B32_e32_e96_gfx1250
signature(5, 2, 465, 19081, 7, 0b00000), // 2733 V_DUAL_ADD_F32_e32_X_MOV_B32_e32_gfx11
signature(10, 2, 454, 19086, 7, 0b00000), // 2734 V_DUAL_ADD_F64_pseudo_e32_X_ADD_F32_e32_e96_gfx1250
signature(8, 2, 456, 19096, 7, 0b00000), // 2735 V_DUAL_ADD_F64_pseudo_e32_X_ADD_U32_e32_e96_gfx1250
signature(9, 2, 457, 19104, 7, 0b00000), // 2736 V_DUAL_ADD_F64_pseudo_e32_X_BITOP2_B32_e64_e96_gfx1250
signature(11, 2, 458, 19113, 7, 0b00000), // 2737 V_DUAL_ADD_F64_pseudo_e32_X_CNDMASK_B32_e32_e96_gfx1250
signature(11, 2, 459, 19124, 7, 0b00000), // 2738 V_DUAL_ADD_F64_pseudo_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
signature(11, 2, 459, 19135, 7, 0b00000), // 2739 V_DUAL_ADD_F64_pseudo_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
signature(11, 2, 459, 19146, 7, 0b00000), // 2740 V_DUAL_ADD_F64_pseudo_e32_X_FMAC_F32_e32_e96_gfx1250
signature(12, 2, 463, 19157, 7, 0b00000), // 2741 V_DUAL_ADD_F64_pseudo_e32_X_FMA_F32_e64_e96_gfx1250
signature(7, 2, 464, 19169, 7, 0b00000), // 2742 V_DUAL_ADD_F64_pseudo_e32_X_MOV_B32_e32_e96_gfx1250
signature(8, 2, 466, 19176, 7, 0b00000), // 2743 V_DUAL_ADD_U32_e32_X_ADD_F32_e32_e96_gfx1250
signature(6, 2, 455, 19184, 7, 0b00000), // 2744 V_DUAL_ADD_U32_e32_X_ADD_U32_e32_e96_gfx1250
signature(7, 2, 467, 19190, 7, 0b00000), // 2745 V_DUAL_ADD_U32_e32_X_BITOP2_B32_e64_e96_gfx1250
signature(9, 2, 468, 19197, 7, 0b00000), // 2746 V_DUAL_ADD_U32_e32_X_CNDMASK_B32_e32_e96_gfx1250
signature(9, 2, 469, 19206, 7, 0b00000), // 2747 V_DUAL_ADD_U32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
signature(9, 2, 469, 19215, 7, 0b00000), // 2748 V_DUAL_ADD_U32_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
signature(9, 2, 469, 19224, 7, 0b00000), // 2749 V_DUAL_ADD_U32_e32_X_FMAC_F32_e32_e96_gfx1250
signature(10, 2, 470, 19233, 7, 0b00000), // 2750 V_DUAL_ADD_U32_e32_X_FMA_F32_e64_e96_gfx1250
signature(5, 2, 465, 19243, 7, 0b00000), // 2751 V_DUAL_ADD_U32_e32_X_MOV_B32_e32_e96_gfx1250
signature(11, 2, 471, 19248, 7, 0b00000), // 2752 V_DUAL_CNDMASK_B32_e32_X_ADD_F32_e32_e96_gfx1250
signature(6, 2, 455, 19259, 7, 0b00000), // 2753 V_DUAL_CNDMASK_B32_e32_X_ADD_F32_e32_gfx11
signature(9, 2, 472, 19265, 7, 0b00000), // 2754 V_DUAL_CNDMASK_B32_e32_X_ADD_U32_e32_e96_gfx1250
signature(6, 2, 455, 19274, 7, 0b00000), // 2755 V_DUAL_CNDMASK_B32_e32_X_ADD_U32_e32_gfx11
signature(10, 2, 473, 19280, 7, 0b00000), // 2756 V_DUAL_CNDMASK_B32_e32_X_BITOP2_B32_e64_e96_gfx1250
signature(12, 2, 474, 19290, 7, 0b00000), // 2757 V_DUAL_CNDMASK_B32_e32_X_CNDMASK_B32_e32_e96_gfx1250
signature(12, 2, 475, 19302, 7, 0b00000), // 2758 V_DUAL_CNDMASK_B32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
signature(7, 2, 460, 19314, 7, 0b00000), // 2759 V_DUAL_CNDMASK_B32_e32_X_DOT2C_F32_BF16_e32_gfx11
signature(12, 2, 475, 19321, 7, 0b00000), // 2760 V_DUAL_CNDMASK_B32_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
signature(7, 2, 460, 19333, 7, 0b00000), // 2761 V_DUAL_CNDMASK_B32_e32_X_DOT2C_F32_F16_e32_gfx11
signature(7, 2, 461, 19340, 7, 0b00000), // 2762 V_DUAL_CNDMASK_B32_e32_X_FMAAK_F32_gfx11
signature(12, 2, 475, 19347, 7, 0b00000), // 2763 V_DUAL_CNDMASK_B32_e32_X_FMAC_F32_e32_e96_gfx1250
signature(7, 2, 460, 19359, 7, 0b00000), // 2764 V_DUAL_CNDMASK_B32_e32_X_FMAC_F32_e32_gfx11
signature(7, 2, 462, 19366, 8, 0b00000), // 2765 V_DUAL_CNDMASK_B32_e32_X_FMAMK_F32_gfx11
signature(13, 2, 476, 19373, 7, 0b00000), // 2766 V_DUAL_CNDMASK_B32_e32_X_FMA_F32_e64_e96_gfx1250
signature(8, 2, 477, 19386, 7, 0b00000), // 2767 V_DUAL_CNDMASK_B32_e32_X_MOV_B32_e32_e96_gfx1250
signature(5, 2, 465, 19394, 7, 0b00000), // 2768 V_DUAL_CNDMASK_B32_e32_X_MOV_B32_e32_gfx11
signature(11, 2, 478, 19399, 7, 0b00000), // 2769 V_DUAL_DOT2C_F32_BF16_e32_X_ADD_F32_e32_e96_gfx1250
signature(7, 2, 479, 19410, 7, 0b00000), // 2770 V_DUAL_DOT2C_F32_BF16_e32_X_ADD_F32_e32_gfx11
signature(9, 2, 480, 19417, 7, 0b00000), // 2771 V_DUAL_DOT2C_F32_BF16_e32_X_ADD_U32_e32_e96_gfx1250
signature(7, 2, 479, 19426, 7, 0b00000), // 2772 V_DUAL_DOT2C_F32_BF16_e32_X_ADD_U32_e32_gfx11
signature(10, 2, 481, 19433, 7, 0b00000), // 2773 V_DUAL_DOT2C_F32_BF16_e32_X_BITOP2_B32_e64_e96_gfx1250
signature(12, 2, 482, 19443, 7, 0b00000), // 2774 V_DUAL_DOT2C_F32_BF16_e32_X_CNDMASK_B32_e32_e96_gfx1250
signature(12, 2, 483, 19455, 7, 0b00000), // 2775 V_DUAL_DOT2C_F32_BF16_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
signature(8, 2, 484, 19467, 7, 0b00000), // 2776 V_DUAL_DOT2C_F32_BF16_e32_X_DOT2C_F32_BF16_e32_gfx11
signature(12, 2, 483, 19475, 7, 0b00000), // 2777 V_DUAL_DOT2C_F32_BF16_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
signature(8, 2, 484, 19487, 7, 0b00000), // 2778 V_DUAL_DOT2C_F32_BF16_e32_X_DOT2C_F32_F16_e32_gfx11
signature(8, 2, 485, 19495, 7, 0b00000), // 2779 V_DUAL_DOT2C_F32_BF16_e32_X_FMAAK_F32_gfx11
signature(12, 2, 483, 19503, 7, 0b00000), // 2780 V_DUAL_DOT2C_F32_BF16_e32_X_FMAC_F32_e32_e96_gfx1250
signature(8, 2, 484, 19515, 7, 0b00000), // 2781 V_DUAL_DOT2C_F32_BF16_e32_X_FMAC_F32_e32_gfx11
signature(8, 2, 486, 19523, 8, 0b00000), // 2782 V_DUAL_DOT2C_F32_BF16_e32_X_FMAMK_F32_gfx11
signature(13, 2, 487, 19531, 7, 0b00000), // 2783 V_DUAL_DOT2C_F32_BF16_e32_X_FMA_F32_e64_e96_gfx1250
signature(8, 2, 488, 19544, 7, 0b00000), // 2784 V_DUAL_DOT2C_F32_BF16_e32_X_MOV_B32_e32_e96_gfx1250
signature(6, 2, 489, 19552, 7, 0b00000), // 2785 V_DUAL_DOT2C_F32_BF16_e32_X_MOV_B32_e32_gfx11
signature(11, 2, 478, 19558, 7, 0b00000), // 2786 V_DUAL_DOT2C_F32_F16_e32_X_ADD_F32_e32_e96_gfx1250
signature(7, 2, 479, 19569, 7, 0b00000), // 2787 V_DUAL_DOT2C_F32_F16_e32_X_ADD_F32_e32_gfx11
signature(9, 2, 480, 19576, 7, 0b00000), // 2788 V_DUAL_DOT2C_F32_F16_e32_X_ADD_U32_e32_e96_gfx1250
signature(7, 2, 479, 19585, 7, 0b00000), // 2789 V_DUAL_DOT2C_F32_F16_e32_X_ADD_U32_e32_gfx11
signature(10, 2, 481, 19592, 7, 0b00000), // 2790 V_DUAL_DOT2C_F32_F16_e32_X_BITOP2_B32_e64_e96_gfx1250
signature(12, 2, 482, 19602, 7, 0b00000), // 2791 V_DUAL_DOT2C_F32_F16_e32_X_CNDMASK_B32_e32_e96_gfx1250
signature(12, 2, 483, 19614, 7, 0b00000), // 2792 V_DUAL_DOT2C_F32_F16_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
signature(8, 2, 484, 19626, 7, 0b00000), // 2793 V_DUAL_DOT2C_F32_F16_e32_X_DOT2C_F32_BF16_e32_gfx11
signature(12, 2, 483, 19634, 7, 0b00000), // 2794 V_DUAL_DOT2C_F32_F16_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
signature(8, 2, 484, 19646, 7, 0b00000), // 2795 V_DUAL_DOT2C_F32_F16_e32_X_DOT2C_F32_F16_e32_gfx11
signature(8, 2, 485, 19654, 7, 0b00000), // 2796 V_DUAL_DOT2C_F32_F16_e32_X_FMAAK_F32_gfx11
signature(12, 2, 483, 19662, 7, 0b00000), // 2797 V_DUAL_DOT2C_F32_F16_e32_X_FMAC_F32_e32_e96_gfx1250
signature(8, 2, 484, 19674, 7, 0b00000), // 2798 V_DUAL_DOT2C_F32_F16_e32_X_FMAC_F32_e32_gfx11
signature(8, 2, 486, 19682, 8, 0b00000), // 2799 V_DUAL_DOT2C_F32_F16_e32_X_FMAMK_F32_gfx11
signature(13, 2, 487, 19690, 7, 0b00000), // 2800 V_DUAL_DOT2C_F32_F16_e32_X_FMA_F32_e64_e96_gfx1250
signature(8, 2, 488, 19703, 7, 0b00000), // 2801 V_DUAL_DOT2C_F32_F16_e32_X_MOV_B32_e32_e96_gfx1250
signature(6, 2, 489, 19711, 7, 0b00000), // 2802 V_DUAL_DOT2C_F32_F16_e32_X_MOV_B32_e32_gfx11
signature(7, 2, 490, 19717, 7, 0b00000), // 2803 V_DUAL_FMAAK_F32_X_ADD_F32_e32_gfx11
signature(7, 2, 490, 19724, 7, 0b00000), // 2804 V_DUAL_FMAAK_F32_X_ADD_U32_e32_gfx11
signature(8, 2, 491, 19731, 7, 0b00000), // 2805 V_DUAL_FMAAK_F32_X_DOT2C_F32_BF16_e32_gfx11
signature(8, 2, 491, 19739, 7, 0b00000), // 2806 V_DUAL_FMAAK_F32_X_DOT2C_F32_F16_e32_gfx11
signature(8, 2, 492, 19747, 7, 0b00000), // 2807 V_DUAL_FMAAK_F32_X_FMAAK_F32_gfx11
signature(8, 2, 491, 19755, 7, 0b00000), // 2808 V_DUAL_FMAAK_F32_X_FMAC_F32_e32_gfx11
signature(8, 2, 493, 19763, 8, 0b00000), // 2809 V_DUAL_FMAAK_F32_X_FMAMK_F32_gfx11
signature(6, 2, 494, 19771, 7, 0b00000), // 2810 V_DUAL_FMAAK_F32_X_MOV_B32_e32_gfx11
signature(11, 2, 478, 19777, 7, 0b00000), // 2811 V_DUAL_FMAC_F32_e32_X_ADD_F32_e32_e96_gfx1250
signature(7, 2, 479, 19788, 7, 0b00000), // 2812 V_DUAL_FMAC_F32_e32_X_ADD_F32_e32_gfx11
signature(9, 2, 480, 19795, 7, 0b00000), // 2813 V_DUAL_FMAC_F32_e32_X_ADD_U32_e32_e96_gfx1250
signature(7, 2, 479, 19804, 7, 0b00000), // 2814 V_DUAL_FMAC_F32_e32_X_ADD_U32_e32_gfx11
signature(10, 2, 481, 19811, 7, 0b00000), // 2815 V_DUAL_FMAC_F32_e32_X_BITOP2_B32_e64_e96_gfx1250
signature(12, 2, 482, 19821, 7, 0b00000), // 2816 V_DUAL_FMAC_F32_e32_X_CNDMASK_B32_e32_e96_gfx1250
signature(12, 2, 483, 19833, 7, 0b00000), // 2817 V_DUAL_FMAC_F32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
signature(8, 2, 484, 19845, 7, 0b00000), // 2818 V_DUAL_FMAC_F32_e32_X_DOT2C_F32_BF16_e32_gfx11
signature(12, 2, 483, 19853, 7, 0b00000), // 2819 V_DUAL_FMAC_F32_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
signature(8, 2, 484, 19865, 7, 0b00000), // 2820 V_DUAL_FMAC_F32_e32_X_DOT2C_F32_F16_e32_gfx11
signature(8, 2, 485, 19873, 7, 0b00000), // 2821 V_DUAL_FMAC_F32_e32_X_FMAAK_F32_gfx11
signature(12, 2, 483, 19881, 7, 0b00000), // 2822 V_DUAL_FMAC_F32_e32_X_FMAC_F32_e32_e96_gfx1250
signature(8, 2, 484, 19893, 7, 0b00000), // 2823 V_DUAL_FMAC_F32_e32_X_FMAC_F32_e32_gfx11
signature(8, 2, 486, 19901, 8, 0b00000), // 2824 V_DUAL_FMAC_F32_e32_X_FMAMK_F32_gfx11
signature(13, 2, 487, 19909, 7, 0b00000), // 2825 V_DUAL_FMAC_F32_e32_X_FMA_F32_e64_e96_gfx1250
signature(8, 2, 488, 19922, 7, 0b00000), // 2826 V_DUAL_FMAC_F32_e32_X_MOV_B32_e32_e96_gfx1250
signature(6, 2, 489, 19930, 7, 0b00000), // 2827 V_DUAL_FMAC_F32_e32_X_MOV_B32_e32_gfx11
signature(7, 2, 495, 19936, 9, 0b00000), // 2828 V_DUAL_FMAMK_F32_X_ADD_F32_e32_gfx11
signature(7, 2, 495, 19943, 9, 0b00000), // 2829 V_DUAL_FMAMK_F32_X_ADD_U32_e32_gfx11
signature(8, 2, 496, 19950, 9, 0b00000), // 2830 V_DUAL_FMAMK_F32_X_DOT2C_F32_BF16_e32_gfx11
signature(8, 2, 496, 19958, 9, 0b00000), // 2831 V_DUAL_FMAMK_F32_X_DOT2C_F32_F16_e32_gfx11
signature(8, 2, 497, 19966, 9, 0b00000), // 2832 V_DUAL_FMAMK_F32_X_FMAAK_F32_gfx11
signature(8, 2, 496, 19974, 9, 0b00000), // 2833 V_DUAL_FMAMK_F32_X_FMAC_F32_e32_gfx11
signature(8, 2, 498, 19982, 10, 0b00000), // 2834 V_DUAL_FMAMK_F32_X_FMAMK_F32_gfx11
signature(6, 2, 499, 19990, 9, 0b00000), // 2835 V_DUAL_FMAMK_F32_X_MOV_B32_e32_gfx11
signature(12, 2, 500, 19996, 7, 0b00000), // 2836 V_DUAL_FMA_F32_e64_X_ADD_F32_e32_e96_gfx1250
signature(10, 2, 501, 20008, 7, 0b00000), // 2837 V_DUAL_FMA_F32_e64_X_ADD_U32_e32_e96_gfx1250
signature(11, 2, 502, 20018, 7, 0b00000), // 2838 V_DUAL_FMA_F32_e64_X_BITOP2_B32_e64_e96_gfx1250
signature(13, 2, 503, 20029, 7, 0b00000), // 2839 V_DUAL_FMA_F32_e64_X_CNDMASK_B32_e32_e96_gfx1250
signature(13, 2, 504, 20042, 7, 0b00000), // 2840 V_DUAL_FMA_F32_e64_X_DOT2C_F32_BF16_e32_e96_gfx1250
signature(13, 2, 504, 20055, 7, 0b00000), // 2841 V_DUAL_FMA_F32_e64_X_DOT2C_F32_F16_e32_e96_gfx1250
signature(13, 2, 504, 20068, 7, 0b00000), // 2842 V_DUAL_FMA_F32_e64_X_FMAC_F32_e32_e96_gfx1250
signature(14, 2, 505, 20081, 7, 0b00000), // 2843 V_DUAL_FMA_F32_e64_X_FMA_F32_e64_e96_gfx1250
signature(9, 2, 506, 20095, 7, 0b00000), // 2844 V_DUAL_FMA_F32_e64_X_MOV_B32_e32_e96_gfx1250
signature(12, 2, 500, 20104, 7, 0b00000), // 2845 V_DUAL_FMA_F64_e64_X_ADD_F32_e32_e96_gfx1250
signature(10, 2, 501, 20116, 7, 0b00000), // 2846 V_DUAL_FMA_F64_e64_X_ADD_U32_e32_e96_gfx1250
signature(11, 2, 502, 20126, 7, 0b00000), // 2847 V_DUAL_FMA_F64_e64_X_BITOP2_B32_e64_e96_gfx1250
signature(13, 2, 503, 20137, 7, 0b00000), // 2848 V_DUAL_FMA_F64_e64_X_CNDMASK_B32_e32_e96_gfx1250
signature(13, 2, 504, 20150, 7, 0b00000), // 2849 V_DUAL_FMA_F64_e64_X_DOT2C_F32_BF16_e32_e96_gfx1250
signature(13, 2, 504, 20163, 7, 0b00000), // 2850 V_DUAL_FMA_F64_e64_X_DOT2C_F32_F16_e32_e96_gfx1250
signature(13, 2, 504, 20176, 7, 0b00000), // 2851 V_DUAL_FMA_F64_e64_X_FMAC_F32_e32_e96_gfx1250
signature(14, 2, 505, 20189, 7, 0b00000), // 2852 V_DUAL_FMA_F64_e64_X_FMA_F32_e64_e96_gfx1250
signature(9, 2, 506, 20203, 7, 0b00000), // 2853 V_DUAL_FMA_F64_e64_X_MOV_B32_e32_e96_gfx1250
signature(7, 2, 507, 20212, 7, 0b00000), // 2854 V_DUAL_MOV_B32_e32_X_ADD_F32_e32_e96_gfx1250
signature(5, 2, 508, 20219, 7, 0b00000), // 2855 V_DUAL_MOV_B32_e32_X_ADD_F32_e32_gfx11
signature(5, 2, 508, 20224, 7, 0b00000), // 2856 V_DUAL_MOV_B32_e32_X_ADD_U32_e32_e96_gfx1250
signature(5, 2, 508, 20229, 7, 0b00000), // 2857 V_DUAL_MOV_B32_e32_X_ADD_U32_e32_gfx11
signature(6, 2, 509, 20234, 7, 0b00000), // 2858 V_DUAL_MOV_B32_e32_X_BITOP2_B32_e64_e96_gfx1250
signature(8, 2, 510, 20240, 7, 0b00000), // 2859 V_DUAL_MOV_B32_e32_X_CNDMASK_B32_e32_e96_gfx1250
signature(8, 2, 511, 20248, 7, 0b00000), // 2860 V_DUAL_MOV_B32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
signature(6, 2, 512, 20256, 7, 0b00000), // 2861 V_DUAL_MOV_B32_e32_X_DOT2C_F32_BF16_e32_gfx11
signature(8, 2, 511, 20262, 7, 0b00000), // 2862 V_DUAL_MOV_B32_e32_X_DOT2C_F32_F16_e32_e96_gfx1250
signature(6, 2, 512, 20270, 7, 0b00000), // 2863 V_DUAL_MOV_B32_e32_X_DOT2C_F32_F16_e32_gfx11
signature(6, 2, 513, 20276, 7, 0b00000), // 2864 V_DUAL_MOV_B32_e32_X_FMAAK_F32_gfx11
signature(8, 2, 511, 20282, 7, 0b00000), // 2865 V_DUAL_MOV_B32_e32_X_FMAC_F32_e32_e96_gfx1250
signature(6, 2, 512, 20290, 7, 0b00000), // 2866 V_DUAL_MOV_B32_e32_X_FMAC_F32_e32_gfx11
signature(6, 2, 514, 20296, 8, 0b00000), // 2867 V_DUAL_MOV_B32_e32_X_FMAMK_F32_gfx11
signature(9, 2, 515, 20302, 7, 0b00000), // 2868 V_DUAL_MOV_B32_e32_X_FMA_F32_e64_e96_gfx1250
signature(4, 2, 516, 20311, 7, 0b00000), // 2869 V_DUAL_MOV_B32_e32_X_MOV_B32_e32_e96_gfx1250
signature(4, 2, 516, 20315, 7, 0b00000), // 2870 V_DUAL_MOV_B32_e32_X_MOV_B32_e32_gfx11
signature(8, 1, 448, 20319, 1, 0b00000), // 2871 V_FMAC_F16_fake16_dpp8_gfx11
signature(11, 1, 449, 20327, 1, 0b00000), // 2872 V_FMAC_F16_fake16_dpp_gfx11
signature(12, 1, 417, 20338, 1, 0b00000), // 2873 V_FMAC_F16_fake16_e64_dpp8_gfx11
signature(15, 1, 418, 20350, 1, 0b00000), // 2874 V_FMAC_F16_fake16_e64_dpp_gfx11
signature(8, 1, 448, 20365, 1, 0b00000), // 2875 V_FMAC_F16_t16_dpp8_gfx11
signature(11, 1, 449, 20373, 1, 0b00000), // 2876 V_FMAC_F16_t16_dpp_gfx11
signature(13, 1, 445, 20384, 1, 0b00000), // 2877 V_FMAC_F16_t16_e64_dpp8_gfx11
signature(16, 1, 446, 20397, 1, 0b00000), // 2878 V_FMAC_F16_t16_e64_dpp_gfx11
signature(12, 1, 417, 20413, 1, 0b00000), // 2879 V_FMAC_F32_e64_dpp8_gfx11
signature(15, 1, 418, 20425, 1, 0b00000), // 2880 V_FMAC_F32_e64_dpp_gfx11
signature(11, 1, 449, 20440, 1, 0b11111), // 2881 V_FMAC_F64_dpp_gfx12
signature(15, 1, 418, 20451, 1, 0b11111), // 2882 V_FMAC_F64_e64_dpp_gfx12
signature(4, 1, 220, 5119, 1, 0b00000), // 2883 V_FMAMK_F16_fake16_gfx11
signature(4, 1, 220, 5123, 1, 0b00000), // 2884 V_FMAMK_F16_t16_gfx11
signature(14, 1, 517, 20466, 1, 0b00000), // 2885 V_FMA_MIXHI_BF16_dpp8_gfx1250
signature(17, 1, 518, 20480, 1, 0b00000), // 2886 V_FMA_MIXHI_BF16_dpp_gfx1250
signature(14, 1, 517, 20497, 1, 0b00000), // 2887 V_FMA_MIXHI_F16_dpp8_gfx11
signature(17, 1, 518, 20511, 1, 0b00000), // 2888 V_FMA_MIXHI_F16_dpp_gfx11
signature(13, 1, 519, 20528, 1, 0b00000), // 2889 V_FMA_MIX_F32_BF16_dpp8_gfx1250
signature(16, 1, 520, 20541, 1, 0b00000), // 2890 V_FMA_MIX_F32_BF16_dpp_gfx1250
signature(13, 1, 519, 20557, 1, 0b00000), // 2891 V_FMA_MIX_F32_dpp8_gfx11
signature(16, 1, 520, 20570, 1, 0b00000), // 2892 V_FMA_MIX_F32_dpp_gfx11
signature(10, 1, 360, 20586, 1, 0b00000), // 2893 V_LDEXP_F32_e64_dpp8_gfx11
signature(13, 1, 361, 20596, 1, 0b00000), // 2894 V_LDEXP_F32_e64_dpp_gfx11
signature(13, 1, 361, 20609, 1, 0b11111), // 2895 V_LDEXP_F64_e64_dpp_gfx1250
signature(9, 1, 353, 20622, 1, 0b11111), // 2896 V_LSHLREV_B64_dpp_gfx12
signature(10, 1, 351, 20631, 1, 0b11111), // 2897 V_LSHL_ADD_U64_e64_dpp_gfx1250
signature(12, 2, 355, 20641, 1, 0b11111), // 2898 V_MAD_CO_I64_I32_e64_dpp_gfx12
signature(12, 1, 370, 17620, 1, 0b00000), // 2899 V_MAD_I16V_MAD_I16_gfx9_fake16_e64_dpp8_gfx11
signature(15, 1, 371, 17632, 1, 0b00000), // 2900 V_MAD_I16V_MAD_I16_gfx9_fake16_e64_dpp_gfx11
signature(12, 1, 370, 17647, 1, 0b00000), // 2901 V_MAD_I16V_MAD_I16_gfx9_t16_e64_dpp8_gfx11
signature(15, 1, 371, 17659, 1, 0b00000), // 2902 V_MAD_I16V_MAD_I16_gfx9_t16_e64_dpp_gfx11
signature(12, 1, 370, 20653, 1, 0b00000), // 2903 V_MAD_I32_I16V_MAD_I32_I16_fake16_e64_dpp8_gfx11
signature(15, 1, 371, 20665, 1, 0b00000), // 2904 V_MAD_I32_I16V_MAD_I32_I16_fake16_e64_dpp_gfx11
signature(12, 1, 370, 20680, 1, 0b00000), // 2905 V_MAD_I32_I16V_MAD_I32_I16_t16_e64_dpp8_gfx11
signature(15, 1, 371, 20692, 1, 0b00000), // 2906 V_MAD_I32_I16V_MAD_I32_I16_t16_e64_dpp_gfx11
signature(11, 1, 365, 20707, 1, 0b11111), // 2907 V_MAD_NC_I64_I32_e64_dpp_gfx1250
signature(11, 1, 362, 20718, 1, 0b00000), // 2908 V_MAXIMUM_F16_fake16_e64_dpp8_gfx12
signature(14, 1, 363, 20729, 1, 0b00000), // 2909 V_MAXIMUM_F16_fake16_e64_dpp_gfx12
signature(9, 1, 353, 2865, 1, 0b11111), // 2910 V_MAX_I64_e64_dpp_gfx1250
signature(8, 1, 377, 20743, 1, 0b11111), // 2911 V_MOV_B64_dpp_gfx1250
signature(2, 0, 521, 24, 1, 0b00000), // 2912 V_NOP_dpp8_gfx10
signature(5, 0, 522, 20751, 1, 0b00000), // 2913 V_NOP_dpp_gfx10
signature(5, 1, 376, 20756, 1, 0b00000), // 2914 V_SAT_PK4_I4_I8V_SAT_PK4_I4_I8_fake16_dpp8_gfx1250
signature(8, 1, 377, 20761, 1, 0b00000), // 2915 V_SAT_PK4_I4_I8V_SAT_PK4_I4_I8_fake16_dpp_gfx1250
signature(7, 1, 415, 20769, 1, 0b00000), // 2916 V_SAT_PK4_I4_I8V_SAT_PK4_I4_I8_t16_e64_dpp8_gfx1250
signature(10, 1, 416, 3737, 1, 0b00000), // 2917 V_SAT_PK4_I4_I8V_SAT_PK4_I4_I8_t16_e64_dpp_gfx1250
signature(4, 1, 263, 20776, 1, 0b00000), // 2918 V_WRITELANE_B32_e64_gfx11
];

/// Each opcode's signature.
pub(crate) static SIGNATURE_OF: [u16; 47278] = [
0, // PHI
1, // INLINEASM
1, // INLINEASM_BR
2, // CFI_INSTRUCTION
2, // EH_LABEL
2, // GC_LABEL
2, // ANNOTATION_LABEL
1, // KILL
3, // EXTRACT_SUBREG
4, // INSERT_SUBREG
0, // IMPLICIT_DEF
0, // INIT_UNDEF
5, // SUBREG_TO_REG
3, // COPY_TO_REGCLASS
1, // DBG_VALUE
1, // DBG_VALUE_LIST
1, // DBG_INSTR_REF
1, // DBG_PHI
6, // DBG_LABEL
7, // REG_SEQUENCE
7, // COPY
8, // COPY_LANEMASK
1, // BUNDLE
2, // LIFETIME_START
2, // LIFETIME_END
9, // PSEUDO_PROBE
10, // ARITH_FENCE
11, // STACKMAP
1, // FENTRY_CALL
12, // PATCHPOINT
13, // LOAD_STACK_GUARD
2, // PREALLOCATED_SETUP
14, // PREALLOCATED_ARG
1, // STATEPOINT
15, // LOCAL_ESCAPE
0, // FAULTING_OP
1, // PATCHABLE_OP
1, // PATCHABLE_FUNCTION_ENTER
1, // PATCHABLE_RET
1, // PATCHABLE_FUNCTION_EXIT
1, // PATCHABLE_TAIL_CALL
16, // PATCHABLE_EVENT_CALL
17, // PATCHABLE_TYPED_EVENT_CALL
1, // ICALL_BRANCH_FUNNEL
1, // FAKE_USE
1, // MEMBARRIER
2, // JUMP_TABLE_DEBUG_INFO
6, // RELOC_NONE
0, // CONVERGENCECTRL_ENTRY
0, // CONVERGENCECTRL_ANCHOR
7, // CONVERGENCECTRL_LOOP
6, // CONVERGENCECTRL_GLUE
3, // G_ASSERT_SEXT
3, // G_ASSERT_ZEXT
3, // G_ASSERT_ALIGN
8, // G_ADD
8, // G_SUB
8, // G_MUL
8, // G_SDIV
8, // G_UDIV
8, // G_SREM
8, // G_UREM
18, // G_SDIVREM
18, // G_UDIVREM
8, // G_AND
8, // G_OR
8, // G_XOR
8, // G_ABDS
8, // G_ABDU
8, // G_UAVGFLOOR
8, // G_UAVGCEIL
8, // G_SAVGFLOOR
8, // G_SAVGCEIL
0, // G_IMPLICIT_DEF
0, // G_PHI
7, // G_FRAME_INDEX
7, // G_GLOBAL_VALUE
19, // G_PTRAUTH_GLOBAL_VALUE
7, // G_CONSTANT_POOL
3, // G_EXTRACT
7, // G_UNMERGE_VALUES
5, // G_INSERT
7, // G_MERGE_VALUES
7, // G_BUILD_VECTOR
7, // G_BUILD_VECTOR_TRUNC
7, // G_CONCAT_VECTORS
7, // G_PTRTOINT
7, // G_INTTOPTR
7, // G_BITCAST
7, // G_FREEZE
7, // G_CONSTANT_FOLD_BARRIER
3, // G_INTRINSIC_FPTRUNC_ROUND
7, // G_INTRINSIC_TRUNC
7, // G_INTRINSIC_ROUND
7, // G_INTRINSIC_LRINT
7, // G_INTRINSIC_LLRINT
7, // G_INTRINSIC_ROUNDEVEN
0, // G_READCYCLECOUNTER
0, // G_READSTEADYCOUNTER
7, // G_LOAD
7, // G_SEXTLOAD
7, // G_ZEXTLOAD
20, // G_INDEXED_LOAD
20, // G_INDEXED_SEXTLOAD
20, // G_INDEXED_ZEXTLOAD
21, // G_STORE
22, // G_INDEXED_STORE
20, // G_ATOMIC_CMPXCHG_WITH_SUCCESS
23, // G_ATOMIC_CMPXCHG
8, // G_ATOMICRMW_XCHG
8, // G_ATOMICRMW_ADD
8, // G_ATOMICRMW_SUB
8, // G_ATOMICRMW_AND
8, // G_ATOMICRMW_NAND
8, // G_ATOMICRMW_OR
8, // G_ATOMICRMW_XOR
8, // G_ATOMICRMW_MAX
8, // G_ATOMICRMW_MIN
8, // G_ATOMICRMW_UMAX
8, // G_ATOMICRMW_UMIN
8, // G_ATOMICRMW_FADD
8, // G_ATOMICRMW_FSUB
8, // G_ATOMICRMW_FMAX
8, // G_ATOMICRMW_FMIN
8, // G_ATOMICRMW_FMAXIMUM
8, // G_ATOMICRMW_FMINIMUM
8, // G_ATOMICRMW_UINC_WRAP
8, // G_ATOMICRMW_UDEC_WRAP
8, // G_ATOMICRMW_USUB_COND
8, // G_ATOMICRMW_USUB_SAT
11, // G_FENCE
24, // G_PREFETCH
21, // G_BRCOND
6, // G_BRINDIRECT
1, // G_INVOKE_REGION_START
6, // G_INTRINSIC
6, // G_INTRINSIC_W_SIDE_EFFECTS
6, // G_INTRINSIC_CONVERGENT
6, // G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS
7, // G_ANYEXT
7, // G_TRUNC
7, // G_TRUNC_SSAT_S
7, // G_TRUNC_SSAT_U
7, // G_TRUNC_USAT_U
7, // G_CONSTANT
7, // G_FCONSTANT
6, // G_VASTART
8, // G_VAARG
7, // G_SEXT
3, // G_SEXT_INREG
7, // G_ZEXT
8, // G_SHL
8, // G_LSHR
8, // G_ASHR
23, // G_FSHL
23, // G_FSHR
8, // G_ROTR
8, // G_ROTL
23, // G_ICMP
23, // G_FCMP
8, // G_SCMP
8, // G_UCMP
23, // G_SELECT
18, // G_UADDO
20, // G_UADDE
18, // G_USUBO
20, // G_USUBE
18, // G_SADDO
20, // G_SADDE
18, // G_SSUBO
20, // G_SSUBE
18, // G_UMULO
18, // G_SMULO
8, // G_UMULH
8, // G_SMULH
8, // G_UADDSAT
8, // G_SADDSAT
8, // G_USUBSAT
8, // G_SSUBSAT
8, // G_USHLSAT
8, // G_SSHLSAT
5, // G_SMULFIX
5, // G_UMULFIX
5, // G_SMULFIXSAT
5, // G_UMULFIXSAT
5, // G_SDIVFIX
5, // G_UDIVFIX
5, // G_SDIVFIXSAT
5, // G_UDIVFIXSAT
8, // G_FADD
8, // G_FSUB
8, // G_FMUL
23, // G_FMA
23, // G_FMAD
8, // G_FDIV
8, // G_FREM
25, // G_FMODF
8, // G_FPOW
8, // G_FPOWI
7, // G_FEXP
7, // G_FEXP2
7, // G_FEXP10
7, // G_FLOG
7, // G_FLOG2
7, // G_FLOG10
8, // G_FLDEXP
25, // G_FFREXP
7, // G_FNEG
7, // G_FPEXT
7, // G_FPTRUNC
7, // G_FPTOSI
7, // G_FPTOUI
7, // G_SITOFP
7, // G_UITOFP
7, // G_FPTOSI_SAT
7, // G_FPTOUI_SAT
7, // G_FABS
8, // G_FCOPYSIGN
8, // G_IS_FPCLASS
7, // G_FCANONICALIZE
8, // G_FMINNUM
8, // G_FMAXNUM
8, // G_FMINNUM_IEEE
8, // G_FMAXNUM_IEEE
8, // G_FMINIMUM
8, // G_FMAXIMUM
8, // G_FMINIMUMNUM
8, // G_FMAXIMUMNUM
0, // G_GET_FPENV
6, // G_SET_FPENV
1, // G_RESET_FPENV
0, // G_GET_FPMODE
6, // G_SET_FPMODE
1, // G_RESET_FPMODE
0, // G_GET_ROUNDING
6, // G_SET_ROUNDING
8, // G_PTR_ADD
8, // G_PTRMASK
8, // G_SMIN
8, // G_SMAX
8, // G_UMIN
8, // G_UMAX
7, // G_ABS
7, // G_LROUND
7, // G_LLROUND
6, // G_BR
26, // G_BRJT
7, // G_VSCALE
5, // G_INSERT_SUBVECTOR
3, // G_EXTRACT_SUBVECTOR
23, // G_INSERT_VECTOR_ELT
8, // G_EXTRACT_VECTOR_ELT
23, // G_SHUFFLE_VECTOR
7, // G_SPLAT_VECTOR
7, // G_STEP_VECTOR
23, // G_VECTOR_COMPRESS
7, // G_CTTZ
7, // G_CTTZ_ZERO_UNDEF
7, // G_CTLZ
7, // G_CTLZ_ZERO_UNDEF
7, // G_CTPOP
7, // G_BSWAP
7, // G_BITREVERSE
7, // G_FCEIL
7, // G_FCOS
7, // G_FSIN
25, // G_FSINCOS
7, // G_FTAN
7, // G_FACOS
7, // G_FASIN
7, // G_FATAN
8, // G_FATAN2
7, // G_FCOSH
7, // G_FSINH
7, // G_FTANH
7, // G_FSQRT
7, // G_FFLOOR
7, // G_FRINT
7, // G_FNEARBYINT
7, // G_ADDRSPACE_CAST
7, // G_BLOCK_ADDR
7, // G_JUMP_TABLE
3, // G_DYN_STACKALLOC
0, // G_STACKSAVE
6, // G_STACKRESTORE
8, // G_STRICT_FADD
8, // G_STRICT_FSUB
8, // G_STRICT_FMUL
8, // G_STRICT_FDIV
8, // G_STRICT_FREM
23, // G_STRICT_FMA
7, // G_STRICT_FSQRT
8, // G_STRICT_FLDEXP
7, // G_READ_REGISTER
21, // G_WRITE_REGISTER
27, // G_MEMCPY
26, // G_MEMCPY_INLINE
27, // G_MEMMOVE
27, // G_MEMSET
28, // G_BZERO
1, // G_TRAP
1, // G_DEBUGTRAP
2, // G_UBSANTRAP
8, // G_VECREDUCE_SEQ_FADD
8, // G_VECREDUCE_SEQ_FMUL
7, // G_VECREDUCE_FADD
7, // G_VECREDUCE_FMUL
7, // G_VECREDUCE_FMAX
7, // G_VECREDUCE_FMIN
7, // G_VECREDUCE_FMAXIMUM
7, // G_VECREDUCE_FMINIMUM
7, // G_VECREDUCE_ADD
7, // G_VECREDUCE_MUL
7, // G_VECREDUCE_AND
7, // G_VECREDUCE_OR
7, // G_VECREDUCE_XOR
7, // G_VECREDUCE_SMAX
7, // G_VECREDUCE_SMIN
7, // G_VECREDUCE_UMAX
7, // G_VECREDUCE_UMIN
23, // G_SBFX
23, // G_UBFX
11, // ADJCALLSTACKDOWN
11, // ADJCALLSTACKUP
11, // ATOMIC_FENCE
29, // AV_MOV_B32
30, // AV_MOV_B64
31,32,31,32, // BUFFER_ATOMIC_ADD
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_ADD_F32
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_ADD_F64
33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_ADD
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_ADD_X2
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_AND
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_AND_X2
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_CMPSWAP
55,56,55,56,57,58,57,58,59,60,61,62,61,62,63,64,63,64,65,66, // BUFFER_ATOMIC_CMPSWAP_X2
67,68,67,68,69,70,69,70,71,72,73,74,73,74,75,76,75,76,77,78, // BUFFER_ATOMIC_COND_SUB_U32
67,68,67,68,69,70,69,70,71,72,73,74,73,74,75,76,75,76,77,78, // BUFFER_ATOMIC_CSUB
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_DEC
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_DEC_X2
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_FCMPSWAP
79,80,79,80,81,82,81,82,83,84,85,86,85,86,87,88,87,88,89,90, // BUFFER_ATOMIC_FCMPSWAP_X2
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_FMAX
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_FMIN
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_INC
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_INC_X2
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_MAX_F64
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_MIN_F64
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_OR
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_OR_X2
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_PK_ADD_BF16
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_PK_ADD_F16
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_SMAX
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_SMAX_X2
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_SMIN
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_SMIN_X2
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_SUB
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_SUB_X2
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_SWAP
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_SWAP_X2
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_UMAX
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_UMAX_X2
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_UMIN
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_UMIN_X2
31,32,31,32,33,34,33,34,35,36,37,38,37,38,39,40,39,40,41,42, // BUFFER_ATOMIC_XOR
43,44,43,44,45,46,45,46,47,48,49,50,49,50,51,52,51,52,53,54, // BUFFER_ATOMIC_XOR_X2
91, // BUFFER_GL0_INV
91, // BUFFER_GL1_INV
92, // BUFFER_INV
91, // BUFFER_INVL2
93,93,93,94,94,94,94,95,95,96,96,96,97,97,97,97,98,98,99,99,99,100,100,100, // BUFFER_LOAD_DWORDX2
100,101,101,102,102,102,103,103,103,103,104,104, // BUFFER_LOAD_DWORDX2
96,96,96,97,97, // BUFFER_LOAD_DWORDX3
105,105,105,106,106,106,106,107,107,108,108,108,109,109,109,109,110,110, // BUFFER_LOAD_DWORDX3_LDS
97,97,98,98,111,111,111,112,112,112,112,113,113,114,114,114,115,115,115,115,116,116,99,99, // BUFFER_LOAD_DWORDX3
99,100,100,100,100,101,101, // BUFFER_LOAD_DWORDX3
111,111,111,112,112, // BUFFER_LOAD_DWORDX4
105,105,105,106,106,106,106,107,107,108,108,108,109,109,109,109,110,110, // BUFFER_LOAD_DWORDX4_LDS
112,112,113,113,117,117,117,118,118,118,118,119,119,120,120,120,121,121,121,121,122,122,114,114, // BUFFER_LOAD_DWORDX4
114,115,115,115,115,116,116, // BUFFER_LOAD_DWORDX4
123,123,123,124,124, // BUFFER_LOAD_DWORD
105,105,105,106,106,106,106,107,107,108,108,108,109,109,109,109,110,110, // BUFFER_LOAD_DWORD_LDS
124,124,125,125,93,93,93,94,94,94,94,95,95,102,102,102,103,103,103,103,104,104,126,126, // BUFFER_LOAD_DWORD
126,127,127,127,127,128,128, // BUFFER_LOAD_DWORD
123,123,123,124,124,124,124,125,125,93,93,93,94,94,94,94,95,95,102,102,102,103,103,103, // BUFFER_LOAD_FORMAT_D16_HI_X
103,104,104,126,126,126,127,127,127,127,128,128, // BUFFER_LOAD_FORMAT_D16_HI_X
93,93,93,94,94,94,94,95,95,96,96,96,97,97,97,97,98,98,99,99,99,100,100,100, // BUFFER_LOAD_FORMAT_D16_XYZW
100,101,101,102,102,102,103,103,103,103,104,104,111,111,111,112,112,112,112,113,113,117,117,117, // BUFFER_LOAD_FORMAT_D16_XYZW
118,118,118,118,119,119,120,120,120,121,121,121,121,122,122,114,114,114,115,115,115,115,116,116, // BUFFER_LOAD_FORMAT_D16_XYZW
93,93,93,94,94,94,94,95,95,96,96,96,97,97,97,97,98,98,99,99,99,100,100,100, // BUFFER_LOAD_FORMAT_D16_XYZ
100,101,101,102,102,102,103,103,103,103,104,104,96,96,96,97,97,97,97,98,98,111,111,111, // BUFFER_LOAD_FORMAT_D16_XYZ
112,112,112,112,113,113,114,114,114,115,115,115,115,116,116,99,99,99,100,100,100,100,101,101, // BUFFER_LOAD_FORMAT_D16_XYZ
123,123,123,124,124,124,124,125,125,93,93,93,94,94,94,94,95,95,102,102,102,103,103,103, // BUFFER_LOAD_FORMAT_D16_XY
103,104,104,126,126,126,127,127,127,127,128,128,93,93,93,94,94,94,94,95,95,96,96,96, // BUFFER_LOAD_FORMAT_D16_XY
97,97,97,97,98,98,99,99,99,100,100,100,100,101,101,102,102,102,103,103,103,103,104,104, // BUFFER_LOAD_FORMAT_D16_XY
123,123,123,124,124,124,124,125,125,93,93,93,94,94,94,94,95,95,102,102,102,103,103,103, // BUFFER_LOAD_FORMAT_D16_X
103,104,104,126,126,126,127,127,127,127,128,128,123,123,123,124,124,124,124,125,125,93,93,93, // BUFFER_LOAD_FORMAT_D16_X
94,94,94,94,95,95,102,102,102,103,103,103,103,104,104,126,126,126,127,127,127,127,128,128, // BUFFER_LOAD_FORMAT_D16_X
111,111,111,112,112,112,112,113,113,117,117,117,118,118,118,118,119,119,120,120,120,121,121,121, // BUFFER_LOAD_FORMAT_XYZW
121,122,122,114,114,114,115,115,115,115,116,116, // BUFFER_LOAD_FORMAT_XYZW
96,96,96,97,97,97,97,98,98,111,111,111,112,112,112,112,113,113,114,114,114,115,115,115, // BUFFER_LOAD_FORMAT_XYZ
115,116,116,99,99,99,100,100,100,100,101,101, // BUFFER_LOAD_FORMAT_XYZ
93,93,93,94,94,94,94,95,95,96,96,96,97,97,97,97,98,98,99,99,99,100,100,100, // BUFFER_LOAD_FORMAT_XY
100,101,101,102,102,102,103,103,103,103,104,104, // BUFFER_LOAD_FORMAT_XY
123,123,123,124,124, // BUFFER_LOAD_FORMAT_X
105,105,105,106,106,106,106,107,107,108,108,108,109,109,109,109,110,110, // BUFFER_LOAD_FORMAT_X_LDS
124,124,125,125,93,93,93,94,94,94,94,95,95,102,102,102,103,103,103,103,104,104,126,126, // BUFFER_LOAD_FORMAT_X
126,127,127,127,127,128,128, // BUFFER_LOAD_FORMAT_X
123,123,123, // BUFFER_LOAD_SBYTE
129,129,129, // BUFFER_LOAD_SBYTE_D16
129,129,129,130,130,130,130,131,131,132,132,132,133,133,133,133,134,134,135,135,135,136,136,136, // BUFFER_LOAD_SBYTE_D16_HI
136,137,137,138,138,138,139,139,139,139,140,140, // BUFFER_LOAD_SBYTE_D16_HI
130,130,130,130,131,131,132,132,132,133,133,133,133,134,134,135,135,135,136,136,136,136,137,137, // BUFFER_LOAD_SBYTE_D16
138,138,138,139,139,139,139,140,140, // BUFFER_LOAD_SBYTE_D16
124,124, // BUFFER_LOAD_SBYTE
105,105,105,106,106,106,106,107,107,108,108,108,109,109,109,109,110,110, // BUFFER_LOAD_SBYTE_LDS
124,124,125,125,93,93,93,94,94,94,94,95,95,102,102,102,103,103,103,103,104,104,126,126, // BUFFER_LOAD_SBYTE
126,127,127,127,127,128,128, // BUFFER_LOAD_SBYTE
129,129,129, // BUFFER_LOAD_SHORT_D16
129,129,129,130,130,130,130,131,131,132,132,132,133,133,133,133,134,134,135,135,135,136,136,136, // BUFFER_LOAD_SHORT_D16_HI
136,137,137,138,138,138,139,139,139,139,140,140, // BUFFER_LOAD_SHORT_D16_HI
130,130,130,130,131,131,132,132,132,133,133,133,133,134,134,135,135,135,136,136,136,136,137,137, // BUFFER_LOAD_SHORT_D16
138,138,138,139,139,139,139,140,140, // BUFFER_LOAD_SHORT_D16
123,123,123,124,124, // BUFFER_LOAD_SSHORT
105,105,105,106,106,106,106,107,107,108,108,108,109,109,109,109,110,110, // BUFFER_LOAD_SSHORT_LDS
124,124,125,125,93,93,93,94,94,94,94,95,95,102,102,102,103,103,103,103,104,104,126,126, // BUFFER_LOAD_SSHORT
126,127,127,127,127,128,128, // BUFFER_LOAD_SSHORT
123,123,123, // BUFFER_LOAD_UBYTE
129,129,129, // BUFFER_LOAD_UBYTE_D16
129,129,129,130,130,130,130,131,131,132,132,132,133,133,133,133,134,134,135,135,135,136,136,136, // BUFFER_LOAD_UBYTE_D16_HI
136,137,137,138,138,138,139,139,139,139,140,140, // BUFFER_LOAD_UBYTE_D16_HI
130,130,130,130,131,131,132,132,132,133,133,133,133,134,134,135,135,135,136,136,136,136,137,137, // BUFFER_LOAD_UBYTE_D16
138,138,138,139,139,139,139,140,140, // BUFFER_LOAD_UBYTE_D16
124,124, // BUFFER_LOAD_UBYTE
105,105,105,106,106,106,106,107,107,108,108,108,109,109,109,109,110,110, // BUFFER_LOAD_UBYTE_LDS
124,124,125,125,93,93,93,94,94,94,94,95,95,102,102,102,103,103,103,103,104,104,126,126, // BUFFER_LOAD_UBYTE
126,127,127,127,127,128,128, // BUFFER_LOAD_UBYTE
123,123,123,124,124, // BUFFER_LOAD_USHORT
105,105,105,106,106,106,106,107,107,108,108,108,109,109,109,109,110,110, // BUFFER_LOAD_USHORT_LDS
124,124,125,125,93,93,93,94,94,94,94,95,95,102,102,102,103,103,103,103,104,104,126,126, // BUFFER_LOAD_USHORT
126,127,127,127,127,128,128, // BUFFER_LOAD_USHORT
141,141,141, // BUFFER_STORE_BYTE
141,141,141,142,142,142,142,143,143,144,144,144,145,145,145,145,146,146,147,147,147,148,148,148, // BUFFER_STORE_BYTE_D16_HI
148,149,149,150,150,150,151,151,151,151,152,152, // BUFFER_STORE_BYTE_D16_HI
142,142,142,142,143,143,144,144,144,145,145,145,145,146,146,147,147,147,148,148,148,148,149,149, // BUFFER_STORE_BYTE
150,150,150,151,151,151,151,152,152, // BUFFER_STORE_BYTE
144,144,144,145,145,145,145,146,146,153,153,153,154,154,154,154,155,155,156,156,156,157,157,157, // BUFFER_STORE_DWORDX2
157,158,158,147,147,147,148,148,148,148,149,149, // BUFFER_STORE_DWORDX2
153,153,153,154,154,154,154,155,155,159,159,159,160,160,160,160,161,161,162,162,162,163,163,163, // BUFFER_STORE_DWORDX3
163,164,164,156,156,156,157,157,157,157,158,158, // BUFFER_STORE_DWORDX3
159,159,159,160,160,160,160,161,161,165,165,165,166,166,166,166,167,167,168,168,168,169,169,169, // BUFFER_STORE_DWORDX4
169,170,170,162,162,162,163,163,163,163,164,164, // BUFFER_STORE_DWORDX4
141,141,141,142,142,142,142,143,143,144,144,144,145,145,145,145,146,146,147,147,147,148,148,148, // BUFFER_STORE_DWORD
148,149,149,150,150,150,151,151,151,151,152,152, // BUFFER_STORE_DWORD
141,141,141,142,142,142,142,143,143,144,144,144,145,145,145,145,146,146,147,147,147,148,148,148, // BUFFER_STORE_FORMAT_D16_HI_X
148,149,149,150,150,150,151,151,151,151,152,152, // BUFFER_STORE_FORMAT_D16_HI_X
144,144,144,145,145,145,145,146,146,153,153,153,154,154,154,154,155,155,156,156,156,157,157,157, // BUFFER_STORE_FORMAT_D16_XYZW
157,158,158,147,147,147,148,148,148,148,149,149,159,159,159,160,160,160,160,161,161,165,165,165, // BUFFER_STORE_FORMAT_D16_XYZW
166,166,166,166,167,167,168,168,168,169,169,169,169,170,170,162,162,162,163,163,163,163,164,164, // BUFFER_STORE_FORMAT_D16_XYZW
144,144,144,145,145,145,145,146,146,153,153,153,154,154,154,154,155,155,156,156,156,157,157,157, // BUFFER_STORE_FORMAT_D16_XYZ
157,158,158,147,147,147,148,148,148,148,149,149,153,153,153,154,154,154,154,155,155,159,159,159, // BUFFER_STORE_FORMAT_D16_XYZ
160,160,160,160,161,161,162,162,162,163,163,163,163,164,164,156,156,156,157,157,157,157,158,158, // BUFFER_STORE_FORMAT_D16_XYZ
141,141,141,142,142,142,142,143,143,144,144,144,145,145,145,145,146,146,147,147,147,148,148,148, // BUFFER_STORE_FORMAT_D16_XY
148,149,149,150,150,150,151,151,151,151,152,152,144,144,144,145,145,145,145,146,146,153,153,153, // BUFFER_STORE_FORMAT_D16_XY
154,154,154,154,155,155,156,156,156,157,157,157,157,158,158,147,147,147,148,148,148,148,149,149, // BUFFER_STORE_FORMAT_D16_XY
141,141,141,142,142,142,142,143,143,144,144,144,145,145,145,145,146,146,147,147,147,148,148,148, // BUFFER_STORE_FORMAT_D16_X
148,149,149,150,150,150,151,151,151,151,152,152,141,141,141,142,142,142,142,143,143,144,144,144, // BUFFER_STORE_FORMAT_D16_X
145,145,145,145,146,146,147,147,147,148,148,148,148,149,149,150,150,150,151,151,151,151,152,152, // BUFFER_STORE_FORMAT_D16_X
159,159,159,160,160,160,160,161,161,165,165,165,166,166,166,166,167,167,168,168,168,169,169,169, // BUFFER_STORE_FORMAT_XYZW
169,170,170,162,162,162,163,163,163,163,164,164, // BUFFER_STORE_FORMAT_XYZW
153,153,153,154,154,154,154,155,155,159,159,159,160,160,160,160,161,161,162,162,162,163,163,163, // BUFFER_STORE_FORMAT_XYZ
163,164,164,156,156,156,157,157,157,157,158,158, // BUFFER_STORE_FORMAT_XYZ
144,144,144,145,145,145,145,146,146,153,153,153,154,154,154,154,155,155,156,156,156,157,157,157, // BUFFER_STORE_FORMAT_XY
157,158,158,147,147,147,148,148,148,148,149,149, // BUFFER_STORE_FORMAT_XY
141,141,141,142,142,142,142,143,143,144,144,144,145,145,145,145,146,146,147,147,147,148,148,148, // BUFFER_STORE_FORMAT_X
148,149,149,150,150,150,151,151,151,151,152,152, // BUFFER_STORE_FORMAT_X
107, // BUFFER_STORE_LDS_DWORD
141,141,141, // BUFFER_STORE_SHORT
141,141,141,142,142,142,142,143,143,144,144,144,145,145,145,145,146,146,147,147,147,148,148,148, // BUFFER_STORE_SHORT_D16_HI
148,149,149,150,150,150,151,151,151,151,152,152, // BUFFER_STORE_SHORT_D16_HI
142,142,142,142,143,143,144,144,144,145,145,145,145,146,146,147,147,147,148,148,148,148,149,149, // BUFFER_STORE_SHORT
150,150,150,151,151,151,151,152,152, // BUFFER_STORE_SHORT
91, // BUFFER_WBINVL1
91, // BUFFER_WBINVL1_SC
91, // BUFFER_WBINVL1_VOL
92, // BUFFER_WBL2
171,172, // CLUSTER_LOAD_ASYNC_TO_LDS_B128
171,172, // CLUSTER_LOAD_ASYNC_TO_LDS_B32
171,172, // CLUSTER_LOAD_ASYNC_TO_LDS_B64
171,172, // CLUSTER_LOAD_ASYNC_TO_LDS_B8
173,174, // CLUSTER_LOAD_B128
175,176, // CLUSTER_LOAD_B32
177,178, // CLUSTER_LOAD_B64
179,179, // DS_ADD_F32
180, // DS_ADD_F64
181, // DS_ADD_GS_REG
182,183,182,184,185,182,183,182,184,185,184, // DS_ADD
186, // DS_ADD_SRC2_F32
186, // DS_ADD_SRC2_U32
186, // DS_ADD_SRC2_U64
179,179, // DS_ADD_U32
180,180, // DS_ADD_U64
179,179, // DS_AND_B32
180,180, // DS_AND_B64
182,183,182,184,185,184, // DS_AND
186, // DS_AND_SRC2_B32
186, // DS_AND_SRC2_B64
187, // DS_APPEND
186, // DS_ATOMIC_ASYNC_BARRIER_ARRIVE_B64
184,185, // DS_ATOMIC_BARRIER_ARRIVE
188,189, // DS_BPERMUTE_B32
190, // DS_BPERMUTE_FI_B32
191, // DS_BVH_STACK_PUSH8_POP1
192, // DS_BVH_STACK_PUSH8_POP2
193, // DS_BVH_STACK
194,195,194, // DS_CMPSTORE_B32
196,197,196, // DS_CMPSTORE_B64
194,195,194, // DS_CMPSTORE_F32
196,197,196, // DS_CMPSTORE_F64
198,199,198,200,201,200,198,199,198,200,201,200, // DS_CMPSTORE
194,195,194, // DS_CMPST_B32
196,197,196, // DS_CMPST_B64
194,195,194, // DS_CMPST_F32
196,197,196, // DS_CMPST_F64
198,199,198,200,201,200,198,199,198,200,201,200, // DS_CMPST
184,185,184, // DS_CONDXCHG32
182,183, // DS_COND_SUB
179, // DS_COND_SUB_U32
187, // DS_CONSUME
182,183,182,184,185,184, // DS_DEC
186, // DS_DEC_SRC2_U32
186, // DS_DEC_SRC2_U64
179,179, // DS_DEC_U32
180,180, // DS_DEC_U64
202, // DS_DIRECT_LOAD
203, // DS_GWS_BARRIER
203, // DS_GWS_INIT
203, // DS_GWS_SEMA_BR
204, // DS_GWS_SEMA_P
204, // DS_GWS_SEMA_RELEASE_ALL
204, // DS_GWS_SEMA_V
182,183,182,184,185,184, // DS_INC
186, // DS_INC_SRC2_U32
186, // DS_INC_SRC2_U64
179,179, // DS_INC_U32
180,180, // DS_INC_U64
205, // DS_LOAD_TR16_B128
206, // DS_LOAD_TR4_B64
207, // DS_LOAD_TR6_B96
206, // DS_LOAD_TR8_B64
179,179, // DS_MAX_F32
180,180, // DS_MAX_F64
179,179, // DS_MAX_I32
180,180, // DS_MAX_I64
182,183,182,184,185,184,182,183,182,184,185,184,182,183,182,184,185,184, // DS_MAX
186, // DS_MAX_SRC2_F32
186, // DS_MAX_SRC2_F64
186, // DS_MAX_SRC2_I32
186, // DS_MAX_SRC2_I64
186, // DS_MAX_SRC2_U32
186, // DS_MAX_SRC2_U64
179,179, // DS_MAX_U32
180,180, // DS_MAX_U64
179,179, // DS_MIN_F32
180,180, // DS_MIN_F64
179,179, // DS_MIN_I32
180,180, // DS_MIN_I64
182,183,182,184,185,184,182,183,182,184,185,184,182,183,182,184,185,184, // DS_MIN
186, // DS_MIN_SRC2_F32
186, // DS_MIN_SRC2_F64
186, // DS_MIN_SRC2_I32
186, // DS_MIN_SRC2_I64
186, // DS_MIN_SRC2_U32
186, // DS_MIN_SRC2_U64
179,179, // DS_MIN_U32
180,180, // DS_MIN_U64
194,195,194, // DS_MSKOR_B32
196,197,196, // DS_MSKOR_B64
198,199,198,200,201,200, // DS_MSKOR
208, // DS_NOP
209, // DS_ORDERED_COUNT
179,179, // DS_OR_B32
180,180, // DS_OR_B64
182,183,182,184,185,184, // DS_OR
186, // DS_OR_SRC2_B32
186, // DS_OR_SRC2_B64
210, // DS_PARAM_LOAD
188,189, // DS_PERMUTE_B32
179, // DS_PK_ADD_BF16
179, // DS_PK_ADD_F16
182,183,182,183, // DS_PK_ADD
211,211, // DS_READ2ST64_B32
212,212, // DS_READ2ST64_B64
211,211, // DS_READ2_B32
212,212, // DS_READ2_B64
187, // DS_READ_ADDTID_B32
213,213, // DS_READ_B128
214,214, // DS_READ_B32
215, // DS_READ_B64
215, // DS_READ_B64_TR_B16
215, // DS_READ_B64_TR_B4
215, // DS_READ_B64_TR_B8
215, // DS_READ_B64
216, // DS_READ_B96
217, // DS_READ_B96_TR_B6
216, // DS_READ_B96
214,214, // DS_READ_I16
214, // DS_READ_I8
218, // DS_READ_I8_D16
218, // DS_READ_I8_D16_HI
214,219, // DS_READ_I8
214, // DS_READ_U16
218, // DS_READ_U16_D16
218, // DS_READ_U16_D16_HI
214,219, // DS_READ_U16
214, // DS_READ_U8
218, // DS_READ_U8_D16
218, // DS_READ_U8_D16_HI
214,219, // DS_READ_U8
182,183,182,184,185,184, // DS_RSUB
186, // DS_RSUB_SRC2_U32
186, // DS_RSUB_SRC2_U64
179,179, // DS_RSUB_U32
180,180, // DS_RSUB_U64
182,183, // DS_SUB_CLAMP
179, // DS_SUB_CLAMP_U32
181, // DS_SUB_GS_REG
182,183,182,184,185,184, // DS_SUB
186, // DS_SUB_SRC2_U32
186, // DS_SUB_SRC2_U64
179,179, // DS_SUB_U32
180,180, // DS_SUB_U64
214, // DS_SWIZZLE_B32
198,199,198, // DS_WRAP
220,221,220, // DS_WRITE2ST64_B32
222,223,222, // DS_WRITE2ST64_B64
220,221,220, // DS_WRITE2_B32
222,223,222, // DS_WRITE2_B64
224, // DS_WRITE_ADDTID_B32
225,225, // DS_WRITE_B128
179, // DS_WRITE_B16
179, // DS_WRITE_B16_D16_HI
179,226, // DS_WRITE_B16
179,179, // DS_WRITE_B32
180,180, // DS_WRITE_B64
179, // DS_WRITE_B8
179, // DS_WRITE_B8_D16_HI
179,226, // DS_WRITE_B8
227,227, // DS_WRITE_B96
186, // DS_WRITE_SRC2_B32
186, // DS_WRITE_SRC2_B64
228,229,228,230,231,230, // DS_WRXCHG2ST64
228,229,228,230,231,230, // DS_WRXCHG2
182,183,182,184,185,184, // DS_WRXCHG
179,179, // DS_XOR_B32
180,180, // DS_XOR_B64
182,183,182,184,185,184, // DS_XOR
186, // DS_XOR_SRC2_B32
186, // DS_XOR_SRC2_B64
1, // ENDPGM_TRAP
232, // ENTER_STRICT_WQM
232, // ENTER_STRICT_WWM
233, // EXIT_STRICT_WQM
233, // EXIT_STRICT_WWM
234, // EXP
234, // EXP_DONE
234, // EXP_ROW
234, // EXP_ROW_DONE
235, // FLAT_ATOMIC_ADD
235,236,237,238,239, // FLAT_ATOMIC_ADD_F32
240,241,242,243,244, // FLAT_ATOMIC_ADD_F64
236,237,238,239, // FLAT_ATOMIC_ADD
240,241,242,243,244, // FLAT_ATOMIC_ADD_X2
235,236,237,238,239, // FLAT_ATOMIC_AND
240,241,242,243,244, // FLAT_ATOMIC_AND_X2
240,245,246,243,247, // FLAT_ATOMIC_CMPSWAP
248,249,250,251,252, // FLAT_ATOMIC_CMPSWAP_X2
253,236,237,254,239, // FLAT_ATOMIC_COND_SUB_U32
253,236,237,254,239, // FLAT_ATOMIC_CSUB_U32
235,236,237,238,239, // FLAT_ATOMIC_DEC
240,241,242,243,244, // FLAT_ATOMIC_DEC_X2
240,245,246,243,247, // FLAT_ATOMIC_FCMPSWAP
248,249,250,251,252, // FLAT_ATOMIC_FCMPSWAP_X2
235,236,237,238,239, // FLAT_ATOMIC_FMAX
235,236,237,238,239, // FLAT_ATOMIC_FMIN
235,236,237,238,239, // FLAT_ATOMIC_INC
240,241,242,243,244, // FLAT_ATOMIC_INC_X2
240,241,242,243,244, // FLAT_ATOMIC_MAX_F64
240,241,242,243,244, // FLAT_ATOMIC_MIN_F64
235,236,237,238,239, // FLAT_ATOMIC_OR
240,241,242,243,244, // FLAT_ATOMIC_OR_X2
235,236,237,238,239, // FLAT_ATOMIC_PK_ADD_BF16
235,236,237,238,239, // FLAT_ATOMIC_PK_ADD_F16
235,236,237,238,239, // FLAT_ATOMIC_SMAX
240,241,242,243,244, // FLAT_ATOMIC_SMAX_X2
235,236,237,238,239, // FLAT_ATOMIC_SMIN
240,241,242,243,244, // FLAT_ATOMIC_SMIN_X2
235,236,237,238,239, // FLAT_ATOMIC_SUB
240,241,242,243,244, // FLAT_ATOMIC_SUB_X2
235,236,237,238,239, // FLAT_ATOMIC_SWAP
240,241,242,243,244, // FLAT_ATOMIC_SWAP_X2
235,236,237,238,239, // FLAT_ATOMIC_UMAX
240,241,242,243,244, // FLAT_ATOMIC_UMAX_X2
235,236,237,238,239, // FLAT_ATOMIC_UMIN
240,241,242,243,244, // FLAT_ATOMIC_UMIN_X2
235,236,237,238,239, // FLAT_ATOMIC_XOR
240,241,242,243,244, // FLAT_ATOMIC_XOR_X2
255, // FLAT_LOAD_DWORD
256,257, // FLAT_LOAD_DWORDX2
258,259, // FLAT_LOAD_DWORDX3
260,261, // FLAT_LOAD_DWORDX4
262, // FLAT_LOAD_DWORD
173,174, // FLAT_LOAD_MONITOR_B128
175,176, // FLAT_LOAD_MONITOR_B32
177,178, // FLAT_LOAD_MONITOR_B64
255, // FLAT_LOAD_SBYTE
263, // FLAT_LOAD_SBYTE_D16
263,264, // FLAT_LOAD_SBYTE_D16_HI
264,265,266, // FLAT_LOAD_SBYTE_D16
262, // FLAT_LOAD_SBYTE
263, // FLAT_LOAD_SHORT_D16
263,264, // FLAT_LOAD_SHORT_D16_HI
264,265,266, // FLAT_LOAD_SHORT_D16
255,262, // FLAT_LOAD_SSHORT
255, // FLAT_LOAD_UBYTE
263, // FLAT_LOAD_UBYTE_D16
263,264, // FLAT_LOAD_UBYTE_D16_HI
264,265,266, // FLAT_LOAD_UBYTE_D16
262, // FLAT_LOAD_UBYTE
255,262, // FLAT_LOAD_USHORT
267,268, // FLAT_PREFETCH_B8
235, // FLAT_STORE_BYTE
235,269, // FLAT_STORE_BYTE_D16_HI
269,270,271, // FLAT_STORE_BYTE
235, // FLAT_STORE_DWORD
240,272, // FLAT_STORE_DWORDX2
273,274, // FLAT_STORE_DWORDX3
248,275, // FLAT_STORE_DWORDX4
269, // FLAT_STORE_DWORD
235, // FLAT_STORE_SHORT
235,269, // FLAT_STORE_SHORT_D16_HI
269,270,271, // FLAT_STORE_SHORT
276,276,277, // FPTRUNC_ROUND_F16_F32_PSEUDO
278, // FPTRUNC_ROUND_F32_F64_PSEUDO
279, // GET_GROUPSTATICSIZE
280, // GET_SHADERCYCLESHILO
235, // GLOBAL_ATOMIC_ADD
235,236,237,269,281,282, // GLOBAL_ATOMIC_ADD_F32
240,241,242,272,283,284, // GLOBAL_ATOMIC_ADD_F64
236,237,269,281,282, // GLOBAL_ATOMIC_ADD
240,241,242,272,283,284, // GLOBAL_ATOMIC_ADD_X2
235,236,237,269,281,282, // GLOBAL_ATOMIC_AND
240,241,242,272,283,284, // GLOBAL_ATOMIC_AND_X2
240,245,246,272,285,286, // GLOBAL_ATOMIC_CMPSWAP
248,249,250,275,287,288, // GLOBAL_ATOMIC_CMPSWAP_X2
253,236,237,289,281,282, // GLOBAL_ATOMIC_COND_SUB_U32
253,236,237,289,281,282, // GLOBAL_ATOMIC_CSUB
235,236,237,269,281,282, // GLOBAL_ATOMIC_DEC
240,241,242,272,283,284, // GLOBAL_ATOMIC_DEC_X2
240,245,246,272,285,286, // GLOBAL_ATOMIC_FCMPSWAP
248,249,250,275,287,288, // GLOBAL_ATOMIC_FCMPSWAP_X2
235,236,237,269,281,282, // GLOBAL_ATOMIC_FMAX
235,236,237,269,281,282, // GLOBAL_ATOMIC_FMIN
235,236,237,269,281,282, // GLOBAL_ATOMIC_INC
240,241,242,272,283,284, // GLOBAL_ATOMIC_INC_X2
240,241,242,272,283,284, // GLOBAL_ATOMIC_MAX_F64
240,241,242,272,283,284, // GLOBAL_ATOMIC_MIN_F64
235, // GLOBAL_ATOMIC_OR
290,241,242,291,283,284, // GLOBAL_ATOMIC_ORDERED_ADD_B64
236,237,269,281,282, // GLOBAL_ATOMIC_OR
240,241,242,272,283,284, // GLOBAL_ATOMIC_OR_X2
235,236,237,269,281,282, // GLOBAL_ATOMIC_PK_ADD_BF16
235,236,237,269,281,282, // GLOBAL_ATOMIC_PK_ADD_F16
235,236,237,269,281,282, // GLOBAL_ATOMIC_SMAX
240,241,242,272,283,284, // GLOBAL_ATOMIC_SMAX_X2
235,236,237,269,281,282, // GLOBAL_ATOMIC_SMIN
240,241,242,272,283,284, // GLOBAL_ATOMIC_SMIN_X2
235,236,237,269,281,282, // GLOBAL_ATOMIC_SUB
240,241,242,272,283,284, // GLOBAL_ATOMIC_SUB_X2
235,236,237,269,281,282, // GLOBAL_ATOMIC_SWAP
240,241,242,272,283,284, // GLOBAL_ATOMIC_SWAP_X2
235,236,237,269,281,282, // GLOBAL_ATOMIC_UMAX
240,241,242,272,283,284, // GLOBAL_ATOMIC_UMAX_X2
235,236,237,269,281,282, // GLOBAL_ATOMIC_UMIN
240,241,242,272,283,284, // GLOBAL_ATOMIC_UMIN_X2
235,236,237,269,281,282, // GLOBAL_ATOMIC_XOR
240,241,242,272,283,284, // GLOBAL_ATOMIC_XOR_X2
292, // GLOBAL_INV
171,172, // GLOBAL_LOAD_ASYNC_TO_LDS_B128
171,172, // GLOBAL_LOAD_ASYNC_TO_LDS_B32
171,172, // GLOBAL_LOAD_ASYNC_TO_LDS_B64
171,172, // GLOBAL_LOAD_ASYNC_TO_LDS_B8
293,294, // GLOBAL_LOAD_BLOCK
255, // GLOBAL_LOAD_DWORD
256,257, // GLOBAL_LOAD_DWORDX2
258,259, // GLOBAL_LOAD_DWORDX3
260,261, // GLOBAL_LOAD_DWORDX4
295,296, // GLOBAL_LOAD_DWORD_ADDTID
262, // GLOBAL_LOAD_DWORD
267, // GLOBAL_LOAD_LDS_DWORD
267,268, // GLOBAL_LOAD_LDS_DWORDX3
267,268, // GLOBAL_LOAD_LDS_DWORDX4
268, // GLOBAL_LOAD_LDS_DWORD
267,268, // GLOBAL_LOAD_LDS_SBYTE
267,268, // GLOBAL_LOAD_LDS_SSHORT
267,268, // GLOBAL_LOAD_LDS_UBYTE
267,268, // GLOBAL_LOAD_LDS_USHORT
173,174, // GLOBAL_LOAD_MONITOR_B128
175,176, // GLOBAL_LOAD_MONITOR_B32
177,178, // GLOBAL_LOAD_MONITOR_B64
255, // GLOBAL_LOAD_SBYTE
263, // GLOBAL_LOAD_SBYTE_D16
263,264, // GLOBAL_LOAD_SBYTE_D16_HI
264,266,265, // GLOBAL_LOAD_SBYTE_D16
262, // GLOBAL_LOAD_SBYTE
263, // GLOBAL_LOAD_SHORT_D16
263,264, // GLOBAL_LOAD_SHORT_D16_HI
264,266,265, // GLOBAL_LOAD_SHORT_D16
255,262, // GLOBAL_LOAD_SSHORT
177,178, // GLOBAL_LOAD_TR4_B64
297,298, // GLOBAL_LOAD_TR6_B96
173,174,177,178, // GLOBAL_LOAD_TR_B128
177,178,175,176, // GLOBAL_LOAD_TR_B64
255, // GLOBAL_LOAD_UBYTE
263, // GLOBAL_LOAD_UBYTE_D16
263,264, // GLOBAL_LOAD_UBYTE_D16_HI
264,266,265, // GLOBAL_LOAD_UBYTE_D16
262, // GLOBAL_LOAD_UBYTE
255,262, // GLOBAL_LOAD_USHORT
267,268, // GLOBAL_PREFETCH_B8
253,299, // GLOBAL_STORE_ASYNC_FROM_LDS_B128
253,299, // GLOBAL_STORE_ASYNC_FROM_LDS_B32
253,299, // GLOBAL_STORE_ASYNC_FROM_LDS_B64
253,299, // GLOBAL_STORE_ASYNC_FROM_LDS_B8
300,301, // GLOBAL_STORE_BLOCK
235, // GLOBAL_STORE_BYTE
235,269, // GLOBAL_STORE_BYTE_D16_HI
269,270,271, // GLOBAL_STORE_BYTE
235, // GLOBAL_STORE_DWORD
240,272, // GLOBAL_STORE_DWORDX2
273,274, // GLOBAL_STORE_DWORDX3
248,275, // GLOBAL_STORE_DWORDX4
302,303, // GLOBAL_STORE_DWORD_ADDTID
269, // GLOBAL_STORE_DWORD
235, // GLOBAL_STORE_SHORT
235,269, // GLOBAL_STORE_SHORT_D16_HI
269,270,271, // GLOBAL_STORE_SHORT
292, // GLOBAL_WB
292, // GLOBAL_WBINV
8, // G_AMDGPU_ATOMIC_CMPXCHG
304, // G_AMDGPU_BUFFER_ATOMIC_ADD
304, // G_AMDGPU_BUFFER_ATOMIC_AND
305, // G_AMDGPU_BUFFER_ATOMIC_CMPSWAP
304, // G_AMDGPU_BUFFER_ATOMIC_COND_SUB_U32
304, // G_AMDGPU_BUFFER_ATOMIC_DEC
304, // G_AMDGPU_BUFFER_ATOMIC_FADD
304, // G_AMDGPU_BUFFER_ATOMIC_FMAX
304, // G_AMDGPU_BUFFER_ATOMIC_FMIN
304, // G_AMDGPU_BUFFER_ATOMIC_INC
304, // G_AMDGPU_BUFFER_ATOMIC_OR
304, // G_AMDGPU_BUFFER_ATOMIC_SMAX
304, // G_AMDGPU_BUFFER_ATOMIC_SMIN
304, // G_AMDGPU_BUFFER_ATOMIC_SUB
304, // G_AMDGPU_BUFFER_ATOMIC_SUB_CLAMP_U32
304, // G_AMDGPU_BUFFER_ATOMIC_SWAP
304, // G_AMDGPU_BUFFER_ATOMIC_UMAX
304, // G_AMDGPU_BUFFER_ATOMIC_UMIN
304, // G_AMDGPU_BUFFER_ATOMIC_XOR
306, // G_AMDGPU_BUFFER_LOAD
306, // G_AMDGPU_BUFFER_LOAD_FORMAT
306, // G_AMDGPU_BUFFER_LOAD_FORMAT_D16
306, // G_AMDGPU_BUFFER_LOAD_FORMAT
306,306, // G_AMDGPU_BUFFER_LOAD_SBYTE
306,306, // G_AMDGPU_BUFFER_LOAD_SSHORT
306, // G_AMDGPU_BUFFER_LOAD
306,306, // G_AMDGPU_BUFFER_LOAD_UBYTE
306,306, // G_AMDGPU_BUFFER_LOAD_USHORT
307, // G_AMDGPU_BUFFER_STORE
307, // G_AMDGPU_BUFFER_STORE_BYTE
307, // G_AMDGPU_BUFFER_STORE_FORMAT
307, // G_AMDGPU_BUFFER_STORE_FORMAT_D16
307, // G_AMDGPU_BUFFER_STORE_SHORT
308, // G_AMDGPU_BVH8_INTERSECT_RAY
308, // G_AMDGPU_BVH_DUAL_INTERSECT_RAY
7, // G_AMDGPU_BVH_INTERSECT_RAY
7, // G_AMDGPU_CLAMP
7, // G_AMDGPU_COPY_SCC_VCC
7, // G_AMDGPU_COPY_VCC_SCC
7, // G_AMDGPU_CVT_F32_UBYTE0
7, // G_AMDGPU_CVT_F32_UBYTE1
7, // G_AMDGPU_CVT_F32_UBYTE2
7, // G_AMDGPU_CVT_F32_UBYTE3
8, // G_AMDGPU_CVT_PK_I16_I32
7, // G_AMDGPU_FFBH_U32
7, // G_AMDGPU_FFBL_B32
8, // G_AMDGPU_FMAX_LEGACY
23, // G_AMDGPU_FMED3
8, // G_AMDGPU_FMIN_LEGACY
7, // G_AMDGPU_INTRIN_IMAGE_LOAD
7, // G_AMDGPU_INTRIN_IMAGE_LOAD_D16
6, // G_AMDGPU_INTRIN_IMAGE_LOAD_NORET
6, // G_AMDGPU_INTRIN_IMAGE_STORE
6, // G_AMDGPU_INTRIN_IMAGE_STORE_D16
8, // G_AMDGPU_LOAD_D16_HI
8, // G_AMDGPU_LOAD_D16_HI_I8
8, // G_AMDGPU_LOAD_D16_HI_U8
8, // G_AMDGPU_LOAD_D16_LO
8, // G_AMDGPU_LOAD_D16_LO_I8
8, // G_AMDGPU_LOAD_D16_LO_U8
20, // G_AMDGPU_MAD_I64_I32
20, // G_AMDGPU_MAD_U64_U32
7, // G_AMDGPU_RCP_IFLAG
7, // G_AMDGPU_READANYLANE
23, // G_AMDGPU_SMED3
5, // G_AMDGPU_S_BUFFER_LOAD
5, // G_AMDGPU_S_BUFFER_LOAD_SBYTE
5, // G_AMDGPU_S_BUFFER_LOAD_SSHORT
5, // G_AMDGPU_S_BUFFER_LOAD_UBYTE
5, // G_AMDGPU_S_BUFFER_LOAD_USHORT
309, // G_AMDGPU_S_BUFFER_PREFETCH
8, // G_AMDGPU_S_MUL_I64_I32
8, // G_AMDGPU_S_MUL_U64_U32
310, // G_AMDGPU_TBUFFER_LOAD_FORMAT
310, // G_AMDGPU_TBUFFER_LOAD_FORMAT_D16
311, // G_AMDGPU_TBUFFER_STORE_FORMAT
311, // G_AMDGPU_TBUFFER_STORE_FORMAT_D16
23, // G_AMDGPU_UMED3
7, // G_AMDGPU_WAVE_ADDRESS
6, // G_AMDGPU_WHOLE_WAVE_FUNC_RETURN
0, // G_AMDGPU_WHOLE_WAVE_FUNC_SETUP
312, // G_SI_CALL
2, // IGLP_OPT
313, // LDS_DIRECT_LOAD
314, // LDS_PARAM_LOAD
2, // SCHED_BARRIER
315, // SCHED_GROUP_BARRIER
316,317,318,319, // SCRATCH_LOAD_BLOCK
320, // SCRATCH_LOAD_DWORD
321,322,323,324, // SCRATCH_LOAD_DWORDX2
325,326,327,328, // SCRATCH_LOAD_DWORDX3
329,330,331,332, // SCRATCH_LOAD_DWORDX4
333,334,335, // SCRATCH_LOAD_DWORD
336,337,338,339, // SCRATCH_LOAD_LDS_DWORD
336,337,338,339, // SCRATCH_LOAD_LDS_SBYTE
336,337,338,339, // SCRATCH_LOAD_LDS_SSHORT
336,337,338,339, // SCRATCH_LOAD_LDS_UBYTE
336,337,338,339, // SCRATCH_LOAD_LDS_USHORT
320, // SCRATCH_LOAD_SBYTE
340, // SCRATCH_LOAD_SBYTE_D16
340,341,342,343, // SCRATCH_LOAD_SBYTE_D16_HI
341,344,342,345,343,346,347, // SCRATCH_LOAD_SBYTE_D16
333,334,335, // SCRATCH_LOAD_SBYTE
340, // SCRATCH_LOAD_SHORT_D16
340,341,342,343, // SCRATCH_LOAD_SHORT_D16_HI
341,344,342,345,343,346,347, // SCRATCH_LOAD_SHORT_D16
320,333,334,335, // SCRATCH_LOAD_SSHORT
320, // SCRATCH_LOAD_UBYTE
340, // SCRATCH_LOAD_UBYTE_D16
340,341,342,343, // SCRATCH_LOAD_UBYTE_D16_HI
341,344,342,345,343,346,347, // SCRATCH_LOAD_UBYTE_D16
333,334,335, // SCRATCH_LOAD_UBYTE
320,333,334,335, // SCRATCH_LOAD_USHORT
348,349,350,351, // SCRATCH_STORE_BLOCK
352, // SCRATCH_STORE_BYTE
352,353,354,355, // SCRATCH_STORE_BYTE_D16_HI
353,356,354,357,355,358,359, // SCRATCH_STORE_BYTE
352, // SCRATCH_STORE_DWORD
360,361,362,363, // SCRATCH_STORE_DWORDX2
364,365,366,367, // SCRATCH_STORE_DWORDX3
368,369,370,371, // SCRATCH_STORE_DWORDX4
353,354,355, // SCRATCH_STORE_DWORD
352, // SCRATCH_STORE_SHORT
352,353,354,355, // SCRATCH_STORE_SHORT_D16_HI
353,356,354,357,355,358,359, // SCRATCH_STORE_SHORT
1, // SIMULATED_TRAP
372, // SI_BLOCK_SPILL_V1024_RESTORE
373, // SI_BLOCK_SPILL_V1024_SAVE
374, // SI_BR_UNDEF
375, // SI_CALL
376, // SI_CALL_ISEL
377, // SI_CS_CHAIN_TC_W32
378, // SI_CS_CHAIN_TC_W32_DVGPR
379, // SI_CS_CHAIN_TC_W64
380, // SI_CS_CHAIN_TC_W64_DVGPR
381, // SI_DEMOTE_I1
1, // SI_EARLY_TERMINATE_SCC0
382, // SI_ELSE
383, // SI_END_CF
382, // SI_IF
384, // SI_IF_BREAK
7, // SI_ILLEGAL_COPY
385,386,387,388,389,390,391,392,393,394,395,396,397,398, // SI_INDIRECT_DST
399,400,401,402,403,404,405,406,407,408,409,410,411,412, // SI_INDIRECT_SRC
2, // SI_INIT_EXEC
413, // SI_INIT_EXEC_FROM_INPUT
414, // SI_INIT_M0
415, // SI_INIT_WHOLE_WAVE
416,416, // SI_KILL_F32_COND
381, // SI_KILL_I1_PSEUDO
381, // SI_KILL_I1_TERMINATOR
415, // SI_LIVE_MASK
417, // SI_LOOP
1, // SI_MASKED_UNREACHABLE
418, // SI_PC_ADD_REL
419, // SI_PC_ADD_REL_OFFSET64
415, // SI_PS_LIVE
420, // SI_RESTORE_S32_FROM_VGPR
1, // SI_RETURN
1, // SI_RETURN_TO_EPILOG
421, // SI_SPILL_A1024_RESTORE
422, // SI_SPILL_A1024_SAVE
423, // SI_SPILL_A128_RESTORE
424, // SI_SPILL_A128_SAVE
425, // SI_SPILL_A160_RESTORE
426, // SI_SPILL_A160_SAVE
427, // SI_SPILL_A192_RESTORE
428, // SI_SPILL_A192_SAVE
429, // SI_SPILL_A224_RESTORE
430, // SI_SPILL_A224_SAVE
431, // SI_SPILL_A256_RESTORE
432, // SI_SPILL_A256_SAVE
433, // SI_SPILL_A288_RESTORE
434, // SI_SPILL_A288_SAVE
435, // SI_SPILL_A320_RESTORE
436, // SI_SPILL_A320_SAVE
437, // SI_SPILL_A32_RESTORE
438, // SI_SPILL_A32_SAVE
439, // SI_SPILL_A352_RESTORE
440, // SI_SPILL_A352_SAVE
441, // SI_SPILL_A384_RESTORE
442, // SI_SPILL_A384_SAVE
443, // SI_SPILL_A512_RESTORE
444, // SI_SPILL_A512_SAVE
445, // SI_SPILL_A64_RESTORE
446, // SI_SPILL_A64_SAVE
447, // SI_SPILL_A96_RESTORE
448, // SI_SPILL_A96_SAVE
449, // SI_SPILL_AV1024_RESTORE
450, // SI_SPILL_AV1024_SAVE
451, // SI_SPILL_AV128_RESTORE
452, // SI_SPILL_AV128_SAVE
453, // SI_SPILL_AV160_RESTORE
454, // SI_SPILL_AV160_SAVE
455, // SI_SPILL_AV192_RESTORE
456, // SI_SPILL_AV192_SAVE
457, // SI_SPILL_AV224_RESTORE
458, // SI_SPILL_AV224_SAVE
459, // SI_SPILL_AV256_RESTORE
460, // SI_SPILL_AV256_SAVE
461, // SI_SPILL_AV288_RESTORE
462, // SI_SPILL_AV288_SAVE
463, // SI_SPILL_AV320_RESTORE
464, // SI_SPILL_AV320_SAVE
465, // SI_SPILL_AV32_RESTORE
466, // SI_SPILL_AV32_SAVE
467, // SI_SPILL_AV352_RESTORE
468, // SI_SPILL_AV352_SAVE
469, // SI_SPILL_AV384_RESTORE
470, // SI_SPILL_AV384_SAVE
471, // SI_SPILL_AV512_RESTORE
472, // SI_SPILL_AV512_SAVE
473, // SI_SPILL_AV64_RESTORE
474, // SI_SPILL_AV64_SAVE
475, // SI_SPILL_AV96_RESTORE
476, // SI_SPILL_AV96_SAVE
477, // SI_SPILL_S1024_RESTORE
478, // SI_SPILL_S1024_SAVE
479, // SI_SPILL_S128_RESTORE
480, // SI_SPILL_S128_SAVE
481, // SI_SPILL_S160_RESTORE
482, // SI_SPILL_S160_SAVE
483, // SI_SPILL_S192_RESTORE
484, // SI_SPILL_S192_SAVE
485, // SI_SPILL_S224_RESTORE
486, // SI_SPILL_S224_SAVE
487, // SI_SPILL_S256_RESTORE
488, // SI_SPILL_S256_SAVE
489, // SI_SPILL_S288_RESTORE
490, // SI_SPILL_S288_SAVE
491, // SI_SPILL_S320_RESTORE
492, // SI_SPILL_S320_SAVE
493, // SI_SPILL_S32_RESTORE
494, // SI_SPILL_S32_SAVE
495, // SI_SPILL_S32_TO_VGPR
496, // SI_SPILL_S352_RESTORE
497, // SI_SPILL_S352_SAVE
498, // SI_SPILL_S384_RESTORE
499, // SI_SPILL_S384_SAVE
500, // SI_SPILL_S512_RESTORE
501, // SI_SPILL_S512_SAVE
502, // SI_SPILL_S64_RESTORE
503, // SI_SPILL_S64_SAVE
504, // SI_SPILL_S96_RESTORE
505, // SI_SPILL_S96_SAVE
506, // SI_SPILL_V1024_RESTORE
507, // SI_SPILL_V1024_SAVE
508,509,510,511,512,513,514,515,516,517, // SI_SPILL
518, // SI_SPILL_V256_RESTORE
519, // SI_SPILL_V256_SAVE
520, // SI_SPILL_V288_RESTORE
521, // SI_SPILL_V288_SAVE
522, // SI_SPILL_V320_RESTORE
523, // SI_SPILL_V320_SAVE
524,525, // SI_SPILL
526, // SI_SPILL_V352_RESTORE
527, // SI_SPILL_V352_SAVE
528, // SI_SPILL_V384_RESTORE
529, // SI_SPILL_V384_SAVE
530, // SI_SPILL_V512_RESTORE
531, // SI_SPILL_V512_SAVE
532,533,534,535, // SI_SPILL
465, // SI_SPILL_WWM_AV32_RESTORE
466, // SI_SPILL_WWM_AV32_SAVE
524,525, // SI_SPILL_WWM
536, // SI_TCRETURN
537, // SI_TCRETURN_CHAIN
538, // SI_TCRETURN_GFX
539, // SI_TCRETURN_GFX_WholeWave
6, // SI_WATERFALL_LOOP
383, // SI_WHOLE_WAVE_FUNC_RETURN
415, // SI_WHOLE_WAVE_FUNC_SETUP
7, // SOFT_WQM
7, // STRICT_WQM
7, // STRICT_WWM
540, // S_ABSDIFF_I32
541, // S_ABS_I32
540, // S_ADDC_U32
542, // S_ADDK_I32
543, // S_ADD_CO_PSEUDO
544, // S_ADD_F16
545, // S_ADD_F32
540, // S_ADD_I32
546, // S_ADD_PC_I64
540, // S_ADD_U32
547, // S_ADD_U64
548, // S_ADD_U64_PSEUDO
549, // S_ALLOC_VGPR
541, // S_ANDN1_SAVEEXEC_B32
550, // S_ANDN1_SAVEEXEC_B64
541, // S_ANDN1_WREXEC_B32
550, // S_ANDN1_WREXEC_B64
540,540, // S_ANDN2_B32
547,547, // S_ANDN2_B64
541, // S_ANDN2_SAVEEXEC_B32
550, // S_ANDN2_SAVEEXEC_B64
541, // S_ANDN2_WREXEC_B32
550, // S_ANDN2_WREXEC_B64
540,540, // S_AND_B32
547,547, // S_AND_B64
541,541, // S_AND_SAVEEXEC_B32
550,550, // S_AND_SAVEEXEC_B64
540, // S_ASHR_I32
551, // S_ASHR_I64
552,553,554,554, // S_ATC_PROBE_BUFFER
555,556,557,557, // S_ATC_PROBE
558,559,560,561,562,563, // S_ATOMIC_ADD
564,565,566,567,568,569, // S_ATOMIC_ADD_X2
558,559,560,561,562,563, // S_ATOMIC_AND
564,565,566,567,568,569, // S_ATOMIC_AND_X2
564,565,566,567,568,569, // S_ATOMIC_CMPSWAP
570,571,572,573,574,575, // S_ATOMIC_CMPSWAP_X2
558,559,560,561,562,563, // S_ATOMIC_DEC
564,565,566,567,568,569, // S_ATOMIC_DEC_X2
558,559,560,561,562,563, // S_ATOMIC_INC
564,565,566,567,568,569, // S_ATOMIC_INC_X2
558,559,560,561,562,563, // S_ATOMIC_OR
564,565,566,567,568,569, // S_ATOMIC_OR_X2
558,559,560,561,562,563, // S_ATOMIC_SMAX
564,565,566,567,568,569, // S_ATOMIC_SMAX_X2
558,559,560,561,562,563, // S_ATOMIC_SMIN
564,565,566,567,568,569, // S_ATOMIC_SMIN_X2
558,559,560,561,562,563, // S_ATOMIC_SUB
564,565,566,567,568,569, // S_ATOMIC_SUB_X2
558,559,560,561,562,563, // S_ATOMIC_SWAP
564,565,566,567,568,569, // S_ATOMIC_SWAP_X2
558,559,560,561,562,563, // S_ATOMIC_UMAX
564,565,566,567,568,569, // S_ATOMIC_UMAX_X2
558,559,560,561,562,563, // S_ATOMIC_UMIN
564,565,566,567,568,569, // S_ATOMIC_UMIN_X2
558,559,560,561,562,563, // S_ATOMIC_XOR
564,565,566,567,568,569, // S_ATOMIC_XOR_X2
1, // S_BARRIER
576, // S_BARRIER_INIT
1, // S_BARRIER_INIT_M0
576, // S_BARRIER_JOIN
1, // S_BARRIER_JOIN_M0
1, // S_BARRIER_LEAVE
576, // S_BARRIER_SIGNAL
576, // S_BARRIER_SIGNAL_ISFIRST
1, // S_BARRIER_SIGNAL_ISFIRST_M0
1, // S_BARRIER_SIGNAL_M0
577, // S_BARRIER_WAIT
541, // S_BCNT0_I32_B32
578, // S_BCNT0_I32_B64
541, // S_BCNT1_I32_B32
578, // S_BCNT1_I32_B64
540, // S_BFE_I32
551, // S_BFE_I64
540, // S_BFE_U32
551, // S_BFE_U64
540, // S_BFM_B32
579, // S_BFM_B64
580, // S_BITCMP0_B32
581, // S_BITCMP0_B64
580, // S_BITCMP1_B32
581, // S_BITCMP1_B64
582, // S_BITREPLICATE_B64_B32
583, // S_BITSET0_B32
584, // S_BITSET0_B64
583, // S_BITSET1_B32
584, // S_BITSET1_B64
585,585, // S_BRANCH
541, // S_BREV_B32
550, // S_BREV_B64
586,587,588,589,590,591, // S_BUFFER_ATOMIC_ADD
592,593,594,595,596,597, // S_BUFFER_ATOMIC_ADD_X2
586,587,588,589,590,591, // S_BUFFER_ATOMIC_AND
592,593,594,595,596,597, // S_BUFFER_ATOMIC_AND_X2
592,593,594,595,596,597, // S_BUFFER_ATOMIC_CMPSWAP
598,599,600,601,602,603, // S_BUFFER_ATOMIC_CMPSWAP_X2
586,587,588,589,590,591, // S_BUFFER_ATOMIC_DEC
592,593,594,595,596,597, // S_BUFFER_ATOMIC_DEC_X2
586,587,588,589,590,591, // S_BUFFER_ATOMIC_INC
592,593,594,595,596,597, // S_BUFFER_ATOMIC_INC_X2
586,587,588,589,590,591, // S_BUFFER_ATOMIC_OR
592,593,594,595,596,597, // S_BUFFER_ATOMIC_OR_X2
586,587,588,589,590,591, // S_BUFFER_ATOMIC_SMAX
592,593,594,595,596,597, // S_BUFFER_ATOMIC_SMAX_X2
586,587,588,589,590,591, // S_BUFFER_ATOMIC_SMIN
592,593,594,595,596,597, // S_BUFFER_ATOMIC_SMIN_X2
586,587,588,589,590,591, // S_BUFFER_ATOMIC_SUB
592,593,594,595,596,597, // S_BUFFER_ATOMIC_SUB_X2
586,587,588,589,590,591, // S_BUFFER_ATOMIC_SWAP
592,593,594,595,596,597, // S_BUFFER_ATOMIC_SWAP_X2
586,587,588,589,590,591, // S_BUFFER_ATOMIC_UMAX
592,593,594,595,596,597, // S_BUFFER_ATOMIC_UMAX_X2
586,587,588,589,590,591, // S_BUFFER_ATOMIC_UMIN
592,593,594,595,596,597, // S_BUFFER_ATOMIC_UMIN_X2
586,587,588,589,590,591, // S_BUFFER_ATOMIC_XOR
592,593,594,595,596,597, // S_BUFFER_ATOMIC_XOR_X2
604,604,605,606,606,605, // S_BUFFER_LOAD_DWORDX16
607,607,608,609,609,608, // S_BUFFER_LOAD_DWORDX2
610,610,611,612,612,611, // S_BUFFER_LOAD_DWORDX3
613,613,614,615,615,614, // S_BUFFER_LOAD_DWORDX4
616,616,617,618,618,617, // S_BUFFER_LOAD_DWORDX8
619,620,621, // S_BUFFER_LOAD_DWORD
619,620,621, // S_BUFFER_LOAD_I16
619,620,621, // S_BUFFER_LOAD_I8
619,620,621, // S_BUFFER_LOAD_U16
619,620,621, // S_BUFFER_LOAD_U8
622, // S_BUFFER_PREFETCH_DATA
592,594,595, // S_BUFFER_STORE_DWORDX2
598,600,601, // S_BUFFER_STORE_DWORDX4
586,588,589, // S_BUFFER_STORE_DWORD
623, // S_CALL_B64
585, // S_CBRANCH_CDBGSYS
585,585, // S_CBRANCH_CDBGSYS_AND_USER
585,585, // S_CBRANCH_CDBGSYS_OR_USER
585, // S_CBRANCH_CDBGSYS
585,585, // S_CBRANCH_CDBGUSER
585,585, // S_CBRANCH_EXECNZ
585,585, // S_CBRANCH_EXECZ
624, // S_CBRANCH_G_FORK
625, // S_CBRANCH_I_FORK
626, // S_CBRANCH_JOIN
585,585, // S_CBRANCH_SCC0
585,585, // S_CBRANCH_SCC1
585,585, // S_CBRANCH_VCCNZ
585,585, // S_CBRANCH_VCCZ
541, // S_CEIL_F16
541, // S_CEIL_F32
577, // S_CLAUSE
627, // S_CMOVK_I32
541, // S_CMOV_B32
550, // S_CMOV_B64
628, // S_CMPK_EQ_I32
628, // S_CMPK_EQ_U32
628, // S_CMPK_GE_I32
628, // S_CMPK_GE_U32
628, // S_CMPK_GT_I32
628, // S_CMPK_GT_U32
628, // S_CMPK_LE_I32
628, // S_CMPK_LE_U32
628, // S_CMPK_LG_I32
628, // S_CMPK_LG_U32
628, // S_CMPK_LT_I32
628, // S_CMPK_LT_U32
629, // S_CMP_EQ_F16
580, // S_CMP_EQ_F32
580, // S_CMP_EQ_I32
580, // S_CMP_EQ_U32
630, // S_CMP_EQ_U64
629, // S_CMP_GE_F16
580, // S_CMP_GE_F32
580, // S_CMP_GE_I32
580, // S_CMP_GE_U32
629, // S_CMP_GT_F16
580, // S_CMP_GT_F32
580, // S_CMP_GT_I32
580, // S_CMP_GT_U32
629, // S_CMP_LE_F16
580, // S_CMP_LE_F32
580, // S_CMP_LE_I32
580, // S_CMP_LE_U32
629, // S_CMP_LG_F16
580, // S_CMP_LG_F32
580, // S_CMP_LG_I32
580, // S_CMP_LG_U32
630, // S_CMP_LG_U64
629, // S_CMP_LT_F16
580, // S_CMP_LT_F32
580, // S_CMP_LT_I32
580, // S_CMP_LT_U32
629, // S_CMP_NEQ_F16
580, // S_CMP_NEQ_F32
629, // S_CMP_NGE_F16
580, // S_CMP_NGE_F32
629, // S_CMP_NGT_F16
580, // S_CMP_NGT_F32
629, // S_CMP_NLE_F16
580, // S_CMP_NLE_F32
629, // S_CMP_NLG_F16
580, // S_CMP_NLG_F32
629, // S_CMP_NLT_F16
580, // S_CMP_NLT_F32
629, // S_CMP_O_F16
580, // S_CMP_O_F32
629, // S_CMP_U_F16
580, // S_CMP_U_F32
1, // S_CODE_END
540, // S_CSELECT_B32
547, // S_CSELECT_B64
541, // S_CVT_F16_F32
541, // S_CVT_F32_F16
541, // S_CVT_F32_I32
541, // S_CVT_F32_U32
541, // S_CVT_HI_F32_F16
541, // S_CVT_I32_F32
545, // S_CVT_PK_RTZ_F16_F32
541, // S_CVT_U32_F32
631,632,633, // S_DCACHE_DISCARD
631,632,633, // S_DCACHE_DISCARD_X2
1, // S_DCACHE_INV
1, // S_DCACHE_INV_VOL
1, // S_DCACHE_WB
1, // S_DCACHE_WB_VOL
577, // S_DECPERFLEVEL
577, // S_DELAY_ALU
577, // S_DENORM_MODE
577, // S_ENDPGM
1, // S_ENDPGM_ORDERED_PS_DONE
1, // S_ENDPGM_SAVED
541, // S_FF0_I32_B32
578, // S_FF0_I32_B64
541, // S_FF1_I32_B32
578, // S_FF1_I32_B64
541, // S_FLBIT_I32
541, // S_FLBIT_I32_B32
578, // S_FLBIT_I32_B64
578, // S_FLBIT_I32_I64
541, // S_FLOOR_F16
541, // S_FLOOR_F32
634, // S_FMAAK_F32
635, // S_FMAC_F16
636, // S_FMAC_F32
637, // S_FMAMK_F32
638,638, // S_GETPC_B64
627,627, // S_GETREG_B32
639, // S_GET_BARRIER_STATE
640, // S_GET_BARRIER_STATE_M0
638, // S_GET_SHADER_CYCLES_U64
641, // S_GET_WAVEID_IN_WORKGROUP
1, // S_GL1_INV
1, // S_ICACHE_INV
577, // S_INCPERFLEVEL
642,643,644,645,646,647,648,649,650,651,652,653,654,655, // S_INDIRECT_REG_WRITE_MOVREL_B32
656,657,658,659,660, // S_INDIRECT_REG_WRITE_MOVREL_B64
577, // S_INST_PREFETCH
661, // S_INVERSE_BALLOT_U32
662, // S_INVERSE_BALLOT_U64
663,663,664,665,665,664, // S_LOAD_DWORDX16
666,666,667,668,668,667, // S_LOAD_DWORDX2
669,669,670,671,671,670, // S_LOAD_DWORDX3
672,672,673,674,674,673, // S_LOAD_DWORDX4
675,675,676,677,677,676, // S_LOAD_DWORDX8
678,679,680, // S_LOAD_DWORD
678,679,680, // S_LOAD_I16
678,679,680, // S_LOAD_I8
678,679,680, // S_LOAD_U16
678,679,680, // S_LOAD_U8
540, // S_LSHL1_ADD_U32
540, // S_LSHL2_ADD_U32
540, // S_LSHL3_ADD_U32
540, // S_LSHL4_ADD_U32
540, // S_LSHL_B32
551, // S_LSHL_B64
540, // S_LSHR_B32
551, // S_LSHR_B64
544, // S_MAXIMUM_F16
545, // S_MAXIMUM_F32
544, // S_MAX_F16
545, // S_MAX_F32
540, // S_MAX_I32
540, // S_MAX_U32
681, // S_MEMREALTIME
681, // S_MEMTIME
544, // S_MINIMUM_F16
545, // S_MINIMUM_F32
544, // S_MIN_F16
545, // S_MIN_F32
540, // S_MIN_I32
540, // S_MIN_U32
577, // S_MONITOR_SLEEP
627, // S_MOVK_I32
682, // S_MOVRELD_B32
683, // S_MOVRELD_B64
541, // S_MOVRELSD_2_B32
684, // S_MOVRELS_B32
685, // S_MOVRELS_B64
541,541,541, // S_MOV_B32
550,686,550, // S_MOV_B64
542, // S_MULK_I32
544, // S_MUL_F16
545, // S_MUL_F32
540, // S_MUL_HI_I32
540, // S_MUL_HI_U32
540, // S_MUL_I32
548, // S_MUL_I64_I32_PSEUDO
547, // S_MUL_U64
548, // S_MUL_U64_U32_PSEUDO
540, // S_NAND_B32
547, // S_NAND_B64
541, // S_NAND_SAVEEXEC_B32
550, // S_NAND_SAVEEXEC_B64
577, // S_NOP
540, // S_NOR_B32
547, // S_NOR_B64
541, // S_NOR_SAVEEXEC_B32
550, // S_NOR_SAVEEXEC_B64
541, // S_NOT_B32
550, // S_NOT_B64
541, // S_ORN1_SAVEEXEC_B32
550, // S_ORN1_SAVEEXEC_B64
540, // S_ORN2_B32
547, // S_ORN2_B64
541, // S_ORN2_SAVEEXEC_B32
550, // S_ORN2_SAVEEXEC_B64
540,540, // S_OR_B32
547,547, // S_OR_B64
541, // S_OR_SAVEEXEC_B32
550, // S_OR_SAVEEXEC_B64
540, // S_PACK_HH_B32_B16
540, // S_PACK_HL_B32_B16
540, // S_PACK_LH_B32_B16
540, // S_PACK_LL_B32_B16
687, // S_PREFETCH_DATA
688, // S_PREFETCH_DATA_PC_REL
687, // S_PREFETCH_INST
688, // S_PREFETCH_INST_PC_REL
541, // S_QUADMASK_B32
550, // S_QUADMASK_B64
689, // S_RFE_B64
581, // S_RFE_RESTORE_B64
541, // S_RNDNE_F16
541, // S_RNDNE_F32
577, // S_ROUND_MODE
666,666,667,668,668,667, // S_SCRATCH_LOAD_DWORDX2
672,672,673,674,674,673, // S_SCRATCH_LOAD_DWORDX4
678,679,680, // S_SCRATCH_LOAD_DWORD
564,566,567, // S_SCRATCH_STORE_DWORDX2
570,572,573, // S_SCRATCH_STORE_DWORDX4
558,560,561, // S_SCRATCH_STORE_DWORD
577, // S_SENDMSG
577, // S_SENDMSGHALT
690,686, // S_SENDMSG
577, // S_SETHALT
577, // S_SETKILL
689,689, // S_SETPC_B64
577, // S_SETPRIO
577, // S_SETPRIO_INC_WG
628,628, // S_SETREG_B32
691,691, // S_SETREG_IMM32_B32
580, // S_SETVSKIP
549, // S_SET_GPR_IDX_IDX
577, // S_SET_GPR_IDX_MODE
1, // S_SET_GPR_IDX_OFF
692, // S_SET_GPR_IDX_ON
577, // S_SET_VGPR_MSB
541, // S_SEXT_I32_I16
541, // S_SEXT_I32_I8
577, // S_SLEEP
549, // S_SLEEP_VAR
564,566,567, // S_STORE_DWORDX2
570,572,573, // S_STORE_DWORDX4
558,560,561, // S_STORE_DWORD
540, // S_SUBB_U32
693, // S_SUBVECTOR_LOOP_BEGIN
693, // S_SUBVECTOR_LOOP_END
543, // S_SUB_CO_PSEUDO
544, // S_SUB_F16
545, // S_SUB_F32
540, // S_SUB_I32
540, // S_SUB_U32
547, // S_SUB_U64
548, // S_SUB_U64_PSEUDO
550, // S_SWAPPC_B64
577, // S_TRAP
541, // S_TRUNC_F16
541, // S_TRUNC_F32
1,577, // S_TTRACEDATA
694, // S_UADDO_PSEUDO
694, // S_USUBO_PSEUDO
577, // S_VERSION
577, // S_WAITCNT
577, // S_WAITCNT_DEPCTR
628, // S_WAITCNT_EXPCNT
628, // S_WAITCNT_LGKMCNT
628, // S_WAITCNT_VMCNT
628,628, // S_WAITCNT_VSCNT
1,577, // S_WAITCNT
577, // S_WAIT_ASYNCCNT
577,577, // S_WAIT_BVHCNT
577,577, // S_WAIT_DSCNT
577, // S_WAIT_EVENT
577, // S_WAIT_EXPCNT
1, // S_WAIT_IDLE
577,577, // S_WAIT_KMCNT
577, // S_WAIT_LOADCNT
577, // S_WAIT_LOADCNT_DSCNT
577, // S_WAIT_LOADCNT
577,577, // S_WAIT_SAMPLECNT
577, // S_WAIT_STORECNT
577, // S_WAIT_STORECNT_DSCNT
577, // S_WAIT_STORECNT
577, // S_WAIT_TENSORCNT
577,577, // S_WAIT_XCNT
1, // S_WAKEUP
576, // S_WAKEUP_BARRIER
1, // S_WAKEUP_BARRIER_M0
541, // S_WQM_B32
550, // S_WQM_B64
540, // S_XNOR_B32
547, // S_XNOR_B64
541, // S_XNOR_SAVEEXEC_B32
550, // S_XNOR_SAVEEXEC_B64
540,540, // S_XOR_B32
547,547, // S_XOR_B64
541, // S_XOR_SAVEEXEC_B32
550, // S_XOR_SAVEEXEC_B64
695,695,695,696,696,696,696,697,697,698,698,698,699,699,699,699,700,700,701,701,701,702,702,702, // TBUFFER_LOAD_FORMAT_D16_XYZW
702,703,703,704,704,704,705,705,705,705,706,706, // TBUFFER_LOAD_FORMAT_D16_XYZW
695,695,695,696,696,696,696,697,697,698,698,698,699,699,699,699,700,700,707,707,707,708,708,708, // TBUFFER_LOAD_FORMAT_D16_XYZ
708,709,709,710,710,710,711,711,711,711,712,712, // TBUFFER_LOAD_FORMAT_D16_XYZ
713,713,713,714,714,714,714,715,715,716,716,716,717,717,717,717,718,718,695,695,695,696,696,696, // TBUFFER_LOAD_FORMAT_D16_XY
696,697,697,698,698,698,699,699,699,699,700,700, // TBUFFER_LOAD_FORMAT_D16_XY
713,713,713,714,714,714,714,715,715,716,716,716,717,717,717,717,718,718,713,713,713,714,714,714, // TBUFFER_LOAD_FORMAT_D16_X
714,715,715,716,716,716,717,717,717,717,718,718, // TBUFFER_LOAD_FORMAT_D16_X
701,701,701,702,702,702,702,703,703,704,704,704,705,705,705,705,706,706, // TBUFFER_LOAD_FORMAT_XYZW
707,707,707,708,708,708,708,709,709,710,710,710,711,711,711,711,712,712, // TBUFFER_LOAD_FORMAT_XYZ
695,695,695,696,696,696,696,697,697,698,698,698,699,699,699,699,700,700, // TBUFFER_LOAD_FORMAT_XY
713,713,713,714,714,714,714,715,715,716,716,716,717,717,717,717,718,718, // TBUFFER_LOAD_FORMAT_X
719,719,719,720,720,720,720,721,721,722,722,722,723,723,723,723,724,724,725,725,725,726,726,726, // TBUFFER_STORE_FORMAT_D16_XYZW
726,727,727,728,728,728,729,729,729,729,730,730, // TBUFFER_STORE_FORMAT_D16_XYZW
719,719,719,720,720,720,720,721,721,722,722,722,723,723,723,723,724,724,731,731,731,732,732,732, // TBUFFER_STORE_FORMAT_D16_XYZ
732,733,733,734,734,734,735,735,735,735,736,736, // TBUFFER_STORE_FORMAT_D16_XYZ
737,737,737,738,738,738,738,739,739,740,740,740,741,741,741,741,742,742,719,719,719,720,720,720, // TBUFFER_STORE_FORMAT_D16_XY
720,721,721,722,722,722,723,723,723,723,724,724, // TBUFFER_STORE_FORMAT_D16_XY
737,737,737,738,738,738,738,739,739,740,740,740,741,741,741,741,742,742,737,737,737,738,738,738, // TBUFFER_STORE_FORMAT_D16_X
738,739,739,740,740,740,741,741,741,741,742,742, // TBUFFER_STORE_FORMAT_D16_X
725,725,725,726,726,726,726,727,727,728,728,728,729,729,729,729,730,730, // TBUFFER_STORE_FORMAT_XYZW
731,731,731,732,732,732,732,733,733,734,734,734,735,735,735,735,736,736, // TBUFFER_STORE_FORMAT_XYZ
719,719,719,720,720,720,720,721,721,722,722,722,723,723,723,723,724,724, // TBUFFER_STORE_FORMAT_XY
737,737,737,738,738,738,738,739,739,740,740,740,741,741,741,741,742,742, // TBUFFER_STORE_FORMAT_X
743, // TENSOR_LOAD_TO_LDS
744, // TENSOR_LOAD_TO_LDS_D2
745, // TENSOR_SAVE
292, // TENSOR_STOP
743, // TENSOR_STORE_FROM_LDS
744, // TENSOR_STORE_FROM_LDS_D2
746, // V_ACCVGPR_MOV_B32
747, // V_ACCVGPR_READ_B32
748, // V_ACCVGPR_WRITE_B32
749,750, // V_ADD3_U32
751,752,753,754,755, // V_ADDC_U32
751,752,756,757,755, // V_ADD_CO_U32
758,759,760,761,762,763,760,761,764,764,765,766,767,768,764, // V_ADD_F16
758,769,770,771,772, // V_ADD_F32
773,774,775,776,773,774, // V_ADD_F64
777,778,777,779,780,781, // V_ADD_I16
782,783, // V_ADD_I32
749,750, // V_ADD_LSHL_U32
784,785, // V_ADD_MAX_I32
784,785, // V_ADD_MAX_U32
784,785, // V_ADD_MIN_I32
784,785, // V_ADD_MIN_U32
777,778,777,779,780,781, // V_ADD_NC_U16
751,786,787,788,789, // V_ADD_U16
751,752,782,783,755, // V_ADD_U32
790, // V_ADD_U64_PSEUDO
791,792,793,794, // V_ADD_U64
749,750,795,796,797,798,799,800, // V_ALIGNBIT_B32
749,750,795,796,797,798,799,800, // V_ALIGNBYTE_B32
801,802,803,804, // V_AND_B16
751,752,805,806,755, // V_AND_B32
749,750, // V_AND_OR_B32
751,786,801,802,801,802,777,789,803,804, // V_ASHRREV_I16
751,752,805,806,755, // V_ASHRREV_I32
807,808, // V_ASHRREV_I64
751,752,805,806,755, // V_ASHR_I32
809,810, // V_ASHR_I64
811,812, // V_ASHR_PK_I8_I32
811,812, // V_ASHR_PK_U8_I32
751,752,805,806,755, // V_BCNT_U32_B32
749,750, // V_BFE_I32
749,750, // V_BFE_U32
749,750, // V_BFI_B32
751,752,805,806,755, // V_BFM_B32
813,814,814,813,815, // V_BFREV_B32
816,817,816,817,816,817,818,819, // V_BITOP3_B16
820,821, // V_BITOP3_B32
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_CEIL_F16
822,833,834,825,835, // V_CEIL_F32
836,837,838,839, // V_CEIL_F64
840,840, // V_CLREXCP
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_EQ_F32
849,850,849,851, // V_CMPSX_EQ_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_F_F32
849,850,849,851, // V_CMPSX_F_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_GE_F32
849,850,849,851, // V_CMPSX_GE_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_GT_F32
849,850,849,851, // V_CMPSX_GT_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_LE_F32
849,850,849,851, // V_CMPSX_LE_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_LG_F32
849,850,849,851, // V_CMPSX_LG_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_LT_F32
849,850,849,851, // V_CMPSX_LT_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_NEQ_F32
849,850,849,851, // V_CMPSX_NEQ_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_NGE_F32
849,850,849,851, // V_CMPSX_NGE_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_NGT_F32
849,850,849,851, // V_CMPSX_NGT_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_NLE_F32
849,850,849,851, // V_CMPSX_NLE_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_NLG_F32
849,850,849,851, // V_CMPSX_NLG_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_NLT_F32
849,850,849,851, // V_CMPSX_NLT_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_O_F32
849,850,849,851, // V_CMPSX_O_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_TRU_F32
849,850,849,851, // V_CMPSX_TRU_F64
841,842,843,844,841,842,845,846,847,848, // V_CMPSX_U_F32
849,850,849,851, // V_CMPSX_U_F64
841,842,843,844,848, // V_CMPS_EQ_F32
849,850, // V_CMPS_EQ_F64
841,842,843,844,848, // V_CMPS_F_F32
849,850, // V_CMPS_F_F64
841,842,843,844,848, // V_CMPS_GE_F32
849,850, // V_CMPS_GE_F64
841,842,843,844,848, // V_CMPS_GT_F32
849,850, // V_CMPS_GT_F64
841,842,843,844,848, // V_CMPS_LE_F32
849,850, // V_CMPS_LE_F64
841,842,843,844,848, // V_CMPS_LG_F32
849,850, // V_CMPS_LG_F64
841,842,843,844,848, // V_CMPS_LT_F32
849,850, // V_CMPS_LT_F64
841,842,843,844,848, // V_CMPS_NEQ_F32
849,850, // V_CMPS_NEQ_F64
841,842,843,844,848, // V_CMPS_NGE_F32
849,850, // V_CMPS_NGE_F64
841,842,843,844,848, // V_CMPS_NGT_F32
849,850, // V_CMPS_NGT_F64
841,842,843,844,848, // V_CMPS_NLE_F32
849,850, // V_CMPS_NLE_F64
841,842,843,844,848, // V_CMPS_NLG_F32
849,850, // V_CMPS_NLG_F64
841,842,843,844,848, // V_CMPS_NLT_F32
849,850, // V_CMPS_NLT_F64
841,842,843,844,848, // V_CMPS_O_F32
849,850, // V_CMPS_O_F64
841,842,843,844,848, // V_CMPS_TRU_F32
849,850, // V_CMPS_TRU_F64
841,842,843,844,848, // V_CMPS_U_F32
849,850, // V_CMPS_U_F64
852,853,854,855,856,857,858,859,856,857,860,861,862,863,852,842,864,865,862,863,866,867,868,869, // V_CMPX_CLASS_F16
866,867,870,871,862,863, // V_CMPX_CLASS_F16
841,853,872,855,841,842,873,865,847,848, // V_CMPX_CLASS_F32
874,875,874,876, // V_CMPX_CLASS_F64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_EQ_F16
866,867,883,884,862,863, // V_CMPX_EQ_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_EQ_F32
849,850,849,851, // V_CMPX_EQ_F64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_EQ_I16
895,867,898,899,893,894, // V_CMPX_EQ_I16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_EQ_I32
907,908,907,909, // V_CMPX_EQ_I64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_EQ_U16
895,867,898,899,893,894, // V_CMPX_EQ_U16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_EQ_U32
907,908,907,909, // V_CMPX_EQ_U64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_F_F16
866,867,883,884,862,863, // V_CMPX_F_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_F_F32
849,850,849,851, // V_CMPX_F_F64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_F_I16
895,867,898,899,893,894, // V_CMPX_F_I16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_F_I32
907,908,907,909, // V_CMPX_F_I64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_F_U16
895,867,898,899,893,894, // V_CMPX_F_U16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_F_U32
907,908,907,909, // V_CMPX_F_U64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_GE_F16
866,867,883,884,862,863, // V_CMPX_GE_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_GE_F32
849,850,849,851, // V_CMPX_GE_F64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_GE_I16
895,867,898,899,893,894, // V_CMPX_GE_I16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_GE_I32
907,908,907,909, // V_CMPX_GE_I64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_GE_U16
895,867,898,899,893,894, // V_CMPX_GE_U16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_GE_U32
907,908,907,909, // V_CMPX_GE_U64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_GT_F16
866,867,883,884,862,863, // V_CMPX_GT_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_GT_F32
849,850,849,851, // V_CMPX_GT_F64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_GT_I16
895,867,898,899,893,894, // V_CMPX_GT_I16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_GT_I32
907,908,907,909, // V_CMPX_GT_I64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_GT_U16
895,867,898,899,893,894, // V_CMPX_GT_U16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_GT_U32
907,908,907,909, // V_CMPX_GT_U64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_LE_F16
866,867,883,884,862,863, // V_CMPX_LE_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_LE_F32
849,850,849,851, // V_CMPX_LE_F64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_LE_I16
895,867,898,899,893,894, // V_CMPX_LE_I16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_LE_I32
907,908,907,909, // V_CMPX_LE_I64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_LE_U16
895,867,898,899,893,894, // V_CMPX_LE_U16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_LE_U32
907,908,907,909, // V_CMPX_LE_U64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_LG_F16
866,867,883,884,862,863, // V_CMPX_LG_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_LG_F32
849,850,849,851, // V_CMPX_LG_F64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_LT_F16
866,867,883,884,862,863, // V_CMPX_LT_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_LT_F32
849,850,849,851, // V_CMPX_LT_F64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_LT_I16
895,867,898,899,893,894, // V_CMPX_LT_I16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_LT_I32
907,908,907,909, // V_CMPX_LT_I64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_LT_U16
895,867,898,899,893,894, // V_CMPX_LT_U16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_LT_U32
907,908,907,909, // V_CMPX_LT_U64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_NEQ_F16
866,867,883,884,862,863, // V_CMPX_NEQ_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_NEQ_F32
849,850,849,851, // V_CMPX_NEQ_F64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_NE_I16
895,867,898,899,893,894, // V_CMPX_NE_I16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_NE_I32
907,908,907,909, // V_CMPX_NE_I64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_NE_U16
895,867,898,899,893,894, // V_CMPX_NE_U16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_NE_U32
907,908,907,909, // V_CMPX_NE_U64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_NGE_F16
866,867,883,884,862,863, // V_CMPX_NGE_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_NGE_F32
849,850,849,851, // V_CMPX_NGE_F64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_NGT_F16
866,867,883,884,862,863, // V_CMPX_NGT_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_NGT_F32
849,850,849,851, // V_CMPX_NGT_F64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_NLE_F16
866,867,883,884,862,863, // V_CMPX_NLE_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_NLE_F32
849,850,849,851, // V_CMPX_NLE_F64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_NLG_F16
866,867,883,884,862,863, // V_CMPX_NLG_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_NLG_F32
849,850,849,851, // V_CMPX_NLG_F64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_NLT_F16
866,867,883,884,862,863, // V_CMPX_NLT_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_NLT_F32
849,850,849,851, // V_CMPX_NLT_F64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_O_F16
866,867,883,884,862,863, // V_CMPX_O_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_O_F32
849,850,849,851, // V_CMPX_O_F64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_TRU_F16
866,867,883,884,862,863, // V_CMPX_TRU_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_TRU_F32
849,850,849,851, // V_CMPX_TRU_F64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_T_I16
895,867,898,899,893,894, // V_CMPX_T_I16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_T_I32
907,908,907,909, // V_CMPX_T_I64
885,886,887,888,889,890,887,888,889,890,891,892,893,894,885,886,891,892,893,894,895,867,896,897, // V_CMPX_T_U16
895,867,898,899,893,894, // V_CMPX_T_U16
900,886,901,902,900,886,903,904,905,906, // V_CMPX_T_U32
907,908,907,909, // V_CMPX_T_U64
852,842,877,878,856,857,877,878,856,857,879,880,862,863,852,842,879,880,862,863,866,867,881,882, // V_CMPX_U_F16
866,867,883,884,862,863, // V_CMPX_U_F16
841,842,843,844,841,842,845,846,847,848, // V_CMPX_U_F32
849,850,849,851, // V_CMPX_U_F64
852,853,854,855,856,857,858,859,863,863,866,867,868,869,863, // V_CMP_CLASS_F16
841,853,872,855,848, // V_CMP_CLASS_F32
874,875, // V_CMP_CLASS_F64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_EQ_F16
841,842,843,844,848, // V_CMP_EQ_F32
849,850, // V_CMP_EQ_F64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_EQ_I16
900,886,901,902,906, // V_CMP_EQ_I32
907,908, // V_CMP_EQ_I64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_EQ_U16
900,886,901,902,906, // V_CMP_EQ_U32
907,908, // V_CMP_EQ_U64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_F_F16
841,842,843,844,848, // V_CMP_F_F32
849,850, // V_CMP_F_F64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_F_I16
900,886,901,902,906, // V_CMP_F_I32
907,908, // V_CMP_F_I64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_F_U16
900,886,901,902,906, // V_CMP_F_U32
907,908, // V_CMP_F_U64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_GE_F16
841,842,843,844,848, // V_CMP_GE_F32
849,850, // V_CMP_GE_F64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_GE_I16
900,886,901,902,906, // V_CMP_GE_I32
907,908, // V_CMP_GE_I64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_GE_U16
900,886,901,902,906, // V_CMP_GE_U32
907,908, // V_CMP_GE_U64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_GT_F16
841,842,843,844,848, // V_CMP_GT_F32
849,850, // V_CMP_GT_F64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_GT_I16
900,886,901,902,906, // V_CMP_GT_I32
907,908, // V_CMP_GT_I64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_GT_U16
900,886,901,902,906, // V_CMP_GT_U32
907,908, // V_CMP_GT_U64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_LE_F16
841,842,843,844,848, // V_CMP_LE_F32
849,850, // V_CMP_LE_F64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_LE_I16
900,886,901,902,906, // V_CMP_LE_I32
907,908, // V_CMP_LE_I64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_LE_U16
900,886,901,902,906, // V_CMP_LE_U32
907,908, // V_CMP_LE_U64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_LG_F16
841,842,843,844,848, // V_CMP_LG_F32
849,850, // V_CMP_LG_F64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_LT_F16
841,842,843,844,848, // V_CMP_LT_F32
849,850, // V_CMP_LT_F64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_LT_I16
900,886,901,902,906, // V_CMP_LT_I32
907,908, // V_CMP_LT_I64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_LT_U16
900,886,901,902,906, // V_CMP_LT_U32
907,908, // V_CMP_LT_U64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_NEQ_F16
841,842,843,844,848, // V_CMP_NEQ_F32
849,850, // V_CMP_NEQ_F64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_NE_I16
900,886,901,902,906, // V_CMP_NE_I32
907,908, // V_CMP_NE_I64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_NE_U16
900,886,901,902,906, // V_CMP_NE_U32
907,908, // V_CMP_NE_U64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_NGE_F16
841,842,843,844,848, // V_CMP_NGE_F32
849,850, // V_CMP_NGE_F64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_NGT_F16
841,842,843,844,848, // V_CMP_NGT_F32
849,850, // V_CMP_NGT_F64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_NLE_F16
841,842,843,844,848, // V_CMP_NLE_F32
849,850, // V_CMP_NLE_F64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_NLG_F16
841,842,843,844,848, // V_CMP_NLG_F32
849,850, // V_CMP_NLG_F64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_NLT_F16
841,842,843,844,848, // V_CMP_NLT_F32
849,850, // V_CMP_NLT_F64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_O_F16
841,842,843,844,848, // V_CMP_O_F32
849,850, // V_CMP_O_F64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_TRU_F16
841,842,843,844,848, // V_CMP_TRU_F32
849,850, // V_CMP_TRU_F64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_T_I16
900,886,901,902,906, // V_CMP_T_I32
907,908, // V_CMP_T_I64
885,886,887,888,889,890,887,888,894,894,895,867,896,897,894, // V_CMP_T_U16
900,886,901,902,906, // V_CMP_T_U32
907,908, // V_CMP_T_U64
852,842,877,878,856,857,877,878,863,863,866,867,881,882,863, // V_CMP_U_F16
841,842,843,844,848, // V_CMP_U_F32
849,850, // V_CMP_U_F64
758,769,910,911,912,758,769,913,914,912, // V_CNDMASK_B16
758,769,915,916,912, // V_CNDMASK_B32
917, // V_CNDMASK_B64_PSEUDO
822,918,919,822,826,920,919,822,828,828,829,921,922,923,828, // V_COS_BF16
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_COS_F16
822,833,834,825,835, // V_COS_F32
924,925, // V_CUBEID_F32
924,925, // V_CUBEMA_F32
924,925, // V_CUBESC_F32
924,925, // V_CUBETC_F32
822,814,926,927,928,929,926,927,930,931,932,933,934,930, // V_CVT_F16_BF8
822,833,834,825,928,935,834,825,835,835,931,936,937,938,835, // V_CVT_F16_F32
822,814,926,927,928,929,926,927,930,931,932,933,934,930, // V_CVT_F16_FP8
813,939,940,941,942,943,940,941,944,944,829,945,946,832,944, // V_CVT_F16_I16
813,939,940,941,942,943,940,941,944,944,829,945,946,832,944, // V_CVT_F16_U16
822,918,947,825,948,949,947,825,828,948,949,950,951,828,952,953,954,955,828,828,952,953,956,957, // V_CVT_F32_BF16
828, // V_CVT_F32_BF16
813,814,958,959, // V_CVT_F32_BF8_OP_SEL
813,814,960,941,961, // V_CVT_F32_BF8
822,823,824,825,948,962,824,825,828,828,952,963,964,957,828, // V_CVT_F32_F16
965,966,967,968, // V_CVT_F32_F64
813,814,958,959, // V_CVT_F32_FP8_OP_SEL
813,814,960,941,813,814,969,970,961, // V_CVT_F32_FP8
813,814,960,941,930, // V_CVT_F32_I32
813,814,960,941,930, // V_CVT_F32_U32
813,814,960,941,930, // V_CVT_F32_UBYTE0
813,814,960,941,930, // V_CVT_F32_UBYTE1
813,814,960,941,930, // V_CVT_F32_UBYTE2
813,814,960,941,930, // V_CVT_F32_UBYTE3
971,972,973,974, // V_CVT_F64_F32
975,976,977,978, // V_CVT_F64_I32
975,976,977,978, // V_CVT_F64_U32
822,833,979,980,981, // V_CVT_FLR_I32_F32
822,823,824,825,826,827,824,825,982,982,829,830,831,832,982, // V_CVT_I16_F16
822,833,834,825,981, // V_CVT_I32_F32
965,966,967,968, // V_CVT_I32_F64
813,939,939,813,983,984,939,813,985,985,952,986,987,955,985, // V_CVT_I32_I16
822,823,824,825,826,827,824,825,982,982,829,830,831,832,982, // V_CVT_NORM_I16_F16
822,823,824,825,826,827,824,825,982,982,829,830,831,832,982, // V_CVT_NORM_U16_F16
813,814,960,941,930, // V_CVT_OFF_F32_I4
769,988, // V_CVT_PKACCUM_U8_F32
989,990,989,990,991,992, // V_CVT_PKNORM_I16_F16
758,769,993,994,912, // V_CVT_PKNORM_I16_F32
989,990,989,990,991,992, // V_CVT_PKNORM_U16_F16
758,769,993,994,912, // V_CVT_PKNORM_U16_F32
758,769,770,771,772, // V_CVT_PKRTZ_F16_F32
770,771, // V_CVT_PK_BF16_F32
995,996,995,996,997,998, // V_CVT_PK_BF8_F16
999,1000,999,1000,1001,1002, // V_CVT_PK_BF8_F32
822,939,1003,951,948,984,1003,951,952,986,987,955, // V_CVT_PK_F16_BF8
770,771, // V_CVT_PK_F16_F32
822,939,1003,951,948,984,1003,951,952,986,987,955, // V_CVT_PK_F16_FP8
975,976,977,978,1004,1005,1006,1007,1008,1009,1010, // V_CVT_PK_F32_BF8
975,976,977,978,1004,1005,1006,1007,1008,1009,1010, // V_CVT_PK_F32_FP8
995,996,995,996,997,998, // V_CVT_PK_FP8_F16
999,1000,999,1000,1011,1012,1011,1012,1013,1014,1001,1002, // V_CVT_PK_FP8_F32
993,994, // V_CVT_PK_I16_F32
751,752,805,806,755, // V_CVT_PK_I16_I32
993,994, // V_CVT_PK_U16_F32
751,752,805,806,755, // V_CVT_PK_U16_U32
1015,1016, // V_CVT_PK_U8_F32
822,833,979,980,981, // V_CVT_RPI_I32_F32
1017, // V_CVT_SCALEF32_2XPK16_BF6_F32
1017, // V_CVT_SCALEF32_2XPK16_FP6_F32
1018, // V_CVT_SCALEF32_F16_BF8
1018, // V_CVT_SCALEF32_F16_FP8
1019, // V_CVT_SCALEF32_F32_BF8
1019, // V_CVT_SCALEF32_F32_FP8
1020, // V_CVT_SCALEF32_PK16_BF6_BF16
1020, // V_CVT_SCALEF32_PK16_BF6_F16
1021, // V_CVT_SCALEF32_PK16_BF6_F32
1020, // V_CVT_SCALEF32_PK16_FP6_BF16
1020, // V_CVT_SCALEF32_PK16_FP6_F16
1021, // V_CVT_SCALEF32_PK16_FP6_F32
1022, // V_CVT_SCALEF32_PK32_BF16_BF6
1022, // V_CVT_SCALEF32_PK32_BF16_FP6
1023, // V_CVT_SCALEF32_PK32_BF6_BF16
1023, // V_CVT_SCALEF32_PK32_BF6_F16
1022, // V_CVT_SCALEF32_PK32_F16_BF6
1022, // V_CVT_SCALEF32_PK32_F16_FP6
1024, // V_CVT_SCALEF32_PK32_F32_BF6
1024, // V_CVT_SCALEF32_PK32_F32_FP6
1023, // V_CVT_SCALEF32_PK32_FP6_BF16
1023, // V_CVT_SCALEF32_PK32_FP6_F16
1025, // V_CVT_SCALEF32_PK8_BF8_BF16
1025, // V_CVT_SCALEF32_PK8_BF8_F16
1026, // V_CVT_SCALEF32_PK8_BF8_F32
1027, // V_CVT_SCALEF32_PK8_FP4_BF16
1027, // V_CVT_SCALEF32_PK8_FP4_F16
1028, // V_CVT_SCALEF32_PK8_FP4_F32
1025, // V_CVT_SCALEF32_PK8_FP8_BF16
1025, // V_CVT_SCALEF32_PK8_FP8_F16
1026, // V_CVT_SCALEF32_PK8_FP8_F32
1019, // V_CVT_SCALEF32_PK_BF16_BF8
1019, // V_CVT_SCALEF32_PK_BF16_FP4
1019, // V_CVT_SCALEF32_PK_BF16_FP8
1029, // V_CVT_SCALEF32_PK_BF8_BF16
1030, // V_CVT_SCALEF32_PK_BF8_F16
1031, // V_CVT_SCALEF32_PK_BF8_F32
1019, // V_CVT_SCALEF32_PK_F16_BF8
1019, // V_CVT_SCALEF32_PK_F16_FP4
1019, // V_CVT_SCALEF32_PK_F16_FP8
1032,1033, // V_CVT_SCALEF32_PK_F32_BF8
1032,1033, // V_CVT_SCALEF32_PK_F32_FP4
1032,1033, // V_CVT_SCALEF32_PK_F32_FP8
1034, // V_CVT_SCALEF32_PK_FP4_BF16
1035, // V_CVT_SCALEF32_PK_FP4_F16
1031, // V_CVT_SCALEF32_PK_FP4_F32
1029, // V_CVT_SCALEF32_PK_FP8_BF16
1030, // V_CVT_SCALEF32_PK_FP8_F16
1031, // V_CVT_SCALEF32_PK_FP8_F32
1036, // V_CVT_SCALEF32_SR_BF8_BF16
1037, // V_CVT_SCALEF32_SR_BF8_F16
1038, // V_CVT_SCALEF32_SR_BF8_F32
1036, // V_CVT_SCALEF32_SR_FP8_BF16
1037, // V_CVT_SCALEF32_SR_FP8_F16
1038, // V_CVT_SCALEF32_SR_FP8_F32
1039, // V_CVT_SCALEF32_SR_PK16_BF6_BF16
1039, // V_CVT_SCALEF32_SR_PK16_BF6_F16
1040, // V_CVT_SCALEF32_SR_PK16_BF6_F32
1039, // V_CVT_SCALEF32_SR_PK16_FP6_BF16
1039, // V_CVT_SCALEF32_SR_PK16_FP6_F16
1040, // V_CVT_SCALEF32_SR_PK16_FP6_F32
1041, // V_CVT_SCALEF32_SR_PK32_BF6_BF16
1041, // V_CVT_SCALEF32_SR_PK32_BF6_F16
1042, // V_CVT_SCALEF32_SR_PK32_BF6_F32
1041, // V_CVT_SCALEF32_SR_PK32_FP6_BF16
1041, // V_CVT_SCALEF32_SR_PK32_FP6_F16
1042, // V_CVT_SCALEF32_SR_PK32_FP6_F32
1043, // V_CVT_SCALEF32_SR_PK8_BF8_BF16
1043, // V_CVT_SCALEF32_SR_PK8_BF8_F16
1044, // V_CVT_SCALEF32_SR_PK8_BF8_F32
1045, // V_CVT_SCALEF32_SR_PK8_FP4_BF16
1045, // V_CVT_SCALEF32_SR_PK8_FP4_F16
1046, // V_CVT_SCALEF32_SR_PK8_FP4_F32
1043, // V_CVT_SCALEF32_SR_PK8_FP8_BF16
1043, // V_CVT_SCALEF32_SR_PK8_FP8_F16
1044, // V_CVT_SCALEF32_SR_PK8_FP8_F32
1047, // V_CVT_SCALEF32_SR_PK_FP4_BF16
1048, // V_CVT_SCALEF32_SR_PK_FP4_F16
1049, // V_CVT_SCALEF32_SR_PK_FP4_F32
1050, // V_CVT_SCALE_PK16_BF16_BF6
1050, // V_CVT_SCALE_PK16_BF16_FP6
1050, // V_CVT_SCALE_PK16_F16_BF6
1050, // V_CVT_SCALE_PK16_F16_FP6
1051, // V_CVT_SCALE_PK16_F32_BF6
1051, // V_CVT_SCALE_PK16_F32_FP6
1052, // V_CVT_SCALE_PK8_BF16_BF8
1053, // V_CVT_SCALE_PK8_BF16_FP4
1052, // V_CVT_SCALE_PK8_BF16_FP8
1052, // V_CVT_SCALE_PK8_F16_BF8
1053, // V_CVT_SCALE_PK8_F16_FP4
1052, // V_CVT_SCALE_PK8_F16_FP8
1054, // V_CVT_SCALE_PK8_F32_BF8
1055, // V_CVT_SCALE_PK8_F32_FP4
1054, // V_CVT_SCALE_PK8_F32_FP8
1056, // V_CVT_SR_BF16_F32
1057,1058,1057,1058,1059,1060, // V_CVT_SR_BF8_F16
1061,1062,1063,1064, // V_CVT_SR_BF8_F32
1056, // V_CVT_SR_F16_F32
1057,1058,1057,1058,1059,1060, // V_CVT_SR_FP8_F16
1061,1062,1065,1066,1063,1064, // V_CVT_SR_FP8_F32
1067,1068, // V_CVT_SR_PK_BF16_F32
1067,1068, // V_CVT_SR_PK_F16_F32
822,823,824,825,826,827,824,825,982,982,829,830,831,832,982, // V_CVT_U16_F16
822,833,834,825,981, // V_CVT_U32_F32
965,966,967,968, // V_CVT_U32_F64
813,939,939,813,983,984,939,813,985,985,952,986,987,955,985, // V_CVT_U32_U16
1069,1070,1071,1072,1071,1072,1073,1074, // V_DIV_FIXUP_F16
924, // V_DIV_FIXUP_F32
1075,1076, // V_DIV_FIXUP_F64
924, // V_DIV_FMAS_F32
1075,1076, // V_DIV_FMAS_F64
1077, // V_DIV_SCALE_F32
1078,1079, // V_DIV_SCALE_F64
1080,1081,1082,1083, // V_DOT2C_F32_BF16
1080,1084,1085,1086, // V_DOT2C_F32_F16
1080,1087,1088, // V_DOT2C_I32_I16
1089,1090,1089,1090,1091,1092, // V_DOT2_BF16_BF16
1093,1094,1093,1094,1095,1096, // V_DOT2_F16_F16
1097,1098, // V_DOT2_F32_BF16
1099,1100, // V_DOT2_F32_F16
1101, // V_DOT2_I32_I16
1101, // V_DOT2_U32_U16
1080,1087,1088, // V_DOT4C_I32_I8
1102,1103, // V_DOT4_F32_BF8_BF8
1102,1103, // V_DOT4_F32_BF8_FP8
1102,1103, // V_DOT4_F32_FP8_BF8
1102,1103, // V_DOT4_F32_FP8_FP8
1104, // V_DOT4_I32_I8
1104, // V_DOT4_I32_IU8
1104, // V_DOT4_U32_U8
1080,1087,1088, // V_DOT8C_I32_I4
1104, // V_DOT8_I32_I4
1104, // V_DOT8_I32_IU4
1104, // V_DOT8_U32_U4
822,918,919,822,826,920,919,822,828,828,829,921,922,923,828, // V_EXP_BF16
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_EXP_F16
822,833,834,825,835, // V_EXP_F32
822,833,834,825,835, // V_EXP_LEGACY_F32
813,814,814,813,815, // V_FFBH_I32
813,814,814,813,815, // V_FFBH_U32
813,814,814,813,815, // V_FFBL_B32
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_FLOOR_F16
822,833,834,825,835, // V_FLOOR_F32
836,837,838,839, // V_FLOOR_F64
1105,1106,1107, // V_FMAAK_F16
1108, // V_FMAAK_F32
1109, // V_FMAAK_F64
1080,1110,1111,1112,1113,1114,1111,1112,1115,1115,1116,1117,1118,1119,1115, // V_FMAC_F16
1080,1120,1121,1122,1123, // V_FMAC_F32
1124,1125,1126,1127, // V_FMAC_F64
1120,1121,1122,1123, // V_FMAC_LEGACY_F32
1128,1129,1130, // V_FMAMK_F16
1131, // V_FMAMK_F32
1132, // V_FMAMK_F64
1069,1070,1071,1072,1071,1072,1073,1074, // V_FMA_F16
924,925, // V_FMA_F32
1075,1076, // V_FMA_F64
924,925, // V_FMA_LEGACY_F32
1133,1134, // V_FMA_MIXHI_BF16
1135,1136, // V_FMA_MIXHI_F16
1133,1134, // V_FMA_MIXLO_BF16
1135,1136, // V_FMA_MIXLO_F16
1137,1138, // V_FMA_MIX_BF16
1137,1138, // V_FMA_MIX_F16
1139, // V_FMA_MIX_F32
1140,1141, // V_FMA_MIX_F32_BF16
1142, // V_FMA_MIX_F32
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_FRACT_F16
822,833,834,825,835, // V_FRACT_F32
836,837,838,839, // V_FRACT_F64
822,823,824,825,826,827,824,825,982,982,829,830,831,832,982, // V_FREXP_EXP_I16_F16
822,833,979,980,981, // V_FREXP_EXP_I32_F32
965,966,967,968, // V_FREXP_EXP_I32_F64
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_FREXP_MANT_F16
822,833,834,825,835, // V_FREXP_MANT_F32
836,837,838,839, // V_FREXP_MANT_F64
1143,1144,1145,1146,1147,1148,1149,1150,1151,1152,1153,1154,1155,1156, // V_INDIRECT_REG_READ_GPR_IDX_B32
1157,1158,1159,1160,1161,1162,1163,1164,1165,1166,1167,1168,1169,1170, // V_INDIRECT_REG_WRITE_GPR_IDX_B32
1171,1172,1173,1174,1175,1176,1177,1178,1179,1180,1181,1182,1183,1184, // V_INDIRECT_REG_WRITE_MOVREL_B32
1185,1186, // V_INTERP_MOV_F32
1187,1188, // V_INTERP_P10_F16_F32
1189, // V_INTERP_P10_F32
1187,1188, // V_INTERP_P10_RTZ_F16_F32
1190, // V_INTERP_P1LL_F16
1191, // V_INTERP_P1LV_F16
1192, // V_INTERP_P1_F32
1192, // V_INTERP_P1_F32_16bank
1193, // V_INTERP_P1_F32
1194, // V_INTERP_P2_F16
1187,1195, // V_INTERP_P2_F16_F32
1196, // V_INTERP_P2_F16
1197,1193,1189, // V_INTERP_P2_F32
1187,1195, // V_INTERP_P2_RTZ_F16_F32
758,759,760,761,762,763,760,761,764,764,765,766,767,768,764, // V_LDEXP_F16
758,769,1198,1199,772, // V_LDEXP_F32
1200,1201, // V_LDEXP_F64
749,750, // V_LERP_U8
822,918,919,822,826,920,919,822,828,828,829,921,922,923,828, // V_LOG_BF16
822,833,834,825,835, // V_LOG_CLAMP_F32
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_LOG_F16
822,833,834,825,835, // V_LOG_F32
822,833,834,825,835, // V_LOG_LEGACY_F32
751,786,801,802,801,802,777,789,803,804, // V_LSHLREV_B16
751,752,805,806,755, // V_LSHLREV_B32
807,808,1202,1203,807,808, // V_LSHLREV_B64
749,750, // V_LSHL_ADD_U32
1204,1205, // V_LSHL_ADD_U64
751,752,805,806,755, // V_LSHL_B32
809,810, // V_LSHL_B64
749,750, // V_LSHL_OR_B32
751,786,801,802,801,802,777,789,803,804, // V_LSHRREV_B16
751,752,805,806,755, // V_LSHRREV_B32
807,808, // V_LSHRREV_B64
751,752,805,806,755, // V_LSHR_B32
809,810, // V_LSHR_B64
1080,1110,1111,1112,1115, // V_MAC_F16
1080,1120,1121,1122,1123, // V_MAC_F32
1120,1121,1122,1123, // V_MAC_LEGACY_F32
1105, // V_MADAK_F16
1108, // V_MADAK_F32
1206, // V_MADMK_F16
1207, // V_MADMK_F32
1069,1070,1071,1072, // V_MAD_F16
924,925, // V_MAD_F32
1208,1209,1210,1211,1210,1212,1213,1214, // V_MAD_I16
1215,1216,1215,1217,1218,1219, // V_MAD_I32_I16
784,785, // V_MAD_I32_I24
1220,1221,1220, // V_MAD_I64_I32
924,925, // V_MAD_LEGACY_F32
1135,1136, // V_MAD_MIXHI_F16
1135,1136, // V_MAD_MIXLO_F16
1139,1142, // V_MAD_MIX_F32
1222,1223, // V_MAD_NC_I64_I32
1222,1223, // V_MAD_NC_U64_U32
1208,1209,1210,1211,1210,1212,1213,1214, // V_MAD_U16
1215,1216,1215,1217,1218,1219, // V_MAD_U32_U16
784,785, // V_MAD_U32_U24
749,750, // V_MAD_U32
1220,1221,1220, // V_MAD_U64_U32
1071,1072,1071,1072,1073,1074, // V_MAX3_F16
924,925, // V_MAX3_F32
1210,1211,1210,1212,1213,1214, // V_MAX3_I16
749,750, // V_MAX3_I32
1210,1211,1210,1212,1213,1214, // V_MAX3_U16
749,750, // V_MAX3_U32
1071,1072,1071,1072,1073,1074, // V_MAXIMUM3_F16
924,925, // V_MAXIMUM3_F32
1071,1072,1071,1072,1073,1074, // V_MAXIMUMMINIMUM_F16
924,925, // V_MAXIMUMMINIMUM_F32
1224,1225,1224,1225,767,768, // V_MAXIMUM_F16
770,771, // V_MAXIMUM_F32
773,774, // V_MAXIMUM_F64
1071,1072,1071,1072,1073,1074, // V_MAXMIN_F16
924,925, // V_MAXMIN_F32
749,750, // V_MAXMIN_I32
749,750, // V_MAXMIN_U32
1226,1227, // V_MAX_BF16_PSEUDO
758,759,760,761,762,763,760,761,764,764,765,766,767,768,764, // V_MAX_F16
758,769,770,771,772, // V_MAX_F32
773,774, // V_MAX_F64
751,786,801,802,801,802,777,789,803,804, // V_MAX_I16
751,752,805,806,755, // V_MAX_I32
1228,1229, // V_MAX_I64
758,769,770,771,772, // V_MAX_LEGACY_F32
775,776,773,774, // V_MAX_NUM_F64
751,786,801,802,801,802,777,789,803,804, // V_MAX_U16
751,752,805,806,755, // V_MAX_U32
1228,1229, // V_MAX_U64
751,752,805,806,755, // V_MBCNT_HI_U32_B32
751,752,805,806,755, // V_MBCNT_LO_U32_B32
1071,1072,1071,1072,1073,1074, // V_MED3_F16
924,925, // V_MED3_F32
1210,1211,1210,1212,1213,1214, // V_MED3_I16
749,750, // V_MED3_I32
1210,1211,1210,1212,1213,1214, // V_MED3_U16
749,750, // V_MED3_U32
1230,1231,1232,1233,1234,1235,1236,1237,1238,1239,1240,1241,1242,1243,1244,1245,1246,1247, // V_MFMA_F32_16X16X128_F8F6F4
1248,1249, // V_MFMA_F32_16X16X16BF16_1K
1248,1249, // V_MFMA_F32_16X16X16F16
1250,1251,1252,1253, // V_MFMA_F32_16X16X1F32
1254,1255,1256,1257, // V_MFMA_F32_16X16X2BF16
1258,1259, // V_MFMA_F32_16X16X32_BF16
1248,1249, // V_MFMA_F32_16X16X32_BF8_BF8
1248,1249, // V_MFMA_F32_16X16X32_BF8_FP8
1258,1259, // V_MFMA_F32_16X16X32_F16
1248,1249, // V_MFMA_F32_16X16X32_FP8_BF8
1248,1249, // V_MFMA_F32_16X16X32_FP8_FP8
1260,1261,1262,1263, // V_MFMA_F32_16X16X4BF16_1K
1260,1261,1262,1263, // V_MFMA_F32_16X16X4F16
1264,1265, // V_MFMA_F32_16X16X4F32
1266,1267, // V_MFMA_F32_16X16X8BF16
1248,1249, // V_MFMA_F32_16X16X8XF32
1268,1269,1270,1271, // V_MFMA_F32_32X32X16_BF16
1260,1261,1262,1263, // V_MFMA_F32_32X32X16_BF8_BF8
1260,1261,1262,1263, // V_MFMA_F32_32X32X16_BF8_FP8
1268,1269,1270,1271, // V_MFMA_F32_32X32X16_F16
1260,1261,1262,1263, // V_MFMA_F32_32X32X16_FP8_BF8
1260,1261,1262,1263, // V_MFMA_F32_32X32X16_FP8_FP8
1272,1273,1274,1275, // V_MFMA_F32_32X32X1F32
1276,1277,1278,1279, // V_MFMA_F32_32X32X2BF16
1250,1251,1252,1253, // V_MFMA_F32_32X32X2F32
1280,1281,1282,1283, // V_MFMA_F32_32X32X4BF16_1K
1254,1255,1256,1257, // V_MFMA_F32_32X32X4BF16
1280,1281,1282,1283, // V_MFMA_F32_32X32X4F16
1260,1261,1262,1263, // V_MFMA_F32_32X32X4XF32
1284,1285,1286,1287,1288,1289,1290,1291,1292,1293,1294,1295,1296,1297,1298,1299,1300,1301,1302,1303,1304,1305,1306,1307, // V_MFMA_F32_32X32X64_F8F6F4
1308,1309,1310,1311,1312,1313,1314,1315,1316,1317,1318,1319, // V_MFMA_F32_32X32X64_F8F6F4
1260,1261,1262,1263, // V_MFMA_F32_32X32X8BF16_1K
1260,1261,1262,1263, // V_MFMA_F32_32X32X8F16
1264,1265, // V_MFMA_F32_4X4X1F32
1266,1267, // V_MFMA_F32_4X4X2BF16
1248,1249, // V_MFMA_F32_4X4X4BF16_1K
1248,1249, // V_MFMA_F32_4X4X4F16
1320,1321,1322,1323, // V_MFMA_F64_16X16X4F64
1324,1325, // V_MFMA_F64_4X4X4F64
1266,1267, // V_MFMA_I32_16X16X16I8
1248,1249, // V_MFMA_I32_16X16X32I8
1254,1255,1256,1257, // V_MFMA_I32_16X16X4I8
1258,1259, // V_MFMA_I32_16X16X64_I8
1260,1261,1262,1263, // V_MFMA_I32_32X32X16I8
1326,1327,1328,1329, // V_MFMA_I32_32X32X32_I8
1276,1277,1278,1279, // V_MFMA_I32_32X32X4I8
1254,1255,1256,1257, // V_MFMA_I32_32X32X8I8
1266,1267, // V_MFMA_I32_4X4X4I8
1330, // V_MFMA_LD_SCALE_B32
1331,1332,1333,1334,1335,1336,1337,1338,1339,1340,1341,1342,1343,1344,1345,1346,1347,1348, // V_MFMA_SCALE_F32_16X16X128_F8F6F4
1349,1350,1351,1352,1353,1354,1355,1356,1357,1358,1359,1360,1361,1362,1363,1364,1365,1366,1367,1368,1369,1370,1371,1372, // V_MFMA_SCALE_F32_32X32X64_F8F6F4
1373,1374,1375,1376,1377,1378,1379,1380,1381,1382,1383,1384, // V_MFMA_SCALE_F32_32X32X64_F8F6F4
1071,1072,1071,1072,1073,1074, // V_MIN3_F16
924,925, // V_MIN3_F32
1210,1211,1210,1212,1213,1214, // V_MIN3_I16
749,750, // V_MIN3_I32
1210,1211,1210,1212,1213,1214, // V_MIN3_U16
749,750, // V_MIN3_U32
1071,1072,1071,1072,1073,1074, // V_MINIMUM3_F16
924,925, // V_MINIMUM3_F32
1071,1072,1071,1072,1073,1074, // V_MINIMUMMAXIMUM_F16
924,925, // V_MINIMUMMAXIMUM_F32
1224,1225,1224,1225,767,768, // V_MINIMUM_F16
770,771, // V_MINIMUM_F32
773,774, // V_MINIMUM_F64
1071,1072,1071,1072,1073,1074, // V_MINMAX_F16
924,925, // V_MINMAX_F32
749,750, // V_MINMAX_I32
749,750, // V_MINMAX_U32
758,759,760,761,762,763,760,761,764,764,765,766,767,768,764, // V_MIN_F16
758,769,770,771,772, // V_MIN_F32
773,774, // V_MIN_F64
751,786,801,802,801,802,777,789,803,804, // V_MIN_I16
751,752,805,806,755, // V_MIN_I32
1228,1229, // V_MIN_I64
758,769,770,771,772, // V_MIN_LEGACY_F32
775,776,773,774, // V_MIN_NUM_F64
751,786,801,802,801,802,777,789,803,804, // V_MIN_U16
751,752,805,806,755, // V_MIN_U32
1228,1229, // V_MIN_U64
1385,1386,1386,813,815, // V_MOVRELD_B32
1385,1387,1387,813,815, // V_MOVRELSD_2_B32
1385,1387,1387,813,815, // V_MOVRELSD_B32
813,1388,1388,813,815, // V_MOVRELS_B32
813,939,939,813,942,943,939,813,985,985,829,945,1389,923,985, // V_MOV_B16
813,814,814,813,1390,1391,815, // V_MOV_B32
1392, // V_MOV_B64_DPP_PSEUDO
1393, // V_MOV_B64_PSEUDO
1392,1393,1393,1392, // V_MOV_B64
1394, // V_MQSAD_PK_U16_U8
1395, // V_MQSAD_U32_U8
784,785, // V_MSAD_U8
924,925, // V_MULLIT_F32
758,759,760,761,762,763,760,761,764,764,765,766,767,768,764, // V_MUL_F16
758,769,770,771,772, // V_MUL_F32
773,774,775,776,773,774, // V_MUL_F64
751,752,805,806,755, // V_MUL_HI_I32_I24
805,806, // V_MUL_HI_I32
751,752,805,806,755, // V_MUL_HI_U32_U24
805,806, // V_MUL_HI_U32
751,752,782,783,755, // V_MUL_I32_I24
758,769,770,771,772, // V_MUL_LEGACY_F32
805,806, // V_MUL_LO_I32
751,786,801,802,801,802,777,789,803,804, // V_MUL_LO_U16
805,806, // V_MUL_LO_U32
751,752,782,783,755, // V_MUL_U32_U24
791,792,1228,1229, // V_MUL_U64
1396,840,840,1, // V_NOP
813,939,939,813,942,943,939,813,985,985,829,945,1389,923,985, // V_NOT_B16
813,814,814,813,815, // V_NOT_B32
749,750, // V_OR3_B32
801,802,803,804, // V_OR_B16
751,752,805,806,755, // V_OR_B32
989,990,989,990,991,992, // V_PACK_B32_F16
1397, // V_PERMLANE16_B32
1398,1399, // V_PERMLANE16_SWAP_B32
1400, // V_PERMLANE16_VAR_B32
1398,1399, // V_PERMLANE32_SWAP_B32
1388, // V_PERMLANE64_B32
1397, // V_PERMLANEX16_B32
1400, // V_PERMLANEX16_VAR_B32
1401, // V_PERMLANE_BCAST_B32
1401, // V_PERMLANE_DOWN_B32
1402, // V_PERMLANE_IDX_GEN_B32
1401, // V_PERMLANE_UP_B32
1401, // V_PERMLANE_XOR_B32
749,750, // V_PERM_B32
1403, // V_PERM_PK16_B4_U4
1404, // V_PERM_PK16_B6_U4
1405, // V_PERM_PK16_B8_U4
840,840, // V_PIPEFLUSH
1406, // V_PK_ADD_BF16
1407, // V_PK_ADD_F16
1408, // V_PK_ADD_F32
1409, // V_PK_ADD_I16
1410, // V_PK_ADD_MAX_I16
1410, // V_PK_ADD_MAX_U16
1410, // V_PK_ADD_MIN_I16
1410, // V_PK_ADD_MIN_U16
1409, // V_PK_ADD_U16
1409, // V_PK_ASHRREV_I16
758,1411,1412,1413,772, // V_PK_FMAC_F16
1414, // V_PK_FMA_BF16
1415, // V_PK_FMA_F16
1416, // V_PK_FMA_F32
1409, // V_PK_LSHLREV_B16
1409, // V_PK_LSHRREV_B16
1417, // V_PK_MAD_I16
1417, // V_PK_MAD_U16
1410, // V_PK_MAX3_I16
1415, // V_PK_MAX3_NUM_F16
1410, // V_PK_MAX3_U16
1415, // V_PK_MAXIMUM3_F16
1407, // V_PK_MAXIMUM_F16
1407, // V_PK_MAX_F16
1409, // V_PK_MAX_I16
1406, // V_PK_MAX_NUM_BF16
1409, // V_PK_MAX_U16
1410, // V_PK_MIN3_I16
1415, // V_PK_MIN3_NUM_F16
1410, // V_PK_MIN3_U16
1415, // V_PK_MINIMUM3_F16
1407, // V_PK_MINIMUM_F16
1407, // V_PK_MIN_F16
1409, // V_PK_MIN_I16
1406, // V_PK_MIN_NUM_BF16
1409, // V_PK_MIN_U16
1418, // V_PK_MOV_B32
1406, // V_PK_MUL_BF16
1407, // V_PK_MUL_F16
1408, // V_PK_MUL_F32
1409, // V_PK_MUL_LO_U16
1409, // V_PK_SUB_I16
1409, // V_PK_SUB_U16
813,814,814,813,815, // V_PRNG_B32
1394, // V_QSAD_PK_U16_U8
822,918,919,822,826,920,919,822,828,828,829,921,922,923,828, // V_RCP_BF16
822,833,834,825,835, // V_RCP_CLAMP_F32
836,837,838,839, // V_RCP_CLAMP_F64
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_RCP_F16
822,833,834,825,835, // V_RCP_F32
836,837,838, // V_RCP_F64
822,833,834,825,835, // V_RCP_IFLAG_F32
822,833,834,825,835, // V_RCP_LEGACY_F32
1419, // V_READFIRSTLANE_B32
1420, // V_READLANE_B32
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_RNDNE_F16
822,833,834,825,835, // V_RNDNE_F32
836,837,838,839, // V_RNDNE_F64
822,918,919,822,826,920,919,822,828,828,829,921,922,923,828, // V_RSQ_BF16
822,833,834,825,835, // V_RSQ_CLAMP_F32
836,837,838,839, // V_RSQ_CLAMP_F64
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_RSQ_F16
822,833,834,825,835, // V_RSQ_F32
836,837,838, // V_RSQ_F64
822,833,834,825,835, // V_RSQ_LEGACY_F32
784,785, // V_SAD_HI_U8
784,785, // V_SAD_U16
784,785, // V_SAD_U32
784,785, // V_SAD_U8
813,814,814,813,1421,929,814,813,815,815,931,932,1422,1423,815, // V_SAT_PK4_I4_I8
813,814,814,813,1421,929,814,813,815,815,931,932,1422,1423,815, // V_SAT_PK4_U4_U8
813,814,814,813,1421,929,814,813,815,815,931,932,1422,1423,815, // V_SAT_PK_U8_I16
813,814,814,813,815, // V_SCREEN_PARTITION_4SE_B32
915, // V_SET_INACTIVE_B32
822,918,919,822,826,920,919,822,828,828,829,921,922,923,828, // V_SIN_BF16
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_SIN_F16
822,833,834,825,835, // V_SIN_F32
1424, // V_SMFMAC_F32_16X16X128_BF8_BF8
1424, // V_SMFMAC_F32_16X16X128_BF8_FP8
1424, // V_SMFMAC_F32_16X16X128_FP8_BF8
1424, // V_SMFMAC_F32_16X16X128_FP8_FP8
1425, // V_SMFMAC_F32_16X16X32_BF16
1425, // V_SMFMAC_F32_16X16X32_F16
1424, // V_SMFMAC_F32_16X16X64_BF16
1425, // V_SMFMAC_F32_16X16X64_BF8_BF8
1425, // V_SMFMAC_F32_16X16X64_BF8_FP8
1424, // V_SMFMAC_F32_16X16X64_F16
1425, // V_SMFMAC_F32_16X16X64_FP8_BF8
1425, // V_SMFMAC_F32_16X16X64_FP8_FP8
1426, // V_SMFMAC_F32_32X32X16_BF16
1426, // V_SMFMAC_F32_32X32X16_F16
1427, // V_SMFMAC_F32_32X32X32_BF16
1426, // V_SMFMAC_F32_32X32X32_BF8_BF8
1426, // V_SMFMAC_F32_32X32X32_BF8_FP8
1427, // V_SMFMAC_F32_32X32X32_F16
1426, // V_SMFMAC_F32_32X32X32_FP8_BF8
1426, // V_SMFMAC_F32_32X32X32_FP8_FP8
1427, // V_SMFMAC_F32_32X32X64_BF8_BF8
1427, // V_SMFMAC_F32_32X32X64_BF8_FP8
1427, // V_SMFMAC_F32_32X32X64_FP8_BF8
1427, // V_SMFMAC_F32_32X32X64_FP8_FP8
1424, // V_SMFMAC_I32_16X16X128_I8
1425, // V_SMFMAC_I32_16X16X64_I8
1426, // V_SMFMAC_I32_32X32X32_I8
1427, // V_SMFMAC_I32_32X32X64_I8
822,918,919,822,826,920,919,822,828,828,829,921,922,923,828, // V_SQRT_BF16
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_SQRT_F16
822,833,834,825,835, // V_SQRT_F32
836,837,838, // V_SQRT_F64
751,752,753,754,755, // V_SUBBREV_U32
751,752,753,754,755, // V_SUBB_U32
751,752,756,757,755, // V_SUBREV_CO_U32
758,759,760,761,762,763,760,761,764,764,765,766,767,768,764, // V_SUBREV_F16
758,769,770,771,772, // V_SUBREV_F32
751,786,787,788,789, // V_SUBREV_U16
751,752,782,783,755, // V_SUBREV_U32
751,752,756,757,755, // V_SUB_CO_U32
758,759,760,761,762,763,760,761,764,764,765,766,767,768,764, // V_SUB_F16
758,769,770,771,772, // V_SUB_F32
777,778,777,779,780,781, // V_SUB_I16
782,783, // V_SUB_I32
777,778,777,779,780,781, // V_SUB_NC_U16
751,786,787,788,789, // V_SUB_U16
751,752,782,783,755, // V_SUB_U32
790, // V_SUB_U64_PSEUDO
791,792,793,794, // V_SUB_U64
1428, // V_SWAPREL_B32
1429, // V_SWAP_B16
1428, // V_SWAP_B32
1430, // V_SWMMAC_BF16F32_16X16X64_BF16
1431,1432, // V_SWMMAC_BF16_16X16X32_BF16
1433, // V_SWMMAC_BF16_16X16X64_BF16
1434, // V_SWMMAC_F16_16X16X128_BF8_BF8
1434, // V_SWMMAC_F16_16X16X128_BF8_FP8
1434, // V_SWMMAC_F16_16X16X128_FP8_BF8
1434, // V_SWMMAC_F16_16X16X128_FP8_FP8
1431,1432, // V_SWMMAC_F16_16X16X32_F16
1433, // V_SWMMAC_F16_16X16X64_F16
1435, // V_SWMMAC_F32_16X16X128_BF8_BF8
1435, // V_SWMMAC_F32_16X16X128_BF8_FP8
1435, // V_SWMMAC_F32_16X16X128_FP8_BF8
1435, // V_SWMMAC_F32_16X16X128_FP8_FP8
1436,1437, // V_SWMMAC_F32_16X16X32_BF16
1438,1439, // V_SWMMAC_F32_16X16X32_BF8_BF8
1438,1439, // V_SWMMAC_F32_16X16X32_BF8_FP8
1436,1437, // V_SWMMAC_F32_16X16X32_F16
1438,1439, // V_SWMMAC_F32_16X16X32_FP8_BF8
1438,1439, // V_SWMMAC_F32_16X16X32_FP8_FP8
1430, // V_SWMMAC_F32_16X16X64_BF16
1430, // V_SWMMAC_F32_16X16X64_F16
1440, // V_SWMMAC_I32_16X16X128_IU8
1441,1442, // V_SWMMAC_I32_16X16X32_IU4
1443,1444, // V_SWMMAC_I32_16X16X32_IU8
1445,1446, // V_SWMMAC_I32_16X16X64_IU4
1447, // V_S_EXP_F16
1448, // V_S_EXP_F32
1447, // V_S_LOG_F16
1448, // V_S_LOG_F32
1447, // V_S_RCP_F16
1448, // V_S_RCP_F32
1447, // V_S_RSQ_F16
1448, // V_S_RSQ_F32
1447, // V_S_SQRT_F16
1448, // V_S_SQRT_F32
822,918,919,822,826,920,919,822,828,828,829,921,922,923,828, // V_TANH_BF16
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_TANH_F16
822,833,834,825,835, // V_TANH_F32
1200,1201, // V_TRIG_PREOP_F64
822,823,824,825,826,827,824,825,828,828,829,830,831,832,828, // V_TRUNC_F16
822,833,834,825,835, // V_TRUNC_F32
836,837,838,839, // V_TRUNC_F64
1449,1449, // V_WMMA_BF16F32_16X16X32_BF16
1450,1451, // V_WMMA_BF16_16X16X16_BF16_TIED
1452,1453,1450,1451,1454,1455,1456,1457, // V_WMMA_BF16_16X16X16_BF16
1458,1459, // V_WMMA_BF16_16X16X32_BF16
1460,1461, // V_WMMA_F16_16X16X128_BF8_BF8
1460,1461, // V_WMMA_F16_16X16X128_BF8_FP8
1460,1461, // V_WMMA_F16_16X16X128_FP8_BF8
1460,1461, // V_WMMA_F16_16X16X128_FP8_FP8
1450,1451, // V_WMMA_F16_16X16X16_F16_TIED
1452,1453,1450,1451,1462,1463,1464,1465, // V_WMMA_F16_16X16X16_F16
1466,1467, // V_WMMA_F16_16X16X32_F16
1468,1469, // V_WMMA_F16_16X16X64_BF8_BF8
1468,1469, // V_WMMA_F16_16X16X64_BF8_FP8
1468,1469, // V_WMMA_F16_16X16X64_FP8_BF8
1468,1469, // V_WMMA_F16_16X16X64_FP8_FP8
1470,1471, // V_WMMA_F32_16X16X128_BF8_BF8
1470,1471, // V_WMMA_F32_16X16X128_BF8_FP8
1472,1473,1474,1475,1476,1477,1478,1479,1480,1481,1482,1483,1484,1485,1486,1487,1488,1489, // V_WMMA_F32_16X16X128_F8F6F4
1470,1471, // V_WMMA_F32_16X16X128_FP8_BF8
1470,1471, // V_WMMA_F32_16X16X128_FP8_FP8
1490,1491,1492,1493,1494,1495,1496,1497, // V_WMMA_F32_16X16X16_BF16
1498,1499,1500,1501, // V_WMMA_F32_16X16X16_BF8_BF8
1498,1499,1500,1501, // V_WMMA_F32_16X16X16_BF8_FP8
1490,1491,1492,1493,1494,1495,1496,1497, // V_WMMA_F32_16X16X16_F16
1498,1499,1500,1501, // V_WMMA_F32_16X16X16_FP8_BF8
1498,1499,1500,1501, // V_WMMA_F32_16X16X16_FP8_FP8
1502,1503, // V_WMMA_F32_16X16X32_BF16
1502,1503, // V_WMMA_F32_16X16X32_F16
1504,1505, // V_WMMA_F32_16X16X4_F32
1506,1507, // V_WMMA_F32_16X16X64_BF8_BF8
1506,1507, // V_WMMA_F32_16X16X64_BF8_FP8
1506,1507, // V_WMMA_F32_16X16X64_FP8_BF8
1506,1507, // V_WMMA_F32_16X16X64_FP8_FP8
1508,1509, // V_WMMA_F32_32X16X128_F4
1510,1511,1512,1513,1514,1515,1516,1517, // V_WMMA_I32_16X16X16_IU4
1518,1519,1520,1521,1522,1523,1516,1517, // V_WMMA_I32_16X16X16_IU8
1522,1523,1516,1517, // V_WMMA_I32_16X16X32_IU4
1524,1525, // V_WMMA_I32_16X16X64_IU8
1526, // V_WMMA_LD_SCALE16_PAIRED_B64
1527, // V_WMMA_LD_SCALE_PAIRED_B32
1528,1529,1530,1531,1532,1533,1534,1535,1536,1537,1538,1539,1540,1541,1542,1543,1544,1545, // V_WMMA_SCALE16_F32_16X16X128_F8F6F4
1546,1547, // V_WMMA_SCALE16_F32_32X16X128_F4
1548,1549,1550,1551,1552,1553,1554,1555,1556,1557,1558,1559,1560,1561,1562,1563,1564,1565, // V_WMMA_SCALE_F32_16X16X128_F8F6F4
1566,1567, // V_WMMA_SCALE_F32_32X16X128_F4
1568, // V_WRITELANE_B32
749,750, // V_XAD_U32
751,752,805,806,755, // V_XNOR_B32
749,750, // V_XOR3_B32
801,802,803,804, // V_XOR_B16
751,752,805,806,755, // V_XOR_B32
1, // WAVE_BARRIER
1569, // WAVE_REDUCE_ADD_PSEUDO_I32
1570, // WAVE_REDUCE_ADD_PSEUDO_U64
1569, // WAVE_REDUCE_AND_PSEUDO_B32
1570, // WAVE_REDUCE_AND_PSEUDO_B64
1569, // WAVE_REDUCE_FADD_PSEUDO_F32
1569, // WAVE_REDUCE_FMAX_PSEUDO_F32
1569, // WAVE_REDUCE_FMIN_PSEUDO_F32
1569, // WAVE_REDUCE_FSUB_PSEUDO_F32
1569, // WAVE_REDUCE_MAX_PSEUDO_I32
1570, // WAVE_REDUCE_MAX_PSEUDO_I64
1569, // WAVE_REDUCE_MIN_PSEUDO_I32
1570, // WAVE_REDUCE_MIN_PSEUDO_I64
1569, // WAVE_REDUCE_OR_PSEUDO_B32
1570, // WAVE_REDUCE_OR_PSEUDO_B64
1569, // WAVE_REDUCE_SUB_PSEUDO_I32
1570, // WAVE_REDUCE_SUB_PSEUDO_U64
1569, // WAVE_REDUCE_UMAX_PSEUDO_U32
1570, // WAVE_REDUCE_UMAX_PSEUDO_U64
1569, // WAVE_REDUCE_UMIN_PSEUDO_U32
1570, // WAVE_REDUCE_UMIN_PSEUDO_U64
1569, // WAVE_REDUCE_XOR_PSEUDO_B32
1570, // WAVE_REDUCE_XOR_PSEUDO_B64
7, // WQM
7, // WWM_COPY
32,31,32,32,32,32,32,31,31,31,31,31, // BUFFER_ATOMIC_ADD
32,32,32,32,31,31,31,31,34,34,34,34,33,33,33,33,34,34,34,34,33,33,33,33, // BUFFER_ATOMIC_ADD_F32
36,36,36,36,35,35,35,35,38,38,37,37,40,40,39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_ADD_F32
44,44,44,43,43,43,46,46,46,45,45,45,46,46,46,45,45,45,48,48,48,47,47,47, // BUFFER_ATOMIC_ADD_F64
50,50,49,49,52,52,51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_ADD_F64
34,34,34,34,34,33,33,33,33,33,34,34,34,34,34,33,33,33,33,33,36,36,36,36, // BUFFER_ATOMIC_ADD
36,35,35,35,35,35,38,38,37,37,40,40,39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_ADD
44,43,44,44,44,44,44,43,43,43,43,43,46,46,46,46,46,45,45,45,45,45,46,46, // BUFFER_ATOMIC_ADD_X2
46,46,46,45,45,45,45,45,48,48,48,48,48,47,47,47,47,47,50,50,49,49,52,52, // BUFFER_ATOMIC_ADD_X2
51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_ADD_X2
32,31,32,32,32,32,32,31,31,31,31,31,34,34,34,34,34,33,33,33,33,33,34,34, // BUFFER_ATOMIC_AND
34,34,34,33,33,33,33,33,36,36,36,36,36,35,35,35,35,35,38,38,37,37,40,40, // BUFFER_ATOMIC_AND
39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_AND
44,43,44,44,44,44,44,43,43,43,43,43,46,46,46,46,46,45,45,45,45,45,46,46, // BUFFER_ATOMIC_AND_X2
46,46,46,45,45,45,45,45,48,48,48,48,48,47,47,47,47,47,50,50,49,49,52,52, // BUFFER_ATOMIC_AND_X2
51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_AND_X2
44,43,44,44,44,44,44,43,43,43,43,43,46,46,46,46,46,45,45,45,45,45,46,46, // BUFFER_ATOMIC_CMPSWAP
46,46,46,45,45,45,45,45,48,48,48,48,48,47,47,47,47,47,50,50,49,49,52,52, // BUFFER_ATOMIC_CMPSWAP
51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_CMPSWAP
56,55,56,56,56,56,56,55,55,55,55,55,58,58,58,58,58,57,57,57,57,57,58,58, // BUFFER_ATOMIC_CMPSWAP_X2
58,58,58,57,57,57,57,57,60,60,60,60,60,59,59,59,59,59,62,62,61,61,64,64, // BUFFER_ATOMIC_CMPSWAP_X2
63,63,64,64,63,63,66,66,65,65, // BUFFER_ATOMIC_CMPSWAP_X2
74,74,73,73,76,76,75,75,76,76,75,75,78,78,77,77, // BUFFER_ATOMIC_COND_SUB_U32
68,68,67,67,70,70,69,69,70,70,69,69,72,72,71,71,74,74,73,73,76,76,75,75, // BUFFER_ATOMIC_CSUB
76,76,75,75,78,78,77,77, // BUFFER_ATOMIC_CSUB
32,31,32,32,32,32,32,31,31,31,31,31,34,34,34,34,34,33,33,33,33,33,34,34, // BUFFER_ATOMIC_DEC
34,34,34,33,33,33,33,33,36,36,36,36,36,35,35,35,35,35,38,38,37,37,40,40, // BUFFER_ATOMIC_DEC
39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_DEC
44,43,44,44,44,44,44,43,43,43,43,43,46,46,46,46,46,45,45,45,45,45,46,46, // BUFFER_ATOMIC_DEC_X2
46,46,46,45,45,45,45,45,48,48,48,48,48,47,47,47,47,47,50,50,49,49,52,52, // BUFFER_ATOMIC_DEC_X2
51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_DEC_X2
44,43,44,44,44,43,43,43,46,46,46,45,45,45,46,46,46,45,45,45,48,48,48,47, // BUFFER_ATOMIC_FCMPSWAP
47,47, // BUFFER_ATOMIC_FCMPSWAP
80,79,80,80,79,79,82,82,81,81,82,82,81,81,84,84,83,83, // BUFFER_ATOMIC_FCMPSWAP_X2
32,31,32,32,32,31,31,31,34,34,34,33,33,33,34,34,34,33,33,33,36,36,36,35, // BUFFER_ATOMIC_FMAX
35,35,38,38,37,37,40,40,39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_FMAX
44,43,44,44,43,43,46,46,45,45,46,46,45,45,48,48,47,47, // BUFFER_ATOMIC_FMAX_X2
32,31,32,32,32,31,31,31,34,34,34,33,33,33,34,34,34,33,33,33,36,36,36,35, // BUFFER_ATOMIC_FMIN
35,35,38,38,37,37,40,40,39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_FMIN
44,43,44,44,43,43,46,46,45,45,46,46,45,45,48,48,47,47, // BUFFER_ATOMIC_FMIN_X2
32,31,32,32,32,32,32,31,31,31,31,31,34,34,34,34,34,33,33,33,33,33,34,34, // BUFFER_ATOMIC_INC
34,34,34,33,33,33,33,33,36,36,36,36,36,35,35,35,35,35,38,38,37,37,40,40, // BUFFER_ATOMIC_INC
39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_INC
44,43,44,44,44,44,44,43,43,43,43,43,46,46,46,46,46,45,45,45,45,45,46,46, // BUFFER_ATOMIC_INC_X2
46,46,46,45,45,45,45,45,48,48,48,48,48,47,47,47,47,47,50,50,49,49,52,52, // BUFFER_ATOMIC_INC_X2
51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_INC_X2
44,44,44,43,43,43,46,46,46,45,45,45,46,46,46,45,45,45,48,48,48,47,47,47, // BUFFER_ATOMIC_MAX_F64
50,50,49,49,52,52,51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_MAX_F64
44,44,44,43,43,43,46,46,46,45,45,45,46,46,46,45,45,45,48,48,48,47,47,47, // BUFFER_ATOMIC_MIN_F64
50,50,49,49,52,52,51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_MIN_F64
32,31,32,32,32,32,32,31,31,31,31,31,34,34,34,34,34,33,33,33,33,33,34,34, // BUFFER_ATOMIC_OR
34,34,34,33,33,33,33,33,36,36,36,36,36,35,35,35,35,35,38,38,37,37,40,40, // BUFFER_ATOMIC_OR
39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_OR
44,43,44,44,44,44,44,43,43,43,43,43,46,46,46,46,46,45,45,45,45,45,46,46, // BUFFER_ATOMIC_OR_X2
46,46,46,45,45,45,45,45,48,48,48,48,48,47,47,47,47,47,50,50,49,49,52,52, // BUFFER_ATOMIC_OR_X2
51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_OR_X2
32,32,32,31,31,31,34,34,34,33,33,33,34,34,34,33,33,33,36,36,36,35,35,35, // BUFFER_ATOMIC_PK_ADD_BF16
38,38,37,37,40,40,39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_PK_ADD_BF16
32,32,32,31,31,31,34,34,34,33,33,33,34,34,34,33,33,33,36,36,36,35,35,35, // BUFFER_ATOMIC_PK_ADD_F16
38,38,37,37,40,40,39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_PK_ADD_F16
32,31,32,32,32,32,32,31,31,31,31,31,34,34,34,34,34,33,33,33,33,33,34,34, // BUFFER_ATOMIC_SMAX
34,34,34,33,33,33,33,33,36,36,36,36,36,35,35,35,35,35,38,38,37,37,40,40, // BUFFER_ATOMIC_SMAX
39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_SMAX
44,43,44,44,44,44,44,43,43,43,43,43,46,46,46,46,46,45,45,45,45,45,46,46, // BUFFER_ATOMIC_SMAX_X2
46,46,46,45,45,45,45,45,48,48,48,48,48,47,47,47,47,47,50,50,49,49,52,52, // BUFFER_ATOMIC_SMAX_X2
51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_SMAX_X2
32,31,32,32,32,32,32,31,31,31,31,31,34,34,34,34,34,33,33,33,33,33,34,34, // BUFFER_ATOMIC_SMIN
34,34,34,33,33,33,33,33,36,36,36,36,36,35,35,35,35,35,38,38,37,37,40,40, // BUFFER_ATOMIC_SMIN
39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_SMIN
44,43,44,44,44,44,44,43,43,43,43,43,46,46,46,46,46,45,45,45,45,45,46,46, // BUFFER_ATOMIC_SMIN_X2
46,46,46,45,45,45,45,45,48,48,48,48,48,47,47,47,47,47,50,50,49,49,52,52, // BUFFER_ATOMIC_SMIN_X2
51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_SMIN_X2
32,31,32,32,32,32,32,31,31,31,31,31,34,34,34,34,34,33,33,33,33,33,34,34, // BUFFER_ATOMIC_SUB
34,34,34,33,33,33,33,33,36,36,36,36,36,35,35,35,35,35,38,38,37,37,40,40, // BUFFER_ATOMIC_SUB
39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_SUB
44,43,44,44,44,44,44,43,43,43,43,43,46,46,46,46,46,45,45,45,45,45,46,46, // BUFFER_ATOMIC_SUB_X2
46,46,46,45,45,45,45,45,48,48,48,48,48,47,47,47,47,47,50,50,49,49,52,52, // BUFFER_ATOMIC_SUB_X2
51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_SUB_X2
32,31,32,32,32,32,32,31,31,31,31,31,34,34,34,34,34,33,33,33,33,33,34,34, // BUFFER_ATOMIC_SWAP
34,34,34,33,33,33,33,33,36,36,36,36,36,35,35,35,35,35,38,38,37,37,40,40, // BUFFER_ATOMIC_SWAP
39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_SWAP
44,43,44,44,44,44,44,43,43,43,43,43,46,46,46,46,46,45,45,45,45,45,46,46, // BUFFER_ATOMIC_SWAP_X2
46,46,46,45,45,45,45,45,48,48,48,48,48,47,47,47,47,47,50,50,49,49,52,52, // BUFFER_ATOMIC_SWAP_X2
51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_SWAP_X2
32,31,32,32,32,32,32,31,31,31,31,31,34,34,34,34,34,33,33,33,33,33,34,34, // BUFFER_ATOMIC_UMAX
34,34,34,33,33,33,33,33,36,36,36,36,36,35,35,35,35,35,38,38,37,37,40,40, // BUFFER_ATOMIC_UMAX
39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_UMAX
44,43,44,44,44,44,44,43,43,43,43,43,46,46,46,46,46,45,45,45,45,45,46,46, // BUFFER_ATOMIC_UMAX_X2
46,46,46,45,45,45,45,45,48,48,48,48,48,47,47,47,47,47,50,50,49,49,52,52, // BUFFER_ATOMIC_UMAX_X2
51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_UMAX_X2
32,31,32,32,32,32,32,31,31,31,31,31,34,34,34,34,34,33,33,33,33,33,34,34, // BUFFER_ATOMIC_UMIN
34,34,34,33,33,33,33,33,36,36,36,36,36,35,35,35,35,35,38,38,37,37,40,40, // BUFFER_ATOMIC_UMIN
39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_UMIN
44,43,44,44,44,44,44,43,43,43,43,43,46,46,46,46,46,45,45,45,45,45,46,46, // BUFFER_ATOMIC_UMIN_X2
46,46,46,45,45,45,45,45,48,48,48,48,48,47,47,47,47,47,50,50,49,49,52,52, // BUFFER_ATOMIC_UMIN_X2
51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_UMIN_X2
32,31,32,32,32,32,32,31,31,31,31,31,34,34,34,34,34,33,33,33,33,33,34,34, // BUFFER_ATOMIC_XOR
34,34,34,33,33,33,33,33,36,36,36,36,36,35,35,35,35,35,38,38,37,37,40,40, // BUFFER_ATOMIC_XOR
39,39,40,40,39,39,42,42,41,41, // BUFFER_ATOMIC_XOR
44,43,44,44,44,44,44,43,43,43,43,43,46,46,46,46,46,45,45,45,45,45,46,46, // BUFFER_ATOMIC_XOR_X2
46,46,46,45,45,45,45,45,48,48,48,48,48,47,47,47,47,47,50,50,49,49,52,52, // BUFFER_ATOMIC_XOR_X2
51,51,52,52,51,51,54,54,53,53, // BUFFER_ATOMIC_XOR_X2
91,91, // BUFFER_GL0_INV
91,91, // BUFFER_GL1_INV
91, // BUFFER_INVL2
92, // BUFFER_INV
93,93,93,93,93,93,94,94,94,94,94,94,94,94,94,94,95,95,95,95,95,96,96,96, // BUFFER_LOAD_DWORDX2
96,96,97,97,97,97,97,97,97,97,98,98,98,98,99,99,100,100,100,100,101,101,102,102, // BUFFER_LOAD_DWORDX2
103,103,103,103,104,104, // BUFFER_LOAD_DWORDX2
96,96,96,96,96,96,97,97,97,97,97, // BUFFER_LOAD_DWORDX3
105,105,106,106,106,106,107,107, // BUFFER_LOAD_DWORDX3_LDS
97,97,97,97,97,98,98,98,98,98,111,111,111,111,111,112,112,112,112,112,112,112,112,113, // BUFFER_LOAD_DWORDX3
113,113,113,114,114,115,115,115,115,116,116,99,99,100,100,100,100,101,101, // BUFFER_LOAD_DWORDX3
111,111,111,111,111,111,112,112,112,112,112, // BUFFER_LOAD_DWORDX4
105,105,106,106,106,106,107,107, // BUFFER_LOAD_DWORDX4_LDS
112,112,112,112,112,113,113,113,113,113,117,117,117,117,117,118,118,118,118,118,118,118,118,119, // BUFFER_LOAD_DWORDX4
119,119,119,120,120,121,121,121,121,122,122,114,114,115,115,115,115,116,116, // BUFFER_LOAD_DWORDX4
123,123,123,123,123,123,124,124,124,124,124, // BUFFER_LOAD_DWORD
105,105,105,105,105,106,106,106,106,106,106,106,106,107,107,107,107, // BUFFER_LOAD_DWORD_LDS
124,124,124,124,124,125,125,125,125,125,93,93,93,93,93,94,94,94,94,94,94,94,94,95, // BUFFER_LOAD_DWORD
95,95,95,102,102,103,103,103,103,104,104,126,126,127,127,127,127,128,128, // BUFFER_LOAD_DWORD
123,123,123,123,124,124,124,124,124,124,124,124,125,125,125,125,93,93,93,94,94,94,94,94, // BUFFER_LOAD_FORMAT_D16_HI_X
94,95,95,95,102,102,103,103,103,103,104,104,126,126,127,127,127,127,128,128, // BUFFER_LOAD_FORMAT_D16_HI_X
93,93,93,93,94,94,94,94,94,94,94,94,95,95,95,95,96,96,96,97,97,97,97,97, // BUFFER_LOAD_FORMAT_D16_XYZW
97,98,98,98,99,99,100,100,100,100,101,101,102,102,103,103,103,103,104,104,111,112,112,113, // BUFFER_LOAD_FORMAT_D16_XYZW
117,118,118,119, // BUFFER_LOAD_FORMAT_D16_XYZW
93,93,93,93,94,94,94,94,94,94,94,94,95,95,95,95,96,96,96,97,97,97,97,97, // BUFFER_LOAD_FORMAT_D16_XYZ
97,98,98,98,99,99,100,100,100,100,101,101,102,102,103,103,103,103,104,104,96,97,97,98, // BUFFER_LOAD_FORMAT_D16_XYZ
111,112,112,113, // BUFFER_LOAD_FORMAT_D16_XYZ
123,123,123,123,124,124,124,124,124,124,124,124,125,125,125,125,93,93,93,94,94,94,94,94, // BUFFER_LOAD_FORMAT_D16_XY
94,95,95,95,102,102,103,103,103,103,104,104,126,126,127,127,127,127,128,128,93,94,94,95, // BUFFER_LOAD_FORMAT_D16_XY
96,97,97,98, // BUFFER_LOAD_FORMAT_D16_XY
123,123,123,123,124,124,124,124,124,124,124,124,125,125,125,125,93,93,93,94,94,94,94,94, // BUFFER_LOAD_FORMAT_D16_X
94,95,95,95,102,102,103,103,103,103,104,104,126,126,127,127,127,127,128,128,123,124,124,125, // BUFFER_LOAD_FORMAT_D16_X
93,94,94,95, // BUFFER_LOAD_FORMAT_D16_X
111,111,111,111,111,111,112,112,112,112,112,112,112,112,112,112,113,113,113,113,113,117,117,117, // BUFFER_LOAD_FORMAT_XYZW
117,117,118,118,118,118,118,118,118,118,119,119,119,119,120,120,121,121,121,121,122,122,114,114, // BUFFER_LOAD_FORMAT_XYZW
115,115,115,115,116,116, // BUFFER_LOAD_FORMAT_XYZW
96,96,96,96,96,96,97,97,97,97,97,97,97,97,97,97,98,98,98,98,98,111,111,111, // BUFFER_LOAD_FORMAT_XYZ
111,111,112,112,112,112,112,112,112,112,113,113,113,113,114,114,115,115,115,115,116,116,99,99, // BUFFER_LOAD_FORMAT_XYZ
100,100,100,100,101,101, // BUFFER_LOAD_FORMAT_XYZ
93,93,93,93,93,93,94,94,94,94,94,94,94,94,94,94,95,95,95,95,95,96,96,96, // BUFFER_LOAD_FORMAT_XY
96,96,97,97,97,97,97,97,97,97,98,98,98,98,99,99,100,100,100,100,101,101,102,102, // BUFFER_LOAD_FORMAT_XY
103,103,103,103,104,104, // BUFFER_LOAD_FORMAT_XY
123,123,123,123,123,123,124,124,124,124,124, // BUFFER_LOAD_FORMAT_X
105,105,105,105,105,106,106,106,106,106,106,106,106,107,107,107,107, // BUFFER_LOAD_FORMAT_X_LDS
124,124,124,124,124,125,125,125,125,125,93,93,93,93,93,94,94,94,94,94,94,94,94,95, // BUFFER_LOAD_FORMAT_X
95,95,95,102,102,103,103,103,103,104,104,126,126,127,127,127,127,128,128, // BUFFER_LOAD_FORMAT_X
123,123,123,123,123,123, // BUFFER_LOAD_SBYTE
129,129,129,129, // BUFFER_LOAD_SBYTE_D16
129,129,129,129,130,130,130,130,130,130,130,130,131,131,131,131,132,132,132,133,133,133,133,133, // BUFFER_LOAD_SBYTE_D16_HI
133,134,134,134,135,135,136,136,136,136,137,137,138,138,139,139,139,139,140,140, // BUFFER_LOAD_SBYTE_D16_HI
130,130,130,130,130,130,130,130,131,131,131,131,132,132,132,133,133,133,133,133,133,134,134,134, // BUFFER_LOAD_SBYTE_D16
135,135,136,136,136,136,137,137,138,138,139,139,139,139,140,140, // BUFFER_LOAD_SBYTE_D16
124,124,124,124,124, // BUFFER_LOAD_SBYTE
105,105,105,105,105,106,106,106,106,106,106,106,106,107,107,107,107, // BUFFER_LOAD_SBYTE_LDS
124,124,124,124,124,125,125,125,125,125,93,93,93,93,93,94,94,94,94,94,94,94,94,95, // BUFFER_LOAD_SBYTE
95,95,95,102,102,103,103,103,103,104,104,126,126,127,127,127,127,128,128, // BUFFER_LOAD_SBYTE
129,129,129,129, // BUFFER_LOAD_SHORT_D16
129,129,129,129,130,130,130,130,130,130,130,130,131,131,131,131,132,132,132,133,133,133,133,133, // BUFFER_LOAD_SHORT_D16_HI
133,134,134,134,135,135,136,136,136,136,137,137,138,138,139,139,139,139,140,140, // BUFFER_LOAD_SHORT_D16_HI
130,130,130,130,130,130,130,130,131,131,131,131,132,132,132,133,133,133,133,133,133,134,134,134, // BUFFER_LOAD_SHORT_D16
135,135,136,136,136,136,137,137,138,138,139,139,139,139,140,140, // BUFFER_LOAD_SHORT_D16
123,123,123,123,123,123,124,124,124,124,124, // BUFFER_LOAD_SSHORT
105,105,105,105,105,106,106,106,106,106,106,106,106,107,107,107,107, // BUFFER_LOAD_SSHORT_LDS
124,124,124,124,124,125,125,125,125,125,93,93,93,93,93,94,94,94,94,94,94,94,94,95, // BUFFER_LOAD_SSHORT
95,95,95,102,102,103,103,103,103,104,104,126,126,127,127,127,127,128,128, // BUFFER_LOAD_SSHORT
123,123,123,123,123,123, // BUFFER_LOAD_UBYTE
129,129,129,129, // BUFFER_LOAD_UBYTE_D16
129,129,129,129,130,130,130,130,130,130,130,130,131,131,131,131,132,132,132,133,133,133,133,133, // BUFFER_LOAD_UBYTE_D16_HI
133,134,134,134,135,135,136,136,136,136,137,137,138,138,139,139,139,139,140,140, // BUFFER_LOAD_UBYTE_D16_HI
130,130,130,130,130,130,130,130,131,131,131,131,132,132,132,133,133,133,133,133,133,134,134,134, // BUFFER_LOAD_UBYTE_D16
135,135,136,136,136,136,137,137,138,138,139,139,139,139,140,140, // BUFFER_LOAD_UBYTE_D16
124,124,124,124,124, // BUFFER_LOAD_UBYTE
105,105,105,105,105,106,106,106,106,106,106,106,106,107,107,107,107, // BUFFER_LOAD_UBYTE_LDS
124,124,124,124,124,125,125,125,125,125,93,93,93,93,93,94,94,94,94,94,94,94,94,95, // BUFFER_LOAD_UBYTE
95,95,95,102,102,103,103,103,103,104,104,126,126,127,127,127,127,128,128, // BUFFER_LOAD_UBYTE
123,123,123,123,123,123,124,124,124,124,124, // BUFFER_LOAD_USHORT
105,105,105,105,105,106,106,106,106,106,106,106,106,107,107,107,107, // BUFFER_LOAD_USHORT_LDS
124,124,124,124,124,125,125,125,125,125,93,93,93,93,93,94,94,94,94,94,94,94,94,95, // BUFFER_LOAD_USHORT
95,95,95,102,102,103,103,103,103,104,104,126,126,127,127,127,127,128,128, // BUFFER_LOAD_USHORT
141,141,141,141,141,141, // BUFFER_STORE_BYTE
141,141,141,141,142,142,142,142,142,142,142,142,143,143,143,143,144,144,144,145,145,145,145,145, // BUFFER_STORE_BYTE_D16_HI
145,146,146,146,147,147,148,148,148,148,149,149,150,150,151,151,151,151,152,152, // BUFFER_STORE_BYTE_D16_HI
142,142,142,142,142,142,142,142,142,142,143,143,143,143,143,144,144,144,144,144,145,145,145,145, // BUFFER_STORE_BYTE
145,145,145,145,146,146,146,146,147,147,148,148,148,148,149,149,150,150,151,151,151,151,152,152, // BUFFER_STORE_BYTE
144,144,144,144,144,144,145,145,145,145,145,145,145,145,145,145,146,146,146,146,146,153,153,153, // BUFFER_STORE_DWORDX2
153,153,154,154,154,154,154,154,154,154,155,155,155,155,156,156,157,157,157,157,158,158,147,147, // BUFFER_STORE_DWORDX2
148,148,148,148,149,149, // BUFFER_STORE_DWORDX2
153,153,153,153,153,153,154,154,154,154,154,154,154,154,154,154,155,155,155,155,155,159,159,159, // BUFFER_STORE_DWORDX3
159,159,160,160,160,160,160,160,160,160,161,161,161,161,162,162,163,163,163,163,164,164,156,156, // BUFFER_STORE_DWORDX3
157,157,157,157,158,158, // BUFFER_STORE_DWORDX3
159,159,159,159,159,159,160,160,160,160,160,160,160,160,160,160,161,161,161,161,161,165,165,165, // BUFFER_STORE_DWORDX4
165,165,166,166,166,166,166,166,166,166,167,167,167,167,168,168,169,169,169,169,170,170,162,162, // BUFFER_STORE_DWORDX4
163,163,163,163,164,164, // BUFFER_STORE_DWORDX4
141,141,141,141,141,141,142,142,142,142,142,142,142,142,142,142,143,143,143,143,143,144,144,144, // BUFFER_STORE_DWORD
144,144,145,145,145,145,145,145,145,145,146,146,146,146,147,147,148,148,148,148,149,149,150,150, // BUFFER_STORE_DWORD
151,151,151,151,152,152, // BUFFER_STORE_DWORD
141,141,141,141,142,142,142,142,142,142,142,142,143,143,143,143,144,144,144,145,145,145,145,145, // BUFFER_STORE_FORMAT_D16_HI_X
145,146,146,146,147,147,148,148,148,148,149,149,150,150,151,151,151,151,152,152, // BUFFER_STORE_FORMAT_D16_HI_X
144,144,144,144,145,145,145,145,145,145,145,145,146,146,146,146,153,153,153,154,154,154,154,154, // BUFFER_STORE_FORMAT_D16_XYZW
154,155,155,155,156,156,157,157,157,157,158,158,147,147,148,148,148,148,149,149,159,160,160,161, // BUFFER_STORE_FORMAT_D16_XYZW
165,166,166,167, // BUFFER_STORE_FORMAT_D16_XYZW
144,144,144,144,145,145,145,145,145,145,145,145,146,146,146,146,153,153,153,154,154,154,154,154, // BUFFER_STORE_FORMAT_D16_XYZ
154,155,155,155,156,156,157,157,157,157,158,158,147,147,148,148,148,148,149,149,153,154,154,155, // BUFFER_STORE_FORMAT_D16_XYZ
159,160,160,161, // BUFFER_STORE_FORMAT_D16_XYZ
141,141,141,141,142,142,142,142,142,142,142,142,143,143,143,143,144,144,144,145,145,145,145,145, // BUFFER_STORE_FORMAT_D16_XY
145,146,146,146,147,147,148,148,148,148,149,149,150,150,151,151,151,151,152,152,144,145,145,146, // BUFFER_STORE_FORMAT_D16_XY
153,154,154,155, // BUFFER_STORE_FORMAT_D16_XY
141,141,141,141,142,142,142,142,142,142,142,142,143,143,143,143,144,144,144,145,145,145,145,145, // BUFFER_STORE_FORMAT_D16_X
145,146,146,146,147,147,148,148,148,148,149,149,150,150,151,151,151,151,152,152,141,142,142,143, // BUFFER_STORE_FORMAT_D16_X
144,145,145,146, // BUFFER_STORE_FORMAT_D16_X
159,159,159,159,159,159,160,160,160,160,160,160,160,160,160,160,161,161,161,161,161,165,165,165, // BUFFER_STORE_FORMAT_XYZW
165,165,166,166,166,166,166,166,166,166,167,167,167,167,168,168,169,169,169,169,170,170,162,162, // BUFFER_STORE_FORMAT_XYZW
163,163,163,163,164,164, // BUFFER_STORE_FORMAT_XYZW
153,153,153,153,153,153,154,154,154,154,154,154,154,154,154,154,155,155,155,155,155,159,159,159, // BUFFER_STORE_FORMAT_XYZ
159,159,160,160,160,160,160,160,160,160,161,161,161,161,162,162,163,163,163,163,164,164,156,156, // BUFFER_STORE_FORMAT_XYZ
157,157,157,157,158,158, // BUFFER_STORE_FORMAT_XYZ
144,144,144,144,144,144,145,145,145,145,145,145,145,145,145,145,146,146,146,146,146,153,153,153, // BUFFER_STORE_FORMAT_XY
153,153,154,154,154,154,154,154,154,154,155,155,155,155,156,156,157,157,157,157,158,158,147,147, // BUFFER_STORE_FORMAT_XY
148,148,148,148,149,149, // BUFFER_STORE_FORMAT_XY
141,141,141,141,141,141,142,142,142,142,142,142,142,142,142,142,143,143,143,143,143,144,144,144, // BUFFER_STORE_FORMAT_X
144,144,145,145,145,145,145,145,145,145,146,146,146,146,147,147,148,148,148,148,149,149,150,150, // BUFFER_STORE_FORMAT_X
151,151,151,151,152,152, // BUFFER_STORE_FORMAT_X
107,107, // BUFFER_STORE_LDS_DWORD
141,141,141,141,141,141, // BUFFER_STORE_SHORT
141,141,141,141,142,142,142,142,142,142,142,142,143,143,143,143,144,144,144,145,145,145,145,145, // BUFFER_STORE_SHORT_D16_HI
145,146,146,146,147,147,148,148,148,148,149,149,150,150,151,151,151,151,152,152, // BUFFER_STORE_SHORT_D16_HI
142,142,142,142,142,142,142,142,142,142,143,143,143,143,143,144,144,144,144,144,145,145,145,145, // BUFFER_STORE_SHORT
145,145,145,145,146,146,146,146,147,147,148,148,148,148,149,149,150,150,151,151,151,151,152,152, // BUFFER_STORE_SHORT
91, // BUFFER_WBINVL1_SC
91,91, // BUFFER_WBINVL1_VOL
91,91, // BUFFER_WBINVL1
92,92, // BUFFER_WBL2
172,171, // CLUSTER_LOAD_ASYNC_TO_LDS_B128
172,171, // CLUSTER_LOAD_ASYNC_TO_LDS_B32
172,171, // CLUSTER_LOAD_ASYNC_TO_LDS_B64
172,171, // CLUSTER_LOAD_ASYNC_TO_LDS_B8
174,173, // CLUSTER_LOAD_B128
176,175, // CLUSTER_LOAD_B32
178,177, // CLUSTER_LOAD_B64
179,179,179,179,179, // DS_ADD_F32
180,180, // DS_ADD_F64
181, // DS_ADD_GS_REG
182,182,182,182,183,182,184,184,185,182,182,182,182,182,183,182,184,184,184,184,184,185,184, // DS_ADD
186,186, // DS_ADD_SRC2_F32
186,186,186, // DS_ADD_SRC2_U32
186,186,186, // DS_ADD_SRC2_U64
179,179,179,179,179,179, // DS_ADD_U32
180,180,180,180,180,180, // DS_ADD_U64
179,179,179,179,179,179, // DS_AND_B32
180,180,180,180,180,180, // DS_AND_B64
182,182,182,182,182,183,182,184,184,184,184,184,185,184, // DS_AND
186,186,186, // DS_AND_SRC2_B32
186,186,186, // DS_AND_SRC2_B64
187,187,187,187,187, // DS_APPEND
186, // DS_ATOMIC_ASYNC_BARRIER_ARRIVE_B64
184, // DS_ATOMIC_BARRIER_ARRIVE
188,188,188,188,189, // DS_BPERMUTE_B32
190, // DS_BPERMUTE_FI_B32
191, // DS_BVH_STACK_PUSH8_POP1
192, // DS_BVH_STACK_PUSH8_POP2
193,193, // DS_BVH_STACK
194,194, // DS_CMPSTORE_B32
196,196, // DS_CMPSTORE_B64
194, // DS_CMPSTORE_F32
196, // DS_CMPSTORE_F64
198,198,200,200,198,200, // DS_CMPSTORE
194,194,194,195,194, // DS_CMPST_B32
196,196,196,197,196, // DS_CMPST_B64
194,194,194,195,194, // DS_CMPST_F32
196,196,196,197,196, // DS_CMPST_F64
198,198,198,199,198,200,200,200,201,200,198,198,198,199,198,200,200,200,201,200, // DS_CMPST
184,184,184,184,184,185,184, // DS_CONDXCHG32
182, // DS_COND_SUB
179, // DS_COND_SUB_U32
187,187,187,187,187, // DS_CONSUME
182,182,182,182,182,183,182,184,184,184,184,184,185,184, // DS_DEC
186,186,186, // DS_DEC_SRC2_U32
186,186,186, // DS_DEC_SRC2_U64
179,179,179,179,179,179, // DS_DEC_U32
180,180,180,180,180,180, // DS_DEC_U64
202, // DS_DIRECT_LOAD
203,203,203,203, // DS_GWS_BARRIER
203,203,203,203, // DS_GWS_INIT
203,203,203,203, // DS_GWS_SEMA_BR
204,204,204,204, // DS_GWS_SEMA_P
204,204,204,204, // DS_GWS_SEMA_RELEASE_ALL
204,204,204,204, // DS_GWS_SEMA_V
182,182,182,182,182,183,182,184,184,184,184,184,185,184, // DS_INC
186,186,186, // DS_INC_SRC2_U32
186,186,186, // DS_INC_SRC2_U64
179,179,179,179,179,179, // DS_INC_U32
180,180,180,180,180,180, // DS_INC_U64
205, // DS_LOAD_TR16_B128
206, // DS_LOAD_TR4_B64
207, // DS_LOAD_TR6_B96
206, // DS_LOAD_TR8_B64
179,179,179,179,179,179, // DS_MAX_F32
180,180,180,180,180,180, // DS_MAX_F64
179,179,179,179,179,179, // DS_MAX_I32
180,180,180,180,180,180, // DS_MAX_I64
182,182,182,182,182,183,182,184,184,184,184,184,185,184,182,182,182,182,182,183,182,184,184,184, // DS_MAX
184,184,185,184,182,182,182,182,182,183,182,184,184,184,184,184,185,184, // DS_MAX
186,186,186, // DS_MAX_SRC2_F32
186,186,186, // DS_MAX_SRC2_F64
186,186,186, // DS_MAX_SRC2_I32
186,186,186, // DS_MAX_SRC2_I64
186,186,186, // DS_MAX_SRC2_U32
186,186,186, // DS_MAX_SRC2_U64
179,179,179,179,179,179, // DS_MAX_U32
180,180,180,180,180,180, // DS_MAX_U64
179,179,179,179,179,179, // DS_MIN_F32
180,180,180,180,180,180, // DS_MIN_F64
179,179,179,179,179,179, // DS_MIN_I32
180,180,180,180,180,180, // DS_MIN_I64
182,182,182,182,182,183,182,184,184,184,184,184,185,184,182,182,182,182,182,183,182,184,184,184, // DS_MIN
184,184,185,184,182,182,182,182,182,183,182,184,184,184,184,184,185,184, // DS_MIN
186,186,186, // DS_MIN_SRC2_F32
186,186,186, // DS_MIN_SRC2_F64
186,186,186, // DS_MIN_SRC2_I32
186,186,186, // DS_MIN_SRC2_I64
186,186,186, // DS_MIN_SRC2_U32
186,186,186, // DS_MIN_SRC2_U64
179,179,179,179,179,179, // DS_MIN_U32
180,180,180,180,180,180, // DS_MIN_U64
194,194,194,194,194,195,194, // DS_MSKOR_B32
196,196,196,196,196,197,196, // DS_MSKOR_B64
198,198,198,198,198,199,198,200,200,200,200,200,201,200, // DS_MSKOR
208,208,208,208,208, // DS_NOP
209,209,209,209, // DS_ORDERED_COUNT
179,179,179,179,179,179, // DS_OR_B32
180,180,180,180,180,180, // DS_OR_B64
182,182,182,182,182,183,182,184,184,184,184,184,185,184, // DS_OR
186,186,186, // DS_OR_SRC2_B32
186,186,186, // DS_OR_SRC2_B64
210, // DS_PARAM_LOAD
188,188,188,188,189, // DS_PERMUTE_B32
179,179, // DS_PK_ADD_BF16
179,179, // DS_PK_ADD_F16
182,182,183,182,182,183, // DS_PK_ADD
211,211,211,211,211,211, // DS_READ2ST64_B32
212,212,212,212,212,212, // DS_READ2ST64_B64
211,211,211,211,211,211, // DS_READ2_B32
212,212,212,212,212,212, // DS_READ2_B64
187,187,187,187, // DS_READ_ADDTID_B32
213,213,213,213,213,213, // DS_READ_B128
214,214,214,214,214,214, // DS_READ_B32
215, // DS_READ_B64_TR_B16
215, // DS_READ_B64_TR_B4
215, // DS_READ_B64_TR_B8
215,215,215,215,215,215, // DS_READ_B64
217, // DS_READ_B96_TR_B6
216,216,216,216,216,216, // DS_READ_B96
214,214,214,214,214,214, // DS_READ_I16
218,218,218,218, // DS_READ_I8_D16_HI
218,218,218,218, // DS_READ_I8_D16
214,214,214,214,214,214, // DS_READ_I8
218,218,218,218, // DS_READ_U16_D16_HI
218,218,218,218, // DS_READ_U16_D16
214,214,214,214,214,214, // DS_READ_U16
218,218,218,218, // DS_READ_U8_D16_HI
218,218,218,218, // DS_READ_U8_D16
214,214,214,214,214,214, // DS_READ_U8
182,182,182,182,182,183,182,184,184,184,184,184,185,184, // DS_RSUB
186,186,186, // DS_RSUB_SRC2_U32
186,186,186, // DS_RSUB_SRC2_U64
179,179,179,179,179,179, // DS_RSUB_U32
180,180,180,180,180,180, // DS_RSUB_U64
182, // DS_SUB_CLAMP
179, // DS_SUB_CLAMP_U32
181, // DS_SUB_GS_REG
182,182,182,182,182,183,182,184,184,184,184,184,185,184, // DS_SUB
186,186,186, // DS_SUB_SRC2_U32
186,186,186, // DS_SUB_SRC2_U64
179,179,179,179,179,179, // DS_SUB_U32
180,180,180,180,180,180, // DS_SUB_U64
214,214,214,214,214, // DS_SWIZZLE_B32
198,198,198,198,199,198, // DS_WRAP
220,220,220,220,220,221,220, // DS_WRITE2ST64_B32
222,222,222,222,222,223,222, // DS_WRITE2ST64_B64
220,220,220,220,220,221,220, // DS_WRITE2_B32
222,222,222,222,222,223,222, // DS_WRITE2_B64
224,224,224,224, // DS_WRITE_ADDTID_B32
225,225,225,225,225,225, // DS_WRITE_B128
179,179,179,179, // DS_WRITE_B16_D16_HI
179,179,179,179,179,179, // DS_WRITE_B16
179,179,179,179,179,179, // DS_WRITE_B32
180,180,180,180,180,180, // DS_WRITE_B64
179,179,179,179, // DS_WRITE_B8_D16_HI
179,179,179,179,179,179, // DS_WRITE_B8
227,227,227,227,227,227, // DS_WRITE_B96
186,186,186, // DS_WRITE_SRC2_B32
186,186,186, // DS_WRITE_SRC2_B64
228,228,228,228,228,229,228,230,230,230,230,230,231,230, // DS_WRXCHG2ST64
228,228,228,228,228,229,228,230,230,230,230,230,231,230, // DS_WRXCHG2
182,182,182,182,182,183,182,184,184,184,184,184,185,184, // DS_WRXCHG
179,179,179,179,179,179, // DS_XOR_B32
180,180,180,180,180,180, // DS_XOR_B64
182,182,182,182,182,183,182,184,184,184,184,184,185,184, // DS_XOR
186,186,186, // DS_XOR_SRC2_B32
186,186,186, // DS_XOR_SRC2_B64
234,234,234,234,234, // EXP_DONE
234,234, // EXP_ROW_DONE
234,234, // EXP_ROW
234,234,234,234,234, // EXP
237,236,236,236,239,238,235,235,235, // FLAT_ATOMIC_ADD_F32
242,241,241,241,244,243,240,240,240, // FLAT_ATOMIC_ADD_F64
237,236,236,236,236,236,239,238, // FLAT_ATOMIC_ADD
242,241,241,241,241,241,244,243,240,240,240,240,240, // FLAT_ATOMIC_ADD_X2
235,235,235,235,235, // FLAT_ATOMIC_ADD
237,236,236,236,236,236,239,238, // FLAT_ATOMIC_AND
242,241,241,241,241,241,244,243,240,240,240,240,240, // FLAT_ATOMIC_AND_X2
235,235,235,235,235, // FLAT_ATOMIC_AND
246,245,245,245,245,245,247,243, // FLAT_ATOMIC_CMPSWAP
250,249,249,249,249,249,252,251,248,248,248,248,248, // FLAT_ATOMIC_CMPSWAP_X2
240,240,240,240,240, // FLAT_ATOMIC_CMPSWAP
236,239,254,253, // FLAT_ATOMIC_COND_SUB_U32
236,239,254,253, // FLAT_ATOMIC_CSUB_U32
237,236,236,236,236,236,239,238, // FLAT_ATOMIC_DEC
242,241,241,241,241,241,244,243,240,240,240,240,240, // FLAT_ATOMIC_DEC_X2
235,235,235,235,235, // FLAT_ATOMIC_DEC
245,245,245, // FLAT_ATOMIC_FCMPSWAP
249,249,248,248, // FLAT_ATOMIC_FCMPSWAP_X2
240,240,240, // FLAT_ATOMIC_FCMPSWAP
236,236,236,236,239,238, // FLAT_ATOMIC_FMAX
241,241,240,240, // FLAT_ATOMIC_FMAX_X2
235,235,235,235, // FLAT_ATOMIC_FMAX
236,236,236,236,239,238, // FLAT_ATOMIC_FMIN
241,241,240,240, // FLAT_ATOMIC_FMIN_X2
235,235,235,235, // FLAT_ATOMIC_FMIN
237,236,236,236,236,236,239,238, // FLAT_ATOMIC_INC
242,241,241,241,241,241,244,243,240,240,240,240,240, // FLAT_ATOMIC_INC_X2
235,235,235,235,235, // FLAT_ATOMIC_INC
242,241,241,241,244,243,240,240,240, // FLAT_ATOMIC_MAX_F64
242,241,241,241,244,243,240,240,240, // FLAT_ATOMIC_MIN_F64
237,236,236,236,236,236,239,238, // FLAT_ATOMIC_OR
242,241,241,241,241,241,244,243,240,240,240,240,240, // FLAT_ATOMIC_OR_X2
235,235,235,235,235, // FLAT_ATOMIC_OR
237,236,236,239,238,235,235, // FLAT_ATOMIC_PK_ADD_BF16
237,236,236,239,238,235,235, // FLAT_ATOMIC_PK_ADD_F16
237,236,236,236,236,236,239,238, // FLAT_ATOMIC_SMAX
242,241,241,241,241,241,244,243,240,240,240,240,240, // FLAT_ATOMIC_SMAX_X2
235,235,235,235,235, // FLAT_ATOMIC_SMAX
237,236,236,236,236,236,239,238, // FLAT_ATOMIC_SMIN
242,241,241,241,241,241,244,243,240,240,240,240,240, // FLAT_ATOMIC_SMIN_X2
235,235,235,235,235, // FLAT_ATOMIC_SMIN
237,236,236,236,236,236,239,238, // FLAT_ATOMIC_SUB
242,241,241,241,241,241,244,243,240,240,240,240,240, // FLAT_ATOMIC_SUB_X2
235,235,235,235,235, // FLAT_ATOMIC_SUB
237,236,236,236,236,236,239,238, // FLAT_ATOMIC_SWAP
242,241,241,241,241,241,244,243,240,240,240,240,240, // FLAT_ATOMIC_SWAP_X2
235,235,235,235,235, // FLAT_ATOMIC_SWAP
237,236,236,236,236,236,239,238, // FLAT_ATOMIC_UMAX
242,241,241,241,241,241,244,243,240,240,240,240,240, // FLAT_ATOMIC_UMAX_X2
235,235,235,235,235, // FLAT_ATOMIC_UMAX
237,236,236,236,236,236,239,238, // FLAT_ATOMIC_UMIN
242,241,241,241,241,241,244,243,240,240,240,240,240, // FLAT_ATOMIC_UMIN_X2
235,235,235,235,235, // FLAT_ATOMIC_UMIN
237,236,236,236,236,236,239,238, // FLAT_ATOMIC_XOR
242,241,241,241,241,241,244,243,240,240,240,240,240, // FLAT_ATOMIC_XOR_X2
235,235,235,235,235, // FLAT_ATOMIC_XOR
257,256,256,256,256,256, // FLAT_LOAD_DWORDX2
259,258,258,258,258,258, // FLAT_LOAD_DWORDX3
261,260,260,260,260,260, // FLAT_LOAD_DWORDX4
262,255,255,255,255,255, // FLAT_LOAD_DWORD
174,173, // FLAT_LOAD_MONITOR_B128
176,175, // FLAT_LOAD_MONITOR_B32
178,177, // FLAT_LOAD_MONITOR_B64
1571,1572,1572,1572,1572, // FLAT_LOAD_SBYTE_D16_HI
1571,1572,1572,1572,1572, // FLAT_LOAD_SBYTE_D16
262,255,255,255,255,255, // FLAT_LOAD_SBYTE
1571,1572,1572,1572,1572, // FLAT_LOAD_SHORT_D16_HI
1571,1572,1572,1572,1572, // FLAT_LOAD_SHORT_D16
262,255,255,255,255,255, // FLAT_LOAD_SSHORT
1571,1572,1572,1572,1572, // FLAT_LOAD_UBYTE_D16_HI
1571,1572,1572,1572,1572, // FLAT_LOAD_UBYTE_D16
262,255,255,255,255,255, // FLAT_LOAD_UBYTE
262,255,255,255,255,255, // FLAT_LOAD_USHORT
268,267, // FLAT_PREFETCH_B8
269,235,235,235,235, // FLAT_STORE_BYTE_D16_HI
269,235,235,235,235,235, // FLAT_STORE_BYTE
272,240,240,240,240,240, // FLAT_STORE_DWORDX2
274,273,273,273,273,273, // FLAT_STORE_DWORDX3
275,248,248,248,248,248, // FLAT_STORE_DWORDX4
269,235,235,235,235,235, // FLAT_STORE_DWORD
269,235,235,235,235, // FLAT_STORE_SHORT_D16_HI
269,235,235,235,235,235, // FLAT_STORE_SHORT
237,236,236,236,236,282,281,281,281,281,269,269,269,269,235,235,235,235, // GLOBAL_ATOMIC_ADD_F32
242,241,241,241,284,283,283,283,272,272,272,240,240,240, // GLOBAL_ATOMIC_ADD_F64
237,236,236,236,236,282,281,281,281,281,269,269,269,269, // GLOBAL_ATOMIC_ADD
242,241,241,241,241,284,283,283,283,283,272,272,272,272,240,240,240,240, // GLOBAL_ATOMIC_ADD_X2
235,235,235,235, // GLOBAL_ATOMIC_ADD
237,236,236,236,236,282,281,281,281,281,269,269,269,269, // GLOBAL_ATOMIC_AND
242,241,241,241,241,284,283,283,283,283,272,272,272,272,240,240,240,240, // GLOBAL_ATOMIC_AND_X2
235,235,235,235, // GLOBAL_ATOMIC_AND
246,245,245,245,245,286,285,285,285,285,272,272,272,272, // GLOBAL_ATOMIC_CMPSWAP
250,249,249,249,249,288,287,287,287,287,275,275,275,275,248,248,248,248, // GLOBAL_ATOMIC_CMPSWAP_X2
240,240,240,240, // GLOBAL_ATOMIC_CMPSWAP
236,281,289,253, // GLOBAL_ATOMIC_COND_SUB_U32
236,236,236,281,281,281,289,289,289,253,253,253, // GLOBAL_ATOMIC_CSUB
237,236,236,236,236,282,281,281,281,281,269,269,269,269, // GLOBAL_ATOMIC_DEC
242,241,241,241,241,284,283,283,283,283,272,272,272,272,240,240,240,240, // GLOBAL_ATOMIC_DEC_X2
235,235,235,235, // GLOBAL_ATOMIC_DEC
245,245,285,285,272,272, // GLOBAL_ATOMIC_FCMPSWAP
249,287,275,248, // GLOBAL_ATOMIC_FCMPSWAP_X2
240,240, // GLOBAL_ATOMIC_FCMPSWAP
236,236,236,281,281,281,269,269,269, // GLOBAL_ATOMIC_FMAX
241,283,272,240, // GLOBAL_ATOMIC_FMAX_X2
235,235,235, // GLOBAL_ATOMIC_FMAX
236,236,236,281,281,281,269,269,269, // GLOBAL_ATOMIC_FMIN
241,283,272,240, // GLOBAL_ATOMIC_FMIN_X2
235,235,235, // GLOBAL_ATOMIC_FMIN
237,236,236,236,236,282,281,281,281,281,269,269,269,269, // GLOBAL_ATOMIC_INC
242,241,241,241,241,284,283,283,283,283,272,272,272,272,240,240,240,240, // GLOBAL_ATOMIC_INC_X2
235,235,235,235, // GLOBAL_ATOMIC_INC
242,241,241,241,284,283,283,283,272,272,272,240,240,240, // GLOBAL_ATOMIC_MAX_F64
242,241,241,241,284,283,283,283,272,272,272,240,240,240, // GLOBAL_ATOMIC_MIN_F64
241,283,291,290, // GLOBAL_ATOMIC_ORDERED_ADD_B64
237,236,236,236,236,282,281,281,281,281,269,269,269,269, // GLOBAL_ATOMIC_OR
242,241,241,241,241,284,283,283,283,283,272,272,272,272,240,240,240,240, // GLOBAL_ATOMIC_OR_X2
235,235,235,235, // GLOBAL_ATOMIC_OR
237,236,236,282,281,281,269,269,235,235, // GLOBAL_ATOMIC_PK_ADD_BF16
237,236,236,236,282,281,281,281,269,269,269,235,235,235, // GLOBAL_ATOMIC_PK_ADD_F16
237,236,236,236,236,282,281,281,281,281,269,269,269,269, // GLOBAL_ATOMIC_SMAX
242,241,241,241,241,284,283,283,283,283,272,272,272,272,240,240,240,240, // GLOBAL_ATOMIC_SMAX_X2
235,235,235,235, // GLOBAL_ATOMIC_SMAX
237,236,236,236,236,282,281,281,281,281,269,269,269,269, // GLOBAL_ATOMIC_SMIN
242,241,241,241,241,284,283,283,283,283,272,272,272,272,240,240,240,240, // GLOBAL_ATOMIC_SMIN_X2
235,235,235,235, // GLOBAL_ATOMIC_SMIN
237,236,236,236,236,282,281,281,281,281,269,269,269,269, // GLOBAL_ATOMIC_SUB
242,241,241,241,241,284,283,283,283,283,272,272,272,272,240,240,240,240, // GLOBAL_ATOMIC_SUB_X2
235,235,235,235, // GLOBAL_ATOMIC_SUB
237,236,236,236,236,282,281,281,281,281,269,269,269,269, // GLOBAL_ATOMIC_SWAP
242,241,241,241,241,284,283,283,283,283,272,272,272,272,240,240,240,240, // GLOBAL_ATOMIC_SWAP_X2
235,235,235,235, // GLOBAL_ATOMIC_SWAP
237,236,236,236,236,282,281,281,281,281,269,269,269,269, // GLOBAL_ATOMIC_UMAX
242,241,241,241,241,284,283,283,283,283,272,272,272,272,240,240,240,240, // GLOBAL_ATOMIC_UMAX_X2
235,235,235,235, // GLOBAL_ATOMIC_UMAX
237,236,236,236,236,282,281,281,281,281,269,269,269,269, // GLOBAL_ATOMIC_UMIN
242,241,241,241,241,284,283,283,283,283,272,272,272,272,240,240,240,240, // GLOBAL_ATOMIC_UMIN_X2
235,235,235,235, // GLOBAL_ATOMIC_UMIN
237,236,236,236,236,282,281,281,281,281,269,269,269,269, // GLOBAL_ATOMIC_XOR
242,241,241,241,241,284,283,283,283,283,272,272,272,272,240,240,240,240, // GLOBAL_ATOMIC_XOR_X2
235,235,235,235, // GLOBAL_ATOMIC_XOR
292, // GLOBAL_INV
172,171, // GLOBAL_LOAD_ASYNC_TO_LDS_B128
172,171, // GLOBAL_LOAD_ASYNC_TO_LDS_B32
172,171, // GLOBAL_LOAD_ASYNC_TO_LDS_B64
172,171, // GLOBAL_LOAD_ASYNC_TO_LDS_B8
294,293, // GLOBAL_LOAD_BLOCK
257,257,257,257,256,256,256,256, // GLOBAL_LOAD_DWORDX2
259,259,259,259,258,258,258,258, // GLOBAL_LOAD_DWORDX3
261,261,261,261,260,260,260,260, // GLOBAL_LOAD_DWORDX4
296,296,296,295,295,295, // GLOBAL_LOAD_DWORD_ADDTID
262,262,262,262,255,255,255,255, // GLOBAL_LOAD_DWORD
268,268,267,267, // GLOBAL_LOAD_LDS_DWORDX3
268,268,267,267, // GLOBAL_LOAD_LDS_DWORDX4
268,268,268,267,267,267, // GLOBAL_LOAD_LDS_DWORD
268,268,268,267,267,267, // GLOBAL_LOAD_LDS_SBYTE
268,268,268,267,267,267, // GLOBAL_LOAD_LDS_SSHORT
268,268,268,267,267,267, // GLOBAL_LOAD_LDS_UBYTE
268,268,268,267,267,267, // GLOBAL_LOAD_LDS_USHORT
174,173, // GLOBAL_LOAD_MONITOR_B128
176,175, // GLOBAL_LOAD_MONITOR_B32
178,177, // GLOBAL_LOAD_MONITOR_B64
1571,1571,1571,1571,1572,1572,1572,1572, // GLOBAL_LOAD_SBYTE_D16_HI
1571,1571,1571,1571,1572,1572,1572,1572, // GLOBAL_LOAD_SBYTE_D16
262,262,262,262,255,255,255,255, // GLOBAL_LOAD_SBYTE
1571,1571,1571,1571,1572,1572,1572,1572, // GLOBAL_LOAD_SHORT_D16_HI
1571,1571,1571,1571,1572,1572,1572,1572, // GLOBAL_LOAD_SHORT_D16
262,262,262,262,255,255,255,255, // GLOBAL_LOAD_SSHORT
178,177, // GLOBAL_LOAD_TR4_B64
298,297, // GLOBAL_LOAD_TR6_B96
174,174,173,173,178,177, // GLOBAL_LOAD_TR_B128
178,178,177,177,176,175, // GLOBAL_LOAD_TR_B64
1571,1571,1571,1571,1572,1572,1572,1572, // GLOBAL_LOAD_UBYTE_D16_HI
1571,1571,1571,1571,1572,1572,1572,1572, // GLOBAL_LOAD_UBYTE_D16
262,262,262,262,255,255,255,255, // GLOBAL_LOAD_UBYTE
262,262,262,262,255,255,255,255, // GLOBAL_LOAD_USHORT
268,267, // GLOBAL_PREFETCH_B8
299,253, // GLOBAL_STORE_ASYNC_FROM_LDS_B128
299,253, // GLOBAL_STORE_ASYNC_FROM_LDS_B32
299,253, // GLOBAL_STORE_ASYNC_FROM_LDS_B64
299,253, // GLOBAL_STORE_ASYNC_FROM_LDS_B8
301,300, // GLOBAL_STORE_BLOCK
269,269,269,269,235,235,235,235, // GLOBAL_STORE_BYTE_D16_HI
269,269,269,269,235,235,235,235, // GLOBAL_STORE_BYTE
272,272,272,272,240,240,240,240, // GLOBAL_STORE_DWORDX2
274,274,274,274,273,273,273,273, // GLOBAL_STORE_DWORDX3
275,275,275,275,248,248,248,248, // GLOBAL_STORE_DWORDX4
303,303,303,302,302,302, // GLOBAL_STORE_DWORD_ADDTID
269,269,269,269,235,235,235,235, // GLOBAL_STORE_DWORD
269,269,269,269,235,235,235,235, // GLOBAL_STORE_SHORT_D16_HI
269,269,269,269,235,235,235,235, // GLOBAL_STORE_SHORT
292, // GLOBAL_WBINV
292, // GLOBAL_WB
1573,1574,1575,1576,1577,1578,1579,1580,1581,1582,1583,1584, // IMAGE_ATOMIC_ADD_FLT_NORTN
1585,1586,1587,1588,1589,1590,1591,1592,1593,1594,1595,1596, // IMAGE_ATOMIC_ADD_FLT
1597,1597,1573,1598,1599,1599,1600,1600,1574,1601,1602,1602,1603,1603,1604,1604,1575,1605,1606,1606,1607,1607,1608,1608, // IMAGE_ATOMIC_ADD_NORTN
1576,1609,1610,1610,1611,1611,1612,1612,1577,1613,1614,1614,1615,1615,1578,1616,1617,1617,1618,1618,1619,1619,1579,1620, // IMAGE_ATOMIC_ADD_NORTN
1621,1621,1622,1622,1623,1623,1580,1624,1625,1625,1626,1626,1627,1627,1581,1628,1629,1629,1630,1630,1582,1631,1632,1632, // IMAGE_ATOMIC_ADD_NORTN
1633,1633,1634,1634,1583,1635,1636,1636,1637,1637,1638,1638,1584,1639,1640,1640,1641,1641, // IMAGE_ATOMIC_ADD_NORTN
1642,1642,1585,1643,1644,1644,1645,1645,1586,1646,1647,1647,1648,1648,1649,1649,1587,1650,1651,1651,1652,1652,1653,1653, // IMAGE_ATOMIC_ADD
1588,1654,1655,1655,1656,1656,1657,1657,1589,1658,1659,1659,1660,1660,1590,1661,1662,1662,1663,1663,1664,1664,1591,1665, // IMAGE_ATOMIC_ADD
1666,1666,1667,1667,1668,1668,1592,1669,1670,1670,1671,1671,1672,1672,1593,1673,1674,1674,1675,1675,1594,1676,1677,1677, // IMAGE_ATOMIC_ADD
1678,1678,1679,1679,1595,1680,1681,1681,1682,1682,1683,1683,1596,1684,1685,1685,1686,1686, // IMAGE_ATOMIC_ADD
1597,1597,1573,1598,1599,1599,1600,1600,1574,1601,1602,1602,1603,1603,1604,1604,1575,1605,1606,1606,1607,1607,1608,1608, // IMAGE_ATOMIC_AND_NORTN
1576,1609,1610,1610,1611,1611,1612,1612,1577,1613,1614,1614,1615,1615,1578,1616,1617,1617,1618,1618,1619,1619,1579,1620, // IMAGE_ATOMIC_AND_NORTN
1621,1621,1622,1622,1623,1623,1580,1624,1625,1625,1626,1626,1627,1627,1581,1628,1629,1629,1630,1630,1582,1631,1632,1632, // IMAGE_ATOMIC_AND_NORTN
1633,1633,1634,1634,1583,1635,1636,1636,1637,1637,1638,1638,1584,1639,1640,1640,1641,1641, // IMAGE_ATOMIC_AND_NORTN
1642,1642,1585,1643,1644,1644,1645,1645,1586,1646,1647,1647,1648,1648,1649,1649,1587,1650,1651,1651,1652,1652,1653,1653, // IMAGE_ATOMIC_AND
1588,1654,1655,1655,1656,1656,1657,1657,1589,1658,1659,1659,1660,1660,1590,1661,1662,1662,1663,1663,1664,1664,1591,1665, // IMAGE_ATOMIC_AND
1666,1666,1667,1667,1668,1668,1592,1669,1670,1670,1671,1671,1672,1672,1593,1673,1674,1674,1675,1675,1594,1676,1677,1677, // IMAGE_ATOMIC_AND
1678,1678,1679,1679,1595,1680,1681,1681,1682,1682,1683,1683,1596,1684,1685,1685,1686,1686, // IMAGE_ATOMIC_AND
1612,1612,1577,1613,1614,1614,1615,1615,1578,1616,1617,1617,1618,1618,1619,1619,1579,1620,1621,1621,1622,1622,1623,1623, // IMAGE_ATOMIC_CMPSWAP_NORTN
1580,1624,1625,1625,1626,1626,1627,1627,1581,1628,1629,1629,1630,1630,1582,1631,1632,1632,1633,1633,1634,1634,1583,1635, // IMAGE_ATOMIC_CMPSWAP_NORTN
1636,1636,1637,1637,1638,1638,1584,1639,1640,1640,1641,1641,1687,1687,1688,1689,1690,1690,1691,1691,1692,1693,1694,1694, // IMAGE_ATOMIC_CMPSWAP_NORTN
1695,1695,1696,1696,1697,1698,1699,1699,1700,1700,1701,1701,1702,1703,1704,1704,1705,1705,1706,1706,1707,1708,1709,1709, // IMAGE_ATOMIC_CMPSWAP_NORTN
1710,1710,1711,1712,1713,1713,1714,1714,1715,1715,1716,1717,1718,1718,1719,1719,1720,1720,1721,1722,1723,1723,1724,1724, // IMAGE_ATOMIC_CMPSWAP_NORTN
1657,1657,1589,1658,1659,1659,1660,1660,1590,1661,1662,1662,1663,1663,1664,1664,1591,1665,1666,1666,1667,1667,1668,1668, // IMAGE_ATOMIC_CMPSWAP
1592,1669,1670,1670,1671,1671,1672,1672,1593,1673,1674,1674,1675,1675,1594,1676,1677,1677,1678,1678,1679,1679,1595,1680, // IMAGE_ATOMIC_CMPSWAP
1681,1681,1682,1682,1683,1683,1596,1684,1685,1685,1686,1686,1725,1725,1726,1727,1728,1728,1729,1729,1730,1731,1732,1732, // IMAGE_ATOMIC_CMPSWAP
1733,1733,1734,1734,1735,1736,1737,1737,1738,1738,1739,1739,1740,1741,1742,1742,1743,1743,1744,1744,1745,1746,1747,1747, // IMAGE_ATOMIC_CMPSWAP
1748,1748,1749,1750,1751,1751,1752,1752,1753,1753,1754,1755,1756,1756,1757,1757,1758,1758,1759,1760,1761,1761,1762,1762, // IMAGE_ATOMIC_CMPSWAP
1597,1597,1573,1598,1599,1599,1600,1600,1574,1601,1602,1602,1603,1603,1604,1604,1575,1605,1606,1606,1607,1607,1608,1608, // IMAGE_ATOMIC_DEC_NORTN
1576,1609,1610,1610,1611,1611,1612,1612,1577,1613,1614,1614,1615,1615,1578,1616,1617,1617,1618,1618,1619,1619,1579,1620, // IMAGE_ATOMIC_DEC_NORTN
1621,1621,1622,1622,1623,1623,1580,1624,1625,1625,1626,1626,1627,1627,1581,1628,1629,1629,1630,1630,1582,1631,1632,1632, // IMAGE_ATOMIC_DEC_NORTN
1633,1633,1634,1634,1583,1635,1636,1636,1637,1637,1638,1638,1584,1639,1640,1640,1641,1641, // IMAGE_ATOMIC_DEC_NORTN
1642,1642,1585,1643,1644,1644,1645,1645,1586,1646,1647,1647,1648,1648,1649,1649,1587,1650,1651,1651,1652,1652,1653,1653, // IMAGE_ATOMIC_DEC
1588,1654,1655,1655,1656,1656,1657,1657,1589,1658,1659,1659,1660,1660,1590,1661,1662,1662,1663,1663,1664,1664,1591,1665, // IMAGE_ATOMIC_DEC
1666,1666,1667,1667,1668,1668,1592,1669,1670,1670,1671,1671,1672,1672,1593,1673,1674,1674,1675,1675,1594,1676,1677,1677, // IMAGE_ATOMIC_DEC
1678,1678,1679,1679,1595,1680,1681,1681,1682,1682,1683,1683,1596,1684,1685,1685,1686,1686, // IMAGE_ATOMIC_DEC
1612,1614,1615,1617,1618,1619,1621,1622,1623,1625,1626,1627,1629,1630,1632,1633,1634,1636,1637,1638,1640,1641,1687,1690, // IMAGE_ATOMIC_FCMPSWAP_NORTN
1691,1694,1695,1696,1699,1700,1701,1704,1705,1706,1709,1710,1713,1714,1715,1718,1719,1720,1723,1724, // IMAGE_ATOMIC_FCMPSWAP_NORTN
1657,1659,1660,1662,1663,1664,1666,1667,1668,1670,1671,1672,1674,1675,1677,1678,1679,1681,1682,1683,1685,1686,1725,1728, // IMAGE_ATOMIC_FCMPSWAP
1729,1732,1733,1734,1737,1738,1739,1742,1743,1744,1747,1748,1751,1752,1753,1756,1757,1758,1761,1762, // IMAGE_ATOMIC_FCMPSWAP
1597,1599,1600,1602,1603,1604,1606,1607,1608,1610,1611,1612,1614,1615,1617,1618,1619,1621,1622,1623,1625,1626,1627,1629, // IMAGE_ATOMIC_FMAX_NORTN
1630,1632,1633,1634,1636,1637,1638,1640,1641, // IMAGE_ATOMIC_FMAX_NORTN
1642,1644,1645,1647,1648,1649,1651,1652,1653,1655,1656,1657,1659,1660,1662,1663,1664,1666,1667,1668,1670,1671,1672,1674, // IMAGE_ATOMIC_FMAX
1675,1677,1678,1679,1681,1682,1683,1685,1686, // IMAGE_ATOMIC_FMAX
1597,1599,1600,1602,1603,1604,1606,1607,1608,1610,1611,1612,1614,1615,1617,1618,1619,1621,1622,1623,1625,1626,1627,1629, // IMAGE_ATOMIC_FMIN_NORTN
1630,1632,1633,1634,1636,1637,1638,1640,1641, // IMAGE_ATOMIC_FMIN_NORTN
1642,1644,1645,1647,1648,1649,1651,1652,1653,1655,1656,1657,1659,1660,1662,1663,1664,1666,1667,1668,1670,1671,1672,1674, // IMAGE_ATOMIC_FMIN
1675,1677,1678,1679,1681,1682,1683,1685,1686, // IMAGE_ATOMIC_FMIN
1597,1597,1573,1598,1599,1599,1600,1600,1574,1601,1602,1602,1603,1603,1604,1604,1575,1605,1606,1606,1607,1607,1608,1608, // IMAGE_ATOMIC_INC_NORTN
1576,1609,1610,1610,1611,1611,1612,1612,1577,1613,1614,1614,1615,1615,1578,1616,1617,1617,1618,1618,1619,1619,1579,1620, // IMAGE_ATOMIC_INC_NORTN
1621,1621,1622,1622,1623,1623,1580,1624,1625,1625,1626,1626,1627,1627,1581,1628,1629,1629,1630,1630,1582,1631,1632,1632, // IMAGE_ATOMIC_INC_NORTN
1633,1633,1634,1634,1583,1635,1636,1636,1637,1637,1638,1638,1584,1639,1640,1640,1641,1641, // IMAGE_ATOMIC_INC_NORTN
1642,1642,1585,1643,1644,1644,1645,1645,1586,1646,1647,1647,1648,1648,1649,1649,1587,1650,1651,1651,1652,1652,1653,1653, // IMAGE_ATOMIC_INC
1588,1654,1655,1655,1656,1656,1657,1657,1589,1658,1659,1659,1660,1660,1590,1661,1662,1662,1663,1663,1664,1664,1591,1665, // IMAGE_ATOMIC_INC
1666,1666,1667,1667,1668,1668,1592,1669,1670,1670,1671,1671,1672,1672,1593,1673,1674,1674,1675,1675,1594,1676,1677,1677, // IMAGE_ATOMIC_INC
1678,1678,1679,1679,1595,1680,1681,1681,1682,1682,1683,1683,1596,1684,1685,1685,1686,1686, // IMAGE_ATOMIC_INC
1573,1574,1575,1576,1577,1578,1579,1580,1581,1582,1583,1584, // IMAGE_ATOMIC_MAX_FLT_NORTN
1585,1586,1587,1588,1589,1590,1591,1592,1593,1594,1595,1596, // IMAGE_ATOMIC_MAX_FLT
1573,1574,1575,1576,1577,1578,1579,1580,1581,1582,1583,1584, // IMAGE_ATOMIC_MIN_FLT_NORTN
1585,1586,1587,1588,1589,1590,1591,1592,1593,1594,1595,1596, // IMAGE_ATOMIC_MIN_FLT
1597,1597,1573,1598,1599,1599,1600,1600,1574,1601,1602,1602,1603,1603,1604,1604,1575,1605,1606,1606,1607,1607,1608,1608, // IMAGE_ATOMIC_OR_NORTN
1576,1609,1610,1610,1611,1611,1612,1612,1577,1613,1614,1614,1615,1615,1578,1616,1617,1617,1618,1618,1619,1619,1579,1620, // IMAGE_ATOMIC_OR_NORTN
1621,1621,1622,1622,1623,1623,1580,1624,1625,1625,1626,1626,1627,1627,1581,1628,1629,1629,1630,1630,1582,1631,1632,1632, // IMAGE_ATOMIC_OR_NORTN
1633,1633,1634,1634,1583,1635,1636,1636,1637,1637,1638,1638,1584,1639,1640,1640,1641,1641, // IMAGE_ATOMIC_OR_NORTN
1642,1642,1585,1643,1644,1644,1645,1645,1586,1646,1647,1647,1648,1648,1649,1649,1587,1650,1651,1651,1652,1652,1653,1653, // IMAGE_ATOMIC_OR
1588,1654,1655,1655,1656,1656,1657,1657,1589,1658,1659,1659,1660,1660,1590,1661,1662,1662,1663,1663,1664,1664,1591,1665, // IMAGE_ATOMIC_OR
1666,1666,1667,1667,1668,1668,1592,1669,1670,1670,1671,1671,1672,1672,1593,1673,1674,1674,1675,1675,1594,1676,1677,1677, // IMAGE_ATOMIC_OR
1678,1678,1679,1679,1595,1680,1681,1681,1682,1682,1683,1683,1596,1684,1685,1685,1686,1686, // IMAGE_ATOMIC_OR
1573,1574,1575,1576,1577,1578,1579,1580,1581,1582,1583,1584, // IMAGE_ATOMIC_PK_ADD_BF16_NORTN
1585,1586,1587,1588,1589,1590,1591,1592,1593,1594,1595,1596, // IMAGE_ATOMIC_PK_ADD_BF16
1573,1574,1575,1576,1577,1578,1579,1580,1581,1582,1583,1584, // IMAGE_ATOMIC_PK_ADD_F16_NORTN
1585,1586,1587,1588,1589,1590,1591,1592,1593,1594,1595,1596, // IMAGE_ATOMIC_PK_ADD_F16
1599,1603,1607,1611,1614,1618,1622,1626,1629,1633,1637,1641, // IMAGE_ATOMIC_RSUB_NORTN
1644,1648,1652,1656,1659,1663,1667,1671,1674,1678,1682,1686, // IMAGE_ATOMIC_RSUB
1597,1597,1573,1598,1599,1599,1600,1600,1574,1601,1602,1602,1603,1603,1604,1604,1575,1605,1606,1606,1607,1607,1608,1608, // IMAGE_ATOMIC_SMAX_NORTN
1576,1609,1610,1610,1611,1611,1612,1612,1577,1613,1614,1614,1615,1615,1578,1616,1617,1617,1618,1618,1619,1619,1579,1620, // IMAGE_ATOMIC_SMAX_NORTN
1621,1621,1622,1622,1623,1623,1580,1624,1625,1625,1626,1626,1627,1627,1581,1628,1629,1629,1630,1630,1582,1631,1632,1632, // IMAGE_ATOMIC_SMAX_NORTN
1633,1633,1634,1634,1583,1635,1636,1636,1637,1637,1638,1638,1584,1639,1640,1640,1641,1641, // IMAGE_ATOMIC_SMAX_NORTN
1642,1642,1585,1643,1644,1644,1645,1645,1586,1646,1647,1647,1648,1648,1649,1649,1587,1650,1651,1651,1652,1652,1653,1653, // IMAGE_ATOMIC_SMAX
1588,1654,1655,1655,1656,1656,1657,1657,1589,1658,1659,1659,1660,1660,1590,1661,1662,1662,1663,1663,1664,1664,1591,1665, // IMAGE_ATOMIC_SMAX
1666,1666,1667,1667,1668,1668,1592,1669,1670,1670,1671,1671,1672,1672,1593,1673,1674,1674,1675,1675,1594,1676,1677,1677, // IMAGE_ATOMIC_SMAX
1678,1678,1679,1679,1595,1680,1681,1681,1682,1682,1683,1683,1596,1684,1685,1685,1686,1686, // IMAGE_ATOMIC_SMAX
1597,1597,1573,1598,1599,1599,1600,1600,1574,1601,1602,1602,1603,1603,1604,1604,1575,1605,1606,1606,1607,1607,1608,1608, // IMAGE_ATOMIC_SMIN_NORTN
1576,1609,1610,1610,1611,1611,1612,1612,1577,1613,1614,1614,1615,1615,1578,1616,1617,1617,1618,1618,1619,1619,1579,1620, // IMAGE_ATOMIC_SMIN_NORTN
1621,1621,1622,1622,1623,1623,1580,1624,1625,1625,1626,1626,1627,1627,1581,1628,1629,1629,1630,1630,1582,1631,1632,1632, // IMAGE_ATOMIC_SMIN_NORTN
1633,1633,1634,1634,1583,1635,1636,1636,1637,1637,1638,1638,1584,1639,1640,1640,1641,1641, // IMAGE_ATOMIC_SMIN_NORTN
1642,1642,1585,1643,1644,1644,1645,1645,1586,1646,1647,1647,1648,1648,1649,1649,1587,1650,1651,1651,1652,1652,1653,1653, // IMAGE_ATOMIC_SMIN
1588,1654,1655,1655,1656,1656,1657,1657,1589,1658,1659,1659,1660,1660,1590,1661,1662,1662,1663,1663,1664,1664,1591,1665, // IMAGE_ATOMIC_SMIN
1666,1666,1667,1667,1668,1668,1592,1669,1670,1670,1671,1671,1672,1672,1593,1673,1674,1674,1675,1675,1594,1676,1677,1677, // IMAGE_ATOMIC_SMIN
1678,1678,1679,1679,1595,1680,1681,1681,1682,1682,1683,1683,1596,1684,1685,1685,1686,1686, // IMAGE_ATOMIC_SMIN
1597,1597,1573,1598,1599,1599,1600,1600,1574,1601,1602,1602,1603,1603,1604,1604,1575,1605,1606,1606,1607,1607,1608,1608, // IMAGE_ATOMIC_SUB_NORTN
1576,1609,1610,1610,1611,1611,1612,1612,1577,1613,1614,1614,1615,1615,1578,1616,1617,1617,1618,1618,1619,1619,1579,1620, // IMAGE_ATOMIC_SUB_NORTN
1621,1621,1622,1622,1623,1623,1580,1624,1625,1625,1626,1626,1627,1627,1581,1628,1629,1629,1630,1630,1582,1631,1632,1632, // IMAGE_ATOMIC_SUB_NORTN
1633,1633,1634,1634,1583,1635,1636,1636,1637,1637,1638,1638,1584,1639,1640,1640,1641,1641, // IMAGE_ATOMIC_SUB_NORTN
1642,1642,1585,1643,1644,1644,1645,1645,1586,1646,1647,1647,1648,1648,1649,1649,1587,1650,1651,1651,1652,1652,1653,1653, // IMAGE_ATOMIC_SUB
1588,1654,1655,1655,1656,1656,1657,1657,1589,1658,1659,1659,1660,1660,1590,1661,1662,1662,1663,1663,1664,1664,1591,1665, // IMAGE_ATOMIC_SUB
1666,1666,1667,1667,1668,1668,1592,1669,1670,1670,1671,1671,1672,1672,1593,1673,1674,1674,1675,1675,1594,1676,1677,1677, // IMAGE_ATOMIC_SUB
1678,1678,1679,1679,1595,1680,1681,1681,1682,1682,1683,1683,1596,1684,1685,1685,1686,1686, // IMAGE_ATOMIC_SUB
1597,1597,1573,1598,1599,1599,1600,1600,1574,1601,1602,1602,1603,1603,1604,1604,1575,1605,1606,1606,1607,1607,1608,1608, // IMAGE_ATOMIC_SWAP_NORTN
1576,1609,1610,1610,1611,1611,1612,1612,1577,1613,1614,1614,1615,1615,1578,1616,1617,1617,1618,1618,1619,1619,1579,1620, // IMAGE_ATOMIC_SWAP_NORTN
1621,1621,1622,1622,1623,1623,1580,1624,1625,1625,1626,1626,1627,1627,1581,1628,1629,1629,1630,1630,1582,1631,1632,1632, // IMAGE_ATOMIC_SWAP_NORTN
1633,1633,1634,1634,1583,1635,1636,1636,1637,1637,1638,1638,1584,1639,1640,1640,1641,1641, // IMAGE_ATOMIC_SWAP_NORTN
1642,1642,1585,1643,1644,1644,1645,1645,1586,1646,1647,1647,1648,1648,1649,1649,1587,1650,1651,1651,1652,1652,1653,1653, // IMAGE_ATOMIC_SWAP
1588,1654,1655,1655,1656,1656,1657,1657,1589,1658,1659,1659,1660,1660,1590,1661,1662,1662,1663,1663,1664,1664,1591,1665, // IMAGE_ATOMIC_SWAP
1666,1666,1667,1667,1668,1668,1592,1669,1670,1670,1671,1671,1672,1672,1593,1673,1674,1674,1675,1675,1594,1676,1677,1677, // IMAGE_ATOMIC_SWAP
1678,1678,1679,1679,1595,1680,1681,1681,1682,1682,1683,1683,1596,1684,1685,1685,1686,1686, // IMAGE_ATOMIC_SWAP
1597,1597,1573,1598,1599,1599,1600,1600,1574,1601,1602,1602,1603,1603,1604,1604,1575,1605,1606,1606,1607,1607,1608,1608, // IMAGE_ATOMIC_UMAX_NORTN
1576,1609,1610,1610,1611,1611,1612,1612,1577,1613,1614,1614,1615,1615,1578,1616,1617,1617,1618,1618,1619,1619,1579,1620, // IMAGE_ATOMIC_UMAX_NORTN
1621,1621,1622,1622,1623,1623,1580,1624,1625,1625,1626,1626,1627,1627,1581,1628,1629,1629,1630,1630,1582,1631,1632,1632, // IMAGE_ATOMIC_UMAX_NORTN
1633,1633,1634,1634,1583,1635,1636,1636,1637,1637,1638,1638,1584,1639,1640,1640,1641,1641, // IMAGE_ATOMIC_UMAX_NORTN
1642,1642,1585,1643,1644,1644,1645,1645,1586,1646,1647,1647,1648,1648,1649,1649,1587,1650,1651,1651,1652,1652,1653,1653, // IMAGE_ATOMIC_UMAX
1588,1654,1655,1655,1656,1656,1657,1657,1589,1658,1659,1659,1660,1660,1590,1661,1662,1662,1663,1663,1664,1664,1591,1665, // IMAGE_ATOMIC_UMAX
1666,1666,1667,1667,1668,1668,1592,1669,1670,1670,1671,1671,1672,1672,1593,1673,1674,1674,1675,1675,1594,1676,1677,1677, // IMAGE_ATOMIC_UMAX
1678,1678,1679,1679,1595,1680,1681,1681,1682,1682,1683,1683,1596,1684,1685,1685,1686,1686, // IMAGE_ATOMIC_UMAX
1597,1597,1573,1598,1599,1599,1600,1600,1574,1601,1602,1602,1603,1603,1604,1604,1575,1605,1606,1606,1607,1607,1608,1608, // IMAGE_ATOMIC_UMIN_NORTN
1576,1609,1610,1610,1611,1611,1612,1612,1577,1613,1614,1614,1615,1615,1578,1616,1617,1617,1618,1618,1619,1619,1579,1620, // IMAGE_ATOMIC_UMIN_NORTN
1621,1621,1622,1622,1623,1623,1580,1624,1625,1625,1626,1626,1627,1627,1581,1628,1629,1629,1630,1630,1582,1631,1632,1632, // IMAGE_ATOMIC_UMIN_NORTN
1633,1633,1634,1634,1583,1635,1636,1636,1637,1637,1638,1638,1584,1639,1640,1640,1641,1641, // IMAGE_ATOMIC_UMIN_NORTN
1642,1642,1585,1643,1644,1644,1645,1645,1586,1646,1647,1647,1648,1648,1649,1649,1587,1650,1651,1651,1652,1652,1653,1653, // IMAGE_ATOMIC_UMIN
1588,1654,1655,1655,1656,1656,1657,1657,1589,1658,1659,1659,1660,1660,1590,1661,1662,1662,1663,1663,1664,1664,1591,1665, // IMAGE_ATOMIC_UMIN
1666,1666,1667,1667,1668,1668,1592,1669,1670,1670,1671,1671,1672,1672,1593,1673,1674,1674,1675,1675,1594,1676,1677,1677, // IMAGE_ATOMIC_UMIN
1678,1678,1679,1679,1595,1680,1681,1681,1682,1682,1683,1683,1596,1684,1685,1685,1686,1686, // IMAGE_ATOMIC_UMIN
1597,1597,1573,1598,1599,1599,1600,1600,1574,1601,1602,1602,1603,1603,1604,1604,1575,1605,1606,1606,1607,1607,1608,1608, // IMAGE_ATOMIC_XOR_NORTN
1576,1609,1610,1610,1611,1611,1612,1612,1577,1613,1614,1614,1615,1615,1578,1616,1617,1617,1618,1618,1619,1619,1579,1620, // IMAGE_ATOMIC_XOR_NORTN
1621,1621,1622,1622,1623,1623,1580,1624,1625,1625,1626,1626,1627,1627,1581,1628,1629,1629,1630,1630,1582,1631,1632,1632, // IMAGE_ATOMIC_XOR_NORTN
1633,1633,1634,1634,1583,1635,1636,1636,1637,1637,1638,1638,1584,1639,1640,1640,1641,1641, // IMAGE_ATOMIC_XOR_NORTN
1642,1642,1585,1643,1644,1644,1645,1645,1586,1646,1647,1647,1648,1648,1649,1649,1587,1650,1651,1651,1652,1652,1653,1653, // IMAGE_ATOMIC_XOR
1588,1654,1655,1655,1656,1656,1657,1657,1589,1658,1659,1659,1660,1660,1590,1661,1662,1662,1663,1663,1664,1664,1591,1665, // IMAGE_ATOMIC_XOR
1666,1666,1667,1667,1668,1668,1592,1669,1670,1670,1671,1671,1672,1672,1593,1673,1674,1674,1675,1675,1594,1676,1677,1677, // IMAGE_ATOMIC_XOR
1678,1678,1679,1679,1595,1680,1681,1681,1682,1682,1683,1683,1596,1684,1685,1685,1686,1686, // IMAGE_ATOMIC_XOR
1763,1764,1765,1766,1766,1767,1768,1769,1770,1770, // IMAGE_BVH64_INTERSECT_RAY
1771, // IMAGE_BVH8_INTERSECT_RAY
1772, // IMAGE_BVH_DUAL_INTERSECT_RAY
1773,1774,1775,1776,1776,1777,1778,1779,1780,1780, // IMAGE_BVH_INTERSECT_RAY
1781,1782,1782,1783,1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1794,1795,1795,1796,1797, // IMAGE_GATHER4H
1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1807,1808,1808,1809,1810,1811,1811,1812,1813,1813, // IMAGE_GATHER4H
1814,1815,1815,1816,1817,1817,1818,1819,1819, // IMAGE_GATHER4H
1788,1789,1791,1792,1793,1820,1821,1822,1823,1824,1825,1826,1827,1828,1801,1802,1804,1805,1806,1829,1830,1831,1832,1833, // IMAGE_GATHER4_B_CL_O
1834,1835,1836,1837,1814,1815,1817,1818,1819,1838,1839,1840,1841,1842,1843,1844,1845,1846, // IMAGE_GATHER4_B_CL_O
1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823, // IMAGE_GATHER4_B_CL
1827,1828,1828,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831, // IMAGE_GATHER4_B_CL
1850,1832,1832,1836,1837,1837,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_GATHER4_B_CL
1839,1840,1840,1852,1841,1841,1845,1846,1846, // IMAGE_GATHER4_B_CL
1788,1789,1791,1792,1793,1820,1821,1822,1823,1827,1828,1801,1802,1804,1805,1806,1829,1830,1831,1832,1836,1837,1814,1815, // IMAGE_GATHER4_B_O
1817,1818,1819,1838,1839,1840,1841,1845,1846, // IMAGE_GATHER4_B_O
1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1797,1798,1798,1799,1800,1800, // IMAGE_GATHER4_B
1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817, // IMAGE_GATHER4_B
1818,1819,1819,1851,1838,1838, // IMAGE_GATHER4_B
1784,1785,1787,1788,1789,1791,1792,1793,1820,1821,1822,1823,1827,1828,1797,1798,1800,1801,1802,1804,1805,1806,1829,1830, // IMAGE_GATHER4_CL_O
1831,1832,1836,1837,1810,1811,1813,1814,1815,1817,1818,1819,1838,1839,1840,1841,1845,1846, // IMAGE_GATHER4_CL_O
1781,1782,1782,1783,1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1794,1795, // IMAGE_GATHER4_CL
1795,1796,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1807,1808,1808,1809, // IMAGE_GATHER4_CL
1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_GATHER4_CL
1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855,1827,1828,1805,1806,1829,1830,1831,1832,1833,1834,1835,1856, // IMAGE_GATHER4_C_B_CL_O
1857,1858,1836,1837,1818,1819,1838,1839,1840,1841,1842,1843,1844,1859,1860,1861,1845,1846, // IMAGE_GATHER4_C_B_CL_O
1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863, // IMAGE_GATHER4_C_B_CL
1827,1828,1828,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832,1833,1834,1834, // IMAGE_GATHER4_C_B_CL
1864,1835,1865,1836,1837,1837,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841, // IMAGE_GATHER4_C_B_CL
1842,1843,1843,1866,1844,1867,1845,1846,1846, // IMAGE_GATHER4_C_B_CL
1792,1793,1820,1821,1822,1823,1824,1825,1826,1827,1828,1805,1806,1829,1830,1831,1832,1833,1834,1835,1836,1837,1818,1819, // IMAGE_GATHER4_C_B_O
1838,1839,1840,1841,1842,1843,1844,1845,1846, // IMAGE_GATHER4_C_B_O
1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1827,1828,1828,1801,1802,1802, // IMAGE_GATHER4_C_B
1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832,1836,1837,1837,1814,1815,1815,1816,1817,1817, // IMAGE_GATHER4_C_B
1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1845,1846,1846, // IMAGE_GATHER4_C_B
1788,1789,1791,1792,1793,1820,1821,1822,1823,1824,1825,1826,1827,1828,1801,1802,1804,1805,1806,1829,1830,1831,1832,1833, // IMAGE_GATHER4_C_CL_O
1834,1835,1836,1837,1814,1815,1817,1818,1819,1838,1839,1840,1841,1842,1843,1844,1845,1846, // IMAGE_GATHER4_C_CL_O
1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823, // IMAGE_GATHER4_C_CL
1827,1828,1828,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831, // IMAGE_GATHER4_C_CL
1850,1832,1832,1836,1837,1837,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_GATHER4_C_CL
1839,1840,1840,1852,1841,1841,1845,1846,1846, // IMAGE_GATHER4_C_CL
1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1827,1828,1828,1801,1802,1802, // IMAGE_GATHER4_C_LZ_O
1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832,1836,1837,1837,1814,1815,1815,1816,1817,1817, // IMAGE_GATHER4_C_LZ_O
1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1845,1846,1846, // IMAGE_GATHER4_C_LZ_O
1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1797,1798,1798,1799,1800,1800, // IMAGE_GATHER4_C_LZ
1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817, // IMAGE_GATHER4_C_LZ
1818,1819,1819,1851,1838,1838, // IMAGE_GATHER4_C_LZ
1788,1789,1791,1792,1793,1820,1821,1822,1823,1824,1825,1826,1827,1828,1801,1802,1804,1805,1806,1829,1830,1831,1832,1833, // IMAGE_GATHER4_C_L_O
1834,1835,1836,1837,1814,1815,1817,1818,1819,1838,1839,1840,1841,1842,1843,1844,1845,1846, // IMAGE_GATHER4_C_L_O
1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823, // IMAGE_GATHER4_C_L
1827,1828,1828,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831, // IMAGE_GATHER4_C_L
1850,1832,1832,1836,1837,1837,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_GATHER4_C_L
1839,1840,1840,1852,1841,1841,1845,1846,1846, // IMAGE_GATHER4_C_L
1788,1789,1791,1792,1793,1820,1821,1822,1823,1827,1828,1801,1802,1804,1805,1806,1829,1830,1831,1832,1836,1837,1814,1815, // IMAGE_GATHER4_C_O
1817,1818,1819,1838,1839,1840,1841,1845,1846, // IMAGE_GATHER4_C_O
1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1797,1798,1798,1799,1800,1800, // IMAGE_GATHER4_C
1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817, // IMAGE_GATHER4_C
1818,1819,1819,1851,1838,1838, // IMAGE_GATHER4_C
1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1797,1798,1798,1799,1800,1800, // IMAGE_GATHER4_LZ_O
1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817, // IMAGE_GATHER4_LZ_O
1818,1819,1819,1851,1838,1838, // IMAGE_GATHER4_LZ_O
1781,1782,1782,1783,1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1794,1795,1795,1796,1797, // IMAGE_GATHER4_LZ
1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1807,1808,1808,1809,1810,1811,1811,1812,1813,1813, // IMAGE_GATHER4_LZ
1814,1815,1815,1816,1817,1817,1818,1819,1819, // IMAGE_GATHER4_LZ
1784,1785,1787,1788,1789,1791,1792,1793,1820,1821,1822,1823,1827,1828,1797,1798,1800,1801,1802,1804,1805,1806,1829,1830, // IMAGE_GATHER4_L_O
1831,1832,1836,1837,1810,1811,1813,1814,1815,1817,1818,1819,1838,1839,1840,1841,1845,1846, // IMAGE_GATHER4_L_O
1781,1782,1782,1783,1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1794,1795, // IMAGE_GATHER4_L
1795,1796,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1807,1808,1808,1809, // IMAGE_GATHER4_L
1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_GATHER4_L
1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1797,1798,1798,1799,1800,1800, // IMAGE_GATHER4_O
1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817, // IMAGE_GATHER4_O
1818,1819,1819,1851,1838,1838, // IMAGE_GATHER4_O
1781,1782,1782,1783,1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1794,1795,1795,1796,1797, // IMAGE_GATHER4
1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1807,1808,1808,1809,1810,1811,1811,1812,1813,1813, // IMAGE_GATHER4
1814,1815,1815,1816,1817,1817,1818,1819,1819, // IMAGE_GATHER4
1868,1869,1869,1870,1871,1872,1873,1873,1874,1875,1876,1876,1877,1878,1878,1879,1880,1881,1881,1882,1883,1883,1884,1885, // IMAGE_GET_LOD
1886,1886,1887,1888,1889,1890,1890,1891,1892,1893,1893,1894,1895,1895,1896,1897,1898,1898,1899,1900,1900,1901,1902,1903, // IMAGE_GET_LOD
1903,1904,1905,1906,1907,1907,1908,1909,1910,1910,1911,1912,1912,1913,1914,1915,1915,1916,1917,1917,1918,1919,1920,1920, // IMAGE_GET_LOD
1921,1922,1923,1924,1924,1925,1926,1927,1927,1928,1929,1929,1930,1931,1932,1932,1933,1934,1934,1935,1936,1937,1937,1938, // IMAGE_GET_LOD
1939,1940,1941,1941,1942,1943,1944,1944,1945,1946,1946,1947,1948,1949,1949,1950,1951,1951,1952, // IMAGE_GET_LOD
1953,1954,1954,1955,1956,1957,1958,1958,1959,1960,1961,1961,1962,1963,1963,1964,1965,1966,1966,1967,1968,1968,1969,1970, // IMAGE_GET_RESINFO
1971,1971,1972,1973,1973,1974,1975,1976,1977,1977,1978,1979,1980,1980,1981,1982,1982,1983,1984,1985,1985,1986,1987,1987, // IMAGE_GET_RESINFO
1988,1989,1990,1990,1991,1992,1992,1993,1994,1995,1996,1996,1997,1998,1999,1999,2000,2001,2001,2002,2003,2004,2004,2005, // IMAGE_GET_RESINFO
2006,2006,2007,2008,2009,2009,2010,2011,2011,2012,2013,2014,2015,2015,2016,2017,2018,2018,2019,2020,2020,2021,2022,2023, // IMAGE_GET_RESINFO
2023,2024,2025,2025,2026,2027,2028,2028,2029,2030,2030,2031,2032,2033,2034,2034,2035,2036,2037,2037,2038,2039,2039,2040, // IMAGE_GET_RESINFO
2041,2042,2042,2043,2044,2044,2045,2046,2047,2047, // IMAGE_GET_RESINFO
1953,1954,1954,1955,1956,1957,1958,1958,1959,1960,1961,1961,1962,1963,1963,1964,1965,1966,1966,1967,1968,1968,1969,1970, // IMAGE_LOAD_MIP_PCK_SGN
1971,1971,1972,1973,1973,1974,1975,1976,1977,1977,1978,1979,1980,1980,1981,1982,1982,1983,1984,1985,1985,1986,1987,1987, // IMAGE_LOAD_MIP_PCK_SGN
1988,1989,1990,1990,1991,1992,1992,1993,1994,1995,1996,1996,1997,1998,1999,1999,2000,2001,2001,2002,2003,2004,2004,2005, // IMAGE_LOAD_MIP_PCK_SGN
2006,2006,2007,2008,2009,2009,2010,2011,2011,2012,2013,2014,2015,2015,2016,2017,2018,2018,2019,2020,2020,2021,2022,2023, // IMAGE_LOAD_MIP_PCK_SGN
2023,2024,2025,2025,2026,2027,2028,2028,2029,2030,2030,2031,2032,2033,2034,2034,2035,2036,2037,2037,2038,2039,2039,2040, // IMAGE_LOAD_MIP_PCK_SGN
2041,2042,2042,2043,2044,2044,2045,2046,2047,2047, // IMAGE_LOAD_MIP_PCK_SGN
1953,1954,1954,1955,1956,1957,1958,1958,1959,1960,1961,1961,1962,1963,1963,1964,1965,1966,1966,1967,1968,1968,1969,1970, // IMAGE_LOAD_MIP_PCK
1971,1971,1972,1973,1973,1974,1975,1976,1977,1977,1978,1979,1980,1980,1981,1982,1982,1983,1984,1985,1985,1986,1987,1987, // IMAGE_LOAD_MIP_PCK
1988,1989,1990,1990,1991,1992,1992,1993,1994,1995,1996,1996,1997,1998,1999,1999,2000,2001,2001,2002,2003,2004,2004,2005, // IMAGE_LOAD_MIP_PCK
2006,2006,2007,2008,2009,2009,2010,2011,2011,2012,2013,2014,2015,2015,2016,2017,2018,2018,2019,2020,2020,2021,2022,2023, // IMAGE_LOAD_MIP_PCK
2023,2024,2025,2025,2026,2027,2028,2028,2029,2030,2030,2031,2032,2033,2034,2034,2035,2036,2037,2037,2038,2039,2039,2040, // IMAGE_LOAD_MIP_PCK
2041,2042,2042,2043,2044,2044,2045,2046,2047,2047, // IMAGE_LOAD_MIP_PCK
2048,2049,2049,2050,2051,2052,2053,2053,2054,2055,2056,2056,2057,2058,2058,2059,2060,2061,2061,2062,2063,2063,2064,2065, // IMAGE_LOAD_MIP
2066,2066,2067,2068,2068,2069,2070,2071,2072,2072,2073,2074,2075,2075,2076,2077,2077,2078,2079,2080,2080,2081,2082,2082, // IMAGE_LOAD_MIP
2083,2084,2085,2085,2086,2087,2087,2088,2089,2090,2091,2091,2092,2093,2094,2094,2095,2096,2096,2097,2098,2099,2099,2100, // IMAGE_LOAD_MIP
2101,2101,2102,2103,2104,2104,2105,2106,2106,2107,2108,2109,2110,2110,2111,2112,2113,2113,2114,2115,2115,2116,2117,2118, // IMAGE_LOAD_MIP
2118,2119,2120,2120,2121,2122,2123,2123,2124,2125,2125,2126,2127,2128,2129,2129,2130,2131,2132,2132,2133,2134,2134,2135, // IMAGE_LOAD_MIP
2136,2137,2137,2138,2139,2139,2140,2141,2142,2142, // IMAGE_LOAD_MIP
1953,1954,1954,1955,1956,1957,1958,1958,1959,1960,1961,1961,1962,1963,1963,1964,1965,1966,1966,1967,1968,1968,1969,1970, // IMAGE_LOAD_PCK_SGN
1971,1971,1972,1973,1973,1974,1975,1976,1977,1977,1978,1979,1980,1980,1981,1982,1982,1983,1984,1985,1985,1986,1987,1987, // IMAGE_LOAD_PCK_SGN
1988,1989,1990,1990,1991,1992,1992,1993,1994,1995,1996,1996,1997,1998,1999,1999,2000,2001,2001,2002,2003,2004,2004,2005, // IMAGE_LOAD_PCK_SGN
2006,2006,2007,2008,2009,2009,2010,2011,2011,2012,2013,2014,2015,2015,2016,2017,2018,2018,2019,2020,2020,2021,2022,2023, // IMAGE_LOAD_PCK_SGN
2023,2024,2025,2025,2026,2027,2028,2028,2029,2030,2030,2031,2032,2033,2034,2034,2035,2036,2037,2037,2038,2039,2039,2040, // IMAGE_LOAD_PCK_SGN
2041,2042,2042,2043,2044,2044,2045,2046,2047,2047, // IMAGE_LOAD_PCK_SGN
1953,1954,1954,1955,1956,1957,1958,1958,1959,1960,1961,1961,1962,1963,1963,1964,1965,1966,1966,1967,1968,1968,1969,1970, // IMAGE_LOAD_PCK
1971,1971,1972,1973,1973,1974,1975,1976,1977,1977,1978,1979,1980,1980,1981,1982,1982,1983,1984,1985,1985,1986,1987,1987, // IMAGE_LOAD_PCK
1988,1989,1990,1990,1991,1992,1992,1993,1994,1995,1996,1996,1997,1998,1999,1999,2000,2001,2001,2002,2003,2004,2004,2005, // IMAGE_LOAD_PCK
2006,2006,2007,2008,2009,2009,2010,2011,2011,2012,2013,2014,2015,2015,2016,2017,2018,2018,2019,2020,2020,2021,2022,2023, // IMAGE_LOAD_PCK
2023,2024,2025,2025,2026,2027,2028,2028,2029,2030,2030,2031,2032,2033,2034,2034,2035,2036,2037,2037,2038,2039,2039,2040, // IMAGE_LOAD_PCK
2041,2042,2042,2043,2044,2044,2045,2046,2047,2047, // IMAGE_LOAD_PCK
2048,2049,2049,2050,2051,2052,2053,2053,2054,2055,2056,2056,2057,2058,2058,2059,2060,2061,2061,2062,2063,2063,2064,2065, // IMAGE_LOAD
2066,2066,2067,2068,2068,2069,2070,2071,2072,2072,2073,2074,2075,2075,2076,2077,2077,2078,2079,2080,2080,2081,2082,2082, // IMAGE_LOAD
2083,2084,2085,2085,2086,2087,2087,2088,2089,2090,2091,2091,2092,2093,2094,2094,2095,2096,2096,2097,2098,2099,2099,2100, // IMAGE_LOAD
2101,2101,2102,2103,2104,2104,2105,2106,2106,2107,2108,2109,2110,2110,2111,2112,2113,2113,2114,2115,2115,2116,2117,2118, // IMAGE_LOAD
2118,2119,2120,2120,2121,2122,2123,2123,2124,2125,2125,2126,2127,2128,2129,2129,2130,2131,2132,2132,2133,2134,2134,2135, // IMAGE_LOAD
2136,2137,2137,2138,2139,2139,2140,2141,2142,2142, // IMAGE_LOAD
2068,2143,2072,2144,2075,2077,2145,2080,2082,2146,2085,2087,2147,2091,2148,2094,2096,2149,2099,2101,2150,2104,2106,2151, // IMAGE_MSAA_LOAD
2110,2152,2113,2115,2153,2118,2120,2154,2123,2125,2155,2129,2156,2132,2134,2157,2137,2139,2158,2142, // IMAGE_MSAA_LOAD
2048,2049,2052,2053,2056,2057,2058,2061,2062,2063,2066,2067,2068,2071,2072,2075,2076,2077,2080,2081,2082,2085,2086,2087, // IMAGE_MSAA_LOAD_X
2090,2091,2094,2095,2096,2099,2100,2101,2104,2105,2106,2109,2110,2113,2114,2115,2118,2119,2120,2123,2124,2125,2128,2129, // IMAGE_MSAA_LOAD_X
2132,2133,2134,2137,2138,2139,2142, // IMAGE_MSAA_LOAD_X
2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175, // IMAGE_SAMPLE_B_CL_O
2176,2177,2177,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825, // IMAGE_SAMPLE_B_CL_O
1862,1826,1863,1827,1828,1828,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189, // IMAGE_SAMPLE_B_CL_O
2190,2191,2191,2192,2193,2194,2195,2196,2196,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831, // IMAGE_SAMPLE_B_CL_O
1850,1832,1832,1833,1834,1834,1864,1835,1865,1836,1837,1837,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_SAMPLE_B_CL_O
1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867,1845,1846,1846,2197,2197,2198,2199,2199,2200,2200,2201,2202, // IMAGE_SAMPLE_B_CL_O
2202,2203,2203,2204,2205,2205,2206,2206,2207,2208,2209,2210,2210, // IMAGE_SAMPLE_B_CL_O
2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170, // IMAGE_SAMPLE_B_CL
2176,2177,2177,1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822, // IMAGE_SAMPLE_B_CL
1848,1823,1823,1827,1828,1828,2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185, // IMAGE_SAMPLE_B_CL
2186,2187,2187,2188,2189,2189,2195,2196,2196,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806, // IMAGE_SAMPLE_B_CL
1849,1829,1829,1830,1831,1831,1850,1832,1832,1836,1837,1837,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817, // IMAGE_SAMPLE_B_CL
1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1845,1846,1846,2219,2219,2220,2221,2221,2197,2197,2198,2199, // IMAGE_SAMPLE_B_CL
2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205,2210,2210, // IMAGE_SAMPLE_B_CL
2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2176,2177,2177,1788,1789,1789, // IMAGE_SAMPLE_B_O
1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1827,1828,1828,2178,2179,2179,2180,2181,2181, // IMAGE_SAMPLE_B_O
2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189,2195,2196,2196,1801,1802,1802,1803,1804,1804,1805,1806,1806, // IMAGE_SAMPLE_B_O
1849,1829,1829,1830,1831,1831,1850,1832,1832,1836,1837,1837,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_SAMPLE_B_O
1839,1840,1840,1852,1841,1841,1845,1846,1846,2197,2197,2198,2199,2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205, // IMAGE_SAMPLE_B_O
2210,2210, // IMAGE_SAMPLE_B_O
2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,1784,1785,1785,1786,1787,1787, // IMAGE_SAMPLE_B
1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181, // IMAGE_SAMPLE_B
2182,2183,2183,2184,2185,2185,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829, // IMAGE_SAMPLE_B
1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,2219,2219,2220,2221,2221,2197, // IMAGE_SAMPLE_B
2197,2198,2199,2199,2200,2200,2201,2202,2202, // IMAGE_SAMPLE_B
2211,2212,2214,2159,2160,2162,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225,1784,1785,1787, // IMAGE_SAMPLE_CD_CL_G16
1788,1789,1791,1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855,1827,1828,2226,2215,2216,2218,2178,2179,2181, // IMAGE_SAMPLE_CD_CL_G16
2182,2183,2185,2186,2187,2189,2190,2191,2193,2227,2228,2229,2195,2196,2230,1797,1798,1800,1801,1802,1804,1805,1806,1829, // IMAGE_SAMPLE_CD_CL_G16
1830,1831,1832,1833,1834,1835,1856,1857,1858,1836,1837,2231,1810,1811,1813,1814,1815,1817,1818,1819,1838,1839,1840,1841, // IMAGE_SAMPLE_CD_CL_G16
1842,1843,1844,1859,1860,1861,1845,1846,2232,2219,2221,2197,2199,2200,2202,2203,2205,2206,2208,2233,2234,2210,2235, // IMAGE_SAMPLE_CD_CL_G16
2159,2160,2162,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225,2236,2237,2238,1788,1789,1791, // IMAGE_SAMPLE_CD_CL_O_G16
1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855,1827,1828,2226,2239,2240,2241,2178,2179,2181,2182,2183,2185, // IMAGE_SAMPLE_CD_CL_O_G16
2186,2187,2189,2190,2191,2193,2227,2228,2229,2195,2196,2230,2242,2243,2244,1801,1802,1804,1805,1806,1829,1830,1831,1832, // IMAGE_SAMPLE_CD_CL_O_G16
1833,1834,1835,1856,1857,1858,1836,1837,2231,2245,2246,2247,1814,1815,1817,1818,1819,1838,1839,1840,1841,1842,1843,1844, // IMAGE_SAMPLE_CD_CL_O_G16
1859,1860,1861,1845,1846,2232,2248,2249,2250,2197,2199,2200,2202,2203,2205,2206,2208,2233,2234,2210,2235,2251,2252, // IMAGE_SAMPLE_CD_CL_O_G16
2253,2254,2255,2256,2257,2258,2159,2160,2162,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225, // IMAGE_SAMPLE_CD_CL_O
2236,2237,2238,2259,2260,2261,2262,2263,2264,1788,1789,1791,1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855, // IMAGE_SAMPLE_CD_CL_O
1827,1828,2226,2239,2240,2241,2265,2266,2267,2268,2269,2270,2178,2179,2181,2182,2183,2185,2186,2187,2189,2190,2191,2193, // IMAGE_SAMPLE_CD_CL_O
2227,2228,2229,2195,2196,2230,2242,2243,2244,2271,2272,2273,2274,2275,2276,1801,1802,1804,1805,1806,1829,1830,1831,1832, // IMAGE_SAMPLE_CD_CL_O
1833,1834,1835,1856,1857,1858,1836,1837,2231,2245,2246,2247,2277,2278,2279,2280,2281,2282,1814,1815,1817,1818,1819,1838, // IMAGE_SAMPLE_CD_CL_O
1839,1840,1841,1842,1843,1844,1859,1860,1861,1845,1846,2232,2248,2249,2250,2283,2284,2285,2286,2197,2199,2200,2202,2203, // IMAGE_SAMPLE_CD_CL_O
2205,2206,2208,2233,2234,2210,2235,2251,2252, // IMAGE_SAMPLE_CD_CL_O
2253,2254,2255,2211,2212,2214,2159,2160,2162,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225, // IMAGE_SAMPLE_CD_CL
2236,2237,2238,2259,2260,2261,1784,1785,1787,1788,1789,1791,1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855, // IMAGE_SAMPLE_CD_CL
1827,1828,2226,2239,2240,2241,2265,2266,2267,2215,2216,2218,2178,2179,2181,2182,2183,2185,2186,2187,2189,2190,2191,2193, // IMAGE_SAMPLE_CD_CL
2227,2228,2229,2195,2196,2230,2242,2243,2244,2271,2272,2273,1797,1798,1800,1801,1802,1804,1805,1806,1829,1830,1831,1832, // IMAGE_SAMPLE_CD_CL
1833,1834,1835,1856,1857,1858,1836,1837,2231,2245,2246,2247,2277,2278,2279,1810,1811,1813,1814,1815,1817,1818,1819,1838, // IMAGE_SAMPLE_CD_CL
1839,1840,1841,1842,1843,1844,1859,1860,1861,1845,1846,2232,2248,2249,2250,2283,2284,2219,2221,2197,2199,2200,2202,2203, // IMAGE_SAMPLE_CD_CL
2205,2206,2208,2233,2234,2210,2235,2251,2252, // IMAGE_SAMPLE_CD_CL
2211,2212,2214,2159,2160,2162,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,1784,1785,1787,1788, // IMAGE_SAMPLE_CD_G16
1789,1791,1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855,1827,1828,2215,2216,2218,2178,2179,2181,2182,2183, // IMAGE_SAMPLE_CD_G16
2185,2186,2187,2189,2190,2191,2193,2227,2228,2229,2195,2196,1797,1798,1800,1801,1802,1804,1805,1806,1829,1830,1831,1832, // IMAGE_SAMPLE_CD_G16
1833,1834,1835,1856,1857,1858,1836,1837,1810,1811,1813,1814,1815,1817,1818,1819,1838,1839,1840,1841,1842,1843,1844,1859, // IMAGE_SAMPLE_CD_G16
1860,1861,1845,1846,2219,2221,2197,2199,2200,2202,2203,2205,2206,2208,2233,2234,2210, // IMAGE_SAMPLE_CD_G16
2159,2160,2162,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225,1788,1789,1791,1792,1793,1820, // IMAGE_SAMPLE_CD_O_G16
1821,1822,1823,1824,1825,1826,1853,1854,1855,1827,1828,2226,2178,2179,2181,2182,2183,2185,2186,2187,2189,2190,2191,2193, // IMAGE_SAMPLE_CD_O_G16
2227,2228,2229,2195,2196,2230,1801,1802,1804,1805,1806,1829,1830,1831,1832,1833,1834,1835,1856,1857,1858,1836,1837,2231, // IMAGE_SAMPLE_CD_O_G16
1814,1815,1817,1818,1819,1838,1839,1840,1841,1842,1843,1844,1859,1860,1861,1845,1846,2232,2197,2199,2200,2202,2203,2205, // IMAGE_SAMPLE_CD_O_G16
2206,2208,2233,2234,2210,2235, // IMAGE_SAMPLE_CD_O_G16
2253,2254,2255,2159,2160,2162,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225,2236,2237,2238, // IMAGE_SAMPLE_CD_O
2259,2260,2261,1788,1789,1791,1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855,1827,1828,2226,2239,2240,2241, // IMAGE_SAMPLE_CD_O
2265,2266,2267,2178,2179,2181,2182,2183,2185,2186,2187,2189,2190,2191,2193,2227,2228,2229,2195,2196,2230,2242,2243,2244, // IMAGE_SAMPLE_CD_O
2271,2272,2273,1801,1802,1804,1805,1806,1829,1830,1831,1832,1833,1834,1835,1856,1857,1858,1836,1837,2231,2245,2246,2247, // IMAGE_SAMPLE_CD_O
2277,2278,2279,1814,1815,1817,1818,1819,1838,1839,1840,1841,1842,1843,1844,1859,1860,1861,1845,1846,2232,2248,2249,2250, // IMAGE_SAMPLE_CD_O
2283,2284,2197,2199,2200,2202,2203,2205,2206,2208,2233,2234,2210,2235,2251,2252, // IMAGE_SAMPLE_CD_O
2211,2212,2214,2159,2160,2162,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225,2236,2237,2238, // IMAGE_SAMPLE_CD
1784,1785,1787,1788,1789,1791,1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855,1827,1828,2226,2239,2240,2241, // IMAGE_SAMPLE_CD
2215,2216,2218,2178,2179,2181,2182,2183,2185,2186,2187,2189,2190,2191,2193,2227,2228,2229,2195,2196,2230,2242,2243,2244, // IMAGE_SAMPLE_CD
1797,1798,1800,1801,1802,1804,1805,1806,1829,1830,1831,1832,1833,1834,1835,1856,1857,1858,1836,1837,2231,2245,2246,2247, // IMAGE_SAMPLE_CD
1810,1811,1813,1814,1815,1817,1818,1819,1838,1839,1840,1841,1842,1843,1844,1859,1860,1861,1845,1846,2232,2248,2249,2250, // IMAGE_SAMPLE_CD
2219,2221,2197,2199,2200,2202,2203,2205,2206,2208,2233,2234,2210,2235,2251,2252, // IMAGE_SAMPLE_CD
2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170, // IMAGE_SAMPLE_CL_O
2176,2177,2177,1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822, // IMAGE_SAMPLE_CL_O
1848,1823,1823,1827,1828,1828,2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185, // IMAGE_SAMPLE_CL_O
2186,2187,2187,2188,2189,2189,2195,2196,2196,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806, // IMAGE_SAMPLE_CL_O
1849,1829,1829,1830,1831,1831,1850,1832,1832,1836,1837,1837,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817, // IMAGE_SAMPLE_CL_O
1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1845,1846,1846,2219,2219,2220,2221,2221,2197,2197,2198,2199, // IMAGE_SAMPLE_CL_O
2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205,2210,2210, // IMAGE_SAMPLE_CL_O
2287,2288,2288,2289,2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,1781,1782, // IMAGE_SAMPLE_CL
1782,1783,1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,2290,2291,2291,2292, // IMAGE_SAMPLE_CL
2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,1794,1795,1795,1796,1797,1798, // IMAGE_SAMPLE_CL
1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1807,1808,1808,1809,1810,1811,1811,1812, // IMAGE_SAMPLE_CL
1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,2293,2293,2294,2219,2219,2220,2221,2221,2197,2197, // IMAGE_SAMPLE_CL
2198,2199,2199,2200,2200,2201,2202,2202, // IMAGE_SAMPLE_CL
2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175,2222,2223,2223,2295,2224,2296, // IMAGE_SAMPLE_C_B_CL_O
2176,2177,2177,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863,1853,1854,1854, // IMAGE_SAMPLE_C_B_CL_O
2297,1855,2298,1827,1828,1828,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194, // IMAGE_SAMPLE_C_B_CL_O
2227,2228,2228,2299,2229,2300,2195,2196,2196,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832,1833,1834,1834, // IMAGE_SAMPLE_C_B_CL_O
1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841, // IMAGE_SAMPLE_C_B_CL_O
1842,1843,1843,1866,1844,1867,1859,1860,1860,2303,1861,2304,1845,1846,1846,2200,2200,2201,2202,2202,2203,2203,2204,2205, // IMAGE_SAMPLE_C_B_CL_O
2205,2206,2206,2207,2208,2209,2233,2233,2305,2234,2306,2210,2210, // IMAGE_SAMPLE_C_B_CL_O
2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175, // IMAGE_SAMPLE_C_B_CL
2176,2177,2177,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825, // IMAGE_SAMPLE_C_B_CL
1862,1826,1863,1827,1828,1828,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189, // IMAGE_SAMPLE_C_B_CL
2190,2191,2191,2192,2193,2194,2195,2196,2196,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831, // IMAGE_SAMPLE_C_B_CL
1850,1832,1832,1833,1834,1834,1864,1835,1865,1836,1837,1837,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_SAMPLE_C_B_CL
1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867,1845,1846,1846,2197,2197,2198,2199,2199,2200,2200,2201,2202, // IMAGE_SAMPLE_C_B_CL
2202,2203,2203,2204,2205,2205,2206,2206,2207,2208,2209,2210,2210, // IMAGE_SAMPLE_C_B_CL
2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175,2176,2177,2177,1792,1793,1793, // IMAGE_SAMPLE_C_B_O
1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863,1827,1828,1828,2182,2183,2183,2184,2185,2185, // IMAGE_SAMPLE_C_B_O
2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194,2195,2196,2196,1805,1806,1806,1849,1829,1829,1830,1831,1831, // IMAGE_SAMPLE_C_B_O
1850,1832,1832,1833,1834,1834,1864,1835,1865,1836,1837,1837,1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841, // IMAGE_SAMPLE_C_B_O
1842,1843,1843,1866,1844,1867,1845,1846,1846,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205,2206,2206,2207,2208,2209, // IMAGE_SAMPLE_C_B_O
2210,2210, // IMAGE_SAMPLE_C_B_O
2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2176,2177,2177,1788,1789,1789, // IMAGE_SAMPLE_C_B
1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1827,1828,1828,2178,2179,2179,2180,2181,2181, // IMAGE_SAMPLE_C_B
2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189,2195,2196,2196,1801,1802,1802,1803,1804,1804,1805,1806,1806, // IMAGE_SAMPLE_C_B
1849,1829,1829,1830,1831,1831,1850,1832,1832,1836,1837,1837,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_SAMPLE_C_B
1839,1840,1840,1852,1841,1841,1845,1846,1846,2197,2197,2198,2199,2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205, // IMAGE_SAMPLE_C_B
2210,2210, // IMAGE_SAMPLE_C_B
2159,2160,2162,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225,2236,2237,2238,1788,1789,1791, // IMAGE_SAMPLE_C_CD_CL_G16
1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855,1827,1828,2226,2239,2240,2241,2178,2179,2181,2182,2183,2185, // IMAGE_SAMPLE_C_CD_CL_G16
2186,2187,2189,2190,2191,2193,2227,2228,2229,2195,2196,2230,2242,2243,2244,1801,1802,1804,1805,1806,1829,1830,1831,1832, // IMAGE_SAMPLE_C_CD_CL_G16
1833,1834,1835,1856,1857,1858,1836,1837,2231,2245,2246,2247,1814,1815,1817,1818,1819,1838,1839,1840,1841,1842,1843,1844, // IMAGE_SAMPLE_C_CD_CL_G16
1859,1860,1861,1845,1846,2232,2248,2249,2250,2197,2199,2200,2202,2203,2205,2206,2208,2233,2234,2210,2235,2251,2252, // IMAGE_SAMPLE_C_CD_CL_G16
2253,2254,2255,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225,2236,2237,2238,2259,2260,2261, // IMAGE_SAMPLE_C_CD_CL_O_G16
1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855,1827,1828,2226,2239,2240,2241,2265,2266,2267,2182,2183,2185, // IMAGE_SAMPLE_C_CD_CL_O_G16
2186,2187,2189,2190,2191,2193,2227,2228,2229,2195,2196,2230,2242,2243,2244,2271,2272,2273,1805,1806,1829,1830,1831,1832, // IMAGE_SAMPLE_C_CD_CL_O_G16
1833,1834,1835,1856,1857,1858,1836,1837,2231,2245,2246,2247,2277,2278,2279,1818,1819,1838,1839,1840,1841,1842,1843,1844, // IMAGE_SAMPLE_C_CD_CL_O_G16
1859,1860,1861,1845,1846,2232,2248,2249,2250,2283,2284,2200,2202,2203,2205,2206,2208,2233,2234,2210,2235,2251,2252, // IMAGE_SAMPLE_C_CD_CL_O_G16
2253,2254,2255,2256,2257,2258,2307,2308,2309,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225, // IMAGE_SAMPLE_C_CD_CL_O
2236,2237,2238,2259,2260,2261,2262,2263,2264,2310,2311,2312,1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855, // IMAGE_SAMPLE_C_CD_CL_O
1827,1828,2226,2239,2240,2241,2265,2266,2267,2268,2269,2270,2313,2314,2315,2182,2183,2185,2186,2187,2189,2190,2191,2193, // IMAGE_SAMPLE_C_CD_CL_O
2227,2228,2229,2195,2196,2230,2242,2243,2244,2271,2272,2273,2274,2275,2276,2316,2317,2318,1805,1806,1829,1830,1831,1832, // IMAGE_SAMPLE_C_CD_CL_O
1833,1834,1835,1856,1857,1858,1836,1837,2231,2245,2246,2247,2277,2278,2279,2280,2281,2282,2319,2320,2321,1818,1819,1838, // IMAGE_SAMPLE_C_CD_CL_O
1839,1840,1841,1842,1843,1844,1859,1860,1861,1845,1846,2232,2248,2249,2250,2283,2284,2285,2286,2322,2323,2200,2202,2203, // IMAGE_SAMPLE_C_CD_CL_O
2205,2206,2208,2233,2234,2210,2235,2251,2252, // IMAGE_SAMPLE_C_CD_CL_O
2253,2254,2255,2256,2257,2258,2159,2160,2162,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225, // IMAGE_SAMPLE_C_CD_CL
2236,2237,2238,2259,2260,2261,2262,2263,2264,1788,1789,1791,1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855, // IMAGE_SAMPLE_C_CD_CL
1827,1828,2226,2239,2240,2241,2265,2266,2267,2268,2269,2270,2178,2179,2181,2182,2183,2185,2186,2187,2189,2190,2191,2193, // IMAGE_SAMPLE_C_CD_CL
2227,2228,2229,2195,2196,2230,2242,2243,2244,2271,2272,2273,2274,2275,2276,1801,1802,1804,1805,1806,1829,1830,1831,1832, // IMAGE_SAMPLE_C_CD_CL
1833,1834,1835,1856,1857,1858,1836,1837,2231,2245,2246,2247,2277,2278,2279,2280,2281,2282,1814,1815,1817,1818,1819,1838, // IMAGE_SAMPLE_C_CD_CL
1839,1840,1841,1842,1843,1844,1859,1860,1861,1845,1846,2232,2248,2249,2250,2283,2284,2285,2286,2197,2199,2200,2202,2203, // IMAGE_SAMPLE_C_CD_CL
2205,2206,2208,2233,2234,2210,2235,2251,2252, // IMAGE_SAMPLE_C_CD_CL
2159,2160,2162,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225,1788,1789,1791,1792,1793,1820, // IMAGE_SAMPLE_C_CD_G16
1821,1822,1823,1824,1825,1826,1853,1854,1855,1827,1828,2226,2178,2179,2181,2182,2183,2185,2186,2187,2189,2190,2191,2193, // IMAGE_SAMPLE_C_CD_G16
2227,2228,2229,2195,2196,2230,1801,1802,1804,1805,1806,1829,1830,1831,1832,1833,1834,1835,1856,1857,1858,1836,1837,2231, // IMAGE_SAMPLE_C_CD_G16
1814,1815,1817,1818,1819,1838,1839,1840,1841,1842,1843,1844,1859,1860,1861,1845,1846,2232,2197,2199,2200,2202,2203,2205, // IMAGE_SAMPLE_C_CD_G16
2206,2208,2233,2234,2210,2235, // IMAGE_SAMPLE_C_CD_G16
2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225,2236,2237,2238,1792,1793,1820,1821,1822,1823, // IMAGE_SAMPLE_C_CD_O_G16
1824,1825,1826,1853,1854,1855,1827,1828,2226,2239,2240,2241,2182,2183,2185,2186,2187,2189,2190,2191,2193,2227,2228,2229, // IMAGE_SAMPLE_C_CD_O_G16
2195,2196,2230,2242,2243,2244,1805,1806,1829,1830,1831,1832,1833,1834,1835,1856,1857,1858,1836,1837,2231,2245,2246,2247, // IMAGE_SAMPLE_C_CD_O_G16
1818,1819,1838,1839,1840,1841,1842,1843,1844,1859,1860,1861,1845,1846,2232,2248,2249,2250,2200,2202,2203,2205,2206,2208, // IMAGE_SAMPLE_C_CD_O_G16
2233,2234,2210,2235,2251,2252, // IMAGE_SAMPLE_C_CD_O_G16
2253,2254,2255,2256,2257,2258,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225,2236,2237,2238, // IMAGE_SAMPLE_C_CD_O
2259,2260,2261,2262,2263,2264,1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855,1827,1828,2226,2239,2240,2241, // IMAGE_SAMPLE_C_CD_O
2265,2266,2267,2268,2269,2270,2182,2183,2185,2186,2187,2189,2190,2191,2193,2227,2228,2229,2195,2196,2230,2242,2243,2244, // IMAGE_SAMPLE_C_CD_O
2271,2272,2273,2274,2275,2276,1805,1806,1829,1830,1831,1832,1833,1834,1835,1856,1857,1858,1836,1837,2231,2245,2246,2247, // IMAGE_SAMPLE_C_CD_O
2277,2278,2279,2280,2281,2282,1818,1819,1838,1839,1840,1841,1842,1843,1844,1859,1860,1861,1845,1846,2232,2248,2249,2250, // IMAGE_SAMPLE_C_CD_O
2283,2284,2285,2286,2200,2202,2203,2205,2206,2208,2233,2234,2210,2235,2251,2252, // IMAGE_SAMPLE_C_CD_O
2253,2254,2255,2159,2160,2162,2163,2164,2166,2167,2168,2170,2171,2172,2174,2222,2223,2224,2176,2177,2225,2236,2237,2238, // IMAGE_SAMPLE_C_CD
2259,2260,2261,1788,1789,1791,1792,1793,1820,1821,1822,1823,1824,1825,1826,1853,1854,1855,1827,1828,2226,2239,2240,2241, // IMAGE_SAMPLE_C_CD
2265,2266,2267,2178,2179,2181,2182,2183,2185,2186,2187,2189,2190,2191,2193,2227,2228,2229,2195,2196,2230,2242,2243,2244, // IMAGE_SAMPLE_C_CD
2271,2272,2273,1801,1802,1804,1805,1806,1829,1830,1831,1832,1833,1834,1835,1856,1857,1858,1836,1837,2231,2245,2246,2247, // IMAGE_SAMPLE_C_CD
2277,2278,2279,1814,1815,1817,1818,1819,1838,1839,1840,1841,1842,1843,1844,1859,1860,1861,1845,1846,2232,2248,2249,2250, // IMAGE_SAMPLE_C_CD
2283,2284,2197,2199,2200,2202,2203,2205,2206,2208,2233,2234,2210,2235,2251,2252, // IMAGE_SAMPLE_C_CD
2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175, // IMAGE_SAMPLE_C_CL_O
2176,2177,2177,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825, // IMAGE_SAMPLE_C_CL_O
1862,1826,1863,1827,1828,1828,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189, // IMAGE_SAMPLE_C_CL_O
2190,2191,2191,2192,2193,2194,2195,2196,2196,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831, // IMAGE_SAMPLE_C_CL_O
1850,1832,1832,1833,1834,1834,1864,1835,1865,1836,1837,1837,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_SAMPLE_C_CL_O
1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867,1845,1846,1846,2197,2197,2198,2199,2199,2200,2200,2201,2202, // IMAGE_SAMPLE_C_CL_O
2202,2203,2203,2204,2205,2205,2206,2206,2207,2208,2209,2210,2210, // IMAGE_SAMPLE_C_CL_O
2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170, // IMAGE_SAMPLE_C_CL
2176,2177,2177,1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822, // IMAGE_SAMPLE_C_CL
1848,1823,1823,1827,1828,1828,2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185, // IMAGE_SAMPLE_C_CL
2186,2187,2187,2188,2189,2189,2195,2196,2196,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806, // IMAGE_SAMPLE_C_CL
1849,1829,1829,1830,1831,1831,1850,1832,1832,1836,1837,1837,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817, // IMAGE_SAMPLE_C_CL
1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1845,1846,1846,2219,2219,2220,2221,2221,2197,2197,2198,2199, // IMAGE_SAMPLE_C_CL
2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205,2210,2210, // IMAGE_SAMPLE_C_CL
2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175, // IMAGE_SAMPLE_C_D_CL_G16
2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325,2236,2237,2237,2326,2238,2327,1788,1789,1789,1790,1791,1791, // IMAGE_SAMPLE_C_D_CL_G16
1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298, // IMAGE_SAMPLE_C_D_CL_G16
1827,1828,1828,2328,2226,2329,2239,2240,2240,2330,2241,2331,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185, // IMAGE_SAMPLE_C_D_CL_G16
2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194,2227,2228,2228,2299,2229,2300,2195,2196,2196,2332,2230,2333, // IMAGE_SAMPLE_C_D_CL_G16
2242,2243,2243,2334,2244,2335,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832, // IMAGE_SAMPLE_C_D_CL_G16
1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337,2245,2246,2246,2338,2247,2339, // IMAGE_SAMPLE_C_D_CL_G16
1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867, // IMAGE_SAMPLE_C_D_CL_G16
1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341,2248,2249,2249,2342,2250,2343,2197,2197,2198,2199,2199,2200, // IMAGE_SAMPLE_C_D_CL_G16
2200,2201,2202,2202,2203,2203,2204,2205,2205,2206,2206,2207,2208,2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345, // IMAGE_SAMPLE_C_D_CL_G16
2251,2251,2346,2252,2347, // IMAGE_SAMPLE_C_D_CL_G16
2253,2254,2254,2348,2255,2349,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175, // IMAGE_SAMPLE_C_D_CL_O_G16
2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325,2236,2237,2237,2326,2238,2327,2259,2260,2260,2350,2261,2351, // IMAGE_SAMPLE_C_D_CL_O_G16
1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298, // IMAGE_SAMPLE_C_D_CL_O_G16
1827,1828,1828,2328,2226,2329,2239,2240,2240,2330,2241,2331,2265,2266,2266,2352,2267,2353,2182,2183,2183,2184,2185,2185, // IMAGE_SAMPLE_C_D_CL_O_G16
2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194,2227,2228,2228,2299,2229,2300,2195,2196,2196,2332,2230,2333, // IMAGE_SAMPLE_C_D_CL_O_G16
2242,2243,2243,2334,2244,2335,2271,2272,2272,2354,2273,2355,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832, // IMAGE_SAMPLE_C_D_CL_O_G16
1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337,2245,2246,2246,2338,2247,2339, // IMAGE_SAMPLE_C_D_CL_O_G16
2277,2278,2278,2356,2279,2357,1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867, // IMAGE_SAMPLE_C_D_CL_O_G16
1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341,2248,2249,2249,2342,2250,2343,2283,2283,2358,2284,2359,2200, // IMAGE_SAMPLE_C_D_CL_O_G16
2200,2201,2202,2202,2203,2203,2204,2205,2205,2206,2206,2207,2208,2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345, // IMAGE_SAMPLE_C_D_CL_O_G16
2251,2251,2346,2252,2347, // IMAGE_SAMPLE_C_D_CL_O_G16
2253,2254,2254,2348,2255,2349,2256,2257,2257,2360,2258,2361,2307,2308,2308,2362,2309,2363,2163,2164,2164,2165,2166,2166, // IMAGE_SAMPLE_C_D_CL_O
2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175,2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325, // IMAGE_SAMPLE_C_D_CL_O
2236,2237,2237,2326,2238,2327,2259,2260,2260,2350,2261,2351,2262,2263,2263,2364,2264,2365,2310,2311,2311,2366,2312,2367, // IMAGE_SAMPLE_C_D_CL_O
1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298, // IMAGE_SAMPLE_C_D_CL_O
1827,1828,1828,2328,2226,2329,2239,2240,2240,2330,2241,2331,2265,2266,2266,2352,2267,2353,2268,2269,2269,2368,2270,2369, // IMAGE_SAMPLE_C_D_CL_O
2313,2314,2314,2370,2315,2371,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194, // IMAGE_SAMPLE_C_D_CL_O
2227,2228,2228,2299,2229,2300,2195,2196,2196,2332,2230,2333,2242,2243,2243,2334,2244,2335,2271,2272,2272,2354,2273,2355, // IMAGE_SAMPLE_C_D_CL_O
2274,2275,2275,2372,2276,2373,2316,2317,2317,2374,2318,2375,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832, // IMAGE_SAMPLE_C_D_CL_O
1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337,2245,2246,2246,2338,2247,2339, // IMAGE_SAMPLE_C_D_CL_O
2277,2278,2278,2356,2279,2357,2280,2281,2281,2376,2282,2377,2319,2320,2320,2378,2321,2379,1818,1819,1819,1851,1838,1838, // IMAGE_SAMPLE_C_D_CL_O
1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867,1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341, // IMAGE_SAMPLE_C_D_CL_O
2248,2249,2249,2342,2250,2343,2283,2283,2358,2284,2359,2285,2285,2380,2286,2381,2322,2322,2382,2323,2383,2200,2200,2201, // IMAGE_SAMPLE_C_D_CL_O
2202,2202,2203,2203,2204,2205,2205,2206,2206,2207,2208,2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345,2251,2251, // IMAGE_SAMPLE_C_D_CL_O
2346,2252,2347, // IMAGE_SAMPLE_C_D_CL_O
2253,2254,2254,2348,2255,2349,2256,2257,2257,2360,2258,2361,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166, // IMAGE_SAMPLE_C_D_CL
2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175,2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325, // IMAGE_SAMPLE_C_D_CL
2236,2237,2237,2326,2238,2327,2259,2260,2260,2350,2261,2351,2262,2263,2263,2364,2264,2365,1788,1789,1789,1790,1791,1791, // IMAGE_SAMPLE_C_D_CL
1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298, // IMAGE_SAMPLE_C_D_CL
1827,1828,1828,2328,2226,2329,2239,2240,2240,2330,2241,2331,2265,2266,2266,2352,2267,2353,2268,2269,2269,2368,2270,2369, // IMAGE_SAMPLE_C_D_CL
2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194, // IMAGE_SAMPLE_C_D_CL
2227,2228,2228,2299,2229,2300,2195,2196,2196,2332,2230,2333,2242,2243,2243,2334,2244,2335,2271,2272,2272,2354,2273,2355, // IMAGE_SAMPLE_C_D_CL
2274,2275,2275,2372,2276,2373,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832, // IMAGE_SAMPLE_C_D_CL
1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337,2245,2246,2246,2338,2247,2339, // IMAGE_SAMPLE_C_D_CL
2277,2278,2278,2356,2279,2357,2280,2281,2281,2376,2282,2377,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_SAMPLE_C_D_CL
1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867,1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341, // IMAGE_SAMPLE_C_D_CL
2248,2249,2249,2342,2250,2343,2283,2283,2358,2284,2359,2285,2285,2380,2286,2381,2197,2197,2198,2199,2199,2200,2200,2201, // IMAGE_SAMPLE_C_D_CL
2202,2202,2203,2203,2204,2205,2205,2206,2206,2207,2208,2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345,2251,2251, // IMAGE_SAMPLE_C_D_CL
2346,2252,2347, // IMAGE_SAMPLE_C_D_CL
2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175, // IMAGE_SAMPLE_C_D_G16
2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820, // IMAGE_SAMPLE_C_D_G16
1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298,1827,1828,1828,2328,2226,2329, // IMAGE_SAMPLE_C_D_G16
2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194, // IMAGE_SAMPLE_C_D_G16
2227,2228,2228,2299,2229,2300,2195,2196,2196,2332,2230,2333,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829, // IMAGE_SAMPLE_C_D_G16
1830,1831,1831,1850,1832,1832,1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337, // IMAGE_SAMPLE_C_D_G16
1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867, // IMAGE_SAMPLE_C_D_G16
1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341,2197,2197,2198,2199,2199,2200,2200,2201,2202,2202,2203,2203, // IMAGE_SAMPLE_C_D_G16
2204,2205,2205,2206,2206,2207,2208,2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345, // IMAGE_SAMPLE_C_D_G16
2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175,2222,2223,2223,2295,2224,2296, // IMAGE_SAMPLE_C_D_O_G16
2176,2177,2177,2324,2225,2325,2236,2237,2237,2326,2238,2327,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823, // IMAGE_SAMPLE_C_D_O_G16
1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298,1827,1828,1828,2328,2226,2329,2239,2240,2240,2330,2241,2331, // IMAGE_SAMPLE_C_D_O_G16
2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194,2227,2228,2228,2299,2229,2300, // IMAGE_SAMPLE_C_D_O_G16
2195,2196,2196,2332,2230,2333,2242,2243,2243,2334,2244,2335,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832, // IMAGE_SAMPLE_C_D_O_G16
1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337,2245,2246,2246,2338,2247,2339, // IMAGE_SAMPLE_C_D_O_G16
1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867,1859,1860,1860,2303,1861,2304, // IMAGE_SAMPLE_C_D_O_G16
1845,1846,1846,2340,2232,2341,2248,2249,2249,2342,2250,2343,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205,2206,2206, // IMAGE_SAMPLE_C_D_O_G16
2207,2208,2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345,2251,2251,2346,2252,2347, // IMAGE_SAMPLE_C_D_O_G16
2253,2254,2254,2348,2255,2349,2256,2257,2257,2360,2258,2361,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170, // IMAGE_SAMPLE_C_D_O
2171,2172,2172,2173,2174,2175,2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325,2236,2237,2237,2326,2238,2327, // IMAGE_SAMPLE_C_D_O
2259,2260,2260,2350,2261,2351,2262,2263,2263,2364,2264,2365,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823, // IMAGE_SAMPLE_C_D_O
1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298,1827,1828,1828,2328,2226,2329,2239,2240,2240,2330,2241,2331, // IMAGE_SAMPLE_C_D_O
2265,2266,2266,2352,2267,2353,2268,2269,2269,2368,2270,2369,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189, // IMAGE_SAMPLE_C_D_O
2190,2191,2191,2192,2193,2194,2227,2228,2228,2299,2229,2300,2195,2196,2196,2332,2230,2333,2242,2243,2243,2334,2244,2335, // IMAGE_SAMPLE_C_D_O
2271,2272,2272,2354,2273,2355,2274,2275,2275,2372,2276,2373,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832, // IMAGE_SAMPLE_C_D_O
1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337,2245,2246,2246,2338,2247,2339, // IMAGE_SAMPLE_C_D_O
2277,2278,2278,2356,2279,2357,2280,2281,2281,2376,2282,2377,1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841, // IMAGE_SAMPLE_C_D_O
1842,1843,1843,1866,1844,1867,1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341,2248,2249,2249,2342,2250,2343, // IMAGE_SAMPLE_C_D_O
2283,2283,2358,2284,2359,2285,2285,2380,2286,2381,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205,2206,2206,2207,2208, // IMAGE_SAMPLE_C_D_O
2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345,2251,2251,2346,2252,2347, // IMAGE_SAMPLE_C_D_O
2253,2254,2254,2348,2255,2349,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170, // IMAGE_SAMPLE_C_D
2171,2172,2172,2173,2174,2175,2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325,2236,2237,2237,2326,2238,2327, // IMAGE_SAMPLE_C_D
2259,2260,2260,2350,2261,2351,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823, // IMAGE_SAMPLE_C_D
1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298,1827,1828,1828,2328,2226,2329,2239,2240,2240,2330,2241,2331, // IMAGE_SAMPLE_C_D
2265,2266,2266,2352,2267,2353,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189, // IMAGE_SAMPLE_C_D
2190,2191,2191,2192,2193,2194,2227,2228,2228,2299,2229,2300,2195,2196,2196,2332,2230,2333,2242,2243,2243,2334,2244,2335, // IMAGE_SAMPLE_C_D
2271,2272,2272,2354,2273,2355,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832, // IMAGE_SAMPLE_C_D
1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337,2245,2246,2246,2338,2247,2339, // IMAGE_SAMPLE_C_D
2277,2278,2278,2356,2279,2357,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841, // IMAGE_SAMPLE_C_D
1842,1843,1843,1866,1844,1867,1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341,2248,2249,2249,2342,2250,2343, // IMAGE_SAMPLE_C_D
2283,2283,2358,2284,2359,2197,2197,2198,2199,2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205,2206,2206,2207,2208, // IMAGE_SAMPLE_C_D
2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345,2251,2251,2346,2252,2347, // IMAGE_SAMPLE_C_D
2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2176,2177,2177,1788,1789,1789, // IMAGE_SAMPLE_C_LZ_O
1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1827,1828,1828,2178,2179,2179,2180,2181,2181, // IMAGE_SAMPLE_C_LZ_O
2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189,2195,2196,2196,1801,1802,1802,1803,1804,1804,1805,1806,1806, // IMAGE_SAMPLE_C_LZ_O
1849,1829,1829,1830,1831,1831,1850,1832,1832,1836,1837,1837,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_SAMPLE_C_LZ_O
1839,1840,1840,1852,1841,1841,1845,1846,1846,2197,2197,2198,2199,2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205, // IMAGE_SAMPLE_C_LZ_O
2210,2210, // IMAGE_SAMPLE_C_LZ_O
2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,1784,1785,1785,1786,1787,1787, // IMAGE_SAMPLE_C_LZ
1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181, // IMAGE_SAMPLE_C_LZ
2182,2183,2183,2184,2185,2185,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829, // IMAGE_SAMPLE_C_LZ
1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,2219,2219,2220,2221,2221,2197, // IMAGE_SAMPLE_C_LZ
2197,2198,2199,2199,2200,2200,2201,2202,2202, // IMAGE_SAMPLE_C_LZ
2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175, // IMAGE_SAMPLE_C_L_O
2176,2177,2177,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825, // IMAGE_SAMPLE_C_L_O
1862,1826,1863,1827,1828,1828,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189, // IMAGE_SAMPLE_C_L_O
2190,2191,2191,2192,2193,2194,2195,2196,2196,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831, // IMAGE_SAMPLE_C_L_O
1850,1832,1832,1833,1834,1834,1864,1835,1865,1836,1837,1837,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_SAMPLE_C_L_O
1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867,1845,1846,1846,2197,2197,2198,2199,2199,2200,2200,2201,2202, // IMAGE_SAMPLE_C_L_O
2202,2203,2203,2204,2205,2205,2206,2206,2207,2208,2209,2210,2210, // IMAGE_SAMPLE_C_L_O
2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170, // IMAGE_SAMPLE_C_L
2176,2177,2177,1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822, // IMAGE_SAMPLE_C_L
1848,1823,1823,1827,1828,1828,2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185, // IMAGE_SAMPLE_C_L
2186,2187,2187,2188,2189,2189,2195,2196,2196,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806, // IMAGE_SAMPLE_C_L
1849,1829,1829,1830,1831,1831,1850,1832,1832,1836,1837,1837,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817, // IMAGE_SAMPLE_C_L
1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1845,1846,1846,2219,2219,2220,2221,2221,2197,2197,2198,2199, // IMAGE_SAMPLE_C_L
2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205,2210,2210, // IMAGE_SAMPLE_C_L
2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2176,2177,2177,1788,1789,1789, // IMAGE_SAMPLE_C_O
1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1827,1828,1828,2178,2179,2179,2180,2181,2181, // IMAGE_SAMPLE_C_O
2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189,2195,2196,2196,1801,1802,1802,1803,1804,1804,1805,1806,1806, // IMAGE_SAMPLE_C_O
1849,1829,1829,1830,1831,1831,1850,1832,1832,1836,1837,1837,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_SAMPLE_C_O
1839,1840,1840,1852,1841,1841,1845,1846,1846,2197,2197,2198,2199,2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205, // IMAGE_SAMPLE_C_O
2210,2210, // IMAGE_SAMPLE_C_O
2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,1784,1785,1785,1786,1787,1787, // IMAGE_SAMPLE_C
1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181, // IMAGE_SAMPLE_C
2182,2183,2183,2184,2185,2185,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829, // IMAGE_SAMPLE_C
1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,2219,2219,2220,2221,2221,2197, // IMAGE_SAMPLE_C
2197,2198,2199,2199,2200,2200,2201,2202,2202, // IMAGE_SAMPLE_C
2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170, // IMAGE_SAMPLE_D_CL_G16
2171,2172,2172,2173,2174,2175,2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325,1784,1785,1785,1786,1787,1787, // IMAGE_SAMPLE_D_CL_G16
1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863, // IMAGE_SAMPLE_D_CL_G16
1853,1854,1854,2297,1855,2298,1827,1828,1828,2328,2226,2329,2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181, // IMAGE_SAMPLE_D_CL_G16
2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194,2227,2228,2228,2299,2229,2300, // IMAGE_SAMPLE_D_CL_G16
2195,2196,2196,2332,2230,2333,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829, // IMAGE_SAMPLE_D_CL_G16
1830,1831,1831,1850,1832,1832,1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337, // IMAGE_SAMPLE_D_CL_G16
1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841, // IMAGE_SAMPLE_D_CL_G16
1842,1843,1843,1866,1844,1867,1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341,2219,2219,2220,2221,2221,2197, // IMAGE_SAMPLE_D_CL_G16
2197,2198,2199,2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205,2206,2206,2207,2208,2209,2233,2233,2305,2234,2306, // IMAGE_SAMPLE_D_CL_G16
2210,2210,2344,2235,2345, // IMAGE_SAMPLE_D_CL_G16
2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175, // IMAGE_SAMPLE_D_CL_O_G16
2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325,2236,2237,2237,2326,2238,2327,1788,1789,1789,1790,1791,1791, // IMAGE_SAMPLE_D_CL_O_G16
1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298, // IMAGE_SAMPLE_D_CL_O_G16
1827,1828,1828,2328,2226,2329,2239,2240,2240,2330,2241,2331,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185, // IMAGE_SAMPLE_D_CL_O_G16
2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194,2227,2228,2228,2299,2229,2300,2195,2196,2196,2332,2230,2333, // IMAGE_SAMPLE_D_CL_O_G16
2242,2243,2243,2334,2244,2335,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832, // IMAGE_SAMPLE_D_CL_O_G16
1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337,2245,2246,2246,2338,2247,2339, // IMAGE_SAMPLE_D_CL_O_G16
1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867, // IMAGE_SAMPLE_D_CL_O_G16
1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341,2248,2249,2249,2342,2250,2343,2197,2197,2198,2199,2199,2200, // IMAGE_SAMPLE_D_CL_O_G16
2200,2201,2202,2202,2203,2203,2204,2205,2205,2206,2206,2207,2208,2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345, // IMAGE_SAMPLE_D_CL_O_G16
2251,2251,2346,2252,2347, // IMAGE_SAMPLE_D_CL_O_G16
2253,2254,2254,2348,2255,2349,2256,2257,2257,2360,2258,2361,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166, // IMAGE_SAMPLE_D_CL_O
2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175,2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325, // IMAGE_SAMPLE_D_CL_O
2236,2237,2237,2326,2238,2327,2259,2260,2260,2350,2261,2351,2262,2263,2263,2364,2264,2365,1788,1789,1789,1790,1791,1791, // IMAGE_SAMPLE_D_CL_O
1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298, // IMAGE_SAMPLE_D_CL_O
1827,1828,1828,2328,2226,2329,2239,2240,2240,2330,2241,2331,2265,2266,2266,2352,2267,2353,2268,2269,2269,2368,2270,2369, // IMAGE_SAMPLE_D_CL_O
2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194, // IMAGE_SAMPLE_D_CL_O
2227,2228,2228,2299,2229,2300,2195,2196,2196,2332,2230,2333,2242,2243,2243,2334,2244,2335,2271,2272,2272,2354,2273,2355, // IMAGE_SAMPLE_D_CL_O
2274,2275,2275,2372,2276,2373,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832, // IMAGE_SAMPLE_D_CL_O
1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337,2245,2246,2246,2338,2247,2339, // IMAGE_SAMPLE_D_CL_O
2277,2278,2278,2356,2279,2357,2280,2281,2281,2376,2282,2377,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_SAMPLE_D_CL_O
1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867,1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341, // IMAGE_SAMPLE_D_CL_O
2248,2249,2249,2342,2250,2343,2283,2283,2358,2284,2359,2285,2285,2380,2286,2381,2197,2197,2198,2199,2199,2200,2200,2201, // IMAGE_SAMPLE_D_CL_O
2202,2202,2203,2203,2204,2205,2205,2206,2206,2207,2208,2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345,2251,2251, // IMAGE_SAMPLE_D_CL_O
2346,2252,2347, // IMAGE_SAMPLE_D_CL_O
2253,2254,2254,2348,2255,2349,2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166, // IMAGE_SAMPLE_D_CL
2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175,2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325, // IMAGE_SAMPLE_D_CL
2236,2237,2237,2326,2238,2327,2259,2260,2260,2350,2261,2351,1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791, // IMAGE_SAMPLE_D_CL
1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298, // IMAGE_SAMPLE_D_CL
1827,1828,1828,2328,2226,2329,2239,2240,2240,2330,2241,2331,2265,2266,2266,2352,2267,2353,2215,2216,2216,2217,2218,2218, // IMAGE_SAMPLE_D_CL
2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194, // IMAGE_SAMPLE_D_CL
2227,2228,2228,2299,2229,2300,2195,2196,2196,2332,2230,2333,2242,2243,2243,2334,2244,2335,2271,2272,2272,2354,2273,2355, // IMAGE_SAMPLE_D_CL
1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832, // IMAGE_SAMPLE_D_CL
1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337,2245,2246,2246,2338,2247,2339, // IMAGE_SAMPLE_D_CL
2277,2278,2278,2356,2279,2357,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838, // IMAGE_SAMPLE_D_CL
1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867,1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341, // IMAGE_SAMPLE_D_CL
2248,2249,2249,2342,2250,2343,2283,2283,2358,2284,2359,2219,2219,2220,2221,2221,2197,2197,2198,2199,2199,2200,2200,2201, // IMAGE_SAMPLE_D_CL
2202,2202,2203,2203,2204,2205,2205,2206,2206,2207,2208,2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345,2251,2251, // IMAGE_SAMPLE_D_CL
2346,2252,2347, // IMAGE_SAMPLE_D_CL
2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170, // IMAGE_SAMPLE_D_G16
2171,2172,2172,2173,2174,2175,2222,2223,2223,2295,2224,2296,2176,2177,2177,1784,1785,1785,1786,1787,1787,1788,1789,1789, // IMAGE_SAMPLE_D_G16
1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863,1853,1854,1854, // IMAGE_SAMPLE_D_G16
2297,1855,2298,1827,1828,1828,2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185, // IMAGE_SAMPLE_D_G16
2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194,2227,2228,2228,2299,2229,2300,2195,2196,2196,1797,1798,1798, // IMAGE_SAMPLE_D_G16
1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832,1833,1834,1834, // IMAGE_SAMPLE_D_G16
1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817, // IMAGE_SAMPLE_D_G16
1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867,1859,1860,1860,2303,1861,2304, // IMAGE_SAMPLE_D_G16
1845,1846,1846,2219,2219,2220,2221,2221,2197,2197,2198,2199,2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205,2206, // IMAGE_SAMPLE_D_G16
2206,2207,2208,2209,2233,2233,2305,2234,2306,2210,2210, // IMAGE_SAMPLE_D_G16
2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170,2171,2172,2172,2173,2174,2175, // IMAGE_SAMPLE_D_O_G16
2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820, // IMAGE_SAMPLE_D_O_G16
1821,1822,1822,1848,1823,1823,1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298,1827,1828,1828,2328,2226,2329, // IMAGE_SAMPLE_D_O_G16
2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189,2190,2191,2191,2192,2193,2194, // IMAGE_SAMPLE_D_O_G16
2227,2228,2228,2299,2229,2300,2195,2196,2196,2332,2230,2333,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829, // IMAGE_SAMPLE_D_O_G16
1830,1831,1831,1850,1832,1832,1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337, // IMAGE_SAMPLE_D_O_G16
1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1842,1843,1843,1866,1844,1867, // IMAGE_SAMPLE_D_O_G16
1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341,2197,2197,2198,2199,2199,2200,2200,2201,2202,2202,2203,2203, // IMAGE_SAMPLE_D_O_G16
2204,2205,2205,2206,2206,2207,2208,2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345, // IMAGE_SAMPLE_D_O_G16
2253,2254,2254,2348,2255,2349,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170, // IMAGE_SAMPLE_D_O
2171,2172,2172,2173,2174,2175,2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325,2236,2237,2237,2326,2238,2327, // IMAGE_SAMPLE_D_O
2259,2260,2260,2350,2261,2351,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823, // IMAGE_SAMPLE_D_O
1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298,1827,1828,1828,2328,2226,2329,2239,2240,2240,2330,2241,2331, // IMAGE_SAMPLE_D_O
2265,2266,2266,2352,2267,2353,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189, // IMAGE_SAMPLE_D_O
2190,2191,2191,2192,2193,2194,2227,2228,2228,2299,2229,2300,2195,2196,2196,2332,2230,2333,2242,2243,2243,2334,2244,2335, // IMAGE_SAMPLE_D_O
2271,2272,2272,2354,2273,2355,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832, // IMAGE_SAMPLE_D_O
1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337,2245,2246,2246,2338,2247,2339, // IMAGE_SAMPLE_D_O
2277,2278,2278,2356,2279,2357,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841, // IMAGE_SAMPLE_D_O
1842,1843,1843,1866,1844,1867,1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341,2248,2249,2249,2342,2250,2343, // IMAGE_SAMPLE_D_O
2283,2283,2358,2284,2359,2197,2197,2198,2199,2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205,2206,2206,2207,2208, // IMAGE_SAMPLE_D_O
2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345,2251,2251,2346,2252,2347, // IMAGE_SAMPLE_D_O
2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170, // IMAGE_SAMPLE_D
2171,2172,2172,2173,2174,2175,2222,2223,2223,2295,2224,2296,2176,2177,2177,2324,2225,2325,2236,2237,2237,2326,2238,2327, // IMAGE_SAMPLE_D
1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822,1848,1823,1823, // IMAGE_SAMPLE_D
1824,1825,1825,1862,1826,1863,1853,1854,1854,2297,1855,2298,1827,1828,1828,2328,2226,2329,2239,2240,2240,2330,2241,2331, // IMAGE_SAMPLE_D
2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,2186,2187,2187,2188,2189,2189, // IMAGE_SAMPLE_D
2190,2191,2191,2192,2193,2194,2227,2228,2228,2299,2229,2300,2195,2196,2196,2332,2230,2333,2242,2243,2243,2334,2244,2335, // IMAGE_SAMPLE_D
1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1830,1831,1831,1850,1832,1832, // IMAGE_SAMPLE_D
1833,1834,1834,1864,1835,1865,1856,1857,1857,2301,1858,2302,1836,1837,1837,2336,2231,2337,2245,2246,2246,2338,2247,2339, // IMAGE_SAMPLE_D
1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841, // IMAGE_SAMPLE_D
1842,1843,1843,1866,1844,1867,1859,1860,1860,2303,1861,2304,1845,1846,1846,2340,2232,2341,2248,2249,2249,2342,2250,2343, // IMAGE_SAMPLE_D
2219,2219,2220,2221,2221,2197,2197,2198,2199,2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205,2206,2206,2207,2208, // IMAGE_SAMPLE_D
2209,2233,2233,2305,2234,2306,2210,2210,2344,2235,2345,2251,2251,2346,2252,2347, // IMAGE_SAMPLE_D
2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,1784,1785,1785,1786,1787,1787, // IMAGE_SAMPLE_LZ_O
1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181, // IMAGE_SAMPLE_LZ_O
2182,2183,2183,2184,2185,2185,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829, // IMAGE_SAMPLE_LZ_O
1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,2219,2219,2220,2221,2221,2197, // IMAGE_SAMPLE_LZ_O
2197,2198,2199,2199,2200,2200,2201,2202,2202, // IMAGE_SAMPLE_LZ_O
2287,2288,2288,2289,2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,1781,1782,1782,1783,1784, // IMAGE_SAMPLE_LZ
1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,2290,2291,2291,2292,2215,2216,2216,2217,2218,2218, // IMAGE_SAMPLE_LZ
2178,2179,2179,2180,2181,2181,2182,2183,2183,1794,1795,1795,1796,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804, // IMAGE_SAMPLE_LZ
1804,1805,1806,1806,1807,1808,1808,1809,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,2293, // IMAGE_SAMPLE_LZ
2293,2294,2219,2219,2220,2221,2221,2197,2197,2198,2199,2199,2200,2200, // IMAGE_SAMPLE_LZ
2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,2167,2168,2168,2169,2170,2170, // IMAGE_SAMPLE_L_O
2176,2177,2177,1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,1821,1822,1822, // IMAGE_SAMPLE_L_O
1848,1823,1823,1827,1828,1828,2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185, // IMAGE_SAMPLE_L_O
2186,2187,2187,2188,2189,2189,2195,2196,2196,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806, // IMAGE_SAMPLE_L_O
1849,1829,1829,1830,1831,1831,1850,1832,1832,1836,1837,1837,1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817, // IMAGE_SAMPLE_L_O
1818,1819,1819,1851,1838,1838,1839,1840,1840,1852,1841,1841,1845,1846,1846,2219,2219,2220,2221,2221,2197,2197,2198,2199, // IMAGE_SAMPLE_L_O
2199,2200,2200,2201,2202,2202,2203,2203,2204,2205,2205,2210,2210, // IMAGE_SAMPLE_L_O
2287,2288,2288,2289,2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,1781,1782, // IMAGE_SAMPLE_L
1782,1783,1784,1785,1785,1786,1787,1787,1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,2290,2291,2291,2292, // IMAGE_SAMPLE_L
2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181,2182,2183,2183,2184,2185,2185,1794,1795,1795,1796,1797,1798, // IMAGE_SAMPLE_L
1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829,1807,1808,1808,1809,1810,1811,1811,1812, // IMAGE_SAMPLE_L
1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,2293,2293,2294,2219,2219,2220,2221,2221,2197,2197, // IMAGE_SAMPLE_L
2198,2199,2199,2200,2200,2201,2202,2202, // IMAGE_SAMPLE_L
2211,2212,2212,2213,2214,2214,2159,2160,2160,2161,2162,2162,2163,2164,2164,2165,2166,2166,1784,1785,1785,1786,1787,1787, // IMAGE_SAMPLE_O
1788,1789,1789,1790,1791,1791,1792,1793,1793,1847,1820,1820,2215,2216,2216,2217,2218,2218,2178,2179,2179,2180,2181,2181, // IMAGE_SAMPLE_O
2182,2183,2183,2184,2185,2185,1797,1798,1798,1799,1800,1800,1801,1802,1802,1803,1804,1804,1805,1806,1806,1849,1829,1829, // IMAGE_SAMPLE_O
1810,1811,1811,1812,1813,1813,1814,1815,1815,1816,1817,1817,1818,1819,1819,1851,1838,1838,2219,2219,2220,2221,2221,2197, // IMAGE_SAMPLE_O
2197,2198,2199,2199,2200,2200,2201,2202,2202, // IMAGE_SAMPLE_O
2287,2288,2288,2289,2384,2211,2212,2212,2213,2385,2214,2214,2159,2160,2160,2161,2386,2162,2162,2163,2164,2164,2387,1781, // IMAGE_SAMPLE
1782,1782,1783,2388,1784,1785,1785,1786,2389,1787,1787,1788,1789,1789,1790,2390,1791,1791,1792,1793,1793,2391,2290,2291, // IMAGE_SAMPLE
2291,2292,2392,2215,2216,2216,2217,2393,2218,2218,2178,2179,2179,2180,2394,2181,2181,2182,2183,2183,2395,1794,1795,1795, // IMAGE_SAMPLE
1796,2396,1797,1798,1798,1799,2397,1800,1800,1801,1802,1802,1803,2398,1804,1804,1805,1806,1806,2399,1807,1808,1808,1809, // IMAGE_SAMPLE
2400,1810,1811,1811,1812,2401,1813,1813,1814,1815,1815,1816,2402,1817,1817,1818,1819,1819,2403,2293,2293,2294,2219,2219, // IMAGE_SAMPLE
2220,2221,2221,2197,2197,2198,2199,2199,2200,2200, // IMAGE_SAMPLE
1599,1597,1597,1573,1598,1603,1600,1600,1574,1601,1602,1602,1607,1604,1604,1575,1605,1606,1606,1611,1608,1608,1576,1609, // IMAGE_STORE_MIP_PCK
1610,1610,1614,1612,1612,1577,1613,1618,1615,1615,1578,1616,1617,1617,1622,1619,1619,1579,1620,1621,1621,1626,1623,1623, // IMAGE_STORE_MIP_PCK
1580,1624,1625,1625,1629,1627,1627,1581,1628,1633,1630,1630,1582,1631,1632,1632,1637,1634,1634,1583,1635,1636,1636,1641, // IMAGE_STORE_MIP_PCK
1638,1638,1584,1639,1640,1640,1690,1687,1687,1688,1689,1695,1691,1691,1692,1693,1694,1694,1700,1696,1696,1697,1698,1699, // IMAGE_STORE_MIP_PCK
1699,1705,1701,1701,1702,1703,1704,1704,1709,1706,1706,1707,1708,1714,1710,1710,1711,1712,1713,1713,1719,1715,1715,1716, // IMAGE_STORE_MIP_PCK
1717,1718,1718,1724,1720,1720,1721,1722,1723,1723, // IMAGE_STORE_MIP_PCK
2404,2405,2405,2406,2407,2408,2409,2409,2410,2411,2412,2412,2413,2414,2414,2415,2416,2417,2417,2418,2419,2419,2420,2421, // IMAGE_STORE_MIP
2422,2422,2423,2424,2424,2425,2426,2427,2428,2428,2429,2430,2431,2431,2432,2433,2433,2434,2435,2436,2436,2437,2438,2438, // IMAGE_STORE_MIP
2439,2440,2441,2441,2442,2443,2443,2444,2445,2446,2447,2447,2448,2449,2450,2450,2451,2452,2452,2453,2454,2455,2455,2456, // IMAGE_STORE_MIP
2457,2457,2458,2459,2460,2460,2461,2462,2462,2463,2464,2465,2466,2466,2467,2468,2469,2469,2470,2471,2471,2472,2473,2474, // IMAGE_STORE_MIP
2474,2475,2476,2476,2477,2478,2479,2479,2480,2481,2481,2482,2483,2484,2485,2485,2486,2487,2488,2488,2489,2490,2490,2491, // IMAGE_STORE_MIP
2492,2493,2493,2494,2495,2495,2496,2497,2498,2498, // IMAGE_STORE_MIP
1599,1597,1597,1573,1598,1603,1600,1600,1574,1601,1602,1602,1607,1604,1604,1575,1605,1606,1606,1611,1608,1608,1576,1609, // IMAGE_STORE_PCK
1610,1610,1614,1612,1612,1577,1613,1618,1615,1615,1578,1616,1617,1617,1622,1619,1619,1579,1620,1621,1621,1626,1623,1623, // IMAGE_STORE_PCK
1580,1624,1625,1625,1629,1627,1627,1581,1628,1633,1630,1630,1582,1631,1632,1632,1637,1634,1634,1583,1635,1636,1636,1641, // IMAGE_STORE_PCK
1638,1638,1584,1639,1640,1640,1690,1687,1687,1688,1689,1695,1691,1691,1692,1693,1694,1694,1700,1696,1696,1697,1698,1699, // IMAGE_STORE_PCK
1699,1705,1701,1701,1702,1703,1704,1704,1709,1706,1706,1707,1708,1714,1710,1710,1711,1712,1713,1713,1719,1715,1715,1716, // IMAGE_STORE_PCK
1717,1718,1718,1724,1720,1720,1721,1722,1723,1723, // IMAGE_STORE_PCK
2404,2405,2405,2406,2407,2408,2409,2409,2410,2411,2412,2412,2413,2414,2414,2415,2416,2417,2417,2418,2419,2419,2420,2421, // IMAGE_STORE
2422,2422,2423,2424,2424,2425,2426,2427,2428,2428,2429,2430,2431,2431,2432,2433,2433,2434,2435,2436,2436,2437,2438,2438, // IMAGE_STORE
2439,2440,2441,2441,2442,2443,2443,2444,2445,2446,2447,2447,2448,2449,2450,2450,2451,2452,2452,2453,2454,2455,2455,2456, // IMAGE_STORE
2457,2457,2458,2459,2460,2460,2461,2462,2462,2463,2464,2465,2466,2466,2467,2468,2469,2469,2470,2471,2471,2472,2473,2474, // IMAGE_STORE
2474,2475,2476,2476,2477,2478,2479,2479,2480,2481,2481,2482,2483,2484,2485,2485,2486,2487,2488,2488,2489,2490,2490,2491, // IMAGE_STORE
2492,2493,2493,2494,2495,2495,2496,2497,2498,2498, // IMAGE_STORE
313, // LDS_DIRECT_LOAD
314, // LDS_PARAM_LOAD
317,318,319,316, // SCRATCH_LOAD_BLOCK
322,322,322,322,323,323,323,323,324,324,324, // SCRATCH_LOAD_DWORDX2
321, // SCRATCH_LOAD_DWORDX2_VE
321,321,321,321, // SCRATCH_LOAD_DWORDX2
326,326,326,326,327,327,327,327,328,328,328, // SCRATCH_LOAD_DWORDX3
325, // SCRATCH_LOAD_DWORDX3_VE
325,325,325,325, // SCRATCH_LOAD_DWORDX3
330,330,330,330,331,331,331,331,332,332,332, // SCRATCH_LOAD_DWORDX4
329, // SCRATCH_LOAD_DWORDX4_VE
329,329,329,329, // SCRATCH_LOAD_DWORDX4
333,333,333,333,334,334,334,334,335,335,335, // SCRATCH_LOAD_DWORD
320, // SCRATCH_LOAD_DWORD_VE
320,320,320,320, // SCRATCH_LOAD_DWORD
337,337,337,338,338,339,336,336,336, // SCRATCH_LOAD_LDS_DWORD
337,337,337,338,338,339,336,336,336, // SCRATCH_LOAD_LDS_SBYTE
337,337,337,338,338,339,336,336,336, // SCRATCH_LOAD_LDS_SSHORT
337,337,337,338,338,339,336,336,336, // SCRATCH_LOAD_LDS_UBYTE
337,337,337,338,338,339,336,336,336, // SCRATCH_LOAD_LDS_USHORT
2499,2499,2499,2499,2500,2500,2500,2500,2501,2501,2501, // SCRATCH_LOAD_SBYTE_D16_HI
2502, // SCRATCH_LOAD_SBYTE_D16_HI_VE
2502,2502,2502,2502, // SCRATCH_LOAD_SBYTE_D16_HI
2499,2499,2499,2499,2500,2500,2500,2500,2501,2501,2501, // SCRATCH_LOAD_SBYTE_D16
2502, // SCRATCH_LOAD_SBYTE_D16_VE
2502,2502,2502,2502, // SCRATCH_LOAD_SBYTE_D16
333,333,333,333,334,334,334,334,335,335,335, // SCRATCH_LOAD_SBYTE
320, // SCRATCH_LOAD_SBYTE_VE
320,320,320,320, // SCRATCH_LOAD_SBYTE
2499,2499,2499,2499,2500,2500,2500,2500,2501,2501,2501, // SCRATCH_LOAD_SHORT_D16_HI
2502, // SCRATCH_LOAD_SHORT_D16_HI_VE
2502,2502,2502,2502, // SCRATCH_LOAD_SHORT_D16_HI
2499,2499,2499,2499,2500,2500,2500,2500,2501,2501,2501, // SCRATCH_LOAD_SHORT_D16
2502, // SCRATCH_LOAD_SHORT_D16_VE
2502,2502,2502,2502, // SCRATCH_LOAD_SHORT_D16
333,333,333,333,334,334,334,334,335,335,335, // SCRATCH_LOAD_SSHORT
320, // SCRATCH_LOAD_SSHORT_VE
320,320,320,320, // SCRATCH_LOAD_SSHORT
2499,2499,2499,2499,2500,2500,2500,2500,2501,2501,2501, // SCRATCH_LOAD_UBYTE_D16_HI
2502, // SCRATCH_LOAD_UBYTE_D16_HI_VE
2502,2502,2502,2502, // SCRATCH_LOAD_UBYTE_D16_HI
2499,2499,2499,2499,2500,2500,2500,2500,2501,2501,2501, // SCRATCH_LOAD_UBYTE_D16
2502, // SCRATCH_LOAD_UBYTE_D16_VE
2502,2502,2502,2502, // SCRATCH_LOAD_UBYTE_D16
333,333,333,333,334,334,334,334,335,335,335, // SCRATCH_LOAD_UBYTE
320, // SCRATCH_LOAD_UBYTE_VE
320,320,320,320, // SCRATCH_LOAD_UBYTE
333,333,333,333,334,334,334,334,335,335,335, // SCRATCH_LOAD_USHORT
320, // SCRATCH_LOAD_USHORT_VE
320,320,320,320, // SCRATCH_LOAD_USHORT
349,350,351,348, // SCRATCH_STORE_BLOCK
353,353,353,353,354,354,354,354,355,355,355, // SCRATCH_STORE_BYTE_D16_HI
352, // SCRATCH_STORE_BYTE_D16_HI_VE
352,352,352,352, // SCRATCH_STORE_BYTE_D16_HI
353,353,353,353,354,354,354,354,355,355,355, // SCRATCH_STORE_BYTE
352, // SCRATCH_STORE_BYTE_VE
352,352,352,352, // SCRATCH_STORE_BYTE
361,361,361,361,362,362,362,362,363,363,363, // SCRATCH_STORE_DWORDX2
360, // SCRATCH_STORE_DWORDX2_VE
360,360,360,360, // SCRATCH_STORE_DWORDX2
365,365,365,365,366,366,366,366,367,367,367, // SCRATCH_STORE_DWORDX3
364, // SCRATCH_STORE_DWORDX3_VE
364,364,364,364, // SCRATCH_STORE_DWORDX3
369,369,369,369,370,370,370,370,371,371,371, // SCRATCH_STORE_DWORDX4
368, // SCRATCH_STORE_DWORDX4_VE
368,368,368,368, // SCRATCH_STORE_DWORDX4
353,353,353,353,354,354,354,354,355,355,355, // SCRATCH_STORE_DWORD
352, // SCRATCH_STORE_DWORD_VE
352,352,352,352, // SCRATCH_STORE_DWORD
353,353,353,353,354,354,354,354,355,355,355, // SCRATCH_STORE_SHORT_D16_HI
352, // SCRATCH_STORE_SHORT_D16_HI_VE
352,352,352,352, // SCRATCH_STORE_SHORT_D16_HI
353,353,353,353,354,354,354,354,355,355,355, // SCRATCH_STORE_SHORT
352, // SCRATCH_STORE_SHORT_VE
352,352,352,352, // SCRATCH_STORE_SHORT
540,540,540,540,540, // S_ABSDIFF_I32
541,541,541,541,541, // S_ABS_I32
540,540,540,540,540, // S_ADDC_U32
542,542,542,542,542, // S_ADDK_I32
544,544, // S_ADD_F16
545,545, // S_ADD_F32
540,540,540,540,540, // S_ADD_I32
546, // S_ADD_PC_I64
540,540,540,540,540, // S_ADD_U32
547, // S_ADD_U64
549, // S_ALLOC_VGPR
541,541,541, // S_ANDN1_SAVEEXEC_B32
550,550,550,550, // S_ANDN1_SAVEEXEC_B64
541,541,541, // S_ANDN1_WREXEC_B32
550,550,550,550, // S_ANDN1_WREXEC_B64
540,540,540,540,540, // S_ANDN2_B32
547,547,547,547,547, // S_ANDN2_B64
541,541,541, // S_ANDN2_SAVEEXEC_B32
550,550,550,550,550, // S_ANDN2_SAVEEXEC_B64
541,541,541, // S_ANDN2_WREXEC_B32
550,550,550,550, // S_ANDN2_WREXEC_B64
540,540,540,540,540, // S_AND_B32
547,547,547,547,547, // S_AND_B64
541,541,541, // S_AND_SAVEEXEC_B32
550,550,550,550,550, // S_AND_SAVEEXEC_B64
540,540,540,540,540, // S_ASHR_I32
551,551,551,551,551, // S_ASHR_I64
552,552,552,552,554,554,554,554,553,553,553,553, // S_ATC_PROBE_BUFFER
555,555,555,555,557,557,557,557,556,556,556,556, // S_ATC_PROBE
559,559,558,558,562,562,561,561,563,563,563,560,560,560, // S_ATOMIC_ADD
565,565,564,564,568,568,567,567,569,569,569,566,566,566, // S_ATOMIC_ADD_X2
559,559,558,558,562,562,561,561,563,563,563,560,560,560, // S_ATOMIC_AND
565,565,564,564,568,568,567,567,569,569,569,566,566,566, // S_ATOMIC_AND_X2
565,565,564,564,568,568,567,567,569,569,569,566,566,566, // S_ATOMIC_CMPSWAP
571,571,570,570,574,574,573,573,575,575,575,572,572,572, // S_ATOMIC_CMPSWAP_X2
559,559,558,558,562,562,561,561,563,563,563,560,560,560, // S_ATOMIC_DEC
565,565,564,564,568,568,567,567,569,569,569,566,566,566, // S_ATOMIC_DEC_X2
559,559,558,558,562,562,561,561,563,563,563,560,560,560, // S_ATOMIC_INC
565,565,564,564,568,568,567,567,569,569,569,566,566,566, // S_ATOMIC_INC_X2
559,559,558,558,562,562,561,561,563,563,563,560,560,560, // S_ATOMIC_OR
565,565,564,564,568,568,567,567,569,569,569,566,566,566, // S_ATOMIC_OR_X2
559,559,558,558,562,562,561,561,563,563,563,560,560,560, // S_ATOMIC_SMAX
565,565,564,564,568,568,567,567,569,569,569,566,566,566, // S_ATOMIC_SMAX_X2
559,559,558,558,562,562,561,561,563,563,563,560,560,560, // S_ATOMIC_SMIN
565,565,564,564,568,568,567,567,569,569,569,566,566,566, // S_ATOMIC_SMIN_X2
559,559,558,558,562,562,561,561,563,563,563,560,560,560, // S_ATOMIC_SUB
565,565,564,564,568,568,567,567,569,569,569,566,566,566, // S_ATOMIC_SUB_X2
559,559,558,558,562,562,561,561,563,563,563,560,560,560, // S_ATOMIC_SWAP
565,565,564,564,568,568,567,567,569,569,569,566,566,566, // S_ATOMIC_SWAP_X2
559,559,558,558,562,562,561,561,563,563,563,560,560,560, // S_ATOMIC_UMAX
565,565,564,564,568,568,567,567,569,569,569,566,566,566, // S_ATOMIC_UMAX_X2
559,559,558,558,562,562,561,561,563,563,563,560,560,560, // S_ATOMIC_UMIN
565,565,564,564,568,568,567,567,569,569,569,566,566,566, // S_ATOMIC_UMIN_X2
559,559,558,558,562,562,561,561,563,563,563,560,560,560, // S_ATOMIC_XOR
565,565,564,564,568,568,567,567,569,569,569,566,566,566, // S_ATOMIC_XOR_X2
576, // S_BARRIER_INIT
1, // S_BARRIER_INIT_M0
576, // S_BARRIER_JOIN
1, // S_BARRIER_JOIN_M0
1, // S_BARRIER_LEAVE
576, // S_BARRIER_SIGNAL
576, // S_BARRIER_SIGNAL_ISFIRST
1, // S_BARRIER_SIGNAL_ISFIRST_M0
1, // S_BARRIER_SIGNAL_M0
577, // S_BARRIER_WAIT
1,1,1,1, // S_BARRIER
541,541,541,541,541, // S_BCNT0_I32_B32
578,578,578,578,578, // S_BCNT0_I32_B64
541,541,541,541,541, // S_BCNT1_I32_B32
578,578,578,578,578, // S_BCNT1_I32_B64
540,540,540,540,540, // S_BFE_I32
551,551,551,551,551, // S_BFE_I64
540,540,540,540,540, // S_BFE_U32
551,551,551,551,551, // S_BFE_U64
540,540,540,540,540, // S_BFM_B32
579,579,579,579,579, // S_BFM_B64
580,580,580,580,580, // S_BITCMP0_B32
581,581,581,581,581, // S_BITCMP0_B64
580,580,580,580,580, // S_BITCMP1_B32
581,581,581,581,581, // S_BITCMP1_B64
582,582,582,582, // S_BITREPLICATE_B64_B32
2503,2503,2503,2503,2503, // S_BITSET0_B32
2504,2504,2504,2504,2504, // S_BITSET0_B64
2503,2503,2503,2503,2503, // S_BITSET1_B32
2504,2504,2504,2504,2504, // S_BITSET1_B64
585,585,585,585,585,585,585,585,585,585, // S_BRANCH
541,541,541,541,541, // S_BREV_B32
550,550,550,550,550, // S_BREV_B64
587,587,586,586,590,590,589,589,591,591,591,588,588,588, // S_BUFFER_ATOMIC_ADD
593,593,592,592,596,596,595,595,597,597,597,594,594,594, // S_BUFFER_ATOMIC_ADD_X2
587,587,586,586,590,590,589,589,591,591,591,588,588,588, // S_BUFFER_ATOMIC_AND
593,593,592,592,596,596,595,595,597,597,597,594,594,594, // S_BUFFER_ATOMIC_AND_X2
593,593,592,592,596,596,595,595,597,597,597,594,594,594, // S_BUFFER_ATOMIC_CMPSWAP
599,599,598,598,602,602,601,601,603,603,603,600,600,600, // S_BUFFER_ATOMIC_CMPSWAP_X2
587,587,586,586,590,590,589,589,591,591,591,588,588,588, // S_BUFFER_ATOMIC_DEC
593,593,592,592,596,596,595,595,597,597,597,594,594,594, // S_BUFFER_ATOMIC_DEC_X2
587,587,586,586,590,590,589,589,591,591,591,588,588,588, // S_BUFFER_ATOMIC_INC
593,593,592,592,596,596,595,595,597,597,597,594,594,594, // S_BUFFER_ATOMIC_INC_X2
587,587,586,586,590,590,589,589,591,591,591,588,588,588, // S_BUFFER_ATOMIC_OR
593,593,592,592,596,596,595,595,597,597,597,594,594,594, // S_BUFFER_ATOMIC_OR_X2
587,587,586,586,590,590,589,589,591,591,591,588,588,588, // S_BUFFER_ATOMIC_SMAX
593,593,592,592,596,596,595,595,597,597,597,594,594,594, // S_BUFFER_ATOMIC_SMAX_X2
587,587,586,586,590,590,589,589,591,591,591,588,588,588, // S_BUFFER_ATOMIC_SMIN
593,593,592,592,596,596,595,595,597,597,597,594,594,594, // S_BUFFER_ATOMIC_SMIN_X2
587,587,586,586,590,590,589,589,591,591,591,588,588,588, // S_BUFFER_ATOMIC_SUB
593,593,592,592,596,596,595,595,597,597,597,594,594,594, // S_BUFFER_ATOMIC_SUB_X2
587,587,586,586,590,590,589,589,591,591,591,588,588,588, // S_BUFFER_ATOMIC_SWAP
593,593,592,592,596,596,595,595,597,597,597,594,594,594, // S_BUFFER_ATOMIC_SWAP_X2
587,587,586,586,590,590,589,589,591,591,591,588,588,588, // S_BUFFER_ATOMIC_UMAX
593,593,592,592,596,596,595,595,597,597,597,594,594,594, // S_BUFFER_ATOMIC_UMAX_X2
587,587,586,586,590,590,589,589,591,591,591,588,588,588, // S_BUFFER_ATOMIC_UMIN
593,593,592,592,596,596,595,595,597,597,597,594,594,594, // S_BUFFER_ATOMIC_UMIN_X2
587,587,586,586,590,590,589,589,591,591,591,588,588,588, // S_BUFFER_ATOMIC_XOR
593,593,592,592,596,596,595,595,597,597,597,594,594,594, // S_BUFFER_ATOMIC_XOR_X2
613,613,615,615,614, // S_BUFFER_LOAD_B128
616,616,618,618,617, // S_BUFFER_LOAD_B256
619,619,621,621,620, // S_BUFFER_LOAD_B32
604,604,606,606,605, // S_BUFFER_LOAD_B512
607,607,609,609,608, // S_BUFFER_LOAD_B64
610,612, // S_BUFFER_LOAD_B96
604,604,604,604,606,606,605,605,605,605, // S_BUFFER_LOAD_DWORDX16
607,607,607,607,609,609,608,608,608,608, // S_BUFFER_LOAD_DWORDX2
613,613,613,613,615,615,614,614,614,614, // S_BUFFER_LOAD_DWORDX4
616,616,616,616,618,618,617,617,617,617, // S_BUFFER_LOAD_DWORDX8
619,619,619,619,621,621,620,620,620,620, // S_BUFFER_LOAD_DWORD
619,621, // S_BUFFER_LOAD_I16
619,621, // S_BUFFER_LOAD_I8
619,621, // S_BUFFER_LOAD_U16
619,621, // S_BUFFER_LOAD_U8
622, // S_BUFFER_PREFETCH_DATA
592,592,595,595,594,594,594, // S_BUFFER_STORE_DWORDX2
598,598,601,601,600,600,600, // S_BUFFER_STORE_DWORDX4
586,586,589,589,588,588,588, // S_BUFFER_STORE_DWORD
623,623,623,623,623, // S_CALL_B64
585,585,585,585,585,585,585,585, // S_CBRANCH_CDBGSYS_AND_USER
585,585,585,585,585,585,585,585, // S_CBRANCH_CDBGSYS_OR_USER
585,585,585,585,585,585,585,585, // S_CBRANCH_CDBGSYS
585,585,585,585,585,585,585,585, // S_CBRANCH_CDBGUSER
585,585,585,585,585,585,585,585,585,585, // S_CBRANCH_EXECNZ
585,585,585,585,585,585,585,585,585,585, // S_CBRANCH_EXECZ
624,624, // S_CBRANCH_G_FORK
625,625, // S_CBRANCH_I_FORK
626,626, // S_CBRANCH_JOIN
585,585,585,585,585,585,585,585,585,585, // S_CBRANCH_SCC0
585,585,585,585,585,585,585,585,585,585, // S_CBRANCH_SCC1
585,585,585,585,585,585,585,585,585,585, // S_CBRANCH_VCCNZ
585,585,585,585,585,585,585,585,585,585, // S_CBRANCH_VCCZ
541,541, // S_CEIL_F16
541,541, // S_CEIL_F32
577,577,577, // S_CLAUSE
627,627,627,627,627, // S_CMOVK_I32
541,541,541,541,541, // S_CMOV_B32
550,550,550,550,550, // S_CMOV_B64
628,628,628,628, // S_CMPK_EQ_I32
628,628,628,628, // S_CMPK_EQ_U32
628,628,628,628, // S_CMPK_GE_I32
628,628,628,628, // S_CMPK_GE_U32
628,628,628,628, // S_CMPK_GT_I32
628,628,628,628, // S_CMPK_GT_U32
628,628,628,628, // S_CMPK_LE_I32
628,628,628,628, // S_CMPK_LE_U32
628,628,628,628, // S_CMPK_LG_I32
628,628,628,628, // S_CMPK_LG_U32
628,628,628,628, // S_CMPK_LT_I32
628,628,628,628, // S_CMPK_LT_U32
629,629, // S_CMP_EQ_F16
580,580, // S_CMP_EQ_F32
580,580,580,580,580, // S_CMP_EQ_I32
580,580,580,580,580, // S_CMP_EQ_U32
630,630,630,630, // S_CMP_EQ_U64
629,629, // S_CMP_GE_F16
580,580, // S_CMP_GE_F32
580,580,580,580,580, // S_CMP_GE_I32
580,580,580,580,580, // S_CMP_GE_U32
629,629, // S_CMP_GT_F16
580,580, // S_CMP_GT_F32
580,580,580,580,580, // S_CMP_GT_I32
580,580,580,580,580, // S_CMP_GT_U32
629,629, // S_CMP_LE_F16
580,580, // S_CMP_LE_F32
580,580,580,580,580, // S_CMP_LE_I32
580,580,580,580,580, // S_CMP_LE_U32
629,629, // S_CMP_LG_F16
580,580, // S_CMP_LG_F32
580,580,580,580,580, // S_CMP_LG_I32
580,580,580,580,580, // S_CMP_LG_U32
630,630,630,630, // S_CMP_LG_U64
629,629, // S_CMP_LT_F16
580,580, // S_CMP_LT_F32
580,580,580,580,580, // S_CMP_LT_I32
580,580,580,580,580, // S_CMP_LT_U32
629,629, // S_CMP_NEQ_F16
580,580, // S_CMP_NEQ_F32
629,629, // S_CMP_NGE_F16
580,580, // S_CMP_NGE_F32
629,629, // S_CMP_NGT_F16
580,580, // S_CMP_NGT_F32
629,629, // S_CMP_NLE_F16
580,580, // S_CMP_NLE_F32
629,629, // S_CMP_NLG_F16
580,580, // S_CMP_NLG_F32
629,629, // S_CMP_NLT_F16
580,580, // S_CMP_NLT_F32
629,629, // S_CMP_O_F16
580,580, // S_CMP_O_F32
629,629, // S_CMP_U_F16
580,580, // S_CMP_U_F32
1,1,1, // S_CODE_END
540,540,540,540,540, // S_CSELECT_B32
547,547,547,547,547, // S_CSELECT_B64
541,541, // S_CVT_F16_F32
541,541, // S_CVT_F32_F16
541,541, // S_CVT_F32_I32
541,541, // S_CVT_F32_U32
541,541, // S_CVT_HI_F32_F16
541,541, // S_CVT_I32_F32
545,545, // S_CVT_PK_RTZ_F16_F32
541,541, // S_CVT_U32_F32
631,631,633,633,632,632,632, // S_DCACHE_DISCARD
631,631,633,633,632,632,632, // S_DCACHE_DISCARD_X2
1,1, // S_DCACHE_INV_VOL
1,1,1,1,1, // S_DCACHE_INV
1, // S_DCACHE_WB_VOL
1,1, // S_DCACHE_WB
577,577,577,577,577, // S_DECPERFLEVEL
577,577, // S_DELAY_ALU
577,577,577, // S_DENORM_MODE
1,1,1, // S_ENDPGM_ORDERED_PS_DONE
1,1,1,1,1, // S_ENDPGM_SAVED
577,577,577,577,577, // S_ENDPGM
541,541,541, // S_FF0_I32_B32
578,578,578, // S_FF0_I32_B64
541,541,541,541,541, // S_FF1_I32_B32
578,578,578,578,578, // S_FF1_I32_B64
541,541,541,541,541, // S_FLBIT_I32_B32
578,578,578,578,578, // S_FLBIT_I32_B64
578,578,578,578,578, // S_FLBIT_I32_I64
541,541,541,541,541, // S_FLBIT_I32
541,541, // S_FLOOR_F16
541,541, // S_FLOOR_F32
634,634, // S_FMAAK_F32
635,635, // S_FMAC_F16
636,636, // S_FMAC_F32
637,637, // S_FMAMK_F32
638,638,638,638,638,638, // S_GETPC_B64
627,627,627,627,627, // S_GETREG_B32
639, // S_GET_BARRIER_STATE
640, // S_GET_BARRIER_STATE_M0
638, // S_GET_SHADER_CYCLES_U64
641, // S_GET_WAVEID_IN_WORKGROUP
1,1, // S_GL1_INV
1,1,1,1,1, // S_ICACHE_INV
577,577,577,577,577, // S_INCPERFLEVEL
577,577, // S_INST_PREFETCH
672,672,674,674,673, // S_LOAD_B128
675,675,677,677,676, // S_LOAD_B256
678,678,680,680,679, // S_LOAD_B32
663,663,665,665,664, // S_LOAD_B512
666,666,668,668,667, // S_LOAD_B64
669,671, // S_LOAD_B96
663,663,663,663,665,665,664,664,664,664, // S_LOAD_DWORDX16
666,666,666,666,668,668,667,667,667,667, // S_LOAD_DWORDX2
672,672,672,672,674,674,673,673,673,673, // S_LOAD_DWORDX4
675,675,675,675,677,677,676,676,676,676, // S_LOAD_DWORDX8
678,678,678,678,680,680,679,679,679,679, // S_LOAD_DWORD
678,680, // S_LOAD_I16
678,680, // S_LOAD_I8
678,680, // S_LOAD_U16
678,680, // S_LOAD_U8
540,540,540,540, // S_LSHL1_ADD_U32
540,540,540,540, // S_LSHL2_ADD_U32
540,540,540,540, // S_LSHL3_ADD_U32
540,540,540,540, // S_LSHL4_ADD_U32
540,540,540,540,540, // S_LSHL_B32
551,551,551,551,551, // S_LSHL_B64
540,540,540,540,540, // S_LSHR_B32
551,551,551,551,551, // S_LSHR_B64
544, // S_MAXIMUM_F16
545, // S_MAXIMUM_F32
544,544, // S_MAX_F16
545,545, // S_MAX_F32
540,540,540,540,540, // S_MAX_I32
540,540,540,540,540, // S_MAX_U32
681,681, // S_MEMREALTIME
681,681,681, // S_MEMTIME
544, // S_MINIMUM_F16
545, // S_MINIMUM_F32
544,544, // S_MIN_F16
545,545, // S_MIN_F32
540,540,540,540,540, // S_MIN_I32
540,540,540,540,540, // S_MIN_U32
577, // S_MONITOR_SLEEP
627,627,627,627,627, // S_MOVK_I32
682,682,682,682,682, // S_MOVRELD_B32
683,683,683,683,683, // S_MOVRELD_B64
541,541,541, // S_MOVRELSD_2_B32
684,684,684,684,684, // S_MOVRELS_B32
685,685,685,685,685, // S_MOVRELS_B64
541,541,541,541,541, // S_MOV_B32
550,550,550,550,550, // S_MOV_B64
542,542,542,542,542, // S_MULK_I32
544,544, // S_MUL_F16
545,545, // S_MUL_F32
540,540,540,540, // S_MUL_HI_I32
540,540,540,540, // S_MUL_HI_U32
540,540,540,540,540, // S_MUL_I32
547, // S_MUL_U64
540,540,540,540,540, // S_NAND_B32
547,547,547,547,547, // S_NAND_B64
541,541,541, // S_NAND_SAVEEXEC_B32
550,550,550,550,550, // S_NAND_SAVEEXEC_B64
577,577,577,577,577, // S_NOP
540,540,540,540,540, // S_NOR_B32
547,547,547,547,547, // S_NOR_B64
541,541,541, // S_NOR_SAVEEXEC_B32
550,550,550,550,550, // S_NOR_SAVEEXEC_B64
541,541,541,541,541, // S_NOT_B32
550,550,550,550,550, // S_NOT_B64
541,541,541, // S_ORN1_SAVEEXEC_B32
550,550,550,550, // S_ORN1_SAVEEXEC_B64
540,540,540,540,540, // S_ORN2_B32
547,547,547,547,547, // S_ORN2_B64
541,541,541, // S_ORN2_SAVEEXEC_B32
550,550,550,550,550, // S_ORN2_SAVEEXEC_B64
540,540,540,540,540, // S_OR_B32
547,547,547,547,547, // S_OR_B64
541,541,541, // S_OR_SAVEEXEC_B32
550,550,550,550,550, // S_OR_SAVEEXEC_B64
540,540,540,540, // S_PACK_HH_B32_B16
540,540, // S_PACK_HL_B32_B16
540,540,540,540, // S_PACK_LH_B32_B16
540,540,540,540, // S_PACK_LL_B32_B16
688, // S_PREFETCH_DATA_PC_REL
687, // S_PREFETCH_DATA
688, // S_PREFETCH_INST_PC_REL
687, // S_PREFETCH_INST
541,541,541,541,541, // S_QUADMASK_B32
550,550,550,550,550, // S_QUADMASK_B64
689,689,689,689,689,689, // S_RFE_B64
581, // S_RFE_RESTORE_B64
541,541, // S_RNDNE_F16
541,541, // S_RNDNE_F32
577,577,577, // S_ROUND_MODE
666,666,668,668,667,667,667, // S_SCRATCH_LOAD_DWORDX2
672,672,674,674,673,673,673, // S_SCRATCH_LOAD_DWORDX4
678,678,680,680,679,679,679, // S_SCRATCH_LOAD_DWORD
564,564,567,567,566,566,566, // S_SCRATCH_STORE_DWORDX2
570,570,573,573,572,572,572, // S_SCRATCH_STORE_DWORDX4
558,558,561,561,560,560,560, // S_SCRATCH_STORE_DWORD
577,577,577,577,577, // S_SENDMSGHALT
690,690,686,686,577,577,577,577,577, // S_SENDMSG
577,577,577,577,577, // S_SETHALT
577,577,577,577,577, // S_SETKILL
689,689,689,689,689,689, // S_SETPC_B64
577, // S_SETPRIO_INC_WG
577,577,577,577,577, // S_SETPRIO
628,628,628,628,628, // S_SETREG_B32
691,691,691,691,691, // S_SETREG_IMM32_B32
580,580, // S_SETVSKIP
549, // S_SET_GPR_IDX_IDX
577, // S_SET_GPR_IDX_MODE
1, // S_SET_GPR_IDX_OFF
692, // S_SET_GPR_IDX_ON
577, // S_SET_VGPR_MSB
541,541,541,541,541, // S_SEXT_I32_I16
541,541,541,541,541, // S_SEXT_I32_I8
549, // S_SLEEP_VAR
577,577,577,577,577, // S_SLEEP
564,564,567,567,566,566,566, // S_STORE_DWORDX2
570,570,573,573,572,572,572, // S_STORE_DWORDX4
558,558,561,561,560,560,560, // S_STORE_DWORD
540,540,540,540,540, // S_SUBB_U32
693,693, // S_SUBVECTOR_LOOP_BEGIN
693,693, // S_SUBVECTOR_LOOP_END
544,544, // S_SUB_F16
545,545, // S_SUB_F32
540,540,540,540,540, // S_SUB_I32
540,540,540,540,540, // S_SUB_U32
547, // S_SUB_U64
550,550,550,550,550,550, // S_SWAPPC_B64
577,577,577,577,577, // S_TRAP
541,541, // S_TRUNC_F16
541,541, // S_TRUNC_F32
577,577,577,1,1,1,1,1, // S_TTRACEDATA
577,577,577, // S_VERSION
577,577,577, // S_WAITCNT_DEPCTR
628,628, // S_WAITCNT_EXPCNT
628,628, // S_WAITCNT_LGKMCNT
628,628, // S_WAITCNT_VMCNT
628,628, // S_WAITCNT_VSCNT
577,577,577,577,577, // S_WAITCNT
577, // S_WAIT_ASYNCCNT
577, // S_WAIT_BVHCNT
577, // S_WAIT_DSCNT
577,577, // S_WAIT_EVENT
577, // S_WAIT_EXPCNT
1,1,1, // S_WAIT_IDLE
577, // S_WAIT_KMCNT
577, // S_WAIT_LOADCNT_DSCNT
577, // S_WAIT_LOADCNT
577, // S_WAIT_SAMPLECNT
577, // S_WAIT_STORECNT_DSCNT
577, // S_WAIT_STORECNT
577, // S_WAIT_TENSORCNT
577, // S_WAIT_XCNT
576, // S_WAKEUP_BARRIER
1, // S_WAKEUP_BARRIER_M0
1,1,1,1, // S_WAKEUP
541,541,541,541,541, // S_WQM_B32
550,550,550,550,550, // S_WQM_B64
540,540,540,540,540, // S_XNOR_B32
547,547,547,547,547, // S_XNOR_B64
541,541,541, // S_XNOR_SAVEEXEC_B32
550,550,550,550,550, // S_XNOR_SAVEEXEC_B64
540,540,540,540,540, // S_XOR_B32
547,547,547,547,547, // S_XOR_B64
541,541,541, // S_XOR_SAVEEXEC_B32
550,550,550,550,550, // S_XOR_SAVEEXEC_B64
695,695,695,695,696,696,696,696,696,696,696,696,697,697,697,697,698,699,699,700,701,702,702,703, // TBUFFER_LOAD_FORMAT_D16_XYZW
695,695,695,695,696,696,696,696,696,696,696,696,697,697,697,697,698,699,699,700,707,708,708,709, // TBUFFER_LOAD_FORMAT_D16_XYZ
713,713,713,713,714,714,714,714,714,714,714,714,715,715,715,715,716,717,717,718,695,696,696,697, // TBUFFER_LOAD_FORMAT_D16_XY
713,713,713,713,714,714,714,714,714,714,714,714,715,715,715,715,716,717,717,718,713,714,714,715, // TBUFFER_LOAD_FORMAT_D16_X
701,701,701,701,701,701,702,702,702,702,702,702,702,702,702,702,703,703,703,703,703,704,705,705, // TBUFFER_LOAD_FORMAT_XYZW
706, // TBUFFER_LOAD_FORMAT_XYZW
707,707,707,707,707,707,708,708,708,708,708,708,708,708,708,708,709,709,709,709,709,710,711,711, // TBUFFER_LOAD_FORMAT_XYZ
712, // TBUFFER_LOAD_FORMAT_XYZ
695,695,695,695,695,695,696,696,696,696,696,696,696,696,696,696,697,697,697,697,697,698,699,699, // TBUFFER_LOAD_FORMAT_XY
700, // TBUFFER_LOAD_FORMAT_XY
713,713,713,713,713,713,714,714,714,714,714,714,714,714,714,714,715,715,715,715,715,716,717,717, // TBUFFER_LOAD_FORMAT_X
718, // TBUFFER_LOAD_FORMAT_X
719,719,719,719,720,720,720,720,720,720,720,720,721,721,721,721,722,723,723,724,725,726,726,727, // TBUFFER_STORE_FORMAT_D16_XYZW
719,719,719,719,720,720,720,720,720,720,720,720,721,721,721,721,722,723,723,724,731,732,732,733, // TBUFFER_STORE_FORMAT_D16_XYZ
737,737,737,737,738,738,738,738,738,738,738,738,739,739,739,739,740,741,741,742,719,720,720,721, // TBUFFER_STORE_FORMAT_D16_XY
737,737,737,737,738,738,738,738,738,738,738,738,739,739,739,739,740,741,741,742,737,738,738,739, // TBUFFER_STORE_FORMAT_D16_X
725,725,725,725,725,725,726,726,726,726,726,726,726,726,726,726,727,727,727,727,727,728,729,729, // TBUFFER_STORE_FORMAT_XYZW
730, // TBUFFER_STORE_FORMAT_XYZW
731,731,731,731,731,731,732,732,732,732,732,732,732,732,732,732,733,733,733,733,733,734,735,735, // TBUFFER_STORE_FORMAT_XYZ
736, // TBUFFER_STORE_FORMAT_XYZ
719,719,719,719,719,719,720,720,720,720,720,720,720,720,720,720,721,721,721,721,721,722,723,723, // TBUFFER_STORE_FORMAT_XY
724, // TBUFFER_STORE_FORMAT_XY
737,737,737,737,737,737,738,738,738,738,738,738,738,738,738,738,739,739,739,739,739,740,741,741, // TBUFFER_STORE_FORMAT_X
742, // TBUFFER_STORE_FORMAT_X
744, // TENSOR_LOAD_TO_LDS_D2
743, // TENSOR_LOAD_TO_LDS
745, // TENSOR_SAVE
292, // TENSOR_STOP
744, // TENSOR_STORE_FROM_LDS_D2
743, // TENSOR_STORE_FROM_LDS
746, // V_ACCVGPR_MOV_B32
747, // V_ACCVGPR_READ_B32
748, // V_ACCVGPR_WRITE_B32
2505,2505,2506,2506,749,749,749,749, // V_ADD3_U32
751,752,753,755, // V_ADDC_CO_U32
751,752,752,753,753,755, // V_ADDC_U32
2507,2507,2507,2507,2507,2507,2507,2507,2507,2508,2508,2508,2508,2508,2508,2508,2508,2508,752,752,752,2509,2509,2510, // V_ADD_CO_CI_U32
2510,753,753,753,755,755,755, // V_ADD_CO_CI_U32
751,752,2511,2511,2512,2512,756,756,756,756,755, // V_ADD_CO_U32
2513,2514,758,759,759,760,760,2515,2515,2516,2516,763,763,2517,2517,2518,2518,760,760,764,764,764,2519,2519, // V_ADD_F16
2520,2520,766,766,2521,2521,2522,2522,767,767, // V_ADD_F16
2513,2513,2513,2514,2514,2514,758,769,769,769,769,769,2523,2523,2524,2524,770,770,770,770,770,772,772,772, // V_ADD_F32
2525,776,2526,773,773,773,773,773, // V_ADD_F64
777, // V_ADD_I16
752,756,782, // V_ADD_I32
2505,2505,2506,2506,749,749,749,749, // V_ADD_LSHL_U32
2527,2528,784, // V_ADD_MAX_I32
2527,2528,784, // V_ADD_MAX_U32
2527,2528,784, // V_ADD_MIN_I32
2527,2528,784, // V_ADD_MIN_U32
2529,2529,2530,2530,777,777,2531,2531,2532,2532,780,780, // V_ADD_NC_I16V_ADD_I16
777, // V_ADD_NC_I16
2533,2533,2534,2534,782,782,782, // V_ADD_NC_I32
2529,2529,2530,2530,777,777,777,2531,2531,2532,2532,780,780, // V_ADD_NC_U16
2507,2507,2507,2508,2508,2508,752,752,752,2533,2533,2534,2534,782,782,782,755, // V_ADD_NC_U32
751,786,787,789,789, // V_ADD_U16
751,751,752,752,782,756,755,755, // V_ADD_U32
2535,792,2536,793, // V_ADD_U64
2537,2537,2538,2538,795,795,2539,2539,2540,2540,799,799, // V_ALIGNBIT_B32V_ALIGNBIT_B32
749,797,797,749, // V_ALIGNBIT_B32
2537,2537,2538,2538,795,795,2539,2539,2540,2540,799,799, // V_ALIGNBYTE_B32V_ALIGNBYTE_B32
749,797,797,749, // V_ALIGNBYTE_B32
2541,2541,2542,2542,801,801,2543,2543,2544,2544,803,803, // V_AND_B16
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2545,2545,2546,2546,805,805,805,805,805,755,755,755, // V_AND_B32
2505,2505,2506,2506,749,749,749,749, // V_AND_OR_B32
751,786,801,2541,2541,2542,2542,801,801,777,789,789,2543,2543,2544,2544,803,803, // V_ASHRREV_I16
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2545,2545,2546,2546,805,805,805,805,805,755,755,755, // V_ASHRREV_I32
2547,807,807,807,807,807, // V_ASHRREV_I64
752,805, // V_ASHR_I32
809, // V_ASHR_I64
2548,2549,811,811, // V_ASHR_PK_I8_I32
2548,2549,811,811, // V_ASHR_PK_U8_I32
752,2545,2545,2546,2546,805,805,805,805,805, // V_BCNT_U32_B32
2505,2505,2506,2506,749,749,749,749,749, // V_BFE_I32
2505,2505,2506,2506,749,749,749,749,749, // V_BFE_U32
2505,2505,2506,2506,749,749,749,749,749, // V_BFI_B32
752,2545,2545,2546,2546,805,805,805,805,805, // V_BFM_B32
2550,2550,2550,2551,2551,2551,813,814,814,814,814,814,2550,2550,2551,2551,814,814,814,814,814,815,815,815, // V_BFREV_B32
2552,2553,816,2554,2555,818,816, // V_BITOP3_B16
2556,2557,820,820, // V_BITOP3_B32
2558,2559,822,823,823,824,824,2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,828,828,828,2564,2564, // V_CEIL_F16
2565,2565,830,830,2566,2566,2567,2567,831,831, // V_CEIL_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_CEIL_F32
2568,836,837,837,837,837,837,2569,838,838,838,838,838, // V_CEIL_F64
840,840,840,840,840,840, // V_CLREXCP
2550,2550,2551,2551,814,814,2550,2550,2551,2551,814,814, // V_CLS_I32
2550,2550,2551,2551,814,814,2550,2550,2551,2551,814,814, // V_CLZ_I32_U32
841,843, // V_CMPSX_EQ_F32
849,850, // V_CMPSX_EQ_F64
841,843, // V_CMPSX_F_F32
849,850, // V_CMPSX_F_F64
841,843, // V_CMPSX_GE_F32
849,850, // V_CMPSX_GE_F64
841,843, // V_CMPSX_GT_F32
849,850, // V_CMPSX_GT_F64
841,843, // V_CMPSX_LE_F32
849,850, // V_CMPSX_LE_F64
841,843, // V_CMPSX_LG_F32
849,850, // V_CMPSX_LG_F64
841,843, // V_CMPSX_LT_F32
849,850, // V_CMPSX_LT_F64
841,843, // V_CMPSX_NEQ_F32
849,850, // V_CMPSX_NEQ_F64
841,843, // V_CMPSX_NGE_F32
849,850, // V_CMPSX_NGE_F64
841,843, // V_CMPSX_NGT_F32
849,850, // V_CMPSX_NGT_F64
841,843, // V_CMPSX_NLE_F32
849,850, // V_CMPSX_NLE_F64
841,843, // V_CMPSX_NLG_F32
849,850, // V_CMPSX_NLG_F64
841,843, // V_CMPSX_NLT_F32
849,850, // V_CMPSX_NLT_F64
841,843, // V_CMPSX_O_F32
849,850, // V_CMPSX_O_F64
841,843, // V_CMPSX_TRU_F32
849,850, // V_CMPSX_TRU_F64
841,843, // V_CMPSX_U_F32
849,850, // V_CMPSX_U_F64
841,843, // V_CMPS_EQ_F32
849,850, // V_CMPS_EQ_F64
841,843, // V_CMPS_F_F32
849,850, // V_CMPS_F_F64
841,843, // V_CMPS_GE_F32
849,850, // V_CMPS_GE_F64
841,843, // V_CMPS_GT_F32
849,850, // V_CMPS_GT_F64
841,843, // V_CMPS_LE_F32
849,850, // V_CMPS_LE_F64
841,843, // V_CMPS_LG_F32
849,850, // V_CMPS_LG_F64
841,843, // V_CMPS_LT_F32
849,850, // V_CMPS_LT_F64
841,843, // V_CMPS_NEQ_F32
849,850, // V_CMPS_NEQ_F64
841,843, // V_CMPS_NGE_F32
849,850, // V_CMPS_NGE_F64
841,843, // V_CMPS_NGT_F32
849,850, // V_CMPS_NGT_F64
841,843, // V_CMPS_NLE_F32
849,850, // V_CMPS_NLE_F64
841,843, // V_CMPS_NLG_F32
849,850, // V_CMPS_NLG_F64
841,843, // V_CMPS_NLT_F32
849,850, // V_CMPS_NLT_F64
841,843, // V_CMPS_O_F32
849,850, // V_CMPS_O_F64
841,843, // V_CMPS_TRU_F32
849,850, // V_CMPS_TRU_F64
841,843, // V_CMPS_U_F32
849,850, // V_CMPS_U_F64
852,852,864,854,2570,2570,2571,2571,856,856,2572,2572,2573,2573,860,860,862,863,863,2574,2574,2575,2575,866, // V_CMPX_CLASS_F16
866,2576,2576,2577,2577,870,870, // V_CMPX_CLASS_F16
2578,2578,2579,2579,841,841,841,841,841,2580,2580,2581,2581,873,873,873,872,872,847,848,848, // V_CMPX_CLASS_F32
874,874,874,874,874,876,876,876,875,875, // V_CMPX_CLASS_F64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_EQ_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_EQ_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_EQ_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_EQ_F64
885,885,891,887,2588,2588,2589,2589,889,889,2590,2590,2591,2591,891,891,893,894,894,2574,2574,2575,2575,895, // V_CMPX_EQ_I16
895,2592,2592,2593,2593,898,898, // V_CMPX_EQ_I16
2594,2594,2595,2595,900,900,900,900,900,2596,2596,2597,2597,903,903,903,901,901,905,906,906, // V_CMPX_EQ_I32
907,907,907,907,907,909,909,909,908,908, // V_CMPX_EQ_I64
885,885,891,887,2588,2588,2589,2589,889,889,2590,2590,2591,2591,891,891,893,894,894,2574,2574,2575,2575,895, // V_CMPX_EQ_U16
895,2592,2592,2593,2593,898,898, // V_CMPX_EQ_U16
2594,2594,2595,2595,900,900,900,900,900,2596,2596,2597,2597,903,903,903,901,901,905,906,906, // V_CMPX_EQ_U32
907,907,907,907,907,909,909,909,908,908, // V_CMPX_EQ_U64
852,852,879,877,2570,2571,856,2582,2583,879,862,863,863,2574,2575,866,2584,2585,883, // V_CMPX_F_F16
2578,2579,841,841,841,841,2586,2587,845,845,843,843,847,848,848, // V_CMPX_F_F32
849,849,849,849,851,851,850,850, // V_CMPX_F_F64
885,887,894,894, // V_CMPX_F_I16
2594,2595,900,900,900,900,2596,2597,903,903,901,901,905,906,906, // V_CMPX_F_I32
907,907,907,907,909,909,908,908, // V_CMPX_F_I64
885,887,894,894, // V_CMPX_F_U16
2594,2595,900,900,900,900,2596,2597,903,903,901,901,905,906,906, // V_CMPX_F_U32
907,907,907,907,909,909,908,908, // V_CMPX_F_U64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_GE_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_GE_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_GE_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_GE_F64
885,885,891,887,2588,2588,2589,2589,889,889,2590,2590,2591,2591,891,891,893,894,894,2574,2574,2575,2575,895, // V_CMPX_GE_I16
895,2592,2592,2593,2593,898,898, // V_CMPX_GE_I16
2594,2594,2595,2595,900,900,900,900,900,2596,2596,2597,2597,903,903,903,901,901,905,906,906, // V_CMPX_GE_I32
907,907,907,907,907,909,909,909,908,908, // V_CMPX_GE_I64
885,885,891,887,2588,2588,2589,2589,889,889,2590,2590,2591,2591,891,891,893,894,894,2574,2574,2575,2575,895, // V_CMPX_GE_U16
895,2592,2592,2593,2593,898,898, // V_CMPX_GE_U16
2594,2594,2595,2595,900,900,900,900,900,2596,2596,2597,2597,903,903,903,901,901,905,906,906, // V_CMPX_GE_U32
907,907,907,907,907,909,909,909,908,908, // V_CMPX_GE_U64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_GT_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_GT_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_GT_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_GT_F64
885,885,891,887,2588,2588,2589,2589,889,889,2590,2590,2591,2591,891,891,893,894,894,2574,2574,2575,2575,895, // V_CMPX_GT_I16
895,2592,2592,2593,2593,898,898, // V_CMPX_GT_I16
2594,2594,2595,2595,900,900,900,900,900,2596,2596,2597,2597,903,903,903,901,901,905,906,906, // V_CMPX_GT_I32
907,907,907,907,907,909,909,909,908,908, // V_CMPX_GT_I64
885,885,891,887,2588,2588,2589,2589,889,889,2590,2590,2591,2591,891,891,893,894,894,2574,2574,2575,2575,895, // V_CMPX_GT_U16
895,2592,2592,2593,2593,898,898, // V_CMPX_GT_U16
2594,2594,2595,2595,900,900,900,900,900,2596,2596,2597,2597,903,903,903,901,901,905,906,906, // V_CMPX_GT_U32
907,907,907,907,907,909,909,909,908,908, // V_CMPX_GT_U64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_LE_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_LE_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_LE_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_LE_F64
885,885,891,887,2588,2588,2589,2589,889,889,2590,2590,2591,2591,891,891,893,894,894,2574,2574,2575,2575,895, // V_CMPX_LE_I16
895,2592,2592,2593,2593,898,898, // V_CMPX_LE_I16
2594,2594,2595,2595,900,900,900,900,900,2596,2596,2597,2597,903,903,903,901,901,905,906,906, // V_CMPX_LE_I32
907,907,907,907,907,909,909,909,908,908, // V_CMPX_LE_I64
885,885,891,887,2588,2588,2589,2589,889,889,2590,2590,2591,2591,891,891,893,894,894,2574,2574,2575,2575,895, // V_CMPX_LE_U16
895,2592,2592,2593,2593,898,898, // V_CMPX_LE_U16
2594,2594,2595,2595,900,900,900,900,900,2596,2596,2597,2597,903,903,903,901,901,905,906,906, // V_CMPX_LE_U32
907,907,907,907,907,909,909,909,908,908, // V_CMPX_LE_U64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_LG_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_LG_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_LG_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_LG_F64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_LT_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_LT_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_LT_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_LT_F64
885,885,891,887,2588,2588,2589,2589,889,889,2590,2590,2591,2591,891,891,893,894,894,2574,2574,2575,2575,895, // V_CMPX_LT_I16
895,2592,2592,2593,2593,898,898, // V_CMPX_LT_I16
2594,2594,2595,2595,900,900,900,900,900,2596,2596,2597,2597,903,903,903,901,901,905,906,906, // V_CMPX_LT_I32
907,907,907,907,907,909,909,909,908,908, // V_CMPX_LT_I64
885,885,891,887,2588,2588,2589,2589,889,889,2590,2590,2591,2591,891,891,893,894,894,2574,2574,2575,2575,895, // V_CMPX_LT_U16
895,2592,2592,2593,2593,898,898, // V_CMPX_LT_U16
2594,2594,2595,2595,900,900,900,900,900,2596,2596,2597,2597,903,903,903,901,901,905,906,906, // V_CMPX_LT_U32
907,907,907,907,907,909,909,909,908,908, // V_CMPX_LT_U64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_NEQ_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_NEQ_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_NEQ_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_NEQ_F64
885,885,891,887,2588,2588,2589,2589,889,889,2590,2590,2591,2591,891,891,893,894,894,2574,2574,2575,2575,895, // V_CMPX_NE_I16
895,2592,2592,2593,2593,898,898, // V_CMPX_NE_I16
2594,2594,2595,2595,900,900,900,900,900,2596,2596,2597,2597,903,903,903,901,901,905,906,906, // V_CMPX_NE_I32
907,907,907,907,907,909,909,909,908,908, // V_CMPX_NE_I64
885,885,891,887,2588,2588,2589,2589,889,889,2590,2590,2591,2591,891,891,893,894,894,2574,2574,2575,2575,895, // V_CMPX_NE_U16
895,2592,2592,2593,2593,898,898, // V_CMPX_NE_U16
2594,2594,2595,2595,900,900,900,900,900,2596,2596,2597,2597,903,903,903,901,901,905,906,906, // V_CMPX_NE_U32
907,907,907,907,907,909,909,909,908,908, // V_CMPX_NE_U64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_NGE_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_NGE_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_NGE_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_NGE_F64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_NGT_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_NGT_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_NGT_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_NGT_F64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_NLE_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_NLE_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_NLE_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_NLE_F64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_NLG_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_NLG_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_NLG_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_NLG_F64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_NLT_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_NLT_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_NLT_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_NLT_F64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_O_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_O_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_O_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_O_F64
852,852,879,877,862,863,863, // V_CMPX_TRU_F16
841,841,841,845,843,843,847,848,848, // V_CMPX_TRU_F32
849,849,849,851,850,850, // V_CMPX_TRU_F64
2570,2571,856,2582,2583,879,2574,2575,866,2584,2585,883, // V_CMPX_T_F16
2578,2579,841,2586,2587,845, // V_CMPX_T_F32
849,851, // V_CMPX_T_F64
885,887,894,894, // V_CMPX_T_I16
2594,2595,900,900,900,900,2596,2597,903,903,901,901,905,906,906, // V_CMPX_T_I32
907,907,907,907,909,909,908,908, // V_CMPX_T_I64
885,887,894,894, // V_CMPX_T_U16
2594,2595,900,900,900,900,2596,2597,903,903,901,901,905,906,906, // V_CMPX_T_U32
907,907,907,907,909,909,908,908, // V_CMPX_T_U64
852,852,879,877,2570,2570,2571,2571,856,856,2582,2582,2583,2583,879,879,862,863,863,2574,2574,2575,2575,866, // V_CMPX_U_F16
866,2584,2584,2585,2585,883,883, // V_CMPX_U_F16
2578,2578,2579,2579,841,841,841,841,841,2586,2586,2587,2587,845,845,845,843,843,847,848,848, // V_CMPX_U_F32
849,849,849,849,849,851,851,851,850,850, // V_CMPX_U_F64
852,852,854,854,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2598,2598,2599,2599,858,858, // V_CMP_CLASS_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2600,2600,2601,2601,868,868, // V_CMP_CLASS_F16
2578,2578,2578,2578,2578,2578,2602,2602,2602,2602,2602,2602,841,841,841,841,841,2603,2603,2604,2604,872,872,872, // V_CMP_CLASS_F32
872,872,848,848,848, // V_CMP_CLASS_F32
874,874,874,874,874,875,875,875,875,875, // V_CMP_CLASS_F64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_EQ_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_EQ_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_EQ_F32
843,843,848,848,848, // V_CMP_EQ_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_EQ_F64
885,885,887,887,2588,2588,2588,2588,2588,2588,2589,2589,2589,2589,2589,2589,889,889,2611,2611,2612,2612,887,887, // V_CMP_EQ_I16
894,894,894,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,895,895,2613,2613,2614,2614,896,896, // V_CMP_EQ_I16
2594,2594,2594,2594,2594,2594,2595,2595,2595,2595,2595,2595,900,900,900,900,900,2615,2615,2616,2616,901,901,901, // V_CMP_EQ_I32
901,901,906,906,906, // V_CMP_EQ_I32
907,907,907,907,907,908,908,908,908,908, // V_CMP_EQ_I64
885,885,887,887,2588,2588,2588,2588,2588,2588,2589,2589,2589,2589,2589,2589,889,889,2611,2611,2612,2612,887,887, // V_CMP_EQ_U16
894,894,894,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,895,895,2613,2613,2614,2614,896,896, // V_CMP_EQ_U16
2594,2594,2594,2594,2594,2594,2595,2595,2595,2595,2595,2595,900,900,900,900,900,2615,2615,2616,2616,901,901,901, // V_CMP_EQ_U32
901,901,906,906,906, // V_CMP_EQ_U32
907,907,907,907,907,908,908,908,908,908, // V_CMP_EQ_U64
852,852,877,877,2570,2570,2570,2571,2571,2571,856,2605,2606,877,863,863,863,2574,2574,2574,2575,2575,2575,866, // V_CMP_F_F16
2607,2608,881, // V_CMP_F_F16
2578,2578,2578,2579,2579,2579,841,841,841,841,2609,2610,843,843,843,843,848,848,848, // V_CMP_F_F32
849,849,849,849,850,850,850,850, // V_CMP_F_F64
885,887,894,894, // V_CMP_F_I16
2594,2594,2594,2595,2595,2595,900,900,900,900,2615,2616,901,901,901,901,906,906,906, // V_CMP_F_I32
907,907,907,907,908,908,908,908, // V_CMP_F_I64
885,887,894,894, // V_CMP_F_U16
2594,2594,2594,2595,2595,2595,900,900,900,900,2615,2616,901,901,901,901,906,906,906, // V_CMP_F_U32
907,907,907,907,908,908,908,908, // V_CMP_F_U64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_GE_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_GE_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_GE_F32
843,843,848,848,848, // V_CMP_GE_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_GE_F64
885,885,887,887,2588,2588,2588,2588,2588,2588,2589,2589,2589,2589,2589,2589,889,889,2611,2611,2612,2612,887,887, // V_CMP_GE_I16
894,894,894,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,895,895,2613,2613,2614,2614,896,896, // V_CMP_GE_I16
2594,2594,2594,2594,2594,2594,2595,2595,2595,2595,2595,2595,900,900,900,900,900,2615,2615,2616,2616,901,901,901, // V_CMP_GE_I32
901,901,906,906,906, // V_CMP_GE_I32
907,907,907,907,907,908,908,908,908,908, // V_CMP_GE_I64
885,885,887,887,2588,2588,2588,2588,2588,2588,2589,2589,2589,2589,2589,2589,889,889,2611,2611,2612,2612,887,887, // V_CMP_GE_U16
894,894,894,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,895,895,2613,2613,2614,2614,896,896, // V_CMP_GE_U16
2594,2594,2594,2594,2594,2594,2595,2595,2595,2595,2595,2595,900,900,900,900,900,2615,2615,2616,2616,901,901,901, // V_CMP_GE_U32
901,901,906,906,906, // V_CMP_GE_U32
907,907,907,907,907,908,908,908,908,908, // V_CMP_GE_U64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_GT_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_GT_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_GT_F32
843,843,848,848,848, // V_CMP_GT_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_GT_F64
885,885,887,887,2588,2588,2588,2588,2588,2588,2589,2589,2589,2589,2589,2589,889,889,2611,2611,2612,2612,887,887, // V_CMP_GT_I16
894,894,894,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,895,895,2613,2613,2614,2614,896,896, // V_CMP_GT_I16
2594,2594,2594,2594,2594,2594,2595,2595,2595,2595,2595,2595,900,900,900,900,900,2615,2615,2616,2616,901,901,901, // V_CMP_GT_I32
901,901,906,906,906, // V_CMP_GT_I32
907,907,907,907,907,908,908,908,908,908, // V_CMP_GT_I64
885,885,887,887,2588,2588,2588,2588,2588,2588,2589,2589,2589,2589,2589,2589,889,889,2611,2611,2612,2612,887,887, // V_CMP_GT_U16
894,894,894,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,895,895,2613,2613,2614,2614,896,896, // V_CMP_GT_U16
2594,2594,2594,2594,2594,2594,2595,2595,2595,2595,2595,2595,900,900,900,900,900,2615,2615,2616,2616,901,901,901, // V_CMP_GT_U32
901,901,906,906,906, // V_CMP_GT_U32
907,907,907,907,907,908,908,908,908,908, // V_CMP_GT_U64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_LE_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_LE_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_LE_F32
843,843,848,848,848, // V_CMP_LE_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_LE_F64
885,885,887,887,2588,2588,2588,2588,2588,2588,2589,2589,2589,2589,2589,2589,889,889,2611,2611,2612,2612,887,887, // V_CMP_LE_I16
894,894,894,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,895,895,2613,2613,2614,2614,896,896, // V_CMP_LE_I16
2594,2594,2594,2594,2594,2594,2595,2595,2595,2595,2595,2595,900,900,900,900,900,2615,2615,2616,2616,901,901,901, // V_CMP_LE_I32
901,901,906,906,906, // V_CMP_LE_I32
907,907,907,907,907,908,908,908,908,908, // V_CMP_LE_I64
885,885,887,887,2588,2588,2588,2588,2588,2588,2589,2589,2589,2589,2589,2589,889,889,2611,2611,2612,2612,887,887, // V_CMP_LE_U16
894,894,894,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,895,895,2613,2613,2614,2614,896,896, // V_CMP_LE_U16
2594,2594,2594,2594,2594,2594,2595,2595,2595,2595,2595,2595,900,900,900,900,900,2615,2615,2616,2616,901,901,901, // V_CMP_LE_U32
901,901,906,906,906, // V_CMP_LE_U32
907,907,907,907,907,908,908,908,908,908, // V_CMP_LE_U64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_LG_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_LG_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_LG_F32
843,843,848,848,848, // V_CMP_LG_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_LG_F64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_LT_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_LT_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_LT_F32
843,843,848,848,848, // V_CMP_LT_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_LT_F64
885,885,887,887,2588,2588,2588,2588,2588,2588,2589,2589,2589,2589,2589,2589,889,889,2611,2611,2612,2612,887,887, // V_CMP_LT_I16
894,894,894,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,895,895,2613,2613,2614,2614,896,896, // V_CMP_LT_I16
2594,2594,2594,2594,2594,2594,2595,2595,2595,2595,2595,2595,900,900,900,900,900,2615,2615,2616,2616,901,901,901, // V_CMP_LT_I32
901,901,906,906,906, // V_CMP_LT_I32
907,907,907,907,907,908,908,908,908,908, // V_CMP_LT_I64
885,885,887,887,2588,2588,2588,2588,2588,2588,2589,2589,2589,2589,2589,2589,889,889,2611,2611,2612,2612,887,887, // V_CMP_LT_U16
894,894,894,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,895,895,2613,2613,2614,2614,896,896, // V_CMP_LT_U16
2594,2594,2594,2594,2594,2594,2595,2595,2595,2595,2595,2595,900,900,900,900,900,2615,2615,2616,2616,901,901,901, // V_CMP_LT_U32
901,901,906,906,906, // V_CMP_LT_U32
907,907,907,907,907,908,908,908,908,908, // V_CMP_LT_U64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_NEQ_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_NEQ_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_NEQ_F32
843,843,848,848,848, // V_CMP_NEQ_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_NEQ_F64
885,885,887,887,2588,2588,2588,2588,2588,2588,2589,2589,2589,2589,2589,2589,889,889,2611,2611,2612,2612,887,887, // V_CMP_NE_I16
894,894,894,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,895,895,2613,2613,2614,2614,896,896, // V_CMP_NE_I16
2594,2594,2594,2594,2594,2594,2595,2595,2595,2595,2595,2595,900,900,900,900,900,2615,2615,2616,2616,901,901,901, // V_CMP_NE_I32
901,901,906,906,906, // V_CMP_NE_I32
907,907,907,907,907,908,908,908,908,908, // V_CMP_NE_I64
885,885,887,887,2588,2588,2588,2588,2588,2588,2589,2589,2589,2589,2589,2589,889,889,2611,2611,2612,2612,887,887, // V_CMP_NE_U16
894,894,894,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,895,895,2613,2613,2614,2614,896,896, // V_CMP_NE_U16
2594,2594,2594,2594,2594,2594,2595,2595,2595,2595,2595,2595,900,900,900,900,900,2615,2615,2616,2616,901,901,901, // V_CMP_NE_U32
901,901,906,906,906, // V_CMP_NE_U32
907,907,907,907,907,908,908,908,908,908, // V_CMP_NE_U64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_NGE_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_NGE_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_NGE_F32
843,843,848,848,848, // V_CMP_NGE_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_NGE_F64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_NGT_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_NGT_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_NGT_F32
843,843,848,848,848, // V_CMP_NGT_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_NGT_F64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_NLE_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_NLE_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_NLE_F32
843,843,848,848,848, // V_CMP_NLE_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_NLE_F64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_NLG_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_NLG_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_NLG_F32
843,843,848,848,848, // V_CMP_NLG_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_NLG_F64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_NLT_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_NLT_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_NLT_F32
843,843,848,848,848, // V_CMP_NLT_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_NLT_F64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_O_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_O_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_O_F32
843,843,848,848,848, // V_CMP_O_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_O_F64
852,852,877,877,863,863,863, // V_CMP_TRU_F16
841,841,841,843,843,843,848,848,848, // V_CMP_TRU_F32
849,849,849,850,850,850, // V_CMP_TRU_F64
2570,2570,2570,2571,2571,2571,856,2605,2606,877,2574,2574,2574,2575,2575,2575,866,2607,2608,881, // V_CMP_T_F16
2578,2578,2578,2579,2579,2579,841,2609,2610,843, // V_CMP_T_F32
849,850, // V_CMP_T_F64
885,887,894,894, // V_CMP_T_I16
2594,2594,2594,2595,2595,2595,900,900,900,900,2615,2616,901,901,901,901,906,906,906, // V_CMP_T_I32
907,907,907,907,908,908,908,908, // V_CMP_T_I64
885,887,894,894, // V_CMP_T_U16
2594,2594,2594,2595,2595,2595,900,900,900,900,2615,2616,901,901,901,901,906,906,906, // V_CMP_T_U32
907,907,907,907,908,908,908,908, // V_CMP_T_U64
852,852,877,877,2570,2570,2570,2570,2570,2570,2571,2571,2571,2571,2571,2571,856,856,2605,2605,2606,2606,877,877, // V_CMP_U_F16
863,863,863,2574,2574,2574,2574,2574,2574,2575,2575,2575,2575,2575,2575,866,866,2607,2607,2608,2608,881,881, // V_CMP_U_F16
2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2579,841,841,841,841,841,2609,2609,2610,2610,843,843,843, // V_CMP_U_F32
843,843,848,848,848, // V_CMP_U_F32
849,849,849,849,849,850,850,850,850,850, // V_CMP_U_F64
2617,2617,2618,2618,910,910,2619,2619,2620,2620,913,913, // V_CNDMASK_B16
2513,2513,2513,2513,2513,2513,2513,2513,2513,2514,2514,2514,758,2514,2514,2514,2514,2514,2514,769,769,769,769,769, // V_CNDMASK_B32
2621,2621,2622,2622,915,915,915,915,915,912,912,912,912,912, // V_CNDMASK_B32
2560,2561,920,2558,2559,919,2564,2565,921,2623,2624,922, // V_COS_BF16V_COS_BF16
2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,2564,2564,2565,2565,830,830,2566,2566,2567,2567,831,831, // V_COS_F16V_COS_F16
2558,2559,822,823,823,824,824,828,828,828, // V_COS_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_COS_F32
2550,2550,2551,2551,814,814,2550,2550,2551,2551,814,814, // V_CTZ_I32_B32
2625,2625,2626,2626,924,924,924,924,924, // V_CUBEID_F32
2625,2625,2626,2626,924,924,924,924,924, // V_CUBEMA_F32
2625,2625,2626,2626,924,924,924,924,924, // V_CUBESC_F32
2625,2625,2626,2626,924,924,924,924,924, // V_CUBETC_F32
2627,2628,929,2629,2630,926,2631,2632,932,2633,2634,933, // V_CVT_F16_BF8V_CVT_F16_BF8
2627,2627,2628,2628,935,935,2562,2562,2563,2563,834,834,2631,2631,2632,2632,936,936,2635,2635,2636,2636,937,937, // V_CVT_F16_F32V_CVT_F16_F32
2558,2559,822,833,833,833,834,834,834,835,835,835, // V_CVT_F16_F32
2627,2628,929,2629,2630,926,2631,2632,932,2633,2634,933, // V_CVT_F16_FP8V_CVT_F16_FP8
2637,2637,2638,2638,943,943,2639,2639,2640,2640,940,940,2564,2564,2565,2565,945,945,2566,2566,2567,2567,946,946, // V_CVT_F16_I16V_CVT_F16_I16
2550,2551,813,939,939,940,940,944,944,944, // V_CVT_F16_I16
2637,2637,2638,2638,943,943,2639,2639,2640,2640,940,940,2564,2564,2565,2565,945,945,2566,2566,2567,2567,946,946, // V_CVT_F16_U16V_CVT_F16_U16
2550,2551,813,939,939,940,940,944,944,944, // V_CVT_F16_U16
822,918,947,2641,2642,949,2643,2644,950,2645,2646,953,2647,2648,954,828, // V_CVT_F32_BF16
2550,2551,813,814,814,2649,2650,958,960,961, // V_CVT_F32_BF8
2641,2641,2642,2642,962,962,2562,2562,2563,2563,824,824,2645,2645,2646,2646,963,963,2651,2651,2652,2652,964,964, // V_CVT_F32_F16V_CVT_F32_F16
2558,2559,822,823,823,823,824,824,824,828,828,828, // V_CVT_F32_F16
2653,965,966,966,966,966,966,2654,967,967,967,967,967, // V_CVT_F32_F64
2550,2550,2550,2551,2551,2551,813,814,814,814,814,2649,2649,2655,2650,2650,2656,958,958,969,960,961, // V_CVT_F32_FP8
2550,2550,2550,2551,2551,2551,813,814,814,814,814,814,2639,2639,2640,2640,960,960,960,960,960,930,930,930, // V_CVT_F32_I32
2550,2550,2550,2551,2551,2551,813,814,814,814,814,814,2639,2639,2640,2640,960,960,960,960,960,930,930,930, // V_CVT_F32_U32
2550,2550,2550,2551,2551,2551,813,814,814,814,814,814,2639,2639,2640,2640,960,960,960,960,960,930,930,930, // V_CVT_F32_UBYTE0
2550,2550,2550,2551,2551,2551,813,814,814,814,814,814,2639,2639,2640,2640,960,960,960,960,960,930,930,930, // V_CVT_F32_UBYTE1
2550,2550,2550,2551,2551,2551,813,814,814,814,814,814,2639,2639,2640,2640,960,960,960,960,960,930,930,930, // V_CVT_F32_UBYTE2
2550,2550,2550,2551,2551,2551,813,814,814,814,814,814,2639,2639,2640,2640,960,960,960,960,960,930,930,930, // V_CVT_F32_UBYTE3
2657,971,972,972,972,972,972,2658,973,973,973,973,973, // V_CVT_F64_F32
2659,975,976,976,976,976,976,2660,977,977,977,977,977, // V_CVT_F64_I32
2659,975,976,976,976,976,976,2660,977,977,977,977,977, // V_CVT_F64_U32
2558,2558,2559,2559,833,833,2661,2661,2662,2662,979,979, // V_CVT_FLOOR_I32_F32
2558,2559,822,833,833,833,979,979,979,981,981,981, // V_CVT_FLR_I32_F32
2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,2564,2564,2565,2565,830,830,2566,2566,2567,2567,831,831, // V_CVT_I16_F16V_CVT_I16_F16
2558,2559,822,823,823,824,824,982,982,982, // V_CVT_I16_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,981,981,981, // V_CVT_I32_F32
2653,965,966,966,966,966,966,2654,967,967,967,967,967, // V_CVT_I32_F64
2663,2663,2664,2664,984,984,2550,2550,2551,2551,939,939,2645,2645,2646,2646,986,986,2647,2647,2648,2648,987,987, // V_CVT_I32_I16V_CVT_I32_I16
2558,2558,2559,2559,833,833,2661,2661,2662,2662,979,979, // V_CVT_NEAREST_I32_F32
2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,2564,2564,2565,2565,830,830,2566,2566,2567,2567,831,831, // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16
2558,2559,822,823,823,824,824,982,982,982, // V_CVT_NORM_I16_F16
2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,2564,2564,2565,2565,830,830,2566,2566,2567,2567,831,831, // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16
2558,2559,822,823,823,824,824,982,982,982, // V_CVT_NORM_U16_F16
2550,2550,2550,2551,2551,2551,813,814,814,814,814,814,2639,2639,2640,2640,960,960,960,960,960,930,930,930, // V_CVT_OFF_F32_I4
769,988,988, // V_CVT_PKACCUM_U8_F32
989,989, // V_CVT_PKNORM_I16_F16
769,993,993,993, // V_CVT_PKNORM_I16_F32
989,989, // V_CVT_PKNORM_U16_F16
769,993,993,993, // V_CVT_PKNORM_U16_F32
2513,2514,769,769,770,770,770,772, // V_CVT_PKRTZ_F16_F32
2523,2524,770,770, // V_CVT_PK_BF16_F32
2665,2666,995,2667,2668,997, // V_CVT_PK_BF8_F16
2669,2669,2670,2670,999,999,2671,2671,2672,2672,1001,1001,999, // V_CVT_PK_BF8_F32
2641,2642,984,2643,2644,1003,2645,2646,986,2647,2648,987, // V_CVT_PK_F16_BF8V_CVT_PK_F16_BF8
2523,2524,770,770, // V_CVT_PK_F16_F32
2641,2642,984,2643,2644,1003,2645,2646,986,2647,2648,987, // V_CVT_PK_F16_FP8V_CVT_PK_F16_FP8
975,976,977,1004,1005,1007,1008,1009, // V_CVT_PK_F32_BF8
975,976,977,1004,1005,1007,1008,1009, // V_CVT_PK_F32_FP8
2665,2666,995,2667,2668,997, // V_CVT_PK_FP8_F16
2669,2669,2670,2670,999,999,2673,2674,1011,2675,2676,1013,2671,2671,2672,2672,1001,1001,999, // V_CVT_PK_FP8_F32
2677,2677,2678,2678,993,993, // V_CVT_PK_I16_F32
752,2545,2545,2546,2546,805,805,805,805,805, // V_CVT_PK_I16_I32
2679,2679,2680,2680,989,989,2681,2681,2682,2682,991,991, // V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16
2677,2677,2678,2678,993,993, // V_CVT_PK_NORM_I16_F32
2679,2679,2680,2680,989,989,2681,2681,2682,2682,991,991, // V_CVT_PK_NORM_U16_F16V_CVT_PKNORM_U16_F16
2677,2677,2678,2678,993,993, // V_CVT_PK_NORM_U16_F32
2513,2513,2514,2514,769,769,2523,2523,2524,2524,770,770, // V_CVT_PK_RTZ_F16_F32
2677,2677,2678,2678,993,993, // V_CVT_PK_U16_F32
752,2545,2545,2546,2546,805,805,805,805,805, // V_CVT_PK_U16_U32
2683,2683,2684,2684,1015,1015,1015,1015,1015, // V_CVT_PK_U8_F32
2558,2559,822,833,833,833,979,979,979,981,981,981, // V_CVT_RPI_I32_F32
1017, // V_CVT_SCALEF32_2XPK16_BF6_F32
1017, // V_CVT_SCALEF32_2XPK16_FP6_F32
1018, // V_CVT_SCALEF32_F16_BF8
1018, // V_CVT_SCALEF32_F16_FP8
1019, // V_CVT_SCALEF32_F32_BF8
1019, // V_CVT_SCALEF32_F32_FP8
1020, // V_CVT_SCALEF32_PK16_BF6_BF16
1020, // V_CVT_SCALEF32_PK16_BF6_F16
1021, // V_CVT_SCALEF32_PK16_BF6_F32
1020, // V_CVT_SCALEF32_PK16_FP6_BF16
1020, // V_CVT_SCALEF32_PK16_FP6_F16
1021, // V_CVT_SCALEF32_PK16_FP6_F32
1022, // V_CVT_SCALEF32_PK32_BF16_BF6
1022, // V_CVT_SCALEF32_PK32_BF16_FP6
1023, // V_CVT_SCALEF32_PK32_BF6_BF16
1023, // V_CVT_SCALEF32_PK32_BF6_F16
1022, // V_CVT_SCALEF32_PK32_F16_BF6
1022, // V_CVT_SCALEF32_PK32_F16_FP6
1024, // V_CVT_SCALEF32_PK32_F32_BF6
1024, // V_CVT_SCALEF32_PK32_F32_FP6
1023, // V_CVT_SCALEF32_PK32_FP6_BF16
1023, // V_CVT_SCALEF32_PK32_FP6_F16
1025, // V_CVT_SCALEF32_PK8_BF8_BF16
1025, // V_CVT_SCALEF32_PK8_BF8_F16
1026, // V_CVT_SCALEF32_PK8_BF8_F32
1027, // V_CVT_SCALEF32_PK8_FP4_BF16
1027, // V_CVT_SCALEF32_PK8_FP4_F16
1028, // V_CVT_SCALEF32_PK8_FP4_F32
1025, // V_CVT_SCALEF32_PK8_FP8_BF16
1025, // V_CVT_SCALEF32_PK8_FP8_F16
1026, // V_CVT_SCALEF32_PK8_FP8_F32
1019, // V_CVT_SCALEF32_PK_BF16_BF8
1019, // V_CVT_SCALEF32_PK_BF16_FP4
1019, // V_CVT_SCALEF32_PK_BF16_FP8
1029, // V_CVT_SCALEF32_PK_BF8_BF16
1030, // V_CVT_SCALEF32_PK_BF8_F16
1031, // V_CVT_SCALEF32_PK_BF8_F32
1019, // V_CVT_SCALEF32_PK_F16_BF8
1019, // V_CVT_SCALEF32_PK_F16_FP4
1019, // V_CVT_SCALEF32_PK_F16_FP8
1032, // V_CVT_SCALEF32_PK_F32_BF8
1032, // V_CVT_SCALEF32_PK_F32_FP4
1032, // V_CVT_SCALEF32_PK_F32_FP8
1034, // V_CVT_SCALEF32_PK_FP4_BF16
1035, // V_CVT_SCALEF32_PK_FP4_F16
1031, // V_CVT_SCALEF32_PK_FP4_F32
1029, // V_CVT_SCALEF32_PK_FP8_BF16
1030, // V_CVT_SCALEF32_PK_FP8_F16
1031, // V_CVT_SCALEF32_PK_FP8_F32
1036, // V_CVT_SCALEF32_SR_BF8_BF16
1037, // V_CVT_SCALEF32_SR_BF8_F16
1038, // V_CVT_SCALEF32_SR_BF8_F32
1036, // V_CVT_SCALEF32_SR_FP8_BF16
1037, // V_CVT_SCALEF32_SR_FP8_F16
1038, // V_CVT_SCALEF32_SR_FP8_F32
1039, // V_CVT_SCALEF32_SR_PK16_BF6_BF16
1039, // V_CVT_SCALEF32_SR_PK16_BF6_F16
1040, // V_CVT_SCALEF32_SR_PK16_BF6_F32
1039, // V_CVT_SCALEF32_SR_PK16_FP6_BF16
1039, // V_CVT_SCALEF32_SR_PK16_FP6_F16
1040, // V_CVT_SCALEF32_SR_PK16_FP6_F32
1041, // V_CVT_SCALEF32_SR_PK32_BF6_BF16
1041, // V_CVT_SCALEF32_SR_PK32_BF6_F16
1042, // V_CVT_SCALEF32_SR_PK32_BF6_F32
1041, // V_CVT_SCALEF32_SR_PK32_FP6_BF16
1041, // V_CVT_SCALEF32_SR_PK32_FP6_F16
1042, // V_CVT_SCALEF32_SR_PK32_FP6_F32
1043, // V_CVT_SCALEF32_SR_PK8_BF8_BF16
1043, // V_CVT_SCALEF32_SR_PK8_BF8_F16
1044, // V_CVT_SCALEF32_SR_PK8_BF8_F32
1045, // V_CVT_SCALEF32_SR_PK8_FP4_BF16
1045, // V_CVT_SCALEF32_SR_PK8_FP4_F16
1046, // V_CVT_SCALEF32_SR_PK8_FP4_F32
1043, // V_CVT_SCALEF32_SR_PK8_FP8_BF16
1043, // V_CVT_SCALEF32_SR_PK8_FP8_F16
1044, // V_CVT_SCALEF32_SR_PK8_FP8_F32
1047, // V_CVT_SCALEF32_SR_PK_FP4_BF16
1048, // V_CVT_SCALEF32_SR_PK_FP4_F16
1049, // V_CVT_SCALEF32_SR_PK_FP4_F32
1050, // V_CVT_SCALE_PK16_BF16_BF6
1050, // V_CVT_SCALE_PK16_BF16_FP6
1050, // V_CVT_SCALE_PK16_F16_BF6
1050, // V_CVT_SCALE_PK16_F16_FP6
1051, // V_CVT_SCALE_PK16_F32_BF6
1051, // V_CVT_SCALE_PK16_F32_FP6
1052, // V_CVT_SCALE_PK8_BF16_BF8
1053, // V_CVT_SCALE_PK8_BF16_FP4
1052, // V_CVT_SCALE_PK8_BF16_FP8
1052, // V_CVT_SCALE_PK8_F16_BF8
1053, // V_CVT_SCALE_PK8_F16_FP4
1052, // V_CVT_SCALE_PK8_F16_FP8
1054, // V_CVT_SCALE_PK8_F32_BF8
1055, // V_CVT_SCALE_PK8_F32_FP4
1054, // V_CVT_SCALE_PK8_F32_FP8
1056, // V_CVT_SR_BF16_F32
2685,2686,1057,2687,2688,1059, // V_CVT_SR_BF8_F16
2689,2689,2690,2690,1063,1063,1061, // V_CVT_SR_BF8_F32
1056, // V_CVT_SR_F16_F32
2685,2686,1057,2687,2688,1059, // V_CVT_SR_FP8_F16
2691,2692,1065,2689,2689,2690,2690,1063,1063,1061, // V_CVT_SR_FP8_F32
2693,2694,1067, // V_CVT_SR_PK_BF16_F32
2693,2694,1067, // V_CVT_SR_PK_F16_F32
2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,2564,2564,2565,2565,830,830,2566,2566,2567,2567,831,831, // V_CVT_U16_F16V_CVT_U16_F16
2558,2559,822,823,823,824,824,982,982,982, // V_CVT_U16_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,981,981,981, // V_CVT_U32_F32
2653,965,966,966,966,966,966,2654,967,967,967,967,967, // V_CVT_U32_F64
2663,2663,2664,2664,984,984,2550,2550,2551,2551,939,939,2645,2645,2646,2646,986,986,2647,2647,2648,2648,987,987, // V_CVT_U32_U16V_CVT_U32_U16
2695,2695,2696,2696,1071,1071,2697,2697,2698,2698,1073,1073, // V_DIV_FIXUP_F16V_DIV_FIXUP_F16
1071,1071,1069, // V_DIV_FIXUP_F16
924,924,924,924,924, // V_DIV_FIXUP_F32
2699,1075,1075,1075,1075,1075,1075, // V_DIV_FIXUP_F64
1069, // V_DIV_FIXUP_LEGACY_F16
924,924,924,924,924, // V_DIV_FMAS_F32
2699,1075,1075,1075,1075,1075,1075, // V_DIV_FMAS_F64
1077,1077,1077,1077,1077, // V_DIV_SCALE_F32
2700,1078,1078,1078,1078,1078,1078, // V_DIV_SCALE_F64
2701,2702,1084, // V_DOT2ACC_F32_F16
1080,1081,1082, // V_DOT2C_F32_BF16
2701,2702,1080,1084,1084,1085, // V_DOT2C_F32_F16
1080,1087,1088, // V_DOT2C_I32_I16
2703,2703,2704,2704,1089,1089,2705,2705,2706,2706,1091,1091, // V_DOT2_BF16_BF16
2707,2707,2708,2708,1093,1093,2709,2709,2710,2710,1095,1095, // V_DOT2_F16_F16
2711,2711,2712,2712,1097,1097,1097, // V_DOT2_F32_BF16
2713,2713,2714,2714,1099,1099,1099,1099, // V_DOT2_F32_F16
1101,1101, // V_DOT2_I32_I16
1101,1101, // V_DOT2_U32_U16
2701,2702,1080,1087,1087,1088, // V_DOT4C_I32_I8
2715,2716,1102, // V_DOT4_F32_BF8_BF8
2715,2716,1102, // V_DOT4_F32_BF8_FP8
2715,2716,1102, // V_DOT4_F32_FP8_BF8
2715,2716,1102, // V_DOT4_F32_FP8_FP8
1104,1104, // V_DOT4_I32_I8
1104,1104, // V_DOT4_I32_IU8
1104,1104,1104,1104, // V_DOT4_U32_U8
2701,2702,1080,1087,1087,1088, // V_DOT8C_I32_I4
1104,1104, // V_DOT8_I32_I4
1104,1104, // V_DOT8_I32_IU4
1104,1104,1104,1104, // V_DOT8_U32_U4
2717,2718,2718,2718,2719,2720,2720,2720,2720,2720,2719,2720,2721,2722,2720,2720,2720,2723,2724,2724,2724,2725,2726,2726, // V_DUAL_ADD_F32_e32
2726,2727,2727,2727,2728,2729,2729,2729,2730,2730,2730,2731,2719,2720,2720,2720,2719,2720,2717,2718,2718,2718,2719,2720, // V_DUAL_ADD_F32_e32
2717,2718,2718,2718,2719,2720,2732,2733,2733,2733,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718, // V_DUAL_ADD_F32_e32
2718,2718,2719,2720, // V_DUAL_ADD_F32_e32
2734,2735,2735,2736,2737,2738,2739,2740,2741,2735,2735,2734,2735,2734,2735,2742,2734,2734,2734,2734,2735, // V_DUAL_ADD_F64_pseudo_e32
2743,2744,2744,2745,2746,2747,2748,2749,2750,2744,2744,2743,2744,2743,2744,2751,2743,2743,2743,2743,2744, // V_DUAL_ADD_U32_e32
2743,2744,2744,2745,2746,2747,2748,2749,2750,2744,2744,2743,2744,2743,2744,2751,2743,2743,2743,2743,2744, // V_DUAL_ASHRREV_I32_e32
2752,2753,2753,2753,2754,2755,2755,2755,2755,2755,2754,2755,2756,2757,2755,2755,2755,2758,2759,2759,2759,2760,2761,2761, // V_DUAL_CNDMASK_B32_e32
2761,2762,2762,2762,2763,2764,2764,2764,2765,2765,2765,2766,2754,2755,2755,2755,2754,2755,2752,2753,2753,2753,2754,2755, // V_DUAL_CNDMASK_B32_e32
2752,2753,2753,2753,2754,2755,2767,2768,2768,2768,2752,2753,2753,2753,2752,2753,2753,2753,2752,2753,2753,2753,2752,2753, // V_DUAL_CNDMASK_B32_e32
2753,2753,2754,2755, // V_DUAL_CNDMASK_B32_e32
2769,2770,2770,2770,2771,2772,2772,2772,2772,2772,2771,2772,2773,2774,2772,2772,2772,2775,2776,2776,2776,2777,2778,2778, // V_DUAL_DOT2C_F32_BF16_e32
2778,2779,2779,2779,2780,2781,2781,2781,2782,2782,2782,2783,2771,2772,2772,2772,2771,2772,2769,2770,2770,2770,2771,2772, // V_DUAL_DOT2C_F32_BF16_e32
2769,2770,2770,2770,2771,2772,2784,2785,2785,2785,2769,2770,2770,2770,2769,2770,2770,2770,2769,2770,2770,2770,2769,2770, // V_DUAL_DOT2C_F32_BF16_e32
2770,2770,2771,2772, // V_DUAL_DOT2C_F32_BF16_e32
2786,2787,2787,2787,2788,2789,2789,2789,2789,2789,2788,2789,2790,2791,2789,2789,2789,2792,2793,2793,2793,2794,2795,2795, // V_DUAL_DOT2C_F32_F16_e32
2795,2796,2796,2796,2797,2798,2798,2798,2799,2799,2799,2800,2788,2789,2789,2789,2788,2789,2786,2787,2787,2787,2788,2789, // V_DUAL_DOT2C_F32_F16_e32
2786,2787,2787,2787,2788,2789,2801,2802,2802,2802,2786,2787,2787,2787,2786,2787,2787,2787,2786,2787,2787,2787,2786,2787, // V_DUAL_DOT2C_F32_F16_e32
2787,2787,2788,2789, // V_DUAL_DOT2C_F32_F16_e32
2803,2803,2803,2804,2804,2804,2804,2804,2804,2804,2804,2804,2805,2805,2805,2806,2806,2806,2807,2807,2807,2808,2808,2808, // V_DUAL_FMAAK_F32
2809,2809,2809,2804,2804,2804,2804,2803,2803,2803,2804,2803,2803,2803,2804,2810,2810,2810,2803,2803,2803,2803,2803,2803, // V_DUAL_FMAAK_F32
2803,2803,2803,2803,2803,2803,2804, // V_DUAL_FMAAK_F32
2811,2812,2812,2812,2813,2814,2814,2814,2814,2814,2813,2814,2815,2816,2814,2814,2814,2817,2818,2818,2818,2819,2820,2820, // V_DUAL_FMAC_F32_e32
2820,2821,2821,2821,2822,2823,2823,2823,2824,2824,2824,2825,2813,2814,2814,2814,2813,2814,2811,2812,2812,2812,2813,2814, // V_DUAL_FMAC_F32_e32
2811,2812,2812,2812,2813,2814,2826,2827,2827,2827,2811,2812,2812,2812,2811,2812,2812,2812,2811,2812,2812,2812,2811,2812, // V_DUAL_FMAC_F32_e32
2812,2812,2813,2814, // V_DUAL_FMAC_F32_e32
2828,2828,2828,2829,2829,2829,2829,2829,2829,2829,2829,2829,2830,2830,2830,2831,2831,2831,2832,2832,2832,2833,2833,2833, // V_DUAL_FMAMK_F32
2834,2834,2834,2829,2829,2829,2829,2828,2828,2828,2829,2828,2828,2828,2829,2835,2835,2835,2828,2828,2828,2828,2828,2828, // V_DUAL_FMAMK_F32
2828,2828,2828,2828,2828,2828,2829, // V_DUAL_FMAMK_F32
2836,2837,2837,2838,2839,2840,2841,2842,2843,2837,2837,2836,2837,2836,2837,2844,2836,2836,2836,2836,2837, // V_DUAL_FMA_F32_e64
2845,2846,2846,2847,2848,2849,2850,2851,2852,2846,2846,2845,2846,2845,2846,2853,2845,2845,2845,2845,2846, // V_DUAL_FMA_F64_e64
2743,2744,2744,2745,2746,2747,2748,2749,2750,2744,2744,2743,2744,2743,2744,2751,2743,2743,2743,2743,2744, // V_DUAL_LSHLREV_B32_e32
2743,2744,2744,2745,2746,2747,2748,2749,2750,2744,2744,2743,2744,2743,2744,2751,2743,2743,2743,2743,2744, // V_DUAL_LSHRREV_B32_e32
2717,2718,2718,2718,2719,2720,2720,2720,2720,2720,2719,2720,2721,2722,2720,2720,2720,2723,2724,2724,2724,2725,2726,2726, // V_DUAL_MAX_F32_e32
2726,2727,2727,2727,2728,2729,2729,2729,2730,2730,2730,2731,2719,2720,2720,2720,2719,2720,2717,2718,2718,2718,2719,2720, // V_DUAL_MAX_F32_e32
2717,2718,2718,2718,2719,2720,2732,2733,2733,2733,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718, // V_DUAL_MAX_F32_e32
2718,2718,2719,2720, // V_DUAL_MAX_F32_e32
2734,2735,2735,2736,2737,2738,2739,2740,2741,2735,2735,2734,2735,2734,2735,2742,2734,2734,2734,2734,2735, // V_DUAL_MAX_NUM_F64_e32
2717,2718,2718,2718,2719,2720,2720,2720,2720,2720,2719,2720,2721,2722,2720,2720,2720,2723,2724,2724,2724,2725,2726,2726, // V_DUAL_MIN_F32_e32
2726,2727,2727,2727,2728,2729,2729,2729,2730,2730,2730,2731,2719,2720,2720,2720,2719,2720,2717,2718,2718,2718,2719,2720, // V_DUAL_MIN_F32_e32
2717,2718,2718,2718,2719,2720,2732,2733,2733,2733,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718, // V_DUAL_MIN_F32_e32
2718,2718,2719,2720, // V_DUAL_MIN_F32_e32
2734,2735,2735,2736,2737,2738,2739,2740,2741,2735,2735,2734,2735,2734,2735,2742,2734,2734,2734,2734,2735, // V_DUAL_MIN_NUM_F64_e32
2854,2855,2855,2855,2856,2857,2857,2857,2857,2857,2856,2857,2858,2859,2857,2857,2857,2860,2861,2861,2861,2862,2863,2863, // V_DUAL_MOV_B32_e32
2863,2864,2864,2864,2865,2866,2866,2866,2867,2867,2867,2868,2856,2857,2857,2857,2856,2857,2854,2855,2855,2855,2856,2857, // V_DUAL_MOV_B32_e32
2854,2855,2855,2855,2856,2857,2869,2870,2870,2870,2854,2855,2855,2855,2854,2855,2855,2855,2854,2855,2855,2855,2854,2855, // V_DUAL_MOV_B32_e32
2855,2855,2856,2857, // V_DUAL_MOV_B32_e32
2717,2718,2718,2718,2719,2720,2720,2720,2720,2720,2719,2720,2721,2722,2720,2720,2720,2723,2724,2724,2724,2725,2726,2726, // V_DUAL_MUL_F32_e32
2726,2727,2727,2727,2728,2729,2729,2729,2730,2730,2730,2731,2719,2720,2720,2720,2719,2720,2717,2718,2718,2718,2719,2720, // V_DUAL_MUL_F32_e32
2717,2718,2718,2718,2719,2720,2732,2733,2733,2733,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718, // V_DUAL_MUL_F32_e32
2718,2718,2719,2720, // V_DUAL_MUL_F32_e32
2734,2735,2735,2736,2737,2738,2739,2740,2741,2735,2735,2734,2735,2734,2735,2742,2734,2734,2734,2734,2735, // V_DUAL_MUL_F64_pseudo_e32
2717,2718,2718,2718,2719,2720,2720,2720,2720,2720,2719,2720,2721,2722,2720,2720,2720,2723,2724,2724,2724,2725,2726,2726, // V_DUAL_MUL_LEGACY_F32_e32
2726,2727,2727,2727,2728,2729,2729,2729,2730,2730,2730,2731,2719,2720,2720,2720,2719,2720,2717,2718,2718,2718,2719,2720, // V_DUAL_MUL_LEGACY_F32_e32
2717,2718,2718,2718,2719,2720,2732,2733,2733,2733,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718, // V_DUAL_MUL_LEGACY_F32_e32
2718,2718,2719,2720, // V_DUAL_MUL_LEGACY_F32_e32
2717,2718,2718,2718,2719,2720,2720,2720,2720,2720,2719,2720,2721,2722,2720,2720,2720,2723,2724,2724,2724,2725,2726,2726, // V_DUAL_SUBREV_F32_e32
2726,2727,2727,2727,2728,2729,2729,2729,2730,2730,2730,2731,2719,2720,2720,2720,2719,2720,2717,2718,2718,2718,2719,2720, // V_DUAL_SUBREV_F32_e32
2717,2718,2718,2718,2719,2720,2732,2733,2733,2733,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718, // V_DUAL_SUBREV_F32_e32
2718,2718,2719,2720, // V_DUAL_SUBREV_F32_e32
2717,2718,2718,2718,2719,2720,2720,2720,2720,2720,2719,2720,2721,2722,2720,2720,2720,2723,2724,2724,2724,2725,2726,2726, // V_DUAL_SUB_F32_e32
2726,2727,2727,2727,2728,2729,2729,2729,2730,2730,2730,2731,2719,2720,2720,2720,2719,2720,2717,2718,2718,2718,2719,2720, // V_DUAL_SUB_F32_e32
2717,2718,2718,2718,2719,2720,2732,2733,2733,2733,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718,2718,2718,2717,2718, // V_DUAL_SUB_F32_e32
2718,2718,2719,2720, // V_DUAL_SUB_F32_e32
2743,2744,2744,2745,2746,2747,2748,2749,2750,2744,2744,2743,2744,2743,2744,2751,2743,2743,2743,2743,2744, // V_DUAL_SUB_U32_e32
2560,2561,920,2558,2559,919,2564,2565,921,2623,2624,922, // V_EXP_BF16V_EXP_BF16
2558,2559,822,823,823,824,824,2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,828,828,828,2564,2564, // V_EXP_F16
2565,2565,830,830,2566,2566,2567,2567,831,831, // V_EXP_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_EXP_F32
822,833,833,834,834,835,835, // V_EXP_LEGACY_F32
2550,2551,813,814,814,814,814,814,814,815,815,815, // V_FFBH_I32
2550,2551,813,814,814,814,814,814,814,815,815,815, // V_FFBH_U32
2550,2551,813,814,814,814,814,814,814,815,815,815, // V_FFBL_B32
2558,2559,822,823,823,824,824,2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,828,828,828,2564,2564, // V_FLOOR_F16
2565,2565,830,830,2566,2566,2567,2567,831,831, // V_FLOOR_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_FLOOR_F32
2568,836,837,837,837,837,837,2569,838,838,838,838,838, // V_FLOOR_F64
1106,1106,1105,1107,1107, // V_FMAAK_F16
1108,1108,1108,1108, // V_FMAAK_F32
1109, // V_FMAAK_F64
1120,1121, // V_FMAC_DX9_ZERO_F32
2701,2702,1110,1111,2871,2871,2872,2872,1114,1114,2873,2873,2874,2874,1111,1111,2875,2875,2876,2876,1117,1117,2877,2877, // V_FMAC_F16
2878,2878,1118,1118, // V_FMAC_F16
2701,2701,2701,2702,2702,2702,1080,1120,1120,1120,1120,2879,2879,2880,2880,1121,1121,1121,1121,1123, // V_FMAC_F32
2881,1124,1125,1125,2882,1126,1126, // V_FMAC_F64
1120,1121, // V_FMAC_LEGACY_F32
2883,1129,1206,2884,1130, // V_FMAMK_F16
1207,1207,1131,1207, // V_FMAMK_F32
1132, // V_FMAMK_F64
924,924, // V_FMA_DX9_ZERO_F32
2695,2695,2696,2696,1071,1071,2697,2697,2698,2698,1073,1073, // V_FMA_F16V_FMA_F16
1071,1071,1069, // V_FMA_F16
2625,2625,2626,2626,924,924,924,924,924, // V_FMA_F32
2699,1075,1075,1075,1075,1075,1075, // V_FMA_F64
1069, // V_FMA_LEGACY_F16
924, // V_FMA_LEGACY_F32
2885,2886,1133, // V_FMA_MIXHI_BF16
2887,2887,2888,2888,1135,1135,1135,1135, // V_FMA_MIXHI_F16
2885,2886,1133, // V_FMA_MIXLO_BF16
2887,2887,2888,2888,1135,1135,1135,1135, // V_FMA_MIXLO_F16
2889,2890,1140, // V_FMA_MIX_F32_BF16
2891,2891,2892,2892,1139,1139,1139,1139, // V_FMA_MIX_F32
2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,2564,2564,2565,2565,830,830,2566,2566,2567,2567,831,831, // V_FRACT_F16V_FRACT_F16
2558,2559,822,823,823,824,824,828,828,828, // V_FRACT_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_FRACT_F32
2568,836,837,837,837,837,837,2569,838,838,838,838,838, // V_FRACT_F64
2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,2564,2564,2565,2565,830,830,2566,2566,2567,2567,831,831, // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16
2558,2559,822,823,823,824,824,982,982,982, // V_FREXP_EXP_I16_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2661,2661,2662,2662,979,979,979,979,979,981,981,981, // V_FREXP_EXP_I32_F32
2653,965,966,966,966,966,966,2654,967,967,967,967,967, // V_FREXP_EXP_I32_F64
2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,2564,2564,2565,2565,830,830,2566,2566,2567,2567,831,831, // V_FREXP_MANT_F16V_FREXP_MANT_F16
2558,2559,822,823,823,824,824,828,828,828, // V_FREXP_MANT_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_FREXP_MANT_F32
2568,836,837,837,837,837,837,2569,838,838,838,838,838, // V_FREXP_MANT_F64
1, // V_ILLEGAL
1186,1186,1185,1185,1185, // V_INTERP_MOV_F32
1187,1187,1188,1188, // V_INTERP_P10_F16_F32
1189,1189, // V_INTERP_P10_F32
1187,1187,1188,1188, // V_INTERP_P10_RTZ_F16_F32
1190,1190, // V_INTERP_P1LL_F16
1191,1191, // V_INTERP_P1LV_F16
1192,1192,1192, // V_INTERP_P1_F32_16bank
1193,1193,1192,1192,1192, // V_INTERP_P1_F32
1187,1187,1195,1195, // V_INTERP_P2_F16_F32
1194,1196,1194, // V_INTERP_P2_F16
1193,1193,1197,1189,1189,1197,1197, // V_INTERP_P2_F32
1194, // V_INTERP_P2_LEGACY_F16
1187,1187,1195,1195, // V_INTERP_P2_RTZ_F16_F32
2513,2514,758,759,759,760,760,2515,2515,2516,2516,763,763,2517,2517,2518,2518,760,760,764,764,764,2519,2519, // V_LDEXP_F16
2520,2520,766,766,2521,2521,2522,2522,767,767, // V_LDEXP_F16
769,2893,2893,2894,2894,1198,1198,1198,1198,1198, // V_LDEXP_F32
2895,1200,1200,1200,1200,1200,1200, // V_LDEXP_F64
2505,2505,2506,2506,749,749,749,749,749, // V_LERP_U8
2560,2561,920,2558,2559,919,2564,2565,921,2623,2624,922, // V_LOG_BF16V_LOG_BF16
833,834, // V_LOG_CLAMP_F32
2558,2559,822,823,823,824,824,2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,828,828,828,2564,2564, // V_LOG_F16
2565,2565,830,830,2566,2566,2567,2567,831,831, // V_LOG_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_LOG_F32
822,833,833,834,834,835,835, // V_LOG_LEGACY_F32
751,786,801,2541,2541,2542,2542,801,801,777,789,789,2543,2543,2544,2544,803,803, // V_LSHLREV_B16
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2545,2545,2546,2546,805,805,805,805,805,755,755,755, // V_LSHLREV_B32
2896,1203,2547,807,807,807,807, // V_LSHLREV_B64
2505,2505,2506,2506,749,749,749,749, // V_LSHL_ADD_U32
2897,1204,1204, // V_LSHL_ADD_U64
752,805, // V_LSHL_B32
809, // V_LSHL_B64
2505,2505,2506,2506,749,749,749,749, // V_LSHL_OR_B32
751,786,801,2541,2541,2542,2542,801,801,777,789,789,2543,2543,2544,2544,803,803, // V_LSHRREV_B16
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2545,2545,2546,2546,805,805,805,805,805,755,755,755, // V_LSHRREV_B32
2547,807,807,807,807,807, // V_LSHRREV_B64
752,805, // V_LSHR_B32
809, // V_LSHR_B64
1080,1110,1111,1115, // V_MAC_F16
2701,2702,1080,1120,1120,1120,1121,1121,1121,1123, // V_MAC_F32
1120,1120,1121,1121, // V_MAC_LEGACY_F32
1105, // V_MADAK_F16
1108,1108,1108, // V_MADAK_F32
1206, // V_MADMK_F16
1207,1207,1207, // V_MADMK_F32
2898,1220, // V_MAD_CO_I64_I32
2898,1220, // V_MAD_CO_U64_U32
1071,1069, // V_MAD_F16
924,924,924, // V_MAD_F32
2899,2899,2900,2900,1210,1210,2901,2901,2902,2902,1213,1213, // V_MAD_I16V_MAD_I16
1210,1210,1208, // V_MAD_I16
2903,2903,2904,2904,1215,1215,2905,2905,2906,2906,1218,1218, // V_MAD_I32_I16V_MAD_I32_I16
1215,1215, // V_MAD_I32_I16
2527,2527,2528,2528,784,784,784,784,784, // V_MAD_I32_I24
1220,1220,1220,1220, // V_MAD_I64_I32
1069, // V_MAD_LEGACY_F16
924,924,924, // V_MAD_LEGACY_F32
1208, // V_MAD_LEGACY_I16
1208, // V_MAD_LEGACY_U16
1135, // V_MAD_MIXHI_F16
1135, // V_MAD_MIXLO_F16
1139, // V_MAD_MIX_F32
2907,1222, // V_MAD_NC_I64_I32
2907,1222, // V_MAD_NC_U64_U32
2899,2899,2900,2900,1210,1210,2901,2901,2902,2902,1213,1213, // V_MAD_U16V_MAD_U16
1210,1210,1208, // V_MAD_U16
2903,2903,2904,2904,1215,1215,2905,2905,2906,2906,1218,1218, // V_MAD_U32_U16V_MAD_U32_U16
1215,1215, // V_MAD_U32_U16
2527,2527,2528,2528,784,784,784,784,784, // V_MAD_U32_U24
2506,749, // V_MAD_U32
1220,1220,1220,1220, // V_MAD_U64_U32
2695,2696,1071,1071,2697,2698,1073,1071, // V_MAX3_F16
2625,2626,924,924,924,924, // V_MAX3_F32
2899,2899,2900,2900,1210,1210,1210,2901,2901,2902,2902,1213,1213,1210, // V_MAX3_I16
2505,2505,2506,2506,749,749,749,749,749, // V_MAX3_I32
2695,2696,1071,2697,2698,1073, // V_MAX3_NUM_F16
2625,2626,924, // V_MAX3_NUM_F32
2899,2899,2900,2900,1210,1210,1210,2901,2901,2902,2902,1213,1213,1210, // V_MAX3_U16
2505,2505,2506,2506,749,749,749,749,749, // V_MAX3_U32
2695,2696,1071,2697,2698,1073, // V_MAXIMUM3_F16
2625,2626,924,924, // V_MAXIMUM3_F32
2695,2696,1071,2697,2698,1073, // V_MAXIMUMMINIMUM_F16
2625,2626,924, // V_MAXIMUMMINIMUM_F32
2908,2909,1224,2521,2522,767, // V_MAXIMUM_F16
2523,2524,770, // V_MAXIMUM_F32
2526,2526,773,773, // V_MAXIMUM_F64
2695,2696,1071,2697,2698,1073, // V_MAXMIN_F16
2625,2626,924, // V_MAXMIN_F32
2505,2505,2506,2506,749,749, // V_MAXMIN_I32
2695,2696,1071,2697,2698,1073, // V_MAXMIN_NUM_F16
2625,2626,924, // V_MAXMIN_NUM_F32
2505,2505,2506,2506,749,749, // V_MAXMIN_U32
2515,2516,763,2517,2518,760,2519,2520,766,2521,2522,767, // V_MAX_F16V_MAX_F16
2513,2514,758,759,759,760,760,764,764,764, // V_MAX_F16
2513,2513,2514,2514,758,769,769,769,769,2523,2524,770,770,770,770,772,772,772, // V_MAX_F32
773,773,773,773, // V_MAX_F64
751,786,801,2541,2541,2542,2542,801,801,777,789,789,2543,2543,2544,2544,803,803, // V_MAX_I16
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2545,2545,2546,2546,805,805,805,805,805,755,755,755, // V_MAX_I32
2910,1228, // V_MAX_I64
769,770, // V_MAX_LEGACY_F32
2515,2516,763,2517,2518,760,2519,2520,766,2521,2522,767, // V_MAX_NUM_F16
2513,2514,769,2523,2524,770, // V_MAX_NUM_F32
2525,776,2526,773, // V_MAX_NUM_F64
751,786,801,2541,2541,2542,2542,801,801,777,789,789,2543,2543,2544,2544,803,803, // V_MAX_U16
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2545,2545,2546,2546,805,805,805,805,805,755,755,755, // V_MAX_U32
2910,1228, // V_MAX_U64
752,2545,2545,2546,2546,805,805,805,805,805, // V_MBCNT_HI_U32_B32
752,2545,2545,2546,2546,805,805,805,805,805, // V_MBCNT_LO_U32_B32
2695,2696,1071,1071,2697,2698,1073,1071, // V_MED3_F16
2625,2626,924,924,924,924, // V_MED3_F32
2899,2899,2900,2900,1210,1210,1210,2901,2901,2902,2902,1213,1213,1210, // V_MED3_I16
2505,2505,2506,2506,749,749,749,749,749, // V_MED3_I32
2695,2696,1071,2697,2698,1073, // V_MED3_NUM_F16
2625,2626,924, // V_MED3_NUM_F32
2899,2899,2900,2900,1210,1210,2901,2901,2902,2902,1213,1213, // V_MED3_U16V_MED3_U16
1210,1210, // V_MED3_U16
2505,2505,2506,2506,749,749,749,749,749, // V_MED3_U32
1230,1231,1232,1233,1234,1235,1236,1237,1238,1239,1240,1241,1242,1243,1244,1245,1246,1247, // V_MFMA_F32_16X16X128_F8F6F4
1248,1249,1248,1249, // V_MFMA_F32_16X16X16BF16_1K
1248,1249,1248,1249,1248, // V_MFMA_F32_16X16X16F16
1250,1253,1250,1253,1250, // V_MFMA_F32_16X16X1F32
1254,1257,1254, // V_MFMA_F32_16X16X2BF16
1258,1259, // V_MFMA_F32_16X16X32_BF16
1248,1249, // V_MFMA_F32_16X16X32_BF8_BF8
1248,1249, // V_MFMA_F32_16X16X32_BF8_FP8
1258,1259, // V_MFMA_F32_16X16X32_F16
1248,1249, // V_MFMA_F32_16X16X32_FP8_BF8
1248,1249, // V_MFMA_F32_16X16X32_FP8_FP8
1260,1263,1260,1263, // V_MFMA_F32_16X16X4BF16_1K
1260,1263,1260,1263,1260, // V_MFMA_F32_16X16X4F16
1264,1265,1264,1265,1264, // V_MFMA_F32_16X16X4F32
1266,1267,1266, // V_MFMA_F32_16X16X8BF16
1248,1249, // V_MFMA_F32_16X16X8XF32
1268,1271, // V_MFMA_F32_32X32X16_BF16
1260,1263, // V_MFMA_F32_32X32X16_BF8_BF8
1260,1263, // V_MFMA_F32_32X32X16_BF8_FP8
1268,1271, // V_MFMA_F32_32X32X16_F16
1260,1263, // V_MFMA_F32_32X32X16_FP8_BF8
1260,1263, // V_MFMA_F32_32X32X16_FP8_FP8
1272,1275,1272,1275,1272, // V_MFMA_F32_32X32X1F32
1276,1279,1276, // V_MFMA_F32_32X32X2BF16
1250,1253,1250,1253,1250, // V_MFMA_F32_32X32X2F32
1280,1283,1280,1283, // V_MFMA_F32_32X32X4BF16_1K
1254,1257,1254, // V_MFMA_F32_32X32X4BF16
1280,1283,1280,1283,1280, // V_MFMA_F32_32X32X4F16
1260,1263, // V_MFMA_F32_32X32X4XF32
1284,1287,1288,1291,1292,1295,1296,1299,1300,1303,1304,1307,1308,1311,1312,1315,1316,1319, // V_MFMA_F32_32X32X64_F8F6F4
1260,1263,1260,1263, // V_MFMA_F32_32X32X8BF16_1K
1260,1263,1260,1263,1260, // V_MFMA_F32_32X32X8F16
1264,1265,1264,1265,1264, // V_MFMA_F32_4X4X1F32
1266,1267,1266, // V_MFMA_F32_4X4X2BF16
1248,1249,1248,1249, // V_MFMA_F32_4X4X4BF16_1K
1248,1249,1248,1249,1248, // V_MFMA_F32_4X4X4F16
1320,1323,1320,1323, // V_MFMA_F64_16X16X4F64
1324,1325,1324,1325, // V_MFMA_F64_4X4X4F64
1266,1267,1266, // V_MFMA_I32_16X16X16I8
1248,1249, // V_MFMA_I32_16X16X32I8
1254,1257,1254,1257,1254, // V_MFMA_I32_16X16X4I8
1258,1259, // V_MFMA_I32_16X16X64_I8
1260,1263, // V_MFMA_I32_32X32X16I8
1326,1329, // V_MFMA_I32_32X32X32_I8
1276,1279,1276,1279,1276, // V_MFMA_I32_32X32X4I8
1254,1257,1254, // V_MFMA_I32_32X32X8I8
1266,1267,1266,1267,1266, // V_MFMA_I32_4X4X4I8
1330, // V_MFMA_LD_SCALE_B32
1331,1332,1333,1334,1335,1336,1337,1338,1339,1340,1341,1342,1343,1344,1345,1346,1347,1348, // V_MFMA_SCALE_F32_16X16X128_F8F6F4
1349,1352,1353,1356,1357,1360,1361,1364,1365,1368,1369,1372,1373,1376,1377,1380,1381,1384, // V_MFMA_SCALE_F32_32X32X64_F8F6F4
2695,2696,1071,1071,2697,2698,1073,1071, // V_MIN3_F16
2625,2626,924,924,924,924, // V_MIN3_F32
2899,2899,2900,2900,1210,1210,2901,2901,2902,2902,1213,1213, // V_MIN3_I16V_MIN3_I16
1210,1210, // V_MIN3_I16
2505,2505,2506,2506,749,749,749,749,749, // V_MIN3_I32
2695,2696,1071,2697,2698,1073, // V_MIN3_NUM_F16
2625,2626,924, // V_MIN3_NUM_F32
2899,2899,2900,2900,1210,1210,2901,2901,2902,2902,1213,1213, // V_MIN3_U16V_MIN3_U16
1210,1210, // V_MIN3_U16
2505,2505,2506,2506,749,749,749,749,749, // V_MIN3_U32
2695,2696,1071,2697,2698,1073, // V_MINIMUM3_F16
2625,2626,924,924, // V_MINIMUM3_F32
2695,2696,1071,2697,2698,1073, // V_MINIMUMMAXIMUM_F16
2625,2626,924, // V_MINIMUMMAXIMUM_F32
2908,2909,1224,2521,2522,767, // V_MINIMUM_F16
2523,2524,770, // V_MINIMUM_F32
2526,2526,773,773, // V_MINIMUM_F64
2695,2696,1071,2697,2698,1073, // V_MINMAX_F16
2625,2626,924, // V_MINMAX_F32
2505,2505,2506,2506,749,749, // V_MINMAX_I32
2695,2696,1071,2697,2698,1073, // V_MINMAX_NUM_F16
2625,2626,924, // V_MINMAX_NUM_F32
2505,2505,2506,2506,749,749, // V_MINMAX_U32
2515,2516,763,2517,2518,760,2519,2520,766,2521,2522,767, // V_MIN_F16V_MIN_F16
2513,2514,758,759,759,760,760,764,764,764, // V_MIN_F16
2513,2513,2514,2514,758,769,769,769,769,2523,2524,770,770,770,770,772,772,772, // V_MIN_F32
773,773,773,773, // V_MIN_F64
751,786,801,2541,2541,2542,2542,801,801,777,789,789,2543,2543,2544,2544,803,803, // V_MIN_I16
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2545,2545,2546,2546,805,805,805,805,805,755,755,755, // V_MIN_I32
2910,1228, // V_MIN_I64
769,770, // V_MIN_LEGACY_F32
2515,2516,763,2517,2518,760,2519,2520,766,2521,2522,767, // V_MIN_NUM_F16
2513,2514,769,2523,2524,770, // V_MIN_NUM_F32
2525,776,2526,773, // V_MIN_NUM_F64
751,786,801,2541,2541,2542,2542,801,801,777,789,789,2543,2543,2544,2544,803,803, // V_MIN_U16
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2545,2545,2546,2546,805,805,805,805,805,755,755,755, // V_MIN_U32
2910,1228, // V_MIN_U64
2550,2550,2550,2551,2551,2551,1386,1386,1386,1386,1386,2550,2550,2551,2551,1386,1386,1386,1386,1386,815, // V_MOVRELD_B32
2550,2550,2550,2551,2551,2551,1387,1387,1387,2550,2550,2551,2551,1387,1387,1387,815, // V_MOVRELSD_2_B32
2550,2550,2550,2551,2551,2551,1387,1387,1387,1387,1387,2550,2550,2551,2551,1387,1387,1387,1387,1387,815, // V_MOVRELSD_B32
2550,2550,2550,2551,2551,2551,1388,1388,1388,1388,1388,2550,2550,2551,2551,1388,1388,1388,1388,1388,815, // V_MOVRELS_B32
2564,2564,2565,2565,945,945,2623,2623,2624,2624,1389,1389, // V_MOV_B16
2550,2550,2550,2551,2551,2551,813,814,814,814,814,814,2550,2550,2551,2551,814,814,814,814,814,815,815,815, // V_MOV_B32
2911,1392,1393,1393,2911,1393,1393, // V_MOV_B64
1394,1394,1394,1394,1394, // V_MQSAD_PK_U16_U8
1395,1395,1395,1395,1395, // V_MQSAD_U32_U8
2527,2527,2528,2528,784,784,784,784,784, // V_MSAD_U8
2625,2625,2626,2626,924,924,924,924, // V_MULLIT_F32
2513,2513,2514,2514,769,769,2523,2523,2524,2524,770,770, // V_MUL_DX9_ZERO_F32
2513,2514,758,759,759,760,760,2515,2515,2516,2516,763,763,2517,2517,2518,2518,760,760,764,764,764,2519,2519, // V_MUL_F16
2520,2520,766,766,2521,2521,2522,2522,767,767, // V_MUL_F16
2513,2513,2513,2514,2514,2514,758,769,769,769,769,769,2523,2523,2524,2524,770,770,770,770,770,772,772,772, // V_MUL_F32
2525,776,2526,773,773,773,773,773, // V_MUL_F64
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2545,2545,2546,2546,805,805,805,805,805,755,755,755, // V_MUL_HI_I32_I24
2546,805,805,805,805,805,805, // V_MUL_HI_I32
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2545,2545,2546,2546,805,805,805,805,805,755,755,755, // V_MUL_HI_U32_U24
2546,805,805,805,805,805,805, // V_MUL_HI_U32
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2533,2533,2534,2534,782,782,782,782,782,755,755,755, // V_MUL_I32_I24
2513,2514,758,769,769,769,770,770,770,770,772,772,772, // V_MUL_LEGACY_F32
805,805,805, // V_MUL_LO_I32
751,786,801,2541,2541,2542,2542,801,801,777,789,789,2543,2543,2544,2544,803,803, // V_MUL_LO_U16
2546,805,805,805,805,805,805, // V_MUL_LO_U32
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2533,2533,2534,2534,782,782,782,782,782,755,755,755, // V_MUL_U32_U24
792,1228, // V_MUL_U64
2912,2913,1396,840,840,840,840,840,840,840,840,840,840,1,1,1, // V_NOP
2637,2637,2638,2638,943,943,2550,2550,2551,2551,939,939,2564,2564,2565,2565,945,945,2623,2623,2624,2624,1389,1389, // V_NOT_B16V_NOT_B16
2550,2550,2550,2551,2551,2551,813,814,814,814,814,814,2550,2550,2551,2551,814,814,814,814,814,815,815,815, // V_NOT_B32
2505,2505,2506,2506,749,749,749,749, // V_OR3_B32
2541,2541,2542,2542,801,801,2543,2543,2544,2544,803,803, // V_OR_B16
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2545,2545,2546,2546,805,805,805,805,805,755,755,755, // V_OR_B32
2679,2679,2680,2680,989,989,2681,2681,2682,2682,991,991, // V_PACK_B32_F16V_PACK_B32_F16
989,989, // V_PACK_B32_F16
1397,1397,1397, // V_PERMLANE16_B32
1398,1398,1399,1399, // V_PERMLANE16_SWAP_B32
1400, // V_PERMLANE16_VAR_B32
1398,1399, // V_PERMLANE32_SWAP_B32
1388,1388, // V_PERMLANE64_B32
1397,1397,1397, // V_PERMLANEX16_B32
1400, // V_PERMLANEX16_VAR_B32
1401, // V_PERMLANE_BCAST_B32
1401, // V_PERMLANE_DOWN_B32
1402, // V_PERMLANE_IDX_GEN_B32
1401, // V_PERMLANE_UP_B32
1401, // V_PERMLANE_XOR_B32
2505,2505,2506,2506,749,749,749,749, // V_PERM_B32
1403, // V_PERM_PK16_B4_U4
1404, // V_PERM_PK16_B6_U4
1405, // V_PERM_PK16_B8_U4
840,840,840,840,840,840, // V_PIPEFLUSH
1406, // V_PK_ADD_BF16
1407,1407,1407,1407, // V_PK_ADD_F16
1408,1408, // V_PK_ADD_F32
1409,1409,1409,1409, // V_PK_ADD_I16
1410, // V_PK_ADD_MAX_I16
1410, // V_PK_ADD_MAX_U16
1410, // V_PK_ADD_MIN_I16
1410, // V_PK_ADD_MIN_U16
1409,1409,1409,1409, // V_PK_ADD_U16
1409,1409,1409,1409, // V_PK_ASHRREV_I16
2513,2514,758,1411,1411,1411,1411,1411,1412,772, // V_PK_FMAC_F16
1414, // V_PK_FMA_BF16
1415,1415,1415,1415, // V_PK_FMA_F16
1416,1416, // V_PK_FMA_F32
1409,1409,1409,1409, // V_PK_LSHLREV_B16
1409,1409,1409,1409, // V_PK_LSHRREV_B16
1417,1417,1417,1417, // V_PK_MAD_I16
1417,1417,1417,1417, // V_PK_MAD_U16
1410, // V_PK_MAX3_I16
1415, // V_PK_MAX3_NUM_F16
1410, // V_PK_MAX3_U16
1415,1415, // V_PK_MAXIMUM3_F16
1407, // V_PK_MAXIMUM_F16
1407,1407,1407, // V_PK_MAX_F16
1409,1409,1409,1409, // V_PK_MAX_I16
1406, // V_PK_MAX_NUM_BF16
1407, // V_PK_MAX_NUM_F16
1409,1409,1409,1409, // V_PK_MAX_U16
1410, // V_PK_MIN3_I16
1415, // V_PK_MIN3_NUM_F16
1410, // V_PK_MIN3_U16
1415,1415, // V_PK_MINIMUM3_F16
1407, // V_PK_MINIMUM_F16
1407,1407,1407, // V_PK_MIN_F16
1409,1409,1409,1409, // V_PK_MIN_I16
1406, // V_PK_MIN_NUM_BF16
1407, // V_PK_MIN_NUM_F16
1409,1409,1409,1409, // V_PK_MIN_U16
1418, // V_PK_MOV_B32
1406, // V_PK_MUL_BF16
1407,1407,1407,1407, // V_PK_MUL_F16
1408,1408, // V_PK_MUL_F32
1409,1409,1409,1409, // V_PK_MUL_LO_U16
1409,1409,1409,1409, // V_PK_SUB_I16
1409,1409,1409,1409, // V_PK_SUB_U16
2550,2551,813,814,814,2550,2551,814,814,815, // V_PRNG_B32
1394,1394,1394,1394,1394, // V_QSAD_PK_U16_U8
2560,2561,920,2558,2559,919,2564,2565,921,2623,2624,922, // V_RCP_BF16V_RCP_BF16
833,834, // V_RCP_CLAMP_F32
837,838, // V_RCP_CLAMP_F64
2558,2559,822,823,823,824,824,2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,828,828,828,2564,2564, // V_RCP_F16
2565,2565,830,830,2566,2566,2567,2567,831,831, // V_RCP_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_RCP_F32
836,837,837,837,837,837,838,838,838,838,838, // V_RCP_F64
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_RCP_IFLAG_F32
833,834, // V_RCP_LEGACY_F32
1419,1419,1419,1419,1419, // V_READFIRSTLANE_B32
1420,1420,1420,1420,1420, // V_READLANE_B32
2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,2564,2564,2565,2565,830,830,2566,2566,2567,2567,831,831, // V_RNDNE_F16V_RNDNE_F16
2558,2559,822,823,823,824,824,828,828,828, // V_RNDNE_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_RNDNE_F32
2568,836,837,837,837,837,837,2569,838,838,838,838,838, // V_RNDNE_F64
2560,2561,920,2558,2559,919,2564,2565,921,2623,2624,922, // V_RSQ_BF16V_RSQ_BF16
833,834, // V_RSQ_CLAMP_F32
837,838, // V_RSQ_CLAMP_F64
2558,2559,822,823,823,824,824,2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,828,828,828,2564,2564, // V_RSQ_F16
2565,2565,830,830,2566,2566,2567,2567,831,831, // V_RSQ_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_RSQ_F32
836,837,837,837,837,837,838,838,838,838,838, // V_RSQ_F64
833,834, // V_RSQ_LEGACY_F32
2527,2527,2528,2528,784,784,784,784,784, // V_SAD_HI_U8
2527,2527,2528,2528,784,784,784,784,784, // V_SAD_U16
2527,2527,2528,2528,784,784,784,784,784, // V_SAD_U32
2527,2527,2528,2528,784,784,784,784,784, // V_SAD_U8
2914,2915,929,2550,2551,814,2631,2632,932,2916,2917,1422, // V_SAT_PK4_I4_I8V_SAT_PK4_I4_I8
2914,2915,929,2550,2551,814,2631,2632,932,2916,2917,1422, // V_SAT_PK4_U4_U8V_SAT_PK4_U4_U8
2914,2914,2915,2915,929,929,2550,2550,2551,2551,814,814,2631,2631,2632,2632,932,932,2916,2916,2917,2917,1422,1422, // V_SAT_PK_U8_I16V_SAT_PK_U8_I16
2550,2551,813,814,814,814,814,815,815,815, // V_SAT_PK_U8_I16
813,814,814,815, // V_SCREEN_PARTITION_4SE_B32
2560,2561,920,2558,2559,919,2564,2565,921,2623,2624,922, // V_SIN_BF16V_SIN_BF16
2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,2564,2564,2565,2565,830,830,2566,2566,2567,2567,831,831, // V_SIN_F16V_SIN_F16
2558,2559,822,823,823,824,824,828,828,828, // V_SIN_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_SIN_F32
1424, // V_SMFMAC_F32_16X16X128_BF8_BF8
1424, // V_SMFMAC_F32_16X16X128_BF8_FP8
1424, // V_SMFMAC_F32_16X16X128_FP8_BF8
1424, // V_SMFMAC_F32_16X16X128_FP8_FP8
1425, // V_SMFMAC_F32_16X16X32_BF16
1425, // V_SMFMAC_F32_16X16X32_F16
1424, // V_SMFMAC_F32_16X16X64_BF16
1425, // V_SMFMAC_F32_16X16X64_BF8_BF8
1425, // V_SMFMAC_F32_16X16X64_BF8_FP8
1424, // V_SMFMAC_F32_16X16X64_F16
1425, // V_SMFMAC_F32_16X16X64_FP8_BF8
1425, // V_SMFMAC_F32_16X16X64_FP8_FP8
1426, // V_SMFMAC_F32_32X32X16_BF16
1426, // V_SMFMAC_F32_32X32X16_F16
1427, // V_SMFMAC_F32_32X32X32_BF16
1426, // V_SMFMAC_F32_32X32X32_BF8_BF8
1426, // V_SMFMAC_F32_32X32X32_BF8_FP8
1427, // V_SMFMAC_F32_32X32X32_F16
1426, // V_SMFMAC_F32_32X32X32_FP8_BF8
1426, // V_SMFMAC_F32_32X32X32_FP8_FP8
1427, // V_SMFMAC_F32_32X32X64_BF8_BF8
1427, // V_SMFMAC_F32_32X32X64_BF8_FP8
1427, // V_SMFMAC_F32_32X32X64_FP8_BF8
1427, // V_SMFMAC_F32_32X32X64_FP8_FP8
1424, // V_SMFMAC_I32_16X16X128_I8
1425, // V_SMFMAC_I32_16X16X64_I8
1426, // V_SMFMAC_I32_32X32X32_I8
1427, // V_SMFMAC_I32_32X32X64_I8
2560,2561,920,2558,2559,919,2564,2565,921,2623,2624,922, // V_SQRT_BF16V_SQRT_BF16
2558,2559,822,823,823,824,824,2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,828,828,828,2564,2564, // V_SQRT_F16
2565,2565,830,830,2566,2566,2567,2567,831,831, // V_SQRT_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_SQRT_F32
836,837,837,837,837,837,838,838,838,838,838, // V_SQRT_F64
751,752,753,755, // V_SUBBREV_CO_U32
751,752,752,753,753,755, // V_SUBBREV_U32
751,752,753,755, // V_SUBB_CO_U32
751,752,752,753,753,755, // V_SUBB_U32
2507,2507,2507,2507,2507,2507,2507,2507,2507,2508,2508,2508,2508,2508,2508,2508,2508,2508,752,752,752,2509,2509,2510, // V_SUBREV_CO_CI_U32
2510,753,753,753,755,755,755, // V_SUBREV_CO_CI_U32
751,752,2511,2511,2512,2512,756,756,756,756,755, // V_SUBREV_CO_U32
2513,2514,758,759,759,760,760,2515,2515,2516,2516,763,763,2517,2517,2518,2518,760,760,764,764,764,2519,2519, // V_SUBREV_F16
2520,2520,766,766,2521,2521,2522,2522,767,767, // V_SUBREV_F16
2513,2513,2513,2514,2514,2514,758,769,769,769,769,769,2523,2523,2524,2524,770,770,770,770,770,772,772,772, // V_SUBREV_F32
752,756, // V_SUBREV_I32
2507,2507,2507,2508,2508,2508,752,752,752,2533,2533,2534,2534,782,782,782,755, // V_SUBREV_NC_U32
751,786,787,789,789, // V_SUBREV_U16
751,751,752,752,782,756,755,755, // V_SUBREV_U32
2507,2507,2507,2507,2507,2507,2507,2507,2507,2508,2508,2508,2508,2508,2508,2508,2508,2508,752,752,752,2509,2509,2510, // V_SUB_CO_CI_U32
2510,753,753,753,755,755,755, // V_SUB_CO_CI_U32
751,752,2511,2511,2512,2512,756,756,756,756,755, // V_SUB_CO_U32
2513,2514,758,759,759,760,760,2515,2515,2516,2516,763,763,2517,2517,2518,2518,760,760,764,764,764,2519,2519, // V_SUB_F16
2520,2520,766,766,2521,2521,2522,2522,767,767, // V_SUB_F16
2513,2513,2513,2514,2514,2514,758,769,769,769,769,769,2523,2523,2524,2524,770,770,770,770,770,772,772,772, // V_SUB_F32
777, // V_SUB_I16
752,756,782, // V_SUB_I32
2529,2529,2530,2530,777,777,2531,2531,2532,2532,780,780, // V_SUB_NC_I16V_SUB_I16
777, // V_SUB_NC_I16
2533,2533,2534,2534,782,782,782, // V_SUB_NC_I32
2529,2529,2530,2530,777,777,777,2531,2531,2532,2532,780,780, // V_SUB_NC_U16
2507,2507,2507,2508,2508,2508,752,752,752,2533,2533,2534,2534,782,782,782,755, // V_SUB_NC_U32
751,786,787,789,789, // V_SUB_U16
751,751,752,752,782,756,755,755, // V_SUB_U32
2535,792,2536,793, // V_SUB_U64
1428,1428,1428, // V_SWAPREL_B32
1429,1429, // V_SWAP_B16
1428,1428,1428,1428, // V_SWAP_B32
1430, // V_SWMMAC_BF16F32_16X16X64_BF16
1431,1432, // V_SWMMAC_BF16_16X16X32_BF16
1433, // V_SWMMAC_BF16_16X16X64_BF16
1434, // V_SWMMAC_F16_16X16X128_BF8_BF8
1434, // V_SWMMAC_F16_16X16X128_BF8_FP8
1434, // V_SWMMAC_F16_16X16X128_FP8_BF8
1434, // V_SWMMAC_F16_16X16X128_FP8_FP8
1431,1432, // V_SWMMAC_F16_16X16X32_F16
1433, // V_SWMMAC_F16_16X16X64_F16
1435, // V_SWMMAC_F32_16X16X128_BF8_BF8
1435, // V_SWMMAC_F32_16X16X128_BF8_FP8
1435, // V_SWMMAC_F32_16X16X128_FP8_BF8
1435, // V_SWMMAC_F32_16X16X128_FP8_FP8
1436,1437, // V_SWMMAC_F32_16X16X32_BF16
1438,1439, // V_SWMMAC_F32_16X16X32_BF8_BF8
1438,1439, // V_SWMMAC_F32_16X16X32_BF8_FP8
1436,1437, // V_SWMMAC_F32_16X16X32_F16
1438,1439, // V_SWMMAC_F32_16X16X32_FP8_BF8
1438,1439, // V_SWMMAC_F32_16X16X32_FP8_FP8
1430, // V_SWMMAC_F32_16X16X64_BF16
1430, // V_SWMMAC_F32_16X16X64_F16
1440, // V_SWMMAC_I32_16X16X128_IU8
1441,1442, // V_SWMMAC_I32_16X16X32_IU4
1443,1444, // V_SWMMAC_I32_16X16X32_IU8
1445,1446, // V_SWMMAC_I32_16X16X64_IU4
1447, // V_S_EXP_F16
1448, // V_S_EXP_F32
1447, // V_S_LOG_F16
1448, // V_S_LOG_F32
1447, // V_S_RCP_F16
1448, // V_S_RCP_F32
1447, // V_S_RSQ_F16
1448, // V_S_RSQ_F32
1447, // V_S_SQRT_F16
1448, // V_S_SQRT_F32
2560,2561,920,2558,2559,919,2564,2565,921,2623,2624,922, // V_TANH_BF16V_TANH_BF16
2560,2561,827,2562,2563,824,2564,2565,830,2566,2567,831, // V_TANH_F16V_TANH_F16
2558,2559,833,2562,2563,834, // V_TANH_F32
1200,1200,1200,1200,1200, // V_TRIG_PREOP_F64
2560,2560,2561,2561,827,827,2562,2562,2563,2563,824,824,2564,2564,2565,2565,830,830,2566,2566,2567,2567,831,831, // V_TRUNC_F16V_TRUNC_F16
2558,2559,822,823,823,824,824,828,828,828, // V_TRUNC_F16
2558,2558,2558,2559,2559,2559,822,833,833,833,833,833,2562,2562,2563,2563,834,834,834,834,834,835,835,835, // V_TRUNC_F32
2568,836,837,837,837,837,837,2569,838,838,838,838,838, // V_TRUNC_F64
1449, // V_WMMA_BF16F32_16X16X32_BF16
1452,1453,1454,1456, // V_WMMA_BF16_16X16X16_BF16
1458, // V_WMMA_BF16_16X16X32_BF16
1460, // V_WMMA_F16_16X16X128_BF8_BF8
1460, // V_WMMA_F16_16X16X128_BF8_FP8
1460, // V_WMMA_F16_16X16X128_FP8_BF8
1460, // V_WMMA_F16_16X16X128_FP8_FP8
1452,1453,1462,1464, // V_WMMA_F16_16X16X16_F16
1466, // V_WMMA_F16_16X16X32_F16
1468, // V_WMMA_F16_16X16X64_BF8_BF8
1468, // V_WMMA_F16_16X16X64_BF8_FP8
1468, // V_WMMA_F16_16X16X64_FP8_BF8
1468, // V_WMMA_F16_16X16X64_FP8_FP8
1470, // V_WMMA_F32_16X16X128_BF8_BF8
1470, // V_WMMA_F32_16X16X128_BF8_FP8
1472,1474,1476,1478,1480,1482,1484,1486,1488, // V_WMMA_F32_16X16X128_F8F6F4
1470, // V_WMMA_F32_16X16X128_FP8_BF8
1470, // V_WMMA_F32_16X16X128_FP8_FP8
1490,1491,1494,1496, // V_WMMA_F32_16X16X16_BF16
1498,1500, // V_WMMA_F32_16X16X16_BF8_BF8
1498,1500, // V_WMMA_F32_16X16X16_BF8_FP8
1490,1491,1494,1496, // V_WMMA_F32_16X16X16_F16
1498,1500, // V_WMMA_F32_16X16X16_FP8_BF8
1498,1500, // V_WMMA_F32_16X16X16_FP8_FP8
1502, // V_WMMA_F32_16X16X32_BF16
1502, // V_WMMA_F32_16X16X32_F16
1504, // V_WMMA_F32_16X16X4_F32
1506, // V_WMMA_F32_16X16X64_BF8_BF8
1506, // V_WMMA_F32_16X16X64_BF8_FP8
1506, // V_WMMA_F32_16X16X64_FP8_BF8
1506, // V_WMMA_F32_16X16X64_FP8_FP8
1508, // V_WMMA_F32_32X16X128_F4
1510,1511,1514,1516, // V_WMMA_I32_16X16X16_IU4
1518,1519,1522,1516, // V_WMMA_I32_16X16X16_IU8
1522,1516, // V_WMMA_I32_16X16X32_IU4
1524, // V_WMMA_I32_16X16X64_IU8
1526, // V_WMMA_LD_SCALE16_PAIRED_B64
1527, // V_WMMA_LD_SCALE_PAIRED_B32
1528,1530,1532,1534,1536,1538,1540,1542,1544, // V_WMMA_SCALE16_F32_16X16X128_F8F6F4
1546, // V_WMMA_SCALE16_F32_32X16X128_F4
1548,1550,1552,1554,1556,1558,1560,1562,1564, // V_WMMA_SCALE_F32_16X16X128_F8F6F4
1566, // V_WMMA_SCALE_F32_32X16X128_F4
2918,2918,2918,2918,1568, // V_WRITELANE_B32
2505,2505,2506,2506,749,749,749,749, // V_XAD_U32
2507,2507,2507,2508,2508,2508,751,752,752,752,752,2545,2545,2546,2546,805,805,805,805,755,755,755, // V_XNOR_B32
2505,2505,2506,2506,749,749,749, // V_XOR3_B32
2541,2541,2542,2542,801,801,2543,2543,2544,2544,803,803, // V_XOR_B16
2507,2507,2507,2508,2508,2508,751,752,752,752,752,752,2545,2545,2546,2546,805,805,805,805,805,755,755,755, // V_XOR_B32
];
