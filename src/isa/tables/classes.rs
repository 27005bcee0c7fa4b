// Generated from LLVM 22 by: tools/regenerate
//! LLVM's register classes.

use crate::isa::register::value::{HIGH, LOW, Register as R};
use crate::isa::rows::class::{Class, HALVES, NONE, evenly, members, named};

/// In order of name, each with its SGPRs, VGPRs, AGPRs, trap temporaries and named registers.
pub(crate) static CLASSES: [Class; 172] = [
Class { name: "AGPR_32", bits: 32, files: [NONE, NONE, evenly(1, 1, 255), NONE, NONE] }, // 0
Class { name: "AGPR_LO16", bits: 16, files: [NONE, NONE, evenly(LOW, 1, 255), NONE, NONE] }, // 1
Class { name: "APERTURE_Class", bits: 64, files: [NONE, NONE, NONE, NONE, named(&[R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT])] }, // 2
Class { name: "AReg_1024", bits: 1024, files: [NONE, NONE, evenly(32, 1, 224), NONE, NONE] }, // 3
Class { name: "AReg_1024_Align2", bits: 1024, files: [NONE, NONE, evenly(32, 2, 224), NONE, NONE] }, // 4
Class { name: "AReg_128", bits: 128, files: [NONE, NONE, evenly(4, 1, 252), NONE, NONE] }, // 5
Class { name: "AReg_128_Align2", bits: 128, files: [NONE, NONE, evenly(4, 2, 252), NONE, NONE] }, // 6
Class { name: "AReg_160", bits: 160, files: [NONE, NONE, evenly(5, 1, 251), NONE, NONE] }, // 7
Class { name: "AReg_160_Align2", bits: 160, files: [NONE, NONE, evenly(5, 2, 250), NONE, NONE] }, // 8
Class { name: "AReg_192", bits: 192, files: [NONE, NONE, evenly(6, 1, 250), NONE, NONE] }, // 9
Class { name: "AReg_192_Align2", bits: 192, files: [NONE, NONE, evenly(6, 2, 250), NONE, NONE] }, // 10
Class { name: "AReg_224", bits: 224, files: [NONE, NONE, evenly(7, 1, 249), NONE, NONE] }, // 11
Class { name: "AReg_224_Align2", bits: 224, files: [NONE, NONE, evenly(7, 2, 248), NONE, NONE] }, // 12
Class { name: "AReg_256", bits: 256, files: [NONE, NONE, evenly(8, 1, 248), NONE, NONE] }, // 13
Class { name: "AReg_256_Align2", bits: 256, files: [NONE, NONE, evenly(8, 2, 248), NONE, NONE] }, // 14
Class { name: "AReg_288", bits: 288, files: [NONE, NONE, evenly(9, 1, 247), NONE, NONE] }, // 15
Class { name: "AReg_288_Align2", bits: 288, files: [NONE, NONE, evenly(9, 2, 246), NONE, NONE] }, // 16
Class { name: "AReg_320", bits: 320, files: [NONE, NONE, evenly(10, 1, 246), NONE, NONE] }, // 17
Class { name: "AReg_320_Align2", bits: 320, files: [NONE, NONE, evenly(10, 2, 246), NONE, NONE] }, // 18
Class { name: "AReg_352", bits: 352, files: [NONE, NONE, evenly(11, 1, 245), NONE, NONE] }, // 19
Class { name: "AReg_352_Align2", bits: 352, files: [NONE, NONE, evenly(11, 2, 244), NONE, NONE] }, // 20
Class { name: "AReg_384", bits: 384, files: [NONE, NONE, evenly(12, 1, 244), NONE, NONE] }, // 21
Class { name: "AReg_384_Align2", bits: 384, files: [NONE, NONE, evenly(12, 2, 244), NONE, NONE] }, // 22
Class { name: "AReg_512", bits: 512, files: [NONE, NONE, evenly(16, 1, 240), NONE, NONE] }, // 23
Class { name: "AReg_512_Align2", bits: 512, files: [NONE, NONE, evenly(16, 2, 240), NONE, NONE] }, // 24
Class { name: "AReg_64", bits: 64, files: [NONE, NONE, evenly(2, 1, 254), NONE, NONE] }, // 25
Class { name: "AReg_64_Align2", bits: 64, files: [NONE, NONE, evenly(2, 2, 254), NONE, NONE] }, // 26
Class { name: "AReg_96", bits: 96, files: [NONE, NONE, evenly(3, 1, 253), NONE, NONE] }, // 27
Class { name: "AReg_96_Align2", bits: 96, files: [NONE, NONE, evenly(3, 2, 252), NONE, NONE] }, // 28
Class { name: "AV_1024", bits: 1024, files: [NONE, evenly(32, 1, 992), evenly(32, 1, 224), NONE, NONE] }, // 29
Class { name: "AV_1024_Align2", bits: 1024, files: [NONE, evenly(32, 2, 992), evenly(32, 2, 224), NONE, NONE] }, // 30
Class { name: "AV_128", bits: 128, files: [NONE, evenly(4, 1, 1020), evenly(4, 1, 252), NONE, NONE] }, // 31
Class { name: "AV_128_Align2", bits: 128, files: [NONE, evenly(4, 2, 1020), evenly(4, 2, 252), NONE, NONE] }, // 32
Class { name: "AV_160", bits: 160, files: [NONE, evenly(5, 1, 1019), evenly(5, 1, 251), NONE, NONE] }, // 33
Class { name: "AV_160_Align2", bits: 160, files: [NONE, evenly(5, 2, 1018), evenly(5, 2, 250), NONE, NONE] }, // 34
Class { name: "AV_192", bits: 192, files: [NONE, evenly(6, 1, 1018), evenly(6, 1, 250), NONE, NONE] }, // 35
Class { name: "AV_192_Align2", bits: 192, files: [NONE, evenly(6, 2, 1018), evenly(6, 2, 250), NONE, NONE] }, // 36
Class { name: "AV_224", bits: 224, files: [NONE, evenly(7, 1, 1017), evenly(7, 1, 249), NONE, NONE] }, // 37
Class { name: "AV_224_Align2", bits: 224, files: [NONE, evenly(7, 2, 1016), evenly(7, 2, 248), NONE, NONE] }, // 38
Class { name: "AV_256", bits: 256, files: [NONE, evenly(8, 1, 1016), evenly(8, 1, 248), NONE, NONE] }, // 39
Class { name: "AV_256_Align2", bits: 256, files: [NONE, evenly(8, 2, 1016), evenly(8, 2, 248), NONE, NONE] }, // 40
Class { name: "AV_288", bits: 288, files: [NONE, evenly(9, 1, 1015), evenly(9, 1, 247), NONE, NONE] }, // 41
Class { name: "AV_288_Align2", bits: 288, files: [NONE, evenly(9, 2, 1014), evenly(9, 2, 246), NONE, NONE] }, // 42
Class { name: "AV_32", bits: 32, files: [NONE, evenly(1, 1, 1023), evenly(1, 1, 255), NONE, NONE] }, // 43
Class { name: "AV_320", bits: 320, files: [NONE, evenly(10, 1, 1014), evenly(10, 1, 246), NONE, NONE] }, // 44
Class { name: "AV_320_Align2", bits: 320, files: [NONE, evenly(10, 2, 1014), evenly(10, 2, 246), NONE, NONE] }, // 45
Class { name: "AV_352", bits: 352, files: [NONE, evenly(11, 1, 1013), evenly(11, 1, 245), NONE, NONE] }, // 46
Class { name: "AV_352_Align2", bits: 352, files: [NONE, evenly(11, 2, 1012), evenly(11, 2, 244), NONE, NONE] }, // 47
Class { name: "AV_384", bits: 384, files: [NONE, evenly(12, 1, 1012), evenly(12, 1, 244), NONE, NONE] }, // 48
Class { name: "AV_384_Align2", bits: 384, files: [NONE, evenly(12, 2, 1012), evenly(12, 2, 244), NONE, NONE] }, // 49
Class { name: "AV_512", bits: 512, files: [NONE, evenly(16, 1, 1008), evenly(16, 1, 240), NONE, NONE] }, // 50
Class { name: "AV_512_Align2", bits: 512, files: [NONE, evenly(16, 2, 1008), evenly(16, 2, 240), NONE, NONE] }, // 51
Class { name: "AV_64", bits: 64, files: [NONE, evenly(2, 1, 1022), evenly(2, 1, 254), NONE, NONE] }, // 52
Class { name: "AV_64_Align2", bits: 64, files: [NONE, evenly(2, 2, 1022), evenly(2, 2, 254), NONE, NONE] }, // 53
Class { name: "AV_96", bits: 96, files: [NONE, evenly(3, 1, 1021), evenly(3, 1, 253), NONE, NONE] }, // 54
Class { name: "AV_96_Align2", bits: 96, files: [NONE, evenly(3, 2, 1020), evenly(3, 2, 252), NONE, NONE] }, // 55
Class { name: "CCR_SGPR_64", bits: 64, files: [members(2, 0x15555555, 28), NONE, NONE, NONE, NONE] }, // 56
Class { name: "Gfx_CCR_SGPR_64", bits: 64, files: [members(2, 0x5555555000000000, 62), NONE, NONE, NONE, NONE] }, // 57
Class { name: "Pseudo_SReg_128", bits: 128, files: [NONE, NONE, NONE, NONE, NONE] }, // 58
Class { name: "Pseudo_SReg_32", bits: 32, files: [NONE, NONE, NONE, NONE, NONE] }, // 59
Class { name: "SCC_CLASS", bits: 1, files: [NONE, NONE, NONE, NONE, NONE] }, // 60
Class { name: "SGPR_1024", bits: 1024, files: [members(32, 0x1111111111111111111, 72), NONE, NONE, NONE, NONE] }, // 61
Class { name: "SGPR_128", bits: 128, files: [members(4, 0x11111111111111111111111111, 100), NONE, NONE, NONE, NONE] }, // 62
Class { name: "SGPR_160", bits: 160, files: [members(5, 0x11111111111111111111111111, 100), NONE, NONE, NONE, NONE] }, // 63
Class { name: "SGPR_192", bits: 192, files: [members(6, 0x11111111111111111111111111, 100), NONE, NONE, NONE, NONE] }, // 64
Class { name: "SGPR_224", bits: 224, files: [members(7, 0x1111111111111111111111111, 96), NONE, NONE, NONE, NONE] }, // 65
Class { name: "SGPR_256", bits: 256, files: [members(8, 0x1111111111111111111111111, 96), NONE, NONE, NONE, NONE] }, // 66
Class { name: "SGPR_288", bits: 288, files: [members(9, 0x1111111111111111111111111, 96), NONE, NONE, NONE, NONE] }, // 67
Class { name: "SGPR_32", bits: 32, files: [members(1, 0x3ffffffffffffffffffffffffff, 105), NONE, NONE, NONE, NONE] }, // 68
Class { name: "SGPR_320", bits: 320, files: [members(10, 0x1111111111111111111111111, 96), NONE, NONE, NONE, NONE] }, // 69
Class { name: "SGPR_352", bits: 352, files: [members(11, 0x111111111111111111111111, 92), NONE, NONE, NONE, NONE] }, // 70
Class { name: "SGPR_384", bits: 384, files: [members(12, 0x111111111111111111111111, 92), NONE, NONE, NONE, NONE] }, // 71
Class { name: "SGPR_512", bits: 512, files: [members(16, 0x11111111111111111111111, 88), NONE, NONE, NONE, NONE] }, // 72
Class { name: "SGPR_64", bits: 64, files: [members(2, 0x155555555555555555555555555, 104), NONE, NONE, NONE, NONE] }, // 73
Class { name: "SGPR_96", bits: 96, files: [members(3, 0x11111111111111111111111111, 100), NONE, NONE, NONE, NONE] }, // 74
Class { name: "SGPR_HI16", bits: 16, files: [members(HIGH, 0x3ffffffffffffffffffffffffff, 105), NONE, NONE, NONE, NONE] }, // 75
Class { name: "SGPR_LO16", bits: 16, files: [members(LOW, 0x3ffffffffffffffffffffffffff, 105), NONE, NONE, NONE, NONE] }, // 76
Class { name: "SRegOrLds_32", bits: 32, files: [members(1, 0x3ffffffffffffffffffffffffff, 105), NONE, NONE, members(1, 0xffff, 15), named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_LDS_DIRECT, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO])] }, // 77
Class { name: "SReg_1024", bits: 1024, files: [members(32, 0x1111111111111111111, 72), NONE, NONE, NONE, NONE] }, // 78
Class { name: "SReg_128", bits: 128, files: [members(4, 0x11111111111111111111111111, 100), NONE, NONE, members(4, 0x1111, 12), named(&[R::NULL])] }, // 79
Class { name: "SReg_128_XNULL", bits: 128, files: [members(4, 0x11111111111111111111111111, 100), NONE, NONE, members(4, 0x1111, 12), NONE] }, // 80
Class { name: "SReg_160", bits: 160, files: [members(5, 0x11111111111111111111111111, 100), NONE, NONE, members(5, 0x111, 8), NONE] }, // 81
Class { name: "SReg_192", bits: 192, files: [members(6, 0x11111111111111111111111111, 100), NONE, NONE, members(6, 0x111, 8), NONE] }, // 82
Class { name: "SReg_224", bits: 224, files: [members(7, 0x1111111111111111111111111, 96), NONE, NONE, members(7, 0x111, 8), NONE] }, // 83
Class { name: "SReg_256", bits: 256, files: [members(8, 0x1111111111111111111111111, 96), NONE, NONE, members(8, 0x111, 8), named(&[R::NULL])] }, // 84
Class { name: "SReg_256_XNULL", bits: 256, files: [members(8, 0x1111111111111111111111111, 96), NONE, NONE, members(8, 0x111, 8), NONE] }, // 85
Class { name: "SReg_288", bits: 288, files: [members(9, 0x1111111111111111111111111, 96), NONE, NONE, members(9, 0x11, 4), NONE] }, // 86
Class { name: "SReg_32", bits: 32, files: [members(1, 0x3ffffffffffffffffffffffffff, 105), NONE, NONE, members(1, 0xffff, 15), named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO])] }, // 87
Class { name: "SReg_320", bits: 320, files: [members(10, 0x1111111111111111111111111, 96), NONE, NONE, members(10, 0x11, 4), NONE] }, // 88
Class { name: "SReg_32_XEXEC", bits: 32, files: [members(1, 0x3ffffffffffffffffffffffffff, 105), NONE, NONE, members(1, 0xffff, 15), named(&[R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO])] }, // 89
Class { name: "SReg_32_XEXEC_HI", bits: 32, files: [members(1, 0x3ffffffffffffffffffffffffff, 105), NONE, NONE, members(1, 0xffff, 15), named(&[R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO])] }, // 90
Class { name: "SReg_32_XM0", bits: 32, files: [members(1, 0x3ffffffffffffffffffffffffff, 105), NONE, NONE, members(1, 0xffff, 15), named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO])] }, // 91
Class { name: "SReg_32_XM0_XEXEC", bits: 32, files: [members(1, 0x3ffffffffffffffffffffffffff, 105), NONE, NONE, members(1, 0xffff, 15), named(&[R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO])] }, // 92
Class { name: "SReg_352", bits: 352, files: [members(11, 0x111111111111111111111111, 92), NONE, NONE, members(11, 0x11, 4), NONE] }, // 93
Class { name: "SReg_384", bits: 384, files: [members(12, 0x111111111111111111111111, 92), NONE, NONE, members(12, 0x11, 4), NONE] }, // 94
Class { name: "SReg_512", bits: 512, files: [members(16, 0x11111111111111111111111, 88), NONE, NONE, members(16, 0x1, 0), NONE] }, // 95
Class { name: "SReg_64", bits: 64, files: [members(2, 0x155555555555555555555555555, 104), NONE, NONE, members(2, 0x5555, 14), named(&[R::EXEC, R::FLAT_SCRATCH, R::NULL, R::SRC_FLAT_SCRATCH_BASE_LO, R::TBA, R::TMA, R::VCC, R::XNACK_MASK])] }, // 96
Class { name: "SReg_64_Encodable", bits: 64, files: [members(2, 0x155555555555555555555555555, 104), NONE, NONE, members(2, 0x5555, 14), named(&[R::EXEC, R::FLAT_SCRATCH, R::NULL, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::TBA, R::TMA, R::VCC, R::XNACK_MASK])] }, // 97
Class { name: "SReg_64_XEXEC", bits: 64, files: [members(2, 0x155555555555555555555555555, 104), NONE, NONE, members(2, 0x5555, 14), named(&[R::FLAT_SCRATCH, R::NULL, R::SRC_FLAT_SCRATCH_BASE_LO, R::TBA, R::TMA, R::VCC, R::XNACK_MASK])] }, // 98
Class { name: "SReg_64_XEXEC_XNULL", bits: 64, files: [members(2, 0x155555555555555555555555555, 104), NONE, NONE, members(2, 0x5555, 14), named(&[R::FLAT_SCRATCH, R::SRC_FLAT_SCRATCH_BASE_LO, R::TBA, R::TMA, R::VCC, R::XNACK_MASK])] }, // 99
Class { name: "SReg_96", bits: 96, files: [members(3, 0x11111111111111111111111111, 100), NONE, NONE, members(3, 0x1111, 12), NONE] }, // 100
Class { name: "SReg_LO16", bits: 16, files: [members(LOW, 0x3ffffffffffffffffffffffffff, 105), NONE, NONE, members(LOW, 0xffff, 15), NONE] }, // 101
Class { name: "TTMP_128", bits: 128, files: [NONE, NONE, NONE, members(4, 0x1111, 12), NONE] }, // 102
Class { name: "TTMP_160", bits: 160, files: [NONE, NONE, NONE, members(5, 0x111, 8), NONE] }, // 103
Class { name: "TTMP_192", bits: 192, files: [NONE, NONE, NONE, members(6, 0x111, 8), NONE] }, // 104
Class { name: "TTMP_224", bits: 224, files: [NONE, NONE, NONE, members(7, 0x111, 8), NONE] }, // 105
Class { name: "TTMP_256", bits: 256, files: [NONE, NONE, NONE, members(8, 0x111, 8), NONE] }, // 106
Class { name: "TTMP_288", bits: 288, files: [NONE, NONE, NONE, members(9, 0x11, 4), NONE] }, // 107
Class { name: "TTMP_32", bits: 32, files: [NONE, NONE, NONE, members(1, 0xffff, 15), NONE] }, // 108
Class { name: "TTMP_320", bits: 320, files: [NONE, NONE, NONE, members(10, 0x11, 4), NONE] }, // 109
Class { name: "TTMP_352", bits: 352, files: [NONE, NONE, NONE, members(11, 0x11, 4), NONE] }, // 110
Class { name: "TTMP_384", bits: 384, files: [NONE, NONE, NONE, members(12, 0x11, 4), NONE] }, // 111
Class { name: "TTMP_512", bits: 512, files: [NONE, NONE, NONE, members(16, 0x1, 0), NONE] }, // 112
Class { name: "TTMP_64", bits: 64, files: [NONE, NONE, NONE, members(2, 0x5555, 14), NONE] }, // 113
Class { name: "TTMP_96", bits: 96, files: [NONE, NONE, NONE, members(3, 0x1111, 12), NONE] }, // 114
Class { name: "TTMP_LO16", bits: 16, files: [NONE, NONE, NONE, members(LOW, 0xffff, 15), NONE] }, // 115
Class { name: "VGPR_16", bits: 16, files: [NONE, evenly(HALVES, 1, 1023), NONE, NONE, NONE] }, // 116
Class { name: "VGPR_16_Lo128", bits: 16, files: [NONE, evenly(HALVES, 1, 127), NONE, NONE, NONE] }, // 117
Class { name: "VGPR_32", bits: 32, files: [NONE, evenly(1, 1, 1023), NONE, NONE, NONE] }, // 118
Class { name: "VGPR_32_Lo128", bits: 32, files: [NONE, evenly(1, 1, 127), NONE, NONE, NONE] }, // 119
Class { name: "VGPR_32_Lo256", bits: 32, files: [NONE, evenly(1, 1, 255), NONE, NONE, NONE] }, // 120
Class { name: "VRegOrLds_32", bits: 32, files: [NONE, evenly(1, 1, 1023), NONE, NONE, named(&[R::SRC_LDS_DIRECT])] }, // 121
Class { name: "VReg_1", bits: 1, files: [NONE, NONE, NONE, NONE, NONE] }, // 122
Class { name: "VReg_1024", bits: 1024, files: [NONE, evenly(32, 1, 992), NONE, NONE, NONE] }, // 123
Class { name: "VReg_1024_Align2", bits: 1024, files: [NONE, evenly(32, 2, 992), NONE, NONE, NONE] }, // 124
Class { name: "VReg_1024_Lo256_Align2", bits: 1024, files: [NONE, evenly(32, 2, 224), NONE, NONE, NONE] }, // 125
Class { name: "VReg_128", bits: 128, files: [NONE, evenly(4, 1, 1020), NONE, NONE, NONE] }, // 126
Class { name: "VReg_128_Align2", bits: 128, files: [NONE, evenly(4, 2, 1020), NONE, NONE, NONE] }, // 127
Class { name: "VReg_128_Lo256_Align2", bits: 128, files: [NONE, evenly(4, 2, 252), NONE, NONE, NONE] }, // 128
Class { name: "VReg_160", bits: 160, files: [NONE, evenly(5, 1, 1019), NONE, NONE, NONE] }, // 129
Class { name: "VReg_160_Align2", bits: 160, files: [NONE, evenly(5, 2, 1018), NONE, NONE, NONE] }, // 130
Class { name: "VReg_160_Lo256_Align2", bits: 160, files: [NONE, evenly(5, 2, 250), NONE, NONE, NONE] }, // 131
Class { name: "VReg_192", bits: 192, files: [NONE, evenly(6, 1, 1018), NONE, NONE, NONE] }, // 132
Class { name: "VReg_192_Align2", bits: 192, files: [NONE, evenly(6, 2, 1018), NONE, NONE, NONE] }, // 133
Class { name: "VReg_192_Lo256_Align2", bits: 192, files: [NONE, evenly(6, 2, 250), NONE, NONE, NONE] }, // 134
Class { name: "VReg_224", bits: 224, files: [NONE, evenly(7, 1, 1017), NONE, NONE, NONE] }, // 135
Class { name: "VReg_224_Align2", bits: 224, files: [NONE, evenly(7, 2, 1016), NONE, NONE, NONE] }, // 136
Class { name: "VReg_224_Lo256_Align2", bits: 224, files: [NONE, evenly(7, 2, 248), NONE, NONE, NONE] }, // 137
Class { name: "VReg_256", bits: 256, files: [NONE, evenly(8, 1, 1016), NONE, NONE, NONE] }, // 138
Class { name: "VReg_256_Align2", bits: 256, files: [NONE, evenly(8, 2, 1016), NONE, NONE, NONE] }, // 139
Class { name: "VReg_256_Lo256_Align2", bits: 256, files: [NONE, evenly(8, 2, 248), NONE, NONE, NONE] }, // 140
Class { name: "VReg_288", bits: 288, files: [NONE, evenly(9, 1, 1015), NONE, NONE, NONE] }, // 141
Class { name: "VReg_288_Align2", bits: 288, files: [NONE, evenly(9, 2, 1014), NONE, NONE, NONE] }, // 142
Class { name: "VReg_288_Lo256_Align2", bits: 288, files: [NONE, evenly(9, 2, 246), NONE, NONE, NONE] }, // 143
Class { name: "VReg_320", bits: 320, files: [NONE, evenly(10, 1, 1014), NONE, NONE, NONE] }, // 144
Class { name: "VReg_320_Align2", bits: 320, files: [NONE, evenly(10, 2, 1014), NONE, NONE, NONE] }, // 145
Class { name: "VReg_320_Lo256_Align2", bits: 320, files: [NONE, evenly(10, 2, 246), NONE, NONE, NONE] }, // 146
Class { name: "VReg_352", bits: 352, files: [NONE, evenly(11, 1, 1013), NONE, NONE, NONE] }, // 147
Class { name: "VReg_352_Align2", bits: 352, files: [NONE, evenly(11, 2, 1012), NONE, NONE, NONE] }, // 148
Class { name: "VReg_352_Lo256_Align2", bits: 352, files: [NONE, evenly(11, 2, 244), NONE, NONE, NONE] }, // 149
Class { name: "VReg_384", bits: 384, files: [NONE, evenly(12, 1, 1012), NONE, NONE, NONE] }, // 150
Class { name: "VReg_384_Align2", bits: 384, files: [NONE, evenly(12, 2, 1012), NONE, NONE, NONE] }, // 151
Class { name: "VReg_384_Lo256_Align2", bits: 384, files: [NONE, evenly(12, 2, 244), NONE, NONE, NONE] }, // 152
Class { name: "VReg_512", bits: 512, files: [NONE, evenly(16, 1, 1008), NONE, NONE, NONE] }, // 153
Class { name: "VReg_512_Align2", bits: 512, files: [NONE, evenly(16, 2, 1008), NONE, NONE, NONE] }, // 154
Class { name: "VReg_512_Lo256_Align2", bits: 512, files: [NONE, evenly(16, 2, 240), NONE, NONE, NONE] }, // 155
Class { name: "VReg_64", bits: 64, files: [NONE, evenly(2, 1, 1022), NONE, NONE, NONE] }, // 156
Class { name: "VReg_64_Align2", bits: 64, files: [NONE, evenly(2, 2, 1022), NONE, NONE, NONE] }, // 157
Class { name: "VReg_64_Lo256_Align2", bits: 64, files: [NONE, evenly(2, 2, 254), NONE, NONE, NONE] }, // 158
Class { name: "VReg_96", bits: 96, files: [NONE, evenly(3, 1, 1021), NONE, NONE, NONE] }, // 159
Class { name: "VReg_96_Align2", bits: 96, files: [NONE, evenly(3, 2, 1020), NONE, NONE, NONE] }, // 160
Class { name: "VReg_96_Lo256_Align2", bits: 96, files: [NONE, evenly(3, 2, 252), NONE, NONE, NONE] }, // 161
Class { name: "VS_128", bits: 128, files: [members(4, 0x11111111111111111111111111, 100), evenly(4, 1, 1020), NONE, members(4, 0x1111, 12), named(&[R::NULL])] }, // 162
Class { name: "VS_128_Align2", bits: 128, files: [members(4, 0x11111111111111111111111111, 100), evenly(4, 2, 1020), NONE, members(4, 0x1111, 12), named(&[R::NULL])] }, // 163
Class { name: "VS_16", bits: 16, files: [members(1, 0x3ffffffffffffffffffffffffff, 105), evenly(HALVES, 1, 1023), NONE, members(1, 0xffff, 15), named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_LDS_DIRECT, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO])] }, // 164
Class { name: "VS_16_Lo128", bits: 16, files: [members(1, 0x3ffffffffffffffffffffffffff, 105), evenly(HALVES, 1, 127), NONE, members(1, 0xffff, 15), named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_LDS_DIRECT, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO])] }, // 165
Class { name: "VS_32", bits: 32, files: [members(1, 0x3ffffffffffffffffffffffffff, 105), evenly(1, 1, 1023), NONE, members(1, 0xffff, 15), named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_LDS_DIRECT, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO])] }, // 166
Class { name: "VS_32_Lo128", bits: 32, files: [members(1, 0x3ffffffffffffffffffffffffff, 105), evenly(1, 1, 127), NONE, members(1, 0xffff, 15), named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_LDS_DIRECT, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO])] }, // 167
Class { name: "VS_32_Lo256", bits: 32, files: [members(1, 0x3ffffffffffffffffffffffffff, 105), evenly(1, 1, 255), NONE, members(1, 0xffff, 15), named(&[R::EXEC_HI, R::EXEC_LO, R::FLAT_SCRATCH_HI, R::FLAT_SCRATCH_LO, R::M0, R::NULL, R::SRC_EXECZ, R::SRC_FLAT_SCRATCH_BASE_HI, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_LDS_DIRECT, R::SRC_POPS_EXITING_WAVE_ID, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SCC, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::SRC_VCCZ, R::TBA_HI, R::TBA_LO, R::TMA_HI, R::TMA_LO, R::VCC_HI, R::VCC_LO, R::XNACK_MASK_HI, R::XNACK_MASK_LO])] }, // 168
Class { name: "VS_64", bits: 64, files: [members(2, 0x155555555555555555555555555, 104), evenly(2, 1, 1022), NONE, members(2, 0x5555, 14), named(&[R::EXEC, R::FLAT_SCRATCH, R::NULL, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::TBA, R::TMA, R::VCC, R::XNACK_MASK])] }, // 169
Class { name: "VS_64_Align2", bits: 64, files: [members(2, 0x155555555555555555555555555, 104), evenly(2, 2, 1022), NONE, members(2, 0x5555, 14), named(&[R::EXEC, R::FLAT_SCRATCH, R::NULL, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::TBA, R::TMA, R::VCC, R::XNACK_MASK])] }, // 170
Class { name: "VS_64_Lo256", bits: 64, files: [members(2, 0x155555555555555555555555555, 104), evenly(2, 2, 254), NONE, members(2, 0x5555, 14), named(&[R::EXEC, R::FLAT_SCRATCH, R::NULL, R::SRC_FLAT_SCRATCH_BASE_LO, R::SRC_PRIVATE_BASE, R::SRC_PRIVATE_LIMIT, R::SRC_SHARED_BASE, R::SRC_SHARED_LIMIT, R::TBA, R::TMA, R::VCC, R::XNACK_MASK])] }, // 171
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
