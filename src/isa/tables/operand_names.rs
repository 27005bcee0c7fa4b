// Generated from LLVM 22 by: tools/regenerate
//! LLVM's operand names.

/// In order of spelling.
pub(crate) static SPELLINGS: [&str; 138] = [
"a16", // 0
"abid", // 1
"addr", // 2
"addr_in", // 3
"attr", // 4
"attrchan", // 5
"bank_mask", // 6
"bitop3", // 7
"blgp", // 8
"bound_ctrl", // 9
"byte_sel", // 10
"callee", // 11
"cbsz", // 12
"clamp", // 13
"compr", // 14
"cpol", // 15
"d16", // 16
"da", // 17
"data", // 18
"data0", // 19
"data1", // 20
"dim", // 21
"dmask", // 22
"dpp8", // 23
"dpp_ctrl", // 24
"dst", // 25
"dst_sel", // 26
"dst_unused", // 27
"en", // 28
"exec", // 29
"fbcallee", // 30
"fbexec", // 31
"fi", // 32
"format", // 33
"fpdiff", // 34
"gds", // 35
"high", // 36
"idx", // 37
"imm", // 38
"immX", // 39
"index_key_16bit", // 40
"index_key_32bit", // 41
"index_key_8bit", // 42
"lwe", // 43
"mask", // 44
"matrix_a_fmt", // 45
"matrix_a_reuse", // 46
"matrix_a_scale", // 47
"matrix_a_scale_fmt", // 48
"matrix_b_fmt", // 49
"matrix_b_reuse", // 50
"matrix_b_scale", // 51
"matrix_b_scale_fmt", // 52
"neg_hi", // 53
"neg_lo", // 54
"numvgprs", // 55
"offset", // 56
"offset0", // 57
"offset1", // 58
"old", // 59
"omod", // 60
"op_sel", // 61
"op_sel_hi", // 62
"orig_exec", // 63
"r128", // 64
"ray_dir_out", // 65
"ray_origin_out", // 66
"round", // 67
"row_mask", // 68
"rsrc", // 69
"saddr", // 70
"samp", // 71
"sbase", // 72
"scale_sel", // 73
"scale_src0", // 74
"scale_src1", // 75
"sdata", // 76
"sdst", // 77
"sdst_in", // 78
"simm16", // 79
"soffset", // 80
"src", // 81
"src0", // 82
"src0X", // 83
"src0X_modifiers", // 84
"src0Y", // 85
"src0Y_modifiers", // 86
"src0_modifiers", // 87
"src0_out", // 88
"src0_sel", // 89
"src1", // 90
"src1_modifiers", // 91
"src1_sel", // 92
"src2", // 93
"src2X", // 94
"src2Y", // 95
"src2_modifiers", // 96
"src3", // 97
"srcTiedDef", // 98
"srsrc", // 99
"ssamp", // 100
"swz", // 101
"tfe", // 102
"tgt", // 103
"unorm", // 104
"vaddr", // 105
"vaddr0", // 106
"vaddr1", // 107
"vaddr10", // 108
"vaddr11", // 109
"vaddr2", // 110
"vaddr3", // 111
"vaddr4", // 112
"vaddr5", // 113
"vaddr6", // 114
"vaddr7", // 115
"vaddr8", // 116
"vaddr9", // 117
"val", // 118
"vdata", // 119
"vdata_in", // 120
"vdst", // 121
"vdst1", // 122
"vdstX", // 123
"vdstY", // 124
"vdst_in", // 125
"vm", // 126
"vsrc1X", // 127
"vsrc1X_modifiers", // 128
"vsrc1Y", // 129
"vsrc1Y_modifiers", // 130
"vsrc2X", // 131
"vsrc2X_modifiers", // 132
"vsrc2Y", // 133
"vsrc2Y_modifiers", // 134
"waitexp", // 135
"waitvdst", // 136
"waitvsrc", // 137
];

