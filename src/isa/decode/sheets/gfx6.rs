// Generated from LLVM 22 by: tools/regenerate
// ../sheet.rs and ../form.rs say what the columns mean.

// Every sheet has the same imports, and an old generation needs fewer.
#![allow(unused_imports)]

use crate::Counter::*;
use crate::WaveSize::{self, Wave32, Wave64};
use crate::bits::Field;
use crate::isa::decode::form::{Extra, Form, Literals::*, Role::*, Shape, form};
use crate::isa::decode::form::{NO_SOURCES, sources};
use crate::isa::decode::pack::{self, sheet};
use crate::isa::decode::sheet::{Format, Sheet};
use crate::isa::kinds::wait::WaitKind::*;
use crate::Gpu;

sheet!();

#[rustfmt::skip]
const PROCESSORS: &[(Gpu, WaveSize, u8)] = &[
    (Gpu::GFX600, Wave64, 0),
    (Gpu::GFX601, Wave64, 0),
    (Gpu::GFX602, Wave64, 0),
    (Gpu::GFX700, Wave64, 1),
    (Gpu::GFX701, Wave64, 1),
    (Gpu::GFX702, Wave64, 1),
    (Gpu::GFX703, Wave64, 1),
    (Gpu::GFX704, Wave64, 1),
    (Gpu::GFX705, Wave64, 1),
];

