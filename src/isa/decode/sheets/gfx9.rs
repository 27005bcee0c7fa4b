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
    (Gpu::GFX900, Wave64, 0),
    (Gpu::GFX902, Wave64, 0),
    (Gpu::GFX909, Wave64, 0),
    (Gpu::GFX90C, Wave64, 0),
    (Gpu::GFX904, Wave64, 1),
    (Gpu::GFX906, Wave64, 2),
    (Gpu::GFX908, Wave64, 3),
    (Gpu::GFX90A, Wave64, 4),
    (Gpu::GFX942, Wave64, 5),
    (Gpu::GFX950, Wave64, 6),
    (Gpu::GFX9_GENERIC, Wave64, 7),
    (Gpu::GFX9_4_GENERIC, Wave64, 8),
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
        (0x02c,   0, 34991), // S_MUL_HI_U32_vi
        (0x02d,   0, 34987), // S_MUL_HI_I32_vi
        (0x02e,   0, 34866), // S_LSHL1_ADD_U32_vi
        (0x02f,   0, 34870), // S_LSHL2_ADD_U32_vi
        (0x030,   0, 34874), // S_LSHL3_ADD_U32_vi
        (0x031,   0, 34878), // S_LSHL4_ADD_U32_vi
        (0x032,   0, 35105), // S_PACK_LL_B32_B16_vi
        (0x033,   0, 35101), // S_PACK_LH_B32_B16_vi
        (0x034,   0, 35095), // S_PACK_HH_B32_B16_vi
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
        (0x015,   2, 34332), // S_CALL_B64_vi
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
        (0x033,   4, 33280), // S_ANDN1_SAVEEXEC_B64_vi
        (0x034,   4, 35055), // S_ORN1_SAVEEXEC_B64_vi
        (0x035,   4, 33287), // S_ANDN1_WREXEC_B64_vi
        (0x036,   4, 33312), // S_ANDN2_WREXEC_B64_vi
        (0x037,   4, 33816), // S_BITREPLICATE_B64_B32_vi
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
        (0x01e,   6, 34690), // S_ENDPGM_ORDERED_PS_DONE_vi
    ] },
    // VOP2
    Format { prefix: "0", opcode: Field::bits(30, 25), rows: &[
        (0x000,   8, 40920), // V_CNDMASK_B32_e32_vi
        (0x000,   9, 40931), // V_CNDMASK_B32_sdwa_gfx9
        (0x000,  10, 40909), // V_CNDMASK_B32_dpp_vi
        (0x001,   8, 35907), // V_ADD_F32_e32_vi
        (0x001,  11, 35918), // V_ADD_F32_sdwa_gfx9
        (0x001,  10, 35902), // V_ADD_F32_dpp_vi
        (0x002,   8, 46866), // V_SUB_F32_e32_vi
        (0x002,  11, 46877), // V_SUB_F32_sdwa_gfx9
        (0x002,  10, 46861), // V_SUB_F32_dpp_vi
        (0x003,   8, 46734), // V_SUBREV_F32_e32_vi
        (0x003,  11, 46745), // V_SUBREV_F32_sdwa_gfx9
        (0x003,  10, 46729), // V_SUBREV_F32_dpp_vi
        (0x004,  12, 43776), // V_FMAC_F64_e32_gfx90a
        (0x004,  13, 45720), // V_MUL_LEGACY_F32_e32_vi
        (0x004,  14, 45726), // V_MUL_LEGACY_F32_sdwa_gfx9
        (0x004,  15, 43774), // V_FMAC_F64_dpp_gfx90a
        (0x004,  16, 45717), // V_MUL_LEGACY_F32_dpp_vi
        (0x005,   8, 45608), // V_MUL_F32_e32_vi
        (0x005,  11, 45619), // V_MUL_F32_sdwa_gfx9
        (0x005,  10, 45603), // V_MUL_F32_dpp_vi
        (0x006,   8, 45702), // V_MUL_I32_I24_e32_vi
        (0x006,  17, 45713), // V_MUL_I32_I24_sdwa_gfx9
        (0x006,  18, 45697), // V_MUL_I32_I24_dpp_vi
        (0x007,   8, 45640), // V_MUL_HI_I32_I24_e32_vi
        (0x007,  17, 45651), // V_MUL_HI_I32_I24_sdwa_gfx9
        (0x007,  18, 45635), // V_MUL_HI_I32_I24_dpp_vi
        (0x008,   8, 45767), // V_MUL_U32_U24_e32_vi
        (0x008,  17, 45778), // V_MUL_U32_U24_sdwa_gfx9
        (0x008,  18, 45762), // V_MUL_U32_U24_dpp_vi
        (0x009,   8, 45671), // V_MUL_HI_U32_U24_e32_vi
        (0x009,  17, 45682), // V_MUL_HI_U32_U24_sdwa_gfx9
        (0x009,  18, 45666), // V_MUL_HI_U32_U24_dpp_vi
        (0x00a,   8, 45275), // V_MIN_F32_e32_vi
        (0x00a,  11, 45283), // V_MIN_F32_sdwa_gfx9
        (0x00a,  10, 45271), // V_MIN_F32_dpp_vi
        (0x00b,   8, 44676), // V_MAX_F32_e32_vi
        (0x00b,  11, 44684), // V_MAX_F32_sdwa_gfx9
        (0x00b,  10, 44672), // V_MAX_F32_dpp_vi
        (0x00c,   8, 45318), // V_MIN_I32_e32_vi
        (0x00c,  17, 45329), // V_MIN_I32_sdwa_gfx9
        (0x00c,  18, 45313), // V_MIN_I32_dpp_vi
        (0x00d,   8, 44719), // V_MAX_I32_e32_vi
        (0x00d,  17, 44730), // V_MAX_I32_sdwa_gfx9
        (0x00d,  18, 44714), // V_MAX_I32_dpp_vi
        (0x00e,   8, 45386), // V_MIN_U32_e32_vi
        (0x00e,  17, 45397), // V_MIN_U32_sdwa_gfx9
        (0x00e,  18, 45381), // V_MIN_U32_dpp_vi
        (0x00f,   8, 44787), // V_MAX_U32_e32_vi
        (0x00f,  17, 44798), // V_MAX_U32_sdwa_gfx9
        (0x00f,  18, 44782), // V_MAX_U32_dpp_vi
        (0x010,   8, 44359), // V_LSHRREV_B32_e32_vi
        (0x010,  17, 44370), // V_LSHRREV_B32_sdwa_gfx9
        (0x010,  18, 44354), // V_LSHRREV_B32_dpp_vi
        (0x011,   8, 36124), // V_ASHRREV_I32_e32_vi
        (0x011,  17, 36135), // V_ASHRREV_I32_sdwa_gfx9
        (0x011,  18, 36119), // V_ASHRREV_I32_dpp_vi
        (0x012,   8, 44288), // V_LSHLREV_B32_e32_vi
        (0x012,  17, 44299), // V_LSHLREV_B32_sdwa_gfx9
        (0x012,  18, 44283), // V_LSHLREV_B32_dpp_vi
        (0x013,   8, 36074), // V_AND_B32_e32_vi
        (0x013,  17, 36085), // V_AND_B32_sdwa_gfx9
        (0x013,  18, 36069), // V_AND_B32_dpp_vi
        (0x014,   8, 45877), // V_OR_B32_e32_vi
        (0x014,  17, 45888), // V_OR_B32_sdwa_gfx9
        (0x014,  18, 45872), // V_OR_B32_dpp_vi
        (0x015,   8, 47265), // V_XOR_B32_e32_vi
        (0x015,  17, 47276), // V_XOR_B32_sdwa_gfx9
        (0x015,  18, 47260), // V_XOR_B32_dpp_vi
        (0x016,  19, 42182), // V_DOT2C_F32_BF16_e32_vi
        (0x016,  20, 44390), // V_MAC_F32_e32_vi
        (0x016,  21, 42181), // V_DOT2C_F32_BF16_dpp_vi
        (0x016,  22, 44387), // V_MAC_F32_dpp_vi
        (0x017,  23, 43790), // V_FMAMK_F32_gfx940
        (0x017,  24, 44406), // V_MADMK_F32_vi
        (0x018,  23, 43721), // V_FMAAK_F32_gfx940
        (0x018,  24, 44402), // V_MADAK_F32_vi
        (0x019,   8, 35852), // V_ADD_CO_U32_e32_gfx9
        (0x019,  17, 35861), // V_ADD_CO_U32_sdwa_gfx9
        (0x019,  18, 35851), // V_ADD_CO_U32_dpp_gfx9
        (0x01a,   8, 46811), // V_SUB_CO_U32_e32_gfx9
        (0x01a,  17, 46820), // V_SUB_CO_U32_sdwa_gfx9
        (0x01a,  18, 46810), // V_SUB_CO_U32_dpp_gfx9
        (0x01b,   8, 46679), // V_SUBREV_CO_U32_e32_gfx9
        (0x01b,  17, 46688), // V_SUBREV_CO_U32_sdwa_gfx9
        (0x01b,  18, 46678), // V_SUBREV_CO_U32_dpp_gfx9
        (0x01c,   8, 35811), // V_ADDC_CO_U32_e32_gfx9
        (0x01c,  17, 35813), // V_ADDC_CO_U32_sdwa_gfx9
        (0x01c,  18, 35810), // V_ADDC_CO_U32_dpp_gfx9
        (0x01d,   8, 46638), // V_SUBB_CO_U32_e32_gfx9
        (0x01d,  17, 46640), // V_SUBB_CO_U32_sdwa_gfx9
        (0x01d,  18, 46637), // V_SUBB_CO_U32_dpp_gfx9
        (0x01e,   8, 46628), // V_SUBBREV_CO_U32_e32_gfx9
        (0x01e,  17, 46630), // V_SUBBREV_CO_U32_sdwa_gfx9
        (0x01e,  18, 46627), // V_SUBBREV_CO_U32_dpp_gfx9
        (0x01f,   8, 35866), // V_ADD_F16_e32_vi
        (0x01f,  11, 35882), // V_ADD_F16_sdwa_gfx9
        (0x01f,  10, 35864), // V_ADD_F16_dpp_vi
        (0x020,   8, 46825), // V_SUB_F16_e32_vi
        (0x020,  11, 46841), // V_SUB_F16_sdwa_gfx9
        (0x020,  10, 46823), // V_SUB_F16_dpp_vi
        (0x021,   8, 46693), // V_SUBREV_F16_e32_vi
        (0x021,  11, 46709), // V_SUBREV_F16_sdwa_gfx9
        (0x021,  10, 46691), // V_SUBREV_F16_dpp_vi
        (0x022,   8, 45567), // V_MUL_F16_e32_vi
        (0x022,  11, 45583), // V_MUL_F16_sdwa_gfx9
        (0x022,  10, 45565), // V_MUL_F16_dpp_vi
        (0x023,   8, 44382), // V_MAC_F16_e32_vi
        (0x023,  10, 44381), // V_MAC_F16_dpp_vi
        (0x024,  25, 44403), // V_MADMK_F16_vi
        (0x025,  25, 44399), // V_MADAK_F16_vi
        (0x026,   8, 36003), // V_ADD_U16_e32_vi
        (0x026,  17, 36005), // V_ADD_U16_sdwa_gfx9
        (0x026,  18, 36002), // V_ADD_U16_dpp_vi
        (0x027,   8, 46934), // V_SUB_U16_e32_vi
        (0x027,  17, 46936), // V_SUB_U16_sdwa_gfx9
        (0x027,  18, 46933), // V_SUB_U16_dpp_vi
        (0x028,   8, 46767), // V_SUBREV_U16_e32_vi
        (0x028,  17, 46769), // V_SUBREV_U16_sdwa_gfx9
        (0x028,  18, 46766), // V_SUBREV_U16_dpp_vi
        (0x029,   8, 45732), // V_MUL_LO_U16_e32_vi
        (0x029,  17, 45741), // V_MUL_LO_U16_sdwa_gfx9
        (0x029,  18, 45731), // V_MUL_LO_U16_dpp_vi
        (0x02a,   8, 44260), // V_LSHLREV_B16_e32_vi
        (0x02a,  17, 44269), // V_LSHLREV_B16_sdwa_gfx9
        (0x02a,  18, 44259), // V_LSHLREV_B16_dpp_vi
        (0x02b,   8, 44331), // V_LSHRREV_B16_e32_vi
        (0x02b,  17, 44340), // V_LSHRREV_B16_sdwa_gfx9
        (0x02b,  18, 44330), // V_LSHRREV_B16_dpp_vi
        (0x02c,   8, 36096), // V_ASHRREV_I16_e32_vi
        (0x02c,  17, 36105), // V_ASHRREV_I16_sdwa_gfx9
        (0x02c,  18, 36095), // V_ASHRREV_I16_dpp_vi
        (0x02d,   8, 44662), // V_MAX_F16_e32_vi
        (0x02d,  11, 44666), // V_MAX_F16_sdwa_gfx9
        (0x02d,  10, 44660), // V_MAX_F16_dpp_vi
        (0x02e,   8, 45261), // V_MIN_F16_e32_vi
        (0x02e,  11, 45265), // V_MIN_F16_sdwa_gfx9
        (0x02e,  10, 45259), // V_MIN_F16_dpp_vi
        (0x02f,   8, 44759), // V_MAX_U16_e32_vi
        (0x02f,  17, 44768), // V_MAX_U16_sdwa_gfx9
        (0x02f,  18, 44758), // V_MAX_U16_dpp_vi
        (0x030,   8, 44691), // V_MAX_I16_e32_vi
        (0x030,  17, 44700), // V_MAX_I16_sdwa_gfx9
        (0x030,  18, 44690), // V_MAX_I16_dpp_vi
        (0x031,   8, 45358), // V_MIN_U16_e32_vi
        (0x031,  17, 45367), // V_MIN_U16_sdwa_gfx9
        (0x031,  18, 45357), // V_MIN_U16_dpp_vi
        (0x032,   8, 45290), // V_MIN_I16_e32_vi
        (0x032,  17, 45299), // V_MIN_I16_sdwa_gfx9
        (0x032,  18, 45289), // V_MIN_I16_dpp_vi
        (0x033,   8, 44124), // V_LDEXP_F16_e32_vi
        (0x033,  26, 44140), // V_LDEXP_F16_sdwa_gfx9
        (0x033,  10, 44122), // V_LDEXP_F16_dpp_vi
        (0x034,   8, 36009), // V_ADD_U32_e32_gfx9
        (0x034,  17, 36013), // V_ADD_U32_sdwa_gfx9
        (0x034,  18, 36007), // V_ADD_U32_dpp_gfx9
        (0x035,   8, 46940), // V_SUB_U32_e32_gfx9
        (0x035,  17, 46944), // V_SUB_U32_sdwa_gfx9
        (0x035,  18, 46938), // V_SUB_U32_dpp_gfx9
        (0x036,   8, 46773), // V_SUBREV_U32_e32_gfx9
        (0x036,  17, 46777), // V_SUBREV_U32_sdwa_gfx9
        (0x036,  18, 46771), // V_SUBREV_U32_dpp_gfx9
        (0x037,  27, 42188), // V_DOT2C_F32_F16_e32_vi
        (0x037,  28, 42186), // V_DOT2C_F32_F16_dpp_vi
        (0x038,  27, 42191), // V_DOT2C_I32_I16_e32_vi
        (0x038,  28, 42190), // V_DOT2C_I32_I16_dpp_vi
        (0x039,  27, 42240), // V_DOT4C_I32_I8_e32_vi
        (0x039,  28, 42238), // V_DOT4C_I32_I8_dpp_vi
        (0x03a,  27, 42266), // V_DOT8C_I32_I4_e32_vi
        (0x03a,  28, 42264), // V_DOT8C_I32_I4_dpp_vi
        (0x03b,  29, 43763), // V_FMAC_F32_e32_vi
        (0x03b,  30, 43759), // V_FMAC_F32_dpp_vi
        (0x03c,  27, 45972), // V_PK_FMAC_F16_e32_vi
        (0x03c,  31, 45974), // V_PK_FMAC_F16_sdwa_gfx9
        (0x03c,  28, 45967), // V_PK_FMAC_F16_dpp_gfx9
        (0x03d,  29, 47223), // V_XNOR_B32_e32_vi
        (0x03d,  32, 47233), // V_XNOR_B32_sdwa_gfx9
        (0x03d,  33, 47219), // V_XNOR_B32_dpp_vi
    ] },
    // VOP1
    Format { prefix: "0111111", opcode: Field::bits(16, 9), rows: &[
        (0x000,  34, 45796), // V_NOP_sdwa_gfx9
        (0x000,  35, 45784), // V_NOP_dpp_vi
        (0x000,  36, 45789), // V_NOP_e32_vi
        (0x001,   8, 45504), // V_MOV_B32_e32_vi
        (0x001,  37, 45515), // V_MOV_B32_sdwa_gfx9
        (0x001,  18, 45499), // V_MOV_B32_dpp_vi
        (0x002,   8, 46186), // V_READFIRSTLANE_B32_vi
        (0x003,   8, 41549), // V_CVT_I32_F64_e32_vi
        (0x003,  38, 41544), // V_CVT_I32_F64_dpp_vi
        (0x004,   8, 41441), // V_CVT_F64_I32_e32_vi
        (0x004,  18, 41436), // V_CVT_F64_I32_dpp_vi
        (0x005,   8, 41289), // V_CVT_F32_I32_e32_vi
        (0x005,  39, 41300), // V_CVT_F32_I32_sdwa_gfx9
        (0x005,  18, 41284), // V_CVT_F32_I32_dpp_vi
        (0x006,   8, 41313), // V_CVT_F32_U32_e32_vi
        (0x006,  39, 41324), // V_CVT_F32_U32_sdwa_gfx9
        (0x006,  18, 41308), // V_CVT_F32_U32_dpp_vi
        (0x007,   8, 42076), // V_CVT_U32_F32_e32_vi
        (0x007,  40, 42087), // V_CVT_U32_F32_sdwa_gfx9
        (0x007,  38, 42071), // V_CVT_U32_F32_dpp_vi
        (0x008,   8, 41530), // V_CVT_I32_F32_e32_vi
        (0x008,  40, 41541), // V_CVT_I32_F32_sdwa_gfx9
        (0x008,  38, 41525), // V_CVT_I32_F32_dpp_vi
        (0x00a,   8, 41094), // V_CVT_F16_F32_e32_vi
        (0x00a,  41, 41099), // V_CVT_F16_F32_sdwa_gfx9
        (0x00a,  38, 41091), // V_CVT_F16_F32_dpp_vi
        (0x00b,   8, 41236), // V_CVT_F32_F16_e32_vi
        (0x00b,  41, 41241), // V_CVT_F32_F16_sdwa_gfx9
        (0x00b,  38, 41233), // V_CVT_F32_F16_dpp_vi
        (0x00c,   8, 41893), // V_CVT_RPI_I32_F32_e32_vi
        (0x00c,  40, 41898), // V_CVT_RPI_I32_F32_sdwa_gfx9
        (0x00c,  38, 41890), // V_CVT_RPI_I32_F32_dpp_vi
        (0x00d,   8, 41478), // V_CVT_FLR_I32_F32_e32_vi
        (0x00d,  40, 41483), // V_CVT_FLR_I32_F32_sdwa_gfx9
        (0x00d,  38, 41475), // V_CVT_FLR_I32_F32_dpp_vi
        (0x00e,   8, 41671), // V_CVT_OFF_F32_I4_e32_vi
        (0x00e,  39, 41682), // V_CVT_OFF_F32_I4_sdwa_gfx9
        (0x00e,  18, 41666), // V_CVT_OFF_F32_I4_dpp_vi
        (0x00f,   8, 41249), // V_CVT_F32_F64_e32_vi
        (0x00f,  38, 41244), // V_CVT_F32_F64_dpp_vi
        (0x010,   8, 41428), // V_CVT_F64_F32_e32_vi
        (0x010,  38, 41423), // V_CVT_F64_F32_dpp_vi
        (0x011,   8, 41337), // V_CVT_F32_UBYTE0_e32_vi
        (0x011,  39, 41348), // V_CVT_F32_UBYTE0_sdwa_gfx9
        (0x011,  18, 41332), // V_CVT_F32_UBYTE0_dpp_vi
        (0x012,   8, 41361), // V_CVT_F32_UBYTE1_e32_vi
        (0x012,  39, 41372), // V_CVT_F32_UBYTE1_sdwa_gfx9
        (0x012,  18, 41356), // V_CVT_F32_UBYTE1_dpp_vi
        (0x013,   8, 41385), // V_CVT_F32_UBYTE2_e32_vi
        (0x013,  39, 41396), // V_CVT_F32_UBYTE2_sdwa_gfx9
        (0x013,  18, 41380), // V_CVT_F32_UBYTE2_dpp_vi
        (0x014,   8, 41409), // V_CVT_F32_UBYTE3_e32_vi
        (0x014,  39, 41420), // V_CVT_F32_UBYTE3_sdwa_gfx9
        (0x014,  18, 41404), // V_CVT_F32_UBYTE3_dpp_vi
        (0x015,   8, 42095), // V_CVT_U32_F64_e32_vi
        (0x015,  38, 42090), // V_CVT_U32_F64_dpp_vi
        (0x016,   8, 41454), // V_CVT_F64_U32_e32_vi
        (0x016,  18, 41449), // V_CVT_F64_U32_dpp_vi
        (0x017,   8, 47104), // V_TRUNC_F64_e32_vi
        (0x017,  38, 47099), // V_TRUNC_F64_dpp_vi
        (0x018,   8, 36300), // V_CEIL_F64_e32_vi
        (0x018,  38, 36295), // V_CEIL_F64_dpp_vi
        (0x019,   8, 46256), // V_RNDNE_F64_e32_vi
        (0x019,  38, 46251), // V_RNDNE_F64_dpp_vi
        (0x01a,   8, 43706), // V_FLOOR_F64_e32_vi
        (0x01a,  38, 43701), // V_FLOOR_F64_dpp_vi
        (0x01b,   8, 43905), // V_FRACT_F32_e32_vi
        (0x01b,  41, 43916), // V_FRACT_F32_sdwa_gfx9
        (0x01b,  38, 43900), // V_FRACT_F32_dpp_vi
        (0x01c,   8, 47085), // V_TRUNC_F32_e32_vi
        (0x01c,  41, 47096), // V_TRUNC_F32_sdwa_gfx9
        (0x01c,  38, 47080), // V_TRUNC_F32_dpp_vi
        (0x01d,   8, 36281), // V_CEIL_F32_e32_vi
        (0x01d,  41, 36292), // V_CEIL_F32_sdwa_gfx9
        (0x01d,  38, 36276), // V_CEIL_F32_dpp_vi
        (0x01e,   8, 46237), // V_RNDNE_F32_e32_vi
        (0x01e,  41, 46248), // V_RNDNE_F32_sdwa_gfx9
        (0x01e,  38, 46232), // V_RNDNE_F32_dpp_vi
        (0x01f,   8, 43687), // V_FLOOR_F32_e32_vi
        (0x01f,  41, 43698), // V_FLOOR_F32_sdwa_gfx9
        (0x01f,  38, 43682), // V_FLOOR_F32_dpp_vi
        (0x020,   8, 43586), // V_EXP_F32_e32_vi
        (0x020,  41, 43597), // V_EXP_F32_sdwa_gfx9
        (0x020,  38, 43581), // V_EXP_F32_dpp_vi
        (0x021,   8, 44239), // V_LOG_F32_e32_vi
        (0x021,  41, 44250), // V_LOG_F32_sdwa_gfx9
        (0x021,  38, 44234), // V_LOG_F32_dpp_vi
        (0x022,   8, 46132), // V_RCP_F32_e32_vi
        (0x022,  41, 46143), // V_RCP_F32_sdwa_gfx9
        (0x022,  38, 46127), // V_RCP_F32_dpp_vi
        (0x023,   8, 46167), // V_RCP_IFLAG_F32_e32_vi
        (0x023,  41, 46178), // V_RCP_IFLAG_F32_sdwa_gfx9
        (0x023,  38, 46162), // V_RCP_IFLAG_F32_dpp_vi
        (0x024,   8, 46324), // V_RSQ_F32_e32_vi
        (0x024,  41, 46335), // V_RSQ_F32_sdwa_gfx9
        (0x024,  38, 46319), // V_RSQ_F32_dpp_vi
        (0x025,   8, 46150), // V_RCP_F64_e32_vi
        (0x025,  38, 46145), // V_RCP_F64_dpp_vi
        (0x026,   8, 46342), // V_RSQ_F64_e32_vi
        (0x026,  38, 46337), // V_RSQ_F64_dpp_vi
        (0x027,   8, 46603), // V_SQRT_F32_e32_vi
        (0x027,  41, 46614), // V_SQRT_F32_sdwa_gfx9
        (0x027,  38, 46598), // V_SQRT_F32_dpp_vi
        (0x028,   8, 46621), // V_SQRT_F64_e32_vi
        (0x028,  38, 46616), // V_SQRT_F64_dpp_vi
        (0x029,   8, 46505), // V_SIN_F32_e32_vi
        (0x029,  41, 46516), // V_SIN_F32_sdwa_gfx9
        (0x029,  38, 46500), // V_SIN_F32_dpp_vi
        (0x02a,   8, 40992), // V_COS_F32_e32_vi
        (0x02a,  41, 41003), // V_COS_F32_sdwa_gfx9
        (0x02a,  38, 40987), // V_COS_F32_dpp_vi
        (0x02b,   8, 45833), // V_NOT_B32_e32_vi
        (0x02b,  37, 45844), // V_NOT_B32_sdwa_gfx9
        (0x02b,  18, 45828), // V_NOT_B32_dpp_vi
        (0x02c,   8, 36212), // V_BFREV_B32_e32_vi
        (0x02c,  37, 36223), // V_BFREV_B32_sdwa_gfx9
        (0x02c,  18, 36207), // V_BFREV_B32_dpp_vi
        (0x02d,   8, 43623), // V_FFBH_U32_e32_vi
        (0x02d,  37, 43628), // V_FFBH_U32_sdwa_gfx9
        (0x02d,  18, 43620), // V_FFBH_U32_dpp_vi
        (0x02e,   8, 43635), // V_FFBL_B32_e32_vi
        (0x02e,  37, 43640), // V_FFBL_B32_sdwa_gfx9
        (0x02e,  18, 43632), // V_FFBL_B32_dpp_vi
        (0x02f,   8, 43611), // V_FFBH_I32_e32_vi
        (0x02f,  37, 43616), // V_FFBH_I32_sdwa_gfx9
        (0x02f,  18, 43608), // V_FFBH_I32_dpp_vi
        (0x030,   8, 43995), // V_FREXP_EXP_I32_F64_e32_vi
        (0x030,  38, 43990), // V_FREXP_EXP_I32_F64_dpp_vi
        (0x031,   8, 44066), // V_FREXP_MANT_F64_e32_vi
        (0x031,  38, 44061), // V_FREXP_MANT_F64_dpp_vi
        (0x032,   8, 43924), // V_FRACT_F64_e32_vi
        (0x032,  38, 43919), // V_FRACT_F64_dpp_vi
        (0x033,   8, 43976), // V_FREXP_EXP_I32_F32_e32_vi
        (0x033,  40, 43987), // V_FREXP_EXP_I32_F32_sdwa_gfx9
        (0x033,  38, 43971), // V_FREXP_EXP_I32_F32_dpp_vi
        (0x034,   8, 44047), // V_FREXP_MANT_F32_e32_vi
        (0x034,  41, 44058), // V_FREXP_MANT_F32_sdwa_gfx9
        (0x034,  38, 44042), // V_FREXP_MANT_F32_dpp_vi
        (0x035,  36, 36309), // V_CLREXCP_e32_vi
        (0x037,   8, 46445), // V_SCREEN_PARTITION_4SE_B32_e32_vi
        (0x037,  37, 46447), // V_SCREEN_PARTITION_4SE_B32_sdwa_gfx9
        (0x037,  18, 46444), // V_SCREEN_PARTITION_4SE_B32_dpp_gfx9
        (0x038,  42, 45520), // V_MOV_B64_e32_vi
        (0x038,  43, 45518), // V_MOV_B64_dpp_gfx9
        (0x039,   8, 41175), // V_CVT_F16_U16_e32_vi
        (0x039,  39, 41179), // V_CVT_F16_U16_sdwa_gfx9
        (0x039,  18, 41173), // V_CVT_F16_U16_dpp_vi
        (0x03a,   8, 41141), // V_CVT_F16_I16_e32_vi
        (0x03a,  39, 41145), // V_CVT_F16_I16_sdwa_gfx9
        (0x03a,  18, 41139), // V_CVT_F16_I16_dpp_vi
        (0x03b,   8, 42059), // V_CVT_U16_F16_e32_vi
        (0x03b,  40, 42063), // V_CVT_U16_F16_sdwa_gfx9
        (0x03b,  38, 42057), // V_CVT_U16_F16_dpp_vi
        (0x03c,   8, 41513), // V_CVT_I16_F16_e32_vi
        (0x03c,  40, 41517), // V_CVT_I16_F16_sdwa_gfx9
        (0x03c,  38, 41511), // V_CVT_I16_F16_dpp_vi
        (0x03d,   8, 46091), // V_RCP_F16_e32_vi
        (0x03d,  41, 46107), // V_RCP_F16_sdwa_gfx9
        (0x03d,  38, 46089), // V_RCP_F16_dpp_vi
        (0x03e,   8, 46562), // V_SQRT_F16_e32_vi
        (0x03e,  41, 46578), // V_SQRT_F16_sdwa_gfx9
        (0x03e,  38, 46560), // V_SQRT_F16_dpp_vi
        (0x03f,   8, 46283), // V_RSQ_F16_e32_vi
        (0x03f,  41, 46299), // V_RSQ_F16_sdwa_gfx9
        (0x03f,  38, 46281), // V_RSQ_F16_dpp_vi
        (0x040,   8, 44198), // V_LOG_F16_e32_vi
        (0x040,  41, 44214), // V_LOG_F16_sdwa_gfx9
        (0x040,  38, 44196), // V_LOG_F16_dpp_vi
        (0x041,   8, 43545), // V_EXP_F16_e32_vi
        (0x041,  41, 43561), // V_EXP_F16_sdwa_gfx9
        (0x041,  38, 43543), // V_EXP_F16_dpp_vi
        (0x042,   8, 44030), // V_FREXP_MANT_F16_e32_vi
        (0x042,  41, 44034), // V_FREXP_MANT_F16_sdwa_gfx9
        (0x042,  38, 44028), // V_FREXP_MANT_F16_dpp_vi
        (0x043,   8, 43959), // V_FREXP_EXP_I16_F16_e32_vi
        (0x043,  40, 43963), // V_FREXP_EXP_I16_F16_sdwa_gfx9
        (0x043,  38, 43957), // V_FREXP_EXP_I16_F16_dpp_vi
        (0x044,   8, 43646), // V_FLOOR_F16_e32_vi
        (0x044,  41, 43662), // V_FLOOR_F16_sdwa_gfx9
        (0x044,  38, 43644), // V_FLOOR_F16_dpp_vi
        (0x045,   8, 36240), // V_CEIL_F16_e32_vi
        (0x045,  41, 36256), // V_CEIL_F16_sdwa_gfx9
        (0x045,  38, 36238), // V_CEIL_F16_dpp_vi
        (0x046,   8, 47068), // V_TRUNC_F16_e32_vi
        (0x046,  41, 47072), // V_TRUNC_F16_sdwa_gfx9
        (0x046,  38, 47066), // V_TRUNC_F16_dpp_vi
        (0x047,   8, 46220), // V_RNDNE_F16_e32_vi
        (0x047,  41, 46224), // V_RNDNE_F16_sdwa_gfx9
        (0x047,  38, 46218), // V_RNDNE_F16_dpp_vi
        (0x048,   8, 43888), // V_FRACT_F16_e32_vi
        (0x048,  41, 43892), // V_FRACT_F16_sdwa_gfx9
        (0x048,  38, 43886), // V_FRACT_F16_dpp_vi
        (0x049,   8, 46488), // V_SIN_F16_e32_vi
        (0x049,  41, 46492), // V_SIN_F16_sdwa_gfx9
        (0x049,  38, 46486), // V_SIN_F16_dpp_vi
        (0x04a,   8, 40975), // V_COS_F16_e32_vi
        (0x04a,  41, 40979), // V_COS_F16_sdwa_gfx9
        (0x04a,  38, 40973), // V_COS_F16_dpp_vi
        (0x04b,   8, 43601), // V_EXP_LEGACY_F32_e32_vi
        (0x04b,  41, 43604), // V_EXP_LEGACY_F32_sdwa_gfx9
        (0x04b,  38, 43599), // V_EXP_LEGACY_F32_dpp_vi
        (0x04c,   8, 44254), // V_LOG_LEGACY_F32_e32_vi
        (0x04c,  41, 44257), // V_LOG_LEGACY_F32_sdwa_gfx9
        (0x04c,  38, 44252), // V_LOG_LEGACY_F32_dpp_vi
        (0x04d,   8, 41620), // V_CVT_NORM_I16_F16_e32_vi
        (0x04d,  40, 41624), // V_CVT_NORM_I16_F16_sdwa_gfx9
        (0x04d,  38, 41618), // V_CVT_NORM_I16_F16_dpp_vi
        (0x04e,   8, 41654), // V_CVT_NORM_U16_F16_e32_vi
        (0x04e,  40, 41658), // V_CVT_NORM_U16_F16_sdwa_gfx9
        (0x04e,  38, 41652), // V_CVT_NORM_U16_F16_dpp_vi
        (0x04f,   8, 46438), // V_SAT_PK_U8_I16_e32_vi
        (0x04f,  37, 46442), // V_SAT_PK_U8_I16_sdwa_gfx9
        (0x04f,  18, 46436), // V_SAT_PK_U8_I16_dpp_vi
        (0x051,   8, 46958), // V_SWAP_B32_vi
        (0x052,  12, 35799), // V_ACCVGPR_MOV_B32_vi
        (0x054,  44, 41266), // V_CVT_F32_FP8_e32_vi
        (0x054,  45, 41277), // V_CVT_F32_FP8_sdwa_gfx9
        (0x054,  46, 41262), // V_CVT_F32_FP8_dpp_gfx9
        (0x055,  44, 41201), // V_CVT_F32_BF8_e32_vi
        (0x055,  45, 41206), // V_CVT_F32_BF8_sdwa_gfx9
        (0x055,  46, 41199), // V_CVT_F32_BF8_dpp_gfx9
        (0x056,  44, 41767), // V_CVT_PK_F32_FP8_e32_vi
        (0x056,  45, 41771), // V_CVT_PK_F32_FP8_sdwa_gfx9
        (0x056,  46, 41766), // V_CVT_PK_F32_FP8_dpp_gfx9
        (0x057,  44, 41759), // V_CVT_PK_F32_BF8_e32_vi
        (0x057,  45, 41763), // V_CVT_PK_F32_BF8_sdwa_gfx9
        (0x057,  46, 41758), // V_CVT_PK_F32_BF8_dpp_gfx9
        (0x058,  19, 46060), // V_PRNG_B32_e32_vi
        (0x058,  47, 46065), // V_PRNG_B32_sdwa_gfx9
        (0x058,  48, 46058), // V_PRNG_B32_dpp_gfx9
        (0x059,  19, 45908), // V_PERMLANE16_SWAP_B32_e32_gfx9
        (0x05a,  19, 45912), // V_PERMLANE32_SWAP_B32_e32_gfx9
        (0x05b,  19, 41182), // V_CVT_F32_BF16_e32_vi
        (0x05b,  49, 41196), // V_CVT_F32_BF16_sdwa_gfx9
        (0x05b,  50, 41181), // V_CVT_F32_BF16_dpp_gfx9
    ] },
    // VOPC
    Format { prefix: "0111110", opcode: Field::bits(24, 17), rows: &[
        (0x010,   8, 38394), // V_CMP_CLASS_F32_e32_vi
        (0x010,  26, 38405), // V_CMP_CLASS_F32_sdwa_gfx9
        (0x011,   8, 36504), // V_CMPX_CLASS_F32_e32_vi
        (0x011,  26, 36515), // V_CMPX_CLASS_F32_sdwa_gfx9
        (0x012,   8, 38411), // V_CMP_CLASS_F64_e32_vi
        (0x013,   8, 36521), // V_CMPX_CLASS_F64_e32_vi
        (0x014,   8, 38332), // V_CMP_CLASS_F16_e32_vi
        (0x014,  26, 38356), // V_CMP_CLASS_F16_sdwa_gfx9
        (0x015,   8, 36466), // V_CMPX_CLASS_F16_e32_vi
        (0x015,  26, 36482), // V_CMPX_CLASS_F16_sdwa_gfx9
        (0x020,   8, 38676), // V_CMP_F_F16_e32_vi
        (0x020,  11, 38690), // V_CMP_F_F16_sdwa_gfx9
        (0x021,   8, 39652), // V_CMP_LT_F16_e32_vi
        (0x021,  11, 39676), // V_CMP_LT_F16_sdwa_gfx9
        (0x022,   8, 38418), // V_CMP_EQ_F16_e32_vi
        (0x022,  11, 38442), // V_CMP_EQ_F16_sdwa_gfx9
        (0x023,   8, 39308), // V_CMP_LE_F16_e32_vi
        (0x023,  11, 39332), // V_CMP_LE_F16_sdwa_gfx9
        (0x024,   8, 39050), // V_CMP_GT_F16_e32_vi
        (0x024,  11, 39074), // V_CMP_GT_F16_sdwa_gfx9
        (0x025,   8, 39566), // V_CMP_LG_F16_e32_vi
        (0x025,  11, 39590), // V_CMP_LG_F16_sdwa_gfx9
        (0x026,   8, 38792), // V_CMP_GE_F16_e32_vi
        (0x026,  11, 38816), // V_CMP_GE_F16_sdwa_gfx9
        (0x027,   8, 40598), // V_CMP_O_F16_e32_vi
        (0x027,  11, 40622), // V_CMP_O_F16_sdwa_gfx9
        (0x028,   8, 40800), // V_CMP_U_F16_e32_vi
        (0x028,  11, 40824), // V_CMP_U_F16_sdwa_gfx9
        (0x029,   8, 40168), // V_CMP_NGE_F16_e32_vi
        (0x029,  11, 40192), // V_CMP_NGE_F16_sdwa_gfx9
        (0x02a,   8, 40426), // V_CMP_NLG_F16_e32_vi
        (0x02a,  11, 40450), // V_CMP_NLG_F16_sdwa_gfx9
        (0x02b,   8, 40254), // V_CMP_NGT_F16_e32_vi
        (0x02b,  11, 40278), // V_CMP_NGT_F16_sdwa_gfx9
        (0x02c,   8, 40340), // V_CMP_NLE_F16_e32_vi
        (0x02c,  11, 40364), // V_CMP_NLE_F16_sdwa_gfx9
        (0x02d,   8, 39910), // V_CMP_NEQ_F16_e32_vi
        (0x02d,  11, 39934), // V_CMP_NEQ_F16_sdwa_gfx9
        (0x02e,   8, 40512), // V_CMP_NLT_F16_e32_vi
        (0x02e,  11, 40536), // V_CMP_NLT_F16_sdwa_gfx9
        (0x02f,   8, 40684), // V_CMP_TRU_F16_e32_vi
        (0x02f,  11, 40688), // V_CMP_TRU_F16_sdwa_gfx9
        (0x030,   8, 36714), // V_CMPX_F_F16_e32_vi
        (0x030,  11, 36724), // V_CMPX_F_F16_sdwa_gfx9
        (0x031,   8, 37430), // V_CMPX_LT_F16_e32_vi
        (0x031,  11, 37446), // V_CMPX_LT_F16_sdwa_gfx9
        (0x032,   8, 36528), // V_CMPX_EQ_F16_e32_vi
        (0x032,  11, 36544), // V_CMPX_EQ_F16_sdwa_gfx9
        (0x033,   8, 37182), // V_CMPX_LE_F16_e32_vi
        (0x033,  11, 37198), // V_CMPX_LE_F16_sdwa_gfx9
        (0x034,   8, 36996), // V_CMPX_GT_F16_e32_vi
        (0x034,  11, 37012), // V_CMPX_GT_F16_sdwa_gfx9
        (0x035,   8, 37368), // V_CMPX_LG_F16_e32_vi
        (0x035,  11, 37384), // V_CMPX_LG_F16_sdwa_gfx9
        (0x036,   8, 36810), // V_CMPX_GE_F16_e32_vi
        (0x036,  11, 36826), // V_CMPX_GE_F16_sdwa_gfx9
        (0x037,   8, 38112), // V_CMPX_O_F16_e32_vi
        (0x037,  11, 38128), // V_CMPX_O_F16_sdwa_gfx9
        (0x038,   8, 38270), // V_CMPX_U_F16_e32_vi
        (0x038,  11, 38286), // V_CMPX_U_F16_sdwa_gfx9
        (0x039,   8, 37802), // V_CMPX_NGE_F16_e32_vi
        (0x039,  11, 37818), // V_CMPX_NGE_F16_sdwa_gfx9
        (0x03a,   8, 37988), // V_CMPX_NLG_F16_e32_vi
        (0x03a,  11, 38004), // V_CMPX_NLG_F16_sdwa_gfx9
        (0x03b,   8, 37864), // V_CMPX_NGT_F16_e32_vi
        (0x03b,  11, 37880), // V_CMPX_NGT_F16_sdwa_gfx9
        (0x03c,   8, 37926), // V_CMPX_NLE_F16_e32_vi
        (0x03c,  11, 37942), // V_CMPX_NLE_F16_sdwa_gfx9
        (0x03d,   8, 37616), // V_CMPX_NEQ_F16_e32_vi
        (0x03d,  11, 37632), // V_CMPX_NEQ_F16_sdwa_gfx9
        (0x03e,   8, 38050), // V_CMPX_NLT_F16_e32_vi
        (0x03e,  11, 38066), // V_CMPX_NLT_F16_sdwa_gfx9
        (0x03f,   8, 38174), // V_CMPX_TRU_F16_e32_vi
        (0x03f,  11, 38178), // V_CMPX_TRU_F16_sdwa_gfx9
        (0x040,   8, 38711), // V_CMP_F_F32_e32_vi
        (0x040,  11, 38719), // V_CMP_F_F32_sdwa_gfx9
        (0x041,   8, 39714), // V_CMP_LT_F32_e32_vi
        (0x041,  11, 39725), // V_CMP_LT_F32_sdwa_gfx9
        (0x042,   8, 38480), // V_CMP_EQ_F32_e32_vi
        (0x042,  11, 38491), // V_CMP_EQ_F32_sdwa_gfx9
        (0x043,   8, 39370), // V_CMP_LE_F32_e32_vi
        (0x043,  11, 39381), // V_CMP_LE_F32_sdwa_gfx9
        (0x044,   8, 39112), // V_CMP_GT_F32_e32_vi
        (0x044,  11, 39123), // V_CMP_GT_F32_sdwa_gfx9
        (0x045,   8, 39628), // V_CMP_LG_F32_e32_vi
        (0x045,  11, 39639), // V_CMP_LG_F32_sdwa_gfx9
        (0x046,   8, 38854), // V_CMP_GE_F32_e32_vi
        (0x046,  11, 38865), // V_CMP_GE_F32_sdwa_gfx9
        (0x047,   8, 40660), // V_CMP_O_F32_e32_vi
        (0x047,  11, 40671), // V_CMP_O_F32_sdwa_gfx9
        (0x048,   8, 40862), // V_CMP_U_F32_e32_vi
        (0x048,  11, 40873), // V_CMP_U_F32_sdwa_gfx9
        (0x049,   8, 40230), // V_CMP_NGE_F32_e32_vi
        (0x049,  11, 40241), // V_CMP_NGE_F32_sdwa_gfx9
        (0x04a,   8, 40488), // V_CMP_NLG_F32_e32_vi
        (0x04a,  11, 40499), // V_CMP_NLG_F32_sdwa_gfx9
        (0x04b,   8, 40316), // V_CMP_NGT_F32_e32_vi
        (0x04b,  11, 40327), // V_CMP_NGT_F32_sdwa_gfx9
        (0x04c,   8, 40402), // V_CMP_NLE_F32_e32_vi
        (0x04c,  11, 40413), // V_CMP_NLE_F32_sdwa_gfx9
        (0x04d,   8, 39972), // V_CMP_NEQ_F32_e32_vi
        (0x04d,  11, 39983), // V_CMP_NEQ_F32_sdwa_gfx9
        (0x04e,   8, 40574), // V_CMP_NLT_F32_e32_vi
        (0x04e,  11, 40585), // V_CMP_NLT_F32_sdwa_gfx9
        (0x04f,   8, 40692), // V_CMP_TRU_F32_e32_vi
        (0x04f,  11, 40697), // V_CMP_TRU_F32_sdwa_gfx9
        (0x050,   8, 36737), // V_CMPX_F_F32_e32_vi
        (0x050,  11, 36745), // V_CMPX_F_F32_sdwa_gfx9
        (0x051,   8, 37468), // V_CMPX_LT_F32_e32_vi
        (0x051,  11, 37479), // V_CMPX_LT_F32_sdwa_gfx9
        (0x052,   8, 36566), // V_CMPX_EQ_F32_e32_vi
        (0x052,  11, 36577), // V_CMPX_EQ_F32_sdwa_gfx9
        (0x053,   8, 37220), // V_CMPX_LE_F32_e32_vi
        (0x053,  11, 37231), // V_CMPX_LE_F32_sdwa_gfx9
        (0x054,   8, 37034), // V_CMPX_GT_F32_e32_vi
        (0x054,  11, 37045), // V_CMPX_GT_F32_sdwa_gfx9
        (0x055,   8, 37406), // V_CMPX_LG_F32_e32_vi
        (0x055,  11, 37417), // V_CMPX_LG_F32_sdwa_gfx9
        (0x056,   8, 36848), // V_CMPX_GE_F32_e32_vi
        (0x056,  11, 36859), // V_CMPX_GE_F32_sdwa_gfx9
        (0x057,   8, 38150), // V_CMPX_O_F32_e32_vi
        (0x057,  11, 38161), // V_CMPX_O_F32_sdwa_gfx9
        (0x058,   8, 38308), // V_CMPX_U_F32_e32_vi
        (0x058,  11, 38319), // V_CMPX_U_F32_sdwa_gfx9
        (0x059,   8, 37840), // V_CMPX_NGE_F32_e32_vi
        (0x059,  11, 37851), // V_CMPX_NGE_F32_sdwa_gfx9
        (0x05a,   8, 38026), // V_CMPX_NLG_F32_e32_vi
        (0x05a,  11, 38037), // V_CMPX_NLG_F32_sdwa_gfx9
        (0x05b,   8, 37902), // V_CMPX_NGT_F32_e32_vi
        (0x05b,  11, 37913), // V_CMPX_NGT_F32_sdwa_gfx9
        (0x05c,   8, 37964), // V_CMPX_NLE_F32_e32_vi
        (0x05c,  11, 37975), // V_CMPX_NLE_F32_sdwa_gfx9
        (0x05d,   8, 37654), // V_CMPX_NEQ_F32_e32_vi
        (0x05d,  11, 37665), // V_CMPX_NEQ_F32_sdwa_gfx9
        (0x05e,   8, 38088), // V_CMPX_NLT_F32_e32_vi
        (0x05e,  11, 38099), // V_CMPX_NLT_F32_sdwa_gfx9
        (0x05f,   8, 38182), // V_CMPX_TRU_F32_e32_vi
        (0x05f,  11, 38187), // V_CMPX_TRU_F32_sdwa_gfx9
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
        (0x0a0,  51, 38731), // V_CMP_F_I16_sdwa_gfx9
        (0x0a1,   8, 39738), // V_CMP_LT_I16_e32_vi
        (0x0a1,  51, 39762), // V_CMP_LT_I16_sdwa_gfx9
        (0x0a2,   8, 38504), // V_CMP_EQ_I16_e32_vi
        (0x0a2,  51, 38528), // V_CMP_EQ_I16_sdwa_gfx9
        (0x0a3,   8, 39394), // V_CMP_LE_I16_e32_vi
        (0x0a3,  51, 39418), // V_CMP_LE_I16_sdwa_gfx9
        (0x0a4,   8, 39136), // V_CMP_GT_I16_e32_vi
        (0x0a4,  51, 39160), // V_CMP_GT_I16_sdwa_gfx9
        (0x0a5,   8, 39996), // V_CMP_NE_I16_e32_vi
        (0x0a5,  51, 40020), // V_CMP_NE_I16_sdwa_gfx9
        (0x0a6,   8, 38878), // V_CMP_GE_I16_e32_vi
        (0x0a6,  51, 38902), // V_CMP_GE_I16_sdwa_gfx9
        (0x0a7,   8, 40737), // V_CMP_T_I16_e32_vi
        (0x0a7,  51, 40739), // V_CMP_T_I16_sdwa_gfx9
        (0x0a8,   8, 38760), // V_CMP_F_U16_e32_vi
        (0x0a8,  51, 38762), // V_CMP_F_U16_sdwa_gfx9
        (0x0a9,   8, 39824), // V_CMP_LT_U16_e32_vi
        (0x0a9,  51, 39848), // V_CMP_LT_U16_sdwa_gfx9
        (0x0aa,   8, 38590), // V_CMP_EQ_U16_e32_vi
        (0x0aa,  51, 38614), // V_CMP_EQ_U16_sdwa_gfx9
        (0x0ab,   8, 39480), // V_CMP_LE_U16_e32_vi
        (0x0ab,  51, 39504), // V_CMP_LE_U16_sdwa_gfx9
        (0x0ac,   8, 39222), // V_CMP_GT_U16_e32_vi
        (0x0ac,  51, 39246), // V_CMP_GT_U16_sdwa_gfx9
        (0x0ad,   8, 40082), // V_CMP_NE_U16_e32_vi
        (0x0ad,  51, 40106), // V_CMP_NE_U16_sdwa_gfx9
        (0x0ae,   8, 38964), // V_CMP_GE_U16_e32_vi
        (0x0ae,  51, 38988), // V_CMP_GE_U16_sdwa_gfx9
        (0x0af,   8, 40768), // V_CMP_T_U16_e32_vi
        (0x0af,  51, 40770), // V_CMP_T_U16_sdwa_gfx9
        (0x0b0,   8, 36755), // V_CMPX_F_I16_e32_vi
        (0x0b0,  51, 36757), // V_CMPX_F_I16_sdwa_gfx9
        (0x0b1,   8, 37492), // V_CMPX_LT_I16_e32_vi
        (0x0b1,  51, 37508), // V_CMPX_LT_I16_sdwa_gfx9
        (0x0b2,   8, 36590), // V_CMPX_EQ_I16_e32_vi
        (0x0b2,  51, 36606), // V_CMPX_EQ_I16_sdwa_gfx9
        (0x0b3,   8, 37244), // V_CMPX_LE_I16_e32_vi
        (0x0b3,  51, 37260), // V_CMPX_LE_I16_sdwa_gfx9
        (0x0b4,   8, 37058), // V_CMPX_GT_I16_e32_vi
        (0x0b4,  51, 37074), // V_CMPX_GT_I16_sdwa_gfx9
        (0x0b5,   8, 37678), // V_CMPX_NE_I16_e32_vi
        (0x0b5,  51, 37694), // V_CMPX_NE_I16_sdwa_gfx9
        (0x0b6,   8, 36872), // V_CMPX_GE_I16_e32_vi
        (0x0b6,  51, 36888), // V_CMPX_GE_I16_sdwa_gfx9
        (0x0b7,   8, 38215), // V_CMPX_T_I16_e32_vi
        (0x0b7,  51, 38217), // V_CMPX_T_I16_sdwa_gfx9
        (0x0b8,   8, 36782), // V_CMPX_F_U16_e32_vi
        (0x0b8,  51, 36784), // V_CMPX_F_U16_sdwa_gfx9
        (0x0b9,   8, 37554), // V_CMPX_LT_U16_e32_vi
        (0x0b9,  51, 37570), // V_CMPX_LT_U16_sdwa_gfx9
        (0x0ba,   8, 36652), // V_CMPX_EQ_U16_e32_vi
        (0x0ba,  51, 36668), // V_CMPX_EQ_U16_sdwa_gfx9
        (0x0bb,   8, 37306), // V_CMPX_LE_U16_e32_vi
        (0x0bb,  51, 37322), // V_CMPX_LE_U16_sdwa_gfx9
        (0x0bc,   8, 37120), // V_CMPX_GT_U16_e32_vi
        (0x0bc,  51, 37136), // V_CMPX_GT_U16_sdwa_gfx9
        (0x0bd,   8, 37740), // V_CMPX_NE_U16_e32_vi
        (0x0bd,  51, 37756), // V_CMPX_NE_U16_sdwa_gfx9
        (0x0be,   8, 36934), // V_CMPX_GE_U16_e32_vi
        (0x0be,  51, 36950), // V_CMPX_GE_U16_sdwa_gfx9
        (0x0bf,   8, 38242), // V_CMPX_T_U16_e32_vi
        (0x0bf,  51, 38244), // V_CMPX_T_U16_sdwa_gfx9
        (0x0c0,   8, 38742), // V_CMP_F_I32_e32_vi
        (0x0c0,  51, 38750), // V_CMP_F_I32_sdwa_gfx9
        (0x0c1,   8, 39800), // V_CMP_LT_I32_e32_vi
        (0x0c1,  51, 39811), // V_CMP_LT_I32_sdwa_gfx9
        (0x0c2,   8, 38566), // V_CMP_EQ_I32_e32_vi
        (0x0c2,  51, 38577), // V_CMP_EQ_I32_sdwa_gfx9
        (0x0c3,   8, 39456), // V_CMP_LE_I32_e32_vi
        (0x0c3,  51, 39467), // V_CMP_LE_I32_sdwa_gfx9
        (0x0c4,   8, 39198), // V_CMP_GT_I32_e32_vi
        (0x0c4,  51, 39209), // V_CMP_GT_I32_sdwa_gfx9
        (0x0c5,   8, 40058), // V_CMP_NE_I32_e32_vi
        (0x0c5,  51, 40069), // V_CMP_NE_I32_sdwa_gfx9
        (0x0c6,   8, 38940), // V_CMP_GE_I32_e32_vi
        (0x0c6,  51, 38951), // V_CMP_GE_I32_sdwa_gfx9
        (0x0c7,   8, 40750), // V_CMP_T_I32_e32_vi
        (0x0c7,  51, 40758), // V_CMP_T_I32_sdwa_gfx9
        (0x0c8,   8, 38773), // V_CMP_F_U32_e32_vi
        (0x0c8,  51, 38781), // V_CMP_F_U32_sdwa_gfx9
        (0x0c9,   8, 39886), // V_CMP_LT_U32_e32_vi
        (0x0c9,  51, 39897), // V_CMP_LT_U32_sdwa_gfx9
        (0x0ca,   8, 38652), // V_CMP_EQ_U32_e32_vi
        (0x0ca,  51, 38663), // V_CMP_EQ_U32_sdwa_gfx9
        (0x0cb,   8, 39542), // V_CMP_LE_U32_e32_vi
        (0x0cb,  51, 39553), // V_CMP_LE_U32_sdwa_gfx9
        (0x0cc,   8, 39284), // V_CMP_GT_U32_e32_vi
        (0x0cc,  51, 39295), // V_CMP_GT_U32_sdwa_gfx9
        (0x0cd,   8, 40144), // V_CMP_NE_U32_e32_vi
        (0x0cd,  51, 40155), // V_CMP_NE_U32_sdwa_gfx9
        (0x0ce,   8, 39026), // V_CMP_GE_U32_e32_vi
        (0x0ce,  51, 39037), // V_CMP_GE_U32_sdwa_gfx9
        (0x0cf,   8, 40781), // V_CMP_T_U32_e32_vi
        (0x0cf,  51, 40789), // V_CMP_T_U32_sdwa_gfx9
        (0x0d0,   8, 36764), // V_CMPX_F_I32_e32_vi
        (0x0d0,  51, 36772), // V_CMPX_F_I32_sdwa_gfx9
        (0x0d1,   8, 37530), // V_CMPX_LT_I32_e32_vi
        (0x0d1,  51, 37541), // V_CMPX_LT_I32_sdwa_gfx9
        (0x0d2,   8, 36628), // V_CMPX_EQ_I32_e32_vi
        (0x0d2,  51, 36639), // V_CMPX_EQ_I32_sdwa_gfx9
        (0x0d3,   8, 37282), // V_CMPX_LE_I32_e32_vi
        (0x0d3,  51, 37293), // V_CMPX_LE_I32_sdwa_gfx9
        (0x0d4,   8, 37096), // V_CMPX_GT_I32_e32_vi
        (0x0d4,  51, 37107), // V_CMPX_GT_I32_sdwa_gfx9
        (0x0d5,   8, 37716), // V_CMPX_NE_I32_e32_vi
        (0x0d5,  51, 37727), // V_CMPX_NE_I32_sdwa_gfx9
        (0x0d6,   8, 36910), // V_CMPX_GE_I32_e32_vi
        (0x0d6,  51, 36921), // V_CMPX_GE_I32_sdwa_gfx9
        (0x0d7,   8, 38224), // V_CMPX_T_I32_e32_vi
        (0x0d7,  51, 38232), // V_CMPX_T_I32_sdwa_gfx9
        (0x0d8,   8, 36791), // V_CMPX_F_U32_e32_vi
        (0x0d8,  51, 36799), // V_CMPX_F_U32_sdwa_gfx9
        (0x0d9,   8, 37592), // V_CMPX_LT_U32_e32_vi
        (0x0d9,  51, 37603), // V_CMPX_LT_U32_sdwa_gfx9
        (0x0da,   8, 36690), // V_CMPX_EQ_U32_e32_vi
        (0x0da,  51, 36701), // V_CMPX_EQ_U32_sdwa_gfx9
        (0x0db,   8, 37344), // V_CMPX_LE_U32_e32_vi
        (0x0db,  51, 37355), // V_CMPX_LE_U32_sdwa_gfx9
        (0x0dc,   8, 37158), // V_CMPX_GT_U32_e32_vi
        (0x0dc,  51, 37169), // V_CMPX_GT_U32_sdwa_gfx9
        (0x0dd,   8, 37778), // V_CMPX_NE_U32_e32_vi
        (0x0dd,  51, 37789), // V_CMPX_NE_U32_sdwa_gfx9
        (0x0de,   8, 36972), // V_CMPX_GE_U32_e32_vi
        (0x0de,  51, 36983), // V_CMPX_GE_U32_sdwa_gfx9
        (0x0df,   8, 38251), // V_CMPX_T_U32_e32_vi
        (0x0df,  51, 38259), // V_CMPX_T_U32_sdwa_gfx9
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
        (0x000,  52, 34848), // S_LOAD_DWORD_IMM_vi
        (0x000,  53, 34850), // S_LOAD_DWORD_SGPR_IMM_gfx9
        (0x000,  54, 34851), // S_LOAD_DWORD_SGPR_alt_gfx9
        (0x000,  55, 34854), // S_LOAD_DWORD_SGPR_vi
        (0x001,  52, 34818), // S_LOAD_DWORDX2_IMM_vi
        (0x001,  53, 34820), // S_LOAD_DWORDX2_SGPR_IMM_gfx9
        (0x001,  54, 34821), // S_LOAD_DWORDX2_SGPR_alt_gfx9
        (0x001,  55, 34824), // S_LOAD_DWORDX2_SGPR_vi
        (0x002,  52, 34828), // S_LOAD_DWORDX4_IMM_vi
        (0x002,  53, 34830), // S_LOAD_DWORDX4_SGPR_IMM_gfx9
        (0x002,  54, 34831), // S_LOAD_DWORDX4_SGPR_alt_gfx9
        (0x002,  55, 34834), // S_LOAD_DWORDX4_SGPR_vi
        (0x003,  52, 34838), // S_LOAD_DWORDX8_IMM_vi
        (0x003,  53, 34840), // S_LOAD_DWORDX8_SGPR_IMM_gfx9
        (0x003,  54, 34841), // S_LOAD_DWORDX8_SGPR_alt_gfx9
        (0x003,  55, 34844), // S_LOAD_DWORDX8_SGPR_vi
        (0x004,  52, 34808), // S_LOAD_DWORDX16_IMM_vi
        (0x004,  53, 34810), // S_LOAD_DWORDX16_SGPR_IMM_gfx9
        (0x004,  54, 34811), // S_LOAD_DWORDX16_SGPR_alt_gfx9
        (0x004,  55, 34814), // S_LOAD_DWORDX16_SGPR_vi
        (0x005,  52, 35149), // S_SCRATCH_LOAD_DWORD_IMM_vi
        (0x005,  53, 35151), // S_SCRATCH_LOAD_DWORD_SGPR_IMM_gfx9
        (0x005,  54, 35152), // S_SCRATCH_LOAD_DWORD_SGPR_alt_gfx9
        (0x005,  55, 35154), // S_SCRATCH_LOAD_DWORD_SGPR_vi
        (0x006,  52, 35135), // S_SCRATCH_LOAD_DWORDX2_IMM_vi
        (0x006,  53, 35137), // S_SCRATCH_LOAD_DWORDX2_SGPR_IMM_gfx9
        (0x006,  54, 35138), // S_SCRATCH_LOAD_DWORDX2_SGPR_alt_gfx9
        (0x006,  55, 35140), // S_SCRATCH_LOAD_DWORDX2_SGPR_vi
        (0x007,  52, 35142), // S_SCRATCH_LOAD_DWORDX4_IMM_vi
        (0x007,  53, 35144), // S_SCRATCH_LOAD_DWORDX4_SGPR_IMM_gfx9
        (0x007,  54, 35145), // S_SCRATCH_LOAD_DWORDX4_SGPR_alt_gfx9
        (0x007,  55, 35147), // S_SCRATCH_LOAD_DWORDX4_SGPR_vi
        (0x008,  52, 34291), // S_BUFFER_LOAD_DWORD_IMM_vi
        (0x008,  53, 34293), // S_BUFFER_LOAD_DWORD_SGPR_IMM_gfx9
        (0x008,  54, 34294), // S_BUFFER_LOAD_DWORD_SGPR_alt_gfx9
        (0x008,  55, 34297), // S_BUFFER_LOAD_DWORD_SGPR_vi
        (0x009,  52, 34261), // S_BUFFER_LOAD_DWORDX2_IMM_vi
        (0x009,  53, 34263), // S_BUFFER_LOAD_DWORDX2_SGPR_IMM_gfx9
        (0x009,  54, 34264), // S_BUFFER_LOAD_DWORDX2_SGPR_alt_gfx9
        (0x009,  55, 34267), // S_BUFFER_LOAD_DWORDX2_SGPR_vi
        (0x00a,  52, 34271), // S_BUFFER_LOAD_DWORDX4_IMM_vi
        (0x00a,  53, 34273), // S_BUFFER_LOAD_DWORDX4_SGPR_IMM_gfx9
        (0x00a,  54, 34274), // S_BUFFER_LOAD_DWORDX4_SGPR_alt_gfx9
        (0x00a,  55, 34277), // S_BUFFER_LOAD_DWORDX4_SGPR_vi
        (0x00b,  52, 34281), // S_BUFFER_LOAD_DWORDX8_IMM_vi
        (0x00b,  53, 34283), // S_BUFFER_LOAD_DWORDX8_SGPR_IMM_gfx9
        (0x00b,  54, 34284), // S_BUFFER_LOAD_DWORDX8_SGPR_alt_gfx9
        (0x00b,  55, 34287), // S_BUFFER_LOAD_DWORDX8_SGPR_vi
        (0x00c,  52, 34251), // S_BUFFER_LOAD_DWORDX16_IMM_vi
        (0x00c,  53, 34253), // S_BUFFER_LOAD_DWORDX16_SGPR_IMM_gfx9
        (0x00c,  54, 34254), // S_BUFFER_LOAD_DWORDX16_SGPR_alt_gfx9
        (0x00c,  55, 34257), // S_BUFFER_LOAD_DWORDX16_SGPR_vi
        (0x010,  52, 35260), // S_STORE_DWORD_IMM_vi
        (0x010,  53, 35262), // S_STORE_DWORD_SGPR_IMM_gfx9
        (0x010,  54, 35263), // S_STORE_DWORD_SGPR_alt_gfx9
        (0x010,  55, 35265), // S_STORE_DWORD_SGPR_vi
        (0x011,  52, 35246), // S_STORE_DWORDX2_IMM_vi
        (0x011,  53, 35248), // S_STORE_DWORDX2_SGPR_IMM_gfx9
        (0x011,  54, 35249), // S_STORE_DWORDX2_SGPR_alt_gfx9
        (0x011,  55, 35251), // S_STORE_DWORDX2_SGPR_vi
        (0x012,  52, 35253), // S_STORE_DWORDX4_IMM_vi
        (0x012,  53, 35255), // S_STORE_DWORDX4_SGPR_IMM_gfx9
        (0x012,  54, 35256), // S_STORE_DWORDX4_SGPR_alt_gfx9
        (0x012,  55, 35258), // S_STORE_DWORDX4_SGPR_vi
        (0x015,  52, 35170), // S_SCRATCH_STORE_DWORD_IMM_vi
        (0x015,  53, 35172), // S_SCRATCH_STORE_DWORD_SGPR_IMM_gfx9
        (0x015,  54, 35173), // S_SCRATCH_STORE_DWORD_SGPR_alt_gfx9
        (0x015,  55, 35175), // S_SCRATCH_STORE_DWORD_SGPR_vi
        (0x016,  52, 35156), // S_SCRATCH_STORE_DWORDX2_IMM_vi
        (0x016,  53, 35158), // S_SCRATCH_STORE_DWORDX2_SGPR_IMM_gfx9
        (0x016,  54, 35159), // S_SCRATCH_STORE_DWORDX2_SGPR_alt_gfx9
        (0x016,  55, 35161), // S_SCRATCH_STORE_DWORDX2_SGPR_vi
        (0x017,  52, 35163), // S_SCRATCH_STORE_DWORDX4_IMM_vi
        (0x017,  53, 35165), // S_SCRATCH_STORE_DWORDX4_SGPR_IMM_gfx9
        (0x017,  54, 35166), // S_SCRATCH_STORE_DWORDX4_SGPR_alt_gfx9
        (0x017,  55, 35168), // S_SCRATCH_STORE_DWORDX4_SGPR_vi
        (0x018,  52, 34322), // S_BUFFER_STORE_DWORD_IMM_vi
        (0x018,  53, 34324), // S_BUFFER_STORE_DWORD_SGPR_IMM_gfx9
        (0x018,  54, 34325), // S_BUFFER_STORE_DWORD_SGPR_alt_gfx9
        (0x018,  55, 34327), // S_BUFFER_STORE_DWORD_SGPR_vi
        (0x019,  52, 34308), // S_BUFFER_STORE_DWORDX2_IMM_vi
        (0x019,  53, 34310), // S_BUFFER_STORE_DWORDX2_SGPR_IMM_gfx9
        (0x019,  54, 34311), // S_BUFFER_STORE_DWORDX2_SGPR_alt_gfx9
        (0x019,  55, 34313), // S_BUFFER_STORE_DWORDX2_SGPR_vi
        (0x01a,  52, 34315), // S_BUFFER_STORE_DWORDX4_IMM_vi
        (0x01a,  53, 34317), // S_BUFFER_STORE_DWORDX4_SGPR_IMM_gfx9
        (0x01a,  54, 34318), // S_BUFFER_STORE_DWORDX4_SGPR_alt_gfx9
        (0x01a,  55, 34320), // S_BUFFER_STORE_DWORDX4_SGPR_vi
        (0x020,  56, 34674), // S_DCACHE_INV_vi
        (0x021,  56, 34677), // S_DCACHE_WB_vi
        (0x022,  56, 34669), // S_DCACHE_INV_VOL_vi
        (0x023,  56, 34675), // S_DCACHE_WB_VOL_vi
        (0x024,  56, 34919), // S_MEMTIME_vi
        (0x025,  56, 34916), // S_MEMREALTIME_vi
        (0x026,  52, 33356), // S_ATC_PROBE_IMM_vi
        (0x026,  53, 33360), // S_ATC_PROBE_SGPR_IMM_gfx9
        (0x026,  54, 33361), // S_ATC_PROBE_SGPR_alt_gfx9
        (0x026,  55, 33364), // S_ATC_PROBE_SGPR_vi
        (0x027,  52, 33344), // S_ATC_PROBE_BUFFER_IMM_vi
        (0x027,  53, 33348), // S_ATC_PROBE_BUFFER_SGPR_IMM_gfx9
        (0x027,  54, 33349), // S_ATC_PROBE_BUFFER_SGPR_alt_gfx9
        (0x027,  55, 33352), // S_ATC_PROBE_BUFFER_SGPR_vi
        (0x028,  52, 34655), // S_DCACHE_DISCARD_IMM_vi
        (0x028,  53, 34657), // S_DCACHE_DISCARD_SGPR_IMM_gfx9
        (0x028,  54, 34658), // S_DCACHE_DISCARD_SGPR_alt_gfx9
        (0x028,  55, 34660), // S_DCACHE_DISCARD_SGPR_vi
        (0x029,  52, 34662), // S_DCACHE_DISCARD_X2_IMM_vi
        (0x029,  53, 34664), // S_DCACHE_DISCARD_X2_SGPR_IMM_gfx9
        (0x029,  54, 34665), // S_DCACHE_DISCARD_X2_SGPR_alt_gfx9
        (0x029,  55, 34667), // S_DCACHE_DISCARD_X2_SGPR_vi
        (0x040,  57, 34110), // S_BUFFER_ATOMIC_SWAP_IMM_RTN_vi
        (0x040,  58, 34112), // S_BUFFER_ATOMIC_SWAP_IMM_vi
        (0x040,  59, 34114), // S_BUFFER_ATOMIC_SWAP_SGPR_IMM_RTN_gfx9
        (0x040,  60, 34116), // S_BUFFER_ATOMIC_SWAP_SGPR_IMM_gfx9
        (0x040,  61, 34117), // S_BUFFER_ATOMIC_SWAP_SGPR_RTN_alt_gfx9
        (0x040,  62, 34119), // S_BUFFER_ATOMIC_SWAP_SGPR_RTN_vi
        (0x040,  63, 34120), // S_BUFFER_ATOMIC_SWAP_SGPR_alt_gfx9
        (0x040,  64, 34122), // S_BUFFER_ATOMIC_SWAP_SGPR_vi
        (0x041,  57, 33914), // S_BUFFER_ATOMIC_CMPSWAP_IMM_RTN_vi
        (0x041,  58, 33916), // S_BUFFER_ATOMIC_CMPSWAP_IMM_vi
        (0x041,  59, 33918), // S_BUFFER_ATOMIC_CMPSWAP_SGPR_IMM_RTN_gfx9
        (0x041,  60, 33920), // S_BUFFER_ATOMIC_CMPSWAP_SGPR_IMM_gfx9
        (0x041,  61, 33921), // S_BUFFER_ATOMIC_CMPSWAP_SGPR_RTN_alt_gfx9
        (0x041,  62, 33923), // S_BUFFER_ATOMIC_CMPSWAP_SGPR_RTN_vi
        (0x041,  63, 33924), // S_BUFFER_ATOMIC_CMPSWAP_SGPR_alt_gfx9
        (0x041,  64, 33926), // S_BUFFER_ATOMIC_CMPSWAP_SGPR_vi
        (0x042,  57, 33858), // S_BUFFER_ATOMIC_ADD_IMM_RTN_vi
        (0x042,  58, 33860), // S_BUFFER_ATOMIC_ADD_IMM_vi
        (0x042,  59, 33862), // S_BUFFER_ATOMIC_ADD_SGPR_IMM_RTN_gfx9
        (0x042,  60, 33864), // S_BUFFER_ATOMIC_ADD_SGPR_IMM_gfx9
        (0x042,  61, 33865), // S_BUFFER_ATOMIC_ADD_SGPR_RTN_alt_gfx9
        (0x042,  62, 33867), // S_BUFFER_ATOMIC_ADD_SGPR_RTN_vi
        (0x042,  63, 33868), // S_BUFFER_ATOMIC_ADD_SGPR_alt_gfx9
        (0x042,  64, 33870), // S_BUFFER_ATOMIC_ADD_SGPR_vi
        (0x043,  57, 34082), // S_BUFFER_ATOMIC_SUB_IMM_RTN_vi
        (0x043,  58, 34084), // S_BUFFER_ATOMIC_SUB_IMM_vi
        (0x043,  59, 34086), // S_BUFFER_ATOMIC_SUB_SGPR_IMM_RTN_gfx9
        (0x043,  60, 34088), // S_BUFFER_ATOMIC_SUB_SGPR_IMM_gfx9
        (0x043,  61, 34089), // S_BUFFER_ATOMIC_SUB_SGPR_RTN_alt_gfx9
        (0x043,  62, 34091), // S_BUFFER_ATOMIC_SUB_SGPR_RTN_vi
        (0x043,  63, 34092), // S_BUFFER_ATOMIC_SUB_SGPR_alt_gfx9
        (0x043,  64, 34094), // S_BUFFER_ATOMIC_SUB_SGPR_vi
        (0x044,  57, 34054), // S_BUFFER_ATOMIC_SMIN_IMM_RTN_vi
        (0x044,  58, 34056), // S_BUFFER_ATOMIC_SMIN_IMM_vi
        (0x044,  59, 34058), // S_BUFFER_ATOMIC_SMIN_SGPR_IMM_RTN_gfx9
        (0x044,  60, 34060), // S_BUFFER_ATOMIC_SMIN_SGPR_IMM_gfx9
        (0x044,  61, 34061), // S_BUFFER_ATOMIC_SMIN_SGPR_RTN_alt_gfx9
        (0x044,  62, 34063), // S_BUFFER_ATOMIC_SMIN_SGPR_RTN_vi
        (0x044,  63, 34064), // S_BUFFER_ATOMIC_SMIN_SGPR_alt_gfx9
        (0x044,  64, 34066), // S_BUFFER_ATOMIC_SMIN_SGPR_vi
        (0x045,  57, 34166), // S_BUFFER_ATOMIC_UMIN_IMM_RTN_vi
        (0x045,  58, 34168), // S_BUFFER_ATOMIC_UMIN_IMM_vi
        (0x045,  59, 34170), // S_BUFFER_ATOMIC_UMIN_SGPR_IMM_RTN_gfx9
        (0x045,  60, 34172), // S_BUFFER_ATOMIC_UMIN_SGPR_IMM_gfx9
        (0x045,  61, 34173), // S_BUFFER_ATOMIC_UMIN_SGPR_RTN_alt_gfx9
        (0x045,  62, 34175), // S_BUFFER_ATOMIC_UMIN_SGPR_RTN_vi
        (0x045,  63, 34176), // S_BUFFER_ATOMIC_UMIN_SGPR_alt_gfx9
        (0x045,  64, 34178), // S_BUFFER_ATOMIC_UMIN_SGPR_vi
        (0x046,  57, 34026), // S_BUFFER_ATOMIC_SMAX_IMM_RTN_vi
        (0x046,  58, 34028), // S_BUFFER_ATOMIC_SMAX_IMM_vi
        (0x046,  59, 34030), // S_BUFFER_ATOMIC_SMAX_SGPR_IMM_RTN_gfx9
        (0x046,  60, 34032), // S_BUFFER_ATOMIC_SMAX_SGPR_IMM_gfx9
        (0x046,  61, 34033), // S_BUFFER_ATOMIC_SMAX_SGPR_RTN_alt_gfx9
        (0x046,  62, 34035), // S_BUFFER_ATOMIC_SMAX_SGPR_RTN_vi
        (0x046,  63, 34036), // S_BUFFER_ATOMIC_SMAX_SGPR_alt_gfx9
        (0x046,  64, 34038), // S_BUFFER_ATOMIC_SMAX_SGPR_vi
        (0x047,  57, 34138), // S_BUFFER_ATOMIC_UMAX_IMM_RTN_vi
        (0x047,  58, 34140), // S_BUFFER_ATOMIC_UMAX_IMM_vi
        (0x047,  59, 34142), // S_BUFFER_ATOMIC_UMAX_SGPR_IMM_RTN_gfx9
        (0x047,  60, 34144), // S_BUFFER_ATOMIC_UMAX_SGPR_IMM_gfx9
        (0x047,  61, 34145), // S_BUFFER_ATOMIC_UMAX_SGPR_RTN_alt_gfx9
        (0x047,  62, 34147), // S_BUFFER_ATOMIC_UMAX_SGPR_RTN_vi
        (0x047,  63, 34148), // S_BUFFER_ATOMIC_UMAX_SGPR_alt_gfx9
        (0x047,  64, 34150), // S_BUFFER_ATOMIC_UMAX_SGPR_vi
        (0x048,  57, 33886), // S_BUFFER_ATOMIC_AND_IMM_RTN_vi
        (0x048,  58, 33888), // S_BUFFER_ATOMIC_AND_IMM_vi
        (0x048,  59, 33890), // S_BUFFER_ATOMIC_AND_SGPR_IMM_RTN_gfx9
        (0x048,  60, 33892), // S_BUFFER_ATOMIC_AND_SGPR_IMM_gfx9
        (0x048,  61, 33893), // S_BUFFER_ATOMIC_AND_SGPR_RTN_alt_gfx9
        (0x048,  62, 33895), // S_BUFFER_ATOMIC_AND_SGPR_RTN_vi
        (0x048,  63, 33896), // S_BUFFER_ATOMIC_AND_SGPR_alt_gfx9
        (0x048,  64, 33898), // S_BUFFER_ATOMIC_AND_SGPR_vi
        (0x049,  57, 33998), // S_BUFFER_ATOMIC_OR_IMM_RTN_vi
        (0x049,  58, 34000), // S_BUFFER_ATOMIC_OR_IMM_vi
        (0x049,  59, 34002), // S_BUFFER_ATOMIC_OR_SGPR_IMM_RTN_gfx9
        (0x049,  60, 34004), // S_BUFFER_ATOMIC_OR_SGPR_IMM_gfx9
        (0x049,  61, 34005), // S_BUFFER_ATOMIC_OR_SGPR_RTN_alt_gfx9
        (0x049,  62, 34007), // S_BUFFER_ATOMIC_OR_SGPR_RTN_vi
        (0x049,  63, 34008), // S_BUFFER_ATOMIC_OR_SGPR_alt_gfx9
        (0x049,  64, 34010), // S_BUFFER_ATOMIC_OR_SGPR_vi
        (0x04a,  57, 34194), // S_BUFFER_ATOMIC_XOR_IMM_RTN_vi
        (0x04a,  58, 34196), // S_BUFFER_ATOMIC_XOR_IMM_vi
        (0x04a,  59, 34198), // S_BUFFER_ATOMIC_XOR_SGPR_IMM_RTN_gfx9
        (0x04a,  60, 34200), // S_BUFFER_ATOMIC_XOR_SGPR_IMM_gfx9
        (0x04a,  61, 34201), // S_BUFFER_ATOMIC_XOR_SGPR_RTN_alt_gfx9
        (0x04a,  62, 34203), // S_BUFFER_ATOMIC_XOR_SGPR_RTN_vi
        (0x04a,  63, 34204), // S_BUFFER_ATOMIC_XOR_SGPR_alt_gfx9
        (0x04a,  64, 34206), // S_BUFFER_ATOMIC_XOR_SGPR_vi
        (0x04b,  57, 33970), // S_BUFFER_ATOMIC_INC_IMM_RTN_vi
        (0x04b,  58, 33972), // S_BUFFER_ATOMIC_INC_IMM_vi
        (0x04b,  59, 33974), // S_BUFFER_ATOMIC_INC_SGPR_IMM_RTN_gfx9
        (0x04b,  60, 33976), // S_BUFFER_ATOMIC_INC_SGPR_IMM_gfx9
        (0x04b,  61, 33977), // S_BUFFER_ATOMIC_INC_SGPR_RTN_alt_gfx9
        (0x04b,  62, 33979), // S_BUFFER_ATOMIC_INC_SGPR_RTN_vi
        (0x04b,  63, 33980), // S_BUFFER_ATOMIC_INC_SGPR_alt_gfx9
        (0x04b,  64, 33982), // S_BUFFER_ATOMIC_INC_SGPR_vi
        (0x04c,  57, 33942), // S_BUFFER_ATOMIC_DEC_IMM_RTN_vi
        (0x04c,  58, 33944), // S_BUFFER_ATOMIC_DEC_IMM_vi
        (0x04c,  59, 33946), // S_BUFFER_ATOMIC_DEC_SGPR_IMM_RTN_gfx9
        (0x04c,  60, 33948), // S_BUFFER_ATOMIC_DEC_SGPR_IMM_gfx9
        (0x04c,  61, 33949), // S_BUFFER_ATOMIC_DEC_SGPR_RTN_alt_gfx9
        (0x04c,  62, 33951), // S_BUFFER_ATOMIC_DEC_SGPR_RTN_vi
        (0x04c,  63, 33952), // S_BUFFER_ATOMIC_DEC_SGPR_alt_gfx9
        (0x04c,  64, 33954), // S_BUFFER_ATOMIC_DEC_SGPR_vi
        (0x060,  57, 34124), // S_BUFFER_ATOMIC_SWAP_X2_IMM_RTN_vi
        (0x060,  58, 34126), // S_BUFFER_ATOMIC_SWAP_X2_IMM_vi
        (0x060,  59, 34128), // S_BUFFER_ATOMIC_SWAP_X2_SGPR_IMM_RTN_gfx9
        (0x060,  60, 34130), // S_BUFFER_ATOMIC_SWAP_X2_SGPR_IMM_gfx9
        (0x060,  61, 34131), // S_BUFFER_ATOMIC_SWAP_X2_SGPR_RTN_alt_gfx9
        (0x060,  62, 34133), // S_BUFFER_ATOMIC_SWAP_X2_SGPR_RTN_vi
        (0x060,  63, 34134), // S_BUFFER_ATOMIC_SWAP_X2_SGPR_alt_gfx9
        (0x060,  64, 34136), // S_BUFFER_ATOMIC_SWAP_X2_SGPR_vi
        (0x061,  57, 33928), // S_BUFFER_ATOMIC_CMPSWAP_X2_IMM_RTN_vi
        (0x061,  58, 33930), // S_BUFFER_ATOMIC_CMPSWAP_X2_IMM_vi
        (0x061,  59, 33932), // S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_IMM_RTN_gfx9
        (0x061,  60, 33934), // S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_IMM_gfx9
        (0x061,  61, 33935), // S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_RTN_alt_gfx9
        (0x061,  62, 33937), // S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_RTN_vi
        (0x061,  63, 33938), // S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_alt_gfx9
        (0x061,  64, 33940), // S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_vi
        (0x062,  57, 33872), // S_BUFFER_ATOMIC_ADD_X2_IMM_RTN_vi
        (0x062,  58, 33874), // S_BUFFER_ATOMIC_ADD_X2_IMM_vi
        (0x062,  59, 33876), // S_BUFFER_ATOMIC_ADD_X2_SGPR_IMM_RTN_gfx9
        (0x062,  60, 33878), // S_BUFFER_ATOMIC_ADD_X2_SGPR_IMM_gfx9
        (0x062,  61, 33879), // S_BUFFER_ATOMIC_ADD_X2_SGPR_RTN_alt_gfx9
        (0x062,  62, 33881), // S_BUFFER_ATOMIC_ADD_X2_SGPR_RTN_vi
        (0x062,  63, 33882), // S_BUFFER_ATOMIC_ADD_X2_SGPR_alt_gfx9
        (0x062,  64, 33884), // S_BUFFER_ATOMIC_ADD_X2_SGPR_vi
        (0x063,  57, 34096), // S_BUFFER_ATOMIC_SUB_X2_IMM_RTN_vi
        (0x063,  58, 34098), // S_BUFFER_ATOMIC_SUB_X2_IMM_vi
        (0x063,  59, 34100), // S_BUFFER_ATOMIC_SUB_X2_SGPR_IMM_RTN_gfx9
        (0x063,  60, 34102), // S_BUFFER_ATOMIC_SUB_X2_SGPR_IMM_gfx9
        (0x063,  61, 34103), // S_BUFFER_ATOMIC_SUB_X2_SGPR_RTN_alt_gfx9
        (0x063,  62, 34105), // S_BUFFER_ATOMIC_SUB_X2_SGPR_RTN_vi
        (0x063,  63, 34106), // S_BUFFER_ATOMIC_SUB_X2_SGPR_alt_gfx9
        (0x063,  64, 34108), // S_BUFFER_ATOMIC_SUB_X2_SGPR_vi
        (0x064,  57, 34068), // S_BUFFER_ATOMIC_SMIN_X2_IMM_RTN_vi
        (0x064,  58, 34070), // S_BUFFER_ATOMIC_SMIN_X2_IMM_vi
        (0x064,  59, 34072), // S_BUFFER_ATOMIC_SMIN_X2_SGPR_IMM_RTN_gfx9
        (0x064,  60, 34074), // S_BUFFER_ATOMIC_SMIN_X2_SGPR_IMM_gfx9
        (0x064,  61, 34075), // S_BUFFER_ATOMIC_SMIN_X2_SGPR_RTN_alt_gfx9
        (0x064,  62, 34077), // S_BUFFER_ATOMIC_SMIN_X2_SGPR_RTN_vi
        (0x064,  63, 34078), // S_BUFFER_ATOMIC_SMIN_X2_SGPR_alt_gfx9
        (0x064,  64, 34080), // S_BUFFER_ATOMIC_SMIN_X2_SGPR_vi
        (0x065,  57, 34180), // S_BUFFER_ATOMIC_UMIN_X2_IMM_RTN_vi
        (0x065,  58, 34182), // S_BUFFER_ATOMIC_UMIN_X2_IMM_vi
        (0x065,  59, 34184), // S_BUFFER_ATOMIC_UMIN_X2_SGPR_IMM_RTN_gfx9
        (0x065,  60, 34186), // S_BUFFER_ATOMIC_UMIN_X2_SGPR_IMM_gfx9
        (0x065,  61, 34187), // S_BUFFER_ATOMIC_UMIN_X2_SGPR_RTN_alt_gfx9
        (0x065,  62, 34189), // S_BUFFER_ATOMIC_UMIN_X2_SGPR_RTN_vi
        (0x065,  63, 34190), // S_BUFFER_ATOMIC_UMIN_X2_SGPR_alt_gfx9
        (0x065,  64, 34192), // S_BUFFER_ATOMIC_UMIN_X2_SGPR_vi
        (0x066,  57, 34040), // S_BUFFER_ATOMIC_SMAX_X2_IMM_RTN_vi
        (0x066,  58, 34042), // S_BUFFER_ATOMIC_SMAX_X2_IMM_vi
        (0x066,  59, 34044), // S_BUFFER_ATOMIC_SMAX_X2_SGPR_IMM_RTN_gfx9
        (0x066,  60, 34046), // S_BUFFER_ATOMIC_SMAX_X2_SGPR_IMM_gfx9
        (0x066,  61, 34047), // S_BUFFER_ATOMIC_SMAX_X2_SGPR_RTN_alt_gfx9
        (0x066,  62, 34049), // S_BUFFER_ATOMIC_SMAX_X2_SGPR_RTN_vi
        (0x066,  63, 34050), // S_BUFFER_ATOMIC_SMAX_X2_SGPR_alt_gfx9
        (0x066,  64, 34052), // S_BUFFER_ATOMIC_SMAX_X2_SGPR_vi
        (0x067,  57, 34152), // S_BUFFER_ATOMIC_UMAX_X2_IMM_RTN_vi
        (0x067,  58, 34154), // S_BUFFER_ATOMIC_UMAX_X2_IMM_vi
        (0x067,  59, 34156), // S_BUFFER_ATOMIC_UMAX_X2_SGPR_IMM_RTN_gfx9
        (0x067,  60, 34158), // S_BUFFER_ATOMIC_UMAX_X2_SGPR_IMM_gfx9
        (0x067,  61, 34159), // S_BUFFER_ATOMIC_UMAX_X2_SGPR_RTN_alt_gfx9
        (0x067,  62, 34161), // S_BUFFER_ATOMIC_UMAX_X2_SGPR_RTN_vi
        (0x067,  63, 34162), // S_BUFFER_ATOMIC_UMAX_X2_SGPR_alt_gfx9
        (0x067,  64, 34164), // S_BUFFER_ATOMIC_UMAX_X2_SGPR_vi
        (0x068,  57, 33900), // S_BUFFER_ATOMIC_AND_X2_IMM_RTN_vi
        (0x068,  58, 33902), // S_BUFFER_ATOMIC_AND_X2_IMM_vi
        (0x068,  59, 33904), // S_BUFFER_ATOMIC_AND_X2_SGPR_IMM_RTN_gfx9
        (0x068,  60, 33906), // S_BUFFER_ATOMIC_AND_X2_SGPR_IMM_gfx9
        (0x068,  61, 33907), // S_BUFFER_ATOMIC_AND_X2_SGPR_RTN_alt_gfx9
        (0x068,  62, 33909), // S_BUFFER_ATOMIC_AND_X2_SGPR_RTN_vi
        (0x068,  63, 33910), // S_BUFFER_ATOMIC_AND_X2_SGPR_alt_gfx9
        (0x068,  64, 33912), // S_BUFFER_ATOMIC_AND_X2_SGPR_vi
        (0x069,  57, 34012), // S_BUFFER_ATOMIC_OR_X2_IMM_RTN_vi
        (0x069,  58, 34014), // S_BUFFER_ATOMIC_OR_X2_IMM_vi
        (0x069,  59, 34016), // S_BUFFER_ATOMIC_OR_X2_SGPR_IMM_RTN_gfx9
        (0x069,  60, 34018), // S_BUFFER_ATOMIC_OR_X2_SGPR_IMM_gfx9
        (0x069,  61, 34019), // S_BUFFER_ATOMIC_OR_X2_SGPR_RTN_alt_gfx9
        (0x069,  62, 34021), // S_BUFFER_ATOMIC_OR_X2_SGPR_RTN_vi
        (0x069,  63, 34022), // S_BUFFER_ATOMIC_OR_X2_SGPR_alt_gfx9
        (0x069,  64, 34024), // S_BUFFER_ATOMIC_OR_X2_SGPR_vi
        (0x06a,  57, 34208), // S_BUFFER_ATOMIC_XOR_X2_IMM_RTN_vi
        (0x06a,  58, 34210), // S_BUFFER_ATOMIC_XOR_X2_IMM_vi
        (0x06a,  59, 34212), // S_BUFFER_ATOMIC_XOR_X2_SGPR_IMM_RTN_gfx9
        (0x06a,  60, 34214), // S_BUFFER_ATOMIC_XOR_X2_SGPR_IMM_gfx9
        (0x06a,  61, 34215), // S_BUFFER_ATOMIC_XOR_X2_SGPR_RTN_alt_gfx9
        (0x06a,  62, 34217), // S_BUFFER_ATOMIC_XOR_X2_SGPR_RTN_vi
        (0x06a,  63, 34218), // S_BUFFER_ATOMIC_XOR_X2_SGPR_alt_gfx9
        (0x06a,  64, 34220), // S_BUFFER_ATOMIC_XOR_X2_SGPR_vi
        (0x06b,  57, 33984), // S_BUFFER_ATOMIC_INC_X2_IMM_RTN_vi
        (0x06b,  58, 33986), // S_BUFFER_ATOMIC_INC_X2_IMM_vi
        (0x06b,  59, 33988), // S_BUFFER_ATOMIC_INC_X2_SGPR_IMM_RTN_gfx9
        (0x06b,  60, 33990), // S_BUFFER_ATOMIC_INC_X2_SGPR_IMM_gfx9
        (0x06b,  61, 33991), // S_BUFFER_ATOMIC_INC_X2_SGPR_RTN_alt_gfx9
        (0x06b,  62, 33993), // S_BUFFER_ATOMIC_INC_X2_SGPR_RTN_vi
        (0x06b,  63, 33994), // S_BUFFER_ATOMIC_INC_X2_SGPR_alt_gfx9
        (0x06b,  64, 33996), // S_BUFFER_ATOMIC_INC_X2_SGPR_vi
        (0x06c,  57, 33956), // S_BUFFER_ATOMIC_DEC_X2_IMM_RTN_vi
        (0x06c,  58, 33958), // S_BUFFER_ATOMIC_DEC_X2_IMM_vi
        (0x06c,  59, 33960), // S_BUFFER_ATOMIC_DEC_X2_SGPR_IMM_RTN_gfx9
        (0x06c,  60, 33962), // S_BUFFER_ATOMIC_DEC_X2_SGPR_IMM_gfx9
        (0x06c,  61, 33963), // S_BUFFER_ATOMIC_DEC_X2_SGPR_RTN_alt_gfx9
        (0x06c,  62, 33965), // S_BUFFER_ATOMIC_DEC_X2_SGPR_RTN_vi
        (0x06c,  63, 33966), // S_BUFFER_ATOMIC_DEC_X2_SGPR_alt_gfx9
        (0x06c,  64, 33968), // S_BUFFER_ATOMIC_DEC_X2_SGPR_vi
        (0x080,  57, 33618), // S_ATOMIC_SWAP_IMM_RTN_vi
        (0x080,  58, 33620), // S_ATOMIC_SWAP_IMM_vi
        (0x080,  59, 33622), // S_ATOMIC_SWAP_SGPR_IMM_RTN_gfx9
        (0x080,  60, 33624), // S_ATOMIC_SWAP_SGPR_IMM_gfx9
        (0x080,  61, 33625), // S_ATOMIC_SWAP_SGPR_RTN_alt_gfx9
        (0x080,  62, 33627), // S_ATOMIC_SWAP_SGPR_RTN_vi
        (0x080,  63, 33628), // S_ATOMIC_SWAP_SGPR_alt_gfx9
        (0x080,  64, 33630), // S_ATOMIC_SWAP_SGPR_vi
        (0x081,  57, 33422), // S_ATOMIC_CMPSWAP_IMM_RTN_vi
        (0x081,  58, 33424), // S_ATOMIC_CMPSWAP_IMM_vi
        (0x081,  59, 33426), // S_ATOMIC_CMPSWAP_SGPR_IMM_RTN_gfx9
        (0x081,  60, 33428), // S_ATOMIC_CMPSWAP_SGPR_IMM_gfx9
        (0x081,  61, 33429), // S_ATOMIC_CMPSWAP_SGPR_RTN_alt_gfx9
        (0x081,  62, 33431), // S_ATOMIC_CMPSWAP_SGPR_RTN_vi
        (0x081,  63, 33432), // S_ATOMIC_CMPSWAP_SGPR_alt_gfx9
        (0x081,  64, 33434), // S_ATOMIC_CMPSWAP_SGPR_vi
        (0x082,  57, 33366), // S_ATOMIC_ADD_IMM_RTN_vi
        (0x082,  58, 33368), // S_ATOMIC_ADD_IMM_vi
        (0x082,  59, 33370), // S_ATOMIC_ADD_SGPR_IMM_RTN_gfx9
        (0x082,  60, 33372), // S_ATOMIC_ADD_SGPR_IMM_gfx9
        (0x082,  61, 33373), // S_ATOMIC_ADD_SGPR_RTN_alt_gfx9
        (0x082,  62, 33375), // S_ATOMIC_ADD_SGPR_RTN_vi
        (0x082,  63, 33376), // S_ATOMIC_ADD_SGPR_alt_gfx9
        (0x082,  64, 33378), // S_ATOMIC_ADD_SGPR_vi
        (0x083,  57, 33590), // S_ATOMIC_SUB_IMM_RTN_vi
        (0x083,  58, 33592), // S_ATOMIC_SUB_IMM_vi
        (0x083,  59, 33594), // S_ATOMIC_SUB_SGPR_IMM_RTN_gfx9
        (0x083,  60, 33596), // S_ATOMIC_SUB_SGPR_IMM_gfx9
        (0x083,  61, 33597), // S_ATOMIC_SUB_SGPR_RTN_alt_gfx9
        (0x083,  62, 33599), // S_ATOMIC_SUB_SGPR_RTN_vi
        (0x083,  63, 33600), // S_ATOMIC_SUB_SGPR_alt_gfx9
        (0x083,  64, 33602), // S_ATOMIC_SUB_SGPR_vi
        (0x084,  57, 33562), // S_ATOMIC_SMIN_IMM_RTN_vi
        (0x084,  58, 33564), // S_ATOMIC_SMIN_IMM_vi
        (0x084,  59, 33566), // S_ATOMIC_SMIN_SGPR_IMM_RTN_gfx9
        (0x084,  60, 33568), // S_ATOMIC_SMIN_SGPR_IMM_gfx9
        (0x084,  61, 33569), // S_ATOMIC_SMIN_SGPR_RTN_alt_gfx9
        (0x084,  62, 33571), // S_ATOMIC_SMIN_SGPR_RTN_vi
        (0x084,  63, 33572), // S_ATOMIC_SMIN_SGPR_alt_gfx9
        (0x084,  64, 33574), // S_ATOMIC_SMIN_SGPR_vi
        (0x085,  57, 33674), // S_ATOMIC_UMIN_IMM_RTN_vi
        (0x085,  58, 33676), // S_ATOMIC_UMIN_IMM_vi
        (0x085,  59, 33678), // S_ATOMIC_UMIN_SGPR_IMM_RTN_gfx9
        (0x085,  60, 33680), // S_ATOMIC_UMIN_SGPR_IMM_gfx9
        (0x085,  61, 33681), // S_ATOMIC_UMIN_SGPR_RTN_alt_gfx9
        (0x085,  62, 33683), // S_ATOMIC_UMIN_SGPR_RTN_vi
        (0x085,  63, 33684), // S_ATOMIC_UMIN_SGPR_alt_gfx9
        (0x085,  64, 33686), // S_ATOMIC_UMIN_SGPR_vi
        (0x086,  57, 33534), // S_ATOMIC_SMAX_IMM_RTN_vi
        (0x086,  58, 33536), // S_ATOMIC_SMAX_IMM_vi
        (0x086,  59, 33538), // S_ATOMIC_SMAX_SGPR_IMM_RTN_gfx9
        (0x086,  60, 33540), // S_ATOMIC_SMAX_SGPR_IMM_gfx9
        (0x086,  61, 33541), // S_ATOMIC_SMAX_SGPR_RTN_alt_gfx9
        (0x086,  62, 33543), // S_ATOMIC_SMAX_SGPR_RTN_vi
        (0x086,  63, 33544), // S_ATOMIC_SMAX_SGPR_alt_gfx9
        (0x086,  64, 33546), // S_ATOMIC_SMAX_SGPR_vi
        (0x087,  57, 33646), // S_ATOMIC_UMAX_IMM_RTN_vi
        (0x087,  58, 33648), // S_ATOMIC_UMAX_IMM_vi
        (0x087,  59, 33650), // S_ATOMIC_UMAX_SGPR_IMM_RTN_gfx9
        (0x087,  60, 33652), // S_ATOMIC_UMAX_SGPR_IMM_gfx9
        (0x087,  61, 33653), // S_ATOMIC_UMAX_SGPR_RTN_alt_gfx9
        (0x087,  62, 33655), // S_ATOMIC_UMAX_SGPR_RTN_vi
        (0x087,  63, 33656), // S_ATOMIC_UMAX_SGPR_alt_gfx9
        (0x087,  64, 33658), // S_ATOMIC_UMAX_SGPR_vi
        (0x088,  57, 33394), // S_ATOMIC_AND_IMM_RTN_vi
        (0x088,  58, 33396), // S_ATOMIC_AND_IMM_vi
        (0x088,  59, 33398), // S_ATOMIC_AND_SGPR_IMM_RTN_gfx9
        (0x088,  60, 33400), // S_ATOMIC_AND_SGPR_IMM_gfx9
        (0x088,  61, 33401), // S_ATOMIC_AND_SGPR_RTN_alt_gfx9
        (0x088,  62, 33403), // S_ATOMIC_AND_SGPR_RTN_vi
        (0x088,  63, 33404), // S_ATOMIC_AND_SGPR_alt_gfx9
        (0x088,  64, 33406), // S_ATOMIC_AND_SGPR_vi
        (0x089,  57, 33506), // S_ATOMIC_OR_IMM_RTN_vi
        (0x089,  58, 33508), // S_ATOMIC_OR_IMM_vi
        (0x089,  59, 33510), // S_ATOMIC_OR_SGPR_IMM_RTN_gfx9
        (0x089,  60, 33512), // S_ATOMIC_OR_SGPR_IMM_gfx9
        (0x089,  61, 33513), // S_ATOMIC_OR_SGPR_RTN_alt_gfx9
        (0x089,  62, 33515), // S_ATOMIC_OR_SGPR_RTN_vi
        (0x089,  63, 33516), // S_ATOMIC_OR_SGPR_alt_gfx9
        (0x089,  64, 33518), // S_ATOMIC_OR_SGPR_vi
        (0x08a,  57, 33702), // S_ATOMIC_XOR_IMM_RTN_vi
        (0x08a,  58, 33704), // S_ATOMIC_XOR_IMM_vi
        (0x08a,  59, 33706), // S_ATOMIC_XOR_SGPR_IMM_RTN_gfx9
        (0x08a,  60, 33708), // S_ATOMIC_XOR_SGPR_IMM_gfx9
        (0x08a,  61, 33709), // S_ATOMIC_XOR_SGPR_RTN_alt_gfx9
        (0x08a,  62, 33711), // S_ATOMIC_XOR_SGPR_RTN_vi
        (0x08a,  63, 33712), // S_ATOMIC_XOR_SGPR_alt_gfx9
        (0x08a,  64, 33714), // S_ATOMIC_XOR_SGPR_vi
        (0x08b,  57, 33478), // S_ATOMIC_INC_IMM_RTN_vi
        (0x08b,  58, 33480), // S_ATOMIC_INC_IMM_vi
        (0x08b,  59, 33482), // S_ATOMIC_INC_SGPR_IMM_RTN_gfx9
        (0x08b,  60, 33484), // S_ATOMIC_INC_SGPR_IMM_gfx9
        (0x08b,  61, 33485), // S_ATOMIC_INC_SGPR_RTN_alt_gfx9
        (0x08b,  62, 33487), // S_ATOMIC_INC_SGPR_RTN_vi
        (0x08b,  63, 33488), // S_ATOMIC_INC_SGPR_alt_gfx9
        (0x08b,  64, 33490), // S_ATOMIC_INC_SGPR_vi
        (0x08c,  57, 33450), // S_ATOMIC_DEC_IMM_RTN_vi
        (0x08c,  58, 33452), // S_ATOMIC_DEC_IMM_vi
        (0x08c,  59, 33454), // S_ATOMIC_DEC_SGPR_IMM_RTN_gfx9
        (0x08c,  60, 33456), // S_ATOMIC_DEC_SGPR_IMM_gfx9
        (0x08c,  61, 33457), // S_ATOMIC_DEC_SGPR_RTN_alt_gfx9
        (0x08c,  62, 33459), // S_ATOMIC_DEC_SGPR_RTN_vi
        (0x08c,  63, 33460), // S_ATOMIC_DEC_SGPR_alt_gfx9
        (0x08c,  64, 33462), // S_ATOMIC_DEC_SGPR_vi
        (0x0a0,  57, 33632), // S_ATOMIC_SWAP_X2_IMM_RTN_vi
        (0x0a0,  58, 33634), // S_ATOMIC_SWAP_X2_IMM_vi
        (0x0a0,  59, 33636), // S_ATOMIC_SWAP_X2_SGPR_IMM_RTN_gfx9
        (0x0a0,  60, 33638), // S_ATOMIC_SWAP_X2_SGPR_IMM_gfx9
        (0x0a0,  61, 33639), // S_ATOMIC_SWAP_X2_SGPR_RTN_alt_gfx9
        (0x0a0,  62, 33641), // S_ATOMIC_SWAP_X2_SGPR_RTN_vi
        (0x0a0,  63, 33642), // S_ATOMIC_SWAP_X2_SGPR_alt_gfx9
        (0x0a0,  64, 33644), // S_ATOMIC_SWAP_X2_SGPR_vi
        (0x0a1,  57, 33436), // S_ATOMIC_CMPSWAP_X2_IMM_RTN_vi
        (0x0a1,  58, 33438), // S_ATOMIC_CMPSWAP_X2_IMM_vi
        (0x0a1,  59, 33440), // S_ATOMIC_CMPSWAP_X2_SGPR_IMM_RTN_gfx9
        (0x0a1,  60, 33442), // S_ATOMIC_CMPSWAP_X2_SGPR_IMM_gfx9
        (0x0a1,  61, 33443), // S_ATOMIC_CMPSWAP_X2_SGPR_RTN_alt_gfx9
        (0x0a1,  62, 33445), // S_ATOMIC_CMPSWAP_X2_SGPR_RTN_vi
        (0x0a1,  63, 33446), // S_ATOMIC_CMPSWAP_X2_SGPR_alt_gfx9
        (0x0a1,  64, 33448), // S_ATOMIC_CMPSWAP_X2_SGPR_vi
        (0x0a2,  57, 33380), // S_ATOMIC_ADD_X2_IMM_RTN_vi
        (0x0a2,  58, 33382), // S_ATOMIC_ADD_X2_IMM_vi
        (0x0a2,  59, 33384), // S_ATOMIC_ADD_X2_SGPR_IMM_RTN_gfx9
        (0x0a2,  60, 33386), // S_ATOMIC_ADD_X2_SGPR_IMM_gfx9
        (0x0a2,  61, 33387), // S_ATOMIC_ADD_X2_SGPR_RTN_alt_gfx9
        (0x0a2,  62, 33389), // S_ATOMIC_ADD_X2_SGPR_RTN_vi
        (0x0a2,  63, 33390), // S_ATOMIC_ADD_X2_SGPR_alt_gfx9
        (0x0a2,  64, 33392), // S_ATOMIC_ADD_X2_SGPR_vi
        (0x0a3,  57, 33604), // S_ATOMIC_SUB_X2_IMM_RTN_vi
        (0x0a3,  58, 33606), // S_ATOMIC_SUB_X2_IMM_vi
        (0x0a3,  59, 33608), // S_ATOMIC_SUB_X2_SGPR_IMM_RTN_gfx9
        (0x0a3,  60, 33610), // S_ATOMIC_SUB_X2_SGPR_IMM_gfx9
        (0x0a3,  61, 33611), // S_ATOMIC_SUB_X2_SGPR_RTN_alt_gfx9
        (0x0a3,  62, 33613), // S_ATOMIC_SUB_X2_SGPR_RTN_vi
        (0x0a3,  63, 33614), // S_ATOMIC_SUB_X2_SGPR_alt_gfx9
        (0x0a3,  64, 33616), // S_ATOMIC_SUB_X2_SGPR_vi
        (0x0a4,  57, 33576), // S_ATOMIC_SMIN_X2_IMM_RTN_vi
        (0x0a4,  58, 33578), // S_ATOMIC_SMIN_X2_IMM_vi
        (0x0a4,  59, 33580), // S_ATOMIC_SMIN_X2_SGPR_IMM_RTN_gfx9
        (0x0a4,  60, 33582), // S_ATOMIC_SMIN_X2_SGPR_IMM_gfx9
        (0x0a4,  61, 33583), // S_ATOMIC_SMIN_X2_SGPR_RTN_alt_gfx9
        (0x0a4,  62, 33585), // S_ATOMIC_SMIN_X2_SGPR_RTN_vi
        (0x0a4,  63, 33586), // S_ATOMIC_SMIN_X2_SGPR_alt_gfx9
        (0x0a4,  64, 33588), // S_ATOMIC_SMIN_X2_SGPR_vi
        (0x0a5,  57, 33688), // S_ATOMIC_UMIN_X2_IMM_RTN_vi
        (0x0a5,  58, 33690), // S_ATOMIC_UMIN_X2_IMM_vi
        (0x0a5,  59, 33692), // S_ATOMIC_UMIN_X2_SGPR_IMM_RTN_gfx9
        (0x0a5,  60, 33694), // S_ATOMIC_UMIN_X2_SGPR_IMM_gfx9
        (0x0a5,  61, 33695), // S_ATOMIC_UMIN_X2_SGPR_RTN_alt_gfx9
        (0x0a5,  62, 33697), // S_ATOMIC_UMIN_X2_SGPR_RTN_vi
        (0x0a5,  63, 33698), // S_ATOMIC_UMIN_X2_SGPR_alt_gfx9
        (0x0a5,  64, 33700), // S_ATOMIC_UMIN_X2_SGPR_vi
        (0x0a6,  57, 33548), // S_ATOMIC_SMAX_X2_IMM_RTN_vi
        (0x0a6,  58, 33550), // S_ATOMIC_SMAX_X2_IMM_vi
        (0x0a6,  59, 33552), // S_ATOMIC_SMAX_X2_SGPR_IMM_RTN_gfx9
        (0x0a6,  60, 33554), // S_ATOMIC_SMAX_X2_SGPR_IMM_gfx9
        (0x0a6,  61, 33555), // S_ATOMIC_SMAX_X2_SGPR_RTN_alt_gfx9
        (0x0a6,  62, 33557), // S_ATOMIC_SMAX_X2_SGPR_RTN_vi
        (0x0a6,  63, 33558), // S_ATOMIC_SMAX_X2_SGPR_alt_gfx9
        (0x0a6,  64, 33560), // S_ATOMIC_SMAX_X2_SGPR_vi
        (0x0a7,  57, 33660), // S_ATOMIC_UMAX_X2_IMM_RTN_vi
        (0x0a7,  58, 33662), // S_ATOMIC_UMAX_X2_IMM_vi
        (0x0a7,  59, 33664), // S_ATOMIC_UMAX_X2_SGPR_IMM_RTN_gfx9
        (0x0a7,  60, 33666), // S_ATOMIC_UMAX_X2_SGPR_IMM_gfx9
        (0x0a7,  61, 33667), // S_ATOMIC_UMAX_X2_SGPR_RTN_alt_gfx9
        (0x0a7,  62, 33669), // S_ATOMIC_UMAX_X2_SGPR_RTN_vi
        (0x0a7,  63, 33670), // S_ATOMIC_UMAX_X2_SGPR_alt_gfx9
        (0x0a7,  64, 33672), // S_ATOMIC_UMAX_X2_SGPR_vi
        (0x0a8,  57, 33408), // S_ATOMIC_AND_X2_IMM_RTN_vi
        (0x0a8,  58, 33410), // S_ATOMIC_AND_X2_IMM_vi
        (0x0a8,  59, 33412), // S_ATOMIC_AND_X2_SGPR_IMM_RTN_gfx9
        (0x0a8,  60, 33414), // S_ATOMIC_AND_X2_SGPR_IMM_gfx9
        (0x0a8,  61, 33415), // S_ATOMIC_AND_X2_SGPR_RTN_alt_gfx9
        (0x0a8,  62, 33417), // S_ATOMIC_AND_X2_SGPR_RTN_vi
        (0x0a8,  63, 33418), // S_ATOMIC_AND_X2_SGPR_alt_gfx9
        (0x0a8,  64, 33420), // S_ATOMIC_AND_X2_SGPR_vi
        (0x0a9,  57, 33520), // S_ATOMIC_OR_X2_IMM_RTN_vi
        (0x0a9,  58, 33522), // S_ATOMIC_OR_X2_IMM_vi
        (0x0a9,  59, 33524), // S_ATOMIC_OR_X2_SGPR_IMM_RTN_gfx9
        (0x0a9,  60, 33526), // S_ATOMIC_OR_X2_SGPR_IMM_gfx9
        (0x0a9,  61, 33527), // S_ATOMIC_OR_X2_SGPR_RTN_alt_gfx9
        (0x0a9,  62, 33529), // S_ATOMIC_OR_X2_SGPR_RTN_vi
        (0x0a9,  63, 33530), // S_ATOMIC_OR_X2_SGPR_alt_gfx9
        (0x0a9,  64, 33532), // S_ATOMIC_OR_X2_SGPR_vi
        (0x0aa,  57, 33716), // S_ATOMIC_XOR_X2_IMM_RTN_vi
        (0x0aa,  58, 33718), // S_ATOMIC_XOR_X2_IMM_vi
        (0x0aa,  59, 33720), // S_ATOMIC_XOR_X2_SGPR_IMM_RTN_gfx9
        (0x0aa,  60, 33722), // S_ATOMIC_XOR_X2_SGPR_IMM_gfx9
        (0x0aa,  61, 33723), // S_ATOMIC_XOR_X2_SGPR_RTN_alt_gfx9
        (0x0aa,  62, 33725), // S_ATOMIC_XOR_X2_SGPR_RTN_vi
        (0x0aa,  63, 33726), // S_ATOMIC_XOR_X2_SGPR_alt_gfx9
        (0x0aa,  64, 33728), // S_ATOMIC_XOR_X2_SGPR_vi
        (0x0ab,  57, 33492), // S_ATOMIC_INC_X2_IMM_RTN_vi
        (0x0ab,  58, 33494), // S_ATOMIC_INC_X2_IMM_vi
        (0x0ab,  59, 33496), // S_ATOMIC_INC_X2_SGPR_IMM_RTN_gfx9
        (0x0ab,  60, 33498), // S_ATOMIC_INC_X2_SGPR_IMM_gfx9
        (0x0ab,  61, 33499), // S_ATOMIC_INC_X2_SGPR_RTN_alt_gfx9
        (0x0ab,  62, 33501), // S_ATOMIC_INC_X2_SGPR_RTN_vi
        (0x0ab,  63, 33502), // S_ATOMIC_INC_X2_SGPR_alt_gfx9
        (0x0ab,  64, 33504), // S_ATOMIC_INC_X2_SGPR_vi
        (0x0ac,  57, 33464), // S_ATOMIC_DEC_X2_IMM_RTN_vi
        (0x0ac,  58, 33466), // S_ATOMIC_DEC_X2_IMM_vi
        (0x0ac,  59, 33468), // S_ATOMIC_DEC_X2_SGPR_IMM_RTN_gfx9
        (0x0ac,  60, 33470), // S_ATOMIC_DEC_X2_SGPR_IMM_gfx9
        (0x0ac,  61, 33471), // S_ATOMIC_DEC_X2_SGPR_RTN_alt_gfx9
        (0x0ac,  62, 33473), // S_ATOMIC_DEC_X2_SGPR_RTN_vi
        (0x0ac,  63, 33474), // S_ATOMIC_DEC_X2_SGPR_alt_gfx9
        (0x0ac,  64, 33476), // S_ATOMIC_DEC_X2_SGPR_vi
    ] },
    // VOP3
    Format { prefix: "110100", opcode: Field::bits(25, 16), rows: &[
        (0x010,  65, 38403), // V_CMP_CLASS_F32_e64_vi
        (0x011,  65, 36513), // V_CMPX_CLASS_F32_e64_vi
        (0x012,  65, 38416), // V_CMP_CLASS_F64_e64_vi
        (0x013,  65, 36526), // V_CMPX_CLASS_F64_e64_vi
        (0x014,  65, 38334), // V_CMP_CLASS_F16_e64_vi
        (0x015,  65, 36468), // V_CMPX_CLASS_F16_e64_vi
        (0x020,  66, 38678), // V_CMP_F_F16_e64_vi
        (0x021,  66, 39654), // V_CMP_LT_F16_e64_vi
        (0x022,  66, 38420), // V_CMP_EQ_F16_e64_vi
        (0x023,  66, 39310), // V_CMP_LE_F16_e64_vi
        (0x024,  66, 39052), // V_CMP_GT_F16_e64_vi
        (0x025,  66, 39568), // V_CMP_LG_F16_e64_vi
        (0x026,  66, 38794), // V_CMP_GE_F16_e64_vi
        (0x027,  66, 40600), // V_CMP_O_F16_e64_vi
        (0x028,  66, 40802), // V_CMP_U_F16_e64_vi
        (0x029,  66, 40170), // V_CMP_NGE_F16_e64_vi
        (0x02a,  66, 40428), // V_CMP_NLG_F16_e64_vi
        (0x02b,  66, 40256), // V_CMP_NGT_F16_e64_vi
        (0x02c,  66, 40342), // V_CMP_NLE_F16_e64_vi
        (0x02d,  66, 39912), // V_CMP_NEQ_F16_e64_vi
        (0x02e,  66, 40514), // V_CMP_NLT_F16_e64_vi
        (0x02f,  66, 40686), // V_CMP_TRU_F16_e64_vi
        (0x030,  66, 36716), // V_CMPX_F_F16_e64_vi
        (0x031,  66, 37432), // V_CMPX_LT_F16_e64_vi
        (0x032,  66, 36530), // V_CMPX_EQ_F16_e64_vi
        (0x033,  66, 37184), // V_CMPX_LE_F16_e64_vi
        (0x034,  66, 36998), // V_CMPX_GT_F16_e64_vi
        (0x035,  66, 37370), // V_CMPX_LG_F16_e64_vi
        (0x036,  66, 36812), // V_CMPX_GE_F16_e64_vi
        (0x037,  66, 38114), // V_CMPX_O_F16_e64_vi
        (0x038,  66, 38272), // V_CMPX_U_F16_e64_vi
        (0x039,  66, 37804), // V_CMPX_NGE_F16_e64_vi
        (0x03a,  66, 37990), // V_CMPX_NLG_F16_e64_vi
        (0x03b,  66, 37866), // V_CMPX_NGT_F16_e64_vi
        (0x03c,  66, 37928), // V_CMPX_NLE_F16_e64_vi
        (0x03d,  66, 37618), // V_CMPX_NEQ_F16_e64_vi
        (0x03e,  66, 38052), // V_CMPX_NLT_F16_e64_vi
        (0x03f,  66, 38176), // V_CMPX_TRU_F16_e64_vi
        (0x040,  66, 38717), // V_CMP_F_F32_e64_vi
        (0x041,  66, 39723), // V_CMP_LT_F32_e64_vi
        (0x042,  66, 38489), // V_CMP_EQ_F32_e64_vi
        (0x043,  66, 39379), // V_CMP_LE_F32_e64_vi
        (0x044,  66, 39121), // V_CMP_GT_F32_e64_vi
        (0x045,  66, 39637), // V_CMP_LG_F32_e64_vi
        (0x046,  66, 38863), // V_CMP_GE_F32_e64_vi
        (0x047,  66, 40669), // V_CMP_O_F32_e64_vi
        (0x048,  66, 40871), // V_CMP_U_F32_e64_vi
        (0x049,  66, 40239), // V_CMP_NGE_F32_e64_vi
        (0x04a,  66, 40497), // V_CMP_NLG_F32_e64_vi
        (0x04b,  66, 40325), // V_CMP_NGT_F32_e64_vi
        (0x04c,  66, 40411), // V_CMP_NLE_F32_e64_vi
        (0x04d,  66, 39981), // V_CMP_NEQ_F32_e64_vi
        (0x04e,  66, 40583), // V_CMP_NLT_F32_e64_vi
        (0x04f,  66, 40695), // V_CMP_TRU_F32_e64_vi
        (0x050,  66, 36743), // V_CMPX_F_F32_e64_vi
        (0x051,  66, 37477), // V_CMPX_LT_F32_e64_vi
        (0x052,  66, 36575), // V_CMPX_EQ_F32_e64_vi
        (0x053,  66, 37229), // V_CMPX_LE_F32_e64_vi
        (0x054,  66, 37043), // V_CMPX_GT_F32_e64_vi
        (0x055,  66, 37415), // V_CMPX_LG_F32_e64_vi
        (0x056,  66, 36857), // V_CMPX_GE_F32_e64_vi
        (0x057,  66, 38159), // V_CMPX_O_F32_e64_vi
        (0x058,  66, 38317), // V_CMPX_U_F32_e64_vi
        (0x059,  66, 37849), // V_CMPX_NGE_F32_e64_vi
        (0x05a,  66, 38035), // V_CMPX_NLG_F32_e64_vi
        (0x05b,  66, 37911), // V_CMPX_NGT_F32_e64_vi
        (0x05c,  66, 37973), // V_CMPX_NLE_F32_e64_vi
        (0x05d,  66, 37663), // V_CMPX_NEQ_F32_e64_vi
        (0x05e,  66, 38097), // V_CMPX_NLT_F32_e64_vi
        (0x05f,  66, 38185), // V_CMPX_TRU_F32_e64_vi
        (0x060,  66, 38728), // V_CMP_F_F64_e64_vi
        (0x061,  66, 39736), // V_CMP_LT_F64_e64_vi
        (0x062,  66, 38502), // V_CMP_EQ_F64_e64_vi
        (0x063,  66, 39392), // V_CMP_LE_F64_e64_vi
        (0x064,  66, 39134), // V_CMP_GT_F64_e64_vi
        (0x065,  66, 39650), // V_CMP_LG_F64_e64_vi
        (0x066,  66, 38876), // V_CMP_GE_F64_e64_vi
        (0x067,  66, 40682), // V_CMP_O_F64_e64_vi
        (0x068,  66, 40884), // V_CMP_U_F64_e64_vi
        (0x069,  66, 40252), // V_CMP_NGE_F64_e64_vi
        (0x06a,  66, 40510), // V_CMP_NLG_F64_e64_vi
        (0x06b,  66, 40338), // V_CMP_NGT_F64_e64_vi
        (0x06c,  66, 40424), // V_CMP_NLE_F64_e64_vi
        (0x06d,  66, 39994), // V_CMP_NEQ_F64_e64_vi
        (0x06e,  66, 40596), // V_CMP_NLT_F64_e64_vi
        (0x06f,  66, 40704), // V_CMP_TRU_F64_e64_vi
        (0x070,  66, 36754), // V_CMPX_F_F64_e64_vi
        (0x071,  66, 37490), // V_CMPX_LT_F64_e64_vi
        (0x072,  66, 36588), // V_CMPX_EQ_F64_e64_vi
        (0x073,  66, 37242), // V_CMPX_LE_F64_e64_vi
        (0x074,  66, 37056), // V_CMPX_GT_F64_e64_vi
        (0x075,  66, 37428), // V_CMPX_LG_F64_e64_vi
        (0x076,  66, 36870), // V_CMPX_GE_F64_e64_vi
        (0x077,  66, 38172), // V_CMPX_O_F64_e64_vi
        (0x078,  66, 38330), // V_CMPX_U_F64_e64_vi
        (0x079,  66, 37862), // V_CMPX_NGE_F64_e64_vi
        (0x07a,  66, 38048), // V_CMPX_NLG_F64_e64_vi
        (0x07b,  66, 37924), // V_CMPX_NGT_F64_e64_vi
        (0x07c,  66, 37986), // V_CMPX_NLE_F64_e64_vi
        (0x07d,  66, 37676), // V_CMPX_NEQ_F64_e64_vi
        (0x07e,  66, 38110), // V_CMPX_NLT_F64_e64_vi
        (0x07f,  66, 38194), // V_CMPX_TRU_F64_e64_vi
        (0x0a0,  67, 38730), // V_CMP_F_I16_e64_vi
        (0x0a1,  67, 39740), // V_CMP_LT_I16_e64_vi
        (0x0a2,  67, 38506), // V_CMP_EQ_I16_e64_vi
        (0x0a3,  67, 39396), // V_CMP_LE_I16_e64_vi
        (0x0a4,  67, 39138), // V_CMP_GT_I16_e64_vi
        (0x0a5,  67, 39998), // V_CMP_NE_I16_e64_vi
        (0x0a6,  67, 38880), // V_CMP_GE_I16_e64_vi
        (0x0a7,  67, 40738), // V_CMP_T_I16_e64_vi
        (0x0a8,  67, 38761), // V_CMP_F_U16_e64_vi
        (0x0a9,  67, 39826), // V_CMP_LT_U16_e64_vi
        (0x0aa,  67, 38592), // V_CMP_EQ_U16_e64_vi
        (0x0ab,  67, 39482), // V_CMP_LE_U16_e64_vi
        (0x0ac,  67, 39224), // V_CMP_GT_U16_e64_vi
        (0x0ad,  67, 40084), // V_CMP_NE_U16_e64_vi
        (0x0ae,  67, 38966), // V_CMP_GE_U16_e64_vi
        (0x0af,  67, 40769), // V_CMP_T_U16_e64_vi
        (0x0b0,  67, 36756), // V_CMPX_F_I16_e64_vi
        (0x0b1,  67, 37494), // V_CMPX_LT_I16_e64_vi
        (0x0b2,  67, 36592), // V_CMPX_EQ_I16_e64_vi
        (0x0b3,  67, 37246), // V_CMPX_LE_I16_e64_vi
        (0x0b4,  67, 37060), // V_CMPX_GT_I16_e64_vi
        (0x0b5,  67, 37680), // V_CMPX_NE_I16_e64_vi
        (0x0b6,  67, 36874), // V_CMPX_GE_I16_e64_vi
        (0x0b7,  67, 38216), // V_CMPX_T_I16_e64_vi
        (0x0b8,  67, 36783), // V_CMPX_F_U16_e64_vi
        (0x0b9,  67, 37556), // V_CMPX_LT_U16_e64_vi
        (0x0ba,  67, 36654), // V_CMPX_EQ_U16_e64_vi
        (0x0bb,  67, 37308), // V_CMPX_LE_U16_e64_vi
        (0x0bc,  67, 37122), // V_CMPX_GT_U16_e64_vi
        (0x0bd,  67, 37742), // V_CMPX_NE_U16_e64_vi
        (0x0be,  67, 36936), // V_CMPX_GE_U16_e64_vi
        (0x0bf,  67, 38243), // V_CMPX_T_U16_e64_vi
        (0x0c0,  67, 38748), // V_CMP_F_I32_e64_vi
        (0x0c1,  67, 39809), // V_CMP_LT_I32_e64_vi
        (0x0c2,  67, 38575), // V_CMP_EQ_I32_e64_vi
        (0x0c3,  67, 39465), // V_CMP_LE_I32_e64_vi
        (0x0c4,  67, 39207), // V_CMP_GT_I32_e64_vi
        (0x0c5,  67, 40067), // V_CMP_NE_I32_e64_vi
        (0x0c6,  67, 38949), // V_CMP_GE_I32_e64_vi
        (0x0c7,  67, 40756), // V_CMP_T_I32_e64_vi
        (0x0c8,  67, 38779), // V_CMP_F_U32_e64_vi
        (0x0c9,  67, 39895), // V_CMP_LT_U32_e64_vi
        (0x0ca,  67, 38661), // V_CMP_EQ_U32_e64_vi
        (0x0cb,  67, 39551), // V_CMP_LE_U32_e64_vi
        (0x0cc,  67, 39293), // V_CMP_GT_U32_e64_vi
        (0x0cd,  67, 40153), // V_CMP_NE_U32_e64_vi
        (0x0ce,  67, 39035), // V_CMP_GE_U32_e64_vi
        (0x0cf,  67, 40787), // V_CMP_T_U32_e64_vi
        (0x0d0,  67, 36770), // V_CMPX_F_I32_e64_vi
        (0x0d1,  67, 37539), // V_CMPX_LT_I32_e64_vi
        (0x0d2,  67, 36637), // V_CMPX_EQ_I32_e64_vi
        (0x0d3,  67, 37291), // V_CMPX_LE_I32_e64_vi
        (0x0d4,  67, 37105), // V_CMPX_GT_I32_e64_vi
        (0x0d5,  67, 37725), // V_CMPX_NE_I32_e64_vi
        (0x0d6,  67, 36919), // V_CMPX_GE_I32_e64_vi
        (0x0d7,  67, 38230), // V_CMPX_T_I32_e64_vi
        (0x0d8,  67, 36797), // V_CMPX_F_U32_e64_vi
        (0x0d9,  67, 37601), // V_CMPX_LT_U32_e64_vi
        (0x0da,  67, 36699), // V_CMPX_EQ_U32_e64_vi
        (0x0db,  67, 37353), // V_CMPX_LE_U32_e64_vi
        (0x0dc,  67, 37167), // V_CMPX_GT_U32_e64_vi
        (0x0dd,  67, 37787), // V_CMPX_NE_U32_e64_vi
        (0x0de,  67, 36981), // V_CMPX_GE_U32_e64_vi
        (0x0df,  67, 38257), // V_CMPX_T_U32_e64_vi
        (0x0e0,  67, 38759), // V_CMP_F_I64_e64_vi
        (0x0e1,  67, 39822), // V_CMP_LT_I64_e64_vi
        (0x0e2,  67, 38588), // V_CMP_EQ_I64_e64_vi
        (0x0e3,  67, 39478), // V_CMP_LE_I64_e64_vi
        (0x0e4,  67, 39220), // V_CMP_GT_I64_e64_vi
        (0x0e5,  67, 40080), // V_CMP_NE_I64_e64_vi
        (0x0e6,  67, 38962), // V_CMP_GE_I64_e64_vi
        (0x0e7,  67, 40767), // V_CMP_T_I64_e64_vi
        (0x0e8,  67, 38790), // V_CMP_F_U64_e64_vi
        (0x0e9,  67, 39908), // V_CMP_LT_U64_e64_vi
        (0x0ea,  67, 38674), // V_CMP_EQ_U64_e64_vi
        (0x0eb,  67, 39564), // V_CMP_LE_U64_e64_vi
        (0x0ec,  67, 39306), // V_CMP_GT_U64_e64_vi
        (0x0ed,  67, 40166), // V_CMP_NE_U64_e64_vi
        (0x0ee,  67, 39048), // V_CMP_GE_U64_e64_vi
        (0x0ef,  67, 40798), // V_CMP_T_U64_e64_vi
        (0x0f0,  67, 36781), // V_CMPX_F_I64_e64_vi
        (0x0f1,  67, 37552), // V_CMPX_LT_I64_e64_vi
        (0x0f2,  67, 36650), // V_CMPX_EQ_I64_e64_vi
        (0x0f3,  67, 37304), // V_CMPX_LE_I64_e64_vi
        (0x0f4,  67, 37118), // V_CMPX_GT_I64_e64_vi
        (0x0f5,  67, 37738), // V_CMPX_NE_I64_e64_vi
        (0x0f6,  67, 36932), // V_CMPX_GE_I64_e64_vi
        (0x0f7,  67, 38241), // V_CMPX_T_I64_e64_vi
        (0x0f8,  67, 36808), // V_CMPX_F_U64_e64_vi
        (0x0f9,  67, 37614), // V_CMPX_LT_U64_e64_vi
        (0x0fa,  67, 36712), // V_CMPX_EQ_U64_e64_vi
        (0x0fb,  67, 37366), // V_CMPX_LE_U64_e64_vi
        (0x0fc,  67, 37180), // V_CMPX_GT_U64_e64_vi
        (0x0fd,  67, 37800), // V_CMPX_NE_U64_e64_vi
        (0x0fe,  67, 36994), // V_CMPX_GE_U64_e64_vi
        (0x0ff,  67, 38268), // V_CMPX_T_U64_e64_vi
        (0x100,  68, 40929), // V_CNDMASK_B32_e64_vi
        (0x101,  69, 35916), // V_ADD_F32_e64_vi
        (0x102,  69, 46875), // V_SUB_F32_e64_vi
        (0x103,  69, 46743), // V_SUBREV_F32_e64_vi
        (0x104,  70, 43779), // V_FMAC_F64_e64_gfx90a
        (0x104,  71, 45724), // V_MUL_LEGACY_F32_e64_vi
        (0x105,  69, 45617), // V_MUL_F32_e64_vi
        (0x106,  72, 45711), // V_MUL_I32_I24_e64_vi
        (0x107,  67, 45649), // V_MUL_HI_I32_I24_e64_vi
        (0x108,  72, 45776), // V_MUL_U32_U24_e64_vi
        (0x109,  67, 45680), // V_MUL_HI_U32_U24_e64_vi
        (0x10a,  69, 45281), // V_MIN_F32_e64_vi
        (0x10b,  69, 44682), // V_MAX_F32_e64_vi
        (0x10c,  67, 45327), // V_MIN_I32_e64_vi
        (0x10d,  67, 44728), // V_MAX_I32_e64_vi
        (0x10e,  67, 45395), // V_MIN_U32_e64_vi
        (0x10f,  67, 44796), // V_MAX_U32_e64_vi
        (0x110,  67, 44368), // V_LSHRREV_B32_e64_vi
        (0x111,  67, 36133), // V_ASHRREV_I32_e64_vi
        (0x112,  67, 44297), // V_LSHLREV_B32_e64_vi
        (0x113,  67, 36083), // V_AND_B32_e64_vi
        (0x114,  67, 45886), // V_OR_B32_e64_vi
        (0x115,  67, 47274), // V_XOR_B32_e64_vi
        (0x116,  73, 42183), // V_DOT2C_F32_BF16_e64_vi
        (0x116,  74, 44393), // V_MAC_F32_e64_vi
        (0x119,  75, 35860), // V_ADD_CO_U32_e64_gfx9
        (0x11a,  75, 46819), // V_SUB_CO_U32_e64_gfx9
        (0x11b,  75, 46687), // V_SUBREV_CO_U32_e64_gfx9
        (0x11c,  76, 35812), // V_ADDC_CO_U32_e64_gfx9
        (0x11d,  76, 46639), // V_SUBB_CO_U32_e64_gfx9
        (0x11e,  76, 46629), // V_SUBBREV_CO_U32_e64_gfx9
        (0x11f,  69, 35868), // V_ADD_F16_e64_vi
        (0x120,  69, 46827), // V_SUB_F16_e64_vi
        (0x121,  69, 46695), // V_SUBREV_F16_e64_vi
        (0x122,  69, 45569), // V_MUL_F16_e64_vi
        (0x123,  69, 44383), // V_MAC_F16_e64_vi
        (0x126,  72, 36004), // V_ADD_U16_e64_vi
        (0x127,  72, 46935), // V_SUB_U16_e64_vi
        (0x128,  72, 46768), // V_SUBREV_U16_e64_vi
        (0x129,  67, 45733), // V_MUL_LO_U16_e64_vi
        (0x12a,  67, 44261), // V_LSHLREV_B16_e64_vi
        (0x12b,  67, 44332), // V_LSHRREV_B16_e64_vi
        (0x12c,  67, 36097), // V_ASHRREV_I16_e64_vi
        (0x12d,  69, 44664), // V_MAX_F16_e64_vi
        (0x12e,  69, 45263), // V_MIN_F16_e64_vi
        (0x12f,  67, 44760), // V_MAX_U16_e64_vi
        (0x130,  67, 44692), // V_MAX_I16_e64_vi
        (0x131,  67, 45359), // V_MIN_U16_e64_vi
        (0x132,  67, 45291), // V_MIN_I16_e64_vi
        (0x133,  69, 44126), // V_LDEXP_F16_e64_vi
        (0x134,  72, 36011), // V_ADD_U32_e64_gfx9
        (0x135,  72, 46942), // V_SUB_U32_e64_gfx9
        (0x136,  72, 46775), // V_SUBREV_U32_e64_gfx9
        (0x137,  77, 42189), // V_DOT2C_F32_F16_e64_vi
        (0x138,  78, 42192), // V_DOT2C_I32_I16_e64_vi
        (0x139,  78, 42241), // V_DOT4C_I32_I8_e64_vi
        (0x13a,  78, 42267), // V_DOT8C_I32_I4_e64_vi
        (0x13b,  79, 43771), // V_FMAC_F32_e64_vi
        (0x13c,  77, 45973), // V_PK_FMAC_F16_e64_gfx9
        (0x13d,  80, 47231), // V_XNOR_B32_e64_vi
        (0x140,  81, 45794), // V_NOP_e64_vi
        (0x141,  82, 45513), // V_MOV_B32_e64_vi
        (0x143,  83, 41555), // V_CVT_I32_F64_e64_vi
        (0x144,  84, 41447), // V_CVT_F64_I32_e64_vi
        (0x145,  84, 41298), // V_CVT_F32_I32_e64_vi
        (0x146,  84, 41322), // V_CVT_F32_U32_e64_vi
        (0x147,  83, 42085), // V_CVT_U32_F32_e64_vi
        (0x148,  83, 41539), // V_CVT_I32_F32_e64_vi
        (0x14a,  83, 41097), // V_CVT_F16_F32_e64_vi
        (0x14b,  83, 41239), // V_CVT_F32_F16_e64_vi
        (0x14c,  85, 41896), // V_CVT_RPI_I32_F32_e64_vi
        (0x14d,  85, 41481), // V_CVT_FLR_I32_F32_e64_vi
        (0x14e,  84, 41680), // V_CVT_OFF_F32_I4_e64_vi
        (0x14f,  83, 41255), // V_CVT_F32_F64_e64_vi
        (0x150,  83, 41434), // V_CVT_F64_F32_e64_vi
        (0x151,  84, 41346), // V_CVT_F32_UBYTE0_e64_vi
        (0x152,  84, 41370), // V_CVT_F32_UBYTE1_e64_vi
        (0x153,  84, 41394), // V_CVT_F32_UBYTE2_e64_vi
        (0x154,  84, 41418), // V_CVT_F32_UBYTE3_e64_vi
        (0x155,  83, 42101), // V_CVT_U32_F64_e64_vi
        (0x156,  84, 41460), // V_CVT_F64_U32_e64_vi
        (0x157,  83, 47110), // V_TRUNC_F64_e64_vi
        (0x158,  83, 36306), // V_CEIL_F64_e64_vi
        (0x159,  83, 46262), // V_RNDNE_F64_e64_vi
        (0x15a,  83, 43712), // V_FLOOR_F64_e64_vi
        (0x15b,  83, 43914), // V_FRACT_F32_e64_vi
        (0x15c,  83, 47094), // V_TRUNC_F32_e64_vi
        (0x15d,  83, 36290), // V_CEIL_F32_e64_vi
        (0x15e,  83, 46246), // V_RNDNE_F32_e64_vi
        (0x15f,  83, 43696), // V_FLOOR_F32_e64_vi
        (0x160,  83, 43595), // V_EXP_F32_e64_vi
        (0x161,  83, 44248), // V_LOG_F32_e64_vi
        (0x162,  83, 46141), // V_RCP_F32_e64_vi
        (0x163,  83, 46176), // V_RCP_IFLAG_F32_e64_vi
        (0x164,  83, 46333), // V_RSQ_F32_e64_vi
        (0x165,  83, 46155), // V_RCP_F64_e64_vi
        (0x166,  83, 46347), // V_RSQ_F64_e64_vi
        (0x167,  83, 46612), // V_SQRT_F32_e64_vi
        (0x168,  83, 46626), // V_SQRT_F64_e64_vi
        (0x169,  83, 46514), // V_SIN_F32_e64_vi
        (0x16a,  83, 41001), // V_COS_F32_e64_vi
        (0x16b,  82, 45842), // V_NOT_B32_e64_vi
        (0x16c,  82, 36221), // V_BFREV_B32_e64_vi
        (0x16d,  82, 43626), // V_FFBH_U32_e64_vi
        (0x16e,  82, 43638), // V_FFBL_B32_e64_vi
        (0x16f,  82, 43614), // V_FFBH_I32_e64_vi
        (0x170,  83, 44001), // V_FREXP_EXP_I32_F64_e64_vi
        (0x171,  83, 44072), // V_FREXP_MANT_F64_e64_vi
        (0x172,  83, 43930), // V_FRACT_F64_e64_vi
        (0x173,  85, 43985), // V_FREXP_EXP_I32_F32_e64_vi
        (0x174,  83, 44056), // V_FREXP_MANT_F32_e64_vi
        (0x175,  81, 36312), // V_CLREXCP_e64_vi
        (0x177,  82, 46446), // V_SCREEN_PARTITION_4SE_B32_e64_vi
        (0x178,  86, 45523), // V_MOV_B64_e64_vi
        (0x179,  84, 41177), // V_CVT_F16_U16_e64_vi
        (0x17a,  84, 41143), // V_CVT_F16_I16_e64_vi
        (0x17b,  83, 42061), // V_CVT_U16_F16_e64_vi
        (0x17c,  83, 41515), // V_CVT_I16_F16_e64_vi
        (0x17d,  83, 46093), // V_RCP_F16_e64_vi
        (0x17e,  83, 46564), // V_SQRT_F16_e64_vi
        (0x17f,  83, 46285), // V_RSQ_F16_e64_vi
        (0x180,  83, 44200), // V_LOG_F16_e64_vi
        (0x181,  83, 43547), // V_EXP_F16_e64_vi
        (0x182,  83, 44032), // V_FREXP_MANT_F16_e64_vi
        (0x183,  83, 43961), // V_FREXP_EXP_I16_F16_e64_vi
        (0x184,  83, 43648), // V_FLOOR_F16_e64_vi
        (0x185,  83, 36242), // V_CEIL_F16_e64_vi
        (0x186,  83, 47070), // V_TRUNC_F16_e64_vi
        (0x187,  83, 46222), // V_RNDNE_F16_e64_vi
        (0x188,  83, 43890), // V_FRACT_F16_e64_vi
        (0x189,  83, 46490), // V_SIN_F16_e64_vi
        (0x18a,  83, 40977), // V_COS_F16_e64_vi
        (0x18b,  83, 43603), // V_EXP_LEGACY_F32_e64_vi
        (0x18c,  83, 44256), // V_LOG_LEGACY_F32_e64_vi
        (0x18d,  83, 41622), // V_CVT_NORM_I16_F16_e64_vi
        (0x18e,  83, 41656), // V_CVT_NORM_U16_F16_e64_vi
        (0x18f,  82, 46440), // V_SAT_PK_U8_I16_e64_vi
        (0x194,  87, 41276), // V_CVT_F32_FP8_e64_vi
        (0x195,  87, 41205), // V_CVT_F32_BF8_e64_vi
        (0x196,  87, 41768), // V_CVT_PK_F32_FP8_e64_vi
        (0x197,  87, 41760), // V_CVT_PK_F32_BF8_e64_vi
        (0x198,  88, 46064), // V_PRNG_B32_e64_vi
        (0x199,  88, 45910), // V_PERMLANE16_SWAP_B32_e64_gfx9
        (0x19a,  88, 45913), // V_PERMLANE32_SWAP_B32_e64_gfx9
        (0x19b,  89, 41183), // V_CVT_F32_BF16_e64_vi
        (0x1c0,  90, 44461), // V_MAD_LEGACY_F32_vi
        (0x1c1,  90, 44415), // V_MAD_F32_vi
        (0x1c2,  91, 44453), // V_MAD_I32_I24_vi
        (0x1c3,  91, 44508), // V_MAD_U32_U24_vi
        (0x1c4,  92, 41025), // V_CUBEID_F32_vi
        (0x1c5,  92, 41043), // V_CUBESC_F32_vi
        (0x1c6,  92, 41052), // V_CUBETC_F32_vi
        (0x1c7,  92, 41034), // V_CUBEMA_F32_vi
        (0x1c8,  93, 36181), // V_BFE_U32_vi
        (0x1c9,  93, 36172), // V_BFE_I32_vi
        (0x1ca,  93, 36190), // V_BFI_B32_vi
        (0x1cb,  92, 43817), // V_FMA_F32_vi
        (0x1cc,  92, 43824), // V_FMA_F64_vi
        (0x1cd,  93, 44179), // V_LERP_U8_vi
        (0x1ce,  91, 36033), // V_ALIGNBIT_B32_opsel_gfx9
        (0x1cf,  91, 36049), // V_ALIGNBYTE_B32_opsel_gfx9
        (0x1d0,  92, 45127), // V_MIN3_F32_vi
        (0x1d1,  93, 45150), // V_MIN3_I32_vi
        (0x1d2,  93, 45182), // V_MIN3_U32_vi
        (0x1d3,  92, 44528), // V_MAX3_F32_vi
        (0x1d4,  93, 44551), // V_MAX3_I32_vi
        (0x1d5,  93, 44583), // V_MAX3_U32_vi
        (0x1d6,  92, 44835), // V_MED3_F32_vi
        (0x1d7,  93, 44858), // V_MED3_I32_vi
        (0x1d8,  93, 44890), // V_MED3_U32_vi
        (0x1d9,  91, 46385), // V_SAD_U8_vi
        (0x1da,  91, 46358), // V_SAD_HI_U8_vi
        (0x1db,  91, 46367), // V_SAD_U16_vi
        (0x1dc,  91, 46376), // V_SAD_U32_vi
        (0x1dd,  94, 41887), // V_CVT_PK_U8_F32_vi
        (0x1de,  92, 42145), // V_DIV_FIXUP_F32_vi
        (0x1df,  92, 42152), // V_DIV_FIXUP_F64_vi
        (0x1e0,  92, 42170), // V_DIV_SCALE_F32_vi
        (0x1e1,  92, 42177), // V_DIV_SCALE_F64_vi
        (0x1e2,  92, 42158), // V_DIV_FMAS_F32_vi
        (0x1e3,  92, 42165), // V_DIV_FMAS_F64_vi
        (0x1e4,  91, 45542), // V_MSAD_U8_vi
        (0x1e5,  91, 46070), // V_QSAD_PK_U16_U8_vi
        (0x1e6,  91, 45528), // V_MQSAD_PK_U16_U8_vi
        (0x1e7,  91, 45533), // V_MQSAD_U32_U8_vi
        (0x1e8,  76, 44514), // V_MAD_U64_U32_vi
        (0x1e9,  76, 44457), // V_MAD_I64_I32_vi
        (0x1ea,  92, 44458), // V_MAD_LEGACY_F16_gfx9
        (0x1eb,  91, 44463), // V_MAD_LEGACY_U16_gfx9
        (0x1ec,  91, 44462), // V_MAD_LEGACY_I16_gfx9
        (0x1ed,  93, 45932), // V_PERM_B32_vi
        (0x1ee,  92, 43825), // V_FMA_LEGACY_F16_gfx9
        (0x1ef,  92, 42153), // V_DIV_FIXUP_LEGACY_F16_gfx9
        (0x1f0,  66, 41686), // V_CVT_PKACCUM_U8_F32_e64_vi
        (0x1f1,  91, 44499), // V_MAD_U32_U16_vi
        (0x1f2,  91, 44444), // V_MAD_I32_I16_vi
        (0x1f3,  93, 47212), // V_XAD_U32_vi
        (0x1f4,  92, 45121), // V_MIN3_F16_vi
        (0x1f5,  91, 45141), // V_MIN3_I16_vi
        (0x1f6,  91, 45173), // V_MIN3_U16_vi
        (0x1f7,  92, 44522), // V_MAX3_F16_vi
        (0x1f8,  91, 44542), // V_MAX3_I16_vi
        (0x1f9,  91, 44574), // V_MAX3_U16_vi
        (0x1fa,  92, 44829), // V_MED3_F16_vi
        (0x1fb,  91, 44849), // V_MED3_I16_vi
        (0x1fc,  91, 44881), // V_MED3_U16_vi
        (0x1fd,  93, 44315), // V_LSHL_ADD_U32_vi
        (0x1fe,  93, 35939), // V_ADD_LSHL_U32_vi
        (0x1ff,  93, 35809), // V_ADD3_U32_vi
        (0x200,  93, 44329), // V_LSHL_OR_B32_vi
        (0x201,  93, 36094), // V_AND_OR_B32_vi
        (0x202,  93, 45853), // V_OR3_B32_vi
        (0x203,  92, 44411), // V_MAD_F16_gfx9_gfx9
        (0x204,  91, 44484), // V_MAD_U16_gfx9_gfx9
        (0x205,  91, 44429), // V_MAD_I16_gfx9_gfx9
        (0x206,  92, 43807), // V_FMA_F16_gfx9_gfx9
        (0x207,  92, 42139), // V_DIV_FIXUP_F16_gfx9_gfx9
        (0x208,  95, 44318), // V_LSHL_ADD_U64_vi
        (0x233,  96, 36231), // V_BITOP3_B16_gfx9
        (0x234,  97, 36235), // V_BITOP3_B32_gfx9
        (0x235,  98, 41948), // V_CVT_SCALEF32_PK_FP8_F32_vi
        (0x236,  98, 41936), // V_CVT_SCALEF32_PK_BF8_F32_vi
        (0x237,  98, 41954), // V_CVT_SCALEF32_SR_FP8_F32_vi
        (0x238,  98, 41951), // V_CVT_SCALEF32_SR_BF8_F32_vi
        (0x239,  99, 41942), // V_CVT_SCALEF32_PK_F32_FP8_vi
        (0x23a,  99, 41940), // V_CVT_SCALEF32_PK_F32_BF8_vi
        (0x23b,  99, 41905), // V_CVT_SCALEF32_F32_FP8_vi
        (0x23c,  99, 41904), // V_CVT_SCALEF32_F32_BF8_vi
        (0x23d,  98, 41945), // V_CVT_SCALEF32_PK_FP4_F32_vi
        (0x23e,  98, 41978), // V_CVT_SCALEF32_SR_PK_FP4_F32_vi
        (0x23f,  99, 41941), // V_CVT_SCALEF32_PK_F32_FP4_vi
        (0x240,  99, 41947), // V_CVT_SCALEF32_PK_FP8_F16_vi
        (0x241,  99, 41935), // V_CVT_SCALEF32_PK_BF8_F16_vi
        (0x242,  98, 41953), // V_CVT_SCALEF32_SR_FP8_F16_vi
        (0x243,  98, 41950), // V_CVT_SCALEF32_SR_BF8_F16_vi
        (0x244,  99, 41946), // V_CVT_SCALEF32_PK_FP8_BF16_vi
        (0x245,  99, 41934), // V_CVT_SCALEF32_PK_BF8_BF16_vi
        (0x246,  98, 41952), // V_CVT_SCALEF32_SR_FP8_BF16_vi
        (0x247,  98, 41949), // V_CVT_SCALEF32_SR_BF8_BF16_vi
        (0x248,  99, 41939), // V_CVT_SCALEF32_PK_F16_FP8_vi
        (0x249,  99, 41937), // V_CVT_SCALEF32_PK_F16_BF8_vi
        (0x24a,  99, 41903), // V_CVT_SCALEF32_F16_FP8_vi
        (0x24b,  99, 41902), // V_CVT_SCALEF32_F16_BF8_vi
        (0x24c, 100, 41944), // V_CVT_SCALEF32_PK_FP4_F16_vi
        (0x24d, 100, 41943), // V_CVT_SCALEF32_PK_FP4_BF16_vi
        (0x24e,  98, 41977), // V_CVT_SCALEF32_SR_PK_FP4_F16_vi
        (0x24f,  98, 41976), // V_CVT_SCALEF32_SR_PK_FP4_BF16_vi
        (0x250,  99, 41938), // V_CVT_SCALEF32_PK_F16_FP4_vi
        (0x251,  99, 41932), // V_CVT_SCALEF32_PK_BF16_FP4_vi
        (0x252, 101, 41901), // V_CVT_SCALEF32_2XPK16_FP6_F32_gfx9
        (0x253, 101, 41900), // V_CVT_SCALEF32_2XPK16_BF6_F32_gfx9
        (0x254, 101, 41966), // V_CVT_SCALEF32_SR_PK32_FP6_F32_gfx9
        (0x255, 101, 41963), // V_CVT_SCALEF32_SR_PK32_BF6_F32_gfx9
        (0x256, 102, 41919), // V_CVT_SCALEF32_PK32_F32_FP6_gfx9
        (0x257, 102, 41918), // V_CVT_SCALEF32_PK32_F32_BF6_gfx9
        (0x258, 102, 41921), // V_CVT_SCALEF32_PK32_FP6_F16_gfx9
        (0x259, 102, 41920), // V_CVT_SCALEF32_PK32_FP6_BF16_gfx9
        (0x25a, 102, 41915), // V_CVT_SCALEF32_PK32_BF6_F16_gfx9
        (0x25b, 102, 41914), // V_CVT_SCALEF32_PK32_BF6_BF16_gfx9
        (0x25c, 101, 41965), // V_CVT_SCALEF32_SR_PK32_FP6_F16_gfx9
        (0x25d, 101, 41964), // V_CVT_SCALEF32_SR_PK32_FP6_BF16_gfx9
        (0x25e, 101, 41962), // V_CVT_SCALEF32_SR_PK32_BF6_F16_gfx9
        (0x25f, 101, 41961), // V_CVT_SCALEF32_SR_PK32_BF6_BF16_gfx9
        (0x260, 102, 41917), // V_CVT_SCALEF32_PK32_F16_FP6_gfx9
        (0x261, 102, 41913), // V_CVT_SCALEF32_PK32_BF16_FP6_gfx9
        (0x262, 102, 41916), // V_CVT_SCALEF32_PK32_F16_BF6_gfx9
        (0x263, 102, 41912), // V_CVT_SCALEF32_PK32_BF16_BF6_gfx9
        (0x265,  98, 36149), // V_ASHR_PK_I8_I32_vi
        (0x266,  98, 36153), // V_ASHR_PK_U8_I32_vi
        (0x267,  73, 41745), // V_CVT_PK_F16_F32_gfx9
        (0x268, 103, 41710), // V_CVT_PK_BF16_F32_vi
        (0x269,  99, 41933), // V_CVT_SCALEF32_PK_BF16_FP8_vi
        (0x26a,  99, 41931), // V_CVT_SCALEF32_PK_BF16_BF8_vi
        (0x270, 104, 44097), // V_INTERP_P1_F32_e64_vi
        (0x271, 104, 44109), // V_INTERP_P2_F32_e64_vi
        (0x272, 105, 44075), // V_INTERP_MOV_F32_e64_vi
        (0x274, 106, 44090), // V_INTERP_P1LL_F16_vi
        (0x275, 107, 44092), // V_INTERP_P1LV_F16_vi
        (0x276, 108, 44115), // V_INTERP_P2_LEGACY_F16_gfx9
        (0x277, 108, 44106), // V_INTERP_P2_F16_opsel_gfx9
        (0x280,  69, 35927), // V_ADD_F64_vi
        (0x281,  69, 45628), // V_MUL_F64_vi
        (0x282,  69, 45288), // V_MIN_F64_vi
        (0x283,  69, 44689), // V_MAX_F64_vi
        (0x284,  69, 44170), // V_LDEXP_F64_vi
        (0x285,  67, 45755), // V_MUL_LO_U32_vi
        (0x286,  67, 45690), // V_MUL_HI_U32_vi
        (0x287,  67, 45659), // V_MUL_HI_I32_vi
        (0x288,  69, 44163), // V_LDEXP_F32_e64_vi
        (0x289,  67, 46191), // V_READLANE_B32_vi
        (0x28a,  67, 47204), // V_WRITELANE_B32_vi
        (0x28b,  67, 36163), // V_BCNT_U32_B32_e64_vi
        (0x28c,  67, 44821), // V_MBCNT_LO_U32_B32_e64_vi
        (0x28d,  67, 44811), // V_MBCNT_HI_U32_B32_e64_vi
        (0x28f,  67, 44307), // V_LSHLREV_B64_vi
        (0x290,  67, 44377), // V_LSHRREV_B64_vi
        (0x291,  67, 36142), // V_ASHRREV_I64_vi
        (0x292,  69, 47039), // V_TRIG_PREOP_F64_vi
        (0x293,  67, 36200), // V_BFM_B32_e64_vi
        (0x294,  66, 41692), // V_CVT_PKNORM_I16_F32_e64_vi
        (0x295,  66, 41698), // V_CVT_PKNORM_U16_F32_e64_vi
        (0x296,  69, 41705), // V_CVT_PKRTZ_F16_F32_e64_vi
        (0x297,  67, 41878), // V_CVT_PK_U16_U32_e64_vi
        (0x298,  67, 41814), // V_CVT_PK_I16_I32_e64_vi
        (0x299, 109, 41688), // V_CVT_PKNORM_I16_F16_vi
        (0x29a, 109, 41694), // V_CVT_PKNORM_U16_F16_vi
        (0x29c,  72, 35931), // V_ADD_I32_vi
        (0x29d,  72, 46882), // V_SUB_I32_vi
        (0x29e, 110, 35928), // V_ADD_I16_vi
        (0x29f, 110, 46879), // V_SUB_I16_vi
        (0x2a0, 109, 45903), // V_PACK_B32_F16_vi
        (0x2a1,  70, 45723), // V_MUL_LEGACY_F32_e64_gfx90a
        (0x2a2, 111, 41798), // V_CVT_PK_FP8_F32_vi
        (0x2a3, 111, 41729), // V_CVT_PK_BF8_F32_vi
        (0x2a4, 112, 42024), // V_CVT_SR_FP8_F32_vi
        (0x2a5, 112, 42007), // V_CVT_SR_BF8_F32_vi
        (0x2a6,  99, 42008), // V_CVT_SR_F16_F32_vi
        (0x2a7,  99, 41994), // V_CVT_SR_BF16_F32_vi
        (0x2a8, 113, 45192), // V_MINIMUM3_F32_vi
        (0x2a9, 113, 44593), // V_MAXIMUM3_F32_vi
    ] },
    // VINTRP
    Format { prefix: "110101", opcode: Field::bits(17, 16), rows: &[
        (0x000, 114, 44100), // V_INTERP_P1_F32_vi
        (0x001, 114, 44114), // V_INTERP_P2_F32_vi
        (0x002, 114, 44078), // V_INTERP_MOV_F32_vi
    ] },
    // DS
    Format { prefix: "110110", opcode: Field::bits(24, 17), rows: &[
        (0x000, 115, 15257), // DS_ADD_U32_vi
        (0x001, 115, 15913), // DS_SUB_U32_vi
        (0x002, 115, 15878), // DS_RSUB_U32_vi
        (0x003, 115, 15461), // DS_INC_U32_vi
        (0x004, 115, 15404), // DS_DEC_U32_vi
        (0x005, 115, 15585), // DS_MIN_I32_vi
        (0x006, 115, 15489), // DS_MAX_I32_vi
        (0x007, 115, 15657), // DS_MIN_U32_vi
        (0x008, 115, 15561), // DS_MAX_U32_vi
        (0x009, 115, 15269), // DS_AND_B32_vi
        (0x00a, 115, 15706), // DS_OR_B32_vi
        (0x00b, 115, 16060), // DS_XOR_B32_vi
        (0x00c, 116, 15669), // DS_MSKOR_B32_vi
        (0x00c, 117, 15670), // DS_MSKOR_B32_vi_agpr
        (0x00d, 115, 15984), // DS_WRITE_B32_vi
        (0x00e, 116, 15950), // DS_WRITE2_B32_vi
        (0x00e, 117, 15951), // DS_WRITE2_B32_vi_agpr
        (0x00f, 116, 15936), // DS_WRITE2ST64_B32_vi
        (0x00f, 117, 15937), // DS_WRITE2ST64_B32_vi_agpr
        (0x010, 116, 15328), // DS_CMPST_B32_vi
        (0x010, 117, 15329), // DS_CMPST_B32_vi_agpr
        (0x011, 116, 15338), // DS_CMPST_F32_vi
        (0x011, 117, 15339), // DS_CMPST_F32_vi_agpr
        (0x012, 115, 15573), // DS_MIN_F32_vi
        (0x013, 115, 15477), // DS_MAX_F32_vi
        (0x014, 118, 15697), // DS_NOP_vi
        (0x015, 115, 15217), // DS_ADD_F32_vi
        (0x017, 119, 15743), // DS_PK_ADD_F16_vi
        (0x018, 119, 15741), // DS_PK_ADD_BF16_vi
        (0x01d, 120, 15963), // DS_WRITE_ADDTID_B32_vi
        (0x01e, 115, 16000), // DS_WRITE_B8_vi
        (0x01f, 115, 15978), // DS_WRITE_B16_vi
        (0x020, 121, 15235), // DS_ADD_RTN_U32_vi
        (0x020, 122, 15236), // DS_ADD_RTN_U32_vi_agpr
        (0x021, 121, 15893), // DS_SUB_RTN_U32_vi
        (0x021, 122, 15894), // DS_SUB_RTN_U32_vi_agpr
        (0x022, 121, 15858), // DS_RSUB_RTN_U32_vi
        (0x022, 122, 15859), // DS_RSUB_RTN_U32_vi_agpr
        (0x023, 121, 15441), // DS_INC_RTN_U32_vi
        (0x023, 122, 15442), // DS_INC_RTN_U32_vi_agpr
        (0x024, 121, 15384), // DS_DEC_RTN_U32_vi
        (0x024, 122, 15385), // DS_DEC_RTN_U32_vi_agpr
        (0x025, 121, 15611), // DS_MIN_RTN_I32_vi
        (0x025, 122, 15612), // DS_MIN_RTN_I32_vi_agpr
        (0x026, 121, 15515), // DS_MAX_RTN_I32_vi
        (0x026, 122, 15516), // DS_MAX_RTN_I32_vi_agpr
        (0x027, 121, 15625), // DS_MIN_RTN_U32_vi
        (0x027, 122, 15626), // DS_MIN_RTN_U32_vi_agpr
        (0x028, 121, 15529), // DS_MAX_RTN_U32_vi
        (0x028, 122, 15530), // DS_MAX_RTN_U32_vi_agpr
        (0x029, 121, 15281), // DS_AND_RTN_B32_vi
        (0x029, 122, 15282), // DS_AND_RTN_B32_vi_agpr
        (0x02a, 121, 15718), // DS_OR_RTN_B32_vi
        (0x02a, 122, 15719), // DS_OR_RTN_B32_vi_agpr
        (0x02b, 121, 16072), // DS_XOR_RTN_B32_vi
        (0x02b, 122, 16073), // DS_XOR_RTN_B32_vi_agpr
        (0x02c, 123, 15683), // DS_MSKOR_RTN_B32_vi
        (0x02c, 124, 15684), // DS_MSKOR_RTN_B32_vi_agpr
        (0x02d, 121, 16046), // DS_WRXCHG_RTN_B32_vi
        (0x02d, 122, 16047), // DS_WRXCHG_RTN_B32_vi_agpr
        (0x02e, 123, 16032), // DS_WRXCHG2_RTN_B32_vi
        (0x02e, 124, 16033), // DS_WRXCHG2_RTN_B32_vi_agpr
        (0x02f, 123, 16018), // DS_WRXCHG2ST64_RTN_B32_vi
        (0x02f, 124, 16019), // DS_WRXCHG2ST64_RTN_B32_vi_agpr
        (0x030, 123, 15348), // DS_CMPST_RTN_B32_vi
        (0x030, 124, 15349), // DS_CMPST_RTN_B32_vi_agpr
        (0x031, 123, 15358), // DS_CMPST_RTN_F32_vi
        (0x031, 124, 15359), // DS_CMPST_RTN_F32_vi_agpr
        (0x032, 121, 15597), // DS_MIN_RTN_F32_vi
        (0x032, 122, 15598), // DS_MIN_RTN_F32_vi_agpr
        (0x033, 121, 15501), // DS_MAX_RTN_F32_vi
        (0x033, 122, 15502), // DS_MAX_RTN_F32_vi_agpr
        (0x034, 123, 15929), // DS_WRAP_RTN_B32_vi
        (0x034, 124, 15930), // DS_WRAP_RTN_B32_vi_agpr
        (0x035, 121, 15225), // DS_ADD_RTN_F32_vi
        (0x035, 122, 15226), // DS_ADD_RTN_F32_vi_agpr
        (0x036, 125, 15788), // DS_READ_B32_vi
        (0x037, 125, 15766), // DS_READ2_B32_vi
        (0x038, 125, 15754), // DS_READ2ST64_B32_vi
        (0x039, 125, 15824), // DS_READ_I8_vi
        (0x03a, 125, 15852), // DS_READ_U8_vi
        (0x03b, 125, 15810), // DS_READ_I16_vi
        (0x03c, 125, 15838), // DS_READ_U16_vi
        (0x03d, 125, 15925), // DS_SWIZZLE_B32_vi
        (0x03e, 126, 15738), // DS_PERMUTE_B32_vi
        (0x03e, 127, 15739), // DS_PERMUTE_B32_vi_agpr
        (0x03f, 126, 15307), // DS_BPERMUTE_B32_vi
        (0x03f, 127, 15308), // DS_BPERMUTE_B32_vi_agpr
        (0x040, 115, 15263), // DS_ADD_U64_vi
        (0x041, 115, 15919), // DS_SUB_U64_vi
        (0x042, 115, 15884), // DS_RSUB_U64_vi
        (0x043, 115, 15467), // DS_INC_U64_vi
        (0x044, 115, 15410), // DS_DEC_U64_vi
        (0x045, 115, 15591), // DS_MIN_I64_vi
        (0x046, 115, 15495), // DS_MAX_I64_vi
        (0x047, 115, 15663), // DS_MIN_U64_vi
        (0x048, 115, 15567), // DS_MAX_U64_vi
        (0x049, 115, 15275), // DS_AND_B64_vi
        (0x04a, 115, 15712), // DS_OR_B64_vi
        (0x04b, 115, 16066), // DS_XOR_B64_vi
        (0x04c, 116, 15676), // DS_MSKOR_B64_vi
        (0x04c, 117, 15677), // DS_MSKOR_B64_vi_agpr
        (0x04d, 115, 15990), // DS_WRITE_B64_vi
        (0x04e, 116, 15957), // DS_WRITE2_B64_vi
        (0x04e, 117, 15958), // DS_WRITE2_B64_vi_agpr
        (0x04f, 116, 15943), // DS_WRITE2ST64_B64_vi
        (0x04f, 117, 15944), // DS_WRITE2ST64_B64_vi_agpr
        (0x050, 116, 15333), // DS_CMPST_B64_vi
        (0x050, 117, 15334), // DS_CMPST_B64_vi_agpr
        (0x051, 116, 15343), // DS_CMPST_F64_vi
        (0x051, 117, 15344), // DS_CMPST_F64_vi_agpr
        (0x052, 115, 15579), // DS_MIN_F64_vi
        (0x053, 115, 15483), // DS_MAX_F64_vi
        (0x054, 115, 15995), // DS_WRITE_B8_D16_HI_vi
        (0x055, 115, 15973), // DS_WRITE_B16_D16_HI_vi
        (0x056, 125, 15847), // DS_READ_U8_D16_vi
        (0x057, 125, 15843), // DS_READ_U8_D16_HI_vi
        (0x058, 125, 15819), // DS_READ_I8_D16_vi
        (0x059, 125, 15815), // DS_READ_I8_D16_HI_vi
        (0x05a, 125, 15833), // DS_READ_U16_D16_vi
        (0x05b, 125, 15829), // DS_READ_U16_D16_HI_vi
        (0x05c, 128, 15220), // DS_ADD_F64_vi
        (0x060, 121, 15242), // DS_ADD_RTN_U64_vi
        (0x060, 122, 15243), // DS_ADD_RTN_U64_vi_agpr
        (0x061, 121, 15900), // DS_SUB_RTN_U64_vi
        (0x061, 122, 15901), // DS_SUB_RTN_U64_vi_agpr
        (0x062, 121, 15865), // DS_RSUB_RTN_U64_vi
        (0x062, 122, 15866), // DS_RSUB_RTN_U64_vi_agpr
        (0x063, 121, 15448), // DS_INC_RTN_U64_vi
        (0x063, 122, 15449), // DS_INC_RTN_U64_vi_agpr
        (0x064, 121, 15391), // DS_DEC_RTN_U64_vi
        (0x064, 122, 15392), // DS_DEC_RTN_U64_vi_agpr
        (0x065, 121, 15618), // DS_MIN_RTN_I64_vi
        (0x065, 122, 15619), // DS_MIN_RTN_I64_vi_agpr
        (0x066, 121, 15522), // DS_MAX_RTN_I64_vi
        (0x066, 122, 15523), // DS_MAX_RTN_I64_vi_agpr
        (0x067, 121, 15632), // DS_MIN_RTN_U64_vi
        (0x067, 122, 15633), // DS_MIN_RTN_U64_vi_agpr
        (0x068, 121, 15536), // DS_MAX_RTN_U64_vi
        (0x068, 122, 15537), // DS_MAX_RTN_U64_vi_agpr
        (0x069, 121, 15288), // DS_AND_RTN_B64_vi
        (0x069, 122, 15289), // DS_AND_RTN_B64_vi_agpr
        (0x06a, 121, 15725), // DS_OR_RTN_B64_vi
        (0x06a, 122, 15726), // DS_OR_RTN_B64_vi_agpr
        (0x06b, 121, 16079), // DS_XOR_RTN_B64_vi
        (0x06b, 122, 16080), // DS_XOR_RTN_B64_vi_agpr
        (0x06c, 123, 15690), // DS_MSKOR_RTN_B64_vi
        (0x06c, 124, 15691), // DS_MSKOR_RTN_B64_vi_agpr
        (0x06d, 121, 16053), // DS_WRXCHG_RTN_B64_vi
        (0x06d, 122, 16054), // DS_WRXCHG_RTN_B64_vi_agpr
        (0x06e, 123, 16039), // DS_WRXCHG2_RTN_B64_vi
        (0x06e, 124, 16040), // DS_WRXCHG2_RTN_B64_vi_agpr
        (0x06f, 123, 16025), // DS_WRXCHG2ST64_RTN_B64_vi
        (0x06f, 124, 16026), // DS_WRXCHG2ST64_RTN_B64_vi_agpr
        (0x070, 123, 15353), // DS_CMPST_RTN_B64_vi
        (0x070, 124, 15354), // DS_CMPST_RTN_B64_vi_agpr
        (0x071, 123, 15363), // DS_CMPST_RTN_F64_vi
        (0x071, 124, 15364), // DS_CMPST_RTN_F64_vi_agpr
        (0x072, 121, 15604), // DS_MIN_RTN_F64_vi
        (0x072, 122, 15605), // DS_MIN_RTN_F64_vi_agpr
        (0x073, 121, 15508), // DS_MAX_RTN_F64_vi
        (0x073, 122, 15509), // DS_MAX_RTN_F64_vi_agpr
        (0x076, 125, 15797), // DS_READ_B64_vi
        (0x077, 125, 15772), // DS_READ2_B64_vi
        (0x078, 125, 15760), // DS_READ2ST64_B64_vi
        (0x07c, 129, 15229), // DS_ADD_RTN_F64_vi
        (0x07c, 122, 15230), // DS_ADD_RTN_F64_vi_agpr
        (0x07e, 121, 15370), // DS_CONDXCHG32_RTN_B64_vi
        (0x07e, 122, 15371), // DS_CONDXCHG32_RTN_B64_vi_agpr
        (0x080, 130, 15249), // DS_ADD_SRC2_U32_vi
        (0x081, 130, 15905), // DS_SUB_SRC2_U32_vi
        (0x082, 130, 15870), // DS_RSUB_SRC2_U32_vi
        (0x083, 130, 15453), // DS_INC_SRC2_U32_vi
        (0x084, 130, 15396), // DS_DEC_SRC2_U32_vi
        (0x085, 130, 15643), // DS_MIN_SRC2_I32_vi
        (0x086, 130, 15547), // DS_MAX_SRC2_I32_vi
        (0x087, 130, 15649), // DS_MIN_SRC2_U32_vi
        (0x088, 130, 15553), // DS_MAX_SRC2_U32_vi
        (0x089, 130, 15293), // DS_AND_SRC2_B32_vi
        (0x08a, 130, 15730), // DS_OR_SRC2_B32_vi
        (0x08b, 130, 16084), // DS_XOR_SRC2_B32_vi
        (0x08d, 130, 16010), // DS_WRITE_SRC2_B32_vi
        (0x092, 130, 15637), // DS_MIN_SRC2_F32_vi
        (0x093, 130, 15541), // DS_MAX_SRC2_F32_vi
        (0x095, 130, 15246), // DS_ADD_SRC2_F32_vi
        (0x098, 131, 15432), // DS_GWS_SEMA_RELEASE_ALL_vi
        (0x099, 132, 15420), // DS_GWS_INIT_vi
        (0x09a, 131, 15436), // DS_GWS_SEMA_V_vi
        (0x09b, 132, 15424), // DS_GWS_SEMA_BR_vi
        (0x09c, 131, 15428), // DS_GWS_SEMA_P_vi
        (0x09d, 132, 15416), // DS_GWS_BARRIER_vi
        (0x0b6, 133, 15777), // DS_READ_ADDTID_B32_vi
        (0x0b7, 134, 15748), // DS_PK_ADD_RTN_F16_vi
        (0x0b7, 135, 15749), // DS_PK_ADD_RTN_F16_vi_agpr
        (0x0b8, 134, 15745), // DS_PK_ADD_RTN_BF16_vi
        (0x0b8, 135, 15746), // DS_PK_ADD_RTN_BF16_vi_agpr
        (0x0bd, 133, 15379), // DS_CONSUME_vi
        (0x0be, 133, 15301), // DS_APPEND_vi
        (0x0bf, 136, 15701), // DS_ORDERED_COUNT_vi
        (0x0c0, 130, 15252), // DS_ADD_SRC2_U64_vi
        (0x0c1, 130, 15908), // DS_SUB_SRC2_U64_vi
        (0x0c2, 130, 15873), // DS_RSUB_SRC2_U64_vi
        (0x0c3, 130, 15456), // DS_INC_SRC2_U64_vi
        (0x0c4, 130, 15399), // DS_DEC_SRC2_U64_vi
        (0x0c5, 130, 15646), // DS_MIN_SRC2_I64_vi
        (0x0c6, 130, 15550), // DS_MAX_SRC2_I64_vi
        (0x0c7, 130, 15652), // DS_MIN_SRC2_U64_vi
        (0x0c8, 130, 15556), // DS_MAX_SRC2_U64_vi
        (0x0c9, 130, 15296), // DS_AND_SRC2_B64_vi
        (0x0ca, 130, 15733), // DS_OR_SRC2_B64_vi
        (0x0cb, 130, 16087), // DS_XOR_SRC2_B64_vi
        (0x0cd, 130, 16013), // DS_WRITE_SRC2_B64_vi
        (0x0d2, 130, 15640), // DS_MIN_SRC2_F64_vi
        (0x0d3, 130, 15544), // DS_MAX_SRC2_F64_vi
        (0x0de, 115, 16006), // DS_WRITE_B96_vi
        (0x0df, 115, 15968), // DS_WRITE_B128_vi
        (0x0e0, 137, 15791), // DS_READ_B64_TR_B4_vi
        (0x0e1, 137, 15799), // DS_READ_B96_TR_B6_vi
        (0x0e2, 137, 15792), // DS_READ_B64_TR_B8_vi
        (0x0e3, 137, 15790), // DS_READ_B64_TR_B16_vi
        (0x0fe, 125, 15804), // DS_READ_B96_vi
        (0x0ff, 125, 15782), // DS_READ_B128_vi
    ] },
    // FLAT
    Format { prefix: "110111", opcode: Field::bits(24, 18), rows: &[
        (0x010, 138, 17364), // GLOBAL_LOAD_LDS_UBYTE_vi
        (0x010, 139, 32935), // SCRATCH_LOAD_LDS_UBYTE_vi
        (0x010, 140, 16613), // FLAT_LOAD_UBYTE_vi
        (0x010, 141, 17464), // GLOBAL_LOAD_UBYTE_vi
        (0x010, 142, 33080), // SCRATCH_LOAD_UBYTE_ST_gfx940
        (0x010, 143, 33084), // SCRATCH_LOAD_UBYTE_VE_gfx940
        (0x010, 144, 33088), // SCRATCH_LOAD_UBYTE_vi
        (0x010, 145, 17361), // GLOBAL_LOAD_LDS_UBYTE_SADDR_vi
        (0x010, 146, 32929), // SCRATCH_LOAD_LDS_UBYTE_SADDR_vi
        (0x010, 147, 17460), // GLOBAL_LOAD_UBYTE_SADDR_vi
        (0x010, 148, 33076), // SCRATCH_LOAD_UBYTE_SADDR_vi
        (0x010, 149, 33083), // SCRATCH_LOAD_UBYTE_SVS_gfx940
        (0x011, 138, 17352), // GLOBAL_LOAD_LDS_SBYTE_vi
        (0x011, 139, 32917), // SCRATCH_LOAD_LDS_SBYTE_vi
        (0x011, 140, 16581), // FLAT_LOAD_SBYTE_vi
        (0x011, 141, 17400), // GLOBAL_LOAD_SBYTE_vi
        (0x011, 142, 32984), // SCRATCH_LOAD_SBYTE_ST_gfx940
        (0x011, 143, 32988), // SCRATCH_LOAD_SBYTE_VE_gfx940
        (0x011, 144, 32992), // SCRATCH_LOAD_SBYTE_vi
        (0x011, 145, 17349), // GLOBAL_LOAD_LDS_SBYTE_SADDR_vi
        (0x011, 146, 32911), // SCRATCH_LOAD_LDS_SBYTE_SADDR_vi
        (0x011, 147, 17396), // GLOBAL_LOAD_SBYTE_SADDR_vi
        (0x011, 148, 32980), // SCRATCH_LOAD_SBYTE_SADDR_vi
        (0x011, 149, 32987), // SCRATCH_LOAD_SBYTE_SVS_gfx940
        (0x012, 138, 17370), // GLOBAL_LOAD_LDS_USHORT_vi
        (0x012, 139, 32944), // SCRATCH_LOAD_LDS_USHORT_vi
        (0x012, 140, 16619), // FLAT_LOAD_USHORT_vi
        (0x012, 141, 17472), // GLOBAL_LOAD_USHORT_vi
        (0x012, 142, 33096), // SCRATCH_LOAD_USHORT_ST_gfx940
        (0x012, 143, 33100), // SCRATCH_LOAD_USHORT_VE_gfx940
        (0x012, 144, 33104), // SCRATCH_LOAD_USHORT_vi
        (0x012, 145, 17367), // GLOBAL_LOAD_LDS_USHORT_SADDR_vi
        (0x012, 146, 32938), // SCRATCH_LOAD_LDS_USHORT_SADDR_vi
        (0x012, 147, 17468), // GLOBAL_LOAD_USHORT_SADDR_vi
        (0x012, 148, 33092), // SCRATCH_LOAD_USHORT_SADDR_vi
        (0x012, 149, 33099), // SCRATCH_LOAD_USHORT_SVS_gfx940
        (0x013, 138, 17358), // GLOBAL_LOAD_LDS_SSHORT_vi
        (0x013, 139, 32926), // SCRATCH_LOAD_LDS_SSHORT_vi
        (0x013, 140, 16597), // FLAT_LOAD_SSHORT_vi
        (0x013, 141, 17424), // GLOBAL_LOAD_SSHORT_vi
        (0x013, 142, 33032), // SCRATCH_LOAD_SSHORT_ST_gfx940
        (0x013, 143, 33036), // SCRATCH_LOAD_SSHORT_VE_gfx940
        (0x013, 144, 33040), // SCRATCH_LOAD_SSHORT_vi
        (0x013, 145, 17355), // GLOBAL_LOAD_LDS_SSHORT_SADDR_vi
        (0x013, 146, 32920), // SCRATCH_LOAD_LDS_SSHORT_SADDR_vi
        (0x013, 147, 17420), // GLOBAL_LOAD_SSHORT_SADDR_vi
        (0x013, 148, 33028), // SCRATCH_LOAD_SSHORT_SADDR_vi
        (0x013, 149, 33035), // SCRATCH_LOAD_SSHORT_SVS_gfx940
        (0x014, 138, 17346), // GLOBAL_LOAD_LDS_DWORD_vi
        (0x014, 139, 32908), // SCRATCH_LOAD_LDS_DWORD_vi
        (0x014, 140, 16559), // FLAT_LOAD_DWORD_vi
        (0x014, 141, 17332), // GLOBAL_LOAD_DWORD_vi
        (0x014, 142, 32891), // SCRATCH_LOAD_DWORD_ST_gfx940
        (0x014, 143, 32895), // SCRATCH_LOAD_DWORD_VE_gfx940
        (0x014, 144, 32899), // SCRATCH_LOAD_DWORD_vi
        (0x014, 145, 17343), // GLOBAL_LOAD_LDS_DWORD_SADDR_vi
        (0x014, 146, 32902), // SCRATCH_LOAD_LDS_DWORD_SADDR_vi
        (0x014, 147, 17328), // GLOBAL_LOAD_DWORD_SADDR_vi
        (0x014, 148, 32887), // SCRATCH_LOAD_DWORD_SADDR_vi
        (0x014, 149, 32894), // SCRATCH_LOAD_DWORD_SVS_gfx940
        (0x015, 140, 16541), // FLAT_LOAD_DWORDX2_vi
        (0x015, 141, 17302), // GLOBAL_LOAD_DWORDX2_vi
        (0x015, 142, 32843), // SCRATCH_LOAD_DWORDX2_ST_gfx940
        (0x015, 143, 32847), // SCRATCH_LOAD_DWORDX2_VE_gfx940
        (0x015, 144, 32851), // SCRATCH_LOAD_DWORDX2_vi
        (0x015, 147, 17298), // GLOBAL_LOAD_DWORDX2_SADDR_vi
        (0x015, 148, 32839), // SCRATCH_LOAD_DWORDX2_SADDR_vi
        (0x015, 149, 32846), // SCRATCH_LOAD_DWORDX2_SVS_gfx940
        (0x016, 140, 16547), // FLAT_LOAD_DWORDX3_vi
        (0x016, 141, 17310), // GLOBAL_LOAD_DWORDX3_vi
        (0x016, 142, 32859), // SCRATCH_LOAD_DWORDX3_ST_gfx940
        (0x016, 143, 32863), // SCRATCH_LOAD_DWORDX3_VE_gfx940
        (0x016, 144, 32867), // SCRATCH_LOAD_DWORDX3_vi
        (0x016, 147, 17306), // GLOBAL_LOAD_DWORDX3_SADDR_vi
        (0x016, 148, 32855), // SCRATCH_LOAD_DWORDX3_SADDR_vi
        (0x016, 149, 32862), // SCRATCH_LOAD_DWORDX3_SVS_gfx940
        (0x017, 140, 16553), // FLAT_LOAD_DWORDX4_vi
        (0x017, 141, 17318), // GLOBAL_LOAD_DWORDX4_vi
        (0x017, 142, 32875), // SCRATCH_LOAD_DWORDX4_ST_gfx940
        (0x017, 143, 32879), // SCRATCH_LOAD_DWORDX4_VE_gfx940
        (0x017, 144, 32883), // SCRATCH_LOAD_DWORDX4_vi
        (0x017, 147, 17314), // GLOBAL_LOAD_DWORDX4_SADDR_vi
        (0x017, 148, 32871), // SCRATCH_LOAD_DWORDX4_SADDR_vi
        (0x017, 149, 32878), // SCRATCH_LOAD_DWORDX4_SVS_gfx940
        (0x018, 140, 16632), // FLAT_STORE_BYTE_vi
        (0x018, 141, 17500), // GLOBAL_STORE_BYTE_vi
        (0x018, 142, 33132), // SCRATCH_STORE_BYTE_ST_gfx940
        (0x018, 143, 33136), // SCRATCH_STORE_BYTE_VE_gfx940
        (0x018, 144, 33140), // SCRATCH_STORE_BYTE_vi
        (0x018, 147, 17496), // GLOBAL_STORE_BYTE_SADDR_vi
        (0x018, 148, 33128), // SCRATCH_STORE_BYTE_SADDR_vi
        (0x018, 149, 33135), // SCRATCH_STORE_BYTE_SVS_gfx940
        (0x019, 140, 16626), // FLAT_STORE_BYTE_D16_HI_vi
        (0x019, 141, 17492), // GLOBAL_STORE_BYTE_D16_HI_vi
        (0x019, 142, 33116), // SCRATCH_STORE_BYTE_D16_HI_ST_gfx940
        (0x019, 143, 33120), // SCRATCH_STORE_BYTE_D16_HI_VE_gfx940
        (0x019, 144, 33124), // SCRATCH_STORE_BYTE_D16_HI_vi
        (0x019, 147, 17488), // GLOBAL_STORE_BYTE_D16_HI_SADDR_vi
        (0x019, 148, 33112), // SCRATCH_STORE_BYTE_D16_HI_SADDR_vi
        (0x019, 149, 33119), // SCRATCH_STORE_BYTE_D16_HI_SVS_gfx940
        (0x01a, 140, 16667), // FLAT_STORE_SHORT_vi
        (0x01a, 141, 17554), // GLOBAL_STORE_SHORT_vi
        (0x01a, 142, 33228), // SCRATCH_STORE_SHORT_ST_gfx940
        (0x01a, 143, 33232), // SCRATCH_STORE_SHORT_VE_gfx940
        (0x01a, 144, 33236), // SCRATCH_STORE_SHORT_vi
        (0x01a, 147, 17550), // GLOBAL_STORE_SHORT_SADDR_vi
        (0x01a, 148, 33224), // SCRATCH_STORE_SHORT_SADDR_vi
        (0x01a, 149, 33231), // SCRATCH_STORE_SHORT_SVS_gfx940
        (0x01b, 140, 16661), // FLAT_STORE_SHORT_D16_HI_vi
        (0x01b, 141, 17546), // GLOBAL_STORE_SHORT_D16_HI_vi
        (0x01b, 142, 33212), // SCRATCH_STORE_SHORT_D16_HI_ST_gfx940
        (0x01b, 143, 33216), // SCRATCH_STORE_SHORT_D16_HI_VE_gfx940
        (0x01b, 144, 33220), // SCRATCH_STORE_SHORT_D16_HI_vi
        (0x01b, 147, 17542), // GLOBAL_STORE_SHORT_D16_HI_SADDR_vi
        (0x01b, 148, 33208), // SCRATCH_STORE_SHORT_D16_HI_SADDR_vi
        (0x01b, 149, 33215), // SCRATCH_STORE_SHORT_D16_HI_SVS_gfx940
        (0x01c, 140, 16656), // FLAT_STORE_DWORD_vi
        (0x01c, 141, 17538), // GLOBAL_STORE_DWORD_vi
        (0x01c, 142, 33196), // SCRATCH_STORE_DWORD_ST_gfx940
        (0x01c, 143, 33200), // SCRATCH_STORE_DWORD_VE_gfx940
        (0x01c, 144, 33204), // SCRATCH_STORE_DWORD_vi
        (0x01c, 147, 17534), // GLOBAL_STORE_DWORD_SADDR_vi
        (0x01c, 148, 33192), // SCRATCH_STORE_DWORD_SADDR_vi
        (0x01c, 149, 33199), // SCRATCH_STORE_DWORD_SVS_gfx940
        (0x01d, 140, 16638), // FLAT_STORE_DWORDX2_vi
        (0x01d, 141, 17508), // GLOBAL_STORE_DWORDX2_vi
        (0x01d, 142, 33148), // SCRATCH_STORE_DWORDX2_ST_gfx940
        (0x01d, 143, 33152), // SCRATCH_STORE_DWORDX2_VE_gfx940
        (0x01d, 144, 33156), // SCRATCH_STORE_DWORDX2_vi
        (0x01d, 147, 17504), // GLOBAL_STORE_DWORDX2_SADDR_vi
        (0x01d, 148, 33144), // SCRATCH_STORE_DWORDX2_SADDR_vi
        (0x01d, 149, 33151), // SCRATCH_STORE_DWORDX2_SVS_gfx940
        (0x01e, 140, 16644), // FLAT_STORE_DWORDX3_vi
        (0x01e, 141, 17516), // GLOBAL_STORE_DWORDX3_vi
        (0x01e, 142, 33164), // SCRATCH_STORE_DWORDX3_ST_gfx940
        (0x01e, 143, 33168), // SCRATCH_STORE_DWORDX3_VE_gfx940
        (0x01e, 144, 33172), // SCRATCH_STORE_DWORDX3_vi
        (0x01e, 147, 17512), // GLOBAL_STORE_DWORDX3_SADDR_vi
        (0x01e, 148, 33160), // SCRATCH_STORE_DWORDX3_SADDR_vi
        (0x01e, 149, 33167), // SCRATCH_STORE_DWORDX3_SVS_gfx940
        (0x01f, 140, 16650), // FLAT_STORE_DWORDX4_vi
        (0x01f, 141, 17524), // GLOBAL_STORE_DWORDX4_vi
        (0x01f, 142, 33180), // SCRATCH_STORE_DWORDX4_ST_gfx940
        (0x01f, 143, 33184), // SCRATCH_STORE_DWORDX4_VE_gfx940
        (0x01f, 144, 33188), // SCRATCH_STORE_DWORDX4_vi
        (0x01f, 147, 17520), // GLOBAL_STORE_DWORDX4_SADDR_vi
        (0x01f, 148, 33176), // SCRATCH_STORE_DWORDX4_SADDR_vi
        (0x01f, 149, 33183), // SCRATCH_STORE_DWORDX4_SVS_gfx940
        (0x020, 140, 16607), // FLAT_LOAD_UBYTE_D16_vi
        (0x020, 141, 17456), // GLOBAL_LOAD_UBYTE_D16_vi
        (0x020, 142, 33064), // SCRATCH_LOAD_UBYTE_D16_ST_gfx940
        (0x020, 143, 33068), // SCRATCH_LOAD_UBYTE_D16_VE_gfx940
        (0x020, 144, 33072), // SCRATCH_LOAD_UBYTE_D16_vi
        (0x020, 147, 17452), // GLOBAL_LOAD_UBYTE_D16_SADDR_vi
        (0x020, 148, 33060), // SCRATCH_LOAD_UBYTE_D16_SADDR_vi
        (0x020, 149, 33067), // SCRATCH_LOAD_UBYTE_D16_SVS_gfx940
        (0x021, 140, 16602), // FLAT_LOAD_UBYTE_D16_HI_vi
        (0x021, 141, 17448), // GLOBAL_LOAD_UBYTE_D16_HI_vi
        (0x021, 142, 33048), // SCRATCH_LOAD_UBYTE_D16_HI_ST_gfx940
        (0x021, 143, 33052), // SCRATCH_LOAD_UBYTE_D16_HI_VE_gfx940
        (0x021, 144, 33056), // SCRATCH_LOAD_UBYTE_D16_HI_vi
        (0x021, 147, 17444), // GLOBAL_LOAD_UBYTE_D16_HI_SADDR_vi
        (0x021, 148, 33044), // SCRATCH_LOAD_UBYTE_D16_HI_SADDR_vi
        (0x021, 149, 33051), // SCRATCH_LOAD_UBYTE_D16_HI_SVS_gfx940
        (0x022, 140, 16575), // FLAT_LOAD_SBYTE_D16_vi
        (0x022, 141, 17392), // GLOBAL_LOAD_SBYTE_D16_vi
        (0x022, 142, 32968), // SCRATCH_LOAD_SBYTE_D16_ST_gfx940
        (0x022, 143, 32972), // SCRATCH_LOAD_SBYTE_D16_VE_gfx940
        (0x022, 144, 32976), // SCRATCH_LOAD_SBYTE_D16_vi
        (0x022, 147, 17388), // GLOBAL_LOAD_SBYTE_D16_SADDR_vi
        (0x022, 148, 32964), // SCRATCH_LOAD_SBYTE_D16_SADDR_vi
        (0x022, 149, 32971), // SCRATCH_LOAD_SBYTE_D16_SVS_gfx940
        (0x023, 140, 16570), // FLAT_LOAD_SBYTE_D16_HI_vi
        (0x023, 141, 17384), // GLOBAL_LOAD_SBYTE_D16_HI_vi
        (0x023, 142, 32952), // SCRATCH_LOAD_SBYTE_D16_HI_ST_gfx940
        (0x023, 143, 32956), // SCRATCH_LOAD_SBYTE_D16_HI_VE_gfx940
        (0x023, 144, 32960), // SCRATCH_LOAD_SBYTE_D16_HI_vi
        (0x023, 147, 17380), // GLOBAL_LOAD_SBYTE_D16_HI_SADDR_vi
        (0x023, 148, 32948), // SCRATCH_LOAD_SBYTE_D16_HI_SADDR_vi
        (0x023, 149, 32955), // SCRATCH_LOAD_SBYTE_D16_HI_SVS_gfx940
        (0x024, 140, 16591), // FLAT_LOAD_SHORT_D16_vi
        (0x024, 141, 17416), // GLOBAL_LOAD_SHORT_D16_vi
        (0x024, 142, 33016), // SCRATCH_LOAD_SHORT_D16_ST_gfx940
        (0x024, 143, 33020), // SCRATCH_LOAD_SHORT_D16_VE_gfx940
        (0x024, 144, 33024), // SCRATCH_LOAD_SHORT_D16_vi
        (0x024, 147, 17412), // GLOBAL_LOAD_SHORT_D16_SADDR_vi
        (0x024, 148, 33012), // SCRATCH_LOAD_SHORT_D16_SADDR_vi
        (0x024, 149, 33019), // SCRATCH_LOAD_SHORT_D16_SVS_gfx940
        (0x025, 140, 16586), // FLAT_LOAD_SHORT_D16_HI_vi
        (0x025, 141, 17408), // GLOBAL_LOAD_SHORT_D16_HI_vi
        (0x025, 142, 33000), // SCRATCH_LOAD_SHORT_D16_HI_ST_gfx940
        (0x025, 143, 33004), // SCRATCH_LOAD_SHORT_D16_HI_VE_gfx940
        (0x025, 144, 33008), // SCRATCH_LOAD_SHORT_D16_HI_vi
        (0x025, 147, 17404), // GLOBAL_LOAD_SHORT_D16_HI_SADDR_vi
        (0x025, 148, 32996), // SCRATCH_LOAD_SHORT_D16_HI_SADDR_vi
        (0x025, 149, 33003), // SCRATCH_LOAD_SHORT_D16_HI_SVS_gfx940
        (0x026, 150, 17363), // GLOBAL_LOAD_LDS_UBYTE_gfx940
        (0x026, 151, 32931), // SCRATCH_LOAD_LDS_UBYTE_ST_gfx940
        (0x026, 152, 32934), // SCRATCH_LOAD_LDS_UBYTE_gfx940
        (0x026, 153, 17360), // GLOBAL_LOAD_LDS_UBYTE_SADDR_gfx940
        (0x026, 154, 32928), // SCRATCH_LOAD_LDS_UBYTE_SADDR_gfx940
        (0x026, 155, 32932), // SCRATCH_LOAD_LDS_UBYTE_SVS_gfx940
        (0x027, 150, 17351), // GLOBAL_LOAD_LDS_SBYTE_gfx940
        (0x027, 151, 32913), // SCRATCH_LOAD_LDS_SBYTE_ST_gfx940
        (0x027, 152, 32916), // SCRATCH_LOAD_LDS_SBYTE_gfx940
        (0x027, 153, 17348), // GLOBAL_LOAD_LDS_SBYTE_SADDR_gfx940
        (0x027, 154, 32910), // SCRATCH_LOAD_LDS_SBYTE_SADDR_gfx940
        (0x027, 155, 32914), // SCRATCH_LOAD_LDS_SBYTE_SVS_gfx940
        (0x028, 150, 17369), // GLOBAL_LOAD_LDS_USHORT_gfx940
        (0x028, 151, 32940), // SCRATCH_LOAD_LDS_USHORT_ST_gfx940
        (0x028, 152, 32943), // SCRATCH_LOAD_LDS_USHORT_gfx940
        (0x028, 153, 17366), // GLOBAL_LOAD_LDS_USHORT_SADDR_gfx940
        (0x028, 154, 32937), // SCRATCH_LOAD_LDS_USHORT_SADDR_gfx940
        (0x028, 155, 32941), // SCRATCH_LOAD_LDS_USHORT_SVS_gfx940
        (0x029, 150, 17357), // GLOBAL_LOAD_LDS_SSHORT_gfx940
        (0x029, 151, 32922), // SCRATCH_LOAD_LDS_SSHORT_ST_gfx940
        (0x029, 152, 32925), // SCRATCH_LOAD_LDS_SSHORT_gfx940
        (0x029, 153, 17354), // GLOBAL_LOAD_LDS_SSHORT_SADDR_gfx940
        (0x029, 154, 32919), // SCRATCH_LOAD_LDS_SSHORT_SADDR_gfx940
        (0x029, 155, 32923), // SCRATCH_LOAD_LDS_SSHORT_SVS_gfx940
        (0x02a, 150, 17345), // GLOBAL_LOAD_LDS_DWORD_gfx940
        (0x02a, 151, 32904), // SCRATCH_LOAD_LDS_DWORD_ST_gfx940
        (0x02a, 152, 32907), // SCRATCH_LOAD_LDS_DWORD_gfx940
        (0x02a, 153, 17342), // GLOBAL_LOAD_LDS_DWORD_SADDR_gfx940
        (0x02a, 154, 32901), // SCRATCH_LOAD_LDS_DWORD_SADDR_gfx940
        (0x02a, 155, 32905), // SCRATCH_LOAD_LDS_DWORD_SVS_gfx940
        (0x040, 156, 16432), // FLAT_ATOMIC_SWAP_RTN_agpr_vi
        (0x040, 157, 16437), // FLAT_ATOMIC_SWAP_RTN_vi
        (0x040, 158, 17140), // GLOBAL_ATOMIC_SWAP_RTN_agpr_vi
        (0x040, 159, 17144), // GLOBAL_ATOMIC_SWAP_RTN_vi
        (0x040, 160, 16457), // FLAT_ATOMIC_SWAP_vi
        (0x040, 161, 17175), // GLOBAL_ATOMIC_SWAP_vi
        (0x040, 162, 17145), // GLOBAL_ATOMIC_SWAP_SADDR_RTN_agpr_vi
        (0x040, 163, 17149), // GLOBAL_ATOMIC_SWAP_SADDR_RTN_vi
        (0x040, 164, 17153), // GLOBAL_ATOMIC_SWAP_SADDR_vi
        (0x041, 156, 16172), // FLAT_ATOMIC_CMPSWAP_RTN_agpr_vi
        (0x041, 157, 16177), // FLAT_ATOMIC_CMPSWAP_RTN_vi
        (0x041, 158, 16772), // GLOBAL_ATOMIC_CMPSWAP_RTN_agpr_vi
        (0x041, 159, 16776), // GLOBAL_ATOMIC_CMPSWAP_RTN_vi
        (0x041, 160, 16197), // FLAT_ATOMIC_CMPSWAP_vi
        (0x041, 161, 16807), // GLOBAL_ATOMIC_CMPSWAP_vi
        (0x041, 162, 16777), // GLOBAL_ATOMIC_CMPSWAP_SADDR_RTN_agpr_vi
        (0x041, 163, 16781), // GLOBAL_ATOMIC_CMPSWAP_SADDR_RTN_vi
        (0x041, 164, 16785), // GLOBAL_ATOMIC_CMPSWAP_SADDR_vi
        (0x042, 156, 16120), // FLAT_ATOMIC_ADD_RTN_agpr_vi
        (0x042, 157, 16125), // FLAT_ATOMIC_ADD_RTN_vi
        (0x042, 158, 16700), // GLOBAL_ATOMIC_ADD_RTN_agpr_vi
        (0x042, 159, 16704), // GLOBAL_ATOMIC_ADD_RTN_vi
        (0x042, 160, 16145), // FLAT_ATOMIC_ADD_vi
        (0x042, 161, 16735), // GLOBAL_ATOMIC_ADD_vi
        (0x042, 162, 16705), // GLOBAL_ATOMIC_ADD_SADDR_RTN_agpr_vi
        (0x042, 163, 16709), // GLOBAL_ATOMIC_ADD_SADDR_RTN_vi
        (0x042, 164, 16713), // GLOBAL_ATOMIC_ADD_SADDR_vi
        (0x043, 156, 16406), // FLAT_ATOMIC_SUB_RTN_agpr_vi
        (0x043, 157, 16411), // FLAT_ATOMIC_SUB_RTN_vi
        (0x043, 158, 17104), // GLOBAL_ATOMIC_SUB_RTN_agpr_vi
        (0x043, 159, 17108), // GLOBAL_ATOMIC_SUB_RTN_vi
        (0x043, 160, 16431), // FLAT_ATOMIC_SUB_vi
        (0x043, 161, 17139), // GLOBAL_ATOMIC_SUB_vi
        (0x043, 162, 17109), // GLOBAL_ATOMIC_SUB_SADDR_RTN_agpr_vi
        (0x043, 163, 17113), // GLOBAL_ATOMIC_SUB_SADDR_RTN_vi
        (0x043, 164, 17117), // GLOBAL_ATOMIC_SUB_SADDR_vi
        (0x044, 156, 16380), // FLAT_ATOMIC_SMIN_RTN_agpr_vi
        (0x044, 157, 16385), // FLAT_ATOMIC_SMIN_RTN_vi
        (0x044, 158, 17068), // GLOBAL_ATOMIC_SMIN_RTN_agpr_vi
        (0x044, 159, 17072), // GLOBAL_ATOMIC_SMIN_RTN_vi
        (0x044, 160, 16405), // FLAT_ATOMIC_SMIN_vi
        (0x044, 161, 17103), // GLOBAL_ATOMIC_SMIN_vi
        (0x044, 162, 17073), // GLOBAL_ATOMIC_SMIN_SADDR_RTN_agpr_vi
        (0x044, 163, 17077), // GLOBAL_ATOMIC_SMIN_SADDR_RTN_vi
        (0x044, 164, 17081), // GLOBAL_ATOMIC_SMIN_SADDR_vi
        (0x045, 156, 16484), // FLAT_ATOMIC_UMIN_RTN_agpr_vi
        (0x045, 157, 16489), // FLAT_ATOMIC_UMIN_RTN_vi
        (0x045, 158, 17212), // GLOBAL_ATOMIC_UMIN_RTN_agpr_vi
        (0x045, 159, 17216), // GLOBAL_ATOMIC_UMIN_RTN_vi
        (0x045, 160, 16509), // FLAT_ATOMIC_UMIN_vi
        (0x045, 161, 17247), // GLOBAL_ATOMIC_UMIN_vi
        (0x045, 162, 17217), // GLOBAL_ATOMIC_UMIN_SADDR_RTN_agpr_vi
        (0x045, 163, 17221), // GLOBAL_ATOMIC_UMIN_SADDR_RTN_vi
        (0x045, 164, 17225), // GLOBAL_ATOMIC_UMIN_SADDR_vi
        (0x046, 156, 16354), // FLAT_ATOMIC_SMAX_RTN_agpr_vi
        (0x046, 157, 16359), // FLAT_ATOMIC_SMAX_RTN_vi
        (0x046, 158, 17032), // GLOBAL_ATOMIC_SMAX_RTN_agpr_vi
        (0x046, 159, 17036), // GLOBAL_ATOMIC_SMAX_RTN_vi
        (0x046, 160, 16379), // FLAT_ATOMIC_SMAX_vi
        (0x046, 161, 17067), // GLOBAL_ATOMIC_SMAX_vi
        (0x046, 162, 17037), // GLOBAL_ATOMIC_SMAX_SADDR_RTN_agpr_vi
        (0x046, 163, 17041), // GLOBAL_ATOMIC_SMAX_SADDR_RTN_vi
        (0x046, 164, 17045), // GLOBAL_ATOMIC_SMAX_SADDR_vi
        (0x047, 156, 16458), // FLAT_ATOMIC_UMAX_RTN_agpr_vi
        (0x047, 157, 16463), // FLAT_ATOMIC_UMAX_RTN_vi
        (0x047, 158, 17176), // GLOBAL_ATOMIC_UMAX_RTN_agpr_vi
        (0x047, 159, 17180), // GLOBAL_ATOMIC_UMAX_RTN_vi
        (0x047, 160, 16483), // FLAT_ATOMIC_UMAX_vi
        (0x047, 161, 17211), // GLOBAL_ATOMIC_UMAX_vi
        (0x047, 162, 17181), // GLOBAL_ATOMIC_UMAX_SADDR_RTN_agpr_vi
        (0x047, 163, 17185), // GLOBAL_ATOMIC_UMAX_SADDR_RTN_vi
        (0x047, 164, 17189), // GLOBAL_ATOMIC_UMAX_SADDR_vi
        (0x048, 156, 16146), // FLAT_ATOMIC_AND_RTN_agpr_vi
        (0x048, 157, 16151), // FLAT_ATOMIC_AND_RTN_vi
        (0x048, 158, 16736), // GLOBAL_ATOMIC_AND_RTN_agpr_vi
        (0x048, 159, 16740), // GLOBAL_ATOMIC_AND_RTN_vi
        (0x048, 160, 16171), // FLAT_ATOMIC_AND_vi
        (0x048, 161, 16771), // GLOBAL_ATOMIC_AND_vi
        (0x048, 162, 16741), // GLOBAL_ATOMIC_AND_SADDR_RTN_agpr_vi
        (0x048, 163, 16745), // GLOBAL_ATOMIC_AND_SADDR_RTN_vi
        (0x048, 164, 16749), // GLOBAL_ATOMIC_AND_SADDR_vi
        (0x049, 156, 16314), // FLAT_ATOMIC_OR_RTN_agpr_vi
        (0x049, 157, 16319), // FLAT_ATOMIC_OR_RTN_vi
        (0x049, 158, 16972), // GLOBAL_ATOMIC_OR_RTN_agpr_vi
        (0x049, 159, 16976), // GLOBAL_ATOMIC_OR_RTN_vi
        (0x049, 160, 16339), // FLAT_ATOMIC_OR_vi
        (0x049, 161, 17007), // GLOBAL_ATOMIC_OR_vi
        (0x049, 162, 16977), // GLOBAL_ATOMIC_OR_SADDR_RTN_agpr_vi
        (0x049, 163, 16981), // GLOBAL_ATOMIC_OR_SADDR_RTN_vi
        (0x049, 164, 16985), // GLOBAL_ATOMIC_OR_SADDR_vi
        (0x04a, 156, 16510), // FLAT_ATOMIC_XOR_RTN_agpr_vi
        (0x04a, 157, 16515), // FLAT_ATOMIC_XOR_RTN_vi
        (0x04a, 158, 17248), // GLOBAL_ATOMIC_XOR_RTN_agpr_vi
        (0x04a, 159, 17252), // GLOBAL_ATOMIC_XOR_RTN_vi
        (0x04a, 160, 16535), // FLAT_ATOMIC_XOR_vi
        (0x04a, 161, 17283), // GLOBAL_ATOMIC_XOR_vi
        (0x04a, 162, 17253), // GLOBAL_ATOMIC_XOR_SADDR_RTN_agpr_vi
        (0x04a, 163, 17257), // GLOBAL_ATOMIC_XOR_SADDR_RTN_vi
        (0x04a, 164, 17261), // GLOBAL_ATOMIC_XOR_SADDR_vi
        (0x04b, 156, 16270), // FLAT_ATOMIC_INC_RTN_agpr_vi
        (0x04b, 157, 16275), // FLAT_ATOMIC_INC_RTN_vi
        (0x04b, 158, 16904), // GLOBAL_ATOMIC_INC_RTN_agpr_vi
        (0x04b, 159, 16908), // GLOBAL_ATOMIC_INC_RTN_vi
        (0x04b, 160, 16295), // FLAT_ATOMIC_INC_vi
        (0x04b, 161, 16939), // GLOBAL_ATOMIC_INC_vi
        (0x04b, 162, 16909), // GLOBAL_ATOMIC_INC_SADDR_RTN_agpr_vi
        (0x04b, 163, 16913), // GLOBAL_ATOMIC_INC_SADDR_RTN_vi
        (0x04b, 164, 16917), // GLOBAL_ATOMIC_INC_SADDR_vi
        (0x04c, 156, 16206), // FLAT_ATOMIC_DEC_RTN_agpr_vi
        (0x04c, 157, 16211), // FLAT_ATOMIC_DEC_RTN_vi
        (0x04c, 158, 16824), // GLOBAL_ATOMIC_DEC_RTN_agpr_vi
        (0x04c, 159, 16828), // GLOBAL_ATOMIC_DEC_RTN_vi
        (0x04c, 160, 16231), // FLAT_ATOMIC_DEC_vi
        (0x04c, 161, 16859), // GLOBAL_ATOMIC_DEC_vi
        (0x04c, 162, 16829), // GLOBAL_ATOMIC_DEC_SADDR_RTN_agpr_vi
        (0x04c, 163, 16833), // GLOBAL_ATOMIC_DEC_SADDR_RTN_vi
        (0x04c, 164, 16837), // GLOBAL_ATOMIC_DEC_SADDR_vi
        (0x04d, 165, 16668), // GLOBAL_ATOMIC_ADD_F32_RTN_agpr_vi
        (0x04d, 166, 16672), // GLOBAL_ATOMIC_ADD_F32_RTN_vi
        (0x04d, 167, 16102), // FLAT_ATOMIC_ADD_F32_RTN_agpr_vi
        (0x04d, 168, 16105), // FLAT_ATOMIC_ADD_F32_RTN_vi
        (0x04d, 169, 16671), // GLOBAL_ATOMIC_ADD_F32_RTN_gfx940
        (0x04d, 170, 16685), // GLOBAL_ATOMIC_ADD_F32_vi
        (0x04d, 171, 16110), // FLAT_ATOMIC_ADD_F32_vi
        (0x04d, 172, 16684), // GLOBAL_ATOMIC_ADD_F32_gfx940
        (0x04d, 173, 16673), // GLOBAL_ATOMIC_ADD_F32_SADDR_RTN_agpr_vi
        (0x04d, 174, 16677), // GLOBAL_ATOMIC_ADD_F32_SADDR_RTN_vi
        (0x04d, 175, 16676), // GLOBAL_ATOMIC_ADD_F32_SADDR_RTN_gfx940
        (0x04d, 176, 16681), // GLOBAL_ATOMIC_ADD_F32_SADDR_vi
        (0x04d, 177, 16680), // GLOBAL_ATOMIC_ADD_F32_SADDR_gfx940
        (0x04e, 165, 17018), // GLOBAL_ATOMIC_PK_ADD_F16_RTN_agpr_vi
        (0x04e, 166, 17021), // GLOBAL_ATOMIC_PK_ADD_F16_RTN_vi
        (0x04e, 167, 16347), // FLAT_ATOMIC_PK_ADD_F16_RTN_agpr_vi
        (0x04e, 168, 16349), // FLAT_ATOMIC_PK_ADD_F16_RTN_vi
        (0x04e, 169, 17020), // GLOBAL_ATOMIC_PK_ADD_F16_RTN_gfx940
        (0x04e, 170, 17031), // GLOBAL_ATOMIC_PK_ADD_F16_vi
        (0x04e, 171, 16353), // FLAT_ATOMIC_PK_ADD_F16_vi
        (0x04e, 172, 17030), // GLOBAL_ATOMIC_PK_ADD_F16_gfx940
        (0x04e, 173, 17022), // GLOBAL_ATOMIC_PK_ADD_F16_SADDR_RTN_agpr_vi
        (0x04e, 174, 17025), // GLOBAL_ATOMIC_PK_ADD_F16_SADDR_RTN_vi
        (0x04e, 175, 17024), // GLOBAL_ATOMIC_PK_ADD_F16_SADDR_RTN_gfx940
        (0x04e, 176, 17028), // GLOBAL_ATOMIC_PK_ADD_F16_SADDR_vi
        (0x04e, 177, 17027), // GLOBAL_ATOMIC_PK_ADD_F16_SADDR_gfx940
        (0x04f, 178, 16111), // FLAT_ATOMIC_ADD_F64_RTN_agpr_vi
        (0x04f, 179, 16113), // FLAT_ATOMIC_ADD_F64_RTN_gfx940
        (0x04f, 180, 16114), // FLAT_ATOMIC_ADD_F64_RTN_vi
        (0x04f, 181, 16686), // GLOBAL_ATOMIC_ADD_F64_RTN_agpr_vi
        (0x04f, 182, 16688), // GLOBAL_ATOMIC_ADD_F64_RTN_gfx940
        (0x04f, 183, 16689), // GLOBAL_ATOMIC_ADD_F64_RTN_vi
        (0x04f, 184, 16118), // FLAT_ATOMIC_ADD_F64_gfx940
        (0x04f, 185, 16119), // FLAT_ATOMIC_ADD_F64_vi
        (0x04f, 186, 16698), // GLOBAL_ATOMIC_ADD_F64_gfx940
        (0x04f, 187, 16699), // GLOBAL_ATOMIC_ADD_F64_vi
        (0x04f, 188, 16690), // GLOBAL_ATOMIC_ADD_F64_SADDR_RTN_agpr_vi
        (0x04f, 189, 16692), // GLOBAL_ATOMIC_ADD_F64_SADDR_RTN_gfx940
        (0x04f, 190, 16693), // GLOBAL_ATOMIC_ADD_F64_SADDR_RTN_vi
        (0x04f, 191, 16695), // GLOBAL_ATOMIC_ADD_F64_SADDR_gfx940
        (0x04f, 192, 16696), // GLOBAL_ATOMIC_ADD_F64_SADDR_vi
        (0x050, 178, 16305), // FLAT_ATOMIC_MIN_F64_RTN_agpr_vi
        (0x050, 179, 16307), // FLAT_ATOMIC_MIN_F64_RTN_gfx940
        (0x050, 180, 16308), // FLAT_ATOMIC_MIN_F64_RTN_vi
        (0x050, 181, 16954), // GLOBAL_ATOMIC_MIN_F64_RTN_agpr_vi
        (0x050, 182, 16956), // GLOBAL_ATOMIC_MIN_F64_RTN_gfx940
        (0x050, 183, 16957), // GLOBAL_ATOMIC_MIN_F64_RTN_vi
        (0x050, 184, 16312), // FLAT_ATOMIC_MIN_F64_gfx940
        (0x050, 185, 16313), // FLAT_ATOMIC_MIN_F64_vi
        (0x050, 186, 16966), // GLOBAL_ATOMIC_MIN_F64_gfx940
        (0x050, 187, 16967), // GLOBAL_ATOMIC_MIN_F64_vi
        (0x050, 188, 16958), // GLOBAL_ATOMIC_MIN_F64_SADDR_RTN_agpr_vi
        (0x050, 189, 16960), // GLOBAL_ATOMIC_MIN_F64_SADDR_RTN_gfx940
        (0x050, 190, 16961), // GLOBAL_ATOMIC_MIN_F64_SADDR_RTN_vi
        (0x050, 191, 16963), // GLOBAL_ATOMIC_MIN_F64_SADDR_gfx940
        (0x050, 192, 16964), // GLOBAL_ATOMIC_MIN_F64_SADDR_vi
        (0x051, 178, 16296), // FLAT_ATOMIC_MAX_F64_RTN_agpr_vi
        (0x051, 179, 16298), // FLAT_ATOMIC_MAX_F64_RTN_gfx940
        (0x051, 180, 16299), // FLAT_ATOMIC_MAX_F64_RTN_vi
        (0x051, 181, 16940), // GLOBAL_ATOMIC_MAX_F64_RTN_agpr_vi
        (0x051, 182, 16942), // GLOBAL_ATOMIC_MAX_F64_RTN_gfx940
        (0x051, 183, 16943), // GLOBAL_ATOMIC_MAX_F64_RTN_vi
        (0x051, 184, 16303), // FLAT_ATOMIC_MAX_F64_gfx940
        (0x051, 185, 16304), // FLAT_ATOMIC_MAX_F64_vi
        (0x051, 186, 16952), // GLOBAL_ATOMIC_MAX_F64_gfx940
        (0x051, 187, 16953), // GLOBAL_ATOMIC_MAX_F64_vi
        (0x051, 188, 16944), // GLOBAL_ATOMIC_MAX_F64_SADDR_RTN_agpr_vi
        (0x051, 189, 16946), // GLOBAL_ATOMIC_MAX_F64_SADDR_RTN_gfx940
        (0x051, 190, 16947), // GLOBAL_ATOMIC_MAX_F64_SADDR_RTN_vi
        (0x051, 191, 16949), // GLOBAL_ATOMIC_MAX_F64_SADDR_gfx940
        (0x051, 192, 16950), // GLOBAL_ATOMIC_MAX_F64_SADDR_vi
        (0x052, 167, 16340), // FLAT_ATOMIC_PK_ADD_BF16_RTN_agpr_vi
        (0x052, 168, 16342), // FLAT_ATOMIC_PK_ADD_BF16_RTN_vi
        (0x052, 193, 17008), // GLOBAL_ATOMIC_PK_ADD_BF16_RTN_agpr_vi
        (0x052, 169, 17010), // GLOBAL_ATOMIC_PK_ADD_BF16_RTN_vi
        (0x052, 171, 16346), // FLAT_ATOMIC_PK_ADD_BF16_vi
        (0x052, 172, 17017), // GLOBAL_ATOMIC_PK_ADD_BF16_vi
        (0x052, 194, 17011), // GLOBAL_ATOMIC_PK_ADD_BF16_SADDR_RTN_agpr_vi
        (0x052, 175, 17013), // GLOBAL_ATOMIC_PK_ADD_BF16_SADDR_RTN_vi
        (0x052, 177, 17015), // GLOBAL_ATOMIC_PK_ADD_BF16_SADDR_vi
        (0x060, 156, 16440), // FLAT_ATOMIC_SWAP_X2_RTN_agpr_vi
        (0x060, 157, 16445), // FLAT_ATOMIC_SWAP_X2_RTN_vi
        (0x060, 158, 17154), // GLOBAL_ATOMIC_SWAP_X2_RTN_agpr_vi
        (0x060, 159, 17158), // GLOBAL_ATOMIC_SWAP_X2_RTN_vi
        (0x060, 160, 16452), // FLAT_ATOMIC_SWAP_X2_vi
        (0x060, 161, 17171), // GLOBAL_ATOMIC_SWAP_X2_vi
        (0x060, 162, 17159), // GLOBAL_ATOMIC_SWAP_X2_SADDR_RTN_agpr_vi
        (0x060, 163, 17163), // GLOBAL_ATOMIC_SWAP_X2_SADDR_RTN_vi
        (0x060, 164, 17167), // GLOBAL_ATOMIC_SWAP_X2_SADDR_vi
        (0x061, 156, 16180), // FLAT_ATOMIC_CMPSWAP_X2_RTN_agpr_vi
        (0x061, 157, 16185), // FLAT_ATOMIC_CMPSWAP_X2_RTN_vi
        (0x061, 158, 16786), // GLOBAL_ATOMIC_CMPSWAP_X2_RTN_agpr_vi
        (0x061, 159, 16790), // GLOBAL_ATOMIC_CMPSWAP_X2_RTN_vi
        (0x061, 160, 16192), // FLAT_ATOMIC_CMPSWAP_X2_vi
        (0x061, 161, 16803), // GLOBAL_ATOMIC_CMPSWAP_X2_vi
        (0x061, 162, 16791), // GLOBAL_ATOMIC_CMPSWAP_X2_SADDR_RTN_agpr_vi
        (0x061, 163, 16795), // GLOBAL_ATOMIC_CMPSWAP_X2_SADDR_RTN_vi
        (0x061, 164, 16799), // GLOBAL_ATOMIC_CMPSWAP_X2_SADDR_vi
        (0x062, 156, 16128), // FLAT_ATOMIC_ADD_X2_RTN_agpr_vi
        (0x062, 157, 16133), // FLAT_ATOMIC_ADD_X2_RTN_vi
        (0x062, 158, 16714), // GLOBAL_ATOMIC_ADD_X2_RTN_agpr_vi
        (0x062, 159, 16718), // GLOBAL_ATOMIC_ADD_X2_RTN_vi
        (0x062, 160, 16140), // FLAT_ATOMIC_ADD_X2_vi
        (0x062, 161, 16731), // GLOBAL_ATOMIC_ADD_X2_vi
        (0x062, 162, 16719), // GLOBAL_ATOMIC_ADD_X2_SADDR_RTN_agpr_vi
        (0x062, 163, 16723), // GLOBAL_ATOMIC_ADD_X2_SADDR_RTN_vi
        (0x062, 164, 16727), // GLOBAL_ATOMIC_ADD_X2_SADDR_vi
        (0x063, 156, 16414), // FLAT_ATOMIC_SUB_X2_RTN_agpr_vi
        (0x063, 157, 16419), // FLAT_ATOMIC_SUB_X2_RTN_vi
        (0x063, 158, 17118), // GLOBAL_ATOMIC_SUB_X2_RTN_agpr_vi
        (0x063, 159, 17122), // GLOBAL_ATOMIC_SUB_X2_RTN_vi
        (0x063, 160, 16426), // FLAT_ATOMIC_SUB_X2_vi
        (0x063, 161, 17135), // GLOBAL_ATOMIC_SUB_X2_vi
        (0x063, 162, 17123), // GLOBAL_ATOMIC_SUB_X2_SADDR_RTN_agpr_vi
        (0x063, 163, 17127), // GLOBAL_ATOMIC_SUB_X2_SADDR_RTN_vi
        (0x063, 164, 17131), // GLOBAL_ATOMIC_SUB_X2_SADDR_vi
        (0x064, 156, 16388), // FLAT_ATOMIC_SMIN_X2_RTN_agpr_vi
        (0x064, 157, 16393), // FLAT_ATOMIC_SMIN_X2_RTN_vi
        (0x064, 158, 17082), // GLOBAL_ATOMIC_SMIN_X2_RTN_agpr_vi
        (0x064, 159, 17086), // GLOBAL_ATOMIC_SMIN_X2_RTN_vi
        (0x064, 160, 16400), // FLAT_ATOMIC_SMIN_X2_vi
        (0x064, 161, 17099), // GLOBAL_ATOMIC_SMIN_X2_vi
        (0x064, 162, 17087), // GLOBAL_ATOMIC_SMIN_X2_SADDR_RTN_agpr_vi
        (0x064, 163, 17091), // GLOBAL_ATOMIC_SMIN_X2_SADDR_RTN_vi
        (0x064, 164, 17095), // GLOBAL_ATOMIC_SMIN_X2_SADDR_vi
        (0x065, 156, 16492), // FLAT_ATOMIC_UMIN_X2_RTN_agpr_vi
        (0x065, 157, 16497), // FLAT_ATOMIC_UMIN_X2_RTN_vi
        (0x065, 158, 17226), // GLOBAL_ATOMIC_UMIN_X2_RTN_agpr_vi
        (0x065, 159, 17230), // GLOBAL_ATOMIC_UMIN_X2_RTN_vi
        (0x065, 160, 16504), // FLAT_ATOMIC_UMIN_X2_vi
        (0x065, 161, 17243), // GLOBAL_ATOMIC_UMIN_X2_vi
        (0x065, 162, 17231), // GLOBAL_ATOMIC_UMIN_X2_SADDR_RTN_agpr_vi
        (0x065, 163, 17235), // GLOBAL_ATOMIC_UMIN_X2_SADDR_RTN_vi
        (0x065, 164, 17239), // GLOBAL_ATOMIC_UMIN_X2_SADDR_vi
        (0x066, 156, 16362), // FLAT_ATOMIC_SMAX_X2_RTN_agpr_vi
        (0x066, 157, 16367), // FLAT_ATOMIC_SMAX_X2_RTN_vi
        (0x066, 158, 17046), // GLOBAL_ATOMIC_SMAX_X2_RTN_agpr_vi
        (0x066, 159, 17050), // GLOBAL_ATOMIC_SMAX_X2_RTN_vi
        (0x066, 160, 16374), // FLAT_ATOMIC_SMAX_X2_vi
        (0x066, 161, 17063), // GLOBAL_ATOMIC_SMAX_X2_vi
        (0x066, 162, 17051), // GLOBAL_ATOMIC_SMAX_X2_SADDR_RTN_agpr_vi
        (0x066, 163, 17055), // GLOBAL_ATOMIC_SMAX_X2_SADDR_RTN_vi
        (0x066, 164, 17059), // GLOBAL_ATOMIC_SMAX_X2_SADDR_vi
        (0x067, 156, 16466), // FLAT_ATOMIC_UMAX_X2_RTN_agpr_vi
        (0x067, 157, 16471), // FLAT_ATOMIC_UMAX_X2_RTN_vi
        (0x067, 158, 17190), // GLOBAL_ATOMIC_UMAX_X2_RTN_agpr_vi
        (0x067, 159, 17194), // GLOBAL_ATOMIC_UMAX_X2_RTN_vi
        (0x067, 160, 16478), // FLAT_ATOMIC_UMAX_X2_vi
        (0x067, 161, 17207), // GLOBAL_ATOMIC_UMAX_X2_vi
        (0x067, 162, 17195), // GLOBAL_ATOMIC_UMAX_X2_SADDR_RTN_agpr_vi
        (0x067, 163, 17199), // GLOBAL_ATOMIC_UMAX_X2_SADDR_RTN_vi
        (0x067, 164, 17203), // GLOBAL_ATOMIC_UMAX_X2_SADDR_vi
        (0x068, 156, 16154), // FLAT_ATOMIC_AND_X2_RTN_agpr_vi
        (0x068, 157, 16159), // FLAT_ATOMIC_AND_X2_RTN_vi
        (0x068, 158, 16750), // GLOBAL_ATOMIC_AND_X2_RTN_agpr_vi
        (0x068, 159, 16754), // GLOBAL_ATOMIC_AND_X2_RTN_vi
        (0x068, 160, 16166), // FLAT_ATOMIC_AND_X2_vi
        (0x068, 161, 16767), // GLOBAL_ATOMIC_AND_X2_vi
        (0x068, 162, 16755), // GLOBAL_ATOMIC_AND_X2_SADDR_RTN_agpr_vi
        (0x068, 163, 16759), // GLOBAL_ATOMIC_AND_X2_SADDR_RTN_vi
        (0x068, 164, 16763), // GLOBAL_ATOMIC_AND_X2_SADDR_vi
        (0x069, 156, 16322), // FLAT_ATOMIC_OR_X2_RTN_agpr_vi
        (0x069, 157, 16327), // FLAT_ATOMIC_OR_X2_RTN_vi
        (0x069, 158, 16986), // GLOBAL_ATOMIC_OR_X2_RTN_agpr_vi
        (0x069, 159, 16990), // GLOBAL_ATOMIC_OR_X2_RTN_vi
        (0x069, 160, 16334), // FLAT_ATOMIC_OR_X2_vi
        (0x069, 161, 17003), // GLOBAL_ATOMIC_OR_X2_vi
        (0x069, 162, 16991), // GLOBAL_ATOMIC_OR_X2_SADDR_RTN_agpr_vi
        (0x069, 163, 16995), // GLOBAL_ATOMIC_OR_X2_SADDR_RTN_vi
        (0x069, 164, 16999), // GLOBAL_ATOMIC_OR_X2_SADDR_vi
        (0x06a, 156, 16518), // FLAT_ATOMIC_XOR_X2_RTN_agpr_vi
        (0x06a, 157, 16523), // FLAT_ATOMIC_XOR_X2_RTN_vi
        (0x06a, 158, 17262), // GLOBAL_ATOMIC_XOR_X2_RTN_agpr_vi
        (0x06a, 159, 17266), // GLOBAL_ATOMIC_XOR_X2_RTN_vi
        (0x06a, 160, 16530), // FLAT_ATOMIC_XOR_X2_vi
        (0x06a, 161, 17279), // GLOBAL_ATOMIC_XOR_X2_vi
        (0x06a, 162, 17267), // GLOBAL_ATOMIC_XOR_X2_SADDR_RTN_agpr_vi
        (0x06a, 163, 17271), // GLOBAL_ATOMIC_XOR_X2_SADDR_RTN_vi
        (0x06a, 164, 17275), // GLOBAL_ATOMIC_XOR_X2_SADDR_vi
        (0x06b, 156, 16278), // FLAT_ATOMIC_INC_X2_RTN_agpr_vi
        (0x06b, 157, 16283), // FLAT_ATOMIC_INC_X2_RTN_vi
        (0x06b, 158, 16918), // GLOBAL_ATOMIC_INC_X2_RTN_agpr_vi
        (0x06b, 159, 16922), // GLOBAL_ATOMIC_INC_X2_RTN_vi
        (0x06b, 160, 16290), // FLAT_ATOMIC_INC_X2_vi
        (0x06b, 161, 16935), // GLOBAL_ATOMIC_INC_X2_vi
        (0x06b, 162, 16923), // GLOBAL_ATOMIC_INC_X2_SADDR_RTN_agpr_vi
        (0x06b, 163, 16927), // GLOBAL_ATOMIC_INC_X2_SADDR_RTN_vi
        (0x06b, 164, 16931), // GLOBAL_ATOMIC_INC_X2_SADDR_vi
        (0x06c, 156, 16214), // FLAT_ATOMIC_DEC_X2_RTN_agpr_vi
        (0x06c, 157, 16219), // FLAT_ATOMIC_DEC_X2_RTN_vi
        (0x06c, 158, 16838), // GLOBAL_ATOMIC_DEC_X2_RTN_agpr_vi
        (0x06c, 159, 16842), // GLOBAL_ATOMIC_DEC_X2_RTN_vi
        (0x06c, 160, 16226), // FLAT_ATOMIC_DEC_X2_vi
        (0x06c, 161, 16855), // GLOBAL_ATOMIC_DEC_X2_vi
        (0x06c, 162, 16843), // GLOBAL_ATOMIC_DEC_X2_SADDR_RTN_agpr_vi
        (0x06c, 163, 16847), // GLOBAL_ATOMIC_DEC_X2_SADDR_RTN_vi
        (0x06c, 164, 16851), // GLOBAL_ATOMIC_DEC_X2_SADDR_vi
        (0x07d, 195, 17339), // GLOBAL_LOAD_LDS_DWORDX4_gfx940
        (0x07d, 196, 17337), // GLOBAL_LOAD_LDS_DWORDX4_SADDR_gfx940
        (0x07e, 195, 17335), // GLOBAL_LOAD_LDS_DWORDX3_gfx940
        (0x07e, 196, 17333), // GLOBAL_LOAD_LDS_DWORDX3_SADDR_gfx940
    ] },
    // MUBUF
    Format { prefix: "111000", opcode: Field::bits(24, 18), rows: &[
        (0x000, 197, 13697), // BUFFER_LOAD_FORMAT_X_BOTHEN_vi
        (0x000, 198, 13702), // BUFFER_LOAD_FORMAT_X_IDXEN_vi
        (0x000, 199, 13706), // BUFFER_LOAD_FORMAT_X_LDS_BOTHEN_gfx90a
        (0x000, 200, 13707), // BUFFER_LOAD_FORMAT_X_LDS_BOTHEN_vi
        (0x000, 201, 13710), // BUFFER_LOAD_FORMAT_X_LDS_IDXEN_gfx90a
        (0x000, 202, 13711), // BUFFER_LOAD_FORMAT_X_LDS_IDXEN_vi
        (0x000, 203, 13714), // BUFFER_LOAD_FORMAT_X_LDS_OFFEN_gfx90a
        (0x000, 204, 13715), // BUFFER_LOAD_FORMAT_X_LDS_OFFEN_vi
        (0x000, 205, 13718), // BUFFER_LOAD_FORMAT_X_LDS_OFFSET_gfx90a
        (0x000, 206, 13719), // BUFFER_LOAD_FORMAT_X_LDS_OFFSET_vi
        (0x000, 207, 13724), // BUFFER_LOAD_FORMAT_X_OFFEN_vi
        (0x000, 208, 13729), // BUFFER_LOAD_FORMAT_X_OFFSET_vi
        (0x000, 209, 13734), // BUFFER_LOAD_FORMAT_X_TFE_BOTHEN_vi
        (0x000, 210, 13738), // BUFFER_LOAD_FORMAT_X_TFE_IDXEN_vi
        (0x000, 211, 13742), // BUFFER_LOAD_FORMAT_X_TFE_OFFEN_vi
        (0x000, 212, 13746), // BUFFER_LOAD_FORMAT_X_TFE_OFFSET_vi
        (0x000, 213, 13696), // BUFFER_LOAD_FORMAT_X_BOTHEN_gfx90a
        (0x000, 214, 13701), // BUFFER_LOAD_FORMAT_X_IDXEN_gfx90a
        (0x000, 215, 13723), // BUFFER_LOAD_FORMAT_X_OFFEN_gfx90a
        (0x000, 216, 13728), // BUFFER_LOAD_FORMAT_X_OFFSET_gfx90a
        (0x001, 197, 13643), // BUFFER_LOAD_FORMAT_XY_BOTHEN_vi
        (0x001, 198, 13648), // BUFFER_LOAD_FORMAT_XY_IDXEN_vi
        (0x001, 207, 13653), // BUFFER_LOAD_FORMAT_XY_OFFEN_vi
        (0x001, 208, 13658), // BUFFER_LOAD_FORMAT_XY_OFFSET_vi
        (0x001, 209, 13663), // BUFFER_LOAD_FORMAT_XY_TFE_BOTHEN_vi
        (0x001, 210, 13667), // BUFFER_LOAD_FORMAT_XY_TFE_IDXEN_vi
        (0x001, 211, 13671), // BUFFER_LOAD_FORMAT_XY_TFE_OFFEN_vi
        (0x001, 212, 13675), // BUFFER_LOAD_FORMAT_XY_TFE_OFFSET_vi
        (0x001, 213, 13642), // BUFFER_LOAD_FORMAT_XY_BOTHEN_gfx90a
        (0x001, 214, 13647), // BUFFER_LOAD_FORMAT_XY_IDXEN_gfx90a
        (0x001, 215, 13652), // BUFFER_LOAD_FORMAT_XY_OFFEN_gfx90a
        (0x001, 216, 13657), // BUFFER_LOAD_FORMAT_XY_OFFSET_gfx90a
        (0x002, 197, 13589), // BUFFER_LOAD_FORMAT_XYZ_BOTHEN_vi
        (0x002, 198, 13594), // BUFFER_LOAD_FORMAT_XYZ_IDXEN_vi
        (0x002, 207, 13599), // BUFFER_LOAD_FORMAT_XYZ_OFFEN_vi
        (0x002, 208, 13604), // BUFFER_LOAD_FORMAT_XYZ_OFFSET_vi
        (0x002, 209, 13609), // BUFFER_LOAD_FORMAT_XYZ_TFE_BOTHEN_vi
        (0x002, 210, 13613), // BUFFER_LOAD_FORMAT_XYZ_TFE_IDXEN_vi
        (0x002, 211, 13617), // BUFFER_LOAD_FORMAT_XYZ_TFE_OFFEN_vi
        (0x002, 212, 13621), // BUFFER_LOAD_FORMAT_XYZ_TFE_OFFSET_vi
        (0x002, 213, 13588), // BUFFER_LOAD_FORMAT_XYZ_BOTHEN_gfx90a
        (0x002, 214, 13593), // BUFFER_LOAD_FORMAT_XYZ_IDXEN_gfx90a
        (0x002, 215, 13598), // BUFFER_LOAD_FORMAT_XYZ_OFFEN_gfx90a
        (0x002, 216, 13603), // BUFFER_LOAD_FORMAT_XYZ_OFFSET_gfx90a
        (0x003, 197, 13535), // BUFFER_LOAD_FORMAT_XYZW_BOTHEN_vi
        (0x003, 198, 13540), // BUFFER_LOAD_FORMAT_XYZW_IDXEN_vi
        (0x003, 207, 13545), // BUFFER_LOAD_FORMAT_XYZW_OFFEN_vi
        (0x003, 208, 13550), // BUFFER_LOAD_FORMAT_XYZW_OFFSET_vi
        (0x003, 209, 13555), // BUFFER_LOAD_FORMAT_XYZW_TFE_BOTHEN_vi
        (0x003, 210, 13559), // BUFFER_LOAD_FORMAT_XYZW_TFE_IDXEN_vi
        (0x003, 211, 13563), // BUFFER_LOAD_FORMAT_XYZW_TFE_OFFEN_vi
        (0x003, 212, 13567), // BUFFER_LOAD_FORMAT_XYZW_TFE_OFFSET_vi
        (0x003, 213, 13534), // BUFFER_LOAD_FORMAT_XYZW_BOTHEN_gfx90a
        (0x003, 214, 13539), // BUFFER_LOAD_FORMAT_XYZW_IDXEN_gfx90a
        (0x003, 215, 13544), // BUFFER_LOAD_FORMAT_XYZW_OFFEN_gfx90a
        (0x003, 216, 13549), // BUFFER_LOAD_FORMAT_XYZW_OFFSET_gfx90a
        (0x004, 197, 15044), // BUFFER_STORE_FORMAT_X_BOTHEN_vi
        (0x004, 198, 15049), // BUFFER_STORE_FORMAT_X_IDXEN_vi
        (0x004, 207, 15054), // BUFFER_STORE_FORMAT_X_OFFEN_vi
        (0x004, 208, 15059), // BUFFER_STORE_FORMAT_X_OFFSET_vi
        (0x004, 209, 15064), // BUFFER_STORE_FORMAT_X_TFE_BOTHEN_vi
        (0x004, 210, 15068), // BUFFER_STORE_FORMAT_X_TFE_IDXEN_vi
        (0x004, 211, 15072), // BUFFER_STORE_FORMAT_X_TFE_OFFEN_vi
        (0x004, 212, 15076), // BUFFER_STORE_FORMAT_X_TFE_OFFSET_vi
        (0x004, 213, 15043), // BUFFER_STORE_FORMAT_X_BOTHEN_gfx90a
        (0x004, 214, 15048), // BUFFER_STORE_FORMAT_X_IDXEN_gfx90a
        (0x004, 215, 15053), // BUFFER_STORE_FORMAT_X_OFFEN_gfx90a
        (0x004, 216, 15058), // BUFFER_STORE_FORMAT_X_OFFSET_gfx90a
        (0x005, 197, 14990), // BUFFER_STORE_FORMAT_XY_BOTHEN_vi
        (0x005, 198, 14995), // BUFFER_STORE_FORMAT_XY_IDXEN_vi
        (0x005, 207, 15000), // BUFFER_STORE_FORMAT_XY_OFFEN_vi
        (0x005, 208, 15005), // BUFFER_STORE_FORMAT_XY_OFFSET_vi
        (0x005, 209, 15010), // BUFFER_STORE_FORMAT_XY_TFE_BOTHEN_vi
        (0x005, 210, 15014), // BUFFER_STORE_FORMAT_XY_TFE_IDXEN_vi
        (0x005, 211, 15018), // BUFFER_STORE_FORMAT_XY_TFE_OFFEN_vi
        (0x005, 212, 15022), // BUFFER_STORE_FORMAT_XY_TFE_OFFSET_vi
        (0x005, 213, 14989), // BUFFER_STORE_FORMAT_XY_BOTHEN_gfx90a
        (0x005, 214, 14994), // BUFFER_STORE_FORMAT_XY_IDXEN_gfx90a
        (0x005, 215, 14999), // BUFFER_STORE_FORMAT_XY_OFFEN_gfx90a
        (0x005, 216, 15004), // BUFFER_STORE_FORMAT_XY_OFFSET_gfx90a
        (0x006, 197, 14936), // BUFFER_STORE_FORMAT_XYZ_BOTHEN_vi
        (0x006, 198, 14941), // BUFFER_STORE_FORMAT_XYZ_IDXEN_vi
        (0x006, 207, 14946), // BUFFER_STORE_FORMAT_XYZ_OFFEN_vi
        (0x006, 208, 14951), // BUFFER_STORE_FORMAT_XYZ_OFFSET_vi
        (0x006, 209, 14956), // BUFFER_STORE_FORMAT_XYZ_TFE_BOTHEN_vi
        (0x006, 210, 14960), // BUFFER_STORE_FORMAT_XYZ_TFE_IDXEN_vi
        (0x006, 211, 14964), // BUFFER_STORE_FORMAT_XYZ_TFE_OFFEN_vi
        (0x006, 212, 14968), // BUFFER_STORE_FORMAT_XYZ_TFE_OFFSET_vi
        (0x006, 213, 14935), // BUFFER_STORE_FORMAT_XYZ_BOTHEN_gfx90a
        (0x006, 214, 14940), // BUFFER_STORE_FORMAT_XYZ_IDXEN_gfx90a
        (0x006, 215, 14945), // BUFFER_STORE_FORMAT_XYZ_OFFEN_gfx90a
        (0x006, 216, 14950), // BUFFER_STORE_FORMAT_XYZ_OFFSET_gfx90a
        (0x007, 197, 14882), // BUFFER_STORE_FORMAT_XYZW_BOTHEN_vi
        (0x007, 198, 14887), // BUFFER_STORE_FORMAT_XYZW_IDXEN_vi
        (0x007, 207, 14892), // BUFFER_STORE_FORMAT_XYZW_OFFEN_vi
        (0x007, 208, 14897), // BUFFER_STORE_FORMAT_XYZW_OFFSET_vi
        (0x007, 209, 14902), // BUFFER_STORE_FORMAT_XYZW_TFE_BOTHEN_vi
        (0x007, 210, 14906), // BUFFER_STORE_FORMAT_XYZW_TFE_IDXEN_vi
        (0x007, 211, 14910), // BUFFER_STORE_FORMAT_XYZW_TFE_OFFEN_vi
        (0x007, 212, 14914), // BUFFER_STORE_FORMAT_XYZW_TFE_OFFSET_vi
        (0x007, 213, 14881), // BUFFER_STORE_FORMAT_XYZW_BOTHEN_gfx90a
        (0x007, 214, 14886), // BUFFER_STORE_FORMAT_XYZW_IDXEN_gfx90a
        (0x007, 215, 14891), // BUFFER_STORE_FORMAT_XYZW_OFFEN_gfx90a
        (0x007, 216, 14896), // BUFFER_STORE_FORMAT_XYZW_OFFSET_gfx90a
        (0x008, 197, 13481), // BUFFER_LOAD_FORMAT_D16_X_BOTHEN_vi
        (0x008, 198, 13485), // BUFFER_LOAD_FORMAT_D16_X_IDXEN_vi
        (0x008, 207, 13489), // BUFFER_LOAD_FORMAT_D16_X_OFFEN_vi
        (0x008, 208, 13493), // BUFFER_LOAD_FORMAT_D16_X_OFFSET_vi
        (0x008, 209, 13496), // BUFFER_LOAD_FORMAT_D16_X_TFE_BOTHEN_vi
        (0x008, 210, 13499), // BUFFER_LOAD_FORMAT_D16_X_TFE_IDXEN_vi
        (0x008, 211, 13502), // BUFFER_LOAD_FORMAT_D16_X_TFE_OFFEN_vi
        (0x008, 212, 13505), // BUFFER_LOAD_FORMAT_D16_X_TFE_OFFSET_vi
        (0x008, 213, 13480), // BUFFER_LOAD_FORMAT_D16_X_BOTHEN_gfx90a
        (0x008, 214, 13484), // BUFFER_LOAD_FORMAT_D16_X_IDXEN_gfx90a
        (0x008, 215, 13488), // BUFFER_LOAD_FORMAT_D16_X_OFFEN_gfx90a
        (0x008, 216, 13492), // BUFFER_LOAD_FORMAT_D16_X_OFFSET_gfx90a
        (0x009, 197, 13429), // BUFFER_LOAD_FORMAT_D16_XY_BOTHEN_vi
        (0x009, 198, 13433), // BUFFER_LOAD_FORMAT_D16_XY_IDXEN_vi
        (0x009, 207, 13437), // BUFFER_LOAD_FORMAT_D16_XY_OFFEN_vi
        (0x009, 208, 13441), // BUFFER_LOAD_FORMAT_D16_XY_OFFSET_vi
        (0x009, 209, 13444), // BUFFER_LOAD_FORMAT_D16_XY_TFE_BOTHEN_vi
        (0x009, 210, 13447), // BUFFER_LOAD_FORMAT_D16_XY_TFE_IDXEN_vi
        (0x009, 211, 13450), // BUFFER_LOAD_FORMAT_D16_XY_TFE_OFFEN_vi
        (0x009, 212, 13453), // BUFFER_LOAD_FORMAT_D16_XY_TFE_OFFSET_vi
        (0x009, 213, 13428), // BUFFER_LOAD_FORMAT_D16_XY_BOTHEN_gfx90a
        (0x009, 214, 13432), // BUFFER_LOAD_FORMAT_D16_XY_IDXEN_gfx90a
        (0x009, 215, 13436), // BUFFER_LOAD_FORMAT_D16_XY_OFFEN_gfx90a
        (0x009, 216, 13440), // BUFFER_LOAD_FORMAT_D16_XY_OFFSET_gfx90a
        (0x00a, 197, 13377), // BUFFER_LOAD_FORMAT_D16_XYZ_BOTHEN_vi
        (0x00a, 198, 13381), // BUFFER_LOAD_FORMAT_D16_XYZ_IDXEN_vi
        (0x00a, 207, 13385), // BUFFER_LOAD_FORMAT_D16_XYZ_OFFEN_vi
        (0x00a, 208, 13389), // BUFFER_LOAD_FORMAT_D16_XYZ_OFFSET_vi
        (0x00a, 209, 13392), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_BOTHEN_vi
        (0x00a, 210, 13395), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_IDXEN_vi
        (0x00a, 211, 13398), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_OFFEN_vi
        (0x00a, 212, 13401), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_OFFSET_vi
        (0x00a, 213, 13376), // BUFFER_LOAD_FORMAT_D16_XYZ_BOTHEN_gfx90a
        (0x00a, 214, 13380), // BUFFER_LOAD_FORMAT_D16_XYZ_IDXEN_gfx90a
        (0x00a, 215, 13384), // BUFFER_LOAD_FORMAT_D16_XYZ_OFFEN_gfx90a
        (0x00a, 216, 13388), // BUFFER_LOAD_FORMAT_D16_XYZ_OFFSET_gfx90a
        (0x00b, 197, 13325), // BUFFER_LOAD_FORMAT_D16_XYZW_BOTHEN_vi
        (0x00b, 198, 13329), // BUFFER_LOAD_FORMAT_D16_XYZW_IDXEN_vi
        (0x00b, 207, 13333), // BUFFER_LOAD_FORMAT_D16_XYZW_OFFEN_vi
        (0x00b, 208, 13337), // BUFFER_LOAD_FORMAT_D16_XYZW_OFFSET_vi
        (0x00b, 209, 13340), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_BOTHEN_vi
        (0x00b, 210, 13343), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_IDXEN_vi
        (0x00b, 211, 13346), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_OFFEN_vi
        (0x00b, 212, 13349), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_OFFSET_vi
        (0x00b, 213, 13324), // BUFFER_LOAD_FORMAT_D16_XYZW_BOTHEN_gfx90a
        (0x00b, 214, 13328), // BUFFER_LOAD_FORMAT_D16_XYZW_IDXEN_gfx90a
        (0x00b, 215, 13332), // BUFFER_LOAD_FORMAT_D16_XYZW_OFFEN_gfx90a
        (0x00b, 216, 13336), // BUFFER_LOAD_FORMAT_D16_XYZW_OFFSET_gfx90a
        (0x00c, 197, 14828), // BUFFER_STORE_FORMAT_D16_X_BOTHEN_vi
        (0x00c, 198, 14832), // BUFFER_STORE_FORMAT_D16_X_IDXEN_vi
        (0x00c, 207, 14836), // BUFFER_STORE_FORMAT_D16_X_OFFEN_vi
        (0x00c, 208, 14840), // BUFFER_STORE_FORMAT_D16_X_OFFSET_vi
        (0x00c, 209, 14843), // BUFFER_STORE_FORMAT_D16_X_TFE_BOTHEN_vi
        (0x00c, 210, 14846), // BUFFER_STORE_FORMAT_D16_X_TFE_IDXEN_vi
        (0x00c, 211, 14849), // BUFFER_STORE_FORMAT_D16_X_TFE_OFFEN_vi
        (0x00c, 212, 14852), // BUFFER_STORE_FORMAT_D16_X_TFE_OFFSET_vi
        (0x00c, 213, 14827), // BUFFER_STORE_FORMAT_D16_X_BOTHEN_gfx90a
        (0x00c, 214, 14831), // BUFFER_STORE_FORMAT_D16_X_IDXEN_gfx90a
        (0x00c, 215, 14835), // BUFFER_STORE_FORMAT_D16_X_OFFEN_gfx90a
        (0x00c, 216, 14839), // BUFFER_STORE_FORMAT_D16_X_OFFSET_gfx90a
        (0x00d, 197, 14776), // BUFFER_STORE_FORMAT_D16_XY_BOTHEN_vi
        (0x00d, 198, 14780), // BUFFER_STORE_FORMAT_D16_XY_IDXEN_vi
        (0x00d, 207, 14784), // BUFFER_STORE_FORMAT_D16_XY_OFFEN_vi
        (0x00d, 208, 14788), // BUFFER_STORE_FORMAT_D16_XY_OFFSET_vi
        (0x00d, 209, 14791), // BUFFER_STORE_FORMAT_D16_XY_TFE_BOTHEN_vi
        (0x00d, 210, 14794), // BUFFER_STORE_FORMAT_D16_XY_TFE_IDXEN_vi
        (0x00d, 211, 14797), // BUFFER_STORE_FORMAT_D16_XY_TFE_OFFEN_vi
        (0x00d, 212, 14800), // BUFFER_STORE_FORMAT_D16_XY_TFE_OFFSET_vi
        (0x00d, 213, 14775), // BUFFER_STORE_FORMAT_D16_XY_BOTHEN_gfx90a
        (0x00d, 214, 14779), // BUFFER_STORE_FORMAT_D16_XY_IDXEN_gfx90a
        (0x00d, 215, 14783), // BUFFER_STORE_FORMAT_D16_XY_OFFEN_gfx90a
        (0x00d, 216, 14787), // BUFFER_STORE_FORMAT_D16_XY_OFFSET_gfx90a
        (0x00e, 197, 14724), // BUFFER_STORE_FORMAT_D16_XYZ_BOTHEN_vi
        (0x00e, 198, 14728), // BUFFER_STORE_FORMAT_D16_XYZ_IDXEN_vi
        (0x00e, 207, 14732), // BUFFER_STORE_FORMAT_D16_XYZ_OFFEN_vi
        (0x00e, 208, 14736), // BUFFER_STORE_FORMAT_D16_XYZ_OFFSET_vi
        (0x00e, 209, 14739), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_BOTHEN_vi
        (0x00e, 210, 14742), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_IDXEN_vi
        (0x00e, 211, 14745), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_OFFEN_vi
        (0x00e, 212, 14748), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_OFFSET_vi
        (0x00e, 213, 14723), // BUFFER_STORE_FORMAT_D16_XYZ_BOTHEN_gfx90a
        (0x00e, 214, 14727), // BUFFER_STORE_FORMAT_D16_XYZ_IDXEN_gfx90a
        (0x00e, 215, 14731), // BUFFER_STORE_FORMAT_D16_XYZ_OFFEN_gfx90a
        (0x00e, 216, 14735), // BUFFER_STORE_FORMAT_D16_XYZ_OFFSET_gfx90a
        (0x00f, 197, 14672), // BUFFER_STORE_FORMAT_D16_XYZW_BOTHEN_vi
        (0x00f, 198, 14676), // BUFFER_STORE_FORMAT_D16_XYZW_IDXEN_vi
        (0x00f, 207, 14680), // BUFFER_STORE_FORMAT_D16_XYZW_OFFEN_vi
        (0x00f, 208, 14684), // BUFFER_STORE_FORMAT_D16_XYZW_OFFSET_vi
        (0x00f, 209, 14687), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_BOTHEN_vi
        (0x00f, 210, 14690), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_IDXEN_vi
        (0x00f, 211, 14693), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_OFFEN_vi
        (0x00f, 212, 14696), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_OFFSET_vi
        (0x00f, 213, 14671), // BUFFER_STORE_FORMAT_D16_XYZW_BOTHEN_gfx90a
        (0x00f, 214, 14675), // BUFFER_STORE_FORMAT_D16_XYZW_IDXEN_gfx90a
        (0x00f, 215, 14679), // BUFFER_STORE_FORMAT_D16_XYZW_OFFEN_gfx90a
        (0x00f, 216, 14683), // BUFFER_STORE_FORMAT_D16_XYZW_OFFSET_gfx90a
        (0x010, 197, 14086), // BUFFER_LOAD_UBYTE_BOTHEN_vi
        (0x010, 198, 14179), // BUFFER_LOAD_UBYTE_IDXEN_vi
        (0x010, 199, 14183), // BUFFER_LOAD_UBYTE_LDS_BOTHEN_gfx90a
        (0x010, 200, 14184), // BUFFER_LOAD_UBYTE_LDS_BOTHEN_vi
        (0x010, 201, 14187), // BUFFER_LOAD_UBYTE_LDS_IDXEN_gfx90a
        (0x010, 202, 14188), // BUFFER_LOAD_UBYTE_LDS_IDXEN_vi
        (0x010, 203, 14191), // BUFFER_LOAD_UBYTE_LDS_OFFEN_gfx90a
        (0x010, 204, 14192), // BUFFER_LOAD_UBYTE_LDS_OFFEN_vi
        (0x010, 205, 14195), // BUFFER_LOAD_UBYTE_LDS_OFFSET_gfx90a
        (0x010, 206, 14196), // BUFFER_LOAD_UBYTE_LDS_OFFSET_vi
        (0x010, 207, 14201), // BUFFER_LOAD_UBYTE_OFFEN_vi
        (0x010, 208, 14206), // BUFFER_LOAD_UBYTE_OFFSET_vi
        (0x010, 209, 14211), // BUFFER_LOAD_UBYTE_TFE_BOTHEN_vi
        (0x010, 210, 14215), // BUFFER_LOAD_UBYTE_TFE_IDXEN_vi
        (0x010, 211, 14219), // BUFFER_LOAD_UBYTE_TFE_OFFEN_vi
        (0x010, 212, 14223), // BUFFER_LOAD_UBYTE_TFE_OFFSET_vi
        (0x010, 213, 14085), // BUFFER_LOAD_UBYTE_BOTHEN_gfx90a
        (0x010, 214, 14178), // BUFFER_LOAD_UBYTE_IDXEN_gfx90a
        (0x010, 215, 14200), // BUFFER_LOAD_UBYTE_OFFEN_gfx90a
        (0x010, 216, 14205), // BUFFER_LOAD_UBYTE_OFFSET_gfx90a
        (0x011, 197, 13768), // BUFFER_LOAD_SBYTE_BOTHEN_vi
        (0x011, 198, 13861), // BUFFER_LOAD_SBYTE_IDXEN_vi
        (0x011, 199, 13865), // BUFFER_LOAD_SBYTE_LDS_BOTHEN_gfx90a
        (0x011, 200, 13866), // BUFFER_LOAD_SBYTE_LDS_BOTHEN_vi
        (0x011, 201, 13869), // BUFFER_LOAD_SBYTE_LDS_IDXEN_gfx90a
        (0x011, 202, 13870), // BUFFER_LOAD_SBYTE_LDS_IDXEN_vi
        (0x011, 203, 13873), // BUFFER_LOAD_SBYTE_LDS_OFFEN_gfx90a
        (0x011, 204, 13874), // BUFFER_LOAD_SBYTE_LDS_OFFEN_vi
        (0x011, 205, 13877), // BUFFER_LOAD_SBYTE_LDS_OFFSET_gfx90a
        (0x011, 206, 13878), // BUFFER_LOAD_SBYTE_LDS_OFFSET_vi
        (0x011, 207, 13883), // BUFFER_LOAD_SBYTE_OFFEN_vi
        (0x011, 208, 13888), // BUFFER_LOAD_SBYTE_OFFSET_vi
        (0x011, 209, 13893), // BUFFER_LOAD_SBYTE_TFE_BOTHEN_vi
        (0x011, 210, 13897), // BUFFER_LOAD_SBYTE_TFE_IDXEN_vi
        (0x011, 211, 13901), // BUFFER_LOAD_SBYTE_TFE_OFFEN_vi
        (0x011, 212, 13905), // BUFFER_LOAD_SBYTE_TFE_OFFSET_vi
        (0x011, 213, 13767), // BUFFER_LOAD_SBYTE_BOTHEN_gfx90a
        (0x011, 214, 13860), // BUFFER_LOAD_SBYTE_IDXEN_gfx90a
        (0x011, 215, 13882), // BUFFER_LOAD_SBYTE_OFFEN_gfx90a
        (0x011, 216, 13887), // BUFFER_LOAD_SBYTE_OFFSET_gfx90a
        (0x012, 197, 14245), // BUFFER_LOAD_USHORT_BOTHEN_vi
        (0x012, 198, 14250), // BUFFER_LOAD_USHORT_IDXEN_vi
        (0x012, 199, 14254), // BUFFER_LOAD_USHORT_LDS_BOTHEN_gfx90a
        (0x012, 200, 14255), // BUFFER_LOAD_USHORT_LDS_BOTHEN_vi
        (0x012, 201, 14258), // BUFFER_LOAD_USHORT_LDS_IDXEN_gfx90a
        (0x012, 202, 14259), // BUFFER_LOAD_USHORT_LDS_IDXEN_vi
        (0x012, 203, 14262), // BUFFER_LOAD_USHORT_LDS_OFFEN_gfx90a
        (0x012, 204, 14263), // BUFFER_LOAD_USHORT_LDS_OFFEN_vi
        (0x012, 205, 14266), // BUFFER_LOAD_USHORT_LDS_OFFSET_gfx90a
        (0x012, 206, 14267), // BUFFER_LOAD_USHORT_LDS_OFFSET_vi
        (0x012, 207, 14272), // BUFFER_LOAD_USHORT_OFFEN_vi
        (0x012, 208, 14277), // BUFFER_LOAD_USHORT_OFFSET_vi
        (0x012, 209, 14282), // BUFFER_LOAD_USHORT_TFE_BOTHEN_vi
        (0x012, 210, 14286), // BUFFER_LOAD_USHORT_TFE_IDXEN_vi
        (0x012, 211, 14290), // BUFFER_LOAD_USHORT_TFE_OFFEN_vi
        (0x012, 212, 14294), // BUFFER_LOAD_USHORT_TFE_OFFSET_vi
        (0x012, 213, 14244), // BUFFER_LOAD_USHORT_BOTHEN_gfx90a
        (0x012, 214, 14249), // BUFFER_LOAD_USHORT_IDXEN_gfx90a
        (0x012, 215, 14271), // BUFFER_LOAD_USHORT_OFFEN_gfx90a
        (0x012, 216, 14276), // BUFFER_LOAD_USHORT_OFFSET_gfx90a
        (0x013, 197, 14015), // BUFFER_LOAD_SSHORT_BOTHEN_vi
        (0x013, 198, 14020), // BUFFER_LOAD_SSHORT_IDXEN_vi
        (0x013, 199, 14024), // BUFFER_LOAD_SSHORT_LDS_BOTHEN_gfx90a
        (0x013, 200, 14025), // BUFFER_LOAD_SSHORT_LDS_BOTHEN_vi
        (0x013, 201, 14028), // BUFFER_LOAD_SSHORT_LDS_IDXEN_gfx90a
        (0x013, 202, 14029), // BUFFER_LOAD_SSHORT_LDS_IDXEN_vi
        (0x013, 203, 14032), // BUFFER_LOAD_SSHORT_LDS_OFFEN_gfx90a
        (0x013, 204, 14033), // BUFFER_LOAD_SSHORT_LDS_OFFEN_vi
        (0x013, 205, 14036), // BUFFER_LOAD_SSHORT_LDS_OFFSET_gfx90a
        (0x013, 206, 14037), // BUFFER_LOAD_SSHORT_LDS_OFFSET_vi
        (0x013, 207, 14042), // BUFFER_LOAD_SSHORT_OFFEN_vi
        (0x013, 208, 14047), // BUFFER_LOAD_SSHORT_OFFSET_vi
        (0x013, 209, 14052), // BUFFER_LOAD_SSHORT_TFE_BOTHEN_vi
        (0x013, 210, 14056), // BUFFER_LOAD_SSHORT_TFE_IDXEN_vi
        (0x013, 211, 14060), // BUFFER_LOAD_SSHORT_TFE_OFFEN_vi
        (0x013, 212, 14064), // BUFFER_LOAD_SSHORT_TFE_OFFSET_vi
        (0x013, 213, 14014), // BUFFER_LOAD_SSHORT_BOTHEN_gfx90a
        (0x013, 214, 14019), // BUFFER_LOAD_SSHORT_IDXEN_gfx90a
        (0x013, 215, 14041), // BUFFER_LOAD_SSHORT_OFFEN_gfx90a
        (0x013, 216, 14046), // BUFFER_LOAD_SSHORT_OFFSET_gfx90a
        (0x014, 197, 13212), // BUFFER_LOAD_DWORD_BOTHEN_vi
        (0x014, 198, 13217), // BUFFER_LOAD_DWORD_IDXEN_vi
        (0x014, 199, 13221), // BUFFER_LOAD_DWORD_LDS_BOTHEN_gfx90a
        (0x014, 200, 13222), // BUFFER_LOAD_DWORD_LDS_BOTHEN_vi
        (0x014, 201, 13225), // BUFFER_LOAD_DWORD_LDS_IDXEN_gfx90a
        (0x014, 202, 13226), // BUFFER_LOAD_DWORD_LDS_IDXEN_vi
        (0x014, 203, 13229), // BUFFER_LOAD_DWORD_LDS_OFFEN_gfx90a
        (0x014, 204, 13230), // BUFFER_LOAD_DWORD_LDS_OFFEN_vi
        (0x014, 205, 13233), // BUFFER_LOAD_DWORD_LDS_OFFSET_gfx90a
        (0x014, 206, 13234), // BUFFER_LOAD_DWORD_LDS_OFFSET_vi
        (0x014, 207, 13239), // BUFFER_LOAD_DWORD_OFFEN_vi
        (0x014, 208, 13244), // BUFFER_LOAD_DWORD_OFFSET_vi
        (0x014, 209, 13249), // BUFFER_LOAD_DWORD_TFE_BOTHEN_vi
        (0x014, 210, 13253), // BUFFER_LOAD_DWORD_TFE_IDXEN_vi
        (0x014, 211, 13257), // BUFFER_LOAD_DWORD_TFE_OFFEN_vi
        (0x014, 212, 13261), // BUFFER_LOAD_DWORD_TFE_OFFSET_vi
        (0x014, 213, 13211), // BUFFER_LOAD_DWORD_BOTHEN_gfx90a
        (0x014, 214, 13216), // BUFFER_LOAD_DWORD_IDXEN_gfx90a
        (0x014, 215, 13238), // BUFFER_LOAD_DWORD_OFFEN_gfx90a
        (0x014, 216, 13243), // BUFFER_LOAD_DWORD_OFFSET_gfx90a
        (0x015, 197, 13034), // BUFFER_LOAD_DWORDX2_BOTHEN_vi
        (0x015, 198, 13039), // BUFFER_LOAD_DWORDX2_IDXEN_vi
        (0x015, 207, 13044), // BUFFER_LOAD_DWORDX2_OFFEN_vi
        (0x015, 208, 13049), // BUFFER_LOAD_DWORDX2_OFFSET_vi
        (0x015, 209, 13054), // BUFFER_LOAD_DWORDX2_TFE_BOTHEN_vi
        (0x015, 210, 13058), // BUFFER_LOAD_DWORDX2_TFE_IDXEN_vi
        (0x015, 211, 13062), // BUFFER_LOAD_DWORDX2_TFE_OFFEN_vi
        (0x015, 212, 13066), // BUFFER_LOAD_DWORDX2_TFE_OFFSET_vi
        (0x015, 213, 13033), // BUFFER_LOAD_DWORDX2_BOTHEN_gfx90a
        (0x015, 214, 13038), // BUFFER_LOAD_DWORDX2_IDXEN_gfx90a
        (0x015, 215, 13043), // BUFFER_LOAD_DWORDX2_OFFEN_gfx90a
        (0x015, 216, 13048), // BUFFER_LOAD_DWORDX2_OFFSET_gfx90a
        (0x016, 197, 13088), // BUFFER_LOAD_DWORDX3_BOTHEN_vi
        (0x016, 198, 13093), // BUFFER_LOAD_DWORDX3_IDXEN_vi
        (0x016, 217, 13094), // BUFFER_LOAD_DWORDX3_LDS_BOTHEN_gfx90a
        (0x016, 218, 13096), // BUFFER_LOAD_DWORDX3_LDS_IDXEN_gfx90a
        (0x016, 219, 13098), // BUFFER_LOAD_DWORDX3_LDS_OFFEN_gfx90a
        (0x016, 220, 13100), // BUFFER_LOAD_DWORDX3_LDS_OFFSET_gfx90a
        (0x016, 207, 13106), // BUFFER_LOAD_DWORDX3_OFFEN_vi
        (0x016, 208, 13111), // BUFFER_LOAD_DWORDX3_OFFSET_vi
        (0x016, 209, 13116), // BUFFER_LOAD_DWORDX3_TFE_BOTHEN_vi
        (0x016, 210, 13120), // BUFFER_LOAD_DWORDX3_TFE_IDXEN_vi
        (0x016, 211, 13124), // BUFFER_LOAD_DWORDX3_TFE_OFFEN_vi
        (0x016, 212, 13128), // BUFFER_LOAD_DWORDX3_TFE_OFFSET_vi
        (0x016, 213, 13087), // BUFFER_LOAD_DWORDX3_BOTHEN_gfx90a
        (0x016, 214, 13092), // BUFFER_LOAD_DWORDX3_IDXEN_gfx90a
        (0x016, 215, 13105), // BUFFER_LOAD_DWORDX3_OFFEN_gfx90a
        (0x016, 216, 13110), // BUFFER_LOAD_DWORDX3_OFFSET_gfx90a
        (0x017, 197, 13150), // BUFFER_LOAD_DWORDX4_BOTHEN_vi
        (0x017, 198, 13155), // BUFFER_LOAD_DWORDX4_IDXEN_vi
        (0x017, 217, 13156), // BUFFER_LOAD_DWORDX4_LDS_BOTHEN_gfx90a
        (0x017, 218, 13158), // BUFFER_LOAD_DWORDX4_LDS_IDXEN_gfx90a
        (0x017, 219, 13160), // BUFFER_LOAD_DWORDX4_LDS_OFFEN_gfx90a
        (0x017, 220, 13162), // BUFFER_LOAD_DWORDX4_LDS_OFFSET_gfx90a
        (0x017, 207, 13168), // BUFFER_LOAD_DWORDX4_OFFEN_vi
        (0x017, 208, 13173), // BUFFER_LOAD_DWORDX4_OFFSET_vi
        (0x017, 209, 13178), // BUFFER_LOAD_DWORDX4_TFE_BOTHEN_vi
        (0x017, 210, 13182), // BUFFER_LOAD_DWORDX4_TFE_IDXEN_vi
        (0x017, 211, 13186), // BUFFER_LOAD_DWORDX4_TFE_OFFEN_vi
        (0x017, 212, 13190), // BUFFER_LOAD_DWORDX4_TFE_OFFSET_vi
        (0x017, 213, 13149), // BUFFER_LOAD_DWORDX4_BOTHEN_gfx90a
        (0x017, 214, 13154), // BUFFER_LOAD_DWORDX4_IDXEN_gfx90a
        (0x017, 215, 13167), // BUFFER_LOAD_DWORDX4_OFFEN_gfx90a
        (0x017, 216, 13172), // BUFFER_LOAD_DWORDX4_OFFSET_gfx90a
        (0x018, 197, 14316), // BUFFER_STORE_BYTE_BOTHEN_vi
        (0x018, 198, 14365), // BUFFER_STORE_BYTE_IDXEN_vi
        (0x018, 207, 14370), // BUFFER_STORE_BYTE_OFFEN_vi
        (0x018, 208, 14375), // BUFFER_STORE_BYTE_OFFSET_vi
        (0x018, 209, 14380), // BUFFER_STORE_BYTE_TFE_BOTHEN_vi
        (0x018, 210, 14384), // BUFFER_STORE_BYTE_TFE_IDXEN_vi
        (0x018, 211, 14388), // BUFFER_STORE_BYTE_TFE_OFFEN_vi
        (0x018, 212, 14392), // BUFFER_STORE_BYTE_TFE_OFFSET_vi
        (0x018, 213, 14315), // BUFFER_STORE_BYTE_BOTHEN_gfx90a
        (0x018, 214, 14364), // BUFFER_STORE_BYTE_IDXEN_gfx90a
        (0x018, 215, 14369), // BUFFER_STORE_BYTE_OFFEN_gfx90a
        (0x018, 216, 14374), // BUFFER_STORE_BYTE_OFFSET_gfx90a
        (0x019, 197, 14320), // BUFFER_STORE_BYTE_D16_HI_BOTHEN_vi
        (0x019, 198, 14324), // BUFFER_STORE_BYTE_D16_HI_IDXEN_vi
        (0x019, 207, 14328), // BUFFER_STORE_BYTE_D16_HI_OFFEN_vi
        (0x019, 208, 14332), // BUFFER_STORE_BYTE_D16_HI_OFFSET_vi
        (0x019, 209, 14335), // BUFFER_STORE_BYTE_D16_HI_TFE_BOTHEN_vi
        (0x019, 210, 14338), // BUFFER_STORE_BYTE_D16_HI_TFE_IDXEN_vi
        (0x019, 211, 14341), // BUFFER_STORE_BYTE_D16_HI_TFE_OFFEN_vi
        (0x019, 212, 14344), // BUFFER_STORE_BYTE_D16_HI_TFE_OFFSET_vi
        (0x019, 213, 14319), // BUFFER_STORE_BYTE_D16_HI_BOTHEN_gfx90a
        (0x019, 214, 14323), // BUFFER_STORE_BYTE_D16_HI_IDXEN_gfx90a
        (0x019, 215, 14327), // BUFFER_STORE_BYTE_D16_HI_OFFEN_gfx90a
        (0x019, 216, 14331), // BUFFER_STORE_BYTE_D16_HI_OFFSET_gfx90a
        (0x01a, 197, 15100), // BUFFER_STORE_SHORT_BOTHEN_vi
        (0x01a, 198, 15149), // BUFFER_STORE_SHORT_IDXEN_vi
        (0x01a, 207, 15154), // BUFFER_STORE_SHORT_OFFEN_vi
        (0x01a, 208, 15159), // BUFFER_STORE_SHORT_OFFSET_vi
        (0x01a, 209, 15164), // BUFFER_STORE_SHORT_TFE_BOTHEN_vi
        (0x01a, 210, 15168), // BUFFER_STORE_SHORT_TFE_IDXEN_vi
        (0x01a, 211, 15172), // BUFFER_STORE_SHORT_TFE_OFFEN_vi
        (0x01a, 212, 15176), // BUFFER_STORE_SHORT_TFE_OFFSET_vi
        (0x01a, 213, 15099), // BUFFER_STORE_SHORT_BOTHEN_gfx90a
        (0x01a, 214, 15148), // BUFFER_STORE_SHORT_IDXEN_gfx90a
        (0x01a, 215, 15153), // BUFFER_STORE_SHORT_OFFEN_gfx90a
        (0x01a, 216, 15158), // BUFFER_STORE_SHORT_OFFSET_gfx90a
        (0x01b, 197, 15104), // BUFFER_STORE_SHORT_D16_HI_BOTHEN_vi
        (0x01b, 198, 15108), // BUFFER_STORE_SHORT_D16_HI_IDXEN_vi
        (0x01b, 207, 15112), // BUFFER_STORE_SHORT_D16_HI_OFFEN_vi
        (0x01b, 208, 15116), // BUFFER_STORE_SHORT_D16_HI_OFFSET_vi
        (0x01b, 209, 15119), // BUFFER_STORE_SHORT_D16_HI_TFE_BOTHEN_vi
        (0x01b, 210, 15122), // BUFFER_STORE_SHORT_D16_HI_TFE_IDXEN_vi
        (0x01b, 211, 15125), // BUFFER_STORE_SHORT_D16_HI_TFE_OFFEN_vi
        (0x01b, 212, 15128), // BUFFER_STORE_SHORT_D16_HI_TFE_OFFSET_vi
        (0x01b, 213, 15103), // BUFFER_STORE_SHORT_D16_HI_BOTHEN_gfx90a
        (0x01b, 214, 15107), // BUFFER_STORE_SHORT_D16_HI_IDXEN_gfx90a
        (0x01b, 215, 15111), // BUFFER_STORE_SHORT_D16_HI_OFFEN_gfx90a
        (0x01b, 216, 15115), // BUFFER_STORE_SHORT_D16_HI_OFFSET_gfx90a
        (0x01c, 197, 14576), // BUFFER_STORE_DWORD_BOTHEN_vi
        (0x01c, 198, 14581), // BUFFER_STORE_DWORD_IDXEN_vi
        (0x01c, 207, 14586), // BUFFER_STORE_DWORD_OFFEN_vi
        (0x01c, 208, 14591), // BUFFER_STORE_DWORD_OFFSET_vi
        (0x01c, 209, 14596), // BUFFER_STORE_DWORD_TFE_BOTHEN_vi
        (0x01c, 210, 14600), // BUFFER_STORE_DWORD_TFE_IDXEN_vi
        (0x01c, 211, 14604), // BUFFER_STORE_DWORD_TFE_OFFEN_vi
        (0x01c, 212, 14608), // BUFFER_STORE_DWORD_TFE_OFFSET_vi
        (0x01c, 213, 14575), // BUFFER_STORE_DWORD_BOTHEN_gfx90a
        (0x01c, 214, 14580), // BUFFER_STORE_DWORD_IDXEN_gfx90a
        (0x01c, 215, 14585), // BUFFER_STORE_DWORD_OFFEN_gfx90a
        (0x01c, 216, 14590), // BUFFER_STORE_DWORD_OFFSET_gfx90a
        (0x01d, 197, 14414), // BUFFER_STORE_DWORDX2_BOTHEN_vi
        (0x01d, 198, 14419), // BUFFER_STORE_DWORDX2_IDXEN_vi
        (0x01d, 207, 14424), // BUFFER_STORE_DWORDX2_OFFEN_vi
        (0x01d, 208, 14429), // BUFFER_STORE_DWORDX2_OFFSET_vi
        (0x01d, 209, 14434), // BUFFER_STORE_DWORDX2_TFE_BOTHEN_vi
        (0x01d, 210, 14438), // BUFFER_STORE_DWORDX2_TFE_IDXEN_vi
        (0x01d, 211, 14442), // BUFFER_STORE_DWORDX2_TFE_OFFEN_vi
        (0x01d, 212, 14446), // BUFFER_STORE_DWORDX2_TFE_OFFSET_vi
        (0x01d, 213, 14413), // BUFFER_STORE_DWORDX2_BOTHEN_gfx90a
        (0x01d, 214, 14418), // BUFFER_STORE_DWORDX2_IDXEN_gfx90a
        (0x01d, 215, 14423), // BUFFER_STORE_DWORDX2_OFFEN_gfx90a
        (0x01d, 216, 14428), // BUFFER_STORE_DWORDX2_OFFSET_gfx90a
        (0x01e, 197, 14468), // BUFFER_STORE_DWORDX3_BOTHEN_vi
        (0x01e, 198, 14473), // BUFFER_STORE_DWORDX3_IDXEN_vi
        (0x01e, 207, 14478), // BUFFER_STORE_DWORDX3_OFFEN_vi
        (0x01e, 208, 14483), // BUFFER_STORE_DWORDX3_OFFSET_vi
        (0x01e, 209, 14488), // BUFFER_STORE_DWORDX3_TFE_BOTHEN_vi
        (0x01e, 210, 14492), // BUFFER_STORE_DWORDX3_TFE_IDXEN_vi
        (0x01e, 211, 14496), // BUFFER_STORE_DWORDX3_TFE_OFFEN_vi
        (0x01e, 212, 14500), // BUFFER_STORE_DWORDX3_TFE_OFFSET_vi
        (0x01e, 213, 14467), // BUFFER_STORE_DWORDX3_BOTHEN_gfx90a
        (0x01e, 214, 14472), // BUFFER_STORE_DWORDX3_IDXEN_gfx90a
        (0x01e, 215, 14477), // BUFFER_STORE_DWORDX3_OFFEN_gfx90a
        (0x01e, 216, 14482), // BUFFER_STORE_DWORDX3_OFFSET_gfx90a
        (0x01f, 197, 14522), // BUFFER_STORE_DWORDX4_BOTHEN_vi
        (0x01f, 198, 14527), // BUFFER_STORE_DWORDX4_IDXEN_vi
        (0x01f, 207, 14532), // BUFFER_STORE_DWORDX4_OFFEN_vi
        (0x01f, 208, 14537), // BUFFER_STORE_DWORDX4_OFFSET_vi
        (0x01f, 209, 14542), // BUFFER_STORE_DWORDX4_TFE_BOTHEN_vi
        (0x01f, 210, 14546), // BUFFER_STORE_DWORDX4_TFE_IDXEN_vi
        (0x01f, 211, 14550), // BUFFER_STORE_DWORDX4_TFE_OFFEN_vi
        (0x01f, 212, 14554), // BUFFER_STORE_DWORDX4_TFE_OFFSET_vi
        (0x01f, 213, 14521), // BUFFER_STORE_DWORDX4_BOTHEN_gfx90a
        (0x01f, 214, 14526), // BUFFER_STORE_DWORDX4_IDXEN_gfx90a
        (0x01f, 215, 14531), // BUFFER_STORE_DWORDX4_OFFEN_gfx90a
        (0x01f, 216, 14536), // BUFFER_STORE_DWORDX4_OFFSET_gfx90a
        (0x020, 197, 14090), // BUFFER_LOAD_UBYTE_D16_BOTHEN_vi
        (0x020, 198, 14138), // BUFFER_LOAD_UBYTE_D16_IDXEN_vi
        (0x020, 207, 14142), // BUFFER_LOAD_UBYTE_D16_OFFEN_vi
        (0x020, 208, 14146), // BUFFER_LOAD_UBYTE_D16_OFFSET_vi
        (0x020, 209, 14149), // BUFFER_LOAD_UBYTE_D16_TFE_BOTHEN_vi
        (0x020, 210, 14152), // BUFFER_LOAD_UBYTE_D16_TFE_IDXEN_vi
        (0x020, 211, 14155), // BUFFER_LOAD_UBYTE_D16_TFE_OFFEN_vi
        (0x020, 212, 14158), // BUFFER_LOAD_UBYTE_D16_TFE_OFFSET_vi
        (0x020, 213, 14089), // BUFFER_LOAD_UBYTE_D16_BOTHEN_gfx90a
        (0x020, 214, 14137), // BUFFER_LOAD_UBYTE_D16_IDXEN_gfx90a
        (0x020, 215, 14141), // BUFFER_LOAD_UBYTE_D16_OFFEN_gfx90a
        (0x020, 216, 14145), // BUFFER_LOAD_UBYTE_D16_OFFSET_gfx90a
        (0x021, 197, 14094), // BUFFER_LOAD_UBYTE_D16_HI_BOTHEN_vi
        (0x021, 198, 14098), // BUFFER_LOAD_UBYTE_D16_HI_IDXEN_vi
        (0x021, 207, 14102), // BUFFER_LOAD_UBYTE_D16_HI_OFFEN_vi
        (0x021, 208, 14106), // BUFFER_LOAD_UBYTE_D16_HI_OFFSET_vi
        (0x021, 209, 14109), // BUFFER_LOAD_UBYTE_D16_HI_TFE_BOTHEN_vi
        (0x021, 210, 14112), // BUFFER_LOAD_UBYTE_D16_HI_TFE_IDXEN_vi
        (0x021, 211, 14115), // BUFFER_LOAD_UBYTE_D16_HI_TFE_OFFEN_vi
        (0x021, 212, 14118), // BUFFER_LOAD_UBYTE_D16_HI_TFE_OFFSET_vi
        (0x021, 213, 14093), // BUFFER_LOAD_UBYTE_D16_HI_BOTHEN_gfx90a
        (0x021, 214, 14097), // BUFFER_LOAD_UBYTE_D16_HI_IDXEN_gfx90a
        (0x021, 215, 14101), // BUFFER_LOAD_UBYTE_D16_HI_OFFEN_gfx90a
        (0x021, 216, 14105), // BUFFER_LOAD_UBYTE_D16_HI_OFFSET_gfx90a
        (0x022, 197, 13772), // BUFFER_LOAD_SBYTE_D16_BOTHEN_vi
        (0x022, 198, 13820), // BUFFER_LOAD_SBYTE_D16_IDXEN_vi
        (0x022, 207, 13824), // BUFFER_LOAD_SBYTE_D16_OFFEN_vi
        (0x022, 208, 13828), // BUFFER_LOAD_SBYTE_D16_OFFSET_vi
        (0x022, 209, 13831), // BUFFER_LOAD_SBYTE_D16_TFE_BOTHEN_vi
        (0x022, 210, 13834), // BUFFER_LOAD_SBYTE_D16_TFE_IDXEN_vi
        (0x022, 211, 13837), // BUFFER_LOAD_SBYTE_D16_TFE_OFFEN_vi
        (0x022, 212, 13840), // BUFFER_LOAD_SBYTE_D16_TFE_OFFSET_vi
        (0x022, 213, 13771), // BUFFER_LOAD_SBYTE_D16_BOTHEN_gfx90a
        (0x022, 214, 13819), // BUFFER_LOAD_SBYTE_D16_IDXEN_gfx90a
        (0x022, 215, 13823), // BUFFER_LOAD_SBYTE_D16_OFFEN_gfx90a
        (0x022, 216, 13827), // BUFFER_LOAD_SBYTE_D16_OFFSET_gfx90a
        (0x023, 197, 13776), // BUFFER_LOAD_SBYTE_D16_HI_BOTHEN_vi
        (0x023, 198, 13780), // BUFFER_LOAD_SBYTE_D16_HI_IDXEN_vi
        (0x023, 207, 13784), // BUFFER_LOAD_SBYTE_D16_HI_OFFEN_vi
        (0x023, 208, 13788), // BUFFER_LOAD_SBYTE_D16_HI_OFFSET_vi
        (0x023, 209, 13791), // BUFFER_LOAD_SBYTE_D16_HI_TFE_BOTHEN_vi
        (0x023, 210, 13794), // BUFFER_LOAD_SBYTE_D16_HI_TFE_IDXEN_vi
        (0x023, 211, 13797), // BUFFER_LOAD_SBYTE_D16_HI_TFE_OFFEN_vi
        (0x023, 212, 13800), // BUFFER_LOAD_SBYTE_D16_HI_TFE_OFFSET_vi
        (0x023, 213, 13775), // BUFFER_LOAD_SBYTE_D16_HI_BOTHEN_gfx90a
        (0x023, 214, 13779), // BUFFER_LOAD_SBYTE_D16_HI_IDXEN_gfx90a
        (0x023, 215, 13783), // BUFFER_LOAD_SBYTE_D16_HI_OFFEN_gfx90a
        (0x023, 216, 13787), // BUFFER_LOAD_SBYTE_D16_HI_OFFSET_gfx90a
        (0x024, 197, 13925), // BUFFER_LOAD_SHORT_D16_BOTHEN_vi
        (0x024, 198, 13973), // BUFFER_LOAD_SHORT_D16_IDXEN_vi
        (0x024, 207, 13977), // BUFFER_LOAD_SHORT_D16_OFFEN_vi
        (0x024, 208, 13981), // BUFFER_LOAD_SHORT_D16_OFFSET_vi
        (0x024, 209, 13984), // BUFFER_LOAD_SHORT_D16_TFE_BOTHEN_vi
        (0x024, 210, 13987), // BUFFER_LOAD_SHORT_D16_TFE_IDXEN_vi
        (0x024, 211, 13990), // BUFFER_LOAD_SHORT_D16_TFE_OFFEN_vi
        (0x024, 212, 13993), // BUFFER_LOAD_SHORT_D16_TFE_OFFSET_vi
        (0x024, 213, 13924), // BUFFER_LOAD_SHORT_D16_BOTHEN_gfx90a
        (0x024, 214, 13972), // BUFFER_LOAD_SHORT_D16_IDXEN_gfx90a
        (0x024, 215, 13976), // BUFFER_LOAD_SHORT_D16_OFFEN_gfx90a
        (0x024, 216, 13980), // BUFFER_LOAD_SHORT_D16_OFFSET_gfx90a
        (0x025, 197, 13929), // BUFFER_LOAD_SHORT_D16_HI_BOTHEN_vi
        (0x025, 198, 13933), // BUFFER_LOAD_SHORT_D16_HI_IDXEN_vi
        (0x025, 207, 13937), // BUFFER_LOAD_SHORT_D16_HI_OFFEN_vi
        (0x025, 208, 13941), // BUFFER_LOAD_SHORT_D16_HI_OFFSET_vi
        (0x025, 209, 13944), // BUFFER_LOAD_SHORT_D16_HI_TFE_BOTHEN_vi
        (0x025, 210, 13947), // BUFFER_LOAD_SHORT_D16_HI_TFE_IDXEN_vi
        (0x025, 211, 13950), // BUFFER_LOAD_SHORT_D16_HI_TFE_OFFEN_vi
        (0x025, 212, 13953), // BUFFER_LOAD_SHORT_D16_HI_TFE_OFFSET_vi
        (0x025, 213, 13928), // BUFFER_LOAD_SHORT_D16_HI_BOTHEN_gfx90a
        (0x025, 214, 13932), // BUFFER_LOAD_SHORT_D16_HI_IDXEN_gfx90a
        (0x025, 215, 13936), // BUFFER_LOAD_SHORT_D16_HI_OFFEN_gfx90a
        (0x025, 216, 13940), // BUFFER_LOAD_SHORT_D16_HI_OFFSET_gfx90a
        (0x026, 197, 13281), // BUFFER_LOAD_FORMAT_D16_HI_X_BOTHEN_vi
        (0x026, 198, 13285), // BUFFER_LOAD_FORMAT_D16_HI_X_IDXEN_vi
        (0x026, 207, 13289), // BUFFER_LOAD_FORMAT_D16_HI_X_OFFEN_vi
        (0x026, 208, 13293), // BUFFER_LOAD_FORMAT_D16_HI_X_OFFSET_vi
        (0x026, 209, 13296), // BUFFER_LOAD_FORMAT_D16_HI_X_TFE_BOTHEN_vi
        (0x026, 210, 13299), // BUFFER_LOAD_FORMAT_D16_HI_X_TFE_IDXEN_vi
        (0x026, 211, 13302), // BUFFER_LOAD_FORMAT_D16_HI_X_TFE_OFFEN_vi
        (0x026, 212, 13305), // BUFFER_LOAD_FORMAT_D16_HI_X_TFE_OFFSET_vi
        (0x026, 213, 13280), // BUFFER_LOAD_FORMAT_D16_HI_X_BOTHEN_gfx90a
        (0x026, 214, 13284), // BUFFER_LOAD_FORMAT_D16_HI_X_IDXEN_gfx90a
        (0x026, 215, 13288), // BUFFER_LOAD_FORMAT_D16_HI_X_OFFEN_gfx90a
        (0x026, 216, 13292), // BUFFER_LOAD_FORMAT_D16_HI_X_OFFSET_gfx90a
        (0x027, 197, 14628), // BUFFER_STORE_FORMAT_D16_HI_X_BOTHEN_vi
        (0x027, 198, 14632), // BUFFER_STORE_FORMAT_D16_HI_X_IDXEN_vi
        (0x027, 207, 14636), // BUFFER_STORE_FORMAT_D16_HI_X_OFFEN_vi
        (0x027, 208, 14640), // BUFFER_STORE_FORMAT_D16_HI_X_OFFSET_vi
        (0x027, 209, 14643), // BUFFER_STORE_FORMAT_D16_HI_X_TFE_BOTHEN_vi
        (0x027, 210, 14646), // BUFFER_STORE_FORMAT_D16_HI_X_TFE_IDXEN_vi
        (0x027, 211, 14649), // BUFFER_STORE_FORMAT_D16_HI_X_TFE_OFFEN_vi
        (0x027, 212, 14652), // BUFFER_STORE_FORMAT_D16_HI_X_TFE_OFFSET_vi
        (0x027, 213, 14627), // BUFFER_STORE_FORMAT_D16_HI_X_BOTHEN_gfx90a
        (0x027, 214, 14631), // BUFFER_STORE_FORMAT_D16_HI_X_IDXEN_gfx90a
        (0x027, 215, 14635), // BUFFER_STORE_FORMAT_D16_HI_X_OFFEN_gfx90a
        (0x027, 216, 14639), // BUFFER_STORE_FORMAT_D16_HI_X_OFFSET_gfx90a
        (0x028, 221, 15198), // BUFFER_WBL2_gfx90a
        (0x028, 222, 15199), // BUFFER_WBL2_gfx940
        (0x029, 223, 13027), // BUFFER_INVL2_gfx90a
        (0x029, 222, 13028), // BUFFER_INV_gfx940
        (0x03d, 224, 15093), // BUFFER_STORE_LDS_DWORD_gfx90a
        (0x03d, 206, 15094), // BUFFER_STORE_LDS_DWORD_vi
        (0x03e, 225, 15197), // BUFFER_WBINVL1_vi
        (0x03f, 225, 15195), // BUFFER_WBINVL1_VOL_vi
        (0x040, 226, 12565), // BUFFER_ATOMIC_SWAP_BOTHEN_RTN_vi
        (0x040, 227, 12570), // BUFFER_ATOMIC_SWAP_BOTHEN_vi
        (0x040, 228, 12575), // BUFFER_ATOMIC_SWAP_IDXEN_RTN_vi
        (0x040, 229, 12580), // BUFFER_ATOMIC_SWAP_IDXEN_vi
        (0x040, 230, 12585), // BUFFER_ATOMIC_SWAP_OFFEN_RTN_vi
        (0x040, 231, 12590), // BUFFER_ATOMIC_SWAP_OFFEN_vi
        (0x040, 232, 12595), // BUFFER_ATOMIC_SWAP_OFFSET_RTN_vi
        (0x040, 233, 12600), // BUFFER_ATOMIC_SWAP_OFFSET_vi
        (0x040, 234, 12564), // BUFFER_ATOMIC_SWAP_BOTHEN_RTN_gfx90a
        (0x040, 235, 12569), // BUFFER_ATOMIC_SWAP_BOTHEN_gfx90a
        (0x040, 236, 12574), // BUFFER_ATOMIC_SWAP_IDXEN_RTN_gfx90a
        (0x040, 237, 12579), // BUFFER_ATOMIC_SWAP_IDXEN_gfx90a
        (0x040, 238, 12584), // BUFFER_ATOMIC_SWAP_OFFEN_RTN_gfx90a
        (0x040, 239, 12589), // BUFFER_ATOMIC_SWAP_OFFEN_gfx90a
        (0x040, 240, 12594), // BUFFER_ATOMIC_SWAP_OFFSET_RTN_gfx90a
        (0x040, 241, 12599), // BUFFER_ATOMIC_SWAP_OFFSET_gfx90a
        (0x041, 226, 11381), // BUFFER_ATOMIC_CMPSWAP_BOTHEN_RTN_vi
        (0x041, 227, 11386), // BUFFER_ATOMIC_CMPSWAP_BOTHEN_vi
        (0x041, 228, 11391), // BUFFER_ATOMIC_CMPSWAP_IDXEN_RTN_vi
        (0x041, 229, 11396), // BUFFER_ATOMIC_CMPSWAP_IDXEN_vi
        (0x041, 230, 11401), // BUFFER_ATOMIC_CMPSWAP_OFFEN_RTN_vi
        (0x041, 231, 11406), // BUFFER_ATOMIC_CMPSWAP_OFFEN_vi
        (0x041, 232, 11411), // BUFFER_ATOMIC_CMPSWAP_OFFSET_RTN_vi
        (0x041, 233, 11416), // BUFFER_ATOMIC_CMPSWAP_OFFSET_vi
        (0x041, 234, 11380), // BUFFER_ATOMIC_CMPSWAP_BOTHEN_RTN_gfx90a
        (0x041, 235, 11385), // BUFFER_ATOMIC_CMPSWAP_BOTHEN_gfx90a
        (0x041, 236, 11390), // BUFFER_ATOMIC_CMPSWAP_IDXEN_RTN_gfx90a
        (0x041, 237, 11395), // BUFFER_ATOMIC_CMPSWAP_IDXEN_gfx90a
        (0x041, 238, 11400), // BUFFER_ATOMIC_CMPSWAP_OFFEN_RTN_gfx90a
        (0x041, 239, 11405), // BUFFER_ATOMIC_CMPSWAP_OFFEN_gfx90a
        (0x041, 240, 11410), // BUFFER_ATOMIC_CMPSWAP_OFFSET_RTN_gfx90a
        (0x041, 241, 11415), // BUFFER_ATOMIC_CMPSWAP_OFFSET_gfx90a
        (0x042, 226, 11061), // BUFFER_ATOMIC_ADD_BOTHEN_RTN_vi
        (0x042, 227, 11066), // BUFFER_ATOMIC_ADD_BOTHEN_vi
        (0x042, 228, 11159), // BUFFER_ATOMIC_ADD_IDXEN_RTN_vi
        (0x042, 229, 11164), // BUFFER_ATOMIC_ADD_IDXEN_vi
        (0x042, 230, 11169), // BUFFER_ATOMIC_ADD_OFFEN_RTN_vi
        (0x042, 231, 11174), // BUFFER_ATOMIC_ADD_OFFEN_vi
        (0x042, 232, 11179), // BUFFER_ATOMIC_ADD_OFFSET_RTN_vi
        (0x042, 233, 11184), // BUFFER_ATOMIC_ADD_OFFSET_vi
        (0x042, 234, 11060), // BUFFER_ATOMIC_ADD_BOTHEN_RTN_gfx90a
        (0x042, 235, 11065), // BUFFER_ATOMIC_ADD_BOTHEN_gfx90a
        (0x042, 236, 11158), // BUFFER_ATOMIC_ADD_IDXEN_RTN_gfx90a
        (0x042, 237, 11163), // BUFFER_ATOMIC_ADD_IDXEN_gfx90a
        (0x042, 238, 11168), // BUFFER_ATOMIC_ADD_OFFEN_RTN_gfx90a
        (0x042, 239, 11173), // BUFFER_ATOMIC_ADD_OFFEN_gfx90a
        (0x042, 240, 11178), // BUFFER_ATOMIC_ADD_OFFSET_RTN_gfx90a
        (0x042, 241, 11183), // BUFFER_ATOMIC_ADD_OFFSET_gfx90a
        (0x043, 226, 12449), // BUFFER_ATOMIC_SUB_BOTHEN_RTN_vi
        (0x043, 227, 12454), // BUFFER_ATOMIC_SUB_BOTHEN_vi
        (0x043, 228, 12459), // BUFFER_ATOMIC_SUB_IDXEN_RTN_vi
        (0x043, 229, 12464), // BUFFER_ATOMIC_SUB_IDXEN_vi
        (0x043, 230, 12469), // BUFFER_ATOMIC_SUB_OFFEN_RTN_vi
        (0x043, 231, 12474), // BUFFER_ATOMIC_SUB_OFFEN_vi
        (0x043, 232, 12479), // BUFFER_ATOMIC_SUB_OFFSET_RTN_vi
        (0x043, 233, 12484), // BUFFER_ATOMIC_SUB_OFFSET_vi
        (0x043, 234, 12448), // BUFFER_ATOMIC_SUB_BOTHEN_RTN_gfx90a
        (0x043, 235, 12453), // BUFFER_ATOMIC_SUB_BOTHEN_gfx90a
        (0x043, 236, 12458), // BUFFER_ATOMIC_SUB_IDXEN_RTN_gfx90a
        (0x043, 237, 12463), // BUFFER_ATOMIC_SUB_IDXEN_gfx90a
        (0x043, 238, 12468), // BUFFER_ATOMIC_SUB_OFFEN_RTN_gfx90a
        (0x043, 239, 12473), // BUFFER_ATOMIC_SUB_OFFEN_gfx90a
        (0x043, 240, 12478), // BUFFER_ATOMIC_SUB_OFFSET_RTN_gfx90a
        (0x043, 241, 12483), // BUFFER_ATOMIC_SUB_OFFSET_gfx90a
        (0x044, 226, 12333), // BUFFER_ATOMIC_SMIN_BOTHEN_RTN_vi
        (0x044, 227, 12338), // BUFFER_ATOMIC_SMIN_BOTHEN_vi
        (0x044, 228, 12343), // BUFFER_ATOMIC_SMIN_IDXEN_RTN_vi
        (0x044, 229, 12348), // BUFFER_ATOMIC_SMIN_IDXEN_vi
        (0x044, 230, 12353), // BUFFER_ATOMIC_SMIN_OFFEN_RTN_vi
        (0x044, 231, 12358), // BUFFER_ATOMIC_SMIN_OFFEN_vi
        (0x044, 232, 12363), // BUFFER_ATOMIC_SMIN_OFFSET_RTN_vi
        (0x044, 233, 12368), // BUFFER_ATOMIC_SMIN_OFFSET_vi
        (0x044, 234, 12332), // BUFFER_ATOMIC_SMIN_BOTHEN_RTN_gfx90a
        (0x044, 235, 12337), // BUFFER_ATOMIC_SMIN_BOTHEN_gfx90a
        (0x044, 236, 12342), // BUFFER_ATOMIC_SMIN_IDXEN_RTN_gfx90a
        (0x044, 237, 12347), // BUFFER_ATOMIC_SMIN_IDXEN_gfx90a
        (0x044, 238, 12352), // BUFFER_ATOMIC_SMIN_OFFEN_RTN_gfx90a
        (0x044, 239, 12357), // BUFFER_ATOMIC_SMIN_OFFEN_gfx90a
        (0x044, 240, 12362), // BUFFER_ATOMIC_SMIN_OFFSET_RTN_gfx90a
        (0x044, 241, 12367), // BUFFER_ATOMIC_SMIN_OFFSET_gfx90a
        (0x045, 226, 12797), // BUFFER_ATOMIC_UMIN_BOTHEN_RTN_vi
        (0x045, 227, 12802), // BUFFER_ATOMIC_UMIN_BOTHEN_vi
        (0x045, 228, 12807), // BUFFER_ATOMIC_UMIN_IDXEN_RTN_vi
        (0x045, 229, 12812), // BUFFER_ATOMIC_UMIN_IDXEN_vi
        (0x045, 230, 12817), // BUFFER_ATOMIC_UMIN_OFFEN_RTN_vi
        (0x045, 231, 12822), // BUFFER_ATOMIC_UMIN_OFFEN_vi
        (0x045, 232, 12827), // BUFFER_ATOMIC_UMIN_OFFSET_RTN_vi
        (0x045, 233, 12832), // BUFFER_ATOMIC_UMIN_OFFSET_vi
        (0x045, 234, 12796), // BUFFER_ATOMIC_UMIN_BOTHEN_RTN_gfx90a
        (0x045, 235, 12801), // BUFFER_ATOMIC_UMIN_BOTHEN_gfx90a
        (0x045, 236, 12806), // BUFFER_ATOMIC_UMIN_IDXEN_RTN_gfx90a
        (0x045, 237, 12811), // BUFFER_ATOMIC_UMIN_IDXEN_gfx90a
        (0x045, 238, 12816), // BUFFER_ATOMIC_UMIN_OFFEN_RTN_gfx90a
        (0x045, 239, 12821), // BUFFER_ATOMIC_UMIN_OFFEN_gfx90a
        (0x045, 240, 12826), // BUFFER_ATOMIC_UMIN_OFFSET_RTN_gfx90a
        (0x045, 241, 12831), // BUFFER_ATOMIC_UMIN_OFFSET_gfx90a
        (0x046, 226, 12217), // BUFFER_ATOMIC_SMAX_BOTHEN_RTN_vi
        (0x046, 227, 12222), // BUFFER_ATOMIC_SMAX_BOTHEN_vi
        (0x046, 228, 12227), // BUFFER_ATOMIC_SMAX_IDXEN_RTN_vi
        (0x046, 229, 12232), // BUFFER_ATOMIC_SMAX_IDXEN_vi
        (0x046, 230, 12237), // BUFFER_ATOMIC_SMAX_OFFEN_RTN_vi
        (0x046, 231, 12242), // BUFFER_ATOMIC_SMAX_OFFEN_vi
        (0x046, 232, 12247), // BUFFER_ATOMIC_SMAX_OFFSET_RTN_vi
        (0x046, 233, 12252), // BUFFER_ATOMIC_SMAX_OFFSET_vi
        (0x046, 234, 12216), // BUFFER_ATOMIC_SMAX_BOTHEN_RTN_gfx90a
        (0x046, 235, 12221), // BUFFER_ATOMIC_SMAX_BOTHEN_gfx90a
        (0x046, 236, 12226), // BUFFER_ATOMIC_SMAX_IDXEN_RTN_gfx90a
        (0x046, 237, 12231), // BUFFER_ATOMIC_SMAX_IDXEN_gfx90a
        (0x046, 238, 12236), // BUFFER_ATOMIC_SMAX_OFFEN_RTN_gfx90a
        (0x046, 239, 12241), // BUFFER_ATOMIC_SMAX_OFFEN_gfx90a
        (0x046, 240, 12246), // BUFFER_ATOMIC_SMAX_OFFSET_RTN_gfx90a
        (0x046, 241, 12251), // BUFFER_ATOMIC_SMAX_OFFSET_gfx90a
        (0x047, 226, 12681), // BUFFER_ATOMIC_UMAX_BOTHEN_RTN_vi
        (0x047, 227, 12686), // BUFFER_ATOMIC_UMAX_BOTHEN_vi
        (0x047, 228, 12691), // BUFFER_ATOMIC_UMAX_IDXEN_RTN_vi
        (0x047, 229, 12696), // BUFFER_ATOMIC_UMAX_IDXEN_vi
        (0x047, 230, 12701), // BUFFER_ATOMIC_UMAX_OFFEN_RTN_vi
        (0x047, 231, 12706), // BUFFER_ATOMIC_UMAX_OFFEN_vi
        (0x047, 232, 12711), // BUFFER_ATOMIC_UMAX_OFFSET_RTN_vi
        (0x047, 233, 12716), // BUFFER_ATOMIC_UMAX_OFFSET_vi
        (0x047, 234, 12680), // BUFFER_ATOMIC_UMAX_BOTHEN_RTN_gfx90a
        (0x047, 235, 12685), // BUFFER_ATOMIC_UMAX_BOTHEN_gfx90a
        (0x047, 236, 12690), // BUFFER_ATOMIC_UMAX_IDXEN_RTN_gfx90a
        (0x047, 237, 12695), // BUFFER_ATOMIC_UMAX_IDXEN_gfx90a
        (0x047, 238, 12700), // BUFFER_ATOMIC_UMAX_OFFEN_RTN_gfx90a
        (0x047, 239, 12705), // BUFFER_ATOMIC_UMAX_OFFEN_gfx90a
        (0x047, 240, 12710), // BUFFER_ATOMIC_UMAX_OFFSET_RTN_gfx90a
        (0x047, 241, 12715), // BUFFER_ATOMIC_UMAX_OFFSET_gfx90a
        (0x048, 226, 11265), // BUFFER_ATOMIC_AND_BOTHEN_RTN_vi
        (0x048, 227, 11270), // BUFFER_ATOMIC_AND_BOTHEN_vi
        (0x048, 228, 11275), // BUFFER_ATOMIC_AND_IDXEN_RTN_vi
        (0x048, 229, 11280), // BUFFER_ATOMIC_AND_IDXEN_vi
        (0x048, 230, 11285), // BUFFER_ATOMIC_AND_OFFEN_RTN_vi
        (0x048, 231, 11290), // BUFFER_ATOMIC_AND_OFFEN_vi
        (0x048, 232, 11295), // BUFFER_ATOMIC_AND_OFFSET_RTN_vi
        (0x048, 233, 11300), // BUFFER_ATOMIC_AND_OFFSET_vi
        (0x048, 234, 11264), // BUFFER_ATOMIC_AND_BOTHEN_RTN_gfx90a
        (0x048, 235, 11269), // BUFFER_ATOMIC_AND_BOTHEN_gfx90a
        (0x048, 236, 11274), // BUFFER_ATOMIC_AND_IDXEN_RTN_gfx90a
        (0x048, 237, 11279), // BUFFER_ATOMIC_AND_IDXEN_gfx90a
        (0x048, 238, 11284), // BUFFER_ATOMIC_AND_OFFEN_RTN_gfx90a
        (0x048, 239, 11289), // BUFFER_ATOMIC_AND_OFFEN_gfx90a
        (0x048, 240, 11294), // BUFFER_ATOMIC_AND_OFFSET_RTN_gfx90a
        (0x048, 241, 11299), // BUFFER_ATOMIC_AND_OFFSET_gfx90a
        (0x049, 226, 12021), // BUFFER_ATOMIC_OR_BOTHEN_RTN_vi
        (0x049, 227, 12026), // BUFFER_ATOMIC_OR_BOTHEN_vi
        (0x049, 228, 12031), // BUFFER_ATOMIC_OR_IDXEN_RTN_vi
        (0x049, 229, 12036), // BUFFER_ATOMIC_OR_IDXEN_vi
        (0x049, 230, 12041), // BUFFER_ATOMIC_OR_OFFEN_RTN_vi
        (0x049, 231, 12046), // BUFFER_ATOMIC_OR_OFFEN_vi
        (0x049, 232, 12051), // BUFFER_ATOMIC_OR_OFFSET_RTN_vi
        (0x049, 233, 12056), // BUFFER_ATOMIC_OR_OFFSET_vi
        (0x049, 234, 12020), // BUFFER_ATOMIC_OR_BOTHEN_RTN_gfx90a
        (0x049, 235, 12025), // BUFFER_ATOMIC_OR_BOTHEN_gfx90a
        (0x049, 236, 12030), // BUFFER_ATOMIC_OR_IDXEN_RTN_gfx90a
        (0x049, 237, 12035), // BUFFER_ATOMIC_OR_IDXEN_gfx90a
        (0x049, 238, 12040), // BUFFER_ATOMIC_OR_OFFEN_RTN_gfx90a
        (0x049, 239, 12045), // BUFFER_ATOMIC_OR_OFFEN_gfx90a
        (0x049, 240, 12050), // BUFFER_ATOMIC_OR_OFFSET_RTN_gfx90a
        (0x049, 241, 12055), // BUFFER_ATOMIC_OR_OFFSET_gfx90a
        (0x04a, 226, 12913), // BUFFER_ATOMIC_XOR_BOTHEN_RTN_vi
        (0x04a, 227, 12918), // BUFFER_ATOMIC_XOR_BOTHEN_vi
        (0x04a, 228, 12923), // BUFFER_ATOMIC_XOR_IDXEN_RTN_vi
        (0x04a, 229, 12928), // BUFFER_ATOMIC_XOR_IDXEN_vi
        (0x04a, 230, 12933), // BUFFER_ATOMIC_XOR_OFFEN_RTN_vi
        (0x04a, 231, 12938), // BUFFER_ATOMIC_XOR_OFFEN_vi
        (0x04a, 232, 12943), // BUFFER_ATOMIC_XOR_OFFSET_RTN_vi
        (0x04a, 233, 12948), // BUFFER_ATOMIC_XOR_OFFSET_vi
        (0x04a, 234, 12912), // BUFFER_ATOMIC_XOR_BOTHEN_RTN_gfx90a
        (0x04a, 235, 12917), // BUFFER_ATOMIC_XOR_BOTHEN_gfx90a
        (0x04a, 236, 12922), // BUFFER_ATOMIC_XOR_IDXEN_RTN_gfx90a
        (0x04a, 237, 12927), // BUFFER_ATOMIC_XOR_IDXEN_gfx90a
        (0x04a, 238, 12932), // BUFFER_ATOMIC_XOR_OFFEN_RTN_gfx90a
        (0x04a, 239, 12937), // BUFFER_ATOMIC_XOR_OFFEN_gfx90a
        (0x04a, 240, 12942), // BUFFER_ATOMIC_XOR_OFFSET_RTN_gfx90a
        (0x04a, 241, 12947), // BUFFER_ATOMIC_XOR_OFFSET_gfx90a
        (0x04b, 226, 11825), // BUFFER_ATOMIC_INC_BOTHEN_RTN_vi
        (0x04b, 227, 11830), // BUFFER_ATOMIC_INC_BOTHEN_vi
        (0x04b, 228, 11835), // BUFFER_ATOMIC_INC_IDXEN_RTN_vi
        (0x04b, 229, 11840), // BUFFER_ATOMIC_INC_IDXEN_vi
        (0x04b, 230, 11845), // BUFFER_ATOMIC_INC_OFFEN_RTN_vi
        (0x04b, 231, 11850), // BUFFER_ATOMIC_INC_OFFEN_vi
        (0x04b, 232, 11855), // BUFFER_ATOMIC_INC_OFFSET_RTN_vi
        (0x04b, 233, 11860), // BUFFER_ATOMIC_INC_OFFSET_vi
        (0x04b, 234, 11824), // BUFFER_ATOMIC_INC_BOTHEN_RTN_gfx90a
        (0x04b, 235, 11829), // BUFFER_ATOMIC_INC_BOTHEN_gfx90a
        (0x04b, 236, 11834), // BUFFER_ATOMIC_INC_IDXEN_RTN_gfx90a
        (0x04b, 237, 11839), // BUFFER_ATOMIC_INC_IDXEN_gfx90a
        (0x04b, 238, 11844), // BUFFER_ATOMIC_INC_OFFEN_RTN_gfx90a
        (0x04b, 239, 11849), // BUFFER_ATOMIC_INC_OFFEN_gfx90a
        (0x04b, 240, 11854), // BUFFER_ATOMIC_INC_OFFSET_RTN_gfx90a
        (0x04b, 241, 11859), // BUFFER_ATOMIC_INC_OFFSET_gfx90a
        (0x04c, 226, 11545), // BUFFER_ATOMIC_DEC_BOTHEN_RTN_vi
        (0x04c, 227, 11550), // BUFFER_ATOMIC_DEC_BOTHEN_vi
        (0x04c, 228, 11555), // BUFFER_ATOMIC_DEC_IDXEN_RTN_vi
        (0x04c, 229, 11560), // BUFFER_ATOMIC_DEC_IDXEN_vi
        (0x04c, 230, 11565), // BUFFER_ATOMIC_DEC_OFFEN_RTN_vi
        (0x04c, 231, 11570), // BUFFER_ATOMIC_DEC_OFFEN_vi
        (0x04c, 232, 11575), // BUFFER_ATOMIC_DEC_OFFSET_RTN_vi
        (0x04c, 233, 11580), // BUFFER_ATOMIC_DEC_OFFSET_vi
        (0x04c, 234, 11544), // BUFFER_ATOMIC_DEC_BOTHEN_RTN_gfx90a
        (0x04c, 235, 11549), // BUFFER_ATOMIC_DEC_BOTHEN_gfx90a
        (0x04c, 236, 11554), // BUFFER_ATOMIC_DEC_IDXEN_RTN_gfx90a
        (0x04c, 237, 11559), // BUFFER_ATOMIC_DEC_IDXEN_gfx90a
        (0x04c, 238, 11564), // BUFFER_ATOMIC_DEC_OFFEN_RTN_gfx90a
        (0x04c, 239, 11569), // BUFFER_ATOMIC_DEC_OFFEN_gfx90a
        (0x04c, 240, 11574), // BUFFER_ATOMIC_DEC_OFFSET_RTN_gfx90a
        (0x04c, 241, 11579), // BUFFER_ATOMIC_DEC_OFFSET_gfx90a
        (0x04d, 242, 11068), // BUFFER_ATOMIC_ADD_F32_BOTHEN_RTN_gfx90a
        (0x04d, 243, 11072), // BUFFER_ATOMIC_ADD_F32_BOTHEN_gfx90a
        (0x04d, 244, 11074), // BUFFER_ATOMIC_ADD_F32_BOTHEN_vi
        (0x04d, 245, 11076), // BUFFER_ATOMIC_ADD_F32_IDXEN_RTN_gfx90a
        (0x04d, 246, 11080), // BUFFER_ATOMIC_ADD_F32_IDXEN_gfx90a
        (0x04d, 247, 11082), // BUFFER_ATOMIC_ADD_F32_IDXEN_vi
        (0x04d, 248, 11084), // BUFFER_ATOMIC_ADD_F32_OFFEN_RTN_gfx90a
        (0x04d, 249, 11088), // BUFFER_ATOMIC_ADD_F32_OFFEN_gfx90a
        (0x04d, 250, 11090), // BUFFER_ATOMIC_ADD_F32_OFFEN_vi
        (0x04d, 251, 11092), // BUFFER_ATOMIC_ADD_F32_OFFSET_RTN_gfx90a
        (0x04d, 252, 11096), // BUFFER_ATOMIC_ADD_F32_OFFSET_gfx90a
        (0x04d, 253, 11098), // BUFFER_ATOMIC_ADD_F32_OFFSET_vi
        (0x04d, 254, 11069), // BUFFER_ATOMIC_ADD_F32_BOTHEN_RTN_gfx940
        (0x04d, 255, 11073), // BUFFER_ATOMIC_ADD_F32_BOTHEN_gfx940
        (0x04d, 256, 11077), // BUFFER_ATOMIC_ADD_F32_IDXEN_RTN_gfx940
        (0x04d, 257, 11081), // BUFFER_ATOMIC_ADD_F32_IDXEN_gfx940
        (0x04d, 258, 11085), // BUFFER_ATOMIC_ADD_F32_OFFEN_RTN_gfx940
        (0x04d, 259, 11089), // BUFFER_ATOMIC_ADD_F32_OFFEN_gfx940
        (0x04d, 260, 11093), // BUFFER_ATOMIC_ADD_F32_OFFSET_RTN_gfx940
        (0x04d, 261, 11097), // BUFFER_ATOMIC_ADD_F32_OFFSET_gfx940
        (0x04e, 242, 12171), // BUFFER_ATOMIC_PK_ADD_F16_BOTHEN_RTN_gfx90a
        (0x04e, 243, 12174), // BUFFER_ATOMIC_PK_ADD_F16_BOTHEN_gfx90a
        (0x04e, 244, 12176), // BUFFER_ATOMIC_PK_ADD_F16_BOTHEN_vi
        (0x04e, 245, 12177), // BUFFER_ATOMIC_PK_ADD_F16_IDXEN_RTN_gfx90a
        (0x04e, 246, 12180), // BUFFER_ATOMIC_PK_ADD_F16_IDXEN_gfx90a
        (0x04e, 247, 12182), // BUFFER_ATOMIC_PK_ADD_F16_IDXEN_vi
        (0x04e, 248, 12183), // BUFFER_ATOMIC_PK_ADD_F16_OFFEN_RTN_gfx90a
        (0x04e, 249, 12186), // BUFFER_ATOMIC_PK_ADD_F16_OFFEN_gfx90a
        (0x04e, 250, 12188), // BUFFER_ATOMIC_PK_ADD_F16_OFFEN_vi
        (0x04e, 251, 12189), // BUFFER_ATOMIC_PK_ADD_F16_OFFSET_RTN_gfx90a
        (0x04e, 252, 12192), // BUFFER_ATOMIC_PK_ADD_F16_OFFSET_gfx90a
        (0x04e, 253, 12194), // BUFFER_ATOMIC_PK_ADD_F16_OFFSET_vi
        (0x04e, 254, 12172), // BUFFER_ATOMIC_PK_ADD_F16_BOTHEN_RTN_gfx940
        (0x04e, 255, 12175), // BUFFER_ATOMIC_PK_ADD_F16_BOTHEN_gfx940
        (0x04e, 256, 12178), // BUFFER_ATOMIC_PK_ADD_F16_IDXEN_RTN_gfx940
        (0x04e, 257, 12181), // BUFFER_ATOMIC_PK_ADD_F16_IDXEN_gfx940
        (0x04e, 258, 12184), // BUFFER_ATOMIC_PK_ADD_F16_OFFEN_RTN_gfx940
        (0x04e, 259, 12187), // BUFFER_ATOMIC_PK_ADD_F16_OFFEN_gfx940
        (0x04e, 260, 12190), // BUFFER_ATOMIC_PK_ADD_F16_OFFSET_RTN_gfx940
        (0x04e, 261, 12193), // BUFFER_ATOMIC_PK_ADD_F16_OFFSET_gfx940
        (0x04f, 242, 11115), // BUFFER_ATOMIC_ADD_F64_BOTHEN_RTN_gfx90a
        (0x04f, 243, 11118), // BUFFER_ATOMIC_ADD_F64_BOTHEN_gfx90a
        (0x04f, 245, 11121), // BUFFER_ATOMIC_ADD_F64_IDXEN_RTN_gfx90a
        (0x04f, 246, 11124), // BUFFER_ATOMIC_ADD_F64_IDXEN_gfx90a
        (0x04f, 248, 11127), // BUFFER_ATOMIC_ADD_F64_OFFEN_RTN_gfx90a
        (0x04f, 249, 11130), // BUFFER_ATOMIC_ADD_F64_OFFEN_gfx90a
        (0x04f, 251, 11133), // BUFFER_ATOMIC_ADD_F64_OFFSET_RTN_gfx90a
        (0x04f, 252, 11136), // BUFFER_ATOMIC_ADD_F64_OFFSET_gfx90a
        (0x04f, 254, 11116), // BUFFER_ATOMIC_ADD_F64_BOTHEN_RTN_gfx940
        (0x04f, 255, 11119), // BUFFER_ATOMIC_ADD_F64_BOTHEN_gfx940
        (0x04f, 256, 11122), // BUFFER_ATOMIC_ADD_F64_IDXEN_RTN_gfx940
        (0x04f, 257, 11125), // BUFFER_ATOMIC_ADD_F64_IDXEN_gfx940
        (0x04f, 258, 11128), // BUFFER_ATOMIC_ADD_F64_OFFEN_RTN_gfx940
        (0x04f, 259, 11131), // BUFFER_ATOMIC_ADD_F64_OFFEN_gfx940
        (0x04f, 260, 11134), // BUFFER_ATOMIC_ADD_F64_OFFSET_RTN_gfx940
        (0x04f, 261, 11137), // BUFFER_ATOMIC_ADD_F64_OFFSET_gfx940
        (0x050, 242, 11975), // BUFFER_ATOMIC_MIN_F64_BOTHEN_RTN_gfx90a
        (0x050, 243, 11978), // BUFFER_ATOMIC_MIN_F64_BOTHEN_gfx90a
        (0x050, 245, 11981), // BUFFER_ATOMIC_MIN_F64_IDXEN_RTN_gfx90a
        (0x050, 246, 11984), // BUFFER_ATOMIC_MIN_F64_IDXEN_gfx90a
        (0x050, 248, 11987), // BUFFER_ATOMIC_MIN_F64_OFFEN_RTN_gfx90a
        (0x050, 249, 11990), // BUFFER_ATOMIC_MIN_F64_OFFEN_gfx90a
        (0x050, 251, 11993), // BUFFER_ATOMIC_MIN_F64_OFFSET_RTN_gfx90a
        (0x050, 252, 11996), // BUFFER_ATOMIC_MIN_F64_OFFSET_gfx90a
        (0x050, 254, 11976), // BUFFER_ATOMIC_MIN_F64_BOTHEN_RTN_gfx940
        (0x050, 255, 11979), // BUFFER_ATOMIC_MIN_F64_BOTHEN_gfx940
        (0x050, 256, 11982), // BUFFER_ATOMIC_MIN_F64_IDXEN_RTN_gfx940
        (0x050, 257, 11985), // BUFFER_ATOMIC_MIN_F64_IDXEN_gfx940
        (0x050, 258, 11988), // BUFFER_ATOMIC_MIN_F64_OFFEN_RTN_gfx940
        (0x050, 259, 11991), // BUFFER_ATOMIC_MIN_F64_OFFEN_gfx940
        (0x050, 260, 11994), // BUFFER_ATOMIC_MIN_F64_OFFSET_RTN_gfx940
        (0x050, 261, 11997), // BUFFER_ATOMIC_MIN_F64_OFFSET_gfx940
        (0x051, 242, 11935), // BUFFER_ATOMIC_MAX_F64_BOTHEN_RTN_gfx90a
        (0x051, 243, 11938), // BUFFER_ATOMIC_MAX_F64_BOTHEN_gfx90a
        (0x051, 245, 11941), // BUFFER_ATOMIC_MAX_F64_IDXEN_RTN_gfx90a
        (0x051, 246, 11944), // BUFFER_ATOMIC_MAX_F64_IDXEN_gfx90a
        (0x051, 248, 11947), // BUFFER_ATOMIC_MAX_F64_OFFEN_RTN_gfx90a
        (0x051, 249, 11950), // BUFFER_ATOMIC_MAX_F64_OFFEN_gfx90a
        (0x051, 251, 11953), // BUFFER_ATOMIC_MAX_F64_OFFSET_RTN_gfx90a
        (0x051, 252, 11956), // BUFFER_ATOMIC_MAX_F64_OFFSET_gfx90a
        (0x051, 254, 11936), // BUFFER_ATOMIC_MAX_F64_BOTHEN_RTN_gfx940
        (0x051, 255, 11939), // BUFFER_ATOMIC_MAX_F64_BOTHEN_gfx940
        (0x051, 256, 11942), // BUFFER_ATOMIC_MAX_F64_IDXEN_RTN_gfx940
        (0x051, 257, 11945), // BUFFER_ATOMIC_MAX_F64_IDXEN_gfx940
        (0x051, 258, 11948), // BUFFER_ATOMIC_MAX_F64_OFFEN_RTN_gfx940
        (0x051, 259, 11951), // BUFFER_ATOMIC_MAX_F64_OFFEN_gfx940
        (0x051, 260, 11954), // BUFFER_ATOMIC_MAX_F64_OFFSET_RTN_gfx940
        (0x051, 261, 11957), // BUFFER_ATOMIC_MAX_F64_OFFSET_gfx940
        (0x052, 262, 12132), // BUFFER_ATOMIC_PK_ADD_BF16_BOTHEN_RTN_gfx940
        (0x052, 263, 12135), // BUFFER_ATOMIC_PK_ADD_BF16_BOTHEN_gfx940
        (0x052, 264, 12138), // BUFFER_ATOMIC_PK_ADD_BF16_IDXEN_RTN_gfx940
        (0x052, 265, 12141), // BUFFER_ATOMIC_PK_ADD_BF16_IDXEN_gfx940
        (0x052, 266, 12144), // BUFFER_ATOMIC_PK_ADD_BF16_OFFEN_RTN_gfx940
        (0x052, 267, 12147), // BUFFER_ATOMIC_PK_ADD_BF16_OFFEN_gfx940
        (0x052, 268, 12150), // BUFFER_ATOMIC_PK_ADD_BF16_OFFSET_RTN_gfx940
        (0x052, 269, 12153), // BUFFER_ATOMIC_PK_ADD_BF16_OFFSET_gfx940
        (0x060, 226, 12623), // BUFFER_ATOMIC_SWAP_X2_BOTHEN_RTN_vi
        (0x060, 227, 12628), // BUFFER_ATOMIC_SWAP_X2_BOTHEN_vi
        (0x060, 228, 12633), // BUFFER_ATOMIC_SWAP_X2_IDXEN_RTN_vi
        (0x060, 229, 12638), // BUFFER_ATOMIC_SWAP_X2_IDXEN_vi
        (0x060, 230, 12643), // BUFFER_ATOMIC_SWAP_X2_OFFEN_RTN_vi
        (0x060, 231, 12648), // BUFFER_ATOMIC_SWAP_X2_OFFEN_vi
        (0x060, 232, 12653), // BUFFER_ATOMIC_SWAP_X2_OFFSET_RTN_vi
        (0x060, 233, 12658), // BUFFER_ATOMIC_SWAP_X2_OFFSET_vi
        (0x060, 234, 12622), // BUFFER_ATOMIC_SWAP_X2_BOTHEN_RTN_gfx90a
        (0x060, 235, 12627), // BUFFER_ATOMIC_SWAP_X2_BOTHEN_gfx90a
        (0x060, 236, 12632), // BUFFER_ATOMIC_SWAP_X2_IDXEN_RTN_gfx90a
        (0x060, 237, 12637), // BUFFER_ATOMIC_SWAP_X2_IDXEN_gfx90a
        (0x060, 238, 12642), // BUFFER_ATOMIC_SWAP_X2_OFFEN_RTN_gfx90a
        (0x060, 239, 12647), // BUFFER_ATOMIC_SWAP_X2_OFFEN_gfx90a
        (0x060, 240, 12652), // BUFFER_ATOMIC_SWAP_X2_OFFSET_RTN_gfx90a
        (0x060, 241, 12657), // BUFFER_ATOMIC_SWAP_X2_OFFSET_gfx90a
        (0x061, 226, 11439), // BUFFER_ATOMIC_CMPSWAP_X2_BOTHEN_RTN_vi
        (0x061, 227, 11444), // BUFFER_ATOMIC_CMPSWAP_X2_BOTHEN_vi
        (0x061, 228, 11449), // BUFFER_ATOMIC_CMPSWAP_X2_IDXEN_RTN_vi
        (0x061, 229, 11454), // BUFFER_ATOMIC_CMPSWAP_X2_IDXEN_vi
        (0x061, 230, 11459), // BUFFER_ATOMIC_CMPSWAP_X2_OFFEN_RTN_vi
        (0x061, 231, 11464), // BUFFER_ATOMIC_CMPSWAP_X2_OFFEN_vi
        (0x061, 232, 11469), // BUFFER_ATOMIC_CMPSWAP_X2_OFFSET_RTN_vi
        (0x061, 233, 11474), // BUFFER_ATOMIC_CMPSWAP_X2_OFFSET_vi
        (0x061, 234, 11438), // BUFFER_ATOMIC_CMPSWAP_X2_BOTHEN_RTN_gfx90a
        (0x061, 235, 11443), // BUFFER_ATOMIC_CMPSWAP_X2_BOTHEN_gfx90a
        (0x061, 236, 11448), // BUFFER_ATOMIC_CMPSWAP_X2_IDXEN_RTN_gfx90a
        (0x061, 237, 11453), // BUFFER_ATOMIC_CMPSWAP_X2_IDXEN_gfx90a
        (0x061, 238, 11458), // BUFFER_ATOMIC_CMPSWAP_X2_OFFEN_RTN_gfx90a
        (0x061, 239, 11463), // BUFFER_ATOMIC_CMPSWAP_X2_OFFEN_gfx90a
        (0x061, 240, 11468), // BUFFER_ATOMIC_CMPSWAP_X2_OFFSET_RTN_gfx90a
        (0x061, 241, 11473), // BUFFER_ATOMIC_CMPSWAP_X2_OFFSET_gfx90a
        (0x062, 226, 11207), // BUFFER_ATOMIC_ADD_X2_BOTHEN_RTN_vi
        (0x062, 227, 11212), // BUFFER_ATOMIC_ADD_X2_BOTHEN_vi
        (0x062, 228, 11217), // BUFFER_ATOMIC_ADD_X2_IDXEN_RTN_vi
        (0x062, 229, 11222), // BUFFER_ATOMIC_ADD_X2_IDXEN_vi
        (0x062, 230, 11227), // BUFFER_ATOMIC_ADD_X2_OFFEN_RTN_vi
        (0x062, 231, 11232), // BUFFER_ATOMIC_ADD_X2_OFFEN_vi
        (0x062, 232, 11237), // BUFFER_ATOMIC_ADD_X2_OFFSET_RTN_vi
        (0x062, 233, 11242), // BUFFER_ATOMIC_ADD_X2_OFFSET_vi
        (0x062, 234, 11206), // BUFFER_ATOMIC_ADD_X2_BOTHEN_RTN_gfx90a
        (0x062, 235, 11211), // BUFFER_ATOMIC_ADD_X2_BOTHEN_gfx90a
        (0x062, 236, 11216), // BUFFER_ATOMIC_ADD_X2_IDXEN_RTN_gfx90a
        (0x062, 237, 11221), // BUFFER_ATOMIC_ADD_X2_IDXEN_gfx90a
        (0x062, 238, 11226), // BUFFER_ATOMIC_ADD_X2_OFFEN_RTN_gfx90a
        (0x062, 239, 11231), // BUFFER_ATOMIC_ADD_X2_OFFEN_gfx90a
        (0x062, 240, 11236), // BUFFER_ATOMIC_ADD_X2_OFFSET_RTN_gfx90a
        (0x062, 241, 11241), // BUFFER_ATOMIC_ADD_X2_OFFSET_gfx90a
        (0x063, 226, 12507), // BUFFER_ATOMIC_SUB_X2_BOTHEN_RTN_vi
        (0x063, 227, 12512), // BUFFER_ATOMIC_SUB_X2_BOTHEN_vi
        (0x063, 228, 12517), // BUFFER_ATOMIC_SUB_X2_IDXEN_RTN_vi
        (0x063, 229, 12522), // BUFFER_ATOMIC_SUB_X2_IDXEN_vi
        (0x063, 230, 12527), // BUFFER_ATOMIC_SUB_X2_OFFEN_RTN_vi
        (0x063, 231, 12532), // BUFFER_ATOMIC_SUB_X2_OFFEN_vi
        (0x063, 232, 12537), // BUFFER_ATOMIC_SUB_X2_OFFSET_RTN_vi
        (0x063, 233, 12542), // BUFFER_ATOMIC_SUB_X2_OFFSET_vi
        (0x063, 234, 12506), // BUFFER_ATOMIC_SUB_X2_BOTHEN_RTN_gfx90a
        (0x063, 235, 12511), // BUFFER_ATOMIC_SUB_X2_BOTHEN_gfx90a
        (0x063, 236, 12516), // BUFFER_ATOMIC_SUB_X2_IDXEN_RTN_gfx90a
        (0x063, 237, 12521), // BUFFER_ATOMIC_SUB_X2_IDXEN_gfx90a
        (0x063, 238, 12526), // BUFFER_ATOMIC_SUB_X2_OFFEN_RTN_gfx90a
        (0x063, 239, 12531), // BUFFER_ATOMIC_SUB_X2_OFFEN_gfx90a
        (0x063, 240, 12536), // BUFFER_ATOMIC_SUB_X2_OFFSET_RTN_gfx90a
        (0x063, 241, 12541), // BUFFER_ATOMIC_SUB_X2_OFFSET_gfx90a
        (0x064, 226, 12391), // BUFFER_ATOMIC_SMIN_X2_BOTHEN_RTN_vi
        (0x064, 227, 12396), // BUFFER_ATOMIC_SMIN_X2_BOTHEN_vi
        (0x064, 228, 12401), // BUFFER_ATOMIC_SMIN_X2_IDXEN_RTN_vi
        (0x064, 229, 12406), // BUFFER_ATOMIC_SMIN_X2_IDXEN_vi
        (0x064, 230, 12411), // BUFFER_ATOMIC_SMIN_X2_OFFEN_RTN_vi
        (0x064, 231, 12416), // BUFFER_ATOMIC_SMIN_X2_OFFEN_vi
        (0x064, 232, 12421), // BUFFER_ATOMIC_SMIN_X2_OFFSET_RTN_vi
        (0x064, 233, 12426), // BUFFER_ATOMIC_SMIN_X2_OFFSET_vi
        (0x064, 234, 12390), // BUFFER_ATOMIC_SMIN_X2_BOTHEN_RTN_gfx90a
        (0x064, 235, 12395), // BUFFER_ATOMIC_SMIN_X2_BOTHEN_gfx90a
        (0x064, 236, 12400), // BUFFER_ATOMIC_SMIN_X2_IDXEN_RTN_gfx90a
        (0x064, 237, 12405), // BUFFER_ATOMIC_SMIN_X2_IDXEN_gfx90a
        (0x064, 238, 12410), // BUFFER_ATOMIC_SMIN_X2_OFFEN_RTN_gfx90a
        (0x064, 239, 12415), // BUFFER_ATOMIC_SMIN_X2_OFFEN_gfx90a
        (0x064, 240, 12420), // BUFFER_ATOMIC_SMIN_X2_OFFSET_RTN_gfx90a
        (0x064, 241, 12425), // BUFFER_ATOMIC_SMIN_X2_OFFSET_gfx90a
        (0x065, 226, 12855), // BUFFER_ATOMIC_UMIN_X2_BOTHEN_RTN_vi
        (0x065, 227, 12860), // BUFFER_ATOMIC_UMIN_X2_BOTHEN_vi
        (0x065, 228, 12865), // BUFFER_ATOMIC_UMIN_X2_IDXEN_RTN_vi
        (0x065, 229, 12870), // BUFFER_ATOMIC_UMIN_X2_IDXEN_vi
        (0x065, 230, 12875), // BUFFER_ATOMIC_UMIN_X2_OFFEN_RTN_vi
        (0x065, 231, 12880), // BUFFER_ATOMIC_UMIN_X2_OFFEN_vi
        (0x065, 232, 12885), // BUFFER_ATOMIC_UMIN_X2_OFFSET_RTN_vi
        (0x065, 233, 12890), // BUFFER_ATOMIC_UMIN_X2_OFFSET_vi
        (0x065, 234, 12854), // BUFFER_ATOMIC_UMIN_X2_BOTHEN_RTN_gfx90a
        (0x065, 235, 12859), // BUFFER_ATOMIC_UMIN_X2_BOTHEN_gfx90a
        (0x065, 236, 12864), // BUFFER_ATOMIC_UMIN_X2_IDXEN_RTN_gfx90a
        (0x065, 237, 12869), // BUFFER_ATOMIC_UMIN_X2_IDXEN_gfx90a
        (0x065, 238, 12874), // BUFFER_ATOMIC_UMIN_X2_OFFEN_RTN_gfx90a
        (0x065, 239, 12879), // BUFFER_ATOMIC_UMIN_X2_OFFEN_gfx90a
        (0x065, 240, 12884), // BUFFER_ATOMIC_UMIN_X2_OFFSET_RTN_gfx90a
        (0x065, 241, 12889), // BUFFER_ATOMIC_UMIN_X2_OFFSET_gfx90a
        (0x066, 226, 12275), // BUFFER_ATOMIC_SMAX_X2_BOTHEN_RTN_vi
        (0x066, 227, 12280), // BUFFER_ATOMIC_SMAX_X2_BOTHEN_vi
        (0x066, 228, 12285), // BUFFER_ATOMIC_SMAX_X2_IDXEN_RTN_vi
        (0x066, 229, 12290), // BUFFER_ATOMIC_SMAX_X2_IDXEN_vi
        (0x066, 230, 12295), // BUFFER_ATOMIC_SMAX_X2_OFFEN_RTN_vi
        (0x066, 231, 12300), // BUFFER_ATOMIC_SMAX_X2_OFFEN_vi
        (0x066, 232, 12305), // BUFFER_ATOMIC_SMAX_X2_OFFSET_RTN_vi
        (0x066, 233, 12310), // BUFFER_ATOMIC_SMAX_X2_OFFSET_vi
        (0x066, 234, 12274), // BUFFER_ATOMIC_SMAX_X2_BOTHEN_RTN_gfx90a
        (0x066, 235, 12279), // BUFFER_ATOMIC_SMAX_X2_BOTHEN_gfx90a
        (0x066, 236, 12284), // BUFFER_ATOMIC_SMAX_X2_IDXEN_RTN_gfx90a
        (0x066, 237, 12289), // BUFFER_ATOMIC_SMAX_X2_IDXEN_gfx90a
        (0x066, 238, 12294), // BUFFER_ATOMIC_SMAX_X2_OFFEN_RTN_gfx90a
        (0x066, 239, 12299), // BUFFER_ATOMIC_SMAX_X2_OFFEN_gfx90a
        (0x066, 240, 12304), // BUFFER_ATOMIC_SMAX_X2_OFFSET_RTN_gfx90a
        (0x066, 241, 12309), // BUFFER_ATOMIC_SMAX_X2_OFFSET_gfx90a
        (0x067, 226, 12739), // BUFFER_ATOMIC_UMAX_X2_BOTHEN_RTN_vi
        (0x067, 227, 12744), // BUFFER_ATOMIC_UMAX_X2_BOTHEN_vi
        (0x067, 228, 12749), // BUFFER_ATOMIC_UMAX_X2_IDXEN_RTN_vi
        (0x067, 229, 12754), // BUFFER_ATOMIC_UMAX_X2_IDXEN_vi
        (0x067, 230, 12759), // BUFFER_ATOMIC_UMAX_X2_OFFEN_RTN_vi
        (0x067, 231, 12764), // BUFFER_ATOMIC_UMAX_X2_OFFEN_vi
        (0x067, 232, 12769), // BUFFER_ATOMIC_UMAX_X2_OFFSET_RTN_vi
        (0x067, 233, 12774), // BUFFER_ATOMIC_UMAX_X2_OFFSET_vi
        (0x067, 234, 12738), // BUFFER_ATOMIC_UMAX_X2_BOTHEN_RTN_gfx90a
        (0x067, 235, 12743), // BUFFER_ATOMIC_UMAX_X2_BOTHEN_gfx90a
        (0x067, 236, 12748), // BUFFER_ATOMIC_UMAX_X2_IDXEN_RTN_gfx90a
        (0x067, 237, 12753), // BUFFER_ATOMIC_UMAX_X2_IDXEN_gfx90a
        (0x067, 238, 12758), // BUFFER_ATOMIC_UMAX_X2_OFFEN_RTN_gfx90a
        (0x067, 239, 12763), // BUFFER_ATOMIC_UMAX_X2_OFFEN_gfx90a
        (0x067, 240, 12768), // BUFFER_ATOMIC_UMAX_X2_OFFSET_RTN_gfx90a
        (0x067, 241, 12773), // BUFFER_ATOMIC_UMAX_X2_OFFSET_gfx90a
        (0x068, 226, 11323), // BUFFER_ATOMIC_AND_X2_BOTHEN_RTN_vi
        (0x068, 227, 11328), // BUFFER_ATOMIC_AND_X2_BOTHEN_vi
        (0x068, 228, 11333), // BUFFER_ATOMIC_AND_X2_IDXEN_RTN_vi
        (0x068, 229, 11338), // BUFFER_ATOMIC_AND_X2_IDXEN_vi
        (0x068, 230, 11343), // BUFFER_ATOMIC_AND_X2_OFFEN_RTN_vi
        (0x068, 231, 11348), // BUFFER_ATOMIC_AND_X2_OFFEN_vi
        (0x068, 232, 11353), // BUFFER_ATOMIC_AND_X2_OFFSET_RTN_vi
        (0x068, 233, 11358), // BUFFER_ATOMIC_AND_X2_OFFSET_vi
        (0x068, 234, 11322), // BUFFER_ATOMIC_AND_X2_BOTHEN_RTN_gfx90a
        (0x068, 235, 11327), // BUFFER_ATOMIC_AND_X2_BOTHEN_gfx90a
        (0x068, 236, 11332), // BUFFER_ATOMIC_AND_X2_IDXEN_RTN_gfx90a
        (0x068, 237, 11337), // BUFFER_ATOMIC_AND_X2_IDXEN_gfx90a
        (0x068, 238, 11342), // BUFFER_ATOMIC_AND_X2_OFFEN_RTN_gfx90a
        (0x068, 239, 11347), // BUFFER_ATOMIC_AND_X2_OFFEN_gfx90a
        (0x068, 240, 11352), // BUFFER_ATOMIC_AND_X2_OFFSET_RTN_gfx90a
        (0x068, 241, 11357), // BUFFER_ATOMIC_AND_X2_OFFSET_gfx90a
        (0x069, 226, 12079), // BUFFER_ATOMIC_OR_X2_BOTHEN_RTN_vi
        (0x069, 227, 12084), // BUFFER_ATOMIC_OR_X2_BOTHEN_vi
        (0x069, 228, 12089), // BUFFER_ATOMIC_OR_X2_IDXEN_RTN_vi
        (0x069, 229, 12094), // BUFFER_ATOMIC_OR_X2_IDXEN_vi
        (0x069, 230, 12099), // BUFFER_ATOMIC_OR_X2_OFFEN_RTN_vi
        (0x069, 231, 12104), // BUFFER_ATOMIC_OR_X2_OFFEN_vi
        (0x069, 232, 12109), // BUFFER_ATOMIC_OR_X2_OFFSET_RTN_vi
        (0x069, 233, 12114), // BUFFER_ATOMIC_OR_X2_OFFSET_vi
        (0x069, 234, 12078), // BUFFER_ATOMIC_OR_X2_BOTHEN_RTN_gfx90a
        (0x069, 235, 12083), // BUFFER_ATOMIC_OR_X2_BOTHEN_gfx90a
        (0x069, 236, 12088), // BUFFER_ATOMIC_OR_X2_IDXEN_RTN_gfx90a
        (0x069, 237, 12093), // BUFFER_ATOMIC_OR_X2_IDXEN_gfx90a
        (0x069, 238, 12098), // BUFFER_ATOMIC_OR_X2_OFFEN_RTN_gfx90a
        (0x069, 239, 12103), // BUFFER_ATOMIC_OR_X2_OFFEN_gfx90a
        (0x069, 240, 12108), // BUFFER_ATOMIC_OR_X2_OFFSET_RTN_gfx90a
        (0x069, 241, 12113), // BUFFER_ATOMIC_OR_X2_OFFSET_gfx90a
        (0x06a, 226, 12971), // BUFFER_ATOMIC_XOR_X2_BOTHEN_RTN_vi
        (0x06a, 227, 12976), // BUFFER_ATOMIC_XOR_X2_BOTHEN_vi
        (0x06a, 228, 12981), // BUFFER_ATOMIC_XOR_X2_IDXEN_RTN_vi
        (0x06a, 229, 12986), // BUFFER_ATOMIC_XOR_X2_IDXEN_vi
        (0x06a, 230, 12991), // BUFFER_ATOMIC_XOR_X2_OFFEN_RTN_vi
        (0x06a, 231, 12996), // BUFFER_ATOMIC_XOR_X2_OFFEN_vi
        (0x06a, 232, 13001), // BUFFER_ATOMIC_XOR_X2_OFFSET_RTN_vi
        (0x06a, 233, 13006), // BUFFER_ATOMIC_XOR_X2_OFFSET_vi
        (0x06a, 234, 12970), // BUFFER_ATOMIC_XOR_X2_BOTHEN_RTN_gfx90a
        (0x06a, 235, 12975), // BUFFER_ATOMIC_XOR_X2_BOTHEN_gfx90a
        (0x06a, 236, 12980), // BUFFER_ATOMIC_XOR_X2_IDXEN_RTN_gfx90a
        (0x06a, 237, 12985), // BUFFER_ATOMIC_XOR_X2_IDXEN_gfx90a
        (0x06a, 238, 12990), // BUFFER_ATOMIC_XOR_X2_OFFEN_RTN_gfx90a
        (0x06a, 239, 12995), // BUFFER_ATOMIC_XOR_X2_OFFEN_gfx90a
        (0x06a, 240, 13000), // BUFFER_ATOMIC_XOR_X2_OFFSET_RTN_gfx90a
        (0x06a, 241, 13005), // BUFFER_ATOMIC_XOR_X2_OFFSET_gfx90a
        (0x06b, 226, 11883), // BUFFER_ATOMIC_INC_X2_BOTHEN_RTN_vi
        (0x06b, 227, 11888), // BUFFER_ATOMIC_INC_X2_BOTHEN_vi
        (0x06b, 228, 11893), // BUFFER_ATOMIC_INC_X2_IDXEN_RTN_vi
        (0x06b, 229, 11898), // BUFFER_ATOMIC_INC_X2_IDXEN_vi
        (0x06b, 230, 11903), // BUFFER_ATOMIC_INC_X2_OFFEN_RTN_vi
        (0x06b, 231, 11908), // BUFFER_ATOMIC_INC_X2_OFFEN_vi
        (0x06b, 232, 11913), // BUFFER_ATOMIC_INC_X2_OFFSET_RTN_vi
        (0x06b, 233, 11918), // BUFFER_ATOMIC_INC_X2_OFFSET_vi
        (0x06b, 234, 11882), // BUFFER_ATOMIC_INC_X2_BOTHEN_RTN_gfx90a
        (0x06b, 235, 11887), // BUFFER_ATOMIC_INC_X2_BOTHEN_gfx90a
        (0x06b, 236, 11892), // BUFFER_ATOMIC_INC_X2_IDXEN_RTN_gfx90a
        (0x06b, 237, 11897), // BUFFER_ATOMIC_INC_X2_IDXEN_gfx90a
        (0x06b, 238, 11902), // BUFFER_ATOMIC_INC_X2_OFFEN_RTN_gfx90a
        (0x06b, 239, 11907), // BUFFER_ATOMIC_INC_X2_OFFEN_gfx90a
        (0x06b, 240, 11912), // BUFFER_ATOMIC_INC_X2_OFFSET_RTN_gfx90a
        (0x06b, 241, 11917), // BUFFER_ATOMIC_INC_X2_OFFSET_gfx90a
        (0x06c, 226, 11603), // BUFFER_ATOMIC_DEC_X2_BOTHEN_RTN_vi
        (0x06c, 227, 11608), // BUFFER_ATOMIC_DEC_X2_BOTHEN_vi
        (0x06c, 228, 11613), // BUFFER_ATOMIC_DEC_X2_IDXEN_RTN_vi
        (0x06c, 229, 11618), // BUFFER_ATOMIC_DEC_X2_IDXEN_vi
        (0x06c, 230, 11623), // BUFFER_ATOMIC_DEC_X2_OFFEN_RTN_vi
        (0x06c, 231, 11628), // BUFFER_ATOMIC_DEC_X2_OFFEN_vi
        (0x06c, 232, 11633), // BUFFER_ATOMIC_DEC_X2_OFFSET_RTN_vi
        (0x06c, 233, 11638), // BUFFER_ATOMIC_DEC_X2_OFFSET_vi
        (0x06c, 234, 11602), // BUFFER_ATOMIC_DEC_X2_BOTHEN_RTN_gfx90a
        (0x06c, 235, 11607), // BUFFER_ATOMIC_DEC_X2_BOTHEN_gfx90a
        (0x06c, 236, 11612), // BUFFER_ATOMIC_DEC_X2_IDXEN_RTN_gfx90a
        (0x06c, 237, 11617), // BUFFER_ATOMIC_DEC_X2_IDXEN_gfx90a
        (0x06c, 238, 11622), // BUFFER_ATOMIC_DEC_X2_OFFEN_RTN_gfx90a
        (0x06c, 239, 11627), // BUFFER_ATOMIC_DEC_X2_OFFEN_gfx90a
        (0x06c, 240, 11632), // BUFFER_ATOMIC_DEC_X2_OFFSET_RTN_gfx90a
        (0x06c, 241, 11637), // BUFFER_ATOMIC_DEC_X2_OFFSET_gfx90a
    ] },
    // MTBUF
    Format { prefix: "111010", opcode: Field::bits(18, 15), rows: &[
        (0x000, 270, 35577), // TBUFFER_LOAD_FORMAT_X_BOTHEN_vi
        (0x000, 271, 35582), // TBUFFER_LOAD_FORMAT_X_IDXEN_vi
        (0x000, 272, 35587), // TBUFFER_LOAD_FORMAT_X_OFFEN_vi
        (0x000, 273, 35592), // TBUFFER_LOAD_FORMAT_X_OFFSET_vi
        (0x000, 274, 35576), // TBUFFER_LOAD_FORMAT_X_BOTHEN_gfx90a
        (0x000, 275, 35581), // TBUFFER_LOAD_FORMAT_X_IDXEN_gfx90a
        (0x000, 276, 35586), // TBUFFER_LOAD_FORMAT_X_OFFEN_gfx90a
        (0x000, 277, 35591), // TBUFFER_LOAD_FORMAT_X_OFFSET_gfx90a
        (0x001, 270, 35552), // TBUFFER_LOAD_FORMAT_XY_BOTHEN_vi
        (0x001, 271, 35557), // TBUFFER_LOAD_FORMAT_XY_IDXEN_vi
        (0x001, 272, 35562), // TBUFFER_LOAD_FORMAT_XY_OFFEN_vi
        (0x001, 273, 35567), // TBUFFER_LOAD_FORMAT_XY_OFFSET_vi
        (0x001, 274, 35551), // TBUFFER_LOAD_FORMAT_XY_BOTHEN_gfx90a
        (0x001, 275, 35556), // TBUFFER_LOAD_FORMAT_XY_IDXEN_gfx90a
        (0x001, 276, 35561), // TBUFFER_LOAD_FORMAT_XY_OFFEN_gfx90a
        (0x001, 277, 35566), // TBUFFER_LOAD_FORMAT_XY_OFFSET_gfx90a
        (0x002, 270, 35527), // TBUFFER_LOAD_FORMAT_XYZ_BOTHEN_vi
        (0x002, 271, 35532), // TBUFFER_LOAD_FORMAT_XYZ_IDXEN_vi
        (0x002, 272, 35537), // TBUFFER_LOAD_FORMAT_XYZ_OFFEN_vi
        (0x002, 273, 35542), // TBUFFER_LOAD_FORMAT_XYZ_OFFSET_vi
        (0x002, 274, 35526), // TBUFFER_LOAD_FORMAT_XYZ_BOTHEN_gfx90a
        (0x002, 275, 35531), // TBUFFER_LOAD_FORMAT_XYZ_IDXEN_gfx90a
        (0x002, 276, 35536), // TBUFFER_LOAD_FORMAT_XYZ_OFFEN_gfx90a
        (0x002, 277, 35541), // TBUFFER_LOAD_FORMAT_XYZ_OFFSET_gfx90a
        (0x003, 270, 35502), // TBUFFER_LOAD_FORMAT_XYZW_BOTHEN_vi
        (0x003, 271, 35507), // TBUFFER_LOAD_FORMAT_XYZW_IDXEN_vi
        (0x003, 272, 35512), // TBUFFER_LOAD_FORMAT_XYZW_OFFEN_vi
        (0x003, 273, 35517), // TBUFFER_LOAD_FORMAT_XYZW_OFFSET_vi
        (0x003, 274, 35501), // TBUFFER_LOAD_FORMAT_XYZW_BOTHEN_gfx90a
        (0x003, 275, 35506), // TBUFFER_LOAD_FORMAT_XYZW_IDXEN_gfx90a
        (0x003, 276, 35511), // TBUFFER_LOAD_FORMAT_XYZW_OFFEN_gfx90a
        (0x003, 277, 35516), // TBUFFER_LOAD_FORMAT_XYZW_OFFSET_gfx90a
        (0x004, 270, 35773), // TBUFFER_STORE_FORMAT_X_BOTHEN_vi
        (0x004, 271, 35778), // TBUFFER_STORE_FORMAT_X_IDXEN_vi
        (0x004, 272, 35783), // TBUFFER_STORE_FORMAT_X_OFFEN_vi
        (0x004, 273, 35788), // TBUFFER_STORE_FORMAT_X_OFFSET_vi
        (0x004, 274, 35772), // TBUFFER_STORE_FORMAT_X_BOTHEN_gfx90a
        (0x004, 275, 35777), // TBUFFER_STORE_FORMAT_X_IDXEN_gfx90a
        (0x004, 276, 35782), // TBUFFER_STORE_FORMAT_X_OFFEN_gfx90a
        (0x004, 277, 35787), // TBUFFER_STORE_FORMAT_X_OFFSET_gfx90a
        (0x005, 270, 35748), // TBUFFER_STORE_FORMAT_XY_BOTHEN_vi
        (0x005, 271, 35753), // TBUFFER_STORE_FORMAT_XY_IDXEN_vi
        (0x005, 272, 35758), // TBUFFER_STORE_FORMAT_XY_OFFEN_vi
        (0x005, 273, 35763), // TBUFFER_STORE_FORMAT_XY_OFFSET_vi
        (0x005, 274, 35747), // TBUFFER_STORE_FORMAT_XY_BOTHEN_gfx90a
        (0x005, 275, 35752), // TBUFFER_STORE_FORMAT_XY_IDXEN_gfx90a
        (0x005, 276, 35757), // TBUFFER_STORE_FORMAT_XY_OFFEN_gfx90a
        (0x005, 277, 35762), // TBUFFER_STORE_FORMAT_XY_OFFSET_gfx90a
        (0x006, 270, 35723), // TBUFFER_STORE_FORMAT_XYZ_BOTHEN_vi
        (0x006, 271, 35728), // TBUFFER_STORE_FORMAT_XYZ_IDXEN_vi
        (0x006, 272, 35733), // TBUFFER_STORE_FORMAT_XYZ_OFFEN_vi
        (0x006, 273, 35738), // TBUFFER_STORE_FORMAT_XYZ_OFFSET_vi
        (0x006, 274, 35722), // TBUFFER_STORE_FORMAT_XYZ_BOTHEN_gfx90a
        (0x006, 275, 35727), // TBUFFER_STORE_FORMAT_XYZ_IDXEN_gfx90a
        (0x006, 276, 35732), // TBUFFER_STORE_FORMAT_XYZ_OFFEN_gfx90a
        (0x006, 277, 35737), // TBUFFER_STORE_FORMAT_XYZ_OFFSET_gfx90a
        (0x007, 270, 35698), // TBUFFER_STORE_FORMAT_XYZW_BOTHEN_vi
        (0x007, 271, 35703), // TBUFFER_STORE_FORMAT_XYZW_IDXEN_vi
        (0x007, 272, 35708), // TBUFFER_STORE_FORMAT_XYZW_OFFEN_vi
        (0x007, 273, 35713), // TBUFFER_STORE_FORMAT_XYZW_OFFSET_vi
        (0x007, 274, 35697), // TBUFFER_STORE_FORMAT_XYZW_BOTHEN_gfx90a
        (0x007, 275, 35702), // TBUFFER_STORE_FORMAT_XYZW_IDXEN_gfx90a
        (0x007, 276, 35707), // TBUFFER_STORE_FORMAT_XYZW_OFFEN_gfx90a
        (0x007, 277, 35712), // TBUFFER_STORE_FORMAT_XYZW_OFFSET_gfx90a
        (0x008, 270, 35476), // TBUFFER_LOAD_FORMAT_D16_X_BOTHEN_vi
        (0x008, 271, 35480), // TBUFFER_LOAD_FORMAT_D16_X_IDXEN_vi
        (0x008, 272, 35484), // TBUFFER_LOAD_FORMAT_D16_X_OFFEN_vi
        (0x008, 273, 35488), // TBUFFER_LOAD_FORMAT_D16_X_OFFSET_vi
        (0x008, 274, 35475), // TBUFFER_LOAD_FORMAT_D16_X_BOTHEN_gfx90a
        (0x008, 275, 35479), // TBUFFER_LOAD_FORMAT_D16_X_IDXEN_gfx90a
        (0x008, 276, 35483), // TBUFFER_LOAD_FORMAT_D16_X_OFFEN_gfx90a
        (0x008, 277, 35487), // TBUFFER_LOAD_FORMAT_D16_X_OFFSET_gfx90a
        (0x009, 270, 35452), // TBUFFER_LOAD_FORMAT_D16_XY_BOTHEN_vi
        (0x009, 271, 35456), // TBUFFER_LOAD_FORMAT_D16_XY_IDXEN_vi
        (0x009, 272, 35460), // TBUFFER_LOAD_FORMAT_D16_XY_OFFEN_vi
        (0x009, 273, 35464), // TBUFFER_LOAD_FORMAT_D16_XY_OFFSET_vi
        (0x009, 274, 35451), // TBUFFER_LOAD_FORMAT_D16_XY_BOTHEN_gfx90a
        (0x009, 275, 35455), // TBUFFER_LOAD_FORMAT_D16_XY_IDXEN_gfx90a
        (0x009, 276, 35459), // TBUFFER_LOAD_FORMAT_D16_XY_OFFEN_gfx90a
        (0x009, 277, 35463), // TBUFFER_LOAD_FORMAT_D16_XY_OFFSET_gfx90a
        (0x00a, 270, 35428), // TBUFFER_LOAD_FORMAT_D16_XYZ_BOTHEN_vi
        (0x00a, 271, 35432), // TBUFFER_LOAD_FORMAT_D16_XYZ_IDXEN_vi
        (0x00a, 272, 35436), // TBUFFER_LOAD_FORMAT_D16_XYZ_OFFEN_vi
        (0x00a, 273, 35440), // TBUFFER_LOAD_FORMAT_D16_XYZ_OFFSET_vi
        (0x00a, 274, 35427), // TBUFFER_LOAD_FORMAT_D16_XYZ_BOTHEN_gfx90a
        (0x00a, 275, 35431), // TBUFFER_LOAD_FORMAT_D16_XYZ_IDXEN_gfx90a
        (0x00a, 276, 35435), // TBUFFER_LOAD_FORMAT_D16_XYZ_OFFEN_gfx90a
        (0x00a, 277, 35439), // TBUFFER_LOAD_FORMAT_D16_XYZ_OFFSET_gfx90a
        (0x00b, 270, 35404), // TBUFFER_LOAD_FORMAT_D16_XYZW_BOTHEN_vi
        (0x00b, 271, 35408), // TBUFFER_LOAD_FORMAT_D16_XYZW_IDXEN_vi
        (0x00b, 272, 35412), // TBUFFER_LOAD_FORMAT_D16_XYZW_OFFEN_vi
        (0x00b, 273, 35416), // TBUFFER_LOAD_FORMAT_D16_XYZW_OFFSET_vi
        (0x00b, 274, 35403), // TBUFFER_LOAD_FORMAT_D16_XYZW_BOTHEN_gfx90a
        (0x00b, 275, 35407), // TBUFFER_LOAD_FORMAT_D16_XYZW_IDXEN_gfx90a
        (0x00b, 276, 35411), // TBUFFER_LOAD_FORMAT_D16_XYZW_OFFEN_gfx90a
        (0x00b, 277, 35415), // TBUFFER_LOAD_FORMAT_D16_XYZW_OFFSET_gfx90a
        (0x00c, 270, 35672), // TBUFFER_STORE_FORMAT_D16_X_BOTHEN_vi
        (0x00c, 271, 35676), // TBUFFER_STORE_FORMAT_D16_X_IDXEN_vi
        (0x00c, 272, 35680), // TBUFFER_STORE_FORMAT_D16_X_OFFEN_vi
        (0x00c, 273, 35684), // TBUFFER_STORE_FORMAT_D16_X_OFFSET_vi
        (0x00c, 274, 35671), // TBUFFER_STORE_FORMAT_D16_X_BOTHEN_gfx90a
        (0x00c, 275, 35675), // TBUFFER_STORE_FORMAT_D16_X_IDXEN_gfx90a
        (0x00c, 276, 35679), // TBUFFER_STORE_FORMAT_D16_X_OFFEN_gfx90a
        (0x00c, 277, 35683), // TBUFFER_STORE_FORMAT_D16_X_OFFSET_gfx90a
        (0x00d, 270, 35648), // TBUFFER_STORE_FORMAT_D16_XY_BOTHEN_vi
        (0x00d, 271, 35652), // TBUFFER_STORE_FORMAT_D16_XY_IDXEN_vi
        (0x00d, 272, 35656), // TBUFFER_STORE_FORMAT_D16_XY_OFFEN_vi
        (0x00d, 273, 35660), // TBUFFER_STORE_FORMAT_D16_XY_OFFSET_vi
        (0x00d, 274, 35647), // TBUFFER_STORE_FORMAT_D16_XY_BOTHEN_gfx90a
        (0x00d, 275, 35651), // TBUFFER_STORE_FORMAT_D16_XY_IDXEN_gfx90a
        (0x00d, 276, 35655), // TBUFFER_STORE_FORMAT_D16_XY_OFFEN_gfx90a
        (0x00d, 277, 35659), // TBUFFER_STORE_FORMAT_D16_XY_OFFSET_gfx90a
        (0x00e, 270, 35624), // TBUFFER_STORE_FORMAT_D16_XYZ_BOTHEN_vi
        (0x00e, 271, 35628), // TBUFFER_STORE_FORMAT_D16_XYZ_IDXEN_vi
        (0x00e, 272, 35632), // TBUFFER_STORE_FORMAT_D16_XYZ_OFFEN_vi
        (0x00e, 273, 35636), // TBUFFER_STORE_FORMAT_D16_XYZ_OFFSET_vi
        (0x00e, 274, 35623), // TBUFFER_STORE_FORMAT_D16_XYZ_BOTHEN_gfx90a
        (0x00e, 275, 35627), // TBUFFER_STORE_FORMAT_D16_XYZ_IDXEN_gfx90a
        (0x00e, 276, 35631), // TBUFFER_STORE_FORMAT_D16_XYZ_OFFEN_gfx90a
        (0x00e, 277, 35635), // TBUFFER_STORE_FORMAT_D16_XYZ_OFFSET_gfx90a
        (0x00f, 270, 35600), // TBUFFER_STORE_FORMAT_D16_XYZW_BOTHEN_vi
        (0x00f, 271, 35604), // TBUFFER_STORE_FORMAT_D16_XYZW_IDXEN_vi
        (0x00f, 272, 35608), // TBUFFER_STORE_FORMAT_D16_XYZW_OFFEN_vi
        (0x00f, 273, 35612), // TBUFFER_STORE_FORMAT_D16_XYZW_OFFSET_vi
        (0x00f, 274, 35599), // TBUFFER_STORE_FORMAT_D16_XYZW_BOTHEN_gfx90a
        (0x00f, 275, 35603), // TBUFFER_STORE_FORMAT_D16_XYZW_IDXEN_gfx90a
        (0x00f, 276, 35607), // TBUFFER_STORE_FORMAT_D16_XYZW_OFFEN_gfx90a
        (0x00f, 277, 35611), // TBUFFER_STORE_FORMAT_D16_XYZW_OFFSET_gfx90a
    ] },
    // MIMG
    Format { prefix: "111100", opcode: Field::bits(24, 18), rows: &[
        (0x000, 278, 22612), // IMAGE_LOAD
        (0x000, 279, 22616), // IMAGE_LOAD
        (0x001, 278, 22222), // IMAGE_LOAD_MIP
        (0x001, 279, 22226), // IMAGE_LOAD_MIP
        (0x002, 280, 22482), // IMAGE_LOAD_PCK
        (0x002, 281, 22486), // IMAGE_LOAD_PCK
        (0x003, 280, 22352), // IMAGE_LOAD_PCK_SGN
        (0x003, 281, 22356), // IMAGE_LOAD_PCK_SGN
        (0x004, 280, 22092), // IMAGE_LOAD_MIP_PCK
        (0x004, 281, 22096), // IMAGE_LOAD_MIP_PCK
        (0x005, 280, 21962), // IMAGE_LOAD_MIP_PCK_SGN
        (0x005, 281, 21966), // IMAGE_LOAD_MIP_PCK_SGN
        (0x008, 278, 32700), // IMAGE_STORE
        (0x008, 279, 32704), // IMAGE_STORE
        (0x009, 278, 32440), // IMAGE_STORE_MIP
        (0x009, 279, 32444), // IMAGE_STORE_MIP
        (0x00a, 280, 32570), // IMAGE_STORE_PCK
        (0x00a, 281, 32574), // IMAGE_STORE_PCK
        (0x00b, 280, 32310), // IMAGE_STORE_MIP_PCK
        (0x00b, 281, 32314), // IMAGE_STORE_MIP_PCK
        (0x00e, 280, 21832), // IMAGE_GET_RESINFO
        (0x00e, 281, 21836), // IMAGE_GET_RESINFO
        (0x010, 282, 19696), // IMAGE_ATOMIC_SWAP
        (0x010, 283, 19694), // IMAGE_ATOMIC_SWAP
        (0x011, 284, 18066), // IMAGE_ATOMIC_CMPSWAP
        (0x011, 285, 18064), // IMAGE_ATOMIC_CMPSWAP
        (0x012, 282, 17676), // IMAGE_ATOMIC_ADD
        (0x012, 283, 17674), // IMAGE_ATOMIC_ADD
        (0x013, 282, 19516), // IMAGE_ATOMIC_SUB
        (0x013, 283, 19514), // IMAGE_ATOMIC_SUB
        (0x014, 282, 19336), // IMAGE_ATOMIC_SMIN
        (0x014, 283, 19334), // IMAGE_ATOMIC_SMIN
        (0x015, 282, 20056), // IMAGE_ATOMIC_UMIN
        (0x015, 283, 20054), // IMAGE_ATOMIC_UMIN
        (0x016, 282, 19156), // IMAGE_ATOMIC_SMAX
        (0x016, 283, 19154), // IMAGE_ATOMIC_SMAX
        (0x017, 282, 19876), // IMAGE_ATOMIC_UMAX
        (0x017, 283, 19874), // IMAGE_ATOMIC_UMAX
        (0x018, 282, 17856), // IMAGE_ATOMIC_AND
        (0x018, 283, 17854), // IMAGE_ATOMIC_AND
        (0x019, 282, 18904), // IMAGE_ATOMIC_OR
        (0x019, 283, 18902), // IMAGE_ATOMIC_OR
        (0x01a, 282, 20236), // IMAGE_ATOMIC_XOR
        (0x01a, 283, 20234), // IMAGE_ATOMIC_XOR
        (0x01b, 282, 18676), // IMAGE_ATOMIC_INC
        (0x01b, 283, 18674), // IMAGE_ATOMIC_INC
        (0x01c, 282, 18276), // IMAGE_ATOMIC_DEC
        (0x01c, 283, 18274), // IMAGE_ATOMIC_DEC
        (0x020, 286, 32180), // IMAGE_SAMPLE
        (0x020, 287, 32184), // IMAGE_SAMPLE
        (0x021, 288, 24570), // IMAGE_SAMPLE_CL
        (0x022, 289, 31295), // IMAGE_SAMPLE_D
        (0x023, 290, 30269), // IMAGE_SAMPLE_D_CL
        (0x024, 288, 31947), // IMAGE_SAMPLE_L
        (0x025, 291, 23277), // IMAGE_SAMPLE_B
        (0x026, 292, 22998), // IMAGE_SAMPLE_B_CL
        (0x027, 293, 31680), // IMAGE_SAMPLE_LZ
        (0x028, 291, 29353), // IMAGE_SAMPLE_C
        (0x029, 292, 26433), // IMAGE_SAMPLE_C_CL
        (0x02a, 289, 28416), // IMAGE_SAMPLE_C_D
        (0x02b, 290, 27407), // IMAGE_SAMPLE_C_D_CL
        (0x02c, 292, 29074), // IMAGE_SAMPLE_C_L
        (0x02d, 294, 25134), // IMAGE_SAMPLE_C_B
        (0x02e, 292, 24855), // IMAGE_SAMPLE_C_B_CL
        (0x02f, 291, 28812), // IMAGE_SAMPLE_C_LZ
        (0x030, 291, 32075), // IMAGE_SAMPLE_O
        (0x031, 292, 24413), // IMAGE_SAMPLE_CL_O
        (0x032, 289, 31021), // IMAGE_SAMPLE_D_O
        (0x033, 290, 29960), // IMAGE_SAMPLE_D_CL_O
        (0x034, 292, 31790), // IMAGE_SAMPLE_L_O
        (0x035, 294, 23155), // IMAGE_SAMPLE_B_O
        (0x036, 292, 22841), // IMAGE_SAMPLE_B_CL_O
        (0x037, 291, 31575), // IMAGE_SAMPLE_LZ_O
        (0x038, 294, 29231), // IMAGE_SAMPLE_C_O
        (0x039, 292, 26276), // IMAGE_SAMPLE_C_CL_O
        (0x03a, 289, 28142), // IMAGE_SAMPLE_C_D_O
        (0x03b, 290, 27098), // IMAGE_SAMPLE_C_D_CL_O
        (0x03c, 292, 28917), // IMAGE_SAMPLE_C_L_O
        (0x03d, 294, 25012), // IMAGE_SAMPLE_C_B_O
        (0x03e, 292, 24698), // IMAGE_SAMPLE_C_B_CL_O
        (0x03f, 294, 28690), // IMAGE_SAMPLE_C_LZ_O
        (0x040, 295, 21660), // IMAGE_GATHER4
        (0x041, 296, 20652), // IMAGE_GATHER4_CL
        (0x042, 295, 20343), // IMAGE_GATHER4H
        (0x044, 296, 21540), // IMAGE_GATHER4_L
        (0x045, 297, 20556), // IMAGE_GATHER4_B
        (0x046, 298, 20442), // IMAGE_GATHER4_B_CL
        (0x047, 295, 21441), // IMAGE_GATHER4_LZ
        (0x048, 297, 21333), // IMAGE_GATHER4_C
        (0x049, 298, 20979), // IMAGE_GATHER4_C_CL
        (0x04c, 298, 21219), // IMAGE_GATHER4_C_L
        (0x04d, 299, 20874), // IMAGE_GATHER4_C_B
        (0x04e, 298, 20760), // IMAGE_GATHER4_C_B_CL
        (0x04f, 297, 21123), // IMAGE_GATHER4_C_LZ
        (0x050, 297, 21606), // IMAGE_GATHER4_O
        (0x051, 300, 20610), // IMAGE_GATHER4_CL_O
        (0x054, 300, 21498), // IMAGE_GATHER4_L_O
        (0x055, 301, 20523), // IMAGE_GATHER4_B_O
        (0x056, 300, 20400), // IMAGE_GATHER4_B_CL_O
        (0x057, 297, 21387), // IMAGE_GATHER4_LZ_O
        (0x058, 301, 21300), // IMAGE_GATHER4_C_O
        (0x059, 300, 20937), // IMAGE_GATHER4_C_CL_O
        (0x05c, 300, 21177), // IMAGE_GATHER4_C_L_O
        (0x05d, 301, 20841), // IMAGE_GATHER4_C_B_O
        (0x05e, 300, 20718), // IMAGE_GATHER4_C_B_CL_O
        (0x05f, 299, 21060), // IMAGE_GATHER4_C_LZ_O
        (0x060, 302, 21717), // IMAGE_GET_LOD
        (0x068, 303, 24277), // IMAGE_SAMPLE_CD
        (0x069, 292, 23776), // IMAGE_SAMPLE_CD_CL
        (0x06a, 303, 26143), // IMAGE_SAMPLE_C_CD
        (0x06b, 292, 25653), // IMAGE_SAMPLE_C_CD_CL
        (0x06c, 303, 24144), // IMAGE_SAMPLE_CD_O
        (0x06d, 292, 23626), // IMAGE_SAMPLE_CD_CL_O
        (0x06e, 303, 26010), // IMAGE_SAMPLE_C_CD_O
        (0x06f, 292, 25503), // IMAGE_SAMPLE_C_CD_CL_O
    ] },
    // EXP
    Format { prefix: "110001", opcode: Field::ABSENT, rows: &[
        (0x000, 304, 16092), // EXP_DONE_vi
        (0x000, 305, 16101), // EXP_vi
    ] },
    // VOP3P
    Format { prefix: "110100111", opcode: Field::bits(22, 16), rows: &[
        (0x000,  92, 45993), // V_PK_MAD_I16_vi
        (0x001, 306, 46047), // V_PK_MUL_LO_U16_vi
        (0x002, 306, 45952), // V_PK_ADD_I16_vi
        (0x003, 306, 46051), // V_PK_SUB_I16_vi
        (0x004, 306, 45985), // V_PK_LSHLREV_B16_vi
        (0x005, 306, 45989), // V_PK_LSHRREV_B16_vi
        (0x006, 306, 45964), // V_PK_ASHRREV_I16_vi
        (0x007, 306, 46010), // V_PK_MAX_I16_vi
        (0x008, 306, 46029), // V_PK_MIN_I16_vi
        (0x009,  92, 45997), // V_PK_MAD_U16_vi
        (0x00a, 306, 45960), // V_PK_ADD_U16_vi
        (0x00b, 306, 46055), // V_PK_SUB_U16_vi
        (0x00c, 306, 46016), // V_PK_MAX_U16_vi
        (0x00d, 306, 46035), // V_PK_MIN_U16_vi
        (0x00e,  92, 45979), // V_PK_FMA_F16_vi
        (0x00f, 306, 45946), // V_PK_ADD_F16_vi
        (0x010, 306, 46041), // V_PK_MUL_F16_vi
        (0x011, 306, 46025), // V_PK_MIN_F16_vi
        (0x012, 306, 46006), // V_PK_MAX_F16_vi
        (0x01a, 113, 42223), // V_DOT2_F32_BF16_vi
        (0x01b, 113, 46021), // V_PK_MINIMUM3_F16_vi
        (0x01c, 113, 46002), // V_PK_MAXIMUM3_F16_vi
        (0x020, 307, 43859), // V_FMA_MIX_F32_vi
        (0x020, 308, 44466), // V_MAD_MIX_F32_vi
        (0x021, 307, 43848), // V_FMA_MIXLO_F16_vi
        (0x021, 308, 44465), // V_MAD_MIXLO_F16_vi
        (0x022, 307, 43837), // V_FMA_MIXHI_F16_vi
        (0x022, 308, 44464), // V_MAD_MIXHI_F16_vi
        (0x023, 309, 42231), // V_DOT2_F32_F16_vi
        (0x026, 309, 42233), // V_DOT2_I32_I16_vi
        (0x027, 309, 42235), // V_DOT2_U32_U16_vi
        (0x028, 310, 42255), // V_DOT4_I32_I8_vi
        (0x029, 310, 42261), // V_DOT4_U32_U8_vi
        (0x02a, 310, 42269), // V_DOT8_I32_I4_vi
        (0x02b, 310, 42275), // V_DOT8_U32_U4_vi
        (0x02c, 311, 45078), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f4_gfx940_acd
        (0x02c, 312, 45079), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f4_gfx940_vcd
        (0x02c, 313, 45096), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f4_gfx940_acd
        (0x02c, 314, 45097), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f4_gfx940_vcd
        (0x02c, 315, 45080), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f6_gfx940_acd
        (0x02c, 316, 45081), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f6_gfx940_vcd
        (0x02c, 317, 45084), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f4_gfx940_acd
        (0x02c, 318, 45085), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f4_gfx940_vcd
        (0x02c, 319, 45098), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f6_gfx940_acd
        (0x02c, 320, 45099), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f6_gfx940_vcd
        (0x02c, 321, 45102), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f4_gfx940_acd
        (0x02c, 322, 45103), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f4_gfx940_vcd
        (0x02c, 323, 45086), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f6_gfx940_acd
        (0x02c, 324, 45087), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f6_gfx940_vcd
        (0x02c, 325, 45104), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f6_gfx940_acd
        (0x02c, 326, 45105), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f6_gfx940_vcd
        (0x02c, 327, 45082), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f8_gfx940_acd
        (0x02c, 328, 45083), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f8_gfx940_vcd
        (0x02c, 329, 45090), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f4_gfx940_acd
        (0x02c, 330, 45091), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f4_gfx940_vcd
        (0x02c, 331, 45100), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f8_gfx940_acd
        (0x02c, 332, 45101), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f4_f8_gfx940_vcd
        (0x02c, 333, 45108), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f4_gfx940_acd
        (0x02c, 334, 45109), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f4_gfx940_vcd
        (0x02c, 335, 45088), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f8_gfx940_acd
        (0x02c, 336, 45089), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f8_gfx940_vcd
        (0x02c, 337, 45092), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f6_gfx940_acd
        (0x02c, 338, 45093), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f6_gfx940_vcd
        (0x02c, 339, 45106), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f8_gfx940_acd
        (0x02c, 340, 45107), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f8_gfx940_vcd
        (0x02c, 341, 45110), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f6_gfx940_acd
        (0x02c, 342, 45111), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f6_gfx940_vcd
        (0x02c, 343, 45094), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f8_gfx940_acd
        (0x02c, 344, 45095), // V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f8_gfx940_vcd
        (0x02c, 345, 45112), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f8_gfx940_acd
        (0x02c, 346, 45113), // V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f8_gfx940_vcd
        (0x02c, 347, 45077), // V_MFMA_LD_SCALE_B32_vi
        (0x02d, 348, 44891), // V_MFMA_F32_16X16X128_F8F6F4_f4_f4_gfx940_acd
        (0x02d, 349, 44892), // V_MFMA_F32_16X16X128_F8F6F4_f4_f4_gfx940_vcd
        (0x02d, 350, 44893), // V_MFMA_F32_16X16X128_F8F6F4_f4_f6_gfx940_acd
        (0x02d, 351, 44894), // V_MFMA_F32_16X16X128_F8F6F4_f4_f6_gfx940_vcd
        (0x02d, 352, 44897), // V_MFMA_F32_16X16X128_F8F6F4_f6_f4_gfx940_acd
        (0x02d, 353, 44898), // V_MFMA_F32_16X16X128_F8F6F4_f6_f4_gfx940_vcd
        (0x02d, 354, 44899), // V_MFMA_F32_16X16X128_F8F6F4_f6_f6_gfx940_acd
        (0x02d, 355, 44900), // V_MFMA_F32_16X16X128_F8F6F4_f6_f6_gfx940_vcd
        (0x02d, 356, 44895), // V_MFMA_F32_16X16X128_F8F6F4_f4_f8_gfx940_acd
        (0x02d, 357, 44896), // V_MFMA_F32_16X16X128_F8F6F4_f4_f8_gfx940_vcd
        (0x02d, 358, 44903), // V_MFMA_F32_16X16X128_F8F6F4_f8_f4_gfx940_acd
        (0x02d, 359, 44904), // V_MFMA_F32_16X16X128_F8F6F4_f8_f4_gfx940_vcd
        (0x02d, 360, 44901), // V_MFMA_F32_16X16X128_F8F6F4_f6_f8_gfx940_acd
        (0x02d, 361, 44902), // V_MFMA_F32_16X16X128_F8F6F4_f6_f8_gfx940_vcd
        (0x02d, 362, 44905), // V_MFMA_F32_16X16X128_F8F6F4_f8_f6_gfx940_acd
        (0x02d, 363, 44906), // V_MFMA_F32_16X16X128_F8F6F4_f8_f6_gfx940_vcd
        (0x02d, 364, 44907), // V_MFMA_F32_16X16X128_F8F6F4_f8_f8_gfx940_acd
        (0x02d,  97, 44908), // V_MFMA_F32_16X16X128_F8F6F4_f8_f8_gfx940_vcd
        (0x02e, 348, 44996), // V_MFMA_F32_32X32X64_F8F6F4_f4_f4_gfx940_acd
        (0x02e, 349, 44997), // V_MFMA_F32_32X32X64_F8F6F4_f4_f4_gfx940_vcd
        (0x02e, 350, 44998), // V_MFMA_F32_32X32X64_F8F6F4_f4_f6_gfx940_acd
        (0x02e, 351, 44999), // V_MFMA_F32_32X32X64_F8F6F4_f4_f6_gfx940_vcd
        (0x02e, 352, 45002), // V_MFMA_F32_32X32X64_F8F6F4_f6_f4_gfx940_acd
        (0x02e, 353, 45003), // V_MFMA_F32_32X32X64_F8F6F4_f6_f4_gfx940_vcd
        (0x02e, 354, 45004), // V_MFMA_F32_32X32X64_F8F6F4_f6_f6_gfx940_acd
        (0x02e, 355, 45005), // V_MFMA_F32_32X32X64_F8F6F4_f6_f6_gfx940_vcd
        (0x02e, 356, 45000), // V_MFMA_F32_32X32X64_F8F6F4_f4_f8_gfx940_acd
        (0x02e, 357, 45001), // V_MFMA_F32_32X32X64_F8F6F4_f4_f8_gfx940_vcd
        (0x02e, 358, 45008), // V_MFMA_F32_32X32X64_F8F6F4_f8_f4_gfx940_acd
        (0x02e, 359, 45009), // V_MFMA_F32_32X32X64_F8F6F4_f8_f4_gfx940_vcd
        (0x02e, 360, 45006), // V_MFMA_F32_32X32X64_F8F6F4_f6_f8_gfx940_acd
        (0x02e, 361, 45007), // V_MFMA_F32_32X32X64_F8F6F4_f6_f8_gfx940_vcd
        (0x02e, 362, 45010), // V_MFMA_F32_32X32X64_F8F6F4_f8_f6_gfx940_acd
        (0x02e, 363, 45011), // V_MFMA_F32_32X32X64_F8F6F4_f8_f6_gfx940_vcd
        (0x02e, 364, 45012), // V_MFMA_F32_32X32X64_F8F6F4_f8_f8_gfx940_acd
        (0x02e,  97, 45013), // V_MFMA_F32_32X32X64_F8F6F4_f8_f8_gfx940_vcd
        (0x030, 365, 45981), // V_PK_FMA_F32_vi
        (0x031, 366, 46043), // V_PK_MUL_F32_vi
        (0x032, 366, 45948), // V_PK_ADD_F32_vi
        (0x033, 366, 46036), // V_PK_MOV_B32_vi
        (0x035, 367, 44926), // V_MFMA_F32_16X16X32_BF16_gfx940_acd
        (0x035,  96, 44927), // V_MFMA_F32_16X16X32_BF16_gfx940_vcd
        (0x036, 367, 45058), // V_MFMA_I32_16X16X64_I8_gfx940_acd
        (0x036,  96, 45059), // V_MFMA_I32_16X16X64_I8_gfx940_vcd
        (0x037, 367, 44957), // V_MFMA_F32_32X32X16_BF16_gfx940_acd
        (0x037,  96, 44958), // V_MFMA_F32_32X32X16_BF16_gfx940_vcd
        (0x038, 367, 45062), // V_MFMA_I32_32X32X32_I8_gfx940_acd
        (0x038,  96, 45063), // V_MFMA_I32_32X32X32_I8_gfx940_vcd
        (0x039, 368, 46524), // V_SMFMAC_F32_16X16X64_BF16_gfx940
        (0x03a, 368, 46542), // V_SMFMAC_I32_16X16X128_I8_gfx940
        (0x03b, 368, 46518), // V_SMFMAC_F32_16X16X128_BF8_BF8_gfx940
        (0x03c, 368, 46519), // V_SMFMAC_F32_16X16X128_BF8_FP8_gfx940
        (0x03d, 368, 46520), // V_SMFMAC_F32_16X16X128_FP8_BF8_gfx940
        (0x03e, 369, 44955), // V_MFMA_F32_16X16X8XF32_gfx940_acd
        (0x03e, 370, 44956), // V_MFMA_F32_16X16X8XF32_gfx940_vcd
        (0x03f, 369, 44994), // V_MFMA_F32_32X32X4XF32_gfx940_acd
        (0x03f, 370, 44995), // V_MFMA_F32_32X32X4XF32_gfx940_vcd
        (0x040, 371, 44969), // V_MFMA_F32_32X32X1F32_gfx90a_acd
        (0x040, 372, 44970), // V_MFMA_F32_32X32X1F32_gfx90a_vcd
        (0x040, 373, 44971), // V_MFMA_F32_32X32X1F32_gfx940_acd
        (0x040, 374, 44972), // V_MFMA_F32_32X32X1F32_gfx940_vcd
        (0x040, 375, 44973), // V_MFMA_F32_32X32X1F32_vi
        (0x041, 371, 44918), // V_MFMA_F32_16X16X1F32_gfx90a_acd
        (0x041, 372, 44919), // V_MFMA_F32_16X16X1F32_gfx90a_vcd
        (0x041, 373, 44920), // V_MFMA_F32_16X16X1F32_gfx940_acd
        (0x041, 374, 44921), // V_MFMA_F32_16X16X1F32_gfx940_vcd
        (0x041, 375, 44922), // V_MFMA_F32_16X16X1F32_vi
        (0x042, 371, 45023), // V_MFMA_F32_4X4X1F32_gfx90a_acd
        (0x042, 372, 45024), // V_MFMA_F32_4X4X1F32_gfx90a_vcd
        (0x042, 373, 45025), // V_MFMA_F32_4X4X1F32_gfx940_acd
        (0x042, 374, 45026), // V_MFMA_F32_4X4X1F32_gfx940_vcd
        (0x042, 375, 45027), // V_MFMA_F32_4X4X1F32_vi
        (0x043, 368, 46521), // V_SMFMAC_F32_16X16X128_FP8_FP8_gfx940
        (0x044, 371, 44977), // V_MFMA_F32_32X32X2F32_gfx90a_acd
        (0x044, 372, 44978), // V_MFMA_F32_32X32X2F32_gfx90a_vcd
        (0x044, 373, 44979), // V_MFMA_F32_32X32X2F32_gfx940_acd
        (0x044, 374, 44980), // V_MFMA_F32_32X32X2F32_gfx940_vcd
        (0x044, 375, 44981), // V_MFMA_F32_32X32X2F32_vi
        (0x045, 371, 44947), // V_MFMA_F32_16X16X4F32_gfx90a_acd
        (0x045, 372, 44948), // V_MFMA_F32_16X16X4F32_gfx90a_vcd
        (0x045, 373, 44949), // V_MFMA_F32_16X16X4F32_gfx940_acd
        (0x045, 374, 44950), // V_MFMA_F32_16X16X4F32_gfx940_vcd
        (0x045, 375, 44951), // V_MFMA_F32_16X16X4F32_vi
        (0x046, 368, 46532), // V_SMFMAC_F32_32X32X32_BF16_gfx940
        (0x047, 368, 46545), // V_SMFMAC_I32_32X32X64_I8_gfx940
        (0x048, 371, 44989), // V_MFMA_F32_32X32X4F16_gfx90a_acd
        (0x048, 372, 44990), // V_MFMA_F32_32X32X4F16_gfx90a_vcd
        (0x048, 373, 44991), // V_MFMA_F32_32X32X4F16_gfx940_acd
        (0x048, 374, 44992), // V_MFMA_F32_32X32X4F16_gfx940_vcd
        (0x048, 375, 44993), // V_MFMA_F32_32X32X4F16_vi
        (0x049, 371, 44942), // V_MFMA_F32_16X16X4F16_gfx90a_acd
        (0x049, 372, 44943), // V_MFMA_F32_16X16X4F16_gfx90a_vcd
        (0x049, 373, 44944), // V_MFMA_F32_16X16X4F16_gfx940_acd
        (0x049, 374, 44945), // V_MFMA_F32_16X16X4F16_gfx940_vcd
        (0x049, 375, 44946), // V_MFMA_F32_16X16X4F16_vi
        (0x04a, 371, 45035), // V_MFMA_F32_4X4X4F16_gfx90a_acd
        (0x04a, 372, 45036), // V_MFMA_F32_4X4X4F16_gfx90a_vcd
        (0x04a, 373, 45037), // V_MFMA_F32_4X4X4F16_gfx940_acd
        (0x04a, 374, 45038), // V_MFMA_F32_4X4X4F16_gfx940_vcd
        (0x04a, 375, 45039), // V_MFMA_F32_4X4X4F16_vi
        (0x04b, 368, 46538), // V_SMFMAC_F32_32X32X64_BF8_BF8_gfx940
        (0x04c, 371, 45018), // V_MFMA_F32_32X32X8F16_gfx90a_acd
        (0x04c, 372, 45019), // V_MFMA_F32_32X32X8F16_gfx90a_vcd
        (0x04c, 373, 45020), // V_MFMA_F32_32X32X8F16_gfx940_acd
        (0x04c, 374, 45021), // V_MFMA_F32_32X32X8F16_gfx940_vcd
        (0x04c, 375, 45022), // V_MFMA_F32_32X32X8F16_vi
        (0x04d, 371, 44913), // V_MFMA_F32_16X16X16F16_gfx90a_acd
        (0x04d, 372, 44914), // V_MFMA_F32_16X16X16F16_gfx90a_vcd
        (0x04d, 373, 44915), // V_MFMA_F32_16X16X16F16_gfx940_acd
        (0x04d, 374, 44916), // V_MFMA_F32_16X16X16F16_gfx940_vcd
        (0x04d, 375, 44917), // V_MFMA_F32_16X16X16F16_vi
        (0x04e, 368, 46539), // V_SMFMAC_F32_32X32X64_BF8_FP8_gfx940
        (0x04f, 368, 46540), // V_SMFMAC_F32_32X32X64_FP8_BF8_gfx940
        (0x050, 371, 45064), // V_MFMA_I32_32X32X4I8_gfx90a_acd
        (0x050, 372, 45065), // V_MFMA_I32_32X32X4I8_gfx90a_vcd
        (0x050, 373, 45066), // V_MFMA_I32_32X32X4I8_gfx940_acd
        (0x050, 374, 45067), // V_MFMA_I32_32X32X4I8_gfx940_vcd
        (0x050, 375, 45068), // V_MFMA_I32_32X32X4I8_vi
        (0x051, 371, 45053), // V_MFMA_I32_16X16X4I8_gfx90a_acd
        (0x051, 372, 45054), // V_MFMA_I32_16X16X4I8_gfx90a_vcd
        (0x051, 373, 45055), // V_MFMA_I32_16X16X4I8_gfx940_acd
        (0x051, 374, 45056), // V_MFMA_I32_16X16X4I8_gfx940_vcd
        (0x051, 375, 45057), // V_MFMA_I32_16X16X4I8_vi
        (0x052, 371, 45072), // V_MFMA_I32_4X4X4I8_gfx90a_acd
        (0x052, 372, 45073), // V_MFMA_I32_4X4X4I8_gfx90a_vcd
        (0x052, 373, 45074), // V_MFMA_I32_4X4X4I8_gfx940_acd
        (0x052, 374, 45075), // V_MFMA_I32_4X4X4I8_gfx940_vcd
        (0x052, 375, 45076), // V_MFMA_I32_4X4X4I8_vi
        (0x053, 368, 46541), // V_SMFMAC_F32_32X32X64_FP8_FP8_gfx940
        (0x054, 367, 44932), // V_MFMA_F32_16X16X32_F16_gfx940_acd
        (0x054,  96, 44933), // V_MFMA_F32_16X16X32_F16_gfx940_vcd
        (0x054, 371, 45069), // V_MFMA_I32_32X32X8I8_gfx90a_acd
        (0x054, 372, 45070), // V_MFMA_I32_32X32X8I8_gfx90a_vcd
        (0x054, 375, 45071), // V_MFMA_I32_32X32X8I8_vi
        (0x055, 367, 44963), // V_MFMA_F32_32X32X16_F16_gfx940_acd
        (0x055,  96, 44964), // V_MFMA_F32_32X32X16_F16_gfx940_vcd
        (0x055, 371, 45048), // V_MFMA_I32_16X16X16I8_gfx90a_acd
        (0x055, 372, 45049), // V_MFMA_I32_16X16X16I8_gfx90a_vcd
        (0x055, 375, 45050), // V_MFMA_I32_16X16X16I8_vi
        (0x056, 373, 45060), // V_MFMA_I32_32X32X16I8_gfx940_acd
        (0x056, 374, 45061), // V_MFMA_I32_32X32X16I8_gfx940_vcd
        (0x057, 373, 45051), // V_MFMA_I32_16X16X32I8_gfx940_acd
        (0x057, 374, 45052), // V_MFMA_I32_16X16X32I8_gfx940_vcd
        (0x058, 376, 35800), // V_ACCVGPR_READ_B32_vi
        (0x059, 376, 35801), // V_ACCVGPR_WRITE_B32_vi
        (0x05a, 368, 46527), // V_SMFMAC_F32_16X16X64_F16_gfx940
        (0x05b, 368, 46535), // V_SMFMAC_F32_32X32X32_F16_gfx940
        (0x05d, 373, 44984), // V_MFMA_F32_32X32X4BF16_1K_gfx940_acd
        (0x05d, 374, 44985), // V_MFMA_F32_32X32X4BF16_1K_gfx940_vcd
        (0x05e, 373, 44940), // V_MFMA_F32_16X16X4BF16_1K_gfx940_acd
        (0x05e, 374, 44941), // V_MFMA_F32_16X16X4BF16_1K_gfx940_vcd
        (0x05f, 373, 45033), // V_MFMA_F32_4X4X4BF16_1K_gfx940_acd
        (0x05f, 374, 45034), // V_MFMA_F32_4X4X4BF16_1K_gfx940_vcd
        (0x060, 373, 45016), // V_MFMA_F32_32X32X8BF16_1K_gfx940_acd
        (0x060, 374, 45017), // V_MFMA_F32_32X32X8BF16_1K_gfx940_vcd
        (0x061, 373, 44911), // V_MFMA_F32_16X16X16BF16_1K_gfx940_acd
        (0x061, 374, 44912), // V_MFMA_F32_16X16X16BF16_1K_gfx940_vcd
        (0x062, 377, 46523), // V_SMFMAC_F32_16X16X32_F16_gfx940
        (0x063, 371, 44982), // V_MFMA_F32_32X32X4BF16_1K_gfx90a_acd
        (0x063, 372, 44983), // V_MFMA_F32_32X32X4BF16_1K_gfx90a_vcd
        (0x064, 377, 46531), // V_SMFMAC_F32_32X32X16_F16_gfx940
        (0x064, 371, 44938), // V_MFMA_F32_16X16X4BF16_1K_gfx90a_acd
        (0x064, 372, 44939), // V_MFMA_F32_16X16X4BF16_1K_gfx90a_vcd
        (0x065, 371, 45031), // V_MFMA_F32_4X4X4BF16_1K_gfx90a_acd
        (0x065, 372, 45032), // V_MFMA_F32_4X4X4BF16_1K_gfx90a_vcd
        (0x066, 377, 46522), // V_SMFMAC_F32_16X16X32_BF16_gfx940
        (0x066, 371, 45014), // V_MFMA_F32_32X32X8BF16_1K_gfx90a_acd
        (0x066, 372, 45015), // V_MFMA_F32_32X32X8BF16_1K_gfx90a_vcd
        (0x067, 371, 44909), // V_MFMA_F32_16X16X16BF16_1K_gfx90a_acd
        (0x067, 372, 44910), // V_MFMA_F32_16X16X16BF16_1K_gfx90a_vcd
        (0x068, 377, 46530), // V_SMFMAC_F32_32X32X16_BF16_gfx940
        (0x068, 371, 44974), // V_MFMA_F32_32X32X2BF16_gfx90a_acd
        (0x068, 372, 44975), // V_MFMA_F32_32X32X2BF16_gfx90a_vcd
        (0x068, 375, 44976), // V_MFMA_F32_32X32X2BF16_vi
        (0x069, 371, 44923), // V_MFMA_F32_16X16X2BF16_gfx90a_acd
        (0x069, 372, 44924), // V_MFMA_F32_16X16X2BF16_gfx90a_vcd
        (0x069, 375, 44925), // V_MFMA_F32_16X16X2BF16_vi
        (0x06a, 377, 46543), // V_SMFMAC_I32_16X16X64_I8_gfx940
        (0x06b, 371, 45028), // V_MFMA_F32_4X4X2BF16_gfx90a_acd
        (0x06b, 372, 45029), // V_MFMA_F32_4X4X2BF16_gfx90a_vcd
        (0x06b, 375, 45030), // V_MFMA_F32_4X4X2BF16_vi
        (0x06c, 377, 46544), // V_SMFMAC_I32_32X32X32_I8_gfx940
        (0x06c, 371, 44986), // V_MFMA_F32_32X32X4BF16_gfx90a_acd
        (0x06c, 372, 44987), // V_MFMA_F32_32X32X4BF16_gfx90a_vcd
        (0x06c, 375, 44988), // V_MFMA_F32_32X32X4BF16_vi
        (0x06d, 371, 44952), // V_MFMA_F32_16X16X8BF16_gfx90a_acd
        (0x06d, 372, 44953), // V_MFMA_F32_16X16X8BF16_gfx90a_vcd
        (0x06d, 375, 44954), // V_MFMA_F32_16X16X8BF16_vi
        (0x06e, 371, 45040), // V_MFMA_F64_16X16X4F64_gfx90a_acd
        (0x06e, 372, 45041), // V_MFMA_F64_16X16X4F64_gfx90a_vcd
        (0x06e, 373, 45042), // V_MFMA_F64_16X16X4F64_gfx940_acd
        (0x06e, 374, 45043), // V_MFMA_F64_16X16X4F64_gfx940_vcd
        (0x06f, 371, 45044), // V_MFMA_F64_4X4X4F64_gfx90a_acd
        (0x06f, 372, 45045), // V_MFMA_F64_4X4X4F64_gfx90a_vcd
        (0x06f, 373, 45046), // V_MFMA_F64_4X4X4F64_gfx940_acd
        (0x06f, 374, 45047), // V_MFMA_F64_4X4X4F64_gfx940_vcd
        (0x070, 378, 44928), // V_MFMA_F32_16X16X32_BF8_BF8_gfx940_acd
        (0x070, 379, 44929), // V_MFMA_F32_16X16X32_BF8_BF8_gfx940_vcd
        (0x071, 378, 44930), // V_MFMA_F32_16X16X32_BF8_FP8_gfx940_acd
        (0x071, 379, 44931), // V_MFMA_F32_16X16X32_BF8_FP8_gfx940_vcd
        (0x072, 378, 44934), // V_MFMA_F32_16X16X32_FP8_BF8_gfx940_acd
        (0x072, 379, 44935), // V_MFMA_F32_16X16X32_FP8_BF8_gfx940_vcd
        (0x073, 378, 44936), // V_MFMA_F32_16X16X32_FP8_FP8_gfx940_acd
        (0x073, 379, 44937), // V_MFMA_F32_16X16X32_FP8_FP8_gfx940_vcd
        (0x074, 378, 44959), // V_MFMA_F32_32X32X16_BF8_BF8_gfx940_acd
        (0x074, 379, 44960), // V_MFMA_F32_32X32X16_BF8_BF8_gfx940_vcd
        (0x075, 378, 44961), // V_MFMA_F32_32X32X16_BF8_FP8_gfx940_acd
        (0x075, 379, 44962), // V_MFMA_F32_32X32X16_BF8_FP8_gfx940_vcd
        (0x076, 378, 44965), // V_MFMA_F32_32X32X16_FP8_BF8_gfx940_acd
        (0x076, 379, 44966), // V_MFMA_F32_32X32X16_FP8_BF8_gfx940_vcd
        (0x077, 378, 44967), // V_MFMA_F32_32X32X16_FP8_FP8_gfx940_acd
        (0x077, 379, 44968), // V_MFMA_F32_32X32X16_FP8_FP8_gfx940_vcd
        (0x078, 380, 46525), // V_SMFMAC_F32_16X16X64_BF8_BF8_gfx940
        (0x079, 380, 46526), // V_SMFMAC_F32_16X16X64_BF8_FP8_gfx940
        (0x07a, 380, 46528), // V_SMFMAC_F32_16X16X64_FP8_BF8_gfx940
        (0x07b, 380, 46529), // V_SMFMAC_F32_16X16X64_FP8_FP8_gfx940
        (0x07c, 380, 46533), // V_SMFMAC_F32_32X32X32_BF8_BF8_gfx940
        (0x07d, 380, 46534), // V_SMFMAC_F32_32X32X32_BF8_FP8_gfx940
        (0x07e, 380, 46536), // V_SMFMAC_F32_32X32X32_FP8_BF8_gfx940
        (0x07f, 380, 46537), // V_SMFMAC_F32_32X32X32_FP8_FP8_gfx940
    ] },
];

#[rustfmt::skip]
const FORMS: &[Form] = &[
    form(0x01ff,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(8, &[0, 8]), Maybe32, Plain), // 0
    form(0x01ff,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Immediate), // 1
    form(0x01ff,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Branch), // 2
    form(0x01ff,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Always32, Immediate), // 3
    form(0x01ff,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(8, &[0]), Maybe32, Plain), // 4
    form(0x01ff,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 5
    form(0x01ff,  4, (0x000000000000ffff, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 6
    form(0x01ff,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Wait(Waitcnt)), // 7
    form(0x01ff,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 8
    form(0x01ff,  8, (0x0808c000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 9
    form(0x01ff,  8, (0x00000000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 10
    form(0x01ff,  8, (0x08080000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 11
    form(0x0170,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 12
    form(0x008f,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 13
    form(0x008f,  8, (0x08080000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 14
    form(0x0170,  8, (0x00000000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 15
    form(0x008f,  8, (0x00000000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 16
    form(0x01ff,  8, (0x3030c000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 17
    form(0x01ff,  8, (0x00f00000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 18
    form(0x0040,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 19
    form(0x009f,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 20
    form(0x0040,  8, (0x00000000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 21
    form(0x009f,  8, (0x00000000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 22
    form(0x0160,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Always32, Plain), // 23
    form(0x009f,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Always32, Plain), // 24
    form(0x01ff,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Always32, Plain), // 25
    form(0x01ff,  8, (0x30080000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 26
    form(0x0178,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 27
    form(0x0178,  8, (0x00000000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 28
    form(0x017c,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 29
    form(0x017c,  8, (0x00000000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 30
    form(0x0178,  8, (0x08080000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 31
    form(0x017c,  8, (0x3030c000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 32
    form(0x017c,  8, (0x00f00000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 33
    form(0x01ff,  8, (0xbf3fe00001fe01ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 34
    form(0x01ff,  8, (0x00f0000001fe01ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 35
    form(0x01ff,  4, (0x0000000001fe0000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 36
    form(0x01ff,  8, (0xbf30c000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 37
    form(0x01ff,  8, (0x00c00000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 38
    form(0x01ff,  8, (0xbf300000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 39
    form(0x01ff,  8, (0xbf08c000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 40
    form(0x01ff,  8, (0xbf080000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 41
    form(0x0160,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 42
    form(0x0160,  8, (0x00f00000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 43
    form(0x0060,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 44
    form(0x0060,  8, (0xbf300700000001ff, 0x00000600000000f9), 0, NO_SOURCES, Never, Plain), // 45
    form(0x0060,  8, (0x00f00000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 46
    form(0x0040,  8, (0xbf30c000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 47
    form(0x0040,  8, (0x00f00000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 48
    form(0x0040,  8, (0xbf080000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 49
    form(0x0040,  8, (0x00c00000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 50
    form(0x01ff,  8, (0x30300000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 51
    form(0x01ff,  8, (0x0000000000024000, 0x0000000000020000), 0, NO_SOURCES, Never, Plain), // 52
    form(0x01ff,  8, (0x0000000000024000, 0x0000000000024000), 0, NO_SOURCES, Never, Plain), // 53
    form(0x01ff,  8, (0x0000000000024000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 54
    form(0x01ff,  8, (0x0000000000024000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 55
    form(0x01ff,  8, (0x0000000000020000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 56
    form(0x01ff,  8, (0x0000000000034000, 0x0000000000030000), 0, NO_SOURCES, Never, Plain), // 57
    form(0x01ff,  8, (0x0000000000034000, 0x0000000000020000), 0, NO_SOURCES, Never, Plain), // 58
    form(0x01ff,  8, (0x0000000000034000, 0x0000000000034000), 0, NO_SOURCES, Never, Plain), // 59
    form(0x01ff,  8, (0x0000000000034000, 0x0000000000024000), 0, NO_SOURCES, Never, Plain), // 60
    form(0x01ff,  8, (0x0000000000034000, 0x0000000000014000), 0, NO_SOURCES, Never, Plain), // 61
    form(0x01ff,  8, (0x0000000000034000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 62
    form(0x01ff,  8, (0x0000000000034000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 63
    form(0x01ff,  8, (0x0000000000034000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 64
    form(0x01ff,  8, (0xd800000000008600, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 65
    form(0x01ff,  8, (0x9800000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 66
    form(0x01ff,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 67
    form(0x01ff,  8, (0x9800000000008400, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 68
    form(0x01ff,  8, (0x8000000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 69
    form(0x0170,  8, (0x8000000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 70
    form(0x008f,  8, (0x8000000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 71
    form(0x01ff,  8, (0xf800000000000700, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 72
    form(0x0040,  8, (0x8000000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 73
    form(0x009f,  8, (0x8000000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 74
    form(0x01ff,  8, (0xf800000000000000, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 75
    form(0x01ff,  8, (0xf800000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 76
    form(0x0178,  8, (0x8000000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 77
    form(0x0178,  8, (0x9800000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 78
    form(0x017c,  8, (0x8000000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 79
    form(0x017c,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 80
    form(0x01ff,  8, (0xf8000000000087ff, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 81
    form(0x01ff,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 82
    form(0x01ff,  8, (0xc000000000000600, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 83
    form(0x01ff,  8, (0xe000000000000700, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 84
    form(0x01ff,  8, (0xd800000000000600, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 85
    form(0x0160,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 86
    form(0x0060,  8, (0xe000000000000700, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 87
    form(0x0040,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 88
    form(0x0040,  8, (0xc000000000000600, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 89
    form(0x009f,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 90
    form(0x01ff,  8, (0xf800000000000700, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 91
    form(0x01ff,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 92
    form(0x01ff,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 93
    form(0x01ff,  8, (0x1800000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 94
    form(0x0160,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 95
    form(0x0040,  8, (0x0000000000008000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 96
    form(0x0040,  8, (0x000000000000f800, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 97
    form(0x0040,  8, (0x1800000000008000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 98
    form(0x0040,  8, (0x980000000000a400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 99
    form(0x0040,  8, (0x1800000000008000, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 100
    form(0x0040,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 101
    form(0x0040,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 102
    form(0x0040,  8, (0x8000000000002400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 103
    form(0x008f,  8, (0xa000010000000500, 0x0000000000000000), 0, sources(9, &[41]), Never, Plain), // 104
    form(0x008f,  8, (0xe000010000000700, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 105
    form(0x008f,  8, (0xa000000000000500, 0x0000000000000000), 0, sources(9, &[41]), Never, Plain), // 106
    form(0x008f,  8, (0x2000000000000100, 0x0000000000000000), 0, sources(9, &[41, 50]), Never, Plain), // 107
    form(0x008f,  8, (0x3800000000000100, 0x0000000000000000), 0, sources(9, &[41, 50]), Never, Plain), // 108
    form(0x01ff,  8, (0x9800000000002400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 109
    form(0x01ff,  8, (0xf800000000002700, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 110
    form(0x0060,  8, (0x980000000000a400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 111
    form(0x0060,  8, (0x1800000000008000, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 112
    form(0x0040,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 113
    form(0x008f,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 114
    form(0x01ff,  8, (0xffff000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 115
    form(0x01ff,  8, (0xff00000002000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 116
    form(0x0170,  8, (0xff00000002000000, 0x0000000002000000), 0, NO_SOURCES, Never, Plain), // 117
    form(0x01ff,  8, (0xffffffff0201ffff, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 118
    form(0x0160,  8, (0xffff000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 119
    form(0x01ff,  8, (0xffff00ff00000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 120
    form(0x01ff,  8, (0x00ff000002000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 121
    form(0x0170,  8, (0x00ff000002000000, 0x0000000002000000), 0, NO_SOURCES, Never, Plain), // 122
    form(0x01ff,  8, (0x0000000002000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 123
    form(0x0170,  8, (0x0000000002000000, 0x0000000002000000), 0, NO_SOURCES, Never, Plain), // 124
    form(0x01ff,  8, (0x00ffff0000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 125
    form(0x01ff,  8, (0x00ff000002010000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 126
    form(0x0170,  8, (0x00ff000002010000, 0x0000000002000000), 0, NO_SOURCES, Never, Plain), // 127
    form(0x0170,  8, (0xffff000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 128
    form(0x0170,  8, (0x00ff000002000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 129
    form(0x008f,  8, (0xffffff0002000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 130
    form(0x01ff,  8, (0xffffffff02010000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 131
    form(0x01ff,  8, (0xffffff0000010000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 132
    form(0x01ff,  8, (0x00ffffff00000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 133
    form(0x0160,  8, (0x00ff000002000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 134
    form(0x0160,  8, (0x00ff000002000000, 0x0000000002000000), 0, NO_SOURCES, Never, Plain), // 135
    form(0x008f,  8, (0x00ffff0000010000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 136
    form(0x0040,  8, (0x00ffff0000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 137
    form(0x009f,  8, (0x00ff00000000e000, 0x007f00000000a000), 0, NO_SOURCES, Never, Plain), // 138
    form(0x009f,  8, (0x00ff00000000e000, 0x007f000000006000), 0, NO_SOURCES, Never, Plain), // 139
    form(0x01ff,  8, (0x007f00000000e000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 140
    form(0x01ff,  8, (0x007f00000000e000, 0x007f000000008000), 0, NO_SOURCES, Never, Plain), // 141
    form(0x0160,  8, (0x007f00000000e000, 0x007f000000004000), 0, NO_SOURCES, Never, Plain), // 142
    form(0x0160,  8, (0x007f00000000e000, 0x007f000000006000), 0, NO_SOURCES, Never, Plain), // 143
    form(0x009f,  8, (0x007f00000000e000, 0x007f000000004000), 0, NO_SOURCES, Never, Plain), // 144
    form(0x009f,  8, (0x008000000000e000, 0x000000000000a000), 0, NO_SOURCES, Never, Plain), // 145
    form(0x009f,  8, (0x008000000000e000, 0x0000000000006000), 0, NO_SOURCES, Never, Plain), // 146
    form(0x01ff,  8, (0x000000000000e000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 147
    form(0x01ff,  8, (0x000000000000e000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 148
    form(0x0160,  8, (0x000000000000e000, 0x0000000000006000), 0, NO_SOURCES, Never, Plain), // 149
    form(0x0160,  8, (0x00ff00000000e000, 0x007f000000008000), 0, NO_SOURCES, Never, Plain), // 150
    form(0x0160,  8, (0x00ff00000000e000, 0x007f000000004000), 0, NO_SOURCES, Never, Plain), // 151
    form(0x0160,  8, (0x00ff00000000e000, 0x007f000000006000), 0, NO_SOURCES, Never, Plain), // 152
    form(0x0160,  8, (0x008000000000e000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 153
    form(0x0160,  8, (0x008000000000e000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 154
    form(0x0160,  8, (0x008000000000e000, 0x0000000000006000), 0, NO_SOURCES, Never, Plain), // 155
    form(0x01ff,  8, (0x00ff00000001e000, 0x0080000000010000), 0, NO_SOURCES, Never, Plain), // 156
    form(0x01ff,  8, (0x00ff00000001e000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 157
    form(0x0170,  8, (0x00ff00000001e000, 0x00ff000000018000), 0, NO_SOURCES, Never, Plain), // 158
    form(0x01ff,  8, (0x00ff00000001e000, 0x007f000000018000), 0, NO_SOURCES, Never, Plain), // 159
    form(0x01ff,  8, (0x007f00000001e000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 160
    form(0x01ff,  8, (0x007f00000001e000, 0x007f000000008000), 0, NO_SOURCES, Never, Plain), // 161
    form(0x0170,  8, (0x008000000001e000, 0x0080000000018000), 0, NO_SOURCES, Never, Plain), // 162
    form(0x01ff,  8, (0x008000000001e000, 0x0000000000018000), 0, NO_SOURCES, Never, Plain), // 163
    form(0x01ff,  8, (0x000000000001e000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 164
    form(0x0010,  8, (0x00ff00000201e000, 0x00ff000000018000), 0, NO_SOURCES, Never, Plain), // 165
    form(0x0010,  8, (0x00ff00000201e000, 0x007f000000018000), 0, NO_SOURCES, Never, Plain), // 166
    form(0x0160,  8, (0x00ff00000001e000, 0x0080000000010000), 0, NO_SOURCES, Never, Plain), // 167
    form(0x0160,  8, (0x00ff00000001e000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 168
    form(0x0160,  8, (0x00ff00000001e000, 0x007f000000018000), 0, NO_SOURCES, Never, Plain), // 169
    form(0x0018,  8, (0x007f00000201e000, 0x007f000000008000), 0, NO_SOURCES, Never, Plain), // 170
    form(0x0160,  8, (0x007f00000001e000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 171
    form(0x0160,  8, (0x007f00000001e000, 0x007f000000008000), 0, NO_SOURCES, Never, Plain), // 172
    form(0x0010,  8, (0x008000000201e000, 0x0080000000018000), 0, NO_SOURCES, Never, Plain), // 173
    form(0x0010,  8, (0x008000000201e000, 0x0000000000018000), 0, NO_SOURCES, Never, Plain), // 174
    form(0x0160,  8, (0x008000000001e000, 0x0000000000018000), 0, NO_SOURCES, Never, Plain), // 175
    form(0x0018,  8, (0x000000000201e000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 176
    form(0x0160,  8, (0x000000000001e000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 177
    form(0x0170,  8, (0x00ff00000201e000, 0x0080000000010000), 0, NO_SOURCES, Never, Plain), // 178
    form(0x0160,  8, (0x00ff00000201e000, 0x0000000002010000), 0, NO_SOURCES, Never, Plain), // 179
    form(0x0170,  8, (0x00ff00000201e000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 180
    form(0x0170,  8, (0x00ff00000201e000, 0x00ff000000018000), 0, NO_SOURCES, Never, Plain), // 181
    form(0x0160,  8, (0x00ff00000201e000, 0x007f000002018000), 0, NO_SOURCES, Never, Plain), // 182
    form(0x0170,  8, (0x00ff00000201e000, 0x007f000000018000), 0, NO_SOURCES, Never, Plain), // 183
    form(0x0160,  8, (0x007f00000201e000, 0x0000000002000000), 0, NO_SOURCES, Never, Plain), // 184
    form(0x0170,  8, (0x007f00000201e000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 185
    form(0x0160,  8, (0x007f00000201e000, 0x007f000002008000), 0, NO_SOURCES, Never, Plain), // 186
    form(0x0170,  8, (0x007f00000201e000, 0x007f000000008000), 0, NO_SOURCES, Never, Plain), // 187
    form(0x0170,  8, (0x008000000201e000, 0x0080000000018000), 0, NO_SOURCES, Never, Plain), // 188
    form(0x0160,  8, (0x008000000201e000, 0x0000000002018000), 0, NO_SOURCES, Never, Plain), // 189
    form(0x0170,  8, (0x008000000201e000, 0x0000000000018000), 0, NO_SOURCES, Never, Plain), // 190
    form(0x0160,  8, (0x000000000201e000, 0x0000000002008000), 0, NO_SOURCES, Never, Plain), // 191
    form(0x0170,  8, (0x000000000201e000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 192
    form(0x0160,  8, (0x00ff00000001e000, 0x00ff000000018000), 0, NO_SOURCES, Never, Plain), // 193
    form(0x0160,  8, (0x008000000001e000, 0x0080000000018000), 0, NO_SOURCES, Never, Plain), // 194
    form(0x0040,  8, (0x00ff00000000e000, 0x007f000000008000), 0, NO_SOURCES, Never, Plain), // 195
    form(0x0040,  8, (0x008000000000e000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 196
    form(0x008f,  8, (0x0080000000013000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 197
    form(0x008f,  8, (0x0080000000013000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 198
    form(0x0170,  8, (0x0080000000013000, 0x0000000000013000), 0, NO_SOURCES, Never, Plain), // 199
    form(0x008f,  8, (0x0080000000013000, 0x0000000000013000), 0, NO_SOURCES, Never, Plain), // 200
    form(0x0170,  8, (0x0080000000013000, 0x0000000000012000), 0, NO_SOURCES, Never, Plain), // 201
    form(0x008f,  8, (0x0080000000013000, 0x0000000000012000), 0, NO_SOURCES, Never, Plain), // 202
    form(0x0170,  8, (0x0080000000013000, 0x0000000000011000), 0, NO_SOURCES, Never, Plain), // 203
    form(0x008f,  8, (0x0080000000013000, 0x0000000000011000), 0, NO_SOURCES, Never, Plain), // 204
    form(0x0170,  8, (0x0080000000013000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 205
    form(0x008f,  8, (0x0080000000013000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 206
    form(0x008f,  8, (0x0080000000013000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 207
    form(0x008f,  8, (0x0080000000013000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 208
    form(0x008f,  8, (0x0080000000013000, 0x0080000000003000), 0, NO_SOURCES, Never, Plain), // 209
    form(0x008f,  8, (0x0080000000013000, 0x0080000000002000), 0, NO_SOURCES, Never, Plain), // 210
    form(0x008f,  8, (0x0080000000013000, 0x0080000000001000), 0, NO_SOURCES, Never, Plain), // 211
    form(0x008f,  8, (0x0080000000013000, 0x0080000000000000), 0, NO_SOURCES, Never, Plain), // 212
    form(0x0170,  8, (0x0000000000013000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 213
    form(0x0170,  8, (0x0000000000013000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 214
    form(0x0170,  8, (0x0000000000013000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 215
    form(0x0170,  8, (0x0000000000013000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 216
    form(0x0040,  8, (0x0080000000013000, 0x0000000000013000), 0, NO_SOURCES, Never, Plain), // 217
    form(0x0040,  8, (0x0080000000013000, 0x0000000000012000), 0, NO_SOURCES, Never, Plain), // 218
    form(0x0040,  8, (0x0080000000013000, 0x0000000000011000), 0, NO_SOURCES, Never, Plain), // 219
    form(0x0040,  8, (0x0080000000013000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 220
    form(0x0010,  8, (0x0080000000013000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 221
    form(0x0160,  8, (0x0080000000013000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 222
    form(0x0010,  8, (0x008000000001f000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 223
    form(0x0010,  8, (0x0080000000013000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 224
    form(0x009f,  8, (0x008000000001f000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 225
    form(0x008f,  8, (0x0080000000017000, 0x0000000000007000), 0, NO_SOURCES, Never, Plain), // 226
    form(0x008f,  8, (0x0080000000017000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 227
    form(0x008f,  8, (0x0080000000017000, 0x0000000000006000), 0, NO_SOURCES, Never, Plain), // 228
    form(0x008f,  8, (0x0080000000017000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 229
    form(0x008f,  8, (0x0080000000017000, 0x0000000000005000), 0, NO_SOURCES, Never, Plain), // 230
    form(0x008f,  8, (0x0080000000017000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 231
    form(0x008f,  8, (0x0080000000017000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 232
    form(0x008f,  8, (0x0080000000017000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 233
    form(0x0170,  8, (0x0000000000017000, 0x0000000000007000), 0, NO_SOURCES, Never, Plain), // 234
    form(0x0170,  8, (0x0000000000017000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 235
    form(0x0170,  8, (0x0000000000017000, 0x0000000000006000), 0, NO_SOURCES, Never, Plain), // 236
    form(0x0170,  8, (0x0000000000017000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 237
    form(0x0170,  8, (0x0000000000017000, 0x0000000000005000), 0, NO_SOURCES, Never, Plain), // 238
    form(0x0170,  8, (0x0000000000017000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 239
    form(0x0170,  8, (0x0000000000017000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 240
    form(0x0170,  8, (0x0000000000017000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 241
    form(0x0010,  8, (0x000000000001f000, 0x0000000000007000), 0, NO_SOURCES, Never, Plain), // 242
    form(0x0010,  8, (0x000000000001f000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 243
    form(0x0008,  8, (0x0080000000017000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 244
    form(0x0010,  8, (0x000000000001f000, 0x0000000000006000), 0, NO_SOURCES, Never, Plain), // 245
    form(0x0010,  8, (0x000000000001f000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 246
    form(0x0008,  8, (0x0080000000017000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 247
    form(0x0010,  8, (0x000000000001f000, 0x0000000000005000), 0, NO_SOURCES, Never, Plain), // 248
    form(0x0010,  8, (0x000000000001f000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 249
    form(0x0008,  8, (0x0080000000017000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 250
    form(0x0010,  8, (0x000000000001f000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 251
    form(0x0010,  8, (0x000000000001f000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 252
    form(0x0008,  8, (0x0080000000017000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 253
    form(0x0160,  8, (0x0000000000017000, 0x0000000000007000), 0, NO_SOURCES, Never, Plain), // 254
    form(0x0160,  8, (0x0000000000017000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 255
    form(0x0160,  8, (0x0000000000017000, 0x0000000000006000), 0, NO_SOURCES, Never, Plain), // 256
    form(0x0160,  8, (0x0000000000017000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 257
    form(0x0160,  8, (0x0000000000017000, 0x0000000000005000), 0, NO_SOURCES, Never, Plain), // 258
    form(0x0160,  8, (0x0000000000017000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 259
    form(0x0160,  8, (0x0000000000017000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 260
    form(0x0160,  8, (0x0000000000017000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 261
    form(0x0040,  8, (0x0000000000017000, 0x0000000000007000), 0, NO_SOURCES, Never, Plain), // 262
    form(0x0040,  8, (0x0000000000017000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 263
    form(0x0040,  8, (0x0000000000017000, 0x0000000000006000), 0, NO_SOURCES, Never, Plain), // 264
    form(0x0040,  8, (0x0000000000017000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 265
    form(0x0040,  8, (0x0000000000017000, 0x0000000000005000), 0, NO_SOURCES, Never, Plain), // 266
    form(0x0040,  8, (0x0000000000017000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 267
    form(0x0040,  8, (0x0000000000017000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 268
    form(0x0040,  8, (0x0000000000017000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 269
    form(0x008f,  8, (0x0080000000003000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 270
    form(0x008f,  8, (0x0080000000003000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 271
    form(0x008f,  8, (0x0080000000003000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 272
    form(0x008f,  8, (0x0080000000003000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 273
    form(0x0170,  8, (0x0000000000003000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 274
    form(0x0170,  8, (0x0000000000003000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 275
    form(0x0170,  8, (0x0000000000003000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 276
    form(0x0170,  8, (0x0000000000003000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 277
    form(0x008f,  8, (0x03e0000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(0)), // 278
    form(0x0010,  8, (0x03e0000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(1)), // 279
    form(0x008f,  8, (0x83e0000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(2)), // 280
    form(0x0010,  8, (0x83e0000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(3)), // 281
    form(0x008f,  8, (0x83e0000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(4)), // 282
    form(0x0010,  8, (0x83e0000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(5)), // 283
    form(0x008f,  8, (0x83e0000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(6)), // 284
    form(0x0010,  8, (0x83e0000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(7)), // 285
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(8)), // 286
    form(0x0010,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(9)), // 287
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(10)), // 288
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(11)), // 289
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(12)), // 290
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(13)), // 291
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(14)), // 292
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(15)), // 293
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(16)), // 294
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(17)), // 295
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(18)), // 296
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(19)), // 297
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(20)), // 298
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(21)), // 299
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(22)), // 300
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(23)), // 301
    form(0x008f,  8, (0x8000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(24)), // 302
    form(0x008f,  8, (0x0000000000000001, 0x0000000000000000), 0, NO_SOURCES, Never, Image(25)), // 303
    form(0x008f,  8, (0x0000000000000800, 0x0000000000000800), 0, NO_SOURCES, Never, Plain), // 304
    form(0x008f,  8, (0x0000000000000800, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 305
    form(0x01ff,  8, (0x8000000000002400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 306
    form(0x017e,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 307
    form(0x0001,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 308
    form(0x017c,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 309
    form(0x017c,  8, (0x0000000000003800, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 310
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 1, sources(9, &[32, 41]), Never, Plain), // 311
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 2, sources(9, &[32, 41]), Never, Plain), // 312
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 3, sources(9, &[32, 41]), Never, Plain), // 313
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 4, sources(9, &[32, 41]), Never, Plain), // 314
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 5, sources(9, &[32, 41]), Never, Plain), // 315
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 6, sources(9, &[32, 41]), Never, Plain), // 316
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 7, sources(9, &[32, 41]), Never, Plain), // 317
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 8, sources(9, &[32, 41]), Never, Plain), // 318
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 9, sources(9, &[32, 41]), Never, Plain), // 319
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 10, sources(9, &[32, 41]), Never, Plain), // 320
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 11, sources(9, &[32, 41]), Never, Plain), // 321
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 12, sources(9, &[32, 41]), Never, Plain), // 322
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 13, sources(9, &[32, 41]), Never, Plain), // 323
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 14, sources(9, &[32, 41]), Never, Plain), // 324
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 15, sources(9, &[32, 41]), Never, Plain), // 325
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 16, sources(9, &[32, 41]), Never, Plain), // 326
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 17, sources(9, &[32, 41]), Never, Plain), // 327
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 18, sources(9, &[32, 41]), Never, Plain), // 328
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 19, sources(9, &[32, 41]), Never, Plain), // 329
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 20, sources(9, &[32, 41]), Never, Plain), // 330
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 21, sources(9, &[32, 41]), Never, Plain), // 331
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 22, sources(9, &[32, 41]), Never, Plain), // 332
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 23, sources(9, &[32, 41]), Never, Plain), // 333
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 24, sources(9, &[32, 41]), Never, Plain), // 334
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 25, sources(9, &[32, 41]), Never, Plain), // 335
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 26, sources(9, &[32, 41]), Never, Plain), // 336
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 27, sources(9, &[32, 41]), Never, Plain), // 337
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 28, sources(9, &[32, 41]), Never, Plain), // 338
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 29, sources(9, &[32, 41]), Never, Plain), // 339
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 30, sources(9, &[32, 41]), Never, Plain), // 340
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 31, sources(9, &[32, 41]), Never, Plain), // 341
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 32, sources(9, &[32, 41]), Never, Plain), // 342
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 33, sources(9, &[32, 41]), Never, Plain), // 343
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 34, sources(9, &[32, 41]), Never, Plain), // 344
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 35, sources(9, &[32, 41]), Never, Plain), // 345
    form(0x0040, 16, (0x0000000000000000, 0x0000000000000000), 36, sources(9, &[32, 41]), Never, Plain), // 346
    form(0x0040,  8, (0x800000000000a4ff, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 347
    form(0x0040,  8, (0xe00000000000ff00, 0x8000000000008400), 0, sources(9, &[32, 41, 50]), Never, Plain), // 348
    form(0x0040,  8, (0xe00000000000ff00, 0x8000000000000400), 0, sources(9, &[32, 41, 50]), Never, Plain), // 349
    form(0x0040,  8, (0xc00000000000ff00, 0x4000000000008400), 0, sources(9, &[32, 41, 50]), Never, Plain), // 350
    form(0x0040,  8, (0xc00000000000ff00, 0x4000000000000400), 0, sources(9, &[32, 41, 50]), Never, Plain), // 351
    form(0x0040,  8, (0xe00000000000fe00, 0x8000000000008200), 0, sources(9, &[32, 41, 50]), Never, Plain), // 352
    form(0x0040,  8, (0xe00000000000fe00, 0x8000000000000200), 0, sources(9, &[32, 41, 50]), Never, Plain), // 353
    form(0x0040,  8, (0xc00000000000fe00, 0x4000000000008200), 0, sources(9, &[32, 41, 50]), Never, Plain), // 354
    form(0x0040,  8, (0xc00000000000fe00, 0x4000000000000200), 0, sources(9, &[32, 41, 50]), Never, Plain), // 355
    form(0x0040,  8, (0x000000000000ff00, 0x0000000000008400), 0, sources(9, &[32, 41, 50]), Never, Plain), // 356
    form(0x0040,  8, (0x000000000000ff00, 0x0000000000000400), 0, sources(9, &[32, 41, 50]), Never, Plain), // 357
    form(0x0040,  8, (0xe00000000000f800, 0x8000000000008000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 358
    form(0x0040,  8, (0xe00000000000f800, 0x8000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 359
    form(0x0040,  8, (0x000000000000fe00, 0x0000000000008200), 0, sources(9, &[32, 41, 50]), Never, Plain), // 360
    form(0x0040,  8, (0x000000000000fe00, 0x0000000000000200), 0, sources(9, &[32, 41, 50]), Never, Plain), // 361
    form(0x0040,  8, (0xc00000000000f800, 0x4000000000008000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 362
    form(0x0040,  8, (0xc00000000000f800, 0x4000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 363
    form(0x0040,  8, (0x000000000000f800, 0x0000000000008000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 364
    form(0x0170,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 365
    form(0x0170,  8, (0x8000000000002400, 0x0000000000000000), 0, sources(9, &[32, 41]), Never, Plain), // 366
    form(0x0040,  8, (0x0000000000008000, 0x0000000000008000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 367
    form(0x0040,  8, (0xe000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 368
    form(0x0020,  8, (0x0000000000008000, 0x0000000000008000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 369
    form(0x0020,  8, (0x0000000000008000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 370
    form(0x0010,  8, (0x0000000000008000, 0x0000000000008000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 371
    form(0x0010,  8, (0x0000000000008000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 372
    form(0x0160,  8, (0x0000000000008000, 0x0000000000008000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 373
    form(0x0160,  8, (0x0000000000008000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 374
    form(0x0008,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 375
    form(0x0178,  8, (0xe000000000003f00, 0x0000000000000000), 0, sources(9, &[32]), Never, Plain), // 376
    form(0x0160,  8, (0xe000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 377
    form(0x0060,  8, (0x0000000000008000, 0x0000000000008000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 378
    form(0x0060,  8, (0x0000000000008000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 379
    form(0x0060,  8, (0xe000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Never, Plain), // 380
];

#[rustfmt::skip]
const EXTRAS: &[Extra] = &[
    Extra { mask: 0x0000000000000000, value: 0x0000000000000000, one_of: 0x0 }, // 0
    Extra { mask: 0xe0000000ffffff00, value: 0x80000000d3ad8c00, one_of: 0x0 }, // 1
    Extra { mask: 0xe0000000ffffff00, value: 0x80000000d3ad0c00, one_of: 0x0 }, // 2
    Extra { mask: 0xe0000000ffffff00, value: 0x80000000d3ae8c00, one_of: 0x0 }, // 3
    Extra { mask: 0xe0000000ffffff00, value: 0x80000000d3ae0c00, one_of: 0x0 }, // 4
    Extra { mask: 0xc0000000ffffff00, value: 0x40000000d3ad8c00, one_of: 0x0 }, // 5
    Extra { mask: 0xc0000000ffffff00, value: 0x40000000d3ad0c00, one_of: 0x0 }, // 6
    Extra { mask: 0xe0000000fffffe00, value: 0x80000000d3ad8a00, one_of: 0x0 }, // 7
    Extra { mask: 0xe0000000fffffe00, value: 0x80000000d3ad0a00, one_of: 0x0 }, // 8
    Extra { mask: 0xc0000000ffffff00, value: 0x40000000d3ae8c00, one_of: 0x0 }, // 9
    Extra { mask: 0xc0000000ffffff00, value: 0x40000000d3ae0c00, one_of: 0x0 }, // 10
    Extra { mask: 0xe0000000fffffe00, value: 0x80000000d3ae8a00, one_of: 0x0 }, // 11
    Extra { mask: 0xe0000000fffffe00, value: 0x80000000d3ae0a00, one_of: 0x0 }, // 12
    Extra { mask: 0xc0000000fffffe00, value: 0x40000000d3ad8a00, one_of: 0x0 }, // 13
    Extra { mask: 0xc0000000fffffe00, value: 0x40000000d3ad0a00, one_of: 0x0 }, // 14
    Extra { mask: 0xc0000000fffffe00, value: 0x40000000d3ae8a00, one_of: 0x0 }, // 15
    Extra { mask: 0xc0000000fffffe00, value: 0x40000000d3ae0a00, one_of: 0x0 }, // 16
    Extra { mask: 0x00000000ffffff00, value: 0x00000000d3ad8c00, one_of: 0x0 }, // 17
    Extra { mask: 0x00000000ffffff00, value: 0x00000000d3ad0c00, one_of: 0x0 }, // 18
    Extra { mask: 0xe0000000fffff800, value: 0x80000000d3ad8800, one_of: 0x0 }, // 19
    Extra { mask: 0xe0000000fffff800, value: 0x80000000d3ad0800, one_of: 0x0 }, // 20
    Extra { mask: 0x00000000ffffff00, value: 0x00000000d3ae8c00, one_of: 0x0 }, // 21
    Extra { mask: 0x00000000ffffff00, value: 0x00000000d3ae0c00, one_of: 0x0 }, // 22
    Extra { mask: 0xe0000000fffff800, value: 0x80000000d3ae8800, one_of: 0x0 }, // 23
    Extra { mask: 0xe0000000fffff800, value: 0x80000000d3ae0800, one_of: 0x0 }, // 24
    Extra { mask: 0x00000000fffffe00, value: 0x00000000d3ad8a00, one_of: 0x0 }, // 25
    Extra { mask: 0x00000000fffffe00, value: 0x00000000d3ad0a00, one_of: 0x0 }, // 26
    Extra { mask: 0xc0000000fffff800, value: 0x40000000d3ad8800, one_of: 0x0 }, // 27
    Extra { mask: 0xc0000000fffff800, value: 0x40000000d3ad0800, one_of: 0x0 }, // 28
    Extra { mask: 0x00000000fffffe00, value: 0x00000000d3ae8a00, one_of: 0x0 }, // 29
    Extra { mask: 0x00000000fffffe00, value: 0x00000000d3ae0a00, one_of: 0x0 }, // 30
    Extra { mask: 0xc0000000fffff800, value: 0x40000000d3ae8800, one_of: 0x0 }, // 31
    Extra { mask: 0xc0000000fffff800, value: 0x40000000d3ae0800, one_of: 0x0 }, // 32
    Extra { mask: 0x00000000fffff800, value: 0x00000000d3ad8800, one_of: 0x0 }, // 33
    Extra { mask: 0x00000000fffff800, value: 0x00000000d3ad0800, one_of: 0x0 }, // 34
    Extra { mask: 0x00000000fffff800, value: 0x00000000d3ae8800, one_of: 0x0 }, // 35
    Extra { mask: 0x00000000fffff800, value: 0x00000000d3ae0800, one_of: 0x0 }, // 36
];

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape { grid: 0, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 0
    Shape { grid: 5, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 2, 2, 1, 1, 3, 3, 1, 1] }, // 1
    Shape { grid: 0, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 3, 0, 0, 3, 4, 0, 0] }, // 2
    Shape { grid: 5, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 2, 2, 0, 0, 3, 3, 0, 0] }, // 3
    Shape { grid: 9, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0] }, // 4
    Shape { grid: 9, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0] }, // 5
    Shape { grid: 12, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 3, 0, 0] }, // 6
    Shape { grid: 9, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 2, 2, 0, 0] }, // 7
    Shape { grid: 16, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 8
    Shape { grid: 21, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 2, 2, 1, 1, 3, 3, 1, 1] }, // 9
    Shape { grid: 25, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 10
    Shape { grid: 30, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 11
    Shape { grid: 35, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 12
    Shape { grid: 40, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 13
    Shape { grid: 45, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 14
    Shape { grid: 50, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 15
    Shape { grid: 55, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 16
    Shape { grid: 60, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 17
    Shape { grid: 63, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 18
    Shape { grid: 66, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 19
    Shape { grid: 69, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 20
    Shape { grid: 72, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 21
    Shape { grid: 75, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 22
    Shape { grid: 78, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2] }, // 23
    Shape { grid: 16, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 3, 0, 0, 3, 4, 0, 0] }, // 24
    Shape { grid: 81, dim: 0, a16: 0, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 25
];

#[rustfmt::skip]
const GRIDS: &[u16] = &[
    0, 26, 52, 78, 104, // 0
    0, 26, 52, 78, // 5
    0, 30, 60, // 9
    0, 30, 60, 90, // 12
    0, 23, 46, 69, 92, // 16
    0, 23, 46, 69, // 21
    0, 22, 44, 66, 88, // 25
    0, 48, 96, 144, 192, // 30
    0, 54, 108, 162, 216, // 35
    0, 18, 36, 54, 72, // 40
    0, 27, 54, 81, 108, // 45
    0, 19, 38, 57, 76, // 50
    0, 21, 42, 63, 84, // 55
    19, 38, 0, // 60
    22, 44, 0, // 63
    18, 36, 0, // 66
    27, 54, 0, // 69
    21, 42, 0, // 72
    14, 28, 0, // 75
    11, 22, 0, // 78
    0, 24, 48, 72, 96, // 81
];
