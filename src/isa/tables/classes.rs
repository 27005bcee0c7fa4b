// Generated from LLVM 22 by: UPDATE=1 cargo test -p llvm-oracle --test isa_tables -- --ignored
//! LLVM's register classes.

use crate::isa::Register as R;
use crate::isa::register::class::{Class, EMPTY, Evenly, HALVES, named};
use crate::isa::register::{HIGH, LOW};

/// In order of name.
pub(crate) static CLASSES: [Class; 172] = [
Class { name: "AGPR_32", bits: 32, agprs: Evenly { width: 1, step: 1, last: 255 }, ..EMPTY }, // 0
Class { name: "AGPR_LO16", bits: 16, agprs: Evenly { width: LOW, step: 1, last: 255 }, ..EMPTY }, // 1
Class { name: "APERTURE_Class", bits: 64, named: named(&[R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT]), ..EMPTY }, // 2
Class { name: "AReg_1024", bits: 1024, agprs: Evenly { width: 32, step: 1, last: 224 }, ..EMPTY }, // 3
Class { name: "AReg_1024_Align2", bits: 1024, agprs: Evenly { width: 32, step: 2, last: 224 }, ..EMPTY }, // 4
Class { name: "AReg_128", bits: 128, agprs: Evenly { width: 4, step: 1, last: 252 }, ..EMPTY }, // 5
Class { name: "AReg_128_Align2", bits: 128, agprs: Evenly { width: 4, step: 2, last: 252 }, ..EMPTY }, // 6
Class { name: "AReg_160", bits: 160, agprs: Evenly { width: 5, step: 1, last: 251 }, ..EMPTY }, // 7
Class { name: "AReg_160_Align2", bits: 160, agprs: Evenly { width: 5, step: 2, last: 250 }, ..EMPTY }, // 8
Class { name: "AReg_192", bits: 192, agprs: Evenly { width: 6, step: 1, last: 250 }, ..EMPTY }, // 9
Class { name: "AReg_192_Align2", bits: 192, agprs: Evenly { width: 6, step: 2, last: 250 }, ..EMPTY }, // 10
Class { name: "AReg_224", bits: 224, agprs: Evenly { width: 7, step: 1, last: 249 }, ..EMPTY }, // 11
Class { name: "AReg_224_Align2", bits: 224, agprs: Evenly { width: 7, step: 2, last: 248 }, ..EMPTY }, // 12
Class { name: "AReg_256", bits: 256, agprs: Evenly { width: 8, step: 1, last: 248 }, ..EMPTY }, // 13
Class { name: "AReg_256_Align2", bits: 256, agprs: Evenly { width: 8, step: 2, last: 248 }, ..EMPTY }, // 14
Class { name: "AReg_288", bits: 288, agprs: Evenly { width: 9, step: 1, last: 247 }, ..EMPTY }, // 15
Class { name: "AReg_288_Align2", bits: 288, agprs: Evenly { width: 9, step: 2, last: 246 }, ..EMPTY }, // 16
Class { name: "AReg_320", bits: 320, agprs: Evenly { width: 10, step: 1, last: 246 }, ..EMPTY }, // 17
Class { name: "AReg_320_Align2", bits: 320, agprs: Evenly { width: 10, step: 2, last: 246 }, ..EMPTY }, // 18
Class { name: "AReg_352", bits: 352, agprs: Evenly { width: 11, step: 1, last: 245 }, ..EMPTY }, // 19
Class { name: "AReg_352_Align2", bits: 352, agprs: Evenly { width: 11, step: 2, last: 244 }, ..EMPTY }, // 20
Class { name: "AReg_384", bits: 384, agprs: Evenly { width: 12, step: 1, last: 244 }, ..EMPTY }, // 21
Class { name: "AReg_384_Align2", bits: 384, agprs: Evenly { width: 12, step: 2, last: 244 }, ..EMPTY }, // 22
Class { name: "AReg_512", bits: 512, agprs: Evenly { width: 16, step: 1, last: 240 }, ..EMPTY }, // 23
Class { name: "AReg_512_Align2", bits: 512, agprs: Evenly { width: 16, step: 2, last: 240 }, ..EMPTY }, // 24
Class { name: "AReg_64", bits: 64, agprs: Evenly { width: 2, step: 1, last: 254 }, ..EMPTY }, // 25
Class { name: "AReg_64_Align2", bits: 64, agprs: Evenly { width: 2, step: 2, last: 254 }, ..EMPTY }, // 26
Class { name: "AReg_96", bits: 96, agprs: Evenly { width: 3, step: 1, last: 253 }, ..EMPTY }, // 27
Class { name: "AReg_96_Align2", bits: 96, agprs: Evenly { width: 3, step: 2, last: 252 }, ..EMPTY }, // 28
Class { name: "AV_1024", bits: 1024, agprs: Evenly { width: 32, step: 1, last: 224 }, vgprs: Evenly { width: 32, step: 1, last: 992 }, ..EMPTY }, // 29
Class { name: "AV_1024_Align2", bits: 1024, agprs: Evenly { width: 32, step: 2, last: 224 }, vgprs: Evenly { width: 32, step: 2, last: 992 }, ..EMPTY }, // 30
Class { name: "AV_128", bits: 128, agprs: Evenly { width: 4, step: 1, last: 252 }, vgprs: Evenly { width: 4, step: 1, last: 1020 }, ..EMPTY }, // 31
Class { name: "AV_128_Align2", bits: 128, agprs: Evenly { width: 4, step: 2, last: 252 }, vgprs: Evenly { width: 4, step: 2, last: 1020 }, ..EMPTY }, // 32
Class { name: "AV_160", bits: 160, agprs: Evenly { width: 5, step: 1, last: 251 }, vgprs: Evenly { width: 5, step: 1, last: 1019 }, ..EMPTY }, // 33
Class { name: "AV_160_Align2", bits: 160, agprs: Evenly { width: 5, step: 2, last: 250 }, vgprs: Evenly { width: 5, step: 2, last: 1018 }, ..EMPTY }, // 34
Class { name: "AV_192", bits: 192, agprs: Evenly { width: 6, step: 1, last: 250 }, vgprs: Evenly { width: 6, step: 1, last: 1018 }, ..EMPTY }, // 35
Class { name: "AV_192_Align2", bits: 192, agprs: Evenly { width: 6, step: 2, last: 250 }, vgprs: Evenly { width: 6, step: 2, last: 1018 }, ..EMPTY }, // 36
Class { name: "AV_224", bits: 224, agprs: Evenly { width: 7, step: 1, last: 249 }, vgprs: Evenly { width: 7, step: 1, last: 1017 }, ..EMPTY }, // 37
Class { name: "AV_224_Align2", bits: 224, agprs: Evenly { width: 7, step: 2, last: 248 }, vgprs: Evenly { width: 7, step: 2, last: 1016 }, ..EMPTY }, // 38
Class { name: "AV_256", bits: 256, agprs: Evenly { width: 8, step: 1, last: 248 }, vgprs: Evenly { width: 8, step: 1, last: 1016 }, ..EMPTY }, // 39
Class { name: "AV_256_Align2", bits: 256, agprs: Evenly { width: 8, step: 2, last: 248 }, vgprs: Evenly { width: 8, step: 2, last: 1016 }, ..EMPTY }, // 40
Class { name: "AV_288", bits: 288, agprs: Evenly { width: 9, step: 1, last: 247 }, vgprs: Evenly { width: 9, step: 1, last: 1015 }, ..EMPTY }, // 41
Class { name: "AV_288_Align2", bits: 288, agprs: Evenly { width: 9, step: 2, last: 246 }, vgprs: Evenly { width: 9, step: 2, last: 1014 }, ..EMPTY }, // 42
Class { name: "AV_32", bits: 32, agprs: Evenly { width: 1, step: 1, last: 255 }, vgprs: Evenly { width: 1, step: 1, last: 1023 }, ..EMPTY }, // 43
Class { name: "AV_320", bits: 320, agprs: Evenly { width: 10, step: 1, last: 246 }, vgprs: Evenly { width: 10, step: 1, last: 1014 }, ..EMPTY }, // 44
Class { name: "AV_320_Align2", bits: 320, agprs: Evenly { width: 10, step: 2, last: 246 }, vgprs: Evenly { width: 10, step: 2, last: 1014 }, ..EMPTY }, // 45
Class { name: "AV_352", bits: 352, agprs: Evenly { width: 11, step: 1, last: 245 }, vgprs: Evenly { width: 11, step: 1, last: 1013 }, ..EMPTY }, // 46
Class { name: "AV_352_Align2", bits: 352, agprs: Evenly { width: 11, step: 2, last: 244 }, vgprs: Evenly { width: 11, step: 2, last: 1012 }, ..EMPTY }, // 47
Class { name: "AV_384", bits: 384, agprs: Evenly { width: 12, step: 1, last: 244 }, vgprs: Evenly { width: 12, step: 1, last: 1012 }, ..EMPTY }, // 48
Class { name: "AV_384_Align2", bits: 384, agprs: Evenly { width: 12, step: 2, last: 244 }, vgprs: Evenly { width: 12, step: 2, last: 1012 }, ..EMPTY }, // 49
Class { name: "AV_512", bits: 512, agprs: Evenly { width: 16, step: 1, last: 240 }, vgprs: Evenly { width: 16, step: 1, last: 1008 }, ..EMPTY }, // 50
Class { name: "AV_512_Align2", bits: 512, agprs: Evenly { width: 16, step: 2, last: 240 }, vgprs: Evenly { width: 16, step: 2, last: 1008 }, ..EMPTY }, // 51
Class { name: "AV_64", bits: 64, agprs: Evenly { width: 2, step: 1, last: 254 }, vgprs: Evenly { width: 2, step: 1, last: 1022 }, ..EMPTY }, // 52
Class { name: "AV_64_Align2", bits: 64, agprs: Evenly { width: 2, step: 2, last: 254 }, vgprs: Evenly { width: 2, step: 2, last: 1022 }, ..EMPTY }, // 53
Class { name: "AV_96", bits: 96, agprs: Evenly { width: 3, step: 1, last: 253 }, vgprs: Evenly { width: 3, step: 1, last: 1021 }, ..EMPTY }, // 54
Class { name: "AV_96_Align2", bits: 96, agprs: Evenly { width: 3, step: 2, last: 252 }, vgprs: Evenly { width: 3, step: 2, last: 1020 }, ..EMPTY }, // 55
Class { name: "CCR_SGPR_64", bits: 64, sgprs: (2, 0x15555555), ..EMPTY }, // 56
Class { name: "Gfx_CCR_SGPR_64", bits: 64, sgprs: (2, 0x5555555000000000), ..EMPTY }, // 57
Class { name: "Pseudo_SReg_128", bits: 128, ..EMPTY }, // 58
Class { name: "Pseudo_SReg_32", bits: 32, ..EMPTY }, // 59
Class { name: "SCC_CLASS", bits: 1, ..EMPTY }, // 60
Class { name: "SGPR_1024", bits: 1024, sgprs: (32, 0x1111111111111111111), ..EMPTY }, // 61
Class { name: "SGPR_128", bits: 128, sgprs: (4, 0x11111111111111111111111111), ..EMPTY }, // 62
Class { name: "SGPR_160", bits: 160, sgprs: (5, 0x11111111111111111111111111), ..EMPTY }, // 63
Class { name: "SGPR_192", bits: 192, sgprs: (6, 0x11111111111111111111111111), ..EMPTY }, // 64
Class { name: "SGPR_224", bits: 224, sgprs: (7, 0x1111111111111111111111111), ..EMPTY }, // 65
Class { name: "SGPR_256", bits: 256, sgprs: (8, 0x1111111111111111111111111), ..EMPTY }, // 66
Class { name: "SGPR_288", bits: 288, sgprs: (9, 0x1111111111111111111111111), ..EMPTY }, // 67
Class { name: "SGPR_32", bits: 32, sgprs: (1, 0x3ffffffffffffffffffffffffff), ..EMPTY }, // 68
Class { name: "SGPR_320", bits: 320, sgprs: (10, 0x1111111111111111111111111), ..EMPTY }, // 69
Class { name: "SGPR_352", bits: 352, sgprs: (11, 0x111111111111111111111111), ..EMPTY }, // 70
Class { name: "SGPR_384", bits: 384, sgprs: (12, 0x111111111111111111111111), ..EMPTY }, // 71
Class { name: "SGPR_512", bits: 512, sgprs: (16, 0x11111111111111111111111), ..EMPTY }, // 72
Class { name: "SGPR_64", bits: 64, sgprs: (2, 0x155555555555555555555555555), ..EMPTY }, // 73
Class { name: "SGPR_96", bits: 96, sgprs: (3, 0x11111111111111111111111111), ..EMPTY }, // 74
Class { name: "SGPR_HI16", bits: 16, sgprs: (HIGH, 0x3ffffffffffffffffffffffffff), ..EMPTY }, // 75
Class { name: "SGPR_LO16", bits: 16, sgprs: (LOW, 0x3ffffffffffffffffffffffffff), ..EMPTY }, // 76
Class { name: "SRegOrLds_32", bits: 32, sgprs: (1, 0x3ffffffffffffffffffffffffff), ttmps: (1, 0xffff), named: named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_LDS_DIRECT, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO]), ..EMPTY }, // 77
Class { name: "SReg_1024", bits: 1024, sgprs: (32, 0x1111111111111111111), ..EMPTY }, // 78
Class { name: "SReg_128", bits: 128, sgprs: (4, 0x11111111111111111111111111), ttmps: (4, 0x1111), named: named(&[R::NULL]), ..EMPTY }, // 79
Class { name: "SReg_128_XNULL", bits: 128, sgprs: (4, 0x11111111111111111111111111), ttmps: (4, 0x1111), ..EMPTY }, // 80
Class { name: "SReg_160", bits: 160, sgprs: (5, 0x11111111111111111111111111), ttmps: (5, 0x111), ..EMPTY }, // 81
Class { name: "SReg_192", bits: 192, sgprs: (6, 0x11111111111111111111111111), ttmps: (6, 0x111), ..EMPTY }, // 82
Class { name: "SReg_224", bits: 224, sgprs: (7, 0x1111111111111111111111111), ttmps: (7, 0x111), ..EMPTY }, // 83
Class { name: "SReg_256", bits: 256, sgprs: (8, 0x1111111111111111111111111), ttmps: (8, 0x111), named: named(&[R::NULL]), ..EMPTY }, // 84
Class { name: "SReg_256_XNULL", bits: 256, sgprs: (8, 0x1111111111111111111111111), ttmps: (8, 0x111), ..EMPTY }, // 85
Class { name: "SReg_288", bits: 288, sgprs: (9, 0x1111111111111111111111111), ttmps: (9, 0x11), ..EMPTY }, // 86
Class { name: "SReg_32", bits: 32, sgprs: (1, 0x3ffffffffffffffffffffffffff), ttmps: (1, 0xffff), named: named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO]), ..EMPTY }, // 87
Class { name: "SReg_320", bits: 320, sgprs: (10, 0x1111111111111111111111111), ttmps: (10, 0x11), ..EMPTY }, // 88
Class { name: "SReg_32_XEXEC", bits: 32, sgprs: (1, 0x3ffffffffffffffffffffffffff), ttmps: (1, 0xffff), named: named(&[R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO]), ..EMPTY }, // 89
Class { name: "SReg_32_XEXEC_HI", bits: 32, sgprs: (1, 0x3ffffffffffffffffffffffffff), ttmps: (1, 0xffff), named: named(&[R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO]), ..EMPTY }, // 90
Class { name: "SReg_32_XM0", bits: 32, sgprs: (1, 0x3ffffffffffffffffffffffffff), ttmps: (1, 0xffff), named: named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO]), ..EMPTY }, // 91
Class { name: "SReg_32_XM0_XEXEC", bits: 32, sgprs: (1, 0x3ffffffffffffffffffffffffff), ttmps: (1, 0xffff), named: named(&[R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO]), ..EMPTY }, // 92
Class { name: "SReg_352", bits: 352, sgprs: (11, 0x111111111111111111111111), ttmps: (11, 0x11), ..EMPTY }, // 93
Class { name: "SReg_384", bits: 384, sgprs: (12, 0x111111111111111111111111), ttmps: (12, 0x11), ..EMPTY }, // 94
Class { name: "SReg_512", bits: 512, sgprs: (16, 0x11111111111111111111111), ttmps: (16, 0x1), ..EMPTY }, // 95
Class { name: "SReg_64", bits: 64, sgprs: (2, 0x155555555555555555555555555), ttmps: (2, 0x5555), named: named(&[R::EXEC, R::FLAT_SCRATCH, R::NULL, R::SRC_FLAT_SCRATCH_BASE_LO, R::TBA, R::TMA, R::VCC, R::XNACK_MASK]), ..EMPTY }, // 96
Class { name: "SReg_64_Encodable", bits: 64, sgprs: (2, 0x155555555555555555555555555), ttmps: (2, 0x5555), named: named(&[R::EXEC, R::FLAT_SCRATCH, R::NULL, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::TBA, R::TMA, R::VCC, R::XNACK_MASK]), ..EMPTY }, // 97
Class { name: "SReg_64_XEXEC", bits: 64, sgprs: (2, 0x155555555555555555555555555), ttmps: (2, 0x5555), named: named(&[R::FLAT_SCRATCH, R::NULL, R::SRC_FLAT_SCRATCH_BASE_LO, R::TBA, R::TMA, R::VCC, R::XNACK_MASK]), ..EMPTY }, // 98
Class { name: "SReg_64_XEXEC_XNULL", bits: 64, sgprs: (2, 0x155555555555555555555555555), ttmps: (2, 0x5555), named: named(&[R::FLAT_SCRATCH, R::SRC_FLAT_SCRATCH_BASE_LO, R::TBA, R::TMA, R::VCC, R::XNACK_MASK]), ..EMPTY }, // 99
Class { name: "SReg_96", bits: 96, sgprs: (3, 0x11111111111111111111111111), ttmps: (3, 0x1111), ..EMPTY }, // 100
Class { name: "SReg_LO16", bits: 16, sgprs: (LOW, 0x3ffffffffffffffffffffffffff), ttmps: (LOW, 0xffff), ..EMPTY }, // 101
Class { name: "TTMP_128", bits: 128, ttmps: (4, 0x1111), ..EMPTY }, // 102
Class { name: "TTMP_160", bits: 160, ttmps: (5, 0x111), ..EMPTY }, // 103
Class { name: "TTMP_192", bits: 192, ttmps: (6, 0x111), ..EMPTY }, // 104
Class { name: "TTMP_224", bits: 224, ttmps: (7, 0x111), ..EMPTY }, // 105
Class { name: "TTMP_256", bits: 256, ttmps: (8, 0x111), ..EMPTY }, // 106
Class { name: "TTMP_288", bits: 288, ttmps: (9, 0x11), ..EMPTY }, // 107
Class { name: "TTMP_32", bits: 32, ttmps: (1, 0xffff), ..EMPTY }, // 108
Class { name: "TTMP_320", bits: 320, ttmps: (10, 0x11), ..EMPTY }, // 109
Class { name: "TTMP_352", bits: 352, ttmps: (11, 0x11), ..EMPTY }, // 110
Class { name: "TTMP_384", bits: 384, ttmps: (12, 0x11), ..EMPTY }, // 111
Class { name: "TTMP_512", bits: 512, ttmps: (16, 0x1), ..EMPTY }, // 112
Class { name: "TTMP_64", bits: 64, ttmps: (2, 0x5555), ..EMPTY }, // 113
Class { name: "TTMP_96", bits: 96, ttmps: (3, 0x1111), ..EMPTY }, // 114
Class { name: "TTMP_LO16", bits: 16, ttmps: (LOW, 0xffff), ..EMPTY }, // 115
Class { name: "VGPR_16", bits: 16, vgprs: Evenly { width: HALVES, step: 1, last: 1023 }, ..EMPTY }, // 116
Class { name: "VGPR_16_Lo128", bits: 16, vgprs: Evenly { width: HALVES, step: 1, last: 127 }, ..EMPTY }, // 117
Class { name: "VGPR_32", bits: 32, vgprs: Evenly { width: 1, step: 1, last: 1023 }, ..EMPTY }, // 118
Class { name: "VGPR_32_Lo128", bits: 32, vgprs: Evenly { width: 1, step: 1, last: 127 }, ..EMPTY }, // 119
Class { name: "VGPR_32_Lo256", bits: 32, vgprs: Evenly { width: 1, step: 1, last: 255 }, ..EMPTY }, // 120
Class { name: "VRegOrLds_32", bits: 32, vgprs: Evenly { width: 1, step: 1, last: 1023 }, named: named(&[R::SRC_LDS_DIRECT]), ..EMPTY }, // 121
Class { name: "VReg_1", bits: 1, ..EMPTY }, // 122
Class { name: "VReg_1024", bits: 1024, vgprs: Evenly { width: 32, step: 1, last: 992 }, ..EMPTY }, // 123
Class { name: "VReg_1024_Align2", bits: 1024, vgprs: Evenly { width: 32, step: 2, last: 992 }, ..EMPTY }, // 124
Class { name: "VReg_1024_Lo256_Align2", bits: 1024, vgprs: Evenly { width: 32, step: 2, last: 224 }, ..EMPTY }, // 125
Class { name: "VReg_128", bits: 128, vgprs: Evenly { width: 4, step: 1, last: 1020 }, ..EMPTY }, // 126
Class { name: "VReg_128_Align2", bits: 128, vgprs: Evenly { width: 4, step: 2, last: 1020 }, ..EMPTY }, // 127
Class { name: "VReg_128_Lo256_Align2", bits: 128, vgprs: Evenly { width: 4, step: 2, last: 252 }, ..EMPTY }, // 128
Class { name: "VReg_160", bits: 160, vgprs: Evenly { width: 5, step: 1, last: 1019 }, ..EMPTY }, // 129
Class { name: "VReg_160_Align2", bits: 160, vgprs: Evenly { width: 5, step: 2, last: 1018 }, ..EMPTY }, // 130
Class { name: "VReg_160_Lo256_Align2", bits: 160, vgprs: Evenly { width: 5, step: 2, last: 250 }, ..EMPTY }, // 131
Class { name: "VReg_192", bits: 192, vgprs: Evenly { width: 6, step: 1, last: 1018 }, ..EMPTY }, // 132
Class { name: "VReg_192_Align2", bits: 192, vgprs: Evenly { width: 6, step: 2, last: 1018 }, ..EMPTY }, // 133
Class { name: "VReg_192_Lo256_Align2", bits: 192, vgprs: Evenly { width: 6, step: 2, last: 250 }, ..EMPTY }, // 134
Class { name: "VReg_224", bits: 224, vgprs: Evenly { width: 7, step: 1, last: 1017 }, ..EMPTY }, // 135
Class { name: "VReg_224_Align2", bits: 224, vgprs: Evenly { width: 7, step: 2, last: 1016 }, ..EMPTY }, // 136
Class { name: "VReg_224_Lo256_Align2", bits: 224, vgprs: Evenly { width: 7, step: 2, last: 248 }, ..EMPTY }, // 137
Class { name: "VReg_256", bits: 256, vgprs: Evenly { width: 8, step: 1, last: 1016 }, ..EMPTY }, // 138
Class { name: "VReg_256_Align2", bits: 256, vgprs: Evenly { width: 8, step: 2, last: 1016 }, ..EMPTY }, // 139
Class { name: "VReg_256_Lo256_Align2", bits: 256, vgprs: Evenly { width: 8, step: 2, last: 248 }, ..EMPTY }, // 140
Class { name: "VReg_288", bits: 288, vgprs: Evenly { width: 9, step: 1, last: 1015 }, ..EMPTY }, // 141
Class { name: "VReg_288_Align2", bits: 288, vgprs: Evenly { width: 9, step: 2, last: 1014 }, ..EMPTY }, // 142
Class { name: "VReg_288_Lo256_Align2", bits: 288, vgprs: Evenly { width: 9, step: 2, last: 246 }, ..EMPTY }, // 143
Class { name: "VReg_320", bits: 320, vgprs: Evenly { width: 10, step: 1, last: 1014 }, ..EMPTY }, // 144
Class { name: "VReg_320_Align2", bits: 320, vgprs: Evenly { width: 10, step: 2, last: 1014 }, ..EMPTY }, // 145
Class { name: "VReg_320_Lo256_Align2", bits: 320, vgprs: Evenly { width: 10, step: 2, last: 246 }, ..EMPTY }, // 146
Class { name: "VReg_352", bits: 352, vgprs: Evenly { width: 11, step: 1, last: 1013 }, ..EMPTY }, // 147
Class { name: "VReg_352_Align2", bits: 352, vgprs: Evenly { width: 11, step: 2, last: 1012 }, ..EMPTY }, // 148
Class { name: "VReg_352_Lo256_Align2", bits: 352, vgprs: Evenly { width: 11, step: 2, last: 244 }, ..EMPTY }, // 149
Class { name: "VReg_384", bits: 384, vgprs: Evenly { width: 12, step: 1, last: 1012 }, ..EMPTY }, // 150
Class { name: "VReg_384_Align2", bits: 384, vgprs: Evenly { width: 12, step: 2, last: 1012 }, ..EMPTY }, // 151
Class { name: "VReg_384_Lo256_Align2", bits: 384, vgprs: Evenly { width: 12, step: 2, last: 244 }, ..EMPTY }, // 152
Class { name: "VReg_512", bits: 512, vgprs: Evenly { width: 16, step: 1, last: 1008 }, ..EMPTY }, // 153
Class { name: "VReg_512_Align2", bits: 512, vgprs: Evenly { width: 16, step: 2, last: 1008 }, ..EMPTY }, // 154
Class { name: "VReg_512_Lo256_Align2", bits: 512, vgprs: Evenly { width: 16, step: 2, last: 240 }, ..EMPTY }, // 155
Class { name: "VReg_64", bits: 64, vgprs: Evenly { width: 2, step: 1, last: 1022 }, ..EMPTY }, // 156
Class { name: "VReg_64_Align2", bits: 64, vgprs: Evenly { width: 2, step: 2, last: 1022 }, ..EMPTY }, // 157
Class { name: "VReg_64_Lo256_Align2", bits: 64, vgprs: Evenly { width: 2, step: 2, last: 254 }, ..EMPTY }, // 158
Class { name: "VReg_96", bits: 96, vgprs: Evenly { width: 3, step: 1, last: 1021 }, ..EMPTY }, // 159
Class { name: "VReg_96_Align2", bits: 96, vgprs: Evenly { width: 3, step: 2, last: 1020 }, ..EMPTY }, // 160
Class { name: "VReg_96_Lo256_Align2", bits: 96, vgprs: Evenly { width: 3, step: 2, last: 252 }, ..EMPTY }, // 161
Class { name: "VS_128", bits: 128, sgprs: (4, 0x11111111111111111111111111), ttmps: (4, 0x1111), vgprs: Evenly { width: 4, step: 1, last: 1020 }, named: named(&[R::NULL]), ..EMPTY }, // 162
Class { name: "VS_128_Align2", bits: 128, sgprs: (4, 0x11111111111111111111111111), ttmps: (4, 0x1111), vgprs: Evenly { width: 4, step: 2, last: 1020 }, named: named(&[R::NULL]), ..EMPTY }, // 163
Class { name: "VS_16", bits: 16, sgprs: (1, 0x3ffffffffffffffffffffffffff), ttmps: (1, 0xffff), vgprs: Evenly { width: HALVES, step: 1, last: 1023 }, named: named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_LDS_DIRECT, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO]), ..EMPTY }, // 164
Class { name: "VS_16_Lo128", bits: 16, sgprs: (1, 0x3ffffffffffffffffffffffffff), ttmps: (1, 0xffff), vgprs: Evenly { width: HALVES, step: 1, last: 127 }, named: named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_LDS_DIRECT, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO]), ..EMPTY }, // 165
Class { name: "VS_32", bits: 32, sgprs: (1, 0x3ffffffffffffffffffffffffff), ttmps: (1, 0xffff), vgprs: Evenly { width: 1, step: 1, last: 1023 }, named: named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_LDS_DIRECT, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO]), ..EMPTY }, // 166
Class { name: "VS_32_Lo128", bits: 32, sgprs: (1, 0x3ffffffffffffffffffffffffff), ttmps: (1, 0xffff), vgprs: Evenly { width: 1, step: 1, last: 127 }, named: named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_LDS_DIRECT, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO]), ..EMPTY }, // 167
Class { name: "VS_32_Lo256", bits: 32, sgprs: (1, 0x3ffffffffffffffffffffffffff), ttmps: (1, 0xffff), vgprs: Evenly { width: 1, step: 1, last: 255 }, named: named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_LDS_DIRECT, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO]), ..EMPTY }, // 168
Class { name: "VS_64", bits: 64, sgprs: (2, 0x155555555555555555555555555), ttmps: (2, 0x5555), vgprs: Evenly { width: 2, step: 1, last: 1022 }, named: named(&[R::EXEC, R::FLAT_SCRATCH, R::NULL, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::TBA, R::TMA, R::VCC, R::XNACK_MASK]), ..EMPTY }, // 169
Class { name: "VS_64_Align2", bits: 64, sgprs: (2, 0x155555555555555555555555555), ttmps: (2, 0x5555), vgprs: Evenly { width: 2, step: 2, last: 1022 }, named: named(&[R::EXEC, R::FLAT_SCRATCH, R::NULL, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::TBA, R::TMA, R::VCC, R::XNACK_MASK]), ..EMPTY }, // 170
Class { name: "VS_64_Lo256", bits: 64, sgprs: (2, 0x155555555555555555555555555), ttmps: (2, 0x5555), vgprs: Evenly { width: 2, step: 2, last: 254 }, named: named(&[R::EXEC, R::FLAT_SCRATCH, R::NULL, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::TBA, R::TMA, R::VCC, R::XNACK_MASK]), ..EMPTY }, // 171
];

/// The class of all VGPR runs of each number of whole dwords, where there are such runs.
pub(crate) static OF_VGPRS: [u8; 33] = [
116, // 0 VGPR_16
118, // 1 VGPR_32
156, // 2 VReg_64
159, // 3 VReg_96
126, // 4 VReg_128
129, // 5 VReg_160
132, // 6 VReg_192
135, // 7 VReg_224
138, // 8 VReg_256
141, // 9 VReg_288
144, // 10 VReg_320
147, // 11 VReg_352
150, // 12 VReg_384
0, // 13
0, // 14
0, // 15
153, // 16 VReg_512
0, // 17
0, // 18
0, // 19
0, // 20
0, // 21
0, // 22
0, // 23
0, // 24
0, // 25
0, // 26
0, // 27
0, // 28
0, // 29
0, // 30
0, // 31
123, // 32 VReg_1024
];