#[rustfmt::skip]
const FORMATS: &[Format] = &[
    // SOP2
    Format { prefix: "10", opcode: Field::bits(29, 23), rows: &[
        (0x000,   0, 33270), // S_ADD_U32_gfx6_gfx7
        (0x001,   0, 35287), // S_SUB_U32_gfx6_gfx7
        (0x002,   0, 33264), // S_ADD_I32_gfx6_gfx7
        (0x003,   0, 35282), // S_SUB_I32_gfx6_gfx7
        (0x004,   0, 33250), // S_ADDC_U32_gfx6_gfx7
        (0x005,   0, 35269), // S_SUBB_U32_gfx6_gfx7
        (0x006,   0, 34929), // S_MIN_I32_gfx6_gfx7
        (0x007,   0, 34934), // S_MIN_U32_gfx6_gfx7
        (0x008,   0, 34908), // S_MAX_I32_gfx6_gfx7
        (0x009,   0, 34913), // S_MAX_U32_gfx6_gfx7
        (0x00a,   0, 34631), // S_CSELECT_B32_gfx6_gfx7
        (0x00b,   0, 34636), // S_CSELECT_B64_gfx6_gfx7
        (0x00e,   0, 33316), // S_AND_B32_gfx6_gfx7
        (0x00f,   0, 33321), // S_AND_B64_gfx6_gfx7
        (0x010,   0, 35077), // S_OR_B32_gfx6_gfx7
        (0x011,   0, 35082), // S_OR_B64_gfx6_gfx7
        (0x012,   0, 35386), // S_XOR_B32_gfx6_gfx7
        (0x013,   0, 35391), // S_XOR_B64_gfx6_gfx7
        (0x014,   0, 33291), // S_ANDN2_B32_gfx6_gfx7
        (0x015,   0, 33296), // S_ANDN2_B64_gfx6_gfx7
        (0x016,   0, 35059), // S_ORN2_B32_gfx6_gfx7
        (0x017,   0, 35064), // S_ORN2_B64_gfx6_gfx7
        (0x018,   0, 35001), // S_NAND_B32_gfx6_gfx7
        (0x019,   0, 35006), // S_NAND_B64_gfx6_gfx7
        (0x01a,   0, 35024), // S_NOR_B32_gfx6_gfx7
        (0x01b,   0, 35029), // S_NOR_B64_gfx6_gfx7
        (0x01c,   0, 35368), // S_XNOR_B32_gfx6_gfx7
        (0x01d,   0, 35373), // S_XNOR_B64_gfx6_gfx7
        (0x01e,   0, 34882), // S_LSHL_B32_gfx6_gfx7
        (0x01f,   0, 34887), // S_LSHL_B64_gfx6_gfx7
        (0x020,   0, 34892), // S_LSHR_B32_gfx6_gfx7
        (0x021,   0, 34897), // S_LSHR_B64_gfx6_gfx7
        (0x022,   0, 33334), // S_ASHR_I32_gfx6_gfx7
        (0x023,   0, 33339), // S_ASHR_I64_gfx6_gfx7
        (0x024,   0, 33786), // S_BFM_B32_gfx6_gfx7
        (0x025,   0, 33791), // S_BFM_B64_gfx6_gfx7
        (0x026,   0, 34995), // S_MUL_I32_gfx6_gfx7
        (0x027,   0, 33776), // S_BFE_U32_gfx6_gfx7
        (0x028,   0, 33766), // S_BFE_I32_gfx6_gfx7
        (0x029,   0, 33781), // S_BFE_U64_gfx6_gfx7
        (0x02a,   0, 33771), // S_BFE_I64_gfx6_gfx7
        (0x02b,   0, 34385), // S_CBRANCH_G_FORK_gfx6_gfx7
        (0x02c,   0, 33240), // S_ABSDIFF_I32_gfx6_gfx7
    ] },
    // SOPK
    Format { prefix: "1011", opcode: Field::bits(27, 23), rows: &[
        (0x000,   1, 34940), // S_MOVK_I32_gfx6_gfx7
        (0x002,   1, 34441), // S_CMOVK_I32_gfx6_gfx7
        (0x003,   1, 34455), // S_CMPK_EQ_I32_gfx6_gfx7
        (0x004,   1, 34487), // S_CMPK_LG_I32_gfx6_gfx7
        (0x005,   1, 34471), // S_CMPK_GT_I32_gfx6_gfx7
        (0x006,   1, 34463), // S_CMPK_GE_I32_gfx6_gfx7
        (0x007,   1, 34495), // S_CMPK_LT_I32_gfx6_gfx7
        (0x008,   1, 34479), // S_CMPK_LE_I32_gfx6_gfx7
        (0x009,   1, 34459), // S_CMPK_EQ_U32_gfx6_gfx7
        (0x00a,   1, 34491), // S_CMPK_LG_U32_gfx6_gfx7
        (0x00b,   1, 34475), // S_CMPK_GT_U32_gfx6_gfx7
        (0x00c,   1, 34467), // S_CMPK_GE_U32_gfx6_gfx7
        (0x00d,   1, 34499), // S_CMPK_LT_U32_gfx6_gfx7
        (0x00e,   1, 34483), // S_CMPK_LE_U32_gfx6_gfx7
        (0x00f,   1, 33255), // S_ADDK_I32_gfx6_gfx7
        (0x010,   1, 34978), // S_MULK_I32_gfx6_gfx7
        (0x011,   2, 34387), // S_CBRANCH_I_FORK_gfx6_gfx7
        (0x012,   1, 34758), // S_GETREG_B32_gfx6_gfx7
        (0x013,   1, 35215), // S_SETREG_B32_gfx6_gfx7
        (0x015,   3, 35220), // S_SETREG_IMM32_B32_gfx6_gfx7
    ] },
    // SOP1
    Format { prefix: "101111101", opcode: Field::bits(15, 8), rows: &[
        (0x003,   4, 34968), // S_MOV_B32_gfx6_gfx7
        (0x004,   4, 34973), // S_MOV_B64_gfx6_gfx7
        (0x005,   4, 34446), // S_CMOV_B32_gfx6_gfx7
        (0x006,   4, 34451), // S_CMOV_B64_gfx6_gfx7
        (0x007,   4, 35042), // S_NOT_B32_gfx6_gfx7
        (0x008,   4, 35047), // S_NOT_B64_gfx6_gfx7
        (0x009,   4, 35358), // S_WQM_B32_gfx6_gfx7
        (0x00a,   4, 35363), // S_WQM_B64_gfx6_gfx7
        (0x00b,   4, 33850), // S_BREV_B32_gfx6_gfx7
        (0x00c,   4, 33855), // S_BREV_B64_gfx6_gfx7
        (0x00d,   4, 33746), // S_BCNT0_I32_B32_gfx6_gfx7
        (0x00e,   4, 33751), // S_BCNT0_I32_B64_gfx6_gfx7
        (0x00f,   4, 33756), // S_BCNT1_I32_B32_gfx6_gfx7
        (0x010,   4, 33761), // S_BCNT1_I32_B64_gfx6_gfx7
        (0x011,   4, 34702), // S_FF0_I32_B32_gfx6_gfx7
        (0x012,   4, 34705), // S_FF0_I32_B64_gfx6_gfx7
        (0x013,   4, 34710), // S_FF1_I32_B32_gfx6_gfx7
        (0x014,   4, 34715), // S_FF1_I32_B64_gfx6_gfx7
        (0x015,   4, 34720), // S_FLBIT_I32_B32_gfx6_gfx7
        (0x016,   4, 34725), // S_FLBIT_I32_B64_gfx6_gfx7
        (0x017,   4, 34735), // S_FLBIT_I32_gfx6_gfx7
        (0x018,   4, 34730), // S_FLBIT_I32_I64_gfx6_gfx7
        (0x019,   4, 35237), // S_SEXT_I32_I8_gfx6_gfx7
        (0x01a,   4, 35232), // S_SEXT_I32_I16_gfx6_gfx7
        (0x01b,   4, 33820), // S_BITSET0_B32_gfx6_gfx7
        (0x01c,   4, 33825), // S_BITSET0_B64_gfx6_gfx7
        (0x01d,   4, 33830), // S_BITSET1_B32_gfx6_gfx7
        (0x01e,   4, 33835), // S_BITSET1_B64_gfx6_gfx7
        (0x01f,   5, 34753), // S_GETPC_B64_gfx6_gfx7
        (0x020,   4, 35204), // S_SETPC_B64_gfx6_gfx7
        (0x021,   4, 35294), // S_SWAPPC_B64_gfx6_gfx7
        (0x022,   4, 35124), // S_RFE_B64_gfx6_gfx7
        (0x024,   4, 33329), // S_AND_SAVEEXEC_B64_gfx6_gfx7
        (0x025,   4, 35090), // S_OR_SAVEEXEC_B64_gfx6_gfx7
        (0x026,   4, 35399), // S_XOR_SAVEEXEC_B64_gfx6_gfx7
        (0x027,   4, 33304), // S_ANDN2_SAVEEXEC_B64_gfx6_gfx7
        (0x028,   4, 35072), // S_ORN2_SAVEEXEC_B64_gfx6_gfx7
        (0x029,   4, 35014), // S_NAND_SAVEEXEC_B64_gfx6_gfx7
        (0x02a,   4, 35037), // S_NOR_SAVEEXEC_B64_gfx6_gfx7
        (0x02b,   4, 35381), // S_XNOR_SAVEEXEC_B64_gfx6_gfx7
        (0x02c,   4, 35113), // S_QUADMASK_B32_gfx6_gfx7
        (0x02d,   4, 35118), // S_QUADMASK_B64_gfx6_gfx7
        (0x02e,   4, 34958), // S_MOVRELS_B32_gfx6_gfx7
        (0x02f,   4, 34963), // S_MOVRELS_B64_gfx6_gfx7
        (0x030,   4, 34945), // S_MOVRELD_B32_gfx6_gfx7
        (0x031,   4, 34950), // S_MOVRELD_B64_gfx6_gfx7
        (0x032,   4, 34389), // S_CBRANCH_JOIN_gfx6_gfx7
        (0x034,   4, 33245), // S_ABS_I32_gfx6_gfx7
    ] },
    // SOPC
    Format { prefix: "101111110", opcode: Field::bits(22, 16), rows: &[
        (0x000,   0, 34508), // S_CMP_EQ_I32_gfx6_gfx7
        (0x001,   0, 34568), // S_CMP_LG_I32_gfx6_gfx7
        (0x002,   0, 34540), // S_CMP_GT_I32_gfx6_gfx7
        (0x003,   0, 34526), // S_CMP_GE_I32_gfx6_gfx7
        (0x004,   0, 34586), // S_CMP_LT_I32_gfx6_gfx7
        (0x005,   0, 34554), // S_CMP_LE_I32_gfx6_gfx7
        (0x006,   0, 34513), // S_CMP_EQ_U32_gfx6_gfx7
        (0x007,   0, 34573), // S_CMP_LG_U32_gfx6_gfx7
        (0x008,   0, 34545), // S_CMP_GT_U32_gfx6_gfx7
        (0x009,   0, 34531), // S_CMP_GE_U32_gfx6_gfx7
        (0x00a,   0, 34591), // S_CMP_LT_U32_gfx6_gfx7
        (0x00b,   0, 34559), // S_CMP_LE_U32_gfx6_gfx7
        (0x00c,   0, 33796), // S_BITCMP0_B32_gfx6_gfx7
        (0x00d,   0, 33806), // S_BITCMP1_B32_gfx6_gfx7
        (0x00e,   0, 33801), // S_BITCMP0_B64_gfx6_gfx7
        (0x00f,   0, 33811), // S_BITCMP1_B64_gfx6_gfx7
        (0x010,   0, 35222), // S_SETVSKIP_gfx6_gfx7
    ] },
    // SOPP
    Format { prefix: "101111111", opcode: Field::bits(22, 16), rows: &[
        (0x000,   1, 35019), // S_NOP_gfx6_gfx7
        (0x001,   1, 34699), // S_ENDPGM_gfx6_gfx7
        (0x002,   2, 33840), // S_BRANCH_gfx6_gfx7
        (0x004,   2, 34394), // S_CBRANCH_SCC0_gfx6_gfx7
        (0x005,   2, 34404), // S_CBRANCH_SCC1_gfx6_gfx7
        (0x006,   2, 34424), // S_CBRANCH_VCCZ_gfx6_gfx7
        (0x007,   2, 34414), // S_CBRANCH_VCCNZ_gfx6_gfx7
        (0x008,   2, 34378), // S_CBRANCH_EXECZ_gfx6_gfx7
        (0x009,   2, 34368), // S_CBRANCH_EXECNZ_gfx6_gfx7
        (0x00a,   5, 33741), // S_BARRIER_gfx6_gfx7
        (0x00b,   1, 35198), // S_SETKILL_gfx6_gfx7
        (0x00c,   6, 35330), // S_WAITCNT_gfx6_gfx7
        (0x00d,   1, 35193), // S_SETHALT_gfx6_gfx7
        (0x00e,   1, 35243), // S_SLEEP_gfx6_gfx7
        (0x00f,   1, 35210), // S_SETPRIO_gfx6_gfx7
        (0x010,   1, 35188), // S_SENDMSG_gfx6_gfx7
        (0x011,   1, 35179), // S_SENDMSGHALT_gfx6_gfx7
        (0x012,   1, 35299), // S_TRAP_gfx6_gfx7
        (0x013,   5, 34769), // S_ICACHE_INV_gfx6_gfx7
        (0x014,   1, 34774), // S_INCPERFLEVEL_gfx6_gfx7
        (0x015,   1, 34681), // S_DECPERFLEVEL_gfx6_gfx7
        (0x016,   5, 35311), // S_TTRACEDATA_gfx6_gfx7
        (0x017,   2, 34351), // S_CBRANCH_CDBGSYS_gfx6_gfx7
        (0x018,   2, 34359), // S_CBRANCH_CDBGUSER_gfx6_gfx7
        (0x019,   2, 34343), // S_CBRANCH_CDBGSYS_OR_USER_gfx6_gfx7
        (0x01a,   2, 34335), // S_CBRANCH_CDBGSYS_AND_USER_gfx6_gfx7
    ] },
    // VOP2
    Format { prefix: "0", opcode: Field::bits(30, 25), rows: &[
        (0x000,   7, 40919), // V_CNDMASK_B32_e32_gfx6_gfx7
        (0x001,   7, 46190), // V_READLANE_B32_gfx6_gfx7
        (0x002,   7, 47203), // V_WRITELANE_B32_gfx6_gfx7
        (0x003,   7, 35906), // V_ADD_F32_e32_gfx6_gfx7
        (0x004,   7, 46865), // V_SUB_F32_e32_gfx6_gfx7
        (0x005,   7, 46733), // V_SUBREV_F32_e32_gfx6_gfx7
        (0x006,   7, 44396), // V_MAC_LEGACY_F32_e32_gfx6_gfx7
        (0x007,   7, 45719), // V_MUL_LEGACY_F32_e32_gfx6_gfx7
        (0x008,   7, 45607), // V_MUL_F32_e32_gfx6_gfx7
        (0x009,   7, 45701), // V_MUL_I32_I24_e32_gfx6_gfx7
        (0x00a,   7, 45639), // V_MUL_HI_I32_I24_e32_gfx6_gfx7
        (0x00b,   7, 45766), // V_MUL_U32_U24_e32_gfx6_gfx7
        (0x00c,   7, 45670), // V_MUL_HI_U32_U24_e32_gfx6_gfx7
        (0x00d,   7, 45333), // V_MIN_LEGACY_F32_e32_gfx6_gfx7
        (0x00e,   7, 44734), // V_MAX_LEGACY_F32_e32_gfx6_gfx7
        (0x00f,   7, 45274), // V_MIN_F32_e32_gfx6_gfx7
        (0x010,   7, 44675), // V_MAX_F32_e32_gfx6_gfx7
        (0x011,   7, 45317), // V_MIN_I32_e32_gfx6_gfx7
        (0x012,   7, 44718), // V_MAX_I32_e32_gfx6_gfx7
        (0x013,   7, 45385), // V_MIN_U32_e32_gfx6_gfx7
        (0x014,   7, 44786), // V_MAX_U32_e32_gfx6_gfx7
        (0x015,   7, 44378), // V_LSHR_B32_e32_gfx6_gfx7
        (0x016,   7, 44358), // V_LSHRREV_B32_e32_gfx6_gfx7
        (0x017,   7, 36143), // V_ASHR_I32_e32_gfx6_gfx7
        (0x018,   7, 36123), // V_ASHRREV_I32_e32_gfx6_gfx7
        (0x019,   7, 44319), // V_LSHL_B32_e32_gfx6_gfx7
        (0x01a,   7, 44287), // V_LSHLREV_B32_e32_gfx6_gfx7
        (0x01b,   7, 36073), // V_AND_B32_e32_gfx6_gfx7
        (0x01c,   7, 45876), // V_OR_B32_e32_gfx6_gfx7
        (0x01d,   7, 47264), // V_XOR_B32_e32_gfx6_gfx7
        (0x01e,   7, 36191), // V_BFM_B32_e32_gfx6_gfx7
        (0x01f,   7, 44389), // V_MAC_F32_e32_gfx6_gfx7
        (0x020,   8, 44405), // V_MADMK_F32_gfx6_gfx7
        (0x021,   8, 44401), // V_MADAK_F32_gfx6_gfx7
        (0x022,   7, 36154), // V_BCNT_U32_B32_e32_gfx6_gfx7
        (0x023,   7, 44812), // V_MBCNT_LO_U32_B32_e32_gfx6_gfx7
        (0x024,   7, 44802), // V_MBCNT_HI_U32_B32_e32_gfx6_gfx7
        (0x025,   7, 35929), // V_ADD_I32_e32_gfx6_gfx7
        (0x026,   7, 46880), // V_SUB_I32_e32_gfx6_gfx7
        (0x027,   7, 46747), // V_SUBREV_I32_e32_gfx6_gfx7
        (0x028,   7, 35815), // V_ADDC_U32_e32_gfx6_gfx7
        (0x029,   7, 46642), // V_SUBB_U32_e32_gfx6_gfx7
        (0x02a,   7, 46632), // V_SUBBREV_U32_e32_gfx6_gfx7
        (0x02b,   7, 44154), // V_LDEXP_F32_e32_gfx6_gfx7
        (0x02c,   7, 41684), // V_CVT_PKACCUM_U8_F32_e32_gfx6_gfx7
        (0x02d,   7, 41689), // V_CVT_PKNORM_I16_F32_e32_gfx6_gfx7
        (0x02e,   7, 41695), // V_CVT_PKNORM_U16_F32_e32_gfx6_gfx7
        (0x02f,   7, 41702), // V_CVT_PKRTZ_F16_F32_e32_gfx6_gfx7
        (0x030,   7, 41869), // V_CVT_PK_U16_U32_e32_gfx6_gfx7
        (0x031,   7, 41805), // V_CVT_PK_I16_I32_e32_gfx6_gfx7
    ] },
    // VOP1
    Format { prefix: "0111111", opcode: Field::bits(16, 9), rows: &[
        (0x000,   5, 45788), // V_NOP_e32_gfx6_gfx7
        (0x001,   7, 45503), // V_MOV_B32_e32_gfx6_gfx7
        (0x002,   7, 46185), // V_READFIRSTLANE_B32_gfx6_gfx7
        (0x003,   7, 41548), // V_CVT_I32_F64_e32_gfx6_gfx7
        (0x004,   7, 41440), // V_CVT_F64_I32_e32_gfx6_gfx7
        (0x005,   7, 41288), // V_CVT_F32_I32_e32_gfx6_gfx7
        (0x006,   7, 41312), // V_CVT_F32_U32_e32_gfx6_gfx7
        (0x007,   7, 42075), // V_CVT_U32_F32_e32_gfx6_gfx7
        (0x008,   7, 41529), // V_CVT_I32_F32_e32_gfx6_gfx7
        (0x00a,   7, 41093), // V_CVT_F16_F32_e32_gfx6_gfx7
        (0x00b,   7, 41235), // V_CVT_F32_F16_e32_gfx6_gfx7
        (0x00c,   7, 41892), // V_CVT_RPI_I32_F32_e32_gfx6_gfx7
        (0x00d,   7, 41477), // V_CVT_FLR_I32_F32_e32_gfx6_gfx7
        (0x00e,   7, 41670), // V_CVT_OFF_F32_I4_e32_gfx6_gfx7
        (0x00f,   7, 41248), // V_CVT_F32_F64_e32_gfx6_gfx7
        (0x010,   7, 41427), // V_CVT_F64_F32_e32_gfx6_gfx7
        (0x011,   7, 41336), // V_CVT_F32_UBYTE0_e32_gfx6_gfx7
        (0x012,   7, 41360), // V_CVT_F32_UBYTE1_e32_gfx6_gfx7
        (0x013,   7, 41384), // V_CVT_F32_UBYTE2_e32_gfx6_gfx7
        (0x014,   7, 41408), // V_CVT_F32_UBYTE3_e32_gfx6_gfx7
        (0x015,   7, 42094), // V_CVT_U32_F64_e32_gfx6_gfx7
        (0x016,   7, 41453), // V_CVT_F64_U32_e32_gfx6_gfx7
        (0x017,   9, 47103), // V_TRUNC_F64_e32_gfx7
        (0x018,   9, 36299), // V_CEIL_F64_e32_gfx7
        (0x019,   9, 46255), // V_RNDNE_F64_e32_gfx7
        (0x01a,   9, 43705), // V_FLOOR_F64_e32_gfx7
        (0x020,   7, 43904), // V_FRACT_F32_e32_gfx6_gfx7
        (0x021,   7, 47084), // V_TRUNC_F32_e32_gfx6_gfx7
        (0x022,   7, 36280), // V_CEIL_F32_e32_gfx6_gfx7
        (0x023,   7, 46236), // V_RNDNE_F32_e32_gfx6_gfx7
        (0x024,   7, 43686), // V_FLOOR_F32_e32_gfx6_gfx7
        (0x025,   7, 43585), // V_EXP_F32_e32_gfx6_gfx7
        (0x026,   7, 44192), // V_LOG_CLAMP_F32_e32_gfx6_gfx7
        (0x027,   7, 44238), // V_LOG_F32_e32_gfx6_gfx7
        (0x028,   7, 46083), // V_RCP_CLAMP_F32_e32_gfx6_gfx7
        (0x029,   7, 46180), // V_RCP_LEGACY_F32_e32_gfx6_gfx7
        (0x02a,   7, 46131), // V_RCP_F32_e32_gfx6_gfx7
        (0x02b,   7, 46166), // V_RCP_IFLAG_F32_e32_gfx6_gfx7
        (0x02c,   7, 46275), // V_RSQ_CLAMP_F32_e32_gfx6_gfx7
        (0x02d,   7, 46348), // V_RSQ_LEGACY_F32_e32_gfx6_gfx7
        (0x02e,   7, 46323), // V_RSQ_F32_e32_gfx6_gfx7
        (0x02f,   7, 46149), // V_RCP_F64_e32_gfx6_gfx7
        (0x030,   7, 46085), // V_RCP_CLAMP_F64_e32_gfx6_gfx7
        (0x031,   7, 46341), // V_RSQ_F64_e32_gfx6_gfx7
        (0x032,   7, 46277), // V_RSQ_CLAMP_F64_e32_gfx6_gfx7
        (0x033,   7, 46602), // V_SQRT_F32_e32_gfx6_gfx7
        (0x034,   7, 46620), // V_SQRT_F64_e32_gfx6_gfx7
        (0x035,   7, 46504), // V_SIN_F32_e32_gfx6_gfx7
        (0x036,   7, 40991), // V_COS_F32_e32_gfx6_gfx7
        (0x037,   7, 45832), // V_NOT_B32_e32_gfx6_gfx7
        (0x038,   7, 36211), // V_BFREV_B32_e32_gfx6_gfx7
        (0x039,   7, 43622), // V_FFBH_U32_e32_gfx6_gfx7
        (0x03a,   7, 43634), // V_FFBL_B32_e32_gfx6_gfx7
        (0x03b,   7, 43610), // V_FFBH_I32_e32_gfx6_gfx7
        (0x03c,   7, 43994), // V_FREXP_EXP_I32_F64_e32_gfx6_gfx7
        (0x03d,   7, 44065), // V_FREXP_MANT_F64_e32_gfx6_gfx7
        (0x03e,   7, 43923), // V_FRACT_F64_e32_gfx6_gfx7
        (0x03f,   7, 43975), // V_FREXP_EXP_I32_F32_e32_gfx6_gfx7
        (0x040,   7, 44046), // V_FREXP_MANT_F32_e32_gfx6_gfx7
        (0x041,   5, 36308), // V_CLREXCP_e32_gfx6_gfx7
        (0x042,   7, 45410), // V_MOVRELD_B32_e32_gfx6_gfx7
        (0x043,   7, 45469), // V_MOVRELS_B32_e32_gfx6_gfx7
        (0x044,   7, 45448), // V_MOVRELSD_B32_e32_gfx6_gfx7
        (0x045,   9, 44253), // V_LOG_LEGACY_F32_e32_gfx7
        (0x046,   9, 43600), // V_EXP_LEGACY_F32_e32_gfx7
    ] },
    // VOPC
    Format { prefix: "0111110", opcode: Field::bits(24, 17), rows: &[
        (0x000,   7, 38710), // V_CMP_F_F32_e32_gfx6_gfx7
        (0x001,   7, 39713), // V_CMP_LT_F32_e32_gfx6_gfx7
        (0x002,   7, 38479), // V_CMP_EQ_F32_e32_gfx6_gfx7
        (0x003,   7, 39369), // V_CMP_LE_F32_e32_gfx6_gfx7
        (0x004,   7, 39111), // V_CMP_GT_F32_e32_gfx6_gfx7
        (0x005,   7, 39627), // V_CMP_LG_F32_e32_gfx6_gfx7
        (0x006,   7, 38853), // V_CMP_GE_F32_e32_gfx6_gfx7
        (0x007,   7, 40659), // V_CMP_O_F32_e32_gfx6_gfx7
        (0x008,   7, 40861), // V_CMP_U_F32_e32_gfx6_gfx7
        (0x009,   7, 40229), // V_CMP_NGE_F32_e32_gfx6_gfx7
        (0x00a,   7, 40487), // V_CMP_NLG_F32_e32_gfx6_gfx7
        (0x00b,   7, 40315), // V_CMP_NGT_F32_e32_gfx6_gfx7
        (0x00c,   7, 40401), // V_CMP_NLE_F32_e32_gfx6_gfx7
        (0x00d,   7, 39971), // V_CMP_NEQ_F32_e32_gfx6_gfx7
        (0x00e,   7, 40573), // V_CMP_NLT_F32_e32_gfx6_gfx7
        (0x00f,   7, 40691), // V_CMP_TRU_F32_e32_gfx6_gfx7
        (0x010,   7, 36736), // V_CMPX_F_F32_e32_gfx6_gfx7
        (0x011,   7, 37467), // V_CMPX_LT_F32_e32_gfx6_gfx7
        (0x012,   7, 36565), // V_CMPX_EQ_F32_e32_gfx6_gfx7
        (0x013,   7, 37219), // V_CMPX_LE_F32_e32_gfx6_gfx7
        (0x014,   7, 37033), // V_CMPX_GT_F32_e32_gfx6_gfx7
        (0x015,   7, 37405), // V_CMPX_LG_F32_e32_gfx6_gfx7
        (0x016,   7, 36847), // V_CMPX_GE_F32_e32_gfx6_gfx7
        (0x017,   7, 38149), // V_CMPX_O_F32_e32_gfx6_gfx7
        (0x018,   7, 38307), // V_CMPX_U_F32_e32_gfx6_gfx7
        (0x019,   7, 37839), // V_CMPX_NGE_F32_e32_gfx6_gfx7
        (0x01a,   7, 38025), // V_CMPX_NLG_F32_e32_gfx6_gfx7
        (0x01b,   7, 37901), // V_CMPX_NGT_F32_e32_gfx6_gfx7
        (0x01c,   7, 37963), // V_CMPX_NLE_F32_e32_gfx6_gfx7
        (0x01d,   7, 37653), // V_CMPX_NEQ_F32_e32_gfx6_gfx7
        (0x01e,   7, 38087), // V_CMPX_NLT_F32_e32_gfx6_gfx7
        (0x01f,   7, 38181), // V_CMPX_TRU_F32_e32_gfx6_gfx7
        (0x020,   7, 38723), // V_CMP_F_F64_e32_gfx6_gfx7
        (0x021,   7, 39730), // V_CMP_LT_F64_e32_gfx6_gfx7
        (0x022,   7, 38496), // V_CMP_EQ_F64_e32_gfx6_gfx7
        (0x023,   7, 39386), // V_CMP_LE_F64_e32_gfx6_gfx7
        (0x024,   7, 39128), // V_CMP_GT_F64_e32_gfx6_gfx7
        (0x025,   7, 39644), // V_CMP_LG_F64_e32_gfx6_gfx7
        (0x026,   7, 38870), // V_CMP_GE_F64_e32_gfx6_gfx7
        (0x027,   7, 40676), // V_CMP_O_F64_e32_gfx6_gfx7
        (0x028,   7, 40878), // V_CMP_U_F64_e32_gfx6_gfx7
        (0x029,   7, 40246), // V_CMP_NGE_F64_e32_gfx6_gfx7
        (0x02a,   7, 40504), // V_CMP_NLG_F64_e32_gfx6_gfx7
        (0x02b,   7, 40332), // V_CMP_NGT_F64_e32_gfx6_gfx7
        (0x02c,   7, 40418), // V_CMP_NLE_F64_e32_gfx6_gfx7
        (0x02d,   7, 39988), // V_CMP_NEQ_F64_e32_gfx6_gfx7
        (0x02e,   7, 40590), // V_CMP_NLT_F64_e32_gfx6_gfx7
        (0x02f,   7, 40700), // V_CMP_TRU_F64_e32_gfx6_gfx7
        (0x030,   7, 36749), // V_CMPX_F_F64_e32_gfx6_gfx7
        (0x031,   7, 37484), // V_CMPX_LT_F64_e32_gfx6_gfx7
        (0x032,   7, 36582), // V_CMPX_EQ_F64_e32_gfx6_gfx7
        (0x033,   7, 37236), // V_CMPX_LE_F64_e32_gfx6_gfx7
        (0x034,   7, 37050), // V_CMPX_GT_F64_e32_gfx6_gfx7
        (0x035,   7, 37422), // V_CMPX_LG_F64_e32_gfx6_gfx7
        (0x036,   7, 36864), // V_CMPX_GE_F64_e32_gfx6_gfx7
        (0x037,   7, 38166), // V_CMPX_O_F64_e32_gfx6_gfx7
        (0x038,   7, 38324), // V_CMPX_U_F64_e32_gfx6_gfx7
        (0x039,   7, 37856), // V_CMPX_NGE_F64_e32_gfx6_gfx7
        (0x03a,   7, 38042), // V_CMPX_NLG_F64_e32_gfx6_gfx7
        (0x03b,   7, 37918), // V_CMPX_NGT_F64_e32_gfx6_gfx7
        (0x03c,   7, 37980), // V_CMPX_NLE_F64_e32_gfx6_gfx7
        (0x03d,   7, 37670), // V_CMPX_NEQ_F64_e32_gfx6_gfx7
        (0x03e,   7, 38104), // V_CMPX_NLT_F64_e32_gfx6_gfx7
        (0x03f,   7, 38190), // V_CMPX_TRU_F64_e32_gfx6_gfx7
        (0x040,   7, 36405), // V_CMPS_F_F32_e32_gfx6_gfx7
        (0x041,   7, 36425), // V_CMPS_LT_F32_e32_gfx6_gfx7
        (0x042,   7, 36401), // V_CMPS_EQ_F32_e32_gfx6_gfx7
        (0x043,   7, 36417), // V_CMPS_LE_F32_e32_gfx6_gfx7
        (0x044,   7, 36413), // V_CMPS_GT_F32_e32_gfx6_gfx7
        (0x045,   7, 36421), // V_CMPS_LG_F32_e32_gfx6_gfx7
        (0x046,   7, 36409), // V_CMPS_GE_F32_e32_gfx6_gfx7
        (0x047,   7, 36453), // V_CMPS_O_F32_e32_gfx6_gfx7
        (0x048,   7, 36461), // V_CMPS_U_F32_e32_gfx6_gfx7
        (0x049,   7, 36433), // V_CMPS_NGE_F32_e32_gfx6_gfx7
        (0x04a,   7, 36445), // V_CMPS_NLG_F32_e32_gfx6_gfx7
        (0x04b,   7, 36437), // V_CMPS_NGT_F32_e32_gfx6_gfx7
        (0x04c,   7, 36441), // V_CMPS_NLE_F32_e32_gfx6_gfx7
        (0x04d,   7, 36429), // V_CMPS_NEQ_F32_e32_gfx6_gfx7
        (0x04e,   7, 36449), // V_CMPS_NLT_F32_e32_gfx6_gfx7
        (0x04f,   7, 36457), // V_CMPS_TRU_F32_e32_gfx6_gfx7
        (0x050,   7, 36341), // V_CMPSX_F_F32_e32_gfx6_gfx7
        (0x051,   7, 36361), // V_CMPSX_LT_F32_e32_gfx6_gfx7
        (0x052,   7, 36337), // V_CMPSX_EQ_F32_e32_gfx6_gfx7
        (0x053,   7, 36353), // V_CMPSX_LE_F32_e32_gfx6_gfx7
        (0x054,   7, 36349), // V_CMPSX_GT_F32_e32_gfx6_gfx7
        (0x055,   7, 36357), // V_CMPSX_LG_F32_e32_gfx6_gfx7
        (0x056,   7, 36345), // V_CMPSX_GE_F32_e32_gfx6_gfx7
        (0x057,   7, 36389), // V_CMPSX_O_F32_e32_gfx6_gfx7
        (0x058,   7, 36397), // V_CMPSX_U_F32_e32_gfx6_gfx7
        (0x059,   7, 36369), // V_CMPSX_NGE_F32_e32_gfx6_gfx7
        (0x05a,   7, 36381), // V_CMPSX_NLG_F32_e32_gfx6_gfx7
        (0x05b,   7, 36373), // V_CMPSX_NGT_F32_e32_gfx6_gfx7
        (0x05c,   7, 36377), // V_CMPSX_NLE_F32_e32_gfx6_gfx7
        (0x05d,   7, 36365), // V_CMPSX_NEQ_F32_e32_gfx6_gfx7
        (0x05e,   7, 36385), // V_CMPSX_NLT_F32_e32_gfx6_gfx7
        (0x05f,   7, 36393), // V_CMPSX_TRU_F32_e32_gfx6_gfx7
        (0x060,   7, 36407), // V_CMPS_F_F64_e32_gfx6_gfx7
        (0x061,   7, 36427), // V_CMPS_LT_F64_e32_gfx6_gfx7
        (0x062,   7, 36403), // V_CMPS_EQ_F64_e32_gfx6_gfx7
        (0x063,   7, 36419), // V_CMPS_LE_F64_e32_gfx6_gfx7
        (0x064,   7, 36415), // V_CMPS_GT_F64_e32_gfx6_gfx7
        (0x065,   7, 36423), // V_CMPS_LG_F64_e32_gfx6_gfx7
        (0x066,   7, 36411), // V_CMPS_GE_F64_e32_gfx6_gfx7
        (0x067,   7, 36455), // V_CMPS_O_F64_e32_gfx6_gfx7
        (0x068,   7, 36463), // V_CMPS_U_F64_e32_gfx6_gfx7
        (0x069,   7, 36435), // V_CMPS_NGE_F64_e32_gfx6_gfx7
        (0x06a,   7, 36447), // V_CMPS_NLG_F64_e32_gfx6_gfx7
        (0x06b,   7, 36439), // V_CMPS_NGT_F64_e32_gfx6_gfx7
        (0x06c,   7, 36443), // V_CMPS_NLE_F64_e32_gfx6_gfx7
        (0x06d,   7, 36431), // V_CMPS_NEQ_F64_e32_gfx6_gfx7
        (0x06e,   7, 36451), // V_CMPS_NLT_F64_e32_gfx6_gfx7
        (0x06f,   7, 36459), // V_CMPS_TRU_F64_e32_gfx6_gfx7
        (0x070,   7, 36343), // V_CMPSX_F_F64_e32_gfx6_gfx7
        (0x071,   7, 36363), // V_CMPSX_LT_F64_e32_gfx6_gfx7
        (0x072,   7, 36339), // V_CMPSX_EQ_F64_e32_gfx6_gfx7
        (0x073,   7, 36355), // V_CMPSX_LE_F64_e32_gfx6_gfx7
        (0x074,   7, 36351), // V_CMPSX_GT_F64_e32_gfx6_gfx7
        (0x075,   7, 36359), // V_CMPSX_LG_F64_e32_gfx6_gfx7
        (0x076,   7, 36347), // V_CMPSX_GE_F64_e32_gfx6_gfx7
        (0x077,   7, 36391), // V_CMPSX_O_F64_e32_gfx6_gfx7
        (0x078,   7, 36399), // V_CMPSX_U_F64_e32_gfx6_gfx7
        (0x079,   7, 36371), // V_CMPSX_NGE_F64_e32_gfx6_gfx7
        (0x07a,   7, 36383), // V_CMPSX_NLG_F64_e32_gfx6_gfx7
        (0x07b,   7, 36375), // V_CMPSX_NGT_F64_e32_gfx6_gfx7
        (0x07c,   7, 36379), // V_CMPSX_NLE_F64_e32_gfx6_gfx7
        (0x07d,   7, 36367), // V_CMPSX_NEQ_F64_e32_gfx6_gfx7
        (0x07e,   7, 36387), // V_CMPSX_NLT_F64_e32_gfx6_gfx7
        (0x07f,   7, 36395), // V_CMPSX_TRU_F64_e32_gfx6_gfx7
        (0x080,   7, 38741), // V_CMP_F_I32_e32_gfx6_gfx7
        (0x081,   7, 39799), // V_CMP_LT_I32_e32_gfx6_gfx7
        (0x082,   7, 38565), // V_CMP_EQ_I32_e32_gfx6_gfx7
        (0x083,   7, 39455), // V_CMP_LE_I32_e32_gfx6_gfx7
        (0x084,   7, 39197), // V_CMP_GT_I32_e32_gfx6_gfx7
        (0x085,   7, 40057), // V_CMP_NE_I32_e32_gfx6_gfx7
        (0x086,   7, 38939), // V_CMP_GE_I32_e32_gfx6_gfx7
        (0x087,   7, 40749), // V_CMP_T_I32_e32_gfx6_gfx7
        (0x088,   7, 38393), // V_CMP_CLASS_F32_e32_gfx6_gfx7
        (0x090,   7, 36763), // V_CMPX_F_I32_e32_gfx6_gfx7
        (0x091,   7, 37529), // V_CMPX_LT_I32_e32_gfx6_gfx7
        (0x092,   7, 36627), // V_CMPX_EQ_I32_e32_gfx6_gfx7
        (0x093,   7, 37281), // V_CMPX_LE_I32_e32_gfx6_gfx7
        (0x094,   7, 37095), // V_CMPX_GT_I32_e32_gfx6_gfx7
        (0x095,   7, 37715), // V_CMPX_NE_I32_e32_gfx6_gfx7
        (0x096,   7, 36909), // V_CMPX_GE_I32_e32_gfx6_gfx7
        (0x097,   7, 38223), // V_CMPX_T_I32_e32_gfx6_gfx7
        (0x098,   7, 36503), // V_CMPX_CLASS_F32_e32_gfx6_gfx7
        (0x0a0,   7, 38754), // V_CMP_F_I64_e32_gfx6_gfx7
        (0x0a1,   7, 39816), // V_CMP_LT_I64_e32_gfx6_gfx7
        (0x0a2,   7, 38582), // V_CMP_EQ_I64_e32_gfx6_gfx7
        (0x0a3,   7, 39472), // V_CMP_LE_I64_e32_gfx6_gfx7
        (0x0a4,   7, 39214), // V_CMP_GT_I64_e32_gfx6_gfx7
        (0x0a5,   7, 40074), // V_CMP_NE_I64_e32_gfx6_gfx7
        (0x0a6,   7, 38956), // V_CMP_GE_I64_e32_gfx6_gfx7
        (0x0a7,   7, 40762), // V_CMP_T_I64_e32_gfx6_gfx7
        (0x0a8,   7, 38410), // V_CMP_CLASS_F64_e32_gfx6_gfx7
        (0x0b0,   7, 36776), // V_CMPX_F_I64_e32_gfx6_gfx7
        (0x0b1,   7, 37546), // V_CMPX_LT_I64_e32_gfx6_gfx7
        (0x0b2,   7, 36644), // V_CMPX_EQ_I64_e32_gfx6_gfx7
        (0x0b3,   7, 37298), // V_CMPX_LE_I64_e32_gfx6_gfx7
        (0x0b4,   7, 37112), // V_CMPX_GT_I64_e32_gfx6_gfx7
        (0x0b5,   7, 37732), // V_CMPX_NE_I64_e32_gfx6_gfx7
        (0x0b6,   7, 36926), // V_CMPX_GE_I64_e32_gfx6_gfx7
        (0x0b7,   7, 38236), // V_CMPX_T_I64_e32_gfx6_gfx7
        (0x0b8,   7, 36520), // V_CMPX_CLASS_F64_e32_gfx6_gfx7
        (0x0c0,   7, 38772), // V_CMP_F_U32_e32_gfx6_gfx7
        (0x0c1,   7, 39885), // V_CMP_LT_U32_e32_gfx6_gfx7
        (0x0c2,   7, 38651), // V_CMP_EQ_U32_e32_gfx6_gfx7
        (0x0c3,   7, 39541), // V_CMP_LE_U32_e32_gfx6_gfx7
        (0x0c4,   7, 39283), // V_CMP_GT_U32_e32_gfx6_gfx7
        (0x0c5,   7, 40143), // V_CMP_NE_U32_e32_gfx6_gfx7
        (0x0c6,   7, 39025), // V_CMP_GE_U32_e32_gfx6_gfx7
        (0x0c7,   7, 40780), // V_CMP_T_U32_e32_gfx6_gfx7
        (0x0d0,   7, 36790), // V_CMPX_F_U32_e32_gfx6_gfx7
        (0x0d1,   7, 37591), // V_CMPX_LT_U32_e32_gfx6_gfx7
        (0x0d2,   7, 36689), // V_CMPX_EQ_U32_e32_gfx6_gfx7
        (0x0d3,   7, 37343), // V_CMPX_LE_U32_e32_gfx6_gfx7
        (0x0d4,   7, 37157), // V_CMPX_GT_U32_e32_gfx6_gfx7
        (0x0d5,   7, 37777), // V_CMPX_NE_U32_e32_gfx6_gfx7
        (0x0d6,   7, 36971), // V_CMPX_GE_U32_e32_gfx6_gfx7
        (0x0d7,   7, 38250), // V_CMPX_T_U32_e32_gfx6_gfx7
        (0x0e0,   7, 38785), // V_CMP_F_U64_e32_gfx6_gfx7
        (0x0e1,   7, 39902), // V_CMP_LT_U64_e32_gfx6_gfx7
        (0x0e2,   7, 38668), // V_CMP_EQ_U64_e32_gfx6_gfx7
        (0x0e3,   7, 39558), // V_CMP_LE_U64_e32_gfx6_gfx7
        (0x0e4,   7, 39300), // V_CMP_GT_U64_e32_gfx6_gfx7
        (0x0e5,   7, 40160), // V_CMP_NE_U64_e32_gfx6_gfx7
        (0x0e6,   7, 39042), // V_CMP_GE_U64_e32_gfx6_gfx7
        (0x0e7,   7, 40793), // V_CMP_T_U64_e32_gfx6_gfx7
        (0x0f0,   7, 36803), // V_CMPX_F_U64_e32_gfx6_gfx7
        (0x0f1,   7, 37608), // V_CMPX_LT_U64_e32_gfx6_gfx7
        (0x0f2,   7, 36706), // V_CMPX_EQ_U64_e32_gfx6_gfx7
        (0x0f3,   7, 37360), // V_CMPX_LE_U64_e32_gfx6_gfx7
        (0x0f4,   7, 37174), // V_CMPX_GT_U64_e32_gfx6_gfx7
        (0x0f5,   7, 37794), // V_CMPX_NE_U64_e32_gfx6_gfx7
        (0x0f6,   7, 36988), // V_CMPX_GE_U64_e32_gfx6_gfx7
        (0x0f7,   7, 38263), // V_CMPX_T_U64_e32_gfx6_gfx7
    ] },
    // SMRD
    Format { prefix: "11000", opcode: Field::bits(26, 22), rows: &[
        (0x000,  10, 34847), // S_LOAD_DWORD_IMM_si
        (0x000,  11, 34845),
        (0x000,  12, 34853),
        (0x001,  10, 34817), // S_LOAD_DWORDX2_IMM_si
        (0x001,  11, 34815),
        (0x001,  12, 34823),
        (0x002,  10, 34827), // S_LOAD_DWORDX4_IMM_si
        (0x002,  11, 34825),
        (0x002,  12, 34833),
        (0x003,  10, 34837), // S_LOAD_DWORDX8_IMM_si
        (0x003,  11, 34835),
        (0x003,  12, 34843),
        (0x004,  10, 34807), // S_LOAD_DWORDX16_IMM_si
        (0x004,  11, 34805),
        (0x004,  12, 34813),
        (0x008,  10, 34290), // S_BUFFER_LOAD_DWORD_IMM_si
        (0x008,  11, 34288),
        (0x008,  12, 34296),
        (0x009,  10, 34260), // S_BUFFER_LOAD_DWORDX2_IMM_si
        (0x009,  11, 34258),
        (0x009,  12, 34266),
        (0x00a,  10, 34270), // S_BUFFER_LOAD_DWORDX4_IMM_si
        (0x00a,  11, 34268),
        (0x00a,  12, 34276),
        (0x00b,  10, 34280), // S_BUFFER_LOAD_DWORDX8_IMM_si
        (0x00b,  11, 34278),
        (0x00b,  12, 34286),
        (0x00c,  10, 34250), // S_BUFFER_LOAD_DWORDX16_IMM_si
        (0x00c,  11, 34248),
        (0x00c,  12, 34256),
        (0x01d,  13, 34668), // S_DCACHE_INV_VOL_ci
        (0x01e,   5, 34918), // S_MEMTIME_si
        (0x01f,   5, 34673), // S_DCACHE_INV_si
    ] },
    // VOP3
    Format { prefix: "110100", opcode: Field::bits(25, 17), rows: &[
        (0x000,  14, 38716), // V_CMP_F_F32_e64_gfx6_gfx7
        (0x001,  14, 39722), // V_CMP_LT_F32_e64_gfx6_gfx7
        (0x002,  14, 38488), // V_CMP_EQ_F32_e64_gfx6_gfx7
        (0x003,  14, 39378), // V_CMP_LE_F32_e64_gfx6_gfx7
        (0x004,  14, 39120), // V_CMP_GT_F32_e64_gfx6_gfx7
        (0x005,  14, 39636), // V_CMP_LG_F32_e64_gfx6_gfx7
        (0x006,  14, 38862), // V_CMP_GE_F32_e64_gfx6_gfx7
        (0x007,  14, 40668), // V_CMP_O_F32_e64_gfx6_gfx7
        (0x008,  14, 40870), // V_CMP_U_F32_e64_gfx6_gfx7
        (0x009,  14, 40238), // V_CMP_NGE_F32_e64_gfx6_gfx7
        (0x00a,  14, 40496), // V_CMP_NLG_F32_e64_gfx6_gfx7
        (0x00b,  14, 40324), // V_CMP_NGT_F32_e64_gfx6_gfx7
        (0x00c,  14, 40410), // V_CMP_NLE_F32_e64_gfx6_gfx7
        (0x00d,  14, 39980), // V_CMP_NEQ_F32_e64_gfx6_gfx7
        (0x00e,  14, 40582), // V_CMP_NLT_F32_e64_gfx6_gfx7
        (0x00f,  14, 40694), // V_CMP_TRU_F32_e64_gfx6_gfx7
        (0x010,  14, 36742), // V_CMPX_F_F32_e64_gfx6_gfx7
        (0x011,  14, 37476), // V_CMPX_LT_F32_e64_gfx6_gfx7
        (0x012,  14, 36574), // V_CMPX_EQ_F32_e64_gfx6_gfx7
        (0x013,  14, 37228), // V_CMPX_LE_F32_e64_gfx6_gfx7
        (0x014,  14, 37042), // V_CMPX_GT_F32_e64_gfx6_gfx7
        (0x015,  14, 37414), // V_CMPX_LG_F32_e64_gfx6_gfx7
        (0x016,  14, 36856), // V_CMPX_GE_F32_e64_gfx6_gfx7
        (0x017,  14, 38158), // V_CMPX_O_F32_e64_gfx6_gfx7
        (0x018,  14, 38316), // V_CMPX_U_F32_e64_gfx6_gfx7
        (0x019,  14, 37848), // V_CMPX_NGE_F32_e64_gfx6_gfx7
        (0x01a,  14, 38034), // V_CMPX_NLG_F32_e64_gfx6_gfx7
        (0x01b,  14, 37910), // V_CMPX_NGT_F32_e64_gfx6_gfx7
        (0x01c,  14, 37972), // V_CMPX_NLE_F32_e64_gfx6_gfx7
        (0x01d,  14, 37662), // V_CMPX_NEQ_F32_e64_gfx6_gfx7
        (0x01e,  14, 38096), // V_CMPX_NLT_F32_e64_gfx6_gfx7
        (0x01f,  14, 38184), // V_CMPX_TRU_F32_e64_gfx6_gfx7
        (0x020,  14, 38727), // V_CMP_F_F64_e64_gfx6_gfx7
        (0x021,  14, 39735), // V_CMP_LT_F64_e64_gfx6_gfx7
        (0x022,  14, 38501), // V_CMP_EQ_F64_e64_gfx6_gfx7
        (0x023,  14, 39391), // V_CMP_LE_F64_e64_gfx6_gfx7
        (0x024,  14, 39133), // V_CMP_GT_F64_e64_gfx6_gfx7
        (0x025,  14, 39649), // V_CMP_LG_F64_e64_gfx6_gfx7
        (0x026,  14, 38875), // V_CMP_GE_F64_e64_gfx6_gfx7
        (0x027,  14, 40681), // V_CMP_O_F64_e64_gfx6_gfx7
        (0x028,  14, 40883), // V_CMP_U_F64_e64_gfx6_gfx7
        (0x029,  14, 40251), // V_CMP_NGE_F64_e64_gfx6_gfx7
        (0x02a,  14, 40509), // V_CMP_NLG_F64_e64_gfx6_gfx7
        (0x02b,  14, 40337), // V_CMP_NGT_F64_e64_gfx6_gfx7
        (0x02c,  14, 40423), // V_CMP_NLE_F64_e64_gfx6_gfx7
        (0x02d,  14, 39993), // V_CMP_NEQ_F64_e64_gfx6_gfx7
        (0x02e,  14, 40595), // V_CMP_NLT_F64_e64_gfx6_gfx7
        (0x02f,  14, 40703), // V_CMP_TRU_F64_e64_gfx6_gfx7
        (0x030,  14, 36753), // V_CMPX_F_F64_e64_gfx6_gfx7
        (0x031,  14, 37489), // V_CMPX_LT_F64_e64_gfx6_gfx7
        (0x032,  14, 36587), // V_CMPX_EQ_F64_e64_gfx6_gfx7
        (0x033,  14, 37241), // V_CMPX_LE_F64_e64_gfx6_gfx7
        (0x034,  14, 37055), // V_CMPX_GT_F64_e64_gfx6_gfx7
        (0x035,  14, 37427), // V_CMPX_LG_F64_e64_gfx6_gfx7
        (0x036,  14, 36869), // V_CMPX_GE_F64_e64_gfx6_gfx7
        (0x037,  14, 38171), // V_CMPX_O_F64_e64_gfx6_gfx7
        (0x038,  14, 38329), // V_CMPX_U_F64_e64_gfx6_gfx7
        (0x039,  14, 37861), // V_CMPX_NGE_F64_e64_gfx6_gfx7
        (0x03a,  14, 38047), // V_CMPX_NLG_F64_e64_gfx6_gfx7
        (0x03b,  14, 37923), // V_CMPX_NGT_F64_e64_gfx6_gfx7
        (0x03c,  14, 37985), // V_CMPX_NLE_F64_e64_gfx6_gfx7
        (0x03d,  14, 37675), // V_CMPX_NEQ_F64_e64_gfx6_gfx7
        (0x03e,  14, 38109), // V_CMPX_NLT_F64_e64_gfx6_gfx7
        (0x03f,  14, 38193), // V_CMPX_TRU_F64_e64_gfx6_gfx7
        (0x040,  14, 36406), // V_CMPS_F_F32_e64_gfx6_gfx7
        (0x041,  14, 36426), // V_CMPS_LT_F32_e64_gfx6_gfx7
        (0x042,  14, 36402), // V_CMPS_EQ_F32_e64_gfx6_gfx7
        (0x043,  14, 36418), // V_CMPS_LE_F32_e64_gfx6_gfx7
        (0x044,  14, 36414), // V_CMPS_GT_F32_e64_gfx6_gfx7
        (0x045,  14, 36422), // V_CMPS_LG_F32_e64_gfx6_gfx7
        (0x046,  14, 36410), // V_CMPS_GE_F32_e64_gfx6_gfx7
        (0x047,  14, 36454), // V_CMPS_O_F32_e64_gfx6_gfx7
        (0x048,  14, 36462), // V_CMPS_U_F32_e64_gfx6_gfx7
        (0x049,  14, 36434), // V_CMPS_NGE_F32_e64_gfx6_gfx7
        (0x04a,  14, 36446), // V_CMPS_NLG_F32_e64_gfx6_gfx7
        (0x04b,  14, 36438), // V_CMPS_NGT_F32_e64_gfx6_gfx7
        (0x04c,  14, 36442), // V_CMPS_NLE_F32_e64_gfx6_gfx7
        (0x04d,  14, 36430), // V_CMPS_NEQ_F32_e64_gfx6_gfx7
        (0x04e,  14, 36450), // V_CMPS_NLT_F32_e64_gfx6_gfx7
        (0x04f,  14, 36458), // V_CMPS_TRU_F32_e64_gfx6_gfx7
        (0x050,  14, 36342), // V_CMPSX_F_F32_e64_gfx6_gfx7
        (0x051,  14, 36362), // V_CMPSX_LT_F32_e64_gfx6_gfx7
        (0x052,  14, 36338), // V_CMPSX_EQ_F32_e64_gfx6_gfx7
        (0x053,  14, 36354), // V_CMPSX_LE_F32_e64_gfx6_gfx7
        (0x054,  14, 36350), // V_CMPSX_GT_F32_e64_gfx6_gfx7
        (0x055,  14, 36358), // V_CMPSX_LG_F32_e64_gfx6_gfx7
        (0x056,  14, 36346), // V_CMPSX_GE_F32_e64_gfx6_gfx7
        (0x057,  14, 36390), // V_CMPSX_O_F32_e64_gfx6_gfx7
        (0x058,  14, 36398), // V_CMPSX_U_F32_e64_gfx6_gfx7
        (0x059,  14, 36370), // V_CMPSX_NGE_F32_e64_gfx6_gfx7
        (0x05a,  14, 36382), // V_CMPSX_NLG_F32_e64_gfx6_gfx7
        (0x05b,  14, 36374), // V_CMPSX_NGT_F32_e64_gfx6_gfx7
        (0x05c,  14, 36378), // V_CMPSX_NLE_F32_e64_gfx6_gfx7
        (0x05d,  14, 36366), // V_CMPSX_NEQ_F32_e64_gfx6_gfx7
        (0x05e,  14, 36386), // V_CMPSX_NLT_F32_e64_gfx6_gfx7
        (0x05f,  14, 36394), // V_CMPSX_TRU_F32_e64_gfx6_gfx7
        (0x060,  14, 36408), // V_CMPS_F_F64_e64_gfx6_gfx7
        (0x061,  14, 36428), // V_CMPS_LT_F64_e64_gfx6_gfx7
        (0x062,  14, 36404), // V_CMPS_EQ_F64_e64_gfx6_gfx7
        (0x063,  14, 36420), // V_CMPS_LE_F64_e64_gfx6_gfx7
        (0x064,  14, 36416), // V_CMPS_GT_F64_e64_gfx6_gfx7
        (0x065,  14, 36424), // V_CMPS_LG_F64_e64_gfx6_gfx7
        (0x066,  14, 36412), // V_CMPS_GE_F64_e64_gfx6_gfx7
        (0x067,  14, 36456), // V_CMPS_O_F64_e64_gfx6_gfx7
        (0x068,  14, 36464), // V_CMPS_U_F64_e64_gfx6_gfx7
        (0x069,  14, 36436), // V_CMPS_NGE_F64_e64_gfx6_gfx7
        (0x06a,  14, 36448), // V_CMPS_NLG_F64_e64_gfx6_gfx7
        (0x06b,  14, 36440), // V_CMPS_NGT_F64_e64_gfx6_gfx7
        (0x06c,  14, 36444), // V_CMPS_NLE_F64_e64_gfx6_gfx7
        (0x06d,  14, 36432), // V_CMPS_NEQ_F64_e64_gfx6_gfx7
        (0x06e,  14, 36452), // V_CMPS_NLT_F64_e64_gfx6_gfx7
        (0x06f,  14, 36460), // V_CMPS_TRU_F64_e64_gfx6_gfx7
        (0x070,  14, 36344), // V_CMPSX_F_F64_e64_gfx6_gfx7
        (0x071,  14, 36364), // V_CMPSX_LT_F64_e64_gfx6_gfx7
        (0x072,  14, 36340), // V_CMPSX_EQ_F64_e64_gfx6_gfx7
        (0x073,  14, 36356), // V_CMPSX_LE_F64_e64_gfx6_gfx7
        (0x074,  14, 36352), // V_CMPSX_GT_F64_e64_gfx6_gfx7
        (0x075,  14, 36360), // V_CMPSX_LG_F64_e64_gfx6_gfx7
        (0x076,  14, 36348), // V_CMPSX_GE_F64_e64_gfx6_gfx7
        (0x077,  14, 36392), // V_CMPSX_O_F64_e64_gfx6_gfx7
        (0x078,  14, 36400), // V_CMPSX_U_F64_e64_gfx6_gfx7
        (0x079,  14, 36372), // V_CMPSX_NGE_F64_e64_gfx6_gfx7
        (0x07a,  14, 36384), // V_CMPSX_NLG_F64_e64_gfx6_gfx7
        (0x07b,  14, 36376), // V_CMPSX_NGT_F64_e64_gfx6_gfx7
        (0x07c,  14, 36380), // V_CMPSX_NLE_F64_e64_gfx6_gfx7
        (0x07d,  14, 36368), // V_CMPSX_NEQ_F64_e64_gfx6_gfx7
        (0x07e,  14, 36388), // V_CMPSX_NLT_F64_e64_gfx6_gfx7
        (0x07f,  14, 36396), // V_CMPSX_TRU_F64_e64_gfx6_gfx7
        (0x080,  14, 38747), // V_CMP_F_I32_e64_gfx6_gfx7
        (0x081,  14, 39808), // V_CMP_LT_I32_e64_gfx6_gfx7
        (0x082,  14, 38574), // V_CMP_EQ_I32_e64_gfx6_gfx7
        (0x083,  14, 39464), // V_CMP_LE_I32_e64_gfx6_gfx7
        (0x084,  14, 39206), // V_CMP_GT_I32_e64_gfx6_gfx7
        (0x085,  14, 40066), // V_CMP_NE_I32_e64_gfx6_gfx7
        (0x086,  14, 38948), // V_CMP_GE_I32_e64_gfx6_gfx7
        (0x087,  14, 40755), // V_CMP_T_I32_e64_gfx6_gfx7
        (0x088,  14, 38402), // V_CMP_CLASS_F32_e64_gfx6_gfx7
        (0x090,  14, 36769), // V_CMPX_F_I32_e64_gfx6_gfx7
        (0x091,  14, 37538), // V_CMPX_LT_I32_e64_gfx6_gfx7
        (0x092,  14, 36636), // V_CMPX_EQ_I32_e64_gfx6_gfx7
        (0x093,  14, 37290), // V_CMPX_LE_I32_e64_gfx6_gfx7
        (0x094,  14, 37104), // V_CMPX_GT_I32_e64_gfx6_gfx7
        (0x095,  14, 37724), // V_CMPX_NE_I32_e64_gfx6_gfx7
        (0x096,  14, 36918), // V_CMPX_GE_I32_e64_gfx6_gfx7
        (0x097,  14, 38229), // V_CMPX_T_I32_e64_gfx6_gfx7
        (0x098,  14, 36512), // V_CMPX_CLASS_F32_e64_gfx6_gfx7
        (0x0a0,  14, 38758), // V_CMP_F_I64_e64_gfx6_gfx7
        (0x0a1,  14, 39821), // V_CMP_LT_I64_e64_gfx6_gfx7
        (0x0a2,  14, 38587), // V_CMP_EQ_I64_e64_gfx6_gfx7
        (0x0a3,  14, 39477), // V_CMP_LE_I64_e64_gfx6_gfx7
        (0x0a4,  14, 39219), // V_CMP_GT_I64_e64_gfx6_gfx7
        (0x0a5,  14, 40079), // V_CMP_NE_I64_e64_gfx6_gfx7
        (0x0a6,  14, 38961), // V_CMP_GE_I64_e64_gfx6_gfx7
        (0x0a7,  14, 40766), // V_CMP_T_I64_e64_gfx6_gfx7
        (0x0a8,  14, 38415), // V_CMP_CLASS_F64_e64_gfx6_gfx7
        (0x0b0,  14, 36780), // V_CMPX_F_I64_e64_gfx6_gfx7
        (0x0b1,  14, 37551), // V_CMPX_LT_I64_e64_gfx6_gfx7
        (0x0b2,  14, 36649), // V_CMPX_EQ_I64_e64_gfx6_gfx7
        (0x0b3,  14, 37303), // V_CMPX_LE_I64_e64_gfx6_gfx7
        (0x0b4,  14, 37117), // V_CMPX_GT_I64_e64_gfx6_gfx7
        (0x0b5,  14, 37737), // V_CMPX_NE_I64_e64_gfx6_gfx7
        (0x0b6,  14, 36931), // V_CMPX_GE_I64_e64_gfx6_gfx7
        (0x0b7,  14, 38240), // V_CMPX_T_I64_e64_gfx6_gfx7
        (0x0b8,  14, 36525), // V_CMPX_CLASS_F64_e64_gfx6_gfx7
        (0x0c0,  14, 38778), // V_CMP_F_U32_e64_gfx6_gfx7
        (0x0c1,  14, 39894), // V_CMP_LT_U32_e64_gfx6_gfx7
        (0x0c2,  14, 38660), // V_CMP_EQ_U32_e64_gfx6_gfx7
        (0x0c3,  14, 39550), // V_CMP_LE_U32_e64_gfx6_gfx7
        (0x0c4,  14, 39292), // V_CMP_GT_U32_e64_gfx6_gfx7
        (0x0c5,  14, 40152), // V_CMP_NE_U32_e64_gfx6_gfx7
        (0x0c6,  14, 39034), // V_CMP_GE_U32_e64_gfx6_gfx7
        (0x0c7,  14, 40786), // V_CMP_T_U32_e64_gfx6_gfx7
        (0x0d0,  14, 36796), // V_CMPX_F_U32_e64_gfx6_gfx7
        (0x0d1,  14, 37600), // V_CMPX_LT_U32_e64_gfx6_gfx7
        (0x0d2,  14, 36698), // V_CMPX_EQ_U32_e64_gfx6_gfx7
        (0x0d3,  14, 37352), // V_CMPX_LE_U32_e64_gfx6_gfx7
        (0x0d4,  14, 37166), // V_CMPX_GT_U32_e64_gfx6_gfx7
        (0x0d5,  14, 37786), // V_CMPX_NE_U32_e64_gfx6_gfx7
        (0x0d6,  14, 36980), // V_CMPX_GE_U32_e64_gfx6_gfx7
        (0x0d7,  14, 38256), // V_CMPX_T_U32_e64_gfx6_gfx7
        (0x0e0,  14, 38789), // V_CMP_F_U64_e64_gfx6_gfx7
        (0x0e1,  14, 39907), // V_CMP_LT_U64_e64_gfx6_gfx7
        (0x0e2,  14, 38673), // V_CMP_EQ_U64_e64_gfx6_gfx7
        (0x0e3,  14, 39563), // V_CMP_LE_U64_e64_gfx6_gfx7
        (0x0e4,  14, 39305), // V_CMP_GT_U64_e64_gfx6_gfx7
        (0x0e5,  14, 40165), // V_CMP_NE_U64_e64_gfx6_gfx7
        (0x0e6,  14, 39047), // V_CMP_GE_U64_e64_gfx6_gfx7
        (0x0e7,  14, 40797), // V_CMP_T_U64_e64_gfx6_gfx7
        (0x0f0,  14, 36807), // V_CMPX_F_U64_e64_gfx6_gfx7
        (0x0f1,  14, 37613), // V_CMPX_LT_U64_e64_gfx6_gfx7
        (0x0f2,  14, 36711), // V_CMPX_EQ_U64_e64_gfx6_gfx7
        (0x0f3,  14, 37365), // V_CMPX_LE_U64_e64_gfx6_gfx7
        (0x0f4,  14, 37179), // V_CMPX_GT_U64_e64_gfx6_gfx7
        (0x0f5,  14, 37799), // V_CMPX_NE_U64_e64_gfx6_gfx7
        (0x0f6,  14, 36993), // V_CMPX_GE_U64_e64_gfx6_gfx7
        (0x0f7,  14, 38267), // V_CMPX_T_U64_e64_gfx6_gfx7
        (0x100,  15, 40928), // V_CNDMASK_B32_e64_gfx6_gfx7
        (0x103,  14, 35915), // V_ADD_F32_e64_gfx6_gfx7
        (0x104,  14, 46874), // V_SUB_F32_e64_gfx6_gfx7
        (0x105,  14, 46742), // V_SUBREV_F32_e64_gfx6_gfx7
        (0x106,  14, 44398), // V_MAC_LEGACY_F32_e64_gfx6_gfx7
        (0x107,  14, 45722), // V_MUL_LEGACY_F32_e64_gfx6_gfx7
        (0x108,  14, 45616), // V_MUL_F32_e64_gfx6_gfx7
        (0x109,  14, 45710), // V_MUL_I32_I24_e64_gfx6_gfx7
        (0x10a,  14, 45648), // V_MUL_HI_I32_I24_e64_gfx6_gfx7
        (0x10b,  14, 45775), // V_MUL_U32_U24_e64_gfx6_gfx7
        (0x10c,  14, 45679), // V_MUL_HI_U32_U24_e64_gfx6_gfx7
        (0x10d,  14, 45334), // V_MIN_LEGACY_F32_e64_gfx6_gfx7
        (0x10e,  14, 44735), // V_MAX_LEGACY_F32_e64_gfx6_gfx7
        (0x10f,  14, 45280), // V_MIN_F32_e64_gfx6_gfx7
        (0x110,  14, 44681), // V_MAX_F32_e64_gfx6_gfx7
        (0x111,  14, 45326), // V_MIN_I32_e64_gfx6_gfx7
        (0x112,  14, 44727), // V_MAX_I32_e64_gfx6_gfx7
        (0x113,  14, 45394), // V_MIN_U32_e64_gfx6_gfx7
        (0x114,  14, 44795), // V_MAX_U32_e64_gfx6_gfx7
        (0x115,  14, 44379), // V_LSHR_B32_e64_gfx6_gfx7
        (0x116,  14, 44367), // V_LSHRREV_B32_e64_gfx6_gfx7
        (0x117,  14, 36144), // V_ASHR_I32_e64_gfx6_gfx7
        (0x118,  14, 36132), // V_ASHRREV_I32_e64_gfx6_gfx7
        (0x119,  14, 44320), // V_LSHL_B32_e64_gfx6_gfx7
        (0x11a,  14, 44296), // V_LSHLREV_B32_e64_gfx6_gfx7
        (0x11b,  14, 36082), // V_AND_B32_e64_gfx6_gfx7
        (0x11c,  14, 45885), // V_OR_B32_e64_gfx6_gfx7
        (0x11d,  14, 47273), // V_XOR_B32_e64_gfx6_gfx7
        (0x11e,  14, 36199), // V_BFM_B32_e64_gfx6_gfx7
        (0x11f,  14, 44392), // V_MAC_F32_e64_gfx6_gfx7
        (0x122,  14, 36162), // V_BCNT_U32_B32_e64_gfx6_gfx7
        (0x123,  14, 44820), // V_MBCNT_LO_U32_B32_e64_gfx6_gfx7
        (0x124,  14, 44810), // V_MBCNT_HI_U32_B32_e64_gfx6_gfx7
        (0x125,  14, 35930), // V_ADD_I32_e64_gfx6_gfx7
        (0x126,  14, 46881), // V_SUB_I32_e64_gfx6_gfx7
        (0x127,  14, 46748), // V_SUBREV_I32_e64_gfx6_gfx7
        (0x128,  15, 35817), // V_ADDC_U32_e64_gfx6_gfx7
        (0x129,  15, 46644), // V_SUBB_U32_e64_gfx6_gfx7
        (0x12a,  15, 46634), // V_SUBBREV_U32_e64_gfx6_gfx7
        (0x12b,  14, 44162), // V_LDEXP_F32_e64_gfx6_gfx7
        (0x12c,  14, 41685), // V_CVT_PKACCUM_U8_F32_e64_gfx6_gfx7
        (0x12d,  14, 41691), // V_CVT_PKNORM_I16_F32_e64_gfx6_gfx7
        (0x12e,  14, 41697), // V_CVT_PKNORM_U16_F32_e64_gfx6_gfx7
        (0x12f,  14, 41704), // V_CVT_PKRTZ_F16_F32_e64_gfx6_gfx7
        (0x130,  14, 41877), // V_CVT_PK_U16_U32_e64_gfx6_gfx7
        (0x131,  14, 41813), // V_CVT_PK_I16_I32_e64_gfx6_gfx7
        (0x140,  15, 44460), // V_MAD_LEGACY_F32_gfx6_gfx7
        (0x141,  15, 44414), // V_MAD_F32_gfx6_gfx7
        (0x142,  15, 44452), // V_MAD_I32_I24_gfx6_gfx7
        (0x143,  15, 44507), // V_MAD_U32_U24_gfx6_gfx7
        (0x144,  15, 41024), // V_CUBEID_F32_gfx6_gfx7
        (0x145,  15, 41042), // V_CUBESC_F32_gfx6_gfx7
        (0x146,  15, 41051), // V_CUBETC_F32_gfx6_gfx7
        (0x147,  15, 41033), // V_CUBEMA_F32_gfx6_gfx7
        (0x148,  15, 36180), // V_BFE_U32_gfx6_gfx7
        (0x149,  15, 36171), // V_BFE_I32_gfx6_gfx7
        (0x14a,  15, 36189), // V_BFI_B32_gfx6_gfx7
        (0x14b,  15, 43816), // V_FMA_F32_gfx6_gfx7
        (0x14c,  15, 43823), // V_FMA_F64_gfx6_gfx7
        (0x14d,  15, 44178), // V_LERP_U8_gfx6_gfx7
        (0x14e,  15, 36031), // V_ALIGNBIT_B32_gfx6_gfx7
        (0x14f,  15, 36047), // V_ALIGNBYTE_B32_gfx6_gfx7
        (0x150,  15, 45550), // V_MULLIT_F32_gfx6_gfx7
        (0x151,  15, 45126), // V_MIN3_F32_gfx6_gfx7
        (0x152,  15, 45149), // V_MIN3_I32_gfx6_gfx7
        (0x153,  15, 45181), // V_MIN3_U32_gfx6_gfx7
        (0x154,  15, 44527), // V_MAX3_F32_gfx6_gfx7
        (0x155,  15, 44550), // V_MAX3_I32_gfx6_gfx7
        (0x156,  15, 44582), // V_MAX3_U32_gfx6_gfx7
        (0x157,  15, 44834), // V_MED3_F32_gfx6_gfx7
        (0x158,  15, 44857), // V_MED3_I32_gfx6_gfx7
        (0x159,  15, 44889), // V_MED3_U32_gfx6_gfx7
        (0x15a,  15, 46384), // V_SAD_U8_gfx6_gfx7
        (0x15b,  15, 46357), // V_SAD_HI_U8_gfx6_gfx7
        (0x15c,  15, 46366), // V_SAD_U16_gfx6_gfx7
        (0x15d,  15, 46375), // V_SAD_U32_gfx6_gfx7
        (0x15e,  15, 41886), // V_CVT_PK_U8_F32_gfx6_gfx7
        (0x15f,  15, 42144), // V_DIV_FIXUP_F32_gfx6_gfx7
        (0x160,  15, 42151), // V_DIV_FIXUP_F64_gfx6_gfx7
        (0x161,  14, 44321), // V_LSHL_B64_gfx6_gfx7
        (0x162,  14, 44380), // V_LSHR_B64_gfx6_gfx7
        (0x163,  14, 36145), // V_ASHR_I64_gfx6_gfx7
        (0x164,  14, 35926), // V_ADD_F64_gfx6_gfx7
        (0x165,  14, 45627), // V_MUL_F64_gfx6_gfx7
        (0x166,  14, 45287), // V_MIN_F64_gfx6_gfx7
        (0x167,  14, 44688), // V_MAX_F64_gfx6_gfx7
        (0x168,  14, 44169), // V_LDEXP_F64_gfx6_gfx7
        (0x169,  14, 45754), // V_MUL_LO_U32_gfx6_gfx7
        (0x16a,  14, 45689), // V_MUL_HI_U32_gfx6_gfx7
        (0x16b,  14, 45729), // V_MUL_LO_I32_gfx6_gfx7
        (0x16c,  14, 45658), // V_MUL_HI_I32_gfx6_gfx7
        (0x16d,  15, 42169), // V_DIV_SCALE_F32_gfx6_gfx7
        (0x16e,  15, 42176), // V_DIV_SCALE_F64_gfx6_gfx7
        (0x16f,  15, 42157), // V_DIV_FMAS_F32_gfx6_gfx7
        (0x170,  15, 42164), // V_DIV_FMAS_F64_gfx6_gfx7
        (0x171,  15, 45541), // V_MSAD_U8_gfx6_gfx7
        (0x172,  16, 46069), // V_QSAD_PK_U16_U8_gfx7
        (0x173,  15, 45527), // V_MQSAD_PK_U16_U8_gfx6_gfx7
        (0x174,  14, 47038), // V_TRIG_PREOP_F64_gfx6_gfx7
        (0x175,  16, 45532), // V_MQSAD_U32_U8_gfx7
        (0x176,  16, 44513), // V_MAD_U64_U32_gfx7
        (0x177,  16, 44456), // V_MAD_I64_I32_gfx7
        (0x180,  17, 45793), // V_NOP_e64_gfx6_gfx7
        (0x181,  18, 45512), // V_MOV_B32_e64_gfx6_gfx7
        (0x183,  18, 41554), // V_CVT_I32_F64_e64_gfx6_gfx7
        (0x184,  18, 41446), // V_CVT_F64_I32_e64_gfx6_gfx7
        (0x185,  18, 41297), // V_CVT_F32_I32_e64_gfx6_gfx7
        (0x186,  18, 41321), // V_CVT_F32_U32_e64_gfx6_gfx7
        (0x187,  18, 42084), // V_CVT_U32_F32_e64_gfx6_gfx7
        (0x188,  18, 41538), // V_CVT_I32_F32_e64_gfx6_gfx7
        (0x18a,  18, 41096), // V_CVT_F16_F32_e64_gfx6_gfx7
        (0x18b,  18, 41238), // V_CVT_F32_F16_e64_gfx6_gfx7
        (0x18c,  18, 41895), // V_CVT_RPI_I32_F32_e64_gfx6_gfx7
        (0x18d,  18, 41480), // V_CVT_FLR_I32_F32_e64_gfx6_gfx7
        (0x18e,  18, 41679), // V_CVT_OFF_F32_I4_e64_gfx6_gfx7
        (0x18f,  18, 41254), // V_CVT_F32_F64_e64_gfx6_gfx7
        (0x190,  18, 41433), // V_CVT_F64_F32_e64_gfx6_gfx7
        (0x191,  18, 41345), // V_CVT_F32_UBYTE0_e64_gfx6_gfx7
        (0x192,  18, 41369), // V_CVT_F32_UBYTE1_e64_gfx6_gfx7
        (0x193,  18, 41393), // V_CVT_F32_UBYTE2_e64_gfx6_gfx7
        (0x194,  18, 41417), // V_CVT_F32_UBYTE3_e64_gfx6_gfx7
        (0x195,  18, 42100), // V_CVT_U32_F64_e64_gfx6_gfx7
        (0x196,  18, 41459), // V_CVT_F64_U32_e64_gfx6_gfx7
        (0x197,  19, 47109), // V_TRUNC_F64_e64_gfx7
        (0x198,  19, 36305), // V_CEIL_F64_e64_gfx7
        (0x199,  19, 46261), // V_RNDNE_F64_e64_gfx7
        (0x19a,  19, 43711), // V_FLOOR_F64_e64_gfx7
        (0x1a0,  18, 43913), // V_FRACT_F32_e64_gfx6_gfx7
        (0x1a1,  18, 47093), // V_TRUNC_F32_e64_gfx6_gfx7
        (0x1a2,  18, 36289), // V_CEIL_F32_e64_gfx6_gfx7
        (0x1a3,  18, 46245), // V_RNDNE_F32_e64_gfx6_gfx7
        (0x1a4,  18, 43695), // V_FLOOR_F32_e64_gfx6_gfx7
        (0x1a5,  18, 43594), // V_EXP_F32_e64_gfx6_gfx7
        (0x1a6,  18, 44193), // V_LOG_CLAMP_F32_e64_gfx6_gfx7
        (0x1a7,  18, 44247), // V_LOG_F32_e64_gfx6_gfx7
        (0x1a8,  18, 46084), // V_RCP_CLAMP_F32_e64_gfx6_gfx7
        (0x1a9,  18, 46181), // V_RCP_LEGACY_F32_e64_gfx6_gfx7
        (0x1aa,  18, 46140), // V_RCP_F32_e64_gfx6_gfx7
        (0x1ab,  18, 46175), // V_RCP_IFLAG_F32_e64_gfx6_gfx7
        (0x1ac,  18, 46276), // V_RSQ_CLAMP_F32_e64_gfx6_gfx7
        (0x1ad,  18, 46349), // V_RSQ_LEGACY_F32_e64_gfx6_gfx7
        (0x1ae,  18, 46332), // V_RSQ_F32_e64_gfx6_gfx7
        (0x1af,  18, 46154), // V_RCP_F64_e64_gfx6_gfx7
        (0x1b0,  18, 46086), // V_RCP_CLAMP_F64_e64_gfx6_gfx7
        (0x1b1,  18, 46346), // V_RSQ_F64_e64_gfx6_gfx7
        (0x1b2,  18, 46278), // V_RSQ_CLAMP_F64_e64_gfx6_gfx7
        (0x1b3,  18, 46611), // V_SQRT_F32_e64_gfx6_gfx7
        (0x1b4,  18, 46625), // V_SQRT_F64_e64_gfx6_gfx7
        (0x1b5,  18, 46513), // V_SIN_F32_e64_gfx6_gfx7
        (0x1b6,  18, 41000), // V_COS_F32_e64_gfx6_gfx7
        (0x1b7,  18, 45841), // V_NOT_B32_e64_gfx6_gfx7
        (0x1b8,  18, 36220), // V_BFREV_B32_e64_gfx6_gfx7
        (0x1b9,  18, 43625), // V_FFBH_U32_e64_gfx6_gfx7
        (0x1ba,  18, 43637), // V_FFBL_B32_e64_gfx6_gfx7
        (0x1bb,  18, 43613), // V_FFBH_I32_e64_gfx6_gfx7
        (0x1bc,  18, 44000), // V_FREXP_EXP_I32_F64_e64_gfx6_gfx7
        (0x1bd,  18, 44071), // V_FREXP_MANT_F64_e64_gfx6_gfx7
        (0x1be,  18, 43929), // V_FRACT_F64_e64_gfx6_gfx7
        (0x1bf,  18, 43984), // V_FREXP_EXP_I32_F32_e64_gfx6_gfx7
        (0x1c0,  18, 44055), // V_FREXP_MANT_F32_e64_gfx6_gfx7
        (0x1c1,  17, 36311), // V_CLREXCP_e64_gfx6_gfx7
        (0x1c2,  18, 45419), // V_MOVRELD_B32_e64_gfx6_gfx7
        (0x1c3,  18, 45478), // V_MOVRELS_B32_e64_gfx6_gfx7
        (0x1c4,  18, 45457), // V_MOVRELSD_B32_e64_gfx6_gfx7
        (0x1c5,  19, 44255), // V_LOG_LEGACY_F32_e64_gfx7
        (0x1c6,  19, 43602), // V_EXP_LEGACY_F32_e64_gfx7
    ] },
    // VINTRP
    Format { prefix: "110010", opcode: Field::bits(17, 16), rows: &[
        (0x000,   5, 44099), // V_INTERP_P1_F32_si
        (0x001,   5, 44113), // V_INTERP_P2_F32_si
        (0x002,   5, 44077), // V_INTERP_MOV_F32_si
    ] },
    // DS
    Format { prefix: "110110", opcode: Field::bits(25, 18), rows: &[
        (0x000,  17, 15256), // DS_ADD_U32_gfx6_gfx7
        (0x001,  17, 15912), // DS_SUB_U32_gfx6_gfx7
        (0x002,  17, 15877), // DS_RSUB_U32_gfx6_gfx7
        (0x003,  17, 15460), // DS_INC_U32_gfx6_gfx7
        (0x004,  17, 15403), // DS_DEC_U32_gfx6_gfx7
        (0x005,  17, 15584), // DS_MIN_I32_gfx6_gfx7
        (0x006,  17, 15488), // DS_MAX_I32_gfx6_gfx7
        (0x007,  17, 15656), // DS_MIN_U32_gfx6_gfx7
        (0x008,  17, 15560), // DS_MAX_U32_gfx6_gfx7
        (0x009,  17, 15268), // DS_AND_B32_gfx6_gfx7
        (0x00a,  17, 15705), // DS_OR_B32_gfx6_gfx7
        (0x00b,  17, 16059), // DS_XOR_B32_gfx6_gfx7
        (0x00c,  17, 15668), // DS_MSKOR_B32_gfx6_gfx7
        (0x00d,  17, 15983), // DS_WRITE_B32_gfx6_gfx7
        (0x00e,  17, 15949), // DS_WRITE2_B32_gfx6_gfx7
        (0x00f,  17, 15935), // DS_WRITE2ST64_B32_gfx6_gfx7
        (0x010,  17, 15327), // DS_CMPST_B32_gfx6_gfx7
        (0x011,  17, 15337), // DS_CMPST_F32_gfx6_gfx7
        (0x012,  17, 15572), // DS_MIN_F32_gfx6_gfx7
        (0x013,  17, 15476), // DS_MAX_F32_gfx6_gfx7
        (0x014,  20, 15696), // DS_NOP_gfx6_gfx7
        (0x018,  21, 15431), // DS_GWS_SEMA_RELEASE_ALL_gfx7
        (0x019,  22, 15419), // DS_GWS_INIT_gfx6_gfx7
        (0x01a,  22, 15435), // DS_GWS_SEMA_V_gfx6_gfx7
        (0x01b,  22, 15423), // DS_GWS_SEMA_BR_gfx6_gfx7
        (0x01c,  22, 15427), // DS_GWS_SEMA_P_gfx6_gfx7
        (0x01d,  22, 15415), // DS_GWS_BARRIER_gfx6_gfx7
        (0x01e,  17, 15999), // DS_WRITE_B8_gfx6_gfx7
        (0x01f,  17, 15977), // DS_WRITE_B16_gfx6_gfx7
        (0x020,  17, 15234), // DS_ADD_RTN_U32_gfx6_gfx7
        (0x021,  17, 15892), // DS_SUB_RTN_U32_gfx6_gfx7
        (0x022,  17, 15857), // DS_RSUB_RTN_U32_gfx6_gfx7
        (0x023,  17, 15440), // DS_INC_RTN_U32_gfx6_gfx7
        (0x024,  17, 15383), // DS_DEC_RTN_U32_gfx6_gfx7
        (0x025,  17, 15610), // DS_MIN_RTN_I32_gfx6_gfx7
        (0x026,  17, 15514), // DS_MAX_RTN_I32_gfx6_gfx7
        (0x027,  17, 15624), // DS_MIN_RTN_U32_gfx6_gfx7
        (0x028,  17, 15528), // DS_MAX_RTN_U32_gfx6_gfx7
        (0x029,  17, 15280), // DS_AND_RTN_B32_gfx6_gfx7
        (0x02a,  17, 15717), // DS_OR_RTN_B32_gfx6_gfx7
        (0x02b,  17, 16071), // DS_XOR_RTN_B32_gfx6_gfx7
        (0x02c,  17, 15682), // DS_MSKOR_RTN_B32_gfx6_gfx7
        (0x02d,  17, 16045), // DS_WRXCHG_RTN_B32_gfx6_gfx7
        (0x02e,  17, 16031), // DS_WRXCHG2_RTN_B32_gfx6_gfx7
        (0x02f,  17, 16017), // DS_WRXCHG2ST64_RTN_B32_gfx6_gfx7
        (0x030,  17, 15347), // DS_CMPST_RTN_B32_gfx6_gfx7
        (0x031,  17, 15357), // DS_CMPST_RTN_F32_gfx6_gfx7
        (0x032,  17, 15596), // DS_MIN_RTN_F32_gfx6_gfx7
        (0x033,  17, 15500), // DS_MAX_RTN_F32_gfx6_gfx7
        (0x034,  20, 15928), // DS_WRAP_RTN_B32_gfx7
        (0x035,  17, 15924), // DS_SWIZZLE_B32_gfx6_gfx7
        (0x036,  17, 15787), // DS_READ_B32_gfx6_gfx7
        (0x037,  17, 15765), // DS_READ2_B32_gfx6_gfx7
        (0x038,  17, 15753), // DS_READ2ST64_B32_gfx6_gfx7
        (0x039,  17, 15823), // DS_READ_I8_gfx6_gfx7
        (0x03a,  17, 15851), // DS_READ_U8_gfx6_gfx7
        (0x03b,  17, 15809), // DS_READ_I16_gfx6_gfx7
        (0x03c,  17, 15837), // DS_READ_U16_gfx6_gfx7
        (0x03d,  17, 15378), // DS_CONSUME_gfx6_gfx7
        (0x03e,  17, 15300), // DS_APPEND_gfx6_gfx7
        (0x03f,  22, 15700), // DS_ORDERED_COUNT_gfx6_gfx7
        (0x040,  17, 15262), // DS_ADD_U64_gfx6_gfx7
        (0x041,  17, 15918), // DS_SUB_U64_gfx6_gfx7
        (0x042,  17, 15883), // DS_RSUB_U64_gfx6_gfx7
        (0x043,  17, 15466), // DS_INC_U64_gfx6_gfx7
        (0x044,  17, 15409), // DS_DEC_U64_gfx6_gfx7
        (0x045,  17, 15590), // DS_MIN_I64_gfx6_gfx7
        (0x046,  17, 15494), // DS_MAX_I64_gfx6_gfx7
        (0x047,  17, 15662), // DS_MIN_U64_gfx6_gfx7
        (0x048,  17, 15566), // DS_MAX_U64_gfx6_gfx7
        (0x049,  17, 15274), // DS_AND_B64_gfx6_gfx7
        (0x04a,  17, 15711), // DS_OR_B64_gfx6_gfx7
        (0x04b,  17, 16065), // DS_XOR_B64_gfx6_gfx7
        (0x04c,  17, 15675), // DS_MSKOR_B64_gfx6_gfx7
        (0x04d,  17, 15989), // DS_WRITE_B64_gfx6_gfx7
        (0x04e,  17, 15956), // DS_WRITE2_B64_gfx6_gfx7
        (0x04f,  17, 15942), // DS_WRITE2ST64_B64_gfx6_gfx7
        (0x050,  17, 15332), // DS_CMPST_B64_gfx6_gfx7
        (0x051,  17, 15342), // DS_CMPST_F64_gfx6_gfx7
        (0x052,  17, 15578), // DS_MIN_F64_gfx6_gfx7
        (0x053,  17, 15482), // DS_MAX_F64_gfx6_gfx7
        (0x060,  17, 15241), // DS_ADD_RTN_U64_gfx6_gfx7
        (0x061,  17, 15899), // DS_SUB_RTN_U64_gfx6_gfx7
        (0x062,  17, 15864), // DS_RSUB_RTN_U64_gfx6_gfx7
        (0x063,  17, 15447), // DS_INC_RTN_U64_gfx6_gfx7
        (0x064,  17, 15390), // DS_DEC_RTN_U64_gfx6_gfx7
        (0x065,  17, 15617), // DS_MIN_RTN_I64_gfx6_gfx7
        (0x066,  17, 15521), // DS_MAX_RTN_I64_gfx6_gfx7
        (0x067,  17, 15631), // DS_MIN_RTN_U64_gfx6_gfx7
        (0x068,  17, 15535), // DS_MAX_RTN_U64_gfx6_gfx7
        (0x069,  17, 15287), // DS_AND_RTN_B64_gfx6_gfx7
        (0x06a,  17, 15724), // DS_OR_RTN_B64_gfx6_gfx7
        (0x06b,  17, 16078), // DS_XOR_RTN_B64_gfx6_gfx7
        (0x06c,  17, 15689), // DS_MSKOR_RTN_B64_gfx6_gfx7
        (0x06d,  17, 16052), // DS_WRXCHG_RTN_B64_gfx6_gfx7
        (0x06e,  17, 16038), // DS_WRXCHG2_RTN_B64_gfx6_gfx7
        (0x06f,  17, 16024), // DS_WRXCHG2ST64_RTN_B64_gfx6_gfx7
        (0x070,  17, 15352), // DS_CMPST_RTN_B64_gfx6_gfx7
        (0x071,  17, 15362), // DS_CMPST_RTN_F64_gfx6_gfx7
        (0x072,  17, 15603), // DS_MIN_RTN_F64_gfx6_gfx7
        (0x073,  17, 15507), // DS_MAX_RTN_F64_gfx6_gfx7
        (0x076,  17, 15796), // DS_READ_B64_gfx6_gfx7
        (0x077,  17, 15771), // DS_READ2_B64_gfx6_gfx7
        (0x078,  17, 15759), // DS_READ2ST64_B64_gfx6_gfx7
        (0x07e,  20, 15369), // DS_CONDXCHG32_RTN_B64_gfx7
        (0x080,  17, 15248), // DS_ADD_SRC2_U32_gfx6_gfx7
        (0x081,  17, 15904), // DS_SUB_SRC2_U32_gfx6_gfx7
        (0x082,  17, 15869), // DS_RSUB_SRC2_U32_gfx6_gfx7
        (0x083,  17, 15452), // DS_INC_SRC2_U32_gfx6_gfx7
        (0x084,  17, 15395), // DS_DEC_SRC2_U32_gfx6_gfx7
        (0x085,  17, 15642), // DS_MIN_SRC2_I32_gfx6_gfx7
        (0x086,  17, 15546), // DS_MAX_SRC2_I32_gfx6_gfx7
        (0x087,  17, 15648), // DS_MIN_SRC2_U32_gfx6_gfx7
        (0x088,  17, 15552), // DS_MAX_SRC2_U32_gfx6_gfx7
        (0x089,  17, 15292), // DS_AND_SRC2_B32_gfx6_gfx7
        (0x08a,  17, 15729), // DS_OR_SRC2_B32_gfx6_gfx7
        (0x08b,  17, 16083), // DS_XOR_SRC2_B32_gfx6_gfx7
        (0x08d,  17, 16009), // DS_WRITE_SRC2_B32_gfx6_gfx7
        (0x092,  17, 15636), // DS_MIN_SRC2_F32_gfx6_gfx7
        (0x093,  17, 15540), // DS_MAX_SRC2_F32_gfx6_gfx7
        (0x0c0,  17, 15251), // DS_ADD_SRC2_U64_gfx6_gfx7
        (0x0c1,  17, 15907), // DS_SUB_SRC2_U64_gfx6_gfx7
        (0x0c2,  17, 15872), // DS_RSUB_SRC2_U64_gfx6_gfx7
        (0x0c3,  17, 15455), // DS_INC_SRC2_U64_gfx6_gfx7
        (0x0c4,  17, 15398), // DS_DEC_SRC2_U64_gfx6_gfx7
        (0x0c5,  17, 15645), // DS_MIN_SRC2_I64_gfx6_gfx7
        (0x0c6,  17, 15549), // DS_MAX_SRC2_I64_gfx6_gfx7
        (0x0c7,  17, 15651), // DS_MIN_SRC2_U64_gfx6_gfx7
        (0x0c8,  17, 15555), // DS_MAX_SRC2_U64_gfx6_gfx7
        (0x0c9,  17, 15295), // DS_AND_SRC2_B64_gfx6_gfx7
        (0x0ca,  17, 15732), // DS_OR_SRC2_B64_gfx6_gfx7
        (0x0cb,  17, 16086), // DS_XOR_SRC2_B64_gfx6_gfx7
        (0x0cd,  17, 16012), // DS_WRITE_SRC2_B64_gfx6_gfx7
        (0x0d2,  17, 15639), // DS_MIN_SRC2_F64_gfx6_gfx7
        (0x0d3,  17, 15543), // DS_MAX_SRC2_F64_gfx6_gfx7
        (0x0de,  20, 16005), // DS_WRITE_B96_gfx7
        (0x0df,  20, 15967), // DS_WRITE_B128_gfx7
        (0x0fe,  20, 15803), // DS_READ_B96_gfx7
        (0x0ff,  20, 15781), // DS_READ_B128_gfx7
    ] },
    // FLAT
    Format { prefix: "110111", opcode: Field::bits(24, 18), rows: &[
        (0x008,  20, 16609), // FLAT_LOAD_UBYTE_ci
        (0x009,  20, 16577), // FLAT_LOAD_SBYTE_ci
        (0x00a,  20, 16615), // FLAT_LOAD_USHORT_ci
        (0x00b,  20, 16593), // FLAT_LOAD_SSHORT_ci
        (0x00c,  20, 16555), // FLAT_LOAD_DWORD_ci
        (0x00d,  20, 16537), // FLAT_LOAD_DWORDX2_ci
        (0x00e,  20, 16549), // FLAT_LOAD_DWORDX4_ci
        (0x00f,  20, 16543), // FLAT_LOAD_DWORDX3_ci
        (0x018,  20, 16628), // FLAT_STORE_BYTE_ci
        (0x01a,  20, 16663), // FLAT_STORE_SHORT_ci
        (0x01c,  20, 16652), // FLAT_STORE_DWORD_ci
        (0x01d,  20, 16634), // FLAT_STORE_DWORDX2_ci
        (0x01e,  20, 16646), // FLAT_STORE_DWORDX4_ci
        (0x01f,  20, 16640), // FLAT_STORE_DWORDX3_ci
        (0x030,  23, 16433), // FLAT_ATOMIC_SWAP_RTN_ci
        (0x030,  24, 16453),
        (0x031,  23, 16173), // FLAT_ATOMIC_CMPSWAP_RTN_ci
        (0x031,  24, 16193),
        (0x032,  23, 16121), // FLAT_ATOMIC_ADD_RTN_ci
        (0x032,  24, 16141),
        (0x033,  23, 16407), // FLAT_ATOMIC_SUB_RTN_ci
        (0x033,  24, 16427),
        (0x035,  23, 16381), // FLAT_ATOMIC_SMIN_RTN_ci
        (0x035,  24, 16401),
        (0x036,  23, 16485), // FLAT_ATOMIC_UMIN_RTN_ci
        (0x036,  24, 16505),
        (0x037,  23, 16355), // FLAT_ATOMIC_SMAX_RTN_ci
        (0x037,  24, 16375),
        (0x038,  23, 16459), // FLAT_ATOMIC_UMAX_RTN_ci
        (0x038,  24, 16479),
        (0x039,  23, 16147), // FLAT_ATOMIC_AND_RTN_ci
        (0x039,  24, 16167),
        (0x03a,  23, 16315), // FLAT_ATOMIC_OR_RTN_ci
        (0x03a,  24, 16335),
        (0x03b,  23, 16511), // FLAT_ATOMIC_XOR_RTN_ci
        (0x03b,  24, 16531),
        (0x03c,  23, 16271), // FLAT_ATOMIC_INC_RTN_ci
        (0x03c,  24, 16291),
        (0x03d,  23, 16207), // FLAT_ATOMIC_DEC_RTN_ci
        (0x03d,  24, 16227),
        (0x03e,  23, 16232), // FLAT_ATOMIC_FCMPSWAP_RTN_ci
        (0x03e,  24, 16239),
        (0x03f,  23, 16256), // FLAT_ATOMIC_FMIN_RTN_ci
        (0x03f,  24, 16266),
        (0x040,  23, 16242), // FLAT_ATOMIC_FMAX_RTN_ci
        (0x040,  24, 16252),
        (0x050,  23, 16441), // FLAT_ATOMIC_SWAP_X2_RTN_ci
        (0x050,  24, 16448),
        (0x051,  23, 16181), // FLAT_ATOMIC_CMPSWAP_X2_RTN_ci
        (0x051,  24, 16188),
        (0x052,  23, 16129), // FLAT_ATOMIC_ADD_X2_RTN_ci
        (0x052,  24, 16136),
        (0x053,  23, 16415), // FLAT_ATOMIC_SUB_X2_RTN_ci
        (0x053,  24, 16422),
        (0x055,  23, 16389), // FLAT_ATOMIC_SMIN_X2_RTN_ci
        (0x055,  24, 16396),
        (0x056,  23, 16493), // FLAT_ATOMIC_UMIN_X2_RTN_ci
        (0x056,  24, 16500),
        (0x057,  23, 16363), // FLAT_ATOMIC_SMAX_X2_RTN_ci
        (0x057,  24, 16370),
        (0x058,  23, 16467), // FLAT_ATOMIC_UMAX_X2_RTN_ci
        (0x058,  24, 16474),
        (0x059,  23, 16155), // FLAT_ATOMIC_AND_X2_RTN_ci
        (0x059,  24, 16162),
        (0x05a,  23, 16323), // FLAT_ATOMIC_OR_X2_RTN_ci
        (0x05a,  24, 16330),
        (0x05b,  23, 16519), // FLAT_ATOMIC_XOR_X2_RTN_ci
        (0x05b,  24, 16526),
        (0x05c,  23, 16279), // FLAT_ATOMIC_INC_X2_RTN_ci
        (0x05c,  24, 16286),
        (0x05d,  23, 16215), // FLAT_ATOMIC_DEC_X2_RTN_ci
        (0x05d,  24, 16222),
        (0x05e,  23, 16235), // FLAT_ATOMIC_FCMPSWAP_X2_RTN_ci
        (0x05e,  24, 16237),
        (0x05f,  23, 16262), // FLAT_ATOMIC_FMIN_X2_RTN_ci
        (0x05f,  24, 16264),
        (0x060,  23, 16248), // FLAT_ATOMIC_FMAX_X2_RTN_ci
        (0x060,  24, 16250),
    ] },
    // MUBUF
    Format { prefix: "111000", opcode: Field::bits(24, 18), rows: &[
        (0x000,  25, 13692), // BUFFER_LOAD_FORMAT_X_ADDR64_gfx6_gfx7
        (0x000,  26, 13695),
        (0x000,  27, 13700),
        (0x000,  28, 13703),
        (0x000,  29, 13705),
        (0x000,  30, 13709),
        (0x000,  31, 13713),
        (0x000,  32, 13717),
        (0x000,  33, 13722),
        (0x000,  34, 13727),
        (0x000,  35, 13730),
        (0x000,  36, 13733),
        (0x000,  37, 13737),
        (0x000,  38, 13741),
        (0x000,  39, 13745),
        (0x001,  40, 13638), // BUFFER_LOAD_FORMAT_XY_ADDR64_gfx6_gfx7
        (0x001,  41, 13641),
        (0x001,  42, 13646),
        (0x001,  43, 13651),
        (0x001,  44, 13656),
        (0x001,  45, 13659),
        (0x001,  46, 13662),
        (0x001,  47, 13666),
        (0x001,  48, 13670),
        (0x001,  49, 13674),
        (0x002,  40, 13584), // BUFFER_LOAD_FORMAT_XYZ_ADDR64_gfx6_gfx7
        (0x002,  41, 13587),
        (0x002,  42, 13592),
        (0x002,  43, 13597),
        (0x002,  44, 13602),
        (0x002,  45, 13605),
        (0x002,  46, 13608),
        (0x002,  47, 13612),
        (0x002,  48, 13616),
        (0x002,  49, 13620),
        (0x003,  40, 13530), // BUFFER_LOAD_FORMAT_XYZW_ADDR64_gfx6_gfx7
        (0x003,  41, 13533),
        (0x003,  42, 13538),
        (0x003,  43, 13543),
        (0x003,  44, 13548),
        (0x003,  45, 13551),
        (0x003,  46, 13554),
        (0x003,  47, 13558),
        (0x003,  48, 13562),
        (0x003,  49, 13566),
        (0x004,  40, 15039), // BUFFER_STORE_FORMAT_X_ADDR64_gfx6_gfx7
        (0x004,  41, 15042),
        (0x004,  42, 15047),
        (0x004,  43, 15052),
        (0x004,  44, 15057),
        (0x004,  45, 15060),
        (0x004,  46, 15063),
        (0x004,  47, 15067),
        (0x004,  48, 15071),
        (0x004,  49, 15075),
        (0x005,  40, 14985), // BUFFER_STORE_FORMAT_XY_ADDR64_gfx6_gfx7
        (0x005,  41, 14988),
        (0x005,  42, 14993),
        (0x005,  43, 14998),
        (0x005,  44, 15003),
        (0x005,  45, 15006),
        (0x005,  46, 15009),
        (0x005,  47, 15013),
        (0x005,  48, 15017),
        (0x005,  49, 15021),
        (0x006,  40, 14931), // BUFFER_STORE_FORMAT_XYZ_ADDR64_gfx6_gfx7
        (0x006,  41, 14934),
        (0x006,  42, 14939),
        (0x006,  43, 14944),
        (0x006,  44, 14949),
        (0x006,  45, 14952),
        (0x006,  46, 14955),
        (0x006,  47, 14959),
        (0x006,  48, 14963),
        (0x006,  49, 14967),
        (0x007,  40, 14877), // BUFFER_STORE_FORMAT_XYZW_ADDR64_gfx6_gfx7
        (0x007,  41, 14880),
        (0x007,  42, 14885),
        (0x007,  43, 14890),
        (0x007,  44, 14895),
        (0x007,  45, 14898),
        (0x007,  46, 14901),
        (0x007,  47, 14905),
        (0x007,  48, 14909),
        (0x007,  49, 14913),
        (0x008,  25, 14081), // BUFFER_LOAD_UBYTE_ADDR64_gfx6_gfx7
        (0x008,  26, 14084),
        (0x008,  27, 14177),
        (0x008,  28, 14180),
        (0x008,  29, 14182),
        (0x008,  30, 14186),
        (0x008,  31, 14190),
        (0x008,  32, 14194),
        (0x008,  33, 14199),
        (0x008,  34, 14204),
        (0x008,  35, 14207),
        (0x008,  36, 14210),
        (0x008,  37, 14214),
        (0x008,  38, 14218),
        (0x008,  39, 14222),
        (0x009,  25, 13763), // BUFFER_LOAD_SBYTE_ADDR64_gfx6_gfx7
        (0x009,  26, 13766),
        (0x009,  27, 13859),
        (0x009,  28, 13862),
        (0x009,  29, 13864),
        (0x009,  30, 13868),
        (0x009,  31, 13872),
        (0x009,  32, 13876),
        (0x009,  33, 13881),
        (0x009,  34, 13886),
        (0x009,  35, 13889),
        (0x009,  36, 13892),
        (0x009,  37, 13896),
        (0x009,  38, 13900),
        (0x009,  39, 13904),
        (0x00a,  25, 14240), // BUFFER_LOAD_USHORT_ADDR64_gfx6_gfx7
        (0x00a,  26, 14243),
        (0x00a,  27, 14248),
        (0x00a,  28, 14251),
        (0x00a,  29, 14253),
        (0x00a,  30, 14257),
        (0x00a,  31, 14261),
        (0x00a,  32, 14265),
        (0x00a,  33, 14270),
        (0x00a,  34, 14275),
        (0x00a,  35, 14278),
        (0x00a,  36, 14281),
        (0x00a,  37, 14285),
        (0x00a,  38, 14289),
        (0x00a,  39, 14293),
        (0x00b,  25, 14010), // BUFFER_LOAD_SSHORT_ADDR64_gfx6_gfx7
        (0x00b,  26, 14013),
        (0x00b,  27, 14018),
        (0x00b,  28, 14021),
        (0x00b,  29, 14023),
        (0x00b,  30, 14027),
        (0x00b,  31, 14031),
        (0x00b,  32, 14035),
        (0x00b,  33, 14040),
        (0x00b,  34, 14045),
        (0x00b,  35, 14048),
        (0x00b,  36, 14051),
        (0x00b,  37, 14055),
        (0x00b,  38, 14059),
        (0x00b,  39, 14063),
        (0x00c,  25, 13207), // BUFFER_LOAD_DWORD_ADDR64_gfx6_gfx7
        (0x00c,  26, 13210),
        (0x00c,  27, 13215),
        (0x00c,  28, 13218),
        (0x00c,  29, 13220),
        (0x00c,  30, 13224),
        (0x00c,  31, 13228),
        (0x00c,  32, 13232),
        (0x00c,  33, 13237),
        (0x00c,  34, 13242),
        (0x00c,  35, 13245),
        (0x00c,  36, 13248),
        (0x00c,  37, 13252),
        (0x00c,  38, 13256),
        (0x00c,  39, 13260),
        (0x00d,  40, 13029), // BUFFER_LOAD_DWORDX2_ADDR64_gfx6_gfx7
        (0x00d,  41, 13032),
        (0x00d,  42, 13037),
        (0x00d,  43, 13042),
        (0x00d,  44, 13047),
        (0x00d,  45, 13050),
        (0x00d,  46, 13053),
        (0x00d,  47, 13057),
        (0x00d,  48, 13061),
        (0x00d,  49, 13065),
        (0x00e,  40, 13145), // BUFFER_LOAD_DWORDX4_ADDR64_gfx6_gfx7
        (0x00e,  41, 13148),
        (0x00e,  42, 13153),
        (0x00e,  43, 13166),
        (0x00e,  44, 13171),
        (0x00e,  45, 13174),
        (0x00e,  46, 13177),
        (0x00e,  47, 13181),
        (0x00e,  48, 13185),
        (0x00e,  49, 13189),
        (0x00f,  40, 13083), // BUFFER_LOAD_DWORDX3_ADDR64_gfx6_gfx7
        (0x00f,  41, 13086),
        (0x00f,  42, 13091),
        (0x00f,  43, 13104),
        (0x00f,  44, 13109),
        (0x00f,  45, 13112),
        (0x00f,  46, 13115),
        (0x00f,  47, 13119),
        (0x00f,  48, 13123),
        (0x00f,  49, 13127),
        (0x018,  40, 14311), // BUFFER_STORE_BYTE_ADDR64_gfx6_gfx7
        (0x018,  41, 14314),
        (0x018,  42, 14363),
        (0x018,  43, 14368),
        (0x018,  44, 14373),
        (0x018,  45, 14376),
        (0x018,  46, 14379),
        (0x018,  47, 14383),
        (0x018,  48, 14387),
        (0x018,  49, 14391),
        (0x01a,  40, 15095), // BUFFER_STORE_SHORT_ADDR64_gfx6_gfx7
        (0x01a,  41, 15098),
        (0x01a,  42, 15147),
        (0x01a,  43, 15152),
        (0x01a,  44, 15157),
        (0x01a,  45, 15160),
        (0x01a,  46, 15163),
        (0x01a,  47, 15167),
        (0x01a,  48, 15171),
        (0x01a,  49, 15175),
        (0x01c,  40, 14571), // BUFFER_STORE_DWORD_ADDR64_gfx6_gfx7
        (0x01c,  41, 14574),
        (0x01c,  42, 14579),
        (0x01c,  43, 14584),
        (0x01c,  44, 14589),
        (0x01c,  45, 14592),
        (0x01c,  46, 14595),
        (0x01c,  47, 14599),
        (0x01c,  48, 14603),
        (0x01c,  49, 14607),
        (0x01d,  40, 14409), // BUFFER_STORE_DWORDX2_ADDR64_gfx6_gfx7
        (0x01d,  41, 14412),
        (0x01d,  42, 14417),
        (0x01d,  43, 14422),
        (0x01d,  44, 14427),
        (0x01d,  45, 14430),
        (0x01d,  46, 14433),
        (0x01d,  47, 14437),
        (0x01d,  48, 14441),
        (0x01d,  49, 14445),
        (0x01e,  40, 14517), // BUFFER_STORE_DWORDX4_ADDR64_gfx6_gfx7
        (0x01e,  41, 14520),
        (0x01e,  42, 14525),
        (0x01e,  43, 14530),
        (0x01e,  44, 14535),
        (0x01e,  45, 14538),
        (0x01e,  46, 14541),
        (0x01e,  47, 14545),
        (0x01e,  48, 14549),
        (0x01e,  49, 14553),
        (0x01f,  40, 14463), // BUFFER_STORE_DWORDX3_ADDR64_gfx6_gfx7
        (0x01f,  41, 14466),
        (0x01f,  42, 14471),
        (0x01f,  43, 14476),
        (0x01f,  44, 14481),
        (0x01f,  45, 14484),
        (0x01f,  46, 14487),
        (0x01f,  47, 14491),
        (0x01f,  48, 14495),
        (0x01f,  49, 14499),
        (0x030,  50, 12559), // BUFFER_ATOMIC_SWAP_ADDR64_RTN_gfx6_gfx7
        (0x030,  51, 12560),
        (0x030,  52, 12563),
        (0x030,  53, 12568),
        (0x030,  54, 12573),
        (0x030,  55, 12578),
        (0x030,  56, 12583),
        (0x030,  57, 12588),
        (0x030,  58, 12593),
        (0x030,  59, 12598),
        (0x031,  50, 11375), // BUFFER_ATOMIC_CMPSWAP_ADDR64_RTN_gfx6_gfx7
        (0x031,  51, 11376),
        (0x031,  52, 11379),
        (0x031,  53, 11384),
        (0x031,  54, 11389),
        (0x031,  55, 11394),
        (0x031,  56, 11399),
        (0x031,  57, 11404),
        (0x031,  58, 11409),
        (0x031,  59, 11414),
        (0x032,  50, 11055), // BUFFER_ATOMIC_ADD_ADDR64_RTN_gfx6_gfx7
        (0x032,  51, 11056),
        (0x032,  52, 11059),
        (0x032,  53, 11064),
        (0x032,  54, 11157),
        (0x032,  55, 11162),
        (0x032,  56, 11167),
        (0x032,  57, 11172),
        (0x032,  58, 11177),
        (0x032,  59, 11182),
        (0x033,  50, 12443), // BUFFER_ATOMIC_SUB_ADDR64_RTN_gfx6_gfx7
        (0x033,  51, 12444),
        (0x033,  52, 12447),
        (0x033,  53, 12452),
        (0x033,  54, 12457),
        (0x033,  55, 12462),
        (0x033,  56, 12467),
        (0x033,  57, 12472),
        (0x033,  58, 12477),
        (0x033,  59, 12482),
        (0x035,  50, 12327), // BUFFER_ATOMIC_SMIN_ADDR64_RTN_gfx6_gfx7
        (0x035,  51, 12328),
        (0x035,  52, 12331),
        (0x035,  53, 12336),
        (0x035,  54, 12341),
        (0x035,  55, 12346),
        (0x035,  56, 12351),
        (0x035,  57, 12356),
        (0x035,  58, 12361),
        (0x035,  59, 12366),
        (0x036,  50, 12791), // BUFFER_ATOMIC_UMIN_ADDR64_RTN_gfx6_gfx7
        (0x036,  51, 12792),
        (0x036,  52, 12795),
        (0x036,  53, 12800),
        (0x036,  54, 12805),
        (0x036,  55, 12810),
        (0x036,  56, 12815),
        (0x036,  57, 12820),
        (0x036,  58, 12825),
        (0x036,  59, 12830),
        (0x037,  50, 12211), // BUFFER_ATOMIC_SMAX_ADDR64_RTN_gfx6_gfx7
        (0x037,  51, 12212),
        (0x037,  52, 12215),
        (0x037,  53, 12220),
        (0x037,  54, 12225),
        (0x037,  55, 12230),
        (0x037,  56, 12235),
        (0x037,  57, 12240),
        (0x037,  58, 12245),
        (0x037,  59, 12250),
        (0x038,  50, 12675), // BUFFER_ATOMIC_UMAX_ADDR64_RTN_gfx6_gfx7
        (0x038,  51, 12676),
        (0x038,  52, 12679),
        (0x038,  53, 12684),
        (0x038,  54, 12689),
        (0x038,  55, 12694),
        (0x038,  56, 12699),
        (0x038,  57, 12704),
        (0x038,  58, 12709),
        (0x038,  59, 12714),
        (0x039,  50, 11259), // BUFFER_ATOMIC_AND_ADDR64_RTN_gfx6_gfx7
        (0x039,  51, 11260),
        (0x039,  52, 11263),
        (0x039,  53, 11268),
        (0x039,  54, 11273),
        (0x039,  55, 11278),
        (0x039,  56, 11283),
        (0x039,  57, 11288),
        (0x039,  58, 11293),
        (0x039,  59, 11298),
        (0x03a,  50, 12015), // BUFFER_ATOMIC_OR_ADDR64_RTN_gfx6_gfx7
        (0x03a,  51, 12016),
        (0x03a,  52, 12019),
        (0x03a,  53, 12024),
        (0x03a,  54, 12029),
        (0x03a,  55, 12034),
        (0x03a,  56, 12039),
        (0x03a,  57, 12044),
        (0x03a,  58, 12049),
        (0x03a,  59, 12054),
        (0x03b,  50, 12907), // BUFFER_ATOMIC_XOR_ADDR64_RTN_gfx6_gfx7
        (0x03b,  51, 12908),
        (0x03b,  52, 12911),
        (0x03b,  53, 12916),
        (0x03b,  54, 12921),
        (0x03b,  55, 12926),
        (0x03b,  56, 12931),
        (0x03b,  57, 12936),
        (0x03b,  58, 12941),
        (0x03b,  59, 12946),
        (0x03c,  50, 11819), // BUFFER_ATOMIC_INC_ADDR64_RTN_gfx6_gfx7
        (0x03c,  51, 11820),
        (0x03c,  52, 11823),
        (0x03c,  53, 11828),
        (0x03c,  54, 11833),
        (0x03c,  55, 11838),
        (0x03c,  56, 11843),
        (0x03c,  57, 11848),
        (0x03c,  58, 11853),
        (0x03c,  59, 11858),
        (0x03d,  50, 11539), // BUFFER_ATOMIC_DEC_ADDR64_RTN_gfx6_gfx7
        (0x03d,  51, 11540),
        (0x03d,  52, 11543),
        (0x03d,  53, 11548),
        (0x03d,  54, 11553),
        (0x03d,  55, 11558),
        (0x03d,  56, 11563),
        (0x03d,  57, 11568),
        (0x03d,  58, 11573),
        (0x03d,  59, 11578),
        (0x03e,  50, 11655), // BUFFER_ATOMIC_FCMPSWAP_ADDR64_RTN_gfx6_gfx7
        (0x03e,  51, 11656),
        (0x03e,  52, 11659),
        (0x03e,  53, 11662),
        (0x03e,  54, 11665),
        (0x03e,  55, 11668),
        (0x03e,  56, 11671),
        (0x03e,  57, 11674),
        (0x03e,  58, 11677),
        (0x03e,  59, 11680),
        (0x03f,  50, 11759), // BUFFER_ATOMIC_FMIN_ADDR64_RTN_gfx6_gfx7
        (0x03f,  51, 11760),
        (0x03f,  52, 11763),
        (0x03f,  53, 11766),
        (0x03f,  54, 11769),
        (0x03f,  55, 11772),
        (0x03f,  56, 11775),
        (0x03f,  57, 11778),
        (0x03f,  58, 11781),
        (0x03f,  59, 11784),
        (0x040,  50, 11699), // BUFFER_ATOMIC_FMAX_ADDR64_RTN_gfx6_gfx7
        (0x040,  51, 11700),
        (0x040,  52, 11703),
        (0x040,  53, 11706),
        (0x040,  54, 11709),
        (0x040,  55, 11712),
        (0x040,  56, 11715),
        (0x040,  57, 11718),
        (0x040,  58, 11721),
        (0x040,  59, 11724),
        (0x050,  50, 12617), // BUFFER_ATOMIC_SWAP_X2_ADDR64_RTN_gfx6_gfx7
        (0x050,  51, 12618),
        (0x050,  52, 12621),
        (0x050,  53, 12626),
        (0x050,  54, 12631),
        (0x050,  55, 12636),
        (0x050,  56, 12641),
        (0x050,  57, 12646),
        (0x050,  58, 12651),
        (0x050,  59, 12656),
        (0x051,  50, 11433), // BUFFER_ATOMIC_CMPSWAP_X2_ADDR64_RTN_gfx6_gfx7
        (0x051,  51, 11434),
        (0x051,  52, 11437),
        (0x051,  53, 11442),
        (0x051,  54, 11447),
        (0x051,  55, 11452),
        (0x051,  56, 11457),
        (0x051,  57, 11462),
        (0x051,  58, 11467),
        (0x051,  59, 11472),
        (0x052,  50, 11201), // BUFFER_ATOMIC_ADD_X2_ADDR64_RTN_gfx6_gfx7
        (0x052,  51, 11202),
        (0x052,  52, 11205),
        (0x052,  53, 11210),
        (0x052,  54, 11215),
        (0x052,  55, 11220),
        (0x052,  56, 11225),
        (0x052,  57, 11230),
        (0x052,  58, 11235),
        (0x052,  59, 11240),
        (0x053,  50, 12501), // BUFFER_ATOMIC_SUB_X2_ADDR64_RTN_gfx6_gfx7
        (0x053,  51, 12502),
        (0x053,  52, 12505),
        (0x053,  53, 12510),
        (0x053,  54, 12515),
        (0x053,  55, 12520),
        (0x053,  56, 12525),
        (0x053,  57, 12530),
        (0x053,  58, 12535),
        (0x053,  59, 12540),
        (0x055,  50, 12385), // BUFFER_ATOMIC_SMIN_X2_ADDR64_RTN_gfx6_gfx7
        (0x055,  51, 12386),
        (0x055,  52, 12389),
        (0x055,  53, 12394),
        (0x055,  54, 12399),
        (0x055,  55, 12404),
        (0x055,  56, 12409),
        (0x055,  57, 12414),
        (0x055,  58, 12419),
        (0x055,  59, 12424),
        (0x056,  50, 12849), // BUFFER_ATOMIC_UMIN_X2_ADDR64_RTN_gfx6_gfx7
        (0x056,  51, 12850),
        (0x056,  52, 12853),
        (0x056,  53, 12858),
        (0x056,  54, 12863),
        (0x056,  55, 12868),
        (0x056,  56, 12873),
        (0x056,  57, 12878),
        (0x056,  58, 12883),
        (0x056,  59, 12888),
        (0x057,  50, 12269), // BUFFER_ATOMIC_SMAX_X2_ADDR64_RTN_gfx6_gfx7
        (0x057,  51, 12270),
        (0x057,  52, 12273),
        (0x057,  53, 12278),
        (0x057,  54, 12283),
        (0x057,  55, 12288),
        (0x057,  56, 12293),
        (0x057,  57, 12298),
        (0x057,  58, 12303),
        (0x057,  59, 12308),
        (0x058,  50, 12733), // BUFFER_ATOMIC_UMAX_X2_ADDR64_RTN_gfx6_gfx7
        (0x058,  51, 12734),
        (0x058,  52, 12737),
        (0x058,  53, 12742),
        (0x058,  54, 12747),
        (0x058,  55, 12752),
        (0x058,  56, 12757),
        (0x058,  57, 12762),
        (0x058,  58, 12767),
        (0x058,  59, 12772),
        (0x059,  50, 11317), // BUFFER_ATOMIC_AND_X2_ADDR64_RTN_gfx6_gfx7
        (0x059,  51, 11318),
        (0x059,  52, 11321),
        (0x059,  53, 11326),
        (0x059,  54, 11331),
        (0x059,  55, 11336),
        (0x059,  56, 11341),
        (0x059,  57, 11346),
        (0x059,  58, 11351),
        (0x059,  59, 11356),
        (0x05a,  50, 12073), // BUFFER_ATOMIC_OR_X2_ADDR64_RTN_gfx6_gfx7
        (0x05a,  51, 12074),
        (0x05a,  52, 12077),
        (0x05a,  53, 12082),
        (0x05a,  54, 12087),
        (0x05a,  55, 12092),
        (0x05a,  56, 12097),
        (0x05a,  57, 12102),
        (0x05a,  58, 12107),
        (0x05a,  59, 12112),
        (0x05b,  50, 12965), // BUFFER_ATOMIC_XOR_X2_ADDR64_RTN_gfx6_gfx7
        (0x05b,  51, 12966),
        (0x05b,  52, 12969),
        (0x05b,  53, 12974),
        (0x05b,  54, 12979),
        (0x05b,  55, 12984),
        (0x05b,  56, 12989),
        (0x05b,  57, 12994),
        (0x05b,  58, 12999),
        (0x05b,  59, 13004),
        (0x05c,  50, 11877), // BUFFER_ATOMIC_INC_X2_ADDR64_RTN_gfx6_gfx7
        (0x05c,  51, 11878),
        (0x05c,  52, 11881),
        (0x05c,  53, 11886),
        (0x05c,  54, 11891),
        (0x05c,  55, 11896),
        (0x05c,  56, 11901),
        (0x05c,  57, 11906),
        (0x05c,  58, 11911),
        (0x05c,  59, 11916),
        (0x05d,  50, 11597), // BUFFER_ATOMIC_DEC_X2_ADDR64_RTN_gfx6_gfx7
        (0x05d,  51, 11598),
        (0x05d,  52, 11601),
        (0x05d,  53, 11606),
        (0x05d,  54, 11611),
        (0x05d,  55, 11616),
        (0x05d,  56, 11621),
        (0x05d,  57, 11626),
        (0x05d,  58, 11631),
        (0x05d,  59, 11636),
        (0x05e,  50, 11681), // BUFFER_ATOMIC_FCMPSWAP_X2_ADDR64_RTN_gfx6_gfx7
        (0x05e,  51, 11682),
        (0x05e,  52, 11684),
        (0x05e,  53, 11686),
        (0x05e,  54, 11688),
        (0x05e,  55, 11690),
        (0x05e,  56, 11692),
        (0x05e,  57, 11694),
        (0x05e,  58, 11696),
        (0x05e,  59, 11698),
        (0x05f,  50, 11801), // BUFFER_ATOMIC_FMIN_X2_ADDR64_RTN_gfx6_gfx7
        (0x05f,  51, 11802),
        (0x05f,  52, 11804),
        (0x05f,  53, 11806),
        (0x05f,  54, 11808),
        (0x05f,  55, 11810),
        (0x05f,  56, 11812),
        (0x05f,  57, 11814),
        (0x05f,  58, 11816),
        (0x05f,  59, 11818),
        (0x060,  50, 11741), // BUFFER_ATOMIC_FMAX_X2_ADDR64_RTN_gfx6_gfx7
        (0x060,  51, 11742),
        (0x060,  52, 11744),
        (0x060,  53, 11746),
        (0x060,  54, 11748),
        (0x060,  55, 11750),
        (0x060,  56, 11752),
        (0x060,  57, 11754),
        (0x060,  58, 11756),
        (0x060,  59, 11758),
        (0x070,  60, 15193), // BUFFER_WBINVL1_SC_gfx6
        (0x070,  20, 15194),
        (0x071,  17, 15196), // BUFFER_WBINVL1_gfx6_gfx7
    ] },
    // MTBUF
    Format { prefix: "111010", opcode: Field::bits(18, 16), rows: &[
        (0x000,  61, 35572), // TBUFFER_LOAD_FORMAT_X_ADDR64_gfx6_gfx7
        (0x000,  62, 35575),
        (0x000,  63, 35580),
        (0x000,  64, 35585),
        (0x000,  65, 35590),
        (0x001,  61, 35547), // TBUFFER_LOAD_FORMAT_XY_ADDR64_gfx6_gfx7
        (0x001,  62, 35550),
        (0x001,  63, 35555),
        (0x001,  64, 35560),
        (0x001,  65, 35565),
        (0x002,  61, 35522), // TBUFFER_LOAD_FORMAT_XYZ_ADDR64_gfx6_gfx7
        (0x002,  62, 35525),
        (0x002,  63, 35530),
        (0x002,  64, 35535),
        (0x002,  65, 35540),
        (0x003,  61, 35497), // TBUFFER_LOAD_FORMAT_XYZW_ADDR64_gfx6_gfx7
        (0x003,  62, 35500),
        (0x003,  63, 35505),
        (0x003,  64, 35510),
        (0x003,  65, 35515),
        (0x004,  61, 35768), // TBUFFER_STORE_FORMAT_X_ADDR64_gfx6_gfx7
        (0x004,  62, 35771),
        (0x004,  63, 35776),
        (0x004,  64, 35781),
        (0x004,  65, 35786),
        (0x005,  61, 35743), // TBUFFER_STORE_FORMAT_XY_ADDR64_gfx6_gfx7
        (0x005,  62, 35746),
        (0x005,  63, 35751),
        (0x005,  64, 35756),
        (0x005,  65, 35761),
        (0x006,  61, 35718), // TBUFFER_STORE_FORMAT_XYZ_ADDR64_gfx6_gfx7
        (0x006,  62, 35721),
        (0x006,  63, 35726),
        (0x006,  64, 35731),
        (0x006,  65, 35736),
        (0x007,  61, 35693), // TBUFFER_STORE_FORMAT_XYZW_ADDR64_gfx6_gfx7
        (0x007,  62, 35696),
        (0x007,  63, 35701),
        (0x007,  64, 35706),
        (0x007,  65, 35711),
    ] },
    // MIMG
    Format { prefix: "111100", opcode: Field::bits(24, 18), rows: &[
        (0x000,  66, 22612), // IMAGE_LOAD
        (0x001,  66, 22222), // IMAGE_LOAD_MIP
        (0x002,  66, 22482), // IMAGE_LOAD_PCK
        (0x003,  66, 22352), // IMAGE_LOAD_PCK_SGN
        (0x004,  66, 22092), // IMAGE_LOAD_MIP_PCK
        (0x005,  66, 21962), // IMAGE_LOAD_MIP_PCK_SGN
        (0x008,  66, 32700), // IMAGE_STORE
        (0x009,  66, 32440), // IMAGE_STORE_MIP
        (0x00a,  66, 32570), // IMAGE_STORE_PCK
        (0x00b,  66, 32310), // IMAGE_STORE_MIP_PCK
        (0x00e,  66, 21832), // IMAGE_GET_RESINFO
        (0x00f,  67, 19695), // IMAGE_ATOMIC_SWAP
        (0x010,  68, 18065), // IMAGE_ATOMIC_CMPSWAP
        (0x011,  67, 17675), // IMAGE_ATOMIC_ADD
        (0x012,  67, 19515), // IMAGE_ATOMIC_SUB
        (0x013,  69, 19049), // IMAGE_ATOMIC_RSUB
        (0x014,  67, 19335), // IMAGE_ATOMIC_SMIN
        (0x015,  67, 20055), // IMAGE_ATOMIC_UMIN
        (0x016,  67, 19155), // IMAGE_ATOMIC_SMAX
        (0x017,  67, 19875), // IMAGE_ATOMIC_UMAX
        (0x018,  67, 17855), // IMAGE_ATOMIC_AND
        (0x019,  67, 18903), // IMAGE_ATOMIC_OR
        (0x01a,  67, 20235), // IMAGE_ATOMIC_XOR
        (0x01b,  67, 18675), // IMAGE_ATOMIC_INC
        (0x01c,  67, 18275), // IMAGE_ATOMIC_DEC
        (0x01d,  70, 18406), // IMAGE_ATOMIC_FCMPSWAP
        (0x01e,  71, 18549), // IMAGE_ATOMIC_FMIN
        (0x01f,  71, 18483), // IMAGE_ATOMIC_FMAX
        (0x020,  72, 32180), // IMAGE_SAMPLE
        (0x021,  73, 24570), // IMAGE_SAMPLE_CL
        (0x022,  74, 31295), // IMAGE_SAMPLE_D
        (0x023,  75, 30263), // IMAGE_SAMPLE_D_CL
        (0x024,  73, 31947), // IMAGE_SAMPLE_L
        (0x025,  76, 23277), // IMAGE_SAMPLE_B
        (0x026,  77, 22998), // IMAGE_SAMPLE_B_CL
        (0x027,  78, 31680), // IMAGE_SAMPLE_LZ
        (0x028,  76, 29353), // IMAGE_SAMPLE_C
        (0x029,  77, 26433), // IMAGE_SAMPLE_C_CL
        (0x02a,  74, 28410), // IMAGE_SAMPLE_C_D
        (0x02b,  75, 27395), // IMAGE_SAMPLE_C_D_CL
        (0x02c,  77, 29074), // IMAGE_SAMPLE_C_L
        (0x02d,  79, 25134), // IMAGE_SAMPLE_C_B
        (0x02e,  77, 24855), // IMAGE_SAMPLE_C_B_CL
        (0x02f,  76, 28812), // IMAGE_SAMPLE_C_LZ
        (0x030,  76, 32075), // IMAGE_SAMPLE_O
        (0x031,  77, 24413), // IMAGE_SAMPLE_CL_O
        (0x032,  74, 31015), // IMAGE_SAMPLE_D_O
        (0x033,  75, 29948), // IMAGE_SAMPLE_D_CL_O
        (0x034,  77, 31790), // IMAGE_SAMPLE_L_O
        (0x035,  79, 23155), // IMAGE_SAMPLE_B_O
        (0x036,  77, 22841), // IMAGE_SAMPLE_B_CL_O
        (0x037,  76, 31575), // IMAGE_SAMPLE_LZ_O
        (0x038,  79, 29231), // IMAGE_SAMPLE_C_O
        (0x039,  77, 26276), // IMAGE_SAMPLE_C_CL_O
        (0x03a,  74, 28130), // IMAGE_SAMPLE_C_D_O
        (0x03b,  75, 27080), // IMAGE_SAMPLE_C_D_CL_O
        (0x03c,  77, 28917), // IMAGE_SAMPLE_C_L_O
        (0x03d,  79, 25012), // IMAGE_SAMPLE_C_B_O
        (0x03e,  77, 24698), // IMAGE_SAMPLE_C_B_CL_O
        (0x03f,  79, 28690), // IMAGE_SAMPLE_C_LZ_O
        (0x040,  80, 21679), // IMAGE_GATHER4
        (0x041,  81, 20674), // IMAGE_GATHER4_CL
        (0x044,  81, 21562), // IMAGE_GATHER4_L
        (0x045,  82, 20574), // IMAGE_GATHER4_B
        (0x046,  83, 20469), // IMAGE_GATHER4_B_CL
        (0x047,  80, 21460), // IMAGE_GATHER4_LZ
        (0x048,  82, 21351), // IMAGE_GATHER4_C
        (0x049,  83, 21006), // IMAGE_GATHER4_C_CL
        (0x04c,  83, 21246), // IMAGE_GATHER4_C_L
        (0x04d,  84, 20895), // IMAGE_GATHER4_C_B
        (0x04e,  83, 20787), // IMAGE_GATHER4_C_B_CL
        (0x04f,  82, 21141), // IMAGE_GATHER4_C_LZ
        (0x050,  82, 21624), // IMAGE_GATHER4_O
        (0x051,  85, 20624), // IMAGE_GATHER4_CL_O
        (0x054,  85, 21512), // IMAGE_GATHER4_L_O
        (0x055,  86, 20534), // IMAGE_GATHER4_B_O
        (0x056,  85, 20414), // IMAGE_GATHER4_B_CL_O
        (0x057,  82, 21405), // IMAGE_GATHER4_LZ_O
        (0x058,  86, 21311), // IMAGE_GATHER4_C_O
        (0x059,  85, 20951), // IMAGE_GATHER4_C_CL_O
        (0x05c,  85, 21191), // IMAGE_GATHER4_C_L_O
        (0x05d,  86, 20852), // IMAGE_GATHER4_C_B_O
        (0x05e,  85, 20732), // IMAGE_GATHER4_C_B_CL_O
        (0x05f,  84, 21081), // IMAGE_GATHER4_C_LZ_O
        (0x060,  72, 21717), // IMAGE_GET_LOD
        (0x068,  87, 24277), // IMAGE_SAMPLE_CD
        (0x069,  77, 23773), // IMAGE_SAMPLE_CD_CL
        (0x06a,  87, 26140), // IMAGE_SAMPLE_C_CD
        (0x06b,  77, 25647), // IMAGE_SAMPLE_C_CD_CL
        (0x06c,  87, 24141), // IMAGE_SAMPLE_CD_O
        (0x06d,  77, 23620), // IMAGE_SAMPLE_CD_CL_O
        (0x06e,  87, 26004), // IMAGE_SAMPLE_C_CD_O
        (0x06f,  77, 25494), // IMAGE_SAMPLE_C_CD_CL_O
    ] },
    // EXP
    Format { prefix: "111110", opcode: Field::ABSENT, rows: &[
        (0x000,  88, 16091), // EXP_DONE_si
        (0x000,  89, 16100),
    ] },
];