pub(crate) const A16: u8 = 0;
pub(crate) const ABID: u8 = 1;
pub(crate) const ADDR: u8 = 2;
pub(crate) const ADDR_IN: u8 = 3;
pub(crate) const ATTR: u8 = 4;
pub(crate) const ATTRCHAN: u8 = 5;
pub(crate) const BANK_MASK: u8 = 6;
pub(crate) const BITOP3: u8 = 7;
pub(crate) const BLGP: u8 = 8;
pub(crate) const BOUND_CTRL: u8 = 9;
pub(crate) const BYTE_SEL: u8 = 10;
pub(crate) const CALLEE: u8 = 11;
pub(crate) const CBSZ: u8 = 12;
pub(crate) const CLAMP: u8 = 13;
pub(crate) const COMPR: u8 = 14;
pub(crate) const CPOL: u8 = 15;
pub(crate) const D16: u8 = 16;
pub(crate) const DA: u8 = 17;
pub(crate) const DATA: u8 = 18;
pub(crate) const DATA0: u8 = 19;
pub(crate) const DATA1: u8 = 20;
pub(crate) const DIM: u8 = 21;
pub(crate) const DMASK: u8 = 22;
pub(crate) const DPP8: u8 = 23;
pub(crate) const DPP_CTRL: u8 = 24;
pub(crate) const DST: u8 = 25;
pub(crate) const DST_SEL: u8 = 26;
pub(crate) const DST_UNUSED: u8 = 27;
pub(crate) const EN: u8 = 28;
pub(crate) const EXEC: u8 = 29;
pub(crate) const FBCALLEE: u8 = 30;
pub(crate) const FBEXEC: u8 = 31;
pub(crate) const FI: u8 = 32;
pub(crate) const FORMAT: u8 = 33;
pub(crate) const FPDIFF: u8 = 34;
pub(crate) const GDS: u8 = 35;
pub(crate) const HIGH: u8 = 36;
pub(crate) const IDX: u8 = 37;
pub(crate) const IMM: u8 = 38;
pub(crate) const IMM_X: u8 = 39;
pub(crate) const INDEX_KEY_16BIT: u8 = 40;
pub(crate) const INDEX_KEY_32BIT: u8 = 41;
pub(crate) const INDEX_KEY_8BIT: u8 = 42;
pub(crate) const LWE: u8 = 43;
pub(crate) const MASK: u8 = 44;
pub(crate) const MATRIX_A_FMT: u8 = 45;
pub(crate) const MATRIX_A_REUSE: u8 = 46;
pub(crate) const MATRIX_A_SCALE: u8 = 47;
pub(crate) const MATRIX_A_SCALE_FMT: u8 = 48;
pub(crate) const MATRIX_B_FMT: u8 = 49;
pub(crate) const MATRIX_B_REUSE: u8 = 50;
pub(crate) const MATRIX_B_SCALE: u8 = 51;
pub(crate) const MATRIX_B_SCALE_FMT: u8 = 52;
pub(crate) const NEG_HI: u8 = 53;
pub(crate) const NEG_LO: u8 = 54;
pub(crate) const NUMVGPRS: u8 = 55;
pub(crate) const OFFSET: u8 = 56;
pub(crate) const OFFSET0: u8 = 57;
pub(crate) const OFFSET1: u8 = 58;
pub(crate) const OLD: u8 = 59;
pub(crate) const OMOD: u8 = 60;
pub(crate) const OP_SEL: u8 = 61;
pub(crate) const OP_SEL_HI: u8 = 62;
pub(crate) const ORIG_EXEC: u8 = 63;
pub(crate) const R128: u8 = 64;
pub(crate) const RAY_DIR_OUT: u8 = 65;
pub(crate) const RAY_ORIGIN_OUT: u8 = 66;
pub(crate) const ROUND: u8 = 67;
pub(crate) const ROW_MASK: u8 = 68;
pub(crate) const RSRC: u8 = 69;
pub(crate) const SADDR: u8 = 70;
pub(crate) const SAMP: u8 = 71;
pub(crate) const SBASE: u8 = 72;
pub(crate) const SCALE_SEL: u8 = 73;
pub(crate) const SCALE_SRC0: u8 = 74;
pub(crate) const SCALE_SRC1: u8 = 75;
pub(crate) const SDATA: u8 = 76;
pub(crate) const SDST: u8 = 77;
pub(crate) const SDST_IN: u8 = 78;
pub(crate) const SIMM16: u8 = 79;
pub(crate) const SOFFSET: u8 = 80;
pub(crate) const SRC: u8 = 81;
pub(crate) const SRC0: u8 = 82;
pub(crate) const SRC0_X: u8 = 83;
pub(crate) const SRC0_X_MODIFIERS: u8 = 84;
pub(crate) const SRC0_Y: u8 = 85;
pub(crate) const SRC0_Y_MODIFIERS: u8 = 86;
pub(crate) const SRC0_MODIFIERS: u8 = 87;
pub(crate) const SRC0_OUT: u8 = 88;
pub(crate) const SRC0_SEL: u8 = 89;
pub(crate) const SRC1: u8 = 90;
pub(crate) const SRC1_MODIFIERS: u8 = 91;
pub(crate) const SRC1_SEL: u8 = 92;
pub(crate) const SRC2: u8 = 93;
pub(crate) const SRC2_X: u8 = 94;
pub(crate) const SRC2_Y: u8 = 95;
pub(crate) const SRC2_MODIFIERS: u8 = 96;
pub(crate) const SRC3: u8 = 97;
pub(crate) const SRC_TIED_DEF: u8 = 98;
pub(crate) const SRSRC: u8 = 99;
pub(crate) const SSAMP: u8 = 100;
pub(crate) const SWZ: u8 = 101;
pub(crate) const TFE: u8 = 102;
pub(crate) const TGT: u8 = 103;
pub(crate) const UNORM: u8 = 104;
pub(crate) const VADDR: u8 = 105;
pub(crate) const VADDR0: u8 = 106;
pub(crate) const VADDR1: u8 = 107;
pub(crate) const VADDR10: u8 = 108;
pub(crate) const VADDR11: u8 = 109;
pub(crate) const VADDR2: u8 = 110;
pub(crate) const VADDR3: u8 = 111;
pub(crate) const VADDR4: u8 = 112;
pub(crate) const VADDR5: u8 = 113;
pub(crate) const VADDR6: u8 = 114;
pub(crate) const VADDR7: u8 = 115;
pub(crate) const VADDR8: u8 = 116;
pub(crate) const VADDR9: u8 = 117;
pub(crate) const VAL: u8 = 118;
pub(crate) const VDATA: u8 = 119;
pub(crate) const VDATA_IN: u8 = 120;
pub(crate) const VDST: u8 = 121;
pub(crate) const VDST1: u8 = 122;
pub(crate) const VDST_X: u8 = 123;
pub(crate) const VDST_Y: u8 = 124;
pub(crate) const VDST_IN: u8 = 125;
pub(crate) const VM: u8 = 126;
pub(crate) const VSRC1_X: u8 = 127;
pub(crate) const VSRC1_X_MODIFIERS: u8 = 128;
pub(crate) const VSRC1_Y: u8 = 129;
pub(crate) const VSRC1_Y_MODIFIERS: u8 = 130;
pub(crate) const VSRC2_X: u8 = 131;
pub(crate) const VSRC2_X_MODIFIERS: u8 = 132;
pub(crate) const VSRC2_Y: u8 = 133;
pub(crate) const VSRC2_Y_MODIFIERS: u8 = 134;
pub(crate) const WAITEXP: u8 = 135;
pub(crate) const WAITVDST: u8 = 136;
pub(crate) const WAITVSRC: u8 = 137;
