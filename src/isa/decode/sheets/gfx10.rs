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
    (Gpu::GFX1010, Wave32, 0),
    (Gpu::GFX1010, Wave64, 0),
    (Gpu::GFX10_1_GENERIC, Wave32, 0),
    (Gpu::GFX10_1_GENERIC, Wave64, 0),
    (Gpu::GFX1011, Wave32, 1),
    (Gpu::GFX1011, Wave64, 1),
    (Gpu::GFX1012, Wave32, 1),
    (Gpu::GFX1012, Wave64, 1),
    (Gpu::GFX1013, Wave32, 2),
    (Gpu::GFX1013, Wave64, 2),
    (Gpu::GFX1030, Wave32, 3),
    (Gpu::GFX1030, Wave64, 3),
    (Gpu::GFX1031, Wave32, 3),
    (Gpu::GFX1031, Wave64, 3),
    (Gpu::GFX1032, Wave32, 3),
    (Gpu::GFX1032, Wave64, 3),
    (Gpu::GFX1033, Wave32, 3),
    (Gpu::GFX1033, Wave64, 3),
    (Gpu::GFX1034, Wave32, 3),
    (Gpu::GFX1034, Wave64, 3),
    (Gpu::GFX1035, Wave32, 3),
    (Gpu::GFX1035, Wave64, 3),
    (Gpu::GFX1036, Wave32, 3),
    (Gpu::GFX1036, Wave64, 3),
    (Gpu::GFX10_3_GENERIC, Wave32, 3),
    (Gpu::GFX10_3_GENERIC, Wave64, 3),
];

#[rustfmt::skip]
const FORMATS: &[Format] = &[
    // SOP2
    Format { prefix: "10", opcode: Field::bits(29, 23), rows: &[
        (0x000,   0, 33267), // S_ADD_U32_gfx10
        (0x001,   0, 35284), // S_SUB_U32_gfx10
        (0x002,   0, 33261), // S_ADD_I32_gfx10
        (0x003,   0, 35279), // S_SUB_I32_gfx10
        (0x004,   0, 33247), // S_ADDC_U32_gfx10
        (0x005,   0, 35266), // S_SUBB_U32_gfx10
        (0x006,   0, 34926), // S_MIN_I32_gfx10
        (0x007,   0, 34931), // S_MIN_U32_gfx10
        (0x008,   0, 34905), // S_MAX_I32_gfx10
        (0x009,   0, 34910), // S_MAX_U32_gfx10
        (0x00a,   0, 34628), // S_CSELECT_B32_gfx10
        (0x00b,   0, 34633), // S_CSELECT_B64_gfx10
        (0x00e,   0, 33313), // S_AND_B32_gfx10
        (0x00f,   0, 33318), // S_AND_B64_gfx10
        (0x010,   0, 35074), // S_OR_B32_gfx10
        (0x011,   0, 35079), // S_OR_B64_gfx10
        (0x012,   0, 35383), // S_XOR_B32_gfx10
        (0x013,   0, 35388), // S_XOR_B64_gfx10
        (0x014,   0, 33288), // S_ANDN2_B32_gfx10
        (0x015,   0, 33293), // S_ANDN2_B64_gfx10
        (0x016,   0, 35056), // S_ORN2_B32_gfx10
        (0x017,   0, 35061), // S_ORN2_B64_gfx10
        (0x018,   0, 34998), // S_NAND_B32_gfx10
        (0x019,   0, 35003), // S_NAND_B64_gfx10
        (0x01a,   0, 35021), // S_NOR_B32_gfx10
        (0x01b,   0, 35026), // S_NOR_B64_gfx10
        (0x01c,   0, 35365), // S_XNOR_B32_gfx10
        (0x01d,   0, 35370), // S_XNOR_B64_gfx10
        (0x01e,   0, 34879), // S_LSHL_B32_gfx10
        (0x01f,   0, 34884), // S_LSHL_B64_gfx10
        (0x020,   0, 34889), // S_LSHR_B32_gfx10
        (0x021,   0, 34894), // S_LSHR_B64_gfx10
        (0x022,   0, 33331), // S_ASHR_I32_gfx10
        (0x023,   0, 33336), // S_ASHR_I64_gfx10
        (0x024,   0, 33783), // S_BFM_B32_gfx10
        (0x025,   0, 33788), // S_BFM_B64_gfx10
        (0x026,   0, 34992), // S_MUL_I32_gfx10
        (0x027,   0, 33773), // S_BFE_U32_gfx10
        (0x028,   0, 33763), // S_BFE_I32_gfx10
        (0x029,   0, 33778), // S_BFE_U64_gfx10
        (0x02a,   0, 33768), // S_BFE_I64_gfx10
        (0x02c,   0, 33237), // S_ABSDIFF_I32_gfx10
        (0x02e,   0, 34863), // S_LSHL1_ADD_U32_gfx10
        (0x02f,   0, 34867), // S_LSHL2_ADD_U32_gfx10
        (0x030,   0, 34871), // S_LSHL3_ADD_U32_gfx10
        (0x031,   0, 34875), // S_LSHL4_ADD_U32_gfx10
        (0x032,   0, 35102), // S_PACK_LL_B32_B16_gfx10
        (0x033,   0, 35098), // S_PACK_LH_B32_B16_gfx10
        (0x034,   0, 35092), // S_PACK_HH_B32_B16_gfx10
        (0x035,   0, 34988), // S_MUL_HI_U32_gfx10
        (0x036,   0, 34984), // S_MUL_HI_I32_gfx10
    ] },
    // SOPK
    Format { prefix: "1011", opcode: Field::bits(27, 23), rows: &[
        (0x000,   1, 34937), // S_MOVK_I32_gfx10
        (0x001,   1, 35313), // S_VERSION_gfx10
        (0x002,   1, 34438), // S_CMOVK_I32_gfx10
        (0x003,   1, 34453), // S_CMPK_EQ_I32_gfx10
        (0x004,   1, 34485), // S_CMPK_LG_I32_gfx10
        (0x005,   1, 34469), // S_CMPK_GT_I32_gfx10
        (0x006,   1, 34461), // S_CMPK_GE_I32_gfx10
        (0x007,   1, 34493), // S_CMPK_LT_I32_gfx10
        (0x008,   1, 34477), // S_CMPK_LE_I32_gfx10
        (0x009,   1, 34457), // S_CMPK_EQ_U32_gfx10
        (0x00a,   1, 34489), // S_CMPK_LG_U32_gfx10
        (0x00b,   1, 34473), // S_CMPK_GT_U32_gfx10
        (0x00c,   1, 34465), // S_CMPK_GE_U32_gfx10
        (0x00d,   1, 34497), // S_CMPK_LT_U32_gfx10
        (0x00e,   1, 34481), // S_CMPK_LE_U32_gfx10
        (0x00f,   1, 33252), // S_ADDK_I32_gfx10
        (0x010,   1, 34975), // S_MULK_I32_gfx10
        (0x012,   1, 34755), // S_GETREG_B32_gfx10
        (0x013,   1, 35212), // S_SETREG_B32_gfx10
        (0x015,   2, 35217), // S_SETREG_IMM32_B32_gfx10
        (0x016,   3, 34328), // S_CALL_B64_gfx10
        (0x017,   4, 35325), // S_WAITCNT_VSCNT_gfx10
        (0x017,   5, 35325), // S_WAITCNT_VSCNT_gfx10
        (0x018,   6, 35323), // S_WAITCNT_VMCNT_gfx10
        (0x018,   7, 35323), // S_WAITCNT_VMCNT_gfx10
        (0x019,   8, 35319), // S_WAITCNT_EXPCNT_gfx10
        (0x019,   9, 35319), // S_WAITCNT_EXPCNT_gfx10
        (0x01a,  10, 35321), // S_WAITCNT_LGKMCNT_gfx10
        (0x01a,  11, 35321), // S_WAITCNT_LGKMCNT_gfx10
        (0x01b,   3, 35271), // S_SUBVECTOR_LOOP_BEGIN_gfx10
        (0x01c,   3, 35273), // S_SUBVECTOR_LOOP_END_gfx10
    ] },
    // SOP1
    Format { prefix: "101111101", opcode: Field::bits(15, 8), rows: &[
        (0x003,  12, 34965), // S_MOV_B32_gfx10
        (0x004,  12, 34970), // S_MOV_B64_gfx10
        (0x005,  12, 34443), // S_CMOV_B32_gfx10
        (0x006,  12, 34448), // S_CMOV_B64_gfx10
        (0x007,  12, 35039), // S_NOT_B32_gfx10
        (0x008,  12, 35044), // S_NOT_B64_gfx10
        (0x009,  12, 35355), // S_WQM_B32_gfx10
        (0x00a,  12, 35360), // S_WQM_B64_gfx10
        (0x00b,  12, 33847), // S_BREV_B32_gfx10
        (0x00c,  12, 33852), // S_BREV_B64_gfx10
        (0x00d,  12, 33743), // S_BCNT0_I32_B32_gfx10
        (0x00e,  12, 33748), // S_BCNT0_I32_B64_gfx10
        (0x00f,  12, 33753), // S_BCNT1_I32_B32_gfx10
        (0x010,  12, 33758), // S_BCNT1_I32_B64_gfx10
        (0x011,  12, 34701), // S_FF0_I32_B32_gfx10
        (0x012,  12, 34704), // S_FF0_I32_B64_gfx10
        (0x013,  12, 34707), // S_FF1_I32_B32_gfx10
        (0x014,  12, 34712), // S_FF1_I32_B64_gfx10
        (0x015,  12, 34717), // S_FLBIT_I32_B32_gfx10
        (0x016,  12, 34722), // S_FLBIT_I32_B64_gfx10
        (0x017,  12, 34732), // S_FLBIT_I32_gfx10
        (0x018,  12, 34727), // S_FLBIT_I32_I64_gfx10
        (0x019,  12, 35234), // S_SEXT_I32_I8_gfx10
        (0x01a,  12, 35229), // S_SEXT_I32_I16_gfx10
        (0x01b,  12, 33817), // S_BITSET0_B32_gfx10
        (0x01c,  12, 33822), // S_BITSET0_B64_gfx10
        (0x01d,  12, 33827), // S_BITSET1_B32_gfx10
        (0x01e,  12, 33832), // S_BITSET1_B64_gfx10
        (0x01f,  13, 34749), // S_GETPC_B64_gfx10
        (0x020,  12, 35200), // S_SETPC_B64_gfx10
        (0x021,  12, 35290), // S_SWAPPC_B64_gfx10
        (0x022,  12, 35120), // S_RFE_B64_gfx10
        (0x024,  12, 33326), // S_AND_SAVEEXEC_B64_gfx10
        (0x025,  12, 35087), // S_OR_SAVEEXEC_B64_gfx10
        (0x026,  12, 35396), // S_XOR_SAVEEXEC_B64_gfx10
        (0x027,  12, 33301), // S_ANDN2_SAVEEXEC_B64_gfx10
        (0x028,  12, 35069), // S_ORN2_SAVEEXEC_B64_gfx10
        (0x029,  12, 35011), // S_NAND_SAVEEXEC_B64_gfx10
        (0x02a,  12, 35034), // S_NOR_SAVEEXEC_B64_gfx10
        (0x02b,  12, 35378), // S_XNOR_SAVEEXEC_B64_gfx10
        (0x02c,  12, 35110), // S_QUADMASK_B32_gfx10
        (0x02d,  12, 35115), // S_QUADMASK_B64_gfx10
        (0x02e,  12, 34955), // S_MOVRELS_B32_gfx10
        (0x02f,  12, 34960), // S_MOVRELS_B64_gfx10
        (0x030,  12, 34942), // S_MOVRELD_B32_gfx10
        (0x031,  12, 34947), // S_MOVRELD_B64_gfx10
        (0x034,  12, 33242), // S_ABS_I32_gfx10
        (0x037,  12, 33277), // S_ANDN1_SAVEEXEC_B64_gfx10
        (0x038,  12, 35052), // S_ORN1_SAVEEXEC_B64_gfx10
        (0x039,  12, 33284), // S_ANDN1_WREXEC_B64_gfx10
        (0x03a,  12, 33309), // S_ANDN2_WREXEC_B64_gfx10
        (0x03b,  12, 33813), // S_BITREPLICATE_B64_B32_gfx10
        (0x03c,  12, 33323), // S_AND_SAVEEXEC_B32_gfx10
        (0x03d,  12, 35084), // S_OR_SAVEEXEC_B32_gfx10
        (0x03e,  12, 35393), // S_XOR_SAVEEXEC_B32_gfx10
        (0x03f,  12, 33298), // S_ANDN2_SAVEEXEC_B32_gfx10
        (0x040,  12, 35066), // S_ORN2_SAVEEXEC_B32_gfx10
        (0x041,  12, 35008), // S_NAND_SAVEEXEC_B32_gfx10
        (0x042,  12, 35031), // S_NOR_SAVEEXEC_B32_gfx10
        (0x043,  12, 35375), // S_XNOR_SAVEEXEC_B32_gfx10
        (0x044,  12, 33274), // S_ANDN1_SAVEEXEC_B32_gfx10
        (0x045,  12, 35049), // S_ORN1_SAVEEXEC_B32_gfx10
        (0x046,  12, 33281), // S_ANDN1_WREXEC_B32_gfx10
        (0x047,  12, 33306), // S_ANDN2_WREXEC_B32_gfx10
        (0x049,  12, 34952), // S_MOVRELSD_2_B32_gfx10
    ] },
    // SOPC
    Format { prefix: "101111110", opcode: Field::bits(22, 16), rows: &[
        (0x000,   0, 34505), // S_CMP_EQ_I32_gfx10
        (0x001,   0, 34565), // S_CMP_LG_I32_gfx10
        (0x002,   0, 34537), // S_CMP_GT_I32_gfx10
        (0x003,   0, 34523), // S_CMP_GE_I32_gfx10
        (0x004,   0, 34583), // S_CMP_LT_I32_gfx10
        (0x005,   0, 34551), // S_CMP_LE_I32_gfx10
        (0x006,   0, 34510), // S_CMP_EQ_U32_gfx10
        (0x007,   0, 34570), // S_CMP_LG_U32_gfx10
        (0x008,   0, 34542), // S_CMP_GT_U32_gfx10
        (0x009,   0, 34528), // S_CMP_GE_U32_gfx10
        (0x00a,   0, 34588), // S_CMP_LT_U32_gfx10
        (0x00b,   0, 34556), // S_CMP_LE_U32_gfx10
        (0x00c,   0, 33793), // S_BITCMP0_B32_gfx10
        (0x00d,   0, 33803), // S_BITCMP1_B32_gfx10
        (0x00e,   0, 33798), // S_BITCMP0_B64_gfx10
        (0x00f,   0, 33808), // S_BITCMP1_B64_gfx10
        (0x012,   0, 34515), // S_CMP_EQ_U64_gfx10
        (0x013,   0, 34575), // S_CMP_LG_U64_gfx10
    ] },
    // SOPP
    Format { prefix: "101111111", opcode: Field::bits(22, 16), rows: &[
        (0x000,   1, 35016), // S_NOP_gfx10
        (0x001,   1, 34696), // S_ENDPGM_gfx10
        (0x002,   3, 33837), // S_BRANCH_gfx10
        (0x003,  14, 35351), // S_WAKEUP_gfx10
        (0x004,   3, 34391), // S_CBRANCH_SCC0_gfx10
        (0x005,   3, 34401), // S_CBRANCH_SCC1_gfx10
        (0x006,   3, 34421), // S_CBRANCH_VCCZ_gfx10
        (0x007,   3, 34411), // S_CBRANCH_VCCNZ_gfx10
        (0x008,   3, 34375), // S_CBRANCH_EXECZ_gfx10
        (0x009,   3, 34365), // S_CBRANCH_EXECNZ_gfx10
        (0x00a,  14, 33739), // S_BARRIER_gfx10
        (0x00b,   1, 35195), // S_SETKILL_gfx10
        (0x00c,  15, 35327), // S_WAITCNT_gfx10
        (0x00d,   1, 35190), // S_SETHALT_gfx10
        (0x00e,   1, 35240), // S_SLEEP_gfx10
        (0x00f,   1, 35207), // S_SETPRIO_gfx10
        (0x010,   1, 35185), // S_SENDMSG_gfx10
        (0x011,   1, 35176), // S_SENDMSGHALT_gfx10
        (0x012,   1, 35296), // S_TRAP_gfx10
        (0x013,  14, 34766), // S_ICACHE_INV_gfx10
        (0x014,   1, 34771), // S_INCPERFLEVEL_gfx10
        (0x015,   1, 34678), // S_DECPERFLEVEL_gfx10
        (0x016,  14, 35308), // S_TTRACEDATA_gfx10
        (0x017,   3, 34349), // S_CBRANCH_CDBGSYS_gfx10
        (0x018,   3, 34357), // S_CBRANCH_CDBGUSER_gfx10
        (0x019,   3, 34341), // S_CBRANCH_CDBGSYS_OR_USER_gfx10
        (0x01a,   3, 34333), // S_CBRANCH_CDBGSYS_AND_USER_gfx10
        (0x01b,  14, 34691), // S_ENDPGM_SAVED_gfx10
        (0x01e,  14, 34688), // S_ENDPGM_ORDERED_PS_DONE_gfx10
        (0x01f,  14, 34625), // S_CODE_END_gfx10
        (0x020,   1, 34776), // S_INST_PREFETCH_gfx10
        (0x021,   1, 34435), // S_CLAUSE_gfx10
        (0x022,  16, 35338), // S_WAIT_IDLE_gfx10
        (0x023,   1, 35316), // S_WAITCNT_DEPCTR_gfx10
        (0x024,   1, 35131), // S_ROUND_MODE_gfx10
        (0x025,   1, 34685), // S_DENORM_MODE_gfx10
        (0x028,   1, 35305), // S_TTRACEDATA_IMM_gfx10
    ] },
    // VOP2
    Format { prefix: "0", opcode: Field::bits(30, 25), rows: &[
        (0x000,  17, 44073), // V_ILLEGAL
        (0x001,  18, 40916), // V_CNDMASK_B32_e32_gfx10
        (0x001,  19, 40930), // V_CNDMASK_B32_sdwa_gfx10
        (0x001,  20, 40906), // V_CNDMASK_B32_dpp_gfx10
        (0x001,  21, 40897), // V_CNDMASK_B32_dpp8_gfx10
        (0x002,  22, 42187), // V_DOT2C_F32_F16_e32_gfx10
        (0x002,  23, 42185), // V_DOT2C_F32_F16_dpp_gfx10
        (0x002,  24, 42184), // V_DOT2C_F32_F16_dpp8_gfx10
        (0x003,  18, 35903), // V_ADD_F32_e32_gfx10
        (0x003,  25, 35917), // V_ADD_F32_sdwa_gfx10
        (0x003,  20, 35899), // V_ADD_F32_dpp_gfx10
        (0x003,  21, 35896), // V_ADD_F32_dpp8_gfx10
        (0x004,  18, 46862), // V_SUB_F32_e32_gfx10
        (0x004,  25, 46876), // V_SUB_F32_sdwa_gfx10
        (0x004,  20, 46858), // V_SUB_F32_dpp_gfx10
        (0x004,  21, 46855), // V_SUB_F32_dpp8_gfx10
        (0x005,  18, 46730), // V_SUBREV_F32_e32_gfx10
        (0x005,  25, 46744), // V_SUBREV_F32_sdwa_gfx10
        (0x005,  20, 46726), // V_SUBREV_F32_dpp_gfx10
        (0x005,  21, 46723), // V_SUBREV_F32_dpp8_gfx10
        (0x006,  26, 43780), // V_FMAC_LEGACY_F32_e32_gfx10
        (0x006,  27, 44395), // V_MAC_LEGACY_F32_e32_gfx10
        (0x007,  18, 45718), // V_MUL_LEGACY_F32_e32_gfx10
        (0x007,  25, 45725), // V_MUL_LEGACY_F32_sdwa_gfx10
        (0x007,  20, 45716), // V_MUL_LEGACY_F32_dpp_gfx10
        (0x007,  21, 45715), // V_MUL_LEGACY_F32_dpp8_gfx10
        (0x008,  18, 45604), // V_MUL_F32_e32_gfx10
        (0x008,  25, 45618), // V_MUL_F32_sdwa_gfx10
        (0x008,  20, 45600), // V_MUL_F32_dpp_gfx10
        (0x008,  21, 45597), // V_MUL_F32_dpp8_gfx10
        (0x009,  18, 45698), // V_MUL_I32_I24_e32_gfx10
        (0x009,  28, 45712), // V_MUL_I32_I24_sdwa_gfx10
        (0x009,  29, 45694), // V_MUL_I32_I24_dpp_gfx10
        (0x009,  21, 45691), // V_MUL_I32_I24_dpp8_gfx10
        (0x00a,  18, 45636), // V_MUL_HI_I32_I24_e32_gfx10
        (0x00a,  28, 45650), // V_MUL_HI_I32_I24_sdwa_gfx10
        (0x00a,  29, 45632), // V_MUL_HI_I32_I24_dpp_gfx10
        (0x00a,  21, 45629), // V_MUL_HI_I32_I24_dpp8_gfx10
        (0x00b,  18, 45763), // V_MUL_U32_U24_e32_gfx10
        (0x00b,  28, 45777), // V_MUL_U32_U24_sdwa_gfx10
        (0x00b,  29, 45759), // V_MUL_U32_U24_dpp_gfx10
        (0x00b,  21, 45756), // V_MUL_U32_U24_dpp8_gfx10
        (0x00c,  18, 45667), // V_MUL_HI_U32_U24_e32_gfx10
        (0x00c,  28, 45681), // V_MUL_HI_U32_U24_sdwa_gfx10
        (0x00c,  29, 45663), // V_MUL_HI_U32_U24_dpp_gfx10
        (0x00c,  21, 45660), // V_MUL_HI_U32_U24_dpp8_gfx10
        (0x00d,  22, 42239), // V_DOT4C_I32_I8_e32_gfx10
        (0x00d,  23, 42237), // V_DOT4C_I32_I8_dpp_gfx10
        (0x00d,  24, 42236), // V_DOT4C_I32_I8_dpp8_gfx10
        (0x00f,  18, 45272), // V_MIN_F32_e32_gfx10
        (0x00f,  25, 45282), // V_MIN_F32_sdwa_gfx10
        (0x00f,  20, 45269), // V_MIN_F32_dpp_gfx10
        (0x00f,  21, 45267), // V_MIN_F32_dpp8_gfx10
        (0x010,  18, 44673), // V_MAX_F32_e32_gfx10
        (0x010,  25, 44683), // V_MAX_F32_sdwa_gfx10
        (0x010,  20, 44670), // V_MAX_F32_dpp_gfx10
        (0x010,  21, 44668), // V_MAX_F32_dpp8_gfx10
        (0x011,  18, 45314), // V_MIN_I32_e32_gfx10
        (0x011,  28, 45328), // V_MIN_I32_sdwa_gfx10
        (0x011,  29, 45310), // V_MIN_I32_dpp_gfx10
        (0x011,  21, 45307), // V_MIN_I32_dpp8_gfx10
        (0x012,  18, 44715), // V_MAX_I32_e32_gfx10
        (0x012,  28, 44729), // V_MAX_I32_sdwa_gfx10
        (0x012,  29, 44711), // V_MAX_I32_dpp_gfx10
        (0x012,  21, 44708), // V_MAX_I32_dpp8_gfx10
        (0x013,  18, 45382), // V_MIN_U32_e32_gfx10
        (0x013,  28, 45396), // V_MIN_U32_sdwa_gfx10
        (0x013,  29, 45378), // V_MIN_U32_dpp_gfx10
        (0x013,  21, 45375), // V_MIN_U32_dpp8_gfx10
        (0x014,  18, 44783), // V_MAX_U32_e32_gfx10
        (0x014,  28, 44797), // V_MAX_U32_sdwa_gfx10
        (0x014,  29, 44779), // V_MAX_U32_dpp_gfx10
        (0x014,  21, 44776), // V_MAX_U32_dpp8_gfx10
        (0x016,  18, 44355), // V_LSHRREV_B32_e32_gfx10
        (0x016,  28, 44369), // V_LSHRREV_B32_sdwa_gfx10
        (0x016,  29, 44351), // V_LSHRREV_B32_dpp_gfx10
        (0x016,  21, 44348), // V_LSHRREV_B32_dpp8_gfx10
        (0x018,  18, 36120), // V_ASHRREV_I32_e32_gfx10
        (0x018,  28, 36134), // V_ASHRREV_I32_sdwa_gfx10
        (0x018,  29, 36116), // V_ASHRREV_I32_dpp_gfx10
        (0x018,  21, 36113), // V_ASHRREV_I32_dpp8_gfx10
        (0x01a,  18, 44284), // V_LSHLREV_B32_e32_gfx10
        (0x01a,  28, 44298), // V_LSHLREV_B32_sdwa_gfx10
        (0x01a,  29, 44280), // V_LSHLREV_B32_dpp_gfx10
        (0x01a,  21, 44277), // V_LSHLREV_B32_dpp8_gfx10
        (0x01b,  18, 36070), // V_AND_B32_e32_gfx10
        (0x01b,  28, 36084), // V_AND_B32_sdwa_gfx10
        (0x01b,  29, 36066), // V_AND_B32_dpp_gfx10
        (0x01b,  21, 36063), // V_AND_B32_dpp8_gfx10
        (0x01c,  18, 45873), // V_OR_B32_e32_gfx10
        (0x01c,  28, 45887), // V_OR_B32_sdwa_gfx10
        (0x01c,  29, 45869), // V_OR_B32_dpp_gfx10
        (0x01c,  21, 45866), // V_OR_B32_dpp8_gfx10
        (0x01d,  18, 47261), // V_XOR_B32_e32_gfx10
        (0x01d,  28, 47275), // V_XOR_B32_sdwa_gfx10
        (0x01d,  29, 47257), // V_XOR_B32_dpp_gfx10
        (0x01d,  21, 47254), // V_XOR_B32_dpp8_gfx10
        (0x01e,  18, 47220), // V_XNOR_B32_e32_gfx10
        (0x01e,  28, 47232), // V_XNOR_B32_sdwa_gfx10
        (0x01e,  29, 47216), // V_XNOR_B32_dpp_gfx10
        (0x01e,  21, 47213), // V_XNOR_B32_dpp8_gfx10
        (0x01f,  27, 44388), // V_MAC_F32_e32_gfx10
        (0x01f,  30, 44386), // V_MAC_F32_dpp_gfx10
        (0x01f,  31, 44385), // V_MAC_F32_dpp8_gfx10
        (0x020,  32, 44404), // V_MADMK_F32_gfx10
        (0x021,  32, 44400), // V_MADAK_F32_gfx10
        (0x025,  18, 35991), // V_ADD_NC_U32_e32_gfx10
        (0x025,  28, 36001), // V_ADD_NC_U32_sdwa_gfx10
        (0x025,  29, 35988), // V_ADD_NC_U32_dpp_gfx10
        (0x025,  21, 35985), // V_ADD_NC_U32_dpp8_gfx10
        (0x026,  18, 46922), // V_SUB_NC_U32_e32_gfx10
        (0x026,  28, 46932), // V_SUB_NC_U32_sdwa_gfx10
        (0x026,  29, 46919), // V_SUB_NC_U32_dpp_gfx10
        (0x026,  21, 46916), // V_SUB_NC_U32_dpp8_gfx10
        (0x027,  18, 46755), // V_SUBREV_NC_U32_e32_gfx10
        (0x027,  28, 46765), // V_SUBREV_NC_U32_sdwa_gfx10
        (0x027,  29, 46752), // V_SUBREV_NC_U32_dpp_gfx10
        (0x027,  21, 46749), // V_SUBREV_NC_U32_dpp8_gfx10
        (0x028,  18, 35838), // V_ADD_CO_CI_U32_e32_gfx10
        (0x028,  28, 35848), // V_ADD_CO_CI_U32_sdwa_gfx10
        (0x028,  29, 35829), // V_ADD_CO_CI_U32_dpp_gfx10
        (0x028,  21, 35820), // V_ADD_CO_CI_U32_dpp8_gfx10
        (0x029,  18, 46797), // V_SUB_CO_CI_U32_e32_gfx10
        (0x029,  28, 46807), // V_SUB_CO_CI_U32_sdwa_gfx10
        (0x029,  29, 46788), // V_SUB_CO_CI_U32_dpp_gfx10
        (0x029,  21, 46779), // V_SUB_CO_CI_U32_dpp8_gfx10
        (0x02a,  18, 46665), // V_SUBREV_CO_CI_U32_e32_gfx10
        (0x02a,  28, 46675), // V_SUBREV_CO_CI_U32_sdwa_gfx10
        (0x02a,  29, 46656), // V_SUBREV_CO_CI_U32_dpp_gfx10
        (0x02a,  21, 46647), // V_SUBREV_CO_CI_U32_dpp8_gfx10
        (0x02b,  18, 43760), // V_FMAC_F32_e32_gfx10
        (0x02b,  20, 43756), // V_FMAC_F32_dpp_gfx10
        (0x02b,  21, 43753), // V_FMAC_F32_dpp8_gfx10
        (0x02c,  33, 43787), // V_FMAMK_F32_gfx10
        (0x02d,  33, 43718), // V_FMAAK_F32_gfx10
        (0x02f,  18, 41701), // V_CVT_PKRTZ_F16_F32_e32_gfx10
        (0x02f,  25, 41706), // V_CVT_PKRTZ_F16_F32_sdwa_gfx10
        (0x02f,  20, 41700), // V_CVT_PKRTZ_F16_F32_dpp_gfx10
        (0x02f,  21, 41699), // V_CVT_PKRTZ_F16_F32_dpp8_gfx10
        (0x032,  18, 35865), // V_ADD_F16_e32_gfx10
        (0x032,  25, 35881), // V_ADD_F16_sdwa_gfx10
        (0x032,  20, 35863), // V_ADD_F16_dpp_gfx10
        (0x032,  21, 35862), // V_ADD_F16_dpp8_gfx10
        (0x033,  18, 46824), // V_SUB_F16_e32_gfx10
        (0x033,  25, 46840), // V_SUB_F16_sdwa_gfx10
        (0x033,  20, 46822), // V_SUB_F16_dpp_gfx10
        (0x033,  21, 46821), // V_SUB_F16_dpp8_gfx10
        (0x034,  18, 46692), // V_SUBREV_F16_e32_gfx10
        (0x034,  25, 46708), // V_SUBREV_F16_sdwa_gfx10
        (0x034,  20, 46690), // V_SUBREV_F16_dpp_gfx10
        (0x034,  21, 46689), // V_SUBREV_F16_dpp8_gfx10
        (0x035,  18, 45566), // V_MUL_F16_e32_gfx10
        (0x035,  25, 45582), // V_MUL_F16_sdwa_gfx10
        (0x035,  20, 45564), // V_MUL_F16_dpp_gfx10
        (0x035,  21, 45563), // V_MUL_F16_dpp8_gfx10
        (0x036,  18, 43727), // V_FMAC_F16_e32_gfx10
        (0x036,  20, 43726), // V_FMAC_F16_dpp_gfx10
        (0x036,  21, 43725), // V_FMAC_F16_dpp8_gfx10
        (0x037,  33, 43784), // V_FMAMK_F16_gfx10
        (0x038,  33, 43715), // V_FMAAK_F16_gfx10
        (0x039,  18, 44661), // V_MAX_F16_e32_gfx10
        (0x039,  25, 44665), // V_MAX_F16_sdwa_gfx10
        (0x039,  20, 44659), // V_MAX_F16_dpp_gfx10
        (0x039,  21, 44658), // V_MAX_F16_dpp8_gfx10
        (0x03a,  18, 45260), // V_MIN_F16_e32_gfx10
        (0x03a,  25, 45264), // V_MIN_F16_sdwa_gfx10
        (0x03a,  20, 45258), // V_MIN_F16_dpp_gfx10
        (0x03a,  21, 45257), // V_MIN_F16_dpp8_gfx10
        (0x03b,  18, 44123), // V_LDEXP_F16_e32_gfx10
        (0x03b,  34, 44139), // V_LDEXP_F16_sdwa_gfx10
        (0x03b,  20, 44121), // V_LDEXP_F16_dpp_gfx10
        (0x03b,  21, 44120), // V_LDEXP_F16_dpp8_gfx10
        (0x03c,  18, 45968), // V_PK_FMAC_F16_e32_gfx10
        (0x03c,  20, 45966), // V_PK_FMAC_F16_dpp_gfx10
        (0x03c,  21, 45965), // V_PK_FMAC_F16_dpp8_gfx10
    ] },
    // VOP1
    Format { prefix: "0111111", opcode: Field::bits(16, 9), rows: &[
        (0x000,  35, 45795), // V_NOP_sdwa_gfx10
        (0x000,  36, 45783), // V_NOP_dpp_gfx10
        (0x000,  37, 45782), // V_NOP_dpp8_gfx10
        (0x000,  38, 45785), // V_NOP_e32_gfx10
        (0x001,  18, 45500), // V_MOV_B32_e32_gfx10
        (0x001,  39, 45514), // V_MOV_B32_sdwa_gfx10
        (0x001,  29, 45496), // V_MOV_B32_dpp_gfx10
        (0x001,  21, 45493), // V_MOV_B32_dpp8_gfx10
        (0x002,  18, 46182), // V_READFIRSTLANE_B32_gfx10
        (0x003,  18, 41545), // V_CVT_I32_F64_e32_gfx10
        (0x004,  18, 41437), // V_CVT_F64_I32_e32_gfx10
        (0x005,  18, 41285), // V_CVT_F32_I32_e32_gfx10
        (0x005,  40, 41299), // V_CVT_F32_I32_sdwa_gfx10
        (0x005,  29, 41281), // V_CVT_F32_I32_dpp_gfx10
        (0x005,  21, 41278), // V_CVT_F32_I32_dpp8_gfx10
        (0x006,  18, 41309), // V_CVT_F32_U32_e32_gfx10
        (0x006,  40, 41323), // V_CVT_F32_U32_sdwa_gfx10
        (0x006,  29, 41305), // V_CVT_F32_U32_dpp_gfx10
        (0x006,  21, 41302), // V_CVT_F32_U32_dpp8_gfx10
        (0x007,  18, 42072), // V_CVT_U32_F32_e32_gfx10
        (0x007,  41, 42086), // V_CVT_U32_F32_sdwa_gfx10
        (0x007,  42, 42068), // V_CVT_U32_F32_dpp_gfx10
        (0x007,  21, 42065), // V_CVT_U32_F32_dpp8_gfx10
        (0x008,  18, 41526), // V_CVT_I32_F32_e32_gfx10
        (0x008,  41, 41540), // V_CVT_I32_F32_sdwa_gfx10
        (0x008,  42, 41522), // V_CVT_I32_F32_dpp_gfx10
        (0x008,  21, 41519), // V_CVT_I32_F32_dpp8_gfx10
        (0x00a,  18, 41092), // V_CVT_F16_F32_e32_gfx10
        (0x00a,  43, 41098), // V_CVT_F16_F32_sdwa_gfx10
        (0x00a,  42, 41090), // V_CVT_F16_F32_dpp_gfx10
        (0x00a,  21, 41089), // V_CVT_F16_F32_dpp8_gfx10
        (0x00b,  18, 41234), // V_CVT_F32_F16_e32_gfx10
        (0x00b,  43, 41240), // V_CVT_F32_F16_sdwa_gfx10
        (0x00b,  42, 41232), // V_CVT_F32_F16_dpp_gfx10
        (0x00b,  21, 41231), // V_CVT_F32_F16_dpp8_gfx10
        (0x00c,  18, 41891), // V_CVT_RPI_I32_F32_e32_gfx10
        (0x00c,  41, 41897), // V_CVT_RPI_I32_F32_sdwa_gfx10
        (0x00c,  42, 41889), // V_CVT_RPI_I32_F32_dpp_gfx10
        (0x00c,  21, 41888), // V_CVT_RPI_I32_F32_dpp8_gfx10
        (0x00d,  18, 41476), // V_CVT_FLR_I32_F32_e32_gfx10
        (0x00d,  41, 41482), // V_CVT_FLR_I32_F32_sdwa_gfx10
        (0x00d,  42, 41474), // V_CVT_FLR_I32_F32_dpp_gfx10
        (0x00d,  21, 41473), // V_CVT_FLR_I32_F32_dpp8_gfx10
        (0x00e,  18, 41667), // V_CVT_OFF_F32_I4_e32_gfx10
        (0x00e,  40, 41681), // V_CVT_OFF_F32_I4_sdwa_gfx10
        (0x00e,  29, 41663), // V_CVT_OFF_F32_I4_dpp_gfx10
        (0x00e,  21, 41660), // V_CVT_OFF_F32_I4_dpp8_gfx10
        (0x00f,  18, 41245), // V_CVT_F32_F64_e32_gfx10
        (0x010,  18, 41424), // V_CVT_F64_F32_e32_gfx10
        (0x011,  18, 41333), // V_CVT_F32_UBYTE0_e32_gfx10
        (0x011,  40, 41347), // V_CVT_F32_UBYTE0_sdwa_gfx10
        (0x011,  29, 41329), // V_CVT_F32_UBYTE0_dpp_gfx10
        (0x011,  21, 41326), // V_CVT_F32_UBYTE0_dpp8_gfx10
        (0x012,  18, 41357), // V_CVT_F32_UBYTE1_e32_gfx10
        (0x012,  40, 41371), // V_CVT_F32_UBYTE1_sdwa_gfx10
        (0x012,  29, 41353), // V_CVT_F32_UBYTE1_dpp_gfx10
        (0x012,  21, 41350), // V_CVT_F32_UBYTE1_dpp8_gfx10
        (0x013,  18, 41381), // V_CVT_F32_UBYTE2_e32_gfx10
        (0x013,  40, 41395), // V_CVT_F32_UBYTE2_sdwa_gfx10
        (0x013,  29, 41377), // V_CVT_F32_UBYTE2_dpp_gfx10
        (0x013,  21, 41374), // V_CVT_F32_UBYTE2_dpp8_gfx10
        (0x014,  18, 41405), // V_CVT_F32_UBYTE3_e32_gfx10
        (0x014,  40, 41419), // V_CVT_F32_UBYTE3_sdwa_gfx10
        (0x014,  29, 41401), // V_CVT_F32_UBYTE3_dpp_gfx10
        (0x014,  21, 41398), // V_CVT_F32_UBYTE3_dpp8_gfx10
        (0x015,  18, 42091), // V_CVT_U32_F64_e32_gfx10
        (0x016,  18, 41450), // V_CVT_F64_U32_e32_gfx10
        (0x017,  18, 47100), // V_TRUNC_F64_e32_gfx10
        (0x018,  18, 36296), // V_CEIL_F64_e32_gfx10
        (0x019,  18, 46252), // V_RNDNE_F64_e32_gfx10
        (0x01a,  18, 43702), // V_FLOOR_F64_e32_gfx10
        (0x01b,  38, 45936), // V_PIPEFLUSH_e32_gfx10
        (0x020,  18, 43901), // V_FRACT_F32_e32_gfx10
        (0x020,  43, 43915), // V_FRACT_F32_sdwa_gfx10
        (0x020,  42, 43897), // V_FRACT_F32_dpp_gfx10
        (0x020,  21, 43894), // V_FRACT_F32_dpp8_gfx10
        (0x021,  18, 47081), // V_TRUNC_F32_e32_gfx10
        (0x021,  43, 47095), // V_TRUNC_F32_sdwa_gfx10
        (0x021,  42, 47077), // V_TRUNC_F32_dpp_gfx10
        (0x021,  21, 47074), // V_TRUNC_F32_dpp8_gfx10
        (0x022,  18, 36277), // V_CEIL_F32_e32_gfx10
        (0x022,  43, 36291), // V_CEIL_F32_sdwa_gfx10
        (0x022,  42, 36273), // V_CEIL_F32_dpp_gfx10
        (0x022,  21, 36270), // V_CEIL_F32_dpp8_gfx10
        (0x023,  18, 46233), // V_RNDNE_F32_e32_gfx10
        (0x023,  43, 46247), // V_RNDNE_F32_sdwa_gfx10
        (0x023,  42, 46229), // V_RNDNE_F32_dpp_gfx10
        (0x023,  21, 46226), // V_RNDNE_F32_dpp8_gfx10
        (0x024,  18, 43683), // V_FLOOR_F32_e32_gfx10
        (0x024,  43, 43697), // V_FLOOR_F32_sdwa_gfx10
        (0x024,  42, 43679), // V_FLOOR_F32_dpp_gfx10
        (0x024,  21, 43676), // V_FLOOR_F32_dpp8_gfx10
        (0x025,  18, 43582), // V_EXP_F32_e32_gfx10
        (0x025,  43, 43596), // V_EXP_F32_sdwa_gfx10
        (0x025,  42, 43578), // V_EXP_F32_dpp_gfx10
        (0x025,  21, 43575), // V_EXP_F32_dpp8_gfx10
        (0x027,  18, 44235), // V_LOG_F32_e32_gfx10
        (0x027,  43, 44249), // V_LOG_F32_sdwa_gfx10
        (0x027,  42, 44231), // V_LOG_F32_dpp_gfx10
        (0x027,  21, 44228), // V_LOG_F32_dpp8_gfx10
        (0x02a,  18, 46128), // V_RCP_F32_e32_gfx10
        (0x02a,  43, 46142), // V_RCP_F32_sdwa_gfx10
        (0x02a,  42, 46124), // V_RCP_F32_dpp_gfx10
        (0x02a,  21, 46121), // V_RCP_F32_dpp8_gfx10
        (0x02b,  18, 46163), // V_RCP_IFLAG_F32_e32_gfx10
        (0x02b,  43, 46177), // V_RCP_IFLAG_F32_sdwa_gfx10
        (0x02b,  42, 46159), // V_RCP_IFLAG_F32_dpp_gfx10
        (0x02b,  21, 46156), // V_RCP_IFLAG_F32_dpp8_gfx10
        (0x02e,  18, 46320), // V_RSQ_F32_e32_gfx10
        (0x02e,  43, 46334), // V_RSQ_F32_sdwa_gfx10
        (0x02e,  42, 46316), // V_RSQ_F32_dpp_gfx10
        (0x02e,  21, 46313), // V_RSQ_F32_dpp8_gfx10
        (0x02f,  18, 46146), // V_RCP_F64_e32_gfx10
        (0x031,  18, 46338), // V_RSQ_F64_e32_gfx10
        (0x033,  18, 46599), // V_SQRT_F32_e32_gfx10
        (0x033,  43, 46613), // V_SQRT_F32_sdwa_gfx10
        (0x033,  42, 46595), // V_SQRT_F32_dpp_gfx10
        (0x033,  21, 46592), // V_SQRT_F32_dpp8_gfx10
        (0x034,  18, 46617), // V_SQRT_F64_e32_gfx10
        (0x035,  18, 46501), // V_SIN_F32_e32_gfx10
        (0x035,  43, 46515), // V_SIN_F32_sdwa_gfx10
        (0x035,  42, 46497), // V_SIN_F32_dpp_gfx10
        (0x035,  21, 46494), // V_SIN_F32_dpp8_gfx10
        (0x036,  18, 40988), // V_COS_F32_e32_gfx10
        (0x036,  43, 41002), // V_COS_F32_sdwa_gfx10
        (0x036,  42, 40984), // V_COS_F32_dpp_gfx10
        (0x036,  21, 40981), // V_COS_F32_dpp8_gfx10
        (0x037,  18, 45829), // V_NOT_B32_e32_gfx10
        (0x037,  39, 45843), // V_NOT_B32_sdwa_gfx10
        (0x037,  29, 45825), // V_NOT_B32_dpp_gfx10
        (0x037,  21, 45822), // V_NOT_B32_dpp8_gfx10
        (0x038,  18, 36208), // V_BFREV_B32_e32_gfx10
        (0x038,  39, 36222), // V_BFREV_B32_sdwa_gfx10
        (0x038,  29, 36204), // V_BFREV_B32_dpp_gfx10
        (0x038,  21, 36201), // V_BFREV_B32_dpp8_gfx10
        (0x039,  18, 43621), // V_FFBH_U32_e32_gfx10
        (0x039,  39, 43627), // V_FFBH_U32_sdwa_gfx10
        (0x039,  29, 43619), // V_FFBH_U32_dpp_gfx10
        (0x039,  21, 43618), // V_FFBH_U32_dpp8_gfx10
        (0x03a,  18, 43633), // V_FFBL_B32_e32_gfx10
        (0x03a,  39, 43639), // V_FFBL_B32_sdwa_gfx10
        (0x03a,  29, 43631), // V_FFBL_B32_dpp_gfx10
        (0x03a,  21, 43630), // V_FFBL_B32_dpp8_gfx10
        (0x03b,  18, 43609), // V_FFBH_I32_e32_gfx10
        (0x03b,  39, 43615), // V_FFBH_I32_sdwa_gfx10
        (0x03b,  29, 43607), // V_FFBH_I32_dpp_gfx10
        (0x03b,  21, 43606), // V_FFBH_I32_dpp8_gfx10
        (0x03c,  18, 43991), // V_FREXP_EXP_I32_F64_e32_gfx10
        (0x03d,  18, 44062), // V_FREXP_MANT_F64_e32_gfx10
        (0x03e,  18, 43920), // V_FRACT_F64_e32_gfx10
        (0x03f,  18, 43972), // V_FREXP_EXP_I32_F32_e32_gfx10
        (0x03f,  41, 43986), // V_FREXP_EXP_I32_F32_sdwa_gfx10
        (0x03f,  42, 43968), // V_FREXP_EXP_I32_F32_dpp_gfx10
        (0x03f,  21, 43965), // V_FREXP_EXP_I32_F32_dpp8_gfx10
        (0x040,  18, 44043), // V_FREXP_MANT_F32_e32_gfx10
        (0x040,  43, 44057), // V_FREXP_MANT_F32_sdwa_gfx10
        (0x040,  42, 44039), // V_FREXP_MANT_F32_dpp_gfx10
        (0x040,  21, 44036), // V_FREXP_MANT_F32_dpp8_gfx10
        (0x041,  38, 36307), // V_CLREXCP_e32_gfx10
        (0x042,  18, 45407), // V_MOVRELD_B32_e32_gfx10
        (0x042,  39, 45421), // V_MOVRELD_B32_sdwa_gfx10
        (0x042,  29, 45404), // V_MOVRELD_B32_dpp_gfx10
        (0x042,  21, 45401), // V_MOVRELD_B32_dpp8_gfx10
        (0x043,  18, 45466), // V_MOVRELS_B32_e32_gfx10
        (0x043,  39, 45480), // V_MOVRELS_B32_sdwa_gfx10
        (0x043,  29, 45463), // V_MOVRELS_B32_dpp_gfx10
        (0x043,  21, 45460), // V_MOVRELS_B32_dpp8_gfx10
        (0x044,  18, 45445), // V_MOVRELSD_B32_e32_gfx10
        (0x044,  39, 45459), // V_MOVRELSD_B32_sdwa_gfx10
        (0x044,  29, 45442), // V_MOVRELSD_B32_dpp_gfx10
        (0x044,  21, 45439), // V_MOVRELSD_B32_dpp8_gfx10
        (0x048,  18, 45428), // V_MOVRELSD_2_B32_e32_gfx10
        (0x048,  39, 45438), // V_MOVRELSD_2_B32_sdwa_gfx10
        (0x048,  29, 45425), // V_MOVRELSD_2_B32_dpp_gfx10
        (0x048,  21, 45422), // V_MOVRELSD_2_B32_dpp8_gfx10
        (0x050,  18, 41174), // V_CVT_F16_U16_e32_gfx10
        (0x050,  40, 41178), // V_CVT_F16_U16_sdwa_gfx10
        (0x050,  29, 41172), // V_CVT_F16_U16_dpp_gfx10
        (0x050,  21, 41171), // V_CVT_F16_U16_dpp8_gfx10
        (0x051,  18, 41140), // V_CVT_F16_I16_e32_gfx10
        (0x051,  40, 41144), // V_CVT_F16_I16_sdwa_gfx10
        (0x051,  29, 41138), // V_CVT_F16_I16_dpp_gfx10
        (0x051,  21, 41137), // V_CVT_F16_I16_dpp8_gfx10
        (0x052,  18, 42058), // V_CVT_U16_F16_e32_gfx10
        (0x052,  41, 42062), // V_CVT_U16_F16_sdwa_gfx10
        (0x052,  42, 42056), // V_CVT_U16_F16_dpp_gfx10
        (0x052,  21, 42055), // V_CVT_U16_F16_dpp8_gfx10
        (0x053,  18, 41512), // V_CVT_I16_F16_e32_gfx10
        (0x053,  41, 41516), // V_CVT_I16_F16_sdwa_gfx10
        (0x053,  42, 41510), // V_CVT_I16_F16_dpp_gfx10
        (0x053,  21, 41509), // V_CVT_I16_F16_dpp8_gfx10
        (0x054,  18, 46090), // V_RCP_F16_e32_gfx10
        (0x054,  43, 46106), // V_RCP_F16_sdwa_gfx10
        (0x054,  42, 46088), // V_RCP_F16_dpp_gfx10
        (0x054,  21, 46087), // V_RCP_F16_dpp8_gfx10
        (0x055,  18, 46561), // V_SQRT_F16_e32_gfx10
        (0x055,  43, 46577), // V_SQRT_F16_sdwa_gfx10
        (0x055,  42, 46559), // V_SQRT_F16_dpp_gfx10
        (0x055,  21, 46558), // V_SQRT_F16_dpp8_gfx10
        (0x056,  18, 46282), // V_RSQ_F16_e32_gfx10
        (0x056,  43, 46298), // V_RSQ_F16_sdwa_gfx10
        (0x056,  42, 46280), // V_RSQ_F16_dpp_gfx10
        (0x056,  21, 46279), // V_RSQ_F16_dpp8_gfx10
        (0x057,  18, 44197), // V_LOG_F16_e32_gfx10
        (0x057,  43, 44213), // V_LOG_F16_sdwa_gfx10
        (0x057,  42, 44195), // V_LOG_F16_dpp_gfx10
        (0x057,  21, 44194), // V_LOG_F16_dpp8_gfx10
        (0x058,  18, 43544), // V_EXP_F16_e32_gfx10
        (0x058,  43, 43560), // V_EXP_F16_sdwa_gfx10
        (0x058,  42, 43542), // V_EXP_F16_dpp_gfx10
        (0x058,  21, 43541), // V_EXP_F16_dpp8_gfx10
        (0x059,  18, 44029), // V_FREXP_MANT_F16_e32_gfx10
        (0x059,  43, 44033), // V_FREXP_MANT_F16_sdwa_gfx10
        (0x059,  42, 44027), // V_FREXP_MANT_F16_dpp_gfx10
        (0x059,  21, 44026), // V_FREXP_MANT_F16_dpp8_gfx10
        (0x05a,  18, 43958), // V_FREXP_EXP_I16_F16_e32_gfx10
        (0x05a,  41, 43962), // V_FREXP_EXP_I16_F16_sdwa_gfx10
        (0x05a,  42, 43956), // V_FREXP_EXP_I16_F16_dpp_gfx10
        (0x05a,  21, 43955), // V_FREXP_EXP_I16_F16_dpp8_gfx10
        (0x05b,  18, 43645), // V_FLOOR_F16_e32_gfx10
        (0x05b,  43, 43661), // V_FLOOR_F16_sdwa_gfx10
        (0x05b,  42, 43643), // V_FLOOR_F16_dpp_gfx10
        (0x05b,  21, 43642), // V_FLOOR_F16_dpp8_gfx10
        (0x05c,  18, 36239), // V_CEIL_F16_e32_gfx10
        (0x05c,  43, 36255), // V_CEIL_F16_sdwa_gfx10
        (0x05c,  42, 36237), // V_CEIL_F16_dpp_gfx10
        (0x05c,  21, 36236), // V_CEIL_F16_dpp8_gfx10
        (0x05d,  18, 47067), // V_TRUNC_F16_e32_gfx10
        (0x05d,  43, 47071), // V_TRUNC_F16_sdwa_gfx10
        (0x05d,  42, 47065), // V_TRUNC_F16_dpp_gfx10
        (0x05d,  21, 47064), // V_TRUNC_F16_dpp8_gfx10
        (0x05e,  18, 46219), // V_RNDNE_F16_e32_gfx10
        (0x05e,  43, 46223), // V_RNDNE_F16_sdwa_gfx10
        (0x05e,  42, 46217), // V_RNDNE_F16_dpp_gfx10
        (0x05e,  21, 46216), // V_RNDNE_F16_dpp8_gfx10
        (0x05f,  18, 43887), // V_FRACT_F16_e32_gfx10
        (0x05f,  43, 43891), // V_FRACT_F16_sdwa_gfx10
        (0x05f,  42, 43885), // V_FRACT_F16_dpp_gfx10
        (0x05f,  21, 43884), // V_FRACT_F16_dpp8_gfx10
        (0x060,  18, 46487), // V_SIN_F16_e32_gfx10
        (0x060,  43, 46491), // V_SIN_F16_sdwa_gfx10
        (0x060,  42, 46485), // V_SIN_F16_dpp_gfx10
        (0x060,  21, 46484), // V_SIN_F16_dpp8_gfx10
        (0x061,  18, 40974), // V_COS_F16_e32_gfx10
        (0x061,  43, 40978), // V_COS_F16_sdwa_gfx10
        (0x061,  42, 40972), // V_COS_F16_dpp_gfx10
        (0x061,  21, 40971), // V_COS_F16_dpp8_gfx10
        (0x062,  18, 46437), // V_SAT_PK_U8_I16_e32_gfx10
        (0x062,  39, 46441), // V_SAT_PK_U8_I16_sdwa_gfx10
        (0x062,  29, 46435), // V_SAT_PK_U8_I16_dpp_gfx10
        (0x062,  21, 46434), // V_SAT_PK_U8_I16_dpp8_gfx10
        (0x063,  18, 41619), // V_CVT_NORM_I16_F16_e32_gfx10
        (0x063,  41, 41623), // V_CVT_NORM_I16_F16_sdwa_gfx10
        (0x063,  42, 41617), // V_CVT_NORM_I16_F16_dpp_gfx10
        (0x063,  21, 41616), // V_CVT_NORM_I16_F16_dpp8_gfx10
        (0x064,  18, 41653), // V_CVT_NORM_U16_F16_e32_gfx10
        (0x064,  41, 41657), // V_CVT_NORM_U16_F16_sdwa_gfx10
        (0x064,  42, 41651), // V_CVT_NORM_U16_F16_dpp_gfx10
        (0x064,  21, 41650), // V_CVT_NORM_U16_F16_dpp8_gfx10
        (0x065,  18, 46955), // V_SWAP_B32_gfx10
        (0x068,  18, 46950), // V_SWAPREL_B32_gfx10
    ] },
    // VOPC
    Format { prefix: "0111110", opcode: Field::bits(24, 17), rows: &[
        (0x000,  18, 38708), // V_CMP_F_F32_e32_gfx10
        (0x000,  25, 38718), // V_CMP_F_F32_sdwa_gfx10
        (0x001,  18, 39710), // V_CMP_LT_F32_e32_gfx10
        (0x001,  25, 39724), // V_CMP_LT_F32_sdwa_gfx10
        (0x002,  18, 38476), // V_CMP_EQ_F32_e32_gfx10
        (0x002,  25, 38490), // V_CMP_EQ_F32_sdwa_gfx10
        (0x003,  18, 39366), // V_CMP_LE_F32_e32_gfx10
        (0x003,  25, 39380), // V_CMP_LE_F32_sdwa_gfx10
        (0x004,  18, 39108), // V_CMP_GT_F32_e32_gfx10
        (0x004,  25, 39122), // V_CMP_GT_F32_sdwa_gfx10
        (0x005,  18, 39624), // V_CMP_LG_F32_e32_gfx10
        (0x005,  25, 39638), // V_CMP_LG_F32_sdwa_gfx10
        (0x006,  18, 38850), // V_CMP_GE_F32_e32_gfx10
        (0x006,  25, 38864), // V_CMP_GE_F32_sdwa_gfx10
        (0x007,  18, 40656), // V_CMP_O_F32_e32_gfx10
        (0x007,  25, 40670), // V_CMP_O_F32_sdwa_gfx10
        (0x008,  18, 40858), // V_CMP_U_F32_e32_gfx10
        (0x008,  25, 40872), // V_CMP_U_F32_sdwa_gfx10
        (0x009,  18, 40226), // V_CMP_NGE_F32_e32_gfx10
        (0x009,  25, 40240), // V_CMP_NGE_F32_sdwa_gfx10
        (0x00a,  18, 40484), // V_CMP_NLG_F32_e32_gfx10
        (0x00a,  25, 40498), // V_CMP_NLG_F32_sdwa_gfx10
        (0x00b,  18, 40312), // V_CMP_NGT_F32_e32_gfx10
        (0x00b,  25, 40326), // V_CMP_NGT_F32_sdwa_gfx10
        (0x00c,  18, 40398), // V_CMP_NLE_F32_e32_gfx10
        (0x00c,  25, 40412), // V_CMP_NLE_F32_sdwa_gfx10
        (0x00d,  18, 39968), // V_CMP_NEQ_F32_e32_gfx10
        (0x00d,  25, 39982), // V_CMP_NEQ_F32_sdwa_gfx10
        (0x00e,  18, 40570), // V_CMP_NLT_F32_e32_gfx10
        (0x00e,  25, 40584), // V_CMP_NLT_F32_sdwa_gfx10
        (0x00f,  18, 40690), // V_CMP_TRU_F32_e32_gfx10
        (0x00f,  25, 40696), // V_CMP_TRU_F32_sdwa_gfx10
        (0x010,  18, 36734), // V_CMPX_F_F32_e32_gfx10
        (0x010,  44, 36744), // V_CMPX_F_F32_sdwa_gfx10
        (0x011,  18, 37464), // V_CMPX_LT_F32_e32_gfx10
        (0x011,  44, 37478), // V_CMPX_LT_F32_sdwa_gfx10
        (0x012,  18, 36562), // V_CMPX_EQ_F32_e32_gfx10
        (0x012,  44, 36576), // V_CMPX_EQ_F32_sdwa_gfx10
        (0x013,  18, 37216), // V_CMPX_LE_F32_e32_gfx10
        (0x013,  44, 37230), // V_CMPX_LE_F32_sdwa_gfx10
        (0x014,  18, 37030), // V_CMPX_GT_F32_e32_gfx10
        (0x014,  44, 37044), // V_CMPX_GT_F32_sdwa_gfx10
        (0x015,  18, 37402), // V_CMPX_LG_F32_e32_gfx10
        (0x015,  44, 37416), // V_CMPX_LG_F32_sdwa_gfx10
        (0x016,  18, 36844), // V_CMPX_GE_F32_e32_gfx10
        (0x016,  44, 36858), // V_CMPX_GE_F32_sdwa_gfx10
        (0x017,  18, 38146), // V_CMPX_O_F32_e32_gfx10
        (0x017,  44, 38160), // V_CMPX_O_F32_sdwa_gfx10
        (0x018,  18, 38304), // V_CMPX_U_F32_e32_gfx10
        (0x018,  44, 38318), // V_CMPX_U_F32_sdwa_gfx10
        (0x019,  18, 37836), // V_CMPX_NGE_F32_e32_gfx10
        (0x019,  44, 37850), // V_CMPX_NGE_F32_sdwa_gfx10
        (0x01a,  18, 38022), // V_CMPX_NLG_F32_e32_gfx10
        (0x01a,  44, 38036), // V_CMPX_NLG_F32_sdwa_gfx10
        (0x01b,  18, 37898), // V_CMPX_NGT_F32_e32_gfx10
        (0x01b,  44, 37912), // V_CMPX_NGT_F32_sdwa_gfx10
        (0x01c,  18, 37960), // V_CMPX_NLE_F32_e32_gfx10
        (0x01c,  44, 37974), // V_CMPX_NLE_F32_sdwa_gfx10
        (0x01d,  18, 37650), // V_CMPX_NEQ_F32_e32_gfx10
        (0x01d,  44, 37664), // V_CMPX_NEQ_F32_sdwa_gfx10
        (0x01e,  18, 38084), // V_CMPX_NLT_F32_e32_gfx10
        (0x01e,  44, 38098), // V_CMPX_NLT_F32_sdwa_gfx10
        (0x01f,  18, 38180), // V_CMPX_TRU_F32_e32_gfx10
        (0x01f,  44, 38186), // V_CMPX_TRU_F32_sdwa_gfx10
        (0x020,  18, 38721), // V_CMP_F_F64_e32_gfx10
        (0x021,  18, 39727), // V_CMP_LT_F64_e32_gfx10
        (0x022,  18, 38493), // V_CMP_EQ_F64_e32_gfx10
        (0x023,  18, 39383), // V_CMP_LE_F64_e32_gfx10
        (0x024,  18, 39125), // V_CMP_GT_F64_e32_gfx10
        (0x025,  18, 39641), // V_CMP_LG_F64_e32_gfx10
        (0x026,  18, 38867), // V_CMP_GE_F64_e32_gfx10
        (0x027,  18, 40673), // V_CMP_O_F64_e32_gfx10
        (0x028,  18, 40875), // V_CMP_U_F64_e32_gfx10
        (0x029,  18, 40243), // V_CMP_NGE_F64_e32_gfx10
        (0x02a,  18, 40501), // V_CMP_NLG_F64_e32_gfx10
        (0x02b,  18, 40329), // V_CMP_NGT_F64_e32_gfx10
        (0x02c,  18, 40415), // V_CMP_NLE_F64_e32_gfx10
        (0x02d,  18, 39985), // V_CMP_NEQ_F64_e32_gfx10
        (0x02e,  18, 40587), // V_CMP_NLT_F64_e32_gfx10
        (0x02f,  18, 40699), // V_CMP_TRU_F64_e32_gfx10
        (0x030,  18, 36747), // V_CMPX_F_F64_e32_gfx10
        (0x031,  18, 37481), // V_CMPX_LT_F64_e32_gfx10
        (0x032,  18, 36579), // V_CMPX_EQ_F64_e32_gfx10
        (0x033,  18, 37233), // V_CMPX_LE_F64_e32_gfx10
        (0x034,  18, 37047), // V_CMPX_GT_F64_e32_gfx10
        (0x035,  18, 37419), // V_CMPX_LG_F64_e32_gfx10
        (0x036,  18, 36861), // V_CMPX_GE_F64_e32_gfx10
        (0x037,  18, 38163), // V_CMPX_O_F64_e32_gfx10
        (0x038,  18, 38321), // V_CMPX_U_F64_e32_gfx10
        (0x039,  18, 37853), // V_CMPX_NGE_F64_e32_gfx10
        (0x03a,  18, 38039), // V_CMPX_NLG_F64_e32_gfx10
        (0x03b,  18, 37915), // V_CMPX_NGT_F64_e32_gfx10
        (0x03c,  18, 37977), // V_CMPX_NLE_F64_e32_gfx10
        (0x03d,  18, 37667), // V_CMPX_NEQ_F64_e32_gfx10
        (0x03e,  18, 38101), // V_CMPX_NLT_F64_e32_gfx10
        (0x03f,  18, 38189), // V_CMPX_TRU_F64_e32_gfx10
        (0x080,  18, 38739), // V_CMP_F_I32_e32_gfx10
        (0x080,  45, 38749), // V_CMP_F_I32_sdwa_gfx10
        (0x081,  18, 39796), // V_CMP_LT_I32_e32_gfx10
        (0x081,  45, 39810), // V_CMP_LT_I32_sdwa_gfx10
        (0x082,  18, 38562), // V_CMP_EQ_I32_e32_gfx10
        (0x082,  45, 38576), // V_CMP_EQ_I32_sdwa_gfx10
        (0x083,  18, 39452), // V_CMP_LE_I32_e32_gfx10
        (0x083,  45, 39466), // V_CMP_LE_I32_sdwa_gfx10
        (0x084,  18, 39194), // V_CMP_GT_I32_e32_gfx10
        (0x084,  45, 39208), // V_CMP_GT_I32_sdwa_gfx10
        (0x085,  18, 40054), // V_CMP_NE_I32_e32_gfx10
        (0x085,  45, 40068), // V_CMP_NE_I32_sdwa_gfx10
        (0x086,  18, 38936), // V_CMP_GE_I32_e32_gfx10
        (0x086,  45, 38950), // V_CMP_GE_I32_sdwa_gfx10
        (0x087,  18, 40747), // V_CMP_T_I32_e32_gfx10
        (0x087,  45, 40757), // V_CMP_T_I32_sdwa_gfx10
        (0x088,  18, 38390), // V_CMP_CLASS_F32_e32_gfx10
        (0x088,  34, 38404), // V_CMP_CLASS_F32_sdwa_gfx10
        (0x089,  18, 39737), // V_CMP_LT_I16_e32_gfx10
        (0x089,  45, 39761), // V_CMP_LT_I16_sdwa_gfx10
        (0x08a,  18, 38503), // V_CMP_EQ_I16_e32_gfx10
        (0x08a,  45, 38527), // V_CMP_EQ_I16_sdwa_gfx10
        (0x08b,  18, 39393), // V_CMP_LE_I16_e32_gfx10
        (0x08b,  45, 39417), // V_CMP_LE_I16_sdwa_gfx10
        (0x08c,  18, 39135), // V_CMP_GT_I16_e32_gfx10
        (0x08c,  45, 39159), // V_CMP_GT_I16_sdwa_gfx10
        (0x08d,  18, 39995), // V_CMP_NE_I16_e32_gfx10
        (0x08d,  45, 40019), // V_CMP_NE_I16_sdwa_gfx10
        (0x08e,  18, 38877), // V_CMP_GE_I16_e32_gfx10
        (0x08e,  45, 38901), // V_CMP_GE_I16_sdwa_gfx10
        (0x08f,  18, 38331), // V_CMP_CLASS_F16_e32_gfx10
        (0x08f,  34, 38355), // V_CMP_CLASS_F16_sdwa_gfx10
        (0x090,  18, 36761), // V_CMPX_F_I32_e32_gfx10
        (0x090,  46, 36771), // V_CMPX_F_I32_sdwa_gfx10
        (0x091,  18, 37526), // V_CMPX_LT_I32_e32_gfx10
        (0x091,  46, 37540), // V_CMPX_LT_I32_sdwa_gfx10
        (0x092,  18, 36624), // V_CMPX_EQ_I32_e32_gfx10
        (0x092,  46, 36638), // V_CMPX_EQ_I32_sdwa_gfx10
        (0x093,  18, 37278), // V_CMPX_LE_I32_e32_gfx10
        (0x093,  46, 37292), // V_CMPX_LE_I32_sdwa_gfx10
        (0x094,  18, 37092), // V_CMPX_GT_I32_e32_gfx10
        (0x094,  46, 37106), // V_CMPX_GT_I32_sdwa_gfx10
        (0x095,  18, 37712), // V_CMPX_NE_I32_e32_gfx10
        (0x095,  46, 37726), // V_CMPX_NE_I32_sdwa_gfx10
        (0x096,  18, 36906), // V_CMPX_GE_I32_e32_gfx10
        (0x096,  46, 36920), // V_CMPX_GE_I32_sdwa_gfx10
        (0x097,  18, 38221), // V_CMPX_T_I32_e32_gfx10
        (0x097,  46, 38231), // V_CMPX_T_I32_sdwa_gfx10
        (0x098,  18, 36500), // V_CMPX_CLASS_F32_e32_gfx10
        (0x098,  47, 36514), // V_CMPX_CLASS_F32_sdwa_gfx10
        (0x099,  18, 37491), // V_CMPX_LT_I16_e32_gfx10
        (0x099,  46, 37507), // V_CMPX_LT_I16_sdwa_gfx10
        (0x09a,  18, 36589), // V_CMPX_EQ_I16_e32_gfx10
        (0x09a,  46, 36605), // V_CMPX_EQ_I16_sdwa_gfx10
        (0x09b,  18, 37243), // V_CMPX_LE_I16_e32_gfx10
        (0x09b,  46, 37259), // V_CMPX_LE_I16_sdwa_gfx10
        (0x09c,  18, 37057), // V_CMPX_GT_I16_e32_gfx10
        (0x09c,  46, 37073), // V_CMPX_GT_I16_sdwa_gfx10
        (0x09d,  18, 37677), // V_CMPX_NE_I16_e32_gfx10
        (0x09d,  46, 37693), // V_CMPX_NE_I16_sdwa_gfx10
        (0x09e,  18, 36871), // V_CMPX_GE_I16_e32_gfx10
        (0x09e,  46, 36887), // V_CMPX_GE_I16_sdwa_gfx10
        (0x09f,  18, 36465), // V_CMPX_CLASS_F16_e32_gfx10
        (0x09f,  47, 36481), // V_CMPX_CLASS_F16_sdwa_gfx10
        (0x0a0,  18, 38752), // V_CMP_F_I64_e32_gfx10
        (0x0a1,  18, 39813), // V_CMP_LT_I64_e32_gfx10
        (0x0a2,  18, 38579), // V_CMP_EQ_I64_e32_gfx10
        (0x0a3,  18, 39469), // V_CMP_LE_I64_e32_gfx10
        (0x0a4,  18, 39211), // V_CMP_GT_I64_e32_gfx10
        (0x0a5,  18, 40071), // V_CMP_NE_I64_e32_gfx10
        (0x0a6,  18, 38953), // V_CMP_GE_I64_e32_gfx10
        (0x0a7,  18, 40760), // V_CMP_T_I64_e32_gfx10
        (0x0a8,  18, 38407), // V_CMP_CLASS_F64_e32_gfx10
        (0x0a9,  18, 39823), // V_CMP_LT_U16_e32_gfx10
        (0x0a9,  45, 39847), // V_CMP_LT_U16_sdwa_gfx10
        (0x0aa,  18, 38589), // V_CMP_EQ_U16_e32_gfx10
        (0x0aa,  45, 38613), // V_CMP_EQ_U16_sdwa_gfx10
        (0x0ab,  18, 39479), // V_CMP_LE_U16_e32_gfx10
        (0x0ab,  45, 39503), // V_CMP_LE_U16_sdwa_gfx10
        (0x0ac,  18, 39221), // V_CMP_GT_U16_e32_gfx10
        (0x0ac,  45, 39245), // V_CMP_GT_U16_sdwa_gfx10
        (0x0ad,  18, 40081), // V_CMP_NE_U16_e32_gfx10
        (0x0ad,  45, 40105), // V_CMP_NE_U16_sdwa_gfx10
        (0x0ae,  18, 38963), // V_CMP_GE_U16_e32_gfx10
        (0x0ae,  45, 38987), // V_CMP_GE_U16_sdwa_gfx10
        (0x0b0,  18, 36774), // V_CMPX_F_I64_e32_gfx10
        (0x0b1,  18, 37543), // V_CMPX_LT_I64_e32_gfx10
        (0x0b2,  18, 36641), // V_CMPX_EQ_I64_e32_gfx10
        (0x0b3,  18, 37295), // V_CMPX_LE_I64_e32_gfx10
        (0x0b4,  18, 37109), // V_CMPX_GT_I64_e32_gfx10
        (0x0b5,  18, 37729), // V_CMPX_NE_I64_e32_gfx10
        (0x0b6,  18, 36923), // V_CMPX_GE_I64_e32_gfx10
        (0x0b7,  18, 38234), // V_CMPX_T_I64_e32_gfx10
        (0x0b8,  18, 36517), // V_CMPX_CLASS_F64_e32_gfx10
        (0x0b9,  18, 37553), // V_CMPX_LT_U16_e32_gfx10
        (0x0b9,  46, 37569), // V_CMPX_LT_U16_sdwa_gfx10
        (0x0ba,  18, 36651), // V_CMPX_EQ_U16_e32_gfx10
        (0x0ba,  46, 36667), // V_CMPX_EQ_U16_sdwa_gfx10
        (0x0bb,  18, 37305), // V_CMPX_LE_U16_e32_gfx10
        (0x0bb,  46, 37321), // V_CMPX_LE_U16_sdwa_gfx10
        (0x0bc,  18, 37119), // V_CMPX_GT_U16_e32_gfx10
        (0x0bc,  46, 37135), // V_CMPX_GT_U16_sdwa_gfx10
        (0x0bd,  18, 37739), // V_CMPX_NE_U16_e32_gfx10
        (0x0bd,  46, 37755), // V_CMPX_NE_U16_sdwa_gfx10
        (0x0be,  18, 36933), // V_CMPX_GE_U16_e32_gfx10
        (0x0be,  46, 36949), // V_CMPX_GE_U16_sdwa_gfx10
        (0x0c0,  18, 38770), // V_CMP_F_U32_e32_gfx10
        (0x0c0,  45, 38780), // V_CMP_F_U32_sdwa_gfx10
        (0x0c1,  18, 39882), // V_CMP_LT_U32_e32_gfx10
        (0x0c1,  45, 39896), // V_CMP_LT_U32_sdwa_gfx10
        (0x0c2,  18, 38648), // V_CMP_EQ_U32_e32_gfx10
        (0x0c2,  45, 38662), // V_CMP_EQ_U32_sdwa_gfx10
        (0x0c3,  18, 39538), // V_CMP_LE_U32_e32_gfx10
        (0x0c3,  45, 39552), // V_CMP_LE_U32_sdwa_gfx10
        (0x0c4,  18, 39280), // V_CMP_GT_U32_e32_gfx10
        (0x0c4,  45, 39294), // V_CMP_GT_U32_sdwa_gfx10
        (0x0c5,  18, 40140), // V_CMP_NE_U32_e32_gfx10
        (0x0c5,  45, 40154), // V_CMP_NE_U32_sdwa_gfx10
        (0x0c6,  18, 39022), // V_CMP_GE_U32_e32_gfx10
        (0x0c6,  45, 39036), // V_CMP_GE_U32_sdwa_gfx10
        (0x0c7,  18, 40778), // V_CMP_T_U32_e32_gfx10
        (0x0c7,  45, 40788), // V_CMP_T_U32_sdwa_gfx10
        (0x0c8,  18, 38675), // V_CMP_F_F16_e32_gfx10
        (0x0c8,  25, 38689), // V_CMP_F_F16_sdwa_gfx10
        (0x0c9,  18, 39651), // V_CMP_LT_F16_e32_gfx10
        (0x0c9,  25, 39675), // V_CMP_LT_F16_sdwa_gfx10
        (0x0ca,  18, 38417), // V_CMP_EQ_F16_e32_gfx10
        (0x0ca,  25, 38441), // V_CMP_EQ_F16_sdwa_gfx10
        (0x0cb,  18, 39307), // V_CMP_LE_F16_e32_gfx10
        (0x0cb,  25, 39331), // V_CMP_LE_F16_sdwa_gfx10
        (0x0cc,  18, 39049), // V_CMP_GT_F16_e32_gfx10
        (0x0cc,  25, 39073), // V_CMP_GT_F16_sdwa_gfx10
        (0x0cd,  18, 39565), // V_CMP_LG_F16_e32_gfx10
        (0x0cd,  25, 39589), // V_CMP_LG_F16_sdwa_gfx10
        (0x0ce,  18, 38791), // V_CMP_GE_F16_e32_gfx10
        (0x0ce,  25, 38815), // V_CMP_GE_F16_sdwa_gfx10
        (0x0cf,  18, 40597), // V_CMP_O_F16_e32_gfx10
        (0x0cf,  25, 40621), // V_CMP_O_F16_sdwa_gfx10
        (0x0d0,  18, 36788), // V_CMPX_F_U32_e32_gfx10
        (0x0d0,  46, 36798), // V_CMPX_F_U32_sdwa_gfx10
        (0x0d1,  18, 37588), // V_CMPX_LT_U32_e32_gfx10
        (0x0d1,  46, 37602), // V_CMPX_LT_U32_sdwa_gfx10
        (0x0d2,  18, 36686), // V_CMPX_EQ_U32_e32_gfx10
        (0x0d2,  46, 36700), // V_CMPX_EQ_U32_sdwa_gfx10
        (0x0d3,  18, 37340), // V_CMPX_LE_U32_e32_gfx10
        (0x0d3,  46, 37354), // V_CMPX_LE_U32_sdwa_gfx10
        (0x0d4,  18, 37154), // V_CMPX_GT_U32_e32_gfx10
        (0x0d4,  46, 37168), // V_CMPX_GT_U32_sdwa_gfx10
        (0x0d5,  18, 37774), // V_CMPX_NE_U32_e32_gfx10
        (0x0d5,  46, 37788), // V_CMPX_NE_U32_sdwa_gfx10
        (0x0d6,  18, 36968), // V_CMPX_GE_U32_e32_gfx10
        (0x0d6,  46, 36982), // V_CMPX_GE_U32_sdwa_gfx10
        (0x0d7,  18, 38248), // V_CMPX_T_U32_e32_gfx10
        (0x0d7,  46, 38258), // V_CMPX_T_U32_sdwa_gfx10
        (0x0d8,  18, 36713), // V_CMPX_F_F16_e32_gfx10
        (0x0d8,  44, 36723), // V_CMPX_F_F16_sdwa_gfx10
        (0x0d9,  18, 37429), // V_CMPX_LT_F16_e32_gfx10
        (0x0d9,  44, 37445), // V_CMPX_LT_F16_sdwa_gfx10
        (0x0da,  18, 36527), // V_CMPX_EQ_F16_e32_gfx10
        (0x0da,  44, 36543), // V_CMPX_EQ_F16_sdwa_gfx10
        (0x0db,  18, 37181), // V_CMPX_LE_F16_e32_gfx10
        (0x0db,  44, 37197), // V_CMPX_LE_F16_sdwa_gfx10
        (0x0dc,  18, 36995), // V_CMPX_GT_F16_e32_gfx10
        (0x0dc,  44, 37011), // V_CMPX_GT_F16_sdwa_gfx10
        (0x0dd,  18, 37367), // V_CMPX_LG_F16_e32_gfx10
        (0x0dd,  44, 37383), // V_CMPX_LG_F16_sdwa_gfx10
        (0x0de,  18, 36809), // V_CMPX_GE_F16_e32_gfx10
        (0x0de,  44, 36825), // V_CMPX_GE_F16_sdwa_gfx10
        (0x0df,  18, 38111), // V_CMPX_O_F16_e32_gfx10
        (0x0df,  44, 38127), // V_CMPX_O_F16_sdwa_gfx10
        (0x0e0,  18, 38783), // V_CMP_F_U64_e32_gfx10
        (0x0e1,  18, 39899), // V_CMP_LT_U64_e32_gfx10
        (0x0e2,  18, 38665), // V_CMP_EQ_U64_e32_gfx10
        (0x0e3,  18, 39555), // V_CMP_LE_U64_e32_gfx10
        (0x0e4,  18, 39297), // V_CMP_GT_U64_e32_gfx10
        (0x0e5,  18, 40157), // V_CMP_NE_U64_e32_gfx10
        (0x0e6,  18, 39039), // V_CMP_GE_U64_e32_gfx10
        (0x0e7,  18, 40791), // V_CMP_T_U64_e32_gfx10
        (0x0e8,  18, 40799), // V_CMP_U_F16_e32_gfx10
        (0x0e8,  25, 40823), // V_CMP_U_F16_sdwa_gfx10
        (0x0e9,  18, 40167), // V_CMP_NGE_F16_e32_gfx10
        (0x0e9,  25, 40191), // V_CMP_NGE_F16_sdwa_gfx10
        (0x0ea,  18, 40425), // V_CMP_NLG_F16_e32_gfx10
        (0x0ea,  25, 40449), // V_CMP_NLG_F16_sdwa_gfx10
        (0x0eb,  18, 40253), // V_CMP_NGT_F16_e32_gfx10
        (0x0eb,  25, 40277), // V_CMP_NGT_F16_sdwa_gfx10
        (0x0ec,  18, 40339), // V_CMP_NLE_F16_e32_gfx10
        (0x0ec,  25, 40363), // V_CMP_NLE_F16_sdwa_gfx10
        (0x0ed,  18, 39909), // V_CMP_NEQ_F16_e32_gfx10
        (0x0ed,  25, 39933), // V_CMP_NEQ_F16_sdwa_gfx10
        (0x0ee,  18, 40511), // V_CMP_NLT_F16_e32_gfx10
        (0x0ee,  25, 40535), // V_CMP_NLT_F16_sdwa_gfx10
        (0x0ef,  18, 40683), // V_CMP_TRU_F16_e32_gfx10
        (0x0ef,  25, 40687), // V_CMP_TRU_F16_sdwa_gfx10
        (0x0f0,  18, 36801), // V_CMPX_F_U64_e32_gfx10
        (0x0f1,  18, 37605), // V_CMPX_LT_U64_e32_gfx10
        (0x0f2,  18, 36703), // V_CMPX_EQ_U64_e32_gfx10
        (0x0f3,  18, 37357), // V_CMPX_LE_U64_e32_gfx10
        (0x0f4,  18, 37171), // V_CMPX_GT_U64_e32_gfx10
        (0x0f5,  18, 37791), // V_CMPX_NE_U64_e32_gfx10
        (0x0f6,  18, 36985), // V_CMPX_GE_U64_e32_gfx10
        (0x0f7,  18, 38261), // V_CMPX_T_U64_e32_gfx10
        (0x0f8,  18, 38269), // V_CMPX_U_F16_e32_gfx10
        (0x0f8,  44, 38285), // V_CMPX_U_F16_sdwa_gfx10
        (0x0f9,  18, 37801), // V_CMPX_NGE_F16_e32_gfx10
        (0x0f9,  44, 37817), // V_CMPX_NGE_F16_sdwa_gfx10
        (0x0fa,  18, 37987), // V_CMPX_NLG_F16_e32_gfx10
        (0x0fa,  44, 38003), // V_CMPX_NLG_F16_sdwa_gfx10
        (0x0fb,  18, 37863), // V_CMPX_NGT_F16_e32_gfx10
        (0x0fb,  44, 37879), // V_CMPX_NGT_F16_sdwa_gfx10
        (0x0fc,  18, 37925), // V_CMPX_NLE_F16_e32_gfx10
        (0x0fc,  44, 37941), // V_CMPX_NLE_F16_sdwa_gfx10
        (0x0fd,  18, 37615), // V_CMPX_NEQ_F16_e32_gfx10
        (0x0fd,  44, 37631), // V_CMPX_NEQ_F16_sdwa_gfx10
        (0x0fe,  18, 38049), // V_CMPX_NLT_F16_e32_gfx10
        (0x0fe,  44, 38065), // V_CMPX_NLT_F16_sdwa_gfx10
        (0x0ff,  18, 38173), // V_CMPX_TRU_F16_e32_gfx10
        (0x0ff,  44, 38177), // V_CMPX_TRU_F16_sdwa_gfx10
    ] },
    // VOP3
    Format { prefix: "110101", opcode: Field::bits(25, 16), rows: &[
        (0x000,  48, 38714), // V_CMP_F_F32_e64_gfx10
        (0x001,  48, 39719), // V_CMP_LT_F32_e64_gfx10
        (0x002,  48, 38485), // V_CMP_EQ_F32_e64_gfx10
        (0x003,  48, 39375), // V_CMP_LE_F32_e64_gfx10
        (0x004,  48, 39117), // V_CMP_GT_F32_e64_gfx10
        (0x005,  48, 39633), // V_CMP_LG_F32_e64_gfx10
        (0x006,  48, 38859), // V_CMP_GE_F32_e64_gfx10
        (0x007,  48, 40665), // V_CMP_O_F32_e64_gfx10
        (0x008,  48, 40867), // V_CMP_U_F32_e64_gfx10
        (0x009,  48, 40235), // V_CMP_NGE_F32_e64_gfx10
        (0x00a,  48, 40493), // V_CMP_NLG_F32_e64_gfx10
        (0x00b,  48, 40321), // V_CMP_NGT_F32_e64_gfx10
        (0x00c,  48, 40407), // V_CMP_NLE_F32_e64_gfx10
        (0x00d,  48, 39977), // V_CMP_NEQ_F32_e64_gfx10
        (0x00e,  48, 40579), // V_CMP_NLT_F32_e64_gfx10
        (0x00f,  48, 40693), // V_CMP_TRU_F32_e64_gfx10
        (0x010,  48, 36740), // V_CMPX_F_F32_e64_gfx10
        (0x011,  48, 37473), // V_CMPX_LT_F32_e64_gfx10
        (0x012,  48, 36571), // V_CMPX_EQ_F32_e64_gfx10
        (0x013,  48, 37225), // V_CMPX_LE_F32_e64_gfx10
        (0x014,  48, 37039), // V_CMPX_GT_F32_e64_gfx10
        (0x015,  48, 37411), // V_CMPX_LG_F32_e64_gfx10
        (0x016,  48, 36853), // V_CMPX_GE_F32_e64_gfx10
        (0x017,  48, 38155), // V_CMPX_O_F32_e64_gfx10
        (0x018,  48, 38313), // V_CMPX_U_F32_e64_gfx10
        (0x019,  48, 37845), // V_CMPX_NGE_F32_e64_gfx10
        (0x01a,  48, 38031), // V_CMPX_NLG_F32_e64_gfx10
        (0x01b,  48, 37907), // V_CMPX_NGT_F32_e64_gfx10
        (0x01c,  48, 37969), // V_CMPX_NLE_F32_e64_gfx10
        (0x01d,  48, 37659), // V_CMPX_NEQ_F32_e64_gfx10
        (0x01e,  48, 38093), // V_CMPX_NLT_F32_e64_gfx10
        (0x01f,  48, 38183), // V_CMPX_TRU_F32_e64_gfx10
        (0x020,  48, 38725), // V_CMP_F_F64_e64_gfx10
        (0x021,  48, 39732), // V_CMP_LT_F64_e64_gfx10
        (0x022,  48, 38498), // V_CMP_EQ_F64_e64_gfx10
        (0x023,  48, 39388), // V_CMP_LE_F64_e64_gfx10
        (0x024,  48, 39130), // V_CMP_GT_F64_e64_gfx10
        (0x025,  48, 39646), // V_CMP_LG_F64_e64_gfx10
        (0x026,  48, 38872), // V_CMP_GE_F64_e64_gfx10
        (0x027,  48, 40678), // V_CMP_O_F64_e64_gfx10
        (0x028,  48, 40880), // V_CMP_U_F64_e64_gfx10
        (0x029,  48, 40248), // V_CMP_NGE_F64_e64_gfx10
        (0x02a,  48, 40506), // V_CMP_NLG_F64_e64_gfx10
        (0x02b,  48, 40334), // V_CMP_NGT_F64_e64_gfx10
        (0x02c,  48, 40420), // V_CMP_NLE_F64_e64_gfx10
        (0x02d,  48, 39990), // V_CMP_NEQ_F64_e64_gfx10
        (0x02e,  48, 40592), // V_CMP_NLT_F64_e64_gfx10
        (0x02f,  48, 40702), // V_CMP_TRU_F64_e64_gfx10
        (0x030,  48, 36751), // V_CMPX_F_F64_e64_gfx10
        (0x031,  48, 37486), // V_CMPX_LT_F64_e64_gfx10
        (0x032,  48, 36584), // V_CMPX_EQ_F64_e64_gfx10
        (0x033,  48, 37238), // V_CMPX_LE_F64_e64_gfx10
        (0x034,  48, 37052), // V_CMPX_GT_F64_e64_gfx10
        (0x035,  48, 37424), // V_CMPX_LG_F64_e64_gfx10
        (0x036,  48, 36866), // V_CMPX_GE_F64_e64_gfx10
        (0x037,  48, 38168), // V_CMPX_O_F64_e64_gfx10
        (0x038,  48, 38326), // V_CMPX_U_F64_e64_gfx10
        (0x039,  48, 37858), // V_CMPX_NGE_F64_e64_gfx10
        (0x03a,  48, 38044), // V_CMPX_NLG_F64_e64_gfx10
        (0x03b,  48, 37920), // V_CMPX_NGT_F64_e64_gfx10
        (0x03c,  48, 37982), // V_CMPX_NLE_F64_e64_gfx10
        (0x03d,  48, 37672), // V_CMPX_NEQ_F64_e64_gfx10
        (0x03e,  48, 38106), // V_CMPX_NLT_F64_e64_gfx10
        (0x03f,  48, 38192), // V_CMPX_TRU_F64_e64_gfx10
        (0x080,  49, 38745), // V_CMP_F_I32_e64_gfx10
        (0x081,  49, 39805), // V_CMP_LT_I32_e64_gfx10
        (0x082,  49, 38571), // V_CMP_EQ_I32_e64_gfx10
        (0x083,  49, 39461), // V_CMP_LE_I32_e64_gfx10
        (0x084,  49, 39203), // V_CMP_GT_I32_e64_gfx10
        (0x085,  49, 40063), // V_CMP_NE_I32_e64_gfx10
        (0x086,  49, 38945), // V_CMP_GE_I32_e64_gfx10
        (0x087,  49, 40753), // V_CMP_T_I32_e64_gfx10
        (0x088,  50, 38399), // V_CMP_CLASS_F32_e64_gfx10
        (0x089,  49, 39739), // V_CMP_LT_I16_e64_gfx10
        (0x08a,  49, 38505), // V_CMP_EQ_I16_e64_gfx10
        (0x08b,  49, 39395), // V_CMP_LE_I16_e64_gfx10
        (0x08c,  49, 39137), // V_CMP_GT_I16_e64_gfx10
        (0x08d,  49, 39997), // V_CMP_NE_I16_e64_gfx10
        (0x08e,  49, 38879), // V_CMP_GE_I16_e64_gfx10
        (0x08f,  50, 38333), // V_CMP_CLASS_F16_e64_gfx10
        (0x090,  49, 36767), // V_CMPX_F_I32_e64_gfx10
        (0x091,  49, 37535), // V_CMPX_LT_I32_e64_gfx10
        (0x092,  49, 36633), // V_CMPX_EQ_I32_e64_gfx10
        (0x093,  49, 37287), // V_CMPX_LE_I32_e64_gfx10
        (0x094,  49, 37101), // V_CMPX_GT_I32_e64_gfx10
        (0x095,  49, 37721), // V_CMPX_NE_I32_e64_gfx10
        (0x096,  49, 36915), // V_CMPX_GE_I32_e64_gfx10
        (0x097,  49, 38227), // V_CMPX_T_I32_e64_gfx10
        (0x098,  51, 36509), // V_CMPX_CLASS_F32_e64_gfx10
        (0x099,  49, 37493), // V_CMPX_LT_I16_e64_gfx10
        (0x09a,  49, 36591), // V_CMPX_EQ_I16_e64_gfx10
        (0x09b,  49, 37245), // V_CMPX_LE_I16_e64_gfx10
        (0x09c,  49, 37059), // V_CMPX_GT_I16_e64_gfx10
        (0x09d,  49, 37679), // V_CMPX_NE_I16_e64_gfx10
        (0x09e,  49, 36873), // V_CMPX_GE_I16_e64_gfx10
        (0x09f,  51, 36467), // V_CMPX_CLASS_F16_e64_gfx10
        (0x0a0,  49, 38756), // V_CMP_F_I64_e64_gfx10
        (0x0a1,  49, 39818), // V_CMP_LT_I64_e64_gfx10
        (0x0a2,  49, 38584), // V_CMP_EQ_I64_e64_gfx10
        (0x0a3,  49, 39474), // V_CMP_LE_I64_e64_gfx10
        (0x0a4,  49, 39216), // V_CMP_GT_I64_e64_gfx10
        (0x0a5,  49, 40076), // V_CMP_NE_I64_e64_gfx10
        (0x0a6,  49, 38958), // V_CMP_GE_I64_e64_gfx10
        (0x0a7,  49, 40764), // V_CMP_T_I64_e64_gfx10
        (0x0a8,  50, 38412), // V_CMP_CLASS_F64_e64_gfx10
        (0x0a9,  49, 39825), // V_CMP_LT_U16_e64_gfx10
        (0x0aa,  49, 38591), // V_CMP_EQ_U16_e64_gfx10
        (0x0ab,  49, 39481), // V_CMP_LE_U16_e64_gfx10
        (0x0ac,  49, 39223), // V_CMP_GT_U16_e64_gfx10
        (0x0ad,  49, 40083), // V_CMP_NE_U16_e64_gfx10
        (0x0ae,  49, 38965), // V_CMP_GE_U16_e64_gfx10
        (0x0b0,  49, 36778), // V_CMPX_F_I64_e64_gfx10
        (0x0b1,  49, 37548), // V_CMPX_LT_I64_e64_gfx10
        (0x0b2,  49, 36646), // V_CMPX_EQ_I64_e64_gfx10
        (0x0b3,  49, 37300), // V_CMPX_LE_I64_e64_gfx10
        (0x0b4,  49, 37114), // V_CMPX_GT_I64_e64_gfx10
        (0x0b5,  49, 37734), // V_CMPX_NE_I64_e64_gfx10
        (0x0b6,  49, 36928), // V_CMPX_GE_I64_e64_gfx10
        (0x0b7,  49, 38238), // V_CMPX_T_I64_e64_gfx10
        (0x0b8,  51, 36522), // V_CMPX_CLASS_F64_e64_gfx10
        (0x0b9,  49, 37555), // V_CMPX_LT_U16_e64_gfx10
        (0x0ba,  49, 36653), // V_CMPX_EQ_U16_e64_gfx10
        (0x0bb,  49, 37307), // V_CMPX_LE_U16_e64_gfx10
        (0x0bc,  49, 37121), // V_CMPX_GT_U16_e64_gfx10
        (0x0bd,  49, 37741), // V_CMPX_NE_U16_e64_gfx10
        (0x0be,  49, 36935), // V_CMPX_GE_U16_e64_gfx10
        (0x0c0,  49, 38776), // V_CMP_F_U32_e64_gfx10
        (0x0c1,  49, 39891), // V_CMP_LT_U32_e64_gfx10
        (0x0c2,  49, 38657), // V_CMP_EQ_U32_e64_gfx10
        (0x0c3,  49, 39547), // V_CMP_LE_U32_e64_gfx10
        (0x0c4,  49, 39289), // V_CMP_GT_U32_e64_gfx10
        (0x0c5,  49, 40149), // V_CMP_NE_U32_e64_gfx10
        (0x0c6,  49, 39031), // V_CMP_GE_U32_e64_gfx10
        (0x0c7,  49, 40784), // V_CMP_T_U32_e64_gfx10
        (0x0c8,  48, 38677), // V_CMP_F_F16_e64_gfx10
        (0x0c9,  48, 39653), // V_CMP_LT_F16_e64_gfx10
        (0x0ca,  48, 38419), // V_CMP_EQ_F16_e64_gfx10
        (0x0cb,  48, 39309), // V_CMP_LE_F16_e64_gfx10
        (0x0cc,  48, 39051), // V_CMP_GT_F16_e64_gfx10
        (0x0cd,  48, 39567), // V_CMP_LG_F16_e64_gfx10
        (0x0ce,  48, 38793), // V_CMP_GE_F16_e64_gfx10
        (0x0cf,  48, 40599), // V_CMP_O_F16_e64_gfx10
        (0x0d0,  49, 36794), // V_CMPX_F_U32_e64_gfx10
        (0x0d1,  49, 37597), // V_CMPX_LT_U32_e64_gfx10
        (0x0d2,  49, 36695), // V_CMPX_EQ_U32_e64_gfx10
        (0x0d3,  49, 37349), // V_CMPX_LE_U32_e64_gfx10
        (0x0d4,  49, 37163), // V_CMPX_GT_U32_e64_gfx10
        (0x0d5,  49, 37783), // V_CMPX_NE_U32_e64_gfx10
        (0x0d6,  49, 36977), // V_CMPX_GE_U32_e64_gfx10
        (0x0d7,  49, 38254), // V_CMPX_T_U32_e64_gfx10
        (0x0d8,  48, 36715), // V_CMPX_F_F16_e64_gfx10
        (0x0d9,  48, 37431), // V_CMPX_LT_F16_e64_gfx10
        (0x0da,  48, 36529), // V_CMPX_EQ_F16_e64_gfx10
        (0x0db,  48, 37183), // V_CMPX_LE_F16_e64_gfx10
        (0x0dc,  48, 36997), // V_CMPX_GT_F16_e64_gfx10
        (0x0dd,  48, 37369), // V_CMPX_LG_F16_e64_gfx10
        (0x0de,  48, 36811), // V_CMPX_GE_F16_e64_gfx10
        (0x0df,  48, 38113), // V_CMPX_O_F16_e64_gfx10
        (0x0e0,  49, 38787), // V_CMP_F_U64_e64_gfx10
        (0x0e1,  49, 39904), // V_CMP_LT_U64_e64_gfx10
        (0x0e2,  49, 38670), // V_CMP_EQ_U64_e64_gfx10
        (0x0e3,  49, 39560), // V_CMP_LE_U64_e64_gfx10
        (0x0e4,  49, 39302), // V_CMP_GT_U64_e64_gfx10
        (0x0e5,  49, 40162), // V_CMP_NE_U64_e64_gfx10
        (0x0e6,  49, 39044), // V_CMP_GE_U64_e64_gfx10
        (0x0e7,  49, 40795), // V_CMP_T_U64_e64_gfx10
        (0x0e8,  48, 40801), // V_CMP_U_F16_e64_gfx10
        (0x0e9,  48, 40169), // V_CMP_NGE_F16_e64_gfx10
        (0x0ea,  48, 40427), // V_CMP_NLG_F16_e64_gfx10
        (0x0eb,  48, 40255), // V_CMP_NGT_F16_e64_gfx10
        (0x0ec,  48, 40341), // V_CMP_NLE_F16_e64_gfx10
        (0x0ed,  48, 39911), // V_CMP_NEQ_F16_e64_gfx10
        (0x0ee,  48, 40513), // V_CMP_NLT_F16_e64_gfx10
        (0x0ef,  48, 40685), // V_CMP_TRU_F16_e64_gfx10
        (0x0f0,  49, 36805), // V_CMPX_F_U64_e64_gfx10
        (0x0f1,  49, 37610), // V_CMPX_LT_U64_e64_gfx10
        (0x0f2,  49, 36708), // V_CMPX_EQ_U64_e64_gfx10
        (0x0f3,  49, 37362), // V_CMPX_LE_U64_e64_gfx10
        (0x0f4,  49, 37176), // V_CMPX_GT_U64_e64_gfx10
        (0x0f5,  49, 37796), // V_CMPX_NE_U64_e64_gfx10
        (0x0f6,  49, 36990), // V_CMPX_GE_U64_e64_gfx10
        (0x0f7,  49, 38265), // V_CMPX_T_U64_e64_gfx10
        (0x0f8,  48, 38271), // V_CMPX_U_F16_e64_gfx10
        (0x0f9,  48, 37803), // V_CMPX_NGE_F16_e64_gfx10
        (0x0fa,  48, 37989), // V_CMPX_NLG_F16_e64_gfx10
        (0x0fb,  48, 37865), // V_CMPX_NGT_F16_e64_gfx10
        (0x0fc,  48, 37927), // V_CMPX_NLE_F16_e64_gfx10
        (0x0fd,  48, 37617), // V_CMPX_NEQ_F16_e64_gfx10
        (0x0fe,  48, 38051), // V_CMPX_NLT_F16_e64_gfx10
        (0x0ff,  48, 38175), // V_CMPX_TRU_F16_e64_gfx10
        (0x101,  52, 40925), // V_CNDMASK_B32_e64_gfx10
        (0x103,  53, 35912), // V_ADD_F32_e64_gfx10
        (0x104,  53, 46871), // V_SUB_F32_e64_gfx10
        (0x105,  53, 46739), // V_SUBREV_F32_e64_gfx10
        (0x106,  54, 43781), // V_FMAC_LEGACY_F32_e64_gfx10
        (0x106,  55, 44397), // V_MAC_LEGACY_F32_e64_gfx10
        (0x107,  53, 45721), // V_MUL_LEGACY_F32_e64_gfx10
        (0x108,  53, 45613), // V_MUL_F32_e64_gfx10
        (0x109,  56, 45707), // V_MUL_I32_I24_e64_gfx10
        (0x10a,  49, 45645), // V_MUL_HI_I32_I24_e64_gfx10
        (0x10b,  56, 45772), // V_MUL_U32_U24_e64_gfx10
        (0x10c,  49, 45676), // V_MUL_HI_U32_U24_e64_gfx10
        (0x10f,  53, 45278), // V_MIN_F32_e64_gfx10
        (0x110,  53, 44679), // V_MAX_F32_e64_gfx10
        (0x111,  49, 45323), // V_MIN_I32_e64_gfx10
        (0x112,  49, 44724), // V_MAX_I32_e64_gfx10
        (0x113,  49, 45391), // V_MIN_U32_e64_gfx10
        (0x114,  49, 44792), // V_MAX_U32_e64_gfx10
        (0x116,  49, 44364), // V_LSHRREV_B32_e64_gfx10
        (0x118,  49, 36129), // V_ASHRREV_I32_e64_gfx10
        (0x11a,  49, 44293), // V_LSHLREV_B32_e64_gfx10
        (0x11b,  49, 36079), // V_AND_B32_e64_gfx10
        (0x11c,  49, 45882), // V_OR_B32_e64_gfx10
        (0x11d,  49, 47270), // V_XOR_B32_e64_gfx10
        (0x11e,  49, 47228), // V_XNOR_B32_e64_gfx10
        (0x11f,  55, 44391), // V_MAC_F32_e64_gfx10
        (0x125,  56, 35998), // V_ADD_NC_U32_e64_gfx10
        (0x126,  56, 46929), // V_SUB_NC_U32_e64_gfx10
        (0x127,  56, 46762), // V_SUBREV_NC_U32_e64_gfx10
        (0x128,  57, 35845), // V_ADD_CO_CI_U32_e64_gfx10
        (0x129,  57, 46804), // V_SUB_CO_CI_U32_e64_gfx10
        (0x12a,  57, 46672), // V_SUBREV_CO_CI_U32_e64_gfx10
        (0x12b,  53, 43768), // V_FMAC_F32_e64_gfx10
        (0x12f,  53, 41703), // V_CVT_PKRTZ_F16_F32_e64_gfx10
        (0x132,  53, 35867), // V_ADD_F16_e64_gfx10
        (0x133,  53, 46826), // V_SUB_F16_e64_gfx10
        (0x134,  53, 46694), // V_SUBREV_F16_e64_gfx10
        (0x135,  53, 45568), // V_MUL_F16_e64_gfx10
        (0x136,  53, 43728), // V_FMAC_F16_e64_gfx10
        (0x139,  53, 44663), // V_MAX_F16_e64_gfx10
        (0x13a,  53, 45262), // V_MIN_F16_e64_gfx10
        (0x13b,  53, 44125), // V_LDEXP_F16_e64_gfx10
        (0x140,  58, 43826), // V_FMA_LEGACY_F32_gfx10
        (0x140,  59, 44459), // V_MAD_LEGACY_F32_gfx10
        (0x141,  59, 44413), // V_MAD_F32_gfx10
        (0x142,  60, 44451), // V_MAD_I32_I24_gfx10
        (0x143,  60, 44506), // V_MAD_U32_U24_gfx10
        (0x144,  61, 41023), // V_CUBEID_F32_gfx10
        (0x145,  61, 41041), // V_CUBESC_F32_gfx10
        (0x146,  61, 41050), // V_CUBETC_F32_gfx10
        (0x147,  61, 41032), // V_CUBEMA_F32_gfx10
        (0x148,  62, 36179), // V_BFE_U32_gfx10
        (0x149,  62, 36170), // V_BFE_I32_gfx10
        (0x14a,  62, 36188), // V_BFI_B32_gfx10
        (0x14b,  61, 43815), // V_FMA_F32_gfx10
        (0x14c,  61, 43822), // V_FMA_F64_gfx10
        (0x14d,  62, 44177), // V_LERP_U8_gfx10
        (0x14e,  60, 36032), // V_ALIGNBIT_B32_opsel_gfx10
        (0x14f,  60, 36048), // V_ALIGNBYTE_B32_opsel_gfx10
        (0x150,  61, 45549), // V_MULLIT_F32_gfx10
        (0x151,  61, 45125), // V_MIN3_F32_gfx10
        (0x152,  62, 45148), // V_MIN3_I32_gfx10
        (0x153,  62, 45180), // V_MIN3_U32_gfx10
        (0x154,  61, 44526), // V_MAX3_F32_gfx10
        (0x155,  62, 44549), // V_MAX3_I32_gfx10
        (0x156,  62, 44581), // V_MAX3_U32_gfx10
        (0x157,  61, 44833), // V_MED3_F32_gfx10
        (0x158,  62, 44856), // V_MED3_I32_gfx10
        (0x159,  62, 44888), // V_MED3_U32_gfx10
        (0x15a,  60, 46383), // V_SAD_U8_gfx10
        (0x15b,  60, 46356), // V_SAD_HI_U8_gfx10
        (0x15c,  60, 46365), // V_SAD_U16_gfx10
        (0x15d,  60, 46374), // V_SAD_U32_gfx10
        (0x15e,  63, 41885), // V_CVT_PK_U8_F32_gfx10
        (0x15f,  61, 42143), // V_DIV_FIXUP_F32_gfx10
        (0x160,  61, 42150), // V_DIV_FIXUP_F64_gfx10
        (0x164,  53, 35925), // V_ADD_F64_gfx10
        (0x165,  53, 45626), // V_MUL_F64_gfx10
        (0x166,  53, 45286), // V_MIN_F64_gfx10
        (0x167,  53, 44687), // V_MAX_F64_gfx10
        (0x168,  53, 44168), // V_LDEXP_F64_gfx10
        (0x169,  49, 45753), // V_MUL_LO_U32_gfx10
        (0x16a,  49, 45688), // V_MUL_HI_U32_gfx10
        (0x16b,  64, 45728), // V_MUL_LO_I32_gfx10
        (0x16c,  49, 45657), // V_MUL_HI_I32_gfx10
        (0x16d,  61, 42168), // V_DIV_SCALE_F32_gfx10
        (0x16e,  61, 42175), // V_DIV_SCALE_F64_gfx10
        (0x16f,  61, 42156), // V_DIV_FMAS_F32_gfx10
        (0x170,  61, 42163), // V_DIV_FMAS_F64_gfx10
        (0x171,  60, 45540), // V_MSAD_U8_gfx10
        (0x172,  60, 46068), // V_QSAD_PK_U16_U8_gfx10
        (0x173,  60, 45526), // V_MQSAD_PK_U16_U8_gfx10
        (0x174,  53, 47037), // V_TRIG_PREOP_F64_gfx10
        (0x175,  60, 45531), // V_MQSAD_U32_U8_gfx10
        (0x176,  57, 44511), // V_MAD_U64_U32_gfx10
        (0x177,  57, 44454), // V_MAD_I64_I32_gfx10
        (0x178,  62, 47241), // V_XOR3_B32_gfx10
        (0x180,  65, 45790), // V_NOP_e64_gfx10
        (0x181,  66, 45509), // V_MOV_B32_e64_gfx10
        (0x183,  67, 41551), // V_CVT_I32_F64_e64_gfx10
        (0x184,  68, 41443), // V_CVT_F64_I32_e64_gfx10
        (0x185,  68, 41294), // V_CVT_F32_I32_e64_gfx10
        (0x186,  68, 41318), // V_CVT_F32_U32_e64_gfx10
        (0x187,  67, 42081), // V_CVT_U32_F32_e64_gfx10
        (0x188,  67, 41535), // V_CVT_I32_F32_e64_gfx10
        (0x18a,  67, 41095), // V_CVT_F16_F32_e64_gfx10
        (0x18b,  67, 41237), // V_CVT_F32_F16_e64_gfx10
        (0x18c,  69, 41894), // V_CVT_RPI_I32_F32_e64_gfx10
        (0x18d,  69, 41479), // V_CVT_FLR_I32_F32_e64_gfx10
        (0x18e,  68, 41676), // V_CVT_OFF_F32_I4_e64_gfx10
        (0x18f,  67, 41251), // V_CVT_F32_F64_e64_gfx10
        (0x190,  67, 41430), // V_CVT_F64_F32_e64_gfx10
        (0x191,  68, 41342), // V_CVT_F32_UBYTE0_e64_gfx10
        (0x192,  68, 41366), // V_CVT_F32_UBYTE1_e64_gfx10
        (0x193,  68, 41390), // V_CVT_F32_UBYTE2_e64_gfx10
        (0x194,  68, 41414), // V_CVT_F32_UBYTE3_e64_gfx10
        (0x195,  67, 42097), // V_CVT_U32_F64_e64_gfx10
        (0x196,  68, 41456), // V_CVT_F64_U32_e64_gfx10
        (0x197,  67, 47106), // V_TRUNC_F64_e64_gfx10
        (0x198,  67, 36302), // V_CEIL_F64_e64_gfx10
        (0x199,  67, 46258), // V_RNDNE_F64_e64_gfx10
        (0x19a,  67, 43708), // V_FLOOR_F64_e64_gfx10
        (0x19b,  65, 45939), // V_PIPEFLUSH_e64_gfx10
        (0x1a0,  67, 43910), // V_FRACT_F32_e64_gfx10
        (0x1a1,  67, 47090), // V_TRUNC_F32_e64_gfx10
        (0x1a2,  67, 36286), // V_CEIL_F32_e64_gfx10
        (0x1a3,  67, 46242), // V_RNDNE_F32_e64_gfx10
        (0x1a4,  67, 43692), // V_FLOOR_F32_e64_gfx10
        (0x1a5,  67, 43591), // V_EXP_F32_e64_gfx10
        (0x1a7,  67, 44244), // V_LOG_F32_e64_gfx10
        (0x1aa,  67, 46137), // V_RCP_F32_e64_gfx10
        (0x1ab,  67, 46172), // V_RCP_IFLAG_F32_e64_gfx10
        (0x1ae,  67, 46329), // V_RSQ_F32_e64_gfx10
        (0x1af,  67, 46151), // V_RCP_F64_e64_gfx10
        (0x1b1,  67, 46343), // V_RSQ_F64_e64_gfx10
        (0x1b3,  67, 46608), // V_SQRT_F32_e64_gfx10
        (0x1b4,  67, 46622), // V_SQRT_F64_e64_gfx10
        (0x1b5,  67, 46510), // V_SIN_F32_e64_gfx10
        (0x1b6,  67, 40997), // V_COS_F32_e64_gfx10
        (0x1b7,  66, 45838), // V_NOT_B32_e64_gfx10
        (0x1b8,  66, 36217), // V_BFREV_B32_e64_gfx10
        (0x1b9,  66, 43624), // V_FFBH_U32_e64_gfx10
        (0x1ba,  66, 43636), // V_FFBL_B32_e64_gfx10
        (0x1bb,  66, 43612), // V_FFBH_I32_e64_gfx10
        (0x1bc,  67, 43997), // V_FREXP_EXP_I32_F64_e64_gfx10
        (0x1bd,  67, 44068), // V_FREXP_MANT_F64_e64_gfx10
        (0x1be,  67, 43926), // V_FRACT_F64_e64_gfx10
        (0x1bf,  69, 43981), // V_FREXP_EXP_I32_F32_e64_gfx10
        (0x1c0,  67, 44052), // V_FREXP_MANT_F32_e64_gfx10
        (0x1c1,  65, 36310), // V_CLREXCP_e64_gfx10
        (0x1c2,  66, 45416), // V_MOVRELD_B32_e64_gfx10
        (0x1c3,  66, 45475), // V_MOVRELS_B32_e64_gfx10
        (0x1c4,  66, 45454), // V_MOVRELSD_B32_e64_gfx10
        (0x1c8,  66, 45435), // V_MOVRELSD_2_B32_e64_gfx10
        (0x1d0,  68, 41176), // V_CVT_F16_U16_e64_gfx10
        (0x1d1,  68, 41142), // V_CVT_F16_I16_e64_gfx10
        (0x1d2,  67, 42060), // V_CVT_U16_F16_e64_gfx10
        (0x1d3,  67, 41514), // V_CVT_I16_F16_e64_gfx10
        (0x1d4,  67, 46092), // V_RCP_F16_e64_gfx10
        (0x1d5,  67, 46563), // V_SQRT_F16_e64_gfx10
        (0x1d6,  67, 46284), // V_RSQ_F16_e64_gfx10
        (0x1d7,  67, 44199), // V_LOG_F16_e64_gfx10
        (0x1d8,  67, 43546), // V_EXP_F16_e64_gfx10
        (0x1d9,  67, 44031), // V_FREXP_MANT_F16_e64_gfx10
        (0x1da,  67, 43960), // V_FREXP_EXP_I16_F16_e64_gfx10
        (0x1db,  67, 43647), // V_FLOOR_F16_e64_gfx10
        (0x1dc,  67, 36241), // V_CEIL_F16_e64_gfx10
        (0x1dd,  67, 47069), // V_TRUNC_F16_e64_gfx10
        (0x1de,  67, 46221), // V_RNDNE_F16_e64_gfx10
        (0x1df,  67, 43889), // V_FRACT_F16_e64_gfx10
        (0x1e0,  67, 46489), // V_SIN_F16_e64_gfx10
        (0x1e1,  67, 40976), // V_COS_F16_e64_gfx10
        (0x1e2,  66, 46439), // V_SAT_PK_U8_I16_e64_gfx10
        (0x1e3,  67, 41621), // V_CVT_NORM_I16_F16_e64_gfx10
        (0x1e4,  67, 41655), // V_CVT_NORM_U16_F16_e64_gfx10
        (0x200,  70, 44096), // V_INTERP_P1_F32_e64_gfx10
        (0x201,  70, 44108), // V_INTERP_P2_F32_e64_gfx10
        (0x202,  71, 44074), // V_INTERP_MOV_F32_e64_gfx10
        (0x2ff,  49, 44306), // V_LSHLREV_B64_gfx10
        (0x300,  49, 44376), // V_LSHRREV_B64_gfx10
        (0x301,  49, 36141), // V_ASHRREV_I64_gfx10
        (0x303,  72, 35978), // V_ADD_NC_U16_gfx10
        (0x304,  72, 46909), // V_SUB_NC_U16_gfx10
        (0x305,  72, 45740), // V_MUL_LO_U16_gfx10
        (0x307,  72, 44339), // V_LSHRREV_B16_gfx10
        (0x308,  72, 36104), // V_ASHRREV_I16_gfx10
        (0x309,  72, 44767), // V_MAX_U16_gfx10
        (0x30a,  72, 44699), // V_MAX_I16_gfx10
        (0x30b,  72, 45366), // V_MIN_U16_gfx10
        (0x30c,  72, 45298), // V_MIN_I16_gfx10
        (0x30d,  72, 35964), // V_ADD_NC_I16_gfx10
        (0x30e,  72, 46895), // V_SUB_NC_I16_gfx10
        (0x30f,  73, 35857), // V_ADD_CO_U32_e64_gfx10
        (0x310,  73, 46816), // V_SUB_CO_U32_e64_gfx10
        (0x311,  74, 45902), // V_PACK_B32_F16_gfx10
        (0x312,  74, 41687), // V_CVT_PKNORM_I16_F16_gfx10
        (0x313,  74, 41693), // V_CVT_PKNORM_U16_F16_gfx10
        (0x314,  72, 44268), // V_LSHLREV_B16_gfx10
        (0x319,  73, 46684), // V_SUBREV_CO_U32_e64_gfx10
        (0x340,  60, 44483), // V_MAD_U16_gfx10
        (0x342,  75, 44089), // V_INTERP_P1LL_F16_gfx10
        (0x343,  76, 44091), // V_INTERP_P1LV_F16_gfx10
        (0x344,  62, 45931), // V_PERM_B32_gfx10
        (0x345,  62, 47211), // V_XAD_U32_gfx10
        (0x346,  62, 44314), // V_LSHL_ADD_U32_gfx10
        (0x347,  62, 35938), // V_ADD_LSHL_U32_gfx10
        (0x34b,  61, 43806), // V_FMA_F16_gfx10
        (0x351,  61, 45117), // V_MIN3_F16_gfx10
        (0x352,  60, 45140), // V_MIN3_I16_gfx10
        (0x353,  60, 45172), // V_MIN3_U16_gfx10
        (0x354,  61, 44518), // V_MAX3_F16_gfx10
        (0x355,  60, 44535), // V_MAX3_I16_gfx10
        (0x356,  60, 44567), // V_MAX3_U16_gfx10
        (0x357,  61, 44825), // V_MED3_F16_gfx10
        (0x358,  60, 44842), // V_MED3_I16_gfx10
        (0x359,  60, 44880), // V_MED3_U16_gfx10
        (0x35a,  77, 44105), // V_INTERP_P2_F16_gfx10
        (0x35e,  60, 44428), // V_MAD_I16_gfx10
        (0x35f,  61, 42138), // V_DIV_FIXUP_F16_gfx10
        (0x360,  49, 46189), // V_READLANE_B32_gfx10
        (0x361,  49, 47202), // V_WRITELANE_B32_gfx10
        (0x362,  53, 44159), // V_LDEXP_F32_e64_gfx10
        (0x363,  49, 36196), // V_BFM_B32_e64_gfx10
        (0x364,  49, 36159), // V_BCNT_U32_B32_e64_gfx10
        (0x365,  49, 44817), // V_MBCNT_LO_U32_B32_e64_gfx10
        (0x366,  49, 44807), // V_MBCNT_HI_U32_B32_e64_gfx10
        (0x368,  48, 41690), // V_CVT_PKNORM_I16_F32_e64_gfx10
        (0x369,  48, 41696), // V_CVT_PKNORM_U16_F32_e64_gfx10
        (0x36a,  49, 41874), // V_CVT_PK_U16_U32_e64_gfx10
        (0x36b,  49, 41810), // V_CVT_PK_I16_I32_e64_gfx10
        (0x36d,  62, 35808), // V_ADD3_U32_gfx10
        (0x36f,  62, 44328), // V_LSHL_OR_B32_gfx10
        (0x371,  62, 36093), // V_AND_OR_B32_gfx10
        (0x372,  62, 45852), // V_OR3_B32_gfx10
        (0x373,  60, 44498), // V_MAD_U32_U16_gfx10
        (0x375,  60, 44443), // V_MAD_I32_I16_gfx10
        (0x376,  56, 46902), // V_SUB_NC_I32_gfx10
        (0x377,  62, 45906), // V_PERMLANE16_B32_gfx10
        (0x378,  62, 45918), // V_PERMLANEX16_B32_gfx10
        (0x37f,  56, 35971), // V_ADD_NC_I32_gfx10
    ] },
    // VOP3P
    Format { prefix: "11001100", opcode: Field::bits(23, 16), rows: &[
        (0x000,  61, 45990), // V_PK_MAD_I16_gfx10
        (0x001,  78, 46044), // V_PK_MUL_LO_U16_gfx10
        (0x002,  78, 45949), // V_PK_ADD_I16_gfx10
        (0x003,  78, 46048), // V_PK_SUB_I16_gfx10
        (0x004,  78, 45982), // V_PK_LSHLREV_B16_gfx10
        (0x005,  78, 45986), // V_PK_LSHRREV_B16_gfx10
        (0x006,  78, 45961), // V_PK_ASHRREV_I16_gfx10
        (0x007,  78, 46007), // V_PK_MAX_I16_gfx10
        (0x008,  78, 46026), // V_PK_MIN_I16_gfx10
        (0x009,  61, 45994), // V_PK_MAD_U16_gfx10
        (0x00a,  78, 45957), // V_PK_ADD_U16_gfx10
        (0x00b,  78, 46052), // V_PK_SUB_U16_gfx10
        (0x00c,  78, 46013), // V_PK_MAX_U16_gfx10
        (0x00d,  78, 46032), // V_PK_MIN_U16_gfx10
        (0x00e,  61, 45976), // V_PK_FMA_F16_gfx10
        (0x00f,  78, 45943), // V_PK_ADD_F16_gfx10
        (0x010,  78, 46038), // V_PK_MUL_F16_gfx10
        (0x011,  78, 46023), // V_PK_MIN_F16_gfx10
        (0x012,  78, 46004), // V_PK_MAX_F16_gfx10
        (0x013,  79, 42228), // V_DOT2_F32_F16_gfx10
        (0x014,  79, 42232), // V_DOT2_I32_I16_gfx10
        (0x015,  79, 42234), // V_DOT2_U32_U16_gfx10
        (0x016,  80, 42254), // V_DOT4_I32_I8_gfx10
        (0x017,  80, 42258), // V_DOT4_U32_U8_gfx10
        (0x018,  80, 42268), // V_DOT8_I32_I4_gfx10
        (0x019,  80, 42272), // V_DOT8_U32_U4_gfx10
        (0x020,  61, 43856), // V_FMA_MIX_F32_gfx10
        (0x021,  61, 43845), // V_FMA_MIXLO_F16_gfx10
        (0x022,  61, 43834), // V_FMA_MIXHI_F16_gfx10
    ] },
    // DS
    Format { prefix: "110110", opcode: Field::bits(25, 18), rows: &[
        (0x000,  81, 15253), // DS_ADD_U32_gfx10
        (0x001,  81, 15909), // DS_SUB_U32_gfx10
        (0x002,  81, 15874), // DS_RSUB_U32_gfx10
        (0x003,  81, 15457), // DS_INC_U32_gfx10
        (0x004,  81, 15400), // DS_DEC_U32_gfx10
        (0x005,  81, 15581), // DS_MIN_I32_gfx10
        (0x006,  81, 15485), // DS_MAX_I32_gfx10
        (0x007,  81, 15653), // DS_MIN_U32_gfx10
        (0x008,  81, 15557), // DS_MAX_U32_gfx10
        (0x009,  81, 15265), // DS_AND_B32_gfx10
        (0x00a,  81, 15702), // DS_OR_B32_gfx10
        (0x00b,  81, 16056), // DS_XOR_B32_gfx10
        (0x00c,  82, 15665), // DS_MSKOR_B32_gfx10
        (0x00d,  81, 15980), // DS_WRITE_B32_gfx10
        (0x00e,  82, 15946), // DS_WRITE2_B32_gfx10
        (0x00f,  82, 15932), // DS_WRITE2ST64_B32_gfx10
        (0x010,  82, 15326), // DS_CMPST_B32_gfx10
        (0x011,  82, 15336), // DS_CMPST_F32_gfx10
        (0x012,  81, 15569), // DS_MIN_F32_gfx10
        (0x013,  81, 15473), // DS_MAX_F32_gfx10
        (0x014,  83, 15693), // DS_NOP_gfx10
        (0x015,  81, 15214), // DS_ADD_F32_gfx10
        (0x018,  84, 15429), // DS_GWS_SEMA_RELEASE_ALL_gfx10
        (0x019,  85, 15417), // DS_GWS_INIT_gfx10
        (0x01a,  84, 15433), // DS_GWS_SEMA_V_gfx10
        (0x01b,  85, 15421), // DS_GWS_SEMA_BR_gfx10
        (0x01c,  84, 15425), // DS_GWS_SEMA_P_gfx10
        (0x01d,  85, 15413), // DS_GWS_BARRIER_gfx10
        (0x01e,  81, 15996), // DS_WRITE_B8_gfx10
        (0x01f,  81, 15974), // DS_WRITE_B16_gfx10
        (0x020,  86, 15231), // DS_ADD_RTN_U32_gfx10
        (0x021,  86, 15889), // DS_SUB_RTN_U32_gfx10
        (0x022,  86, 15854), // DS_RSUB_RTN_U32_gfx10
        (0x023,  86, 15437), // DS_INC_RTN_U32_gfx10
        (0x024,  86, 15380), // DS_DEC_RTN_U32_gfx10
        (0x025,  86, 15607), // DS_MIN_RTN_I32_gfx10
        (0x026,  86, 15511), // DS_MAX_RTN_I32_gfx10
        (0x027,  86, 15621), // DS_MIN_RTN_U32_gfx10
        (0x028,  86, 15525), // DS_MAX_RTN_U32_gfx10
        (0x029,  86, 15277), // DS_AND_RTN_B32_gfx10
        (0x02a,  86, 15714), // DS_OR_RTN_B32_gfx10
        (0x02b,  86, 16068), // DS_XOR_RTN_B32_gfx10
        (0x02c,  87, 15679), // DS_MSKOR_RTN_B32_gfx10
        (0x02d,  86, 16042), // DS_WRXCHG_RTN_B32_gfx10
        (0x02e,  87, 16028), // DS_WRXCHG2_RTN_B32_gfx10
        (0x02f,  87, 16014), // DS_WRXCHG2ST64_RTN_B32_gfx10
        (0x030,  87, 15346), // DS_CMPST_RTN_B32_gfx10
        (0x031,  87, 15356), // DS_CMPST_RTN_F32_gfx10
        (0x032,  86, 15593), // DS_MIN_RTN_F32_gfx10
        (0x033,  86, 15497), // DS_MAX_RTN_F32_gfx10
        (0x034,  87, 15926), // DS_WRAP_RTN_B32_gfx10
        (0x035,  88, 15921), // DS_SWIZZLE_B32_gfx10
        (0x036,  88, 15784), // DS_READ_B32_gfx10
        (0x037,  88, 15762), // DS_READ2_B32_gfx10
        (0x038,  88, 15750), // DS_READ2ST64_B32_gfx10
        (0x039,  88, 15820), // DS_READ_I8_gfx10
        (0x03a,  88, 15848), // DS_READ_U8_gfx10
        (0x03b,  88, 15806), // DS_READ_I16_gfx10
        (0x03c,  88, 15834), // DS_READ_U16_gfx10
        (0x03d,  89, 15375), // DS_CONSUME_gfx10
        (0x03e,  89, 15297), // DS_APPEND_gfx10
        (0x03f,  90, 15698), // DS_ORDERED_COUNT_gfx10
        (0x040,  81, 15259), // DS_ADD_U64_gfx10
        (0x041,  81, 15915), // DS_SUB_U64_gfx10
        (0x042,  81, 15880), // DS_RSUB_U64_gfx10
        (0x043,  81, 15463), // DS_INC_U64_gfx10
        (0x044,  81, 15406), // DS_DEC_U64_gfx10
        (0x045,  81, 15587), // DS_MIN_I64_gfx10
        (0x046,  81, 15491), // DS_MAX_I64_gfx10
        (0x047,  81, 15659), // DS_MIN_U64_gfx10
        (0x048,  81, 15563), // DS_MAX_U64_gfx10
        (0x049,  81, 15271), // DS_AND_B64_gfx10
        (0x04a,  81, 15708), // DS_OR_B64_gfx10
        (0x04b,  81, 16062), // DS_XOR_B64_gfx10
        (0x04c,  82, 15672), // DS_MSKOR_B64_gfx10
        (0x04d,  81, 15986), // DS_WRITE_B64_gfx10
        (0x04e,  82, 15953), // DS_WRITE2_B64_gfx10
        (0x04f,  82, 15939), // DS_WRITE2ST64_B64_gfx10
        (0x050,  82, 15331), // DS_CMPST_B64_gfx10
        (0x051,  82, 15341), // DS_CMPST_F64_gfx10
        (0x052,  81, 15575), // DS_MIN_F64_gfx10
        (0x053,  81, 15479), // DS_MAX_F64_gfx10
        (0x055,  86, 15222), // DS_ADD_RTN_F32_gfx10
        (0x060,  86, 15238), // DS_ADD_RTN_U64_gfx10
        (0x061,  86, 15896), // DS_SUB_RTN_U64_gfx10
        (0x062,  86, 15861), // DS_RSUB_RTN_U64_gfx10
        (0x063,  86, 15444), // DS_INC_RTN_U64_gfx10
        (0x064,  86, 15387), // DS_DEC_RTN_U64_gfx10
        (0x065,  86, 15614), // DS_MIN_RTN_I64_gfx10
        (0x066,  86, 15518), // DS_MAX_RTN_I64_gfx10
        (0x067,  86, 15628), // DS_MIN_RTN_U64_gfx10
        (0x068,  86, 15532), // DS_MAX_RTN_U64_gfx10
        (0x069,  86, 15284), // DS_AND_RTN_B64_gfx10
        (0x06a,  86, 15721), // DS_OR_RTN_B64_gfx10
        (0x06b,  86, 16075), // DS_XOR_RTN_B64_gfx10
        (0x06c,  87, 15686), // DS_MSKOR_RTN_B64_gfx10
        (0x06d,  86, 16049), // DS_WRXCHG_RTN_B64_gfx10
        (0x06e,  87, 16035), // DS_WRXCHG2_RTN_B64_gfx10
        (0x06f,  87, 16021), // DS_WRXCHG2ST64_RTN_B64_gfx10
        (0x070,  87, 15351), // DS_CMPST_RTN_B64_gfx10
        (0x071,  87, 15361), // DS_CMPST_RTN_F64_gfx10
        (0x072,  86, 15600), // DS_MIN_RTN_F64_gfx10
        (0x073,  86, 15504), // DS_MAX_RTN_F64_gfx10
        (0x076,  88, 15793), // DS_READ_B64_gfx10
        (0x077,  88, 15768), // DS_READ2_B64_gfx10
        (0x078,  88, 15756), // DS_READ2ST64_B64_gfx10
        (0x07e,  86, 15366), // DS_CONDXCHG32_RTN_B64_gfx10
        (0x080,  91, 15247), // DS_ADD_SRC2_U32_gfx10
        (0x081,  91, 15903), // DS_SUB_SRC2_U32_gfx10
        (0x082,  91, 15868), // DS_RSUB_SRC2_U32_gfx10
        (0x083,  91, 15451), // DS_INC_SRC2_U32_gfx10
        (0x084,  91, 15394), // DS_DEC_SRC2_U32_gfx10
        (0x085,  91, 15641), // DS_MIN_SRC2_I32_gfx10
        (0x086,  91, 15545), // DS_MAX_SRC2_I32_gfx10
        (0x087,  91, 15647), // DS_MIN_SRC2_U32_gfx10
        (0x088,  91, 15551), // DS_MAX_SRC2_U32_gfx10
        (0x089,  91, 15291), // DS_AND_SRC2_B32_gfx10
        (0x08a,  91, 15728), // DS_OR_SRC2_B32_gfx10
        (0x08b,  91, 16082), // DS_XOR_SRC2_B32_gfx10
        (0x08d,  91, 16008), // DS_WRITE_SRC2_B32_gfx10
        (0x092,  91, 15635), // DS_MIN_SRC2_F32_gfx10
        (0x093,  91, 15539), // DS_MAX_SRC2_F32_gfx10
        (0x095,  91, 15245), // DS_ADD_SRC2_F32_gfx10
        (0x0a0,  81, 15992), // DS_WRITE_B8_D16_HI_gfx10
        (0x0a1,  81, 15970), // DS_WRITE_B16_D16_HI_gfx10
        (0x0a2,  88, 15844), // DS_READ_U8_D16_gfx10
        (0x0a3,  88, 15840), // DS_READ_U8_D16_HI_gfx10
        (0x0a4,  88, 15816), // DS_READ_I8_D16_gfx10
        (0x0a5,  88, 15812), // DS_READ_I8_D16_HI_gfx10
        (0x0a6,  88, 15830), // DS_READ_U16_D16_gfx10
        (0x0a7,  88, 15826), // DS_READ_U16_D16_HI_gfx10
        (0x0b0,  92, 15960), // DS_WRITE_ADDTID_B32_gfx10
        (0x0b1,  89, 15774), // DS_READ_ADDTID_B32_gfx10
        (0x0b2,  93, 15735), // DS_PERMUTE_B32_gfx10
        (0x0b3,  93, 15304), // DS_BPERMUTE_B32_gfx10
        (0x0c0,  91, 15250), // DS_ADD_SRC2_U64_gfx10
        (0x0c1,  91, 15906), // DS_SUB_SRC2_U64_gfx10
        (0x0c2,  91, 15871), // DS_RSUB_SRC2_U64_gfx10
        (0x0c3,  91, 15454), // DS_INC_SRC2_U64_gfx10
        (0x0c4,  91, 15397), // DS_DEC_SRC2_U64_gfx10
        (0x0c5,  91, 15644), // DS_MIN_SRC2_I64_gfx10
        (0x0c6,  91, 15548), // DS_MAX_SRC2_I64_gfx10
        (0x0c7,  91, 15650), // DS_MIN_SRC2_U64_gfx10
        (0x0c8,  91, 15554), // DS_MAX_SRC2_U64_gfx10
        (0x0c9,  91, 15294), // DS_AND_SRC2_B64_gfx10
        (0x0ca,  91, 15731), // DS_OR_SRC2_B64_gfx10
        (0x0cb,  91, 16085), // DS_XOR_SRC2_B64_gfx10
        (0x0cd,  91, 16011), // DS_WRITE_SRC2_B64_gfx10
        (0x0d2,  91, 15638), // DS_MIN_SRC2_F64_gfx10
        (0x0d3,  91, 15542), // DS_MAX_SRC2_F64_gfx10
        (0x0de,  81, 16002), // DS_WRITE_B96_gfx10
        (0x0df,  81, 15964), // DS_WRITE_B128_gfx10
        (0x0fe,  88, 15800), // DS_READ_B96_gfx10
        (0x0ff,  88, 15778), // DS_READ_B128_gfx10
    ] },
    // EXP
    Format { prefix: "111110", opcode: Field::ABSENT, rows: &[
        (0x000,  94, 16088), // EXP_DONE_gfx10
        (0x000,  95, 16097), // EXP_gfx10
    ] },
    // SMEM
    Format { prefix: "111101", opcode: Field::bits(25, 18), rows: &[
        (0x000,  96, 34852), // S_LOAD_DWORD_SGPR_gfx10
        (0x000,  97, 34846), // S_LOAD_DWORD_IMM_gfx10
        (0x000,  87, 34849), // S_LOAD_DWORD_SGPR_IMM_gfx10
        (0x001,  96, 34822), // S_LOAD_DWORDX2_SGPR_gfx10
        (0x001,  97, 34816), // S_LOAD_DWORDX2_IMM_gfx10
        (0x001,  87, 34819), // S_LOAD_DWORDX2_SGPR_IMM_gfx10
        (0x002,  96, 34832), // S_LOAD_DWORDX4_SGPR_gfx10
        (0x002,  97, 34826), // S_LOAD_DWORDX4_IMM_gfx10
        (0x002,  87, 34829), // S_LOAD_DWORDX4_SGPR_IMM_gfx10
        (0x003,  96, 34842), // S_LOAD_DWORDX8_SGPR_gfx10
        (0x003,  97, 34836), // S_LOAD_DWORDX8_IMM_gfx10
        (0x003,  87, 34839), // S_LOAD_DWORDX8_SGPR_IMM_gfx10
        (0x004,  96, 34812), // S_LOAD_DWORDX16_SGPR_gfx10
        (0x004,  97, 34806), // S_LOAD_DWORDX16_IMM_gfx10
        (0x004,  87, 34809), // S_LOAD_DWORDX16_SGPR_IMM_gfx10
        (0x005,  98, 35153), // S_SCRATCH_LOAD_DWORD_SGPR_gfx10
        (0x005,  99, 35148), // S_SCRATCH_LOAD_DWORD_IMM_gfx10
        (0x005, 100, 35150), // S_SCRATCH_LOAD_DWORD_SGPR_IMM_gfx10
        (0x006,  98, 35139), // S_SCRATCH_LOAD_DWORDX2_SGPR_gfx10
        (0x006,  99, 35134), // S_SCRATCH_LOAD_DWORDX2_IMM_gfx10
        (0x006, 100, 35136), // S_SCRATCH_LOAD_DWORDX2_SGPR_IMM_gfx10
        (0x007,  98, 35146), // S_SCRATCH_LOAD_DWORDX4_SGPR_gfx10
        (0x007,  99, 35141), // S_SCRATCH_LOAD_DWORDX4_IMM_gfx10
        (0x007, 100, 35143), // S_SCRATCH_LOAD_DWORDX4_SGPR_IMM_gfx10
        (0x008,  96, 34295), // S_BUFFER_LOAD_DWORD_SGPR_gfx10
        (0x008,  97, 34289), // S_BUFFER_LOAD_DWORD_IMM_gfx10
        (0x008,  87, 34292), // S_BUFFER_LOAD_DWORD_SGPR_IMM_gfx10
        (0x009,  96, 34265), // S_BUFFER_LOAD_DWORDX2_SGPR_gfx10
        (0x009,  97, 34259), // S_BUFFER_LOAD_DWORDX2_IMM_gfx10
        (0x009,  87, 34262), // S_BUFFER_LOAD_DWORDX2_SGPR_IMM_gfx10
        (0x00a,  96, 34275), // S_BUFFER_LOAD_DWORDX4_SGPR_gfx10
        (0x00a,  97, 34269), // S_BUFFER_LOAD_DWORDX4_IMM_gfx10
        (0x00a,  87, 34272), // S_BUFFER_LOAD_DWORDX4_SGPR_IMM_gfx10
        (0x00b,  96, 34285), // S_BUFFER_LOAD_DWORDX8_SGPR_gfx10
        (0x00b,  97, 34279), // S_BUFFER_LOAD_DWORDX8_IMM_gfx10
        (0x00b,  87, 34282), // S_BUFFER_LOAD_DWORDX8_SGPR_IMM_gfx10
        (0x00c,  96, 34255), // S_BUFFER_LOAD_DWORDX16_SGPR_gfx10
        (0x00c,  97, 34249), // S_BUFFER_LOAD_DWORDX16_IMM_gfx10
        (0x00c,  87, 34252), // S_BUFFER_LOAD_DWORDX16_SGPR_IMM_gfx10
        (0x010,  98, 35264), // S_STORE_DWORD_SGPR_gfx10
        (0x010,  99, 35259), // S_STORE_DWORD_IMM_gfx10
        (0x010, 100, 35261), // S_STORE_DWORD_SGPR_IMM_gfx10
        (0x011,  98, 35250), // S_STORE_DWORDX2_SGPR_gfx10
        (0x011,  99, 35245), // S_STORE_DWORDX2_IMM_gfx10
        (0x011, 100, 35247), // S_STORE_DWORDX2_SGPR_IMM_gfx10
        (0x012,  98, 35257), // S_STORE_DWORDX4_SGPR_gfx10
        (0x012,  99, 35252), // S_STORE_DWORDX4_IMM_gfx10
        (0x012, 100, 35254), // S_STORE_DWORDX4_SGPR_IMM_gfx10
        (0x015,  98, 35174), // S_SCRATCH_STORE_DWORD_SGPR_gfx10
        (0x015,  99, 35169), // S_SCRATCH_STORE_DWORD_IMM_gfx10
        (0x015, 100, 35171), // S_SCRATCH_STORE_DWORD_SGPR_IMM_gfx10
        (0x016,  98, 35160), // S_SCRATCH_STORE_DWORDX2_SGPR_gfx10
        (0x016,  99, 35155), // S_SCRATCH_STORE_DWORDX2_IMM_gfx10
        (0x016, 100, 35157), // S_SCRATCH_STORE_DWORDX2_SGPR_IMM_gfx10
        (0x017,  98, 35167), // S_SCRATCH_STORE_DWORDX4_SGPR_gfx10
        (0x017,  99, 35162), // S_SCRATCH_STORE_DWORDX4_IMM_gfx10
        (0x017, 100, 35164), // S_SCRATCH_STORE_DWORDX4_SGPR_IMM_gfx10
        (0x018,  98, 34326), // S_BUFFER_STORE_DWORD_SGPR_gfx10
        (0x018,  99, 34321), // S_BUFFER_STORE_DWORD_IMM_gfx10
        (0x018, 100, 34323), // S_BUFFER_STORE_DWORD_SGPR_IMM_gfx10
        (0x019,  98, 34312), // S_BUFFER_STORE_DWORDX2_SGPR_gfx10
        (0x019,  99, 34307), // S_BUFFER_STORE_DWORDX2_IMM_gfx10
        (0x019, 100, 34309), // S_BUFFER_STORE_DWORDX2_SGPR_IMM_gfx10
        (0x01a,  98, 34319), // S_BUFFER_STORE_DWORDX4_SGPR_gfx10
        (0x01a,  99, 34314), // S_BUFFER_STORE_DWORDX4_IMM_gfx10
        (0x01a, 100, 34316), // S_BUFFER_STORE_DWORDX4_SGPR_IMM_gfx10
        (0x01f,  87, 34764), // S_GL1_INV_gfx10
        (0x020,  87, 34670), // S_DCACHE_INV_gfx10
        (0x021, 100, 34676), // S_DCACHE_WB_gfx10
        (0x024,  87, 34917), // S_MEMTIME_gfx10
        (0x025,  87, 34915), // S_MEMREALTIME_gfx10
        (0x026,  96, 33362), // S_ATC_PROBE_SGPR_gfx10
        (0x026,  97, 33353), // S_ATC_PROBE_IMM_gfx10
        (0x026,  87, 33357), // S_ATC_PROBE_SGPR_IMM_gfx10
        (0x027,  96, 33350), // S_ATC_PROBE_BUFFER_SGPR_gfx10
        (0x027,  97, 33341), // S_ATC_PROBE_BUFFER_IMM_gfx10
        (0x027,  87, 33345), // S_ATC_PROBE_BUFFER_SGPR_IMM_gfx10
        (0x028,  98, 34659), // S_DCACHE_DISCARD_SGPR_gfx10
        (0x028,  99, 34654), // S_DCACHE_DISCARD_IMM_gfx10
        (0x028, 100, 34656), // S_DCACHE_DISCARD_SGPR_IMM_gfx10
        (0x029,  98, 34666), // S_DCACHE_DISCARD_X2_SGPR_gfx10
        (0x029,  99, 34661), // S_DCACHE_DISCARD_X2_IMM_gfx10
        (0x029, 100, 34663), // S_DCACHE_DISCARD_X2_SGPR_IMM_gfx10
        (0x02a, 100, 34763), // S_GET_WAVEID_IN_WORKGROUP_gfx10
        (0x040, 101, 34118), // S_BUFFER_ATOMIC_SWAP_SGPR_RTN_gfx10
        (0x040, 102, 34121), // S_BUFFER_ATOMIC_SWAP_SGPR_gfx10
        (0x040, 103, 34109), // S_BUFFER_ATOMIC_SWAP_IMM_RTN_gfx10
        (0x040, 104, 34111), // S_BUFFER_ATOMIC_SWAP_IMM_gfx10
        (0x040, 105, 34113), // S_BUFFER_ATOMIC_SWAP_SGPR_IMM_RTN_gfx10
        (0x040, 106, 34115), // S_BUFFER_ATOMIC_SWAP_SGPR_IMM_gfx10
        (0x041, 101, 33922), // S_BUFFER_ATOMIC_CMPSWAP_SGPR_RTN_gfx10
        (0x041, 102, 33925), // S_BUFFER_ATOMIC_CMPSWAP_SGPR_gfx10
        (0x041, 103, 33913), // S_BUFFER_ATOMIC_CMPSWAP_IMM_RTN_gfx10
        (0x041, 104, 33915), // S_BUFFER_ATOMIC_CMPSWAP_IMM_gfx10
        (0x041, 105, 33917), // S_BUFFER_ATOMIC_CMPSWAP_SGPR_IMM_RTN_gfx10
        (0x041, 106, 33919), // S_BUFFER_ATOMIC_CMPSWAP_SGPR_IMM_gfx10
        (0x042, 101, 33866), // S_BUFFER_ATOMIC_ADD_SGPR_RTN_gfx10
        (0x042, 102, 33869), // S_BUFFER_ATOMIC_ADD_SGPR_gfx10
        (0x042, 103, 33857), // S_BUFFER_ATOMIC_ADD_IMM_RTN_gfx10
        (0x042, 104, 33859), // S_BUFFER_ATOMIC_ADD_IMM_gfx10
        (0x042, 105, 33861), // S_BUFFER_ATOMIC_ADD_SGPR_IMM_RTN_gfx10
        (0x042, 106, 33863), // S_BUFFER_ATOMIC_ADD_SGPR_IMM_gfx10
        (0x043, 101, 34090), // S_BUFFER_ATOMIC_SUB_SGPR_RTN_gfx10
        (0x043, 102, 34093), // S_BUFFER_ATOMIC_SUB_SGPR_gfx10
        (0x043, 103, 34081), // S_BUFFER_ATOMIC_SUB_IMM_RTN_gfx10
        (0x043, 104, 34083), // S_BUFFER_ATOMIC_SUB_IMM_gfx10
        (0x043, 105, 34085), // S_BUFFER_ATOMIC_SUB_SGPR_IMM_RTN_gfx10
        (0x043, 106, 34087), // S_BUFFER_ATOMIC_SUB_SGPR_IMM_gfx10
        (0x044, 101, 34062), // S_BUFFER_ATOMIC_SMIN_SGPR_RTN_gfx10
        (0x044, 102, 34065), // S_BUFFER_ATOMIC_SMIN_SGPR_gfx10
        (0x044, 103, 34053), // S_BUFFER_ATOMIC_SMIN_IMM_RTN_gfx10
        (0x044, 104, 34055), // S_BUFFER_ATOMIC_SMIN_IMM_gfx10
        (0x044, 105, 34057), // S_BUFFER_ATOMIC_SMIN_SGPR_IMM_RTN_gfx10
        (0x044, 106, 34059), // S_BUFFER_ATOMIC_SMIN_SGPR_IMM_gfx10
        (0x045, 101, 34174), // S_BUFFER_ATOMIC_UMIN_SGPR_RTN_gfx10
        (0x045, 102, 34177), // S_BUFFER_ATOMIC_UMIN_SGPR_gfx10
        (0x045, 103, 34165), // S_BUFFER_ATOMIC_UMIN_IMM_RTN_gfx10
        (0x045, 104, 34167), // S_BUFFER_ATOMIC_UMIN_IMM_gfx10
        (0x045, 105, 34169), // S_BUFFER_ATOMIC_UMIN_SGPR_IMM_RTN_gfx10
        (0x045, 106, 34171), // S_BUFFER_ATOMIC_UMIN_SGPR_IMM_gfx10
        (0x046, 101, 34034), // S_BUFFER_ATOMIC_SMAX_SGPR_RTN_gfx10
        (0x046, 102, 34037), // S_BUFFER_ATOMIC_SMAX_SGPR_gfx10
        (0x046, 103, 34025), // S_BUFFER_ATOMIC_SMAX_IMM_RTN_gfx10
        (0x046, 104, 34027), // S_BUFFER_ATOMIC_SMAX_IMM_gfx10
        (0x046, 105, 34029), // S_BUFFER_ATOMIC_SMAX_SGPR_IMM_RTN_gfx10
        (0x046, 106, 34031), // S_BUFFER_ATOMIC_SMAX_SGPR_IMM_gfx10
        (0x047, 101, 34146), // S_BUFFER_ATOMIC_UMAX_SGPR_RTN_gfx10
        (0x047, 102, 34149), // S_BUFFER_ATOMIC_UMAX_SGPR_gfx10
        (0x047, 103, 34137), // S_BUFFER_ATOMIC_UMAX_IMM_RTN_gfx10
        (0x047, 104, 34139), // S_BUFFER_ATOMIC_UMAX_IMM_gfx10
        (0x047, 105, 34141), // S_BUFFER_ATOMIC_UMAX_SGPR_IMM_RTN_gfx10
        (0x047, 106, 34143), // S_BUFFER_ATOMIC_UMAX_SGPR_IMM_gfx10
        (0x048, 101, 33894), // S_BUFFER_ATOMIC_AND_SGPR_RTN_gfx10
        (0x048, 102, 33897), // S_BUFFER_ATOMIC_AND_SGPR_gfx10
        (0x048, 103, 33885), // S_BUFFER_ATOMIC_AND_IMM_RTN_gfx10
        (0x048, 104, 33887), // S_BUFFER_ATOMIC_AND_IMM_gfx10
        (0x048, 105, 33889), // S_BUFFER_ATOMIC_AND_SGPR_IMM_RTN_gfx10
        (0x048, 106, 33891), // S_BUFFER_ATOMIC_AND_SGPR_IMM_gfx10
        (0x049, 101, 34006), // S_BUFFER_ATOMIC_OR_SGPR_RTN_gfx10
        (0x049, 102, 34009), // S_BUFFER_ATOMIC_OR_SGPR_gfx10
        (0x049, 103, 33997), // S_BUFFER_ATOMIC_OR_IMM_RTN_gfx10
        (0x049, 104, 33999), // S_BUFFER_ATOMIC_OR_IMM_gfx10
        (0x049, 105, 34001), // S_BUFFER_ATOMIC_OR_SGPR_IMM_RTN_gfx10
        (0x049, 106, 34003), // S_BUFFER_ATOMIC_OR_SGPR_IMM_gfx10
        (0x04a, 101, 34202), // S_BUFFER_ATOMIC_XOR_SGPR_RTN_gfx10
        (0x04a, 102, 34205), // S_BUFFER_ATOMIC_XOR_SGPR_gfx10
        (0x04a, 103, 34193), // S_BUFFER_ATOMIC_XOR_IMM_RTN_gfx10
        (0x04a, 104, 34195), // S_BUFFER_ATOMIC_XOR_IMM_gfx10
        (0x04a, 105, 34197), // S_BUFFER_ATOMIC_XOR_SGPR_IMM_RTN_gfx10
        (0x04a, 106, 34199), // S_BUFFER_ATOMIC_XOR_SGPR_IMM_gfx10
        (0x04b, 101, 33978), // S_BUFFER_ATOMIC_INC_SGPR_RTN_gfx10
        (0x04b, 102, 33981), // S_BUFFER_ATOMIC_INC_SGPR_gfx10
        (0x04b, 103, 33969), // S_BUFFER_ATOMIC_INC_IMM_RTN_gfx10
        (0x04b, 104, 33971), // S_BUFFER_ATOMIC_INC_IMM_gfx10
        (0x04b, 105, 33973), // S_BUFFER_ATOMIC_INC_SGPR_IMM_RTN_gfx10
        (0x04b, 106, 33975), // S_BUFFER_ATOMIC_INC_SGPR_IMM_gfx10
        (0x04c, 101, 33950), // S_BUFFER_ATOMIC_DEC_SGPR_RTN_gfx10
        (0x04c, 102, 33953), // S_BUFFER_ATOMIC_DEC_SGPR_gfx10
        (0x04c, 103, 33941), // S_BUFFER_ATOMIC_DEC_IMM_RTN_gfx10
        (0x04c, 104, 33943), // S_BUFFER_ATOMIC_DEC_IMM_gfx10
        (0x04c, 105, 33945), // S_BUFFER_ATOMIC_DEC_SGPR_IMM_RTN_gfx10
        (0x04c, 106, 33947), // S_BUFFER_ATOMIC_DEC_SGPR_IMM_gfx10
        (0x060, 101, 34132), // S_BUFFER_ATOMIC_SWAP_X2_SGPR_RTN_gfx10
        (0x060, 102, 34135), // S_BUFFER_ATOMIC_SWAP_X2_SGPR_gfx10
        (0x060, 103, 34123), // S_BUFFER_ATOMIC_SWAP_X2_IMM_RTN_gfx10
        (0x060, 104, 34125), // S_BUFFER_ATOMIC_SWAP_X2_IMM_gfx10
        (0x060, 105, 34127), // S_BUFFER_ATOMIC_SWAP_X2_SGPR_IMM_RTN_gfx10
        (0x060, 106, 34129), // S_BUFFER_ATOMIC_SWAP_X2_SGPR_IMM_gfx10
        (0x061, 101, 33936), // S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_RTN_gfx10
        (0x061, 102, 33939), // S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_gfx10
        (0x061, 103, 33927), // S_BUFFER_ATOMIC_CMPSWAP_X2_IMM_RTN_gfx10
        (0x061, 104, 33929), // S_BUFFER_ATOMIC_CMPSWAP_X2_IMM_gfx10
        (0x061, 105, 33931), // S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_IMM_RTN_gfx10
        (0x061, 106, 33933), // S_BUFFER_ATOMIC_CMPSWAP_X2_SGPR_IMM_gfx10
        (0x062, 101, 33880), // S_BUFFER_ATOMIC_ADD_X2_SGPR_RTN_gfx10
        (0x062, 102, 33883), // S_BUFFER_ATOMIC_ADD_X2_SGPR_gfx10
        (0x062, 103, 33871), // S_BUFFER_ATOMIC_ADD_X2_IMM_RTN_gfx10
        (0x062, 104, 33873), // S_BUFFER_ATOMIC_ADD_X2_IMM_gfx10
        (0x062, 105, 33875), // S_BUFFER_ATOMIC_ADD_X2_SGPR_IMM_RTN_gfx10
        (0x062, 106, 33877), // S_BUFFER_ATOMIC_ADD_X2_SGPR_IMM_gfx10
        (0x063, 101, 34104), // S_BUFFER_ATOMIC_SUB_X2_SGPR_RTN_gfx10
        (0x063, 102, 34107), // S_BUFFER_ATOMIC_SUB_X2_SGPR_gfx10
        (0x063, 103, 34095), // S_BUFFER_ATOMIC_SUB_X2_IMM_RTN_gfx10
        (0x063, 104, 34097), // S_BUFFER_ATOMIC_SUB_X2_IMM_gfx10
        (0x063, 105, 34099), // S_BUFFER_ATOMIC_SUB_X2_SGPR_IMM_RTN_gfx10
        (0x063, 106, 34101), // S_BUFFER_ATOMIC_SUB_X2_SGPR_IMM_gfx10
        (0x064, 101, 34076), // S_BUFFER_ATOMIC_SMIN_X2_SGPR_RTN_gfx10
        (0x064, 102, 34079), // S_BUFFER_ATOMIC_SMIN_X2_SGPR_gfx10
        (0x064, 103, 34067), // S_BUFFER_ATOMIC_SMIN_X2_IMM_RTN_gfx10
        (0x064, 104, 34069), // S_BUFFER_ATOMIC_SMIN_X2_IMM_gfx10
        (0x064, 105, 34071), // S_BUFFER_ATOMIC_SMIN_X2_SGPR_IMM_RTN_gfx10
        (0x064, 106, 34073), // S_BUFFER_ATOMIC_SMIN_X2_SGPR_IMM_gfx10
        (0x065, 101, 34188), // S_BUFFER_ATOMIC_UMIN_X2_SGPR_RTN_gfx10
        (0x065, 102, 34191), // S_BUFFER_ATOMIC_UMIN_X2_SGPR_gfx10
        (0x065, 103, 34179), // S_BUFFER_ATOMIC_UMIN_X2_IMM_RTN_gfx10
        (0x065, 104, 34181), // S_BUFFER_ATOMIC_UMIN_X2_IMM_gfx10
        (0x065, 105, 34183), // S_BUFFER_ATOMIC_UMIN_X2_SGPR_IMM_RTN_gfx10
        (0x065, 106, 34185), // S_BUFFER_ATOMIC_UMIN_X2_SGPR_IMM_gfx10
        (0x066, 101, 34048), // S_BUFFER_ATOMIC_SMAX_X2_SGPR_RTN_gfx10
        (0x066, 102, 34051), // S_BUFFER_ATOMIC_SMAX_X2_SGPR_gfx10
        (0x066, 103, 34039), // S_BUFFER_ATOMIC_SMAX_X2_IMM_RTN_gfx10
        (0x066, 104, 34041), // S_BUFFER_ATOMIC_SMAX_X2_IMM_gfx10
        (0x066, 105, 34043), // S_BUFFER_ATOMIC_SMAX_X2_SGPR_IMM_RTN_gfx10
        (0x066, 106, 34045), // S_BUFFER_ATOMIC_SMAX_X2_SGPR_IMM_gfx10
        (0x067, 101, 34160), // S_BUFFER_ATOMIC_UMAX_X2_SGPR_RTN_gfx10
        (0x067, 102, 34163), // S_BUFFER_ATOMIC_UMAX_X2_SGPR_gfx10
        (0x067, 103, 34151), // S_BUFFER_ATOMIC_UMAX_X2_IMM_RTN_gfx10
        (0x067, 104, 34153), // S_BUFFER_ATOMIC_UMAX_X2_IMM_gfx10
        (0x067, 105, 34155), // S_BUFFER_ATOMIC_UMAX_X2_SGPR_IMM_RTN_gfx10
        (0x067, 106, 34157), // S_BUFFER_ATOMIC_UMAX_X2_SGPR_IMM_gfx10
        (0x068, 101, 33908), // S_BUFFER_ATOMIC_AND_X2_SGPR_RTN_gfx10
        (0x068, 102, 33911), // S_BUFFER_ATOMIC_AND_X2_SGPR_gfx10
        (0x068, 103, 33899), // S_BUFFER_ATOMIC_AND_X2_IMM_RTN_gfx10
        (0x068, 104, 33901), // S_BUFFER_ATOMIC_AND_X2_IMM_gfx10
        (0x068, 105, 33903), // S_BUFFER_ATOMIC_AND_X2_SGPR_IMM_RTN_gfx10
        (0x068, 106, 33905), // S_BUFFER_ATOMIC_AND_X2_SGPR_IMM_gfx10
        (0x069, 101, 34020), // S_BUFFER_ATOMIC_OR_X2_SGPR_RTN_gfx10
        (0x069, 102, 34023), // S_BUFFER_ATOMIC_OR_X2_SGPR_gfx10
        (0x069, 103, 34011), // S_BUFFER_ATOMIC_OR_X2_IMM_RTN_gfx10
        (0x069, 104, 34013), // S_BUFFER_ATOMIC_OR_X2_IMM_gfx10
        (0x069, 105, 34015), // S_BUFFER_ATOMIC_OR_X2_SGPR_IMM_RTN_gfx10
        (0x069, 106, 34017), // S_BUFFER_ATOMIC_OR_X2_SGPR_IMM_gfx10
        (0x06a, 101, 34216), // S_BUFFER_ATOMIC_XOR_X2_SGPR_RTN_gfx10
        (0x06a, 102, 34219), // S_BUFFER_ATOMIC_XOR_X2_SGPR_gfx10
        (0x06a, 103, 34207), // S_BUFFER_ATOMIC_XOR_X2_IMM_RTN_gfx10
        (0x06a, 104, 34209), // S_BUFFER_ATOMIC_XOR_X2_IMM_gfx10
        (0x06a, 105, 34211), // S_BUFFER_ATOMIC_XOR_X2_SGPR_IMM_RTN_gfx10
        (0x06a, 106, 34213), // S_BUFFER_ATOMIC_XOR_X2_SGPR_IMM_gfx10
        (0x06b, 101, 33992), // S_BUFFER_ATOMIC_INC_X2_SGPR_RTN_gfx10
        (0x06b, 102, 33995), // S_BUFFER_ATOMIC_INC_X2_SGPR_gfx10
        (0x06b, 103, 33983), // S_BUFFER_ATOMIC_INC_X2_IMM_RTN_gfx10
        (0x06b, 104, 33985), // S_BUFFER_ATOMIC_INC_X2_IMM_gfx10
        (0x06b, 105, 33987), // S_BUFFER_ATOMIC_INC_X2_SGPR_IMM_RTN_gfx10
        (0x06b, 106, 33989), // S_BUFFER_ATOMIC_INC_X2_SGPR_IMM_gfx10
        (0x06c, 101, 33964), // S_BUFFER_ATOMIC_DEC_X2_SGPR_RTN_gfx10
        (0x06c, 102, 33967), // S_BUFFER_ATOMIC_DEC_X2_SGPR_gfx10
        (0x06c, 103, 33955), // S_BUFFER_ATOMIC_DEC_X2_IMM_RTN_gfx10
        (0x06c, 104, 33957), // S_BUFFER_ATOMIC_DEC_X2_IMM_gfx10
        (0x06c, 105, 33959), // S_BUFFER_ATOMIC_DEC_X2_SGPR_IMM_RTN_gfx10
        (0x06c, 106, 33961), // S_BUFFER_ATOMIC_DEC_X2_SGPR_IMM_gfx10
        (0x080, 101, 33626), // S_ATOMIC_SWAP_SGPR_RTN_gfx10
        (0x080, 102, 33629), // S_ATOMIC_SWAP_SGPR_gfx10
        (0x080, 103, 33617), // S_ATOMIC_SWAP_IMM_RTN_gfx10
        (0x080, 104, 33619), // S_ATOMIC_SWAP_IMM_gfx10
        (0x080, 105, 33621), // S_ATOMIC_SWAP_SGPR_IMM_RTN_gfx10
        (0x080, 106, 33623), // S_ATOMIC_SWAP_SGPR_IMM_gfx10
        (0x081, 101, 33430), // S_ATOMIC_CMPSWAP_SGPR_RTN_gfx10
        (0x081, 102, 33433), // S_ATOMIC_CMPSWAP_SGPR_gfx10
        (0x081, 103, 33421), // S_ATOMIC_CMPSWAP_IMM_RTN_gfx10
        (0x081, 104, 33423), // S_ATOMIC_CMPSWAP_IMM_gfx10
        (0x081, 105, 33425), // S_ATOMIC_CMPSWAP_SGPR_IMM_RTN_gfx10
        (0x081, 106, 33427), // S_ATOMIC_CMPSWAP_SGPR_IMM_gfx10
        (0x082, 101, 33374), // S_ATOMIC_ADD_SGPR_RTN_gfx10
        (0x082, 102, 33377), // S_ATOMIC_ADD_SGPR_gfx10
        (0x082, 103, 33365), // S_ATOMIC_ADD_IMM_RTN_gfx10
        (0x082, 104, 33367), // S_ATOMIC_ADD_IMM_gfx10
        (0x082, 105, 33369), // S_ATOMIC_ADD_SGPR_IMM_RTN_gfx10
        (0x082, 106, 33371), // S_ATOMIC_ADD_SGPR_IMM_gfx10
        (0x083, 101, 33598), // S_ATOMIC_SUB_SGPR_RTN_gfx10
        (0x083, 102, 33601), // S_ATOMIC_SUB_SGPR_gfx10
        (0x083, 103, 33589), // S_ATOMIC_SUB_IMM_RTN_gfx10
        (0x083, 104, 33591), // S_ATOMIC_SUB_IMM_gfx10
        (0x083, 105, 33593), // S_ATOMIC_SUB_SGPR_IMM_RTN_gfx10
        (0x083, 106, 33595), // S_ATOMIC_SUB_SGPR_IMM_gfx10
        (0x084, 101, 33570), // S_ATOMIC_SMIN_SGPR_RTN_gfx10
        (0x084, 102, 33573), // S_ATOMIC_SMIN_SGPR_gfx10
        (0x084, 103, 33561), // S_ATOMIC_SMIN_IMM_RTN_gfx10
        (0x084, 104, 33563), // S_ATOMIC_SMIN_IMM_gfx10
        (0x084, 105, 33565), // S_ATOMIC_SMIN_SGPR_IMM_RTN_gfx10
        (0x084, 106, 33567), // S_ATOMIC_SMIN_SGPR_IMM_gfx10
        (0x085, 101, 33682), // S_ATOMIC_UMIN_SGPR_RTN_gfx10
        (0x085, 102, 33685), // S_ATOMIC_UMIN_SGPR_gfx10
        (0x085, 103, 33673), // S_ATOMIC_UMIN_IMM_RTN_gfx10
        (0x085, 104, 33675), // S_ATOMIC_UMIN_IMM_gfx10
        (0x085, 105, 33677), // S_ATOMIC_UMIN_SGPR_IMM_RTN_gfx10
        (0x085, 106, 33679), // S_ATOMIC_UMIN_SGPR_IMM_gfx10
        (0x086, 101, 33542), // S_ATOMIC_SMAX_SGPR_RTN_gfx10
        (0x086, 102, 33545), // S_ATOMIC_SMAX_SGPR_gfx10
        (0x086, 103, 33533), // S_ATOMIC_SMAX_IMM_RTN_gfx10
        (0x086, 104, 33535), // S_ATOMIC_SMAX_IMM_gfx10
        (0x086, 105, 33537), // S_ATOMIC_SMAX_SGPR_IMM_RTN_gfx10
        (0x086, 106, 33539), // S_ATOMIC_SMAX_SGPR_IMM_gfx10
        (0x087, 101, 33654), // S_ATOMIC_UMAX_SGPR_RTN_gfx10
        (0x087, 102, 33657), // S_ATOMIC_UMAX_SGPR_gfx10
        (0x087, 103, 33645), // S_ATOMIC_UMAX_IMM_RTN_gfx10
        (0x087, 104, 33647), // S_ATOMIC_UMAX_IMM_gfx10
        (0x087, 105, 33649), // S_ATOMIC_UMAX_SGPR_IMM_RTN_gfx10
        (0x087, 106, 33651), // S_ATOMIC_UMAX_SGPR_IMM_gfx10
        (0x088, 101, 33402), // S_ATOMIC_AND_SGPR_RTN_gfx10
        (0x088, 102, 33405), // S_ATOMIC_AND_SGPR_gfx10
        (0x088, 103, 33393), // S_ATOMIC_AND_IMM_RTN_gfx10
        (0x088, 104, 33395), // S_ATOMIC_AND_IMM_gfx10
        (0x088, 105, 33397), // S_ATOMIC_AND_SGPR_IMM_RTN_gfx10
        (0x088, 106, 33399), // S_ATOMIC_AND_SGPR_IMM_gfx10
        (0x089, 101, 33514), // S_ATOMIC_OR_SGPR_RTN_gfx10
        (0x089, 102, 33517), // S_ATOMIC_OR_SGPR_gfx10
        (0x089, 103, 33505), // S_ATOMIC_OR_IMM_RTN_gfx10
        (0x089, 104, 33507), // S_ATOMIC_OR_IMM_gfx10
        (0x089, 105, 33509), // S_ATOMIC_OR_SGPR_IMM_RTN_gfx10
        (0x089, 106, 33511), // S_ATOMIC_OR_SGPR_IMM_gfx10
        (0x08a, 101, 33710), // S_ATOMIC_XOR_SGPR_RTN_gfx10
        (0x08a, 102, 33713), // S_ATOMIC_XOR_SGPR_gfx10
        (0x08a, 103, 33701), // S_ATOMIC_XOR_IMM_RTN_gfx10
        (0x08a, 104, 33703), // S_ATOMIC_XOR_IMM_gfx10
        (0x08a, 105, 33705), // S_ATOMIC_XOR_SGPR_IMM_RTN_gfx10
        (0x08a, 106, 33707), // S_ATOMIC_XOR_SGPR_IMM_gfx10
        (0x08b, 101, 33486), // S_ATOMIC_INC_SGPR_RTN_gfx10
        (0x08b, 102, 33489), // S_ATOMIC_INC_SGPR_gfx10
        (0x08b, 103, 33477), // S_ATOMIC_INC_IMM_RTN_gfx10
        (0x08b, 104, 33479), // S_ATOMIC_INC_IMM_gfx10
        (0x08b, 105, 33481), // S_ATOMIC_INC_SGPR_IMM_RTN_gfx10
        (0x08b, 106, 33483), // S_ATOMIC_INC_SGPR_IMM_gfx10
        (0x08c, 101, 33458), // S_ATOMIC_DEC_SGPR_RTN_gfx10
        (0x08c, 102, 33461), // S_ATOMIC_DEC_SGPR_gfx10
        (0x08c, 103, 33449), // S_ATOMIC_DEC_IMM_RTN_gfx10
        (0x08c, 104, 33451), // S_ATOMIC_DEC_IMM_gfx10
        (0x08c, 105, 33453), // S_ATOMIC_DEC_SGPR_IMM_RTN_gfx10
        (0x08c, 106, 33455), // S_ATOMIC_DEC_SGPR_IMM_gfx10
        (0x0a0, 101, 33640), // S_ATOMIC_SWAP_X2_SGPR_RTN_gfx10
        (0x0a0, 102, 33643), // S_ATOMIC_SWAP_X2_SGPR_gfx10
        (0x0a0, 103, 33631), // S_ATOMIC_SWAP_X2_IMM_RTN_gfx10
        (0x0a0, 104, 33633), // S_ATOMIC_SWAP_X2_IMM_gfx10
        (0x0a0, 105, 33635), // S_ATOMIC_SWAP_X2_SGPR_IMM_RTN_gfx10
        (0x0a0, 106, 33637), // S_ATOMIC_SWAP_X2_SGPR_IMM_gfx10
        (0x0a1, 101, 33444), // S_ATOMIC_CMPSWAP_X2_SGPR_RTN_gfx10
        (0x0a1, 102, 33447), // S_ATOMIC_CMPSWAP_X2_SGPR_gfx10
        (0x0a1, 103, 33435), // S_ATOMIC_CMPSWAP_X2_IMM_RTN_gfx10
        (0x0a1, 104, 33437), // S_ATOMIC_CMPSWAP_X2_IMM_gfx10
        (0x0a1, 105, 33439), // S_ATOMIC_CMPSWAP_X2_SGPR_IMM_RTN_gfx10
        (0x0a1, 106, 33441), // S_ATOMIC_CMPSWAP_X2_SGPR_IMM_gfx10
        (0x0a2, 101, 33388), // S_ATOMIC_ADD_X2_SGPR_RTN_gfx10
        (0x0a2, 102, 33391), // S_ATOMIC_ADD_X2_SGPR_gfx10
        (0x0a2, 103, 33379), // S_ATOMIC_ADD_X2_IMM_RTN_gfx10
        (0x0a2, 104, 33381), // S_ATOMIC_ADD_X2_IMM_gfx10
        (0x0a2, 105, 33383), // S_ATOMIC_ADD_X2_SGPR_IMM_RTN_gfx10
        (0x0a2, 106, 33385), // S_ATOMIC_ADD_X2_SGPR_IMM_gfx10
        (0x0a3, 101, 33612), // S_ATOMIC_SUB_X2_SGPR_RTN_gfx10
        (0x0a3, 102, 33615), // S_ATOMIC_SUB_X2_SGPR_gfx10
        (0x0a3, 103, 33603), // S_ATOMIC_SUB_X2_IMM_RTN_gfx10
        (0x0a3, 104, 33605), // S_ATOMIC_SUB_X2_IMM_gfx10
        (0x0a3, 105, 33607), // S_ATOMIC_SUB_X2_SGPR_IMM_RTN_gfx10
        (0x0a3, 106, 33609), // S_ATOMIC_SUB_X2_SGPR_IMM_gfx10
        (0x0a4, 101, 33584), // S_ATOMIC_SMIN_X2_SGPR_RTN_gfx10
        (0x0a4, 102, 33587), // S_ATOMIC_SMIN_X2_SGPR_gfx10
        (0x0a4, 103, 33575), // S_ATOMIC_SMIN_X2_IMM_RTN_gfx10
        (0x0a4, 104, 33577), // S_ATOMIC_SMIN_X2_IMM_gfx10
        (0x0a4, 105, 33579), // S_ATOMIC_SMIN_X2_SGPR_IMM_RTN_gfx10
        (0x0a4, 106, 33581), // S_ATOMIC_SMIN_X2_SGPR_IMM_gfx10
        (0x0a5, 101, 33696), // S_ATOMIC_UMIN_X2_SGPR_RTN_gfx10
        (0x0a5, 102, 33699), // S_ATOMIC_UMIN_X2_SGPR_gfx10
        (0x0a5, 103, 33687), // S_ATOMIC_UMIN_X2_IMM_RTN_gfx10
        (0x0a5, 104, 33689), // S_ATOMIC_UMIN_X2_IMM_gfx10
        (0x0a5, 105, 33691), // S_ATOMIC_UMIN_X2_SGPR_IMM_RTN_gfx10
        (0x0a5, 106, 33693), // S_ATOMIC_UMIN_X2_SGPR_IMM_gfx10
        (0x0a6, 101, 33556), // S_ATOMIC_SMAX_X2_SGPR_RTN_gfx10
        (0x0a6, 102, 33559), // S_ATOMIC_SMAX_X2_SGPR_gfx10
        (0x0a6, 103, 33547), // S_ATOMIC_SMAX_X2_IMM_RTN_gfx10
        (0x0a6, 104, 33549), // S_ATOMIC_SMAX_X2_IMM_gfx10
        (0x0a6, 105, 33551), // S_ATOMIC_SMAX_X2_SGPR_IMM_RTN_gfx10
        (0x0a6, 106, 33553), // S_ATOMIC_SMAX_X2_SGPR_IMM_gfx10
        (0x0a7, 101, 33668), // S_ATOMIC_UMAX_X2_SGPR_RTN_gfx10
        (0x0a7, 102, 33671), // S_ATOMIC_UMAX_X2_SGPR_gfx10
        (0x0a7, 103, 33659), // S_ATOMIC_UMAX_X2_IMM_RTN_gfx10
        (0x0a7, 104, 33661), // S_ATOMIC_UMAX_X2_IMM_gfx10
        (0x0a7, 105, 33663), // S_ATOMIC_UMAX_X2_SGPR_IMM_RTN_gfx10
        (0x0a7, 106, 33665), // S_ATOMIC_UMAX_X2_SGPR_IMM_gfx10
        (0x0a8, 101, 33416), // S_ATOMIC_AND_X2_SGPR_RTN_gfx10
        (0x0a8, 102, 33419), // S_ATOMIC_AND_X2_SGPR_gfx10
        (0x0a8, 103, 33407), // S_ATOMIC_AND_X2_IMM_RTN_gfx10
        (0x0a8, 104, 33409), // S_ATOMIC_AND_X2_IMM_gfx10
        (0x0a8, 105, 33411), // S_ATOMIC_AND_X2_SGPR_IMM_RTN_gfx10
        (0x0a8, 106, 33413), // S_ATOMIC_AND_X2_SGPR_IMM_gfx10
        (0x0a9, 101, 33528), // S_ATOMIC_OR_X2_SGPR_RTN_gfx10
        (0x0a9, 102, 33531), // S_ATOMIC_OR_X2_SGPR_gfx10
        (0x0a9, 103, 33519), // S_ATOMIC_OR_X2_IMM_RTN_gfx10
        (0x0a9, 104, 33521), // S_ATOMIC_OR_X2_IMM_gfx10
        (0x0a9, 105, 33523), // S_ATOMIC_OR_X2_SGPR_IMM_RTN_gfx10
        (0x0a9, 106, 33525), // S_ATOMIC_OR_X2_SGPR_IMM_gfx10
        (0x0aa, 101, 33724), // S_ATOMIC_XOR_X2_SGPR_RTN_gfx10
        (0x0aa, 102, 33727), // S_ATOMIC_XOR_X2_SGPR_gfx10
        (0x0aa, 103, 33715), // S_ATOMIC_XOR_X2_IMM_RTN_gfx10
        (0x0aa, 104, 33717), // S_ATOMIC_XOR_X2_IMM_gfx10
        (0x0aa, 105, 33719), // S_ATOMIC_XOR_X2_SGPR_IMM_RTN_gfx10
        (0x0aa, 106, 33721), // S_ATOMIC_XOR_X2_SGPR_IMM_gfx10
        (0x0ab, 101, 33500), // S_ATOMIC_INC_X2_SGPR_RTN_gfx10
        (0x0ab, 102, 33503), // S_ATOMIC_INC_X2_SGPR_gfx10
        (0x0ab, 103, 33491), // S_ATOMIC_INC_X2_IMM_RTN_gfx10
        (0x0ab, 104, 33493), // S_ATOMIC_INC_X2_IMM_gfx10
        (0x0ab, 105, 33495), // S_ATOMIC_INC_X2_SGPR_IMM_RTN_gfx10
        (0x0ab, 106, 33497), // S_ATOMIC_INC_X2_SGPR_IMM_gfx10
        (0x0ac, 101, 33472), // S_ATOMIC_DEC_X2_SGPR_RTN_gfx10
        (0x0ac, 102, 33475), // S_ATOMIC_DEC_X2_SGPR_gfx10
        (0x0ac, 103, 33463), // S_ATOMIC_DEC_X2_IMM_RTN_gfx10
        (0x0ac, 104, 33465), // S_ATOMIC_DEC_X2_IMM_gfx10
        (0x0ac, 105, 33467), // S_ATOMIC_DEC_X2_SGPR_IMM_RTN_gfx10
        (0x0ac, 106, 33469), // S_ATOMIC_DEC_X2_SGPR_IMM_gfx10
    ] },
    // VINTRP
    Format { prefix: "110010", opcode: Field::bits(17, 16), rows: &[
        (0x000,  13, 44098), // V_INTERP_P1_F32_gfx10
        (0x001,  13, 44110), // V_INTERP_P2_F32_gfx10
        (0x002,  13, 44076), // V_INTERP_MOV_F32_gfx10
    ] },
    // FLAT
    Format { prefix: "110111", opcode: Field::bits(24, 18), rows: &[
        (0x008, 107, 16610), // FLAT_LOAD_UBYTE_gfx10
        (0x008, 108, 17362), // GLOBAL_LOAD_LDS_UBYTE_gfx10
        (0x008, 109, 17461), // GLOBAL_LOAD_UBYTE_gfx10
        (0x008, 110, 32930), // SCRATCH_LOAD_LDS_UBYTE_ST_gfx10
        (0x008, 111, 32933), // SCRATCH_LOAD_LDS_UBYTE_gfx10
        (0x008, 112, 33077), // SCRATCH_LOAD_UBYTE_ST_gfx10
        (0x008, 113, 33085), // SCRATCH_LOAD_UBYTE_gfx10
        (0x008, 114, 17359), // GLOBAL_LOAD_LDS_UBYTE_SADDR_gfx10
        (0x008, 115, 17457), // GLOBAL_LOAD_UBYTE_SADDR_gfx10
        (0x008, 116, 32927), // SCRATCH_LOAD_LDS_UBYTE_SADDR_gfx10
        (0x008, 117, 33073), // SCRATCH_LOAD_UBYTE_SADDR_gfx10
        (0x009, 107, 16578), // FLAT_LOAD_SBYTE_gfx10
        (0x009, 108, 17350), // GLOBAL_LOAD_LDS_SBYTE_gfx10
        (0x009, 109, 17397), // GLOBAL_LOAD_SBYTE_gfx10
        (0x009, 110, 32912), // SCRATCH_LOAD_LDS_SBYTE_ST_gfx10
        (0x009, 111, 32915), // SCRATCH_LOAD_LDS_SBYTE_gfx10
        (0x009, 112, 32981), // SCRATCH_LOAD_SBYTE_ST_gfx10
        (0x009, 113, 32989), // SCRATCH_LOAD_SBYTE_gfx10
        (0x009, 114, 17347), // GLOBAL_LOAD_LDS_SBYTE_SADDR_gfx10
        (0x009, 115, 17393), // GLOBAL_LOAD_SBYTE_SADDR_gfx10
        (0x009, 116, 32909), // SCRATCH_LOAD_LDS_SBYTE_SADDR_gfx10
        (0x009, 117, 32977), // SCRATCH_LOAD_SBYTE_SADDR_gfx10
        (0x00a, 107, 16616), // FLAT_LOAD_USHORT_gfx10
        (0x00a, 108, 17368), // GLOBAL_LOAD_LDS_USHORT_gfx10
        (0x00a, 109, 17469), // GLOBAL_LOAD_USHORT_gfx10
        (0x00a, 110, 32939), // SCRATCH_LOAD_LDS_USHORT_ST_gfx10
        (0x00a, 111, 32942), // SCRATCH_LOAD_LDS_USHORT_gfx10
        (0x00a, 112, 33093), // SCRATCH_LOAD_USHORT_ST_gfx10
        (0x00a, 113, 33101), // SCRATCH_LOAD_USHORT_gfx10
        (0x00a, 114, 17365), // GLOBAL_LOAD_LDS_USHORT_SADDR_gfx10
        (0x00a, 115, 17465), // GLOBAL_LOAD_USHORT_SADDR_gfx10
        (0x00a, 116, 32936), // SCRATCH_LOAD_LDS_USHORT_SADDR_gfx10
        (0x00a, 117, 33089), // SCRATCH_LOAD_USHORT_SADDR_gfx10
        (0x00b, 107, 16594), // FLAT_LOAD_SSHORT_gfx10
        (0x00b, 108, 17356), // GLOBAL_LOAD_LDS_SSHORT_gfx10
        (0x00b, 109, 17421), // GLOBAL_LOAD_SSHORT_gfx10
        (0x00b, 110, 32921), // SCRATCH_LOAD_LDS_SSHORT_ST_gfx10
        (0x00b, 111, 32924), // SCRATCH_LOAD_LDS_SSHORT_gfx10
        (0x00b, 112, 33029), // SCRATCH_LOAD_SSHORT_ST_gfx10
        (0x00b, 113, 33037), // SCRATCH_LOAD_SSHORT_gfx10
        (0x00b, 114, 17353), // GLOBAL_LOAD_LDS_SSHORT_SADDR_gfx10
        (0x00b, 115, 17417), // GLOBAL_LOAD_SSHORT_SADDR_gfx10
        (0x00b, 116, 32918), // SCRATCH_LOAD_LDS_SSHORT_SADDR_gfx10
        (0x00b, 117, 33025), // SCRATCH_LOAD_SSHORT_SADDR_gfx10
        (0x00c, 107, 16556), // FLAT_LOAD_DWORD_gfx10
        (0x00c, 109, 17329), // GLOBAL_LOAD_DWORD_gfx10
        (0x00c, 108, 17344), // GLOBAL_LOAD_LDS_DWORD_gfx10
        (0x00c, 112, 32888), // SCRATCH_LOAD_DWORD_ST_gfx10
        (0x00c, 113, 32896), // SCRATCH_LOAD_DWORD_gfx10
        (0x00c, 110, 32903), // SCRATCH_LOAD_LDS_DWORD_ST_gfx10
        (0x00c, 111, 32906), // SCRATCH_LOAD_LDS_DWORD_gfx10
        (0x00c, 115, 17325), // GLOBAL_LOAD_DWORD_SADDR_gfx10
        (0x00c, 114, 17341), // GLOBAL_LOAD_LDS_DWORD_SADDR_gfx10
        (0x00c, 117, 32884), // SCRATCH_LOAD_DWORD_SADDR_gfx10
        (0x00c, 116, 32900), // SCRATCH_LOAD_LDS_DWORD_SADDR_gfx10
        (0x00d, 107, 16538), // FLAT_LOAD_DWORDX2_gfx10
        (0x00d, 109, 17299), // GLOBAL_LOAD_DWORDX2_gfx10
        (0x00d, 112, 32840), // SCRATCH_LOAD_DWORDX2_ST_gfx10
        (0x00d, 113, 32848), // SCRATCH_LOAD_DWORDX2_gfx10
        (0x00d, 115, 17295), // GLOBAL_LOAD_DWORDX2_SADDR_gfx10
        (0x00d, 117, 32836), // SCRATCH_LOAD_DWORDX2_SADDR_gfx10
        (0x00e, 107, 16550), // FLAT_LOAD_DWORDX4_gfx10
        (0x00e, 109, 17315), // GLOBAL_LOAD_DWORDX4_gfx10
        (0x00e, 112, 32872), // SCRATCH_LOAD_DWORDX4_ST_gfx10
        (0x00e, 113, 32880), // SCRATCH_LOAD_DWORDX4_gfx10
        (0x00e, 115, 17311), // GLOBAL_LOAD_DWORDX4_SADDR_gfx10
        (0x00e, 117, 32868), // SCRATCH_LOAD_DWORDX4_SADDR_gfx10
        (0x00f, 107, 16544), // FLAT_LOAD_DWORDX3_gfx10
        (0x00f, 109, 17307), // GLOBAL_LOAD_DWORDX3_gfx10
        (0x00f, 112, 32856), // SCRATCH_LOAD_DWORDX3_ST_gfx10
        (0x00f, 113, 32864), // SCRATCH_LOAD_DWORDX3_gfx10
        (0x00f, 115, 17303), // GLOBAL_LOAD_DWORDX3_SADDR_gfx10
        (0x00f, 117, 32852), // SCRATCH_LOAD_DWORDX3_SADDR_gfx10
        (0x016, 118, 17322), // GLOBAL_LOAD_DWORD_ADDTID_gfx10
        (0x016, 119, 17319), // GLOBAL_LOAD_DWORD_ADDTID_SADDR_gfx10
        (0x017, 118, 17528), // GLOBAL_STORE_DWORD_ADDTID_gfx10
        (0x017, 119, 17525), // GLOBAL_STORE_DWORD_ADDTID_SADDR_gfx10
        (0x018, 107, 16629), // FLAT_STORE_BYTE_gfx10
        (0x018, 109, 17497), // GLOBAL_STORE_BYTE_gfx10
        (0x018, 112, 33129), // SCRATCH_STORE_BYTE_ST_gfx10
        (0x018, 113, 33137), // SCRATCH_STORE_BYTE_gfx10
        (0x018, 115, 17493), // GLOBAL_STORE_BYTE_SADDR_gfx10
        (0x018, 117, 33125), // SCRATCH_STORE_BYTE_SADDR_gfx10
        (0x019, 107, 16623), // FLAT_STORE_BYTE_D16_HI_gfx10
        (0x019, 109, 17489), // GLOBAL_STORE_BYTE_D16_HI_gfx10
        (0x019, 112, 33113), // SCRATCH_STORE_BYTE_D16_HI_ST_gfx10
        (0x019, 113, 33121), // SCRATCH_STORE_BYTE_D16_HI_gfx10
        (0x019, 115, 17485), // GLOBAL_STORE_BYTE_D16_HI_SADDR_gfx10
        (0x019, 117, 33109), // SCRATCH_STORE_BYTE_D16_HI_SADDR_gfx10
        (0x01a, 107, 16664), // FLAT_STORE_SHORT_gfx10
        (0x01a, 109, 17551), // GLOBAL_STORE_SHORT_gfx10
        (0x01a, 112, 33225), // SCRATCH_STORE_SHORT_ST_gfx10
        (0x01a, 113, 33233), // SCRATCH_STORE_SHORT_gfx10
        (0x01a, 115, 17547), // GLOBAL_STORE_SHORT_SADDR_gfx10
        (0x01a, 117, 33221), // SCRATCH_STORE_SHORT_SADDR_gfx10
        (0x01b, 107, 16658), // FLAT_STORE_SHORT_D16_HI_gfx10
        (0x01b, 109, 17543), // GLOBAL_STORE_SHORT_D16_HI_gfx10
        (0x01b, 112, 33209), // SCRATCH_STORE_SHORT_D16_HI_ST_gfx10
        (0x01b, 113, 33217), // SCRATCH_STORE_SHORT_D16_HI_gfx10
        (0x01b, 115, 17539), // GLOBAL_STORE_SHORT_D16_HI_SADDR_gfx10
        (0x01b, 117, 33205), // SCRATCH_STORE_SHORT_D16_HI_SADDR_gfx10
        (0x01c, 107, 16653), // FLAT_STORE_DWORD_gfx10
        (0x01c, 109, 17535), // GLOBAL_STORE_DWORD_gfx10
        (0x01c, 112, 33193), // SCRATCH_STORE_DWORD_ST_gfx10
        (0x01c, 113, 33201), // SCRATCH_STORE_DWORD_gfx10
        (0x01c, 115, 17531), // GLOBAL_STORE_DWORD_SADDR_gfx10
        (0x01c, 117, 33189), // SCRATCH_STORE_DWORD_SADDR_gfx10
        (0x01d, 107, 16635), // FLAT_STORE_DWORDX2_gfx10
        (0x01d, 109, 17505), // GLOBAL_STORE_DWORDX2_gfx10
        (0x01d, 112, 33145), // SCRATCH_STORE_DWORDX2_ST_gfx10
        (0x01d, 113, 33153), // SCRATCH_STORE_DWORDX2_gfx10
        (0x01d, 115, 17501), // GLOBAL_STORE_DWORDX2_SADDR_gfx10
        (0x01d, 117, 33141), // SCRATCH_STORE_DWORDX2_SADDR_gfx10
        (0x01e, 107, 16647), // FLAT_STORE_DWORDX4_gfx10
        (0x01e, 109, 17521), // GLOBAL_STORE_DWORDX4_gfx10
        (0x01e, 112, 33177), // SCRATCH_STORE_DWORDX4_ST_gfx10
        (0x01e, 113, 33185), // SCRATCH_STORE_DWORDX4_gfx10
        (0x01e, 115, 17517), // GLOBAL_STORE_DWORDX4_SADDR_gfx10
        (0x01e, 117, 33173), // SCRATCH_STORE_DWORDX4_SADDR_gfx10
        (0x01f, 107, 16641), // FLAT_STORE_DWORDX3_gfx10
        (0x01f, 109, 17513), // GLOBAL_STORE_DWORDX3_gfx10
        (0x01f, 112, 33161), // SCRATCH_STORE_DWORDX3_ST_gfx10
        (0x01f, 113, 33169), // SCRATCH_STORE_DWORDX3_gfx10
        (0x01f, 115, 17509), // GLOBAL_STORE_DWORDX3_SADDR_gfx10
        (0x01f, 117, 33157), // SCRATCH_STORE_DWORDX3_SADDR_gfx10
        (0x020, 107, 16604), // FLAT_LOAD_UBYTE_D16_gfx10
        (0x020, 109, 17453), // GLOBAL_LOAD_UBYTE_D16_gfx10
        (0x020, 112, 33061), // SCRATCH_LOAD_UBYTE_D16_ST_gfx10
        (0x020, 113, 33069), // SCRATCH_LOAD_UBYTE_D16_gfx10
        (0x020, 115, 17449), // GLOBAL_LOAD_UBYTE_D16_SADDR_gfx10
        (0x020, 117, 33057), // SCRATCH_LOAD_UBYTE_D16_SADDR_gfx10
        (0x021, 107, 16599), // FLAT_LOAD_UBYTE_D16_HI_gfx10
        (0x021, 109, 17445), // GLOBAL_LOAD_UBYTE_D16_HI_gfx10
        (0x021, 112, 33045), // SCRATCH_LOAD_UBYTE_D16_HI_ST_gfx10
        (0x021, 113, 33053), // SCRATCH_LOAD_UBYTE_D16_HI_gfx10
        (0x021, 115, 17441), // GLOBAL_LOAD_UBYTE_D16_HI_SADDR_gfx10
        (0x021, 117, 33041), // SCRATCH_LOAD_UBYTE_D16_HI_SADDR_gfx10
        (0x022, 107, 16572), // FLAT_LOAD_SBYTE_D16_gfx10
        (0x022, 109, 17389), // GLOBAL_LOAD_SBYTE_D16_gfx10
        (0x022, 112, 32965), // SCRATCH_LOAD_SBYTE_D16_ST_gfx10
        (0x022, 113, 32973), // SCRATCH_LOAD_SBYTE_D16_gfx10
        (0x022, 115, 17385), // GLOBAL_LOAD_SBYTE_D16_SADDR_gfx10
        (0x022, 117, 32961), // SCRATCH_LOAD_SBYTE_D16_SADDR_gfx10
        (0x023, 107, 16567), // FLAT_LOAD_SBYTE_D16_HI_gfx10
        (0x023, 109, 17381), // GLOBAL_LOAD_SBYTE_D16_HI_gfx10
        (0x023, 112, 32949), // SCRATCH_LOAD_SBYTE_D16_HI_ST_gfx10
        (0x023, 113, 32957), // SCRATCH_LOAD_SBYTE_D16_HI_gfx10
        (0x023, 115, 17377), // GLOBAL_LOAD_SBYTE_D16_HI_SADDR_gfx10
        (0x023, 117, 32945), // SCRATCH_LOAD_SBYTE_D16_HI_SADDR_gfx10
        (0x024, 107, 16588), // FLAT_LOAD_SHORT_D16_gfx10
        (0x024, 109, 17413), // GLOBAL_LOAD_SHORT_D16_gfx10
        (0x024, 112, 33013), // SCRATCH_LOAD_SHORT_D16_ST_gfx10
        (0x024, 113, 33021), // SCRATCH_LOAD_SHORT_D16_gfx10
        (0x024, 115, 17409), // GLOBAL_LOAD_SHORT_D16_SADDR_gfx10
        (0x024, 117, 33009), // SCRATCH_LOAD_SHORT_D16_SADDR_gfx10
        (0x025, 107, 16583), // FLAT_LOAD_SHORT_D16_HI_gfx10
        (0x025, 109, 17405), // GLOBAL_LOAD_SHORT_D16_HI_gfx10
        (0x025, 112, 32997), // SCRATCH_LOAD_SHORT_D16_HI_ST_gfx10
        (0x025, 113, 33005), // SCRATCH_LOAD_SHORT_D16_HI_gfx10
        (0x025, 115, 17401), // GLOBAL_LOAD_SHORT_D16_HI_SADDR_gfx10
        (0x025, 117, 32993), // SCRATCH_LOAD_SHORT_D16_HI_SADDR_gfx10
        (0x030, 120, 16434), // FLAT_ATOMIC_SWAP_RTN_gfx10
        (0x030, 121, 16454), // FLAT_ATOMIC_SWAP_gfx10
        (0x030, 122, 17141), // GLOBAL_ATOMIC_SWAP_RTN_gfx10
        (0x030, 123, 17172), // GLOBAL_ATOMIC_SWAP_gfx10
        (0x030, 124, 17146), // GLOBAL_ATOMIC_SWAP_SADDR_RTN_gfx10
        (0x030, 125, 17150), // GLOBAL_ATOMIC_SWAP_SADDR_gfx10
        (0x031, 120, 16174), // FLAT_ATOMIC_CMPSWAP_RTN_gfx10
        (0x031, 121, 16194), // FLAT_ATOMIC_CMPSWAP_gfx10
        (0x031, 122, 16773), // GLOBAL_ATOMIC_CMPSWAP_RTN_gfx10
        (0x031, 123, 16804), // GLOBAL_ATOMIC_CMPSWAP_gfx10
        (0x031, 124, 16778), // GLOBAL_ATOMIC_CMPSWAP_SADDR_RTN_gfx10
        (0x031, 125, 16782), // GLOBAL_ATOMIC_CMPSWAP_SADDR_gfx10
        (0x032, 120, 16122), // FLAT_ATOMIC_ADD_RTN_gfx10
        (0x032, 121, 16142), // FLAT_ATOMIC_ADD_gfx10
        (0x032, 122, 16701), // GLOBAL_ATOMIC_ADD_RTN_gfx10
        (0x032, 123, 16732), // GLOBAL_ATOMIC_ADD_gfx10
        (0x032, 124, 16706), // GLOBAL_ATOMIC_ADD_SADDR_RTN_gfx10
        (0x032, 125, 16710), // GLOBAL_ATOMIC_ADD_SADDR_gfx10
        (0x033, 120, 16408), // FLAT_ATOMIC_SUB_RTN_gfx10
        (0x033, 121, 16428), // FLAT_ATOMIC_SUB_gfx10
        (0x033, 122, 17105), // GLOBAL_ATOMIC_SUB_RTN_gfx10
        (0x033, 123, 17136), // GLOBAL_ATOMIC_SUB_gfx10
        (0x033, 124, 17110), // GLOBAL_ATOMIC_SUB_SADDR_RTN_gfx10
        (0x033, 125, 17114), // GLOBAL_ATOMIC_SUB_SADDR_gfx10
        (0x034, 126, 16812), // GLOBAL_ATOMIC_CSUB_RTN_gfx10
        (0x034, 127, 16821), // GLOBAL_ATOMIC_CSUB_gfx10
        (0x034, 128, 16815), // GLOBAL_ATOMIC_CSUB_SADDR_RTN_gfx10
        (0x034, 129, 16818), // GLOBAL_ATOMIC_CSUB_SADDR_gfx10
        (0x035, 120, 16382), // FLAT_ATOMIC_SMIN_RTN_gfx10
        (0x035, 121, 16402), // FLAT_ATOMIC_SMIN_gfx10
        (0x035, 122, 17069), // GLOBAL_ATOMIC_SMIN_RTN_gfx10
        (0x035, 123, 17100), // GLOBAL_ATOMIC_SMIN_gfx10
        (0x035, 124, 17074), // GLOBAL_ATOMIC_SMIN_SADDR_RTN_gfx10
        (0x035, 125, 17078), // GLOBAL_ATOMIC_SMIN_SADDR_gfx10
        (0x036, 120, 16486), // FLAT_ATOMIC_UMIN_RTN_gfx10
        (0x036, 121, 16506), // FLAT_ATOMIC_UMIN_gfx10
        (0x036, 122, 17213), // GLOBAL_ATOMIC_UMIN_RTN_gfx10
        (0x036, 123, 17244), // GLOBAL_ATOMIC_UMIN_gfx10
        (0x036, 124, 17218), // GLOBAL_ATOMIC_UMIN_SADDR_RTN_gfx10
        (0x036, 125, 17222), // GLOBAL_ATOMIC_UMIN_SADDR_gfx10
        (0x037, 120, 16356), // FLAT_ATOMIC_SMAX_RTN_gfx10
        (0x037, 121, 16376), // FLAT_ATOMIC_SMAX_gfx10
        (0x037, 122, 17033), // GLOBAL_ATOMIC_SMAX_RTN_gfx10
        (0x037, 123, 17064), // GLOBAL_ATOMIC_SMAX_gfx10
        (0x037, 124, 17038), // GLOBAL_ATOMIC_SMAX_SADDR_RTN_gfx10
        (0x037, 125, 17042), // GLOBAL_ATOMIC_SMAX_SADDR_gfx10
        (0x038, 120, 16460), // FLAT_ATOMIC_UMAX_RTN_gfx10
        (0x038, 121, 16480), // FLAT_ATOMIC_UMAX_gfx10
        (0x038, 122, 17177), // GLOBAL_ATOMIC_UMAX_RTN_gfx10
        (0x038, 123, 17208), // GLOBAL_ATOMIC_UMAX_gfx10
        (0x038, 124, 17182), // GLOBAL_ATOMIC_UMAX_SADDR_RTN_gfx10
        (0x038, 125, 17186), // GLOBAL_ATOMIC_UMAX_SADDR_gfx10
        (0x039, 120, 16148), // FLAT_ATOMIC_AND_RTN_gfx10
        (0x039, 121, 16168), // FLAT_ATOMIC_AND_gfx10
        (0x039, 122, 16737), // GLOBAL_ATOMIC_AND_RTN_gfx10
        (0x039, 123, 16768), // GLOBAL_ATOMIC_AND_gfx10
        (0x039, 124, 16742), // GLOBAL_ATOMIC_AND_SADDR_RTN_gfx10
        (0x039, 125, 16746), // GLOBAL_ATOMIC_AND_SADDR_gfx10
        (0x03a, 120, 16316), // FLAT_ATOMIC_OR_RTN_gfx10
        (0x03a, 121, 16336), // FLAT_ATOMIC_OR_gfx10
        (0x03a, 122, 16973), // GLOBAL_ATOMIC_OR_RTN_gfx10
        (0x03a, 123, 17004), // GLOBAL_ATOMIC_OR_gfx10
        (0x03a, 124, 16978), // GLOBAL_ATOMIC_OR_SADDR_RTN_gfx10
        (0x03a, 125, 16982), // GLOBAL_ATOMIC_OR_SADDR_gfx10
        (0x03b, 120, 16512), // FLAT_ATOMIC_XOR_RTN_gfx10
        (0x03b, 121, 16532), // FLAT_ATOMIC_XOR_gfx10
        (0x03b, 122, 17249), // GLOBAL_ATOMIC_XOR_RTN_gfx10
        (0x03b, 123, 17280), // GLOBAL_ATOMIC_XOR_gfx10
        (0x03b, 124, 17254), // GLOBAL_ATOMIC_XOR_SADDR_RTN_gfx10
        (0x03b, 125, 17258), // GLOBAL_ATOMIC_XOR_SADDR_gfx10
        (0x03c, 120, 16272), // FLAT_ATOMIC_INC_RTN_gfx10
        (0x03c, 121, 16292), // FLAT_ATOMIC_INC_gfx10
        (0x03c, 122, 16905), // GLOBAL_ATOMIC_INC_RTN_gfx10
        (0x03c, 123, 16936), // GLOBAL_ATOMIC_INC_gfx10
        (0x03c, 124, 16910), // GLOBAL_ATOMIC_INC_SADDR_RTN_gfx10
        (0x03c, 125, 16914), // GLOBAL_ATOMIC_INC_SADDR_gfx10
        (0x03d, 120, 16208), // FLAT_ATOMIC_DEC_RTN_gfx10
        (0x03d, 121, 16228), // FLAT_ATOMIC_DEC_gfx10
        (0x03d, 122, 16825), // GLOBAL_ATOMIC_DEC_RTN_gfx10
        (0x03d, 123, 16856), // GLOBAL_ATOMIC_DEC_gfx10
        (0x03d, 124, 16830), // GLOBAL_ATOMIC_DEC_SADDR_RTN_gfx10
        (0x03d, 125, 16834), // GLOBAL_ATOMIC_DEC_SADDR_gfx10
        (0x03e, 120, 16233), // FLAT_ATOMIC_FCMPSWAP_RTN_gfx10
        (0x03e, 121, 16240), // FLAT_ATOMIC_FCMPSWAP_gfx10
        (0x03e, 122, 16860), // GLOBAL_ATOMIC_FCMPSWAP_RTN_gfx10
        (0x03e, 123, 16870), // GLOBAL_ATOMIC_FCMPSWAP_gfx10
        (0x03e, 124, 16862), // GLOBAL_ATOMIC_FCMPSWAP_SADDR_RTN_gfx10
        (0x03e, 125, 16864), // GLOBAL_ATOMIC_FCMPSWAP_SADDR_gfx10
        (0x03f, 120, 16257), // FLAT_ATOMIC_FMIN_RTN_gfx10
        (0x03f, 121, 16267), // FLAT_ATOMIC_FMIN_gfx10
        (0x03f, 122, 16888), // GLOBAL_ATOMIC_FMIN_RTN_gfx10
        (0x03f, 123, 16901), // GLOBAL_ATOMIC_FMIN_gfx10
        (0x03f, 124, 16891), // GLOBAL_ATOMIC_FMIN_SADDR_RTN_gfx10
        (0x03f, 125, 16894), // GLOBAL_ATOMIC_FMIN_SADDR_gfx10
        (0x040, 120, 16243), // FLAT_ATOMIC_FMAX_RTN_gfx10
        (0x040, 121, 16253), // FLAT_ATOMIC_FMAX_gfx10
        (0x040, 122, 16872), // GLOBAL_ATOMIC_FMAX_RTN_gfx10
        (0x040, 123, 16885), // GLOBAL_ATOMIC_FMAX_gfx10
        (0x040, 124, 16875), // GLOBAL_ATOMIC_FMAX_SADDR_RTN_gfx10
        (0x040, 125, 16878), // GLOBAL_ATOMIC_FMAX_SADDR_gfx10
        (0x050, 120, 16442), // FLAT_ATOMIC_SWAP_X2_RTN_gfx10
        (0x050, 121, 16449), // FLAT_ATOMIC_SWAP_X2_gfx10
        (0x050, 122, 17155), // GLOBAL_ATOMIC_SWAP_X2_RTN_gfx10
        (0x050, 123, 17168), // GLOBAL_ATOMIC_SWAP_X2_gfx10
        (0x050, 124, 17160), // GLOBAL_ATOMIC_SWAP_X2_SADDR_RTN_gfx10
        (0x050, 125, 17164), // GLOBAL_ATOMIC_SWAP_X2_SADDR_gfx10
        (0x051, 120, 16182), // FLAT_ATOMIC_CMPSWAP_X2_RTN_gfx10
        (0x051, 121, 16189), // FLAT_ATOMIC_CMPSWAP_X2_gfx10
        (0x051, 122, 16787), // GLOBAL_ATOMIC_CMPSWAP_X2_RTN_gfx10
        (0x051, 123, 16800), // GLOBAL_ATOMIC_CMPSWAP_X2_gfx10
        (0x051, 124, 16792), // GLOBAL_ATOMIC_CMPSWAP_X2_SADDR_RTN_gfx10
        (0x051, 125, 16796), // GLOBAL_ATOMIC_CMPSWAP_X2_SADDR_gfx10
        (0x052, 120, 16130), // FLAT_ATOMIC_ADD_X2_RTN_gfx10
        (0x052, 121, 16137), // FLAT_ATOMIC_ADD_X2_gfx10
        (0x052, 122, 16715), // GLOBAL_ATOMIC_ADD_X2_RTN_gfx10
        (0x052, 123, 16728), // GLOBAL_ATOMIC_ADD_X2_gfx10
        (0x052, 124, 16720), // GLOBAL_ATOMIC_ADD_X2_SADDR_RTN_gfx10
        (0x052, 125, 16724), // GLOBAL_ATOMIC_ADD_X2_SADDR_gfx10
        (0x053, 120, 16416), // FLAT_ATOMIC_SUB_X2_RTN_gfx10
        (0x053, 121, 16423), // FLAT_ATOMIC_SUB_X2_gfx10
        (0x053, 122, 17119), // GLOBAL_ATOMIC_SUB_X2_RTN_gfx10
        (0x053, 123, 17132), // GLOBAL_ATOMIC_SUB_X2_gfx10
        (0x053, 124, 17124), // GLOBAL_ATOMIC_SUB_X2_SADDR_RTN_gfx10
        (0x053, 125, 17128), // GLOBAL_ATOMIC_SUB_X2_SADDR_gfx10
        (0x055, 120, 16390), // FLAT_ATOMIC_SMIN_X2_RTN_gfx10
        (0x055, 121, 16397), // FLAT_ATOMIC_SMIN_X2_gfx10
        (0x055, 122, 17083), // GLOBAL_ATOMIC_SMIN_X2_RTN_gfx10
        (0x055, 123, 17096), // GLOBAL_ATOMIC_SMIN_X2_gfx10
        (0x055, 124, 17088), // GLOBAL_ATOMIC_SMIN_X2_SADDR_RTN_gfx10
        (0x055, 125, 17092), // GLOBAL_ATOMIC_SMIN_X2_SADDR_gfx10
        (0x056, 120, 16494), // FLAT_ATOMIC_UMIN_X2_RTN_gfx10
        (0x056, 121, 16501), // FLAT_ATOMIC_UMIN_X2_gfx10
        (0x056, 122, 17227), // GLOBAL_ATOMIC_UMIN_X2_RTN_gfx10
        (0x056, 123, 17240), // GLOBAL_ATOMIC_UMIN_X2_gfx10
        (0x056, 124, 17232), // GLOBAL_ATOMIC_UMIN_X2_SADDR_RTN_gfx10
        (0x056, 125, 17236), // GLOBAL_ATOMIC_UMIN_X2_SADDR_gfx10
        (0x057, 120, 16364), // FLAT_ATOMIC_SMAX_X2_RTN_gfx10
        (0x057, 121, 16371), // FLAT_ATOMIC_SMAX_X2_gfx10
        (0x057, 122, 17047), // GLOBAL_ATOMIC_SMAX_X2_RTN_gfx10
        (0x057, 123, 17060), // GLOBAL_ATOMIC_SMAX_X2_gfx10
        (0x057, 124, 17052), // GLOBAL_ATOMIC_SMAX_X2_SADDR_RTN_gfx10
        (0x057, 125, 17056), // GLOBAL_ATOMIC_SMAX_X2_SADDR_gfx10
        (0x058, 120, 16468), // FLAT_ATOMIC_UMAX_X2_RTN_gfx10
        (0x058, 121, 16475), // FLAT_ATOMIC_UMAX_X2_gfx10
        (0x058, 122, 17191), // GLOBAL_ATOMIC_UMAX_X2_RTN_gfx10
        (0x058, 123, 17204), // GLOBAL_ATOMIC_UMAX_X2_gfx10
        (0x058, 124, 17196), // GLOBAL_ATOMIC_UMAX_X2_SADDR_RTN_gfx10
        (0x058, 125, 17200), // GLOBAL_ATOMIC_UMAX_X2_SADDR_gfx10
        (0x059, 120, 16156), // FLAT_ATOMIC_AND_X2_RTN_gfx10
        (0x059, 121, 16163), // FLAT_ATOMIC_AND_X2_gfx10
        (0x059, 122, 16751), // GLOBAL_ATOMIC_AND_X2_RTN_gfx10
        (0x059, 123, 16764), // GLOBAL_ATOMIC_AND_X2_gfx10
        (0x059, 124, 16756), // GLOBAL_ATOMIC_AND_X2_SADDR_RTN_gfx10
        (0x059, 125, 16760), // GLOBAL_ATOMIC_AND_X2_SADDR_gfx10
        (0x05a, 120, 16324), // FLAT_ATOMIC_OR_X2_RTN_gfx10
        (0x05a, 121, 16331), // FLAT_ATOMIC_OR_X2_gfx10
        (0x05a, 122, 16987), // GLOBAL_ATOMIC_OR_X2_RTN_gfx10
        (0x05a, 123, 17000), // GLOBAL_ATOMIC_OR_X2_gfx10
        (0x05a, 124, 16992), // GLOBAL_ATOMIC_OR_X2_SADDR_RTN_gfx10
        (0x05a, 125, 16996), // GLOBAL_ATOMIC_OR_X2_SADDR_gfx10
        (0x05b, 120, 16520), // FLAT_ATOMIC_XOR_X2_RTN_gfx10
        (0x05b, 121, 16527), // FLAT_ATOMIC_XOR_X2_gfx10
        (0x05b, 122, 17263), // GLOBAL_ATOMIC_XOR_X2_RTN_gfx10
        (0x05b, 123, 17276), // GLOBAL_ATOMIC_XOR_X2_gfx10
        (0x05b, 124, 17268), // GLOBAL_ATOMIC_XOR_X2_SADDR_RTN_gfx10
        (0x05b, 125, 17272), // GLOBAL_ATOMIC_XOR_X2_SADDR_gfx10
        (0x05c, 120, 16280), // FLAT_ATOMIC_INC_X2_RTN_gfx10
        (0x05c, 121, 16287), // FLAT_ATOMIC_INC_X2_gfx10
        (0x05c, 122, 16919), // GLOBAL_ATOMIC_INC_X2_RTN_gfx10
        (0x05c, 123, 16932), // GLOBAL_ATOMIC_INC_X2_gfx10
        (0x05c, 124, 16924), // GLOBAL_ATOMIC_INC_X2_SADDR_RTN_gfx10
        (0x05c, 125, 16928), // GLOBAL_ATOMIC_INC_X2_SADDR_gfx10
        (0x05d, 120, 16216), // FLAT_ATOMIC_DEC_X2_RTN_gfx10
        (0x05d, 121, 16223), // FLAT_ATOMIC_DEC_X2_gfx10
        (0x05d, 122, 16839), // GLOBAL_ATOMIC_DEC_X2_RTN_gfx10
        (0x05d, 123, 16852), // GLOBAL_ATOMIC_DEC_X2_gfx10
        (0x05d, 124, 16844), // GLOBAL_ATOMIC_DEC_X2_SADDR_RTN_gfx10
        (0x05d, 125, 16848), // GLOBAL_ATOMIC_DEC_X2_SADDR_gfx10
        (0x05e, 120, 16236), // FLAT_ATOMIC_FCMPSWAP_X2_RTN_gfx10
        (0x05e, 121, 16238), // FLAT_ATOMIC_FCMPSWAP_X2_gfx10
        (0x05e, 122, 16866), // GLOBAL_ATOMIC_FCMPSWAP_X2_RTN_gfx10
        (0x05e, 123, 16869), // GLOBAL_ATOMIC_FCMPSWAP_X2_gfx10
        (0x05e, 124, 16867), // GLOBAL_ATOMIC_FCMPSWAP_X2_SADDR_RTN_gfx10
        (0x05e, 125, 16868), // GLOBAL_ATOMIC_FCMPSWAP_X2_SADDR_gfx10
        (0x05f, 120, 16263), // FLAT_ATOMIC_FMIN_X2_RTN_gfx10
        (0x05f, 121, 16265), // FLAT_ATOMIC_FMIN_X2_gfx10
        (0x05f, 122, 16897), // GLOBAL_ATOMIC_FMIN_X2_RTN_gfx10
        (0x05f, 123, 16900), // GLOBAL_ATOMIC_FMIN_X2_gfx10
        (0x05f, 124, 16898), // GLOBAL_ATOMIC_FMIN_X2_SADDR_RTN_gfx10
        (0x05f, 125, 16899), // GLOBAL_ATOMIC_FMIN_X2_SADDR_gfx10
        (0x060, 120, 16249), // FLAT_ATOMIC_FMAX_X2_RTN_gfx10
        (0x060, 121, 16251), // FLAT_ATOMIC_FMAX_X2_gfx10
        (0x060, 122, 16881), // GLOBAL_ATOMIC_FMAX_X2_RTN_gfx10
        (0x060, 123, 16884), // GLOBAL_ATOMIC_FMAX_X2_gfx10
        (0x060, 124, 16882), // GLOBAL_ATOMIC_FMAX_X2_SADDR_RTN_gfx10
        (0x060, 125, 16883), // GLOBAL_ATOMIC_FMAX_X2_SADDR_gfx10
    ] },
    // MUBUF
    Format { prefix: "111000", opcode: Field::bits(25, 18), rows: &[
        (0x000, 130, 13693), // BUFFER_LOAD_FORMAT_X_BOTHEN_gfx10
        (0x000, 131, 13698), // BUFFER_LOAD_FORMAT_X_IDXEN_gfx10
        (0x000, 132, 13704), // BUFFER_LOAD_FORMAT_X_LDS_BOTHEN_gfx10
        (0x000, 133, 13708), // BUFFER_LOAD_FORMAT_X_LDS_IDXEN_gfx10
        (0x000, 134, 13712), // BUFFER_LOAD_FORMAT_X_LDS_OFFEN_gfx10
        (0x000, 135, 13716), // BUFFER_LOAD_FORMAT_X_LDS_OFFSET_gfx10
        (0x000, 136, 13720), // BUFFER_LOAD_FORMAT_X_OFFEN_gfx10
        (0x000, 137, 13725), // BUFFER_LOAD_FORMAT_X_OFFSET_gfx10
        (0x000, 138, 13731), // BUFFER_LOAD_FORMAT_X_TFE_BOTHEN_gfx10
        (0x000, 139, 13735), // BUFFER_LOAD_FORMAT_X_TFE_IDXEN_gfx10
        (0x000, 140, 13739), // BUFFER_LOAD_FORMAT_X_TFE_OFFEN_gfx10
        (0x000, 141, 13743), // BUFFER_LOAD_FORMAT_X_TFE_OFFSET_gfx10
        (0x001, 130, 13639), // BUFFER_LOAD_FORMAT_XY_BOTHEN_gfx10
        (0x001, 131, 13644), // BUFFER_LOAD_FORMAT_XY_IDXEN_gfx10
        (0x001, 136, 13649), // BUFFER_LOAD_FORMAT_XY_OFFEN_gfx10
        (0x001, 137, 13654), // BUFFER_LOAD_FORMAT_XY_OFFSET_gfx10
        (0x001, 138, 13660), // BUFFER_LOAD_FORMAT_XY_TFE_BOTHEN_gfx10
        (0x001, 139, 13664), // BUFFER_LOAD_FORMAT_XY_TFE_IDXEN_gfx10
        (0x001, 140, 13668), // BUFFER_LOAD_FORMAT_XY_TFE_OFFEN_gfx10
        (0x001, 141, 13672), // BUFFER_LOAD_FORMAT_XY_TFE_OFFSET_gfx10
        (0x002, 130, 13585), // BUFFER_LOAD_FORMAT_XYZ_BOTHEN_gfx10
        (0x002, 131, 13590), // BUFFER_LOAD_FORMAT_XYZ_IDXEN_gfx10
        (0x002, 136, 13595), // BUFFER_LOAD_FORMAT_XYZ_OFFEN_gfx10
        (0x002, 137, 13600), // BUFFER_LOAD_FORMAT_XYZ_OFFSET_gfx10
        (0x002, 138, 13606), // BUFFER_LOAD_FORMAT_XYZ_TFE_BOTHEN_gfx10
        (0x002, 139, 13610), // BUFFER_LOAD_FORMAT_XYZ_TFE_IDXEN_gfx10
        (0x002, 140, 13614), // BUFFER_LOAD_FORMAT_XYZ_TFE_OFFEN_gfx10
        (0x002, 141, 13618), // BUFFER_LOAD_FORMAT_XYZ_TFE_OFFSET_gfx10
        (0x003, 130, 13531), // BUFFER_LOAD_FORMAT_XYZW_BOTHEN_gfx10
        (0x003, 131, 13536), // BUFFER_LOAD_FORMAT_XYZW_IDXEN_gfx10
        (0x003, 136, 13541), // BUFFER_LOAD_FORMAT_XYZW_OFFEN_gfx10
        (0x003, 137, 13546), // BUFFER_LOAD_FORMAT_XYZW_OFFSET_gfx10
        (0x003, 138, 13552), // BUFFER_LOAD_FORMAT_XYZW_TFE_BOTHEN_gfx10
        (0x003, 139, 13556), // BUFFER_LOAD_FORMAT_XYZW_TFE_IDXEN_gfx10
        (0x003, 140, 13560), // BUFFER_LOAD_FORMAT_XYZW_TFE_OFFEN_gfx10
        (0x003, 141, 13564), // BUFFER_LOAD_FORMAT_XYZW_TFE_OFFSET_gfx10
        (0x004, 130, 15040), // BUFFER_STORE_FORMAT_X_BOTHEN_gfx10
        (0x004, 131, 15045), // BUFFER_STORE_FORMAT_X_IDXEN_gfx10
        (0x004, 136, 15050), // BUFFER_STORE_FORMAT_X_OFFEN_gfx10
        (0x004, 137, 15055), // BUFFER_STORE_FORMAT_X_OFFSET_gfx10
        (0x004, 138, 15061), // BUFFER_STORE_FORMAT_X_TFE_BOTHEN_gfx10
        (0x004, 139, 15065), // BUFFER_STORE_FORMAT_X_TFE_IDXEN_gfx10
        (0x004, 140, 15069), // BUFFER_STORE_FORMAT_X_TFE_OFFEN_gfx10
        (0x004, 141, 15073), // BUFFER_STORE_FORMAT_X_TFE_OFFSET_gfx10
        (0x005, 130, 14986), // BUFFER_STORE_FORMAT_XY_BOTHEN_gfx10
        (0x005, 131, 14991), // BUFFER_STORE_FORMAT_XY_IDXEN_gfx10
        (0x005, 136, 14996), // BUFFER_STORE_FORMAT_XY_OFFEN_gfx10
        (0x005, 137, 15001), // BUFFER_STORE_FORMAT_XY_OFFSET_gfx10
        (0x005, 138, 15007), // BUFFER_STORE_FORMAT_XY_TFE_BOTHEN_gfx10
        (0x005, 139, 15011), // BUFFER_STORE_FORMAT_XY_TFE_IDXEN_gfx10
        (0x005, 140, 15015), // BUFFER_STORE_FORMAT_XY_TFE_OFFEN_gfx10
        (0x005, 141, 15019), // BUFFER_STORE_FORMAT_XY_TFE_OFFSET_gfx10
        (0x006, 130, 14932), // BUFFER_STORE_FORMAT_XYZ_BOTHEN_gfx10
        (0x006, 131, 14937), // BUFFER_STORE_FORMAT_XYZ_IDXEN_gfx10
        (0x006, 136, 14942), // BUFFER_STORE_FORMAT_XYZ_OFFEN_gfx10
        (0x006, 137, 14947), // BUFFER_STORE_FORMAT_XYZ_OFFSET_gfx10
        (0x006, 138, 14953), // BUFFER_STORE_FORMAT_XYZ_TFE_BOTHEN_gfx10
        (0x006, 139, 14957), // BUFFER_STORE_FORMAT_XYZ_TFE_IDXEN_gfx10
        (0x006, 140, 14961), // BUFFER_STORE_FORMAT_XYZ_TFE_OFFEN_gfx10
        (0x006, 141, 14965), // BUFFER_STORE_FORMAT_XYZ_TFE_OFFSET_gfx10
        (0x007, 130, 14878), // BUFFER_STORE_FORMAT_XYZW_BOTHEN_gfx10
        (0x007, 131, 14883), // BUFFER_STORE_FORMAT_XYZW_IDXEN_gfx10
        (0x007, 136, 14888), // BUFFER_STORE_FORMAT_XYZW_OFFEN_gfx10
        (0x007, 137, 14893), // BUFFER_STORE_FORMAT_XYZW_OFFSET_gfx10
        (0x007, 138, 14899), // BUFFER_STORE_FORMAT_XYZW_TFE_BOTHEN_gfx10
        (0x007, 139, 14903), // BUFFER_STORE_FORMAT_XYZW_TFE_IDXEN_gfx10
        (0x007, 140, 14907), // BUFFER_STORE_FORMAT_XYZW_TFE_OFFEN_gfx10
        (0x007, 141, 14911), // BUFFER_STORE_FORMAT_XYZW_TFE_OFFSET_gfx10
        (0x008, 130, 14082), // BUFFER_LOAD_UBYTE_BOTHEN_gfx10
        (0x008, 131, 14175), // BUFFER_LOAD_UBYTE_IDXEN_gfx10
        (0x008, 132, 14181), // BUFFER_LOAD_UBYTE_LDS_BOTHEN_gfx10
        (0x008, 133, 14185), // BUFFER_LOAD_UBYTE_LDS_IDXEN_gfx10
        (0x008, 134, 14189), // BUFFER_LOAD_UBYTE_LDS_OFFEN_gfx10
        (0x008, 135, 14193), // BUFFER_LOAD_UBYTE_LDS_OFFSET_gfx10
        (0x008, 136, 14197), // BUFFER_LOAD_UBYTE_OFFEN_gfx10
        (0x008, 137, 14202), // BUFFER_LOAD_UBYTE_OFFSET_gfx10
        (0x008, 138, 14208), // BUFFER_LOAD_UBYTE_TFE_BOTHEN_gfx10
        (0x008, 139, 14212), // BUFFER_LOAD_UBYTE_TFE_IDXEN_gfx10
        (0x008, 140, 14216), // BUFFER_LOAD_UBYTE_TFE_OFFEN_gfx10
        (0x008, 141, 14220), // BUFFER_LOAD_UBYTE_TFE_OFFSET_gfx10
        (0x009, 130, 13764), // BUFFER_LOAD_SBYTE_BOTHEN_gfx10
        (0x009, 131, 13857), // BUFFER_LOAD_SBYTE_IDXEN_gfx10
        (0x009, 132, 13863), // BUFFER_LOAD_SBYTE_LDS_BOTHEN_gfx10
        (0x009, 133, 13867), // BUFFER_LOAD_SBYTE_LDS_IDXEN_gfx10
        (0x009, 134, 13871), // BUFFER_LOAD_SBYTE_LDS_OFFEN_gfx10
        (0x009, 135, 13875), // BUFFER_LOAD_SBYTE_LDS_OFFSET_gfx10
        (0x009, 136, 13879), // BUFFER_LOAD_SBYTE_OFFEN_gfx10
        (0x009, 137, 13884), // BUFFER_LOAD_SBYTE_OFFSET_gfx10
        (0x009, 138, 13890), // BUFFER_LOAD_SBYTE_TFE_BOTHEN_gfx10
        (0x009, 139, 13894), // BUFFER_LOAD_SBYTE_TFE_IDXEN_gfx10
        (0x009, 140, 13898), // BUFFER_LOAD_SBYTE_TFE_OFFEN_gfx10
        (0x009, 141, 13902), // BUFFER_LOAD_SBYTE_TFE_OFFSET_gfx10
        (0x00a, 130, 14241), // BUFFER_LOAD_USHORT_BOTHEN_gfx10
        (0x00a, 131, 14246), // BUFFER_LOAD_USHORT_IDXEN_gfx10
        (0x00a, 132, 14252), // BUFFER_LOAD_USHORT_LDS_BOTHEN_gfx10
        (0x00a, 133, 14256), // BUFFER_LOAD_USHORT_LDS_IDXEN_gfx10
        (0x00a, 134, 14260), // BUFFER_LOAD_USHORT_LDS_OFFEN_gfx10
        (0x00a, 135, 14264), // BUFFER_LOAD_USHORT_LDS_OFFSET_gfx10
        (0x00a, 136, 14268), // BUFFER_LOAD_USHORT_OFFEN_gfx10
        (0x00a, 137, 14273), // BUFFER_LOAD_USHORT_OFFSET_gfx10
        (0x00a, 138, 14279), // BUFFER_LOAD_USHORT_TFE_BOTHEN_gfx10
        (0x00a, 139, 14283), // BUFFER_LOAD_USHORT_TFE_IDXEN_gfx10
        (0x00a, 140, 14287), // BUFFER_LOAD_USHORT_TFE_OFFEN_gfx10
        (0x00a, 141, 14291), // BUFFER_LOAD_USHORT_TFE_OFFSET_gfx10
        (0x00b, 130, 14011), // BUFFER_LOAD_SSHORT_BOTHEN_gfx10
        (0x00b, 131, 14016), // BUFFER_LOAD_SSHORT_IDXEN_gfx10
        (0x00b, 132, 14022), // BUFFER_LOAD_SSHORT_LDS_BOTHEN_gfx10
        (0x00b, 133, 14026), // BUFFER_LOAD_SSHORT_LDS_IDXEN_gfx10
        (0x00b, 134, 14030), // BUFFER_LOAD_SSHORT_LDS_OFFEN_gfx10
        (0x00b, 135, 14034), // BUFFER_LOAD_SSHORT_LDS_OFFSET_gfx10
        (0x00b, 136, 14038), // BUFFER_LOAD_SSHORT_OFFEN_gfx10
        (0x00b, 137, 14043), // BUFFER_LOAD_SSHORT_OFFSET_gfx10
        (0x00b, 138, 14049), // BUFFER_LOAD_SSHORT_TFE_BOTHEN_gfx10
        (0x00b, 139, 14053), // BUFFER_LOAD_SSHORT_TFE_IDXEN_gfx10
        (0x00b, 140, 14057), // BUFFER_LOAD_SSHORT_TFE_OFFEN_gfx10
        (0x00b, 141, 14061), // BUFFER_LOAD_SSHORT_TFE_OFFSET_gfx10
        (0x00c, 130, 13208), // BUFFER_LOAD_DWORD_BOTHEN_gfx10
        (0x00c, 131, 13213), // BUFFER_LOAD_DWORD_IDXEN_gfx10
        (0x00c, 132, 13219), // BUFFER_LOAD_DWORD_LDS_BOTHEN_gfx10
        (0x00c, 133, 13223), // BUFFER_LOAD_DWORD_LDS_IDXEN_gfx10
        (0x00c, 134, 13227), // BUFFER_LOAD_DWORD_LDS_OFFEN_gfx10
        (0x00c, 135, 13231), // BUFFER_LOAD_DWORD_LDS_OFFSET_gfx10
        (0x00c, 136, 13235), // BUFFER_LOAD_DWORD_OFFEN_gfx10
        (0x00c, 137, 13240), // BUFFER_LOAD_DWORD_OFFSET_gfx10
        (0x00c, 138, 13246), // BUFFER_LOAD_DWORD_TFE_BOTHEN_gfx10
        (0x00c, 139, 13250), // BUFFER_LOAD_DWORD_TFE_IDXEN_gfx10
        (0x00c, 140, 13254), // BUFFER_LOAD_DWORD_TFE_OFFEN_gfx10
        (0x00c, 141, 13258), // BUFFER_LOAD_DWORD_TFE_OFFSET_gfx10
        (0x00d, 130, 13030), // BUFFER_LOAD_DWORDX2_BOTHEN_gfx10
        (0x00d, 131, 13035), // BUFFER_LOAD_DWORDX2_IDXEN_gfx10
        (0x00d, 136, 13040), // BUFFER_LOAD_DWORDX2_OFFEN_gfx10
        (0x00d, 137, 13045), // BUFFER_LOAD_DWORDX2_OFFSET_gfx10
        (0x00d, 138, 13051), // BUFFER_LOAD_DWORDX2_TFE_BOTHEN_gfx10
        (0x00d, 139, 13055), // BUFFER_LOAD_DWORDX2_TFE_IDXEN_gfx10
        (0x00d, 140, 13059), // BUFFER_LOAD_DWORDX2_TFE_OFFEN_gfx10
        (0x00d, 141, 13063), // BUFFER_LOAD_DWORDX2_TFE_OFFSET_gfx10
        (0x00e, 130, 13146), // BUFFER_LOAD_DWORDX4_BOTHEN_gfx10
        (0x00e, 131, 13151), // BUFFER_LOAD_DWORDX4_IDXEN_gfx10
        (0x00e, 136, 13164), // BUFFER_LOAD_DWORDX4_OFFEN_gfx10
        (0x00e, 137, 13169), // BUFFER_LOAD_DWORDX4_OFFSET_gfx10
        (0x00e, 138, 13175), // BUFFER_LOAD_DWORDX4_TFE_BOTHEN_gfx10
        (0x00e, 139, 13179), // BUFFER_LOAD_DWORDX4_TFE_IDXEN_gfx10
        (0x00e, 140, 13183), // BUFFER_LOAD_DWORDX4_TFE_OFFEN_gfx10
        (0x00e, 141, 13187), // BUFFER_LOAD_DWORDX4_TFE_OFFSET_gfx10
        (0x00f, 130, 13084), // BUFFER_LOAD_DWORDX3_BOTHEN_gfx10
        (0x00f, 131, 13089), // BUFFER_LOAD_DWORDX3_IDXEN_gfx10
        (0x00f, 136, 13102), // BUFFER_LOAD_DWORDX3_OFFEN_gfx10
        (0x00f, 137, 13107), // BUFFER_LOAD_DWORDX3_OFFSET_gfx10
        (0x00f, 138, 13113), // BUFFER_LOAD_DWORDX3_TFE_BOTHEN_gfx10
        (0x00f, 139, 13117), // BUFFER_LOAD_DWORDX3_TFE_IDXEN_gfx10
        (0x00f, 140, 13121), // BUFFER_LOAD_DWORDX3_TFE_OFFEN_gfx10
        (0x00f, 141, 13125), // BUFFER_LOAD_DWORDX3_TFE_OFFSET_gfx10
        (0x018, 130, 14312), // BUFFER_STORE_BYTE_BOTHEN_gfx10
        (0x018, 131, 14361), // BUFFER_STORE_BYTE_IDXEN_gfx10
        (0x018, 136, 14366), // BUFFER_STORE_BYTE_OFFEN_gfx10
        (0x018, 137, 14371), // BUFFER_STORE_BYTE_OFFSET_gfx10
        (0x018, 138, 14377), // BUFFER_STORE_BYTE_TFE_BOTHEN_gfx10
        (0x018, 139, 14381), // BUFFER_STORE_BYTE_TFE_IDXEN_gfx10
        (0x018, 140, 14385), // BUFFER_STORE_BYTE_TFE_OFFEN_gfx10
        (0x018, 141, 14389), // BUFFER_STORE_BYTE_TFE_OFFSET_gfx10
        (0x019, 130, 14317), // BUFFER_STORE_BYTE_D16_HI_BOTHEN_gfx10
        (0x019, 131, 14321), // BUFFER_STORE_BYTE_D16_HI_IDXEN_gfx10
        (0x019, 136, 14325), // BUFFER_STORE_BYTE_D16_HI_OFFEN_gfx10
        (0x019, 137, 14329), // BUFFER_STORE_BYTE_D16_HI_OFFSET_gfx10
        (0x019, 138, 14333), // BUFFER_STORE_BYTE_D16_HI_TFE_BOTHEN_gfx10
        (0x019, 139, 14336), // BUFFER_STORE_BYTE_D16_HI_TFE_IDXEN_gfx10
        (0x019, 140, 14339), // BUFFER_STORE_BYTE_D16_HI_TFE_OFFEN_gfx10
        (0x019, 141, 14342), // BUFFER_STORE_BYTE_D16_HI_TFE_OFFSET_gfx10
        (0x01a, 130, 15096), // BUFFER_STORE_SHORT_BOTHEN_gfx10
        (0x01a, 131, 15145), // BUFFER_STORE_SHORT_IDXEN_gfx10
        (0x01a, 136, 15150), // BUFFER_STORE_SHORT_OFFEN_gfx10
        (0x01a, 137, 15155), // BUFFER_STORE_SHORT_OFFSET_gfx10
        (0x01a, 138, 15161), // BUFFER_STORE_SHORT_TFE_BOTHEN_gfx10
        (0x01a, 139, 15165), // BUFFER_STORE_SHORT_TFE_IDXEN_gfx10
        (0x01a, 140, 15169), // BUFFER_STORE_SHORT_TFE_OFFEN_gfx10
        (0x01a, 141, 15173), // BUFFER_STORE_SHORT_TFE_OFFSET_gfx10
        (0x01b, 130, 15101), // BUFFER_STORE_SHORT_D16_HI_BOTHEN_gfx10
        (0x01b, 131, 15105), // BUFFER_STORE_SHORT_D16_HI_IDXEN_gfx10
        (0x01b, 136, 15109), // BUFFER_STORE_SHORT_D16_HI_OFFEN_gfx10
        (0x01b, 137, 15113), // BUFFER_STORE_SHORT_D16_HI_OFFSET_gfx10
        (0x01b, 138, 15117), // BUFFER_STORE_SHORT_D16_HI_TFE_BOTHEN_gfx10
        (0x01b, 139, 15120), // BUFFER_STORE_SHORT_D16_HI_TFE_IDXEN_gfx10
        (0x01b, 140, 15123), // BUFFER_STORE_SHORT_D16_HI_TFE_OFFEN_gfx10
        (0x01b, 141, 15126), // BUFFER_STORE_SHORT_D16_HI_TFE_OFFSET_gfx10
        (0x01c, 130, 14572), // BUFFER_STORE_DWORD_BOTHEN_gfx10
        (0x01c, 131, 14577), // BUFFER_STORE_DWORD_IDXEN_gfx10
        (0x01c, 136, 14582), // BUFFER_STORE_DWORD_OFFEN_gfx10
        (0x01c, 137, 14587), // BUFFER_STORE_DWORD_OFFSET_gfx10
        (0x01c, 138, 14593), // BUFFER_STORE_DWORD_TFE_BOTHEN_gfx10
        (0x01c, 139, 14597), // BUFFER_STORE_DWORD_TFE_IDXEN_gfx10
        (0x01c, 140, 14601), // BUFFER_STORE_DWORD_TFE_OFFEN_gfx10
        (0x01c, 141, 14605), // BUFFER_STORE_DWORD_TFE_OFFSET_gfx10
        (0x01d, 130, 14410), // BUFFER_STORE_DWORDX2_BOTHEN_gfx10
        (0x01d, 131, 14415), // BUFFER_STORE_DWORDX2_IDXEN_gfx10
        (0x01d, 136, 14420), // BUFFER_STORE_DWORDX2_OFFEN_gfx10
        (0x01d, 137, 14425), // BUFFER_STORE_DWORDX2_OFFSET_gfx10
        (0x01d, 138, 14431), // BUFFER_STORE_DWORDX2_TFE_BOTHEN_gfx10
        (0x01d, 139, 14435), // BUFFER_STORE_DWORDX2_TFE_IDXEN_gfx10
        (0x01d, 140, 14439), // BUFFER_STORE_DWORDX2_TFE_OFFEN_gfx10
        (0x01d, 141, 14443), // BUFFER_STORE_DWORDX2_TFE_OFFSET_gfx10
        (0x01e, 130, 14518), // BUFFER_STORE_DWORDX4_BOTHEN_gfx10
        (0x01e, 131, 14523), // BUFFER_STORE_DWORDX4_IDXEN_gfx10
        (0x01e, 136, 14528), // BUFFER_STORE_DWORDX4_OFFEN_gfx10
        (0x01e, 137, 14533), // BUFFER_STORE_DWORDX4_OFFSET_gfx10
        (0x01e, 138, 14539), // BUFFER_STORE_DWORDX4_TFE_BOTHEN_gfx10
        (0x01e, 139, 14543), // BUFFER_STORE_DWORDX4_TFE_IDXEN_gfx10
        (0x01e, 140, 14547), // BUFFER_STORE_DWORDX4_TFE_OFFEN_gfx10
        (0x01e, 141, 14551), // BUFFER_STORE_DWORDX4_TFE_OFFSET_gfx10
        (0x01f, 130, 14464), // BUFFER_STORE_DWORDX3_BOTHEN_gfx10
        (0x01f, 131, 14469), // BUFFER_STORE_DWORDX3_IDXEN_gfx10
        (0x01f, 136, 14474), // BUFFER_STORE_DWORDX3_OFFEN_gfx10
        (0x01f, 137, 14479), // BUFFER_STORE_DWORDX3_OFFSET_gfx10
        (0x01f, 138, 14485), // BUFFER_STORE_DWORDX3_TFE_BOTHEN_gfx10
        (0x01f, 139, 14489), // BUFFER_STORE_DWORDX3_TFE_IDXEN_gfx10
        (0x01f, 140, 14493), // BUFFER_STORE_DWORDX3_TFE_OFFEN_gfx10
        (0x01f, 141, 14497), // BUFFER_STORE_DWORDX3_TFE_OFFSET_gfx10
        (0x020, 130, 14087), // BUFFER_LOAD_UBYTE_D16_BOTHEN_gfx10
        (0x020, 131, 14135), // BUFFER_LOAD_UBYTE_D16_IDXEN_gfx10
        (0x020, 136, 14139), // BUFFER_LOAD_UBYTE_D16_OFFEN_gfx10
        (0x020, 137, 14143), // BUFFER_LOAD_UBYTE_D16_OFFSET_gfx10
        (0x020, 138, 14147), // BUFFER_LOAD_UBYTE_D16_TFE_BOTHEN_gfx10
        (0x020, 139, 14150), // BUFFER_LOAD_UBYTE_D16_TFE_IDXEN_gfx10
        (0x020, 140, 14153), // BUFFER_LOAD_UBYTE_D16_TFE_OFFEN_gfx10
        (0x020, 141, 14156), // BUFFER_LOAD_UBYTE_D16_TFE_OFFSET_gfx10
        (0x021, 130, 14091), // BUFFER_LOAD_UBYTE_D16_HI_BOTHEN_gfx10
        (0x021, 131, 14095), // BUFFER_LOAD_UBYTE_D16_HI_IDXEN_gfx10
        (0x021, 136, 14099), // BUFFER_LOAD_UBYTE_D16_HI_OFFEN_gfx10
        (0x021, 137, 14103), // BUFFER_LOAD_UBYTE_D16_HI_OFFSET_gfx10
        (0x021, 138, 14107), // BUFFER_LOAD_UBYTE_D16_HI_TFE_BOTHEN_gfx10
        (0x021, 139, 14110), // BUFFER_LOAD_UBYTE_D16_HI_TFE_IDXEN_gfx10
        (0x021, 140, 14113), // BUFFER_LOAD_UBYTE_D16_HI_TFE_OFFEN_gfx10
        (0x021, 141, 14116), // BUFFER_LOAD_UBYTE_D16_HI_TFE_OFFSET_gfx10
        (0x022, 130, 13769), // BUFFER_LOAD_SBYTE_D16_BOTHEN_gfx10
        (0x022, 131, 13817), // BUFFER_LOAD_SBYTE_D16_IDXEN_gfx10
        (0x022, 136, 13821), // BUFFER_LOAD_SBYTE_D16_OFFEN_gfx10
        (0x022, 137, 13825), // BUFFER_LOAD_SBYTE_D16_OFFSET_gfx10
        (0x022, 138, 13829), // BUFFER_LOAD_SBYTE_D16_TFE_BOTHEN_gfx10
        (0x022, 139, 13832), // BUFFER_LOAD_SBYTE_D16_TFE_IDXEN_gfx10
        (0x022, 140, 13835), // BUFFER_LOAD_SBYTE_D16_TFE_OFFEN_gfx10
        (0x022, 141, 13838), // BUFFER_LOAD_SBYTE_D16_TFE_OFFSET_gfx10
        (0x023, 130, 13773), // BUFFER_LOAD_SBYTE_D16_HI_BOTHEN_gfx10
        (0x023, 131, 13777), // BUFFER_LOAD_SBYTE_D16_HI_IDXEN_gfx10
        (0x023, 136, 13781), // BUFFER_LOAD_SBYTE_D16_HI_OFFEN_gfx10
        (0x023, 137, 13785), // BUFFER_LOAD_SBYTE_D16_HI_OFFSET_gfx10
        (0x023, 138, 13789), // BUFFER_LOAD_SBYTE_D16_HI_TFE_BOTHEN_gfx10
        (0x023, 139, 13792), // BUFFER_LOAD_SBYTE_D16_HI_TFE_IDXEN_gfx10
        (0x023, 140, 13795), // BUFFER_LOAD_SBYTE_D16_HI_TFE_OFFEN_gfx10
        (0x023, 141, 13798), // BUFFER_LOAD_SBYTE_D16_HI_TFE_OFFSET_gfx10
        (0x024, 130, 13922), // BUFFER_LOAD_SHORT_D16_BOTHEN_gfx10
        (0x024, 131, 13970), // BUFFER_LOAD_SHORT_D16_IDXEN_gfx10
        (0x024, 136, 13974), // BUFFER_LOAD_SHORT_D16_OFFEN_gfx10
        (0x024, 137, 13978), // BUFFER_LOAD_SHORT_D16_OFFSET_gfx10
        (0x024, 138, 13982), // BUFFER_LOAD_SHORT_D16_TFE_BOTHEN_gfx10
        (0x024, 139, 13985), // BUFFER_LOAD_SHORT_D16_TFE_IDXEN_gfx10
        (0x024, 140, 13988), // BUFFER_LOAD_SHORT_D16_TFE_OFFEN_gfx10
        (0x024, 141, 13991), // BUFFER_LOAD_SHORT_D16_TFE_OFFSET_gfx10
        (0x025, 130, 13926), // BUFFER_LOAD_SHORT_D16_HI_BOTHEN_gfx10
        (0x025, 131, 13930), // BUFFER_LOAD_SHORT_D16_HI_IDXEN_gfx10
        (0x025, 136, 13934), // BUFFER_LOAD_SHORT_D16_HI_OFFEN_gfx10
        (0x025, 137, 13938), // BUFFER_LOAD_SHORT_D16_HI_OFFSET_gfx10
        (0x025, 138, 13942), // BUFFER_LOAD_SHORT_D16_HI_TFE_BOTHEN_gfx10
        (0x025, 139, 13945), // BUFFER_LOAD_SHORT_D16_HI_TFE_IDXEN_gfx10
        (0x025, 140, 13948), // BUFFER_LOAD_SHORT_D16_HI_TFE_OFFEN_gfx10
        (0x025, 141, 13951), // BUFFER_LOAD_SHORT_D16_HI_TFE_OFFSET_gfx10
        (0x026, 130, 13278), // BUFFER_LOAD_FORMAT_D16_HI_X_BOTHEN_gfx10
        (0x026, 131, 13282), // BUFFER_LOAD_FORMAT_D16_HI_X_IDXEN_gfx10
        (0x026, 136, 13286), // BUFFER_LOAD_FORMAT_D16_HI_X_OFFEN_gfx10
        (0x026, 137, 13290), // BUFFER_LOAD_FORMAT_D16_HI_X_OFFSET_gfx10
        (0x026, 138, 13294), // BUFFER_LOAD_FORMAT_D16_HI_X_TFE_BOTHEN_gfx10
        (0x026, 139, 13297), // BUFFER_LOAD_FORMAT_D16_HI_X_TFE_IDXEN_gfx10
        (0x026, 140, 13300), // BUFFER_LOAD_FORMAT_D16_HI_X_TFE_OFFEN_gfx10
        (0x026, 141, 13303), // BUFFER_LOAD_FORMAT_D16_HI_X_TFE_OFFSET_gfx10
        (0x027, 130, 14625), // BUFFER_STORE_FORMAT_D16_HI_X_BOTHEN_gfx10
        (0x027, 131, 14629), // BUFFER_STORE_FORMAT_D16_HI_X_IDXEN_gfx10
        (0x027, 136, 14633), // BUFFER_STORE_FORMAT_D16_HI_X_OFFEN_gfx10
        (0x027, 137, 14637), // BUFFER_STORE_FORMAT_D16_HI_X_OFFSET_gfx10
        (0x027, 138, 14641), // BUFFER_STORE_FORMAT_D16_HI_X_TFE_BOTHEN_gfx10
        (0x027, 139, 14644), // BUFFER_STORE_FORMAT_D16_HI_X_TFE_IDXEN_gfx10
        (0x027, 140, 14647), // BUFFER_STORE_FORMAT_D16_HI_X_TFE_OFFEN_gfx10
        (0x027, 141, 14650), // BUFFER_STORE_FORMAT_D16_HI_X_TFE_OFFSET_gfx10
        (0x030, 142, 12561), // BUFFER_ATOMIC_SWAP_BOTHEN_RTN_gfx10
        (0x030, 143, 12566), // BUFFER_ATOMIC_SWAP_BOTHEN_gfx10
        (0x030, 144, 12571), // BUFFER_ATOMIC_SWAP_IDXEN_RTN_gfx10
        (0x030, 145, 12576), // BUFFER_ATOMIC_SWAP_IDXEN_gfx10
        (0x030, 146, 12581), // BUFFER_ATOMIC_SWAP_OFFEN_RTN_gfx10
        (0x030, 147, 12586), // BUFFER_ATOMIC_SWAP_OFFEN_gfx10
        (0x030, 148, 12591), // BUFFER_ATOMIC_SWAP_OFFSET_RTN_gfx10
        (0x030, 149, 12596), // BUFFER_ATOMIC_SWAP_OFFSET_gfx10
        (0x031, 142, 11377), // BUFFER_ATOMIC_CMPSWAP_BOTHEN_RTN_gfx10
        (0x031, 143, 11382), // BUFFER_ATOMIC_CMPSWAP_BOTHEN_gfx10
        (0x031, 144, 11387), // BUFFER_ATOMIC_CMPSWAP_IDXEN_RTN_gfx10
        (0x031, 145, 11392), // BUFFER_ATOMIC_CMPSWAP_IDXEN_gfx10
        (0x031, 146, 11397), // BUFFER_ATOMIC_CMPSWAP_OFFEN_RTN_gfx10
        (0x031, 147, 11402), // BUFFER_ATOMIC_CMPSWAP_OFFEN_gfx10
        (0x031, 148, 11407), // BUFFER_ATOMIC_CMPSWAP_OFFSET_RTN_gfx10
        (0x031, 149, 11412), // BUFFER_ATOMIC_CMPSWAP_OFFSET_gfx10
        (0x032, 142, 11057), // BUFFER_ATOMIC_ADD_BOTHEN_RTN_gfx10
        (0x032, 143, 11062), // BUFFER_ATOMIC_ADD_BOTHEN_gfx10
        (0x032, 144, 11155), // BUFFER_ATOMIC_ADD_IDXEN_RTN_gfx10
        (0x032, 145, 11160), // BUFFER_ATOMIC_ADD_IDXEN_gfx10
        (0x032, 146, 11165), // BUFFER_ATOMIC_ADD_OFFEN_RTN_gfx10
        (0x032, 147, 11170), // BUFFER_ATOMIC_ADD_OFFEN_gfx10
        (0x032, 148, 11175), // BUFFER_ATOMIC_ADD_OFFSET_RTN_gfx10
        (0x032, 149, 11180), // BUFFER_ATOMIC_ADD_OFFSET_gfx10
        (0x033, 142, 12445), // BUFFER_ATOMIC_SUB_BOTHEN_RTN_gfx10
        (0x033, 143, 12450), // BUFFER_ATOMIC_SUB_BOTHEN_gfx10
        (0x033, 144, 12455), // BUFFER_ATOMIC_SUB_IDXEN_RTN_gfx10
        (0x033, 145, 12460), // BUFFER_ATOMIC_SUB_IDXEN_gfx10
        (0x033, 146, 12465), // BUFFER_ATOMIC_SUB_OFFEN_RTN_gfx10
        (0x033, 147, 12470), // BUFFER_ATOMIC_SUB_OFFEN_gfx10
        (0x033, 148, 12475), // BUFFER_ATOMIC_SUB_OFFSET_RTN_gfx10
        (0x033, 149, 12480), // BUFFER_ATOMIC_SUB_OFFSET_gfx10
        (0x034, 150, 11507), // BUFFER_ATOMIC_CSUB_BOTHEN_RTN_gfx10
        (0x034, 151, 11509), // BUFFER_ATOMIC_CSUB_BOTHEN_gfx10
        (0x034, 152, 11511), // BUFFER_ATOMIC_CSUB_IDXEN_RTN_gfx10
        (0x034, 153, 11513), // BUFFER_ATOMIC_CSUB_IDXEN_gfx10
        (0x034, 154, 11515), // BUFFER_ATOMIC_CSUB_OFFEN_RTN_gfx10
        (0x034, 155, 11517), // BUFFER_ATOMIC_CSUB_OFFEN_gfx10
        (0x034, 156, 11519), // BUFFER_ATOMIC_CSUB_OFFSET_RTN_gfx10
        (0x034, 157, 11521), // BUFFER_ATOMIC_CSUB_OFFSET_gfx10
        (0x035, 142, 12329), // BUFFER_ATOMIC_SMIN_BOTHEN_RTN_gfx10
        (0x035, 143, 12334), // BUFFER_ATOMIC_SMIN_BOTHEN_gfx10
        (0x035, 144, 12339), // BUFFER_ATOMIC_SMIN_IDXEN_RTN_gfx10
        (0x035, 145, 12344), // BUFFER_ATOMIC_SMIN_IDXEN_gfx10
        (0x035, 146, 12349), // BUFFER_ATOMIC_SMIN_OFFEN_RTN_gfx10
        (0x035, 147, 12354), // BUFFER_ATOMIC_SMIN_OFFEN_gfx10
        (0x035, 148, 12359), // BUFFER_ATOMIC_SMIN_OFFSET_RTN_gfx10
        (0x035, 149, 12364), // BUFFER_ATOMIC_SMIN_OFFSET_gfx10
        (0x036, 142, 12793), // BUFFER_ATOMIC_UMIN_BOTHEN_RTN_gfx10
        (0x036, 143, 12798), // BUFFER_ATOMIC_UMIN_BOTHEN_gfx10
        (0x036, 144, 12803), // BUFFER_ATOMIC_UMIN_IDXEN_RTN_gfx10
        (0x036, 145, 12808), // BUFFER_ATOMIC_UMIN_IDXEN_gfx10
        (0x036, 146, 12813), // BUFFER_ATOMIC_UMIN_OFFEN_RTN_gfx10
        (0x036, 147, 12818), // BUFFER_ATOMIC_UMIN_OFFEN_gfx10
        (0x036, 148, 12823), // BUFFER_ATOMIC_UMIN_OFFSET_RTN_gfx10
        (0x036, 149, 12828), // BUFFER_ATOMIC_UMIN_OFFSET_gfx10
        (0x037, 142, 12213), // BUFFER_ATOMIC_SMAX_BOTHEN_RTN_gfx10
        (0x037, 143, 12218), // BUFFER_ATOMIC_SMAX_BOTHEN_gfx10
        (0x037, 144, 12223), // BUFFER_ATOMIC_SMAX_IDXEN_RTN_gfx10
        (0x037, 145, 12228), // BUFFER_ATOMIC_SMAX_IDXEN_gfx10
        (0x037, 146, 12233), // BUFFER_ATOMIC_SMAX_OFFEN_RTN_gfx10
        (0x037, 147, 12238), // BUFFER_ATOMIC_SMAX_OFFEN_gfx10
        (0x037, 148, 12243), // BUFFER_ATOMIC_SMAX_OFFSET_RTN_gfx10
        (0x037, 149, 12248), // BUFFER_ATOMIC_SMAX_OFFSET_gfx10
        (0x038, 142, 12677), // BUFFER_ATOMIC_UMAX_BOTHEN_RTN_gfx10
        (0x038, 143, 12682), // BUFFER_ATOMIC_UMAX_BOTHEN_gfx10
        (0x038, 144, 12687), // BUFFER_ATOMIC_UMAX_IDXEN_RTN_gfx10
        (0x038, 145, 12692), // BUFFER_ATOMIC_UMAX_IDXEN_gfx10
        (0x038, 146, 12697), // BUFFER_ATOMIC_UMAX_OFFEN_RTN_gfx10
        (0x038, 147, 12702), // BUFFER_ATOMIC_UMAX_OFFEN_gfx10
        (0x038, 148, 12707), // BUFFER_ATOMIC_UMAX_OFFSET_RTN_gfx10
        (0x038, 149, 12712), // BUFFER_ATOMIC_UMAX_OFFSET_gfx10
        (0x039, 142, 11261), // BUFFER_ATOMIC_AND_BOTHEN_RTN_gfx10
        (0x039, 143, 11266), // BUFFER_ATOMIC_AND_BOTHEN_gfx10
        (0x039, 144, 11271), // BUFFER_ATOMIC_AND_IDXEN_RTN_gfx10
        (0x039, 145, 11276), // BUFFER_ATOMIC_AND_IDXEN_gfx10
        (0x039, 146, 11281), // BUFFER_ATOMIC_AND_OFFEN_RTN_gfx10
        (0x039, 147, 11286), // BUFFER_ATOMIC_AND_OFFEN_gfx10
        (0x039, 148, 11291), // BUFFER_ATOMIC_AND_OFFSET_RTN_gfx10
        (0x039, 149, 11296), // BUFFER_ATOMIC_AND_OFFSET_gfx10
        (0x03a, 142, 12017), // BUFFER_ATOMIC_OR_BOTHEN_RTN_gfx10
        (0x03a, 143, 12022), // BUFFER_ATOMIC_OR_BOTHEN_gfx10
        (0x03a, 144, 12027), // BUFFER_ATOMIC_OR_IDXEN_RTN_gfx10
        (0x03a, 145, 12032), // BUFFER_ATOMIC_OR_IDXEN_gfx10
        (0x03a, 146, 12037), // BUFFER_ATOMIC_OR_OFFEN_RTN_gfx10
        (0x03a, 147, 12042), // BUFFER_ATOMIC_OR_OFFEN_gfx10
        (0x03a, 148, 12047), // BUFFER_ATOMIC_OR_OFFSET_RTN_gfx10
        (0x03a, 149, 12052), // BUFFER_ATOMIC_OR_OFFSET_gfx10
        (0x03b, 142, 12909), // BUFFER_ATOMIC_XOR_BOTHEN_RTN_gfx10
        (0x03b, 143, 12914), // BUFFER_ATOMIC_XOR_BOTHEN_gfx10
        (0x03b, 144, 12919), // BUFFER_ATOMIC_XOR_IDXEN_RTN_gfx10
        (0x03b, 145, 12924), // BUFFER_ATOMIC_XOR_IDXEN_gfx10
        (0x03b, 146, 12929), // BUFFER_ATOMIC_XOR_OFFEN_RTN_gfx10
        (0x03b, 147, 12934), // BUFFER_ATOMIC_XOR_OFFEN_gfx10
        (0x03b, 148, 12939), // BUFFER_ATOMIC_XOR_OFFSET_RTN_gfx10
        (0x03b, 149, 12944), // BUFFER_ATOMIC_XOR_OFFSET_gfx10
        (0x03c, 142, 11821), // BUFFER_ATOMIC_INC_BOTHEN_RTN_gfx10
        (0x03c, 143, 11826), // BUFFER_ATOMIC_INC_BOTHEN_gfx10
        (0x03c, 144, 11831), // BUFFER_ATOMIC_INC_IDXEN_RTN_gfx10
        (0x03c, 145, 11836), // BUFFER_ATOMIC_INC_IDXEN_gfx10
        (0x03c, 146, 11841), // BUFFER_ATOMIC_INC_OFFEN_RTN_gfx10
        (0x03c, 147, 11846), // BUFFER_ATOMIC_INC_OFFEN_gfx10
        (0x03c, 148, 11851), // BUFFER_ATOMIC_INC_OFFSET_RTN_gfx10
        (0x03c, 149, 11856), // BUFFER_ATOMIC_INC_OFFSET_gfx10
        (0x03d, 142, 11541), // BUFFER_ATOMIC_DEC_BOTHEN_RTN_gfx10
        (0x03d, 143, 11546), // BUFFER_ATOMIC_DEC_BOTHEN_gfx10
        (0x03d, 144, 11551), // BUFFER_ATOMIC_DEC_IDXEN_RTN_gfx10
        (0x03d, 145, 11556), // BUFFER_ATOMIC_DEC_IDXEN_gfx10
        (0x03d, 146, 11561), // BUFFER_ATOMIC_DEC_OFFEN_RTN_gfx10
        (0x03d, 147, 11566), // BUFFER_ATOMIC_DEC_OFFEN_gfx10
        (0x03d, 148, 11571), // BUFFER_ATOMIC_DEC_OFFSET_RTN_gfx10
        (0x03d, 149, 11576), // BUFFER_ATOMIC_DEC_OFFSET_gfx10
        (0x03e, 142, 11657), // BUFFER_ATOMIC_FCMPSWAP_BOTHEN_RTN_gfx10
        (0x03e, 143, 11660), // BUFFER_ATOMIC_FCMPSWAP_BOTHEN_gfx10
        (0x03e, 144, 11663), // BUFFER_ATOMIC_FCMPSWAP_IDXEN_RTN_gfx10
        (0x03e, 145, 11666), // BUFFER_ATOMIC_FCMPSWAP_IDXEN_gfx10
        (0x03e, 146, 11669), // BUFFER_ATOMIC_FCMPSWAP_OFFEN_RTN_gfx10
        (0x03e, 147, 11672), // BUFFER_ATOMIC_FCMPSWAP_OFFEN_gfx10
        (0x03e, 148, 11675), // BUFFER_ATOMIC_FCMPSWAP_OFFSET_RTN_gfx10
        (0x03e, 149, 11678), // BUFFER_ATOMIC_FCMPSWAP_OFFSET_gfx10
        (0x03f, 142, 11761), // BUFFER_ATOMIC_FMIN_BOTHEN_RTN_gfx10
        (0x03f, 143, 11764), // BUFFER_ATOMIC_FMIN_BOTHEN_gfx10
        (0x03f, 144, 11767), // BUFFER_ATOMIC_FMIN_IDXEN_RTN_gfx10
        (0x03f, 145, 11770), // BUFFER_ATOMIC_FMIN_IDXEN_gfx10
        (0x03f, 146, 11773), // BUFFER_ATOMIC_FMIN_OFFEN_RTN_gfx10
        (0x03f, 147, 11776), // BUFFER_ATOMIC_FMIN_OFFEN_gfx10
        (0x03f, 148, 11779), // BUFFER_ATOMIC_FMIN_OFFSET_RTN_gfx10
        (0x03f, 149, 11782), // BUFFER_ATOMIC_FMIN_OFFSET_gfx10
        (0x040, 142, 11701), // BUFFER_ATOMIC_FMAX_BOTHEN_RTN_gfx10
        (0x040, 143, 11704), // BUFFER_ATOMIC_FMAX_BOTHEN_gfx10
        (0x040, 144, 11707), // BUFFER_ATOMIC_FMAX_IDXEN_RTN_gfx10
        (0x040, 145, 11710), // BUFFER_ATOMIC_FMAX_IDXEN_gfx10
        (0x040, 146, 11713), // BUFFER_ATOMIC_FMAX_OFFEN_RTN_gfx10
        (0x040, 147, 11716), // BUFFER_ATOMIC_FMAX_OFFEN_gfx10
        (0x040, 148, 11719), // BUFFER_ATOMIC_FMAX_OFFSET_RTN_gfx10
        (0x040, 149, 11722), // BUFFER_ATOMIC_FMAX_OFFSET_gfx10
        (0x050, 142, 12619), // BUFFER_ATOMIC_SWAP_X2_BOTHEN_RTN_gfx10
        (0x050, 143, 12624), // BUFFER_ATOMIC_SWAP_X2_BOTHEN_gfx10
        (0x050, 144, 12629), // BUFFER_ATOMIC_SWAP_X2_IDXEN_RTN_gfx10
        (0x050, 145, 12634), // BUFFER_ATOMIC_SWAP_X2_IDXEN_gfx10
        (0x050, 146, 12639), // BUFFER_ATOMIC_SWAP_X2_OFFEN_RTN_gfx10
        (0x050, 147, 12644), // BUFFER_ATOMIC_SWAP_X2_OFFEN_gfx10
        (0x050, 148, 12649), // BUFFER_ATOMIC_SWAP_X2_OFFSET_RTN_gfx10
        (0x050, 149, 12654), // BUFFER_ATOMIC_SWAP_X2_OFFSET_gfx10
        (0x051, 142, 11435), // BUFFER_ATOMIC_CMPSWAP_X2_BOTHEN_RTN_gfx10
        (0x051, 143, 11440), // BUFFER_ATOMIC_CMPSWAP_X2_BOTHEN_gfx10
        (0x051, 144, 11445), // BUFFER_ATOMIC_CMPSWAP_X2_IDXEN_RTN_gfx10
        (0x051, 145, 11450), // BUFFER_ATOMIC_CMPSWAP_X2_IDXEN_gfx10
        (0x051, 146, 11455), // BUFFER_ATOMIC_CMPSWAP_X2_OFFEN_RTN_gfx10
        (0x051, 147, 11460), // BUFFER_ATOMIC_CMPSWAP_X2_OFFEN_gfx10
        (0x051, 148, 11465), // BUFFER_ATOMIC_CMPSWAP_X2_OFFSET_RTN_gfx10
        (0x051, 149, 11470), // BUFFER_ATOMIC_CMPSWAP_X2_OFFSET_gfx10
        (0x052, 142, 11203), // BUFFER_ATOMIC_ADD_X2_BOTHEN_RTN_gfx10
        (0x052, 143, 11208), // BUFFER_ATOMIC_ADD_X2_BOTHEN_gfx10
        (0x052, 144, 11213), // BUFFER_ATOMIC_ADD_X2_IDXEN_RTN_gfx10
        (0x052, 145, 11218), // BUFFER_ATOMIC_ADD_X2_IDXEN_gfx10
        (0x052, 146, 11223), // BUFFER_ATOMIC_ADD_X2_OFFEN_RTN_gfx10
        (0x052, 147, 11228), // BUFFER_ATOMIC_ADD_X2_OFFEN_gfx10
        (0x052, 148, 11233), // BUFFER_ATOMIC_ADD_X2_OFFSET_RTN_gfx10
        (0x052, 149, 11238), // BUFFER_ATOMIC_ADD_X2_OFFSET_gfx10
        (0x053, 142, 12503), // BUFFER_ATOMIC_SUB_X2_BOTHEN_RTN_gfx10
        (0x053, 143, 12508), // BUFFER_ATOMIC_SUB_X2_BOTHEN_gfx10
        (0x053, 144, 12513), // BUFFER_ATOMIC_SUB_X2_IDXEN_RTN_gfx10
        (0x053, 145, 12518), // BUFFER_ATOMIC_SUB_X2_IDXEN_gfx10
        (0x053, 146, 12523), // BUFFER_ATOMIC_SUB_X2_OFFEN_RTN_gfx10
        (0x053, 147, 12528), // BUFFER_ATOMIC_SUB_X2_OFFEN_gfx10
        (0x053, 148, 12533), // BUFFER_ATOMIC_SUB_X2_OFFSET_RTN_gfx10
        (0x053, 149, 12538), // BUFFER_ATOMIC_SUB_X2_OFFSET_gfx10
        (0x055, 142, 12387), // BUFFER_ATOMIC_SMIN_X2_BOTHEN_RTN_gfx10
        (0x055, 143, 12392), // BUFFER_ATOMIC_SMIN_X2_BOTHEN_gfx10
        (0x055, 144, 12397), // BUFFER_ATOMIC_SMIN_X2_IDXEN_RTN_gfx10
        (0x055, 145, 12402), // BUFFER_ATOMIC_SMIN_X2_IDXEN_gfx10
        (0x055, 146, 12407), // BUFFER_ATOMIC_SMIN_X2_OFFEN_RTN_gfx10
        (0x055, 147, 12412), // BUFFER_ATOMIC_SMIN_X2_OFFEN_gfx10
        (0x055, 148, 12417), // BUFFER_ATOMIC_SMIN_X2_OFFSET_RTN_gfx10
        (0x055, 149, 12422), // BUFFER_ATOMIC_SMIN_X2_OFFSET_gfx10
        (0x056, 142, 12851), // BUFFER_ATOMIC_UMIN_X2_BOTHEN_RTN_gfx10
        (0x056, 143, 12856), // BUFFER_ATOMIC_UMIN_X2_BOTHEN_gfx10
        (0x056, 144, 12861), // BUFFER_ATOMIC_UMIN_X2_IDXEN_RTN_gfx10
        (0x056, 145, 12866), // BUFFER_ATOMIC_UMIN_X2_IDXEN_gfx10
        (0x056, 146, 12871), // BUFFER_ATOMIC_UMIN_X2_OFFEN_RTN_gfx10
        (0x056, 147, 12876), // BUFFER_ATOMIC_UMIN_X2_OFFEN_gfx10
        (0x056, 148, 12881), // BUFFER_ATOMIC_UMIN_X2_OFFSET_RTN_gfx10
        (0x056, 149, 12886), // BUFFER_ATOMIC_UMIN_X2_OFFSET_gfx10
        (0x057, 142, 12271), // BUFFER_ATOMIC_SMAX_X2_BOTHEN_RTN_gfx10
        (0x057, 143, 12276), // BUFFER_ATOMIC_SMAX_X2_BOTHEN_gfx10
        (0x057, 144, 12281), // BUFFER_ATOMIC_SMAX_X2_IDXEN_RTN_gfx10
        (0x057, 145, 12286), // BUFFER_ATOMIC_SMAX_X2_IDXEN_gfx10
        (0x057, 146, 12291), // BUFFER_ATOMIC_SMAX_X2_OFFEN_RTN_gfx10
        (0x057, 147, 12296), // BUFFER_ATOMIC_SMAX_X2_OFFEN_gfx10
        (0x057, 148, 12301), // BUFFER_ATOMIC_SMAX_X2_OFFSET_RTN_gfx10
        (0x057, 149, 12306), // BUFFER_ATOMIC_SMAX_X2_OFFSET_gfx10
        (0x058, 142, 12735), // BUFFER_ATOMIC_UMAX_X2_BOTHEN_RTN_gfx10
        (0x058, 143, 12740), // BUFFER_ATOMIC_UMAX_X2_BOTHEN_gfx10
        (0x058, 144, 12745), // BUFFER_ATOMIC_UMAX_X2_IDXEN_RTN_gfx10
        (0x058, 145, 12750), // BUFFER_ATOMIC_UMAX_X2_IDXEN_gfx10
        (0x058, 146, 12755), // BUFFER_ATOMIC_UMAX_X2_OFFEN_RTN_gfx10
        (0x058, 147, 12760), // BUFFER_ATOMIC_UMAX_X2_OFFEN_gfx10
        (0x058, 148, 12765), // BUFFER_ATOMIC_UMAX_X2_OFFSET_RTN_gfx10
        (0x058, 149, 12770), // BUFFER_ATOMIC_UMAX_X2_OFFSET_gfx10
        (0x059, 142, 11319), // BUFFER_ATOMIC_AND_X2_BOTHEN_RTN_gfx10
        (0x059, 143, 11324), // BUFFER_ATOMIC_AND_X2_BOTHEN_gfx10
        (0x059, 144, 11329), // BUFFER_ATOMIC_AND_X2_IDXEN_RTN_gfx10
        (0x059, 145, 11334), // BUFFER_ATOMIC_AND_X2_IDXEN_gfx10
        (0x059, 146, 11339), // BUFFER_ATOMIC_AND_X2_OFFEN_RTN_gfx10
        (0x059, 147, 11344), // BUFFER_ATOMIC_AND_X2_OFFEN_gfx10
        (0x059, 148, 11349), // BUFFER_ATOMIC_AND_X2_OFFSET_RTN_gfx10
        (0x059, 149, 11354), // BUFFER_ATOMIC_AND_X2_OFFSET_gfx10
        (0x05a, 142, 12075), // BUFFER_ATOMIC_OR_X2_BOTHEN_RTN_gfx10
        (0x05a, 143, 12080), // BUFFER_ATOMIC_OR_X2_BOTHEN_gfx10
        (0x05a, 144, 12085), // BUFFER_ATOMIC_OR_X2_IDXEN_RTN_gfx10
        (0x05a, 145, 12090), // BUFFER_ATOMIC_OR_X2_IDXEN_gfx10
        (0x05a, 146, 12095), // BUFFER_ATOMIC_OR_X2_OFFEN_RTN_gfx10
        (0x05a, 147, 12100), // BUFFER_ATOMIC_OR_X2_OFFEN_gfx10
        (0x05a, 148, 12105), // BUFFER_ATOMIC_OR_X2_OFFSET_RTN_gfx10
        (0x05a, 149, 12110), // BUFFER_ATOMIC_OR_X2_OFFSET_gfx10
        (0x05b, 142, 12967), // BUFFER_ATOMIC_XOR_X2_BOTHEN_RTN_gfx10
        (0x05b, 143, 12972), // BUFFER_ATOMIC_XOR_X2_BOTHEN_gfx10
        (0x05b, 144, 12977), // BUFFER_ATOMIC_XOR_X2_IDXEN_RTN_gfx10
        (0x05b, 145, 12982), // BUFFER_ATOMIC_XOR_X2_IDXEN_gfx10
        (0x05b, 146, 12987), // BUFFER_ATOMIC_XOR_X2_OFFEN_RTN_gfx10
        (0x05b, 147, 12992), // BUFFER_ATOMIC_XOR_X2_OFFEN_gfx10
        (0x05b, 148, 12997), // BUFFER_ATOMIC_XOR_X2_OFFSET_RTN_gfx10
        (0x05b, 149, 13002), // BUFFER_ATOMIC_XOR_X2_OFFSET_gfx10
        (0x05c, 142, 11879), // BUFFER_ATOMIC_INC_X2_BOTHEN_RTN_gfx10
        (0x05c, 143, 11884), // BUFFER_ATOMIC_INC_X2_BOTHEN_gfx10
        (0x05c, 144, 11889), // BUFFER_ATOMIC_INC_X2_IDXEN_RTN_gfx10
        (0x05c, 145, 11894), // BUFFER_ATOMIC_INC_X2_IDXEN_gfx10
        (0x05c, 146, 11899), // BUFFER_ATOMIC_INC_X2_OFFEN_RTN_gfx10
        (0x05c, 147, 11904), // BUFFER_ATOMIC_INC_X2_OFFEN_gfx10
        (0x05c, 148, 11909), // BUFFER_ATOMIC_INC_X2_OFFSET_RTN_gfx10
        (0x05c, 149, 11914), // BUFFER_ATOMIC_INC_X2_OFFSET_gfx10
        (0x05d, 142, 11599), // BUFFER_ATOMIC_DEC_X2_BOTHEN_RTN_gfx10
        (0x05d, 143, 11604), // BUFFER_ATOMIC_DEC_X2_BOTHEN_gfx10
        (0x05d, 144, 11609), // BUFFER_ATOMIC_DEC_X2_IDXEN_RTN_gfx10
        (0x05d, 145, 11614), // BUFFER_ATOMIC_DEC_X2_IDXEN_gfx10
        (0x05d, 146, 11619), // BUFFER_ATOMIC_DEC_X2_OFFEN_RTN_gfx10
        (0x05d, 147, 11624), // BUFFER_ATOMIC_DEC_X2_OFFEN_gfx10
        (0x05d, 148, 11629), // BUFFER_ATOMIC_DEC_X2_OFFSET_RTN_gfx10
        (0x05d, 149, 11634), // BUFFER_ATOMIC_DEC_X2_OFFSET_gfx10
        (0x05e, 142, 11683), // BUFFER_ATOMIC_FCMPSWAP_X2_BOTHEN_RTN_gfx10
        (0x05e, 143, 11685), // BUFFER_ATOMIC_FCMPSWAP_X2_BOTHEN_gfx10
        (0x05e, 144, 11687), // BUFFER_ATOMIC_FCMPSWAP_X2_IDXEN_RTN_gfx10
        (0x05e, 145, 11689), // BUFFER_ATOMIC_FCMPSWAP_X2_IDXEN_gfx10
        (0x05e, 146, 11691), // BUFFER_ATOMIC_FCMPSWAP_X2_OFFEN_RTN_gfx10
        (0x05e, 147, 11693), // BUFFER_ATOMIC_FCMPSWAP_X2_OFFEN_gfx10
        (0x05e, 148, 11695), // BUFFER_ATOMIC_FCMPSWAP_X2_OFFSET_RTN_gfx10
        (0x05e, 149, 11697), // BUFFER_ATOMIC_FCMPSWAP_X2_OFFSET_gfx10
        (0x05f, 142, 11803), // BUFFER_ATOMIC_FMIN_X2_BOTHEN_RTN_gfx10
        (0x05f, 143, 11805), // BUFFER_ATOMIC_FMIN_X2_BOTHEN_gfx10
        (0x05f, 144, 11807), // BUFFER_ATOMIC_FMIN_X2_IDXEN_RTN_gfx10
        (0x05f, 145, 11809), // BUFFER_ATOMIC_FMIN_X2_IDXEN_gfx10
        (0x05f, 146, 11811), // BUFFER_ATOMIC_FMIN_X2_OFFEN_RTN_gfx10
        (0x05f, 147, 11813), // BUFFER_ATOMIC_FMIN_X2_OFFEN_gfx10
        (0x05f, 148, 11815), // BUFFER_ATOMIC_FMIN_X2_OFFSET_RTN_gfx10
        (0x05f, 149, 11817), // BUFFER_ATOMIC_FMIN_X2_OFFSET_gfx10
        (0x060, 142, 11743), // BUFFER_ATOMIC_FMAX_X2_BOTHEN_RTN_gfx10
        (0x060, 143, 11745), // BUFFER_ATOMIC_FMAX_X2_BOTHEN_gfx10
        (0x060, 144, 11747), // BUFFER_ATOMIC_FMAX_X2_IDXEN_RTN_gfx10
        (0x060, 145, 11749), // BUFFER_ATOMIC_FMAX_X2_IDXEN_gfx10
        (0x060, 146, 11751), // BUFFER_ATOMIC_FMAX_X2_OFFEN_RTN_gfx10
        (0x060, 147, 11753), // BUFFER_ATOMIC_FMAX_X2_OFFEN_gfx10
        (0x060, 148, 11755), // BUFFER_ATOMIC_FMAX_X2_OFFSET_RTN_gfx10
        (0x060, 149, 11757), // BUFFER_ATOMIC_FMAX_X2_OFFSET_gfx10
        (0x071, 149, 13023), // BUFFER_GL0_INV_gfx10
        (0x072, 149, 13025), // BUFFER_GL1_INV_gfx10
        (0x080, 130, 13478), // BUFFER_LOAD_FORMAT_D16_X_BOTHEN_gfx10
        (0x080, 131, 13482), // BUFFER_LOAD_FORMAT_D16_X_IDXEN_gfx10
        (0x080, 136, 13486), // BUFFER_LOAD_FORMAT_D16_X_OFFEN_gfx10
        (0x080, 137, 13490), // BUFFER_LOAD_FORMAT_D16_X_OFFSET_gfx10
        (0x080, 138, 13494), // BUFFER_LOAD_FORMAT_D16_X_TFE_BOTHEN_gfx10
        (0x080, 139, 13497), // BUFFER_LOAD_FORMAT_D16_X_TFE_IDXEN_gfx10
        (0x080, 140, 13500), // BUFFER_LOAD_FORMAT_D16_X_TFE_OFFEN_gfx10
        (0x080, 141, 13503), // BUFFER_LOAD_FORMAT_D16_X_TFE_OFFSET_gfx10
        (0x081, 130, 13426), // BUFFER_LOAD_FORMAT_D16_XY_BOTHEN_gfx10
        (0x081, 131, 13430), // BUFFER_LOAD_FORMAT_D16_XY_IDXEN_gfx10
        (0x081, 136, 13434), // BUFFER_LOAD_FORMAT_D16_XY_OFFEN_gfx10
        (0x081, 137, 13438), // BUFFER_LOAD_FORMAT_D16_XY_OFFSET_gfx10
        (0x081, 138, 13442), // BUFFER_LOAD_FORMAT_D16_XY_TFE_BOTHEN_gfx10
        (0x081, 139, 13445), // BUFFER_LOAD_FORMAT_D16_XY_TFE_IDXEN_gfx10
        (0x081, 140, 13448), // BUFFER_LOAD_FORMAT_D16_XY_TFE_OFFEN_gfx10
        (0x081, 141, 13451), // BUFFER_LOAD_FORMAT_D16_XY_TFE_OFFSET_gfx10
        (0x082, 130, 13374), // BUFFER_LOAD_FORMAT_D16_XYZ_BOTHEN_gfx10
        (0x082, 131, 13378), // BUFFER_LOAD_FORMAT_D16_XYZ_IDXEN_gfx10
        (0x082, 136, 13382), // BUFFER_LOAD_FORMAT_D16_XYZ_OFFEN_gfx10
        (0x082, 137, 13386), // BUFFER_LOAD_FORMAT_D16_XYZ_OFFSET_gfx10
        (0x082, 138, 13390), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_BOTHEN_gfx10
        (0x082, 139, 13393), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_IDXEN_gfx10
        (0x082, 140, 13396), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_OFFEN_gfx10
        (0x082, 141, 13399), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_OFFSET_gfx10
        (0x083, 130, 13322), // BUFFER_LOAD_FORMAT_D16_XYZW_BOTHEN_gfx10
        (0x083, 131, 13326), // BUFFER_LOAD_FORMAT_D16_XYZW_IDXEN_gfx10
        (0x083, 136, 13330), // BUFFER_LOAD_FORMAT_D16_XYZW_OFFEN_gfx10
        (0x083, 137, 13334), // BUFFER_LOAD_FORMAT_D16_XYZW_OFFSET_gfx10
        (0x083, 138, 13338), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_BOTHEN_gfx10
        (0x083, 139, 13341), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_IDXEN_gfx10
        (0x083, 140, 13344), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_OFFEN_gfx10
        (0x083, 141, 13347), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_OFFSET_gfx10
        (0x084, 130, 14825), // BUFFER_STORE_FORMAT_D16_X_BOTHEN_gfx10
        (0x084, 131, 14829), // BUFFER_STORE_FORMAT_D16_X_IDXEN_gfx10
        (0x084, 136, 14833), // BUFFER_STORE_FORMAT_D16_X_OFFEN_gfx10
        (0x084, 137, 14837), // BUFFER_STORE_FORMAT_D16_X_OFFSET_gfx10
        (0x084, 138, 14841), // BUFFER_STORE_FORMAT_D16_X_TFE_BOTHEN_gfx10
        (0x084, 139, 14844), // BUFFER_STORE_FORMAT_D16_X_TFE_IDXEN_gfx10
        (0x084, 140, 14847), // BUFFER_STORE_FORMAT_D16_X_TFE_OFFEN_gfx10
        (0x084, 141, 14850), // BUFFER_STORE_FORMAT_D16_X_TFE_OFFSET_gfx10
        (0x085, 130, 14773), // BUFFER_STORE_FORMAT_D16_XY_BOTHEN_gfx10
        (0x085, 131, 14777), // BUFFER_STORE_FORMAT_D16_XY_IDXEN_gfx10
        (0x085, 136, 14781), // BUFFER_STORE_FORMAT_D16_XY_OFFEN_gfx10
        (0x085, 137, 14785), // BUFFER_STORE_FORMAT_D16_XY_OFFSET_gfx10
        (0x085, 138, 14789), // BUFFER_STORE_FORMAT_D16_XY_TFE_BOTHEN_gfx10
        (0x085, 139, 14792), // BUFFER_STORE_FORMAT_D16_XY_TFE_IDXEN_gfx10
        (0x085, 140, 14795), // BUFFER_STORE_FORMAT_D16_XY_TFE_OFFEN_gfx10
        (0x085, 141, 14798), // BUFFER_STORE_FORMAT_D16_XY_TFE_OFFSET_gfx10
        (0x086, 130, 14721), // BUFFER_STORE_FORMAT_D16_XYZ_BOTHEN_gfx10
        (0x086, 131, 14725), // BUFFER_STORE_FORMAT_D16_XYZ_IDXEN_gfx10
        (0x086, 136, 14729), // BUFFER_STORE_FORMAT_D16_XYZ_OFFEN_gfx10
        (0x086, 137, 14733), // BUFFER_STORE_FORMAT_D16_XYZ_OFFSET_gfx10
        (0x086, 138, 14737), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_BOTHEN_gfx10
        (0x086, 139, 14740), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_IDXEN_gfx10
        (0x086, 140, 14743), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_OFFEN_gfx10
        (0x086, 141, 14746), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_OFFSET_gfx10
        (0x087, 130, 14669), // BUFFER_STORE_FORMAT_D16_XYZW_BOTHEN_gfx10
        (0x087, 131, 14673), // BUFFER_STORE_FORMAT_D16_XYZW_IDXEN_gfx10
        (0x087, 136, 14677), // BUFFER_STORE_FORMAT_D16_XYZW_OFFEN_gfx10
        (0x087, 137, 14681), // BUFFER_STORE_FORMAT_D16_XYZW_OFFSET_gfx10
        (0x087, 138, 14685), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_BOTHEN_gfx10
        (0x087, 139, 14688), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_IDXEN_gfx10
        (0x087, 140, 14691), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_OFFEN_gfx10
        (0x087, 141, 14694), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_OFFSET_gfx10
    ] },
    // MTBUF
    Format { prefix: "111010", opcode: Field::bits(18, 16), rows: &[
        (0x000, 158, 35473), // TBUFFER_LOAD_FORMAT_D16_X_BOTHEN_gfx10
        (0x000, 159, 35477), // TBUFFER_LOAD_FORMAT_D16_X_IDXEN_gfx10
        (0x000, 160, 35481), // TBUFFER_LOAD_FORMAT_D16_X_OFFEN_gfx10
        (0x000, 161, 35485), // TBUFFER_LOAD_FORMAT_D16_X_OFFSET_gfx10
        (0x000, 162, 35573), // TBUFFER_LOAD_FORMAT_X_BOTHEN_gfx10
        (0x000, 163, 35578), // TBUFFER_LOAD_FORMAT_X_IDXEN_gfx10
        (0x000, 164, 35583), // TBUFFER_LOAD_FORMAT_X_OFFEN_gfx10
        (0x000, 165, 35588), // TBUFFER_LOAD_FORMAT_X_OFFSET_gfx10
        (0x001, 158, 35449), // TBUFFER_LOAD_FORMAT_D16_XY_BOTHEN_gfx10
        (0x001, 159, 35453), // TBUFFER_LOAD_FORMAT_D16_XY_IDXEN_gfx10
        (0x001, 160, 35457), // TBUFFER_LOAD_FORMAT_D16_XY_OFFEN_gfx10
        (0x001, 161, 35461), // TBUFFER_LOAD_FORMAT_D16_XY_OFFSET_gfx10
        (0x001, 162, 35548), // TBUFFER_LOAD_FORMAT_XY_BOTHEN_gfx10
        (0x001, 163, 35553), // TBUFFER_LOAD_FORMAT_XY_IDXEN_gfx10
        (0x001, 164, 35558), // TBUFFER_LOAD_FORMAT_XY_OFFEN_gfx10
        (0x001, 165, 35563), // TBUFFER_LOAD_FORMAT_XY_OFFSET_gfx10
        (0x002, 158, 35425), // TBUFFER_LOAD_FORMAT_D16_XYZ_BOTHEN_gfx10
        (0x002, 159, 35429), // TBUFFER_LOAD_FORMAT_D16_XYZ_IDXEN_gfx10
        (0x002, 160, 35433), // TBUFFER_LOAD_FORMAT_D16_XYZ_OFFEN_gfx10
        (0x002, 161, 35437), // TBUFFER_LOAD_FORMAT_D16_XYZ_OFFSET_gfx10
        (0x002, 162, 35523), // TBUFFER_LOAD_FORMAT_XYZ_BOTHEN_gfx10
        (0x002, 163, 35528), // TBUFFER_LOAD_FORMAT_XYZ_IDXEN_gfx10
        (0x002, 164, 35533), // TBUFFER_LOAD_FORMAT_XYZ_OFFEN_gfx10
        (0x002, 165, 35538), // TBUFFER_LOAD_FORMAT_XYZ_OFFSET_gfx10
        (0x003, 158, 35401), // TBUFFER_LOAD_FORMAT_D16_XYZW_BOTHEN_gfx10
        (0x003, 159, 35405), // TBUFFER_LOAD_FORMAT_D16_XYZW_IDXEN_gfx10
        (0x003, 160, 35409), // TBUFFER_LOAD_FORMAT_D16_XYZW_OFFEN_gfx10
        (0x003, 161, 35413), // TBUFFER_LOAD_FORMAT_D16_XYZW_OFFSET_gfx10
        (0x003, 162, 35498), // TBUFFER_LOAD_FORMAT_XYZW_BOTHEN_gfx10
        (0x003, 163, 35503), // TBUFFER_LOAD_FORMAT_XYZW_IDXEN_gfx10
        (0x003, 164, 35508), // TBUFFER_LOAD_FORMAT_XYZW_OFFEN_gfx10
        (0x003, 165, 35513), // TBUFFER_LOAD_FORMAT_XYZW_OFFSET_gfx10
        (0x004, 158, 35669), // TBUFFER_STORE_FORMAT_D16_X_BOTHEN_gfx10
        (0x004, 159, 35673), // TBUFFER_STORE_FORMAT_D16_X_IDXEN_gfx10
        (0x004, 160, 35677), // TBUFFER_STORE_FORMAT_D16_X_OFFEN_gfx10
        (0x004, 161, 35681), // TBUFFER_STORE_FORMAT_D16_X_OFFSET_gfx10
        (0x004, 162, 35769), // TBUFFER_STORE_FORMAT_X_BOTHEN_gfx10
        (0x004, 163, 35774), // TBUFFER_STORE_FORMAT_X_IDXEN_gfx10
        (0x004, 164, 35779), // TBUFFER_STORE_FORMAT_X_OFFEN_gfx10
        (0x004, 165, 35784), // TBUFFER_STORE_FORMAT_X_OFFSET_gfx10
        (0x005, 158, 35645), // TBUFFER_STORE_FORMAT_D16_XY_BOTHEN_gfx10
        (0x005, 159, 35649), // TBUFFER_STORE_FORMAT_D16_XY_IDXEN_gfx10
        (0x005, 160, 35653), // TBUFFER_STORE_FORMAT_D16_XY_OFFEN_gfx10
        (0x005, 161, 35657), // TBUFFER_STORE_FORMAT_D16_XY_OFFSET_gfx10
        (0x005, 162, 35744), // TBUFFER_STORE_FORMAT_XY_BOTHEN_gfx10
        (0x005, 163, 35749), // TBUFFER_STORE_FORMAT_XY_IDXEN_gfx10
        (0x005, 164, 35754), // TBUFFER_STORE_FORMAT_XY_OFFEN_gfx10
        (0x005, 165, 35759), // TBUFFER_STORE_FORMAT_XY_OFFSET_gfx10
        (0x006, 158, 35621), // TBUFFER_STORE_FORMAT_D16_XYZ_BOTHEN_gfx10
        (0x006, 159, 35625), // TBUFFER_STORE_FORMAT_D16_XYZ_IDXEN_gfx10
        (0x006, 160, 35629), // TBUFFER_STORE_FORMAT_D16_XYZ_OFFEN_gfx10
        (0x006, 161, 35633), // TBUFFER_STORE_FORMAT_D16_XYZ_OFFSET_gfx10
        (0x006, 162, 35719), // TBUFFER_STORE_FORMAT_XYZ_BOTHEN_gfx10
        (0x006, 163, 35724), // TBUFFER_STORE_FORMAT_XYZ_IDXEN_gfx10
        (0x006, 164, 35729), // TBUFFER_STORE_FORMAT_XYZ_OFFEN_gfx10
        (0x006, 165, 35734), // TBUFFER_STORE_FORMAT_XYZ_OFFSET_gfx10
        (0x007, 158, 35597), // TBUFFER_STORE_FORMAT_D16_XYZW_BOTHEN_gfx10
        (0x007, 159, 35601), // TBUFFER_STORE_FORMAT_D16_XYZW_IDXEN_gfx10
        (0x007, 160, 35605), // TBUFFER_STORE_FORMAT_D16_XYZW_OFFEN_gfx10
        (0x007, 161, 35609), // TBUFFER_STORE_FORMAT_D16_XYZW_OFFSET_gfx10
        (0x007, 162, 35694), // TBUFFER_STORE_FORMAT_XYZW_BOTHEN_gfx10
        (0x007, 163, 35699), // TBUFFER_STORE_FORMAT_XYZW_IDXEN_gfx10
        (0x007, 164, 35704), // TBUFFER_STORE_FORMAT_XYZW_OFFEN_gfx10
        (0x007, 165, 35709), // TBUFFER_STORE_FORMAT_XYZW_OFFSET_gfx10
    ] },
    // MIMG
    Format { prefix: "111100", opcode: Field::bits(24, 18), rows: &[
        (0x000, 166, 22613), // IMAGE_LOAD
        (0x000, 167, 22787), // IMAGE_MSAA_LOAD_X
        (0x000, 168, 22622), // IMAGE_LOAD
        (0x000, 169, 22790), // IMAGE_MSAA_LOAD_X
        (0x001, 170, 22223), // IMAGE_LOAD_MIP
        (0x001, 171, 22232), // IMAGE_LOAD_MIP
        (0x002, 172, 22483), // IMAGE_LOAD_PCK
        (0x002, 173, 22492), // IMAGE_LOAD_PCK
        (0x003, 172, 22353), // IMAGE_LOAD_PCK_SGN
        (0x003, 173, 22362), // IMAGE_LOAD_PCK_SGN
        (0x004, 174, 22093), // IMAGE_LOAD_MIP_PCK
        (0x004, 175, 22102), // IMAGE_LOAD_MIP_PCK
        (0x005, 174, 21963), // IMAGE_LOAD_MIP_PCK_SGN
        (0x005, 175, 21972), // IMAGE_LOAD_MIP_PCK_SGN
        (0x008, 166, 32701), // IMAGE_STORE
        (0x008, 168, 32710), // IMAGE_STORE
        (0x009, 170, 32441), // IMAGE_STORE_MIP
        (0x009, 171, 32450), // IMAGE_STORE_MIP
        (0x00a, 172, 32571), // IMAGE_STORE_PCK
        (0x00a, 173, 32580), // IMAGE_STORE_PCK
        (0x00b, 174, 32311), // IMAGE_STORE_MIP_PCK
        (0x00b, 175, 32320), // IMAGE_STORE_MIP_PCK
        (0x00e, 176, 21833), // IMAGE_GET_RESINFO
        (0x00e, 177, 21856), // IMAGE_GET_RESINFO
        (0x00f, 178, 19691), // IMAGE_ATOMIC_SWAP
        (0x00f, 179, 19701), // IMAGE_ATOMIC_SWAP
        (0x010, 180, 18061), // IMAGE_ATOMIC_CMPSWAP
        (0x010, 181, 18071), // IMAGE_ATOMIC_CMPSWAP
        (0x011, 178, 17671), // IMAGE_ATOMIC_ADD
        (0x011, 179, 17681), // IMAGE_ATOMIC_ADD
        (0x012, 178, 19511), // IMAGE_ATOMIC_SUB
        (0x012, 179, 19521), // IMAGE_ATOMIC_SUB
        (0x014, 178, 19331), // IMAGE_ATOMIC_SMIN
        (0x014, 179, 19341), // IMAGE_ATOMIC_SMIN
        (0x015, 178, 20051), // IMAGE_ATOMIC_UMIN
        (0x015, 179, 20061), // IMAGE_ATOMIC_UMIN
        (0x016, 178, 19151), // IMAGE_ATOMIC_SMAX
        (0x016, 179, 19161), // IMAGE_ATOMIC_SMAX
        (0x017, 178, 19871), // IMAGE_ATOMIC_UMAX
        (0x017, 179, 19881), // IMAGE_ATOMIC_UMAX
        (0x018, 178, 17851), // IMAGE_ATOMIC_AND
        (0x018, 179, 17861), // IMAGE_ATOMIC_AND
        (0x019, 178, 18899), // IMAGE_ATOMIC_OR
        (0x019, 179, 18909), // IMAGE_ATOMIC_OR
        (0x01a, 178, 20231), // IMAGE_ATOMIC_XOR
        (0x01a, 179, 20241), // IMAGE_ATOMIC_XOR
        (0x01b, 178, 18671), // IMAGE_ATOMIC_INC
        (0x01b, 179, 18681), // IMAGE_ATOMIC_INC
        (0x01c, 178, 18271), // IMAGE_ATOMIC_DEC
        (0x01c, 179, 18281), // IMAGE_ATOMIC_DEC
        (0x01d, 182, 18405), // IMAGE_ATOMIC_FCMPSWAP
        (0x01d, 183, 18408), // IMAGE_ATOMIC_FCMPSWAP
        (0x01e, 184, 18548), // IMAGE_ATOMIC_FMIN
        (0x01e, 185, 18551), // IMAGE_ATOMIC_FMIN
        (0x01f, 184, 18482), // IMAGE_ATOMIC_FMAX
        (0x01f, 185, 18485), // IMAGE_ATOMIC_FMAX
        (0x020, 186, 32181), // IMAGE_SAMPLE
        (0x020, 187, 32190), // IMAGE_SAMPLE
        (0x021, 188, 24571), // IMAGE_SAMPLE_CL
        (0x021, 189, 24578), // IMAGE_SAMPLE_CL
        (0x022, 190, 31302), // IMAGE_SAMPLE_D
        (0x022, 191, 30585), // IMAGE_SAMPLE_D_G16
        (0x022, 192, 31305), // IMAGE_SAMPLE_D
        (0x022, 193, 30588), // IMAGE_SAMPLE_D_G16
        (0x022, 194, 31305), // IMAGE_SAMPLE_D
        (0x022, 195, 30588), // IMAGE_SAMPLE_D_G16
        (0x023, 196, 30264), // IMAGE_SAMPLE_D_CL
        (0x023, 197, 29465), // IMAGE_SAMPLE_D_CL_G16
        (0x023, 198, 30279), // IMAGE_SAMPLE_D_CL
        (0x023, 199, 29468), // IMAGE_SAMPLE_D_CL_G16
        (0x023, 200, 30279), // IMAGE_SAMPLE_D_CL
        (0x023, 201, 29468), // IMAGE_SAMPLE_D_CL_G16
        (0x023, 202, 30267), // IMAGE_SAMPLE_D_CL
        (0x024, 188, 31948), // IMAGE_SAMPLE_L
        (0x024, 189, 31955), // IMAGE_SAMPLE_L
        (0x025, 203, 23278), // IMAGE_SAMPLE_B
        (0x025, 204, 23281), // IMAGE_SAMPLE_B
        (0x026, 205, 22999), // IMAGE_SAMPLE_B_CL
        (0x026, 206, 23002), // IMAGE_SAMPLE_B_CL
        (0x027, 207, 31681), // IMAGE_SAMPLE_LZ
        (0x027, 208, 31688), // IMAGE_SAMPLE_LZ
        (0x028, 203, 29354), // IMAGE_SAMPLE_C
        (0x028, 204, 29357), // IMAGE_SAMPLE_C
        (0x029, 205, 26434), // IMAGE_SAMPLE_C_CL
        (0x029, 206, 26437), // IMAGE_SAMPLE_C_CL
        (0x02a, 209, 28411), // IMAGE_SAMPLE_C_D
        (0x02a, 210, 27717), // IMAGE_SAMPLE_C_D_G16
        (0x02a, 211, 28426), // IMAGE_SAMPLE_C_D
        (0x02a, 212, 27720), // IMAGE_SAMPLE_C_D_G16
        (0x02a, 213, 28426), // IMAGE_SAMPLE_C_D
        (0x02a, 214, 27720), // IMAGE_SAMPLE_C_D_G16
        (0x02a, 215, 28414), // IMAGE_SAMPLE_C_D
        (0x02b, 216, 27396), // IMAGE_SAMPLE_C_D_CL
        (0x02b, 197, 26597), // IMAGE_SAMPLE_C_D_CL_G16
        (0x02b, 217, 27417), // IMAGE_SAMPLE_C_D_CL
        (0x02b, 218, 26600), // IMAGE_SAMPLE_C_D_CL_G16
        (0x02b, 219, 27417), // IMAGE_SAMPLE_C_D_CL
        (0x02b, 201, 26600), // IMAGE_SAMPLE_C_D_CL_G16
        (0x02b, 220, 27399), // IMAGE_SAMPLE_C_D_CL
        (0x02c, 205, 29075), // IMAGE_SAMPLE_C_L
        (0x02c, 206, 29078), // IMAGE_SAMPLE_C_L
        (0x02d, 221, 25135), // IMAGE_SAMPLE_C_B
        (0x02d, 222, 25138), // IMAGE_SAMPLE_C_B
        (0x02e, 205, 24856), // IMAGE_SAMPLE_C_B_CL
        (0x02e, 223, 24859), // IMAGE_SAMPLE_C_B_CL
        (0x02e, 224, 24859), // IMAGE_SAMPLE_C_B_CL
        (0x02f, 203, 28813), // IMAGE_SAMPLE_C_LZ
        (0x02f, 204, 28816), // IMAGE_SAMPLE_C_LZ
        (0x030, 203, 32076), // IMAGE_SAMPLE_O
        (0x030, 204, 32079), // IMAGE_SAMPLE_O
        (0x031, 205, 24414), // IMAGE_SAMPLE_CL_O
        (0x031, 206, 24417), // IMAGE_SAMPLE_CL_O
        (0x032, 209, 31016), // IMAGE_SAMPLE_D_O
        (0x032, 210, 30812), // IMAGE_SAMPLE_D_O_G16
        (0x032, 211, 31031), // IMAGE_SAMPLE_D_O
        (0x032, 212, 30815), // IMAGE_SAMPLE_D_O_G16
        (0x032, 213, 31031), // IMAGE_SAMPLE_D_O
        (0x032, 214, 30815), // IMAGE_SAMPLE_D_O_G16
        (0x032, 215, 31019), // IMAGE_SAMPLE_D_O
        (0x033, 216, 29949), // IMAGE_SAMPLE_D_CL_O
        (0x033, 197, 29710), // IMAGE_SAMPLE_D_CL_O_G16
        (0x033, 217, 29970), // IMAGE_SAMPLE_D_CL_O
        (0x033, 218, 29713), // IMAGE_SAMPLE_D_CL_O_G16
        (0x033, 219, 29970), // IMAGE_SAMPLE_D_CL_O
        (0x033, 201, 29713), // IMAGE_SAMPLE_D_CL_O_G16
        (0x033, 220, 29952), // IMAGE_SAMPLE_D_CL_O
        (0x034, 205, 31791), // IMAGE_SAMPLE_L_O
        (0x034, 206, 31794), // IMAGE_SAMPLE_L_O
        (0x035, 221, 23156), // IMAGE_SAMPLE_B_O
        (0x035, 222, 23159), // IMAGE_SAMPLE_B_O
        (0x036, 205, 22842), // IMAGE_SAMPLE_B_CL_O
        (0x036, 223, 22845), // IMAGE_SAMPLE_B_CL_O
        (0x036, 224, 22845), // IMAGE_SAMPLE_B_CL_O
        (0x037, 203, 31576), // IMAGE_SAMPLE_LZ_O
        (0x037, 204, 31579), // IMAGE_SAMPLE_LZ_O
        (0x038, 221, 29232), // IMAGE_SAMPLE_C_O
        (0x038, 222, 29235), // IMAGE_SAMPLE_C_O
        (0x039, 205, 26277), // IMAGE_SAMPLE_C_CL_O
        (0x039, 223, 26280), // IMAGE_SAMPLE_C_CL_O
        (0x039, 224, 26280), // IMAGE_SAMPLE_C_CL_O
        (0x03a, 225, 28131), // IMAGE_SAMPLE_C_D_O
        (0x03a, 210, 27927), // IMAGE_SAMPLE_C_D_O_G16
        (0x03a, 226, 28152), // IMAGE_SAMPLE_C_D_O
        (0x03a, 227, 27930), // IMAGE_SAMPLE_C_D_O_G16
        (0x03a, 228, 28152), // IMAGE_SAMPLE_C_D_O
        (0x03a, 214, 27930), // IMAGE_SAMPLE_C_D_O_G16
        (0x03a, 229, 28134), // IMAGE_SAMPLE_C_D_O
        (0x03b, 230, 27081), // IMAGE_SAMPLE_C_D_CL_O
        (0x03b, 231, 26836), // IMAGE_SAMPLE_C_D_CL_O_G16
        (0x03b, 232, 27108), // IMAGE_SAMPLE_C_D_CL_O
        (0x03b, 233, 26851), // IMAGE_SAMPLE_C_D_CL_O_G16
        (0x03b, 234, 27108), // IMAGE_SAMPLE_C_D_CL_O
        (0x03b, 235, 26851), // IMAGE_SAMPLE_C_D_CL_O_G16
        (0x03b, 236, 27084), // IMAGE_SAMPLE_C_D_CL_O
        (0x03b, 237, 26839), // IMAGE_SAMPLE_C_D_CL_O_G16
        (0x03c, 205, 28918), // IMAGE_SAMPLE_C_L_O
        (0x03c, 223, 28921), // IMAGE_SAMPLE_C_L_O
        (0x03c, 224, 28921), // IMAGE_SAMPLE_C_L_O
        (0x03d, 221, 25013), // IMAGE_SAMPLE_C_B_O
        (0x03d, 238, 25016), // IMAGE_SAMPLE_C_B_O
        (0x03d, 239, 25016), // IMAGE_SAMPLE_C_B_O
        (0x03e, 240, 24699), // IMAGE_SAMPLE_C_B_CL_O
        (0x03e, 241, 24702), // IMAGE_SAMPLE_C_B_CL_O
        (0x03e, 224, 24702), // IMAGE_SAMPLE_C_B_CL_O
        (0x03f, 221, 28691), // IMAGE_SAMPLE_C_LZ_O
        (0x03f, 222, 28694), // IMAGE_SAMPLE_C_LZ_O
        (0x040, 242, 21661), // IMAGE_GATHER4
        (0x040, 243, 21668), // IMAGE_GATHER4
        (0x041, 244, 20653), // IMAGE_GATHER4_CL
        (0x041, 245, 20660), // IMAGE_GATHER4_CL
        (0x044, 244, 21541), // IMAGE_GATHER4_L
        (0x044, 245, 21548), // IMAGE_GATHER4_L
        (0x045, 246, 20557), // IMAGE_GATHER4_B
        (0x045, 247, 20560), // IMAGE_GATHER4_B
        (0x046, 248, 20443), // IMAGE_GATHER4_B_CL
        (0x046, 249, 20446), // IMAGE_GATHER4_B_CL
        (0x047, 242, 21442), // IMAGE_GATHER4_LZ
        (0x047, 243, 21449), // IMAGE_GATHER4_LZ
        (0x048, 246, 21334), // IMAGE_GATHER4_C
        (0x048, 247, 21337), // IMAGE_GATHER4_C
        (0x049, 248, 20980), // IMAGE_GATHER4_C_CL
        (0x049, 249, 20983), // IMAGE_GATHER4_C_CL
        (0x04c, 248, 21220), // IMAGE_GATHER4_C_L
        (0x04c, 249, 21223), // IMAGE_GATHER4_C_L
        (0x04d, 250, 20875), // IMAGE_GATHER4_C_B
        (0x04d, 251, 20878), // IMAGE_GATHER4_C_B
        (0x04e, 248, 20761), // IMAGE_GATHER4_C_B_CL
        (0x04e, 252, 20764), // IMAGE_GATHER4_C_B_CL
        (0x04e, 253, 20764), // IMAGE_GATHER4_C_B_CL
        (0x04f, 246, 21124), // IMAGE_GATHER4_C_LZ
        (0x04f, 247, 21127), // IMAGE_GATHER4_C_LZ
        (0x050, 246, 21607), // IMAGE_GATHER4_O
        (0x050, 247, 21610), // IMAGE_GATHER4_O
        (0x051, 254, 20611), // IMAGE_GATHER4_CL_O
        (0x051, 255, 20612), // IMAGE_GATHER4_CL_O
        (0x054, 254, 21499), // IMAGE_GATHER4_L_O
        (0x054, 255, 21500), // IMAGE_GATHER4_L_O
        (0x055, 256, 20524), // IMAGE_GATHER4_B_O
        (0x055, 257, 20525), // IMAGE_GATHER4_B_O
        (0x056, 254, 20401), // IMAGE_GATHER4_B_CL_O
        (0x056, 258, 20402), // IMAGE_GATHER4_B_CL_O
        (0x056, 259, 20402), // IMAGE_GATHER4_B_CL_O
        (0x057, 246, 21388), // IMAGE_GATHER4_LZ_O
        (0x057, 247, 21391), // IMAGE_GATHER4_LZ_O
        (0x058, 256, 21301), // IMAGE_GATHER4_C_O
        (0x058, 257, 21302), // IMAGE_GATHER4_C_O
        (0x059, 254, 20938), // IMAGE_GATHER4_C_CL_O
        (0x059, 258, 20939), // IMAGE_GATHER4_C_CL_O
        (0x059, 259, 20939), // IMAGE_GATHER4_C_CL_O
        (0x05c, 254, 21178), // IMAGE_GATHER4_C_L_O
        (0x05c, 258, 21179), // IMAGE_GATHER4_C_L_O
        (0x05c, 259, 21179), // IMAGE_GATHER4_C_L_O
        (0x05d, 256, 20842), // IMAGE_GATHER4_C_B_O
        (0x05d, 260, 20843), // IMAGE_GATHER4_C_B_O
        (0x05d, 261, 20843), // IMAGE_GATHER4_C_B_O
        (0x05e, 262, 20719), // IMAGE_GATHER4_C_B_CL_O
        (0x05e, 263, 20720), // IMAGE_GATHER4_C_B_CL_O
        (0x05e, 259, 20720), // IMAGE_GATHER4_C_B_CL_O
        (0x05f, 250, 21061), // IMAGE_GATHER4_C_LZ_O
        (0x05f, 251, 21064), // IMAGE_GATHER4_C_LZ_O
        (0x060, 264, 21718), // IMAGE_GET_LOD
        (0x060, 265, 21727), // IMAGE_GET_LOD
        (0x061, 242, 20344), // IMAGE_GATHER4H
        (0x061, 243, 20351), // IMAGE_GATHER4H
        (0x066, 266, 20336), // IMAGE_BVH_INTERSECT_RAY_a16_sa_gfx10
        (0x066, 267, 20341), // IMAGE_BVH_INTERSECT_RAY_sa_gfx10
        (0x066, 268, 20334), // IMAGE_BVH_INTERSECT_RAY_a16_nsa_gfx10
        (0x066, 269, 20339), // IMAGE_BVH_INTERSECT_RAY_nsa_gfx10
        (0x067, 266, 20324), // IMAGE_BVH64_INTERSECT_RAY_a16_sa_gfx10
        (0x067, 267, 20329), // IMAGE_BVH64_INTERSECT_RAY_sa_gfx10
        (0x067, 268, 20322), // IMAGE_BVH64_INTERSECT_RAY_a16_nsa_gfx10
        (0x067, 269, 20327), // IMAGE_BVH64_INTERSECT_RAY_nsa_gfx10
        (0x068, 270, 24281), // IMAGE_SAMPLE_CD
        (0x068, 271, 23930), // IMAGE_SAMPLE_CD_G16
        (0x068, 272, 24282), // IMAGE_SAMPLE_CD
        (0x068, 273, 23931), // IMAGE_SAMPLE_CD_G16
        (0x068, 274, 24282), // IMAGE_SAMPLE_CD
        (0x068, 275, 23931), // IMAGE_SAMPLE_CD_G16
        (0x069, 276, 23774), // IMAGE_SAMPLE_CD_CL
        (0x069, 277, 23386), // IMAGE_SAMPLE_CD_CL_G16
        (0x069, 278, 23781), // IMAGE_SAMPLE_CD_CL
        (0x069, 279, 23387), // IMAGE_SAMPLE_CD_CL_G16
        (0x069, 280, 23781), // IMAGE_SAMPLE_CD_CL
        (0x069, 281, 23387), // IMAGE_SAMPLE_CD_CL_G16
        (0x069, 282, 23775), // IMAGE_SAMPLE_CD_CL
        (0x06a, 283, 26141), // IMAGE_SAMPLE_C_CD
        (0x06a, 284, 25804), // IMAGE_SAMPLE_C_CD_G16
        (0x06a, 285, 26148), // IMAGE_SAMPLE_C_CD
        (0x06a, 286, 25805), // IMAGE_SAMPLE_C_CD_G16
        (0x06a, 287, 26148), // IMAGE_SAMPLE_C_CD
        (0x06a, 288, 25805), // IMAGE_SAMPLE_C_CD_G16
        (0x06a, 289, 26142), // IMAGE_SAMPLE_C_CD
        (0x06b, 290, 25648), // IMAGE_SAMPLE_C_CD_CL
        (0x06b, 277, 25260), // IMAGE_SAMPLE_C_CD_CL_G16
        (0x06b, 291, 25658), // IMAGE_SAMPLE_C_CD_CL
        (0x06b, 292, 25261), // IMAGE_SAMPLE_C_CD_CL_G16
        (0x06b, 293, 25658), // IMAGE_SAMPLE_C_CD_CL
        (0x06b, 281, 25261), // IMAGE_SAMPLE_C_CD_CL_G16
        (0x06b, 294, 25649), // IMAGE_SAMPLE_C_CD_CL
        (0x06c, 283, 24142), // IMAGE_SAMPLE_CD_O
        (0x06c, 284, 24043), // IMAGE_SAMPLE_CD_O_G16
        (0x06c, 285, 24149), // IMAGE_SAMPLE_CD_O
        (0x06c, 286, 24044), // IMAGE_SAMPLE_CD_O_G16
        (0x06c, 287, 24149), // IMAGE_SAMPLE_CD_O
        (0x06c, 288, 24044), // IMAGE_SAMPLE_CD_O_G16
        (0x06c, 289, 24143), // IMAGE_SAMPLE_CD_O
        (0x06d, 290, 23621), // IMAGE_SAMPLE_CD_CL_O
        (0x06d, 277, 23505), // IMAGE_SAMPLE_CD_CL_O_G16
        (0x06d, 291, 23631), // IMAGE_SAMPLE_CD_CL_O
        (0x06d, 292, 23506), // IMAGE_SAMPLE_CD_CL_O_G16
        (0x06d, 293, 23631), // IMAGE_SAMPLE_CD_CL_O
        (0x06d, 281, 23506), // IMAGE_SAMPLE_CD_CL_O_G16
        (0x06d, 294, 23622), // IMAGE_SAMPLE_CD_CL_O
        (0x06e, 295, 26005), // IMAGE_SAMPLE_C_CD_O
        (0x06e, 284, 25906), // IMAGE_SAMPLE_C_CD_O_G16
        (0x06e, 296, 26015), // IMAGE_SAMPLE_C_CD_O
        (0x06e, 297, 25907), // IMAGE_SAMPLE_C_CD_O_G16
        (0x06e, 298, 26015), // IMAGE_SAMPLE_C_CD_O
        (0x06e, 288, 25907), // IMAGE_SAMPLE_C_CD_O_G16
        (0x06e, 299, 26006), // IMAGE_SAMPLE_C_CD_O
        (0x06f, 300, 25495), // IMAGE_SAMPLE_C_CD_CL_O
        (0x06f, 301, 25376), // IMAGE_SAMPLE_C_CD_CL_O_G16
        (0x06f, 302, 25508), // IMAGE_SAMPLE_C_CD_CL_O
        (0x06f, 303, 25383), // IMAGE_SAMPLE_C_CD_CL_O_G16
        (0x06f, 304, 25508), // IMAGE_SAMPLE_C_CD_CL_O
        (0x06f, 305, 25383), // IMAGE_SAMPLE_C_CD_CL_O_G16
        (0x06f, 306, 25496), // IMAGE_SAMPLE_C_CD_CL_O
        (0x06f, 307, 25377), // IMAGE_SAMPLE_C_CD_CL_O_G16
    ] },
];

#[rustfmt::skip]
const FORMS: &[Form] = &[
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(8, &[0, 8]), Maybe32, Plain), // 0
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Immediate), // 1
    form(0x000f,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Always32, Immediate), // 2
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Branch), // 3
    form(0x000f,  4, (0x00000000007f0000, 0x00000000007d0000), 0, NO_SOURCES, Never, Wait(Single(Vscnt))), // 4
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Wait(Register(Vscnt))), // 5
    form(0x000f,  4, (0x00000000007f0000, 0x00000000007d0000), 0, NO_SOURCES, Never, Wait(Single(Vmcnt))), // 6
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Wait(Register(Vmcnt))), // 7
    form(0x000f,  4, (0x00000000007f0000, 0x00000000007d0000), 0, NO_SOURCES, Never, Wait(Single(Expcnt))), // 8
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Wait(Register(Expcnt))), // 9
    form(0x000f,  4, (0x00000000007f0000, 0x00000000007d0000), 0, NO_SOURCES, Never, Wait(Single(Lgkmcnt))), // 10
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Wait(Register(Lgkmcnt))), // 11
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(8, &[0]), Maybe32, Plain), // 12
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 13
    form(0x000f,  4, (0x000000000000ffff, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 14
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Wait(Waitcnt)), // 15
    form(0x000f,  4, (0x000000000000ffff, 0x0000000000000000), 0, NO_SOURCES, Never, Wait(Idle)), // 16
    form(0x000f,  4, (0x0000000001ffffff, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 17
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 18
    form(0x000f,  8, (0x0808c000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 19
    form(0x000f,  8, (0x00000000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 20
    form(0x000f,  8, (0x00000000000001fc, 0x00000000000000e8), 1, NO_SOURCES, Never, Plain), // 21
    form(0x000a,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 22
    form(0x000a,  8, (0x00000000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 23
    form(0x000a,  8, (0x00000000000001fc, 0x00000000000000e8), 1, NO_SOURCES, Never, Plain), // 24
    form(0x000f,  8, (0x08080000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 25
    form(0x0008,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 26
    form(0x0007,  4, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Maybe32, Plain), // 27
    form(0x000f,  8, (0x3030c000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 28
    form(0x000f,  8, (0x00f00000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 29
    form(0x0007,  8, (0x00000000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 30
    form(0x0007,  8, (0x00000000000001fc, 0x00000000000000e8), 1, NO_SOURCES, Never, Plain), // 31
    form(0x0007,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Always32, Plain), // 32
    form(0x000f,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[0]), Always32, Plain), // 33
    form(0x000f,  8, (0x30080000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 34
    form(0x000f,  8, (0xbf3fe00001fe01ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 35
    form(0x000f,  8, (0x00f0000001fe01ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 36
    form(0x000f,  8, (0x0000000001fe01fc, 0x00000000000000e8), 1, NO_SOURCES, Never, Plain), // 37
    form(0x000f,  4, (0x0000000001fe0000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 38
    form(0x000f,  8, (0xbf30c000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 39
    form(0x000f,  8, (0xbf300000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 40
    form(0x000f,  8, (0xbf08c000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 41
    form(0x000f,  8, (0x00c00000000001ff, 0x00000000000000fa), 0, NO_SOURCES, Never, Plain), // 42
    form(0x000f,  8, (0xbf080000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 43
    form(0x000f,  8, (0x08088000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 44
    form(0x000f,  8, (0x30300000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 45
    form(0x000f,  8, (0x30308000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 46
    form(0x000f,  8, (0x30088000000001ff, 0x00000000000000f9), 0, NO_SOURCES, Never, Plain), // 47
    form(0x000f,  8, (0x9800000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Maybe32, Plain), // 48
    form(0x000f,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32, 41]), Maybe32, Plain), // 49
    form(0x000f,  8, (0xd800000000008600, 0x0000000000000000), 0, sources(9, &[32, 41]), Maybe32, Plain), // 50
    form(0x000f,  8, (0x9800000000008400, 0x0000000000000000), 0, sources(9, &[32, 41]), Maybe32, Plain), // 51
    form(0x000f,  8, (0x9800000000008400, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Maybe32, Plain), // 52
    form(0x000f,  8, (0x8000000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Maybe32, Plain), // 53
    form(0x0008,  8, (0x8000000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Maybe32, Plain), // 54
    form(0x0007,  8, (0x8000000000000400, 0x0000000000000000), 0, sources(9, &[32, 41]), Maybe32, Plain), // 55
    form(0x000f,  8, (0xf800000000000700, 0x0000000000000000), 0, sources(9, &[32, 41]), Maybe32, Plain), // 56
    form(0x000f,  8, (0xf800000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Maybe32, Plain), // 57
    form(0x0008,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Maybe32, Plain), // 58
    form(0x0007,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Maybe32, Plain), // 59
    form(0x000f,  8, (0xf800000000000700, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Maybe32, Plain), // 60
    form(0x000f,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Maybe32, Plain), // 61
    form(0x000f,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Maybe32, Plain), // 62
    form(0x000f,  8, (0x1800000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Maybe32, Plain), // 63
    form(0x0007,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32, 41]), Maybe32, Plain), // 64
    form(0x000f,  8, (0xf8000000000087ff, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 65
    form(0x000f,  8, (0xf800000000008700, 0x0000000000000000), 0, sources(9, &[32]), Maybe32, Plain), // 66
    form(0x000f,  8, (0xc000000000000600, 0x0000000000000000), 0, sources(9, &[32]), Maybe32, Plain), // 67
    form(0x000f,  8, (0xe000000000000700, 0x0000000000000000), 0, sources(9, &[32]), Maybe32, Plain), // 68
    form(0x000f,  8, (0xd800000000000600, 0x0000000000000000), 0, sources(9, &[32]), Maybe32, Plain), // 69
    form(0x000f,  8, (0xa000010000000500, 0x0000000000000000), 0, sources(9, &[41]), Maybe32, Plain), // 70
    form(0x000f,  8, (0xe000010000000700, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 71
    form(0x000f,  8, (0xf800000000002700, 0x0000000000000000), 0, sources(9, &[32, 41]), Maybe32, Plain), // 72
    form(0x000f,  8, (0xf800000000000000, 0x0000000000000000), 0, sources(9, &[32, 41]), Maybe32, Plain), // 73
    form(0x000f,  8, (0x9800000000002400, 0x0000000000000000), 0, sources(9, &[32, 41]), Maybe32, Plain), // 74
    form(0x000f,  8, (0xa000000000000500, 0x0000000000000000), 0, sources(9, &[41]), Maybe32, Plain), // 75
    form(0x000f,  8, (0x2000000000000100, 0x0000000000000000), 0, sources(9, &[41, 50]), Maybe32, Plain), // 76
    form(0x000f,  8, (0x3800000000000100, 0x0000000000000000), 0, sources(9, &[41, 50]), Maybe32, Plain), // 77
    form(0x000f,  8, (0x8000000000002400, 0x0000000000000000), 0, sources(9, &[32, 41]), Maybe32, Plain), // 78
    form(0x000a,  8, (0x0000000000000000, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Maybe32, Plain), // 79
    form(0x000a,  8, (0x0000000000003800, 0x0000000000000000), 0, sources(9, &[32, 41, 50]), Maybe32, Plain), // 80
    form(0x000f,  8, (0xffff000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 81
    form(0x000f,  8, (0xff00000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 82
    form(0x000f,  8, (0xffffffff0002ffff, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 83
    form(0x000f,  8, (0xffffffff00020000, 0x0000000000020000), 0, NO_SOURCES, Never, Plain), // 84
    form(0x000f,  8, (0xffffff0000020000, 0x0000000000020000), 0, NO_SOURCES, Never, Plain), // 85
    form(0x000f,  8, (0x00ff000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 86
    form(0x000f,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 87
    form(0x000f,  8, (0x00ffff0000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 88
    form(0x000f,  8, (0x00ffffff00000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 89
    form(0x000f,  8, (0x00ffff0000020000, 0x0000000000020000), 0, NO_SOURCES, Never, Plain), // 90
    form(0x0007,  8, (0xffffff0000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 91
    form(0x000f,  8, (0xffff00ff00000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 92
    form(0x000f,  8, (0x00ff000000020000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 93
    form(0x000f,  8, (0x0000000000000800, 0x0000000000000800), 0, NO_SOURCES, Never, Plain), // 94
    form(0x000f,  8, (0x0000000000000800, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 95
    form(0x000f,  8, (0x001fffff00000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 96
    form(0x000f,  8, (0xfe00000000000000, 0xfa00000000000000), 0, NO_SOURCES, Never, Plain), // 97
    form(0x0007,  8, (0x001fffff00000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 98
    form(0x0007,  8, (0xfe00000000000000, 0xfa00000000000000), 0, NO_SOURCES, Never, Plain), // 99
    form(0x0007,  8, (0x0000000000000000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 100
    form(0x0007,  8, (0x001fffff00010000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 101
    form(0x0007,  8, (0x001fffff00010000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 102
    form(0x0007,  8, (0xfe00000000010000, 0xfa00000000010000), 0, NO_SOURCES, Never, Plain), // 103
    form(0x0007,  8, (0xfe00000000010000, 0xfa00000000000000), 0, NO_SOURCES, Never, Plain), // 104
    form(0x0007,  8, (0x0000000000010000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 105
    form(0x0007,  8, (0x0000000000010000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 106
    form(0x000f,  8, (0x00ff00000000e000, 0x007d000000000000), 0, NO_SOURCES, Never, Plain), // 107
    form(0x000f,  8, (0x00ff00000000e000, 0x007d00000000a000), 0, NO_SOURCES, Never, Plain), // 108
    form(0x000f,  8, (0x00ff00000000e000, 0x007d000000008000), 0, NO_SOURCES, Never, Plain), // 109
    form(0x000f,  8, (0x00ff00000000e000, 0x007f000000006000), 0, NO_SOURCES, Never, Plain), // 110
    form(0x000f,  8, (0x00ff00000000e000, 0x007d000000006000), 0, NO_SOURCES, Never, Plain), // 111
    form(0x0008,  8, (0x00ff00000000e000, 0x007f000000004000), 0, NO_SOURCES, Never, Plain), // 112
    form(0x000f,  8, (0x00ff00000000e000, 0x007d000000004000), 0, NO_SOURCES, Never, Plain), // 113
    form(0x000f,  8, (0x008000000000e000, 0x000000000000a000), 0, NO_SOURCES, Never, Plain), // 114
    form(0x000f,  8, (0x008000000000e000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 115
    form(0x000f,  8, (0x008000000000e000, 0x0000000000006000), 0, NO_SOURCES, Never, Plain), // 116
    form(0x000f,  8, (0x008000000000e000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 117
    form(0x0008,  8, (0x00ff00000000e000, 0x007d000000008000), 0, NO_SOURCES, Never, Plain), // 118
    form(0x0008,  8, (0x008000000000e000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 119
    form(0x000f,  8, (0x00ff00000001e000, 0x007d000000010000), 0, NO_SOURCES, Never, Plain), // 120
    form(0x000f,  8, (0x00ff00000001e000, 0x007d000000000000), 0, NO_SOURCES, Never, Plain), // 121
    form(0x000f,  8, (0x00ff00000001e000, 0x007d000000018000), 0, NO_SOURCES, Never, Plain), // 122
    form(0x000f,  8, (0x00ff00000001e000, 0x007d000000008000), 0, NO_SOURCES, Never, Plain), // 123
    form(0x000f,  8, (0x008000000001e000, 0x0000000000018000), 0, NO_SOURCES, Never, Plain), // 124
    form(0x000f,  8, (0x008000000001e000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 125
    form(0x0008,  8, (0x00ff00000001e000, 0x007d000000018000), 0, NO_SOURCES, Never, Plain), // 126
    form(0x0008,  8, (0x00ff00000001e000, 0x007d000000008000), 0, NO_SOURCES, Never, Plain), // 127
    form(0x0008,  8, (0x008000000001e000, 0x0000000000018000), 0, NO_SOURCES, Never, Plain), // 128
    form(0x0008,  8, (0x008000000001e000, 0x0000000000008000), 0, NO_SOURCES, Never, Plain), // 129
    form(0x000f,  8, (0x0080000000013000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 130
    form(0x000f,  8, (0x0080000000013000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 131
    form(0x000f,  8, (0x0080000000013000, 0x0000000000013000), 0, NO_SOURCES, Never, Plain), // 132
    form(0x000f,  8, (0x0080000000013000, 0x0000000000012000), 0, NO_SOURCES, Never, Plain), // 133
    form(0x000f,  8, (0x0080000000013000, 0x0000000000011000), 0, NO_SOURCES, Never, Plain), // 134
    form(0x000f,  8, (0x0080000000013000, 0x0000000000010000), 0, NO_SOURCES, Never, Plain), // 135
    form(0x000f,  8, (0x0080000000013000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 136
    form(0x000f,  8, (0x0080000000013000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 137
    form(0x000f,  8, (0x0080000000013000, 0x0080000000003000), 0, NO_SOURCES, Never, Plain), // 138
    form(0x000f,  8, (0x0080000000013000, 0x0080000000002000), 0, NO_SOURCES, Never, Plain), // 139
    form(0x000f,  8, (0x0080000000013000, 0x0080000000001000), 0, NO_SOURCES, Never, Plain), // 140
    form(0x000f,  8, (0x0080000000013000, 0x0080000000000000), 0, NO_SOURCES, Never, Plain), // 141
    form(0x000f,  8, (0x008000000001f000, 0x0000000000007000), 0, NO_SOURCES, Never, Plain), // 142
    form(0x000f,  8, (0x008000000001f000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 143
    form(0x000f,  8, (0x008000000001f000, 0x0000000000006000), 0, NO_SOURCES, Never, Plain), // 144
    form(0x000f,  8, (0x008000000001f000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 145
    form(0x000f,  8, (0x008000000001f000, 0x0000000000005000), 0, NO_SOURCES, Never, Plain), // 146
    form(0x000f,  8, (0x008000000001f000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 147
    form(0x000f,  8, (0x008000000001f000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 148
    form(0x000f,  8, (0x008000000001f000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 149
    form(0x0008,  8, (0x008000000001f000, 0x0000000000007000), 0, NO_SOURCES, Never, Plain), // 150
    form(0x0008,  8, (0x008000000001f000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 151
    form(0x0008,  8, (0x008000000001f000, 0x0000000000006000), 0, NO_SOURCES, Never, Plain), // 152
    form(0x0008,  8, (0x008000000001f000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 153
    form(0x0008,  8, (0x008000000001f000, 0x0000000000005000), 0, NO_SOURCES, Never, Plain), // 154
    form(0x0008,  8, (0x008000000001f000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 155
    form(0x0008,  8, (0x008000000001f000, 0x0000000000004000), 0, NO_SOURCES, Never, Plain), // 156
    form(0x0008,  8, (0x008000000001f000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 157
    form(0x000f,  8, (0x00a0000000003000, 0x0020000000003000), 0, NO_SOURCES, Never, Plain), // 158
    form(0x000f,  8, (0x00a0000000003000, 0x0020000000002000), 0, NO_SOURCES, Never, Plain), // 159
    form(0x000f,  8, (0x00a0000000003000, 0x0020000000001000), 0, NO_SOURCES, Never, Plain), // 160
    form(0x000f,  8, (0x00a0000000003000, 0x0020000000000000), 0, NO_SOURCES, Never, Plain), // 161
    form(0x000f,  8, (0x00a0000000003000, 0x0000000000003000), 0, NO_SOURCES, Never, Plain), // 162
    form(0x000f,  8, (0x00a0000000003000, 0x0000000000002000), 0, NO_SOURCES, Never, Plain), // 163
    form(0x000f,  8, (0x00a0000000003000, 0x0000000000001000), 0, NO_SOURCES, Never, Plain), // 164
    form(0x000f,  8, (0x00a0000000003000, 0x0000000000000000), 0, NO_SOURCES, Never, Plain), // 165
    form(0x000f,  8, (0x03e0000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(0)), // 166
    form(0x000c,  8, (0x03e0000000000007, 0x0000000000000001), 0, NO_SOURCES, Never, Image(1)), // 167
    form(0x000f, 12, (0x03e0000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(2)), // 168
    form(0x000c, 12, (0x03e0000000000007, 0x0000000000000003), 0, NO_SOURCES, Never, Image(3)), // 169
    form(0x000f,  8, (0x03e0000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(4)), // 170
    form(0x000f, 12, (0x03e0000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(5)), // 171
    form(0x000f,  8, (0x83e0000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(6)), // 172
    form(0x000f, 12, (0x83e0000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(7)), // 173
    form(0x000f,  8, (0x83e0000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(8)), // 174
    form(0x000f, 12, (0x83e0000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(9)), // 175
    form(0x000f,  8, (0x83e0000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(10)), // 176
    form(0x000f, 12, (0x83e0000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(11)), // 177
    form(0x000f,  8, (0x83e0000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(12)), // 178
    form(0x000f, 12, (0x83e0000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(13)), // 179
    form(0x000f,  8, (0x83e0000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(14)), // 180
    form(0x000f, 12, (0x83e0000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(15)), // 181
    form(0x000f,  8, (0x83e0000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(16)), // 182
    form(0x000f, 12, (0x83e0000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(17)), // 183
    form(0x000f,  8, (0x83e0000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(18)), // 184
    form(0x000f, 12, (0x83e0000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(19)), // 185
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(20)), // 186
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(21)), // 187
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(22)), // 188
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(23)), // 189
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(24)), // 190
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000001), 0, NO_SOURCES, Never, Image(25)), // 191
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(26)), // 192
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000003), 0, NO_SOURCES, Never, Image(27)), // 193
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(24)), // 194
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000005), 0, NO_SOURCES, Never, Image(25)), // 195
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(28)), // 196
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000001), 0, NO_SOURCES, Never, Image(29)), // 197
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(30)), // 198
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000003), 0, NO_SOURCES, Never, Image(31)), // 199
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(32)), // 200
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000005), 0, NO_SOURCES, Never, Image(29)), // 201
    form(0x000f, 20, (0x0000000000000007, 0x0000000000000006), 0, NO_SOURCES, Never, Image(28)), // 202
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(33)), // 203
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(34)), // 204
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(35)), // 205
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(36)), // 206
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(37)), // 207
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(38)), // 208
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(39)), // 209
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000001), 0, NO_SOURCES, Never, Image(40)), // 210
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(41)), // 211
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000003), 0, NO_SOURCES, Never, Image(42)), // 212
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(43)), // 213
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000005), 0, NO_SOURCES, Never, Image(40)), // 214
    form(0x000f, 20, (0x0000000000000007, 0x0000000000000006), 0, NO_SOURCES, Never, Image(39)), // 215
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(44)), // 216
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(45)), // 217
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000003), 0, NO_SOURCES, Never, Image(46)), // 218
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(47)), // 219
    form(0x000f, 20, (0x0000000000000007, 0x0000000000000006), 0, NO_SOURCES, Never, Image(44)), // 220
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(48)), // 221
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(49)), // 222
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(50)), // 223
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(36)), // 224
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(51)), // 225
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(52)), // 226
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000003), 0, NO_SOURCES, Never, Image(53)), // 227
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(54)), // 228
    form(0x000f, 20, (0x0000000000000007, 0x0000000000000006), 0, NO_SOURCES, Never, Image(51)), // 229
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(55)), // 230
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000001), 0, NO_SOURCES, Never, Image(56)), // 231
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(57)), // 232
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000003), 0, NO_SOURCES, Never, Image(58)), // 233
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(59)), // 234
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000005), 0, NO_SOURCES, Never, Image(60)), // 235
    form(0x000f, 20, (0x0000000000000007, 0x0000000000000006), 0, NO_SOURCES, Never, Image(55)), // 236
    form(0x000f, 20, (0x0000000000000007, 0x0000000000000007), 0, NO_SOURCES, Never, Image(56)), // 237
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(61)), // 238
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(49)), // 239
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(62)), // 240
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(63)), // 241
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(64)), // 242
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(65)), // 243
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(66)), // 244
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(67)), // 245
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(68)), // 246
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(69)), // 247
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(70)), // 248
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(71)), // 249
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(72)), // 250
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(73)), // 251
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(74)), // 252
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(71)), // 253
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(75)), // 254
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(76)), // 255
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(77)), // 256
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(78)), // 257
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(79)), // 258
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(76)), // 259
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(80)), // 260
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(78)), // 261
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(81)), // 262
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(82)), // 263
    form(0x000f,  8, (0x8000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(83)), // 264
    form(0x000f, 12, (0x8000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(84)), // 265
    form(0x000c,  8, (0xc3e000000203bfbf, 0x4000000000009f01), 0, NO_SOURCES, Never, Plain), // 266
    form(0x000c,  8, (0xc3e000000203bfbf, 0x0000000000009f01), 0, NO_SOURCES, Never, Plain), // 267
    form(0x000c, 16, (0xc3e000000203bfbf, 0x4000000000009f05), 0, NO_SOURCES, Never, Plain), // 268
    form(0x000c, 20, (0xc3e000000203bfbf, 0x0000000000009f07), 0, NO_SOURCES, Never, Plain), // 269
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(85)), // 270
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000001), 0, NO_SOURCES, Never, Image(86)), // 271
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(87)), // 272
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000003), 0, NO_SOURCES, Never, Image(88)), // 273
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(85)), // 274
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000005), 0, NO_SOURCES, Never, Image(86)), // 275
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(89)), // 276
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000001), 0, NO_SOURCES, Never, Image(90)), // 277
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(91)), // 278
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000003), 0, NO_SOURCES, Never, Image(92)), // 279
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(93)), // 280
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000005), 0, NO_SOURCES, Never, Image(90)), // 281
    form(0x000f, 20, (0x0000000000000007, 0x0000000000000006), 0, NO_SOURCES, Never, Image(89)), // 282
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(94)), // 283
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000001), 0, NO_SOURCES, Never, Image(95)), // 284
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(96)), // 285
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000003), 0, NO_SOURCES, Never, Image(97)), // 286
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(98)), // 287
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000005), 0, NO_SOURCES, Never, Image(95)), // 288
    form(0x000f, 20, (0x0000000000000007, 0x0000000000000006), 0, NO_SOURCES, Never, Image(94)), // 289
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(99)), // 290
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(100)), // 291
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000003), 0, NO_SOURCES, Never, Image(101)), // 292
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(102)), // 293
    form(0x000f, 20, (0x0000000000000007, 0x0000000000000006), 0, NO_SOURCES, Never, Image(99)), // 294
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(103)), // 295
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(104)), // 296
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000003), 0, NO_SOURCES, Never, Image(105)), // 297
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(106)), // 298
    form(0x000f, 20, (0x0000000000000007, 0x0000000000000006), 0, NO_SOURCES, Never, Image(103)), // 299
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000000), 0, NO_SOURCES, Never, Image(107)), // 300
    form(0x000f,  8, (0x0000000000000007, 0x0000000000000001), 0, NO_SOURCES, Never, Image(108)), // 301
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000002), 0, NO_SOURCES, Never, Image(109)), // 302
    form(0x000f, 12, (0x0000000000000007, 0x0000000000000003), 0, NO_SOURCES, Never, Image(110)), // 303
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000004), 0, NO_SOURCES, Never, Image(111)), // 304
    form(0x000f, 16, (0x0000000000000007, 0x0000000000000005), 0, NO_SOURCES, Never, Image(112)), // 305
    form(0x000f, 20, (0x0000000000000007, 0x0000000000000006), 0, NO_SOURCES, Never, Image(107)), // 306
    form(0x000f, 20, (0x0000000000000007, 0x0000000000000007), 0, NO_SOURCES, Never, Image(108)), // 307
];

#[rustfmt::skip]
const EXTRAS: &[Extra] = &[
    Extra { mask: 0x0000000000000000, value: 0x0000000000000000, one_of: 0x0 }, // 0
    Extra { mask: 0x0000000000000000, value: 0x0000000000000000, one_of: 0x3 }, // 1
];

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape { grid: 0, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 0
    Shape { grid: 20, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 1
    Shape { grid: 40, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 2
    Shape { grid: 60, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 3
    Shape { grid: 80, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 20, 0, 0, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 4
    Shape { grid: 105, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 15, 0, 0, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 5
    Shape { grid: 125, dim: 3, a16: 62, by_address: [0, 6, 12, 12, 6, 12, 12, 18, 0, 0, 6, 6, 0, 6, 6, 6], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 4, 2, 2, 4, 5, 2, 2] }, // 6
    Shape { grid: 149, dim: 3, a16: 62, by_address: [0, 6, 12, 12, 6, 12, 12, 18, 0, 0, 6, 6, 0, 6, 6, 6], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 4, 2, 2, 4, 5, 2, 2] }, // 7
    Shape { grid: 173, dim: 3, a16: 62, by_address: [0, 6, 12, 12, 6, 12, 12, 18, 24, 0, 0, 0, 0, 0, 0, 6], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 4, 2, 2, 4, 5, 2, 2] }, // 8
    Shape { grid: 203, dim: 3, a16: 62, by_address: [0, 6, 12, 12, 6, 12, 12, 18, 18, 0, 0, 0, 0, 0, 0, 6], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 4, 2, 2, 4, 5, 2, 2] }, // 9
    Shape { grid: 227, dim: 3, a16: 62, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 3, 0, 0, 3, 4, 0, 0] }, // 10
    Shape { grid: 232, dim: 3, a16: 62, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] }, // 11
    Shape { grid: 233, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 2, 2, 2, 2, 2, 2, 2] }, // 12
    Shape { grid: 249, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 2, 2, 2, 2, 2, 2, 2] }, // 13
    Shape { grid: 265, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 3, 0, 0, 3, 4, 0, 0] }, // 14
    Shape { grid: 285, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 3, 0, 0, 3, 4, 0, 0] }, // 15
    Shape { grid: 305, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 3, 0, 0, 3, 4, 0, 0] }, // 16
    Shape { grid: 325, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 3, 0, 0, 3, 4, 0, 0] }, // 17
    Shape { grid: 345, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 2, 2, 2, 2, 2, 2, 2] }, // 18
    Shape { grid: 361, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 2, 2, 2, 2, 2, 2, 2] }, // 19
    Shape { grid: 377, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 20
    Shape { grid: 397, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 0, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 21
    Shape { grid: 412, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 20, 0, 0, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 22
    Shape { grid: 437, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 15, 0, 0, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 23
    Shape { grid: 457, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 0, 30, 25, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 24
    Shape { grid: 492, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 5, 15, 15, 20, 0, 0, 20, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 25
    Shape { grid: 517, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 10, 5, 5, 5, 0, 15, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 26
    Shape { grid: 537, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 5, 15, 15, 10, 0, 0, 10, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 27
    Shape { grid: 557, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 30, 35, 15, 35, 0, 35, 35, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 28
    Shape { grid: 597, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 5, 15, 15, 20, 25, 0, 15, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 29
    Shape { grid: 627, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 10, 5, 5, 5, 15, 5, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 30
    Shape { grid: 647, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 10, 15, 0, 10, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 31
    Shape { grid: 667, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 30, 35, 15, 35, 0, 35, 35, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 32
    Shape { grid: 707, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 33
    Shape { grid: 727, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 34
    Shape { grid: 747, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 20, 0, 0, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 35
    Shape { grid: 772, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 20, 0, 0, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 36
    Shape { grid: 797, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 37
    Shape { grid: 817, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 0, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 38
    Shape { grid: 832, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 0, 30, 25, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 39
    Shape { grid: 867, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 5, 15, 15, 20, 0, 0, 20, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 40
    Shape { grid: 892, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 10, 5, 5, 5, 0, 5, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 41
    Shape { grid: 907, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 10, 0, 0, 10, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 42
    Shape { grid: 922, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 0, 30, 25, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 43
    Shape { grid: 957, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 30, 35, 15, 35, 0, 35, 35, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 44
    Shape { grid: 997, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 5, 5, 5, 5, 10, 5, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 45
    Shape { grid: 1012, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 5, 5, 5, 5, 10, 0, 5, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 46
    Shape { grid: 1027, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 10, 25, 30, 15, 30, 0, 30, 30, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 47
    Shape { grid: 1062, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 48
    Shape { grid: 1082, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 49
    Shape { grid: 1102, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 10, 15, 0, 0, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 50
    Shape { grid: 1122, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 0, 30, 25, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 51
    Shape { grid: 1157, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 5, 5, 5, 5, 0, 5, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 52
    Shape { grid: 1167, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 5, 5, 5, 5, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 53
    Shape { grid: 1177, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 10, 0, 25, 10, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 54
    Shape { grid: 1207, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 30, 35, 15, 35, 0, 35, 35, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 55
    Shape { grid: 1247, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 5, 15, 15, 20, 25, 0, 15, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 56
    Shape { grid: 1277, dim: 3, a16: 62, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 57
    Shape { grid: 1287, dim: 3, a16: 62, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 58
    Shape { grid: 1297, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 15, 10, 10, 10, 20, 25, 10, 25, 0, 25, 25, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 59
    Shape { grid: 1327, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 5, 15, 15, 20, 25, 0, 15, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 60
    Shape { grid: 1357, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 10, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 61
    Shape { grid: 1372, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 20, 0, 0, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 62
    Shape { grid: 1397, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 5, 5, 5, 5, 10, 0, 0, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 63
    Shape { grid: 1412, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 64
    Shape { grid: 1428, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 0, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 65
    Shape { grid: 1440, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 16, 0, 0, 0, 0, 0, 0, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 66
    Shape { grid: 1460, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 12, 0, 0, 0, 0, 0, 0, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 67
    Shape { grid: 1476, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 68
    Shape { grid: 1492, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 69
    Shape { grid: 1508, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 16, 0, 0, 0, 0, 0, 0, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 70
    Shape { grid: 1528, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 16, 0, 0, 0, 0, 0, 0, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 71
    Shape { grid: 1548, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 72
    Shape { grid: 1564, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 73
    Shape { grid: 1580, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 8, 12, 0, 0, 0, 0, 0, 0, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 74
    Shape { grid: 1596, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 16, 0, 0, 0, 0, 0, 0, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 75
    Shape { grid: 1616, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 16, 0, 0, 0, 0, 0, 0, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 76
    Shape { grid: 1636, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 77
    Shape { grid: 1652, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 78
    Shape { grid: 1668, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 8, 12, 0, 0, 0, 0, 0, 0, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 79
    Shape { grid: 1684, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 8, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 80
    Shape { grid: 1696, dim: 3, a16: 62, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 16, 0, 0, 0, 0, 0, 0, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 81
    Shape { grid: 1716, dim: 3, a16: 62, by_address: [0, 4, 4, 4, 4, 4, 4, 4, 8, 0, 0, 0, 0, 0, 0, 4], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 82
    Shape { grid: 1728, dim: 3, a16: 62, by_address: [0, 6, 12, 12, 6, 12, 12, 18, 0, 0, 6, 6, 0, 6, 6, 6], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 4, 2, 2, 4, 5, 2, 2] }, // 83
    Shape { grid: 1752, dim: 3, a16: 62, by_address: [0, 6, 12, 12, 6, 12, 12, 0, 0, 0, 6, 6, 0, 6, 6, 6], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 4, 2, 2, 4, 5, 2, 2] }, // 84
    Shape { grid: 1770, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 0, 30, 25, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 85
    Shape { grid: 1805, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 5, 15, 15, 20, 0, 0, 20, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 86
    Shape { grid: 1830, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 10, 5, 5, 5, 0, 15, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 87
    Shape { grid: 1850, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 5, 15, 15, 10, 0, 0, 10, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 88
    Shape { grid: 1870, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 30, 35, 15, 35, 0, 35, 35, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 89
    Shape { grid: 1910, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 5, 15, 15, 20, 25, 0, 15, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 90
    Shape { grid: 1940, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 10, 5, 5, 5, 15, 5, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 91
    Shape { grid: 1960, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 10, 15, 0, 10, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 92
    Shape { grid: 1980, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 30, 35, 15, 35, 0, 35, 35, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 93
    Shape { grid: 2020, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 0, 30, 25, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 94
    Shape { grid: 2055, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 5, 15, 15, 20, 0, 0, 20, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 95
    Shape { grid: 2080, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 10, 5, 5, 5, 0, 5, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 96
    Shape { grid: 2095, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 5, 10, 10, 10, 0, 0, 10, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 97
    Shape { grid: 2110, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 0, 30, 25, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 98
    Shape { grid: 2145, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 30, 35, 15, 35, 0, 35, 35, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 99
    Shape { grid: 2185, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 5, 5, 5, 5, 10, 5, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 100
    Shape { grid: 2200, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 5, 5, 5, 5, 10, 0, 5, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 101
    Shape { grid: 2215, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 10, 25, 30, 15, 30, 0, 30, 30, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 102
    Shape { grid: 2250, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 0, 30, 25, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 103
    Shape { grid: 2285, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 5, 5, 5, 5, 0, 5, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 104
    Shape { grid: 2295, dim: 3, a16: 62, by_address: [0, 5, 5, 5, 5, 5, 5, 5, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 105
    Shape { grid: 2305, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 10, 0, 25, 10, 5, 0, 5, 5, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 106
    Shape { grid: 2335, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 30, 35, 15, 35, 0, 35, 35, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 107
    Shape { grid: 2375, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 5, 15, 15, 20, 25, 0, 15, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 108
    Shape { grid: 2405, dim: 3, a16: 62, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 109
    Shape { grid: 2415, dim: 3, a16: 62, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 110
    Shape { grid: 2425, dim: 3, a16: 62, by_address: [0, 5, 10, 10, 15, 10, 10, 10, 20, 25, 10, 25, 0, 25, 25, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 111
    Shape { grid: 2455, dim: 3, a16: 62, by_address: [0, 5, 10, 15, 5, 15, 15, 20, 25, 0, 15, 0, 0, 0, 0, 5], dmask: 8, d16: 63, tfe: 16, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 112
];

#[rustfmt::skip]
const GRIDS: &[u16] = &[
    0, 26, 52, 78, 104, 5, 31, 57, 83, 109, 12, 38, 64, 90, 116, 19, 45, 71, 97, 123, // 0
    0, 11, 22, 33, 44, 2, 13, 24, 35, 46, 5, 16, 27, 38, 49, 8, 19, 30, 41, 52, // 20
    14, 14, 14, 14, 14, 0, 26, 52, 78, 104, 7, 33, 59, 85, 111, 14, 40, 66, 92, 118, // 40
    6, 6, 6, 6, 6, 0, 11, 22, 33, 44, 3, 14, 25, 36, 47, 6, 17, 28, 39, 50, // 60
    5, 31, 57, 83, 109, 12, 38, 64, 90, 116, 19, 45, 71, 97, 123, 0, 0, 0, 0, 0, 0, 26, 52, 78, 104, // 80
    0, 26, 52, 78, 104, 7, 33, 59, 85, 111, 14, 40, 66, 92, 118, 14, 14, 14, 14, 14, // 105
    0, 26, 0, 52, 78, 104, 5, 31, 0, 57, 83, 109, 12, 38, 0, 64, 90, 116, 19, 45, 0, 71, 97, 123, // 125
    14, 14, 14, 14, 14, 14, 0, 26, 14, 52, 78, 104, 7, 33, 14, 59, 85, 111, 14, 40, 14, 66, 92, 118, // 149
    5, 31, 5, 57, 83, 109, 12, 38, 5, 64, 90, 116, 19, 45, 5, 71, 97, 123, 0, 0, 5, 0, 0, 0, 0, 26, 5, 52, 78, 104, // 173
    0, 26, 0, 52, 78, 104, 7, 33, 0, 59, 85, 111, 14, 40, 0, 66, 92, 118, 14, 14, 0, 14, 14, 14, // 203
    0, 26, 52, 78, 104, // 227
    0, // 232
    0, 30, 0, 60, 6, 36, 0, 66, 14, 44, 0, 74, 22, 52, 0, 82, // 233
    16, 16, 16, 16, 0, 30, 16, 60, 8, 38, 16, 68, 16, 46, 16, 76, // 249
    0, 0, 30, 60, 90, 0, 6, 36, 66, 96, 0, 14, 44, 74, 104, 0, 22, 52, 82, 112, // 265
    16, 16, 16, 16, 16, 16, 0, 30, 60, 90, 16, 8, 38, 68, 98, 16, 16, 46, 76, 106, // 285
    0, 0, 11, 22, 33, 0, 2, 13, 24, 35, 0, 5, 16, 27, 38, 0, 8, 19, 30, 41, // 305
    6, 6, 6, 6, 6, 6, 0, 11, 22, 33, 6, 3, 14, 25, 36, 6, 6, 17, 28, 39, // 325
    0, 11, 0, 22, 2, 13, 0, 24, 5, 16, 0, 27, 8, 19, 0, 30, // 345
    6, 6, 6, 6, 0, 11, 6, 22, 3, 14, 6, 25, 6, 17, 6, 28, // 361
    0, 23, 46, 69, 92, 5, 28, 51, 74, 97, 12, 35, 58, 81, 104, 19, 42, 65, 88, 111, // 377
    7, 7, 7, 7, 7, 0, 23, 46, 69, 92, 7, 30, 53, 76, 99, // 397
    4, 26, 48, 70, 92, 10, 32, 54, 76, 98, 16, 38, 60, 82, 104, 0, 0, 0, 0, 0, 0, 22, 44, 66, 88, // 412
    0, 22, 44, 66, 88, 6, 28, 50, 72, 94, 12, 34, 56, 78, 100, 12, 12, 12, 12, 12, // 437
    0, 48, 96, 144, 192, 18, 66, 114, 162, 210, 36, 84, 132, 180, 228, 24, 72, 120, 168, 216, 6, 54, 102, 150, 198, 30, 78, 126, 174, 222, 12, 60, 108, 156, 204, // 457
    0, 39, 78, 117, 156, 6, 45, 84, 123, 162, 24, 63, 102, 141, 180, 12, 51, 90, 129, 168, 18, 57, 96, 135, 174, // 492
    0, 48, 96, 144, 192, 12, 12, 12, 12, 12, 6, 54, 102, 150, 198, 12, 60, 108, 156, 204, // 517
    0, 39, 78, 117, 156, 6, 45, 84, 123, 162, 12, 12, 12, 12, 12, 12, 51, 90, 129, 168, // 537
    18, 72, 126, 180, 234, 36, 90, 144, 198, 252, 0, 54, 108, 162, 216, 42, 96, 150, 204, 258, 24, 78, 132, 186, 240, 48, 102, 156, 210, 264, 12, 66, 120, 174, 228, 30, 84, 138, 192, 246, // 557
    6, 48, 90, 132, 174, 12, 54, 96, 138, 180, 30, 72, 114, 156, 198, 18, 60, 102, 144, 186, 24, 66, 108, 150, 192, 0, 42, 84, 126, 168, // 597
    6, 60, 114, 168, 222, 12, 12, 12, 12, 12, 12, 66, 120, 174, 228, 0, 54, 108, 162, 216, // 627
    6, 48, 90, 132, 174, 12, 54, 96, 138, 180, 12, 12, 12, 12, 12, 0, 42, 84, 126, 168, // 647
    6, 60, 114, 168, 222, 24, 78, 132, 186, 240, 36, 36, 36, 36, 36, 30, 84, 138, 192, 246, 12, 66, 120, 174, 228, 36, 90, 144, 198, 252, 0, 54, 108, 162, 216, 18, 72, 126, 180, 234, // 667
    0, 18, 36, 54, 72, 6, 24, 42, 60, 78, 12, 30, 48, 66, 84, 0, 0, 0, 0, 0, // 707
    0, 18, 36, 54, 72, 6, 24, 42, 60, 78, 12, 30, 48, 66, 84, 12, 12, 12, 12, 12, // 727
    6, 33, 60, 87, 114, 12, 39, 66, 93, 120, 18, 45, 72, 99, 126, 0, 0, 0, 0, 0, 0, 27, 54, 81, 108, // 747
    6, 33, 60, 87, 114, 12, 39, 66, 93, 120, 18, 45, 72, 99, 126, 18, 18, 18, 18, 18, 0, 27, 54, 81, 108, // 772
    0, 19, 38, 57, 76, 4, 23, 42, 61, 80, 10, 29, 48, 67, 86, 16, 35, 54, 73, 92, // 797
    6, 6, 6, 6, 6, 0, 19, 38, 57, 76, 6, 25, 44, 63, 82, // 817
    12, 60, 108, 156, 204, 30, 78, 126, 174, 222, 0, 48, 96, 144, 192, 36, 84, 132, 180, 228, 18, 66, 114, 162, 210, 42, 90, 138, 186, 234, 24, 72, 120, 168, 216, // 832
    0, 36, 72, 108, 144, 6, 42, 78, 114, 150, 24, 60, 96, 132, 168, 12, 48, 84, 120, 156, 18, 54, 90, 126, 162, // 867
    0, 48, 96, 144, 192, 6, 6, 6, 6, 6, 6, 54, 102, 150, 198, // 892
    0, 36, 72, 108, 144, 6, 42, 78, 114, 150, 6, 6, 6, 6, 6, // 907
    0, 48, 96, 144, 192, 18, 66, 114, 162, 210, 30, 30, 30, 30, 30, 24, 72, 120, 168, 216, 6, 54, 102, 150, 198, 30, 78, 126, 174, 222, 12, 60, 108, 156, 204, // 922
    24, 78, 132, 186, 240, 42, 96, 150, 204, 258, 6, 60, 114, 168, 222, 48, 102, 156, 210, 264, 30, 84, 138, 192, 246, 0, 54, 108, 162, 216, 18, 72, 126, 180, 234, 36, 90, 144, 198, 252, // 957
    6, 60, 114, 168, 222, 6, 6, 6, 6, 6, 0, 54, 108, 162, 216, // 997
    6, 48, 90, 132, 174, 6, 6, 6, 6, 6, 0, 42, 84, 126, 168, // 1012
    6, 60, 114, 168, 222, 24, 78, 132, 186, 240, 30, 30, 30, 30, 30, 30, 84, 138, 192, 246, 12, 66, 120, 174, 228, 0, 54, 108, 162, 216, 18, 72, 126, 180, 234, // 1027
    0, 21, 42, 63, 84, 6, 27, 48, 69, 90, 12, 33, 54, 75, 96, 0, 0, 0, 0, 0, // 1062
    0, 21, 42, 63, 84, 6, 27, 48, 69, 90, 12, 33, 54, 75, 96, 12, 12, 12, 12, 12, // 1082
    6, 33, 60, 87, 114, 12, 39, 66, 93, 120, 12, 12, 12, 12, 12, 0, 27, 54, 81, 108, // 1102
    18, 66, 114, 162, 210, 36, 84, 132, 180, 228, 6, 54, 102, 150, 198, 42, 90, 138, 186, 234, 24, 72, 120, 168, 216, 0, 48, 96, 144, 192, 30, 78, 126, 174, 222, // 1122
    0, 48, 96, 144, 192, 0, 0, 0, 0, 0, // 1157
    0, 36, 72, 108, 144, 0, 0, 0, 0, 0, // 1167
    0, 48, 96, 144, 192, 18, 66, 114, 162, 210, 24, 24, 24, 24, 24, 24, 72, 120, 168, 216, 6, 54, 102, 150, 198, 12, 60, 108, 156, 204, // 1177
    30, 84, 138, 192, 246, 48, 102, 156, 210, 264, 12, 66, 120, 174, 228, 0, 54, 108, 162, 216, 36, 90, 144, 198, 252, 6, 60, 114, 168, 222, 24, 78, 132, 186, 240, 42, 96, 150, 204, 258, // 1207
    18, 60, 102, 144, 186, 24, 66, 108, 150, 192, 0, 42, 84, 126, 168, 30, 72, 114, 156, 198, 36, 78, 120, 162, 204, 12, 54, 96, 138, 180, // 1247
    0, 0, 0, 0, 0, 0, 54, 108, 162, 216, // 1277
    0, 0, 0, 0, 0, 0, 42, 84, 126, 168, // 1287
    6, 60, 114, 168, 222, 24, 78, 132, 186, 240, 24, 24, 24, 24, 24, 12, 66, 120, 174, 228, 0, 54, 108, 162, 216, 18, 72, 126, 180, 234, // 1297
    6, 48, 90, 132, 174, 12, 54, 96, 138, 180, 24, 24, 24, 24, 24, 18, 60, 102, 144, 186, 24, 66, 108, 150, 192, 0, 42, 84, 126, 168, // 1327
    0, 21, 42, 63, 84, 6, 27, 48, 69, 90, 6, 6, 6, 6, 6, // 1357
    6, 33, 60, 87, 114, 12, 39, 66, 93, 120, 18, 45, 72, 99, 126, 24, 51, 78, 105, 132, 0, 27, 54, 81, 108, // 1372
    6, 33, 60, 87, 114, 6, 6, 6, 6, 6, 0, 27, 54, 81, 108, // 1397
    19, 38, 0, 0, 23, 42, 4, 0, 29, 48, 10, 0, 35, 54, 16, 0, // 1412
    6, 6, 6, 6, 19, 38, 0, 6, 25, 44, 6, 6, // 1428
    26, 48, 4, 0, 32, 54, 10, 0, 38, 60, 16, 0, 0, 0, 0, 0, 22, 44, 0, 0, // 1440
    22, 44, 0, 12, 28, 50, 6, 12, 34, 56, 12, 12, 12, 12, 12, 12, // 1460
    18, 36, 0, 0, 24, 42, 6, 0, 30, 48, 12, 0, 0, 0, 0, 0, // 1476
    18, 36, 0, 12, 24, 42, 6, 12, 30, 48, 12, 12, 12, 12, 12, 12, // 1492
    33, 60, 6, 0, 39, 66, 12, 0, 45, 72, 18, 0, 0, 0, 0, 0, 27, 54, 0, 0, // 1508
    33, 60, 6, 18, 39, 66, 12, 18, 45, 72, 18, 18, 18, 18, 18, 18, 27, 54, 0, 18, // 1528
    21, 42, 0, 0, 27, 48, 6, 0, 33, 54, 12, 0, 0, 0, 0, 0, // 1548
    21, 42, 0, 12, 27, 48, 6, 12, 33, 54, 12, 12, 12, 12, 12, 12, // 1564
    33, 60, 6, 12, 39, 66, 12, 12, 12, 12, 12, 12, 27, 54, 0, 12, // 1580
    17, 31, 3, 0, 20, 34, 6, 0, 23, 37, 9, 0, 0, 0, 0, 0, 14, 28, 0, 0, // 1596
    17, 31, 3, 9, 20, 34, 6, 9, 23, 37, 9, 9, 9, 9, 9, 9, 14, 28, 0, 9, // 1616
    11, 22, 0, 0, 14, 25, 3, 0, 17, 28, 6, 0, 0, 0, 0, 0, // 1636
    11, 22, 0, 6, 14, 25, 3, 6, 17, 28, 6, 6, 6, 6, 6, 6, // 1652
    17, 31, 3, 6, 20, 34, 6, 6, 6, 6, 6, 6, 14, 28, 0, 6, // 1668
    11, 22, 0, 3, 14, 25, 3, 3, 3, 3, 3, 3, // 1684
    17, 31, 3, 0, 20, 34, 6, 0, 23, 37, 9, 0, 26, 40, 12, 0, 14, 28, 0, 0, // 1696
    17, 31, 3, 3, 3, 3, 3, 3, 14, 28, 0, 3, // 1716
    0, 23, 0, 46, 69, 92, 5, 28, 0, 51, 74, 97, 12, 35, 0, 58, 81, 104, 19, 42, 0, 65, 88, 111, // 1728
    7, 7, 7, 7, 7, 7, 0, 23, 7, 46, 69, 92, 7, 30, 7, 53, 76, 99, // 1752
    0, 24, 48, 72, 96, 9, 33, 57, 81, 105, 18, 42, 66, 90, 114, 12, 36, 60, 84, 108, 3, 27, 51, 75, 99, 15, 39, 63, 87, 111, 6, 30, 54, 78, 102, // 1770
    0, 20, 40, 60, 80, 3, 23, 43, 63, 83, 12, 32, 52, 72, 92, 6, 26, 46, 66, 86, 9, 29, 49, 69, 89, // 1805
    0, 24, 48, 72, 96, 6, 6, 6, 6, 6, 3, 27, 51, 75, 99, 6, 30, 54, 78, 102, // 1830
    0, 20, 40, 60, 80, 3, 23, 43, 63, 83, 6, 6, 6, 6, 6, 6, 26, 46, 66, 86, // 1850
    9, 36, 63, 90, 117, 18, 45, 72, 99, 126, 0, 27, 54, 81, 108, 21, 48, 75, 102, 129, 12, 39, 66, 93, 120, 24, 51, 78, 105, 132, 6, 33, 60, 87, 114, 15, 42, 69, 96, 123, // 1870
    3, 24, 45, 66, 87, 6, 27, 48, 69, 90, 15, 36, 57, 78, 99, 9, 30, 51, 72, 93, 12, 33, 54, 75, 96, 0, 21, 42, 63, 84, // 1910
    3, 30, 57, 84, 111, 6, 6, 6, 6, 6, 6, 33, 60, 87, 114, 0, 27, 54, 81, 108, // 1940
    3, 24, 45, 66, 87, 6, 27, 48, 69, 90, 6, 6, 6, 6, 6, 0, 21, 42, 63, 84, // 1960
    3, 30, 57, 84, 111, 12, 39, 66, 93, 120, 18, 18, 18, 18, 18, 15, 42, 69, 96, 123, 6, 33, 60, 87, 114, 18, 45, 72, 99, 126, 0, 27, 54, 81, 108, 9, 36, 63, 90, 117, // 1980
    6, 30, 54, 78, 102, 15, 39, 63, 87, 111, 0, 24, 48, 72, 96, 18, 42, 66, 90, 114, 9, 33, 57, 81, 105, 21, 45, 69, 93, 117, 12, 36, 60, 84, 108, // 2020
    0, 18, 36, 54, 72, 3, 21, 39, 57, 75, 12, 30, 48, 66, 84, 6, 24, 42, 60, 78, 9, 27, 45, 63, 81, // 2055
    0, 24, 48, 72, 96, 3, 3, 3, 3, 3, 3, 27, 51, 75, 99, // 2080
    0, 18, 36, 54, 72, 3, 21, 39, 57, 75, 3, 3, 3, 3, 3, // 2095
    0, 24, 48, 72, 96, 9, 33, 57, 81, 105, 15, 15, 15, 15, 15, 12, 36, 60, 84, 108, 3, 27, 51, 75, 99, 15, 39, 63, 87, 111, 6, 30, 54, 78, 102, // 2110
    12, 39, 66, 93, 120, 21, 48, 75, 102, 129, 3, 30, 57, 84, 111, 24, 51, 78, 105, 132, 15, 42, 69, 96, 123, 0, 27, 54, 81, 108, 9, 36, 63, 90, 117, 18, 45, 72, 99, 126, // 2145
    3, 30, 57, 84, 111, 3, 3, 3, 3, 3, 0, 27, 54, 81, 108, // 2185
    3, 24, 45, 66, 87, 3, 3, 3, 3, 3, 0, 21, 42, 63, 84, // 2200
    3, 30, 57, 84, 111, 12, 39, 66, 93, 120, 15, 15, 15, 15, 15, 15, 42, 69, 96, 123, 6, 33, 60, 87, 114, 0, 27, 54, 81, 108, 9, 36, 63, 90, 117, // 2215
    9, 33, 57, 81, 105, 18, 42, 66, 90, 114, 3, 27, 51, 75, 99, 21, 45, 69, 93, 117, 12, 36, 60, 84, 108, 0, 24, 48, 72, 96, 15, 39, 63, 87, 111, // 2250
    0, 24, 48, 72, 96, 0, 0, 0, 0, 0, // 2285
    0, 18, 36, 54, 72, 0, 0, 0, 0, 0, // 2295
    0, 24, 48, 72, 96, 9, 33, 57, 81, 105, 12, 12, 12, 12, 12, 12, 36, 60, 84, 108, 3, 27, 51, 75, 99, 6, 30, 54, 78, 102, // 2305
    15, 42, 69, 96, 123, 24, 51, 78, 105, 132, 6, 33, 60, 87, 114, 0, 27, 54, 81, 108, 18, 45, 72, 99, 126, 3, 30, 57, 84, 111, 12, 39, 66, 93, 120, 21, 48, 75, 102, 129, // 2335
    9, 30, 51, 72, 93, 12, 33, 54, 75, 96, 0, 21, 42, 63, 84, 15, 36, 57, 78, 99, 18, 39, 60, 81, 102, 6, 27, 48, 69, 90, // 2375
    0, 0, 0, 0, 0, 0, 27, 54, 81, 108, // 2405
    0, 0, 0, 0, 0, 0, 21, 42, 63, 84, // 2415
    3, 30, 57, 84, 111, 12, 39, 66, 93, 120, 12, 12, 12, 12, 12, 6, 33, 60, 87, 114, 0, 27, 54, 81, 108, 9, 36, 63, 90, 117, // 2425
    3, 24, 45, 66, 87, 6, 27, 48, 69, 90, 12, 12, 12, 12, 12, 9, 30, 51, 72, 93, 12, 33, 54, 75, 96, 0, 21, 42, 63, 84, // 2455
];