#[rustfmt::skip]
const FORMS: &[Form] = &[
    form(0x0003,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(8, &[0, 8]), Maybe32, Plain), // 0
    form(0x0003,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Immediate), // 1
    form(0x0003,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Branch), // 2
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Always32, Immediate), // 3
    form(0x0003,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(8, &[0]), Maybe32, Plain), // 4
    form(0x0003,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 5
    form(0x0003,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Wait(Waitcnt)), // 6
    form(0x0003,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 7
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Always32, Plain), // 8
    form(0x0002,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 9
    form(0x0003,  4, (0x0000000000000100, 0x0000000000000100), 0, NO_SOURCES, Never, Plain), // 10
    form(0x0002,  8, (0x00000000000001ff, 0x00000000000000ff), 0, NO_SOURCES, Always32, Plain), // 11
    form(0x0003,  4, (0x0000000000000100, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 12
    form(0x0002,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 13
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 14
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 15
    form(0x0002,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 16
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 17
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 18
    form(0x0002,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 19
    form(0x0002,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 20
    form(0x0002,  8, (0x0000000000020000, 0x0000000000020000), 0, NO_SOURCES, Never, Plain), // 21
    form(0x0003,  8, (0x0000000000020000, 0x0000000000020000), 0, NO_SOURCES, Never, Plain), // 22
    form(0x0002,  8, (0x0000000000010000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 23
    form(0x0002,  8, (0x0000000000010000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 24
    form(0x0003,  8, (0x008000000001b000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 25
    form(0x0003,  8, (0x008000000001b000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 26
    form(0x0003,  8, (0x008000000001b000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 27
    form(0x0003,  8, (0x008000000001b000, 0x0000000000018000), 0, NO_SOURCES, Never, Plain), // 28
    form(0x0003,  8, (0x008000000001b000, 0x0000000000013000), 0, NO_SOURCES, Never, Plain), // 29
    form(0x0003,  8, (0x008000000001b000, 0x0000000000012000), 0, NO_SOURCES, Never, Plain), // 30
    form(0x0003,  8, (0x008000000001b000, 0x0000000000011000), 0, NO_SOURCES, Never, Plain), // 31
    form(0x0003,  8, (0x008000000001b000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 32
    form(0x0003,  8, (0x008000000001b000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 33
    form(0x0003,  8, (0x008000000001b000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 34
    form(0x0003,  8, (0x008000000001b000, 0x0080000000008000), 0, NO_SOURCES, Never, Plain), // 35
    form(0x0003,  8, (0x008000000001b000, 0x0080000000003000), 0, NO_SOURCES, Never, Plain), // 36
    form(0x0003,  8, (0x008000000001b000, 0x0080000000002000), 0, NO_SOURCES, Never, Plain), // 37
    form(0x0003,  8, (0x008000000001b000, 0x0080000000001000), 0, NO_SOURCES, Never, Plain), // 38
    form(0x0003,  8, (0x008000000001b000, 0x0080000000000000), 0, NO_SOURCES, Never, Plain), // 39
    form(0x0003,  8, (0x008000000000b000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 40
    form(0x0003,  8, (0x008000000000b000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 41
    form(0x0003,  8, (0x008000000000b000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 42
    form(0x0003,  8, (0x008000000000b000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 43
    form(0x0003,  8, (0x008000000000b000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 44
    form(0x0003,  8, (0x008000000000b000, 0x0080000000008000), 0, NO_SOURCES, Never, Plain), // 45
    form(0x0003,  8, (0x008000000000b000, 0x0080000000003000), 0, NO_SOURCES, Never, Plain), // 46
    form(0x0003,  8, (0x008000000000b000, 0x0080000000002000), 0, NO_SOURCES, Never, Plain), // 47
    form(0x0003,  8, (0x008000000000b000, 0x0080000000001000), 0, NO_SOURCES, Never, Plain), // 48
    form(0x0003,  8, (0x008000000000b000, 0x0080000000000000), 0, NO_SOURCES, Never, Plain), // 49
    form(0x0003,  8, (0x000000000000f000, 0x000000000000c000), 0, NO_SOURCES, Never, Plain), // 50
    form(0x0003,  8, (0x000000000000f000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 51
    form(0x0003,  8, (0x000000000000f000, 0x0000000000007000), 0, NO_SOURCES, Never, Plain), // 52
    form(0x0003,  8, (0x000000000000f000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 53
    form(0x0003,  8, (0x000000000000f000, 0x0000000000006000), 0, NO_SOURCES, Never, Plain), // 54
    form(0x0003,  8, (0x000000000000f000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 55
    form(0x0003,  8, (0x000000000000f000, 0x0000000000005000), 0, NO_SOURCES, Never, Plain), // 56
    form(0x0003,  8, (0x000000000000f000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 57
    form(0x0003,  8, (0x000000000000f000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 58
    form(0x0003,  8, (0x000000000000f000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 59
    form(0x0001,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 60
    form(0x0003,  8, (0x000000000000b000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 61
    form(0x0003,  8, (0x000000000000b000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 62
    form(0x0003,  8, (0x000000000000b000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 63
    form(0x0003,  8, (0x000000000000b000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 64
    form(0x0003,  8, (0x000000000000b000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 65
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(0)), // 66
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(1)), // 67
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(2)), // 68
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(3)), // 69
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(4)), // 70
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(5)), // 71
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(6)), // 72
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(7)), // 73
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(8)), // 74
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(9)), // 75
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(10)), // 76
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(11)), // 77
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(12)), // 78
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(13)), // 79
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(14)), // 80
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(15)), // 81
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(16)), // 82
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(17)), // 83
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(18)), // 84
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(19)), // 85
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(20)), // 86
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Image(21)), // 87
    form(0x0003,  8, (0x0000000000000800, 0x0000000000000800), 0, NO_SOURCES, Never, Plain), // 88
    form(0x0003,  8, (0x0000000000000800, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 89
];

#[rustfmt::skip]
const EXTRAS: &[Extra] = &[
    Extra { mask: 0x0000000000000000, value: 0x0000000000000000, one_of: 0x0 }, // 0
];

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape { grid: 0, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 0
    Shape { grid: 5, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 0, 2, 0, 0, 0, 0, 0] }, // 1
    Shape { grid: 8, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3] }, // 2
    Shape { grid: 12, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 0, 2, 0, 0, 0, 0, 0] }, // 3
    Shape { grid: 15, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3] }, // 4
    Shape { grid: 19, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 0, 2, 0, 0, 0, 0, 0] }, // 5
    Shape { grid: 22, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 6
    Shape { grid: 27, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 7
    Shape { grid: 32, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 8
    Shape { grid: 37, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 9
    Shape { grid: 42, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 10
    Shape { grid: 47, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 11
    Shape { grid: 52, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 12
    Shape { grid: 57, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 13
    Shape { grid: 62, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 14
    Shape { grid: 64, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 15
    Shape { grid: 66, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 16
    Shape { grid: 68, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 17
    Shape { grid: 70, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 18
    Shape { grid: 72, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 19
    Shape { grid: 74, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 20
    Shape { grid: 76, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 21
];

#[rustfmt::skip]
const GRIDS: &[u16] = &[
    0, 26, 52, 78, 104, // 0
    0, 30, 60, // 5
    0, 30, 60, 90, // 8
    0, 4, 8, // 12
    0, 11, 22, 33, // 15
    0, 11, 22, // 19
    0, 23, 46, 69, 92, // 22
    0, 22, 44, 66, 88, // 27
    0, 48, 96, 144, 192, // 32
    0, 54, 108, 162, 216, // 37
    0, 18, 36, 54, 72, // 42
    0, 27, 54, 81, 108, // 47
    0, 19, 38, 57, 76, // 52
    0, 21, 42, 63, 84, // 57
    0, 19, // 62
    0, 22, // 64
    0, 18, // 66
    0, 27, // 68
    0, 21, // 70
    0, 14, // 72
    0, 11, // 74
    0, 24, 48, 72, 96, // 76
];
