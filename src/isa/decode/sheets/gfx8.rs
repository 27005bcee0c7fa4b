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
    (Gpu::GFX801, Wave64, 0),
    (Gpu::GFX802, Wave64, 0),
    (Gpu::GFX803, Wave64, 0),
    (Gpu::GFX805, Wave64, 0),
    (Gpu::GFX810, Wave64, 1),
];

#[rustfmt::skip]
const FORMATS: &[Format] = &[
    // SOP2
    Format { prefix: "10", opcode: Field::bits(29, 23), rows: &[
        (0x000,   0, 33271), // S_ADD_U32_vi
        (0x001,   0, 35288), // S_SUB_U32_vi
        (0x002,   0, 33265), // S_ADD_I32_vi
        (0x003,   0, 35283), // S_SUB_I32_vi
        (0x004,   0, 33251), // S_ADDC_U32_vi
        (0x005,   0, 35270), // S_SUBB_U32_vi
        (0x006,   0, 34930), // S_MIN_I32_vi
        (0x007,   0, 34935), // S_MIN_U32_vi
        (0x008,   0, 34909), // S_MAX_I32_vi
        (0x009,   0, 34914), // S_MAX_U32_vi
        (0x00a,   0, 34632), // S_CSELECT_B32_vi
        (0x00b,   0, 34637), // S_CSELECT_B64_vi
        (0x00c,   0, 33317), // S_AND_B32_vi
        (0x00d,   0, 33322), // S_AND_B64_vi
        (0x00e,   0, 35078), // S_OR_B32_vi
        (0x00f,   0, 35083), // S_OR_B64_vi
        (0x010,   0, 35387), // S_XOR_B32_vi
        (0x011,   0, 35392), // S_XOR_B64_vi
        (0x012,   0, 33292), // S_ANDN2_B32_vi
        (0x013,   0, 33297), // S_ANDN2_B64_vi
        (0x014,   0, 35060), // S_ORN2_B32_vi
        (0x015,   0, 35065), // S_ORN2_B64_vi
        (0x016,   0, 35002), // S_NAND_B32_vi
        (0x017,   0, 35007), // S_NAND_B64_vi
        (0x018,   0, 35025), // S_NOR_B32_vi
        (0x019,   0, 35030), // S_NOR_B64_vi
        (0x01a,   0, 35369), // S_XNOR_B32_vi
        (0x01b,   0, 35374), // S_XNOR_B64_vi
        (0x01c,   0, 34883), // S_LSHL_B32_vi
        (0x01d,   0, 34888), // S_LSHL_B64_vi
        (0x01e,   0, 34893), // S_LSHR_B32_vi
        (0x01f,   0, 34898), // S_LSHR_B64_vi
        (0x020,   0, 33335), // S_ASHR_I32_vi
        (0x021,   0, 33340), // S_ASHR_I64_vi
        (0x022,   0, 33787), // S_BFM_B32_vi
        (0x023,   0, 33792), // S_BFM_B64_vi
        (0x024,   0, 34996), // S_MUL_I32_vi
        (0x025,   0, 33777), // S_BFE_U32_vi
        (0x026,   0, 33767), // S_BFE_I32_vi
        (0x027,   0, 33782), // S_BFE_U64_vi
        (0x028,   0, 33772), // S_BFE_I64_vi
        (0x029,   0, 34386), // S_CBRANCH_G_FORK_vi
        (0x02a,   0, 33241), // S_ABSDIFF_I32_vi
        (0x02b,   0, 35126), // S_RFE_RESTORE_B64_vi
    ] },
    // SOPK
    Format { prefix: "1011", opcode: Field::bits(27, 23), rows: &[
        (0x000,   1, 34941), // S_MOVK_I32_vi
        (0x001,   1, 34442), // S_CMOVK_I32_vi
        (0x002,   1, 34456), // S_CMPK_EQ_I32_vi
        (0x003,   1, 34488), // S_CMPK_LG_I32_vi
        (0x004,   1, 34472), // S_CMPK_GT_I32_vi
        (0x005,   1, 34464), // S_CMPK_GE_I32_vi
        (0x006,   1, 34496), // S_CMPK_LT_I32_vi
        (0x007,   1, 34480), // S_CMPK_LE_I32_vi
        (0x008,   1, 34460), // S_CMPK_EQ_U32_vi
        (0x009,   1, 34492), // S_CMPK_LG_U32_vi
        (0x00a,   1, 34476), // S_CMPK_GT_U32_vi
        (0x00b,   1, 34468), // S_CMPK_GE_U32_vi
        (0x00c,   1, 34500), // S_CMPK_LT_U32_vi
        (0x00d,   1, 34484), // S_CMPK_LE_U32_vi
        (0x00e,   1, 33256), // S_ADDK_I32_vi
        (0x00f,   1, 34979), // S_MULK_I32_vi
        (0x010,   2, 34388), // S_CBRANCH_I_FORK_vi
        (0x011,   1, 34759), // S_GETREG_B32_vi
        (0x012,   1, 35216), // S_SETREG_B32_vi
        (0x014,   3, 35221), // S_SETREG_IMM32_B32_vi
    ] },
    // SOP1
    Format { prefix: "101111101", opcode: Field::bits(15, 8), rows: &[
        (0x000,   4, 34969), // S_MOV_B32_vi
        (0x001,   4, 34974), // S_MOV_B64_vi
        (0x002,   4, 34447), // S_CMOV_B32_vi
        (0x003,   4, 34452), // S_CMOV_B64_vi
        (0x004,   4, 35043), // S_NOT_B32_vi
        (0x005,   4, 35048), // S_NOT_B64_vi
        (0x006,   4, 35359), // S_WQM_B32_vi
        (0x007,   4, 35364), // S_WQM_B64_vi
        (0x008,   4, 33851), // S_BREV_B32_vi
        (0x009,   4, 33856), // S_BREV_B64_vi
        (0x00a,   4, 33747), // S_BCNT0_I32_B32_vi
        (0x00b,   4, 33752), // S_BCNT0_I32_B64_vi
        (0x00c,   4, 33757), // S_BCNT1_I32_B32_vi
        (0x00d,   4, 33762), // S_BCNT1_I32_B64_vi
        (0x00e,   4, 34703), // S_FF0_I32_B32_vi
        (0x00f,   4, 34706), // S_FF0_I32_B64_vi
        (0x010,   4, 34711), // S_FF1_I32_B32_vi
        (0x011,   4, 34716), // S_FF1_I32_B64_vi
        (0x012,   4, 34721), // S_FLBIT_I32_B32_vi
        (0x013,   4, 34726), // S_FLBIT_I32_B64_vi
        (0x014,   4, 34736), // S_FLBIT_I32_vi
        (0x015,   4, 34731), // S_FLBIT_I32_I64_vi
        (0x016,   4, 35238), // S_SEXT_I32_I8_vi
        (0x017,   4, 35233), // S_SEXT_I32_I16_vi
        (0x018,   4, 33821), // S_BITSET0_B32_vi
        (0x019,   4, 33826), // S_BITSET0_B64_vi
        (0x01a,   4, 33831), // S_BITSET1_B32_vi
        (0x01b,   4, 33836), // S_BITSET1_B64_vi
        (0x01c,   5, 34754), // S_GETPC_B64_vi
        (0x01d,   4, 35205), // S_SETPC_B64_vi
        (0x01e,   4, 35295), // S_SWAPPC_B64_vi
        (0x01f,   4, 35125), // S_RFE_B64_vi
        (0x020,   4, 33330), // S_AND_SAVEEXEC_B64_vi
        (0x021,   4, 35091), // S_OR_SAVEEXEC_B64_vi
        (0x022,   4, 35400), // S_XOR_SAVEEXEC_B64_vi
        (0x023,   4, 33305), // S_ANDN2_SAVEEXEC_B64_vi
        (0x024,   4, 35073), // S_ORN2_SAVEEXEC_B64_vi
        (0x025,   4, 35015), // S_NAND_SAVEEXEC_B64_vi
        (0x026,   4, 35038), // S_NOR_SAVEEXEC_B64_vi
        (0x027,   4, 35382), // S_XNOR_SAVEEXEC_B64_vi
        (0x028,   4, 35114), // S_QUADMASK_B32_vi
        (0x029,   4, 35119), // S_QUADMASK_B64_vi
        (0x02a,   4, 34959), // S_MOVRELS_B32_vi
        (0x02b,   4, 34964), // S_MOVRELS_B64_vi
        (0x02c,   4, 34946), // S_MOVRELD_B32_vi
        (0x02d,   4, 34951), // S_MOVRELD_B64_vi
        (0x02e,   4, 34390), // S_CBRANCH_JOIN_vi
        (0x030,   4, 33246), // S_ABS_I32_vi
        (0x032,   4, 35224), // S_SET_GPR_IDX_IDX_vi
    ] },
    // SOPC
    Format { prefix: "101111110", opcode: Field::bits(22, 16), rows: &[
        (0x000,   0, 34509), // S_CMP_EQ_I32_vi
        (0x001,   0, 34569), // S_CMP_LG_I32_vi
        (0x002,   0, 34541), // S_CMP_GT_I32_vi
        (0x003,   0, 34527), // S_CMP_GE_I32_vi
        (0x004,   0, 34587), // S_CMP_LT_I32_vi
        (0x005,   0, 34555), // S_CMP_LE_I32_vi
        (0x006,   0, 34514), // S_CMP_EQ_U32_vi
        (0x007,   0, 34574), // S_CMP_LG_U32_vi
        (0x008,   0, 34546), // S_CMP_GT_U32_vi
        (0x009,   0, 34532), // S_CMP_GE_U32_vi
        (0x00a,   0, 34592), // S_CMP_LT_U32_vi
        (0x00b,   0, 34560), // S_CMP_LE_U32_vi
        (0x00c,   0, 33797), // S_BITCMP0_B32_vi
        (0x00d,   0, 33807), // S_BITCMP1_B32_vi
        (0x00e,   0, 33802), // S_BITCMP0_B64_vi
        (0x00f,   0, 33812), // S_BITCMP1_B64_vi
        (0x010,   0, 35223), // S_SETVSKIP_vi
        (0x011,   4, 35227), // S_SET_GPR_IDX_ON_vi
        (0x012,   0, 34518), // S_CMP_EQ_U64_vi
        (0x013,   0, 34578), // S_CMP_LG_U64_vi
    ] },
    // SOPP
    Format { prefix: "101111111", opcode: Field::bits(22, 16), rows: &[
        (0x000,   1, 35020), // S_NOP_vi
        (0x001,   1, 34700), // S_ENDPGM_vi
        (0x002,   2, 33846), // S_BRANCH_vi
        (0x003,   6, 35354), // S_WAKEUP_vi
        (0x004,   2, 34400), // S_CBRANCH_SCC0_vi
        (0x005,   2, 34410), // S_CBRANCH_SCC1_vi
        (0x006,   2, 34430), // S_CBRANCH_VCCZ_vi
        (0x007,   2, 34420), // S_CBRANCH_VCCNZ_vi
        (0x008,   2, 34384), // S_CBRANCH_EXECZ_vi
        (0x009,   2, 34374), // S_CBRANCH_EXECNZ_vi
        (0x00a,   6, 33742), // S_BARRIER_vi
        (0x00b,   1, 35199), // S_SETKILL_vi
        (0x00c,   7, 35331), // S_WAITCNT_vi
        (0x00d,   1, 35194), // S_SETHALT_vi
        (0x00e,   1, 35244), // S_SLEEP_vi
        (0x00f,   1, 35211), // S_SETPRIO_vi
        (0x010,   1, 35189), // S_SENDMSG_vi
        (0x011,   1, 35180), // S_SENDMSGHALT_vi
        (0x012,   1, 35300), // S_TRAP_vi
        (0x013,   6, 34770), // S_ICACHE_INV_vi
        (0x014,   1, 34775), // S_INCPERFLEVEL_vi
        (0x015,   1, 34682), // S_DECPERFLEVEL_vi
        (0x016,   6, 35312), // S_TTRACEDATA_vi
        (0x017,   2, 34356), // S_CBRANCH_CDBGSYS_vi
        (0x018,   2, 34364), // S_CBRANCH_CDBGUSER_vi
        (0x019,   2, 34348), // S_CBRANCH_CDBGSYS_OR_USER_vi
        (0x01a,   2, 34340), // S_CBRANCH_CDBGSYS_AND_USER_vi
        (0x01b,   6, 34695), // S_ENDPGM_SAVED_vi
        (0x01c,   6, 35226), // S_SET_GPR_IDX_OFF_vi
        (0x01d,   1, 35225), // S_SET_GPR_IDX_MODE_vi
    ] },
    // VOP2
    Format { prefix: "0", opcode: Field::bits(30, 25), rows: &[
        (0x000,   8, 40920), // V_CNDMASK_B32_e32_vi
        (0x000,   9, 40932), // V_CNDMASK_B32_sdwa_vi
        (0x000,  10, 40909), // V_CNDMASK_B32_dpp_vi
        (0x001,   8, 35907), // V_ADD_F32_e32_vi
        (0x001,   9, 35919), // V_ADD_F32_sdwa_vi
        (0x001,  10, 35902), // V_ADD_F32_dpp_vi
        (0x002,   8, 46866), // V_SUB_F32_e32_vi
        (0x002,   9, 46878), // V_SUB_F32_sdwa_vi
        (0x002,  10, 46861), // V_SUB_F32_dpp_vi
        (0x003,   8, 46734), // V_SUBREV_F32_e32_vi
        (0x003,   9, 46746), // V_SUBREV_F32_sdwa_vi
        (0x003,  10, 46729), // V_SUBREV_F32_dpp_vi
        (0x004,   8, 45720), // V_MUL_LEGACY_F32_e32_vi
        (0x004,   9, 45727), // V_MUL_LEGACY_F32_sdwa_vi
        (0x004,  10, 45717), // V_MUL_LEGACY_F32_dpp_vi
        (0x005,   8, 45608), // V_MUL_F32_e32_vi
        (0x005,   9, 45620), // V_MUL_F32_sdwa_vi
        (0x005,  10, 45603), // V_MUL_F32_dpp_vi
        (0x006,   8, 45702), // V_MUL_I32_I24_e32_vi
        (0x006,  11, 45697), // V_MUL_I32_I24_dpp_vi
        (0x006,  12, 45714), // V_MUL_I32_I24_sdwa_vi
        (0x007,   8, 45640), // V_MUL_HI_I32_I24_e32_vi
        (0x007,  11, 45635), // V_MUL_HI_I32_I24_dpp_vi
        (0x007,  12, 45652), // V_MUL_HI_I32_I24_sdwa_vi
        (0x008,   8, 45767), // V_MUL_U32_U24_e32_vi
        (0x008,  11, 45762), // V_MUL_U32_U24_dpp_vi
        (0x008,  12, 45779), // V_MUL_U32_U24_sdwa_vi
        (0x009,   8, 45671), // V_MUL_HI_U32_U24_e32_vi
        (0x009,  11, 45666), // V_MUL_HI_U32_U24_dpp_vi
        (0x009,  12, 45683), // V_MUL_HI_U32_U24_sdwa_vi
        (0x00a,   8, 45275), // V_MIN_F32_e32_vi
        (0x00a,   9, 45284), // V_MIN_F32_sdwa_vi
        (0x00a,  10, 45271), // V_MIN_F32_dpp_vi
        (0x00b,   8, 44676), // V_MAX_F32_e32_vi
        (0x00b,   9, 44685), // V_MAX_F32_sdwa_vi
        (0x00b,  10, 44672), // V_MAX_F32_dpp_vi
        (0x00c,   8, 45318), // V_MIN_I32_e32_vi
        (0x00c,  11, 45313), // V_MIN_I32_dpp_vi
        (0x00c,  12, 45330), // V_MIN_I32_sdwa_vi
        (0x00d,   8, 44719), // V_MAX_I32_e32_vi
        (0x00d,  11, 44714), // V_MAX_I32_dpp_vi
        (0x00d,  12, 44731), // V_MAX_I32_sdwa_vi
        (0x00e,   8, 45386), // V_MIN_U32_e32_vi
        (0x00e,  11, 45381), // V_MIN_U32_dpp_vi
        (0x00e,  12, 45398), // V_MIN_U32_sdwa_vi
        (0x00f,   8, 44787), // V_MAX_U32_e32_vi
        (0x00f,  11, 44782), // V_MAX_U32_dpp_vi
        (0x00f,  12, 44799), // V_MAX_U32_sdwa_vi
        (0x010,   8, 44359), // V_LSHRREV_B32_e32_vi
        (0x010,  11, 44354), // V_LSHRREV_B32_dpp_vi
        (0x010,  12, 44371), // V_LSHRREV_B32_sdwa_vi
        (0x011,   8, 36124), // V_ASHRREV_I32_e32_vi
        (0x011,  11, 36119), // V_ASHRREV_I32_dpp_vi
        (0x011,  12, 36136), // V_ASHRREV_I32_sdwa_vi
        (0x012,   8, 44288), // V_LSHLREV_B32_e32_vi
        (0x012,  11, 44283), // V_LSHLREV_B32_dpp_vi
        (0x012,  12, 44300), // V_LSHLREV_B32_sdwa_vi
        (0x013,   8, 36074), // V_AND_B32_e32_vi
        (0x013,  11, 36069), // V_AND_B32_dpp_vi
        (0x013,  12, 36086), // V_AND_B32_sdwa_vi
        (0x014,   8, 45877), // V_OR_B32_e32_vi
        (0x014,  11, 45872), // V_OR_B32_dpp_vi
        (0x014,  12, 45889), // V_OR_B32_sdwa_vi
        (0x015,   8, 47265), // V_XOR_B32_e32_vi
        (0x015,  11, 47260), // V_XOR_B32_dpp_vi
        (0x015,  12, 47277), // V_XOR_B32_sdwa_vi
        (0x016,   8, 44390), // V_MAC_F32_e32_vi
        (0x016,   9, 44394), // V_MAC_F32_sdwa_vi
        (0x016,  10, 44387), // V_MAC_F32_dpp_vi
        (0x017,  13, 44406), // V_MADMK_F32_vi
        (0x018,  13, 44402), // V_MADAK_F32_vi
        (0x019,   8, 36010), // V_ADD_U32_e32_vi
        (0x019,  11, 36008), // V_ADD_U32_dpp_vi
        (0x019,  12, 36014), // V_ADD_U32_sdwa_vi
        (0x01a,   8, 46941), // V_SUB_U32_e32_vi
        (0x01a,  11, 46939), // V_SUB_U32_dpp_vi
        (0x01a,  12, 46945), // V_SUB_U32_sdwa_vi
        (0x01b,   8, 46774), // V_SUBREV_U32_e32_vi
        (0x01b,  11, 46772), // V_SUBREV_U32_dpp_vi
        (0x01b,  12, 46778), // V_SUBREV_U32_sdwa_vi
        (0x01c,   8, 35816), // V_ADDC_U32_e32_vi
        (0x01c,  11, 35814), // V_ADDC_U32_dpp_vi
        (0x01c,  12, 35819), // V_ADDC_U32_sdwa_vi
        (0x01d,   8, 46643), // V_SUBB_U32_e32_vi
        (0x01d,  11, 46641), // V_SUBB_U32_dpp_vi
        (0x01d,  12, 46646), // V_SUBB_U32_sdwa_vi
        (0x01e,   8, 46633), // V_SUBBREV_U32_e32_vi
        (0x01e,  11, 46631), // V_SUBBREV_U32_dpp_vi
        (0x01e,  12, 46636), // V_SUBBREV_U32_sdwa_vi
        (0x01f,   8, 35866), // V_ADD_F16_e32_vi
        (0x01f,   9, 35883), // V_ADD_F16_sdwa_vi
        (0x01f,  10, 35864), // V_ADD_F16_dpp_vi
        (0x020,   8, 46825), // V_SUB_F16_e32_vi
        (0x020,   9, 46842), // V_SUB_F16_sdwa_vi
        (0x020,  10, 46823), // V_SUB_F16_dpp_vi
        (0x021,   8, 46693), // V_SUBREV_F16_e32_vi
        (0x021,   9, 46710), // V_SUBREV_F16_sdwa_vi
        (0x021,  10, 46691), // V_SUBREV_F16_dpp_vi
        (0x022,   8, 45567), // V_MUL_F16_e32_vi
        (0x022,   9, 45584), // V_MUL_F16_sdwa_vi
        (0x022,  10, 45565), // V_MUL_F16_dpp_vi
        (0x023,   8, 44382), // V_MAC_F16_e32_vi
        (0x023,   9, 44384), // V_MAC_F16_sdwa_vi
        (0x023,  10, 44381), // V_MAC_F16_dpp_vi
        (0x024,  13, 44403), // V_MADMK_F16_vi
        (0x025,  13, 44399), // V_MADAK_F16_vi
        (0x026,   8, 36003), // V_ADD_U16_e32_vi
        (0x026,  11, 36002), // V_ADD_U16_dpp_vi
        (0x026,  12, 36006), // V_ADD_U16_sdwa_vi
        (0x027,   8, 46934), // V_SUB_U16_e32_vi
        (0x027,  11, 46933), // V_SUB_U16_dpp_vi
        (0x027,  12, 46937), // V_SUB_U16_sdwa_vi
        (0x028,   8, 46767), // V_SUBREV_U16_e32_vi
        (0x028,  11, 46766), // V_SUBREV_U16_dpp_vi
        (0x028,  12, 46770), // V_SUBREV_U16_sdwa_vi
        (0x029,   8, 45732), // V_MUL_LO_U16_e32_vi
        (0x029,  11, 45731), // V_MUL_LO_U16_dpp_vi
        (0x029,  12, 45742), // V_MUL_LO_U16_sdwa_vi
        (0x02a,   8, 44260), // V_LSHLREV_B16_e32_vi
        (0x02a,  11, 44259), // V_LSHLREV_B16_dpp_vi
        (0x02a,  12, 44270), // V_LSHLREV_B16_sdwa_vi
        (0x02b,   8, 44331), // V_LSHRREV_B16_e32_vi
        (0x02b,  11, 44330), // V_LSHRREV_B16_dpp_vi
        (0x02b,  12, 44341), // V_LSHRREV_B16_sdwa_vi
        (0x02c,   8, 36096), // V_ASHRREV_I16_e32_vi
        (0x02c,  11, 36095), // V_ASHRREV_I16_dpp_vi
        (0x02c,  12, 36106), // V_ASHRREV_I16_sdwa_vi
        (0x02d,   8, 44662), // V_MAX_F16_e32_vi
        (0x02d,   9, 44667), // V_MAX_F16_sdwa_vi
        (0x02d,  10, 44660), // V_MAX_F16_dpp_vi
        (0x02e,   8, 45261), // V_MIN_F16_e32_vi
        (0x02e,   9, 45266), // V_MIN_F16_sdwa_vi
        (0x02e,  10, 45259), // V_MIN_F16_dpp_vi
        (0x02f,   8, 44759), // V_MAX_U16_e32_vi
        (0x02f,  11, 44758), // V_MAX_U16_dpp_vi
        (0x02f,  12, 44769), // V_MAX_U16_sdwa_vi
        (0x030,   8, 44691), // V_MAX_I16_e32_vi
        (0x030,  11, 44690), // V_MAX_I16_dpp_vi
        (0x030,  12, 44701), // V_MAX_I16_sdwa_vi
        (0x031,   8, 45358), // V_MIN_U16_e32_vi
        (0x031,  11, 45357), // V_MIN_U16_dpp_vi
        (0x031,  12, 45368), // V_MIN_U16_sdwa_vi
        (0x032,   8, 45290), // V_MIN_I16_e32_vi
        (0x032,  11, 45289), // V_MIN_I16_dpp_vi
        (0x032,  12, 45300), // V_MIN_I16_sdwa_vi
        (0x033,   8, 44124), // V_LDEXP_F16_e32_vi
        (0x033,  14, 44141), // V_LDEXP_F16_sdwa_vi
        (0x033,  10, 44122), // V_LDEXP_F16_dpp_vi
    ] },
    // VOP1
    Format { prefix: "0111111", opcode: Field::bits(16, 9), rows: &[
        (0x000,  15, 45797), // V_NOP_sdwa_vi
        (0x000,  16, 45784), // V_NOP_dpp_vi
        (0x000,  17, 45789), // V_NOP_e32_vi
        (0x001,   8, 45504), // V_MOV_B32_e32_vi
        (0x001,  18, 45516), // V_MOV_B32_sdwa_vi
        (0x001,  11, 45499), // V_MOV_B32_dpp_vi
        (0x002,   8, 46186), // V_READFIRSTLANE_B32_vi
        (0x003,   8, 41549), // V_CVT_I32_F64_e32_vi
        (0x003,  19, 41544), // V_CVT_I32_F64_dpp_vi
        (0x004,   8, 41441), // V_CVT_F64_I32_e32_vi
        (0x004,  11, 41436), // V_CVT_F64_I32_dpp_vi
        (0x005,   8, 41289), // V_CVT_F32_I32_e32_vi
        (0x005,  18, 41301), // V_CVT_F32_I32_sdwa_vi
        (0x005,  11, 41284), // V_CVT_F32_I32_dpp_vi
        (0x006,   8, 41313), // V_CVT_F32_U32_e32_vi
        (0x006,  18, 41325), // V_CVT_F32_U32_sdwa_vi
        (0x006,  11, 41308), // V_CVT_F32_U32_dpp_vi
        (0x007,   8, 42076), // V_CVT_U32_F32_e32_vi
        (0x007,  20, 42088), // V_CVT_U32_F32_sdwa_vi
        (0x007,  19, 42071), // V_CVT_U32_F32_dpp_vi
        (0x008,   8, 41530), // V_CVT_I32_F32_e32_vi
        (0x008,  20, 41542), // V_CVT_I32_F32_sdwa_vi
        (0x008,  19, 41525), // V_CVT_I32_F32_dpp_vi
        (0x00a,   8, 41094), // V_CVT_F16_F32_e32_vi
        (0x00a,  20, 41100), // V_CVT_F16_F32_sdwa_vi
        (0x00a,  19, 41091), // V_CVT_F16_F32_dpp_vi
        (0x00b,   8, 41236), // V_CVT_F32_F16_e32_vi
        (0x00b,  20, 41242), // V_CVT_F32_F16_sdwa_vi
        (0x00b,  19, 41233), // V_CVT_F32_F16_dpp_vi
        (0x00c,   8, 41893), // V_CVT_RPI_I32_F32_e32_vi
        (0x00c,  20, 41899), // V_CVT_RPI_I32_F32_sdwa_vi
        (0x00c,  19, 41890), // V_CVT_RPI_I32_F32_dpp_vi
        (0x00d,   8, 41478), // V_CVT_FLR_I32_F32_e32_vi
        (0x00d,  20, 41484), // V_CVT_FLR_I32_F32_sdwa_vi
        (0x00d,  19, 41475), // V_CVT_FLR_I32_F32_dpp_vi
        (0x00e,   8, 41671), // V_CVT_OFF_F32_I4_e32_vi
        (0x00e,  18, 41683), // V_CVT_OFF_F32_I4_sdwa_vi
        (0x00e,  11, 41666), // V_CVT_OFF_F32_I4_dpp_vi
        (0x00f,   8, 41249), // V_CVT_F32_F64_e32_vi
        (0x00f,  19, 41244), // V_CVT_F32_F64_dpp_vi
        (0x010,   8, 41428), // V_CVT_F64_F32_e32_vi
        (0x010,  19, 41423), // V_CVT_F64_F32_dpp_vi
        (0x011,   8, 41337), // V_CVT_F32_UBYTE0_e32_vi
        (0x011,  18, 41349), // V_CVT_F32_UBYTE0_sdwa_vi
        (0x011,  11, 41332), // V_CVT_F32_UBYTE0_dpp_vi
        (0x012,   8, 41361), // V_CVT_F32_UBYTE1_e32_vi
        (0x012,  18, 41373), // V_CVT_F32_UBYTE1_sdwa_vi
        (0x012,  11, 41356), // V_CVT_F32_UBYTE1_dpp_vi
        (0x013,   8, 41385), // V_CVT_F32_UBYTE2_e32_vi
        (0x013,  18, 41397), // V_CVT_F32_UBYTE2_sdwa_vi
        (0x013,  11, 41380), // V_CVT_F32_UBYTE2_dpp_vi
        (0x014,   8, 41409), // V_CVT_F32_UBYTE3_e32_vi
        (0x014,  18, 41421), // V_CVT_F32_UBYTE3_sdwa_vi
        (0x014,  11, 41404), // V_CVT_F32_UBYTE3_dpp_vi
        (0x015,   8, 42095), // V_CVT_U32_F64_e32_vi
        (0x015,  19, 42090), // V_CVT_U32_F64_dpp_vi
        (0x016,   8, 41454), // V_CVT_F64_U32_e32_vi
        (0x016,  11, 41449), // V_CVT_F64_U32_dpp_vi
        (0x017,   8, 47104), // V_TRUNC_F64_e32_vi
        (0x017,  19, 47099), // V_TRUNC_F64_dpp_vi
        (0x018,   8, 36300), // V_CEIL_F64_e32_vi
        (0x018,  19, 36295), // V_CEIL_F64_dpp_vi
        (0x019,   8, 46256), // V_RNDNE_F64_e32_vi
        (0x019,  19, 46251), // V_RNDNE_F64_dpp_vi
        (0x01a,   8, 43706), // V_FLOOR_F64_e32_vi
        (0x01a,  19, 43701), // V_FLOOR_F64_dpp_vi
        (0x01b,   8, 43905), // V_FRACT_F32_e32_vi
        (0x01b,  20, 43917), // V_FRACT_F32_sdwa_vi
        (0x01b,  19, 43900), // V_FRACT_F32_dpp_vi
        (0x01c,   8, 47085), // V_TRUNC_F32_e32_vi
        (0x01c,  20, 47097), // V_TRUNC_F32_sdwa_vi
        (0x01c,  19, 47080), // V_TRUNC_F32_dpp_vi
        (0x01d,   8, 36281), // V_CEIL_F32_e32_vi
        (0x01d,  20, 36293), // V_CEIL_F32_sdwa_vi
        (0x01d,  19, 36276), // V_CEIL_F32_dpp_vi
        (0x01e,   8, 46237), // V_RNDNE_F32_e32_vi
        (0x01e,  20, 46249), // V_RNDNE_F32_sdwa_vi
        (0x01e,  19, 46232), // V_RNDNE_F32_dpp_vi
        (0x01f,   8, 43687), // V_FLOOR_F32_e32_vi
        (0x01f,  20, 43699), // V_FLOOR_F32_sdwa_vi
        (0x01f,  19, 43682), // V_FLOOR_F32_dpp_vi
        (0x020,   8, 43586), // V_EXP_F32_e32_vi
        (0x020,  20, 43598), // V_EXP_F32_sdwa_vi
        (0x020,  19, 43581), // V_EXP_F32_dpp_vi
        (0x021,   8, 44239), // V_LOG_F32_e32_vi
        (0x021,  20, 44251), // V_LOG_F32_sdwa_vi
        (0x021,  19, 44234), // V_LOG_F32_dpp_vi
        (0x022,   8, 46132), // V_RCP_F32_e32_vi
        (0x022,  20, 46144), // V_RCP_F32_sdwa_vi
        (0x022,  19, 46127), // V_RCP_F32_dpp_vi
        (0x023,   8, 46167), // V_RCP_IFLAG_F32_e32_vi
        (0x023,  20, 46179), // V_RCP_IFLAG_F32_sdwa_vi
        (0x023,  19, 46162), // V_RCP_IFLAG_F32_dpp_vi
        (0x024,   8, 46324), // V_RSQ_F32_e32_vi
        (0x024,  20, 46336), // V_RSQ_F32_sdwa_vi
        (0x024,  19, 46319), // V_RSQ_F32_dpp_vi
        (0x025,   8, 46150), // V_RCP_F64_e32_vi
        (0x025,  19, 46145), // V_RCP_F64_dpp_vi
        (0x026,   8, 46342), // V_RSQ_F64_e32_vi
        (0x026,  19, 46337), // V_RSQ_F64_dpp_vi
        (0x027,   8, 46603), // V_SQRT_F32_e32_vi
        (0x027,  20, 46615), // V_SQRT_F32_sdwa_vi
        (0x027,  19, 46598), // V_SQRT_F32_dpp_vi
        (0x028,   8, 46621), // V_SQRT_F64_e32_vi
        (0x028,  19, 46616), // V_SQRT_F64_dpp_vi
        (0x029,   8, 46505), // V_SIN_F32_e32_vi
        (0x029,  20, 46517), // V_SIN_F32_sdwa_vi
        (0x029,  19, 46500), // V_SIN_F32_dpp_vi
        (0x02a,   8, 40992), // V_COS_F32_e32_vi
        (0x02a,  20, 41004), // V_COS_F32_sdwa_vi
        (0x02a,  19, 40987), // V_COS_F32_dpp_vi
        (0x02b,   8, 45833), // V_NOT_B32_e32_vi
        (0x02b,  18, 45845), // V_NOT_B32_sdwa_vi
        (0x02b,  11, 45828), // V_NOT_B32_dpp_vi
        (0x02c,   8, 36212), // V_BFREV_B32_e32_vi
        (0x02c,  18, 36224), // V_BFREV_B32_sdwa_vi
        (0x02c,  11, 36207), // V_BFREV_B32_dpp_vi
        (0x02d,   8, 43623), // V_FFBH_U32_e32_vi
        (0x02d,  18, 43629), // V_FFBH_U32_sdwa_vi
        (0x02d,  11, 43620), // V_FFBH_U32_dpp_vi
        (0x02e,   8, 43635), // V_FFBL_B32_e32_vi
        (0x02e,  18, 43641), // V_FFBL_B32_sdwa_vi
        (0x02e,  11, 43632), // V_FFBL_B32_dpp_vi
        (0x02f,   8, 43611), // V_FFBH_I32_e32_vi
        (0x02f,  18, 43617), // V_FFBH_I32_sdwa_vi
        (0x02f,  11, 43608), // V_FFBH_I32_dpp_vi
        (0x030,   8, 43995), // V_FREXP_EXP_I32_F64_e32_vi
        (0x030,  19, 43990), // V_FREXP_EXP_I32_F64_dpp_vi
        (0x031,   8, 44066), // V_FREXP_MANT_F64_e32_vi
        (0x031,  19, 44061), // V_FREXP_MANT_F64_dpp_vi
        (0x032,   8, 43924), // V_FRACT_F64_e32_vi
        (0x032,  19, 43919), // V_FRACT_F64_dpp_vi
        (0x033,   8, 43976), // V_FREXP_EXP_I32_F32_e32_vi
        (0x033,  20, 43988), // V_FREXP_EXP_I32_F32_sdwa_vi
        (0x033,  19, 43971), // V_FREXP_EXP_I32_F32_dpp_vi
        (0x034,   8, 44047), // V_FREXP_MANT_F32_e32_vi
        (0x034,  20, 44059), // V_FREXP_MANT_F32_sdwa_vi
        (0x034,  19, 44042), // V_FREXP_MANT_F32_dpp_vi
        (0x035,  17, 36309), // V_CLREXCP_e32_vi
        (0x036,   8, 45411), // V_MOVRELD_B32_e32_vi
        (0x037,   8, 45470), // V_MOVRELS_B32_e32_vi
        (0x038,   8, 45449), // V_MOVRELSD_B32_e32_vi
        (0x039,   8, 41175), // V_CVT_F16_U16_e32_vi
        (0x039,  18, 41180), // V_CVT_F16_U16_sdwa_vi
        (0x039,  11, 41173), // V_CVT_F16_U16_dpp_vi
        (0x03a,   8, 41141), // V_CVT_F16_I16_e32_vi
        (0x03a,  18, 41146), // V_CVT_F16_I16_sdwa_vi
        (0x03a,  11, 41139), // V_CVT_F16_I16_dpp_vi
        (0x03b,   8, 42059), // V_CVT_U16_F16_e32_vi
        (0x03b,  20, 42064), // V_CVT_U16_F16_sdwa_vi
        (0x03b,  19, 42057), // V_CVT_U16_F16_dpp_vi
        (0x03c,   8, 41513), // V_CVT_I16_F16_e32_vi
        (0x03c,  20, 41518), // V_CVT_I16_F16_sdwa_vi
        (0x03c,  19, 41511), // V_CVT_I16_F16_dpp_vi
        (0x03d,   8, 46091), // V_RCP_F16_e32_vi
        (0x03d,  20, 46108), // V_RCP_F16_sdwa_vi
        (0x03d,  19, 46089), // V_RCP_F16_dpp_vi
        (0x03e,   8, 46562), // V_SQRT_F16_e32_vi
        (0x03e,  20, 46579), // V_SQRT_F16_sdwa_vi
        (0x03e,  19, 46560), // V_SQRT_F16_dpp_vi
        (0x03f,   8, 46283), // V_RSQ_F16_e32_vi
        (0x03f,  20, 46300), // V_RSQ_F16_sdwa_vi
        (0x03f,  19, 46281), // V_RSQ_F16_dpp_vi
        (0x040,   8, 44198), // V_LOG_F16_e32_vi
        (0x040,  20, 44215), // V_LOG_F16_sdwa_vi
        (0x040,  19, 44196), // V_LOG_F16_dpp_vi
        (0x041,   8, 43545), // V_EXP_F16_e32_vi
        (0x041,  20, 43562), // V_EXP_F16_sdwa_vi
        (0x041,  19, 43543), // V_EXP_F16_dpp_vi
        (0x042,   8, 44030), // V_FREXP_MANT_F16_e32_vi
        (0x042,  20, 44035), // V_FREXP_MANT_F16_sdwa_vi
        (0x042,  19, 44028), // V_FREXP_MANT_F16_dpp_vi
        (0x043,   8, 43959), // V_FREXP_EXP_I16_F16_e32_vi
        (0x043,  20, 43964), // V_FREXP_EXP_I16_F16_sdwa_vi
        (0x043,  19, 43957), // V_FREXP_EXP_I16_F16_dpp_vi
        (0x044,   8, 43646), // V_FLOOR_F16_e32_vi
        (0x044,  20, 43663), // V_FLOOR_F16_sdwa_vi
        (0x044,  19, 43644), // V_FLOOR_F16_dpp_vi
        (0x045,   8, 36240), // V_CEIL_F16_e32_vi
        (0x045,  20, 36257), // V_CEIL_F16_sdwa_vi
        (0x045,  19, 36238), // V_CEIL_F16_dpp_vi
        (0x046,   8, 47068), // V_TRUNC_F16_e32_vi
        (0x046,  20, 47073), // V_TRUNC_F16_sdwa_vi
        (0x046,  19, 47066), // V_TRUNC_F16_dpp_vi
        (0x047,   8, 46220), // V_RNDNE_F16_e32_vi
        (0x047,  20, 46225), // V_RNDNE_F16_sdwa_vi
        (0x047,  19, 46218), // V_RNDNE_F16_dpp_vi
        (0x048,   8, 43888), // V_FRACT_F16_e32_vi
        (0x048,  20, 43893), // V_FRACT_F16_sdwa_vi
        (0x048,  19, 43886), // V_FRACT_F16_dpp_vi
        (0x049,   8, 46488), // V_SIN_F16_e32_vi
        (0x049,  20, 46493), // V_SIN_F16_sdwa_vi
        (0x049,  19, 46486), // V_SIN_F16_dpp_vi
        (0x04a,   8, 40975), // V_COS_F16_e32_vi
        (0x04a,  20, 40980), // V_COS_F16_sdwa_vi
        (0x04a,  19, 40973), // V_COS_F16_dpp_vi
        (0x04b,   8, 43601), // V_EXP_LEGACY_F32_e32_vi
        (0x04b,  20, 43605), // V_EXP_LEGACY_F32_sdwa_vi
        (0x04b,  19, 43599), // V_EXP_LEGACY_F32_dpp_vi
        (0x04c,   8, 44254), // V_LOG_LEGACY_F32_e32_vi
        (0x04c,  20, 44258), // V_LOG_LEGACY_F32_sdwa_vi
        (0x04c,  19, 44252), // V_LOG_LEGACY_F32_dpp_vi
    ] },
    // VOPC
    Format { prefix: "0111110", opcode: Field::bits(24, 17), rows: &[
        (0x010,   8, 38394), // V_CMP_CLASS_F32_e32_vi
        (0x010,  14, 38406), // V_CMP_CLASS_F32_sdwa_vi
        (0x011,   8, 36504), // V_CMPX_CLASS_F32_e32_vi
        (0x011,  14, 36516), // V_CMPX_CLASS_F32_sdwa_vi
        (0x012,   8, 38411), // V_CMP_CLASS_F64_e32_vi
        (0x013,   8, 36521), // V_CMPX_CLASS_F64_e32_vi
        (0x014,   8, 38332), // V_CMP_CLASS_F16_e32_vi
        (0x014,  14, 38357), // V_CMP_CLASS_F16_sdwa_vi
        (0x015,   8, 36466), // V_CMPX_CLASS_F16_e32_vi
        (0x015,  14, 36483), // V_CMPX_CLASS_F16_sdwa_vi
        (0x020,   8, 38676), // V_CMP_F_F16_e32_vi
        (0x020,   9, 38691), // V_CMP_F_F16_sdwa_vi
        (0x021,   8, 39652), // V_CMP_LT_F16_e32_vi
        (0x021,   9, 39677), // V_CMP_LT_F16_sdwa_vi
        (0x022,   8, 38418), // V_CMP_EQ_F16_e32_vi
        (0x022,   9, 38443), // V_CMP_EQ_F16_sdwa_vi
        (0x023,   8, 39308), // V_CMP_LE_F16_e32_vi
        (0x023,   9, 39333), // V_CMP_LE_F16_sdwa_vi
        (0x024,   8, 39050), // V_CMP_GT_F16_e32_vi
        (0x024,   9, 39075), // V_CMP_GT_F16_sdwa_vi
        (0x025,   8, 39566), // V_CMP_LG_F16_e32_vi
        (0x025,   9, 39591), // V_CMP_LG_F16_sdwa_vi
        (0x026,   8, 38792), // V_CMP_GE_F16_e32_vi
        (0x026,   9, 38817), // V_CMP_GE_F16_sdwa_vi
        (0x027,   8, 40598), // V_CMP_O_F16_e32_vi
        (0x027,   9, 40623), // V_CMP_O_F16_sdwa_vi
        (0x028,   8, 40800), // V_CMP_U_F16_e32_vi
        (0x028,   9, 40825), // V_CMP_U_F16_sdwa_vi
        (0x029,   8, 40168), // V_CMP_NGE_F16_e32_vi
        (0x029,   9, 40193), // V_CMP_NGE_F16_sdwa_vi
        (0x02a,   8, 40426), // V_CMP_NLG_F16_e32_vi
        (0x02a,   9, 40451), // V_CMP_NLG_F16_sdwa_vi
        (0x02b,   8, 40254), // V_CMP_NGT_F16_e32_vi
        (0x02b,   9, 40279), // V_CMP_NGT_F16_sdwa_vi
        (0x02c,   8, 40340), // V_CMP_NLE_F16_e32_vi
        (0x02c,   9, 40365), // V_CMP_NLE_F16_sdwa_vi
        (0x02d,   8, 39910), // V_CMP_NEQ_F16_e32_vi
        (0x02d,   9, 39935), // V_CMP_NEQ_F16_sdwa_vi
        (0x02e,   8, 40512), // V_CMP_NLT_F16_e32_vi
        (0x02e,   9, 40537), // V_CMP_NLT_F16_sdwa_vi
        (0x02f,   8, 40684), // V_CMP_TRU_F16_e32_vi
        (0x02f,   9, 40689), // V_CMP_TRU_F16_sdwa_vi
        (0x030,   8, 36714), // V_CMPX_F_F16_e32_vi
        (0x030,   9, 36725), // V_CMPX_F_F16_sdwa_vi
        (0x031,   8, 37430), // V_CMPX_LT_F16_e32_vi
        (0x031,   9, 37447), // V_CMPX_LT_F16_sdwa_vi
        (0x032,   8, 36528), // V_CMPX_EQ_F16_e32_vi
        (0x032,   9, 36545), // V_CMPX_EQ_F16_sdwa_vi
        (0x033,   8, 37182), // V_CMPX_LE_F16_e32_vi
        (0x033,   9, 37199), // V_CMPX_LE_F16_sdwa_vi
        (0x034,   8, 36996), // V_CMPX_GT_F16_e32_vi
        (0x034,   9, 37013), // V_CMPX_GT_F16_sdwa_vi
        (0x035,   8, 37368), // V_CMPX_LG_F16_e32_vi
        (0x035,   9, 37385), // V_CMPX_LG_F16_sdwa_vi
        (0x036,   8, 36810), // V_CMPX_GE_F16_e32_vi
        (0x036,   9, 36827), // V_CMPX_GE_F16_sdwa_vi
        (0x037,   8, 38112), // V_CMPX_O_F16_e32_vi
        (0x037,   9, 38129), // V_CMPX_O_F16_sdwa_vi
        (0x038,   8, 38270), // V_CMPX_U_F16_e32_vi
        (0x038,   9, 38287), // V_CMPX_U_F16_sdwa_vi
        (0x039,   8, 37802), // V_CMPX_NGE_F16_e32_vi
        (0x039,   9, 37819), // V_CMPX_NGE_F16_sdwa_vi
        (0x03a,   8, 37988), // V_CMPX_NLG_F16_e32_vi
        (0x03a,   9, 38005), // V_CMPX_NLG_F16_sdwa_vi
        (0x03b,   8, 37864), // V_CMPX_NGT_F16_e32_vi
        (0x03b,   9, 37881), // V_CMPX_NGT_F16_sdwa_vi
        (0x03c,   8, 37926), // V_CMPX_NLE_F16_e32_vi
        (0x03c,   9, 37943), // V_CMPX_NLE_F16_sdwa_vi
        (0x03d,   8, 37616), // V_CMPX_NEQ_F16_e32_vi
        (0x03d,   9, 37633), // V_CMPX_NEQ_F16_sdwa_vi
        (0x03e,   8, 38050), // V_CMPX_NLT_F16_e32_vi
        (0x03e,   9, 38067), // V_CMPX_NLT_F16_sdwa_vi
        (0x03f,   8, 38174), // V_CMPX_TRU_F16_e32_vi
        (0x03f,   9, 38179), // V_CMPX_TRU_F16_sdwa_vi
        (0x040,   8, 38711), // V_CMP_F_F32_e32_vi
        (0x040,   9, 38720), // V_CMP_F_F32_sdwa_vi
        (0x041,   8, 39714), // V_CMP_LT_F32_e32_vi
        (0x041,   9, 39726), // V_CMP_LT_F32_sdwa_vi
        (0x042,   8, 38480), // V_CMP_EQ_F32_e32_vi
        (0x042,   9, 38492), // V_CMP_EQ_F32_sdwa_vi
        (0x043,   8, 39370), // V_CMP_LE_F32_e32_vi
        (0x043,   9, 39382), // V_CMP_LE_F32_sdwa_vi
        (0x044,   8, 39112), // V_CMP_GT_F32_e32_vi
        (0x044,   9, 39124), // V_CMP_GT_F32_sdwa_vi
        (0x045,   8, 39628), // V_CMP_LG_F32_e32_vi
        (0x045,   9, 39640), // V_CMP_LG_F32_sdwa_vi
        (0x046,   8, 38854), // V_CMP_GE_F32_e32_vi
        (0x046,   9, 38866), // V_CMP_GE_F32_sdwa_vi
        (0x047,   8, 40660), // V_CMP_O_F32_e32_vi
        (0x047,   9, 40672), // V_CMP_O_F32_sdwa_vi
        (0x048,   8, 40862), // V_CMP_U_F32_e32_vi
        (0x048,   9, 40874), // V_CMP_U_F32_sdwa_vi
        (0x049,   8, 40230), // V_CMP_NGE_F32_e32_vi
        (0x049,   9, 40242), // V_CMP_NGE_F32_sdwa_vi
        (0x04a,   8, 40488), // V_CMP_NLG_F32_e32_vi
        (0x04a,   9, 40500), // V_CMP_NLG_F32_sdwa_vi
        (0x04b,   8, 40316), // V_CMP_NGT_F32_e32_vi
        (0x04b,   9, 40328), // V_CMP_NGT_F32_sdwa_vi
        (0x04c,   8, 40402), // V_CMP_NLE_F32_e32_vi
        (0x04c,   9, 40414), // V_CMP_NLE_F32_sdwa_vi
        (0x04d,   8, 39972), // V_CMP_NEQ_F32_e32_vi
        (0x04d,   9, 39984), // V_CMP_NEQ_F32_sdwa_vi
        (0x04e,   8, 40574), // V_CMP_NLT_F32_e32_vi
        (0x04e,   9, 40586), // V_CMP_NLT_F32_sdwa_vi
        (0x04f,   8, 40692), // V_CMP_TRU_F32_e32_vi
        (0x04f,   9, 40698), // V_CMP_TRU_F32_sdwa_vi
        (0x050,   8, 36737), // V_CMPX_F_F32_e32_vi
        (0x050,   9, 36746), // V_CMPX_F_F32_sdwa_vi
        (0x051,   8, 37468), // V_CMPX_LT_F32_e32_vi
        (0x051,   9, 37480), // V_CMPX_LT_F32_sdwa_vi
        (0x052,   8, 36566), // V_CMPX_EQ_F32_e32_vi
        (0x052,   9, 36578), // V_CMPX_EQ_F32_sdwa_vi
        (0x053,   8, 37220), // V_CMPX_LE_F32_e32_vi
        (0x053,   9, 37232), // V_CMPX_LE_F32_sdwa_vi
        (0x054,   8, 37034), // V_CMPX_GT_F32_e32_vi
        (0x054,   9, 37046), // V_CMPX_GT_F32_sdwa_vi
        (0x055,   8, 37406), // V_CMPX_LG_F32_e32_vi
        (0x055,   9, 37418), // V_CMPX_LG_F32_sdwa_vi
        (0x056,   8, 36848), // V_CMPX_GE_F32_e32_vi
        (0x056,   9, 36860), // V_CMPX_GE_F32_sdwa_vi
        (0x057,   8, 38150), // V_CMPX_O_F32_e32_vi
        (0x057,   9, 38162), // V_CMPX_O_F32_sdwa_vi
        (0x058,   8, 38308), // V_CMPX_U_F32_e32_vi
        (0x058,   9, 38320), // V_CMPX_U_F32_sdwa_vi
        (0x059,   8, 37840), // V_CMPX_NGE_F32_e32_vi
        (0x059,   9, 37852), // V_CMPX_NGE_F32_sdwa_vi
        (0x05a,   8, 38026), // V_CMPX_NLG_F32_e32_vi
        (0x05a,   9, 38038), // V_CMPX_NLG_F32_sdwa_vi
        (0x05b,   8, 37902), // V_CMPX_NGT_F32_e32_vi
        (0x05b,   9, 37914), // V_CMPX_NGT_F32_sdwa_vi
        (0x05c,   8, 37964), // V_CMPX_NLE_F32_e32_vi
        (0x05c,   9, 37976), // V_CMPX_NLE_F32_sdwa_vi
        (0x05d,   8, 37654), // V_CMPX_NEQ_F32_e32_vi
        (0x05d,   9, 37666), // V_CMPX_NEQ_F32_sdwa_vi
        (0x05e,   8, 38088), // V_CMPX_NLT_F32_e32_vi
        (0x05e,   9, 38100), // V_CMPX_NLT_F32_sdwa_vi
        (0x05f,   8, 38182), // V_CMPX_TRU_F32_e32_vi
        (0x05f,   9, 38188), // V_CMPX_TRU_F32_sdwa_vi
        (0x060,   8, 38724), // V_CMP_F_F64_e32_vi
        (0x061,   8, 39731), // V_CMP_LT_F64_e32_vi
        (0x062,   8, 38497), // V_CMP_EQ_F64_e32_vi
        (0x063,   8, 39387), // V_CMP_LE_F64_e32_vi
        (0x064,   8, 39129), // V_CMP_GT_F64_e32_vi
        (0x065,   8, 39645), // V_CMP_LG_F64_e32_vi
        (0x066,   8, 38871), // V_CMP_GE_F64_e32_vi
        (0x067,   8, 40677), // V_CMP_O_F64_e32_vi
        (0x068,   8, 40879), // V_CMP_U_F64_e32_vi
        (0x069,   8, 40247), // V_CMP_NGE_F64_e32_vi
        (0x06a,   8, 40505), // V_CMP_NLG_F64_e32_vi
        (0x06b,   8, 40333), // V_CMP_NGT_F64_e32_vi
        (0x06c,   8, 40419), // V_CMP_NLE_F64_e32_vi
        (0x06d,   8, 39989), // V_CMP_NEQ_F64_e32_vi
        (0x06e,   8, 40591), // V_CMP_NLT_F64_e32_vi
        (0x06f,   8, 40701), // V_CMP_TRU_F64_e32_vi
        (0x070,   8, 36750), // V_CMPX_F_F64_e32_vi
        (0x071,   8, 37485), // V_CMPX_LT_F64_e32_vi
        (0x072,   8, 36583), // V_CMPX_EQ_F64_e32_vi
        (0x073,   8, 37237), // V_CMPX_LE_F64_e32_vi
        (0x074,   8, 37051), // V_CMPX_GT_F64_e32_vi
        (0x075,   8, 37423), // V_CMPX_LG_F64_e32_vi
        (0x076,   8, 36865), // V_CMPX_GE_F64_e32_vi
        (0x077,   8, 38167), // V_CMPX_O_F64_e32_vi
        (0x078,   8, 38325), // V_CMPX_U_F64_e32_vi
        (0x079,   8, 37857), // V_CMPX_NGE_F64_e32_vi
        (0x07a,   8, 38043), // V_CMPX_NLG_F64_e32_vi
        (0x07b,   8, 37919), // V_CMPX_NGT_F64_e32_vi
        (0x07c,   8, 37981), // V_CMPX_NLE_F64_e32_vi
        (0x07d,   8, 37671), // V_CMPX_NEQ_F64_e32_vi
        (0x07e,   8, 38105), // V_CMPX_NLT_F64_e32_vi
        (0x07f,   8, 38191), // V_CMPX_TRU_F64_e32_vi
        (0x0a0,   8, 38729), // V_CMP_F_I16_e32_vi
        (0x0a0,  12, 38732), // V_CMP_F_I16_sdwa_vi
        (0x0a1,   8, 39738), // V_CMP_LT_I16_e32_vi
        (0x0a1,  12, 39763), // V_CMP_LT_I16_sdwa_vi
        (0x0a2,   8, 38504), // V_CMP_EQ_I16_e32_vi
        (0x0a2,  12, 38529), // V_CMP_EQ_I16_sdwa_vi
        (0x0a3,   8, 39394), // V_CMP_LE_I16_e32_vi
        (0x0a3,  12, 39419), // V_CMP_LE_I16_sdwa_vi
        (0x0a4,   8, 39136), // V_CMP_GT_I16_e32_vi
        (0x0a4,  12, 39161), // V_CMP_GT_I16_sdwa_vi
        (0x0a5,   8, 39996), // V_CMP_NE_I16_e32_vi
        (0x0a5,  12, 40021), // V_CMP_NE_I16_sdwa_vi
        (0x0a6,   8, 38878), // V_CMP_GE_I16_e32_vi
        (0x0a6,  12, 38903), // V_CMP_GE_I16_sdwa_vi
        (0x0a7,   8, 40737), // V_CMP_T_I16_e32_vi
        (0x0a7,  12, 40740), // V_CMP_T_I16_sdwa_vi
        (0x0a8,   8, 38760), // V_CMP_F_U16_e32_vi
        (0x0a8,  12, 38763), // V_CMP_F_U16_sdwa_vi
        (0x0a9,   8, 39824), // V_CMP_LT_U16_e32_vi
        (0x0a9,  12, 39849), // V_CMP_LT_U16_sdwa_vi
        (0x0aa,   8, 38590), // V_CMP_EQ_U16_e32_vi
        (0x0aa,  12, 38615), // V_CMP_EQ_U16_sdwa_vi
        (0x0ab,   8, 39480), // V_CMP_LE_U16_e32_vi
        (0x0ab,  12, 39505), // V_CMP_LE_U16_sdwa_vi
        (0x0ac,   8, 39222), // V_CMP_GT_U16_e32_vi
        (0x0ac,  12, 39247), // V_CMP_GT_U16_sdwa_vi
        (0x0ad,   8, 40082), // V_CMP_NE_U16_e32_vi
        (0x0ad,  12, 40107), // V_CMP_NE_U16_sdwa_vi
        (0x0ae,   8, 38964), // V_CMP_GE_U16_e32_vi
        (0x0ae,  12, 38989), // V_CMP_GE_U16_sdwa_vi
        (0x0af,   8, 40768), // V_CMP_T_U16_e32_vi
        (0x0af,  12, 40771), // V_CMP_T_U16_sdwa_vi
        (0x0b0,   8, 36755), // V_CMPX_F_I16_e32_vi
        (0x0b0,  12, 36758), // V_CMPX_F_I16_sdwa_vi
        (0x0b1,   8, 37492), // V_CMPX_LT_I16_e32_vi
        (0x0b1,  12, 37509), // V_CMPX_LT_I16_sdwa_vi
        (0x0b2,   8, 36590), // V_CMPX_EQ_I16_e32_vi
        (0x0b2,  12, 36607), // V_CMPX_EQ_I16_sdwa_vi
        (0x0b3,   8, 37244), // V_CMPX_LE_I16_e32_vi
        (0x0b3,  12, 37261), // V_CMPX_LE_I16_sdwa_vi
        (0x0b4,   8, 37058), // V_CMPX_GT_I16_e32_vi
        (0x0b4,  12, 37075), // V_CMPX_GT_I16_sdwa_vi
        (0x0b5,   8, 37678), // V_CMPX_NE_I16_e32_vi
        (0x0b5,  12, 37695), // V_CMPX_NE_I16_sdwa_vi
        (0x0b6,   8, 36872), // V_CMPX_GE_I16_e32_vi
        (0x0b6,  12, 36889), // V_CMPX_GE_I16_sdwa_vi
        (0x0b7,   8, 38215), // V_CMPX_T_I16_e32_vi
        (0x0b7,  12, 38218), // V_CMPX_T_I16_sdwa_vi
        (0x0b8,   8, 36782), // V_CMPX_F_U16_e32_vi
        (0x0b8,  12, 36785), // V_CMPX_F_U16_sdwa_vi
        (0x0b9,   8, 37554), // V_CMPX_LT_U16_e32_vi
        (0x0b9,  12, 37571), // V_CMPX_LT_U16_sdwa_vi
        (0x0ba,   8, 36652), // V_CMPX_EQ_U16_e32_vi
        (0x0ba,  12, 36669), // V_CMPX_EQ_U16_sdwa_vi
        (0x0bb,   8, 37306), // V_CMPX_LE_U16_e32_vi
        (0x0bb,  12, 37323), // V_CMPX_LE_U16_sdwa_vi
        (0x0bc,   8, 37120), // V_CMPX_GT_U16_e32_vi
        (0x0bc,  12, 37137), // V_CMPX_GT_U16_sdwa_vi
        (0x0bd,   8, 37740), // V_CMPX_NE_U16_e32_vi
        (0x0bd,  12, 37757), // V_CMPX_NE_U16_sdwa_vi
        (0x0be,   8, 36934), // V_CMPX_GE_U16_e32_vi
        (0x0be,  12, 36951), // V_CMPX_GE_U16_sdwa_vi
        (0x0bf,   8, 38242), // V_CMPX_T_U16_e32_vi
        (0x0bf,  12, 38245), // V_CMPX_T_U16_sdwa_vi
        (0x0c0,   8, 38742), // V_CMP_F_I32_e32_vi
        (0x0c0,  12, 38751), // V_CMP_F_I32_sdwa_vi
        (0x0c1,   8, 39800), // V_CMP_LT_I32_e32_vi
        (0x0c1,  12, 39812), // V_CMP_LT_I32_sdwa_vi
        (0x0c2,   8, 38566), // V_CMP_EQ_I32_e32_vi
        (0x0c2,  12, 38578), // V_CMP_EQ_I32_sdwa_vi
        (0x0c3,   8, 39456), // V_CMP_LE_I32_e32_vi
        (0x0c3,  12, 39468), // V_CMP_LE_I32_sdwa_vi
        (0x0c4,   8, 39198), // V_CMP_GT_I32_e32_vi
        (0x0c4,  12, 39210), // V_CMP_GT_I32_sdwa_vi
        (0x0c5,   8, 40058), // V_CMP_NE_I32_e32_vi
        (0x0c5,  12, 40070), // V_CMP_NE_I32_sdwa_vi
        (0x0c6,   8, 38940), // V_CMP_GE_I32_e32_vi
        (0x0c6,  12, 38952), // V_CMP_GE_I32_sdwa_vi
        (0x0c7,   8, 40750), // V_CMP_T_I32_e32_vi
        (0x0c7,  12, 40759), // V_CMP_T_I32_sdwa_vi
        (0x0c8,   8, 38773), // V_CMP_F_U32_e32_vi
        (0x0c8,  12, 38782), // V_CMP_F_U32_sdwa_vi
        (0x0c9,   8, 39886), // V_CMP_LT_U32_e32_vi
        (0x0c9,  12, 39898), // V_CMP_LT_U32_sdwa_vi
        (0x0ca,   8, 38652), // V_CMP_EQ_U32_e32_vi
        (0x0ca,  12, 38664), // V_CMP_EQ_U32_sdwa_vi
        (0x0cb,   8, 39542), // V_CMP_LE_U32_e32_vi
        (0x0cb,  12, 39554), // V_CMP_LE_U32_sdwa_vi
        (0x0cc,   8, 39284), // V_CMP_GT_U32_e32_vi
        (0x0cc,  12, 39296), // V_CMP_GT_U32_sdwa_vi
        (0x0cd,   8, 40144), // V_CMP_NE_U32_e32_vi
        (0x0cd,  12, 40156), // V_CMP_NE_U32_sdwa_vi
        (0x0ce,   8, 39026), // V_CMP_GE_U32_e32_vi
        (0x0ce,  12, 39038), // V_CMP_GE_U32_sdwa_vi
        (0x0cf,   8, 40781), // V_CMP_T_U32_e32_vi
        (0x0cf,  12, 40790), // V_CMP_T_U32_sdwa_vi
        (0x0d0,   8, 36764), // V_CMPX_F_I32_e32_vi
        (0x0d0,  12, 36773), // V_CMPX_F_I32_sdwa_vi
        (0x0d1,   8, 37530), // V_CMPX_LT_I32_e32_vi
        (0x0d1,  12, 37542), // V_CMPX_LT_I32_sdwa_vi
        (0x0d2,   8, 36628), // V_CMPX_EQ_I32_e32_vi
        (0x0d2,  12, 36640), // V_CMPX_EQ_I32_sdwa_vi
        (0x0d3,   8, 37282), // V_CMPX_LE_I32_e32_vi
        (0x0d3,  12, 37294), // V_CMPX_LE_I32_sdwa_vi
        (0x0d4,   8, 37096), // V_CMPX_GT_I32_e32_vi
        (0x0d4,  12, 37108), // V_CMPX_GT_I32_sdwa_vi
        (0x0d5,   8, 37716), // V_CMPX_NE_I32_e32_vi
        (0x0d5,  12, 37728), // V_CMPX_NE_I32_sdwa_vi
        (0x0d6,   8, 36910), // V_CMPX_GE_I32_e32_vi
        (0x0d6,  12, 36922), // V_CMPX_GE_I32_sdwa_vi
        (0x0d7,   8, 38224), // V_CMPX_T_I32_e32_vi
        (0x0d7,  12, 38233), // V_CMPX_T_I32_sdwa_vi
        (0x0d8,   8, 36791), // V_CMPX_F_U32_e32_vi
        (0x0d8,  12, 36800), // V_CMPX_F_U32_sdwa_vi
        (0x0d9,   8, 37592), // V_CMPX_LT_U32_e32_vi
        (0x0d9,  12, 37604), // V_CMPX_LT_U32_sdwa_vi
        (0x0da,   8, 36690), // V_CMPX_EQ_U32_e32_vi
        (0x0da,  12, 36702), // V_CMPX_EQ_U32_sdwa_vi
        (0x0db,   8, 37344), // V_CMPX_LE_U32_e32_vi
        (0x0db,  12, 37356), // V_CMPX_LE_U32_sdwa_vi
        (0x0dc,   8, 37158), // V_CMPX_GT_U32_e32_vi
        (0x0dc,  12, 37170), // V_CMPX_GT_U32_sdwa_vi
        (0x0dd,   8, 37778), // V_CMPX_NE_U32_e32_vi
        (0x0dd,  12, 37790), // V_CMPX_NE_U32_sdwa_vi
        (0x0de,   8, 36972), // V_CMPX_GE_U32_e32_vi
        (0x0de,  12, 36984), // V_CMPX_GE_U32_sdwa_vi
        (0x0df,   8, 38251), // V_CMPX_T_U32_e32_vi
        (0x0df,  12, 38260), // V_CMPX_T_U32_sdwa_vi
        (0x0e0,   8, 38755), // V_CMP_F_I64_e32_vi
        (0x0e1,   8, 39817), // V_CMP_LT_I64_e32_vi
        (0x0e2,   8, 38583), // V_CMP_EQ_I64_e32_vi
        (0x0e3,   8, 39473), // V_CMP_LE_I64_e32_vi
        (0x0e4,   8, 39215), // V_CMP_GT_I64_e32_vi
        (0x0e5,   8, 40075), // V_CMP_NE_I64_e32_vi
        (0x0e6,   8, 38957), // V_CMP_GE_I64_e32_vi
        (0x0e7,   8, 40763), // V_CMP_T_I64_e32_vi
        (0x0e8,   8, 38786), // V_CMP_F_U64_e32_vi
        (0x0e9,   8, 39903), // V_CMP_LT_U64_e32_vi
        (0x0ea,   8, 38669), // V_CMP_EQ_U64_e32_vi
        (0x0eb,   8, 39559), // V_CMP_LE_U64_e32_vi
        (0x0ec,   8, 39301), // V_CMP_GT_U64_e32_vi
        (0x0ed,   8, 40161), // V_CMP_NE_U64_e32_vi
        (0x0ee,   8, 39043), // V_CMP_GE_U64_e32_vi
        (0x0ef,   8, 40794), // V_CMP_T_U64_e32_vi
        (0x0f0,   8, 36777), // V_CMPX_F_I64_e32_vi
        (0x0f1,   8, 37547), // V_CMPX_LT_I64_e32_vi
        (0x0f2,   8, 36645), // V_CMPX_EQ_I64_e32_vi
        (0x0f3,   8, 37299), // V_CMPX_LE_I64_e32_vi
        (0x0f4,   8, 37113), // V_CMPX_GT_I64_e32_vi
        (0x0f5,   8, 37733), // V_CMPX_NE_I64_e32_vi
        (0x0f6,   8, 36927), // V_CMPX_GE_I64_e32_vi
        (0x0f7,   8, 38237), // V_CMPX_T_I64_e32_vi
        (0x0f8,   8, 36804), // V_CMPX_F_U64_e32_vi
        (0x0f9,   8, 37609), // V_CMPX_LT_U64_e32_vi
        (0x0fa,   8, 36707), // V_CMPX_EQ_U64_e32_vi
        (0x0fb,   8, 37361), // V_CMPX_LE_U64_e32_vi
        (0x0fc,   8, 37175), // V_CMPX_GT_U64_e32_vi
        (0x0fd,   8, 37795), // V_CMPX_NE_U64_e32_vi
        (0x0fe,   8, 36989), // V_CMPX_GE_U64_e32_vi
        (0x0ff,   8, 38264), // V_CMPX_T_U64_e32_vi
    ] },
    // SMEM
    Format { prefix: "110000", opcode: Field::bits(25, 18), rows: &[
        (0x000,  21, 34848), // S_LOAD_DWORD_IMM_vi
        (0x000,  22, 34854), // S_LOAD_DWORD_SGPR_vi
        (0x001,  21, 34818), // S_LOAD_DWORDX2_IMM_vi
        (0x001,  22, 34824), // S_LOAD_DWORDX2_SGPR_vi
        (0x002,  21, 34828), // S_LOAD_DWORDX4_IMM_vi
        (0x002,  22, 34834), // S_LOAD_DWORDX4_SGPR_vi
        (0x003,  21, 34838), // S_LOAD_DWORDX8_IMM_vi
        (0x003,  22, 34844), // S_LOAD_DWORDX8_SGPR_vi
        (0x004,  21, 34808), // S_LOAD_DWORDX16_IMM_vi
        (0x004,  22, 34814), // S_LOAD_DWORDX16_SGPR_vi
        (0x008,  21, 34291), // S_BUFFER_LOAD_DWORD_IMM_vi
        (0x008,  22, 34297), // S_BUFFER_LOAD_DWORD_SGPR_vi
        (0x009,  21, 34261), // S_BUFFER_LOAD_DWORDX2_IMM_vi
        (0x009,  22, 34267), // S_BUFFER_LOAD_DWORDX2_SGPR_vi
        (0x00a,  21, 34271), // S_BUFFER_LOAD_DWORDX4_IMM_vi
        (0x00a,  22, 34277), // S_BUFFER_LOAD_DWORDX4_SGPR_vi
        (0x00b,  21, 34281), // S_BUFFER_LOAD_DWORDX8_IMM_vi
        (0x00b,  22, 34287), // S_BUFFER_LOAD_DWORDX8_SGPR_vi
        (0x00c,  21, 34251), // S_BUFFER_LOAD_DWORDX16_IMM_vi
        (0x00c,  22, 34257), // S_BUFFER_LOAD_DWORDX16_SGPR_vi
        (0x010,  21, 35260), // S_STORE_DWORD_IMM_vi
        (0x010,  22, 35265), // S_STORE_DWORD_SGPR_vi
        (0x011,  21, 35246), // S_STORE_DWORDX2_IMM_vi
        (0x011,  22, 35251), // S_STORE_DWORDX2_SGPR_vi
        (0x012,  21, 35253), // S_STORE_DWORDX4_IMM_vi
        (0x012,  22, 35258), // S_STORE_DWORDX4_SGPR_vi
        (0x018,  21, 34322), // S_BUFFER_STORE_DWORD_IMM_vi
        (0x018,  22, 34327), // S_BUFFER_STORE_DWORD_SGPR_vi
        (0x019,  21, 34308), // S_BUFFER_STORE_DWORDX2_IMM_vi
        (0x019,  22, 34313), // S_BUFFER_STORE_DWORDX2_SGPR_vi
        (0x01a,  21, 34315), // S_BUFFER_STORE_DWORDX4_IMM_vi
        (0x01a,  22, 34320), // S_BUFFER_STORE_DWORDX4_SGPR_vi
        (0x020,  22, 34674), // S_DCACHE_INV_vi
        (0x021,  22, 34677), // S_DCACHE_WB_vi
        (0x022,  22, 34669), // S_DCACHE_INV_VOL_vi
        (0x023,  22, 34675), // S_DCACHE_WB_VOL_vi
        (0x024,  22, 34919), // S_MEMTIME_vi
        (0x025,  22, 34916), // S_MEMREALTIME_vi
        (0x026,  21, 33356), // S_ATC_PROBE_IMM_vi
        (0x026,  22, 33364), // S_ATC_PROBE_SGPR_vi
        (0x027,  21, 33344), // S_ATC_PROBE_BUFFER_IMM_vi
        (0x027,  22, 33352), // S_ATC_PROBE_BUFFER_SGPR_vi
    ] },
    // VOP3
    Format { prefix: "110100", opcode: Field::bits(25, 16), rows: &[
        (0x010,  23, 38403), // V_CMP_CLASS_F32_e64_vi
        (0x011,  23, 36513), // V_CMPX_CLASS_F32_e64_vi
        (0x012,  23, 38416), // V_CMP_CLASS_F64_e64_vi
        (0x013,  23, 36526), // V_CMPX_CLASS_F64_e64_vi
        (0x014,  23, 38334), // V_CMP_CLASS_F16_e64_vi
        (0x015,  23, 36468), // V_CMPX_CLASS_F16_e64_vi
        (0x020,  24, 38678), // V_CMP_F_F16_e64_vi
        (0x021,  24, 39654), // V_CMP_LT_F16_e64_vi
        (0x022,  24, 38420), // V_CMP_EQ_F16_e64_vi
        (0x023,  24, 39310), // V_CMP_LE_F16_e64_vi
        (0x024,  24, 39052), // V_CMP_GT_F16_e64_vi
        (0x025,  24, 39568), // V_CMP_LG_F16_e64_vi
        (0x026,  24, 38794), // V_CMP_GE_F16_e64_vi
        (0x027,  24, 40600), // V_CMP_O_F16_e64_vi
        (0x028,  24, 40802), // V_CMP_U_F16_e64_vi
        (0x029,  24, 40170), // V_CMP_NGE_F16_e64_vi
        (0x02a,  24, 40428), // V_CMP_NLG_F16_e64_vi
        (0x02b,  24, 40256), // V_CMP_NGT_F16_e64_vi
        (0x02c,  24, 40342), // V_CMP_NLE_F16_e64_vi
        (0x02d,  24, 39912), // V_CMP_NEQ_F16_e64_vi
        (0x02e,  24, 40514), // V_CMP_NLT_F16_e64_vi
        (0x02f,  24, 40686), // V_CMP_TRU_F16_e64_vi
        (0x030,  24, 36716), // V_CMPX_F_F16_e64_vi
        (0x031,  24, 37432), // V_CMPX_LT_F16_e64_vi
        (0x032,  24, 36530), // V_CMPX_EQ_F16_e64_vi
        (0x033,  24, 37184), // V_CMPX_LE_F16_e64_vi
        (0x034,  24, 36998), // V_CMPX_GT_F16_e64_vi
        (0x035,  24, 37370), // V_CMPX_LG_F16_e64_vi
        (0x036,  24, 36812), // V_CMPX_GE_F16_e64_vi
        (0x037,  24, 38114), // V_CMPX_O_F16_e64_vi
        (0x038,  24, 38272), // V_CMPX_U_F16_e64_vi
        (0x039,  24, 37804), // V_CMPX_NGE_F16_e64_vi
        (0x03a,  24, 37990), // V_CMPX_NLG_F16_e64_vi
        (0x03b,  24, 37866), // V_CMPX_NGT_F16_e64_vi
        (0x03c,  24, 37928), // V_CMPX_NLE_F16_e64_vi
        (0x03d,  24, 37618), // V_CMPX_NEQ_F16_e64_vi
        (0x03e,  24, 38052), // V_CMPX_NLT_F16_e64_vi
        (0x03f,  24, 38176), // V_CMPX_TRU_F16_e64_vi
        (0x040,  24, 38717), // V_CMP_F_F32_e64_vi
        (0x041,  24, 39723), // V_CMP_LT_F32_e64_vi
        (0x042,  24, 38489), // V_CMP_EQ_F32_e64_vi
        (0x043,  24, 39379), // V_CMP_LE_F32_e64_vi
        (0x044,  24, 39121), // V_CMP_GT_F32_e64_vi
        (0x045,  24, 39637), // V_CMP_LG_F32_e64_vi
        (0x046,  24, 38863), // V_CMP_GE_F32_e64_vi
        (0x047,  24, 40669), // V_CMP_O_F32_e64_vi
        (0x048,  24, 40871), // V_CMP_U_F32_e64_vi
        (0x049,  24, 40239), // V_CMP_NGE_F32_e64_vi
        (0x04a,  24, 40497), // V_CMP_NLG_F32_e64_vi
        (0x04b,  24, 40325), // V_CMP_NGT_F32_e64_vi
        (0x04c,  24, 40411), // V_CMP_NLE_F32_e64_vi
        (0x04d,  24, 39981), // V_CMP_NEQ_F32_e64_vi
        (0x04e,  24, 40583), // V_CMP_NLT_F32_e64_vi
        (0x04f,  24, 40695), // V_CMP_TRU_F32_e64_vi
        (0x050,  24, 36743), // V_CMPX_F_F32_e64_vi
        (0x051,  24, 37477), // V_CMPX_LT_F32_e64_vi
        (0x052,  24, 36575), // V_CMPX_EQ_F32_e64_vi
        (0x053,  24, 37229), // V_CMPX_LE_F32_e64_vi
        (0x054,  24, 37043), // V_CMPX_GT_F32_e64_vi
        (0x055,  24, 37415), // V_CMPX_LG_F32_e64_vi
        (0x056,  24, 36857), // V_CMPX_GE_F32_e64_vi
        (0x057,  24, 38159), // V_CMPX_O_F32_e64_vi
        (0x058,  24, 38317), // V_CMPX_U_F32_e64_vi
        (0x059,  24, 37849), // V_CMPX_NGE_F32_e64_vi
        (0x05a,  24, 38035), // V_CMPX_NLG_F32_e64_vi
        (0x05b,  24, 37911), // V_CMPX_NGT_F32_e64_vi
        (0x05c,  24, 37973), // V_CMPX_NLE_F32_e64_vi
        (0x05d,  24, 37663), // V_CMPX_NEQ_F32_e64_vi
        (0x05e,  24, 38097), // V_CMPX_NLT_F32_e64_vi
        (0x05f,  24, 38185), // V_CMPX_TRU_F32_e64_vi
        (0x060,  24, 38728), // V_CMP_F_F64_e64_vi
        (0x061,  24, 39736), // V_CMP_LT_F64_e64_vi
        (0x062,  24, 38502), // V_CMP_EQ_F64_e64_vi
        (0x063,  24, 39392), // V_CMP_LE_F64_e64_vi
        (0x064,  24, 39134), // V_CMP_GT_F64_e64_vi
        (0x065,  24, 39650), // V_CMP_LG_F64_e64_vi
        (0x066,  24, 38876), // V_CMP_GE_F64_e64_vi
        (0x067,  24, 40682), // V_CMP_O_F64_e64_vi
        (0x068,  24, 40884), // V_CMP_U_F64_e64_vi
        (0x069,  24, 40252), // V_CMP_NGE_F64_e64_vi
        (0x06a,  24, 40510), // V_CMP_NLG_F64_e64_vi
        (0x06b,  24, 40338), // V_CMP_NGT_F64_e64_vi
        (0x06c,  24, 40424), // V_CMP_NLE_F64_e64_vi
        (0x06d,  24, 39994), // V_CMP_NEQ_F64_e64_vi
        (0x06e,  24, 40596), // V_CMP_NLT_F64_e64_vi
        (0x06f,  24, 40704), // V_CMP_TRU_F64_e64_vi
        (0x070,  24, 36754), // V_CMPX_F_F64_e64_vi
        (0x071,  24, 37490), // V_CMPX_LT_F64_e64_vi
        (0x072,  24, 36588), // V_CMPX_EQ_F64_e64_vi
        (0x073,  24, 37242), // V_CMPX_LE_F64_e64_vi
        (0x074,  24, 37056), // V_CMPX_GT_F64_e64_vi
        (0x075,  24, 37428), // V_CMPX_LG_F64_e64_vi
        (0x076,  24, 36870), // V_CMPX_GE_F64_e64_vi
        (0x077,  24, 38172), // V_CMPX_O_F64_e64_vi
        (0x078,  24, 38330), // V_CMPX_U_F64_e64_vi
        (0x079,  24, 37862), // V_CMPX_NGE_F64_e64_vi
        (0x07a,  24, 38048), // V_CMPX_NLG_F64_e64_vi
        (0x07b,  24, 37924), // V_CMPX_NGT_F64_e64_vi
        (0x07c,  24, 37986), // V_CMPX_NLE_F64_e64_vi
        (0x07d,  24, 37676), // V_CMPX_NEQ_F64_e64_vi
        (0x07e,  24, 38110), // V_CMPX_NLT_F64_e64_vi
        (0x07f,  24, 38194), // V_CMPX_TRU_F64_e64_vi
        (0x0a0,  25, 38730), // V_CMP_F_I16_e64_vi
        (0x0a1,  25, 39740), // V_CMP_LT_I16_e64_vi
        (0x0a2,  25, 38506), // V_CMP_EQ_I16_e64_vi
        (0x0a3,  25, 39396), // V_CMP_LE_I16_e64_vi
        (0x0a4,  25, 39138), // V_CMP_GT_I16_e64_vi
        (0x0a5,  25, 39998), // V_CMP_NE_I16_e64_vi
        (0x0a6,  25, 38880), // V_CMP_GE_I16_e64_vi
        (0x0a7,  25, 40738), // V_CMP_T_I16_e64_vi
        (0x0a8,  25, 38761), // V_CMP_F_U16_e64_vi
        (0x0a9,  25, 39826), // V_CMP_LT_U16_e64_vi
        (0x0aa,  25, 38592), // V_CMP_EQ_U16_e64_vi
        (0x0ab,  25, 39482), // V_CMP_LE_U16_e64_vi
        (0x0ac,  25, 39224), // V_CMP_GT_U16_e64_vi
        (0x0ad,  25, 40084), // V_CMP_NE_U16_e64_vi
        (0x0ae,  25, 38966), // V_CMP_GE_U16_e64_vi
        (0x0af,  25, 40769), // V_CMP_T_U16_e64_vi
        (0x0b0,  25, 36756), // V_CMPX_F_I16_e64_vi
        (0x0b1,  25, 37494), // V_CMPX_LT_I16_e64_vi
        (0x0b2,  25, 36592), // V_CMPX_EQ_I16_e64_vi
        (0x0b3,  25, 37246), // V_CMPX_LE_I16_e64_vi
        (0x0b4,  25, 37060), // V_CMPX_GT_I16_e64_vi
        (0x0b5,  25, 37680), // V_CMPX_NE_I16_e64_vi
        (0x0b6,  25, 36874), // V_CMPX_GE_I16_e64_vi
        (0x0b7,  25, 38216), // V_CMPX_T_I16_e64_vi
        (0x0b8,  25, 36783), // V_CMPX_F_U16_e64_vi
        (0x0b9,  25, 37556), // V_CMPX_LT_U16_e64_vi
        (0x0ba,  25, 36654), // V_CMPX_EQ_U16_e64_vi
        (0x0bb,  25, 37308), // V_CMPX_LE_U16_e64_vi
        (0x0bc,  25, 37122), // V_CMPX_GT_U16_e64_vi
        (0x0bd,  25, 37742), // V_CMPX_NE_U16_e64_vi
        (0x0be,  25, 36936), // V_CMPX_GE_U16_e64_vi
        (0x0bf,  25, 38243), // V_CMPX_T_U16_e64_vi
        (0x0c0,  25, 38748), // V_CMP_F_I32_e64_vi
        (0x0c1,  25, 39809), // V_CMP_LT_I32_e64_vi
        (0x0c2,  25, 38575), // V_CMP_EQ_I32_e64_vi
        (0x0c3,  25, 39465), // V_CMP_LE_I32_e64_vi
        (0x0c4,  25, 39207), // V_CMP_GT_I32_e64_vi
        (0x0c5,  25, 40067), // V_CMP_NE_I32_e64_vi
        (0x0c6,  25, 38949), // V_CMP_GE_I32_e64_vi
        (0x0c7,  25, 40756), // V_CMP_T_I32_e64_vi
        (0x0c8,  25, 38779), // V_CMP_F_U32_e64_vi
        (0x0c9,  25, 39895), // V_CMP_LT_U32_e64_vi
        (0x0ca,  25, 38661), // V_CMP_EQ_U32_e64_vi
        (0x0cb,  25, 39551), // V_CMP_LE_U32_e64_vi
        (0x0cc,  25, 39293), // V_CMP_GT_U32_e64_vi
        (0x0cd,  25, 40153), // V_CMP_NE_U32_e64_vi
        (0x0ce,  25, 39035), // V_CMP_GE_U32_e64_vi
        (0x0cf,  25, 40787), // V_CMP_T_U32_e64_vi
        (0x0d0,  25, 36770), // V_CMPX_F_I32_e64_vi
        (0x0d1,  25, 37539), // V_CMPX_LT_I32_e64_vi
        (0x0d2,  25, 36637), // V_CMPX_EQ_I32_e64_vi
        (0x0d3,  25, 37291), // V_CMPX_LE_I32_e64_vi
        (0x0d4,  25, 37105), // V_CMPX_GT_I32_e64_vi
        (0x0d5,  25, 37725), // V_CMPX_NE_I32_e64_vi
        (0x0d6,  25, 36919), // V_CMPX_GE_I32_e64_vi
        (0x0d7,  25, 38230), // V_CMPX_T_I32_e64_vi
        (0x0d8,  25, 36797), // V_CMPX_F_U32_e64_vi
        (0x0d9,  25, 37601), // V_CMPX_LT_U32_e64_vi
        (0x0da,  25, 36699), // V_CMPX_EQ_U32_e64_vi
        (0x0db,  25, 37353), // V_CMPX_LE_U32_e64_vi
        (0x0dc,  25, 37167), // V_CMPX_GT_U32_e64_vi
        (0x0dd,  25, 37787), // V_CMPX_NE_U32_e64_vi
        (0x0de,  25, 36981), // V_CMPX_GE_U32_e64_vi
        (0x0df,  25, 38257), // V_CMPX_T_U32_e64_vi
        (0x0e0,  25, 38759), // V_CMP_F_I64_e64_vi
        (0x0e1,  25, 39822), // V_CMP_LT_I64_e64_vi
        (0x0e2,  25, 38588), // V_CMP_EQ_I64_e64_vi
        (0x0e3,  25, 39478), // V_CMP_LE_I64_e64_vi
        (0x0e4,  25, 39220), // V_CMP_GT_I64_e64_vi
        (0x0e5,  25, 40080), // V_CMP_NE_I64_e64_vi
        (0x0e6,  25, 38962), // V_CMP_GE_I64_e64_vi
        (0x0e7,  25, 40767), // V_CMP_T_I64_e64_vi
        (0x0e8,  25, 38790), // V_CMP_F_U64_e64_vi
        (0x0e9,  25, 39908), // V_CMP_LT_U64_e64_vi
        (0x0ea,  25, 38674), // V_CMP_EQ_U64_e64_vi
        (0x0eb,  25, 39564), // V_CMP_LE_U64_e64_vi
        (0x0ec,  25, 39306), // V_CMP_GT_U64_e64_vi
        (0x0ed,  25, 40166), // V_CMP_NE_U64_e64_vi
        (0x0ee,  25, 39048), // V_CMP_GE_U64_e64_vi
        (0x0ef,  25, 40798), // V_CMP_T_U64_e64_vi
        (0x0f0,  25, 36781), // V_CMPX_F_I64_e64_vi
        (0x0f1,  25, 37552), // V_CMPX_LT_I64_e64_vi
        (0x0f2,  25, 36650), // V_CMPX_EQ_I64_e64_vi
        (0x0f3,  25, 37304), // V_CMPX_LE_I64_e64_vi
        (0x0f4,  25, 37118), // V_CMPX_GT_I64_e64_vi
        (0x0f5,  25, 37738), // V_CMPX_NE_I64_e64_vi
        (0x0f6,  25, 36932), // V_CMPX_GE_I64_e64_vi
        (0x0f7,  25, 38241), // V_CMPX_T_I64_e64_vi
        (0x0f8,  25, 36808), // V_CMPX_F_U64_e64_vi
        (0x0f9,  25, 37614), // V_CMPX_LT_U64_e64_vi
        (0x0fa,  25, 36712), // V_CMPX_EQ_U64_e64_vi
        (0x0fb,  25, 37366), // V_CMPX_LE_U64_e64_vi
        (0x0fc,  25, 37180), // V_CMPX_GT_U64_e64_vi
        (0x0fd,  25, 37800), // V_CMPX_NE_U64_e64_vi
        (0x0fe,  25, 36994), // V_CMPX_GE_U64_e64_vi
        (0x0ff,  25, 38268), // V_CMPX_T_U64_e64_vi
        (0x100,  26, 40929), // V_CNDMASK_B32_e64_vi
        (0x101,  27, 35916), // V_ADD_F32_e64_vi
        (0x102,  27, 46875), // V_SUB_F32_e64_vi
        (0x103,  27, 46743), // V_SUBREV_F32_e64_vi
        (0x104,  27, 45724), // V_MUL_LEGACY_F32_e64_vi
        (0x105,  27, 45617), // V_MUL_F32_e64_vi
        (0x106,  28, 45711), // V_MUL_I32_I24_e64_vi
        (0x107,  25, 45649), // V_MUL_HI_I32_I24_e64_vi
        (0x108,  28, 45776), // V_MUL_U32_U24_e64_vi
        (0x109,  25, 45680), // V_MUL_HI_U32_U24_e64_vi
        (0x10a,  27, 45281), // V_MIN_F32_e64_vi
        (0x10b,  27, 44682), // V_MAX_F32_e64_vi
        (0x10c,  25, 45327), // V_MIN_I32_e64_vi
        (0x10d,  25, 44728), // V_MAX_I32_e64_vi
        (0x10e,  25, 45395), // V_MIN_U32_e64_vi
        (0x10f,  25, 44796), // V_MAX_U32_e64_vi
        (0x110,  25, 44368), // V_LSHRREV_B32_e64_vi
        (0x111,  25, 36133), // V_ASHRREV_I32_e64_vi
        (0x112,  25, 44297), // V_LSHLREV_B32_e64_vi
        (0x113,  25, 36083), // V_AND_B32_e64_vi
        (0x114,  25, 45886), // V_OR_B32_e64_vi
        (0x115,  25, 47274), // V_XOR_B32_e64_vi
        (0x116,  27, 44393), // V_MAC_F32_e64_vi
        (0x119,  29, 36012), // V_ADD_U32_e64_vi
        (0x11a,  29, 46943), // V_SUB_U32_e64_vi
        (0x11b,  29, 46776), // V_SUBREV_U32_e64_vi
        (0x11c,  30, 35818), // V_ADDC_U32_e64_vi
        (0x11d,  30, 46645), // V_SUBB_U32_e64_vi
        (0x11e,  30, 46635), // V_SUBBREV_U32_e64_vi
        (0x11f,  27, 35868), // V_ADD_F16_e64_vi
        (0x120,  27, 46827), // V_SUB_F16_e64_vi
        (0x121,  27, 46695), // V_SUBREV_F16_e64_vi
        (0x122,  27, 45569), // V_MUL_F16_e64_vi
        (0x123,  27, 44383), // V_MAC_F16_e64_vi
        (0x126,  28, 36004), // V_ADD_U16_e64_vi
        (0x127,  28, 46935), // V_SUB_U16_e64_vi
        (0x128,  28, 46768), // V_SUBREV_U16_e64_vi
        (0x129,  25, 45733), // V_MUL_LO_U16_e64_vi
        (0x12a,  25, 44261), // V_LSHLREV_B16_e64_vi
        (0x12b,  25, 44332), // V_LSHRREV_B16_e64_vi
        (0x12c,  25, 36097), // V_ASHRREV_I16_e64_vi
        (0x12d,  27, 44664), // V_MAX_F16_e64_vi
        (0x12e,  27, 45263), // V_MIN_F16_e64_vi
        (0x12f,  25, 44760), // V_MAX_U16_e64_vi
        (0x130,  25, 44692), // V_MAX_I16_e64_vi
        (0x131,  25, 45359), // V_MIN_U16_e64_vi
        (0x132,  25, 45291), // V_MIN_I16_e64_vi
        (0x133,  27, 44126), // V_LDEXP_F16_e64_vi
        (0x140,  31, 45794), // V_NOP_e64_vi
        (0x141,  32, 45513), // V_MOV_B32_e64_vi
        (0x143,  33, 41555), // V_CVT_I32_F64_e64_vi
        (0x144,  34, 41447), // V_CVT_F64_I32_e64_vi
        (0x145,  34, 41298), // V_CVT_F32_I32_e64_vi
        (0x146,  34, 41322), // V_CVT_F32_U32_e64_vi
        (0x147,  33, 42085), // V_CVT_U32_F32_e64_vi
        (0x148,  33, 41539), // V_CVT_I32_F32_e64_vi
        (0x14a,  33, 41097), // V_CVT_F16_F32_e64_vi
        (0x14b,  33, 41239), // V_CVT_F32_F16_e64_vi
        (0x14c,  35, 41896), // V_CVT_RPI_I32_F32_e64_vi
        (0x14d,  35, 41481), // V_CVT_FLR_I32_F32_e64_vi
        (0x14e,  34, 41680), // V_CVT_OFF_F32_I4_e64_vi
        (0x14f,  33, 41255), // V_CVT_F32_F64_e64_vi
        (0x150,  33, 41434), // V_CVT_F64_F32_e64_vi
        (0x151,  34, 41346), // V_CVT_F32_UBYTE0_e64_vi
        (0x152,  34, 41370), // V_CVT_F32_UBYTE1_e64_vi
        (0x153,  34, 41394), // V_CVT_F32_UBYTE2_e64_vi
        (0x154,  34, 41418), // V_CVT_F32_UBYTE3_e64_vi
        (0x155,  33, 42101), // V_CVT_U32_F64_e64_vi
        (0x156,  34, 41460), // V_CVT_F64_U32_e64_vi
        (0x157,  33, 47110), // V_TRUNC_F64_e64_vi
        (0x158,  33, 36306), // V_CEIL_F64_e64_vi
        (0x159,  33, 46262), // V_RNDNE_F64_e64_vi
        (0x15a,  33, 43712), // V_FLOOR_F64_e64_vi
        (0x15b,  33, 43914), // V_FRACT_F32_e64_vi
        (0x15c,  33, 47094), // V_TRUNC_F32_e64_vi
        (0x15d,  33, 36290), // V_CEIL_F32_e64_vi
        (0x15e,  33, 46246), // V_RNDNE_F32_e64_vi
        (0x15f,  33, 43696), // V_FLOOR_F32_e64_vi
        (0x160,  33, 43595), // V_EXP_F32_e64_vi
        (0x161,  33, 44248), // V_LOG_F32_e64_vi
        (0x162,  33, 46141), // V_RCP_F32_e64_vi
        (0x163,  33, 46176), // V_RCP_IFLAG_F32_e64_vi
        (0x164,  33, 46333), // V_RSQ_F32_e64_vi
        (0x165,  33, 46155), // V_RCP_F64_e64_vi
        (0x166,  33, 46347), // V_RSQ_F64_e64_vi
        (0x167,  33, 46612), // V_SQRT_F32_e64_vi
        (0x168,  33, 46626), // V_SQRT_F64_e64_vi
        (0x169,  33, 46514), // V_SIN_F32_e64_vi
        (0x16a,  33, 41001), // V_COS_F32_e64_vi
        (0x16b,  32, 45842), // V_NOT_B32_e64_vi
        (0x16c,  32, 36221), // V_BFREV_B32_e64_vi
        (0x16d,  32, 43626), // V_FFBH_U32_e64_vi
        (0x16e,  32, 43638), // V_FFBL_B32_e64_vi
        (0x16f,  32, 43614), // V_FFBH_I32_e64_vi
        (0x170,  33, 44001), // V_FREXP_EXP_I32_F64_e64_vi
        (0x171,  33, 44072), // V_FREXP_MANT_F64_e64_vi
        (0x172,  33, 43930), // V_FRACT_F64_e64_vi
        (0x173,  35, 43985), // V_FREXP_EXP_I32_F32_e64_vi
        (0x174,  33, 44056), // V_FREXP_MANT_F32_e64_vi
        (0x175,  31, 36312), // V_CLREXCP_e64_vi
        (0x176,  32, 45420), // V_MOVRELD_B32_e64_vi
        (0x177,  32, 45479), // V_MOVRELS_B32_e64_vi
        (0x178,  32, 45458), // V_MOVRELSD_B32_e64_vi
        (0x179,  34, 41177), // V_CVT_F16_U16_e64_vi
        (0x17a,  34, 41143), // V_CVT_F16_I16_e64_vi
        (0x17b,  33, 42061), // V_CVT_U16_F16_e64_vi
        (0x17c,  33, 41515), // V_CVT_I16_F16_e64_vi
        (0x17d,  33, 46093), // V_RCP_F16_e64_vi
        (0x17e,  33, 46564), // V_SQRT_F16_e64_vi
        (0x17f,  33, 46285), // V_RSQ_F16_e64_vi
        (0x180,  33, 44200), // V_LOG_F16_e64_vi
        (0x181,  33, 43547), // V_EXP_F16_e64_vi
        (0x182,  33, 44032), // V_FREXP_MANT_F16_e64_vi
        (0x183,  33, 43961), // V_FREXP_EXP_I16_F16_e64_vi
        (0x184,  33, 43648), // V_FLOOR_F16_e64_vi
        (0x185,  33, 36242), // V_CEIL_F16_e64_vi
        (0x186,  33, 47070), // V_TRUNC_F16_e64_vi
        (0x187,  33, 46222), // V_RNDNE_F16_e64_vi
        (0x188,  33, 43890), // V_FRACT_F16_e64_vi
        (0x189,  33, 46490), // V_SIN_F16_e64_vi
        (0x18a,  33, 40977), // V_COS_F16_e64_vi
        (0x18b,  33, 43603), // V_EXP_LEGACY_F32_e64_vi
        (0x18c,  33, 44256), // V_LOG_LEGACY_F32_e64_vi
        (0x1c0,  36, 44461), // V_MAD_LEGACY_F32_vi
        (0x1c1,  36, 44415), // V_MAD_F32_vi
        (0x1c2,  37, 44453), // V_MAD_I32_I24_vi
        (0x1c3,  37, 44508), // V_MAD_U32_U24_vi
        (0x1c4,  36, 41025), // V_CUBEID_F32_vi
        (0x1c5,  36, 41043), // V_CUBESC_F32_vi
        (0x1c6,  36, 41052), // V_CUBETC_F32_vi
        (0x1c7,  36, 41034), // V_CUBEMA_F32_vi
        (0x1c8,  38, 36181), // V_BFE_U32_vi
        (0x1c9,  38, 36172), // V_BFE_I32_vi
        (0x1ca,  38, 36190), // V_BFI_B32_vi
        (0x1cb,  36, 43817), // V_FMA_F32_vi
        (0x1cc,  36, 43824), // V_FMA_F64_vi
        (0x1cd,  38, 44179), // V_LERP_U8_vi
        (0x1ce,  38, 36034), // V_ALIGNBIT_B32_vi
        (0x1cf,  38, 36050), // V_ALIGNBYTE_B32_vi
        (0x1d0,  36, 45127), // V_MIN3_F32_vi
        (0x1d1,  38, 45150), // V_MIN3_I32_vi
        (0x1d2,  38, 45182), // V_MIN3_U32_vi
        (0x1d3,  36, 44528), // V_MAX3_F32_vi
        (0x1d4,  38, 44551), // V_MAX3_I32_vi
        (0x1d5,  38, 44583), // V_MAX3_U32_vi
        (0x1d6,  36, 44835), // V_MED3_F32_vi
        (0x1d7,  38, 44858), // V_MED3_I32_vi
        (0x1d8,  38, 44890), // V_MED3_U32_vi
        (0x1d9,  37, 46385), // V_SAD_U8_vi
        (0x1da,  37, 46358), // V_SAD_HI_U8_vi
        (0x1db,  37, 46367), // V_SAD_U16_vi
        (0x1dc,  37, 46376), // V_SAD_U32_vi
        (0x1dd,  39, 41887), // V_CVT_PK_U8_F32_vi
        (0x1de,  36, 42145), // V_DIV_FIXUP_F32_vi
        (0x1df,  36, 42152), // V_DIV_FIXUP_F64_vi
        (0x1e0,  36, 42170), // V_DIV_SCALE_F32_vi
        (0x1e1,  36, 42177), // V_DIV_SCALE_F64_vi
        (0x1e2,  36, 42158), // V_DIV_FMAS_F32_vi
        (0x1e3,  36, 42165), // V_DIV_FMAS_F64_vi
        (0x1e4,  37, 45542), // V_MSAD_U8_vi
        (0x1e5,  37, 46070), // V_QSAD_PK_U16_U8_vi
        (0x1e6,  37, 45528), // V_MQSAD_PK_U16_U8_vi
        (0x1e7,  37, 45533), // V_MQSAD_U32_U8_vi
        (0x1e8,  30, 44514), // V_MAD_U64_U32_vi
        (0x1e9,  30, 44457), // V_MAD_I64_I32_vi
        (0x1ea,  36, 44412), // V_MAD_F16_vi
        (0x1eb,  37, 44485), // V_MAD_U16_vi
        (0x1ec,  37, 44430), // V_MAD_I16_vi
        (0x1ed,  38, 45932), // V_PERM_B32_vi
        (0x1ee,  36, 43808), // V_FMA_F16_vi
        (0x1ef,  36, 42140), // V_DIV_FIXUP_F16_vi
        (0x1f0,  24, 41686), // V_CVT_PKACCUM_U8_F32_e64_vi
        (0x270,  40, 44097), // V_INTERP_P1_F32_e64_vi
        (0x271,  40, 44109), // V_INTERP_P2_F32_e64_vi
        (0x272,  41, 44075), // V_INTERP_MOV_F32_e64_vi
        (0x274,  42, 44090), // V_INTERP_P1LL_F16_vi
        (0x275,  43, 44092), // V_INTERP_P1LV_F16_vi
        (0x276,  44, 44107), // V_INTERP_P2_F16_vi
        (0x280,  27, 35927), // V_ADD_F64_vi
        (0x281,  27, 45628), // V_MUL_F64_vi
        (0x282,  27, 45288), // V_MIN_F64_vi
        (0x283,  27, 44689), // V_MAX_F64_vi
        (0x284,  27, 44170), // V_LDEXP_F64_vi
        (0x285,  25, 45755), // V_MUL_LO_U32_vi
        (0x286,  25, 45690), // V_MUL_HI_U32_vi
        (0x287,  25, 45659), // V_MUL_HI_I32_vi
        (0x288,  27, 44163), // V_LDEXP_F32_e64_vi
        (0x289,  25, 46191), // V_READLANE_B32_vi
        (0x28a,  25, 47204), // V_WRITELANE_B32_vi
        (0x28b,  25, 36163), // V_BCNT_U32_B32_e64_vi
        (0x28c,  25, 44821), // V_MBCNT_LO_U32_B32_e64_vi
        (0x28d,  25, 44811), // V_MBCNT_HI_U32_B32_e64_vi
        (0x28f,  25, 44307), // V_LSHLREV_B64_vi
        (0x290,  25, 44377), // V_LSHRREV_B64_vi
        (0x291,  25, 36142), // V_ASHRREV_I64_vi
        (0x292,  27, 47039), // V_TRIG_PREOP_F64_vi
        (0x293,  25, 36200), // V_BFM_B32_e64_vi
        (0x294,  24, 41692), // V_CVT_PKNORM_I16_F32_e64_vi
        (0x295,  24, 41698), // V_CVT_PKNORM_U16_F32_e64_vi
        (0x296,  27, 41705), // V_CVT_PKRTZ_F16_F32_e64_vi
        (0x297,  25, 41878), // V_CVT_PK_U16_U32_e64_vi
        (0x298,  25, 41814), // V_CVT_PK_I16_I32_e64_vi
    ] },
    // VINTRP
    Format { prefix: "110101", opcode: Field::bits(17, 16), rows: &[
        (0x000,   5, 44100), // V_INTERP_P1_F32_vi
        (0x001,   5, 44114), // V_INTERP_P2_F32_vi
        (0x002,   5, 44078), // V_INTERP_MOV_F32_vi
    ] },
    // DS
    Format { prefix: "110110", opcode: Field::bits(24, 17), rows: &[
        (0x000,  45, 15257), // DS_ADD_U32_vi
        (0x001,  45, 15913), // DS_SUB_U32_vi
        (0x002,  45, 15878), // DS_RSUB_U32_vi
        (0x003,  45, 15461), // DS_INC_U32_vi
        (0x004,  45, 15404), // DS_DEC_U32_vi
        (0x005,  45, 15585), // DS_MIN_I32_vi
        (0x006,  45, 15489), // DS_MAX_I32_vi
        (0x007,  45, 15657), // DS_MIN_U32_vi
        (0x008,  45, 15561), // DS_MAX_U32_vi
        (0x009,  45, 15269), // DS_AND_B32_vi
        (0x00a,  45, 15706), // DS_OR_B32_vi
        (0x00b,  45, 16060), // DS_XOR_B32_vi
        (0x00c,  46, 15669), // DS_MSKOR_B32_vi
        (0x00d,  45, 15984), // DS_WRITE_B32_vi
        (0x00e,  46, 15950), // DS_WRITE2_B32_vi
        (0x00f,  46, 15936), // DS_WRITE2ST64_B32_vi
        (0x010,  46, 15328), // DS_CMPST_B32_vi
        (0x011,  46, 15338), // DS_CMPST_F32_vi
        (0x012,  45, 15573), // DS_MIN_F32_vi
        (0x013,  45, 15477), // DS_MAX_F32_vi
        (0x014,  47, 15697), // DS_NOP_vi
        (0x015,  45, 15217), // DS_ADD_F32_vi
        (0x01e,  45, 16000), // DS_WRITE_B8_vi
        (0x01f,  45, 15978), // DS_WRITE_B16_vi
        (0x020,  48, 15235), // DS_ADD_RTN_U32_vi
        (0x021,  48, 15893), // DS_SUB_RTN_U32_vi
        (0x022,  48, 15858), // DS_RSUB_RTN_U32_vi
        (0x023,  48, 15441), // DS_INC_RTN_U32_vi
        (0x024,  48, 15384), // DS_DEC_RTN_U32_vi
        (0x025,  48, 15611), // DS_MIN_RTN_I32_vi
        (0x026,  48, 15515), // DS_MAX_RTN_I32_vi
        (0x027,  48, 15625), // DS_MIN_RTN_U32_vi
        (0x028,  48, 15529), // DS_MAX_RTN_U32_vi
        (0x029,  48, 15281), // DS_AND_RTN_B32_vi
        (0x02a,  48, 15718), // DS_OR_RTN_B32_vi
        (0x02b,  48, 16072), // DS_XOR_RTN_B32_vi
        (0x02c,  49, 15683), // DS_MSKOR_RTN_B32_vi
        (0x02d,  48, 16046), // DS_WRXCHG_RTN_B32_vi
        (0x02e,  49, 16032), // DS_WRXCHG2_RTN_B32_vi
        (0x02f,  49, 16018), // DS_WRXCHG2ST64_RTN_B32_vi
        (0x030,  49, 15348), // DS_CMPST_RTN_B32_vi
        (0x031,  49, 15358), // DS_CMPST_RTN_F32_vi
        (0x032,  48, 15597), // DS_MIN_RTN_F32_vi
        (0x033,  48, 15501), // DS_MAX_RTN_F32_vi
        (0x034,  49, 15929), // DS_WRAP_RTN_B32_vi
        (0x035,  48, 15225), // DS_ADD_RTN_F32_vi
        (0x036,  50, 15788), // DS_READ_B32_vi
        (0x037,  50, 15766), // DS_READ2_B32_vi
        (0x038,  50, 15754), // DS_READ2ST64_B32_vi
        (0x039,  50, 15824), // DS_READ_I8_vi
        (0x03a,  50, 15852), // DS_READ_U8_vi
        (0x03b,  50, 15810), // DS_READ_I16_vi
        (0x03c,  50, 15838), // DS_READ_U16_vi
        (0x03d,  50, 15925), // DS_SWIZZLE_B32_vi
        (0x03e,  51, 15738), // DS_PERMUTE_B32_vi
        (0x03f,  51, 15307), // DS_BPERMUTE_B32_vi
        (0x040,  45, 15263), // DS_ADD_U64_vi
        (0x041,  45, 15919), // DS_SUB_U64_vi
        (0x042,  45, 15884), // DS_RSUB_U64_vi
        (0x043,  45, 15467), // DS_INC_U64_vi
        (0x044,  45, 15410), // DS_DEC_U64_vi
        (0x045,  45, 15591), // DS_MIN_I64_vi
        (0x046,  45, 15495), // DS_MAX_I64_vi
        (0x047,  45, 15663), // DS_MIN_U64_vi
        (0x048,  45, 15567), // DS_MAX_U64_vi
        (0x049,  45, 15275), // DS_AND_B64_vi
        (0x04a,  45, 15712), // DS_OR_B64_vi
        (0x04b,  45, 16066), // DS_XOR_B64_vi
        (0x04c,  46, 15676), // DS_MSKOR_B64_vi
        (0x04d,  45, 15990), // DS_WRITE_B64_vi
        (0x04e,  46, 15957), // DS_WRITE2_B64_vi
        (0x04f,  46, 15943), // DS_WRITE2ST64_B64_vi
        (0x050,  46, 15333), // DS_CMPST_B64_vi
        (0x051,  46, 15343), // DS_CMPST_F64_vi
        (0x052,  45, 15579), // DS_MIN_F64_vi
        (0x053,  45, 15483), // DS_MAX_F64_vi
        (0x060,  48, 15242), // DS_ADD_RTN_U64_vi
        (0x061,  48, 15900), // DS_SUB_RTN_U64_vi
        (0x062,  48, 15865), // DS_RSUB_RTN_U64_vi
        (0x063,  48, 15448), // DS_INC_RTN_U64_vi
        (0x064,  48, 15391), // DS_DEC_RTN_U64_vi
        (0x065,  48, 15618), // DS_MIN_RTN_I64_vi
        (0x066,  48, 15522), // DS_MAX_RTN_I64_vi
        (0x067,  48, 15632), // DS_MIN_RTN_U64_vi
        (0x068,  48, 15536), // DS_MAX_RTN_U64_vi
        (0x069,  48, 15288), // DS_AND_RTN_B64_vi
        (0x06a,  48, 15725), // DS_OR_RTN_B64_vi
        (0x06b,  48, 16079), // DS_XOR_RTN_B64_vi
        (0x06c,  49, 15690), // DS_MSKOR_RTN_B64_vi
        (0x06d,  48, 16053), // DS_WRXCHG_RTN_B64_vi
        (0x06e,  49, 16039), // DS_WRXCHG2_RTN_B64_vi
        (0x06f,  49, 16025), // DS_WRXCHG2ST64_RTN_B64_vi
        (0x070,  49, 15353), // DS_CMPST_RTN_B64_vi
        (0x071,  49, 15363), // DS_CMPST_RTN_F64_vi
        (0x072,  48, 15604), // DS_MIN_RTN_F64_vi
        (0x073,  48, 15508), // DS_MAX_RTN_F64_vi
        (0x076,  50, 15797), // DS_READ_B64_vi
        (0x077,  50, 15772), // DS_READ2_B64_vi
        (0x078,  50, 15760), // DS_READ2ST64_B64_vi
        (0x07e,  48, 15370), // DS_CONDXCHG32_RTN_B64_vi
        (0x080,  52, 15249), // DS_ADD_SRC2_U32_vi
        (0x081,  52, 15905), // DS_SUB_SRC2_U32_vi
        (0x082,  52, 15870), // DS_RSUB_SRC2_U32_vi
        (0x083,  52, 15453), // DS_INC_SRC2_U32_vi
        (0x084,  52, 15396), // DS_DEC_SRC2_U32_vi
        (0x085,  52, 15643), // DS_MIN_SRC2_I32_vi
        (0x086,  52, 15547), // DS_MAX_SRC2_I32_vi
        (0x087,  52, 15649), // DS_MIN_SRC2_U32_vi
        (0x088,  52, 15553), // DS_MAX_SRC2_U32_vi
        (0x089,  52, 15293), // DS_AND_SRC2_B32_vi
        (0x08a,  52, 15730), // DS_OR_SRC2_B32_vi
        (0x08b,  52, 16084), // DS_XOR_SRC2_B32_vi
        (0x08d,  52, 16010), // DS_WRITE_SRC2_B32_vi
        (0x092,  52, 15637), // DS_MIN_SRC2_F32_vi
        (0x093,  52, 15541), // DS_MAX_SRC2_F32_vi
        (0x095,  52, 15246), // DS_ADD_SRC2_F32_vi
        (0x098,  53, 15432), // DS_GWS_SEMA_RELEASE_ALL_vi
        (0x099,  54, 15420), // DS_GWS_INIT_vi
        (0x09a,  53, 15436), // DS_GWS_SEMA_V_vi
        (0x09b,  54, 15424), // DS_GWS_SEMA_BR_vi
        (0x09c,  53, 15428), // DS_GWS_SEMA_P_vi
        (0x09d,  54, 15416), // DS_GWS_BARRIER_vi
        (0x0bd,  55, 15379), // DS_CONSUME_vi
        (0x0be,  55, 15301), // DS_APPEND_vi
        (0x0bf,  56, 15701), // DS_ORDERED_COUNT_vi
        (0x0c0,  52, 15252), // DS_ADD_SRC2_U64_vi
        (0x0c1,  52, 15908), // DS_SUB_SRC2_U64_vi
        (0x0c2,  52, 15873), // DS_RSUB_SRC2_U64_vi
        (0x0c3,  52, 15456), // DS_INC_SRC2_U64_vi
        (0x0c4,  52, 15399), // DS_DEC_SRC2_U64_vi
        (0x0c5,  52, 15646), // DS_MIN_SRC2_I64_vi
        (0x0c6,  52, 15550), // DS_MAX_SRC2_I64_vi
        (0x0c7,  52, 15652), // DS_MIN_SRC2_U64_vi
        (0x0c8,  52, 15556), // DS_MAX_SRC2_U64_vi
        (0x0c9,  52, 15296), // DS_AND_SRC2_B64_vi
        (0x0ca,  52, 15733), // DS_OR_SRC2_B64_vi
        (0x0cb,  52, 16087), // DS_XOR_SRC2_B64_vi
        (0x0cd,  52, 16013), // DS_WRITE_SRC2_B64_vi
        (0x0d2,  52, 15640), // DS_MIN_SRC2_F64_vi
        (0x0d3,  52, 15544), // DS_MAX_SRC2_F64_vi
        (0x0de,  45, 16006), // DS_WRITE_B96_vi
        (0x0df,  45, 15968), // DS_WRITE_B128_vi
        (0x0fe,  50, 15804), // DS_READ_B96_vi
        (0x0ff,  50, 15782), // DS_READ_B128_vi
    ] },
    // FLAT
    Format { prefix: "110111", opcode: Field::bits(24, 18), rows: &[
        (0x010,  57, 16613), // FLAT_LOAD_UBYTE_vi
        (0x011,  57, 16581), // FLAT_LOAD_SBYTE_vi
        (0x012,  57, 16619), // FLAT_LOAD_USHORT_vi
        (0x013,  57, 16597), // FLAT_LOAD_SSHORT_vi
        (0x014,  57, 16559), // FLAT_LOAD_DWORD_vi
        (0x015,  57, 16541), // FLAT_LOAD_DWORDX2_vi
        (0x016,  57, 16547), // FLAT_LOAD_DWORDX3_vi
        (0x017,  57, 16553), // FLAT_LOAD_DWORDX4_vi
        (0x018,  57, 16632), // FLAT_STORE_BYTE_vi
        (0x01a,  57, 16667), // FLAT_STORE_SHORT_vi
        (0x01c,  57, 16656), // FLAT_STORE_DWORD_vi
        (0x01d,  57, 16638), // FLAT_STORE_DWORDX2_vi
        (0x01e,  57, 16644), // FLAT_STORE_DWORDX3_vi
        (0x01f,  57, 16650), // FLAT_STORE_DWORDX4_vi
        (0x040,  58, 16432), // FLAT_ATOMIC_SWAP_RTN_agpr_vi
        (0x040,  59, 16437), // FLAT_ATOMIC_SWAP_RTN_vi
        (0x040,  60, 16457), // FLAT_ATOMIC_SWAP_vi
        (0x041,  58, 16172), // FLAT_ATOMIC_CMPSWAP_RTN_agpr_vi
        (0x041,  59, 16177), // FLAT_ATOMIC_CMPSWAP_RTN_vi
        (0x041,  60, 16197), // FLAT_ATOMIC_CMPSWAP_vi
        (0x042,  58, 16120), // FLAT_ATOMIC_ADD_RTN_agpr_vi
        (0x042,  59, 16125), // FLAT_ATOMIC_ADD_RTN_vi
        (0x042,  60, 16145), // FLAT_ATOMIC_ADD_vi
        (0x043,  58, 16406), // FLAT_ATOMIC_SUB_RTN_agpr_vi
        (0x043,  59, 16411), // FLAT_ATOMIC_SUB_RTN_vi
        (0x043,  60, 16431), // FLAT_ATOMIC_SUB_vi
        (0x044,  58, 16380), // FLAT_ATOMIC_SMIN_RTN_agpr_vi
        (0x044,  59, 16385), // FLAT_ATOMIC_SMIN_RTN_vi
        (0x044,  60, 16405), // FLAT_ATOMIC_SMIN_vi
        (0x045,  58, 16484), // FLAT_ATOMIC_UMIN_RTN_agpr_vi
        (0x045,  59, 16489), // FLAT_ATOMIC_UMIN_RTN_vi
        (0x045,  60, 16509), // FLAT_ATOMIC_UMIN_vi
        (0x046,  58, 16354), // FLAT_ATOMIC_SMAX_RTN_agpr_vi
        (0x046,  59, 16359), // FLAT_ATOMIC_SMAX_RTN_vi
        (0x046,  60, 16379), // FLAT_ATOMIC_SMAX_vi
        (0x047,  58, 16458), // FLAT_ATOMIC_UMAX_RTN_agpr_vi
        (0x047,  59, 16463), // FLAT_ATOMIC_UMAX_RTN_vi
        (0x047,  60, 16483), // FLAT_ATOMIC_UMAX_vi
        (0x048,  58, 16146), // FLAT_ATOMIC_AND_RTN_agpr_vi
        (0x048,  59, 16151), // FLAT_ATOMIC_AND_RTN_vi
        (0x048,  60, 16171), // FLAT_ATOMIC_AND_vi
        (0x049,  58, 16314), // FLAT_ATOMIC_OR_RTN_agpr_vi
        (0x049,  59, 16319), // FLAT_ATOMIC_OR_RTN_vi
        (0x049,  60, 16339), // FLAT_ATOMIC_OR_vi
        (0x04a,  58, 16510), // FLAT_ATOMIC_XOR_RTN_agpr_vi
        (0x04a,  59, 16515), // FLAT_ATOMIC_XOR_RTN_vi
        (0x04a,  60, 16535), // FLAT_ATOMIC_XOR_vi
        (0x04b,  58, 16270), // FLAT_ATOMIC_INC_RTN_agpr_vi
        (0x04b,  59, 16275), // FLAT_ATOMIC_INC_RTN_vi
        (0x04b,  60, 16295), // FLAT_ATOMIC_INC_vi
        (0x04c,  58, 16206), // FLAT_ATOMIC_DEC_RTN_agpr_vi
        (0x04c,  59, 16211), // FLAT_ATOMIC_DEC_RTN_vi
        (0x04c,  60, 16231), // FLAT_ATOMIC_DEC_vi
        (0x060,  58, 16440), // FLAT_ATOMIC_SWAP_X2_RTN_agpr_vi
        (0x060,  59, 16445), // FLAT_ATOMIC_SWAP_X2_RTN_vi
        (0x060,  60, 16452), // FLAT_ATOMIC_SWAP_X2_vi
        (0x061,  58, 16180), // FLAT_ATOMIC_CMPSWAP_X2_RTN_agpr_vi
        (0x061,  59, 16185), // FLAT_ATOMIC_CMPSWAP_X2_RTN_vi
        (0x061,  60, 16192), // FLAT_ATOMIC_CMPSWAP_X2_vi
        (0x062,  58, 16128), // FLAT_ATOMIC_ADD_X2_RTN_agpr_vi
        (0x062,  59, 16133), // FLAT_ATOMIC_ADD_X2_RTN_vi
        (0x062,  60, 16140), // FLAT_ATOMIC_ADD_X2_vi
        (0x063,  58, 16414), // FLAT_ATOMIC_SUB_X2_RTN_agpr_vi
        (0x063,  59, 16419), // FLAT_ATOMIC_SUB_X2_RTN_vi
        (0x063,  60, 16426), // FLAT_ATOMIC_SUB_X2_vi
        (0x064,  58, 16388), // FLAT_ATOMIC_SMIN_X2_RTN_agpr_vi
        (0x064,  59, 16393), // FLAT_ATOMIC_SMIN_X2_RTN_vi
        (0x064,  60, 16400), // FLAT_ATOMIC_SMIN_X2_vi
        (0x065,  58, 16492), // FLAT_ATOMIC_UMIN_X2_RTN_agpr_vi
        (0x065,  59, 16497), // FLAT_ATOMIC_UMIN_X2_RTN_vi
        (0x065,  60, 16504), // FLAT_ATOMIC_UMIN_X2_vi
        (0x066,  58, 16362), // FLAT_ATOMIC_SMAX_X2_RTN_agpr_vi
        (0x066,  59, 16367), // FLAT_ATOMIC_SMAX_X2_RTN_vi
        (0x066,  60, 16374), // FLAT_ATOMIC_SMAX_X2_vi
        (0x067,  58, 16466), // FLAT_ATOMIC_UMAX_X2_RTN_agpr_vi
        (0x067,  59, 16471), // FLAT_ATOMIC_UMAX_X2_RTN_vi
        (0x067,  60, 16478), // FLAT_ATOMIC_UMAX_X2_vi
        (0x068,  58, 16154), // FLAT_ATOMIC_AND_X2_RTN_agpr_vi
        (0x068,  59, 16159), // FLAT_ATOMIC_AND_X2_RTN_vi
        (0x068,  60, 16166), // FLAT_ATOMIC_AND_X2_vi
        (0x069,  58, 16322), // FLAT_ATOMIC_OR_X2_RTN_agpr_vi
        (0x069,  59, 16327), // FLAT_ATOMIC_OR_X2_RTN_vi
        (0x069,  60, 16334), // FLAT_ATOMIC_OR_X2_vi
        (0x06a,  58, 16518), // FLAT_ATOMIC_XOR_X2_RTN_agpr_vi
        (0x06a,  59, 16523), // FLAT_ATOMIC_XOR_X2_RTN_vi
        (0x06a,  60, 16530), // FLAT_ATOMIC_XOR_X2_vi
        (0x06b,  58, 16278), // FLAT_ATOMIC_INC_X2_RTN_agpr_vi
        (0x06b,  59, 16283), // FLAT_ATOMIC_INC_X2_RTN_vi
        (0x06b,  60, 16290), // FLAT_ATOMIC_INC_X2_vi
        (0x06c,  58, 16214), // FLAT_ATOMIC_DEC_X2_RTN_agpr_vi
        (0x06c,  59, 16219), // FLAT_ATOMIC_DEC_X2_RTN_vi
        (0x06c,  60, 16226), // FLAT_ATOMIC_DEC_X2_vi
    ] },
    // MUBUF
    Format { prefix: "111000", opcode: Field::bits(24, 18), rows: &[
        (0x000,  61, 13697), // BUFFER_LOAD_FORMAT_X_BOTHEN_vi
        (0x000,  62, 13702), // BUFFER_LOAD_FORMAT_X_IDXEN_vi
        (0x000,  63, 13707), // BUFFER_LOAD_FORMAT_X_LDS_BOTHEN_vi
        (0x000,  64, 13711), // BUFFER_LOAD_FORMAT_X_LDS_IDXEN_vi
        (0x000,  65, 13715), // BUFFER_LOAD_FORMAT_X_LDS_OFFEN_vi
        (0x000,  66, 13719), // BUFFER_LOAD_FORMAT_X_LDS_OFFSET_vi
        (0x000,  67, 13724), // BUFFER_LOAD_FORMAT_X_OFFEN_vi
        (0x000,  68, 13729), // BUFFER_LOAD_FORMAT_X_OFFSET_vi
        (0x000,  69, 13734), // BUFFER_LOAD_FORMAT_X_TFE_BOTHEN_vi
        (0x000,  70, 13738), // BUFFER_LOAD_FORMAT_X_TFE_IDXEN_vi
        (0x000,  71, 13742), // BUFFER_LOAD_FORMAT_X_TFE_OFFEN_vi
        (0x000,  72, 13746), // BUFFER_LOAD_FORMAT_X_TFE_OFFSET_vi
        (0x001,  61, 13643), // BUFFER_LOAD_FORMAT_XY_BOTHEN_vi
        (0x001,  62, 13648), // BUFFER_LOAD_FORMAT_XY_IDXEN_vi
        (0x001,  67, 13653), // BUFFER_LOAD_FORMAT_XY_OFFEN_vi
        (0x001,  68, 13658), // BUFFER_LOAD_FORMAT_XY_OFFSET_vi
        (0x001,  69, 13663), // BUFFER_LOAD_FORMAT_XY_TFE_BOTHEN_vi
        (0x001,  70, 13667), // BUFFER_LOAD_FORMAT_XY_TFE_IDXEN_vi
        (0x001,  71, 13671), // BUFFER_LOAD_FORMAT_XY_TFE_OFFEN_vi
        (0x001,  72, 13675), // BUFFER_LOAD_FORMAT_XY_TFE_OFFSET_vi
        (0x002,  61, 13589), // BUFFER_LOAD_FORMAT_XYZ_BOTHEN_vi
        (0x002,  62, 13594), // BUFFER_LOAD_FORMAT_XYZ_IDXEN_vi
        (0x002,  67, 13599), // BUFFER_LOAD_FORMAT_XYZ_OFFEN_vi
        (0x002,  68, 13604), // BUFFER_LOAD_FORMAT_XYZ_OFFSET_vi
        (0x002,  69, 13609), // BUFFER_LOAD_FORMAT_XYZ_TFE_BOTHEN_vi
        (0x002,  70, 13613), // BUFFER_LOAD_FORMAT_XYZ_TFE_IDXEN_vi
        (0x002,  71, 13617), // BUFFER_LOAD_FORMAT_XYZ_TFE_OFFEN_vi
        (0x002,  72, 13621), // BUFFER_LOAD_FORMAT_XYZ_TFE_OFFSET_vi
        (0x003,  61, 13535), // BUFFER_LOAD_FORMAT_XYZW_BOTHEN_vi
        (0x003,  62, 13540), // BUFFER_LOAD_FORMAT_XYZW_IDXEN_vi
        (0x003,  67, 13545), // BUFFER_LOAD_FORMAT_XYZW_OFFEN_vi
        (0x003,  68, 13550), // BUFFER_LOAD_FORMAT_XYZW_OFFSET_vi
        (0x003,  69, 13555), // BUFFER_LOAD_FORMAT_XYZW_TFE_BOTHEN_vi
        (0x003,  70, 13559), // BUFFER_LOAD_FORMAT_XYZW_TFE_IDXEN_vi
        (0x003,  71, 13563), // BUFFER_LOAD_FORMAT_XYZW_TFE_OFFEN_vi
        (0x003,  72, 13567), // BUFFER_LOAD_FORMAT_XYZW_TFE_OFFSET_vi
        (0x004,  61, 15044), // BUFFER_STORE_FORMAT_X_BOTHEN_vi
        (0x004,  62, 15049), // BUFFER_STORE_FORMAT_X_IDXEN_vi
        (0x004,  67, 15054), // BUFFER_STORE_FORMAT_X_OFFEN_vi
        (0x004,  68, 15059), // BUFFER_STORE_FORMAT_X_OFFSET_vi
        (0x004,  69, 15064), // BUFFER_STORE_FORMAT_X_TFE_BOTHEN_vi
        (0x004,  70, 15068), // BUFFER_STORE_FORMAT_X_TFE_IDXEN_vi
        (0x004,  71, 15072), // BUFFER_STORE_FORMAT_X_TFE_OFFEN_vi
        (0x004,  72, 15076), // BUFFER_STORE_FORMAT_X_TFE_OFFSET_vi
        (0x005,  61, 14990), // BUFFER_STORE_FORMAT_XY_BOTHEN_vi
        (0x005,  62, 14995), // BUFFER_STORE_FORMAT_XY_IDXEN_vi
        (0x005,  67, 15000), // BUFFER_STORE_FORMAT_XY_OFFEN_vi
        (0x005,  68, 15005), // BUFFER_STORE_FORMAT_XY_OFFSET_vi
        (0x005,  69, 15010), // BUFFER_STORE_FORMAT_XY_TFE_BOTHEN_vi
        (0x005,  70, 15014), // BUFFER_STORE_FORMAT_XY_TFE_IDXEN_vi
        (0x005,  71, 15018), // BUFFER_STORE_FORMAT_XY_TFE_OFFEN_vi
        (0x005,  72, 15022), // BUFFER_STORE_FORMAT_XY_TFE_OFFSET_vi
        (0x006,  61, 14936), // BUFFER_STORE_FORMAT_XYZ_BOTHEN_vi
        (0x006,  62, 14941), // BUFFER_STORE_FORMAT_XYZ_IDXEN_vi
        (0x006,  67, 14946), // BUFFER_STORE_FORMAT_XYZ_OFFEN_vi
        (0x006,  68, 14951), // BUFFER_STORE_FORMAT_XYZ_OFFSET_vi
        (0x006,  69, 14956), // BUFFER_STORE_FORMAT_XYZ_TFE_BOTHEN_vi
        (0x006,  70, 14960), // BUFFER_STORE_FORMAT_XYZ_TFE_IDXEN_vi
        (0x006,  71, 14964), // BUFFER_STORE_FORMAT_XYZ_TFE_OFFEN_vi
        (0x006,  72, 14968), // BUFFER_STORE_FORMAT_XYZ_TFE_OFFSET_vi
        (0x007,  61, 14882), // BUFFER_STORE_FORMAT_XYZW_BOTHEN_vi
        (0x007,  62, 14887), // BUFFER_STORE_FORMAT_XYZW_IDXEN_vi
        (0x007,  67, 14892), // BUFFER_STORE_FORMAT_XYZW_OFFEN_vi
        (0x007,  68, 14897), // BUFFER_STORE_FORMAT_XYZW_OFFSET_vi
        (0x007,  69, 14902), // BUFFER_STORE_FORMAT_XYZW_TFE_BOTHEN_vi
        (0x007,  70, 14906), // BUFFER_STORE_FORMAT_XYZW_TFE_IDXEN_vi
        (0x007,  71, 14910), // BUFFER_STORE_FORMAT_XYZW_TFE_OFFEN_vi
        (0x007,  72, 14914), // BUFFER_STORE_FORMAT_XYZW_TFE_OFFSET_vi
        (0x008,  73, 13481), // BUFFER_LOAD_FORMAT_D16_X_BOTHEN_vi
        (0x008,  74, 13485), // BUFFER_LOAD_FORMAT_D16_X_IDXEN_vi
        (0x008,  75, 13489), // BUFFER_LOAD_FORMAT_D16_X_OFFEN_vi
        (0x008,  76, 13493), // BUFFER_LOAD_FORMAT_D16_X_OFFSET_vi
        (0x008,  77, 13496), // BUFFER_LOAD_FORMAT_D16_X_TFE_BOTHEN_vi
        (0x008,  78, 13499), // BUFFER_LOAD_FORMAT_D16_X_TFE_IDXEN_vi
        (0x008,  79, 13502), // BUFFER_LOAD_FORMAT_D16_X_TFE_OFFEN_vi
        (0x008,  80, 13505), // BUFFER_LOAD_FORMAT_D16_X_TFE_OFFSET_vi
        (0x008,  81, 13522), // BUFFER_LOAD_FORMAT_D16_X_gfx80_BOTHEN_gfx80
        (0x008,  82, 13523), // BUFFER_LOAD_FORMAT_D16_X_gfx80_IDXEN_gfx80
        (0x008,  83, 13524), // BUFFER_LOAD_FORMAT_D16_X_gfx80_OFFEN_gfx80
        (0x008,  84, 13525), // BUFFER_LOAD_FORMAT_D16_X_gfx80_OFFSET_gfx80
        (0x008,  85, 13526), // BUFFER_LOAD_FORMAT_D16_X_gfx80_TFE_BOTHEN_gfx80
        (0x008,  86, 13527), // BUFFER_LOAD_FORMAT_D16_X_gfx80_TFE_IDXEN_gfx80
        (0x008,  87, 13528), // BUFFER_LOAD_FORMAT_D16_X_gfx80_TFE_OFFEN_gfx80
        (0x008,  88, 13529), // BUFFER_LOAD_FORMAT_D16_X_gfx80_TFE_OFFSET_gfx80
        (0x009,  73, 13429), // BUFFER_LOAD_FORMAT_D16_XY_BOTHEN_vi
        (0x009,  74, 13433), // BUFFER_LOAD_FORMAT_D16_XY_IDXEN_vi
        (0x009,  75, 13437), // BUFFER_LOAD_FORMAT_D16_XY_OFFEN_vi
        (0x009,  76, 13441), // BUFFER_LOAD_FORMAT_D16_XY_OFFSET_vi
        (0x009,  77, 13444), // BUFFER_LOAD_FORMAT_D16_XY_TFE_BOTHEN_vi
        (0x009,  78, 13447), // BUFFER_LOAD_FORMAT_D16_XY_TFE_IDXEN_vi
        (0x009,  79, 13450), // BUFFER_LOAD_FORMAT_D16_XY_TFE_OFFEN_vi
        (0x009,  80, 13453), // BUFFER_LOAD_FORMAT_D16_XY_TFE_OFFSET_vi
        (0x009,  81, 13470), // BUFFER_LOAD_FORMAT_D16_XY_gfx80_BOTHEN_gfx80
        (0x009,  82, 13471), // BUFFER_LOAD_FORMAT_D16_XY_gfx80_IDXEN_gfx80
        (0x009,  83, 13472), // BUFFER_LOAD_FORMAT_D16_XY_gfx80_OFFEN_gfx80
        (0x009,  84, 13473), // BUFFER_LOAD_FORMAT_D16_XY_gfx80_OFFSET_gfx80
        (0x009,  85, 13474), // BUFFER_LOAD_FORMAT_D16_XY_gfx80_TFE_BOTHEN_gfx80
        (0x009,  86, 13475), // BUFFER_LOAD_FORMAT_D16_XY_gfx80_TFE_IDXEN_gfx80
        (0x009,  87, 13476), // BUFFER_LOAD_FORMAT_D16_XY_gfx80_TFE_OFFEN_gfx80
        (0x009,  88, 13477), // BUFFER_LOAD_FORMAT_D16_XY_gfx80_TFE_OFFSET_gfx80
        (0x00a,  73, 13377), // BUFFER_LOAD_FORMAT_D16_XYZ_BOTHEN_vi
        (0x00a,  74, 13381), // BUFFER_LOAD_FORMAT_D16_XYZ_IDXEN_vi
        (0x00a,  75, 13385), // BUFFER_LOAD_FORMAT_D16_XYZ_OFFEN_vi
        (0x00a,  76, 13389), // BUFFER_LOAD_FORMAT_D16_XYZ_OFFSET_vi
        (0x00a,  77, 13392), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_BOTHEN_vi
        (0x00a,  78, 13395), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_IDXEN_vi
        (0x00a,  79, 13398), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_OFFEN_vi
        (0x00a,  80, 13401), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_OFFSET_vi
        (0x00a,  81, 13418), // BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_BOTHEN_gfx80
        (0x00a,  82, 13419), // BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_IDXEN_gfx80
        (0x00a,  83, 13420), // BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_OFFEN_gfx80
        (0x00a,  84, 13421), // BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_OFFSET_gfx80
        (0x00a,  85, 13422), // BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_TFE_BOTHEN_gfx80
        (0x00a,  86, 13423), // BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_TFE_IDXEN_gfx80
        (0x00a,  87, 13424), // BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_TFE_OFFEN_gfx80
        (0x00a,  88, 13425), // BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_TFE_OFFSET_gfx80
        (0x00b,  73, 13325), // BUFFER_LOAD_FORMAT_D16_XYZW_BOTHEN_vi
        (0x00b,  74, 13329), // BUFFER_LOAD_FORMAT_D16_XYZW_IDXEN_vi
        (0x00b,  75, 13333), // BUFFER_LOAD_FORMAT_D16_XYZW_OFFEN_vi
        (0x00b,  76, 13337), // BUFFER_LOAD_FORMAT_D16_XYZW_OFFSET_vi
        (0x00b,  77, 13340), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_BOTHEN_vi
        (0x00b,  78, 13343), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_IDXEN_vi
        (0x00b,  79, 13346), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_OFFEN_vi
        (0x00b,  80, 13349), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_OFFSET_vi
        (0x00b,  81, 13366), // BUFFER_LOAD_FORMAT_D16_XYZW_gfx80_BOTHEN_gfx80
        (0x00b,  82, 13367), // BUFFER_LOAD_FORMAT_D16_XYZW_gfx80_IDXEN_gfx80
        (0x00b,  83, 13368), // BUFFER_LOAD_FORMAT_D16_XYZW_gfx80_OFFEN_gfx80
        (0x00b,  84, 13369), // BUFFER_LOAD_FORMAT_D16_XYZW_gfx80_OFFSET_gfx80
        (0x00b,  85, 13370), // BUFFER_LOAD_FORMAT_D16_XYZW_gfx80_TFE_BOTHEN_gfx80
        (0x00b,  86, 13371), // BUFFER_LOAD_FORMAT_D16_XYZW_gfx80_TFE_IDXEN_gfx80
        (0x00b,  87, 13372), // BUFFER_LOAD_FORMAT_D16_XYZW_gfx80_TFE_OFFEN_gfx80
        (0x00b,  88, 13373), // BUFFER_LOAD_FORMAT_D16_XYZW_gfx80_TFE_OFFSET_gfx80
        (0x00c,  73, 14828), // BUFFER_STORE_FORMAT_D16_X_BOTHEN_vi
        (0x00c,  74, 14832), // BUFFER_STORE_FORMAT_D16_X_IDXEN_vi
        (0x00c,  75, 14836), // BUFFER_STORE_FORMAT_D16_X_OFFEN_vi
        (0x00c,  76, 14840), // BUFFER_STORE_FORMAT_D16_X_OFFSET_vi
        (0x00c,  77, 14843), // BUFFER_STORE_FORMAT_D16_X_TFE_BOTHEN_vi
        (0x00c,  78, 14846), // BUFFER_STORE_FORMAT_D16_X_TFE_IDXEN_vi
        (0x00c,  79, 14849), // BUFFER_STORE_FORMAT_D16_X_TFE_OFFEN_vi
        (0x00c,  80, 14852), // BUFFER_STORE_FORMAT_D16_X_TFE_OFFSET_vi
        (0x00c,  81, 14869), // BUFFER_STORE_FORMAT_D16_X_gfx80_BOTHEN_gfx80
        (0x00c,  82, 14870), // BUFFER_STORE_FORMAT_D16_X_gfx80_IDXEN_gfx80
        (0x00c,  83, 14871), // BUFFER_STORE_FORMAT_D16_X_gfx80_OFFEN_gfx80
        (0x00c,  84, 14872), // BUFFER_STORE_FORMAT_D16_X_gfx80_OFFSET_gfx80
        (0x00c,  85, 14873), // BUFFER_STORE_FORMAT_D16_X_gfx80_TFE_BOTHEN_gfx80
        (0x00c,  86, 14874), // BUFFER_STORE_FORMAT_D16_X_gfx80_TFE_IDXEN_gfx80
        (0x00c,  87, 14875), // BUFFER_STORE_FORMAT_D16_X_gfx80_TFE_OFFEN_gfx80
        (0x00c,  88, 14876), // BUFFER_STORE_FORMAT_D16_X_gfx80_TFE_OFFSET_gfx80
        (0x00d,  73, 14776), // BUFFER_STORE_FORMAT_D16_XY_BOTHEN_vi
        (0x00d,  74, 14780), // BUFFER_STORE_FORMAT_D16_XY_IDXEN_vi
        (0x00d,  75, 14784), // BUFFER_STORE_FORMAT_D16_XY_OFFEN_vi
        (0x00d,  76, 14788), // BUFFER_STORE_FORMAT_D16_XY_OFFSET_vi
        (0x00d,  77, 14791), // BUFFER_STORE_FORMAT_D16_XY_TFE_BOTHEN_vi
        (0x00d,  78, 14794), // BUFFER_STORE_FORMAT_D16_XY_TFE_IDXEN_vi
        (0x00d,  79, 14797), // BUFFER_STORE_FORMAT_D16_XY_TFE_OFFEN_vi
        (0x00d,  80, 14800), // BUFFER_STORE_FORMAT_D16_XY_TFE_OFFSET_vi
        (0x00d,  81, 14817), // BUFFER_STORE_FORMAT_D16_XY_gfx80_BOTHEN_gfx80
        (0x00d,  82, 14818), // BUFFER_STORE_FORMAT_D16_XY_gfx80_IDXEN_gfx80
        (0x00d,  83, 14819), // BUFFER_STORE_FORMAT_D16_XY_gfx80_OFFEN_gfx80
        (0x00d,  84, 14820), // BUFFER_STORE_FORMAT_D16_XY_gfx80_OFFSET_gfx80
        (0x00d,  85, 14821), // BUFFER_STORE_FORMAT_D16_XY_gfx80_TFE_BOTHEN_gfx80
        (0x00d,  86, 14822), // BUFFER_STORE_FORMAT_D16_XY_gfx80_TFE_IDXEN_gfx80
        (0x00d,  87, 14823), // BUFFER_STORE_FORMAT_D16_XY_gfx80_TFE_OFFEN_gfx80
        (0x00d,  88, 14824), // BUFFER_STORE_FORMAT_D16_XY_gfx80_TFE_OFFSET_gfx80
        (0x00e,  73, 14724), // BUFFER_STORE_FORMAT_D16_XYZ_BOTHEN_vi
        (0x00e,  74, 14728), // BUFFER_STORE_FORMAT_D16_XYZ_IDXEN_vi
        (0x00e,  75, 14732), // BUFFER_STORE_FORMAT_D16_XYZ_OFFEN_vi
        (0x00e,  76, 14736), // BUFFER_STORE_FORMAT_D16_XYZ_OFFSET_vi
        (0x00e,  77, 14739), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_BOTHEN_vi
        (0x00e,  78, 14742), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_IDXEN_vi
        (0x00e,  79, 14745), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_OFFEN_vi
        (0x00e,  80, 14748), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_OFFSET_vi
        (0x00e,  81, 14765), // BUFFER_STORE_FORMAT_D16_XYZ_gfx80_BOTHEN_gfx80
        (0x00e,  82, 14766), // BUFFER_STORE_FORMAT_D16_XYZ_gfx80_IDXEN_gfx80
        (0x00e,  83, 14767), // BUFFER_STORE_FORMAT_D16_XYZ_gfx80_OFFEN_gfx80
        (0x00e,  84, 14768), // BUFFER_STORE_FORMAT_D16_XYZ_gfx80_OFFSET_gfx80
        (0x00e,  85, 14769), // BUFFER_STORE_FORMAT_D16_XYZ_gfx80_TFE_BOTHEN_gfx80
        (0x00e,  86, 14770), // BUFFER_STORE_FORMAT_D16_XYZ_gfx80_TFE_IDXEN_gfx80
        (0x00e,  87, 14771), // BUFFER_STORE_FORMAT_D16_XYZ_gfx80_TFE_OFFEN_gfx80
        (0x00e,  88, 14772), // BUFFER_STORE_FORMAT_D16_XYZ_gfx80_TFE_OFFSET_gfx80
        (0x00f,  73, 14672), // BUFFER_STORE_FORMAT_D16_XYZW_BOTHEN_vi
        (0x00f,  74, 14676), // BUFFER_STORE_FORMAT_D16_XYZW_IDXEN_vi
        (0x00f,  75, 14680), // BUFFER_STORE_FORMAT_D16_XYZW_OFFEN_vi
        (0x00f,  76, 14684), // BUFFER_STORE_FORMAT_D16_XYZW_OFFSET_vi
        (0x00f,  77, 14687), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_BOTHEN_vi
        (0x00f,  78, 14690), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_IDXEN_vi
        (0x00f,  79, 14693), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_OFFEN_vi
        (0x00f,  80, 14696), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_OFFSET_vi
        (0x00f,  81, 14713), // BUFFER_STORE_FORMAT_D16_XYZW_gfx80_BOTHEN_gfx80
        (0x00f,  82, 14714), // BUFFER_STORE_FORMAT_D16_XYZW_gfx80_IDXEN_gfx80
        (0x00f,  83, 14715), // BUFFER_STORE_FORMAT_D16_XYZW_gfx80_OFFEN_gfx80
        (0x00f,  84, 14716), // BUFFER_STORE_FORMAT_D16_XYZW_gfx80_OFFSET_gfx80
        (0x00f,  85, 14717), // BUFFER_STORE_FORMAT_D16_XYZW_gfx80_TFE_BOTHEN_gfx80
        (0x00f,  86, 14718), // BUFFER_STORE_FORMAT_D16_XYZW_gfx80_TFE_IDXEN_gfx80
        (0x00f,  87, 14719), // BUFFER_STORE_FORMAT_D16_XYZW_gfx80_TFE_OFFEN_gfx80
        (0x00f,  88, 14720), // BUFFER_STORE_FORMAT_D16_XYZW_gfx80_TFE_OFFSET_gfx80
        (0x010,  61, 14086), // BUFFER_LOAD_UBYTE_BOTHEN_vi
        (0x010,  62, 14179), // BUFFER_LOAD_UBYTE_IDXEN_vi
        (0x010,  63, 14184), // BUFFER_LOAD_UBYTE_LDS_BOTHEN_vi
        (0x010,  64, 14188), // BUFFER_LOAD_UBYTE_LDS_IDXEN_vi
        (0x010,  65, 14192), // BUFFER_LOAD_UBYTE_LDS_OFFEN_vi
        (0x010,  66, 14196), // BUFFER_LOAD_UBYTE_LDS_OFFSET_vi
        (0x010,  67, 14201), // BUFFER_LOAD_UBYTE_OFFEN_vi
        (0x010,  68, 14206), // BUFFER_LOAD_UBYTE_OFFSET_vi
        (0x010,  69, 14211), // BUFFER_LOAD_UBYTE_TFE_BOTHEN_vi
        (0x010,  70, 14215), // BUFFER_LOAD_UBYTE_TFE_IDXEN_vi
        (0x010,  71, 14219), // BUFFER_LOAD_UBYTE_TFE_OFFEN_vi
        (0x010,  72, 14223), // BUFFER_LOAD_UBYTE_TFE_OFFSET_vi
        (0x011,  61, 13768), // BUFFER_LOAD_SBYTE_BOTHEN_vi
        (0x011,  62, 13861), // BUFFER_LOAD_SBYTE_IDXEN_vi
        (0x011,  63, 13866), // BUFFER_LOAD_SBYTE_LDS_BOTHEN_vi
        (0x011,  64, 13870), // BUFFER_LOAD_SBYTE_LDS_IDXEN_vi
        (0x011,  65, 13874), // BUFFER_LOAD_SBYTE_LDS_OFFEN_vi
        (0x011,  66, 13878), // BUFFER_LOAD_SBYTE_LDS_OFFSET_vi
        (0x011,  67, 13883), // BUFFER_LOAD_SBYTE_OFFEN_vi
        (0x011,  68, 13888), // BUFFER_LOAD_SBYTE_OFFSET_vi
        (0x011,  69, 13893), // BUFFER_LOAD_SBYTE_TFE_BOTHEN_vi
        (0x011,  70, 13897), // BUFFER_LOAD_SBYTE_TFE_IDXEN_vi
        (0x011,  71, 13901), // BUFFER_LOAD_SBYTE_TFE_OFFEN_vi
        (0x011,  72, 13905), // BUFFER_LOAD_SBYTE_TFE_OFFSET_vi
        (0x012,  61, 14245), // BUFFER_LOAD_USHORT_BOTHEN_vi
        (0x012,  62, 14250), // BUFFER_LOAD_USHORT_IDXEN_vi
        (0x012,  63, 14255), // BUFFER_LOAD_USHORT_LDS_BOTHEN_vi
        (0x012,  64, 14259), // BUFFER_LOAD_USHORT_LDS_IDXEN_vi
        (0x012,  65, 14263), // BUFFER_LOAD_USHORT_LDS_OFFEN_vi
        (0x012,  66, 14267), // BUFFER_LOAD_USHORT_LDS_OFFSET_vi
        (0x012,  67, 14272), // BUFFER_LOAD_USHORT_OFFEN_vi
        (0x012,  68, 14277), // BUFFER_LOAD_USHORT_OFFSET_vi
        (0x012,  69, 14282), // BUFFER_LOAD_USHORT_TFE_BOTHEN_vi
        (0x012,  70, 14286), // BUFFER_LOAD_USHORT_TFE_IDXEN_vi
        (0x012,  71, 14290), // BUFFER_LOAD_USHORT_TFE_OFFEN_vi
        (0x012,  72, 14294), // BUFFER_LOAD_USHORT_TFE_OFFSET_vi
        (0x013,  61, 14015), // BUFFER_LOAD_SSHORT_BOTHEN_vi
        (0x013,  62, 14020), // BUFFER_LOAD_SSHORT_IDXEN_vi
        (0x013,  63, 14025), // BUFFER_LOAD_SSHORT_LDS_BOTHEN_vi
        (0x013,  64, 14029), // BUFFER_LOAD_SSHORT_LDS_IDXEN_vi
        (0x013,  65, 14033), // BUFFER_LOAD_SSHORT_LDS_OFFEN_vi
        (0x013,  66, 14037), // BUFFER_LOAD_SSHORT_LDS_OFFSET_vi
        (0x013,  67, 14042), // BUFFER_LOAD_SSHORT_OFFEN_vi
        (0x013,  68, 14047), // BUFFER_LOAD_SSHORT_OFFSET_vi
        (0x013,  69, 14052), // BUFFER_LOAD_SSHORT_TFE_BOTHEN_vi
        (0x013,  70, 14056), // BUFFER_LOAD_SSHORT_TFE_IDXEN_vi
        (0x013,  71, 14060), // BUFFER_LOAD_SSHORT_TFE_OFFEN_vi
        (0x013,  72, 14064), // BUFFER_LOAD_SSHORT_TFE_OFFSET_vi
        (0x014,  61, 13212), // BUFFER_LOAD_DWORD_BOTHEN_vi
        (0x014,  62, 13217), // BUFFER_LOAD_DWORD_IDXEN_vi
        (0x014,  63, 13222), // BUFFER_LOAD_DWORD_LDS_BOTHEN_vi
        (0x014,  64, 13226), // BUFFER_LOAD_DWORD_LDS_IDXEN_vi
        (0x014,  65, 13230), // BUFFER_LOAD_DWORD_LDS_OFFEN_vi
        (0x014,  66, 13234), // BUFFER_LOAD_DWORD_LDS_OFFSET_vi
        (0x014,  67, 13239), // BUFFER_LOAD_DWORD_OFFEN_vi
        (0x014,  68, 13244), // BUFFER_LOAD_DWORD_OFFSET_vi
        (0x014,  69, 13249), // BUFFER_LOAD_DWORD_TFE_BOTHEN_vi
        (0x014,  70, 13253), // BUFFER_LOAD_DWORD_TFE_IDXEN_vi
        (0x014,  71, 13257), // BUFFER_LOAD_DWORD_TFE_OFFEN_vi
        (0x014,  72, 13261), // BUFFER_LOAD_DWORD_TFE_OFFSET_vi
        (0x015,  61, 13034), // BUFFER_LOAD_DWORDX2_BOTHEN_vi
        (0x015,  62, 13039), // BUFFER_LOAD_DWORDX2_IDXEN_vi
        (0x015,  67, 13044), // BUFFER_LOAD_DWORDX2_OFFEN_vi
        (0x015,  68, 13049), // BUFFER_LOAD_DWORDX2_OFFSET_vi
        (0x015,  69, 13054), // BUFFER_LOAD_DWORDX2_TFE_BOTHEN_vi
        (0x015,  70, 13058), // BUFFER_LOAD_DWORDX2_TFE_IDXEN_vi
        (0x015,  71, 13062), // BUFFER_LOAD_DWORDX2_TFE_OFFEN_vi
        (0x015,  72, 13066), // BUFFER_LOAD_DWORDX2_TFE_OFFSET_vi
        (0x016,  61, 13088), // BUFFER_LOAD_DWORDX3_BOTHEN_vi
        (0x016,  62, 13093), // BUFFER_LOAD_DWORDX3_IDXEN_vi
        (0x016,  67, 13106), // BUFFER_LOAD_DWORDX3_OFFEN_vi
        (0x016,  68, 13111), // BUFFER_LOAD_DWORDX3_OFFSET_vi
        (0x016,  69, 13116), // BUFFER_LOAD_DWORDX3_TFE_BOTHEN_vi
        (0x016,  70, 13120), // BUFFER_LOAD_DWORDX3_TFE_IDXEN_vi
        (0x016,  71, 13124), // BUFFER_LOAD_DWORDX3_TFE_OFFEN_vi
        (0x016,  72, 13128), // BUFFER_LOAD_DWORDX3_TFE_OFFSET_vi
        (0x017,  61, 13150), // BUFFER_LOAD_DWORDX4_BOTHEN_vi
        (0x017,  62, 13155), // BUFFER_LOAD_DWORDX4_IDXEN_vi
        (0x017,  67, 13168), // BUFFER_LOAD_DWORDX4_OFFEN_vi
        (0x017,  68, 13173), // BUFFER_LOAD_DWORDX4_OFFSET_vi
        (0x017,  69, 13178), // BUFFER_LOAD_DWORDX4_TFE_BOTHEN_vi
        (0x017,  70, 13182), // BUFFER_LOAD_DWORDX4_TFE_IDXEN_vi
        (0x017,  71, 13186), // BUFFER_LOAD_DWORDX4_TFE_OFFEN_vi
        (0x017,  72, 13190), // BUFFER_LOAD_DWORDX4_TFE_OFFSET_vi
        (0x018,  61, 14316), // BUFFER_STORE_BYTE_BOTHEN_vi
        (0x018,  62, 14365), // BUFFER_STORE_BYTE_IDXEN_vi
        (0x018,  67, 14370), // BUFFER_STORE_BYTE_OFFEN_vi
        (0x018,  68, 14375), // BUFFER_STORE_BYTE_OFFSET_vi
        (0x018,  69, 14380), // BUFFER_STORE_BYTE_TFE_BOTHEN_vi
        (0x018,  70, 14384), // BUFFER_STORE_BYTE_TFE_IDXEN_vi
        (0x018,  71, 14388), // BUFFER_STORE_BYTE_TFE_OFFEN_vi
        (0x018,  72, 14392), // BUFFER_STORE_BYTE_TFE_OFFSET_vi
        (0x01a,  61, 15100), // BUFFER_STORE_SHORT_BOTHEN_vi
        (0x01a,  62, 15149), // BUFFER_STORE_SHORT_IDXEN_vi
        (0x01a,  67, 15154), // BUFFER_STORE_SHORT_OFFEN_vi
        (0x01a,  68, 15159), // BUFFER_STORE_SHORT_OFFSET_vi
        (0x01a,  69, 15164), // BUFFER_STORE_SHORT_TFE_BOTHEN_vi
        (0x01a,  70, 15168), // BUFFER_STORE_SHORT_TFE_IDXEN_vi
        (0x01a,  71, 15172), // BUFFER_STORE_SHORT_TFE_OFFEN_vi
        (0x01a,  72, 15176), // BUFFER_STORE_SHORT_TFE_OFFSET_vi
        (0x01c,  61, 14576), // BUFFER_STORE_DWORD_BOTHEN_vi
        (0x01c,  62, 14581), // BUFFER_STORE_DWORD_IDXEN_vi
        (0x01c,  67, 14586), // BUFFER_STORE_DWORD_OFFEN_vi
        (0x01c,  68, 14591), // BUFFER_STORE_DWORD_OFFSET_vi
        (0x01c,  69, 14596), // BUFFER_STORE_DWORD_TFE_BOTHEN_vi
        (0x01c,  70, 14600), // BUFFER_STORE_DWORD_TFE_IDXEN_vi
        (0x01c,  71, 14604), // BUFFER_STORE_DWORD_TFE_OFFEN_vi
        (0x01c,  72, 14608), // BUFFER_STORE_DWORD_TFE_OFFSET_vi
        (0x01d,  61, 14414), // BUFFER_STORE_DWORDX2_BOTHEN_vi
        (0x01d,  62, 14419), // BUFFER_STORE_DWORDX2_IDXEN_vi
        (0x01d,  67, 14424), // BUFFER_STORE_DWORDX2_OFFEN_vi
        (0x01d,  68, 14429), // BUFFER_STORE_DWORDX2_OFFSET_vi
        (0x01d,  69, 14434), // BUFFER_STORE_DWORDX2_TFE_BOTHEN_vi
        (0x01d,  70, 14438), // BUFFER_STORE_DWORDX2_TFE_IDXEN_vi
        (0x01d,  71, 14442), // BUFFER_STORE_DWORDX2_TFE_OFFEN_vi
        (0x01d,  72, 14446), // BUFFER_STORE_DWORDX2_TFE_OFFSET_vi
        (0x01e,  61, 14468), // BUFFER_STORE_DWORDX3_BOTHEN_vi
        (0x01e,  62, 14473), // BUFFER_STORE_DWORDX3_IDXEN_vi
        (0x01e,  67, 14478), // BUFFER_STORE_DWORDX3_OFFEN_vi
        (0x01e,  68, 14483), // BUFFER_STORE_DWORDX3_OFFSET_vi
        (0x01e,  69, 14488), // BUFFER_STORE_DWORDX3_TFE_BOTHEN_vi
        (0x01e,  70, 14492), // BUFFER_STORE_DWORDX3_TFE_IDXEN_vi
        (0x01e,  71, 14496), // BUFFER_STORE_DWORDX3_TFE_OFFEN_vi
        (0x01e,  72, 14500), // BUFFER_STORE_DWORDX3_TFE_OFFSET_vi
        (0x01f,  61, 14522), // BUFFER_STORE_DWORDX4_BOTHEN_vi
        (0x01f,  62, 14527), // BUFFER_STORE_DWORDX4_IDXEN_vi
        (0x01f,  67, 14532), // BUFFER_STORE_DWORDX4_OFFEN_vi
        (0x01f,  68, 14537), // BUFFER_STORE_DWORDX4_OFFSET_vi
        (0x01f,  69, 14542), // BUFFER_STORE_DWORDX4_TFE_BOTHEN_vi
        (0x01f,  70, 14546), // BUFFER_STORE_DWORDX4_TFE_IDXEN_vi
        (0x01f,  71, 14550), // BUFFER_STORE_DWORDX4_TFE_OFFEN_vi
        (0x01f,  72, 14554), // BUFFER_STORE_DWORDX4_TFE_OFFSET_vi
        (0x03d,  66, 15094), // BUFFER_STORE_LDS_DWORD_vi
        (0x03e,  89, 15197), // BUFFER_WBINVL1_vi
        (0x03f,  89, 15195), // BUFFER_WBINVL1_VOL_vi
        (0x040,  90, 12565), // BUFFER_ATOMIC_SWAP_BOTHEN_RTN_vi
        (0x040,  91, 12570), // BUFFER_ATOMIC_SWAP_BOTHEN_vi
        (0x040,  92, 12575), // BUFFER_ATOMIC_SWAP_IDXEN_RTN_vi
        (0x040,  93, 12580), // BUFFER_ATOMIC_SWAP_IDXEN_vi
        (0x040,  94, 12585), // BUFFER_ATOMIC_SWAP_OFFEN_RTN_vi
        (0x040,  95, 12590), // BUFFER_ATOMIC_SWAP_OFFEN_vi
        (0x040,  96, 12595), // BUFFER_ATOMIC_SWAP_OFFSET_RTN_vi
        (0x040,  97, 12600), // BUFFER_ATOMIC_SWAP_OFFSET_vi
        (0x041,  90, 11381), // BUFFER_ATOMIC_CMPSWAP_BOTHEN_RTN_vi
        (0x041,  91, 11386), // BUFFER_ATOMIC_CMPSWAP_BOTHEN_vi
        (0x041,  92, 11391), // BUFFER_ATOMIC_CMPSWAP_IDXEN_RTN_vi
        (0x041,  93, 11396), // BUFFER_ATOMIC_CMPSWAP_IDXEN_vi
        (0x041,  94, 11401), // BUFFER_ATOMIC_CMPSWAP_OFFEN_RTN_vi
        (0x041,  95, 11406), // BUFFER_ATOMIC_CMPSWAP_OFFEN_vi
        (0x041,  96, 11411), // BUFFER_ATOMIC_CMPSWAP_OFFSET_RTN_vi
        (0x041,  97, 11416), // BUFFER_ATOMIC_CMPSWAP_OFFSET_vi
        (0x042,  90, 11061), // BUFFER_ATOMIC_ADD_BOTHEN_RTN_vi
        (0x042,  91, 11066), // BUFFER_ATOMIC_ADD_BOTHEN_vi
        (0x042,  92, 11159), // BUFFER_ATOMIC_ADD_IDXEN_RTN_vi
        (0x042,  93, 11164), // BUFFER_ATOMIC_ADD_IDXEN_vi
        (0x042,  94, 11169), // BUFFER_ATOMIC_ADD_OFFEN_RTN_vi
        (0x042,  95, 11174), // BUFFER_ATOMIC_ADD_OFFEN_vi
        (0x042,  96, 11179), // BUFFER_ATOMIC_ADD_OFFSET_RTN_vi
        (0x042,  97, 11184), // BUFFER_ATOMIC_ADD_OFFSET_vi
        (0x043,  90, 12449), // BUFFER_ATOMIC_SUB_BOTHEN_RTN_vi
        (0x043,  91, 12454), // BUFFER_ATOMIC_SUB_BOTHEN_vi
        (0x043,  92, 12459), // BUFFER_ATOMIC_SUB_IDXEN_RTN_vi
        (0x043,  93, 12464), // BUFFER_ATOMIC_SUB_IDXEN_vi
        (0x043,  94, 12469), // BUFFER_ATOMIC_SUB_OFFEN_RTN_vi
        (0x043,  95, 12474), // BUFFER_ATOMIC_SUB_OFFEN_vi
        (0x043,  96, 12479), // BUFFER_ATOMIC_SUB_OFFSET_RTN_vi
        (0x043,  97, 12484), // BUFFER_ATOMIC_SUB_OFFSET_vi
        (0x044,  90, 12333), // BUFFER_ATOMIC_SMIN_BOTHEN_RTN_vi
        (0x044,  91, 12338), // BUFFER_ATOMIC_SMIN_BOTHEN_vi
        (0x044,  92, 12343), // BUFFER_ATOMIC_SMIN_IDXEN_RTN_vi
        (0x044,  93, 12348), // BUFFER_ATOMIC_SMIN_IDXEN_vi
        (0x044,  94, 12353), // BUFFER_ATOMIC_SMIN_OFFEN_RTN_vi
        (0x044,  95, 12358), // BUFFER_ATOMIC_SMIN_OFFEN_vi
        (0x044,  96, 12363), // BUFFER_ATOMIC_SMIN_OFFSET_RTN_vi
        (0x044,  97, 12368), // BUFFER_ATOMIC_SMIN_OFFSET_vi
        (0x045,  90, 12797), // BUFFER_ATOMIC_UMIN_BOTHEN_RTN_vi
        (0x045,  91, 12802), // BUFFER_ATOMIC_UMIN_BOTHEN_vi
        (0x045,  92, 12807), // BUFFER_ATOMIC_UMIN_IDXEN_RTN_vi
        (0x045,  93, 12812), // BUFFER_ATOMIC_UMIN_IDXEN_vi
        (0x045,  94, 12817), // BUFFER_ATOMIC_UMIN_OFFEN_RTN_vi
        (0x045,  95, 12822), // BUFFER_ATOMIC_UMIN_OFFEN_vi
        (0x045,  96, 12827), // BUFFER_ATOMIC_UMIN_OFFSET_RTN_vi
        (0x045,  97, 12832), // BUFFER_ATOMIC_UMIN_OFFSET_vi
        (0x046,  90, 12217), // BUFFER_ATOMIC_SMAX_BOTHEN_RTN_vi
        (0x046,  91, 12222), // BUFFER_ATOMIC_SMAX_BOTHEN_vi
        (0x046,  92, 12227), // BUFFER_ATOMIC_SMAX_IDXEN_RTN_vi
        (0x046,  93, 12232), // BUFFER_ATOMIC_SMAX_IDXEN_vi
        (0x046,  94, 12237), // BUFFER_ATOMIC_SMAX_OFFEN_RTN_vi
        (0x046,  95, 12242), // BUFFER_ATOMIC_SMAX_OFFEN_vi
        (0x046,  96, 12247), // BUFFER_ATOMIC_SMAX_OFFSET_RTN_vi
        (0x046,  97, 12252), // BUFFER_ATOMIC_SMAX_OFFSET_vi
        (0x047,  90, 12681), // BUFFER_ATOMIC_UMAX_BOTHEN_RTN_vi
        (0x047,  91, 12686), // BUFFER_ATOMIC_UMAX_BOTHEN_vi
        (0x047,  92, 12691), // BUFFER_ATOMIC_UMAX_IDXEN_RTN_vi
        (0x047,  93, 12696), // BUFFER_ATOMIC_UMAX_IDXEN_vi
        (0x047,  94, 12701), // BUFFER_ATOMIC_UMAX_OFFEN_RTN_vi
        (0x047,  95, 12706), // BUFFER_ATOMIC_UMAX_OFFEN_vi
        (0x047,  96, 12711), // BUFFER_ATOMIC_UMAX_OFFSET_RTN_vi
        (0x047,  97, 12716), // BUFFER_ATOMIC_UMAX_OFFSET_vi
        (0x048,  90, 11265), // BUFFER_ATOMIC_AND_BOTHEN_RTN_vi
        (0x048,  91, 11270), // BUFFER_ATOMIC_AND_BOTHEN_vi
        (0x048,  92, 11275), // BUFFER_ATOMIC_AND_IDXEN_RTN_vi
        (0x048,  93, 11280), // BUFFER_ATOMIC_AND_IDXEN_vi
        (0x048,  94, 11285), // BUFFER_ATOMIC_AND_OFFEN_RTN_vi
        (0x048,  95, 11290), // BUFFER_ATOMIC_AND_OFFEN_vi
        (0x048,  96, 11295), // BUFFER_ATOMIC_AND_OFFSET_RTN_vi
        (0x048,  97, 11300), // BUFFER_ATOMIC_AND_OFFSET_vi
        (0x049,  90, 12021), // BUFFER_ATOMIC_OR_BOTHEN_RTN_vi
        (0x049,  91, 12026), // BUFFER_ATOMIC_OR_BOTHEN_vi
        (0x049,  92, 12031), // BUFFER_ATOMIC_OR_IDXEN_RTN_vi
        (0x049,  93, 12036), // BUFFER_ATOMIC_OR_IDXEN_vi
        (0x049,  94, 12041), // BUFFER_ATOMIC_OR_OFFEN_RTN_vi
        (0x049,  95, 12046), // BUFFER_ATOMIC_OR_OFFEN_vi
        (0x049,  96, 12051), // BUFFER_ATOMIC_OR_OFFSET_RTN_vi
        (0x049,  97, 12056), // BUFFER_ATOMIC_OR_OFFSET_vi
        (0x04a,  90, 12913), // BUFFER_ATOMIC_XOR_BOTHEN_RTN_vi
        (0x04a,  91, 12918), // BUFFER_ATOMIC_XOR_BOTHEN_vi
        (0x04a,  92, 12923), // BUFFER_ATOMIC_XOR_IDXEN_RTN_vi
        (0x04a,  93, 12928), // BUFFER_ATOMIC_XOR_IDXEN_vi
        (0x04a,  94, 12933), // BUFFER_ATOMIC_XOR_OFFEN_RTN_vi
        (0x04a,  95, 12938), // BUFFER_ATOMIC_XOR_OFFEN_vi
        (0x04a,  96, 12943), // BUFFER_ATOMIC_XOR_OFFSET_RTN_vi
        (0x04a,  97, 12948), // BUFFER_ATOMIC_XOR_OFFSET_vi
        (0x04b,  90, 11825), // BUFFER_ATOMIC_INC_BOTHEN_RTN_vi
        (0x04b,  91, 11830), // BUFFER_ATOMIC_INC_BOTHEN_vi
        (0x04b,  92, 11835), // BUFFER_ATOMIC_INC_IDXEN_RTN_vi
        (0x04b,  93, 11840), // BUFFER_ATOMIC_INC_IDXEN_vi
        (0x04b,  94, 11845), // BUFFER_ATOMIC_INC_OFFEN_RTN_vi
        (0x04b,  95, 11850), // BUFFER_ATOMIC_INC_OFFEN_vi
        (0x04b,  96, 11855), // BUFFER_ATOMIC_INC_OFFSET_RTN_vi
        (0x04b,  97, 11860), // BUFFER_ATOMIC_INC_OFFSET_vi
        (0x04c,  90, 11545), // BUFFER_ATOMIC_DEC_BOTHEN_RTN_vi
        (0x04c,  91, 11550), // BUFFER_ATOMIC_DEC_BOTHEN_vi
        (0x04c,  92, 11555), // BUFFER_ATOMIC_DEC_IDXEN_RTN_vi
        (0x04c,  93, 11560), // BUFFER_ATOMIC_DEC_IDXEN_vi
        (0x04c,  94, 11565), // BUFFER_ATOMIC_DEC_OFFEN_RTN_vi
        (0x04c,  95, 11570), // BUFFER_ATOMIC_DEC_OFFEN_vi
        (0x04c,  96, 11575), // BUFFER_ATOMIC_DEC_OFFSET_RTN_vi
        (0x04c,  97, 11580), // BUFFER_ATOMIC_DEC_OFFSET_vi
        (0x060,  90, 12623), // BUFFER_ATOMIC_SWAP_X2_BOTHEN_RTN_vi
        (0x060,  91, 12628), // BUFFER_ATOMIC_SWAP_X2_BOTHEN_vi
        (0x060,  92, 12633), // BUFFER_ATOMIC_SWAP_X2_IDXEN_RTN_vi
        (0x060,  93, 12638), // BUFFER_ATOMIC_SWAP_X2_IDXEN_vi
        (0x060,  94, 12643), // BUFFER_ATOMIC_SWAP_X2_OFFEN_RTN_vi
        (0x060,  95, 12648), // BUFFER_ATOMIC_SWAP_X2_OFFEN_vi
        (0x060,  96, 12653), // BUFFER_ATOMIC_SWAP_X2_OFFSET_RTN_vi
        (0x060,  97, 12658), // BUFFER_ATOMIC_SWAP_X2_OFFSET_vi
        (0x061,  90, 11439), // BUFFER_ATOMIC_CMPSWAP_X2_BOTHEN_RTN_vi
        (0x061,  91, 11444), // BUFFER_ATOMIC_CMPSWAP_X2_BOTHEN_vi
        (0x061,  92, 11449), // BUFFER_ATOMIC_CMPSWAP_X2_IDXEN_RTN_vi
        (0x061,  93, 11454), // BUFFER_ATOMIC_CMPSWAP_X2_IDXEN_vi
        (0x061,  94, 11459), // BUFFER_ATOMIC_CMPSWAP_X2_OFFEN_RTN_vi
        (0x061,  95, 11464), // BUFFER_ATOMIC_CMPSWAP_X2_OFFEN_vi
        (0x061,  96, 11469), // BUFFER_ATOMIC_CMPSWAP_X2_OFFSET_RTN_vi
        (0x061,  97, 11474), // BUFFER_ATOMIC_CMPSWAP_X2_OFFSET_vi
        (0x062,  90, 11207), // BUFFER_ATOMIC_ADD_X2_BOTHEN_RTN_vi
        (0x062,  91, 11212), // BUFFER_ATOMIC_ADD_X2_BOTHEN_vi
        (0x062,  92, 11217), // BUFFER_ATOMIC_ADD_X2_IDXEN_RTN_vi
        (0x062,  93, 11222), // BUFFER_ATOMIC_ADD_X2_IDXEN_vi
        (0x062,  94, 11227), // BUFFER_ATOMIC_ADD_X2_OFFEN_RTN_vi
        (0x062,  95, 11232), // BUFFER_ATOMIC_ADD_X2_OFFEN_vi
        (0x062,  96, 11237), // BUFFER_ATOMIC_ADD_X2_OFFSET_RTN_vi
        (0x062,  97, 11242), // BUFFER_ATOMIC_ADD_X2_OFFSET_vi
        (0x063,  90, 12507), // BUFFER_ATOMIC_SUB_X2_BOTHEN_RTN_vi
        (0x063,  91, 12512), // BUFFER_ATOMIC_SUB_X2_BOTHEN_vi
        (0x063,  92, 12517), // BUFFER_ATOMIC_SUB_X2_IDXEN_RTN_vi
        (0x063,  93, 12522), // BUFFER_ATOMIC_SUB_X2_IDXEN_vi
        (0x063,  94, 12527), // BUFFER_ATOMIC_SUB_X2_OFFEN_RTN_vi
        (0x063,  95, 12532), // BUFFER_ATOMIC_SUB_X2_OFFEN_vi
        (0x063,  96, 12537), // BUFFER_ATOMIC_SUB_X2_OFFSET_RTN_vi
        (0x063,  97, 12542), // BUFFER_ATOMIC_SUB_X2_OFFSET_vi
        (0x064,  90, 12391), // BUFFER_ATOMIC_SMIN_X2_BOTHEN_RTN_vi
        (0x064,  91, 12396), // BUFFER_ATOMIC_SMIN_X2_BOTHEN_vi
        (0x064,  92, 12401), // BUFFER_ATOMIC_SMIN_X2_IDXEN_RTN_vi
        (0x064,  93, 12406), // BUFFER_ATOMIC_SMIN_X2_IDXEN_vi
        (0x064,  94, 12411), // BUFFER_ATOMIC_SMIN_X2_OFFEN_RTN_vi
        (0x064,  95, 12416), // BUFFER_ATOMIC_SMIN_X2_OFFEN_vi
        (0x064,  96, 12421), // BUFFER_ATOMIC_SMIN_X2_OFFSET_RTN_vi
        (0x064,  97, 12426), // BUFFER_ATOMIC_SMIN_X2_OFFSET_vi
        (0x065,  90, 12855), // BUFFER_ATOMIC_UMIN_X2_BOTHEN_RTN_vi
        (0x065,  91, 12860), // BUFFER_ATOMIC_UMIN_X2_BOTHEN_vi
        (0x065,  92, 12865), // BUFFER_ATOMIC_UMIN_X2_IDXEN_RTN_vi
        (0x065,  93, 12870), // BUFFER_ATOMIC_UMIN_X2_IDXEN_vi
        (0x065,  94, 12875), // BUFFER_ATOMIC_UMIN_X2_OFFEN_RTN_vi
        (0x065,  95, 12880), // BUFFER_ATOMIC_UMIN_X2_OFFEN_vi
        (0x065,  96, 12885), // BUFFER_ATOMIC_UMIN_X2_OFFSET_RTN_vi
        (0x065,  97, 12890), // BUFFER_ATOMIC_UMIN_X2_OFFSET_vi
        (0x066,  90, 12275), // BUFFER_ATOMIC_SMAX_X2_BOTHEN_RTN_vi
        (0x066,  91, 12280), // BUFFER_ATOMIC_SMAX_X2_BOTHEN_vi
        (0x066,  92, 12285), // BUFFER_ATOMIC_SMAX_X2_IDXEN_RTN_vi
        (0x066,  93, 12290), // BUFFER_ATOMIC_SMAX_X2_IDXEN_vi
        (0x066,  94, 12295), // BUFFER_ATOMIC_SMAX_X2_OFFEN_RTN_vi
        (0x066,  95, 12300), // BUFFER_ATOMIC_SMAX_X2_OFFEN_vi
        (0x066,  96, 12305), // BUFFER_ATOMIC_SMAX_X2_OFFSET_RTN_vi
        (0x066,  97, 12310), // BUFFER_ATOMIC_SMAX_X2_OFFSET_vi
        (0x067,  90, 12739), // BUFFER_ATOMIC_UMAX_X2_BOTHEN_RTN_vi
        (0x067,  91, 12744), // BUFFER_ATOMIC_UMAX_X2_BOTHEN_vi
        (0x067,  92, 12749), // BUFFER_ATOMIC_UMAX_X2_IDXEN_RTN_vi
        (0x067,  93, 12754), // BUFFER_ATOMIC_UMAX_X2_IDXEN_vi
        (0x067,  94, 12759), // BUFFER_ATOMIC_UMAX_X2_OFFEN_RTN_vi
        (0x067,  95, 12764), // BUFFER_ATOMIC_UMAX_X2_OFFEN_vi
        (0x067,  96, 12769), // BUFFER_ATOMIC_UMAX_X2_OFFSET_RTN_vi
        (0x067,  97, 12774), // BUFFER_ATOMIC_UMAX_X2_OFFSET_vi
        (0x068,  90, 11323), // BUFFER_ATOMIC_AND_X2_BOTHEN_RTN_vi
        (0x068,  91, 11328), // BUFFER_ATOMIC_AND_X2_BOTHEN_vi
        (0x068,  92, 11333), // BUFFER_ATOMIC_AND_X2_IDXEN_RTN_vi
        (0x068,  93, 11338), // BUFFER_ATOMIC_AND_X2_IDXEN_vi
        (0x068,  94, 11343), // BUFFER_ATOMIC_AND_X2_OFFEN_RTN_vi
        (0x068,  95, 11348), // BUFFER_ATOMIC_AND_X2_OFFEN_vi
        (0x068,  96, 11353), // BUFFER_ATOMIC_AND_X2_OFFSET_RTN_vi
        (0x068,  97, 11358), // BUFFER_ATOMIC_AND_X2_OFFSET_vi
        (0x069,  90, 12079), // BUFFER_ATOMIC_OR_X2_BOTHEN_RTN_vi
        (0x069,  91, 12084), // BUFFER_ATOMIC_OR_X2_BOTHEN_vi
        (0x069,  92, 12089), // BUFFER_ATOMIC_OR_X2_IDXEN_RTN_vi
        (0x069,  93, 12094), // BUFFER_ATOMIC_OR_X2_IDXEN_vi
        (0x069,  94, 12099), // BUFFER_ATOMIC_OR_X2_OFFEN_RTN_vi
        (0x069,  95, 12104), // BUFFER_ATOMIC_OR_X2_OFFEN_vi
        (0x069,  96, 12109), // BUFFER_ATOMIC_OR_X2_OFFSET_RTN_vi
        (0x069,  97, 12114), // BUFFER_ATOMIC_OR_X2_OFFSET_vi
        (0x06a,  90, 12971), // BUFFER_ATOMIC_XOR_X2_BOTHEN_RTN_vi
        (0x06a,  91, 12976), // BUFFER_ATOMIC_XOR_X2_BOTHEN_vi
        (0x06a,  92, 12981), // BUFFER_ATOMIC_XOR_X2_IDXEN_RTN_vi
        (0x06a,  93, 12986), // BUFFER_ATOMIC_XOR_X2_IDXEN_vi
        (0x06a,  94, 12991), // BUFFER_ATOMIC_XOR_X2_OFFEN_RTN_vi
        (0x06a,  95, 12996), // BUFFER_ATOMIC_XOR_X2_OFFEN_vi
        (0x06a,  96, 13001), // BUFFER_ATOMIC_XOR_X2_OFFSET_RTN_vi
        (0x06a,  97, 13006), // BUFFER_ATOMIC_XOR_X2_OFFSET_vi
        (0x06b,  90, 11883), // BUFFER_ATOMIC_INC_X2_BOTHEN_RTN_vi
        (0x06b,  91, 11888), // BUFFER_ATOMIC_INC_X2_BOTHEN_vi
        (0x06b,  92, 11893), // BUFFER_ATOMIC_INC_X2_IDXEN_RTN_vi
        (0x06b,  93, 11898), // BUFFER_ATOMIC_INC_X2_IDXEN_vi
        (0x06b,  94, 11903), // BUFFER_ATOMIC_INC_X2_OFFEN_RTN_vi
        (0x06b,  95, 11908), // BUFFER_ATOMIC_INC_X2_OFFEN_vi
        (0x06b,  96, 11913), // BUFFER_ATOMIC_INC_X2_OFFSET_RTN_vi
        (0x06b,  97, 11918), // BUFFER_ATOMIC_INC_X2_OFFSET_vi
        (0x06c,  90, 11603), // BUFFER_ATOMIC_DEC_X2_BOTHEN_RTN_vi
        (0x06c,  91, 11608), // BUFFER_ATOMIC_DEC_X2_BOTHEN_vi
        (0x06c,  92, 11613), // BUFFER_ATOMIC_DEC_X2_IDXEN_RTN_vi
        (0x06c,  93, 11618), // BUFFER_ATOMIC_DEC_X2_IDXEN_vi
        (0x06c,  94, 11623), // BUFFER_ATOMIC_DEC_X2_OFFEN_RTN_vi
        (0x06c,  95, 11628), // BUFFER_ATOMIC_DEC_X2_OFFEN_vi
        (0x06c,  96, 11633), // BUFFER_ATOMIC_DEC_X2_OFFSET_RTN_vi
        (0x06c,  97, 11638), // BUFFER_ATOMIC_DEC_X2_OFFSET_vi
    ] },
    // MTBUF
    Format { prefix: "111010", opcode: Field::bits(18, 15), rows: &[
        (0x000,  98, 35577), // TBUFFER_LOAD_FORMAT_X_BOTHEN_vi
        (0x000,  99, 35582), // TBUFFER_LOAD_FORMAT_X_IDXEN_vi
        (0x000, 100, 35587), // TBUFFER_LOAD_FORMAT_X_OFFEN_vi
        (0x000, 101, 35592), // TBUFFER_LOAD_FORMAT_X_OFFSET_vi
        (0x001,  98, 35552), // TBUFFER_LOAD_FORMAT_XY_BOTHEN_vi
        (0x001,  99, 35557), // TBUFFER_LOAD_FORMAT_XY_IDXEN_vi
        (0x001, 100, 35562), // TBUFFER_LOAD_FORMAT_XY_OFFEN_vi
        (0x001, 101, 35567), // TBUFFER_LOAD_FORMAT_XY_OFFSET_vi
        (0x002,  98, 35527), // TBUFFER_LOAD_FORMAT_XYZ_BOTHEN_vi
        (0x002,  99, 35532), // TBUFFER_LOAD_FORMAT_XYZ_IDXEN_vi
        (0x002, 100, 35537), // TBUFFER_LOAD_FORMAT_XYZ_OFFEN_vi
        (0x002, 101, 35542), // TBUFFER_LOAD_FORMAT_XYZ_OFFSET_vi
        (0x003,  98, 35502), // TBUFFER_LOAD_FORMAT_XYZW_BOTHEN_vi
        (0x003,  99, 35507), // TBUFFER_LOAD_FORMAT_XYZW_IDXEN_vi
        (0x003, 100, 35512), // TBUFFER_LOAD_FORMAT_XYZW_OFFEN_vi
        (0x003, 101, 35517), // TBUFFER_LOAD_FORMAT_XYZW_OFFSET_vi
        (0x004,  98, 35773), // TBUFFER_STORE_FORMAT_X_BOTHEN_vi
        (0x004,  99, 35778), // TBUFFER_STORE_FORMAT_X_IDXEN_vi
        (0x004, 100, 35783), // TBUFFER_STORE_FORMAT_X_OFFEN_vi
        (0x004, 101, 35788), // TBUFFER_STORE_FORMAT_X_OFFSET_vi
        (0x005,  98, 35748), // TBUFFER_STORE_FORMAT_XY_BOTHEN_vi
        (0x005,  99, 35753), // TBUFFER_STORE_FORMAT_XY_IDXEN_vi
        (0x005, 100, 35758), // TBUFFER_STORE_FORMAT_XY_OFFEN_vi
        (0x005, 101, 35763), // TBUFFER_STORE_FORMAT_XY_OFFSET_vi
        (0x006,  98, 35723), // TBUFFER_STORE_FORMAT_XYZ_BOTHEN_vi
        (0x006,  99, 35728), // TBUFFER_STORE_FORMAT_XYZ_IDXEN_vi
        (0x006, 100, 35733), // TBUFFER_STORE_FORMAT_XYZ_OFFEN_vi
        (0x006, 101, 35738), // TBUFFER_STORE_FORMAT_XYZ_OFFSET_vi
        (0x007,  98, 35698), // TBUFFER_STORE_FORMAT_XYZW_BOTHEN_vi
        (0x007,  99, 35703), // TBUFFER_STORE_FORMAT_XYZW_IDXEN_vi
        (0x007, 100, 35708), // TBUFFER_STORE_FORMAT_XYZW_OFFEN_vi
        (0x007, 101, 35713), // TBUFFER_STORE_FORMAT_XYZW_OFFSET_vi
        (0x008, 102, 35476), // TBUFFER_LOAD_FORMAT_D16_X_BOTHEN_vi
        (0x008, 103, 35480), // TBUFFER_LOAD_FORMAT_D16_X_IDXEN_vi
        (0x008, 104, 35484), // TBUFFER_LOAD_FORMAT_D16_X_OFFEN_vi
        (0x008, 105, 35488), // TBUFFER_LOAD_FORMAT_D16_X_OFFSET_vi
        (0x008, 106, 35493), // TBUFFER_LOAD_FORMAT_D16_X_gfx80_BOTHEN_gfx80
        (0x008, 107, 35494), // TBUFFER_LOAD_FORMAT_D16_X_gfx80_IDXEN_gfx80
        (0x008, 108, 35495), // TBUFFER_LOAD_FORMAT_D16_X_gfx80_OFFEN_gfx80
        (0x008, 109, 35496), // TBUFFER_LOAD_FORMAT_D16_X_gfx80_OFFSET_gfx80
        (0x009, 102, 35452), // TBUFFER_LOAD_FORMAT_D16_XY_BOTHEN_vi
        (0x009, 103, 35456), // TBUFFER_LOAD_FORMAT_D16_XY_IDXEN_vi
        (0x009, 104, 35460), // TBUFFER_LOAD_FORMAT_D16_XY_OFFEN_vi
        (0x009, 105, 35464), // TBUFFER_LOAD_FORMAT_D16_XY_OFFSET_vi
        (0x009, 106, 35469), // TBUFFER_LOAD_FORMAT_D16_XY_gfx80_BOTHEN_gfx80
        (0x009, 107, 35470), // TBUFFER_LOAD_FORMAT_D16_XY_gfx80_IDXEN_gfx80
        (0x009, 108, 35471), // TBUFFER_LOAD_FORMAT_D16_XY_gfx80_OFFEN_gfx80
        (0x009, 109, 35472), // TBUFFER_LOAD_FORMAT_D16_XY_gfx80_OFFSET_gfx80
        (0x00a, 102, 35428), // TBUFFER_LOAD_FORMAT_D16_XYZ_BOTHEN_vi
        (0x00a, 103, 35432), // TBUFFER_LOAD_FORMAT_D16_XYZ_IDXEN_vi
        (0x00a, 104, 35436), // TBUFFER_LOAD_FORMAT_D16_XYZ_OFFEN_vi
        (0x00a, 105, 35440), // TBUFFER_LOAD_FORMAT_D16_XYZ_OFFSET_vi
        (0x00a, 106, 35445), // TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_BOTHEN_gfx80
        (0x00a, 107, 35446), // TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_IDXEN_gfx80
        (0x00a, 108, 35447), // TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_OFFEN_gfx80
        (0x00a, 109, 35448), // TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80_OFFSET_gfx80
        (0x00b, 102, 35404), // TBUFFER_LOAD_FORMAT_D16_XYZW_BOTHEN_vi
        (0x00b, 103, 35408), // TBUFFER_LOAD_FORMAT_D16_XYZW_IDXEN_vi
        (0x00b, 104, 35412), // TBUFFER_LOAD_FORMAT_D16_XYZW_OFFEN_vi
        (0x00b, 105, 35416), // TBUFFER_LOAD_FORMAT_D16_XYZW_OFFSET_vi
        (0x00b, 106, 35421), // TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_BOTHEN_gfx80
        (0x00b, 107, 35422), // TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_IDXEN_gfx80
        (0x00b, 108, 35423), // TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_OFFEN_gfx80
        (0x00b, 109, 35424), // TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80_OFFSET_gfx80
        (0x00c, 102, 35672), // TBUFFER_STORE_FORMAT_D16_X_BOTHEN_vi
        (0x00c, 103, 35676), // TBUFFER_STORE_FORMAT_D16_X_IDXEN_vi
        (0x00c, 104, 35680), // TBUFFER_STORE_FORMAT_D16_X_OFFEN_vi
        (0x00c, 105, 35684), // TBUFFER_STORE_FORMAT_D16_X_OFFSET_vi
        (0x00c, 106, 35689), // TBUFFER_STORE_FORMAT_D16_X_gfx80_BOTHEN_gfx80
        (0x00c, 107, 35690), // TBUFFER_STORE_FORMAT_D16_X_gfx80_IDXEN_gfx80
        (0x00c, 108, 35691), // TBUFFER_STORE_FORMAT_D16_X_gfx80_OFFEN_gfx80
        (0x00c, 109, 35692), // TBUFFER_STORE_FORMAT_D16_X_gfx80_OFFSET_gfx80
        (0x00d, 102, 35648), // TBUFFER_STORE_FORMAT_D16_XY_BOTHEN_vi
        (0x00d, 103, 35652), // TBUFFER_STORE_FORMAT_D16_XY_IDXEN_vi
        (0x00d, 104, 35656), // TBUFFER_STORE_FORMAT_D16_XY_OFFEN_vi
        (0x00d, 105, 35660), // TBUFFER_STORE_FORMAT_D16_XY_OFFSET_vi
        (0x00d, 106, 35665), // TBUFFER_STORE_FORMAT_D16_XY_gfx80_BOTHEN_gfx80
        (0x00d, 107, 35666), // TBUFFER_STORE_FORMAT_D16_XY_gfx80_IDXEN_gfx80
        (0x00d, 108, 35667), // TBUFFER_STORE_FORMAT_D16_XY_gfx80_OFFEN_gfx80
        (0x00d, 109, 35668), // TBUFFER_STORE_FORMAT_D16_XY_gfx80_OFFSET_gfx80
        (0x00e, 102, 35624), // TBUFFER_STORE_FORMAT_D16_XYZ_BOTHEN_vi
        (0x00e, 103, 35628), // TBUFFER_STORE_FORMAT_D16_XYZ_IDXEN_vi
        (0x00e, 104, 35632), // TBUFFER_STORE_FORMAT_D16_XYZ_OFFEN_vi
        (0x00e, 105, 35636), // TBUFFER_STORE_FORMAT_D16_XYZ_OFFSET_vi
        (0x00e, 106, 35641), // TBUFFER_STORE_FORMAT_D16_XYZ_gfx80_BOTHEN_gfx80
        (0x00e, 107, 35642), // TBUFFER_STORE_FORMAT_D16_XYZ_gfx80_IDXEN_gfx80
        (0x00e, 108, 35643), // TBUFFER_STORE_FORMAT_D16_XYZ_gfx80_OFFEN_gfx80
        (0x00e, 109, 35644), // TBUFFER_STORE_FORMAT_D16_XYZ_gfx80_OFFSET_gfx80
        (0x00f, 102, 35600), // TBUFFER_STORE_FORMAT_D16_XYZW_BOTHEN_vi
        (0x00f, 103, 35604), // TBUFFER_STORE_FORMAT_D16_XYZW_IDXEN_vi
        (0x00f, 104, 35608), // TBUFFER_STORE_FORMAT_D16_XYZW_OFFEN_vi
        (0x00f, 105, 35612), // TBUFFER_STORE_FORMAT_D16_XYZW_OFFSET_vi
        (0x00f, 106, 35617), // TBUFFER_STORE_FORMAT_D16_XYZW_gfx80_BOTHEN_gfx80
        (0x00f, 107, 35618), // TBUFFER_STORE_FORMAT_D16_XYZW_gfx80_IDXEN_gfx80
        (0x00f, 108, 35619), // TBUFFER_STORE_FORMAT_D16_XYZW_gfx80_OFFEN_gfx80
        (0x00f, 109, 35620), // TBUFFER_STORE_FORMAT_D16_XYZW_gfx80_OFFSET_gfx80
    ] },
    // MIMG
    Format { prefix: "111100", opcode: Field::bits(24, 18), rows: &[
        (0x000, 110, 22612), // IMAGE_LOAD
        (0x000, 111, 22612), // IMAGE_LOAD
        (0x001, 110, 22222), // IMAGE_LOAD_MIP
        (0x001, 111, 22222), // IMAGE_LOAD_MIP
        (0x002, 112, 22482), // IMAGE_LOAD_PCK
        (0x003, 112, 22352), // IMAGE_LOAD_PCK_SGN
        (0x004, 112, 22092), // IMAGE_LOAD_MIP_PCK
        (0x005, 112, 21962), // IMAGE_LOAD_MIP_PCK_SGN
        (0x008, 110, 32700), // IMAGE_STORE
        (0x008, 111, 32700), // IMAGE_STORE
        (0x009, 110, 32440), // IMAGE_STORE_MIP
        (0x009, 111, 32440), // IMAGE_STORE_MIP
        (0x00a, 112, 32570), // IMAGE_STORE_PCK
        (0x00b, 112, 32310), // IMAGE_STORE_MIP_PCK
        (0x00e, 112, 21832), // IMAGE_GET_RESINFO
        (0x010, 113, 19696), // IMAGE_ATOMIC_SWAP
        (0x011, 114, 18066), // IMAGE_ATOMIC_CMPSWAP
        (0x012, 113, 17676), // IMAGE_ATOMIC_ADD
        (0x013, 113, 19516), // IMAGE_ATOMIC_SUB
        (0x014, 113, 19336), // IMAGE_ATOMIC_SMIN
        (0x015, 113, 20056), // IMAGE_ATOMIC_UMIN
        (0x016, 113, 19156), // IMAGE_ATOMIC_SMAX
        (0x017, 113, 19876), // IMAGE_ATOMIC_UMAX
        (0x018, 113, 17856), // IMAGE_ATOMIC_AND
        (0x019, 113, 18904), // IMAGE_ATOMIC_OR
        (0x01a, 113, 20236), // IMAGE_ATOMIC_XOR
        (0x01b, 113, 18676), // IMAGE_ATOMIC_INC
        (0x01c, 113, 18276), // IMAGE_ATOMIC_DEC
        (0x020, 115, 32180), // IMAGE_SAMPLE
        (0x020, 116, 32180), // IMAGE_SAMPLE
        (0x021, 117, 24570), // IMAGE_SAMPLE_CL
        (0x021, 118, 24570), // IMAGE_SAMPLE_CL
        (0x022, 119, 31295), // IMAGE_SAMPLE_D
        (0x022, 120, 31295), // IMAGE_SAMPLE_D
        (0x023, 121, 30269), // IMAGE_SAMPLE_D_CL
        (0x023, 122, 30269), // IMAGE_SAMPLE_D_CL
        (0x024, 117, 31947), // IMAGE_SAMPLE_L
        (0x024, 118, 31947), // IMAGE_SAMPLE_L
        (0x025, 123, 23277), // IMAGE_SAMPLE_B
        (0x025, 124, 23277), // IMAGE_SAMPLE_B
        (0x026, 125, 22998), // IMAGE_SAMPLE_B_CL
        (0x026, 126, 22998), // IMAGE_SAMPLE_B_CL
        (0x027, 127, 31680), // IMAGE_SAMPLE_LZ
        (0x027, 128, 31680), // IMAGE_SAMPLE_LZ
        (0x028, 123, 29353), // IMAGE_SAMPLE_C
        (0x028, 124, 29353), // IMAGE_SAMPLE_C
        (0x029, 125, 26433), // IMAGE_SAMPLE_C_CL
        (0x029, 126, 26433), // IMAGE_SAMPLE_C_CL
        (0x02a, 119, 28416), // IMAGE_SAMPLE_C_D
        (0x02a, 120, 28416), // IMAGE_SAMPLE_C_D
        (0x02b, 121, 27407), // IMAGE_SAMPLE_C_D_CL
        (0x02b, 122, 27407), // IMAGE_SAMPLE_C_D_CL
        (0x02c, 125, 29074), // IMAGE_SAMPLE_C_L
        (0x02c, 126, 29074), // IMAGE_SAMPLE_C_L
        (0x02d, 129, 25134), // IMAGE_SAMPLE_C_B
        (0x02d, 130, 25134), // IMAGE_SAMPLE_C_B
        (0x02e, 125, 24855), // IMAGE_SAMPLE_C_B_CL
        (0x02e, 126, 24855), // IMAGE_SAMPLE_C_B_CL
        (0x02f, 123, 28812), // IMAGE_SAMPLE_C_LZ
        (0x02f, 124, 28812), // IMAGE_SAMPLE_C_LZ
        (0x030, 123, 32075), // IMAGE_SAMPLE_O
        (0x030, 124, 32075), // IMAGE_SAMPLE_O
        (0x031, 125, 24413), // IMAGE_SAMPLE_CL_O
        (0x031, 126, 24413), // IMAGE_SAMPLE_CL_O
        (0x032, 119, 31021), // IMAGE_SAMPLE_D_O
        (0x032, 120, 31021), // IMAGE_SAMPLE_D_O
        (0x033, 121, 29960), // IMAGE_SAMPLE_D_CL_O
        (0x033, 122, 29960), // IMAGE_SAMPLE_D_CL_O
        (0x034, 125, 31790), // IMAGE_SAMPLE_L_O
        (0x034, 126, 31790), // IMAGE_SAMPLE_L_O
        (0x035, 129, 23155), // IMAGE_SAMPLE_B_O
        (0x035, 130, 23155), // IMAGE_SAMPLE_B_O
        (0x036, 125, 22841), // IMAGE_SAMPLE_B_CL_O
        (0x036, 126, 22841), // IMAGE_SAMPLE_B_CL_O
        (0x037, 123, 31575), // IMAGE_SAMPLE_LZ_O
        (0x037, 124, 31575), // IMAGE_SAMPLE_LZ_O
        (0x038, 129, 29231), // IMAGE_SAMPLE_C_O
        (0x038, 130, 29231), // IMAGE_SAMPLE_C_O
        (0x039, 125, 26276), // IMAGE_SAMPLE_C_CL_O
        (0x039, 126, 26276), // IMAGE_SAMPLE_C_CL_O
        (0x03a, 119, 28142), // IMAGE_SAMPLE_C_D_O
        (0x03a, 120, 28142), // IMAGE_SAMPLE_C_D_O
        (0x03b, 121, 27098), // IMAGE_SAMPLE_C_D_CL_O
        (0x03b, 122, 27098), // IMAGE_SAMPLE_C_D_CL_O
        (0x03c, 125, 28917), // IMAGE_SAMPLE_C_L_O
        (0x03c, 126, 28917), // IMAGE_SAMPLE_C_L_O
        (0x03d, 129, 25012), // IMAGE_SAMPLE_C_B_O
        (0x03d, 130, 25012), // IMAGE_SAMPLE_C_B_O
        (0x03e, 125, 24698), // IMAGE_SAMPLE_C_B_CL_O
        (0x03e, 126, 24698), // IMAGE_SAMPLE_C_B_CL_O
        (0x03f, 129, 28690), // IMAGE_SAMPLE_C_LZ_O
        (0x03f, 130, 28690), // IMAGE_SAMPLE_C_LZ_O
        (0x040, 131, 21679), // IMAGE_GATHER4
        (0x040, 132, 21660), // IMAGE_GATHER4
        (0x041, 133, 20674), // IMAGE_GATHER4_CL
        (0x041, 134, 20652), // IMAGE_GATHER4_CL
        (0x044, 133, 21562), // IMAGE_GATHER4_L
        (0x044, 134, 21540), // IMAGE_GATHER4_L
        (0x045, 135, 20574), // IMAGE_GATHER4_B
        (0x045, 136, 20556), // IMAGE_GATHER4_B
        (0x046, 137, 20469), // IMAGE_GATHER4_B_CL
        (0x046, 138, 20442), // IMAGE_GATHER4_B_CL
        (0x047, 131, 21460), // IMAGE_GATHER4_LZ
        (0x047, 132, 21441), // IMAGE_GATHER4_LZ
        (0x048, 135, 21351), // IMAGE_GATHER4_C
        (0x048, 136, 21333), // IMAGE_GATHER4_C
        (0x049, 137, 21006), // IMAGE_GATHER4_C_CL
        (0x049, 138, 20979), // IMAGE_GATHER4_C_CL
        (0x04c, 137, 21246), // IMAGE_GATHER4_C_L
        (0x04c, 138, 21219), // IMAGE_GATHER4_C_L
        (0x04d, 139, 20895), // IMAGE_GATHER4_C_B
        (0x04d, 140, 20874), // IMAGE_GATHER4_C_B
        (0x04e, 137, 20787), // IMAGE_GATHER4_C_B_CL
        (0x04e, 138, 20760), // IMAGE_GATHER4_C_B_CL
        (0x04f, 135, 21141), // IMAGE_GATHER4_C_LZ
        (0x04f, 136, 21123), // IMAGE_GATHER4_C_LZ
        (0x050, 135, 21624), // IMAGE_GATHER4_O
        (0x050, 136, 21606), // IMAGE_GATHER4_O
        (0x051, 141, 20624), // IMAGE_GATHER4_CL_O
        (0x051, 142, 20610), // IMAGE_GATHER4_CL_O
        (0x054, 141, 21512), // IMAGE_GATHER4_L_O
        (0x054, 142, 21498), // IMAGE_GATHER4_L_O
        (0x055, 143, 20534), // IMAGE_GATHER4_B_O
        (0x055, 144, 20523), // IMAGE_GATHER4_B_O
        (0x056, 141, 20414), // IMAGE_GATHER4_B_CL_O
        (0x056, 142, 20400), // IMAGE_GATHER4_B_CL_O
        (0x057, 135, 21405), // IMAGE_GATHER4_LZ_O
        (0x057, 136, 21387), // IMAGE_GATHER4_LZ_O
        (0x058, 143, 21311), // IMAGE_GATHER4_C_O
        (0x058, 144, 21300), // IMAGE_GATHER4_C_O
        (0x059, 141, 20951), // IMAGE_GATHER4_C_CL_O
        (0x059, 142, 20937), // IMAGE_GATHER4_C_CL_O
        (0x05c, 141, 21191), // IMAGE_GATHER4_C_L_O
        (0x05c, 142, 21177), // IMAGE_GATHER4_C_L_O
        (0x05d, 143, 20852), // IMAGE_GATHER4_C_B_O
        (0x05d, 144, 20841), // IMAGE_GATHER4_C_B_O
        (0x05e, 141, 20732), // IMAGE_GATHER4_C_B_CL_O
        (0x05e, 142, 20718), // IMAGE_GATHER4_C_B_CL_O
        (0x05f, 139, 21081), // IMAGE_GATHER4_C_LZ_O
        (0x05f, 140, 21060), // IMAGE_GATHER4_C_LZ_O
        (0x060, 145, 21717), // IMAGE_GET_LOD
        (0x068, 146, 24277), // IMAGE_SAMPLE_CD
        (0x068, 147, 24277), // IMAGE_SAMPLE_CD
        (0x069, 125, 23776), // IMAGE_SAMPLE_CD_CL
        (0x069, 126, 23776), // IMAGE_SAMPLE_CD_CL
        (0x06a, 146, 26143), // IMAGE_SAMPLE_C_CD
        (0x06a, 147, 26143), // IMAGE_SAMPLE_C_CD
        (0x06b, 125, 25653), // IMAGE_SAMPLE_C_CD_CL
        (0x06b, 126, 25653), // IMAGE_SAMPLE_C_CD_CL
        (0x06c, 146, 24144), // IMAGE_SAMPLE_CD_O
        (0x06c, 147, 24144), // IMAGE_SAMPLE_CD_O
        (0x06d, 125, 23626), // IMAGE_SAMPLE_CD_CL_O
        (0x06d, 126, 23626), // IMAGE_SAMPLE_CD_CL_O
        (0x06e, 146, 26010), // IMAGE_SAMPLE_C_CD_O
        (0x06e, 147, 26010), // IMAGE_SAMPLE_C_CD_O
        (0x06f, 125, 25503), // IMAGE_SAMPLE_C_CD_CL_O
        (0x06f, 126, 25503), // IMAGE_SAMPLE_C_CD_CL_O
    ] },
    // EXP
    Format { prefix: "110001", opcode: Field::ABSENT, rows: &[
        (0x000, 148, 16092), // EXP_DONE_vi
        (0x000, 149, 16101), // EXP_vi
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
    form(0x0003,  4, (0x000000000000ffff, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 6
    form(0x0003,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Wait(Waitcnt)), // 7
    form(0x0003,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 8
    form(0x0003,  8, (0x08080000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 9
    form(0x0003,  8, (0x00000000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 10
    form(0x0003,  8, (0x00f00000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 11
    form(0x0003,  8, (0x30300000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 12
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Always32, Plain), // 13
    form(0x0003,  8, (0x30080000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 14
    form(0x0003,  8, (0x3f3f200001fe01ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 15
    form(0x0003,  8, (0x00f0000001fe01ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 16
    form(0x0003,  4, (0x0000000001fe0000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 17
    form(0x0003,  8, (0x3f300000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 18
    form(0x0003,  8, (0x00c00000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 19
    form(0x0003,  8, (0x3f080000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 20
    form(0x0003,  8, (0x0000000000020000, 0x0000000000020000), 0, NO_SOURCES, Never, Plain), // 21
    form(0x0003,  8, (0x0000000000020000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 22
    form(0x0003,  8, (0xd800000000008600, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 23
    form(0x0003,  8, (0x9800000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 24
    form(0x0003,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 25
    form(0x0003,  8, (0x9800000000008400, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 26
    form(0x0003,  8, (0x8000000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 27
    form(0x0003,  8, (0xf800000000000700, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 28
    form(0x0003,  8, (0xf800000000000000, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 29
    form(0x0003,  8, (0xf800000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 30
    form(0x0003,  8, (0xf8000000000087ff, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 31
    form(0x0003,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 32
    form(0x0003,  8, (0xc000000000000600, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 33
    form(0x0003,  8, (0xe000000000000700, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 34
    form(0x0003,  8, (0xd800000000000600, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 35
    form(0x0003,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 36
    form(0x0003,  8, (0xf800000000000700, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 37
    form(0x0003,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 38
    form(0x0003,  8, (0x1800000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 39
    form(0x0003,  8, (0xa000010000000500, 0x0000000000000000), 0, sources(9, &[41]), Never, Plain), // 40
    form(0x0003,  8, (0xe000010000000700, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 41
    form(0x0003,  8, (0xa000000000000500, 0x0000000000000000), 0, sources(9, &[41]), Never, Plain), // 42
    form(0x0003,  8, (0x2000000000000100, 0x0000000000000000), 0, sources(9, &[41, 50]), Never, Plain), // 43
    form(0x0003,  8, (0x3800000000000100, 0x0000000000000000), 0, sources(9, &[41, 50]), Never, Plain), // 44
    form(0x0003,  8, (0xffff000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 45
    form(0x0003,  8, (0xff00000002000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 46
    form(0x0003,  8, (0xffffffff0201ffff, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 47
    form(0x0003,  8, (0x00ff000002000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 48
    form(0x0003,  8, (0x0000000002000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 49
    form(0x0003,  8, (0x00ffff0000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 50
    form(0x0003,  8, (0x00ff000002010000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 51
    form(0x0003,  8, (0xffffff0002000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 52
    form(0x0003,  8, (0xffffffff02010000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 53
    form(0x0003,  8, (0xffffff0000010000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 54
    form(0x0003,  8, (0x00ffffff00000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 55
    form(0x0003,  8, (0x00ffff0000010000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 56
    form(0x0003,  8, (0x007f00000000e000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 57
    form(0x0003,  8, (0x00ff00000001e000, 0x0080000000010000), 0, NO_SOURCES, Never, Plain), // 58
    form(0x0003,  8, (0x00ff00000001e000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 59
    form(0x0003,  8, (0x007f00000001e000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 60
    form(0x0003,  8, (0x0080000000013000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 61
    form(0x0003,  8, (0x0080000000013000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 62
    form(0x0003,  8, (0x0080000000013000, 0x0000000000013000), 0, NO_SOURCES, Never, Plain), // 63
    form(0x0003,  8, (0x0080000000013000, 0x0000000000012000), 0, NO_SOURCES, Never, Plain), // 64
    form(0x0003,  8, (0x0080000000013000, 0x0000000000011000), 0, NO_SOURCES, Never, Plain), // 65
    form(0x0003,  8, (0x0080000000013000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 66
    form(0x0003,  8, (0x0080000000013000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 67
    form(0x0003,  8, (0x0080000000013000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 68
    form(0x0003,  8, (0x0080000000013000, 0x0080000000003000), 0, NO_SOURCES, Never, Plain), // 69
    form(0x0003,  8, (0x0080000000013000, 0x0080000000002000), 0, NO_SOURCES, Never, Plain), // 70
    form(0x0003,  8, (0x0080000000013000, 0x0080000000001000), 0, NO_SOURCES, Never, Plain), // 71
    form(0x0003,  8, (0x0080000000013000, 0x0080000000000000), 0, NO_SOURCES, Never, Plain), // 72
    form(0x0002,  8, (0x0080000000013000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 73
    form(0x0002,  8, (0x0080000000013000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 74
    form(0x0002,  8, (0x0080000000013000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 75
    form(0x0002,  8, (0x0080000000013000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 76
    form(0x0002,  8, (0x0080000000013000, 0x0080000000003000), 0, NO_SOURCES, Never, Plain), // 77
    form(0x0002,  8, (0x0080000000013000, 0x0080000000002000), 0, NO_SOURCES, Never, Plain), // 78
    form(0x0002,  8, (0x0080000000013000, 0x0080000000001000), 0, NO_SOURCES, Never, Plain), // 79
    form(0x0002,  8, (0x0080000000013000, 0x0080000000000000), 0, NO_SOURCES, Never, Plain), // 80
    form(0x0001,  8, (0x0080000000013000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 81
    form(0x0001,  8, (0x0080000000013000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 82
    form(0x0001,  8, (0x0080000000013000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 83
    form(0x0001,  8, (0x0080000000013000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 84
    form(0x0001,  8, (0x0080000000013000, 0x0080000000003000), 0, NO_SOURCES, Never, Plain), // 85
    form(0x0001,  8, (0x0080000000013000, 0x0080000000002000), 0, NO_SOURCES, Never, Plain), // 86
    form(0x0001,  8, (0x0080000000013000, 0x0080000000001000), 0, NO_SOURCES, Never, Plain), // 87
    form(0x0001,  8, (0x0080000000013000, 0x0080000000000000), 0, NO_SOURCES, Never, Plain), // 88
    form(0x0003,  8, (0x008000000001f000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 89
    form(0x0003,  8, (0x0080000000017000, 0x0000000000007000), 0, NO_SOURCES, Never, Plain), // 90
    form(0x0003,  8, (0x0080000000017000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 91
    form(0x0003,  8, (0x0080000000017000, 0x0000000000006000), 0, NO_SOURCES, Never, Plain), // 92
    form(0x0003,  8, (0x0080000000017000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 93
    form(0x0003,  8, (0x0080000000017000, 0x0000000000005000), 0, NO_SOURCES, Never, Plain), // 94
    form(0x0003,  8, (0x0080000000017000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 95
    form(0x0003,  8, (0x0080000000017000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 96
    form(0x0003,  8, (0x0080000000017000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 97
    form(0x0003,  8, (0x0080000000003000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 98
    form(0x0003,  8, (0x0080000000003000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 99
    form(0x0003,  8, (0x0080000000003000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 100
    form(0x0003,  8, (0x0080000000003000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 101
    form(0x0002,  8, (0x0080000000003000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 102
    form(0x0002,  8, (0x0080000000003000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 103
    form(0x0002,  8, (0x0080000000003000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 104
    form(0x0002,  8, (0x0080000000003000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 105
    form(0x0001,  8, (0x0080000000003000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 106
    form(0x0001,  8, (0x0080000000003000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 107
    form(0x0001,  8, (0x0080000000003000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 108
    form(0x0001,  8, (0x0080000000003000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 109
    form(0x0001,  8, (0x03e0000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(0)), // 110
    form(0x0002,  8, (0x03e0000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(1)), // 111
    form(0x0003,  8, (0x83e0000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(2)), // 112
    form(0x0003,  8, (0x83e0000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(3)), // 113
    form(0x0003,  8, (0x83e0000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(4)), // 114
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(5)), // 115
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(6)), // 116
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(7)), // 117
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(8)), // 118
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(9)), // 119
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(10)), // 120
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(11)), // 121
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(12)), // 122
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(13)), // 123
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(14)), // 124
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(15)), // 125
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(16)), // 126
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(17)), // 127
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(18)), // 128
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(19)), // 129
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(20)), // 130
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(21)), // 131
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(22)), // 132
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(23)), // 133
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(24)), // 134
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(25)), // 135
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(26)), // 136
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(27)), // 137
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(28)), // 138
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(29)), // 139
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(30)), // 140
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(31)), // 141
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(32)), // 142
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(33)), // 143
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(34)), // 144
    form(0x0003,  8, (0x8000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(35)), // 145
    form(0x0001,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(36)), // 146
    form(0x0002,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(37)), // 147
    form(0x0003,  8, (0x0000000000000800, 0x0000000000000800), 0, NO_SOURCES, Never, Plain), // 148
    form(0x0003,  8, (0x0000000000000800, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 149
];

#[rustfmt::skip]
const EXTRAS: &[Extra] = &[
    Extra { mask: 0x0000000000000000, value: 0x0000000000000000, one_of: 0x0 }, // 0
];

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape { grid: 0, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 0
    Shape { grid: 0, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 1
    Shape { grid: 0, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 3, 0, 0, 3, 4, 0, 0] }, // 2
    Shape { grid: 5, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0] }, // 3
    Shape { grid: 8, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 3, 0, 0] }, // 4
    Shape { grid: 12, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 5
    Shape { grid: 12, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 6
    Shape { grid: 17, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 7
    Shape { grid: 17, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 8
    Shape { grid: 22, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 9
    Shape { grid: 22, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 10
    Shape { grid: 27, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 11
    Shape { grid: 27, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 12
    Shape { grid: 32, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 13
    Shape { grid: 32, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 14
    Shape { grid: 37, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 15
    Shape { grid: 37, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 16
    Shape { grid: 42, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 17
    Shape { grid: 42, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 18
    Shape { grid: 47, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 19
    Shape { grid: 47, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 20
    Shape { grid: 52, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 21
    Shape { grid: 54, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 22
    Shape { grid: 57, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 23
    Shape { grid: 59, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 24
    Shape { grid: 62, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 25
    Shape { grid: 64, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 26
    Shape { grid: 67, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 27
    Shape { grid: 69, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 28
    Shape { grid: 72, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 29
    Shape { grid: 74, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 30
    Shape { grid: 77, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 31
    Shape { grid: 79, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 32
    Shape { grid: 82, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1] }, // 33
    Shape { grid: 84, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 34
    Shape { grid: 12, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 3, 0, 0, 3, 4, 0, 0] }, // 35
    Shape { grid: 87, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 2, 3, 3, 4, 3, 4] }, // 36
    Shape { grid: 87, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 37
];

#[rustfmt::skip]
const GRIDS: &[u16] = &[
    0, 26, 52, 78, 104, // 0
    0, 30, 60, // 5
    0, 30, 60, 90, // 8
    0, 23, 46, 69, 92, // 12
    0, 22, 44, 66, 88, // 17
    0, 48, 96, 144, 192, // 22
    0, 54, 108, 162, 216, // 27
    0, 18, 36, 54, 72, // 32
    0, 27, 54, 81, 108, // 37
    0, 19, 38, 57, 76, // 42
    0, 21, 42, 63, 84, // 47
    0, 19, // 52
    19, 38, 0, // 54
    0, 22, // 57
    22, 44, 0, // 59
    0, 18, // 62
    18, 36, 0, // 64
    0, 27, // 67
    27, 54, 0, // 69
    0, 21, // 72
    21, 42, 0, // 74
    0, 14, // 77
    14, 28, 0, // 79
    0, 11, // 82
    11, 22, 0, // 84
    0, 24, 48, 72, 96, // 87
];
