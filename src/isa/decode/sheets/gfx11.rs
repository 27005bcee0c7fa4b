// Written by: UPDATE=1 cargo test -p llvm-oracle --test decode_tables -- --ignored
// The facts are LLVM 22's. ../sheet.rs and ../form.rs say what the columns mean.

use super::*;

sheet!();

#[rustfmt::skip]
const PROCESSORS: &[(Gpu, WaveSize, u8)] = &[
    (Gpu::GFX1100, Wave32, 0),
    (Gpu::GFX1101, Wave32, 0),
    (Gpu::GFX1102, Wave32, 0),
    (Gpu::GFX1103, Wave32, 0),
    (Gpu::GFX11_GENERIC, Wave32, 0),
    (Gpu::GFX1100, Wave64, 1),
    (Gpu::GFX1101, Wave64, 1),
    (Gpu::GFX1102, Wave64, 1),
    (Gpu::GFX1103, Wave64, 1),
    (Gpu::GFX11_GENERIC, Wave64, 1),
    (Gpu::GFX1150, Wave32, 2),
    (Gpu::GFX1151, Wave32, 2),
    (Gpu::GFX1152, Wave32, 2),
    (Gpu::GFX1153, Wave32, 2),
    (Gpu::GFX1150, Wave64, 3),
    (Gpu::GFX1151, Wave64, 3),
    (Gpu::GFX1152, Wave64, 3),
    (Gpu::GFX1153, Wave64, 3),
];

#[rustfmt::skip]
const FORMATS: &[Format] = &[
    // SOP2
    Format { prefix: "10", opcode: Field::bits(29, 23), rows: &[
        (0x000,   0, 33268), // S_ADD_U32_gfx11
        (0x001,   0, 35285), // S_SUB_U32_gfx11
        (0x002,   0, 33262), // S_ADD_I32_gfx11
        (0x003,   0, 35280), // S_SUB_I32_gfx11
        (0x004,   0, 33248), // S_ADDC_U32_gfx11
        (0x005,   0, 35267), // S_SUBB_U32_gfx11
        (0x006,   0, 33238), // S_ABSDIFF_I32_gfx11
        (0x008,   0, 34880), // S_LSHL_B32_gfx11
        (0x009,   0, 34885), // S_LSHL_B64_gfx11
        (0x00a,   0, 34890), // S_LSHR_B32_gfx11
        (0x00b,   0, 34895), // S_LSHR_B64_gfx11
        (0x00c,   0, 33332), // S_ASHR_I32_gfx11
        (0x00d,   0, 33337), // S_ASHR_I64_gfx11
        (0x00e,   0, 34864), // S_LSHL1_ADD_U32_gfx11
        (0x00f,   0, 34868), // S_LSHL2_ADD_U32_gfx11
        (0x010,   0, 34872), // S_LSHL3_ADD_U32_gfx11
        (0x011,   0, 34876), // S_LSHL4_ADD_U32_gfx11
        (0x012,   0, 34927), // S_MIN_I32_gfx11
        (0x013,   0, 34932), // S_MIN_U32_gfx11
        (0x014,   0, 34906), // S_MAX_I32_gfx11
        (0x015,   0, 34911), // S_MAX_U32_gfx11
        (0x016,   0, 33314), // S_AND_B32_gfx11
        (0x017,   0, 33319), // S_AND_B64_gfx11
        (0x018,   0, 35075), // S_OR_B32_gfx11
        (0x019,   0, 35080), // S_OR_B64_gfx11
        (0x01a,   0, 35384), // S_XOR_B32_gfx11
        (0x01b,   0, 35389), // S_XOR_B64_gfx11
        (0x01c,   0, 34999), // S_NAND_B32_gfx11
        (0x01d,   0, 35004), // S_NAND_B64_gfx11
        (0x01e,   0, 35022), // S_NOR_B32_gfx11
        (0x01f,   0, 35027), // S_NOR_B64_gfx11
        (0x020,   0, 35366), // S_XNOR_B32_gfx11
        (0x021,   0, 35371), // S_XNOR_B64_gfx11
        (0x022,   0, 33289), // S_ANDN2_B32_gfx11
        (0x023,   0, 33294), // S_ANDN2_B64_gfx11
        (0x024,   0, 35057), // S_ORN2_B32_gfx11
        (0x025,   0, 35062), // S_ORN2_B64_gfx11
        (0x026,   0, 33774), // S_BFE_U32_gfx11
        (0x027,   0, 33764), // S_BFE_I32_gfx11
        (0x028,   0, 33779), // S_BFE_U64_gfx11
        (0x029,   0, 33769), // S_BFE_I64_gfx11
        (0x02a,   0, 33784), // S_BFM_B32_gfx11
        (0x02b,   0, 33789), // S_BFM_B64_gfx11
        (0x02c,   0, 34993), // S_MUL_I32_gfx11
        (0x02d,   0, 34989), // S_MUL_HI_U32_gfx11
        (0x02e,   0, 34985), // S_MUL_HI_I32_gfx11
        (0x030,   0, 34629), // S_CSELECT_B32_gfx11
        (0x031,   0, 34634), // S_CSELECT_B64_gfx11
        (0x032,   0, 35103), // S_PACK_LL_B32_B16_gfx11
        (0x033,   0, 35099), // S_PACK_LH_B32_B16_gfx11
        (0x034,   0, 35093), // S_PACK_HH_B32_B16_gfx11
        (0x035,   0, 35096), // S_PACK_HL_B32_B16_gfx11
        (0x040,   1, 33259), // S_ADD_F32_gfx11
        (0x041,   1, 35277), // S_SUB_F32_gfx11
        (0x042,   1, 34924), // S_MIN_F32_gfx11
        (0x043,   1, 34903), // S_MAX_F32_gfx11
        (0x044,   1, 34982), // S_MUL_F32_gfx11
        (0x045,   2, 34741), // S_FMAAK_F32_gfx11
        (0x046,   2, 34747), // S_FMAMK_F32_gfx11
        (0x047,   1, 34745), // S_FMAC_F32_gfx11
        (0x048,   1, 34650), // S_CVT_PK_RTZ_F16_F32_gfx11
        (0x049,   1, 33257), // S_ADD_F16_gfx11
        (0x04a,   1, 35275), // S_SUB_F16_gfx11
        (0x04b,   1, 34922), // S_MIN_F16_gfx11
        (0x04c,   1, 34901), // S_MAX_F16_gfx11
        (0x04d,   1, 34980), // S_MUL_F16_gfx11
        (0x04e,   1, 34743), // S_FMAC_F16_gfx11
    ] },
    // SOPK
    Format { prefix: "1011", opcode: Field::bits(27, 23), rows: &[
        (0x000,   3, 34938), // S_MOVK_I32_gfx11
        (0x001,   3, 35314), // S_VERSION_gfx11
        (0x002,   3, 34439), // S_CMOVK_I32_gfx11
        (0x003,   3, 34454), // S_CMPK_EQ_I32_gfx11
        (0x004,   3, 34486), // S_CMPK_LG_I32_gfx11
        (0x005,   3, 34470), // S_CMPK_GT_I32_gfx11
        (0x006,   3, 34462), // S_CMPK_GE_I32_gfx11
        (0x007,   3, 34494), // S_CMPK_LT_I32_gfx11
        (0x008,   3, 34478), // S_CMPK_LE_I32_gfx11
        (0x009,   3, 34458), // S_CMPK_EQ_U32_gfx11
        (0x00a,   3, 34490), // S_CMPK_LG_U32_gfx11
        (0x00b,   3, 34474), // S_CMPK_GT_U32_gfx11
        (0x00c,   3, 34466), // S_CMPK_GE_U32_gfx11
        (0x00d,   3, 34498), // S_CMPK_LT_U32_gfx11
        (0x00e,   3, 34482), // S_CMPK_LE_U32_gfx11
        (0x00f,   3, 33253), // S_ADDK_I32_gfx11
        (0x010,   3, 34976), // S_MULK_I32_gfx11
        (0x011,   3, 34756), // S_GETREG_B32_gfx11
        (0x012,   3, 35213), // S_SETREG_B32_gfx11
        (0x013,   4, 35218), // S_SETREG_IMM32_B32_gfx11
        (0x014,   5, 34329), // S_CALL_B64_gfx11
        (0x016,   5, 35272), // S_SUBVECTOR_LOOP_BEGIN_gfx11
        (0x017,   5, 35274), // S_SUBVECTOR_LOOP_END_gfx11
        (0x018,   6, 35326), // S_WAITCNT_VSCNT_gfx11
        (0x018,   7, 35326), // S_WAITCNT_VSCNT_gfx11
        (0x019,   8, 35324), // S_WAITCNT_VMCNT_gfx11
        (0x019,   9, 35324), // S_WAITCNT_VMCNT_gfx11
        (0x01a,  10, 35320), // S_WAITCNT_EXPCNT_gfx11
        (0x01a,  11, 35320), // S_WAITCNT_EXPCNT_gfx11
        (0x01b,  12, 35322), // S_WAITCNT_LGKMCNT_gfx11
        (0x01b,  13, 35322), // S_WAITCNT_LGKMCNT_gfx11
    ] },
    // SOP1
    Format { prefix: "101111101", opcode: Field::bits(15, 8), rows: &[
        (0x000,  14, 34966), // S_MOV_B32_gfx11
        (0x001,  14, 34971), // S_MOV_B64_gfx11
        (0x002,  14, 34444), // S_CMOV_B32_gfx11
        (0x003,  14, 34449), // S_CMOV_B64_gfx11
        (0x004,  14, 33848), // S_BREV_B32_gfx11
        (0x005,  14, 33853), // S_BREV_B64_gfx11
        (0x008,  14, 34708), // S_FF1_I32_B32_gfx11
        (0x009,  14, 34713), // S_FF1_I32_B64_gfx11
        (0x00a,  14, 34718), // S_FLBIT_I32_B32_gfx11
        (0x00b,  14, 34723), // S_FLBIT_I32_B64_gfx11
        (0x00c,  14, 34733), // S_FLBIT_I32_gfx11
        (0x00d,  14, 34728), // S_FLBIT_I32_I64_gfx11
        (0x00e,  14, 35235), // S_SEXT_I32_I8_gfx11
        (0x00f,  14, 35230), // S_SEXT_I32_I16_gfx11
        (0x010,  14, 33818), // S_BITSET0_B32_gfx11
        (0x011,  14, 33823), // S_BITSET0_B64_gfx11
        (0x012,  14, 33828), // S_BITSET1_B32_gfx11
        (0x013,  14, 33833), // S_BITSET1_B64_gfx11
        (0x014,  14, 33814), // S_BITREPLICATE_B64_B32_gfx11
        (0x015,  14, 33243), // S_ABS_I32_gfx11
        (0x016,  14, 33744), // S_BCNT0_I32_B32_gfx11
        (0x017,  14, 33749), // S_BCNT0_I32_B64_gfx11
        (0x018,  14, 33754), // S_BCNT1_I32_B32_gfx11
        (0x019,  14, 33759), // S_BCNT1_I32_B64_gfx11
        (0x01a,  14, 35111), // S_QUADMASK_B32_gfx11
        (0x01b,  14, 35116), // S_QUADMASK_B64_gfx11
        (0x01c,  14, 35356), // S_WQM_B32_gfx11
        (0x01d,  14, 35361), // S_WQM_B64_gfx11
        (0x01e,  14, 35040), // S_NOT_B32_gfx11
        (0x01f,  14, 35045), // S_NOT_B64_gfx11
        (0x020,  14, 33324), // S_AND_SAVEEXEC_B32_gfx11
        (0x021,  14, 33327), // S_AND_SAVEEXEC_B64_gfx11
        (0x022,  14, 35085), // S_OR_SAVEEXEC_B32_gfx11
        (0x023,  14, 35088), // S_OR_SAVEEXEC_B64_gfx11
        (0x024,  14, 35394), // S_XOR_SAVEEXEC_B32_gfx11
        (0x025,  14, 35397), // S_XOR_SAVEEXEC_B64_gfx11
        (0x026,  14, 35009), // S_NAND_SAVEEXEC_B32_gfx11
        (0x027,  14, 35012), // S_NAND_SAVEEXEC_B64_gfx11
        (0x028,  14, 35032), // S_NOR_SAVEEXEC_B32_gfx11
        (0x029,  14, 35035), // S_NOR_SAVEEXEC_B64_gfx11
        (0x02a,  14, 35376), // S_XNOR_SAVEEXEC_B32_gfx11
        (0x02b,  14, 35379), // S_XNOR_SAVEEXEC_B64_gfx11
        (0x02c,  14, 33275), // S_ANDN1_SAVEEXEC_B32_gfx11
        (0x02d,  14, 33278), // S_ANDN1_SAVEEXEC_B64_gfx11
        (0x02e,  14, 35050), // S_ORN1_SAVEEXEC_B32_gfx11
        (0x02f,  14, 35053), // S_ORN1_SAVEEXEC_B64_gfx11
        (0x030,  14, 33299), // S_ANDN2_SAVEEXEC_B32_gfx11
        (0x031,  14, 33302), // S_ANDN2_SAVEEXEC_B64_gfx11
        (0x032,  14, 35067), // S_ORN2_SAVEEXEC_B32_gfx11
        (0x033,  14, 35070), // S_ORN2_SAVEEXEC_B64_gfx11
        (0x034,  14, 33282), // S_ANDN1_WREXEC_B32_gfx11
        (0x035,  14, 33285), // S_ANDN1_WREXEC_B64_gfx11
        (0x036,  14, 33307), // S_ANDN2_WREXEC_B32_gfx11
        (0x037,  14, 33310), // S_ANDN2_WREXEC_B64_gfx11
        (0x040,  14, 34956), // S_MOVRELS_B32_gfx11
        (0x041,  14, 34961), // S_MOVRELS_B64_gfx11
        (0x042,  14, 34943), // S_MOVRELD_B32_gfx11
        (0x043,  14, 34948), // S_MOVRELD_B64_gfx11
        (0x044,  14, 34953), // S_MOVRELSD_2_B32_gfx11
        (0x047,  15, 34750), // S_GETPC_B64_gfx11
        (0x048,  14, 35201), // S_SETPC_B64_gfx11
        (0x049,  14, 35291), // S_SWAPPC_B64_gfx11
        (0x04a,  14, 35121), // S_RFE_B64_gfx11
        (0x04c,  15, 35181), // S_SENDMSG_RTN_B32_gfx11
        (0x04d,  15, 35183), // S_SENDMSG_RTN_B64_gfx11
        (0x060,  16, 34433), // S_CEIL_F32_gfx11
        (0x061,  16, 34739), // S_FLOOR_F32_gfx11
        (0x062,  16, 35303), // S_TRUNC_F32_gfx11
        (0x063,  16, 35129), // S_RNDNE_F32_gfx11
        (0x064,  16, 34642), // S_CVT_F32_I32_gfx11
        (0x065,  16, 34644), // S_CVT_F32_U32_gfx11
        (0x066,  16, 34648), // S_CVT_I32_F32_gfx11
        (0x067,  16, 34652), // S_CVT_U32_F32_gfx11
        (0x068,  16, 34638), // S_CVT_F16_F32_gfx11
        (0x069,  16, 34640), // S_CVT_F32_F16_gfx11
        (0x06a,  16, 34646), // S_CVT_HI_F32_F16_gfx11
        (0x06b,  16, 34431), // S_CEIL_F16_gfx11
        (0x06c,  16, 34737), // S_FLOOR_F16_gfx11
        (0x06d,  16, 35301), // S_TRUNC_F16_gfx11
        (0x06e,  16, 35127), // S_RNDNE_F16_gfx11
    ] },
    // SOPC
    Format { prefix: "101111110", opcode: Field::bits(22, 16), rows: &[
        (0x000,   0, 34506), // S_CMP_EQ_I32_gfx11
        (0x001,   0, 34566), // S_CMP_LG_I32_gfx11
        (0x002,   0, 34538), // S_CMP_GT_I32_gfx11
        (0x003,   0, 34524), // S_CMP_GE_I32_gfx11
        (0x004,   0, 34584), // S_CMP_LT_I32_gfx11
        (0x005,   0, 34552), // S_CMP_LE_I32_gfx11
        (0x006,   0, 34511), // S_CMP_EQ_U32_gfx11
        (0x007,   0, 34571), // S_CMP_LG_U32_gfx11
        (0x008,   0, 34543), // S_CMP_GT_U32_gfx11
        (0x009,   0, 34529), // S_CMP_GE_U32_gfx11
        (0x00a,   0, 34589), // S_CMP_LT_U32_gfx11
        (0x00b,   0, 34557), // S_CMP_LE_U32_gfx11
        (0x00c,   0, 33794), // S_BITCMP0_B32_gfx11
        (0x00d,   0, 33804), // S_BITCMP1_B32_gfx11
        (0x00e,   0, 33799), // S_BITCMP0_B64_gfx11
        (0x00f,   0, 33809), // S_BITCMP1_B64_gfx11
        (0x010,   0, 34516), // S_CMP_EQ_U64_gfx11
        (0x011,   0, 34576), // S_CMP_LG_U64_gfx11
        (0x041,   1, 34581), // S_CMP_LT_F32_gfx11
        (0x042,   1, 34503), // S_CMP_EQ_F32_gfx11
        (0x043,   1, 34549), // S_CMP_LE_F32_gfx11
        (0x044,   1, 34535), // S_CMP_GT_F32_gfx11
        (0x045,   1, 34563), // S_CMP_LG_F32_gfx11
        (0x046,   1, 34521), // S_CMP_GE_F32_gfx11
        (0x047,   1, 34619), // S_CMP_O_F32_gfx11
        (0x048,   1, 34623), // S_CMP_U_F32_gfx11
        (0x049,   1, 34599), // S_CMP_NGE_F32_gfx11
        (0x04a,   1, 34611), // S_CMP_NLG_F32_gfx11
        (0x04b,   1, 34603), // S_CMP_NGT_F32_gfx11
        (0x04c,   1, 34607), // S_CMP_NLE_F32_gfx11
        (0x04d,   1, 34595), // S_CMP_NEQ_F32_gfx11
        (0x04e,   1, 34615), // S_CMP_NLT_F32_gfx11
        (0x051,   1, 34579), // S_CMP_LT_F16_gfx11
        (0x052,   1, 34501), // S_CMP_EQ_F16_gfx11
        (0x053,   1, 34547), // S_CMP_LE_F16_gfx11
        (0x054,   1, 34533), // S_CMP_GT_F16_gfx11
        (0x055,   1, 34561), // S_CMP_LG_F16_gfx11
        (0x056,   1, 34519), // S_CMP_GE_F16_gfx11
        (0x057,   1, 34617), // S_CMP_O_F16_gfx11
        (0x058,   1, 34621), // S_CMP_U_F16_gfx11
        (0x059,   1, 34597), // S_CMP_NGE_F16_gfx11
        (0x05a,   1, 34609), // S_CMP_NLG_F16_gfx11
        (0x05b,   1, 34601), // S_CMP_NGT_F16_gfx11
        (0x05c,   1, 34605), // S_CMP_NLE_F16_gfx11
        (0x05d,   1, 34593), // S_CMP_NEQ_F16_gfx11
        (0x05e,   1, 34613), // S_CMP_NLT_F16_gfx11
    ] },
    // SOPP
    Format { prefix: "101111111", opcode: Field::bits(22, 16), rows: &[
        (0x000,   3, 35017), // S_NOP_gfx11
        (0x001,   3, 35196), // S_SETKILL_gfx11
        (0x002,   3, 35191), // S_SETHALT_gfx11
        (0x003,   3, 35241), // S_SLEEP_gfx11
        (0x004,   3, 34777), // S_INST_PREFETCH_gfx11
        (0x005,   3, 34436), // S_CLAUSE_gfx11
        (0x007,   3, 34683), // S_DELAY_ALU_gfx11
        (0x008,   3, 35317), // S_WAITCNT_DEPCTR_gfx11
        (0x009,  17, 35328), // S_WAITCNT_gfx11
        (0x00a,  18, 35339), // S_WAIT_IDLE_gfx11
        (0x00b,   3, 35335), // S_WAIT_EVENT_gfx11
        (0x010,   3, 35297), // S_TRAP_gfx11
        (0x011,   3, 35132), // S_ROUND_MODE_gfx11
        (0x012,   3, 34686), // S_DENORM_MODE_gfx11
        (0x01f,  19, 34626), // S_CODE_END_gfx11
        (0x020,   5, 33838), // S_BRANCH_gfx11
        (0x021,   5, 34392), // S_CBRANCH_SCC0_gfx11
        (0x022,   5, 34402), // S_CBRANCH_SCC1_gfx11
        (0x023,   5, 34422), // S_CBRANCH_VCCZ_gfx11
        (0x024,   5, 34412), // S_CBRANCH_VCCNZ_gfx11
        (0x025,   5, 34376), // S_CBRANCH_EXECZ_gfx11
        (0x026,   5, 34366), // S_CBRANCH_EXECNZ_gfx11
        (0x027,   5, 34350), // S_CBRANCH_CDBGSYS_gfx11
        (0x028,   5, 34358), // S_CBRANCH_CDBGUSER_gfx11
        (0x029,   5, 34342), // S_CBRANCH_CDBGSYS_OR_USER_gfx11
        (0x02a,   5, 34334), // S_CBRANCH_CDBGSYS_AND_USER_gfx11
        (0x030,   3, 34697), // S_ENDPGM_gfx11
        (0x031,  19, 34692), // S_ENDPGM_SAVED_gfx11
        (0x032,  19, 34689), // S_ENDPGM_ORDERED_PS_DONE_gfx11
        (0x034,  19, 35352), // S_WAKEUP_gfx11
        (0x035,   3, 35208), // S_SETPRIO_gfx11
        (0x036,   3, 35186), // S_SENDMSG_gfx11
        (0x037,   3, 35177), // S_SENDMSGHALT_gfx11
        (0x038,   3, 34772), // S_INCPERFLEVEL_gfx11
        (0x039,   3, 34679), // S_DECPERFLEVEL_gfx11
        (0x03a,  19, 35309), // S_TTRACEDATA_gfx11
        (0x03b,   3, 35306), // S_TTRACEDATA_IMM_gfx11
        (0x03c,  19, 34767), // S_ICACHE_INV_gfx11
        (0x03d,  19, 33740), // S_BARRIER_gfx11
    ] },
    // VOP2
    Format { prefix: "0", opcode: Field::bits(30, 25), rows: &[
        (0x000,  20, 44073), // V_ILLEGAL
        (0x001,  21, 40917), // V_CNDMASK_B32_e32_gfx11
        (0x001,  22, 40907), // V_CNDMASK_B32_dpp_gfx11
        (0x001,  23, 40898), // V_CNDMASK_B32_dpp8_gfx11
        (0x002,  21, 42180), // V_DOT2ACC_F32_F16_e32_gfx11
        (0x002,  22, 42179), // V_DOT2ACC_F32_F16_dpp_gfx11
        (0x002,  23, 42178), // V_DOT2ACC_F32_F16_dpp8_gfx11
        (0x003,  21, 35904), // V_ADD_F32_e32_gfx11
        (0x003,  22, 35900), // V_ADD_F32_dpp_gfx11
        (0x003,  23, 35897), // V_ADD_F32_dpp8_gfx11
        (0x004,  21, 46863), // V_SUB_F32_e32_gfx11
        (0x004,  22, 46859), // V_SUB_F32_dpp_gfx11
        (0x004,  23, 46856), // V_SUB_F32_dpp8_gfx11
        (0x005,  21, 46731), // V_SUBREV_F32_e32_gfx11
        (0x005,  22, 46727), // V_SUBREV_F32_dpp_gfx11
        (0x005,  23, 46724), // V_SUBREV_F32_dpp8_gfx11
        (0x006,  21, 43723), // V_FMAC_DX9_ZERO_F32_e32_gfx11
        (0x007,  21, 45555), // V_MUL_DX9_ZERO_F32_e32_gfx11
        (0x007,  22, 45553), // V_MUL_DX9_ZERO_F32_dpp_gfx11
        (0x007,  23, 45551), // V_MUL_DX9_ZERO_F32_dpp8_gfx11
        (0x008,  21, 45605), // V_MUL_F32_e32_gfx11
        (0x008,  22, 45601), // V_MUL_F32_dpp_gfx11
        (0x008,  23, 45598), // V_MUL_F32_dpp8_gfx11
        (0x009,  21, 45699), // V_MUL_I32_I24_e32_gfx11
        (0x009,  24, 45695), // V_MUL_I32_I24_dpp_gfx11
        (0x009,  23, 45692), // V_MUL_I32_I24_dpp8_gfx11
        (0x00a,  21, 45637), // V_MUL_HI_I32_I24_e32_gfx11
        (0x00a,  24, 45633), // V_MUL_HI_I32_I24_dpp_gfx11
        (0x00a,  23, 45630), // V_MUL_HI_I32_I24_dpp8_gfx11
        (0x00b,  21, 45764), // V_MUL_U32_U24_e32_gfx11
        (0x00b,  24, 45760), // V_MUL_U32_U24_dpp_gfx11
        (0x00b,  23, 45757), // V_MUL_U32_U24_dpp8_gfx11
        (0x00c,  21, 45668), // V_MUL_HI_U32_U24_e32_gfx11
        (0x00c,  24, 45664), // V_MUL_HI_U32_U24_dpp_gfx11
        (0x00c,  23, 45661), // V_MUL_HI_U32_U24_dpp8_gfx11
        (0x00f,  21, 45273), // V_MIN_F32_e32_gfx11
        (0x00f,  22, 45270), // V_MIN_F32_dpp_gfx11
        (0x00f,  23, 45268), // V_MIN_F32_dpp8_gfx11
        (0x010,  21, 44674), // V_MAX_F32_e32_gfx11
        (0x010,  22, 44671), // V_MAX_F32_dpp_gfx11
        (0x010,  23, 44669), // V_MAX_F32_dpp8_gfx11
        (0x011,  21, 45315), // V_MIN_I32_e32_gfx11
        (0x011,  24, 45311), // V_MIN_I32_dpp_gfx11
        (0x011,  23, 45308), // V_MIN_I32_dpp8_gfx11
        (0x012,  21, 44716), // V_MAX_I32_e32_gfx11
        (0x012,  24, 44712), // V_MAX_I32_dpp_gfx11
        (0x012,  23, 44709), // V_MAX_I32_dpp8_gfx11
        (0x013,  21, 45383), // V_MIN_U32_e32_gfx11
        (0x013,  24, 45379), // V_MIN_U32_dpp_gfx11
        (0x013,  23, 45376), // V_MIN_U32_dpp8_gfx11
        (0x014,  21, 44784), // V_MAX_U32_e32_gfx11
        (0x014,  24, 44780), // V_MAX_U32_dpp_gfx11
        (0x014,  23, 44777), // V_MAX_U32_dpp8_gfx11
        (0x018,  21, 44285), // V_LSHLREV_B32_e32_gfx11
        (0x018,  24, 44281), // V_LSHLREV_B32_dpp_gfx11
        (0x018,  23, 44278), // V_LSHLREV_B32_dpp8_gfx11
        (0x019,  21, 44356), // V_LSHRREV_B32_e32_gfx11
        (0x019,  24, 44352), // V_LSHRREV_B32_dpp_gfx11
        (0x019,  23, 44349), // V_LSHRREV_B32_dpp8_gfx11
        (0x01a,  21, 36121), // V_ASHRREV_I32_e32_gfx11
        (0x01a,  24, 36117), // V_ASHRREV_I32_dpp_gfx11
        (0x01a,  23, 36114), // V_ASHRREV_I32_dpp8_gfx11
        (0x01b,  21, 36071), // V_AND_B32_e32_gfx11
        (0x01b,  24, 36067), // V_AND_B32_dpp_gfx11
        (0x01b,  23, 36064), // V_AND_B32_dpp8_gfx11
        (0x01c,  21, 45874), // V_OR_B32_e32_gfx11
        (0x01c,  24, 45870), // V_OR_B32_dpp_gfx11
        (0x01c,  23, 45867), // V_OR_B32_dpp8_gfx11
        (0x01d,  21, 47262), // V_XOR_B32_e32_gfx11
        (0x01d,  24, 47258), // V_XOR_B32_dpp_gfx11
        (0x01d,  23, 47255), // V_XOR_B32_dpp8_gfx11
        (0x01e,  21, 47221), // V_XNOR_B32_e32_gfx11
        (0x01e,  24, 47217), // V_XNOR_B32_dpp_gfx11
        (0x01e,  23, 47214), // V_XNOR_B32_dpp8_gfx11
        (0x020,  21, 35839), // V_ADD_CO_CI_U32_e32_gfx11
        (0x020,  24, 35830), // V_ADD_CO_CI_U32_dpp_gfx11
        (0x020,  23, 35821), // V_ADD_CO_CI_U32_dpp8_gfx11
        (0x021,  21, 46798), // V_SUB_CO_CI_U32_e32_gfx11
        (0x021,  24, 46789), // V_SUB_CO_CI_U32_dpp_gfx11
        (0x021,  23, 46780), // V_SUB_CO_CI_U32_dpp8_gfx11
        (0x022,  21, 46666), // V_SUBREV_CO_CI_U32_e32_gfx11
        (0x022,  24, 46657), // V_SUBREV_CO_CI_U32_dpp_gfx11
        (0x022,  23, 46648), // V_SUBREV_CO_CI_U32_dpp8_gfx11
        (0x025,  21, 35992), // V_ADD_NC_U32_e32_gfx11
        (0x025,  24, 35989), // V_ADD_NC_U32_dpp_gfx11
        (0x025,  23, 35986), // V_ADD_NC_U32_dpp8_gfx11
        (0x026,  21, 46923), // V_SUB_NC_U32_e32_gfx11
        (0x026,  24, 46920), // V_SUB_NC_U32_dpp_gfx11
        (0x026,  23, 46917), // V_SUB_NC_U32_dpp8_gfx11
        (0x027,  21, 46756), // V_SUBREV_NC_U32_e32_gfx11
        (0x027,  24, 46753), // V_SUBREV_NC_U32_dpp_gfx11
        (0x027,  23, 46750), // V_SUBREV_NC_U32_dpp8_gfx11
        (0x02b,  21, 43761), // V_FMAC_F32_e32_gfx11
        (0x02b,  22, 43757), // V_FMAC_F32_dpp_gfx11
        (0x02b,  23, 43754), // V_FMAC_F32_dpp8_gfx11
        (0x02c,  25, 43788), // V_FMAMK_F32_gfx11
        (0x02d,  25, 43719), // V_FMAAK_F32_gfx11
        (0x02f,  21, 41855), // V_CVT_PK_RTZ_F16_F32_e32_gfx11
        (0x02f,  22, 41853), // V_CVT_PK_RTZ_F16_F32_dpp_gfx11
        (0x02f,  23, 41851), // V_CVT_PK_RTZ_F16_F32_dpp8_gfx11
        (0x032,  21, 35888), // V_ADD_F16_t16_e32_gfx11
        (0x032,  26, 35873), // V_ADD_F16_fake16_e32_gfx11
        (0x032,  22, 35886), // V_ADD_F16_t16_dpp_gfx11
        (0x032,  27, 35871), // V_ADD_F16_fake16_dpp_gfx11
        (0x032,  23, 35884), // V_ADD_F16_t16_dpp8_gfx11
        (0x032,  28, 35869), // V_ADD_F16_fake16_dpp8_gfx11
        (0x033,  21, 46847), // V_SUB_F16_t16_e32_gfx11
        (0x033,  26, 46832), // V_SUB_F16_fake16_e32_gfx11
        (0x033,  22, 46845), // V_SUB_F16_t16_dpp_gfx11
        (0x033,  27, 46830), // V_SUB_F16_fake16_dpp_gfx11
        (0x033,  23, 46843), // V_SUB_F16_t16_dpp8_gfx11
        (0x033,  28, 46828), // V_SUB_F16_fake16_dpp8_gfx11
        (0x034,  21, 46715), // V_SUBREV_F16_t16_e32_gfx11
        (0x034,  26, 46700), // V_SUBREV_F16_fake16_e32_gfx11
        (0x034,  22, 46713), // V_SUBREV_F16_t16_dpp_gfx11
        (0x034,  27, 46698), // V_SUBREV_F16_fake16_dpp_gfx11
        (0x034,  23, 46711), // V_SUBREV_F16_t16_dpp8_gfx11
        (0x034,  28, 46696), // V_SUBREV_F16_fake16_dpp8_gfx11
        (0x035,  21, 45589), // V_MUL_F16_t16_e32_gfx11
        (0x035,  26, 45574), // V_MUL_F16_fake16_e32_gfx11
        (0x035,  22, 45587), // V_MUL_F16_t16_dpp_gfx11
        (0x035,  27, 45572), // V_MUL_F16_fake16_dpp_gfx11
        (0x035,  23, 45585), // V_MUL_F16_t16_dpp8_gfx11
        (0x035,  28, 45570), // V_MUL_F16_fake16_dpp8_gfx11
        (0x036,  21, 43745), // V_FMAC_F16_t16_e32_gfx11
        (0x036,  26, 43733), // V_FMAC_F16_fake16_e32_gfx11
        (0x036,  22, 43743), // V_FMAC_F16_t16_dpp_gfx11
        (0x036,  27, 43731), // V_FMAC_F16_fake16_dpp_gfx11
        (0x036,  23, 43741), // V_FMAC_F16_t16_dpp8_gfx11
        (0x036,  28, 43729), // V_FMAC_F16_fake16_dpp8_gfx11
        (0x037,  25, 43785), // V_FMAMK_F16_t16_gfx11
        (0x037,  29, 43782), // V_FMAMK_F16_fake16_gfx11
        (0x038,  25, 43716), // V_FMAAK_F16_t16_gfx11
        (0x038,  29, 43713), // V_FMAAK_F16_fake16_gfx11
        (0x039,  21, 44654), // V_MAX_F16V_MAX_F16_t16_e32_gfx11
        (0x039,  26, 44648), // V_MAX_F16V_MAX_F16_fake16_e32_gfx11
        (0x039,  22, 44653), // V_MAX_F16V_MAX_F16_t16_dpp_gfx11
        (0x039,  27, 44647), // V_MAX_F16V_MAX_F16_fake16_dpp_gfx11
        (0x039,  23, 44652), // V_MAX_F16V_MAX_F16_t16_dpp8_gfx11
        (0x039,  28, 44646), // V_MAX_F16V_MAX_F16_fake16_dpp8_gfx11
        (0x03a,  21, 45253), // V_MIN_F16V_MIN_F16_t16_e32_gfx11
        (0x03a,  26, 45247), // V_MIN_F16V_MIN_F16_fake16_e32_gfx11
        (0x03a,  22, 45252), // V_MIN_F16V_MIN_F16_t16_dpp_gfx11
        (0x03a,  27, 45246), // V_MIN_F16V_MIN_F16_fake16_dpp_gfx11
        (0x03a,  23, 45251), // V_MIN_F16V_MIN_F16_t16_dpp8_gfx11
        (0x03a,  28, 45245), // V_MIN_F16V_MIN_F16_fake16_dpp8_gfx11
        (0x03b,  21, 44146), // V_LDEXP_F16_t16_e32_gfx11
        (0x03b,  26, 44131), // V_LDEXP_F16_fake16_e32_gfx11
        (0x03b,  22, 44144), // V_LDEXP_F16_t16_dpp_gfx11
        (0x03b,  27, 44129), // V_LDEXP_F16_fake16_dpp_gfx11
        (0x03b,  23, 44142), // V_LDEXP_F16_t16_dpp8_gfx11
        (0x03b,  28, 44127), // V_LDEXP_F16_fake16_dpp8_gfx11
        (0x03c,  21, 45969), // V_PK_FMAC_F16_e32_gfx11
    ] },
    // VOP1
    Format { prefix: "0111111", opcode: Field::bits(16, 9), rows: &[
        (0x000,  30, 45786), // V_NOP_e32_gfx11
        (0x001,  21, 45501), // V_MOV_B32_e32_gfx11
        (0x001,  24, 45497), // V_MOV_B32_dpp_gfx11
        (0x001,  23, 45494), // V_MOV_B32_dpp8_gfx11
        (0x002,  21, 46183), // V_READFIRSTLANE_B32_gfx11
        (0x003,  21, 41546), // V_CVT_I32_F64_e32_gfx11
        (0x004,  21, 41438), // V_CVT_F64_I32_e32_gfx11
        (0x005,  21, 41286), // V_CVT_F32_I32_e32_gfx11
        (0x005,  24, 41282), // V_CVT_F32_I32_dpp_gfx11
        (0x005,  23, 41279), // V_CVT_F32_I32_dpp8_gfx11
        (0x006,  21, 41310), // V_CVT_F32_U32_e32_gfx11
        (0x006,  24, 41306), // V_CVT_F32_U32_dpp_gfx11
        (0x006,  23, 41303), // V_CVT_F32_U32_dpp8_gfx11
        (0x007,  21, 42073), // V_CVT_U32_F32_e32_gfx11
        (0x007,  31, 42069), // V_CVT_U32_F32_dpp_gfx11
        (0x007,  23, 42066), // V_CVT_U32_F32_dpp8_gfx11
        (0x008,  21, 41527), // V_CVT_I32_F32_e32_gfx11
        (0x008,  31, 41523), // V_CVT_I32_F32_dpp_gfx11
        (0x008,  23, 41520), // V_CVT_I32_F32_dpp8_gfx11
        (0x00a,  21, 41081), // V_CVT_F16_F32V_CVT_F16_F32_t16_e32_gfx11
        (0x00a,  26, 41069), // V_CVT_F16_F32V_CVT_F16_F32_fake16_e32_gfx11
        (0x00a,  31, 41079), // V_CVT_F16_F32V_CVT_F16_F32_t16_dpp_gfx11
        (0x00a,  32, 41067), // V_CVT_F16_F32V_CVT_F16_F32_fake16_dpp_gfx11
        (0x00a,  23, 41077), // V_CVT_F16_F32V_CVT_F16_F32_t16_dpp8_gfx11
        (0x00a,  28, 41065), // V_CVT_F16_F32V_CVT_F16_F32_fake16_dpp8_gfx11
        (0x00b,  21, 41223), // V_CVT_F32_F16V_CVT_F32_F16_t16_e32_gfx11
        (0x00b,  21, 41211), // V_CVT_F32_F16V_CVT_F32_F16_fake16_e32_gfx11
        (0x00b,  31, 41221), // V_CVT_F32_F16V_CVT_F32_F16_t16_dpp_gfx11
        (0x00b,  31, 41209), // V_CVT_F32_F16V_CVT_F32_F16_fake16_dpp_gfx11
        (0x00b,  23, 41219), // V_CVT_F32_F16V_CVT_F32_F16_t16_dpp8_gfx11
        (0x00b,  23, 41207), // V_CVT_F32_F16V_CVT_F32_F16_fake16_dpp8_gfx11
        (0x00c,  21, 41584), // V_CVT_NEAREST_I32_F32_e32_gfx11
        (0x00c,  31, 41582), // V_CVT_NEAREST_I32_F32_dpp_gfx11
        (0x00c,  23, 41580), // V_CVT_NEAREST_I32_F32_dpp8_gfx11
        (0x00d,  21, 41465), // V_CVT_FLOOR_I32_F32_e32_gfx11
        (0x00d,  31, 41463), // V_CVT_FLOOR_I32_F32_dpp_gfx11
        (0x00d,  23, 41461), // V_CVT_FLOOR_I32_F32_dpp8_gfx11
        (0x00e,  21, 41668), // V_CVT_OFF_F32_I4_e32_gfx11
        (0x00e,  24, 41664), // V_CVT_OFF_F32_I4_dpp_gfx11
        (0x00e,  23, 41661), // V_CVT_OFF_F32_I4_dpp8_gfx11
        (0x00f,  21, 41246), // V_CVT_F32_F64_e32_gfx11
        (0x010,  21, 41425), // V_CVT_F64_F32_e32_gfx11
        (0x011,  21, 41334), // V_CVT_F32_UBYTE0_e32_gfx11
        (0x011,  24, 41330), // V_CVT_F32_UBYTE0_dpp_gfx11
        (0x011,  23, 41327), // V_CVT_F32_UBYTE0_dpp8_gfx11
        (0x012,  21, 41358), // V_CVT_F32_UBYTE1_e32_gfx11
        (0x012,  24, 41354), // V_CVT_F32_UBYTE1_dpp_gfx11
        (0x012,  23, 41351), // V_CVT_F32_UBYTE1_dpp8_gfx11
        (0x013,  21, 41382), // V_CVT_F32_UBYTE2_e32_gfx11
        (0x013,  24, 41378), // V_CVT_F32_UBYTE2_dpp_gfx11
        (0x013,  23, 41375), // V_CVT_F32_UBYTE2_dpp8_gfx11
        (0x014,  21, 41406), // V_CVT_F32_UBYTE3_e32_gfx11
        (0x014,  24, 41402), // V_CVT_F32_UBYTE3_dpp_gfx11
        (0x014,  23, 41399), // V_CVT_F32_UBYTE3_dpp8_gfx11
        (0x015,  21, 42092), // V_CVT_U32_F64_e32_gfx11
        (0x016,  21, 41451), // V_CVT_F64_U32_e32_gfx11
        (0x017,  21, 47101), // V_TRUNC_F64_e32_gfx11
        (0x018,  21, 36297), // V_CEIL_F64_e32_gfx11
        (0x019,  21, 46253), // V_RNDNE_F64_e32_gfx11
        (0x01a,  21, 43703), // V_FLOOR_F64_e32_gfx11
        (0x01b,  30, 45937), // V_PIPEFLUSH_e32_gfx11
        (0x01c,  21, 45485), // V_MOV_B16_t16_e32_gfx11
        (0x01c,  31, 45483), // V_MOV_B16_t16_dpp_gfx11
        (0x01c,  23, 45481), // V_MOV_B16_t16_dpp8_gfx11
        (0x020,  21, 43902), // V_FRACT_F32_e32_gfx11
        (0x020,  31, 43898), // V_FRACT_F32_dpp_gfx11
        (0x020,  23, 43895), // V_FRACT_F32_dpp8_gfx11
        (0x021,  21, 47082), // V_TRUNC_F32_e32_gfx11
        (0x021,  31, 47078), // V_TRUNC_F32_dpp_gfx11
        (0x021,  23, 47075), // V_TRUNC_F32_dpp8_gfx11
        (0x022,  21, 36278), // V_CEIL_F32_e32_gfx11
        (0x022,  31, 36274), // V_CEIL_F32_dpp_gfx11
        (0x022,  23, 36271), // V_CEIL_F32_dpp8_gfx11
        (0x023,  21, 46234), // V_RNDNE_F32_e32_gfx11
        (0x023,  31, 46230), // V_RNDNE_F32_dpp_gfx11
        (0x023,  23, 46227), // V_RNDNE_F32_dpp8_gfx11
        (0x024,  21, 43684), // V_FLOOR_F32_e32_gfx11
        (0x024,  31, 43680), // V_FLOOR_F32_dpp_gfx11
        (0x024,  23, 43677), // V_FLOOR_F32_dpp8_gfx11
        (0x025,  21, 43583), // V_EXP_F32_e32_gfx11
        (0x025,  31, 43579), // V_EXP_F32_dpp_gfx11
        (0x025,  23, 43576), // V_EXP_F32_dpp8_gfx11
        (0x027,  21, 44236), // V_LOG_F32_e32_gfx11
        (0x027,  31, 44232), // V_LOG_F32_dpp_gfx11
        (0x027,  23, 44229), // V_LOG_F32_dpp8_gfx11
        (0x02a,  21, 46129), // V_RCP_F32_e32_gfx11
        (0x02a,  31, 46125), // V_RCP_F32_dpp_gfx11
        (0x02a,  23, 46122), // V_RCP_F32_dpp8_gfx11
        (0x02b,  21, 46164), // V_RCP_IFLAG_F32_e32_gfx11
        (0x02b,  31, 46160), // V_RCP_IFLAG_F32_dpp_gfx11
        (0x02b,  23, 46157), // V_RCP_IFLAG_F32_dpp8_gfx11
        (0x02e,  21, 46321), // V_RSQ_F32_e32_gfx11
        (0x02e,  31, 46317), // V_RSQ_F32_dpp_gfx11
        (0x02e,  23, 46314), // V_RSQ_F32_dpp8_gfx11
        (0x02f,  21, 46147), // V_RCP_F64_e32_gfx11
        (0x031,  21, 46339), // V_RSQ_F64_e32_gfx11
        (0x033,  21, 46600), // V_SQRT_F32_e32_gfx11
        (0x033,  31, 46596), // V_SQRT_F32_dpp_gfx11
        (0x033,  23, 46593), // V_SQRT_F32_dpp8_gfx11
        (0x034,  21, 46618), // V_SQRT_F64_e32_gfx11
        (0x035,  21, 46502), // V_SIN_F32_e32_gfx11
        (0x035,  31, 46498), // V_SIN_F32_dpp_gfx11
        (0x035,  23, 46495), // V_SIN_F32_dpp8_gfx11
        (0x036,  21, 40989), // V_COS_F32_e32_gfx11
        (0x036,  31, 40985), // V_COS_F32_dpp_gfx11
        (0x036,  23, 40982), // V_COS_F32_dpp8_gfx11
        (0x037,  21, 45830), // V_NOT_B32_e32_gfx11
        (0x037,  24, 45826), // V_NOT_B32_dpp_gfx11
        (0x037,  23, 45823), // V_NOT_B32_dpp8_gfx11
        (0x038,  21, 36209), // V_BFREV_B32_e32_gfx11
        (0x038,  24, 36205), // V_BFREV_B32_dpp_gfx11
        (0x038,  23, 36202), // V_BFREV_B32_dpp8_gfx11
        (0x039,  21, 36329), // V_CLZ_I32_U32_e32_gfx11
        (0x039,  24, 36327), // V_CLZ_I32_U32_dpp_gfx11
        (0x039,  23, 36325), // V_CLZ_I32_U32_dpp8_gfx11
        (0x03a,  21, 41009), // V_CTZ_I32_B32_e32_gfx11
        (0x03a,  24, 41007), // V_CTZ_I32_B32_dpp_gfx11
        (0x03a,  23, 41005), // V_CTZ_I32_B32_dpp8_gfx11
        (0x03b,  21, 36317), // V_CLS_I32_e32_gfx11
        (0x03b,  24, 36315), // V_CLS_I32_dpp_gfx11
        (0x03b,  23, 36313), // V_CLS_I32_dpp8_gfx11
        (0x03c,  21, 43992), // V_FREXP_EXP_I32_F64_e32_gfx11
        (0x03d,  21, 44063), // V_FREXP_MANT_F64_e32_gfx11
        (0x03e,  21, 43921), // V_FRACT_F64_e32_gfx11
        (0x03f,  21, 43973), // V_FREXP_EXP_I32_F32_e32_gfx11
        (0x03f,  31, 43969), // V_FREXP_EXP_I32_F32_dpp_gfx11
        (0x03f,  23, 43966), // V_FREXP_EXP_I32_F32_dpp8_gfx11
        (0x040,  21, 44044), // V_FREXP_MANT_F32_e32_gfx11
        (0x040,  31, 44040), // V_FREXP_MANT_F32_dpp_gfx11
        (0x040,  23, 44037), // V_FREXP_MANT_F32_dpp8_gfx11
        (0x042,  21, 45408), // V_MOVRELD_B32_e32_gfx11
        (0x042,  24, 45405), // V_MOVRELD_B32_dpp_gfx11
        (0x042,  23, 45402), // V_MOVRELD_B32_dpp8_gfx11
        (0x043,  21, 45467), // V_MOVRELS_B32_e32_gfx11
        (0x043,  24, 45464), // V_MOVRELS_B32_dpp_gfx11
        (0x043,  23, 45461), // V_MOVRELS_B32_dpp8_gfx11
        (0x044,  21, 45446), // V_MOVRELSD_B32_e32_gfx11
        (0x044,  24, 45443), // V_MOVRELSD_B32_dpp_gfx11
        (0x044,  23, 45440), // V_MOVRELSD_B32_dpp8_gfx11
        (0x048,  21, 45429), // V_MOVRELSD_2_B32_e32_gfx11
        (0x048,  24, 45426), // V_MOVRELSD_2_B32_dpp_gfx11
        (0x048,  23, 45423), // V_MOVRELSD_2_B32_dpp8_gfx11
        (0x050,  21, 41163), // V_CVT_F16_U16V_CVT_F16_U16_t16_e32_gfx11
        (0x050,  26, 41151), // V_CVT_F16_U16V_CVT_F16_U16_fake16_e32_gfx11
        (0x050,  31, 41161), // V_CVT_F16_U16V_CVT_F16_U16_t16_dpp_gfx11
        (0x050,  33, 41149), // V_CVT_F16_U16V_CVT_F16_U16_fake16_dpp_gfx11
        (0x050,  23, 41159), // V_CVT_F16_U16V_CVT_F16_U16_t16_dpp8_gfx11
        (0x050,  28, 41147), // V_CVT_F16_U16V_CVT_F16_U16_fake16_dpp8_gfx11
        (0x051,  21, 41129), // V_CVT_F16_I16V_CVT_F16_I16_t16_e32_gfx11
        (0x051,  26, 41117), // V_CVT_F16_I16V_CVT_F16_I16_fake16_e32_gfx11
        (0x051,  31, 41127), // V_CVT_F16_I16V_CVT_F16_I16_t16_dpp_gfx11
        (0x051,  33, 41115), // V_CVT_F16_I16V_CVT_F16_I16_fake16_dpp_gfx11
        (0x051,  23, 41125), // V_CVT_F16_I16V_CVT_F16_I16_t16_dpp8_gfx11
        (0x051,  28, 41113), // V_CVT_F16_I16V_CVT_F16_I16_fake16_dpp8_gfx11
        (0x052,  21, 42047), // V_CVT_U16_F16V_CVT_U16_F16_t16_e32_gfx11
        (0x052,  26, 42035), // V_CVT_U16_F16V_CVT_U16_F16_fake16_e32_gfx11
        (0x052,  31, 42045), // V_CVT_U16_F16V_CVT_U16_F16_t16_dpp_gfx11
        (0x052,  32, 42033), // V_CVT_U16_F16V_CVT_U16_F16_fake16_dpp_gfx11
        (0x052,  23, 42043), // V_CVT_U16_F16V_CVT_U16_F16_t16_dpp8_gfx11
        (0x052,  28, 42031), // V_CVT_U16_F16V_CVT_U16_F16_fake16_dpp8_gfx11
        (0x053,  21, 41501), // V_CVT_I16_F16V_CVT_I16_F16_t16_e32_gfx11
        (0x053,  26, 41489), // V_CVT_I16_F16V_CVT_I16_F16_fake16_e32_gfx11
        (0x053,  31, 41499), // V_CVT_I16_F16V_CVT_I16_F16_t16_dpp_gfx11
        (0x053,  32, 41487), // V_CVT_I16_F16V_CVT_I16_F16_fake16_dpp_gfx11
        (0x053,  23, 41497), // V_CVT_I16_F16V_CVT_I16_F16_t16_dpp8_gfx11
        (0x053,  28, 41485), // V_CVT_I16_F16V_CVT_I16_F16_fake16_dpp8_gfx11
        (0x054,  21, 46113), // V_RCP_F16_t16_e32_gfx11
        (0x054,  26, 46098), // V_RCP_F16_fake16_e32_gfx11
        (0x054,  31, 46111), // V_RCP_F16_t16_dpp_gfx11
        (0x054,  32, 46096), // V_RCP_F16_fake16_dpp_gfx11
        (0x054,  23, 46109), // V_RCP_F16_t16_dpp8_gfx11
        (0x054,  28, 46094), // V_RCP_F16_fake16_dpp8_gfx11
        (0x055,  21, 46584), // V_SQRT_F16_t16_e32_gfx11
        (0x055,  26, 46569), // V_SQRT_F16_fake16_e32_gfx11
        (0x055,  31, 46582), // V_SQRT_F16_t16_dpp_gfx11
        (0x055,  32, 46567), // V_SQRT_F16_fake16_dpp_gfx11
        (0x055,  23, 46580), // V_SQRT_F16_t16_dpp8_gfx11
        (0x055,  28, 46565), // V_SQRT_F16_fake16_dpp8_gfx11
        (0x056,  21, 46305), // V_RSQ_F16_t16_e32_gfx11
        (0x056,  26, 46290), // V_RSQ_F16_fake16_e32_gfx11
        (0x056,  31, 46303), // V_RSQ_F16_t16_dpp_gfx11
        (0x056,  32, 46288), // V_RSQ_F16_fake16_dpp_gfx11
        (0x056,  23, 46301), // V_RSQ_F16_t16_dpp8_gfx11
        (0x056,  28, 46286), // V_RSQ_F16_fake16_dpp8_gfx11
        (0x057,  21, 44220), // V_LOG_F16_t16_e32_gfx11
        (0x057,  26, 44205), // V_LOG_F16_fake16_e32_gfx11
        (0x057,  31, 44218), // V_LOG_F16_t16_dpp_gfx11
        (0x057,  32, 44203), // V_LOG_F16_fake16_dpp_gfx11
        (0x057,  23, 44216), // V_LOG_F16_t16_dpp8_gfx11
        (0x057,  28, 44201), // V_LOG_F16_fake16_dpp8_gfx11
        (0x058,  21, 43567), // V_EXP_F16_t16_e32_gfx11
        (0x058,  26, 43552), // V_EXP_F16_fake16_e32_gfx11
        (0x058,  31, 43565), // V_EXP_F16_t16_dpp_gfx11
        (0x058,  32, 43550), // V_EXP_F16_fake16_dpp_gfx11
        (0x058,  23, 43563), // V_EXP_F16_t16_dpp8_gfx11
        (0x058,  28, 43548), // V_EXP_F16_fake16_dpp8_gfx11
        (0x059,  21, 44018), // V_FREXP_MANT_F16V_FREXP_MANT_F16_t16_e32_gfx11
        (0x059,  26, 44006), // V_FREXP_MANT_F16V_FREXP_MANT_F16_fake16_e32_gfx11
        (0x059,  31, 44016), // V_FREXP_MANT_F16V_FREXP_MANT_F16_t16_dpp_gfx11
        (0x059,  32, 44004), // V_FREXP_MANT_F16V_FREXP_MANT_F16_fake16_dpp_gfx11
        (0x059,  23, 44014), // V_FREXP_MANT_F16V_FREXP_MANT_F16_t16_dpp8_gfx11
        (0x059,  28, 44002), // V_FREXP_MANT_F16V_FREXP_MANT_F16_fake16_dpp8_gfx11
        (0x05a,  21, 43947), // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16_t16_e32_gfx11
        (0x05a,  26, 43935), // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16_fake16_e32_gfx11
        (0x05a,  31, 43945), // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16_t16_dpp_gfx11
        (0x05a,  32, 43933), // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16_fake16_dpp_gfx11
        (0x05a,  23, 43943), // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16_t16_dpp8_gfx11
        (0x05a,  28, 43931), // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16_fake16_dpp8_gfx11
        (0x05b,  21, 43668), // V_FLOOR_F16_t16_e32_gfx11
        (0x05b,  26, 43653), // V_FLOOR_F16_fake16_e32_gfx11
        (0x05b,  31, 43666), // V_FLOOR_F16_t16_dpp_gfx11
        (0x05b,  32, 43651), // V_FLOOR_F16_fake16_dpp_gfx11
        (0x05b,  23, 43664), // V_FLOOR_F16_t16_dpp8_gfx11
        (0x05b,  28, 43649), // V_FLOOR_F16_fake16_dpp8_gfx11
        (0x05c,  21, 36262), // V_CEIL_F16_t16_e32_gfx11
        (0x05c,  26, 36247), // V_CEIL_F16_fake16_e32_gfx11
        (0x05c,  31, 36260), // V_CEIL_F16_t16_dpp_gfx11
        (0x05c,  32, 36245), // V_CEIL_F16_fake16_dpp_gfx11
        (0x05c,  23, 36258), // V_CEIL_F16_t16_dpp8_gfx11
        (0x05c,  28, 36243), // V_CEIL_F16_fake16_dpp8_gfx11
        (0x05d,  21, 47056), // V_TRUNC_F16V_TRUNC_F16_t16_e32_gfx11
        (0x05d,  26, 47044), // V_TRUNC_F16V_TRUNC_F16_fake16_e32_gfx11
        (0x05d,  31, 47054), // V_TRUNC_F16V_TRUNC_F16_t16_dpp_gfx11
        (0x05d,  32, 47042), // V_TRUNC_F16V_TRUNC_F16_fake16_dpp_gfx11
        (0x05d,  23, 47052), // V_TRUNC_F16V_TRUNC_F16_t16_dpp8_gfx11
        (0x05d,  28, 47040), // V_TRUNC_F16V_TRUNC_F16_fake16_dpp8_gfx11
        (0x05e,  21, 46208), // V_RNDNE_F16V_RNDNE_F16_t16_e32_gfx11
        (0x05e,  26, 46196), // V_RNDNE_F16V_RNDNE_F16_fake16_e32_gfx11
        (0x05e,  31, 46206), // V_RNDNE_F16V_RNDNE_F16_t16_dpp_gfx11
        (0x05e,  32, 46194), // V_RNDNE_F16V_RNDNE_F16_fake16_dpp_gfx11
        (0x05e,  23, 46204), // V_RNDNE_F16V_RNDNE_F16_t16_dpp8_gfx11
        (0x05e,  28, 46192), // V_RNDNE_F16V_RNDNE_F16_fake16_dpp8_gfx11
        (0x05f,  21, 43876), // V_FRACT_F16V_FRACT_F16_t16_e32_gfx11
        (0x05f,  26, 43864), // V_FRACT_F16V_FRACT_F16_fake16_e32_gfx11
        (0x05f,  31, 43874), // V_FRACT_F16V_FRACT_F16_t16_dpp_gfx11
        (0x05f,  32, 43862), // V_FRACT_F16V_FRACT_F16_fake16_dpp_gfx11
        (0x05f,  23, 43872), // V_FRACT_F16V_FRACT_F16_t16_dpp8_gfx11
        (0x05f,  28, 43860), // V_FRACT_F16V_FRACT_F16_fake16_dpp8_gfx11
        (0x060,  21, 46476), // V_SIN_F16V_SIN_F16_t16_e32_gfx11
        (0x060,  26, 46464), // V_SIN_F16V_SIN_F16_fake16_e32_gfx11
        (0x060,  31, 46474), // V_SIN_F16V_SIN_F16_t16_dpp_gfx11
        (0x060,  32, 46462), // V_SIN_F16V_SIN_F16_fake16_dpp_gfx11
        (0x060,  23, 46472), // V_SIN_F16V_SIN_F16_t16_dpp8_gfx11
        (0x060,  28, 46460), // V_SIN_F16V_SIN_F16_fake16_dpp8_gfx11
        (0x061,  21, 40963), // V_COS_F16V_COS_F16_t16_e32_gfx11
        (0x061,  26, 40951), // V_COS_F16V_COS_F16_fake16_e32_gfx11
        (0x061,  31, 40961), // V_COS_F16V_COS_F16_t16_dpp_gfx11
        (0x061,  32, 40949), // V_COS_F16V_COS_F16_fake16_dpp_gfx11
        (0x061,  23, 40959), // V_COS_F16V_COS_F16_t16_dpp8_gfx11
        (0x061,  28, 40947), // V_COS_F16V_COS_F16_fake16_dpp8_gfx11
        (0x062,  21, 46426), // V_SAT_PK_U8_I16V_SAT_PK_U8_I16_t16_e32_gfx11
        (0x062,  26, 46414), // V_SAT_PK_U8_I16V_SAT_PK_U8_I16_fake16_e32_gfx11
        (0x062,  31, 46424), // V_SAT_PK_U8_I16V_SAT_PK_U8_I16_t16_dpp_gfx11
        (0x062,  33, 46412), // V_SAT_PK_U8_I16V_SAT_PK_U8_I16_fake16_dpp_gfx11
        (0x062,  23, 46422), // V_SAT_PK_U8_I16V_SAT_PK_U8_I16_t16_dpp8_gfx11
        (0x062,  28, 46410), // V_SAT_PK_U8_I16V_SAT_PK_U8_I16_fake16_dpp8_gfx11
        (0x063,  21, 41608), // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16_t16_e32_gfx11
        (0x063,  26, 41596), // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16_fake16_e32_gfx11
        (0x063,  31, 41606), // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16_t16_dpp_gfx11
        (0x063,  32, 41594), // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16_fake16_dpp_gfx11
        (0x063,  23, 41604), // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16_t16_dpp8_gfx11
        (0x063,  28, 41592), // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16_fake16_dpp8_gfx11
        (0x064,  21, 41642), // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16_t16_e32_gfx11
        (0x064,  26, 41630), // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16_fake16_e32_gfx11
        (0x064,  31, 41640), // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16_t16_dpp_gfx11
        (0x064,  32, 41628), // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16_fake16_dpp_gfx11
        (0x064,  23, 41638), // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16_t16_dpp8_gfx11
        (0x064,  28, 41626), // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16_fake16_dpp8_gfx11
        (0x065,  21, 46956), // V_SWAP_B32_gfx11
        (0x066,  21, 46953), // V_SWAP_B16_gfx11
        (0x067,  21, 45914), // V_PERMLANE64_B32_gfx11
        (0x068,  21, 46951), // V_SWAPREL_B32_gfx11
        (0x069,  21, 45814), // V_NOT_B16V_NOT_B16_t16_e32_gfx11
        (0x069,  26, 45802), // V_NOT_B16V_NOT_B16_fake16_e32_gfx11
        (0x069,  31, 45812), // V_NOT_B16V_NOT_B16_t16_dpp_gfx11
        (0x069,  33, 45800), // V_NOT_B16V_NOT_B16_fake16_dpp_gfx11
        (0x069,  23, 45810), // V_NOT_B16V_NOT_B16_t16_dpp8_gfx11
        (0x069,  28, 45798), // V_NOT_B16V_NOT_B16_fake16_dpp8_gfx11
        (0x06a,  21, 41572), // V_CVT_I32_I16V_CVT_I32_I16_t16_e32_gfx11
        (0x06a,  21, 41560), // V_CVT_I32_I16V_CVT_I32_I16_fake16_e32_gfx11
        (0x06a,  31, 41570), // V_CVT_I32_I16V_CVT_I32_I16_t16_dpp_gfx11
        (0x06a,  24, 41558), // V_CVT_I32_I16V_CVT_I32_I16_fake16_dpp_gfx11
        (0x06a,  23, 41568), // V_CVT_I32_I16V_CVT_I32_I16_t16_dpp8_gfx11
        (0x06a,  23, 41556), // V_CVT_I32_I16V_CVT_I32_I16_fake16_dpp8_gfx11
        (0x06b,  21, 42118), // V_CVT_U32_U16V_CVT_U32_U16_t16_e32_gfx11
        (0x06b,  21, 42106), // V_CVT_U32_U16V_CVT_U32_U16_fake16_e32_gfx11
        (0x06b,  31, 42116), // V_CVT_U32_U16V_CVT_U32_U16_t16_dpp_gfx11
        (0x06b,  24, 42104), // V_CVT_U32_U16V_CVT_U32_U16_fake16_dpp_gfx11
        (0x06b,  23, 42114), // V_CVT_U32_U16V_CVT_U32_U16_t16_dpp8_gfx11
        (0x06b,  23, 42102), // V_CVT_U32_U16V_CVT_U32_U16_fake16_dpp8_gfx11
    ] },
    // VOPC
    Format { prefix: "0111110", opcode: Field::bits(24, 17), rows: &[
        (0x000,  21, 38698), // V_CMP_F_F16_t16_e32_gfx11
        (0x000,  21, 38685), // V_CMP_F_F16_fake16_e32_gfx11
        (0x000,  22, 38695), // V_CMP_F_F16_t16_e32_dpp_gfx11
        (0x000,  22, 38682), // V_CMP_F_F16_fake16_e32_dpp_gfx11
        (0x000,  23, 38692), // V_CMP_F_F16_t16_e32_dpp8_gfx11
        (0x000,  23, 38679), // V_CMP_F_F16_fake16_e32_dpp8_gfx11
        (0x001,  21, 39690), // V_CMP_LT_F16_t16_e32_gfx11
        (0x001,  21, 39667), // V_CMP_LT_F16_fake16_e32_gfx11
        (0x001,  22, 39684), // V_CMP_LT_F16_t16_e32_dpp_gfx11
        (0x001,  22, 39661), // V_CMP_LT_F16_fake16_e32_dpp_gfx11
        (0x001,  23, 39678), // V_CMP_LT_F16_t16_e32_dpp8_gfx11
        (0x001,  23, 39655), // V_CMP_LT_F16_fake16_e32_dpp8_gfx11
        (0x002,  21, 38456), // V_CMP_EQ_F16_t16_e32_gfx11
        (0x002,  21, 38433), // V_CMP_EQ_F16_fake16_e32_gfx11
        (0x002,  22, 38450), // V_CMP_EQ_F16_t16_e32_dpp_gfx11
        (0x002,  22, 38427), // V_CMP_EQ_F16_fake16_e32_dpp_gfx11
        (0x002,  23, 38444), // V_CMP_EQ_F16_t16_e32_dpp8_gfx11
        (0x002,  23, 38421), // V_CMP_EQ_F16_fake16_e32_dpp8_gfx11
        (0x003,  21, 39346), // V_CMP_LE_F16_t16_e32_gfx11
        (0x003,  21, 39323), // V_CMP_LE_F16_fake16_e32_gfx11
        (0x003,  22, 39340), // V_CMP_LE_F16_t16_e32_dpp_gfx11
        (0x003,  22, 39317), // V_CMP_LE_F16_fake16_e32_dpp_gfx11
        (0x003,  23, 39334), // V_CMP_LE_F16_t16_e32_dpp8_gfx11
        (0x003,  23, 39311), // V_CMP_LE_F16_fake16_e32_dpp8_gfx11
        (0x004,  21, 39088), // V_CMP_GT_F16_t16_e32_gfx11
        (0x004,  21, 39065), // V_CMP_GT_F16_fake16_e32_gfx11
        (0x004,  22, 39082), // V_CMP_GT_F16_t16_e32_dpp_gfx11
        (0x004,  22, 39059), // V_CMP_GT_F16_fake16_e32_dpp_gfx11
        (0x004,  23, 39076), // V_CMP_GT_F16_t16_e32_dpp8_gfx11
        (0x004,  23, 39053), // V_CMP_GT_F16_fake16_e32_dpp8_gfx11
        (0x005,  21, 39604), // V_CMP_LG_F16_t16_e32_gfx11
        (0x005,  21, 39581), // V_CMP_LG_F16_fake16_e32_gfx11
        (0x005,  22, 39598), // V_CMP_LG_F16_t16_e32_dpp_gfx11
        (0x005,  22, 39575), // V_CMP_LG_F16_fake16_e32_dpp_gfx11
        (0x005,  23, 39592), // V_CMP_LG_F16_t16_e32_dpp8_gfx11
        (0x005,  23, 39569), // V_CMP_LG_F16_fake16_e32_dpp8_gfx11
        (0x006,  21, 38830), // V_CMP_GE_F16_t16_e32_gfx11
        (0x006,  21, 38807), // V_CMP_GE_F16_fake16_e32_gfx11
        (0x006,  22, 38824), // V_CMP_GE_F16_t16_e32_dpp_gfx11
        (0x006,  22, 38801), // V_CMP_GE_F16_fake16_e32_dpp_gfx11
        (0x006,  23, 38818), // V_CMP_GE_F16_t16_e32_dpp8_gfx11
        (0x006,  23, 38795), // V_CMP_GE_F16_fake16_e32_dpp8_gfx11
        (0x007,  21, 40636), // V_CMP_O_F16_t16_e32_gfx11
        (0x007,  21, 40613), // V_CMP_O_F16_fake16_e32_gfx11
        (0x007,  22, 40630), // V_CMP_O_F16_t16_e32_dpp_gfx11
        (0x007,  22, 40607), // V_CMP_O_F16_fake16_e32_dpp_gfx11
        (0x007,  23, 40624), // V_CMP_O_F16_t16_e32_dpp8_gfx11
        (0x007,  23, 40601), // V_CMP_O_F16_fake16_e32_dpp8_gfx11
        (0x008,  21, 40838), // V_CMP_U_F16_t16_e32_gfx11
        (0x008,  21, 40815), // V_CMP_U_F16_fake16_e32_gfx11
        (0x008,  22, 40832), // V_CMP_U_F16_t16_e32_dpp_gfx11
        (0x008,  22, 40809), // V_CMP_U_F16_fake16_e32_dpp_gfx11
        (0x008,  23, 40826), // V_CMP_U_F16_t16_e32_dpp8_gfx11
        (0x008,  23, 40803), // V_CMP_U_F16_fake16_e32_dpp8_gfx11
        (0x009,  21, 40206), // V_CMP_NGE_F16_t16_e32_gfx11
        (0x009,  21, 40183), // V_CMP_NGE_F16_fake16_e32_gfx11
        (0x009,  22, 40200), // V_CMP_NGE_F16_t16_e32_dpp_gfx11
        (0x009,  22, 40177), // V_CMP_NGE_F16_fake16_e32_dpp_gfx11
        (0x009,  23, 40194), // V_CMP_NGE_F16_t16_e32_dpp8_gfx11
        (0x009,  23, 40171), // V_CMP_NGE_F16_fake16_e32_dpp8_gfx11
        (0x00a,  21, 40464), // V_CMP_NLG_F16_t16_e32_gfx11
        (0x00a,  21, 40441), // V_CMP_NLG_F16_fake16_e32_gfx11
        (0x00a,  22, 40458), // V_CMP_NLG_F16_t16_e32_dpp_gfx11
        (0x00a,  22, 40435), // V_CMP_NLG_F16_fake16_e32_dpp_gfx11
        (0x00a,  23, 40452), // V_CMP_NLG_F16_t16_e32_dpp8_gfx11
        (0x00a,  23, 40429), // V_CMP_NLG_F16_fake16_e32_dpp8_gfx11
        (0x00b,  21, 40292), // V_CMP_NGT_F16_t16_e32_gfx11
        (0x00b,  21, 40269), // V_CMP_NGT_F16_fake16_e32_gfx11
        (0x00b,  22, 40286), // V_CMP_NGT_F16_t16_e32_dpp_gfx11
        (0x00b,  22, 40263), // V_CMP_NGT_F16_fake16_e32_dpp_gfx11
        (0x00b,  23, 40280), // V_CMP_NGT_F16_t16_e32_dpp8_gfx11
        (0x00b,  23, 40257), // V_CMP_NGT_F16_fake16_e32_dpp8_gfx11
        (0x00c,  21, 40378), // V_CMP_NLE_F16_t16_e32_gfx11
        (0x00c,  21, 40355), // V_CMP_NLE_F16_fake16_e32_gfx11
        (0x00c,  22, 40372), // V_CMP_NLE_F16_t16_e32_dpp_gfx11
        (0x00c,  22, 40349), // V_CMP_NLE_F16_fake16_e32_dpp_gfx11
        (0x00c,  23, 40366), // V_CMP_NLE_F16_t16_e32_dpp8_gfx11
        (0x00c,  23, 40343), // V_CMP_NLE_F16_fake16_e32_dpp8_gfx11
        (0x00d,  21, 39948), // V_CMP_NEQ_F16_t16_e32_gfx11
        (0x00d,  21, 39925), // V_CMP_NEQ_F16_fake16_e32_gfx11
        (0x00d,  22, 39942), // V_CMP_NEQ_F16_t16_e32_dpp_gfx11
        (0x00d,  22, 39919), // V_CMP_NEQ_F16_fake16_e32_dpp_gfx11
        (0x00d,  23, 39936), // V_CMP_NEQ_F16_t16_e32_dpp8_gfx11
        (0x00d,  23, 39913), // V_CMP_NEQ_F16_fake16_e32_dpp8_gfx11
        (0x00e,  21, 40550), // V_CMP_NLT_F16_t16_e32_gfx11
        (0x00e,  21, 40527), // V_CMP_NLT_F16_fake16_e32_gfx11
        (0x00e,  22, 40544), // V_CMP_NLT_F16_t16_e32_dpp_gfx11
        (0x00e,  22, 40521), // V_CMP_NLT_F16_fake16_e32_dpp_gfx11
        (0x00e,  23, 40538), // V_CMP_NLT_F16_t16_e32_dpp8_gfx11
        (0x00e,  23, 40515), // V_CMP_NLT_F16_fake16_e32_dpp8_gfx11
        (0x00f,  21, 40721), // V_CMP_T_F16_t16_e32_gfx11
        (0x00f,  21, 40711), // V_CMP_T_F16_fake16_e32_gfx11
        (0x00f,  22, 40718), // V_CMP_T_F16_t16_e32_dpp_gfx11
        (0x00f,  22, 40708), // V_CMP_T_F16_fake16_e32_dpp_gfx11
        (0x00f,  23, 40715), // V_CMP_T_F16_t16_e32_dpp8_gfx11
        (0x00f,  23, 40705), // V_CMP_T_F16_fake16_e32_dpp8_gfx11
        (0x010,  21, 38709), // V_CMP_F_F32_e32_gfx11
        (0x010,  22, 38705), // V_CMP_F_F32_e32_dpp_gfx11
        (0x010,  23, 38702), // V_CMP_F_F32_e32_dpp8_gfx11
        (0x011,  21, 39711), // V_CMP_LT_F32_e32_gfx11
        (0x011,  22, 39704), // V_CMP_LT_F32_e32_dpp_gfx11
        (0x011,  23, 39698), // V_CMP_LT_F32_e32_dpp8_gfx11
        (0x012,  21, 38477), // V_CMP_EQ_F32_e32_gfx11
        (0x012,  22, 38470), // V_CMP_EQ_F32_e32_dpp_gfx11
        (0x012,  23, 38464), // V_CMP_EQ_F32_e32_dpp8_gfx11
        (0x013,  21, 39367), // V_CMP_LE_F32_e32_gfx11
        (0x013,  22, 39360), // V_CMP_LE_F32_e32_dpp_gfx11
        (0x013,  23, 39354), // V_CMP_LE_F32_e32_dpp8_gfx11
        (0x014,  21, 39109), // V_CMP_GT_F32_e32_gfx11
        (0x014,  22, 39102), // V_CMP_GT_F32_e32_dpp_gfx11
        (0x014,  23, 39096), // V_CMP_GT_F32_e32_dpp8_gfx11
        (0x015,  21, 39625), // V_CMP_LG_F32_e32_gfx11
        (0x015,  22, 39618), // V_CMP_LG_F32_e32_dpp_gfx11
        (0x015,  23, 39612), // V_CMP_LG_F32_e32_dpp8_gfx11
        (0x016,  21, 38851), // V_CMP_GE_F32_e32_gfx11
        (0x016,  22, 38844), // V_CMP_GE_F32_e32_dpp_gfx11
        (0x016,  23, 38838), // V_CMP_GE_F32_e32_dpp8_gfx11
        (0x017,  21, 40657), // V_CMP_O_F32_e32_gfx11
        (0x017,  22, 40650), // V_CMP_O_F32_e32_dpp_gfx11
        (0x017,  23, 40644), // V_CMP_O_F32_e32_dpp8_gfx11
        (0x018,  21, 40859), // V_CMP_U_F32_e32_gfx11
        (0x018,  22, 40852), // V_CMP_U_F32_e32_dpp_gfx11
        (0x018,  23, 40846), // V_CMP_U_F32_e32_dpp8_gfx11
        (0x019,  21, 40227), // V_CMP_NGE_F32_e32_gfx11
        (0x019,  22, 40220), // V_CMP_NGE_F32_e32_dpp_gfx11
        (0x019,  23, 40214), // V_CMP_NGE_F32_e32_dpp8_gfx11
        (0x01a,  21, 40485), // V_CMP_NLG_F32_e32_gfx11
        (0x01a,  22, 40478), // V_CMP_NLG_F32_e32_dpp_gfx11
        (0x01a,  23, 40472), // V_CMP_NLG_F32_e32_dpp8_gfx11
        (0x01b,  21, 40313), // V_CMP_NGT_F32_e32_gfx11
        (0x01b,  22, 40306), // V_CMP_NGT_F32_e32_dpp_gfx11
        (0x01b,  23, 40300), // V_CMP_NGT_F32_e32_dpp8_gfx11
        (0x01c,  21, 40399), // V_CMP_NLE_F32_e32_gfx11
        (0x01c,  22, 40392), // V_CMP_NLE_F32_e32_dpp_gfx11
        (0x01c,  23, 40386), // V_CMP_NLE_F32_e32_dpp8_gfx11
        (0x01d,  21, 39969), // V_CMP_NEQ_F32_e32_gfx11
        (0x01d,  22, 39962), // V_CMP_NEQ_F32_e32_dpp_gfx11
        (0x01d,  23, 39956), // V_CMP_NEQ_F32_e32_dpp8_gfx11
        (0x01e,  21, 40571), // V_CMP_NLT_F32_e32_gfx11
        (0x01e,  22, 40564), // V_CMP_NLT_F32_e32_dpp_gfx11
        (0x01e,  23, 40558), // V_CMP_NLT_F32_e32_dpp8_gfx11
        (0x01f,  21, 40731), // V_CMP_T_F32_e32_gfx11
        (0x01f,  22, 40728), // V_CMP_T_F32_e32_dpp_gfx11
        (0x01f,  23, 40725), // V_CMP_T_F32_e32_dpp8_gfx11
        (0x020,  21, 38722), // V_CMP_F_F64_e32_gfx11
        (0x021,  21, 39728), // V_CMP_LT_F64_e32_gfx11
        (0x022,  21, 38494), // V_CMP_EQ_F64_e32_gfx11
        (0x023,  21, 39384), // V_CMP_LE_F64_e32_gfx11
        (0x024,  21, 39126), // V_CMP_GT_F64_e32_gfx11
        (0x025,  21, 39642), // V_CMP_LG_F64_e32_gfx11
        (0x026,  21, 38868), // V_CMP_GE_F64_e32_gfx11
        (0x027,  21, 40674), // V_CMP_O_F64_e32_gfx11
        (0x028,  21, 40876), // V_CMP_U_F64_e32_gfx11
        (0x029,  21, 40244), // V_CMP_NGE_F64_e32_gfx11
        (0x02a,  21, 40502), // V_CMP_NLG_F64_e32_gfx11
        (0x02b,  21, 40330), // V_CMP_NGT_F64_e32_gfx11
        (0x02c,  21, 40416), // V_CMP_NLE_F64_e32_gfx11
        (0x02d,  21, 39986), // V_CMP_NEQ_F64_e32_gfx11
        (0x02e,  21, 40588), // V_CMP_NLT_F64_e32_gfx11
        (0x02f,  21, 40735), // V_CMP_T_F64_e32_gfx11
        (0x031,  21, 39776), // V_CMP_LT_I16_t16_e32_gfx11
        (0x031,  21, 39753), // V_CMP_LT_I16_fake16_e32_gfx11
        (0x031,  22, 39770), // V_CMP_LT_I16_t16_e32_dpp_gfx11
        (0x031,  24, 39747), // V_CMP_LT_I16_fake16_e32_dpp_gfx11
        (0x031,  23, 39764), // V_CMP_LT_I16_t16_e32_dpp8_gfx11
        (0x031,  23, 39741), // V_CMP_LT_I16_fake16_e32_dpp8_gfx11
        (0x032,  21, 38542), // V_CMP_EQ_I16_t16_e32_gfx11
        (0x032,  21, 38519), // V_CMP_EQ_I16_fake16_e32_gfx11
        (0x032,  22, 38536), // V_CMP_EQ_I16_t16_e32_dpp_gfx11
        (0x032,  24, 38513), // V_CMP_EQ_I16_fake16_e32_dpp_gfx11
        (0x032,  23, 38530), // V_CMP_EQ_I16_t16_e32_dpp8_gfx11
        (0x032,  23, 38507), // V_CMP_EQ_I16_fake16_e32_dpp8_gfx11
        (0x033,  21, 39432), // V_CMP_LE_I16_t16_e32_gfx11
        (0x033,  21, 39409), // V_CMP_LE_I16_fake16_e32_gfx11
        (0x033,  22, 39426), // V_CMP_LE_I16_t16_e32_dpp_gfx11
        (0x033,  24, 39403), // V_CMP_LE_I16_fake16_e32_dpp_gfx11
        (0x033,  23, 39420), // V_CMP_LE_I16_t16_e32_dpp8_gfx11
        (0x033,  23, 39397), // V_CMP_LE_I16_fake16_e32_dpp8_gfx11
        (0x034,  21, 39174), // V_CMP_GT_I16_t16_e32_gfx11
        (0x034,  21, 39151), // V_CMP_GT_I16_fake16_e32_gfx11
        (0x034,  22, 39168), // V_CMP_GT_I16_t16_e32_dpp_gfx11
        (0x034,  24, 39145), // V_CMP_GT_I16_fake16_e32_dpp_gfx11
        (0x034,  23, 39162), // V_CMP_GT_I16_t16_e32_dpp8_gfx11
        (0x034,  23, 39139), // V_CMP_GT_I16_fake16_e32_dpp8_gfx11
        (0x035,  21, 40034), // V_CMP_NE_I16_t16_e32_gfx11
        (0x035,  21, 40011), // V_CMP_NE_I16_fake16_e32_gfx11
        (0x035,  22, 40028), // V_CMP_NE_I16_t16_e32_dpp_gfx11
        (0x035,  24, 40005), // V_CMP_NE_I16_fake16_e32_dpp_gfx11
        (0x035,  23, 40022), // V_CMP_NE_I16_t16_e32_dpp8_gfx11
        (0x035,  23, 39999), // V_CMP_NE_I16_fake16_e32_dpp8_gfx11
        (0x036,  21, 38916), // V_CMP_GE_I16_t16_e32_gfx11
        (0x036,  21, 38893), // V_CMP_GE_I16_fake16_e32_gfx11
        (0x036,  22, 38910), // V_CMP_GE_I16_t16_e32_dpp_gfx11
        (0x036,  24, 38887), // V_CMP_GE_I16_fake16_e32_dpp_gfx11
        (0x036,  23, 38904), // V_CMP_GE_I16_t16_e32_dpp8_gfx11
        (0x036,  23, 38881), // V_CMP_GE_I16_fake16_e32_dpp8_gfx11
        (0x039,  21, 39862), // V_CMP_LT_U16_t16_e32_gfx11
        (0x039,  21, 39839), // V_CMP_LT_U16_fake16_e32_gfx11
        (0x039,  22, 39856), // V_CMP_LT_U16_t16_e32_dpp_gfx11
        (0x039,  24, 39833), // V_CMP_LT_U16_fake16_e32_dpp_gfx11
        (0x039,  23, 39850), // V_CMP_LT_U16_t16_e32_dpp8_gfx11
        (0x039,  23, 39827), // V_CMP_LT_U16_fake16_e32_dpp8_gfx11
        (0x03a,  21, 38628), // V_CMP_EQ_U16_t16_e32_gfx11
        (0x03a,  21, 38605), // V_CMP_EQ_U16_fake16_e32_gfx11
        (0x03a,  22, 38622), // V_CMP_EQ_U16_t16_e32_dpp_gfx11
        (0x03a,  24, 38599), // V_CMP_EQ_U16_fake16_e32_dpp_gfx11
        (0x03a,  23, 38616), // V_CMP_EQ_U16_t16_e32_dpp8_gfx11
        (0x03a,  23, 38593), // V_CMP_EQ_U16_fake16_e32_dpp8_gfx11
        (0x03b,  21, 39518), // V_CMP_LE_U16_t16_e32_gfx11
        (0x03b,  21, 39495), // V_CMP_LE_U16_fake16_e32_gfx11
        (0x03b,  22, 39512), // V_CMP_LE_U16_t16_e32_dpp_gfx11
        (0x03b,  24, 39489), // V_CMP_LE_U16_fake16_e32_dpp_gfx11
        (0x03b,  23, 39506), // V_CMP_LE_U16_t16_e32_dpp8_gfx11
        (0x03b,  23, 39483), // V_CMP_LE_U16_fake16_e32_dpp8_gfx11
        (0x03c,  21, 39260), // V_CMP_GT_U16_t16_e32_gfx11
        (0x03c,  21, 39237), // V_CMP_GT_U16_fake16_e32_gfx11
        (0x03c,  22, 39254), // V_CMP_GT_U16_t16_e32_dpp_gfx11
        (0x03c,  24, 39231), // V_CMP_GT_U16_fake16_e32_dpp_gfx11
        (0x03c,  23, 39248), // V_CMP_GT_U16_t16_e32_dpp8_gfx11
        (0x03c,  23, 39225), // V_CMP_GT_U16_fake16_e32_dpp8_gfx11
        (0x03d,  21, 40120), // V_CMP_NE_U16_t16_e32_gfx11
        (0x03d,  21, 40097), // V_CMP_NE_U16_fake16_e32_gfx11
        (0x03d,  22, 40114), // V_CMP_NE_U16_t16_e32_dpp_gfx11
        (0x03d,  24, 40091), // V_CMP_NE_U16_fake16_e32_dpp_gfx11
        (0x03d,  23, 40108), // V_CMP_NE_U16_t16_e32_dpp8_gfx11
        (0x03d,  23, 40085), // V_CMP_NE_U16_fake16_e32_dpp8_gfx11
        (0x03e,  21, 39002), // V_CMP_GE_U16_t16_e32_gfx11
        (0x03e,  21, 38979), // V_CMP_GE_U16_fake16_e32_gfx11
        (0x03e,  22, 38996), // V_CMP_GE_U16_t16_e32_dpp_gfx11
        (0x03e,  24, 38973), // V_CMP_GE_U16_fake16_e32_dpp_gfx11
        (0x03e,  23, 38990), // V_CMP_GE_U16_t16_e32_dpp8_gfx11
        (0x03e,  23, 38967), // V_CMP_GE_U16_fake16_e32_dpp8_gfx11
        (0x040,  21, 38740), // V_CMP_F_I32_e32_gfx11
        (0x040,  24, 38736), // V_CMP_F_I32_e32_dpp_gfx11
        (0x040,  23, 38733), // V_CMP_F_I32_e32_dpp8_gfx11
        (0x041,  21, 39797), // V_CMP_LT_I32_e32_gfx11
        (0x041,  24, 39790), // V_CMP_LT_I32_e32_dpp_gfx11
        (0x041,  23, 39784), // V_CMP_LT_I32_e32_dpp8_gfx11
        (0x042,  21, 38563), // V_CMP_EQ_I32_e32_gfx11
        (0x042,  24, 38556), // V_CMP_EQ_I32_e32_dpp_gfx11
        (0x042,  23, 38550), // V_CMP_EQ_I32_e32_dpp8_gfx11
        (0x043,  21, 39453), // V_CMP_LE_I32_e32_gfx11
        (0x043,  24, 39446), // V_CMP_LE_I32_e32_dpp_gfx11
        (0x043,  23, 39440), // V_CMP_LE_I32_e32_dpp8_gfx11
        (0x044,  21, 39195), // V_CMP_GT_I32_e32_gfx11
        (0x044,  24, 39188), // V_CMP_GT_I32_e32_dpp_gfx11
        (0x044,  23, 39182), // V_CMP_GT_I32_e32_dpp8_gfx11
        (0x045,  21, 40055), // V_CMP_NE_I32_e32_gfx11
        (0x045,  24, 40048), // V_CMP_NE_I32_e32_dpp_gfx11
        (0x045,  23, 40042), // V_CMP_NE_I32_e32_dpp8_gfx11
        (0x046,  21, 38937), // V_CMP_GE_I32_e32_gfx11
        (0x046,  24, 38930), // V_CMP_GE_I32_e32_dpp_gfx11
        (0x046,  23, 38924), // V_CMP_GE_I32_e32_dpp8_gfx11
        (0x047,  21, 40748), // V_CMP_T_I32_e32_gfx11
        (0x047,  24, 40744), // V_CMP_T_I32_e32_dpp_gfx11
        (0x047,  23, 40741), // V_CMP_T_I32_e32_dpp8_gfx11
        (0x048,  21, 38771), // V_CMP_F_U32_e32_gfx11
        (0x048,  24, 38767), // V_CMP_F_U32_e32_dpp_gfx11
        (0x048,  23, 38764), // V_CMP_F_U32_e32_dpp8_gfx11
        (0x049,  21, 39883), // V_CMP_LT_U32_e32_gfx11
        (0x049,  24, 39876), // V_CMP_LT_U32_e32_dpp_gfx11
        (0x049,  23, 39870), // V_CMP_LT_U32_e32_dpp8_gfx11
        (0x04a,  21, 38649), // V_CMP_EQ_U32_e32_gfx11
        (0x04a,  24, 38642), // V_CMP_EQ_U32_e32_dpp_gfx11
        (0x04a,  23, 38636), // V_CMP_EQ_U32_e32_dpp8_gfx11
        (0x04b,  21, 39539), // V_CMP_LE_U32_e32_gfx11
        (0x04b,  24, 39532), // V_CMP_LE_U32_e32_dpp_gfx11
        (0x04b,  23, 39526), // V_CMP_LE_U32_e32_dpp8_gfx11
        (0x04c,  21, 39281), // V_CMP_GT_U32_e32_gfx11
        (0x04c,  24, 39274), // V_CMP_GT_U32_e32_dpp_gfx11
        (0x04c,  23, 39268), // V_CMP_GT_U32_e32_dpp8_gfx11
        (0x04d,  21, 40141), // V_CMP_NE_U32_e32_gfx11
        (0x04d,  24, 40134), // V_CMP_NE_U32_e32_dpp_gfx11
        (0x04d,  23, 40128), // V_CMP_NE_U32_e32_dpp8_gfx11
        (0x04e,  21, 39023), // V_CMP_GE_U32_e32_gfx11
        (0x04e,  24, 39016), // V_CMP_GE_U32_e32_dpp_gfx11
        (0x04e,  23, 39010), // V_CMP_GE_U32_e32_dpp8_gfx11
        (0x04f,  21, 40779), // V_CMP_T_U32_e32_gfx11
        (0x04f,  24, 40775), // V_CMP_T_U32_e32_dpp_gfx11
        (0x04f,  23, 40772), // V_CMP_T_U32_e32_dpp8_gfx11
        (0x050,  21, 38753), // V_CMP_F_I64_e32_gfx11
        (0x051,  21, 39814), // V_CMP_LT_I64_e32_gfx11
        (0x052,  21, 38580), // V_CMP_EQ_I64_e32_gfx11
        (0x053,  21, 39470), // V_CMP_LE_I64_e32_gfx11
        (0x054,  21, 39212), // V_CMP_GT_I64_e32_gfx11
        (0x055,  21, 40072), // V_CMP_NE_I64_e32_gfx11
        (0x056,  21, 38954), // V_CMP_GE_I64_e32_gfx11
        (0x057,  21, 40761), // V_CMP_T_I64_e32_gfx11
        (0x058,  21, 38784), // V_CMP_F_U64_e32_gfx11
        (0x059,  21, 39900), // V_CMP_LT_U64_e32_gfx11
        (0x05a,  21, 38666), // V_CMP_EQ_U64_e32_gfx11
        (0x05b,  21, 39556), // V_CMP_LE_U64_e32_gfx11
        (0x05c,  21, 39298), // V_CMP_GT_U64_e32_gfx11
        (0x05d,  21, 40158), // V_CMP_NE_U64_e32_gfx11
        (0x05e,  21, 39040), // V_CMP_GE_U64_e32_gfx11
        (0x05f,  21, 40792), // V_CMP_T_U64_e32_gfx11
        (0x07d,  21, 38370), // V_CMP_CLASS_F16_t16_e32_gfx11
        (0x07d,  21, 38347), // V_CMP_CLASS_F16_fake16_e32_gfx11
        (0x07d,  22, 38364), // V_CMP_CLASS_F16_t16_e32_dpp_gfx11
        (0x07d,  22, 38341), // V_CMP_CLASS_F16_fake16_e32_dpp_gfx11
        (0x07d,  23, 38358), // V_CMP_CLASS_F16_t16_e32_dpp8_gfx11
        (0x07d,  23, 38335), // V_CMP_CLASS_F16_fake16_e32_dpp8_gfx11
        (0x07e,  21, 38391), // V_CMP_CLASS_F32_e32_gfx11
        (0x07e,  31, 38384), // V_CMP_CLASS_F32_e32_dpp_gfx11
        (0x07e,  23, 38378), // V_CMP_CLASS_F32_e32_dpp8_gfx11
        (0x07f,  21, 38408), // V_CMP_CLASS_F64_e32_gfx11
        (0x080,  21, 36728), // V_CMPX_F_F16_t16_e32_gfx11
        (0x080,  21, 36719), // V_CMPX_F_F16_fake16_e32_gfx11
        (0x080,  22, 36727), // V_CMPX_F_F16_t16_e32_dpp_gfx11
        (0x080,  22, 36718), // V_CMPX_F_F16_fake16_e32_dpp_gfx11
        (0x080,  23, 36726), // V_CMPX_F_F16_t16_e32_dpp8_gfx11
        (0x080,  23, 36717), // V_CMPX_F_F16_fake16_e32_dpp8_gfx11
        (0x081,  21, 37452), // V_CMPX_LT_F16_t16_e32_gfx11
        (0x081,  21, 37437), // V_CMPX_LT_F16_fake16_e32_gfx11
        (0x081,  22, 37450), // V_CMPX_LT_F16_t16_e32_dpp_gfx11
        (0x081,  22, 37435), // V_CMPX_LT_F16_fake16_e32_dpp_gfx11
        (0x081,  23, 37448), // V_CMPX_LT_F16_t16_e32_dpp8_gfx11
        (0x081,  23, 37433), // V_CMPX_LT_F16_fake16_e32_dpp8_gfx11
        (0x082,  21, 36550), // V_CMPX_EQ_F16_t16_e32_gfx11
        (0x082,  21, 36535), // V_CMPX_EQ_F16_fake16_e32_gfx11
        (0x082,  22, 36548), // V_CMPX_EQ_F16_t16_e32_dpp_gfx11
        (0x082,  22, 36533), // V_CMPX_EQ_F16_fake16_e32_dpp_gfx11
        (0x082,  23, 36546), // V_CMPX_EQ_F16_t16_e32_dpp8_gfx11
        (0x082,  23, 36531), // V_CMPX_EQ_F16_fake16_e32_dpp8_gfx11
        (0x083,  21, 37204), // V_CMPX_LE_F16_t16_e32_gfx11
        (0x083,  21, 37189), // V_CMPX_LE_F16_fake16_e32_gfx11
        (0x083,  22, 37202), // V_CMPX_LE_F16_t16_e32_dpp_gfx11
        (0x083,  22, 37187), // V_CMPX_LE_F16_fake16_e32_dpp_gfx11
        (0x083,  23, 37200), // V_CMPX_LE_F16_t16_e32_dpp8_gfx11
        (0x083,  23, 37185), // V_CMPX_LE_F16_fake16_e32_dpp8_gfx11
        (0x084,  21, 37018), // V_CMPX_GT_F16_t16_e32_gfx11
        (0x084,  21, 37003), // V_CMPX_GT_F16_fake16_e32_gfx11
        (0x084,  22, 37016), // V_CMPX_GT_F16_t16_e32_dpp_gfx11
        (0x084,  22, 37001), // V_CMPX_GT_F16_fake16_e32_dpp_gfx11
        (0x084,  23, 37014), // V_CMPX_GT_F16_t16_e32_dpp8_gfx11
        (0x084,  23, 36999), // V_CMPX_GT_F16_fake16_e32_dpp8_gfx11
        (0x085,  21, 37390), // V_CMPX_LG_F16_t16_e32_gfx11
        (0x085,  21, 37375), // V_CMPX_LG_F16_fake16_e32_gfx11
        (0x085,  22, 37388), // V_CMPX_LG_F16_t16_e32_dpp_gfx11
        (0x085,  22, 37373), // V_CMPX_LG_F16_fake16_e32_dpp_gfx11
        (0x085,  23, 37386), // V_CMPX_LG_F16_t16_e32_dpp8_gfx11
        (0x085,  23, 37371), // V_CMPX_LG_F16_fake16_e32_dpp8_gfx11
        (0x086,  21, 36832), // V_CMPX_GE_F16_t16_e32_gfx11
        (0x086,  21, 36817), // V_CMPX_GE_F16_fake16_e32_gfx11
        (0x086,  22, 36830), // V_CMPX_GE_F16_t16_e32_dpp_gfx11
        (0x086,  22, 36815), // V_CMPX_GE_F16_fake16_e32_dpp_gfx11
        (0x086,  23, 36828), // V_CMPX_GE_F16_t16_e32_dpp8_gfx11
        (0x086,  23, 36813), // V_CMPX_GE_F16_fake16_e32_dpp8_gfx11
        (0x087,  21, 38134), // V_CMPX_O_F16_t16_e32_gfx11
        (0x087,  21, 38119), // V_CMPX_O_F16_fake16_e32_gfx11
        (0x087,  22, 38132), // V_CMPX_O_F16_t16_e32_dpp_gfx11
        (0x087,  22, 38117), // V_CMPX_O_F16_fake16_e32_dpp_gfx11
        (0x087,  23, 38130), // V_CMPX_O_F16_t16_e32_dpp8_gfx11
        (0x087,  23, 38115), // V_CMPX_O_F16_fake16_e32_dpp8_gfx11
        (0x088,  21, 38292), // V_CMPX_U_F16_t16_e32_gfx11
        (0x088,  21, 38277), // V_CMPX_U_F16_fake16_e32_gfx11
        (0x088,  22, 38290), // V_CMPX_U_F16_t16_e32_dpp_gfx11
        (0x088,  22, 38275), // V_CMPX_U_F16_fake16_e32_dpp_gfx11
        (0x088,  23, 38288), // V_CMPX_U_F16_t16_e32_dpp8_gfx11
        (0x088,  23, 38273), // V_CMPX_U_F16_fake16_e32_dpp8_gfx11
        (0x089,  21, 37824), // V_CMPX_NGE_F16_t16_e32_gfx11
        (0x089,  21, 37809), // V_CMPX_NGE_F16_fake16_e32_gfx11
        (0x089,  22, 37822), // V_CMPX_NGE_F16_t16_e32_dpp_gfx11
        (0x089,  22, 37807), // V_CMPX_NGE_F16_fake16_e32_dpp_gfx11
        (0x089,  23, 37820), // V_CMPX_NGE_F16_t16_e32_dpp8_gfx11
        (0x089,  23, 37805), // V_CMPX_NGE_F16_fake16_e32_dpp8_gfx11
        (0x08a,  21, 38010), // V_CMPX_NLG_F16_t16_e32_gfx11
        (0x08a,  21, 37995), // V_CMPX_NLG_F16_fake16_e32_gfx11
        (0x08a,  22, 38008), // V_CMPX_NLG_F16_t16_e32_dpp_gfx11
        (0x08a,  22, 37993), // V_CMPX_NLG_F16_fake16_e32_dpp_gfx11
        (0x08a,  23, 38006), // V_CMPX_NLG_F16_t16_e32_dpp8_gfx11
        (0x08a,  23, 37991), // V_CMPX_NLG_F16_fake16_e32_dpp8_gfx11
        (0x08b,  21, 37886), // V_CMPX_NGT_F16_t16_e32_gfx11
        (0x08b,  21, 37871), // V_CMPX_NGT_F16_fake16_e32_gfx11
        (0x08b,  22, 37884), // V_CMPX_NGT_F16_t16_e32_dpp_gfx11
        (0x08b,  22, 37869), // V_CMPX_NGT_F16_fake16_e32_dpp_gfx11
        (0x08b,  23, 37882), // V_CMPX_NGT_F16_t16_e32_dpp8_gfx11
        (0x08b,  23, 37867), // V_CMPX_NGT_F16_fake16_e32_dpp8_gfx11
        (0x08c,  21, 37948), // V_CMPX_NLE_F16_t16_e32_gfx11
        (0x08c,  21, 37933), // V_CMPX_NLE_F16_fake16_e32_gfx11
        (0x08c,  22, 37946), // V_CMPX_NLE_F16_t16_e32_dpp_gfx11
        (0x08c,  22, 37931), // V_CMPX_NLE_F16_fake16_e32_dpp_gfx11
        (0x08c,  23, 37944), // V_CMPX_NLE_F16_t16_e32_dpp8_gfx11
        (0x08c,  23, 37929), // V_CMPX_NLE_F16_fake16_e32_dpp8_gfx11
        (0x08d,  21, 37638), // V_CMPX_NEQ_F16_t16_e32_gfx11
        (0x08d,  21, 37623), // V_CMPX_NEQ_F16_fake16_e32_gfx11
        (0x08d,  22, 37636), // V_CMPX_NEQ_F16_t16_e32_dpp_gfx11
        (0x08d,  22, 37621), // V_CMPX_NEQ_F16_fake16_e32_dpp_gfx11
        (0x08d,  23, 37634), // V_CMPX_NEQ_F16_t16_e32_dpp8_gfx11
        (0x08d,  23, 37619), // V_CMPX_NEQ_F16_fake16_e32_dpp8_gfx11
        (0x08e,  21, 38072), // V_CMPX_NLT_F16_t16_e32_gfx11
        (0x08e,  21, 38057), // V_CMPX_NLT_F16_fake16_e32_gfx11
        (0x08e,  22, 38070), // V_CMPX_NLT_F16_t16_e32_dpp_gfx11
        (0x08e,  22, 38055), // V_CMPX_NLT_F16_fake16_e32_dpp_gfx11
        (0x08e,  23, 38068), // V_CMPX_NLT_F16_t16_e32_dpp8_gfx11
        (0x08e,  23, 38053), // V_CMPX_NLT_F16_fake16_e32_dpp8_gfx11
        (0x08f,  21, 38203), // V_CMPX_T_F16_t16_e32_gfx11
        (0x08f,  21, 38197), // V_CMPX_T_F16_fake16_e32_gfx11
        (0x08f,  22, 38202), // V_CMPX_T_F16_t16_e32_dpp_gfx11
        (0x08f,  22, 38196), // V_CMPX_T_F16_fake16_e32_dpp_gfx11
        (0x08f,  23, 38201), // V_CMPX_T_F16_t16_e32_dpp8_gfx11
        (0x08f,  23, 38195), // V_CMPX_T_F16_fake16_e32_dpp8_gfx11
        (0x090,  21, 36735), // V_CMPX_F_F32_e32_gfx11
        (0x090,  22, 36733), // V_CMPX_F_F32_e32_dpp_gfx11
        (0x090,  23, 36732), // V_CMPX_F_F32_e32_dpp8_gfx11
        (0x091,  21, 37465), // V_CMPX_LT_F32_e32_gfx11
        (0x091,  22, 37462), // V_CMPX_LT_F32_e32_dpp_gfx11
        (0x091,  23, 37460), // V_CMPX_LT_F32_e32_dpp8_gfx11
        (0x092,  21, 36563), // V_CMPX_EQ_F32_e32_gfx11
        (0x092,  22, 36560), // V_CMPX_EQ_F32_e32_dpp_gfx11
        (0x092,  23, 36558), // V_CMPX_EQ_F32_e32_dpp8_gfx11
        (0x093,  21, 37217), // V_CMPX_LE_F32_e32_gfx11
        (0x093,  22, 37214), // V_CMPX_LE_F32_e32_dpp_gfx11
        (0x093,  23, 37212), // V_CMPX_LE_F32_e32_dpp8_gfx11
        (0x094,  21, 37031), // V_CMPX_GT_F32_e32_gfx11
        (0x094,  22, 37028), // V_CMPX_GT_F32_e32_dpp_gfx11
        (0x094,  23, 37026), // V_CMPX_GT_F32_e32_dpp8_gfx11
        (0x095,  21, 37403), // V_CMPX_LG_F32_e32_gfx11
        (0x095,  22, 37400), // V_CMPX_LG_F32_e32_dpp_gfx11
        (0x095,  23, 37398), // V_CMPX_LG_F32_e32_dpp8_gfx11
        (0x096,  21, 36845), // V_CMPX_GE_F32_e32_gfx11
        (0x096,  22, 36842), // V_CMPX_GE_F32_e32_dpp_gfx11
        (0x096,  23, 36840), // V_CMPX_GE_F32_e32_dpp8_gfx11
        (0x097,  21, 38147), // V_CMPX_O_F32_e32_gfx11
        (0x097,  22, 38144), // V_CMPX_O_F32_e32_dpp_gfx11
        (0x097,  23, 38142), // V_CMPX_O_F32_e32_dpp8_gfx11
        (0x098,  21, 38305), // V_CMPX_U_F32_e32_gfx11
        (0x098,  22, 38302), // V_CMPX_U_F32_e32_dpp_gfx11
        (0x098,  23, 38300), // V_CMPX_U_F32_e32_dpp8_gfx11
        (0x099,  21, 37837), // V_CMPX_NGE_F32_e32_gfx11
        (0x099,  22, 37834), // V_CMPX_NGE_F32_e32_dpp_gfx11
        (0x099,  23, 37832), // V_CMPX_NGE_F32_e32_dpp8_gfx11
        (0x09a,  21, 38023), // V_CMPX_NLG_F32_e32_gfx11
        (0x09a,  22, 38020), // V_CMPX_NLG_F32_e32_dpp_gfx11
        (0x09a,  23, 38018), // V_CMPX_NLG_F32_e32_dpp8_gfx11
        (0x09b,  21, 37899), // V_CMPX_NGT_F32_e32_gfx11
        (0x09b,  22, 37896), // V_CMPX_NGT_F32_e32_dpp_gfx11
        (0x09b,  23, 37894), // V_CMPX_NGT_F32_e32_dpp8_gfx11
        (0x09c,  21, 37961), // V_CMPX_NLE_F32_e32_gfx11
        (0x09c,  22, 37958), // V_CMPX_NLE_F32_e32_dpp_gfx11
        (0x09c,  23, 37956), // V_CMPX_NLE_F32_e32_dpp8_gfx11
        (0x09d,  21, 37651), // V_CMPX_NEQ_F32_e32_gfx11
        (0x09d,  22, 37648), // V_CMPX_NEQ_F32_e32_dpp_gfx11
        (0x09d,  23, 37646), // V_CMPX_NEQ_F32_e32_dpp8_gfx11
        (0x09e,  21, 38085), // V_CMPX_NLT_F32_e32_gfx11
        (0x09e,  22, 38082), // V_CMPX_NLT_F32_e32_dpp_gfx11
        (0x09e,  23, 38080), // V_CMPX_NLT_F32_e32_dpp8_gfx11
        (0x09f,  21, 38209), // V_CMPX_T_F32_e32_gfx11
        (0x09f,  22, 38208), // V_CMPX_T_F32_e32_dpp_gfx11
        (0x09f,  23, 38207), // V_CMPX_T_F32_e32_dpp8_gfx11
        (0x0a0,  21, 36748), // V_CMPX_F_F64_e32_gfx11
        (0x0a1,  21, 37482), // V_CMPX_LT_F64_e32_gfx11
        (0x0a2,  21, 36580), // V_CMPX_EQ_F64_e32_gfx11
        (0x0a3,  21, 37234), // V_CMPX_LE_F64_e32_gfx11
        (0x0a4,  21, 37048), // V_CMPX_GT_F64_e32_gfx11
        (0x0a5,  21, 37420), // V_CMPX_LG_F64_e32_gfx11
        (0x0a6,  21, 36862), // V_CMPX_GE_F64_e32_gfx11
        (0x0a7,  21, 38164), // V_CMPX_O_F64_e32_gfx11
        (0x0a8,  21, 38322), // V_CMPX_U_F64_e32_gfx11
        (0x0a9,  21, 37854), // V_CMPX_NGE_F64_e32_gfx11
        (0x0aa,  21, 38040), // V_CMPX_NLG_F64_e32_gfx11
        (0x0ab,  21, 37916), // V_CMPX_NGT_F64_e32_gfx11
        (0x0ac,  21, 37978), // V_CMPX_NLE_F64_e32_gfx11
        (0x0ad,  21, 37668), // V_CMPX_NEQ_F64_e32_gfx11
        (0x0ae,  21, 38102), // V_CMPX_NLT_F64_e32_gfx11
        (0x0af,  21, 38213), // V_CMPX_T_F64_e32_gfx11
        (0x0b1,  21, 37514), // V_CMPX_LT_I16_t16_e32_gfx11
        (0x0b1,  21, 37499), // V_CMPX_LT_I16_fake16_e32_gfx11
        (0x0b1,  22, 37512), // V_CMPX_LT_I16_t16_e32_dpp_gfx11
        (0x0b1,  24, 37497), // V_CMPX_LT_I16_fake16_e32_dpp_gfx11
        (0x0b1,  23, 37510), // V_CMPX_LT_I16_t16_e32_dpp8_gfx11
        (0x0b1,  23, 37495), // V_CMPX_LT_I16_fake16_e32_dpp8_gfx11
        (0x0b2,  21, 36612), // V_CMPX_EQ_I16_t16_e32_gfx11
        (0x0b2,  21, 36597), // V_CMPX_EQ_I16_fake16_e32_gfx11
        (0x0b2,  22, 36610), // V_CMPX_EQ_I16_t16_e32_dpp_gfx11
        (0x0b2,  24, 36595), // V_CMPX_EQ_I16_fake16_e32_dpp_gfx11
        (0x0b2,  23, 36608), // V_CMPX_EQ_I16_t16_e32_dpp8_gfx11
        (0x0b2,  23, 36593), // V_CMPX_EQ_I16_fake16_e32_dpp8_gfx11
        (0x0b3,  21, 37266), // V_CMPX_LE_I16_t16_e32_gfx11
        (0x0b3,  21, 37251), // V_CMPX_LE_I16_fake16_e32_gfx11
        (0x0b3,  22, 37264), // V_CMPX_LE_I16_t16_e32_dpp_gfx11
        (0x0b3,  24, 37249), // V_CMPX_LE_I16_fake16_e32_dpp_gfx11
        (0x0b3,  23, 37262), // V_CMPX_LE_I16_t16_e32_dpp8_gfx11
        (0x0b3,  23, 37247), // V_CMPX_LE_I16_fake16_e32_dpp8_gfx11
        (0x0b4,  21, 37080), // V_CMPX_GT_I16_t16_e32_gfx11
        (0x0b4,  21, 37065), // V_CMPX_GT_I16_fake16_e32_gfx11
        (0x0b4,  22, 37078), // V_CMPX_GT_I16_t16_e32_dpp_gfx11
        (0x0b4,  24, 37063), // V_CMPX_GT_I16_fake16_e32_dpp_gfx11
        (0x0b4,  23, 37076), // V_CMPX_GT_I16_t16_e32_dpp8_gfx11
        (0x0b4,  23, 37061), // V_CMPX_GT_I16_fake16_e32_dpp8_gfx11
        (0x0b5,  21, 37700), // V_CMPX_NE_I16_t16_e32_gfx11
        (0x0b5,  21, 37685), // V_CMPX_NE_I16_fake16_e32_gfx11
        (0x0b5,  22, 37698), // V_CMPX_NE_I16_t16_e32_dpp_gfx11
        (0x0b5,  24, 37683), // V_CMPX_NE_I16_fake16_e32_dpp_gfx11
        (0x0b5,  23, 37696), // V_CMPX_NE_I16_t16_e32_dpp8_gfx11
        (0x0b5,  23, 37681), // V_CMPX_NE_I16_fake16_e32_dpp8_gfx11
        (0x0b6,  21, 36894), // V_CMPX_GE_I16_t16_e32_gfx11
        (0x0b6,  21, 36879), // V_CMPX_GE_I16_fake16_e32_gfx11
        (0x0b6,  22, 36892), // V_CMPX_GE_I16_t16_e32_dpp_gfx11
        (0x0b6,  24, 36877), // V_CMPX_GE_I16_fake16_e32_dpp_gfx11
        (0x0b6,  23, 36890), // V_CMPX_GE_I16_t16_e32_dpp8_gfx11
        (0x0b6,  23, 36875), // V_CMPX_GE_I16_fake16_e32_dpp8_gfx11
        (0x0b9,  21, 37576), // V_CMPX_LT_U16_t16_e32_gfx11
        (0x0b9,  21, 37561), // V_CMPX_LT_U16_fake16_e32_gfx11
        (0x0b9,  22, 37574), // V_CMPX_LT_U16_t16_e32_dpp_gfx11
        (0x0b9,  24, 37559), // V_CMPX_LT_U16_fake16_e32_dpp_gfx11
        (0x0b9,  23, 37572), // V_CMPX_LT_U16_t16_e32_dpp8_gfx11
        (0x0b9,  23, 37557), // V_CMPX_LT_U16_fake16_e32_dpp8_gfx11
        (0x0ba,  21, 36674), // V_CMPX_EQ_U16_t16_e32_gfx11
        (0x0ba,  21, 36659), // V_CMPX_EQ_U16_fake16_e32_gfx11
        (0x0ba,  22, 36672), // V_CMPX_EQ_U16_t16_e32_dpp_gfx11
        (0x0ba,  24, 36657), // V_CMPX_EQ_U16_fake16_e32_dpp_gfx11
        (0x0ba,  23, 36670), // V_CMPX_EQ_U16_t16_e32_dpp8_gfx11
        (0x0ba,  23, 36655), // V_CMPX_EQ_U16_fake16_e32_dpp8_gfx11
        (0x0bb,  21, 37328), // V_CMPX_LE_U16_t16_e32_gfx11
        (0x0bb,  21, 37313), // V_CMPX_LE_U16_fake16_e32_gfx11
        (0x0bb,  22, 37326), // V_CMPX_LE_U16_t16_e32_dpp_gfx11
        (0x0bb,  24, 37311), // V_CMPX_LE_U16_fake16_e32_dpp_gfx11
        (0x0bb,  23, 37324), // V_CMPX_LE_U16_t16_e32_dpp8_gfx11
        (0x0bb,  23, 37309), // V_CMPX_LE_U16_fake16_e32_dpp8_gfx11
        (0x0bc,  21, 37142), // V_CMPX_GT_U16_t16_e32_gfx11
        (0x0bc,  21, 37127), // V_CMPX_GT_U16_fake16_e32_gfx11
        (0x0bc,  22, 37140), // V_CMPX_GT_U16_t16_e32_dpp_gfx11
        (0x0bc,  24, 37125), // V_CMPX_GT_U16_fake16_e32_dpp_gfx11
        (0x0bc,  23, 37138), // V_CMPX_GT_U16_t16_e32_dpp8_gfx11
        (0x0bc,  23, 37123), // V_CMPX_GT_U16_fake16_e32_dpp8_gfx11
        (0x0bd,  21, 37762), // V_CMPX_NE_U16_t16_e32_gfx11
        (0x0bd,  21, 37747), // V_CMPX_NE_U16_fake16_e32_gfx11
        (0x0bd,  22, 37760), // V_CMPX_NE_U16_t16_e32_dpp_gfx11
        (0x0bd,  24, 37745), // V_CMPX_NE_U16_fake16_e32_dpp_gfx11
        (0x0bd,  23, 37758), // V_CMPX_NE_U16_t16_e32_dpp8_gfx11
        (0x0bd,  23, 37743), // V_CMPX_NE_U16_fake16_e32_dpp8_gfx11
        (0x0be,  21, 36956), // V_CMPX_GE_U16_t16_e32_gfx11
        (0x0be,  21, 36941), // V_CMPX_GE_U16_fake16_e32_gfx11
        (0x0be,  22, 36954), // V_CMPX_GE_U16_t16_e32_dpp_gfx11
        (0x0be,  24, 36939), // V_CMPX_GE_U16_fake16_e32_dpp_gfx11
        (0x0be,  23, 36952), // V_CMPX_GE_U16_t16_e32_dpp8_gfx11
        (0x0be,  23, 36937), // V_CMPX_GE_U16_fake16_e32_dpp8_gfx11
        (0x0c0,  21, 36762), // V_CMPX_F_I32_e32_gfx11
        (0x0c0,  24, 36760), // V_CMPX_F_I32_e32_dpp_gfx11
        (0x0c0,  23, 36759), // V_CMPX_F_I32_e32_dpp8_gfx11
        (0x0c1,  21, 37527), // V_CMPX_LT_I32_e32_gfx11
        (0x0c1,  24, 37524), // V_CMPX_LT_I32_e32_dpp_gfx11
        (0x0c1,  23, 37522), // V_CMPX_LT_I32_e32_dpp8_gfx11
        (0x0c2,  21, 36625), // V_CMPX_EQ_I32_e32_gfx11
        (0x0c2,  24, 36622), // V_CMPX_EQ_I32_e32_dpp_gfx11
        (0x0c2,  23, 36620), // V_CMPX_EQ_I32_e32_dpp8_gfx11
        (0x0c3,  21, 37279), // V_CMPX_LE_I32_e32_gfx11
        (0x0c3,  24, 37276), // V_CMPX_LE_I32_e32_dpp_gfx11
        (0x0c3,  23, 37274), // V_CMPX_LE_I32_e32_dpp8_gfx11
        (0x0c4,  21, 37093), // V_CMPX_GT_I32_e32_gfx11
        (0x0c4,  24, 37090), // V_CMPX_GT_I32_e32_dpp_gfx11
        (0x0c4,  23, 37088), // V_CMPX_GT_I32_e32_dpp8_gfx11
        (0x0c5,  21, 37713), // V_CMPX_NE_I32_e32_gfx11
        (0x0c5,  24, 37710), // V_CMPX_NE_I32_e32_dpp_gfx11
        (0x0c5,  23, 37708), // V_CMPX_NE_I32_e32_dpp8_gfx11
        (0x0c6,  21, 36907), // V_CMPX_GE_I32_e32_gfx11
        (0x0c6,  24, 36904), // V_CMPX_GE_I32_e32_dpp_gfx11
        (0x0c6,  23, 36902), // V_CMPX_GE_I32_e32_dpp8_gfx11
        (0x0c7,  21, 38222), // V_CMPX_T_I32_e32_gfx11
        (0x0c7,  24, 38220), // V_CMPX_T_I32_e32_dpp_gfx11
        (0x0c7,  23, 38219), // V_CMPX_T_I32_e32_dpp8_gfx11
        (0x0c8,  21, 36789), // V_CMPX_F_U32_e32_gfx11
        (0x0c8,  24, 36787), // V_CMPX_F_U32_e32_dpp_gfx11
        (0x0c8,  23, 36786), // V_CMPX_F_U32_e32_dpp8_gfx11
        (0x0c9,  21, 37589), // V_CMPX_LT_U32_e32_gfx11
        (0x0c9,  24, 37586), // V_CMPX_LT_U32_e32_dpp_gfx11
        (0x0c9,  23, 37584), // V_CMPX_LT_U32_e32_dpp8_gfx11
        (0x0ca,  21, 36687), // V_CMPX_EQ_U32_e32_gfx11
        (0x0ca,  24, 36684), // V_CMPX_EQ_U32_e32_dpp_gfx11
        (0x0ca,  23, 36682), // V_CMPX_EQ_U32_e32_dpp8_gfx11
        (0x0cb,  21, 37341), // V_CMPX_LE_U32_e32_gfx11
        (0x0cb,  24, 37338), // V_CMPX_LE_U32_e32_dpp_gfx11
        (0x0cb,  23, 37336), // V_CMPX_LE_U32_e32_dpp8_gfx11
        (0x0cc,  21, 37155), // V_CMPX_GT_U32_e32_gfx11
        (0x0cc,  24, 37152), // V_CMPX_GT_U32_e32_dpp_gfx11
        (0x0cc,  23, 37150), // V_CMPX_GT_U32_e32_dpp8_gfx11
        (0x0cd,  21, 37775), // V_CMPX_NE_U32_e32_gfx11
        (0x0cd,  24, 37772), // V_CMPX_NE_U32_e32_dpp_gfx11
        (0x0cd,  23, 37770), // V_CMPX_NE_U32_e32_dpp8_gfx11
        (0x0ce,  21, 36969), // V_CMPX_GE_U32_e32_gfx11
        (0x0ce,  24, 36966), // V_CMPX_GE_U32_e32_dpp_gfx11
        (0x0ce,  23, 36964), // V_CMPX_GE_U32_e32_dpp8_gfx11
        (0x0cf,  21, 38249), // V_CMPX_T_U32_e32_gfx11
        (0x0cf,  24, 38247), // V_CMPX_T_U32_e32_dpp_gfx11
        (0x0cf,  23, 38246), // V_CMPX_T_U32_e32_dpp8_gfx11
        (0x0d0,  21, 36775), // V_CMPX_F_I64_e32_gfx11
        (0x0d1,  21, 37544), // V_CMPX_LT_I64_e32_gfx11
        (0x0d2,  21, 36642), // V_CMPX_EQ_I64_e32_gfx11
        (0x0d3,  21, 37296), // V_CMPX_LE_I64_e32_gfx11
        (0x0d4,  21, 37110), // V_CMPX_GT_I64_e32_gfx11
        (0x0d5,  21, 37730), // V_CMPX_NE_I64_e32_gfx11
        (0x0d6,  21, 36924), // V_CMPX_GE_I64_e32_gfx11
        (0x0d7,  21, 38235), // V_CMPX_T_I64_e32_gfx11
        (0x0d8,  21, 36802), // V_CMPX_F_U64_e32_gfx11
        (0x0d9,  21, 37606), // V_CMPX_LT_U64_e32_gfx11
        (0x0da,  21, 36704), // V_CMPX_EQ_U64_e32_gfx11
        (0x0db,  21, 37358), // V_CMPX_LE_U64_e32_gfx11
        (0x0dc,  21, 37172), // V_CMPX_GT_U64_e32_gfx11
        (0x0dd,  21, 37792), // V_CMPX_NE_U64_e32_gfx11
        (0x0de,  21, 36986), // V_CMPX_GE_U64_e32_gfx11
        (0x0df,  21, 38262), // V_CMPX_T_U64_e32_gfx11
        (0x0fd,  21, 36488), // V_CMPX_CLASS_F16_t16_e32_gfx11
        (0x0fd,  21, 36473), // V_CMPX_CLASS_F16_fake16_e32_gfx11
        (0x0fd,  22, 36486), // V_CMPX_CLASS_F16_t16_e32_dpp_gfx11
        (0x0fd,  22, 36471), // V_CMPX_CLASS_F16_fake16_e32_dpp_gfx11
        (0x0fd,  23, 36484), // V_CMPX_CLASS_F16_t16_e32_dpp8_gfx11
        (0x0fd,  23, 36469), // V_CMPX_CLASS_F16_fake16_e32_dpp8_gfx11
        (0x0fe,  21, 36501), // V_CMPX_CLASS_F32_e32_gfx11
        (0x0fe,  22, 36498), // V_CMPX_CLASS_F32_e32_dpp_gfx11
        (0x0fe,  23, 36496), // V_CMPX_CLASS_F32_e32_dpp8_gfx11
        (0x0ff,  21, 36518), // V_CMPX_CLASS_F64_e32_gfx11
    ] },
    // VOP3
    Format { prefix: "110101", opcode: Field::bits(25, 16), rows: &[
        (0x000,  34, 38701), // V_CMP_F_F16_t16_e64_gfx11
        (0x000,  35, 38688), // V_CMP_F_F16_fake16_e64_gfx11
        (0x000,  36, 38700), // V_CMP_F_F16_t16_e64_dpp_gfx11
        (0x000,  37, 38687), // V_CMP_F_F16_fake16_e64_dpp_gfx11
        (0x000,  38, 38699), // V_CMP_F_F16_t16_e64_dpp8_gfx11
        (0x000,  39, 38686), // V_CMP_F_F16_fake16_e64_dpp8_gfx11
        (0x001,  34, 39696), // V_CMP_LT_F16_t16_e64_gfx11
        (0x001,  35, 39673), // V_CMP_LT_F16_fake16_e64_gfx11
        (0x001,  36, 39694), // V_CMP_LT_F16_t16_e64_dpp_gfx11
        (0x001,  37, 39671), // V_CMP_LT_F16_fake16_e64_dpp_gfx11
        (0x001,  38, 39692), // V_CMP_LT_F16_t16_e64_dpp8_gfx11
        (0x001,  39, 39669), // V_CMP_LT_F16_fake16_e64_dpp8_gfx11
        (0x002,  34, 38462), // V_CMP_EQ_F16_t16_e64_gfx11
        (0x002,  35, 38439), // V_CMP_EQ_F16_fake16_e64_gfx11
        (0x002,  36, 38460), // V_CMP_EQ_F16_t16_e64_dpp_gfx11
        (0x002,  37, 38437), // V_CMP_EQ_F16_fake16_e64_dpp_gfx11
        (0x002,  38, 38458), // V_CMP_EQ_F16_t16_e64_dpp8_gfx11
        (0x002,  39, 38435), // V_CMP_EQ_F16_fake16_e64_dpp8_gfx11
        (0x003,  34, 39352), // V_CMP_LE_F16_t16_e64_gfx11
        (0x003,  35, 39329), // V_CMP_LE_F16_fake16_e64_gfx11
        (0x003,  36, 39350), // V_CMP_LE_F16_t16_e64_dpp_gfx11
        (0x003,  37, 39327), // V_CMP_LE_F16_fake16_e64_dpp_gfx11
        (0x003,  38, 39348), // V_CMP_LE_F16_t16_e64_dpp8_gfx11
        (0x003,  39, 39325), // V_CMP_LE_F16_fake16_e64_dpp8_gfx11
        (0x004,  34, 39094), // V_CMP_GT_F16_t16_e64_gfx11
        (0x004,  35, 39071), // V_CMP_GT_F16_fake16_e64_gfx11
        (0x004,  36, 39092), // V_CMP_GT_F16_t16_e64_dpp_gfx11
        (0x004,  37, 39069), // V_CMP_GT_F16_fake16_e64_dpp_gfx11
        (0x004,  38, 39090), // V_CMP_GT_F16_t16_e64_dpp8_gfx11
        (0x004,  39, 39067), // V_CMP_GT_F16_fake16_e64_dpp8_gfx11
        (0x005,  34, 39610), // V_CMP_LG_F16_t16_e64_gfx11
        (0x005,  35, 39587), // V_CMP_LG_F16_fake16_e64_gfx11
        (0x005,  36, 39608), // V_CMP_LG_F16_t16_e64_dpp_gfx11
        (0x005,  37, 39585), // V_CMP_LG_F16_fake16_e64_dpp_gfx11
        (0x005,  38, 39606), // V_CMP_LG_F16_t16_e64_dpp8_gfx11
        (0x005,  39, 39583), // V_CMP_LG_F16_fake16_e64_dpp8_gfx11
        (0x006,  34, 38836), // V_CMP_GE_F16_t16_e64_gfx11
        (0x006,  35, 38813), // V_CMP_GE_F16_fake16_e64_gfx11
        (0x006,  36, 38834), // V_CMP_GE_F16_t16_e64_dpp_gfx11
        (0x006,  37, 38811), // V_CMP_GE_F16_fake16_e64_dpp_gfx11
        (0x006,  38, 38832), // V_CMP_GE_F16_t16_e64_dpp8_gfx11
        (0x006,  39, 38809), // V_CMP_GE_F16_fake16_e64_dpp8_gfx11
        (0x007,  34, 40642), // V_CMP_O_F16_t16_e64_gfx11
        (0x007,  35, 40619), // V_CMP_O_F16_fake16_e64_gfx11
        (0x007,  36, 40640), // V_CMP_O_F16_t16_e64_dpp_gfx11
        (0x007,  37, 40617), // V_CMP_O_F16_fake16_e64_dpp_gfx11
        (0x007,  38, 40638), // V_CMP_O_F16_t16_e64_dpp8_gfx11
        (0x007,  39, 40615), // V_CMP_O_F16_fake16_e64_dpp8_gfx11
        (0x008,  34, 40844), // V_CMP_U_F16_t16_e64_gfx11
        (0x008,  35, 40821), // V_CMP_U_F16_fake16_e64_gfx11
        (0x008,  36, 40842), // V_CMP_U_F16_t16_e64_dpp_gfx11
        (0x008,  37, 40819), // V_CMP_U_F16_fake16_e64_dpp_gfx11
        (0x008,  38, 40840), // V_CMP_U_F16_t16_e64_dpp8_gfx11
        (0x008,  39, 40817), // V_CMP_U_F16_fake16_e64_dpp8_gfx11
        (0x009,  34, 40212), // V_CMP_NGE_F16_t16_e64_gfx11
        (0x009,  35, 40189), // V_CMP_NGE_F16_fake16_e64_gfx11
        (0x009,  36, 40210), // V_CMP_NGE_F16_t16_e64_dpp_gfx11
        (0x009,  37, 40187), // V_CMP_NGE_F16_fake16_e64_dpp_gfx11
        (0x009,  38, 40208), // V_CMP_NGE_F16_t16_e64_dpp8_gfx11
        (0x009,  39, 40185), // V_CMP_NGE_F16_fake16_e64_dpp8_gfx11
        (0x00a,  34, 40470), // V_CMP_NLG_F16_t16_e64_gfx11
        (0x00a,  35, 40447), // V_CMP_NLG_F16_fake16_e64_gfx11
        (0x00a,  36, 40468), // V_CMP_NLG_F16_t16_e64_dpp_gfx11
        (0x00a,  37, 40445), // V_CMP_NLG_F16_fake16_e64_dpp_gfx11
        (0x00a,  38, 40466), // V_CMP_NLG_F16_t16_e64_dpp8_gfx11
        (0x00a,  39, 40443), // V_CMP_NLG_F16_fake16_e64_dpp8_gfx11
        (0x00b,  34, 40298), // V_CMP_NGT_F16_t16_e64_gfx11
        (0x00b,  35, 40275), // V_CMP_NGT_F16_fake16_e64_gfx11
        (0x00b,  36, 40296), // V_CMP_NGT_F16_t16_e64_dpp_gfx11
        (0x00b,  37, 40273), // V_CMP_NGT_F16_fake16_e64_dpp_gfx11
        (0x00b,  38, 40294), // V_CMP_NGT_F16_t16_e64_dpp8_gfx11
        (0x00b,  39, 40271), // V_CMP_NGT_F16_fake16_e64_dpp8_gfx11
        (0x00c,  34, 40384), // V_CMP_NLE_F16_t16_e64_gfx11
        (0x00c,  35, 40361), // V_CMP_NLE_F16_fake16_e64_gfx11
        (0x00c,  36, 40382), // V_CMP_NLE_F16_t16_e64_dpp_gfx11
        (0x00c,  37, 40359), // V_CMP_NLE_F16_fake16_e64_dpp_gfx11
        (0x00c,  38, 40380), // V_CMP_NLE_F16_t16_e64_dpp8_gfx11
        (0x00c,  39, 40357), // V_CMP_NLE_F16_fake16_e64_dpp8_gfx11
        (0x00d,  34, 39954), // V_CMP_NEQ_F16_t16_e64_gfx11
        (0x00d,  35, 39931), // V_CMP_NEQ_F16_fake16_e64_gfx11
        (0x00d,  36, 39952), // V_CMP_NEQ_F16_t16_e64_dpp_gfx11
        (0x00d,  37, 39929), // V_CMP_NEQ_F16_fake16_e64_dpp_gfx11
        (0x00d,  38, 39950), // V_CMP_NEQ_F16_t16_e64_dpp8_gfx11
        (0x00d,  39, 39927), // V_CMP_NEQ_F16_fake16_e64_dpp8_gfx11
        (0x00e,  34, 40556), // V_CMP_NLT_F16_t16_e64_gfx11
        (0x00e,  35, 40533), // V_CMP_NLT_F16_fake16_e64_gfx11
        (0x00e,  36, 40554), // V_CMP_NLT_F16_t16_e64_dpp_gfx11
        (0x00e,  37, 40531), // V_CMP_NLT_F16_fake16_e64_dpp_gfx11
        (0x00e,  38, 40552), // V_CMP_NLT_F16_t16_e64_dpp8_gfx11
        (0x00e,  39, 40529), // V_CMP_NLT_F16_fake16_e64_dpp8_gfx11
        (0x00f,  34, 40724), // V_CMP_T_F16_t16_e64_gfx11
        (0x00f,  35, 40714), // V_CMP_T_F16_fake16_e64_gfx11
        (0x00f,  36, 40723), // V_CMP_T_F16_t16_e64_dpp_gfx11
        (0x00f,  37, 40713), // V_CMP_T_F16_fake16_e64_dpp_gfx11
        (0x00f,  38, 40722), // V_CMP_T_F16_t16_e64_dpp8_gfx11
        (0x00f,  39, 40712), // V_CMP_T_F16_fake16_e64_dpp8_gfx11
        (0x010,  35, 38715), // V_CMP_F_F32_e64_gfx11
        (0x010,  37, 38713), // V_CMP_F_F32_e64_dpp_gfx11
        (0x010,  39, 38712), // V_CMP_F_F32_e64_dpp8_gfx11
        (0x011,  35, 39720), // V_CMP_LT_F32_e64_gfx11
        (0x011,  37, 39717), // V_CMP_LT_F32_e64_dpp_gfx11
        (0x011,  39, 39715), // V_CMP_LT_F32_e64_dpp8_gfx11
        (0x012,  35, 38486), // V_CMP_EQ_F32_e64_gfx11
        (0x012,  37, 38483), // V_CMP_EQ_F32_e64_dpp_gfx11
        (0x012,  39, 38481), // V_CMP_EQ_F32_e64_dpp8_gfx11
        (0x013,  35, 39376), // V_CMP_LE_F32_e64_gfx11
        (0x013,  37, 39373), // V_CMP_LE_F32_e64_dpp_gfx11
        (0x013,  39, 39371), // V_CMP_LE_F32_e64_dpp8_gfx11
        (0x014,  35, 39118), // V_CMP_GT_F32_e64_gfx11
        (0x014,  37, 39115), // V_CMP_GT_F32_e64_dpp_gfx11
        (0x014,  39, 39113), // V_CMP_GT_F32_e64_dpp8_gfx11
        (0x015,  35, 39634), // V_CMP_LG_F32_e64_gfx11
        (0x015,  37, 39631), // V_CMP_LG_F32_e64_dpp_gfx11
        (0x015,  39, 39629), // V_CMP_LG_F32_e64_dpp8_gfx11
        (0x016,  35, 38860), // V_CMP_GE_F32_e64_gfx11
        (0x016,  37, 38857), // V_CMP_GE_F32_e64_dpp_gfx11
        (0x016,  39, 38855), // V_CMP_GE_F32_e64_dpp8_gfx11
        (0x017,  35, 40666), // V_CMP_O_F32_e64_gfx11
        (0x017,  37, 40663), // V_CMP_O_F32_e64_dpp_gfx11
        (0x017,  39, 40661), // V_CMP_O_F32_e64_dpp8_gfx11
        (0x018,  35, 40868), // V_CMP_U_F32_e64_gfx11
        (0x018,  37, 40865), // V_CMP_U_F32_e64_dpp_gfx11
        (0x018,  39, 40863), // V_CMP_U_F32_e64_dpp8_gfx11
        (0x019,  35, 40236), // V_CMP_NGE_F32_e64_gfx11
        (0x019,  37, 40233), // V_CMP_NGE_F32_e64_dpp_gfx11
        (0x019,  39, 40231), // V_CMP_NGE_F32_e64_dpp8_gfx11
        (0x01a,  35, 40494), // V_CMP_NLG_F32_e64_gfx11
        (0x01a,  37, 40491), // V_CMP_NLG_F32_e64_dpp_gfx11
        (0x01a,  39, 40489), // V_CMP_NLG_F32_e64_dpp8_gfx11
        (0x01b,  35, 40322), // V_CMP_NGT_F32_e64_gfx11
        (0x01b,  37, 40319), // V_CMP_NGT_F32_e64_dpp_gfx11
        (0x01b,  39, 40317), // V_CMP_NGT_F32_e64_dpp8_gfx11
        (0x01c,  35, 40408), // V_CMP_NLE_F32_e64_gfx11
        (0x01c,  37, 40405), // V_CMP_NLE_F32_e64_dpp_gfx11
        (0x01c,  39, 40403), // V_CMP_NLE_F32_e64_dpp8_gfx11
        (0x01d,  35, 39978), // V_CMP_NEQ_F32_e64_gfx11
        (0x01d,  37, 39975), // V_CMP_NEQ_F32_e64_dpp_gfx11
        (0x01d,  39, 39973), // V_CMP_NEQ_F32_e64_dpp8_gfx11
        (0x01e,  35, 40580), // V_CMP_NLT_F32_e64_gfx11
        (0x01e,  37, 40577), // V_CMP_NLT_F32_e64_dpp_gfx11
        (0x01e,  39, 40575), // V_CMP_NLT_F32_e64_dpp8_gfx11
        (0x01f,  35, 40734), // V_CMP_T_F32_e64_gfx11
        (0x01f,  37, 40733), // V_CMP_T_F32_e64_dpp_gfx11
        (0x01f,  39, 40732), // V_CMP_T_F32_e64_dpp8_gfx11
        (0x020,  35, 38726), // V_CMP_F_F64_e64_gfx11
        (0x021,  35, 39733), // V_CMP_LT_F64_e64_gfx11
        (0x022,  35, 38499), // V_CMP_EQ_F64_e64_gfx11
        (0x023,  35, 39389), // V_CMP_LE_F64_e64_gfx11
        (0x024,  35, 39131), // V_CMP_GT_F64_e64_gfx11
        (0x025,  35, 39647), // V_CMP_LG_F64_e64_gfx11
        (0x026,  35, 38873), // V_CMP_GE_F64_e64_gfx11
        (0x027,  35, 40679), // V_CMP_O_F64_e64_gfx11
        (0x028,  35, 40881), // V_CMP_U_F64_e64_gfx11
        (0x029,  35, 40249), // V_CMP_NGE_F64_e64_gfx11
        (0x02a,  35, 40507), // V_CMP_NLG_F64_e64_gfx11
        (0x02b,  35, 40335), // V_CMP_NGT_F64_e64_gfx11
        (0x02c,  35, 40421), // V_CMP_NLE_F64_e64_gfx11
        (0x02d,  35, 39991), // V_CMP_NEQ_F64_e64_gfx11
        (0x02e,  35, 40593), // V_CMP_NLT_F64_e64_gfx11
        (0x02f,  35, 40736), // V_CMP_T_F64_e64_gfx11
        (0x031,  40, 39782), // V_CMP_LT_I16_t16_e64_gfx11
        (0x031,  41, 39759), // V_CMP_LT_I16_fake16_e64_gfx11
        (0x031,  42, 39780), // V_CMP_LT_I16_t16_e64_dpp_gfx11
        (0x031,  43, 39757), // V_CMP_LT_I16_fake16_e64_dpp_gfx11
        (0x031,  44, 39778), // V_CMP_LT_I16_t16_e64_dpp8_gfx11
        (0x031,  45, 39755), // V_CMP_LT_I16_fake16_e64_dpp8_gfx11
        (0x032,  40, 38548), // V_CMP_EQ_I16_t16_e64_gfx11
        (0x032,  41, 38525), // V_CMP_EQ_I16_fake16_e64_gfx11
        (0x032,  42, 38546), // V_CMP_EQ_I16_t16_e64_dpp_gfx11
        (0x032,  43, 38523), // V_CMP_EQ_I16_fake16_e64_dpp_gfx11
        (0x032,  44, 38544), // V_CMP_EQ_I16_t16_e64_dpp8_gfx11
        (0x032,  45, 38521), // V_CMP_EQ_I16_fake16_e64_dpp8_gfx11
        (0x033,  40, 39438), // V_CMP_LE_I16_t16_e64_gfx11
        (0x033,  41, 39415), // V_CMP_LE_I16_fake16_e64_gfx11
        (0x033,  42, 39436), // V_CMP_LE_I16_t16_e64_dpp_gfx11
        (0x033,  43, 39413), // V_CMP_LE_I16_fake16_e64_dpp_gfx11
        (0x033,  44, 39434), // V_CMP_LE_I16_t16_e64_dpp8_gfx11
        (0x033,  45, 39411), // V_CMP_LE_I16_fake16_e64_dpp8_gfx11
        (0x034,  40, 39180), // V_CMP_GT_I16_t16_e64_gfx11
        (0x034,  41, 39157), // V_CMP_GT_I16_fake16_e64_gfx11
        (0x034,  42, 39178), // V_CMP_GT_I16_t16_e64_dpp_gfx11
        (0x034,  43, 39155), // V_CMP_GT_I16_fake16_e64_dpp_gfx11
        (0x034,  44, 39176), // V_CMP_GT_I16_t16_e64_dpp8_gfx11
        (0x034,  45, 39153), // V_CMP_GT_I16_fake16_e64_dpp8_gfx11
        (0x035,  40, 40040), // V_CMP_NE_I16_t16_e64_gfx11
        (0x035,  41, 40017), // V_CMP_NE_I16_fake16_e64_gfx11
        (0x035,  42, 40038), // V_CMP_NE_I16_t16_e64_dpp_gfx11
        (0x035,  43, 40015), // V_CMP_NE_I16_fake16_e64_dpp_gfx11
        (0x035,  44, 40036), // V_CMP_NE_I16_t16_e64_dpp8_gfx11
        (0x035,  45, 40013), // V_CMP_NE_I16_fake16_e64_dpp8_gfx11
        (0x036,  40, 38922), // V_CMP_GE_I16_t16_e64_gfx11
        (0x036,  41, 38899), // V_CMP_GE_I16_fake16_e64_gfx11
        (0x036,  42, 38920), // V_CMP_GE_I16_t16_e64_dpp_gfx11
        (0x036,  43, 38897), // V_CMP_GE_I16_fake16_e64_dpp_gfx11
        (0x036,  44, 38918), // V_CMP_GE_I16_t16_e64_dpp8_gfx11
        (0x036,  45, 38895), // V_CMP_GE_I16_fake16_e64_dpp8_gfx11
        (0x039,  40, 39868), // V_CMP_LT_U16_t16_e64_gfx11
        (0x039,  41, 39845), // V_CMP_LT_U16_fake16_e64_gfx11
        (0x039,  42, 39866), // V_CMP_LT_U16_t16_e64_dpp_gfx11
        (0x039,  43, 39843), // V_CMP_LT_U16_fake16_e64_dpp_gfx11
        (0x039,  44, 39864), // V_CMP_LT_U16_t16_e64_dpp8_gfx11
        (0x039,  45, 39841), // V_CMP_LT_U16_fake16_e64_dpp8_gfx11
        (0x03a,  40, 38634), // V_CMP_EQ_U16_t16_e64_gfx11
        (0x03a,  41, 38611), // V_CMP_EQ_U16_fake16_e64_gfx11
        (0x03a,  42, 38632), // V_CMP_EQ_U16_t16_e64_dpp_gfx11
        (0x03a,  43, 38609), // V_CMP_EQ_U16_fake16_e64_dpp_gfx11
        (0x03a,  44, 38630), // V_CMP_EQ_U16_t16_e64_dpp8_gfx11
        (0x03a,  45, 38607), // V_CMP_EQ_U16_fake16_e64_dpp8_gfx11
        (0x03b,  40, 39524), // V_CMP_LE_U16_t16_e64_gfx11
        (0x03b,  41, 39501), // V_CMP_LE_U16_fake16_e64_gfx11
        (0x03b,  42, 39522), // V_CMP_LE_U16_t16_e64_dpp_gfx11
        (0x03b,  43, 39499), // V_CMP_LE_U16_fake16_e64_dpp_gfx11
        (0x03b,  44, 39520), // V_CMP_LE_U16_t16_e64_dpp8_gfx11
        (0x03b,  45, 39497), // V_CMP_LE_U16_fake16_e64_dpp8_gfx11
        (0x03c,  40, 39266), // V_CMP_GT_U16_t16_e64_gfx11
        (0x03c,  41, 39243), // V_CMP_GT_U16_fake16_e64_gfx11
        (0x03c,  42, 39264), // V_CMP_GT_U16_t16_e64_dpp_gfx11
        (0x03c,  43, 39241), // V_CMP_GT_U16_fake16_e64_dpp_gfx11
        (0x03c,  44, 39262), // V_CMP_GT_U16_t16_e64_dpp8_gfx11
        (0x03c,  45, 39239), // V_CMP_GT_U16_fake16_e64_dpp8_gfx11
        (0x03d,  40, 40126), // V_CMP_NE_U16_t16_e64_gfx11
        (0x03d,  41, 40103), // V_CMP_NE_U16_fake16_e64_gfx11
        (0x03d,  42, 40124), // V_CMP_NE_U16_t16_e64_dpp_gfx11
        (0x03d,  43, 40101), // V_CMP_NE_U16_fake16_e64_dpp_gfx11
        (0x03d,  44, 40122), // V_CMP_NE_U16_t16_e64_dpp8_gfx11
        (0x03d,  45, 40099), // V_CMP_NE_U16_fake16_e64_dpp8_gfx11
        (0x03e,  40, 39008), // V_CMP_GE_U16_t16_e64_gfx11
        (0x03e,  41, 38985), // V_CMP_GE_U16_fake16_e64_gfx11
        (0x03e,  42, 39006), // V_CMP_GE_U16_t16_e64_dpp_gfx11
        (0x03e,  43, 38983), // V_CMP_GE_U16_fake16_e64_dpp_gfx11
        (0x03e,  44, 39004), // V_CMP_GE_U16_t16_e64_dpp8_gfx11
        (0x03e,  45, 38981), // V_CMP_GE_U16_fake16_e64_dpp8_gfx11
        (0x040,  41, 38746), // V_CMP_F_I32_e64_gfx11
        (0x040,  43, 38744), // V_CMP_F_I32_e64_dpp_gfx11
        (0x040,  45, 38743), // V_CMP_F_I32_e64_dpp8_gfx11
        (0x041,  41, 39806), // V_CMP_LT_I32_e64_gfx11
        (0x041,  43, 39803), // V_CMP_LT_I32_e64_dpp_gfx11
        (0x041,  45, 39801), // V_CMP_LT_I32_e64_dpp8_gfx11
        (0x042,  41, 38572), // V_CMP_EQ_I32_e64_gfx11
        (0x042,  43, 38569), // V_CMP_EQ_I32_e64_dpp_gfx11
        (0x042,  45, 38567), // V_CMP_EQ_I32_e64_dpp8_gfx11
        (0x043,  41, 39462), // V_CMP_LE_I32_e64_gfx11
        (0x043,  43, 39459), // V_CMP_LE_I32_e64_dpp_gfx11
        (0x043,  45, 39457), // V_CMP_LE_I32_e64_dpp8_gfx11
        (0x044,  41, 39204), // V_CMP_GT_I32_e64_gfx11
        (0x044,  43, 39201), // V_CMP_GT_I32_e64_dpp_gfx11
        (0x044,  45, 39199), // V_CMP_GT_I32_e64_dpp8_gfx11
        (0x045,  41, 40064), // V_CMP_NE_I32_e64_gfx11
        (0x045,  43, 40061), // V_CMP_NE_I32_e64_dpp_gfx11
        (0x045,  45, 40059), // V_CMP_NE_I32_e64_dpp8_gfx11
        (0x046,  41, 38946), // V_CMP_GE_I32_e64_gfx11
        (0x046,  43, 38943), // V_CMP_GE_I32_e64_dpp_gfx11
        (0x046,  45, 38941), // V_CMP_GE_I32_e64_dpp8_gfx11
        (0x047,  41, 40754), // V_CMP_T_I32_e64_gfx11
        (0x047,  43, 40752), // V_CMP_T_I32_e64_dpp_gfx11
        (0x047,  45, 40751), // V_CMP_T_I32_e64_dpp8_gfx11
        (0x048,  41, 38777), // V_CMP_F_U32_e64_gfx11
        (0x048,  43, 38775), // V_CMP_F_U32_e64_dpp_gfx11
        (0x048,  45, 38774), // V_CMP_F_U32_e64_dpp8_gfx11
        (0x049,  41, 39892), // V_CMP_LT_U32_e64_gfx11
        (0x049,  43, 39889), // V_CMP_LT_U32_e64_dpp_gfx11
        (0x049,  45, 39887), // V_CMP_LT_U32_e64_dpp8_gfx11
        (0x04a,  41, 38658), // V_CMP_EQ_U32_e64_gfx11
        (0x04a,  43, 38655), // V_CMP_EQ_U32_e64_dpp_gfx11
        (0x04a,  45, 38653), // V_CMP_EQ_U32_e64_dpp8_gfx11
        (0x04b,  41, 39548), // V_CMP_LE_U32_e64_gfx11
        (0x04b,  43, 39545), // V_CMP_LE_U32_e64_dpp_gfx11
        (0x04b,  45, 39543), // V_CMP_LE_U32_e64_dpp8_gfx11
        (0x04c,  41, 39290), // V_CMP_GT_U32_e64_gfx11
        (0x04c,  43, 39287), // V_CMP_GT_U32_e64_dpp_gfx11
        (0x04c,  45, 39285), // V_CMP_GT_U32_e64_dpp8_gfx11
        (0x04d,  41, 40150), // V_CMP_NE_U32_e64_gfx11
        (0x04d,  43, 40147), // V_CMP_NE_U32_e64_dpp_gfx11
        (0x04d,  45, 40145), // V_CMP_NE_U32_e64_dpp8_gfx11
        (0x04e,  41, 39032), // V_CMP_GE_U32_e64_gfx11
        (0x04e,  43, 39029), // V_CMP_GE_U32_e64_dpp_gfx11
        (0x04e,  45, 39027), // V_CMP_GE_U32_e64_dpp8_gfx11
        (0x04f,  41, 40785), // V_CMP_T_U32_e64_gfx11
        (0x04f,  43, 40783), // V_CMP_T_U32_e64_dpp_gfx11
        (0x04f,  45, 40782), // V_CMP_T_U32_e64_dpp8_gfx11
        (0x050,  41, 38757), // V_CMP_F_I64_e64_gfx11
        (0x051,  41, 39819), // V_CMP_LT_I64_e64_gfx11
        (0x052,  41, 38585), // V_CMP_EQ_I64_e64_gfx11
        (0x053,  41, 39475), // V_CMP_LE_I64_e64_gfx11
        (0x054,  41, 39217), // V_CMP_GT_I64_e64_gfx11
        (0x055,  41, 40077), // V_CMP_NE_I64_e64_gfx11
        (0x056,  41, 38959), // V_CMP_GE_I64_e64_gfx11
        (0x057,  41, 40765), // V_CMP_T_I64_e64_gfx11
        (0x058,  41, 38788), // V_CMP_F_U64_e64_gfx11
        (0x059,  41, 39905), // V_CMP_LT_U64_e64_gfx11
        (0x05a,  41, 38671), // V_CMP_EQ_U64_e64_gfx11
        (0x05b,  41, 39561), // V_CMP_LE_U64_e64_gfx11
        (0x05c,  41, 39303), // V_CMP_GT_U64_e64_gfx11
        (0x05d,  41, 40163), // V_CMP_NE_U64_e64_gfx11
        (0x05e,  41, 39045), // V_CMP_GE_U64_e64_gfx11
        (0x05f,  41, 40796), // V_CMP_T_U64_e64_gfx11
        (0x07d,  40, 38376), // V_CMP_CLASS_F16_t16_e64_gfx11
        (0x07d,  46, 38353), // V_CMP_CLASS_F16_fake16_e64_gfx11
        (0x07d,  42, 38374), // V_CMP_CLASS_F16_t16_e64_dpp_gfx11
        (0x07d,  47, 38351), // V_CMP_CLASS_F16_fake16_e64_dpp_gfx11
        (0x07d,  44, 38372), // V_CMP_CLASS_F16_t16_e64_dpp8_gfx11
        (0x07d,  48, 38349), // V_CMP_CLASS_F16_fake16_e64_dpp8_gfx11
        (0x07e,  49, 38400), // V_CMP_CLASS_F32_e64_gfx11
        (0x07e,  50, 38397), // V_CMP_CLASS_F32_e64_dpp_gfx11
        (0x07e,  51, 38395), // V_CMP_CLASS_F32_e64_dpp8_gfx11
        (0x07f,  49, 38413), // V_CMP_CLASS_F64_e64_gfx11
        (0x080,  34, 36731), // V_CMPX_F_F16_t16_e64_gfx11
        (0x080,  35, 36722), // V_CMPX_F_F16_fake16_e64_gfx11
        (0x080,  36, 36730), // V_CMPX_F_F16_t16_e64_dpp_gfx11
        (0x080,  37, 36721), // V_CMPX_F_F16_fake16_e64_dpp_gfx11
        (0x080,  38, 36729), // V_CMPX_F_F16_t16_e64_dpp8_gfx11
        (0x080,  39, 36720), // V_CMPX_F_F16_fake16_e64_dpp8_gfx11
        (0x081,  34, 37458), // V_CMPX_LT_F16_t16_e64_gfx11
        (0x081,  35, 37443), // V_CMPX_LT_F16_fake16_e64_gfx11
        (0x081,  36, 37456), // V_CMPX_LT_F16_t16_e64_dpp_gfx11
        (0x081,  37, 37441), // V_CMPX_LT_F16_fake16_e64_dpp_gfx11
        (0x081,  38, 37454), // V_CMPX_LT_F16_t16_e64_dpp8_gfx11
        (0x081,  39, 37439), // V_CMPX_LT_F16_fake16_e64_dpp8_gfx11
        (0x082,  34, 36556), // V_CMPX_EQ_F16_t16_e64_gfx11
        (0x082,  35, 36541), // V_CMPX_EQ_F16_fake16_e64_gfx11
        (0x082,  36, 36554), // V_CMPX_EQ_F16_t16_e64_dpp_gfx11
        (0x082,  37, 36539), // V_CMPX_EQ_F16_fake16_e64_dpp_gfx11
        (0x082,  38, 36552), // V_CMPX_EQ_F16_t16_e64_dpp8_gfx11
        (0x082,  39, 36537), // V_CMPX_EQ_F16_fake16_e64_dpp8_gfx11
        (0x083,  34, 37210), // V_CMPX_LE_F16_t16_e64_gfx11
        (0x083,  35, 37195), // V_CMPX_LE_F16_fake16_e64_gfx11
        (0x083,  36, 37208), // V_CMPX_LE_F16_t16_e64_dpp_gfx11
        (0x083,  37, 37193), // V_CMPX_LE_F16_fake16_e64_dpp_gfx11
        (0x083,  38, 37206), // V_CMPX_LE_F16_t16_e64_dpp8_gfx11
        (0x083,  39, 37191), // V_CMPX_LE_F16_fake16_e64_dpp8_gfx11
        (0x084,  34, 37024), // V_CMPX_GT_F16_t16_e64_gfx11
        (0x084,  35, 37009), // V_CMPX_GT_F16_fake16_e64_gfx11
        (0x084,  36, 37022), // V_CMPX_GT_F16_t16_e64_dpp_gfx11
        (0x084,  37, 37007), // V_CMPX_GT_F16_fake16_e64_dpp_gfx11
        (0x084,  38, 37020), // V_CMPX_GT_F16_t16_e64_dpp8_gfx11
        (0x084,  39, 37005), // V_CMPX_GT_F16_fake16_e64_dpp8_gfx11
        (0x085,  34, 37396), // V_CMPX_LG_F16_t16_e64_gfx11
        (0x085,  35, 37381), // V_CMPX_LG_F16_fake16_e64_gfx11
        (0x085,  36, 37394), // V_CMPX_LG_F16_t16_e64_dpp_gfx11
        (0x085,  37, 37379), // V_CMPX_LG_F16_fake16_e64_dpp_gfx11
        (0x085,  38, 37392), // V_CMPX_LG_F16_t16_e64_dpp8_gfx11
        (0x085,  39, 37377), // V_CMPX_LG_F16_fake16_e64_dpp8_gfx11
        (0x086,  34, 36838), // V_CMPX_GE_F16_t16_e64_gfx11
        (0x086,  35, 36823), // V_CMPX_GE_F16_fake16_e64_gfx11
        (0x086,  36, 36836), // V_CMPX_GE_F16_t16_e64_dpp_gfx11
        (0x086,  37, 36821), // V_CMPX_GE_F16_fake16_e64_dpp_gfx11
        (0x086,  38, 36834), // V_CMPX_GE_F16_t16_e64_dpp8_gfx11
        (0x086,  39, 36819), // V_CMPX_GE_F16_fake16_e64_dpp8_gfx11
        (0x087,  34, 38140), // V_CMPX_O_F16_t16_e64_gfx11
        (0x087,  35, 38125), // V_CMPX_O_F16_fake16_e64_gfx11
        (0x087,  36, 38138), // V_CMPX_O_F16_t16_e64_dpp_gfx11
        (0x087,  37, 38123), // V_CMPX_O_F16_fake16_e64_dpp_gfx11
        (0x087,  38, 38136), // V_CMPX_O_F16_t16_e64_dpp8_gfx11
        (0x087,  39, 38121), // V_CMPX_O_F16_fake16_e64_dpp8_gfx11
        (0x088,  34, 38298), // V_CMPX_U_F16_t16_e64_gfx11
        (0x088,  35, 38283), // V_CMPX_U_F16_fake16_e64_gfx11
        (0x088,  36, 38296), // V_CMPX_U_F16_t16_e64_dpp_gfx11
        (0x088,  37, 38281), // V_CMPX_U_F16_fake16_e64_dpp_gfx11
        (0x088,  38, 38294), // V_CMPX_U_F16_t16_e64_dpp8_gfx11
        (0x088,  39, 38279), // V_CMPX_U_F16_fake16_e64_dpp8_gfx11
        (0x089,  34, 37830), // V_CMPX_NGE_F16_t16_e64_gfx11
        (0x089,  35, 37815), // V_CMPX_NGE_F16_fake16_e64_gfx11
        (0x089,  36, 37828), // V_CMPX_NGE_F16_t16_e64_dpp_gfx11
        (0x089,  37, 37813), // V_CMPX_NGE_F16_fake16_e64_dpp_gfx11
        (0x089,  38, 37826), // V_CMPX_NGE_F16_t16_e64_dpp8_gfx11
        (0x089,  39, 37811), // V_CMPX_NGE_F16_fake16_e64_dpp8_gfx11
        (0x08a,  34, 38016), // V_CMPX_NLG_F16_t16_e64_gfx11
        (0x08a,  35, 38001), // V_CMPX_NLG_F16_fake16_e64_gfx11
        (0x08a,  36, 38014), // V_CMPX_NLG_F16_t16_e64_dpp_gfx11
        (0x08a,  37, 37999), // V_CMPX_NLG_F16_fake16_e64_dpp_gfx11
        (0x08a,  38, 38012), // V_CMPX_NLG_F16_t16_e64_dpp8_gfx11
        (0x08a,  39, 37997), // V_CMPX_NLG_F16_fake16_e64_dpp8_gfx11
        (0x08b,  34, 37892), // V_CMPX_NGT_F16_t16_e64_gfx11
        (0x08b,  35, 37877), // V_CMPX_NGT_F16_fake16_e64_gfx11
        (0x08b,  36, 37890), // V_CMPX_NGT_F16_t16_e64_dpp_gfx11
        (0x08b,  37, 37875), // V_CMPX_NGT_F16_fake16_e64_dpp_gfx11
        (0x08b,  38, 37888), // V_CMPX_NGT_F16_t16_e64_dpp8_gfx11
        (0x08b,  39, 37873), // V_CMPX_NGT_F16_fake16_e64_dpp8_gfx11
        (0x08c,  34, 37954), // V_CMPX_NLE_F16_t16_e64_gfx11
        (0x08c,  35, 37939), // V_CMPX_NLE_F16_fake16_e64_gfx11
        (0x08c,  36, 37952), // V_CMPX_NLE_F16_t16_e64_dpp_gfx11
        (0x08c,  37, 37937), // V_CMPX_NLE_F16_fake16_e64_dpp_gfx11
        (0x08c,  38, 37950), // V_CMPX_NLE_F16_t16_e64_dpp8_gfx11
        (0x08c,  39, 37935), // V_CMPX_NLE_F16_fake16_e64_dpp8_gfx11
        (0x08d,  34, 37644), // V_CMPX_NEQ_F16_t16_e64_gfx11
        (0x08d,  35, 37629), // V_CMPX_NEQ_F16_fake16_e64_gfx11
        (0x08d,  36, 37642), // V_CMPX_NEQ_F16_t16_e64_dpp_gfx11
        (0x08d,  37, 37627), // V_CMPX_NEQ_F16_fake16_e64_dpp_gfx11
        (0x08d,  38, 37640), // V_CMPX_NEQ_F16_t16_e64_dpp8_gfx11
        (0x08d,  39, 37625), // V_CMPX_NEQ_F16_fake16_e64_dpp8_gfx11
        (0x08e,  34, 38078), // V_CMPX_NLT_F16_t16_e64_gfx11
        (0x08e,  35, 38063), // V_CMPX_NLT_F16_fake16_e64_gfx11
        (0x08e,  36, 38076), // V_CMPX_NLT_F16_t16_e64_dpp_gfx11
        (0x08e,  37, 38061), // V_CMPX_NLT_F16_fake16_e64_dpp_gfx11
        (0x08e,  38, 38074), // V_CMPX_NLT_F16_t16_e64_dpp8_gfx11
        (0x08e,  39, 38059), // V_CMPX_NLT_F16_fake16_e64_dpp8_gfx11
        (0x08f,  34, 38206), // V_CMPX_T_F16_t16_e64_gfx11
        (0x08f,  35, 38200), // V_CMPX_T_F16_fake16_e64_gfx11
        (0x08f,  36, 38205), // V_CMPX_T_F16_t16_e64_dpp_gfx11
        (0x08f,  37, 38199), // V_CMPX_T_F16_fake16_e64_dpp_gfx11
        (0x08f,  38, 38204), // V_CMPX_T_F16_t16_e64_dpp8_gfx11
        (0x08f,  39, 38198), // V_CMPX_T_F16_fake16_e64_dpp8_gfx11
        (0x090,  35, 36741), // V_CMPX_F_F32_e64_gfx11
        (0x090,  37, 36739), // V_CMPX_F_F32_e64_dpp_gfx11
        (0x090,  39, 36738), // V_CMPX_F_F32_e64_dpp8_gfx11
        (0x091,  35, 37474), // V_CMPX_LT_F32_e64_gfx11
        (0x091,  37, 37471), // V_CMPX_LT_F32_e64_dpp_gfx11
        (0x091,  39, 37469), // V_CMPX_LT_F32_e64_dpp8_gfx11
        (0x092,  35, 36572), // V_CMPX_EQ_F32_e64_gfx11
        (0x092,  37, 36569), // V_CMPX_EQ_F32_e64_dpp_gfx11
        (0x092,  39, 36567), // V_CMPX_EQ_F32_e64_dpp8_gfx11
        (0x093,  35, 37226), // V_CMPX_LE_F32_e64_gfx11
        (0x093,  37, 37223), // V_CMPX_LE_F32_e64_dpp_gfx11
        (0x093,  39, 37221), // V_CMPX_LE_F32_e64_dpp8_gfx11
        (0x094,  35, 37040), // V_CMPX_GT_F32_e64_gfx11
        (0x094,  37, 37037), // V_CMPX_GT_F32_e64_dpp_gfx11
        (0x094,  39, 37035), // V_CMPX_GT_F32_e64_dpp8_gfx11
        (0x095,  35, 37412), // V_CMPX_LG_F32_e64_gfx11
        (0x095,  37, 37409), // V_CMPX_LG_F32_e64_dpp_gfx11
        (0x095,  39, 37407), // V_CMPX_LG_F32_e64_dpp8_gfx11
        (0x096,  35, 36854), // V_CMPX_GE_F32_e64_gfx11
        (0x096,  37, 36851), // V_CMPX_GE_F32_e64_dpp_gfx11
        (0x096,  39, 36849), // V_CMPX_GE_F32_e64_dpp8_gfx11
        (0x097,  35, 38156), // V_CMPX_O_F32_e64_gfx11
        (0x097,  37, 38153), // V_CMPX_O_F32_e64_dpp_gfx11
        (0x097,  39, 38151), // V_CMPX_O_F32_e64_dpp8_gfx11
        (0x098,  35, 38314), // V_CMPX_U_F32_e64_gfx11
        (0x098,  37, 38311), // V_CMPX_U_F32_e64_dpp_gfx11
        (0x098,  39, 38309), // V_CMPX_U_F32_e64_dpp8_gfx11
        (0x099,  35, 37846), // V_CMPX_NGE_F32_e64_gfx11
        (0x099,  37, 37843), // V_CMPX_NGE_F32_e64_dpp_gfx11
        (0x099,  39, 37841), // V_CMPX_NGE_F32_e64_dpp8_gfx11
        (0x09a,  35, 38032), // V_CMPX_NLG_F32_e64_gfx11
        (0x09a,  37, 38029), // V_CMPX_NLG_F32_e64_dpp_gfx11
        (0x09a,  39, 38027), // V_CMPX_NLG_F32_e64_dpp8_gfx11
        (0x09b,  35, 37908), // V_CMPX_NGT_F32_e64_gfx11
        (0x09b,  37, 37905), // V_CMPX_NGT_F32_e64_dpp_gfx11
        (0x09b,  39, 37903), // V_CMPX_NGT_F32_e64_dpp8_gfx11
        (0x09c,  35, 37970), // V_CMPX_NLE_F32_e64_gfx11
        (0x09c,  37, 37967), // V_CMPX_NLE_F32_e64_dpp_gfx11
        (0x09c,  39, 37965), // V_CMPX_NLE_F32_e64_dpp8_gfx11
        (0x09d,  35, 37660), // V_CMPX_NEQ_F32_e64_gfx11
        (0x09d,  37, 37657), // V_CMPX_NEQ_F32_e64_dpp_gfx11
        (0x09d,  39, 37655), // V_CMPX_NEQ_F32_e64_dpp8_gfx11
        (0x09e,  35, 38094), // V_CMPX_NLT_F32_e64_gfx11
        (0x09e,  37, 38091), // V_CMPX_NLT_F32_e64_dpp_gfx11
        (0x09e,  39, 38089), // V_CMPX_NLT_F32_e64_dpp8_gfx11
        (0x09f,  35, 38212), // V_CMPX_T_F32_e64_gfx11
        (0x09f,  37, 38211), // V_CMPX_T_F32_e64_dpp_gfx11
        (0x09f,  39, 38210), // V_CMPX_T_F32_e64_dpp8_gfx11
        (0x0a0,  35, 36752), // V_CMPX_F_F64_e64_gfx11
        (0x0a1,  35, 37487), // V_CMPX_LT_F64_e64_gfx11
        (0x0a2,  35, 36585), // V_CMPX_EQ_F64_e64_gfx11
        (0x0a3,  35, 37239), // V_CMPX_LE_F64_e64_gfx11
        (0x0a4,  35, 37053), // V_CMPX_GT_F64_e64_gfx11
        (0x0a5,  35, 37425), // V_CMPX_LG_F64_e64_gfx11
        (0x0a6,  35, 36867), // V_CMPX_GE_F64_e64_gfx11
        (0x0a7,  35, 38169), // V_CMPX_O_F64_e64_gfx11
        (0x0a8,  35, 38327), // V_CMPX_U_F64_e64_gfx11
        (0x0a9,  35, 37859), // V_CMPX_NGE_F64_e64_gfx11
        (0x0aa,  35, 38045), // V_CMPX_NLG_F64_e64_gfx11
        (0x0ab,  35, 37921), // V_CMPX_NGT_F64_e64_gfx11
        (0x0ac,  35, 37983), // V_CMPX_NLE_F64_e64_gfx11
        (0x0ad,  35, 37673), // V_CMPX_NEQ_F64_e64_gfx11
        (0x0ae,  35, 38107), // V_CMPX_NLT_F64_e64_gfx11
        (0x0af,  35, 38214), // V_CMPX_T_F64_e64_gfx11
        (0x0b1,  40, 37520), // V_CMPX_LT_I16_t16_e64_gfx11
        (0x0b1,  41, 37505), // V_CMPX_LT_I16_fake16_e64_gfx11
        (0x0b1,  42, 37518), // V_CMPX_LT_I16_t16_e64_dpp_gfx11
        (0x0b1,  43, 37503), // V_CMPX_LT_I16_fake16_e64_dpp_gfx11
        (0x0b1,  44, 37516), // V_CMPX_LT_I16_t16_e64_dpp8_gfx11
        (0x0b1,  45, 37501), // V_CMPX_LT_I16_fake16_e64_dpp8_gfx11
        (0x0b2,  40, 36618), // V_CMPX_EQ_I16_t16_e64_gfx11
        (0x0b2,  41, 36603), // V_CMPX_EQ_I16_fake16_e64_gfx11
        (0x0b2,  42, 36616), // V_CMPX_EQ_I16_t16_e64_dpp_gfx11
        (0x0b2,  43, 36601), // V_CMPX_EQ_I16_fake16_e64_dpp_gfx11
        (0x0b2,  44, 36614), // V_CMPX_EQ_I16_t16_e64_dpp8_gfx11
        (0x0b2,  45, 36599), // V_CMPX_EQ_I16_fake16_e64_dpp8_gfx11
        (0x0b3,  40, 37272), // V_CMPX_LE_I16_t16_e64_gfx11
        (0x0b3,  41, 37257), // V_CMPX_LE_I16_fake16_e64_gfx11
        (0x0b3,  42, 37270), // V_CMPX_LE_I16_t16_e64_dpp_gfx11
        (0x0b3,  43, 37255), // V_CMPX_LE_I16_fake16_e64_dpp_gfx11
        (0x0b3,  44, 37268), // V_CMPX_LE_I16_t16_e64_dpp8_gfx11
        (0x0b3,  45, 37253), // V_CMPX_LE_I16_fake16_e64_dpp8_gfx11
        (0x0b4,  40, 37086), // V_CMPX_GT_I16_t16_e64_gfx11
        (0x0b4,  41, 37071), // V_CMPX_GT_I16_fake16_e64_gfx11
        (0x0b4,  42, 37084), // V_CMPX_GT_I16_t16_e64_dpp_gfx11
        (0x0b4,  43, 37069), // V_CMPX_GT_I16_fake16_e64_dpp_gfx11
        (0x0b4,  44, 37082), // V_CMPX_GT_I16_t16_e64_dpp8_gfx11
        (0x0b4,  45, 37067), // V_CMPX_GT_I16_fake16_e64_dpp8_gfx11
        (0x0b5,  40, 37706), // V_CMPX_NE_I16_t16_e64_gfx11
        (0x0b5,  41, 37691), // V_CMPX_NE_I16_fake16_e64_gfx11
        (0x0b5,  42, 37704), // V_CMPX_NE_I16_t16_e64_dpp_gfx11
        (0x0b5,  43, 37689), // V_CMPX_NE_I16_fake16_e64_dpp_gfx11
        (0x0b5,  44, 37702), // V_CMPX_NE_I16_t16_e64_dpp8_gfx11
        (0x0b5,  45, 37687), // V_CMPX_NE_I16_fake16_e64_dpp8_gfx11
        (0x0b6,  40, 36900), // V_CMPX_GE_I16_t16_e64_gfx11
        (0x0b6,  41, 36885), // V_CMPX_GE_I16_fake16_e64_gfx11
        (0x0b6,  42, 36898), // V_CMPX_GE_I16_t16_e64_dpp_gfx11
        (0x0b6,  43, 36883), // V_CMPX_GE_I16_fake16_e64_dpp_gfx11
        (0x0b6,  44, 36896), // V_CMPX_GE_I16_t16_e64_dpp8_gfx11
        (0x0b6,  45, 36881), // V_CMPX_GE_I16_fake16_e64_dpp8_gfx11
        (0x0b9,  40, 37582), // V_CMPX_LT_U16_t16_e64_gfx11
        (0x0b9,  41, 37567), // V_CMPX_LT_U16_fake16_e64_gfx11
        (0x0b9,  42, 37580), // V_CMPX_LT_U16_t16_e64_dpp_gfx11
        (0x0b9,  43, 37565), // V_CMPX_LT_U16_fake16_e64_dpp_gfx11
        (0x0b9,  44, 37578), // V_CMPX_LT_U16_t16_e64_dpp8_gfx11
        (0x0b9,  45, 37563), // V_CMPX_LT_U16_fake16_e64_dpp8_gfx11
        (0x0ba,  40, 36680), // V_CMPX_EQ_U16_t16_e64_gfx11
        (0x0ba,  41, 36665), // V_CMPX_EQ_U16_fake16_e64_gfx11
        (0x0ba,  42, 36678), // V_CMPX_EQ_U16_t16_e64_dpp_gfx11
        (0x0ba,  43, 36663), // V_CMPX_EQ_U16_fake16_e64_dpp_gfx11
        (0x0ba,  44, 36676), // V_CMPX_EQ_U16_t16_e64_dpp8_gfx11
        (0x0ba,  45, 36661), // V_CMPX_EQ_U16_fake16_e64_dpp8_gfx11
        (0x0bb,  40, 37334), // V_CMPX_LE_U16_t16_e64_gfx11
        (0x0bb,  41, 37319), // V_CMPX_LE_U16_fake16_e64_gfx11
        (0x0bb,  42, 37332), // V_CMPX_LE_U16_t16_e64_dpp_gfx11
        (0x0bb,  43, 37317), // V_CMPX_LE_U16_fake16_e64_dpp_gfx11
        (0x0bb,  44, 37330), // V_CMPX_LE_U16_t16_e64_dpp8_gfx11
        (0x0bb,  45, 37315), // V_CMPX_LE_U16_fake16_e64_dpp8_gfx11
        (0x0bc,  40, 37148), // V_CMPX_GT_U16_t16_e64_gfx11
        (0x0bc,  41, 37133), // V_CMPX_GT_U16_fake16_e64_gfx11
        (0x0bc,  42, 37146), // V_CMPX_GT_U16_t16_e64_dpp_gfx11
        (0x0bc,  43, 37131), // V_CMPX_GT_U16_fake16_e64_dpp_gfx11
        (0x0bc,  44, 37144), // V_CMPX_GT_U16_t16_e64_dpp8_gfx11
        (0x0bc,  45, 37129), // V_CMPX_GT_U16_fake16_e64_dpp8_gfx11
        (0x0bd,  40, 37768), // V_CMPX_NE_U16_t16_e64_gfx11
        (0x0bd,  41, 37753), // V_CMPX_NE_U16_fake16_e64_gfx11
        (0x0bd,  42, 37766), // V_CMPX_NE_U16_t16_e64_dpp_gfx11
        (0x0bd,  43, 37751), // V_CMPX_NE_U16_fake16_e64_dpp_gfx11
        (0x0bd,  44, 37764), // V_CMPX_NE_U16_t16_e64_dpp8_gfx11
        (0x0bd,  45, 37749), // V_CMPX_NE_U16_fake16_e64_dpp8_gfx11
        (0x0be,  40, 36962), // V_CMPX_GE_U16_t16_e64_gfx11
        (0x0be,  41, 36947), // V_CMPX_GE_U16_fake16_e64_gfx11
        (0x0be,  42, 36960), // V_CMPX_GE_U16_t16_e64_dpp_gfx11
        (0x0be,  43, 36945), // V_CMPX_GE_U16_fake16_e64_dpp_gfx11
        (0x0be,  44, 36958), // V_CMPX_GE_U16_t16_e64_dpp8_gfx11
        (0x0be,  45, 36943), // V_CMPX_GE_U16_fake16_e64_dpp8_gfx11
        (0x0c0,  41, 36768), // V_CMPX_F_I32_e64_gfx11
        (0x0c0,  43, 36766), // V_CMPX_F_I32_e64_dpp_gfx11
        (0x0c0,  45, 36765), // V_CMPX_F_I32_e64_dpp8_gfx11
        (0x0c1,  41, 37536), // V_CMPX_LT_I32_e64_gfx11
        (0x0c1,  43, 37533), // V_CMPX_LT_I32_e64_dpp_gfx11
        (0x0c1,  45, 37531), // V_CMPX_LT_I32_e64_dpp8_gfx11
        (0x0c2,  41, 36634), // V_CMPX_EQ_I32_e64_gfx11
        (0x0c2,  43, 36631), // V_CMPX_EQ_I32_e64_dpp_gfx11
        (0x0c2,  45, 36629), // V_CMPX_EQ_I32_e64_dpp8_gfx11
        (0x0c3,  41, 37288), // V_CMPX_LE_I32_e64_gfx11
        (0x0c3,  43, 37285), // V_CMPX_LE_I32_e64_dpp_gfx11
        (0x0c3,  45, 37283), // V_CMPX_LE_I32_e64_dpp8_gfx11
        (0x0c4,  41, 37102), // V_CMPX_GT_I32_e64_gfx11
        (0x0c4,  43, 37099), // V_CMPX_GT_I32_e64_dpp_gfx11
        (0x0c4,  45, 37097), // V_CMPX_GT_I32_e64_dpp8_gfx11
        (0x0c5,  41, 37722), // V_CMPX_NE_I32_e64_gfx11
        (0x0c5,  43, 37719), // V_CMPX_NE_I32_e64_dpp_gfx11
        (0x0c5,  45, 37717), // V_CMPX_NE_I32_e64_dpp8_gfx11
        (0x0c6,  41, 36916), // V_CMPX_GE_I32_e64_gfx11
        (0x0c6,  43, 36913), // V_CMPX_GE_I32_e64_dpp_gfx11
        (0x0c6,  45, 36911), // V_CMPX_GE_I32_e64_dpp8_gfx11
        (0x0c7,  41, 38228), // V_CMPX_T_I32_e64_gfx11
        (0x0c7,  43, 38226), // V_CMPX_T_I32_e64_dpp_gfx11
        (0x0c7,  45, 38225), // V_CMPX_T_I32_e64_dpp8_gfx11
        (0x0c8,  41, 36795), // V_CMPX_F_U32_e64_gfx11
        (0x0c8,  43, 36793), // V_CMPX_F_U32_e64_dpp_gfx11
        (0x0c8,  45, 36792), // V_CMPX_F_U32_e64_dpp8_gfx11
        (0x0c9,  41, 37598), // V_CMPX_LT_U32_e64_gfx11
        (0x0c9,  43, 37595), // V_CMPX_LT_U32_e64_dpp_gfx11
        (0x0c9,  45, 37593), // V_CMPX_LT_U32_e64_dpp8_gfx11
        (0x0ca,  41, 36696), // V_CMPX_EQ_U32_e64_gfx11
        (0x0ca,  43, 36693), // V_CMPX_EQ_U32_e64_dpp_gfx11
        (0x0ca,  45, 36691), // V_CMPX_EQ_U32_e64_dpp8_gfx11
        (0x0cb,  41, 37350), // V_CMPX_LE_U32_e64_gfx11
        (0x0cb,  43, 37347), // V_CMPX_LE_U32_e64_dpp_gfx11
        (0x0cb,  45, 37345), // V_CMPX_LE_U32_e64_dpp8_gfx11
        (0x0cc,  41, 37164), // V_CMPX_GT_U32_e64_gfx11
        (0x0cc,  43, 37161), // V_CMPX_GT_U32_e64_dpp_gfx11
        (0x0cc,  45, 37159), // V_CMPX_GT_U32_e64_dpp8_gfx11
        (0x0cd,  41, 37784), // V_CMPX_NE_U32_e64_gfx11
        (0x0cd,  43, 37781), // V_CMPX_NE_U32_e64_dpp_gfx11
        (0x0cd,  45, 37779), // V_CMPX_NE_U32_e64_dpp8_gfx11
        (0x0ce,  41, 36978), // V_CMPX_GE_U32_e64_gfx11
        (0x0ce,  43, 36975), // V_CMPX_GE_U32_e64_dpp_gfx11
        (0x0ce,  45, 36973), // V_CMPX_GE_U32_e64_dpp8_gfx11
        (0x0cf,  41, 38255), // V_CMPX_T_U32_e64_gfx11
        (0x0cf,  43, 38253), // V_CMPX_T_U32_e64_dpp_gfx11
        (0x0cf,  45, 38252), // V_CMPX_T_U32_e64_dpp8_gfx11
        (0x0d0,  41, 36779), // V_CMPX_F_I64_e64_gfx11
        (0x0d1,  41, 37549), // V_CMPX_LT_I64_e64_gfx11
        (0x0d2,  41, 36647), // V_CMPX_EQ_I64_e64_gfx11
        (0x0d3,  41, 37301), // V_CMPX_LE_I64_e64_gfx11
        (0x0d4,  41, 37115), // V_CMPX_GT_I64_e64_gfx11
        (0x0d5,  41, 37735), // V_CMPX_NE_I64_e64_gfx11
        (0x0d6,  41, 36929), // V_CMPX_GE_I64_e64_gfx11
        (0x0d7,  41, 38239), // V_CMPX_T_I64_e64_gfx11
        (0x0d8,  41, 36806), // V_CMPX_F_U64_e64_gfx11
        (0x0d9,  41, 37611), // V_CMPX_LT_U64_e64_gfx11
        (0x0da,  41, 36709), // V_CMPX_EQ_U64_e64_gfx11
        (0x0db,  41, 37363), // V_CMPX_LE_U64_e64_gfx11
        (0x0dc,  41, 37177), // V_CMPX_GT_U64_e64_gfx11
        (0x0dd,  41, 37797), // V_CMPX_NE_U64_e64_gfx11
        (0x0de,  41, 36991), // V_CMPX_GE_U64_e64_gfx11
        (0x0df,  41, 38266), // V_CMPX_T_U64_e64_gfx11
        (0x0fd,  40, 36494), // V_CMPX_CLASS_F16_t16_e64_gfx11
        (0x0fd,  46, 36479), // V_CMPX_CLASS_F16_fake16_e64_gfx11
        (0x0fd,  42, 36492), // V_CMPX_CLASS_F16_t16_e64_dpp_gfx11
        (0x0fd,  47, 36477), // V_CMPX_CLASS_F16_fake16_e64_dpp_gfx11
        (0x0fd,  44, 36490), // V_CMPX_CLASS_F16_t16_e64_dpp8_gfx11
        (0x0fd,  48, 36475), // V_CMPX_CLASS_F16_fake16_e64_dpp8_gfx11
        (0x0fe,  46, 36510), // V_CMPX_CLASS_F32_e64_gfx11
        (0x0fe,  47, 36507), // V_CMPX_CLASS_F32_e64_dpp_gfx11
        (0x0fe,  48, 36505), // V_CMPX_CLASS_F32_e64_dpp8_gfx11
        (0x0ff,  46, 36523), // V_CMPX_CLASS_F64_e64_gfx11
        (0x101,  52, 40926), // V_CNDMASK_B32_e64_gfx11
        (0x101,  53, 40923), // V_CNDMASK_B32_e64_dpp_gfx11
        (0x101,  54, 40921), // V_CNDMASK_B32_e64_dpp8_gfx11
        (0x103,  55, 35913), // V_ADD_F32_e64_gfx11
        (0x103,  56, 35910), // V_ADD_F32_e64_dpp_gfx11
        (0x103,  57, 35908), // V_ADD_F32_e64_dpp8_gfx11
        (0x104,  55, 46872), // V_SUB_F32_e64_gfx11
        (0x104,  56, 46869), // V_SUB_F32_e64_dpp_gfx11
        (0x104,  57, 46867), // V_SUB_F32_e64_dpp8_gfx11
        (0x105,  55, 46740), // V_SUBREV_F32_e64_gfx11
        (0x105,  56, 46737), // V_SUBREV_F32_e64_dpp_gfx11
        (0x105,  57, 46735), // V_SUBREV_F32_e64_dpp8_gfx11
        (0x106,  55, 43724), // V_FMAC_DX9_ZERO_F32_e64_gfx11
        (0x107,  55, 45561), // V_MUL_DX9_ZERO_F32_e64_gfx11
        (0x107,  56, 45559), // V_MUL_DX9_ZERO_F32_e64_dpp_gfx11
        (0x107,  57, 45557), // V_MUL_DX9_ZERO_F32_e64_dpp8_gfx11
        (0x108,  55, 45614), // V_MUL_F32_e64_gfx11
        (0x108,  56, 45611), // V_MUL_F32_e64_dpp_gfx11
        (0x108,  57, 45609), // V_MUL_F32_e64_dpp8_gfx11
        (0x109,  58, 45708), // V_MUL_I32_I24_e64_gfx11
        (0x109,  59, 45705), // V_MUL_I32_I24_e64_dpp_gfx11
        (0x109,  60, 45703), // V_MUL_I32_I24_e64_dpp8_gfx11
        (0x10a,  41, 45646), // V_MUL_HI_I32_I24_e64_gfx11
        (0x10a,  43, 45643), // V_MUL_HI_I32_I24_e64_dpp_gfx11
        (0x10a,  45, 45641), // V_MUL_HI_I32_I24_e64_dpp8_gfx11
        (0x10b,  58, 45773), // V_MUL_U32_U24_e64_gfx11
        (0x10b,  59, 45770), // V_MUL_U32_U24_e64_dpp_gfx11
        (0x10b,  60, 45768), // V_MUL_U32_U24_e64_dpp8_gfx11
        (0x10c,  41, 45677), // V_MUL_HI_U32_U24_e64_gfx11
        (0x10c,  43, 45674), // V_MUL_HI_U32_U24_e64_dpp_gfx11
        (0x10c,  45, 45672), // V_MUL_HI_U32_U24_e64_dpp8_gfx11
        (0x10f,  55, 45279), // V_MIN_F32_e64_gfx11
        (0x10f,  56, 45277), // V_MIN_F32_e64_dpp_gfx11
        (0x10f,  57, 45276), // V_MIN_F32_e64_dpp8_gfx11
        (0x110,  55, 44680), // V_MAX_F32_e64_gfx11
        (0x110,  56, 44678), // V_MAX_F32_e64_dpp_gfx11
        (0x110,  57, 44677), // V_MAX_F32_e64_dpp8_gfx11
        (0x111,  41, 45324), // V_MIN_I32_e64_gfx11
        (0x111,  43, 45321), // V_MIN_I32_e64_dpp_gfx11
        (0x111,  45, 45319), // V_MIN_I32_e64_dpp8_gfx11
        (0x112,  41, 44725), // V_MAX_I32_e64_gfx11
        (0x112,  43, 44722), // V_MAX_I32_e64_dpp_gfx11
        (0x112,  45, 44720), // V_MAX_I32_e64_dpp8_gfx11
        (0x113,  41, 45392), // V_MIN_U32_e64_gfx11
        (0x113,  43, 45389), // V_MIN_U32_e64_dpp_gfx11
        (0x113,  45, 45387), // V_MIN_U32_e64_dpp8_gfx11
        (0x114,  41, 44793), // V_MAX_U32_e64_gfx11
        (0x114,  43, 44790), // V_MAX_U32_e64_dpp_gfx11
        (0x114,  45, 44788), // V_MAX_U32_e64_dpp8_gfx11
        (0x118,  41, 44294), // V_LSHLREV_B32_e64_gfx11
        (0x118,  43, 44291), // V_LSHLREV_B32_e64_dpp_gfx11
        (0x118,  45, 44289), // V_LSHLREV_B32_e64_dpp8_gfx11
        (0x119,  41, 44365), // V_LSHRREV_B32_e64_gfx11
        (0x119,  43, 44362), // V_LSHRREV_B32_e64_dpp_gfx11
        (0x119,  45, 44360), // V_LSHRREV_B32_e64_dpp8_gfx11
        (0x11a,  41, 36130), // V_ASHRREV_I32_e64_gfx11
        (0x11a,  43, 36127), // V_ASHRREV_I32_e64_dpp_gfx11
        (0x11a,  45, 36125), // V_ASHRREV_I32_e64_dpp8_gfx11
        (0x11b,  41, 36080), // V_AND_B32_e64_gfx11
        (0x11b,  43, 36077), // V_AND_B32_e64_dpp_gfx11
        (0x11b,  45, 36075), // V_AND_B32_e64_dpp8_gfx11
        (0x11c,  41, 45883), // V_OR_B32_e64_gfx11
        (0x11c,  43, 45880), // V_OR_B32_e64_dpp_gfx11
        (0x11c,  45, 45878), // V_OR_B32_e64_dpp8_gfx11
        (0x11d,  41, 47271), // V_XOR_B32_e64_gfx11
        (0x11d,  43, 47268), // V_XOR_B32_e64_dpp_gfx11
        (0x11d,  45, 47266), // V_XOR_B32_e64_dpp8_gfx11
        (0x11e,  41, 47229), // V_XNOR_B32_e64_gfx11
        (0x11e,  43, 47226), // V_XNOR_B32_e64_dpp_gfx11
        (0x11e,  45, 47224), // V_XNOR_B32_e64_dpp8_gfx11
        (0x120,  61, 35846), // V_ADD_CO_CI_U32_e64_gfx11
        (0x120,  62, 35843), // V_ADD_CO_CI_U32_e64_dpp_gfx11
        (0x120,  63, 35841), // V_ADD_CO_CI_U32_e64_dpp8_gfx11
        (0x121,  61, 46805), // V_SUB_CO_CI_U32_e64_gfx11
        (0x121,  62, 46802), // V_SUB_CO_CI_U32_e64_dpp_gfx11
        (0x121,  63, 46800), // V_SUB_CO_CI_U32_e64_dpp8_gfx11
        (0x122,  61, 46673), // V_SUBREV_CO_CI_U32_e64_gfx11
        (0x122,  62, 46670), // V_SUBREV_CO_CI_U32_e64_dpp_gfx11
        (0x122,  63, 46668), // V_SUBREV_CO_CI_U32_e64_dpp8_gfx11
        (0x125,  58, 35999), // V_ADD_NC_U32_e64_gfx11
        (0x125,  59, 35996), // V_ADD_NC_U32_e64_dpp_gfx11
        (0x125,  60, 35994), // V_ADD_NC_U32_e64_dpp8_gfx11
        (0x126,  58, 46930), // V_SUB_NC_U32_e64_gfx11
        (0x126,  59, 46927), // V_SUB_NC_U32_e64_dpp_gfx11
        (0x126,  60, 46925), // V_SUB_NC_U32_e64_dpp8_gfx11
        (0x127,  58, 46763), // V_SUBREV_NC_U32_e64_gfx11
        (0x127,  59, 46760), // V_SUBREV_NC_U32_e64_dpp_gfx11
        (0x127,  60, 46758), // V_SUBREV_NC_U32_e64_dpp8_gfx11
        (0x12b,  55, 43769), // V_FMAC_F32_e64_gfx11
        (0x12b,  56, 43766), // V_FMAC_F32_e64_dpp_gfx11
        (0x12b,  57, 43764), // V_FMAC_F32_e64_dpp8_gfx11
        (0x12f,  55, 41861), // V_CVT_PK_RTZ_F16_F32_e64_gfx11
        (0x12f,  56, 41859), // V_CVT_PK_RTZ_F16_F32_e64_dpp_gfx11
        (0x12f,  57, 41857), // V_CVT_PK_RTZ_F16_F32_e64_dpp8_gfx11
        (0x132,  64, 35894), // V_ADD_F16_t16_e64_gfx11
        (0x132,  55, 35879), // V_ADD_F16_fake16_e64_gfx11
        (0x132,  65, 35892), // V_ADD_F16_t16_e64_dpp_gfx11
        (0x132,  56, 35877), // V_ADD_F16_fake16_e64_dpp_gfx11
        (0x132,  66, 35890), // V_ADD_F16_t16_e64_dpp8_gfx11
        (0x132,  57, 35875), // V_ADD_F16_fake16_e64_dpp8_gfx11
        (0x133,  64, 46853), // V_SUB_F16_t16_e64_gfx11
        (0x133,  55, 46838), // V_SUB_F16_fake16_e64_gfx11
        (0x133,  65, 46851), // V_SUB_F16_t16_e64_dpp_gfx11
        (0x133,  56, 46836), // V_SUB_F16_fake16_e64_dpp_gfx11
        (0x133,  66, 46849), // V_SUB_F16_t16_e64_dpp8_gfx11
        (0x133,  57, 46834), // V_SUB_F16_fake16_e64_dpp8_gfx11
        (0x134,  64, 46721), // V_SUBREV_F16_t16_e64_gfx11
        (0x134,  55, 46706), // V_SUBREV_F16_fake16_e64_gfx11
        (0x134,  65, 46719), // V_SUBREV_F16_t16_e64_dpp_gfx11
        (0x134,  56, 46704), // V_SUBREV_F16_fake16_e64_dpp_gfx11
        (0x134,  66, 46717), // V_SUBREV_F16_t16_e64_dpp8_gfx11
        (0x134,  57, 46702), // V_SUBREV_F16_fake16_e64_dpp8_gfx11
        (0x135,  64, 45595), // V_MUL_F16_t16_e64_gfx11
        (0x135,  55, 45580), // V_MUL_F16_fake16_e64_gfx11
        (0x135,  65, 45593), // V_MUL_F16_t16_e64_dpp_gfx11
        (0x135,  56, 45578), // V_MUL_F16_fake16_e64_dpp_gfx11
        (0x135,  66, 45591), // V_MUL_F16_t16_e64_dpp8_gfx11
        (0x135,  57, 45576), // V_MUL_F16_fake16_e64_dpp8_gfx11
        (0x136,  64, 43751), // V_FMAC_F16_t16_e64_gfx11
        (0x136,  55, 43739), // V_FMAC_F16_fake16_e64_gfx11
        (0x136,  65, 43749), // V_FMAC_F16_t16_e64_dpp_gfx11
        (0x136,  56, 43737), // V_FMAC_F16_fake16_e64_dpp_gfx11
        (0x136,  66, 43747), // V_FMAC_F16_t16_e64_dpp8_gfx11
        (0x136,  57, 43735), // V_FMAC_F16_fake16_e64_dpp8_gfx11
        (0x139,  64, 44657), // V_MAX_F16V_MAX_F16_t16_e64_gfx11
        (0x139,  55, 44651), // V_MAX_F16V_MAX_F16_fake16_e64_gfx11
        (0x139,  65, 44656), // V_MAX_F16V_MAX_F16_t16_e64_dpp_gfx11
        (0x139,  56, 44650), // V_MAX_F16V_MAX_F16_fake16_e64_dpp_gfx11
        (0x139,  66, 44655), // V_MAX_F16V_MAX_F16_t16_e64_dpp8_gfx11
        (0x139,  57, 44649), // V_MAX_F16V_MAX_F16_fake16_e64_dpp8_gfx11
        (0x13a,  64, 45256), // V_MIN_F16V_MIN_F16_t16_e64_gfx11
        (0x13a,  55, 45250), // V_MIN_F16V_MIN_F16_fake16_e64_gfx11
        (0x13a,  65, 45255), // V_MIN_F16V_MIN_F16_t16_e64_dpp_gfx11
        (0x13a,  56, 45249), // V_MIN_F16V_MIN_F16_fake16_e64_dpp_gfx11
        (0x13a,  66, 45254), // V_MIN_F16V_MIN_F16_t16_e64_dpp8_gfx11
        (0x13a,  57, 45248), // V_MIN_F16V_MIN_F16_fake16_e64_dpp8_gfx11
        (0x13b,  64, 44152), // V_LDEXP_F16_t16_e64_gfx11
        (0x13b,  55, 44137), // V_LDEXP_F16_fake16_e64_gfx11
        (0x13b,  65, 44150), // V_LDEXP_F16_t16_e64_dpp_gfx11
        (0x13b,  56, 44135), // V_LDEXP_F16_fake16_e64_dpp_gfx11
        (0x13b,  66, 44148), // V_LDEXP_F16_t16_e64_dpp8_gfx11
        (0x13b,  57, 44133), // V_LDEXP_F16_fake16_e64_dpp8_gfx11
        (0x180,  67, 45791), // V_NOP_e64_gfx11
        (0x181,  68, 45510), // V_MOV_B32_e64_gfx11
        (0x181,  69, 45507), // V_MOV_B32_e64_dpp_gfx11
        (0x181,  70, 45505), // V_MOV_B32_e64_dpp8_gfx11
        (0x183,  71, 41552), // V_CVT_I32_F64_e64_gfx11
        (0x184,  72, 41444), // V_CVT_F64_I32_e64_gfx11
        (0x185,  72, 41295), // V_CVT_F32_I32_e64_gfx11
        (0x185,  73, 41292), // V_CVT_F32_I32_e64_dpp_gfx11
        (0x185,  74, 41290), // V_CVT_F32_I32_e64_dpp8_gfx11
        (0x186,  72, 41319), // V_CVT_F32_U32_e64_gfx11
        (0x186,  73, 41316), // V_CVT_F32_U32_e64_dpp_gfx11
        (0x186,  74, 41314), // V_CVT_F32_U32_e64_dpp8_gfx11
        (0x187,  71, 42082), // V_CVT_U32_F32_e64_gfx11
        (0x187,  75, 42079), // V_CVT_U32_F32_e64_dpp_gfx11
        (0x187,  76, 42077), // V_CVT_U32_F32_e64_dpp8_gfx11
        (0x188,  71, 41536), // V_CVT_I32_F32_e64_gfx11
        (0x188,  75, 41533), // V_CVT_I32_F32_e64_dpp_gfx11
        (0x188,  76, 41531), // V_CVT_I32_F32_e64_dpp8_gfx11
        (0x18a,  77, 41087), // V_CVT_F16_F32V_CVT_F16_F32_t16_e64_gfx11
        (0x18a,  71, 41075), // V_CVT_F16_F32V_CVT_F16_F32_fake16_e64_gfx11
        (0x18a,  78, 41085), // V_CVT_F16_F32V_CVT_F16_F32_t16_e64_dpp_gfx11
        (0x18a,  75, 41073), // V_CVT_F16_F32V_CVT_F16_F32_fake16_e64_dpp_gfx11
        (0x18a,  79, 41083), // V_CVT_F16_F32V_CVT_F16_F32_t16_e64_dpp8_gfx11
        (0x18a,  76, 41071), // V_CVT_F16_F32V_CVT_F16_F32_fake16_e64_dpp8_gfx11
        (0x18b,  77, 41229), // V_CVT_F32_F16V_CVT_F32_F16_t16_e64_gfx11
        (0x18b,  71, 41217), // V_CVT_F32_F16V_CVT_F32_F16_fake16_e64_gfx11
        (0x18b,  78, 41227), // V_CVT_F32_F16V_CVT_F32_F16_t16_e64_dpp_gfx11
        (0x18b,  75, 41215), // V_CVT_F32_F16V_CVT_F32_F16_fake16_e64_dpp_gfx11
        (0x18b,  79, 41225), // V_CVT_F32_F16V_CVT_F32_F16_t16_e64_dpp8_gfx11
        (0x18b,  76, 41213), // V_CVT_F32_F16V_CVT_F32_F16_fake16_e64_dpp8_gfx11
        (0x18c,  80, 41590), // V_CVT_NEAREST_I32_F32_e64_gfx11
        (0x18c,  81, 41588), // V_CVT_NEAREST_I32_F32_e64_dpp_gfx11
        (0x18c,  82, 41586), // V_CVT_NEAREST_I32_F32_e64_dpp8_gfx11
        (0x18d,  80, 41471), // V_CVT_FLOOR_I32_F32_e64_gfx11
        (0x18d,  81, 41469), // V_CVT_FLOOR_I32_F32_e64_dpp_gfx11
        (0x18d,  82, 41467), // V_CVT_FLOOR_I32_F32_e64_dpp8_gfx11
        (0x18e,  72, 41677), // V_CVT_OFF_F32_I4_e64_gfx11
        (0x18e,  73, 41674), // V_CVT_OFF_F32_I4_e64_dpp_gfx11
        (0x18e,  74, 41672), // V_CVT_OFF_F32_I4_e64_dpp8_gfx11
        (0x18f,  71, 41252), // V_CVT_F32_F64_e64_gfx11
        (0x190,  71, 41431), // V_CVT_F64_F32_e64_gfx11
        (0x191,  72, 41343), // V_CVT_F32_UBYTE0_e64_gfx11
        (0x191,  73, 41340), // V_CVT_F32_UBYTE0_e64_dpp_gfx11
        (0x191,  74, 41338), // V_CVT_F32_UBYTE0_e64_dpp8_gfx11
        (0x192,  72, 41367), // V_CVT_F32_UBYTE1_e64_gfx11
        (0x192,  73, 41364), // V_CVT_F32_UBYTE1_e64_dpp_gfx11
        (0x192,  74, 41362), // V_CVT_F32_UBYTE1_e64_dpp8_gfx11
        (0x193,  72, 41391), // V_CVT_F32_UBYTE2_e64_gfx11
        (0x193,  73, 41388), // V_CVT_F32_UBYTE2_e64_dpp_gfx11
        (0x193,  74, 41386), // V_CVT_F32_UBYTE2_e64_dpp8_gfx11
        (0x194,  72, 41415), // V_CVT_F32_UBYTE3_e64_gfx11
        (0x194,  73, 41412), // V_CVT_F32_UBYTE3_e64_dpp_gfx11
        (0x194,  74, 41410), // V_CVT_F32_UBYTE3_e64_dpp8_gfx11
        (0x195,  71, 42098), // V_CVT_U32_F64_e64_gfx11
        (0x196,  72, 41457), // V_CVT_F64_U32_e64_gfx11
        (0x197,  71, 47107), // V_TRUNC_F64_e64_gfx11
        (0x198,  71, 36303), // V_CEIL_F64_e64_gfx11
        (0x199,  71, 46259), // V_RNDNE_F64_e64_gfx11
        (0x19a,  71, 43709), // V_FLOOR_F64_e64_gfx11
        (0x19b,  67, 45940), // V_PIPEFLUSH_e64_gfx11
        (0x19c,  83, 45491), // V_MOV_B16_t16_e64_gfx11
        (0x19c,  84, 45489), // V_MOV_B16_t16_e64_dpp_gfx11
        (0x19c,  85, 45487), // V_MOV_B16_t16_e64_dpp8_gfx11
        (0x1a0,  71, 43911), // V_FRACT_F32_e64_gfx11
        (0x1a0,  75, 43908), // V_FRACT_F32_e64_dpp_gfx11
        (0x1a0,  76, 43906), // V_FRACT_F32_e64_dpp8_gfx11
        (0x1a1,  71, 47091), // V_TRUNC_F32_e64_gfx11
        (0x1a1,  75, 47088), // V_TRUNC_F32_e64_dpp_gfx11
        (0x1a1,  76, 47086), // V_TRUNC_F32_e64_dpp8_gfx11
        (0x1a2,  71, 36287), // V_CEIL_F32_e64_gfx11
        (0x1a2,  75, 36284), // V_CEIL_F32_e64_dpp_gfx11
        (0x1a2,  76, 36282), // V_CEIL_F32_e64_dpp8_gfx11
        (0x1a3,  71, 46243), // V_RNDNE_F32_e64_gfx11
        (0x1a3,  75, 46240), // V_RNDNE_F32_e64_dpp_gfx11
        (0x1a3,  76, 46238), // V_RNDNE_F32_e64_dpp8_gfx11
        (0x1a4,  71, 43693), // V_FLOOR_F32_e64_gfx11
        (0x1a4,  75, 43690), // V_FLOOR_F32_e64_dpp_gfx11
        (0x1a4,  76, 43688), // V_FLOOR_F32_e64_dpp8_gfx11
        (0x1a5,  71, 43592), // V_EXP_F32_e64_gfx11
        (0x1a5,  75, 43589), // V_EXP_F32_e64_dpp_gfx11
        (0x1a5,  76, 43587), // V_EXP_F32_e64_dpp8_gfx11
        (0x1a7,  71, 44245), // V_LOG_F32_e64_gfx11
        (0x1a7,  75, 44242), // V_LOG_F32_e64_dpp_gfx11
        (0x1a7,  76, 44240), // V_LOG_F32_e64_dpp8_gfx11
        (0x1aa,  71, 46138), // V_RCP_F32_e64_gfx11
        (0x1aa,  75, 46135), // V_RCP_F32_e64_dpp_gfx11
        (0x1aa,  76, 46133), // V_RCP_F32_e64_dpp8_gfx11
        (0x1ab,  71, 46173), // V_RCP_IFLAG_F32_e64_gfx11
        (0x1ab,  75, 46170), // V_RCP_IFLAG_F32_e64_dpp_gfx11
        (0x1ab,  76, 46168), // V_RCP_IFLAG_F32_e64_dpp8_gfx11
        (0x1ae,  71, 46330), // V_RSQ_F32_e64_gfx11
        (0x1ae,  75, 46327), // V_RSQ_F32_e64_dpp_gfx11
        (0x1ae,  76, 46325), // V_RSQ_F32_e64_dpp8_gfx11
        (0x1af,  71, 46152), // V_RCP_F64_e64_gfx11
        (0x1b1,  71, 46344), // V_RSQ_F64_e64_gfx11
        (0x1b3,  71, 46609), // V_SQRT_F32_e64_gfx11
        (0x1b3,  75, 46606), // V_SQRT_F32_e64_dpp_gfx11
        (0x1b3,  76, 46604), // V_SQRT_F32_e64_dpp8_gfx11
        (0x1b4,  71, 46623), // V_SQRT_F64_e64_gfx11
        (0x1b5,  71, 46511), // V_SIN_F32_e64_gfx11
        (0x1b5,  75, 46508), // V_SIN_F32_e64_dpp_gfx11
        (0x1b5,  76, 46506), // V_SIN_F32_e64_dpp8_gfx11
        (0x1b6,  71, 40998), // V_COS_F32_e64_gfx11
        (0x1b6,  75, 40995), // V_COS_F32_e64_dpp_gfx11
        (0x1b6,  76, 40993), // V_COS_F32_e64_dpp8_gfx11
        (0x1b7,  68, 45839), // V_NOT_B32_e64_gfx11
        (0x1b7,  69, 45836), // V_NOT_B32_e64_dpp_gfx11
        (0x1b7,  70, 45834), // V_NOT_B32_e64_dpp8_gfx11
        (0x1b8,  68, 36218), // V_BFREV_B32_e64_gfx11
        (0x1b8,  69, 36215), // V_BFREV_B32_e64_dpp_gfx11
        (0x1b8,  70, 36213), // V_BFREV_B32_e64_dpp8_gfx11
        (0x1b9,  68, 36335), // V_CLZ_I32_U32_e64_gfx11
        (0x1b9,  69, 36333), // V_CLZ_I32_U32_e64_dpp_gfx11
        (0x1b9,  70, 36331), // V_CLZ_I32_U32_e64_dpp8_gfx11
        (0x1ba,  68, 41015), // V_CTZ_I32_B32_e64_gfx11
        (0x1ba,  69, 41013), // V_CTZ_I32_B32_e64_dpp_gfx11
        (0x1ba,  70, 41011), // V_CTZ_I32_B32_e64_dpp8_gfx11
        (0x1bb,  68, 36323), // V_CLS_I32_e64_gfx11
        (0x1bb,  69, 36321), // V_CLS_I32_e64_dpp_gfx11
        (0x1bb,  70, 36319), // V_CLS_I32_e64_dpp8_gfx11
        (0x1bc,  71, 43998), // V_FREXP_EXP_I32_F64_e64_gfx11
        (0x1bd,  71, 44069), // V_FREXP_MANT_F64_e64_gfx11
        (0x1be,  71, 43927), // V_FRACT_F64_e64_gfx11
        (0x1bf,  80, 43982), // V_FREXP_EXP_I32_F32_e64_gfx11
        (0x1bf,  81, 43979), // V_FREXP_EXP_I32_F32_e64_dpp_gfx11
        (0x1bf,  82, 43977), // V_FREXP_EXP_I32_F32_e64_dpp8_gfx11
        (0x1c0,  71, 44053), // V_FREXP_MANT_F32_e64_gfx11
        (0x1c0,  75, 44050), // V_FREXP_MANT_F32_e64_dpp_gfx11
        (0x1c0,  76, 44048), // V_FREXP_MANT_F32_e64_dpp8_gfx11
        (0x1c2,  68, 45417), // V_MOVRELD_B32_e64_gfx11
        (0x1c2,  69, 45414), // V_MOVRELD_B32_e64_dpp_gfx11
        (0x1c2,  70, 45412), // V_MOVRELD_B32_e64_dpp8_gfx11
        (0x1c3,  68, 45476), // V_MOVRELS_B32_e64_gfx11
        (0x1c3,  69, 45473), // V_MOVRELS_B32_e64_dpp_gfx11
        (0x1c3,  70, 45471), // V_MOVRELS_B32_e64_dpp8_gfx11
        (0x1c4,  68, 45455), // V_MOVRELSD_B32_e64_gfx11
        (0x1c4,  69, 45452), // V_MOVRELSD_B32_e64_dpp_gfx11
        (0x1c4,  70, 45450), // V_MOVRELSD_B32_e64_dpp8_gfx11
        (0x1c8,  68, 45436), // V_MOVRELSD_2_B32_e64_gfx11
        (0x1c8,  69, 45433), // V_MOVRELSD_2_B32_e64_dpp_gfx11
        (0x1c8,  70, 45431), // V_MOVRELSD_2_B32_e64_dpp8_gfx11
        (0x1d0,  77, 41169), // V_CVT_F16_U16V_CVT_F16_U16_t16_e64_gfx11
        (0x1d0,  72, 41157), // V_CVT_F16_U16V_CVT_F16_U16_fake16_e64_gfx11
        (0x1d0,  78, 41167), // V_CVT_F16_U16V_CVT_F16_U16_t16_e64_dpp_gfx11
        (0x1d0,  73, 41155), // V_CVT_F16_U16V_CVT_F16_U16_fake16_e64_dpp_gfx11
        (0x1d0,  79, 41165), // V_CVT_F16_U16V_CVT_F16_U16_t16_e64_dpp8_gfx11
        (0x1d0,  74, 41153), // V_CVT_F16_U16V_CVT_F16_U16_fake16_e64_dpp8_gfx11
        (0x1d1,  77, 41135), // V_CVT_F16_I16V_CVT_F16_I16_t16_e64_gfx11
        (0x1d1,  72, 41123), // V_CVT_F16_I16V_CVT_F16_I16_fake16_e64_gfx11
        (0x1d1,  78, 41133), // V_CVT_F16_I16V_CVT_F16_I16_t16_e64_dpp_gfx11
        (0x1d1,  73, 41121), // V_CVT_F16_I16V_CVT_F16_I16_fake16_e64_dpp_gfx11
        (0x1d1,  79, 41131), // V_CVT_F16_I16V_CVT_F16_I16_t16_e64_dpp8_gfx11
        (0x1d1,  74, 41119), // V_CVT_F16_I16V_CVT_F16_I16_fake16_e64_dpp8_gfx11
        (0x1d2,  77, 42053), // V_CVT_U16_F16V_CVT_U16_F16_t16_e64_gfx11
        (0x1d2,  71, 42041), // V_CVT_U16_F16V_CVT_U16_F16_fake16_e64_gfx11
        (0x1d2,  78, 42051), // V_CVT_U16_F16V_CVT_U16_F16_t16_e64_dpp_gfx11
        (0x1d2,  75, 42039), // V_CVT_U16_F16V_CVT_U16_F16_fake16_e64_dpp_gfx11
        (0x1d2,  79, 42049), // V_CVT_U16_F16V_CVT_U16_F16_t16_e64_dpp8_gfx11
        (0x1d2,  76, 42037), // V_CVT_U16_F16V_CVT_U16_F16_fake16_e64_dpp8_gfx11
        (0x1d3,  77, 41507), // V_CVT_I16_F16V_CVT_I16_F16_t16_e64_gfx11
        (0x1d3,  71, 41495), // V_CVT_I16_F16V_CVT_I16_F16_fake16_e64_gfx11
        (0x1d3,  78, 41505), // V_CVT_I16_F16V_CVT_I16_F16_t16_e64_dpp_gfx11
        (0x1d3,  75, 41493), // V_CVT_I16_F16V_CVT_I16_F16_fake16_e64_dpp_gfx11
        (0x1d3,  79, 41503), // V_CVT_I16_F16V_CVT_I16_F16_t16_e64_dpp8_gfx11
        (0x1d3,  76, 41491), // V_CVT_I16_F16V_CVT_I16_F16_fake16_e64_dpp8_gfx11
        (0x1d4,  77, 46119), // V_RCP_F16_t16_e64_gfx11
        (0x1d4,  71, 46104), // V_RCP_F16_fake16_e64_gfx11
        (0x1d4,  78, 46117), // V_RCP_F16_t16_e64_dpp_gfx11
        (0x1d4,  75, 46102), // V_RCP_F16_fake16_e64_dpp_gfx11
        (0x1d4,  79, 46115), // V_RCP_F16_t16_e64_dpp8_gfx11
        (0x1d4,  76, 46100), // V_RCP_F16_fake16_e64_dpp8_gfx11
        (0x1d5,  77, 46590), // V_SQRT_F16_t16_e64_gfx11
        (0x1d5,  71, 46575), // V_SQRT_F16_fake16_e64_gfx11
        (0x1d5,  78, 46588), // V_SQRT_F16_t16_e64_dpp_gfx11
        (0x1d5,  75, 46573), // V_SQRT_F16_fake16_e64_dpp_gfx11
        (0x1d5,  79, 46586), // V_SQRT_F16_t16_e64_dpp8_gfx11
        (0x1d5,  76, 46571), // V_SQRT_F16_fake16_e64_dpp8_gfx11
        (0x1d6,  77, 46311), // V_RSQ_F16_t16_e64_gfx11
        (0x1d6,  71, 46296), // V_RSQ_F16_fake16_e64_gfx11
        (0x1d6,  78, 46309), // V_RSQ_F16_t16_e64_dpp_gfx11
        (0x1d6,  75, 46294), // V_RSQ_F16_fake16_e64_dpp_gfx11
        (0x1d6,  79, 46307), // V_RSQ_F16_t16_e64_dpp8_gfx11
        (0x1d6,  76, 46292), // V_RSQ_F16_fake16_e64_dpp8_gfx11
        (0x1d7,  77, 44226), // V_LOG_F16_t16_e64_gfx11
        (0x1d7,  71, 44211), // V_LOG_F16_fake16_e64_gfx11
        (0x1d7,  78, 44224), // V_LOG_F16_t16_e64_dpp_gfx11
        (0x1d7,  75, 44209), // V_LOG_F16_fake16_e64_dpp_gfx11
        (0x1d7,  79, 44222), // V_LOG_F16_t16_e64_dpp8_gfx11
        (0x1d7,  76, 44207), // V_LOG_F16_fake16_e64_dpp8_gfx11
        (0x1d8,  77, 43573), // V_EXP_F16_t16_e64_gfx11
        (0x1d8,  71, 43558), // V_EXP_F16_fake16_e64_gfx11
        (0x1d8,  78, 43571), // V_EXP_F16_t16_e64_dpp_gfx11
        (0x1d8,  75, 43556), // V_EXP_F16_fake16_e64_dpp_gfx11
        (0x1d8,  79, 43569), // V_EXP_F16_t16_e64_dpp8_gfx11
        (0x1d8,  76, 43554), // V_EXP_F16_fake16_e64_dpp8_gfx11
        (0x1d9,  77, 44024), // V_FREXP_MANT_F16V_FREXP_MANT_F16_t16_e64_gfx11
        (0x1d9,  71, 44012), // V_FREXP_MANT_F16V_FREXP_MANT_F16_fake16_e64_gfx11
        (0x1d9,  78, 44022), // V_FREXP_MANT_F16V_FREXP_MANT_F16_t16_e64_dpp_gfx11
        (0x1d9,  75, 44010), // V_FREXP_MANT_F16V_FREXP_MANT_F16_fake16_e64_dpp_gfx11
        (0x1d9,  79, 44020), // V_FREXP_MANT_F16V_FREXP_MANT_F16_t16_e64_dpp8_gfx11
        (0x1d9,  76, 44008), // V_FREXP_MANT_F16V_FREXP_MANT_F16_fake16_e64_dpp8_gfx11
        (0x1da,  77, 43953), // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16_t16_e64_gfx11
        (0x1da,  71, 43941), // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16_fake16_e64_gfx11
        (0x1da,  78, 43951), // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16_t16_e64_dpp_gfx11
        (0x1da,  75, 43939), // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16_fake16_e64_dpp_gfx11
        (0x1da,  79, 43949), // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16_t16_e64_dpp8_gfx11
        (0x1da,  76, 43937), // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16_fake16_e64_dpp8_gfx11
        (0x1db,  77, 43674), // V_FLOOR_F16_t16_e64_gfx11
        (0x1db,  71, 43659), // V_FLOOR_F16_fake16_e64_gfx11
        (0x1db,  78, 43672), // V_FLOOR_F16_t16_e64_dpp_gfx11
        (0x1db,  75, 43657), // V_FLOOR_F16_fake16_e64_dpp_gfx11
        (0x1db,  79, 43670), // V_FLOOR_F16_t16_e64_dpp8_gfx11
        (0x1db,  76, 43655), // V_FLOOR_F16_fake16_e64_dpp8_gfx11
        (0x1dc,  77, 36268), // V_CEIL_F16_t16_e64_gfx11
        (0x1dc,  71, 36253), // V_CEIL_F16_fake16_e64_gfx11
        (0x1dc,  78, 36266), // V_CEIL_F16_t16_e64_dpp_gfx11
        (0x1dc,  75, 36251), // V_CEIL_F16_fake16_e64_dpp_gfx11
        (0x1dc,  79, 36264), // V_CEIL_F16_t16_e64_dpp8_gfx11
        (0x1dc,  76, 36249), // V_CEIL_F16_fake16_e64_dpp8_gfx11
        (0x1dd,  77, 47062), // V_TRUNC_F16V_TRUNC_F16_t16_e64_gfx11
        (0x1dd,  71, 47050), // V_TRUNC_F16V_TRUNC_F16_fake16_e64_gfx11
        (0x1dd,  78, 47060), // V_TRUNC_F16V_TRUNC_F16_t16_e64_dpp_gfx11
        (0x1dd,  75, 47048), // V_TRUNC_F16V_TRUNC_F16_fake16_e64_dpp_gfx11
        (0x1dd,  79, 47058), // V_TRUNC_F16V_TRUNC_F16_t16_e64_dpp8_gfx11
        (0x1dd,  76, 47046), // V_TRUNC_F16V_TRUNC_F16_fake16_e64_dpp8_gfx11
        (0x1de,  77, 46214), // V_RNDNE_F16V_RNDNE_F16_t16_e64_gfx11
        (0x1de,  71, 46202), // V_RNDNE_F16V_RNDNE_F16_fake16_e64_gfx11
        (0x1de,  78, 46212), // V_RNDNE_F16V_RNDNE_F16_t16_e64_dpp_gfx11
        (0x1de,  75, 46200), // V_RNDNE_F16V_RNDNE_F16_fake16_e64_dpp_gfx11
        (0x1de,  79, 46210), // V_RNDNE_F16V_RNDNE_F16_t16_e64_dpp8_gfx11
        (0x1de,  76, 46198), // V_RNDNE_F16V_RNDNE_F16_fake16_e64_dpp8_gfx11
        (0x1df,  77, 43882), // V_FRACT_F16V_FRACT_F16_t16_e64_gfx11
        (0x1df,  71, 43870), // V_FRACT_F16V_FRACT_F16_fake16_e64_gfx11
        (0x1df,  78, 43880), // V_FRACT_F16V_FRACT_F16_t16_e64_dpp_gfx11
        (0x1df,  75, 43868), // V_FRACT_F16V_FRACT_F16_fake16_e64_dpp_gfx11
        (0x1df,  79, 43878), // V_FRACT_F16V_FRACT_F16_t16_e64_dpp8_gfx11
        (0x1df,  76, 43866), // V_FRACT_F16V_FRACT_F16_fake16_e64_dpp8_gfx11
        (0x1e0,  77, 46482), // V_SIN_F16V_SIN_F16_t16_e64_gfx11
        (0x1e0,  71, 46470), // V_SIN_F16V_SIN_F16_fake16_e64_gfx11
        (0x1e0,  78, 46480), // V_SIN_F16V_SIN_F16_t16_e64_dpp_gfx11
        (0x1e0,  75, 46468), // V_SIN_F16V_SIN_F16_fake16_e64_dpp_gfx11
        (0x1e0,  79, 46478), // V_SIN_F16V_SIN_F16_t16_e64_dpp8_gfx11
        (0x1e0,  76, 46466), // V_SIN_F16V_SIN_F16_fake16_e64_dpp8_gfx11
        (0x1e1,  77, 40969), // V_COS_F16V_COS_F16_t16_e64_gfx11
        (0x1e1,  71, 40957), // V_COS_F16V_COS_F16_fake16_e64_gfx11
        (0x1e1,  78, 40967), // V_COS_F16V_COS_F16_t16_e64_dpp_gfx11
        (0x1e1,  75, 40955), // V_COS_F16V_COS_F16_fake16_e64_dpp_gfx11
        (0x1e1,  79, 40965), // V_COS_F16V_COS_F16_t16_e64_dpp8_gfx11
        (0x1e1,  76, 40953), // V_COS_F16V_COS_F16_fake16_e64_dpp8_gfx11
        (0x1e2,  83, 46432), // V_SAT_PK_U8_I16V_SAT_PK_U8_I16_t16_e64_gfx11
        (0x1e2,  68, 46420), // V_SAT_PK_U8_I16V_SAT_PK_U8_I16_fake16_e64_gfx11
        (0x1e2,  84, 46430), // V_SAT_PK_U8_I16V_SAT_PK_U8_I16_t16_e64_dpp_gfx11
        (0x1e2,  69, 46418), // V_SAT_PK_U8_I16V_SAT_PK_U8_I16_fake16_e64_dpp_gfx11
        (0x1e2,  85, 46428), // V_SAT_PK_U8_I16V_SAT_PK_U8_I16_t16_e64_dpp8_gfx11
        (0x1e2,  70, 46416), // V_SAT_PK_U8_I16V_SAT_PK_U8_I16_fake16_e64_dpp8_gfx11
        (0x1e3,  77, 41614), // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16_t16_e64_gfx11
        (0x1e3,  71, 41602), // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16_fake16_e64_gfx11
        (0x1e3,  78, 41612), // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16_t16_e64_dpp_gfx11
        (0x1e3,  75, 41600), // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16_fake16_e64_dpp_gfx11
        (0x1e3,  79, 41610), // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16_t16_e64_dpp8_gfx11
        (0x1e3,  76, 41598), // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16_fake16_e64_dpp8_gfx11
        (0x1e4,  77, 41648), // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16_t16_e64_gfx11
        (0x1e4,  71, 41636), // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16_fake16_e64_gfx11
        (0x1e4,  78, 41646), // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16_t16_e64_dpp_gfx11
        (0x1e4,  75, 41634), // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16_fake16_e64_dpp_gfx11
        (0x1e4,  79, 41644), // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16_t16_e64_dpp8_gfx11
        (0x1e4,  76, 41632), // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16_fake16_e64_dpp8_gfx11
        (0x1e9,  83, 45820), // V_NOT_B16V_NOT_B16_t16_e64_gfx11
        (0x1e9,  68, 45808), // V_NOT_B16V_NOT_B16_fake16_e64_gfx11
        (0x1e9,  84, 45818), // V_NOT_B16V_NOT_B16_t16_e64_dpp_gfx11
        (0x1e9,  69, 45806), // V_NOT_B16V_NOT_B16_fake16_e64_dpp_gfx11
        (0x1e9,  85, 45816), // V_NOT_B16V_NOT_B16_t16_e64_dpp8_gfx11
        (0x1e9,  70, 45804), // V_NOT_B16V_NOT_B16_fake16_e64_dpp8_gfx11
        (0x1ea,  83, 41578), // V_CVT_I32_I16V_CVT_I32_I16_t16_e64_gfx11
        (0x1ea,  68, 41566), // V_CVT_I32_I16V_CVT_I32_I16_fake16_e64_gfx11
        (0x1ea,  84, 41576), // V_CVT_I32_I16V_CVT_I32_I16_t16_e64_dpp_gfx11
        (0x1ea,  69, 41564), // V_CVT_I32_I16V_CVT_I32_I16_fake16_e64_dpp_gfx11
        (0x1ea,  85, 41574), // V_CVT_I32_I16V_CVT_I32_I16_t16_e64_dpp8_gfx11
        (0x1ea,  70, 41562), // V_CVT_I32_I16V_CVT_I32_I16_fake16_e64_dpp8_gfx11
        (0x1eb,  83, 42124), // V_CVT_U32_U16V_CVT_U32_U16_t16_e64_gfx11
        (0x1eb,  68, 42112), // V_CVT_U32_U16V_CVT_U32_U16_fake16_e64_gfx11
        (0x1eb,  84, 42122), // V_CVT_U32_U16V_CVT_U32_U16_t16_e64_dpp_gfx11
        (0x1eb,  69, 42110), // V_CVT_U32_U16V_CVT_U32_U16_fake16_e64_dpp_gfx11
        (0x1eb,  85, 42120), // V_CVT_U32_U16V_CVT_U32_U16_t16_e64_dpp8_gfx11
        (0x1eb,  70, 42108), // V_CVT_U32_U16V_CVT_U32_U16_fake16_e64_dpp8_gfx11
        (0x209,  86, 43792), // V_FMA_DX9_ZERO_F32_e64_gfx11
        (0x20a,  87, 44449), // V_MAD_I32_I24_e64_gfx11
        (0x20a,  88, 44447), // V_MAD_I32_I24_e64_dpp_gfx11
        (0x20a,  89, 44445), // V_MAD_I32_I24_e64_dpp8_gfx11
        (0x20b,  87, 44504), // V_MAD_U32_U24_e64_gfx11
        (0x20b,  88, 44502), // V_MAD_U32_U24_e64_dpp_gfx11
        (0x20b,  89, 44500), // V_MAD_U32_U24_e64_dpp8_gfx11
        (0x20c,  86, 41021), // V_CUBEID_F32_e64_gfx11
        (0x20c,  90, 41019), // V_CUBEID_F32_e64_dpp_gfx11
        (0x20c,  91, 41017), // V_CUBEID_F32_e64_dpp8_gfx11
        (0x20d,  86, 41039), // V_CUBESC_F32_e64_gfx11
        (0x20d,  90, 41037), // V_CUBESC_F32_e64_dpp_gfx11
        (0x20d,  91, 41035), // V_CUBESC_F32_e64_dpp8_gfx11
        (0x20e,  86, 41048), // V_CUBETC_F32_e64_gfx11
        (0x20e,  90, 41046), // V_CUBETC_F32_e64_dpp_gfx11
        (0x20e,  91, 41044), // V_CUBETC_F32_e64_dpp8_gfx11
        (0x20f,  86, 41030), // V_CUBEMA_F32_e64_gfx11
        (0x20f,  90, 41028), // V_CUBEMA_F32_e64_dpp_gfx11
        (0x20f,  91, 41026), // V_CUBEMA_F32_e64_dpp8_gfx11
        (0x210,  92, 36177), // V_BFE_U32_e64_gfx11
        (0x210,  93, 36175), // V_BFE_U32_e64_dpp_gfx11
        (0x210,  94, 36173), // V_BFE_U32_e64_dpp8_gfx11
        (0x211,  92, 36168), // V_BFE_I32_e64_gfx11
        (0x211,  93, 36166), // V_BFE_I32_e64_dpp_gfx11
        (0x211,  94, 36164), // V_BFE_I32_e64_dpp8_gfx11
        (0x212,  92, 36186), // V_BFI_B32_e64_gfx11
        (0x212,  93, 36184), // V_BFI_B32_e64_dpp_gfx11
        (0x212,  94, 36182), // V_BFI_B32_e64_dpp8_gfx11
        (0x213,  86, 43813), // V_FMA_F32_e64_gfx11
        (0x213,  90, 43811), // V_FMA_F32_e64_dpp_gfx11
        (0x213,  91, 43809), // V_FMA_F32_e64_dpp8_gfx11
        (0x214,  86, 43819), // V_FMA_F64_e64_gfx11
        (0x215,  92, 44175), // V_LERP_U8_e64_gfx11
        (0x215,  93, 44173), // V_LERP_U8_e64_dpp_gfx11
        (0x215,  94, 44171), // V_LERP_U8_e64_dpp8_gfx11
        (0x216,  95, 36029), // V_ALIGNBIT_B32V_ALIGNBIT_B32_t16_e64_gfx11
        (0x216,  95, 36023), // V_ALIGNBIT_B32V_ALIGNBIT_B32_fake16_e64_gfx11
        (0x216,  96, 36027), // V_ALIGNBIT_B32V_ALIGNBIT_B32_t16_e64_dpp_gfx11
        (0x216,  96, 36021), // V_ALIGNBIT_B32V_ALIGNBIT_B32_fake16_e64_dpp_gfx11
        (0x216,  97, 36025), // V_ALIGNBIT_B32V_ALIGNBIT_B32_t16_e64_dpp8_gfx11
        (0x216,  97, 36019), // V_ALIGNBIT_B32V_ALIGNBIT_B32_fake16_e64_dpp8_gfx11
        (0x217,  95, 36045), // V_ALIGNBYTE_B32V_ALIGNBYTE_B32_t16_e64_gfx11
        (0x217,  95, 36039), // V_ALIGNBYTE_B32V_ALIGNBYTE_B32_fake16_e64_gfx11
        (0x217,  96, 36043), // V_ALIGNBYTE_B32V_ALIGNBYTE_B32_t16_e64_dpp_gfx11
        (0x217,  96, 36037), // V_ALIGNBYTE_B32V_ALIGNBYTE_B32_fake16_e64_dpp_gfx11
        (0x217,  97, 36041), // V_ALIGNBYTE_B32V_ALIGNBYTE_B32_t16_e64_dpp8_gfx11
        (0x217,  97, 36035), // V_ALIGNBYTE_B32V_ALIGNBYTE_B32_fake16_e64_dpp8_gfx11
        (0x218,  86, 45547), // V_MULLIT_F32_e64_gfx11
        (0x218,  90, 45545), // V_MULLIT_F32_e64_dpp_gfx11
        (0x218,  91, 45543), // V_MULLIT_F32_e64_dpp8_gfx11
        (0x219,  86, 45124), // V_MIN3_F32_e64_gfx11
        (0x219,  90, 45123), // V_MIN3_F32_e64_dpp_gfx11
        (0x219,  91, 45122), // V_MIN3_F32_e64_dpp8_gfx11
        (0x21a,  92, 45146), // V_MIN3_I32_e64_gfx11
        (0x21a,  93, 45144), // V_MIN3_I32_e64_dpp_gfx11
        (0x21a,  94, 45142), // V_MIN3_I32_e64_dpp8_gfx11
        (0x21b,  92, 45178), // V_MIN3_U32_e64_gfx11
        (0x21b,  93, 45176), // V_MIN3_U32_e64_dpp_gfx11
        (0x21b,  94, 45174), // V_MIN3_U32_e64_dpp8_gfx11
        (0x21c,  86, 44525), // V_MAX3_F32_e64_gfx11
        (0x21c,  90, 44524), // V_MAX3_F32_e64_dpp_gfx11
        (0x21c,  91, 44523), // V_MAX3_F32_e64_dpp8_gfx11
        (0x21d,  92, 44547), // V_MAX3_I32_e64_gfx11
        (0x21d,  93, 44545), // V_MAX3_I32_e64_dpp_gfx11
        (0x21d,  94, 44543), // V_MAX3_I32_e64_dpp8_gfx11
        (0x21e,  92, 44579), // V_MAX3_U32_e64_gfx11
        (0x21e,  93, 44577), // V_MAX3_U32_e64_dpp_gfx11
        (0x21e,  94, 44575), // V_MAX3_U32_e64_dpp8_gfx11
        (0x21f,  86, 44832), // V_MED3_F32_e64_gfx11
        (0x21f,  90, 44831), // V_MED3_F32_e64_dpp_gfx11
        (0x21f,  91, 44830), // V_MED3_F32_e64_dpp8_gfx11
        (0x220,  92, 44854), // V_MED3_I32_e64_gfx11
        (0x220,  93, 44852), // V_MED3_I32_e64_dpp_gfx11
        (0x220,  94, 44850), // V_MED3_I32_e64_dpp8_gfx11
        (0x221,  92, 44886), // V_MED3_U32_e64_gfx11
        (0x221,  93, 44884), // V_MED3_U32_e64_dpp_gfx11
        (0x221,  94, 44882), // V_MED3_U32_e64_dpp8_gfx11
        (0x222,  87, 46381), // V_SAD_U8_e64_gfx11
        (0x222,  88, 46379), // V_SAD_U8_e64_dpp_gfx11
        (0x222,  89, 46377), // V_SAD_U8_e64_dpp8_gfx11
        (0x223,  87, 46354), // V_SAD_HI_U8_e64_gfx11
        (0x223,  88, 46352), // V_SAD_HI_U8_e64_dpp_gfx11
        (0x223,  89, 46350), // V_SAD_HI_U8_e64_dpp8_gfx11
        (0x224,  87, 46363), // V_SAD_U16_e64_gfx11
        (0x224,  88, 46361), // V_SAD_U16_e64_dpp_gfx11
        (0x224,  89, 46359), // V_SAD_U16_e64_dpp8_gfx11
        (0x225,  87, 46372), // V_SAD_U32_e64_gfx11
        (0x225,  88, 46370), // V_SAD_U32_e64_dpp_gfx11
        (0x225,  89, 46368), // V_SAD_U32_e64_dpp8_gfx11
        (0x226,  95, 41883), // V_CVT_PK_U8_F32_e64_gfx11
        (0x226,  96, 41881), // V_CVT_PK_U8_F32_e64_dpp_gfx11
        (0x226,  97, 41879), // V_CVT_PK_U8_F32_e64_dpp8_gfx11
        (0x227,  86, 42141), // V_DIV_FIXUP_F32_e64_gfx11
        (0x228,  86, 42147), // V_DIV_FIXUP_F64_e64_gfx11
        (0x237,  86, 42154), // V_DIV_FMAS_F32_e64_gfx11
        (0x238,  86, 42160), // V_DIV_FMAS_F64_e64_gfx11
        (0x239,  87, 45538), // V_MSAD_U8_e64_gfx11
        (0x239,  88, 45536), // V_MSAD_U8_e64_dpp_gfx11
        (0x239,  89, 45534), // V_MSAD_U8_e64_dpp8_gfx11
        (0x23a,  87, 46066), // V_QSAD_PK_U16_U8_e64_gfx11
        (0x23b,  87, 45524), // V_MQSAD_PK_U16_U8_e64_gfx11
        (0x23d,  87, 45529), // V_MQSAD_U32_U8_e64_gfx11
        (0x240,  92, 47239), // V_XOR3_B32_e64_gfx11
        (0x240,  93, 47237), // V_XOR3_B32_e64_dpp_gfx11
        (0x240,  94, 47235), // V_XOR3_B32_e64_dpp8_gfx11
        (0x241,  95, 44481), // V_MAD_U16V_MAD_U16_gfx9_t16_e64_gfx11
        (0x241,  95, 44475), // V_MAD_U16V_MAD_U16_gfx9_fake16_e64_gfx11
        (0x241,  96, 44479), // V_MAD_U16V_MAD_U16_gfx9_t16_e64_dpp_gfx11
        (0x241,  96, 44473), // V_MAD_U16V_MAD_U16_gfx9_fake16_e64_dpp_gfx11
        (0x241,  97, 44477), // V_MAD_U16V_MAD_U16_gfx9_t16_e64_dpp8_gfx11
        (0x241,  97, 44471), // V_MAD_U16V_MAD_U16_gfx9_fake16_e64_dpp8_gfx11
        (0x244,  92, 45929), // V_PERM_B32_e64_gfx11
        (0x244,  93, 45927), // V_PERM_B32_e64_dpp_gfx11
        (0x244,  94, 45925), // V_PERM_B32_e64_dpp8_gfx11
        (0x245,  92, 47209), // V_XAD_U32_e64_gfx11
        (0x245,  93, 47207), // V_XAD_U32_e64_dpp_gfx11
        (0x245,  94, 47205), // V_XAD_U32_e64_dpp8_gfx11
        (0x246,  92, 44312), // V_LSHL_ADD_U32_e64_gfx11
        (0x246,  93, 44310), // V_LSHL_ADD_U32_e64_dpp_gfx11
        (0x246,  94, 44308), // V_LSHL_ADD_U32_e64_dpp8_gfx11
        (0x247,  92, 35936), // V_ADD_LSHL_U32_e64_gfx11
        (0x247,  93, 35934), // V_ADD_LSHL_U32_e64_dpp_gfx11
        (0x247,  94, 35932), // V_ADD_LSHL_U32_e64_dpp8_gfx11
        (0x248,  86, 43804), // V_FMA_F16V_FMA_F16_gfx9_t16_e64_gfx11
        (0x248,  86, 43798), // V_FMA_F16V_FMA_F16_gfx9_fake16_e64_gfx11
        (0x248,  90, 43802), // V_FMA_F16V_FMA_F16_gfx9_t16_e64_dpp_gfx11
        (0x248,  90, 43796), // V_FMA_F16V_FMA_F16_gfx9_fake16_e64_dpp_gfx11
        (0x248,  91, 43800), // V_FMA_F16V_FMA_F16_gfx9_t16_e64_dpp8_gfx11
        (0x248,  91, 43794), // V_FMA_F16V_FMA_F16_gfx9_fake16_e64_dpp8_gfx11
        (0x249,  86, 45120), // V_MIN3_F16_t16_e64_gfx11
        (0x249,  86, 45116), // V_MIN3_F16_fake16_e64_gfx11
        (0x249,  90, 45119), // V_MIN3_F16_t16_e64_dpp_gfx11
        (0x249,  90, 45115), // V_MIN3_F16_fake16_e64_dpp_gfx11
        (0x249,  91, 45118), // V_MIN3_F16_t16_e64_dpp8_gfx11
        (0x249,  91, 45114), // V_MIN3_F16_fake16_e64_dpp8_gfx11
        (0x24a,  95, 45138), // V_MIN3_I16V_MIN3_I16_t16_e64_gfx11
        (0x24a,  95, 45132), // V_MIN3_I16V_MIN3_I16_fake16_e64_gfx11
        (0x24a,  96, 45136), // V_MIN3_I16V_MIN3_I16_t16_e64_dpp_gfx11
        (0x24a,  96, 45130), // V_MIN3_I16V_MIN3_I16_fake16_e64_dpp_gfx11
        (0x24a,  97, 45134), // V_MIN3_I16V_MIN3_I16_t16_e64_dpp8_gfx11
        (0x24a,  97, 45128), // V_MIN3_I16V_MIN3_I16_fake16_e64_dpp8_gfx11
        (0x24b,  95, 45170), // V_MIN3_U16V_MIN3_U16_t16_e64_gfx11
        (0x24b,  95, 45164), // V_MIN3_U16V_MIN3_U16_fake16_e64_gfx11
        (0x24b,  96, 45168), // V_MIN3_U16V_MIN3_U16_t16_e64_dpp_gfx11
        (0x24b,  96, 45162), // V_MIN3_U16V_MIN3_U16_fake16_e64_dpp_gfx11
        (0x24b,  97, 45166), // V_MIN3_U16V_MIN3_U16_t16_e64_dpp8_gfx11
        (0x24b,  97, 45160), // V_MIN3_U16V_MIN3_U16_fake16_e64_dpp8_gfx11
        (0x24c,  86, 44521), // V_MAX3_F16_t16_e64_gfx11
        (0x24c,  86, 44517), // V_MAX3_F16_fake16_e64_gfx11
        (0x24c,  90, 44520), // V_MAX3_F16_t16_e64_dpp_gfx11
        (0x24c,  90, 44516), // V_MAX3_F16_fake16_e64_dpp_gfx11
        (0x24c,  91, 44519), // V_MAX3_F16_t16_e64_dpp8_gfx11
        (0x24c,  91, 44515), // V_MAX3_F16_fake16_e64_dpp8_gfx11
        (0x24d,  95, 44540), // V_MAX3_I16_t16_e64_gfx11
        (0x24d,  95, 44533), // V_MAX3_I16_fake16_e64_gfx11
        (0x24d,  96, 44538), // V_MAX3_I16_t16_e64_dpp_gfx11
        (0x24d,  96, 44531), // V_MAX3_I16_fake16_e64_dpp_gfx11
        (0x24d,  97, 44536), // V_MAX3_I16_t16_e64_dpp8_gfx11
        (0x24d,  97, 44529), // V_MAX3_I16_fake16_e64_dpp8_gfx11
        (0x24e,  95, 44572), // V_MAX3_U16_t16_e64_gfx11
        (0x24e,  95, 44565), // V_MAX3_U16_fake16_e64_gfx11
        (0x24e,  96, 44570), // V_MAX3_U16_t16_e64_dpp_gfx11
        (0x24e,  96, 44563), // V_MAX3_U16_fake16_e64_dpp_gfx11
        (0x24e,  97, 44568), // V_MAX3_U16_t16_e64_dpp8_gfx11
        (0x24e,  97, 44561), // V_MAX3_U16_fake16_e64_dpp8_gfx11
        (0x24f,  86, 44828), // V_MED3_F16_t16_e64_gfx11
        (0x24f,  86, 44824), // V_MED3_F16_fake16_e64_gfx11
        (0x24f,  90, 44827), // V_MED3_F16_t16_e64_dpp_gfx11
        (0x24f,  90, 44823), // V_MED3_F16_fake16_e64_dpp_gfx11
        (0x24f,  91, 44826), // V_MED3_F16_t16_e64_dpp8_gfx11
        (0x24f,  91, 44822), // V_MED3_F16_fake16_e64_dpp8_gfx11
        (0x250,  95, 44847), // V_MED3_I16_t16_e64_gfx11
        (0x250,  95, 44840), // V_MED3_I16_fake16_e64_gfx11
        (0x250,  96, 44845), // V_MED3_I16_t16_e64_dpp_gfx11
        (0x250,  96, 44838), // V_MED3_I16_fake16_e64_dpp_gfx11
        (0x250,  97, 44843), // V_MED3_I16_t16_e64_dpp8_gfx11
        (0x250,  97, 44836), // V_MED3_I16_fake16_e64_dpp8_gfx11
        (0x251,  95, 44878), // V_MED3_U16V_MED3_U16_t16_e64_gfx11
        (0x251,  95, 44872), // V_MED3_U16V_MED3_U16_fake16_e64_gfx11
        (0x251,  96, 44876), // V_MED3_U16V_MED3_U16_t16_e64_dpp_gfx11
        (0x251,  96, 44870), // V_MED3_U16V_MED3_U16_fake16_e64_dpp_gfx11
        (0x251,  97, 44874), // V_MED3_U16V_MED3_U16_t16_e64_dpp8_gfx11
        (0x251,  97, 44868), // V_MED3_U16V_MED3_U16_fake16_e64_dpp8_gfx11
        (0x253,  95, 44426), // V_MAD_I16V_MAD_I16_gfx9_t16_e64_gfx11
        (0x253,  95, 44420), // V_MAD_I16V_MAD_I16_gfx9_fake16_e64_gfx11
        (0x253,  96, 44424), // V_MAD_I16V_MAD_I16_gfx9_t16_e64_dpp_gfx11
        (0x253,  96, 44418), // V_MAD_I16V_MAD_I16_gfx9_fake16_e64_dpp_gfx11
        (0x253,  97, 44422), // V_MAD_I16V_MAD_I16_gfx9_t16_e64_dpp8_gfx11
        (0x253,  97, 44416), // V_MAD_I16V_MAD_I16_gfx9_fake16_e64_dpp8_gfx11
        (0x254,  86, 42136), // V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_t16_e64_gfx11
        (0x254,  86, 42130), // V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_fake16_e64_gfx11
        (0x254,  90, 42134), // V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_t16_e64_dpp_gfx11
        (0x254,  90, 42128), // V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_fake16_e64_dpp_gfx11
        (0x254,  91, 42132), // V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_t16_e64_dpp8_gfx11
        (0x254,  91, 42126), // V_DIV_FIXUP_F16V_DIV_FIXUP_F16_gfx9_fake16_e64_dpp8_gfx11
        (0x255,  92, 35806), // V_ADD3_U32_e64_gfx11
        (0x255,  93, 35804), // V_ADD3_U32_e64_dpp_gfx11
        (0x255,  94, 35802), // V_ADD3_U32_e64_dpp8_gfx11
        (0x256,  92, 44326), // V_LSHL_OR_B32_e64_gfx11
        (0x256,  93, 44324), // V_LSHL_OR_B32_e64_dpp_gfx11
        (0x256,  94, 44322), // V_LSHL_OR_B32_e64_dpp8_gfx11
        (0x257,  92, 36091), // V_AND_OR_B32_e64_gfx11
        (0x257,  93, 36089), // V_AND_OR_B32_e64_dpp_gfx11
        (0x257,  94, 36087), // V_AND_OR_B32_e64_dpp8_gfx11
        (0x258,  92, 45850), // V_OR3_B32_e64_gfx11
        (0x258,  93, 45848), // V_OR3_B32_e64_dpp_gfx11
        (0x258,  94, 45846), // V_OR3_B32_e64_dpp8_gfx11
        (0x259,  95, 44496), // V_MAD_U32_U16V_MAD_U32_U16_t16_e64_gfx11
        (0x259,  95, 44490), // V_MAD_U32_U16V_MAD_U32_U16_fake16_e64_gfx11
        (0x259,  96, 44494), // V_MAD_U32_U16V_MAD_U32_U16_t16_e64_dpp_gfx11
        (0x259,  96, 44488), // V_MAD_U32_U16V_MAD_U32_U16_fake16_e64_dpp_gfx11
        (0x259,  97, 44492), // V_MAD_U32_U16V_MAD_U32_U16_t16_e64_dpp8_gfx11
        (0x259,  97, 44486), // V_MAD_U32_U16V_MAD_U32_U16_fake16_e64_dpp8_gfx11
        (0x25a,  95, 44441), // V_MAD_I32_I16V_MAD_I32_I16_t16_e64_gfx11
        (0x25a,  95, 44435), // V_MAD_I32_I16V_MAD_I32_I16_fake16_e64_gfx11
        (0x25a,  96, 44439), // V_MAD_I32_I16V_MAD_I32_I16_t16_e64_dpp_gfx11
        (0x25a,  96, 44433), // V_MAD_I32_I16V_MAD_I32_I16_fake16_e64_dpp_gfx11
        (0x25a,  97, 44437), // V_MAD_I32_I16V_MAD_I32_I16_t16_e64_dpp8_gfx11
        (0x25a,  97, 44431), // V_MAD_I32_I16V_MAD_I32_I16_fake16_e64_dpp8_gfx11
        (0x25b,  92, 45904), // V_PERMLANE16_B32_e64_gfx11
        (0x25c,  92, 45916), // V_PERMLANEX16_B32_e64_gfx11
        (0x25d,  98, 40895), // V_CNDMASK_B16_t16_e64_gfx11
        (0x25d,  52, 40889), // V_CNDMASK_B16_fake16_e64_gfx11
        (0x25d,  99, 40893), // V_CNDMASK_B16_t16_e64_dpp_gfx11
        (0x25d,  53, 40887), // V_CNDMASK_B16_fake16_e64_dpp_gfx11
        (0x25d, 100, 40891), // V_CNDMASK_B16_t16_e64_dpp8_gfx11
        (0x25d,  54, 40885), // V_CNDMASK_B16_fake16_e64_dpp8_gfx11
        (0x25e,  86, 44624), // V_MAXMIN_F32_e64_gfx11
        (0x25e,  90, 44623), // V_MAXMIN_F32_e64_dpp_gfx11
        (0x25e,  91, 44622), // V_MAXMIN_F32_e64_dpp8_gfx11
        (0x25f,  86, 45223), // V_MINMAX_F32_e64_gfx11
        (0x25f,  90, 45222), // V_MINMAX_F32_e64_dpp_gfx11
        (0x25f,  91, 45221), // V_MINMAX_F32_e64_dpp8_gfx11
        (0x260,  86, 44621), // V_MAXMIN_F16_t16_e64_gfx11
        (0x260,  86, 44618), // V_MAXMIN_F16_fake16_e64_gfx11
        (0x260,  90, 44620), // V_MAXMIN_F16_t16_e64_dpp_gfx11
        (0x260,  90, 44617), // V_MAXMIN_F16_fake16_e64_dpp_gfx11
        (0x260,  91, 44619), // V_MAXMIN_F16_t16_e64_dpp8_gfx11
        (0x260,  91, 44616), // V_MAXMIN_F16_fake16_e64_dpp8_gfx11
        (0x261,  86, 45220), // V_MINMAX_F16_t16_e64_gfx11
        (0x261,  86, 45217), // V_MINMAX_F16_fake16_e64_gfx11
        (0x261,  90, 45219), // V_MINMAX_F16_t16_e64_dpp_gfx11
        (0x261,  90, 45216), // V_MINMAX_F16_fake16_e64_dpp_gfx11
        (0x261,  91, 45218), // V_MINMAX_F16_t16_e64_dpp8_gfx11
        (0x261,  91, 45215), // V_MINMAX_F16_fake16_e64_dpp8_gfx11
        (0x262,  92, 44644), // V_MAXMIN_U32_e64_gfx11
        (0x262,  93, 44642), // V_MAXMIN_U32_e64_dpp_gfx11
        (0x262,  94, 44640), // V_MAXMIN_U32_e64_dpp8_gfx11
        (0x263,  92, 45243), // V_MINMAX_U32_e64_gfx11
        (0x263,  93, 45241), // V_MINMAX_U32_e64_dpp_gfx11
        (0x263,  94, 45239), // V_MINMAX_U32_e64_dpp8_gfx11
        (0x264,  92, 44629), // V_MAXMIN_I32_e64_gfx11
        (0x264,  93, 44627), // V_MAXMIN_I32_e64_dpp_gfx11
        (0x264,  94, 44625), // V_MAXMIN_I32_e64_dpp8_gfx11
        (0x265,  92, 45228), // V_MINMAX_I32_e64_gfx11
        (0x265,  93, 45226), // V_MINMAX_I32_e64_dpp_gfx11
        (0x265,  94, 45224), // V_MINMAX_I32_e64_dpp8_gfx11
        (0x266, 101, 42215), // V_DOT2_F16_F16_t16_e64_gfx11
        (0x266, 101, 42209), // V_DOT2_F16_F16_fake16_e64_gfx11
        (0x266, 102, 42213), // V_DOT2_F16_F16_t16_e64_dpp_gfx11
        (0x266, 102, 42207), // V_DOT2_F16_F16_fake16_e64_dpp_gfx11
        (0x266, 103, 42211), // V_DOT2_F16_F16_t16_e64_dpp8_gfx11
        (0x266, 103, 42205), // V_DOT2_F16_F16_fake16_e64_dpp8_gfx11
        (0x267, 101, 42203), // V_DOT2_BF16_BF16_t16_e64_gfx11
        (0x267, 101, 42197), // V_DOT2_BF16_BF16_fake16_e64_gfx11
        (0x267, 102, 42201), // V_DOT2_BF16_BF16_t16_e64_dpp_gfx11
        (0x267, 102, 42195), // V_DOT2_BF16_BF16_fake16_e64_dpp_gfx11
        (0x267, 103, 42199), // V_DOT2_BF16_BF16_t16_e64_dpp8_gfx11
        (0x267, 103, 42193), // V_DOT2_BF16_BF16_fake16_e64_dpp8_gfx11
        (0x2fc,  86, 42166), // V_DIV_SCALE_F32_e64_gfx11
        (0x2fd,  86, 42172), // V_DIV_SCALE_F64_e64_gfx11
        (0x2fe,  61, 44512), // V_MAD_U64_U32_gfx11_e64_gfx11
        (0x2ff,  61, 44455), // V_MAD_I64_I32_gfx11_e64_gfx11
        (0x300, 104, 35858), // V_ADD_CO_U32_e64_gfx11
        (0x300, 105, 35855), // V_ADD_CO_U32_e64_dpp_gfx11
        (0x300, 106, 35853), // V_ADD_CO_U32_e64_dpp8_gfx11
        (0x301, 104, 46817), // V_SUB_CO_U32_e64_gfx11
        (0x301, 105, 46814), // V_SUB_CO_U32_e64_dpp_gfx11
        (0x301, 106, 46812), // V_SUB_CO_U32_e64_dpp8_gfx11
        (0x302, 104, 46685), // V_SUBREV_CO_U32_e64_gfx11
        (0x302, 105, 46682), // V_SUBREV_CO_U32_e64_dpp_gfx11
        (0x302, 106, 46680), // V_SUBREV_CO_U32_e64_dpp8_gfx11
        (0x303, 107, 35983), // V_ADD_NC_U16_t16_e64_gfx11
        (0x303, 107, 35976), // V_ADD_NC_U16_fake16_e64_gfx11
        (0x303, 108, 35981), // V_ADD_NC_U16_t16_e64_dpp_gfx11
        (0x303, 108, 35974), // V_ADD_NC_U16_fake16_e64_dpp_gfx11
        (0x303, 109, 35979), // V_ADD_NC_U16_t16_e64_dpp8_gfx11
        (0x303, 109, 35972), // V_ADD_NC_U16_fake16_e64_dpp8_gfx11
        (0x304, 107, 46914), // V_SUB_NC_U16_t16_e64_gfx11
        (0x304, 107, 46907), // V_SUB_NC_U16_fake16_e64_gfx11
        (0x304, 108, 46912), // V_SUB_NC_U16_t16_e64_dpp_gfx11
        (0x304, 108, 46905), // V_SUB_NC_U16_fake16_e64_dpp_gfx11
        (0x304, 109, 46910), // V_SUB_NC_U16_t16_e64_dpp8_gfx11
        (0x304, 109, 46903), // V_SUB_NC_U16_fake16_e64_dpp8_gfx11
        (0x305, 110, 45747), // V_MUL_LO_U16_t16_e64_gfx11
        (0x305,  41, 45738), // V_MUL_LO_U16_fake16_e64_gfx11
        (0x305, 111, 45745), // V_MUL_LO_U16_t16_e64_dpp_gfx11
        (0x305,  43, 45736), // V_MUL_LO_U16_fake16_e64_dpp_gfx11
        (0x305, 112, 45743), // V_MUL_LO_U16_t16_e64_dpp8_gfx11
        (0x305,  45, 45734), // V_MUL_LO_U16_fake16_e64_dpp8_gfx11
        (0x306,  35, 41803), // V_CVT_PK_I16_F32_e64_gfx11
        (0x306,  37, 41801), // V_CVT_PK_I16_F32_e64_dpp_gfx11
        (0x306,  39, 41799), // V_CVT_PK_I16_F32_e64_dpp8_gfx11
        (0x307,  35, 41867), // V_CVT_PK_U16_F32_e64_gfx11
        (0x307,  37, 41865), // V_CVT_PK_U16_F32_e64_dpp_gfx11
        (0x307,  39, 41863), // V_CVT_PK_U16_F32_e64_dpp8_gfx11
        (0x309, 110, 44774), // V_MAX_U16_t16_e64_gfx11
        (0x309,  41, 44765), // V_MAX_U16_fake16_e64_gfx11
        (0x309, 111, 44772), // V_MAX_U16_t16_e64_dpp_gfx11
        (0x309,  43, 44763), // V_MAX_U16_fake16_e64_dpp_gfx11
        (0x309, 112, 44770), // V_MAX_U16_t16_e64_dpp8_gfx11
        (0x309,  45, 44761), // V_MAX_U16_fake16_e64_dpp8_gfx11
        (0x30a, 110, 44706), // V_MAX_I16_t16_e64_gfx11
        (0x30a,  41, 44697), // V_MAX_I16_fake16_e64_gfx11
        (0x30a, 111, 44704), // V_MAX_I16_t16_e64_dpp_gfx11
        (0x30a,  43, 44695), // V_MAX_I16_fake16_e64_dpp_gfx11
        (0x30a, 112, 44702), // V_MAX_I16_t16_e64_dpp8_gfx11
        (0x30a,  45, 44693), // V_MAX_I16_fake16_e64_dpp8_gfx11
        (0x30b, 110, 45373), // V_MIN_U16_t16_e64_gfx11
        (0x30b,  41, 45364), // V_MIN_U16_fake16_e64_gfx11
        (0x30b, 111, 45371), // V_MIN_U16_t16_e64_dpp_gfx11
        (0x30b,  43, 45362), // V_MIN_U16_fake16_e64_dpp_gfx11
        (0x30b, 112, 45369), // V_MIN_U16_t16_e64_dpp8_gfx11
        (0x30b,  45, 45360), // V_MIN_U16_fake16_e64_dpp8_gfx11
        (0x30c, 110, 45305), // V_MIN_I16_t16_e64_gfx11
        (0x30c,  41, 45296), // V_MIN_I16_fake16_e64_gfx11
        (0x30c, 111, 45303), // V_MIN_I16_t16_e64_dpp_gfx11
        (0x30c,  43, 45294), // V_MIN_I16_fake16_e64_dpp_gfx11
        (0x30c, 112, 45301), // V_MIN_I16_t16_e64_dpp8_gfx11
        (0x30c,  45, 45292), // V_MIN_I16_fake16_e64_dpp8_gfx11
        (0x30d, 107, 35962), // V_ADD_NC_I16V_ADD_I16_t16_e64_gfx11
        (0x30d, 107, 35956), // V_ADD_NC_I16V_ADD_I16_fake16_e64_gfx11
        (0x30d, 108, 35960), // V_ADD_NC_I16V_ADD_I16_t16_e64_dpp_gfx11
        (0x30d, 108, 35954), // V_ADD_NC_I16V_ADD_I16_fake16_e64_dpp_gfx11
        (0x30d, 109, 35958), // V_ADD_NC_I16V_ADD_I16_t16_e64_dpp8_gfx11
        (0x30d, 109, 35952), // V_ADD_NC_I16V_ADD_I16_fake16_e64_dpp8_gfx11
        (0x30e, 107, 46893), // V_SUB_NC_I16V_SUB_I16_t16_e64_gfx11
        (0x30e, 107, 46887), // V_SUB_NC_I16V_SUB_I16_fake16_e64_gfx11
        (0x30e, 108, 46891), // V_SUB_NC_I16V_SUB_I16_t16_e64_dpp_gfx11
        (0x30e, 108, 46885), // V_SUB_NC_I16V_SUB_I16_fake16_e64_dpp_gfx11
        (0x30e, 109, 46889), // V_SUB_NC_I16V_SUB_I16_t16_e64_dpp8_gfx11
        (0x30e, 109, 46883), // V_SUB_NC_I16V_SUB_I16_fake16_e64_dpp8_gfx11
        (0x311, 107, 45900), // V_PACK_B32_F16V_PACK_B32_F16_t16_e64_gfx11
        (0x311, 107, 45894), // V_PACK_B32_F16V_PACK_B32_F16_fake16_e64_gfx11
        (0x311, 108, 45898), // V_PACK_B32_F16V_PACK_B32_F16_t16_e64_dpp_gfx11
        (0x311, 108, 45892), // V_PACK_B32_F16V_PACK_B32_F16_fake16_e64_dpp_gfx11
        (0x311, 109, 45896), // V_PACK_B32_F16V_PACK_B32_F16_t16_e64_dpp8_gfx11
        (0x311, 109, 45890), // V_PACK_B32_F16V_PACK_B32_F16_fake16_e64_dpp8_gfx11
        (0x312, 107, 41825), // V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16_t16_e64_gfx11
        (0x312, 107, 41819), // V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16_fake16_e64_gfx11
        (0x312, 108, 41823), // V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16_t16_e64_dpp_gfx11
        (0x312, 108, 41817), // V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16_fake16_e64_dpp_gfx11
        (0x312, 109, 41821), // V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16_t16_e64_dpp8_gfx11
        (0x312, 109, 41815), // V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16_fake16_e64_dpp8_gfx11
        (0x313, 107, 41843), // V_CVT_PK_NORM_U16_F16V_CVT_PKNORM_U16_F16_t16_e64_gfx11
        (0x313, 107, 41837), // V_CVT_PK_NORM_U16_F16V_CVT_PKNORM_U16_F16_fake16_e64_gfx11
        (0x313, 108, 41841), // V_CVT_PK_NORM_U16_F16V_CVT_PKNORM_U16_F16_t16_e64_dpp_gfx11
        (0x313, 108, 41835), // V_CVT_PK_NORM_U16_F16V_CVT_PKNORM_U16_F16_fake16_e64_dpp_gfx11
        (0x313, 109, 41839), // V_CVT_PK_NORM_U16_F16V_CVT_PKNORM_U16_F16_t16_e64_dpp8_gfx11
        (0x313, 109, 41833), // V_CVT_PK_NORM_U16_F16V_CVT_PKNORM_U16_F16_fake16_e64_dpp8_gfx11
        (0x31c,  55, 44160), // V_LDEXP_F32_e64_gfx11
        (0x31c,  56, 44157), // V_LDEXP_F32_e64_dpp_gfx11
        (0x31c,  57, 44155), // V_LDEXP_F32_e64_dpp8_gfx11
        (0x31d,  41, 36197), // V_BFM_B32_e64_gfx11
        (0x31d,  43, 36194), // V_BFM_B32_e64_dpp_gfx11
        (0x31d,  45, 36192), // V_BFM_B32_e64_dpp8_gfx11
        (0x31e,  41, 36160), // V_BCNT_U32_B32_e64_gfx11
        (0x31e,  43, 36157), // V_BCNT_U32_B32_e64_dpp_gfx11
        (0x31e,  45, 36155), // V_BCNT_U32_B32_e64_dpp8_gfx11
        (0x31f,  41, 44818), // V_MBCNT_LO_U32_B32_e64_gfx11
        (0x31f,  43, 44815), // V_MBCNT_LO_U32_B32_e64_dpp_gfx11
        (0x31f,  45, 44813), // V_MBCNT_LO_U32_B32_e64_dpp8_gfx11
        (0x320,  41, 44808), // V_MBCNT_HI_U32_B32_e64_gfx11
        (0x320,  43, 44805), // V_MBCNT_HI_U32_B32_e64_dpp_gfx11
        (0x320,  45, 44803), // V_MBCNT_HI_U32_B32_e64_dpp8_gfx11
        (0x321,  35, 41831), // V_CVT_PK_NORM_I16_F32_e64_gfx11
        (0x321,  37, 41829), // V_CVT_PK_NORM_I16_F32_e64_dpp_gfx11
        (0x321,  39, 41827), // V_CVT_PK_NORM_I16_F32_e64_dpp8_gfx11
        (0x322,  35, 41849), // V_CVT_PK_NORM_U16_F32_e64_gfx11
        (0x322,  37, 41847), // V_CVT_PK_NORM_U16_F32_e64_dpp_gfx11
        (0x322,  39, 41845), // V_CVT_PK_NORM_U16_F32_e64_dpp8_gfx11
        (0x323,  41, 41875), // V_CVT_PK_U16_U32_e64_gfx11
        (0x323,  43, 41872), // V_CVT_PK_U16_U32_e64_dpp_gfx11
        (0x323,  45, 41870), // V_CVT_PK_U16_U32_e64_dpp8_gfx11
        (0x324,  41, 41811), // V_CVT_PK_I16_I32_e64_gfx11
        (0x324,  43, 41808), // V_CVT_PK_I16_I32_e64_dpp_gfx11
        (0x324,  45, 41806), // V_CVT_PK_I16_I32_e64_dpp8_gfx11
        (0x325,  58, 46900), // V_SUB_NC_I32_e64_gfx11
        (0x325,  59, 46898), // V_SUB_NC_I32_e64_dpp_gfx11
        (0x325,  60, 46896), // V_SUB_NC_I32_e64_dpp8_gfx11
        (0x326,  58, 35969), // V_ADD_NC_I32_e64_gfx11
        (0x326,  59, 35967), // V_ADD_NC_I32_e64_dpp_gfx11
        (0x326,  60, 35965), // V_ADD_NC_I32_e64_dpp8_gfx11
        (0x327,  55, 35923), // V_ADD_F64_e64_gfx11
        (0x328,  55, 45624), // V_MUL_F64_e64_gfx11
        (0x329,  55, 45285), // V_MIN_F64_e64_gfx11
        (0x32a,  55, 44686), // V_MAX_F64_e64_gfx11
        (0x32b,  55, 44165), // V_LDEXP_F64_e64_gfx11
        (0x32c,  41, 45750), // V_MUL_LO_U32_e64_gfx11
        (0x32d,  41, 45685), // V_MUL_HI_U32_e64_gfx11
        (0x32e,  41, 45654), // V_MUL_HI_I32_e64_gfx11
        (0x32f,  55, 47035), // V_TRIG_PREOP_F64_e64_gfx11
        (0x338, 110, 44275), // V_LSHLREV_B16_t16_e64_gfx11
        (0x338,  41, 44266), // V_LSHLREV_B16_fake16_e64_gfx11
        (0x338, 111, 44273), // V_LSHLREV_B16_t16_e64_dpp_gfx11
        (0x338,  43, 44264), // V_LSHLREV_B16_fake16_e64_dpp_gfx11
        (0x338, 112, 44271), // V_LSHLREV_B16_t16_e64_dpp8_gfx11
        (0x338,  45, 44262), // V_LSHLREV_B16_fake16_e64_dpp8_gfx11
        (0x339, 110, 44346), // V_LSHRREV_B16_t16_e64_gfx11
        (0x339,  41, 44337), // V_LSHRREV_B16_fake16_e64_gfx11
        (0x339, 111, 44344), // V_LSHRREV_B16_t16_e64_dpp_gfx11
        (0x339,  43, 44335), // V_LSHRREV_B16_fake16_e64_dpp_gfx11
        (0x339, 112, 44342), // V_LSHRREV_B16_t16_e64_dpp8_gfx11
        (0x339,  45, 44333), // V_LSHRREV_B16_fake16_e64_dpp8_gfx11
        (0x33a, 110, 36111), // V_ASHRREV_I16_t16_e64_gfx11
        (0x33a,  41, 36102), // V_ASHRREV_I16_fake16_e64_gfx11
        (0x33a, 111, 36109), // V_ASHRREV_I16_t16_e64_dpp_gfx11
        (0x33a,  43, 36100), // V_ASHRREV_I16_fake16_e64_dpp_gfx11
        (0x33a, 112, 36107), // V_ASHRREV_I16_t16_e64_dpp8_gfx11
        (0x33a,  45, 36098), // V_ASHRREV_I16_fake16_e64_dpp8_gfx11
        (0x33c,  41, 44304), // V_LSHLREV_B64_e64_gfx11
        (0x33d,  41, 44373), // V_LSHRREV_B64_e64_gfx11
        (0x33e,  41, 36138), // V_ASHRREV_I64_e64_gfx11
        (0x360,  41, 46187), // V_READLANE_B32_e64_gfx11
        (0x361,  41, 47200), // V_WRITELANE_B32_e64_gfx11
        (0x362, 110, 36061), // V_AND_B16_t16_e64_gfx11
        (0x362,  41, 36055), // V_AND_B16_fake16_e64_gfx11
        (0x362, 111, 36059), // V_AND_B16_t16_e64_dpp_gfx11
        (0x362,  43, 36053), // V_AND_B16_fake16_e64_dpp_gfx11
        (0x362, 112, 36057), // V_AND_B16_t16_e64_dpp8_gfx11
        (0x362,  45, 36051), // V_AND_B16_fake16_e64_dpp8_gfx11
        (0x363, 110, 45864), // V_OR_B16_t16_e64_gfx11
        (0x363,  41, 45858), // V_OR_B16_fake16_e64_gfx11
        (0x363, 111, 45862), // V_OR_B16_t16_e64_dpp_gfx11
        (0x363,  43, 45856), // V_OR_B16_fake16_e64_dpp_gfx11
        (0x363, 112, 45860), // V_OR_B16_t16_e64_dpp8_gfx11
        (0x363,  45, 45854), // V_OR_B16_fake16_e64_dpp8_gfx11
        (0x364, 110, 47252), // V_XOR_B16_t16_e64_gfx11
        (0x364,  41, 47246), // V_XOR_B16_fake16_e64_gfx11
        (0x364, 111, 47250), // V_XOR_B16_t16_e64_dpp_gfx11
        (0x364,  43, 47244), // V_XOR_B16_fake16_e64_dpp_gfx11
        (0x364, 112, 47248), // V_XOR_B16_t16_e64_dpp8_gfx11
        (0x364,  45, 47242), // V_XOR_B16_fake16_e64_dpp8_gfx11
    ] },
    // VOP3P
    Format { prefix: "11001100", opcode: Field::bits(23, 16), rows: &[
        (0x000,  86, 45991), // V_PK_MAD_I16_gfx11
        (0x001,  64, 46045), // V_PK_MUL_LO_U16_gfx11
        (0x002,  64, 45950), // V_PK_ADD_I16_gfx11
        (0x003,  64, 46049), // V_PK_SUB_I16_gfx11
        (0x004,  64, 45983), // V_PK_LSHLREV_B16_gfx11
        (0x005,  64, 45987), // V_PK_LSHRREV_B16_gfx11
        (0x006,  64, 45962), // V_PK_ASHRREV_I16_gfx11
        (0x007,  64, 46008), // V_PK_MAX_I16_gfx11
        (0x008,  64, 46027), // V_PK_MIN_I16_gfx11
        (0x009,  86, 45995), // V_PK_MAD_U16_gfx11
        (0x00a,  64, 45958), // V_PK_ADD_U16_gfx11
        (0x00b,  64, 46053), // V_PK_SUB_U16_gfx11
        (0x00c,  64, 46014), // V_PK_MAX_U16_gfx11
        (0x00d,  64, 46033), // V_PK_MIN_U16_gfx11
        (0x00e,  86, 45977), // V_PK_FMA_F16_gfx11
        (0x00f,  64, 45944), // V_PK_ADD_F16_gfx11
        (0x010,  64, 46039), // V_PK_MUL_F16_gfx11
        (0x011,  64, 46024), // V_PK_MIN_F16_gfx11
        (0x012,  64, 46005), // V_PK_MAX_F16_gfx11
        (0x013,  86, 42229), // V_DOT2_F32_F16_gfx11
        (0x013,  90, 42226), // V_DOT2_F32_F16_dpp_gfx11
        (0x013,  91, 42224), // V_DOT2_F32_F16_dpp8_gfx11
        (0x016, 113, 42256), // V_DOT4_I32_IU8_gfx11
        (0x017, 113, 42259), // V_DOT4_U32_U8_gfx11
        (0x018, 113, 42270), // V_DOT8_I32_IU4_gfx11
        (0x019, 113, 42273), // V_DOT8_U32_U4_gfx11
        (0x01a,  86, 42221), // V_DOT2_F32_BF16_gfx11
        (0x01a,  90, 42219), // V_DOT2_F32_BF16_dpp_gfx11
        (0x01a,  91, 42217), // V_DOT2_F32_BF16_dpp8_gfx11
        (0x020,  86, 43857), // V_FMA_MIX_F32_gfx11
        (0x020,  90, 43854), // V_FMA_MIX_F32_dpp_gfx11
        (0x020,  91, 43852), // V_FMA_MIX_F32_dpp8_gfx11
        (0x021,  86, 43846), // V_FMA_MIXLO_F16_gfx11
        (0x021,  90, 43843), // V_FMA_MIXLO_F16_dpp_gfx11
        (0x021,  91, 43841), // V_FMA_MIXLO_F16_dpp8_gfx11
        (0x022,  86, 43835), // V_FMA_MIXHI_F16_gfx11
        (0x022,  90, 43832), // V_FMA_MIXHI_F16_dpp_gfx11
        (0x022,  91, 43830), // V_FMA_MIXHI_F16_dpp8_gfx11
        (0x040, 114, 47151), // V_WMMA_F32_16X16X16_F16_twoaddr_w32_gfx11
        (0x040, 115, 47152), // V_WMMA_F32_16X16X16_F16_twoaddr_w64_gfx11
        (0x041, 114, 47143), // V_WMMA_F32_16X16X16_BF16_twoaddr_w32_gfx11
        (0x041, 115, 47144), // V_WMMA_F32_16X16X16_BF16_twoaddr_w64_gfx11
        (0x042, 116, 47121), // V_WMMA_F16_16X16X16_F16_twoaddr_w32_gfx11
        (0x042, 117, 47122), // V_WMMA_F16_16X16X16_F16_twoaddr_w64_gfx11
        (0x043, 116, 47112), // V_WMMA_BF16_16X16X16_BF16_twoaddr_w32_gfx11
        (0x043, 117, 47113), // V_WMMA_BF16_16X16X16_BF16_twoaddr_w64_gfx11
        (0x044, 118, 47171), // V_WMMA_I32_16X16X16_IU8_twoaddr_w32_gfx11
        (0x044, 119, 47172), // V_WMMA_I32_16X16X16_IU8_twoaddr_w64_gfx11
        (0x045, 118, 47167), // V_WMMA_I32_16X16X16_IU4_twoaddr_w32_gfx11
        (0x045, 119, 47168), // V_WMMA_I32_16X16X16_IU4_twoaddr_w64_gfx11
    ] },
    // DS
    Format { prefix: "110110", opcode: Field::bits(25, 18), rows: &[
        (0x000, 120, 15254), // DS_ADD_U32_gfx11
        (0x001, 120, 15910), // DS_SUB_U32_gfx11
        (0x002, 120, 15875), // DS_RSUB_U32_gfx11
        (0x003, 120, 15458), // DS_INC_U32_gfx11
        (0x004, 120, 15401), // DS_DEC_U32_gfx11
        (0x005, 120, 15582), // DS_MIN_I32_gfx11
        (0x006, 120, 15486), // DS_MAX_I32_gfx11
        (0x007, 120, 15654), // DS_MIN_U32_gfx11
        (0x008, 120, 15558), // DS_MAX_U32_gfx11
        (0x009, 120, 15266), // DS_AND_B32_gfx11
        (0x00a, 120, 15703), // DS_OR_B32_gfx11
        (0x00b, 120, 16057), // DS_XOR_B32_gfx11
        (0x00c, 121, 15666), // DS_MSKOR_B32_gfx11
        (0x00d, 120, 15981), // DS_WRITE_B32_gfx11
        (0x00e, 121, 15947), // DS_WRITE2_B32_gfx11
        (0x00f, 121, 15933), // DS_WRITE2ST64_B32_gfx11
        (0x010, 121, 15314), // DS_CMPSTORE_B32_gfx11
        (0x011, 121, 15318), // DS_CMPSTORE_F32_gfx11
        (0x012, 120, 15570), // DS_MIN_F32_gfx11
        (0x013, 120, 15474), // DS_MAX_F32_gfx11
        (0x014, 122, 15694), // DS_NOP_gfx11
        (0x015, 120, 15215), // DS_ADD_F32_gfx11
        (0x018, 123, 15430), // DS_GWS_SEMA_RELEASE_ALL_gfx11
        (0x019, 124, 15418), // DS_GWS_INIT_gfx11
        (0x01a, 123, 15434), // DS_GWS_SEMA_V_gfx11
        (0x01b, 124, 15422), // DS_GWS_SEMA_BR_gfx11
        (0x01c, 123, 15426), // DS_GWS_SEMA_P_gfx11
        (0x01d, 124, 15414), // DS_GWS_BARRIER_gfx11
        (0x01e, 120, 15997), // DS_WRITE_B8_gfx11
        (0x01f, 120, 15975), // DS_WRITE_B16_gfx11
        (0x020, 125, 15232), // DS_ADD_RTN_U32_gfx11
        (0x021, 125, 15890), // DS_SUB_RTN_U32_gfx11
        (0x022, 125, 15855), // DS_RSUB_RTN_U32_gfx11
        (0x023, 125, 15438), // DS_INC_RTN_U32_gfx11
        (0x024, 125, 15381), // DS_DEC_RTN_U32_gfx11
        (0x025, 125, 15608), // DS_MIN_RTN_I32_gfx11
        (0x026, 125, 15512), // DS_MAX_RTN_I32_gfx11
        (0x027, 125, 15622), // DS_MIN_RTN_U32_gfx11
        (0x028, 125, 15526), // DS_MAX_RTN_U32_gfx11
        (0x029, 125, 15278), // DS_AND_RTN_B32_gfx11
        (0x02a, 125, 15715), // DS_OR_RTN_B32_gfx11
        (0x02b, 125, 16069), // DS_XOR_RTN_B32_gfx11
        (0x02c, 126, 15680), // DS_MSKOR_RTN_B32_gfx11
        (0x02d, 125, 16043), // DS_WRXCHG_RTN_B32_gfx11
        (0x02e, 126, 16029), // DS_WRXCHG2_RTN_B32_gfx11
        (0x02f, 126, 16015), // DS_WRXCHG2ST64_RTN_B32_gfx11
        (0x030, 126, 15320), // DS_CMPSTORE_RTN_B32_gfx11
        (0x031, 126, 15324), // DS_CMPSTORE_RTN_F32_gfx11
        (0x032, 125, 15594), // DS_MIN_RTN_F32_gfx11
        (0x033, 125, 15498), // DS_MAX_RTN_F32_gfx11
        (0x034, 126, 15927), // DS_WRAP_RTN_B32_gfx11
        (0x035, 127, 15922), // DS_SWIZZLE_B32_gfx11
        (0x036, 127, 15785), // DS_READ_B32_gfx11
        (0x037, 127, 15763), // DS_READ2_B32_gfx11
        (0x038, 127, 15751), // DS_READ2ST64_B32_gfx11
        (0x039, 127, 15821), // DS_READ_I8_gfx11
        (0x03a, 127, 15849), // DS_READ_U8_gfx11
        (0x03b, 127, 15807), // DS_READ_I16_gfx11
        (0x03c, 127, 15835), // DS_READ_U16_gfx11
        (0x03d, 128, 15376), // DS_CONSUME_gfx11
        (0x03e, 128, 15298), // DS_APPEND_gfx11
        (0x03f, 129, 15699), // DS_ORDERED_COUNT_gfx11
        (0x040, 120, 15260), // DS_ADD_U64_gfx11
        (0x041, 120, 15916), // DS_SUB_U64_gfx11
        (0x042, 120, 15881), // DS_RSUB_U64_gfx11
        (0x043, 120, 15464), // DS_INC_U64_gfx11
        (0x044, 120, 15407), // DS_DEC_U64_gfx11
        (0x045, 120, 15588), // DS_MIN_I64_gfx11
        (0x046, 120, 15492), // DS_MAX_I64_gfx11
        (0x047, 120, 15660), // DS_MIN_U64_gfx11
        (0x048, 120, 15564), // DS_MAX_U64_gfx11
        (0x049, 120, 15272), // DS_AND_B64_gfx11
        (0x04a, 120, 15709), // DS_OR_B64_gfx11
        (0x04b, 120, 16063), // DS_XOR_B64_gfx11
        (0x04c, 121, 15673), // DS_MSKOR_B64_gfx11
        (0x04d, 120, 15987), // DS_WRITE_B64_gfx11
        (0x04e, 121, 15954), // DS_WRITE2_B64_gfx11
        (0x04f, 121, 15940), // DS_WRITE2ST64_B64_gfx11
        (0x050, 121, 15316), // DS_CMPSTORE_B64_gfx11
        (0x051, 121, 15319), // DS_CMPSTORE_F64_gfx11
        (0x052, 120, 15576), // DS_MIN_F64_gfx11
        (0x053, 120, 15480), // DS_MAX_F64_gfx11
        (0x060, 125, 15239), // DS_ADD_RTN_U64_gfx11
        (0x061, 125, 15897), // DS_SUB_RTN_U64_gfx11
        (0x062, 125, 15862), // DS_RSUB_RTN_U64_gfx11
        (0x063, 125, 15445), // DS_INC_RTN_U64_gfx11
        (0x064, 125, 15388), // DS_DEC_RTN_U64_gfx11
        (0x065, 125, 15615), // DS_MIN_RTN_I64_gfx11
        (0x066, 125, 15519), // DS_MAX_RTN_I64_gfx11
        (0x067, 125, 15629), // DS_MIN_RTN_U64_gfx11
        (0x068, 125, 15533), // DS_MAX_RTN_U64_gfx11
        (0x069, 125, 15285), // DS_AND_RTN_B64_gfx11
        (0x06a, 125, 15722), // DS_OR_RTN_B64_gfx11
        (0x06b, 125, 16076), // DS_XOR_RTN_B64_gfx11
        (0x06c, 126, 15687), // DS_MSKOR_RTN_B64_gfx11
        (0x06d, 125, 16050), // DS_WRXCHG_RTN_B64_gfx11
        (0x06e, 126, 16036), // DS_WRXCHG2_RTN_B64_gfx11
        (0x06f, 126, 16022), // DS_WRXCHG2ST64_RTN_B64_gfx11
        (0x070, 126, 15322), // DS_CMPSTORE_RTN_B64_gfx11
        (0x071, 126, 15325), // DS_CMPSTORE_RTN_F64_gfx11
        (0x072, 125, 15601), // DS_MIN_RTN_F64_gfx11
        (0x073, 125, 15505), // DS_MAX_RTN_F64_gfx11
        (0x076, 127, 15794), // DS_READ_B64_gfx11
        (0x077, 127, 15769), // DS_READ2_B64_gfx11
        (0x078, 127, 15757), // DS_READ2ST64_B64_gfx11
        (0x079, 125, 15223), // DS_ADD_RTN_F32_gfx11
        (0x07a, 130, 15221), // DS_ADD_GS_REG_RTN_gfx11
        (0x07b, 130, 15888), // DS_SUB_GS_REG_RTN_gfx11
        (0x07e, 125, 15367), // DS_CONDXCHG32_RTN_B64_gfx11
        (0x0a0, 120, 15993), // DS_WRITE_B8_D16_HI_gfx11
        (0x0a1, 120, 15971), // DS_WRITE_B16_D16_HI_gfx11
        (0x0a2, 127, 15845), // DS_READ_U8_D16_gfx11
        (0x0a3, 127, 15841), // DS_READ_U8_D16_HI_gfx11
        (0x0a4, 127, 15817), // DS_READ_I8_D16_gfx11
        (0x0a5, 127, 15813), // DS_READ_I8_D16_HI_gfx11
        (0x0a6, 127, 15831), // DS_READ_U16_D16_gfx11
        (0x0a7, 127, 15827), // DS_READ_U16_D16_HI_gfx11
        (0x0ad, 131, 15312), // DS_BVH_STACK_RTN_B32_gfx11
        (0x0b0, 132, 15961), // DS_WRITE_ADDTID_B32_gfx11
        (0x0b1, 128, 15775), // DS_READ_ADDTID_B32_gfx11
        (0x0b2, 133, 15736), // DS_PERMUTE_B32_gfx11
        (0x0b3, 133, 15305), // DS_BPERMUTE_B32_gfx11
        (0x0de, 120, 16003), // DS_WRITE_B96_gfx11
        (0x0df, 120, 15965), // DS_WRITE_B128_gfx11
        (0x0fe, 127, 15801), // DS_READ_B96_gfx11
        (0x0ff, 127, 15779), // DS_READ_B128_gfx11
    ] },
    // EXP
    Format { prefix: "111110", opcode: Field::ABSENT, rows: &[
        (0x000, 134, 16089), // EXP_DONE_gfx11
        (0x000, 135, 16093), // EXP_ROW_DONE_gfx11
        (0x000, 136, 16095), // EXP_ROW_gfx11
        (0x000, 137, 16098), // EXP_gfx11
    ] },
    // VOPD
    Format { prefix: "110010", opcode: Field::bits(25, 17), rows: &[
        (0x000, 138, 42727), // V_DUAL_FMAC_F32_e32_X_FMAC_F32_e32_gfx11
        (0x001, 139, 42723), // V_DUAL_FMAC_F32_e32_X_FMAAK_F32_gfx11
        (0x002, 139, 42730), // V_DUAL_FMAC_F32_e32_X_FMAMK_F32_gfx11
        (0x003, 138, 42757), // V_DUAL_FMAC_F32_e32_X_MUL_F32_e32_gfx11
        (0x004, 138, 42699), // V_DUAL_FMAC_F32_e32_X_ADD_F32_e32_gfx11
        (0x005, 138, 42769), // V_DUAL_FMAC_F32_e32_X_SUB_F32_e32_gfx11
        (0x006, 138, 42765), // V_DUAL_FMAC_F32_e32_X_SUBREV_F32_e32_gfx11
        (0x007, 138, 42761), // V_DUAL_FMAC_F32_e32_X_MUL_LEGACY_F32_e32_gfx11
        (0x008, 140, 42753), // V_DUAL_FMAC_F32_e32_X_MOV_B32_e32_gfx11
        (0x009, 138, 42712), // V_DUAL_FMAC_F32_e32_X_CNDMASK_B32_e32_gfx11
        (0x00a, 138, 42741), // V_DUAL_FMAC_F32_e32_X_MAX_F32_e32_gfx11
        (0x00b, 138, 42747), // V_DUAL_FMAC_F32_e32_X_MIN_F32_e32_gfx11
        (0x00c, 138, 42720), // V_DUAL_FMAC_F32_e32_X_DOT2C_F32_F16_e32_gfx11
        (0x00d, 138, 42716), // V_DUAL_FMAC_F32_e32_X_DOT2C_F32_BF16_e32_gfx11
        (0x010, 138, 42703), // V_DUAL_FMAC_F32_e32_X_ADD_U32_e32_gfx11
        (0x011, 138, 42735), // V_DUAL_FMAC_F32_e32_X_LSHLREV_B32_e32_gfx11
        (0x012, 138, 42706), // V_DUAL_FMAC_F32_e32_X_AND_B32_e32_gfx11
        (0x020, 139, 42664), // V_DUAL_FMAAK_F32_X_FMAC_F32_e32_gfx11
        (0x021, 139, 42661), // V_DUAL_FMAAK_F32_X_FMAAK_F32_gfx11
        (0x022, 139, 42667), // V_DUAL_FMAAK_F32_X_FMAMK_F32_gfx11
        (0x023, 139, 42685), // V_DUAL_FMAAK_F32_X_MUL_F32_e32_gfx11
        (0x024, 139, 42643), // V_DUAL_FMAAK_F32_X_ADD_F32_e32_gfx11
        (0x025, 139, 42694), // V_DUAL_FMAAK_F32_X_SUB_F32_e32_gfx11
        (0x026, 139, 42691), // V_DUAL_FMAAK_F32_X_SUBREV_F32_e32_gfx11
        (0x027, 139, 42688), // V_DUAL_FMAAK_F32_X_MUL_LEGACY_F32_e32_gfx11
        (0x028, 141, 42682), // V_DUAL_FMAAK_F32_X_MOV_B32_e32_gfx11
        (0x029, 139, 42652), // V_DUAL_FMAAK_F32_X_CNDMASK_B32_e32_gfx11
        (0x02a, 139, 42674), // V_DUAL_FMAAK_F32_X_MAX_F32_e32_gfx11
        (0x02b, 139, 42678), // V_DUAL_FMAAK_F32_X_MIN_F32_e32_gfx11
        (0x02c, 139, 42658), // V_DUAL_FMAAK_F32_X_DOT2C_F32_F16_e32_gfx11
        (0x02d, 139, 42655), // V_DUAL_FMAAK_F32_X_DOT2C_F32_BF16_e32_gfx11
        (0x030, 139, 42646), // V_DUAL_FMAAK_F32_X_ADD_U32_e32_gfx11
        (0x031, 139, 42670), // V_DUAL_FMAAK_F32_X_LSHLREV_B32_e32_gfx11
        (0x032, 139, 42649), // V_DUAL_FMAAK_F32_X_AND_B32_e32_gfx11
        (0x040, 139, 42795), // V_DUAL_FMAMK_F32_X_FMAC_F32_e32_gfx11
        (0x041, 139, 42792), // V_DUAL_FMAMK_F32_X_FMAAK_F32_gfx11
        (0x042, 139, 42798), // V_DUAL_FMAMK_F32_X_FMAMK_F32_gfx11
        (0x043, 139, 42816), // V_DUAL_FMAMK_F32_X_MUL_F32_e32_gfx11
        (0x044, 139, 42774), // V_DUAL_FMAMK_F32_X_ADD_F32_e32_gfx11
        (0x045, 139, 42825), // V_DUAL_FMAMK_F32_X_SUB_F32_e32_gfx11
        (0x046, 139, 42822), // V_DUAL_FMAMK_F32_X_SUBREV_F32_e32_gfx11
        (0x047, 139, 42819), // V_DUAL_FMAMK_F32_X_MUL_LEGACY_F32_e32_gfx11
        (0x048, 141, 42813), // V_DUAL_FMAMK_F32_X_MOV_B32_e32_gfx11
        (0x049, 139, 42783), // V_DUAL_FMAMK_F32_X_CNDMASK_B32_e32_gfx11
        (0x04a, 139, 42805), // V_DUAL_FMAMK_F32_X_MAX_F32_e32_gfx11
        (0x04b, 139, 42809), // V_DUAL_FMAMK_F32_X_MIN_F32_e32_gfx11
        (0x04c, 139, 42789), // V_DUAL_FMAMK_F32_X_DOT2C_F32_F16_e32_gfx11
        (0x04d, 139, 42786), // V_DUAL_FMAMK_F32_X_DOT2C_F32_BF16_e32_gfx11
        (0x050, 139, 42777), // V_DUAL_FMAMK_F32_X_ADD_U32_e32_gfx11
        (0x051, 139, 42801), // V_DUAL_FMAMK_F32_X_LSHLREV_B32_e32_gfx11
        (0x052, 139, 42780), // V_DUAL_FMAMK_F32_X_AND_B32_e32_gfx11
        (0x060, 138, 43212), // V_DUAL_MUL_F32_e32_X_FMAC_F32_e32_gfx11
        (0x061, 139, 43208), // V_DUAL_MUL_F32_e32_X_FMAAK_F32_gfx11
        (0x062, 139, 43215), // V_DUAL_MUL_F32_e32_X_FMAMK_F32_gfx11
        (0x063, 138, 43242), // V_DUAL_MUL_F32_e32_X_MUL_F32_e32_gfx11
        (0x064, 138, 43184), // V_DUAL_MUL_F32_e32_X_ADD_F32_e32_gfx11
        (0x065, 138, 43254), // V_DUAL_MUL_F32_e32_X_SUB_F32_e32_gfx11
        (0x066, 138, 43250), // V_DUAL_MUL_F32_e32_X_SUBREV_F32_e32_gfx11
        (0x067, 138, 43246), // V_DUAL_MUL_F32_e32_X_MUL_LEGACY_F32_e32_gfx11
        (0x068, 140, 43238), // V_DUAL_MUL_F32_e32_X_MOV_B32_e32_gfx11
        (0x069, 138, 43197), // V_DUAL_MUL_F32_e32_X_CNDMASK_B32_e32_gfx11
        (0x06a, 138, 43226), // V_DUAL_MUL_F32_e32_X_MAX_F32_e32_gfx11
        (0x06b, 138, 43232), // V_DUAL_MUL_F32_e32_X_MIN_F32_e32_gfx11
        (0x06c, 138, 43205), // V_DUAL_MUL_F32_e32_X_DOT2C_F32_F16_e32_gfx11
        (0x06d, 138, 43201), // V_DUAL_MUL_F32_e32_X_DOT2C_F32_BF16_e32_gfx11
        (0x070, 138, 43188), // V_DUAL_MUL_F32_e32_X_ADD_U32_e32_gfx11
        (0x071, 138, 43220), // V_DUAL_MUL_F32_e32_X_LSHLREV_B32_e32_gfx11
        (0x072, 138, 43191), // V_DUAL_MUL_F32_e32_X_AND_B32_e32_gfx11
        (0x080, 138, 42305), // V_DUAL_ADD_F32_e32_X_FMAC_F32_e32_gfx11
        (0x081, 139, 42301), // V_DUAL_ADD_F32_e32_X_FMAAK_F32_gfx11
        (0x082, 139, 42308), // V_DUAL_ADD_F32_e32_X_FMAMK_F32_gfx11
        (0x083, 138, 42335), // V_DUAL_ADD_F32_e32_X_MUL_F32_e32_gfx11
        (0x084, 138, 42277), // V_DUAL_ADD_F32_e32_X_ADD_F32_e32_gfx11
        (0x085, 138, 42347), // V_DUAL_ADD_F32_e32_X_SUB_F32_e32_gfx11
        (0x086, 138, 42343), // V_DUAL_ADD_F32_e32_X_SUBREV_F32_e32_gfx11
        (0x087, 138, 42339), // V_DUAL_ADD_F32_e32_X_MUL_LEGACY_F32_e32_gfx11
        (0x088, 140, 42331), // V_DUAL_ADD_F32_e32_X_MOV_B32_e32_gfx11
        (0x089, 138, 42290), // V_DUAL_ADD_F32_e32_X_CNDMASK_B32_e32_gfx11
        (0x08a, 138, 42319), // V_DUAL_ADD_F32_e32_X_MAX_F32_e32_gfx11
        (0x08b, 138, 42325), // V_DUAL_ADD_F32_e32_X_MIN_F32_e32_gfx11
        (0x08c, 138, 42298), // V_DUAL_ADD_F32_e32_X_DOT2C_F32_F16_e32_gfx11
        (0x08d, 138, 42294), // V_DUAL_ADD_F32_e32_X_DOT2C_F32_BF16_e32_gfx11
        (0x090, 138, 42281), // V_DUAL_ADD_F32_e32_X_ADD_U32_e32_gfx11
        (0x091, 138, 42313), // V_DUAL_ADD_F32_e32_X_LSHLREV_B32_e32_gfx11
        (0x092, 138, 42284), // V_DUAL_ADD_F32_e32_X_AND_B32_e32_gfx11
        (0x0a0, 138, 43461), // V_DUAL_SUB_F32_e32_X_FMAC_F32_e32_gfx11
        (0x0a1, 139, 43457), // V_DUAL_SUB_F32_e32_X_FMAAK_F32_gfx11
        (0x0a2, 139, 43464), // V_DUAL_SUB_F32_e32_X_FMAMK_F32_gfx11
        (0x0a3, 138, 43491), // V_DUAL_SUB_F32_e32_X_MUL_F32_e32_gfx11
        (0x0a4, 138, 43433), // V_DUAL_SUB_F32_e32_X_ADD_F32_e32_gfx11
        (0x0a5, 138, 43503), // V_DUAL_SUB_F32_e32_X_SUB_F32_e32_gfx11
        (0x0a6, 138, 43499), // V_DUAL_SUB_F32_e32_X_SUBREV_F32_e32_gfx11
        (0x0a7, 138, 43495), // V_DUAL_SUB_F32_e32_X_MUL_LEGACY_F32_e32_gfx11
        (0x0a8, 140, 43487), // V_DUAL_SUB_F32_e32_X_MOV_B32_e32_gfx11
        (0x0a9, 138, 43446), // V_DUAL_SUB_F32_e32_X_CNDMASK_B32_e32_gfx11
        (0x0aa, 138, 43475), // V_DUAL_SUB_F32_e32_X_MAX_F32_e32_gfx11
        (0x0ab, 138, 43481), // V_DUAL_SUB_F32_e32_X_MIN_F32_e32_gfx11
        (0x0ac, 138, 43454), // V_DUAL_SUB_F32_e32_X_DOT2C_F32_F16_e32_gfx11
        (0x0ad, 138, 43450), // V_DUAL_SUB_F32_e32_X_DOT2C_F32_BF16_e32_gfx11
        (0x0b0, 138, 43437), // V_DUAL_SUB_F32_e32_X_ADD_U32_e32_gfx11
        (0x0b1, 138, 43469), // V_DUAL_SUB_F32_e32_X_LSHLREV_B32_e32_gfx11
        (0x0b2, 138, 43440), // V_DUAL_SUB_F32_e32_X_AND_B32_e32_gfx11
        (0x0c0, 138, 43385), // V_DUAL_SUBREV_F32_e32_X_FMAC_F32_e32_gfx11
        (0x0c1, 139, 43381), // V_DUAL_SUBREV_F32_e32_X_FMAAK_F32_gfx11
        (0x0c2, 139, 43388), // V_DUAL_SUBREV_F32_e32_X_FMAMK_F32_gfx11
        (0x0c3, 138, 43415), // V_DUAL_SUBREV_F32_e32_X_MUL_F32_e32_gfx11
        (0x0c4, 138, 43357), // V_DUAL_SUBREV_F32_e32_X_ADD_F32_e32_gfx11
        (0x0c5, 138, 43427), // V_DUAL_SUBREV_F32_e32_X_SUB_F32_e32_gfx11
        (0x0c6, 138, 43423), // V_DUAL_SUBREV_F32_e32_X_SUBREV_F32_e32_gfx11
        (0x0c7, 138, 43419), // V_DUAL_SUBREV_F32_e32_X_MUL_LEGACY_F32_e32_gfx11
        (0x0c8, 140, 43411), // V_DUAL_SUBREV_F32_e32_X_MOV_B32_e32_gfx11
        (0x0c9, 138, 43370), // V_DUAL_SUBREV_F32_e32_X_CNDMASK_B32_e32_gfx11
        (0x0ca, 138, 43399), // V_DUAL_SUBREV_F32_e32_X_MAX_F32_e32_gfx11
        (0x0cb, 138, 43405), // V_DUAL_SUBREV_F32_e32_X_MIN_F32_e32_gfx11
        (0x0cc, 138, 43378), // V_DUAL_SUBREV_F32_e32_X_DOT2C_F32_F16_e32_gfx11
        (0x0cd, 138, 43374), // V_DUAL_SUBREV_F32_e32_X_DOT2C_F32_BF16_e32_gfx11
        (0x0d0, 138, 43361), // V_DUAL_SUBREV_F32_e32_X_ADD_U32_e32_gfx11
        (0x0d1, 138, 43393), // V_DUAL_SUBREV_F32_e32_X_LSHLREV_B32_e32_gfx11
        (0x0d2, 138, 43364), // V_DUAL_SUBREV_F32_e32_X_AND_B32_e32_gfx11
        (0x0e0, 138, 43309), // V_DUAL_MUL_LEGACY_F32_e32_X_FMAC_F32_e32_gfx11
        (0x0e1, 139, 43305), // V_DUAL_MUL_LEGACY_F32_e32_X_FMAAK_F32_gfx11
        (0x0e2, 139, 43312), // V_DUAL_MUL_LEGACY_F32_e32_X_FMAMK_F32_gfx11
        (0x0e3, 138, 43339), // V_DUAL_MUL_LEGACY_F32_e32_X_MUL_F32_e32_gfx11
        (0x0e4, 138, 43281), // V_DUAL_MUL_LEGACY_F32_e32_X_ADD_F32_e32_gfx11
        (0x0e5, 138, 43351), // V_DUAL_MUL_LEGACY_F32_e32_X_SUB_F32_e32_gfx11
        (0x0e6, 138, 43347), // V_DUAL_MUL_LEGACY_F32_e32_X_SUBREV_F32_e32_gfx11
        (0x0e7, 138, 43343), // V_DUAL_MUL_LEGACY_F32_e32_X_MUL_LEGACY_F32_e32_gfx11
        (0x0e8, 140, 43335), // V_DUAL_MUL_LEGACY_F32_e32_X_MOV_B32_e32_gfx11
        (0x0e9, 138, 43294), // V_DUAL_MUL_LEGACY_F32_e32_X_CNDMASK_B32_e32_gfx11
        (0x0ea, 138, 43323), // V_DUAL_MUL_LEGACY_F32_e32_X_MAX_F32_e32_gfx11
        (0x0eb, 138, 43329), // V_DUAL_MUL_LEGACY_F32_e32_X_MIN_F32_e32_gfx11
        (0x0ec, 138, 43302), // V_DUAL_MUL_LEGACY_F32_e32_X_DOT2C_F32_F16_e32_gfx11
        (0x0ed, 138, 43298), // V_DUAL_MUL_LEGACY_F32_e32_X_DOT2C_F32_BF16_e32_gfx11
        (0x0f0, 138, 43285), // V_DUAL_MUL_LEGACY_F32_e32_X_ADD_U32_e32_gfx11
        (0x0f1, 138, 43317), // V_DUAL_MUL_LEGACY_F32_e32_X_LSHLREV_B32_e32_gfx11
        (0x0f2, 138, 43288), // V_DUAL_MUL_LEGACY_F32_e32_X_AND_B32_e32_gfx11
        (0x100, 142, 43136), // V_DUAL_MOV_B32_e32_X_FMAC_F32_e32_gfx11
        (0x101, 143, 43132), // V_DUAL_MOV_B32_e32_X_FMAAK_F32_gfx11
        (0x102, 143, 43139), // V_DUAL_MOV_B32_e32_X_FMAMK_F32_gfx11
        (0x103, 142, 43166), // V_DUAL_MOV_B32_e32_X_MUL_F32_e32_gfx11
        (0x104, 142, 43108), // V_DUAL_MOV_B32_e32_X_ADD_F32_e32_gfx11
        (0x105, 142, 43178), // V_DUAL_MOV_B32_e32_X_SUB_F32_e32_gfx11
        (0x106, 142, 43174), // V_DUAL_MOV_B32_e32_X_SUBREV_F32_e32_gfx11
        (0x107, 142, 43170), // V_DUAL_MOV_B32_e32_X_MUL_LEGACY_F32_e32_gfx11
        (0x108, 144, 43162), // V_DUAL_MOV_B32_e32_X_MOV_B32_e32_gfx11
        (0x109, 142, 43121), // V_DUAL_MOV_B32_e32_X_CNDMASK_B32_e32_gfx11
        (0x10a, 142, 43150), // V_DUAL_MOV_B32_e32_X_MAX_F32_e32_gfx11
        (0x10b, 142, 43156), // V_DUAL_MOV_B32_e32_X_MIN_F32_e32_gfx11
        (0x10c, 142, 43129), // V_DUAL_MOV_B32_e32_X_DOT2C_F32_F16_e32_gfx11
        (0x10d, 142, 43125), // V_DUAL_MOV_B32_e32_X_DOT2C_F32_BF16_e32_gfx11
        (0x110, 142, 43112), // V_DUAL_MOV_B32_e32_X_ADD_U32_e32_gfx11
        (0x111, 142, 43144), // V_DUAL_MOV_B32_e32_X_LSHLREV_B32_e32_gfx11
        (0x112, 142, 43115), // V_DUAL_MOV_B32_e32_X_AND_B32_e32_gfx11
        (0x120, 138, 42444), // V_DUAL_CNDMASK_B32_e32_X_FMAC_F32_e32_gfx11
        (0x121, 139, 42440), // V_DUAL_CNDMASK_B32_e32_X_FMAAK_F32_gfx11
        (0x122, 139, 42447), // V_DUAL_CNDMASK_B32_e32_X_FMAMK_F32_gfx11
        (0x123, 138, 42474), // V_DUAL_CNDMASK_B32_e32_X_MUL_F32_e32_gfx11
        (0x124, 138, 42416), // V_DUAL_CNDMASK_B32_e32_X_ADD_F32_e32_gfx11
        (0x125, 138, 42486), // V_DUAL_CNDMASK_B32_e32_X_SUB_F32_e32_gfx11
        (0x126, 138, 42482), // V_DUAL_CNDMASK_B32_e32_X_SUBREV_F32_e32_gfx11
        (0x127, 138, 42478), // V_DUAL_CNDMASK_B32_e32_X_MUL_LEGACY_F32_e32_gfx11
        (0x128, 140, 42470), // V_DUAL_CNDMASK_B32_e32_X_MOV_B32_e32_gfx11
        (0x129, 138, 42429), // V_DUAL_CNDMASK_B32_e32_X_CNDMASK_B32_e32_gfx11
        (0x12a, 138, 42458), // V_DUAL_CNDMASK_B32_e32_X_MAX_F32_e32_gfx11
        (0x12b, 138, 42464), // V_DUAL_CNDMASK_B32_e32_X_MIN_F32_e32_gfx11
        (0x12c, 138, 42437), // V_DUAL_CNDMASK_B32_e32_X_DOT2C_F32_F16_e32_gfx11
        (0x12d, 138, 42433), // V_DUAL_CNDMASK_B32_e32_X_DOT2C_F32_BF16_e32_gfx11
        (0x130, 138, 42420), // V_DUAL_CNDMASK_B32_e32_X_ADD_U32_e32_gfx11
        (0x131, 138, 42452), // V_DUAL_CNDMASK_B32_e32_X_LSHLREV_B32_e32_gfx11
        (0x132, 138, 42423), // V_DUAL_CNDMASK_B32_e32_X_AND_B32_e32_gfx11
        (0x140, 138, 42942), // V_DUAL_MAX_F32_e32_X_FMAC_F32_e32_gfx11
        (0x141, 139, 42938), // V_DUAL_MAX_F32_e32_X_FMAAK_F32_gfx11
        (0x142, 139, 42945), // V_DUAL_MAX_F32_e32_X_FMAMK_F32_gfx11
        (0x143, 138, 42972), // V_DUAL_MAX_F32_e32_X_MUL_F32_e32_gfx11
        (0x144, 138, 42914), // V_DUAL_MAX_F32_e32_X_ADD_F32_e32_gfx11
        (0x145, 138, 42984), // V_DUAL_MAX_F32_e32_X_SUB_F32_e32_gfx11
        (0x146, 138, 42980), // V_DUAL_MAX_F32_e32_X_SUBREV_F32_e32_gfx11
        (0x147, 138, 42976), // V_DUAL_MAX_F32_e32_X_MUL_LEGACY_F32_e32_gfx11
        (0x148, 140, 42968), // V_DUAL_MAX_F32_e32_X_MOV_B32_e32_gfx11
        (0x149, 138, 42927), // V_DUAL_MAX_F32_e32_X_CNDMASK_B32_e32_gfx11
        (0x14a, 138, 42956), // V_DUAL_MAX_F32_e32_X_MAX_F32_e32_gfx11
        (0x14b, 138, 42962), // V_DUAL_MAX_F32_e32_X_MIN_F32_e32_gfx11
        (0x14c, 138, 42935), // V_DUAL_MAX_F32_e32_X_DOT2C_F32_F16_e32_gfx11
        (0x14d, 138, 42931), // V_DUAL_MAX_F32_e32_X_DOT2C_F32_BF16_e32_gfx11
        (0x150, 138, 42918), // V_DUAL_MAX_F32_e32_X_ADD_U32_e32_gfx11
        (0x151, 138, 42950), // V_DUAL_MAX_F32_e32_X_LSHLREV_B32_e32_gfx11
        (0x152, 138, 42921), // V_DUAL_MAX_F32_e32_X_AND_B32_e32_gfx11
        (0x160, 138, 43039), // V_DUAL_MIN_F32_e32_X_FMAC_F32_e32_gfx11
        (0x161, 139, 43035), // V_DUAL_MIN_F32_e32_X_FMAAK_F32_gfx11
        (0x162, 139, 43042), // V_DUAL_MIN_F32_e32_X_FMAMK_F32_gfx11
        (0x163, 138, 43069), // V_DUAL_MIN_F32_e32_X_MUL_F32_e32_gfx11
        (0x164, 138, 43011), // V_DUAL_MIN_F32_e32_X_ADD_F32_e32_gfx11
        (0x165, 138, 43081), // V_DUAL_MIN_F32_e32_X_SUB_F32_e32_gfx11
        (0x166, 138, 43077), // V_DUAL_MIN_F32_e32_X_SUBREV_F32_e32_gfx11
        (0x167, 138, 43073), // V_DUAL_MIN_F32_e32_X_MUL_LEGACY_F32_e32_gfx11
        (0x168, 140, 43065), // V_DUAL_MIN_F32_e32_X_MOV_B32_e32_gfx11
        (0x169, 138, 43024), // V_DUAL_MIN_F32_e32_X_CNDMASK_B32_e32_gfx11
        (0x16a, 138, 43053), // V_DUAL_MIN_F32_e32_X_MAX_F32_e32_gfx11
        (0x16b, 138, 43059), // V_DUAL_MIN_F32_e32_X_MIN_F32_e32_gfx11
        (0x16c, 138, 43032), // V_DUAL_MIN_F32_e32_X_DOT2C_F32_F16_e32_gfx11
        (0x16d, 138, 43028), // V_DUAL_MIN_F32_e32_X_DOT2C_F32_BF16_e32_gfx11
        (0x170, 138, 43015), // V_DUAL_MIN_F32_e32_X_ADD_U32_e32_gfx11
        (0x171, 138, 43047), // V_DUAL_MIN_F32_e32_X_LSHLREV_B32_e32_gfx11
        (0x172, 138, 43018), // V_DUAL_MIN_F32_e32_X_AND_B32_e32_gfx11
        (0x180, 138, 42596), // V_DUAL_DOT2C_F32_F16_e32_X_FMAC_F32_e32_gfx11
        (0x181, 139, 42592), // V_DUAL_DOT2C_F32_F16_e32_X_FMAAK_F32_gfx11
        (0x182, 139, 42599), // V_DUAL_DOT2C_F32_F16_e32_X_FMAMK_F32_gfx11
        (0x183, 138, 42626), // V_DUAL_DOT2C_F32_F16_e32_X_MUL_F32_e32_gfx11
        (0x184, 138, 42568), // V_DUAL_DOT2C_F32_F16_e32_X_ADD_F32_e32_gfx11
        (0x185, 138, 42638), // V_DUAL_DOT2C_F32_F16_e32_X_SUB_F32_e32_gfx11
        (0x186, 138, 42634), // V_DUAL_DOT2C_F32_F16_e32_X_SUBREV_F32_e32_gfx11
        (0x187, 138, 42630), // V_DUAL_DOT2C_F32_F16_e32_X_MUL_LEGACY_F32_e32_gfx11
        (0x188, 140, 42622), // V_DUAL_DOT2C_F32_F16_e32_X_MOV_B32_e32_gfx11
        (0x189, 138, 42581), // V_DUAL_DOT2C_F32_F16_e32_X_CNDMASK_B32_e32_gfx11
        (0x18a, 138, 42610), // V_DUAL_DOT2C_F32_F16_e32_X_MAX_F32_e32_gfx11
        (0x18b, 138, 42616), // V_DUAL_DOT2C_F32_F16_e32_X_MIN_F32_e32_gfx11
        (0x18c, 138, 42589), // V_DUAL_DOT2C_F32_F16_e32_X_DOT2C_F32_F16_e32_gfx11
        (0x18d, 138, 42585), // V_DUAL_DOT2C_F32_F16_e32_X_DOT2C_F32_BF16_e32_gfx11
        (0x190, 138, 42572), // V_DUAL_DOT2C_F32_F16_e32_X_ADD_U32_e32_gfx11
        (0x191, 138, 42604), // V_DUAL_DOT2C_F32_F16_e32_X_LSHLREV_B32_e32_gfx11
        (0x192, 138, 42575), // V_DUAL_DOT2C_F32_F16_e32_X_AND_B32_e32_gfx11
        (0x1a0, 138, 42520), // V_DUAL_DOT2C_F32_BF16_e32_X_FMAC_F32_e32_gfx11
        (0x1a1, 139, 42516), // V_DUAL_DOT2C_F32_BF16_e32_X_FMAAK_F32_gfx11
        (0x1a2, 139, 42523), // V_DUAL_DOT2C_F32_BF16_e32_X_FMAMK_F32_gfx11
        (0x1a3, 138, 42550), // V_DUAL_DOT2C_F32_BF16_e32_X_MUL_F32_e32_gfx11
        (0x1a4, 138, 42492), // V_DUAL_DOT2C_F32_BF16_e32_X_ADD_F32_e32_gfx11
        (0x1a5, 138, 42562), // V_DUAL_DOT2C_F32_BF16_e32_X_SUB_F32_e32_gfx11
        (0x1a6, 138, 42558), // V_DUAL_DOT2C_F32_BF16_e32_X_SUBREV_F32_e32_gfx11
        (0x1a7, 138, 42554), // V_DUAL_DOT2C_F32_BF16_e32_X_MUL_LEGACY_F32_e32_gfx11
        (0x1a8, 140, 42546), // V_DUAL_DOT2C_F32_BF16_e32_X_MOV_B32_e32_gfx11
        (0x1a9, 138, 42505), // V_DUAL_DOT2C_F32_BF16_e32_X_CNDMASK_B32_e32_gfx11
        (0x1aa, 138, 42534), // V_DUAL_DOT2C_F32_BF16_e32_X_MAX_F32_e32_gfx11
        (0x1ab, 138, 42540), // V_DUAL_DOT2C_F32_BF16_e32_X_MIN_F32_e32_gfx11
        (0x1ac, 138, 42513), // V_DUAL_DOT2C_F32_BF16_e32_X_DOT2C_F32_F16_e32_gfx11
        (0x1ad, 138, 42509), // V_DUAL_DOT2C_F32_BF16_e32_X_DOT2C_F32_BF16_e32_gfx11
        (0x1b0, 138, 42496), // V_DUAL_DOT2C_F32_BF16_e32_X_ADD_U32_e32_gfx11
        (0x1b1, 138, 42528), // V_DUAL_DOT2C_F32_BF16_e32_X_LSHLREV_B32_e32_gfx11
        (0x1b2, 138, 42499), // V_DUAL_DOT2C_F32_BF16_e32_X_AND_B32_e32_gfx11
    ] },
    // VINTERP
    Format { prefix: "11001101", opcode: Field::bits(20, 16), rows: &[
        (0x000, 145, 44083), // V_INTERP_P10_F32_inreg_gfx11
        (0x001, 145, 44111), // V_INTERP_P2_F32_inreg_gfx11
        (0x002, 145, 44081), // V_INTERP_P10_F16_F32_inreg_t16_gfx11
        (0x002, 145, 44079), // V_INTERP_P10_F16_F32_inreg_fake16_gfx11
        (0x003, 145, 44103), // V_INTERP_P2_F16_F32_inreg_t16_gfx11
        (0x003, 145, 44101), // V_INTERP_P2_F16_F32_inreg_fake16_gfx11
        (0x004, 145, 44087), // V_INTERP_P10_RTZ_F16_F32_inreg_t16_gfx11
        (0x004, 145, 44085), // V_INTERP_P10_RTZ_F16_F32_inreg_fake16_gfx11
        (0x005, 145, 44118), // V_INTERP_P2_RTZ_F16_F32_inreg_t16_gfx11
        (0x005, 145, 44116), // V_INTERP_P2_RTZ_F16_F32_inreg_fake16_gfx11
    ] },
    // LDSDIR
    Format { prefix: "11001110", opcode: Field::bits(21, 20), rows: &[
        (0x000, 146, 32831), // LDS_PARAM_LOAD_gfx11
        (0x001, 146, 32830), // LDS_DIRECT_LOAD_gfx11
    ] },
    // SMEM
    Format { prefix: "111101", opcode: Field::bits(25, 18), rows: &[
        (0x000, 147, 34792), // S_LOAD_B32_SGPR_gfx11
        (0x000, 148, 34788), // S_LOAD_B32_IMM_gfx11
        (0x000, 126, 34790), // S_LOAD_B32_SGPR_IMM_gfx11
        (0x001, 147, 34802), // S_LOAD_B64_SGPR_gfx11
        (0x001, 148, 34798), // S_LOAD_B64_IMM_gfx11
        (0x001, 126, 34800), // S_LOAD_B64_SGPR_IMM_gfx11
        (0x002, 147, 34782), // S_LOAD_B128_SGPR_gfx11
        (0x002, 148, 34778), // S_LOAD_B128_IMM_gfx11
        (0x002, 126, 34780), // S_LOAD_B128_SGPR_IMM_gfx11
        (0x003, 147, 34787), // S_LOAD_B256_SGPR_gfx11
        (0x003, 148, 34783), // S_LOAD_B256_IMM_gfx11
        (0x003, 126, 34785), // S_LOAD_B256_SGPR_IMM_gfx11
        (0x004, 147, 34797), // S_LOAD_B512_SGPR_gfx11
        (0x004, 148, 34793), // S_LOAD_B512_IMM_gfx11
        (0x004, 126, 34795), // S_LOAD_B512_SGPR_IMM_gfx11
        (0x008, 147, 34235), // S_BUFFER_LOAD_B32_SGPR_gfx11
        (0x008, 148, 34231), // S_BUFFER_LOAD_B32_IMM_gfx11
        (0x008, 126, 34233), // S_BUFFER_LOAD_B32_SGPR_IMM_gfx11
        (0x009, 147, 34245), // S_BUFFER_LOAD_B64_SGPR_gfx11
        (0x009, 148, 34241), // S_BUFFER_LOAD_B64_IMM_gfx11
        (0x009, 126, 34243), // S_BUFFER_LOAD_B64_SGPR_IMM_gfx11
        (0x00a, 147, 34225), // S_BUFFER_LOAD_B128_SGPR_gfx11
        (0x00a, 148, 34221), // S_BUFFER_LOAD_B128_IMM_gfx11
        (0x00a, 126, 34223), // S_BUFFER_LOAD_B128_SGPR_IMM_gfx11
        (0x00b, 147, 34230), // S_BUFFER_LOAD_B256_SGPR_gfx11
        (0x00b, 148, 34226), // S_BUFFER_LOAD_B256_IMM_gfx11
        (0x00b, 126, 34228), // S_BUFFER_LOAD_B256_SGPR_IMM_gfx11
        (0x00c, 147, 34240), // S_BUFFER_LOAD_B512_SGPR_gfx11
        (0x00c, 148, 34236), // S_BUFFER_LOAD_B512_IMM_gfx11
        (0x00c, 126, 34238), // S_BUFFER_LOAD_B512_SGPR_IMM_gfx11
        (0x020, 149, 34765), // S_GL1_INV_gfx11
        (0x021, 149, 34671), // S_DCACHE_INV_gfx11
        (0x022, 150, 33363), // S_ATC_PROBE_SGPR_gfx11
        (0x022, 151, 33354), // S_ATC_PROBE_IMM_gfx11
        (0x022, 149, 33358), // S_ATC_PROBE_SGPR_IMM_gfx11
        (0x023, 150, 33351), // S_ATC_PROBE_BUFFER_SGPR_gfx11
        (0x023, 151, 33342), // S_ATC_PROBE_BUFFER_IMM_gfx11
        (0x023, 149, 33346), // S_ATC_PROBE_BUFFER_SGPR_IMM_gfx11
    ] },
    // FLAT
    Format { prefix: "110111", opcode: Field::bits(24, 16), rows: &[
        (0x040, 152, 16611), // FLAT_LOAD_UBYTE_gfx11
        (0x041, 152, 33078), // SCRATCH_LOAD_UBYTE_ST_gfx11
        (0x041, 153, 33086), // SCRATCH_LOAD_UBYTE_gfx11
        (0x041, 154, 33074), // SCRATCH_LOAD_UBYTE_SADDR_gfx11
        (0x041, 155, 33081), // SCRATCH_LOAD_UBYTE_SVS_gfx11
        (0x042, 152, 17462), // GLOBAL_LOAD_UBYTE_gfx11
        (0x042, 154, 17458), // GLOBAL_LOAD_UBYTE_SADDR_gfx11
        (0x044, 152, 16579), // FLAT_LOAD_SBYTE_gfx11
        (0x045, 152, 32982), // SCRATCH_LOAD_SBYTE_ST_gfx11
        (0x045, 153, 32990), // SCRATCH_LOAD_SBYTE_gfx11
        (0x045, 154, 32978), // SCRATCH_LOAD_SBYTE_SADDR_gfx11
        (0x045, 155, 32985), // SCRATCH_LOAD_SBYTE_SVS_gfx11
        (0x046, 152, 17398), // GLOBAL_LOAD_SBYTE_gfx11
        (0x046, 154, 17394), // GLOBAL_LOAD_SBYTE_SADDR_gfx11
        (0x048, 152, 16617), // FLAT_LOAD_USHORT_gfx11
        (0x049, 152, 33094), // SCRATCH_LOAD_USHORT_ST_gfx11
        (0x049, 153, 33102), // SCRATCH_LOAD_USHORT_gfx11
        (0x049, 154, 33090), // SCRATCH_LOAD_USHORT_SADDR_gfx11
        (0x049, 155, 33097), // SCRATCH_LOAD_USHORT_SVS_gfx11
        (0x04a, 152, 17470), // GLOBAL_LOAD_USHORT_gfx11
        (0x04a, 154, 17466), // GLOBAL_LOAD_USHORT_SADDR_gfx11
        (0x04c, 152, 16595), // FLAT_LOAD_SSHORT_gfx11
        (0x04d, 152, 33030), // SCRATCH_LOAD_SSHORT_ST_gfx11
        (0x04d, 153, 33038), // SCRATCH_LOAD_SSHORT_gfx11
        (0x04d, 154, 33026), // SCRATCH_LOAD_SSHORT_SADDR_gfx11
        (0x04d, 155, 33033), // SCRATCH_LOAD_SSHORT_SVS_gfx11
        (0x04e, 152, 17422), // GLOBAL_LOAD_SSHORT_gfx11
        (0x04e, 154, 17418), // GLOBAL_LOAD_SSHORT_SADDR_gfx11
        (0x050, 152, 16557), // FLAT_LOAD_DWORD_gfx11
        (0x051, 152, 32889), // SCRATCH_LOAD_DWORD_ST_gfx11
        (0x051, 153, 32897), // SCRATCH_LOAD_DWORD_gfx11
        (0x051, 154, 32885), // SCRATCH_LOAD_DWORD_SADDR_gfx11
        (0x051, 155, 32892), // SCRATCH_LOAD_DWORD_SVS_gfx11
        (0x052, 152, 17330), // GLOBAL_LOAD_DWORD_gfx11
        (0x052, 154, 17326), // GLOBAL_LOAD_DWORD_SADDR_gfx11
        (0x054, 152, 16539), // FLAT_LOAD_DWORDX2_gfx11
        (0x055, 152, 32841), // SCRATCH_LOAD_DWORDX2_ST_gfx11
        (0x055, 153, 32849), // SCRATCH_LOAD_DWORDX2_gfx11
        (0x055, 154, 32837), // SCRATCH_LOAD_DWORDX2_SADDR_gfx11
        (0x055, 155, 32844), // SCRATCH_LOAD_DWORDX2_SVS_gfx11
        (0x056, 152, 17300), // GLOBAL_LOAD_DWORDX2_gfx11
        (0x056, 154, 17296), // GLOBAL_LOAD_DWORDX2_SADDR_gfx11
        (0x058, 152, 16545), // FLAT_LOAD_DWORDX3_gfx11
        (0x059, 152, 32857), // SCRATCH_LOAD_DWORDX3_ST_gfx11
        (0x059, 153, 32865), // SCRATCH_LOAD_DWORDX3_gfx11
        (0x059, 154, 32853), // SCRATCH_LOAD_DWORDX3_SADDR_gfx11
        (0x059, 155, 32860), // SCRATCH_LOAD_DWORDX3_SVS_gfx11
        (0x05a, 152, 17308), // GLOBAL_LOAD_DWORDX3_gfx11
        (0x05a, 154, 17304), // GLOBAL_LOAD_DWORDX3_SADDR_gfx11
        (0x05c, 152, 16551), // FLAT_LOAD_DWORDX4_gfx11
        (0x05d, 152, 32873), // SCRATCH_LOAD_DWORDX4_ST_gfx11
        (0x05d, 153, 32881), // SCRATCH_LOAD_DWORDX4_gfx11
        (0x05d, 154, 32869), // SCRATCH_LOAD_DWORDX4_SADDR_gfx11
        (0x05d, 155, 32876), // SCRATCH_LOAD_DWORDX4_SVS_gfx11
        (0x05e, 152, 17316), // GLOBAL_LOAD_DWORDX4_gfx11
        (0x05e, 154, 17312), // GLOBAL_LOAD_DWORDX4_SADDR_gfx11
        (0x060, 152, 16630), // FLAT_STORE_BYTE_gfx11
        (0x061, 152, 33130), // SCRATCH_STORE_BYTE_ST_gfx11
        (0x061, 153, 33138), // SCRATCH_STORE_BYTE_gfx11
        (0x061, 154, 33126), // SCRATCH_STORE_BYTE_SADDR_gfx11
        (0x061, 155, 33133), // SCRATCH_STORE_BYTE_SVS_gfx11
        (0x062, 152, 17498), // GLOBAL_STORE_BYTE_gfx11
        (0x062, 154, 17494), // GLOBAL_STORE_BYTE_SADDR_gfx11
        (0x064, 152, 16665), // FLAT_STORE_SHORT_gfx11
        (0x065, 152, 33226), // SCRATCH_STORE_SHORT_ST_gfx11
        (0x065, 153, 33234), // SCRATCH_STORE_SHORT_gfx11
        (0x065, 154, 33222), // SCRATCH_STORE_SHORT_SADDR_gfx11
        (0x065, 155, 33229), // SCRATCH_STORE_SHORT_SVS_gfx11
        (0x066, 152, 17552), // GLOBAL_STORE_SHORT_gfx11
        (0x066, 154, 17548), // GLOBAL_STORE_SHORT_SADDR_gfx11
        (0x068, 152, 16654), // FLAT_STORE_DWORD_gfx11
        (0x069, 152, 33194), // SCRATCH_STORE_DWORD_ST_gfx11
        (0x069, 153, 33202), // SCRATCH_STORE_DWORD_gfx11
        (0x069, 154, 33190), // SCRATCH_STORE_DWORD_SADDR_gfx11
        (0x069, 155, 33197), // SCRATCH_STORE_DWORD_SVS_gfx11
        (0x06a, 152, 17536), // GLOBAL_STORE_DWORD_gfx11
        (0x06a, 154, 17532), // GLOBAL_STORE_DWORD_SADDR_gfx11
        (0x06c, 152, 16636), // FLAT_STORE_DWORDX2_gfx11
        (0x06d, 152, 33146), // SCRATCH_STORE_DWORDX2_ST_gfx11
        (0x06d, 153, 33154), // SCRATCH_STORE_DWORDX2_gfx11
        (0x06d, 154, 33142), // SCRATCH_STORE_DWORDX2_SADDR_gfx11
        (0x06d, 155, 33149), // SCRATCH_STORE_DWORDX2_SVS_gfx11
        (0x06e, 152, 17506), // GLOBAL_STORE_DWORDX2_gfx11
        (0x06e, 154, 17502), // GLOBAL_STORE_DWORDX2_SADDR_gfx11
        (0x070, 152, 16642), // FLAT_STORE_DWORDX3_gfx11
        (0x071, 152, 33162), // SCRATCH_STORE_DWORDX3_ST_gfx11
        (0x071, 153, 33170), // SCRATCH_STORE_DWORDX3_gfx11
        (0x071, 154, 33158), // SCRATCH_STORE_DWORDX3_SADDR_gfx11
        (0x071, 155, 33165), // SCRATCH_STORE_DWORDX3_SVS_gfx11
        (0x072, 152, 17514), // GLOBAL_STORE_DWORDX3_gfx11
        (0x072, 154, 17510), // GLOBAL_STORE_DWORDX3_SADDR_gfx11
        (0x074, 152, 16648), // FLAT_STORE_DWORDX4_gfx11
        (0x075, 152, 33178), // SCRATCH_STORE_DWORDX4_ST_gfx11
        (0x075, 153, 33186), // SCRATCH_STORE_DWORDX4_gfx11
        (0x075, 154, 33174), // SCRATCH_STORE_DWORDX4_SADDR_gfx11
        (0x075, 155, 33181), // SCRATCH_STORE_DWORDX4_SVS_gfx11
        (0x076, 152, 17522), // GLOBAL_STORE_DWORDX4_gfx11
        (0x076, 154, 17518), // GLOBAL_STORE_DWORDX4_SADDR_gfx11
        (0x078, 152, 16605), // FLAT_LOAD_UBYTE_D16_gfx11
        (0x079, 152, 33062), // SCRATCH_LOAD_UBYTE_D16_ST_gfx11
        (0x079, 153, 33070), // SCRATCH_LOAD_UBYTE_D16_gfx11
        (0x079, 154, 33058), // SCRATCH_LOAD_UBYTE_D16_SADDR_gfx11
        (0x079, 155, 33065), // SCRATCH_LOAD_UBYTE_D16_SVS_gfx11
        (0x07a, 152, 17454), // GLOBAL_LOAD_UBYTE_D16_gfx11
        (0x07a, 154, 17450), // GLOBAL_LOAD_UBYTE_D16_SADDR_gfx11
        (0x07c, 152, 16573), // FLAT_LOAD_SBYTE_D16_gfx11
        (0x07d, 152, 32966), // SCRATCH_LOAD_SBYTE_D16_ST_gfx11
        (0x07d, 153, 32974), // SCRATCH_LOAD_SBYTE_D16_gfx11
        (0x07d, 154, 32962), // SCRATCH_LOAD_SBYTE_D16_SADDR_gfx11
        (0x07d, 155, 32969), // SCRATCH_LOAD_SBYTE_D16_SVS_gfx11
        (0x07e, 152, 17390), // GLOBAL_LOAD_SBYTE_D16_gfx11
        (0x07e, 154, 17386), // GLOBAL_LOAD_SBYTE_D16_SADDR_gfx11
        (0x080, 152, 16589), // FLAT_LOAD_SHORT_D16_gfx11
        (0x081, 152, 33014), // SCRATCH_LOAD_SHORT_D16_ST_gfx11
        (0x081, 153, 33022), // SCRATCH_LOAD_SHORT_D16_gfx11
        (0x081, 154, 33010), // SCRATCH_LOAD_SHORT_D16_SADDR_gfx11
        (0x081, 155, 33017), // SCRATCH_LOAD_SHORT_D16_SVS_gfx11
        (0x082, 152, 17414), // GLOBAL_LOAD_SHORT_D16_gfx11
        (0x082, 154, 17410), // GLOBAL_LOAD_SHORT_D16_SADDR_gfx11
        (0x084, 152, 16600), // FLAT_LOAD_UBYTE_D16_HI_gfx11
        (0x085, 152, 33046), // SCRATCH_LOAD_UBYTE_D16_HI_ST_gfx11
        (0x085, 153, 33054), // SCRATCH_LOAD_UBYTE_D16_HI_gfx11
        (0x085, 154, 33042), // SCRATCH_LOAD_UBYTE_D16_HI_SADDR_gfx11
        (0x085, 155, 33049), // SCRATCH_LOAD_UBYTE_D16_HI_SVS_gfx11
        (0x086, 152, 17446), // GLOBAL_LOAD_UBYTE_D16_HI_gfx11
        (0x086, 154, 17442), // GLOBAL_LOAD_UBYTE_D16_HI_SADDR_gfx11
        (0x088, 152, 16568), // FLAT_LOAD_SBYTE_D16_HI_gfx11
        (0x089, 152, 32950), // SCRATCH_LOAD_SBYTE_D16_HI_ST_gfx11
        (0x089, 153, 32958), // SCRATCH_LOAD_SBYTE_D16_HI_gfx11
        (0x089, 154, 32946), // SCRATCH_LOAD_SBYTE_D16_HI_SADDR_gfx11
        (0x089, 155, 32953), // SCRATCH_LOAD_SBYTE_D16_HI_SVS_gfx11
        (0x08a, 152, 17382), // GLOBAL_LOAD_SBYTE_D16_HI_gfx11
        (0x08a, 154, 17378), // GLOBAL_LOAD_SBYTE_D16_HI_SADDR_gfx11
        (0x08c, 152, 16584), // FLAT_LOAD_SHORT_D16_HI_gfx11
        (0x08d, 152, 32998), // SCRATCH_LOAD_SHORT_D16_HI_ST_gfx11
        (0x08d, 153, 33006), // SCRATCH_LOAD_SHORT_D16_HI_gfx11
        (0x08d, 154, 32994), // SCRATCH_LOAD_SHORT_D16_HI_SADDR_gfx11
        (0x08d, 155, 33001), // SCRATCH_LOAD_SHORT_D16_HI_SVS_gfx11
        (0x08e, 152, 17406), // GLOBAL_LOAD_SHORT_D16_HI_gfx11
        (0x08e, 154, 17402), // GLOBAL_LOAD_SHORT_D16_HI_SADDR_gfx11
        (0x090, 152, 16624), // FLAT_STORE_BYTE_D16_HI_gfx11
        (0x091, 152, 33114), // SCRATCH_STORE_BYTE_D16_HI_ST_gfx11
        (0x091, 153, 33122), // SCRATCH_STORE_BYTE_D16_HI_gfx11
        (0x091, 154, 33110), // SCRATCH_STORE_BYTE_D16_HI_SADDR_gfx11
        (0x091, 155, 33117), // SCRATCH_STORE_BYTE_D16_HI_SVS_gfx11
        (0x092, 152, 17490), // GLOBAL_STORE_BYTE_D16_HI_gfx11
        (0x092, 154, 17486), // GLOBAL_STORE_BYTE_D16_HI_SADDR_gfx11
        (0x094, 152, 16659), // FLAT_STORE_SHORT_D16_HI_gfx11
        (0x095, 152, 33210), // SCRATCH_STORE_SHORT_D16_HI_ST_gfx11
        (0x095, 153, 33218), // SCRATCH_STORE_SHORT_D16_HI_gfx11
        (0x095, 154, 33206), // SCRATCH_STORE_SHORT_D16_HI_SADDR_gfx11
        (0x095, 155, 33213), // SCRATCH_STORE_SHORT_D16_HI_SVS_gfx11
        (0x096, 152, 17544), // GLOBAL_STORE_SHORT_D16_HI_gfx11
        (0x096, 154, 17540), // GLOBAL_STORE_SHORT_D16_HI_SADDR_gfx11
        (0x0a2, 152, 17323), // GLOBAL_LOAD_DWORD_ADDTID_gfx11
        (0x0a2, 154, 17320), // GLOBAL_LOAD_DWORD_ADDTID_SADDR_gfx11
        (0x0a6, 152, 17529), // GLOBAL_STORE_DWORD_ADDTID_gfx11
        (0x0a6, 154, 17526), // GLOBAL_STORE_DWORD_ADDTID_SADDR_gfx11
        (0x0cc, 156, 16435), // FLAT_ATOMIC_SWAP_RTN_gfx11
        (0x0cc, 157, 16455), // FLAT_ATOMIC_SWAP_gfx11
        (0x0ce, 156, 17142), // GLOBAL_ATOMIC_SWAP_RTN_gfx11
        (0x0ce, 157, 17173), // GLOBAL_ATOMIC_SWAP_gfx11
        (0x0ce, 158, 17147), // GLOBAL_ATOMIC_SWAP_SADDR_RTN_gfx11
        (0x0ce, 159, 17151), // GLOBAL_ATOMIC_SWAP_SADDR_gfx11
        (0x0d0, 156, 16175), // FLAT_ATOMIC_CMPSWAP_RTN_gfx11
        (0x0d0, 157, 16195), // FLAT_ATOMIC_CMPSWAP_gfx11
        (0x0d2, 156, 16774), // GLOBAL_ATOMIC_CMPSWAP_RTN_gfx11
        (0x0d2, 157, 16805), // GLOBAL_ATOMIC_CMPSWAP_gfx11
        (0x0d2, 158, 16779), // GLOBAL_ATOMIC_CMPSWAP_SADDR_RTN_gfx11
        (0x0d2, 159, 16783), // GLOBAL_ATOMIC_CMPSWAP_SADDR_gfx11
        (0x0d4, 156, 16123), // FLAT_ATOMIC_ADD_RTN_gfx11
        (0x0d4, 157, 16143), // FLAT_ATOMIC_ADD_gfx11
        (0x0d6, 156, 16702), // GLOBAL_ATOMIC_ADD_RTN_gfx11
        (0x0d6, 157, 16733), // GLOBAL_ATOMIC_ADD_gfx11
        (0x0d6, 158, 16707), // GLOBAL_ATOMIC_ADD_SADDR_RTN_gfx11
        (0x0d6, 159, 16711), // GLOBAL_ATOMIC_ADD_SADDR_gfx11
        (0x0d8, 156, 16409), // FLAT_ATOMIC_SUB_RTN_gfx11
        (0x0d8, 157, 16429), // FLAT_ATOMIC_SUB_gfx11
        (0x0da, 156, 17106), // GLOBAL_ATOMIC_SUB_RTN_gfx11
        (0x0da, 157, 17137), // GLOBAL_ATOMIC_SUB_gfx11
        (0x0da, 158, 17111), // GLOBAL_ATOMIC_SUB_SADDR_RTN_gfx11
        (0x0da, 159, 17115), // GLOBAL_ATOMIC_SUB_SADDR_gfx11
        (0x0de, 156, 16813), // GLOBAL_ATOMIC_CSUB_RTN_gfx11
        (0x0de, 157, 16822), // GLOBAL_ATOMIC_CSUB_gfx11
        (0x0de, 158, 16816), // GLOBAL_ATOMIC_CSUB_SADDR_RTN_gfx11
        (0x0de, 159, 16819), // GLOBAL_ATOMIC_CSUB_SADDR_gfx11
        (0x0e0, 156, 16383), // FLAT_ATOMIC_SMIN_RTN_gfx11
        (0x0e0, 157, 16403), // FLAT_ATOMIC_SMIN_gfx11
        (0x0e2, 156, 17070), // GLOBAL_ATOMIC_SMIN_RTN_gfx11
        (0x0e2, 157, 17101), // GLOBAL_ATOMIC_SMIN_gfx11
        (0x0e2, 158, 17075), // GLOBAL_ATOMIC_SMIN_SADDR_RTN_gfx11
        (0x0e2, 159, 17079), // GLOBAL_ATOMIC_SMIN_SADDR_gfx11
        (0x0e4, 156, 16487), // FLAT_ATOMIC_UMIN_RTN_gfx11
        (0x0e4, 157, 16507), // FLAT_ATOMIC_UMIN_gfx11
        (0x0e6, 156, 17214), // GLOBAL_ATOMIC_UMIN_RTN_gfx11
        (0x0e6, 157, 17245), // GLOBAL_ATOMIC_UMIN_gfx11
        (0x0e6, 158, 17219), // GLOBAL_ATOMIC_UMIN_SADDR_RTN_gfx11
        (0x0e6, 159, 17223), // GLOBAL_ATOMIC_UMIN_SADDR_gfx11
        (0x0e8, 156, 16357), // FLAT_ATOMIC_SMAX_RTN_gfx11
        (0x0e8, 157, 16377), // FLAT_ATOMIC_SMAX_gfx11
        (0x0ea, 156, 17034), // GLOBAL_ATOMIC_SMAX_RTN_gfx11
        (0x0ea, 157, 17065), // GLOBAL_ATOMIC_SMAX_gfx11
        (0x0ea, 158, 17039), // GLOBAL_ATOMIC_SMAX_SADDR_RTN_gfx11
        (0x0ea, 159, 17043), // GLOBAL_ATOMIC_SMAX_SADDR_gfx11
        (0x0ec, 156, 16461), // FLAT_ATOMIC_UMAX_RTN_gfx11
        (0x0ec, 157, 16481), // FLAT_ATOMIC_UMAX_gfx11
        (0x0ee, 156, 17178), // GLOBAL_ATOMIC_UMAX_RTN_gfx11
        (0x0ee, 157, 17209), // GLOBAL_ATOMIC_UMAX_gfx11
        (0x0ee, 158, 17183), // GLOBAL_ATOMIC_UMAX_SADDR_RTN_gfx11
        (0x0ee, 159, 17187), // GLOBAL_ATOMIC_UMAX_SADDR_gfx11
        (0x0f0, 156, 16149), // FLAT_ATOMIC_AND_RTN_gfx11
        (0x0f0, 157, 16169), // FLAT_ATOMIC_AND_gfx11
        (0x0f2, 156, 16738), // GLOBAL_ATOMIC_AND_RTN_gfx11
        (0x0f2, 157, 16769), // GLOBAL_ATOMIC_AND_gfx11
        (0x0f2, 158, 16743), // GLOBAL_ATOMIC_AND_SADDR_RTN_gfx11
        (0x0f2, 159, 16747), // GLOBAL_ATOMIC_AND_SADDR_gfx11
        (0x0f4, 156, 16317), // FLAT_ATOMIC_OR_RTN_gfx11
        (0x0f4, 157, 16337), // FLAT_ATOMIC_OR_gfx11
        (0x0f6, 156, 16974), // GLOBAL_ATOMIC_OR_RTN_gfx11
        (0x0f6, 157, 17005), // GLOBAL_ATOMIC_OR_gfx11
        (0x0f6, 158, 16979), // GLOBAL_ATOMIC_OR_SADDR_RTN_gfx11
        (0x0f6, 159, 16983), // GLOBAL_ATOMIC_OR_SADDR_gfx11
        (0x0f8, 156, 16513), // FLAT_ATOMIC_XOR_RTN_gfx11
        (0x0f8, 157, 16533), // FLAT_ATOMIC_XOR_gfx11
        (0x0fa, 156, 17250), // GLOBAL_ATOMIC_XOR_RTN_gfx11
        (0x0fa, 157, 17281), // GLOBAL_ATOMIC_XOR_gfx11
        (0x0fa, 158, 17255), // GLOBAL_ATOMIC_XOR_SADDR_RTN_gfx11
        (0x0fa, 159, 17259), // GLOBAL_ATOMIC_XOR_SADDR_gfx11
        (0x0fc, 156, 16273), // FLAT_ATOMIC_INC_RTN_gfx11
        (0x0fc, 157, 16293), // FLAT_ATOMIC_INC_gfx11
        (0x0fe, 156, 16906), // GLOBAL_ATOMIC_INC_RTN_gfx11
        (0x0fe, 157, 16937), // GLOBAL_ATOMIC_INC_gfx11
        (0x0fe, 158, 16911), // GLOBAL_ATOMIC_INC_SADDR_RTN_gfx11
        (0x0fe, 159, 16915), // GLOBAL_ATOMIC_INC_SADDR_gfx11
        (0x100, 156, 16209), // FLAT_ATOMIC_DEC_RTN_gfx11
        (0x100, 157, 16229), // FLAT_ATOMIC_DEC_gfx11
        (0x102, 156, 16826), // GLOBAL_ATOMIC_DEC_RTN_gfx11
        (0x102, 157, 16857), // GLOBAL_ATOMIC_DEC_gfx11
        (0x102, 158, 16831), // GLOBAL_ATOMIC_DEC_SADDR_RTN_gfx11
        (0x102, 159, 16835), // GLOBAL_ATOMIC_DEC_SADDR_gfx11
        (0x104, 156, 16443), // FLAT_ATOMIC_SWAP_X2_RTN_gfx11
        (0x104, 157, 16450), // FLAT_ATOMIC_SWAP_X2_gfx11
        (0x106, 156, 17156), // GLOBAL_ATOMIC_SWAP_X2_RTN_gfx11
        (0x106, 157, 17169), // GLOBAL_ATOMIC_SWAP_X2_gfx11
        (0x106, 158, 17161), // GLOBAL_ATOMIC_SWAP_X2_SADDR_RTN_gfx11
        (0x106, 159, 17165), // GLOBAL_ATOMIC_SWAP_X2_SADDR_gfx11
        (0x108, 156, 16183), // FLAT_ATOMIC_CMPSWAP_X2_RTN_gfx11
        (0x108, 157, 16190), // FLAT_ATOMIC_CMPSWAP_X2_gfx11
        (0x10a, 156, 16788), // GLOBAL_ATOMIC_CMPSWAP_X2_RTN_gfx11
        (0x10a, 157, 16801), // GLOBAL_ATOMIC_CMPSWAP_X2_gfx11
        (0x10a, 158, 16793), // GLOBAL_ATOMIC_CMPSWAP_X2_SADDR_RTN_gfx11
        (0x10a, 159, 16797), // GLOBAL_ATOMIC_CMPSWAP_X2_SADDR_gfx11
        (0x10c, 156, 16131), // FLAT_ATOMIC_ADD_X2_RTN_gfx11
        (0x10c, 157, 16138), // FLAT_ATOMIC_ADD_X2_gfx11
        (0x10e, 156, 16716), // GLOBAL_ATOMIC_ADD_X2_RTN_gfx11
        (0x10e, 157, 16729), // GLOBAL_ATOMIC_ADD_X2_gfx11
        (0x10e, 158, 16721), // GLOBAL_ATOMIC_ADD_X2_SADDR_RTN_gfx11
        (0x10e, 159, 16725), // GLOBAL_ATOMIC_ADD_X2_SADDR_gfx11
        (0x110, 156, 16417), // FLAT_ATOMIC_SUB_X2_RTN_gfx11
        (0x110, 157, 16424), // FLAT_ATOMIC_SUB_X2_gfx11
        (0x112, 156, 17120), // GLOBAL_ATOMIC_SUB_X2_RTN_gfx11
        (0x112, 157, 17133), // GLOBAL_ATOMIC_SUB_X2_gfx11
        (0x112, 158, 17125), // GLOBAL_ATOMIC_SUB_X2_SADDR_RTN_gfx11
        (0x112, 159, 17129), // GLOBAL_ATOMIC_SUB_X2_SADDR_gfx11
        (0x114, 156, 16391), // FLAT_ATOMIC_SMIN_X2_RTN_gfx11
        (0x114, 157, 16398), // FLAT_ATOMIC_SMIN_X2_gfx11
        (0x116, 156, 17084), // GLOBAL_ATOMIC_SMIN_X2_RTN_gfx11
        (0x116, 157, 17097), // GLOBAL_ATOMIC_SMIN_X2_gfx11
        (0x116, 158, 17089), // GLOBAL_ATOMIC_SMIN_X2_SADDR_RTN_gfx11
        (0x116, 159, 17093), // GLOBAL_ATOMIC_SMIN_X2_SADDR_gfx11
        (0x118, 156, 16495), // FLAT_ATOMIC_UMIN_X2_RTN_gfx11
        (0x118, 157, 16502), // FLAT_ATOMIC_UMIN_X2_gfx11
        (0x11a, 156, 17228), // GLOBAL_ATOMIC_UMIN_X2_RTN_gfx11
        (0x11a, 157, 17241), // GLOBAL_ATOMIC_UMIN_X2_gfx11
        (0x11a, 158, 17233), // GLOBAL_ATOMIC_UMIN_X2_SADDR_RTN_gfx11
        (0x11a, 159, 17237), // GLOBAL_ATOMIC_UMIN_X2_SADDR_gfx11
        (0x11c, 156, 16365), // FLAT_ATOMIC_SMAX_X2_RTN_gfx11
        (0x11c, 157, 16372), // FLAT_ATOMIC_SMAX_X2_gfx11
        (0x11e, 156, 17048), // GLOBAL_ATOMIC_SMAX_X2_RTN_gfx11
        (0x11e, 157, 17061), // GLOBAL_ATOMIC_SMAX_X2_gfx11
        (0x11e, 158, 17053), // GLOBAL_ATOMIC_SMAX_X2_SADDR_RTN_gfx11
        (0x11e, 159, 17057), // GLOBAL_ATOMIC_SMAX_X2_SADDR_gfx11
        (0x120, 156, 16469), // FLAT_ATOMIC_UMAX_X2_RTN_gfx11
        (0x120, 157, 16476), // FLAT_ATOMIC_UMAX_X2_gfx11
        (0x122, 156, 17192), // GLOBAL_ATOMIC_UMAX_X2_RTN_gfx11
        (0x122, 157, 17205), // GLOBAL_ATOMIC_UMAX_X2_gfx11
        (0x122, 158, 17197), // GLOBAL_ATOMIC_UMAX_X2_SADDR_RTN_gfx11
        (0x122, 159, 17201), // GLOBAL_ATOMIC_UMAX_X2_SADDR_gfx11
        (0x124, 156, 16157), // FLAT_ATOMIC_AND_X2_RTN_gfx11
        (0x124, 157, 16164), // FLAT_ATOMIC_AND_X2_gfx11
        (0x126, 156, 16752), // GLOBAL_ATOMIC_AND_X2_RTN_gfx11
        (0x126, 157, 16765), // GLOBAL_ATOMIC_AND_X2_gfx11
        (0x126, 158, 16757), // GLOBAL_ATOMIC_AND_X2_SADDR_RTN_gfx11
        (0x126, 159, 16761), // GLOBAL_ATOMIC_AND_X2_SADDR_gfx11
        (0x128, 156, 16325), // FLAT_ATOMIC_OR_X2_RTN_gfx11
        (0x128, 157, 16332), // FLAT_ATOMIC_OR_X2_gfx11
        (0x12a, 156, 16988), // GLOBAL_ATOMIC_OR_X2_RTN_gfx11
        (0x12a, 157, 17001), // GLOBAL_ATOMIC_OR_X2_gfx11
        (0x12a, 158, 16993), // GLOBAL_ATOMIC_OR_X2_SADDR_RTN_gfx11
        (0x12a, 159, 16997), // GLOBAL_ATOMIC_OR_X2_SADDR_gfx11
        (0x12c, 156, 16521), // FLAT_ATOMIC_XOR_X2_RTN_gfx11
        (0x12c, 157, 16528), // FLAT_ATOMIC_XOR_X2_gfx11
        (0x12e, 156, 17264), // GLOBAL_ATOMIC_XOR_X2_RTN_gfx11
        (0x12e, 157, 17277), // GLOBAL_ATOMIC_XOR_X2_gfx11
        (0x12e, 158, 17269), // GLOBAL_ATOMIC_XOR_X2_SADDR_RTN_gfx11
        (0x12e, 159, 17273), // GLOBAL_ATOMIC_XOR_X2_SADDR_gfx11
        (0x130, 156, 16281), // FLAT_ATOMIC_INC_X2_RTN_gfx11
        (0x130, 157, 16288), // FLAT_ATOMIC_INC_X2_gfx11
        (0x132, 156, 16920), // GLOBAL_ATOMIC_INC_X2_RTN_gfx11
        (0x132, 157, 16933), // GLOBAL_ATOMIC_INC_X2_gfx11
        (0x132, 158, 16925), // GLOBAL_ATOMIC_INC_X2_SADDR_RTN_gfx11
        (0x132, 159, 16929), // GLOBAL_ATOMIC_INC_X2_SADDR_gfx11
        (0x134, 156, 16217), // FLAT_ATOMIC_DEC_X2_RTN_gfx11
        (0x134, 157, 16224), // FLAT_ATOMIC_DEC_X2_gfx11
        (0x136, 156, 16840), // GLOBAL_ATOMIC_DEC_X2_RTN_gfx11
        (0x136, 157, 16853), // GLOBAL_ATOMIC_DEC_X2_gfx11
        (0x136, 158, 16845), // GLOBAL_ATOMIC_DEC_X2_SADDR_RTN_gfx11
        (0x136, 159, 16849), // GLOBAL_ATOMIC_DEC_X2_SADDR_gfx11
        (0x140, 156, 16234), // FLAT_ATOMIC_FCMPSWAP_RTN_gfx11
        (0x140, 157, 16241), // FLAT_ATOMIC_FCMPSWAP_gfx11
        (0x142, 156, 16861), // GLOBAL_ATOMIC_FCMPSWAP_RTN_gfx11
        (0x142, 157, 16871), // GLOBAL_ATOMIC_FCMPSWAP_gfx11
        (0x142, 158, 16863), // GLOBAL_ATOMIC_FCMPSWAP_SADDR_RTN_gfx11
        (0x142, 159, 16865), // GLOBAL_ATOMIC_FCMPSWAP_SADDR_gfx11
        (0x144, 156, 16258), // FLAT_ATOMIC_FMIN_RTN_gfx11
        (0x144, 157, 16268), // FLAT_ATOMIC_FMIN_gfx11
        (0x146, 156, 16889), // GLOBAL_ATOMIC_FMIN_RTN_gfx11
        (0x146, 157, 16902), // GLOBAL_ATOMIC_FMIN_gfx11
        (0x146, 158, 16892), // GLOBAL_ATOMIC_FMIN_SADDR_RTN_gfx11
        (0x146, 159, 16895), // GLOBAL_ATOMIC_FMIN_SADDR_gfx11
        (0x148, 156, 16244), // FLAT_ATOMIC_FMAX_RTN_gfx11
        (0x148, 157, 16254), // FLAT_ATOMIC_FMAX_gfx11
        (0x14a, 156, 16873), // GLOBAL_ATOMIC_FMAX_RTN_gfx11
        (0x14a, 157, 16886), // GLOBAL_ATOMIC_FMAX_gfx11
        (0x14a, 158, 16876), // GLOBAL_ATOMIC_FMAX_SADDR_RTN_gfx11
        (0x14a, 159, 16879), // GLOBAL_ATOMIC_FMAX_SADDR_gfx11
        (0x158, 156, 16103), // FLAT_ATOMIC_ADD_F32_RTN_gfx11
        (0x158, 157, 16108), // FLAT_ATOMIC_ADD_F32_gfx11
        (0x15a, 156, 16669), // GLOBAL_ATOMIC_ADD_F32_RTN_gfx11
        (0x15a, 157, 16682), // GLOBAL_ATOMIC_ADD_F32_gfx11
        (0x15a, 158, 16674), // GLOBAL_ATOMIC_ADD_F32_SADDR_RTN_gfx11
        (0x15a, 159, 16678), // GLOBAL_ATOMIC_ADD_F32_SADDR_gfx11
    ] },
    // MUBUF
    Format { prefix: "111000", opcode: Field::bits(25, 18), rows: &[
        (0x000, 160, 13694), // BUFFER_LOAD_FORMAT_X_BOTHEN_gfx11
        (0x000, 161, 13699), // BUFFER_LOAD_FORMAT_X_IDXEN_gfx11
        (0x000, 162, 13721), // BUFFER_LOAD_FORMAT_X_OFFEN_gfx11
        (0x000, 163, 13726), // BUFFER_LOAD_FORMAT_X_OFFSET_gfx11
        (0x000, 164, 13732), // BUFFER_LOAD_FORMAT_X_TFE_BOTHEN_gfx11
        (0x000, 165, 13736), // BUFFER_LOAD_FORMAT_X_TFE_IDXEN_gfx11
        (0x000, 166, 13740), // BUFFER_LOAD_FORMAT_X_TFE_OFFEN_gfx11
        (0x000, 167, 13744), // BUFFER_LOAD_FORMAT_X_TFE_OFFSET_gfx11
        (0x001, 160, 13640), // BUFFER_LOAD_FORMAT_XY_BOTHEN_gfx11
        (0x001, 161, 13645), // BUFFER_LOAD_FORMAT_XY_IDXEN_gfx11
        (0x001, 162, 13650), // BUFFER_LOAD_FORMAT_XY_OFFEN_gfx11
        (0x001, 163, 13655), // BUFFER_LOAD_FORMAT_XY_OFFSET_gfx11
        (0x001, 164, 13661), // BUFFER_LOAD_FORMAT_XY_TFE_BOTHEN_gfx11
        (0x001, 165, 13665), // BUFFER_LOAD_FORMAT_XY_TFE_IDXEN_gfx11
        (0x001, 166, 13669), // BUFFER_LOAD_FORMAT_XY_TFE_OFFEN_gfx11
        (0x001, 167, 13673), // BUFFER_LOAD_FORMAT_XY_TFE_OFFSET_gfx11
        (0x002, 160, 13586), // BUFFER_LOAD_FORMAT_XYZ_BOTHEN_gfx11
        (0x002, 161, 13591), // BUFFER_LOAD_FORMAT_XYZ_IDXEN_gfx11
        (0x002, 162, 13596), // BUFFER_LOAD_FORMAT_XYZ_OFFEN_gfx11
        (0x002, 163, 13601), // BUFFER_LOAD_FORMAT_XYZ_OFFSET_gfx11
        (0x002, 164, 13607), // BUFFER_LOAD_FORMAT_XYZ_TFE_BOTHEN_gfx11
        (0x002, 165, 13611), // BUFFER_LOAD_FORMAT_XYZ_TFE_IDXEN_gfx11
        (0x002, 166, 13615), // BUFFER_LOAD_FORMAT_XYZ_TFE_OFFEN_gfx11
        (0x002, 167, 13619), // BUFFER_LOAD_FORMAT_XYZ_TFE_OFFSET_gfx11
        (0x003, 160, 13532), // BUFFER_LOAD_FORMAT_XYZW_BOTHEN_gfx11
        (0x003, 161, 13537), // BUFFER_LOAD_FORMAT_XYZW_IDXEN_gfx11
        (0x003, 162, 13542), // BUFFER_LOAD_FORMAT_XYZW_OFFEN_gfx11
        (0x003, 163, 13547), // BUFFER_LOAD_FORMAT_XYZW_OFFSET_gfx11
        (0x003, 164, 13553), // BUFFER_LOAD_FORMAT_XYZW_TFE_BOTHEN_gfx11
        (0x003, 165, 13557), // BUFFER_LOAD_FORMAT_XYZW_TFE_IDXEN_gfx11
        (0x003, 166, 13561), // BUFFER_LOAD_FORMAT_XYZW_TFE_OFFEN_gfx11
        (0x003, 167, 13565), // BUFFER_LOAD_FORMAT_XYZW_TFE_OFFSET_gfx11
        (0x004, 160, 15041), // BUFFER_STORE_FORMAT_X_BOTHEN_gfx11
        (0x004, 161, 15046), // BUFFER_STORE_FORMAT_X_IDXEN_gfx11
        (0x004, 162, 15051), // BUFFER_STORE_FORMAT_X_OFFEN_gfx11
        (0x004, 163, 15056), // BUFFER_STORE_FORMAT_X_OFFSET_gfx11
        (0x004, 164, 15062), // BUFFER_STORE_FORMAT_X_TFE_BOTHEN_gfx11
        (0x004, 165, 15066), // BUFFER_STORE_FORMAT_X_TFE_IDXEN_gfx11
        (0x004, 166, 15070), // BUFFER_STORE_FORMAT_X_TFE_OFFEN_gfx11
        (0x004, 167, 15074), // BUFFER_STORE_FORMAT_X_TFE_OFFSET_gfx11
        (0x005, 160, 14987), // BUFFER_STORE_FORMAT_XY_BOTHEN_gfx11
        (0x005, 161, 14992), // BUFFER_STORE_FORMAT_XY_IDXEN_gfx11
        (0x005, 162, 14997), // BUFFER_STORE_FORMAT_XY_OFFEN_gfx11
        (0x005, 163, 15002), // BUFFER_STORE_FORMAT_XY_OFFSET_gfx11
        (0x005, 164, 15008), // BUFFER_STORE_FORMAT_XY_TFE_BOTHEN_gfx11
        (0x005, 165, 15012), // BUFFER_STORE_FORMAT_XY_TFE_IDXEN_gfx11
        (0x005, 166, 15016), // BUFFER_STORE_FORMAT_XY_TFE_OFFEN_gfx11
        (0x005, 167, 15020), // BUFFER_STORE_FORMAT_XY_TFE_OFFSET_gfx11
        (0x006, 160, 14933), // BUFFER_STORE_FORMAT_XYZ_BOTHEN_gfx11
        (0x006, 161, 14938), // BUFFER_STORE_FORMAT_XYZ_IDXEN_gfx11
        (0x006, 162, 14943), // BUFFER_STORE_FORMAT_XYZ_OFFEN_gfx11
        (0x006, 163, 14948), // BUFFER_STORE_FORMAT_XYZ_OFFSET_gfx11
        (0x006, 164, 14954), // BUFFER_STORE_FORMAT_XYZ_TFE_BOTHEN_gfx11
        (0x006, 165, 14958), // BUFFER_STORE_FORMAT_XYZ_TFE_IDXEN_gfx11
        (0x006, 166, 14962), // BUFFER_STORE_FORMAT_XYZ_TFE_OFFEN_gfx11
        (0x006, 167, 14966), // BUFFER_STORE_FORMAT_XYZ_TFE_OFFSET_gfx11
        (0x007, 160, 14879), // BUFFER_STORE_FORMAT_XYZW_BOTHEN_gfx11
        (0x007, 161, 14884), // BUFFER_STORE_FORMAT_XYZW_IDXEN_gfx11
        (0x007, 162, 14889), // BUFFER_STORE_FORMAT_XYZW_OFFEN_gfx11
        (0x007, 163, 14894), // BUFFER_STORE_FORMAT_XYZW_OFFSET_gfx11
        (0x007, 164, 14900), // BUFFER_STORE_FORMAT_XYZW_TFE_BOTHEN_gfx11
        (0x007, 165, 14904), // BUFFER_STORE_FORMAT_XYZW_TFE_IDXEN_gfx11
        (0x007, 166, 14908), // BUFFER_STORE_FORMAT_XYZW_TFE_OFFEN_gfx11
        (0x007, 167, 14912), // BUFFER_STORE_FORMAT_XYZW_TFE_OFFSET_gfx11
        (0x008, 160, 13479), // BUFFER_LOAD_FORMAT_D16_X_BOTHEN_gfx11
        (0x008, 161, 13483), // BUFFER_LOAD_FORMAT_D16_X_IDXEN_gfx11
        (0x008, 162, 13487), // BUFFER_LOAD_FORMAT_D16_X_OFFEN_gfx11
        (0x008, 163, 13491), // BUFFER_LOAD_FORMAT_D16_X_OFFSET_gfx11
        (0x008, 164, 13495), // BUFFER_LOAD_FORMAT_D16_X_TFE_BOTHEN_gfx11
        (0x008, 165, 13498), // BUFFER_LOAD_FORMAT_D16_X_TFE_IDXEN_gfx11
        (0x008, 166, 13501), // BUFFER_LOAD_FORMAT_D16_X_TFE_OFFEN_gfx11
        (0x008, 167, 13504), // BUFFER_LOAD_FORMAT_D16_X_TFE_OFFSET_gfx11
        (0x009, 160, 13427), // BUFFER_LOAD_FORMAT_D16_XY_BOTHEN_gfx11
        (0x009, 161, 13431), // BUFFER_LOAD_FORMAT_D16_XY_IDXEN_gfx11
        (0x009, 162, 13435), // BUFFER_LOAD_FORMAT_D16_XY_OFFEN_gfx11
        (0x009, 163, 13439), // BUFFER_LOAD_FORMAT_D16_XY_OFFSET_gfx11
        (0x009, 164, 13443), // BUFFER_LOAD_FORMAT_D16_XY_TFE_BOTHEN_gfx11
        (0x009, 165, 13446), // BUFFER_LOAD_FORMAT_D16_XY_TFE_IDXEN_gfx11
        (0x009, 166, 13449), // BUFFER_LOAD_FORMAT_D16_XY_TFE_OFFEN_gfx11
        (0x009, 167, 13452), // BUFFER_LOAD_FORMAT_D16_XY_TFE_OFFSET_gfx11
        (0x00a, 160, 13375), // BUFFER_LOAD_FORMAT_D16_XYZ_BOTHEN_gfx11
        (0x00a, 161, 13379), // BUFFER_LOAD_FORMAT_D16_XYZ_IDXEN_gfx11
        (0x00a, 162, 13383), // BUFFER_LOAD_FORMAT_D16_XYZ_OFFEN_gfx11
        (0x00a, 163, 13387), // BUFFER_LOAD_FORMAT_D16_XYZ_OFFSET_gfx11
        (0x00a, 164, 13391), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_BOTHEN_gfx11
        (0x00a, 165, 13394), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_IDXEN_gfx11
        (0x00a, 166, 13397), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_OFFEN_gfx11
        (0x00a, 167, 13400), // BUFFER_LOAD_FORMAT_D16_XYZ_TFE_OFFSET_gfx11
        (0x00b, 160, 13323), // BUFFER_LOAD_FORMAT_D16_XYZW_BOTHEN_gfx11
        (0x00b, 161, 13327), // BUFFER_LOAD_FORMAT_D16_XYZW_IDXEN_gfx11
        (0x00b, 162, 13331), // BUFFER_LOAD_FORMAT_D16_XYZW_OFFEN_gfx11
        (0x00b, 163, 13335), // BUFFER_LOAD_FORMAT_D16_XYZW_OFFSET_gfx11
        (0x00b, 164, 13339), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_BOTHEN_gfx11
        (0x00b, 165, 13342), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_IDXEN_gfx11
        (0x00b, 166, 13345), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_OFFEN_gfx11
        (0x00b, 167, 13348), // BUFFER_LOAD_FORMAT_D16_XYZW_TFE_OFFSET_gfx11
        (0x00c, 160, 14826), // BUFFER_STORE_FORMAT_D16_X_BOTHEN_gfx11
        (0x00c, 161, 14830), // BUFFER_STORE_FORMAT_D16_X_IDXEN_gfx11
        (0x00c, 162, 14834), // BUFFER_STORE_FORMAT_D16_X_OFFEN_gfx11
        (0x00c, 163, 14838), // BUFFER_STORE_FORMAT_D16_X_OFFSET_gfx11
        (0x00c, 164, 14842), // BUFFER_STORE_FORMAT_D16_X_TFE_BOTHEN_gfx11
        (0x00c, 165, 14845), // BUFFER_STORE_FORMAT_D16_X_TFE_IDXEN_gfx11
        (0x00c, 166, 14848), // BUFFER_STORE_FORMAT_D16_X_TFE_OFFEN_gfx11
        (0x00c, 167, 14851), // BUFFER_STORE_FORMAT_D16_X_TFE_OFFSET_gfx11
        (0x00d, 160, 14774), // BUFFER_STORE_FORMAT_D16_XY_BOTHEN_gfx11
        (0x00d, 161, 14778), // BUFFER_STORE_FORMAT_D16_XY_IDXEN_gfx11
        (0x00d, 162, 14782), // BUFFER_STORE_FORMAT_D16_XY_OFFEN_gfx11
        (0x00d, 163, 14786), // BUFFER_STORE_FORMAT_D16_XY_OFFSET_gfx11
        (0x00d, 164, 14790), // BUFFER_STORE_FORMAT_D16_XY_TFE_BOTHEN_gfx11
        (0x00d, 165, 14793), // BUFFER_STORE_FORMAT_D16_XY_TFE_IDXEN_gfx11
        (0x00d, 166, 14796), // BUFFER_STORE_FORMAT_D16_XY_TFE_OFFEN_gfx11
        (0x00d, 167, 14799), // BUFFER_STORE_FORMAT_D16_XY_TFE_OFFSET_gfx11
        (0x00e, 160, 14722), // BUFFER_STORE_FORMAT_D16_XYZ_BOTHEN_gfx11
        (0x00e, 161, 14726), // BUFFER_STORE_FORMAT_D16_XYZ_IDXEN_gfx11
        (0x00e, 162, 14730), // BUFFER_STORE_FORMAT_D16_XYZ_OFFEN_gfx11
        (0x00e, 163, 14734), // BUFFER_STORE_FORMAT_D16_XYZ_OFFSET_gfx11
        (0x00e, 164, 14738), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_BOTHEN_gfx11
        (0x00e, 165, 14741), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_IDXEN_gfx11
        (0x00e, 166, 14744), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_OFFEN_gfx11
        (0x00e, 167, 14747), // BUFFER_STORE_FORMAT_D16_XYZ_TFE_OFFSET_gfx11
        (0x00f, 160, 14670), // BUFFER_STORE_FORMAT_D16_XYZW_BOTHEN_gfx11
        (0x00f, 161, 14674), // BUFFER_STORE_FORMAT_D16_XYZW_IDXEN_gfx11
        (0x00f, 162, 14678), // BUFFER_STORE_FORMAT_D16_XYZW_OFFEN_gfx11
        (0x00f, 163, 14682), // BUFFER_STORE_FORMAT_D16_XYZW_OFFSET_gfx11
        (0x00f, 164, 14686), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_BOTHEN_gfx11
        (0x00f, 165, 14689), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_IDXEN_gfx11
        (0x00f, 166, 14692), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_OFFEN_gfx11
        (0x00f, 167, 14695), // BUFFER_STORE_FORMAT_D16_XYZW_TFE_OFFSET_gfx11
        (0x010, 160, 14083), // BUFFER_LOAD_UBYTE_BOTHEN_gfx11
        (0x010, 161, 14176), // BUFFER_LOAD_UBYTE_IDXEN_gfx11
        (0x010, 162, 14198), // BUFFER_LOAD_UBYTE_OFFEN_gfx11
        (0x010, 163, 14203), // BUFFER_LOAD_UBYTE_OFFSET_gfx11
        (0x010, 164, 14209), // BUFFER_LOAD_UBYTE_TFE_BOTHEN_gfx11
        (0x010, 165, 14213), // BUFFER_LOAD_UBYTE_TFE_IDXEN_gfx11
        (0x010, 166, 14217), // BUFFER_LOAD_UBYTE_TFE_OFFEN_gfx11
        (0x010, 167, 14221), // BUFFER_LOAD_UBYTE_TFE_OFFSET_gfx11
        (0x011, 160, 13765), // BUFFER_LOAD_SBYTE_BOTHEN_gfx11
        (0x011, 161, 13858), // BUFFER_LOAD_SBYTE_IDXEN_gfx11
        (0x011, 162, 13880), // BUFFER_LOAD_SBYTE_OFFEN_gfx11
        (0x011, 163, 13885), // BUFFER_LOAD_SBYTE_OFFSET_gfx11
        (0x011, 164, 13891), // BUFFER_LOAD_SBYTE_TFE_BOTHEN_gfx11
        (0x011, 165, 13895), // BUFFER_LOAD_SBYTE_TFE_IDXEN_gfx11
        (0x011, 166, 13899), // BUFFER_LOAD_SBYTE_TFE_OFFEN_gfx11
        (0x011, 167, 13903), // BUFFER_LOAD_SBYTE_TFE_OFFSET_gfx11
        (0x012, 160, 14242), // BUFFER_LOAD_USHORT_BOTHEN_gfx11
        (0x012, 161, 14247), // BUFFER_LOAD_USHORT_IDXEN_gfx11
        (0x012, 162, 14269), // BUFFER_LOAD_USHORT_OFFEN_gfx11
        (0x012, 163, 14274), // BUFFER_LOAD_USHORT_OFFSET_gfx11
        (0x012, 164, 14280), // BUFFER_LOAD_USHORT_TFE_BOTHEN_gfx11
        (0x012, 165, 14284), // BUFFER_LOAD_USHORT_TFE_IDXEN_gfx11
        (0x012, 166, 14288), // BUFFER_LOAD_USHORT_TFE_OFFEN_gfx11
        (0x012, 167, 14292), // BUFFER_LOAD_USHORT_TFE_OFFSET_gfx11
        (0x013, 160, 14012), // BUFFER_LOAD_SSHORT_BOTHEN_gfx11
        (0x013, 161, 14017), // BUFFER_LOAD_SSHORT_IDXEN_gfx11
        (0x013, 162, 14039), // BUFFER_LOAD_SSHORT_OFFEN_gfx11
        (0x013, 163, 14044), // BUFFER_LOAD_SSHORT_OFFSET_gfx11
        (0x013, 164, 14050), // BUFFER_LOAD_SSHORT_TFE_BOTHEN_gfx11
        (0x013, 165, 14054), // BUFFER_LOAD_SSHORT_TFE_IDXEN_gfx11
        (0x013, 166, 14058), // BUFFER_LOAD_SSHORT_TFE_OFFEN_gfx11
        (0x013, 167, 14062), // BUFFER_LOAD_SSHORT_TFE_OFFSET_gfx11
        (0x014, 160, 13209), // BUFFER_LOAD_DWORD_BOTHEN_gfx11
        (0x014, 161, 13214), // BUFFER_LOAD_DWORD_IDXEN_gfx11
        (0x014, 162, 13236), // BUFFER_LOAD_DWORD_OFFEN_gfx11
        (0x014, 163, 13241), // BUFFER_LOAD_DWORD_OFFSET_gfx11
        (0x014, 164, 13247), // BUFFER_LOAD_DWORD_TFE_BOTHEN_gfx11
        (0x014, 165, 13251), // BUFFER_LOAD_DWORD_TFE_IDXEN_gfx11
        (0x014, 166, 13255), // BUFFER_LOAD_DWORD_TFE_OFFEN_gfx11
        (0x014, 167, 13259), // BUFFER_LOAD_DWORD_TFE_OFFSET_gfx11
        (0x015, 160, 13031), // BUFFER_LOAD_DWORDX2_BOTHEN_gfx11
        (0x015, 161, 13036), // BUFFER_LOAD_DWORDX2_IDXEN_gfx11
        (0x015, 162, 13041), // BUFFER_LOAD_DWORDX2_OFFEN_gfx11
        (0x015, 163, 13046), // BUFFER_LOAD_DWORDX2_OFFSET_gfx11
        (0x015, 164, 13052), // BUFFER_LOAD_DWORDX2_TFE_BOTHEN_gfx11
        (0x015, 165, 13056), // BUFFER_LOAD_DWORDX2_TFE_IDXEN_gfx11
        (0x015, 166, 13060), // BUFFER_LOAD_DWORDX2_TFE_OFFEN_gfx11
        (0x015, 167, 13064), // BUFFER_LOAD_DWORDX2_TFE_OFFSET_gfx11
        (0x016, 160, 13085), // BUFFER_LOAD_DWORDX3_BOTHEN_gfx11
        (0x016, 161, 13090), // BUFFER_LOAD_DWORDX3_IDXEN_gfx11
        (0x016, 162, 13103), // BUFFER_LOAD_DWORDX3_OFFEN_gfx11
        (0x016, 163, 13108), // BUFFER_LOAD_DWORDX3_OFFSET_gfx11
        (0x016, 164, 13114), // BUFFER_LOAD_DWORDX3_TFE_BOTHEN_gfx11
        (0x016, 165, 13118), // BUFFER_LOAD_DWORDX3_TFE_IDXEN_gfx11
        (0x016, 166, 13122), // BUFFER_LOAD_DWORDX3_TFE_OFFEN_gfx11
        (0x016, 167, 13126), // BUFFER_LOAD_DWORDX3_TFE_OFFSET_gfx11
        (0x017, 160, 13147), // BUFFER_LOAD_DWORDX4_BOTHEN_gfx11
        (0x017, 161, 13152), // BUFFER_LOAD_DWORDX4_IDXEN_gfx11
        (0x017, 162, 13165), // BUFFER_LOAD_DWORDX4_OFFEN_gfx11
        (0x017, 163, 13170), // BUFFER_LOAD_DWORDX4_OFFSET_gfx11
        (0x017, 164, 13176), // BUFFER_LOAD_DWORDX4_TFE_BOTHEN_gfx11
        (0x017, 165, 13180), // BUFFER_LOAD_DWORDX4_TFE_IDXEN_gfx11
        (0x017, 166, 13184), // BUFFER_LOAD_DWORDX4_TFE_OFFEN_gfx11
        (0x017, 167, 13188), // BUFFER_LOAD_DWORDX4_TFE_OFFSET_gfx11
        (0x018, 160, 14313), // BUFFER_STORE_BYTE_BOTHEN_gfx11
        (0x018, 161, 14362), // BUFFER_STORE_BYTE_IDXEN_gfx11
        (0x018, 162, 14367), // BUFFER_STORE_BYTE_OFFEN_gfx11
        (0x018, 163, 14372), // BUFFER_STORE_BYTE_OFFSET_gfx11
        (0x018, 164, 14378), // BUFFER_STORE_BYTE_TFE_BOTHEN_gfx11
        (0x018, 165, 14382), // BUFFER_STORE_BYTE_TFE_IDXEN_gfx11
        (0x018, 166, 14386), // BUFFER_STORE_BYTE_TFE_OFFEN_gfx11
        (0x018, 167, 14390), // BUFFER_STORE_BYTE_TFE_OFFSET_gfx11
        (0x019, 160, 15097), // BUFFER_STORE_SHORT_BOTHEN_gfx11
        (0x019, 161, 15146), // BUFFER_STORE_SHORT_IDXEN_gfx11
        (0x019, 162, 15151), // BUFFER_STORE_SHORT_OFFEN_gfx11
        (0x019, 163, 15156), // BUFFER_STORE_SHORT_OFFSET_gfx11
        (0x019, 164, 15162), // BUFFER_STORE_SHORT_TFE_BOTHEN_gfx11
        (0x019, 165, 15166), // BUFFER_STORE_SHORT_TFE_IDXEN_gfx11
        (0x019, 166, 15170), // BUFFER_STORE_SHORT_TFE_OFFEN_gfx11
        (0x019, 167, 15174), // BUFFER_STORE_SHORT_TFE_OFFSET_gfx11
        (0x01a, 160, 14573), // BUFFER_STORE_DWORD_BOTHEN_gfx11
        (0x01a, 161, 14578), // BUFFER_STORE_DWORD_IDXEN_gfx11
        (0x01a, 162, 14583), // BUFFER_STORE_DWORD_OFFEN_gfx11
        (0x01a, 163, 14588), // BUFFER_STORE_DWORD_OFFSET_gfx11
        (0x01a, 164, 14594), // BUFFER_STORE_DWORD_TFE_BOTHEN_gfx11
        (0x01a, 165, 14598), // BUFFER_STORE_DWORD_TFE_IDXEN_gfx11
        (0x01a, 166, 14602), // BUFFER_STORE_DWORD_TFE_OFFEN_gfx11
        (0x01a, 167, 14606), // BUFFER_STORE_DWORD_TFE_OFFSET_gfx11
        (0x01b, 160, 14411), // BUFFER_STORE_DWORDX2_BOTHEN_gfx11
        (0x01b, 161, 14416), // BUFFER_STORE_DWORDX2_IDXEN_gfx11
        (0x01b, 162, 14421), // BUFFER_STORE_DWORDX2_OFFEN_gfx11
        (0x01b, 163, 14426), // BUFFER_STORE_DWORDX2_OFFSET_gfx11
        (0x01b, 164, 14432), // BUFFER_STORE_DWORDX2_TFE_BOTHEN_gfx11
        (0x01b, 165, 14436), // BUFFER_STORE_DWORDX2_TFE_IDXEN_gfx11
        (0x01b, 166, 14440), // BUFFER_STORE_DWORDX2_TFE_OFFEN_gfx11
        (0x01b, 167, 14444), // BUFFER_STORE_DWORDX2_TFE_OFFSET_gfx11
        (0x01c, 160, 14465), // BUFFER_STORE_DWORDX3_BOTHEN_gfx11
        (0x01c, 161, 14470), // BUFFER_STORE_DWORDX3_IDXEN_gfx11
        (0x01c, 162, 14475), // BUFFER_STORE_DWORDX3_OFFEN_gfx11
        (0x01c, 163, 14480), // BUFFER_STORE_DWORDX3_OFFSET_gfx11
        (0x01c, 164, 14486), // BUFFER_STORE_DWORDX3_TFE_BOTHEN_gfx11
        (0x01c, 165, 14490), // BUFFER_STORE_DWORDX3_TFE_IDXEN_gfx11
        (0x01c, 166, 14494), // BUFFER_STORE_DWORDX3_TFE_OFFEN_gfx11
        (0x01c, 167, 14498), // BUFFER_STORE_DWORDX3_TFE_OFFSET_gfx11
        (0x01d, 160, 14519), // BUFFER_STORE_DWORDX4_BOTHEN_gfx11
        (0x01d, 161, 14524), // BUFFER_STORE_DWORDX4_IDXEN_gfx11
        (0x01d, 162, 14529), // BUFFER_STORE_DWORDX4_OFFEN_gfx11
        (0x01d, 163, 14534), // BUFFER_STORE_DWORDX4_OFFSET_gfx11
        (0x01d, 164, 14540), // BUFFER_STORE_DWORDX4_TFE_BOTHEN_gfx11
        (0x01d, 165, 14544), // BUFFER_STORE_DWORDX4_TFE_IDXEN_gfx11
        (0x01d, 166, 14548), // BUFFER_STORE_DWORDX4_TFE_OFFEN_gfx11
        (0x01d, 167, 14552), // BUFFER_STORE_DWORDX4_TFE_OFFSET_gfx11
        (0x01e, 160, 14088), // BUFFER_LOAD_UBYTE_D16_BOTHEN_gfx11
        (0x01e, 161, 14136), // BUFFER_LOAD_UBYTE_D16_IDXEN_gfx11
        (0x01e, 162, 14140), // BUFFER_LOAD_UBYTE_D16_OFFEN_gfx11
        (0x01e, 163, 14144), // BUFFER_LOAD_UBYTE_D16_OFFSET_gfx11
        (0x01e, 164, 14148), // BUFFER_LOAD_UBYTE_D16_TFE_BOTHEN_gfx11
        (0x01e, 165, 14151), // BUFFER_LOAD_UBYTE_D16_TFE_IDXEN_gfx11
        (0x01e, 166, 14154), // BUFFER_LOAD_UBYTE_D16_TFE_OFFEN_gfx11
        (0x01e, 167, 14157), // BUFFER_LOAD_UBYTE_D16_TFE_OFFSET_gfx11
        (0x01f, 160, 13770), // BUFFER_LOAD_SBYTE_D16_BOTHEN_gfx11
        (0x01f, 161, 13818), // BUFFER_LOAD_SBYTE_D16_IDXEN_gfx11
        (0x01f, 162, 13822), // BUFFER_LOAD_SBYTE_D16_OFFEN_gfx11
        (0x01f, 163, 13826), // BUFFER_LOAD_SBYTE_D16_OFFSET_gfx11
        (0x01f, 164, 13830), // BUFFER_LOAD_SBYTE_D16_TFE_BOTHEN_gfx11
        (0x01f, 165, 13833), // BUFFER_LOAD_SBYTE_D16_TFE_IDXEN_gfx11
        (0x01f, 166, 13836), // BUFFER_LOAD_SBYTE_D16_TFE_OFFEN_gfx11
        (0x01f, 167, 13839), // BUFFER_LOAD_SBYTE_D16_TFE_OFFSET_gfx11
        (0x020, 160, 13923), // BUFFER_LOAD_SHORT_D16_BOTHEN_gfx11
        (0x020, 161, 13971), // BUFFER_LOAD_SHORT_D16_IDXEN_gfx11
        (0x020, 162, 13975), // BUFFER_LOAD_SHORT_D16_OFFEN_gfx11
        (0x020, 163, 13979), // BUFFER_LOAD_SHORT_D16_OFFSET_gfx11
        (0x020, 164, 13983), // BUFFER_LOAD_SHORT_D16_TFE_BOTHEN_gfx11
        (0x020, 165, 13986), // BUFFER_LOAD_SHORT_D16_TFE_IDXEN_gfx11
        (0x020, 166, 13989), // BUFFER_LOAD_SHORT_D16_TFE_OFFEN_gfx11
        (0x020, 167, 13992), // BUFFER_LOAD_SHORT_D16_TFE_OFFSET_gfx11
        (0x021, 160, 14092), // BUFFER_LOAD_UBYTE_D16_HI_BOTHEN_gfx11
        (0x021, 161, 14096), // BUFFER_LOAD_UBYTE_D16_HI_IDXEN_gfx11
        (0x021, 162, 14100), // BUFFER_LOAD_UBYTE_D16_HI_OFFEN_gfx11
        (0x021, 163, 14104), // BUFFER_LOAD_UBYTE_D16_HI_OFFSET_gfx11
        (0x021, 164, 14108), // BUFFER_LOAD_UBYTE_D16_HI_TFE_BOTHEN_gfx11
        (0x021, 165, 14111), // BUFFER_LOAD_UBYTE_D16_HI_TFE_IDXEN_gfx11
        (0x021, 166, 14114), // BUFFER_LOAD_UBYTE_D16_HI_TFE_OFFEN_gfx11
        (0x021, 167, 14117), // BUFFER_LOAD_UBYTE_D16_HI_TFE_OFFSET_gfx11
        (0x022, 160, 13774), // BUFFER_LOAD_SBYTE_D16_HI_BOTHEN_gfx11
        (0x022, 161, 13778), // BUFFER_LOAD_SBYTE_D16_HI_IDXEN_gfx11
        (0x022, 162, 13782), // BUFFER_LOAD_SBYTE_D16_HI_OFFEN_gfx11
        (0x022, 163, 13786), // BUFFER_LOAD_SBYTE_D16_HI_OFFSET_gfx11
        (0x022, 164, 13790), // BUFFER_LOAD_SBYTE_D16_HI_TFE_BOTHEN_gfx11
        (0x022, 165, 13793), // BUFFER_LOAD_SBYTE_D16_HI_TFE_IDXEN_gfx11
        (0x022, 166, 13796), // BUFFER_LOAD_SBYTE_D16_HI_TFE_OFFEN_gfx11
        (0x022, 167, 13799), // BUFFER_LOAD_SBYTE_D16_HI_TFE_OFFSET_gfx11
        (0x023, 160, 13927), // BUFFER_LOAD_SHORT_D16_HI_BOTHEN_gfx11
        (0x023, 161, 13931), // BUFFER_LOAD_SHORT_D16_HI_IDXEN_gfx11
        (0x023, 162, 13935), // BUFFER_LOAD_SHORT_D16_HI_OFFEN_gfx11
        (0x023, 163, 13939), // BUFFER_LOAD_SHORT_D16_HI_OFFSET_gfx11
        (0x023, 164, 13943), // BUFFER_LOAD_SHORT_D16_HI_TFE_BOTHEN_gfx11
        (0x023, 165, 13946), // BUFFER_LOAD_SHORT_D16_HI_TFE_IDXEN_gfx11
        (0x023, 166, 13949), // BUFFER_LOAD_SHORT_D16_HI_TFE_OFFEN_gfx11
        (0x023, 167, 13952), // BUFFER_LOAD_SHORT_D16_HI_TFE_OFFSET_gfx11
        (0x024, 160, 14318), // BUFFER_STORE_BYTE_D16_HI_BOTHEN_gfx11
        (0x024, 161, 14322), // BUFFER_STORE_BYTE_D16_HI_IDXEN_gfx11
        (0x024, 162, 14326), // BUFFER_STORE_BYTE_D16_HI_OFFEN_gfx11
        (0x024, 163, 14330), // BUFFER_STORE_BYTE_D16_HI_OFFSET_gfx11
        (0x024, 164, 14334), // BUFFER_STORE_BYTE_D16_HI_TFE_BOTHEN_gfx11
        (0x024, 165, 14337), // BUFFER_STORE_BYTE_D16_HI_TFE_IDXEN_gfx11
        (0x024, 166, 14340), // BUFFER_STORE_BYTE_D16_HI_TFE_OFFEN_gfx11
        (0x024, 167, 14343), // BUFFER_STORE_BYTE_D16_HI_TFE_OFFSET_gfx11
        (0x025, 160, 15102), // BUFFER_STORE_SHORT_D16_HI_BOTHEN_gfx11
        (0x025, 161, 15106), // BUFFER_STORE_SHORT_D16_HI_IDXEN_gfx11
        (0x025, 162, 15110), // BUFFER_STORE_SHORT_D16_HI_OFFEN_gfx11
        (0x025, 163, 15114), // BUFFER_STORE_SHORT_D16_HI_OFFSET_gfx11
        (0x025, 164, 15118), // BUFFER_STORE_SHORT_D16_HI_TFE_BOTHEN_gfx11
        (0x025, 165, 15121), // BUFFER_STORE_SHORT_D16_HI_TFE_IDXEN_gfx11
        (0x025, 166, 15124), // BUFFER_STORE_SHORT_D16_HI_TFE_OFFEN_gfx11
        (0x025, 167, 15127), // BUFFER_STORE_SHORT_D16_HI_TFE_OFFSET_gfx11
        (0x026, 160, 13279), // BUFFER_LOAD_FORMAT_D16_HI_X_BOTHEN_gfx11
        (0x026, 161, 13283), // BUFFER_LOAD_FORMAT_D16_HI_X_IDXEN_gfx11
        (0x026, 162, 13287), // BUFFER_LOAD_FORMAT_D16_HI_X_OFFEN_gfx11
        (0x026, 163, 13291), // BUFFER_LOAD_FORMAT_D16_HI_X_OFFSET_gfx11
        (0x026, 164, 13295), // BUFFER_LOAD_FORMAT_D16_HI_X_TFE_BOTHEN_gfx11
        (0x026, 165, 13298), // BUFFER_LOAD_FORMAT_D16_HI_X_TFE_IDXEN_gfx11
        (0x026, 166, 13301), // BUFFER_LOAD_FORMAT_D16_HI_X_TFE_OFFEN_gfx11
        (0x026, 167, 13304), // BUFFER_LOAD_FORMAT_D16_HI_X_TFE_OFFSET_gfx11
        (0x027, 160, 14626), // BUFFER_STORE_FORMAT_D16_HI_X_BOTHEN_gfx11
        (0x027, 161, 14630), // BUFFER_STORE_FORMAT_D16_HI_X_IDXEN_gfx11
        (0x027, 162, 14634), // BUFFER_STORE_FORMAT_D16_HI_X_OFFEN_gfx11
        (0x027, 163, 14638), // BUFFER_STORE_FORMAT_D16_HI_X_OFFSET_gfx11
        (0x027, 164, 14642), // BUFFER_STORE_FORMAT_D16_HI_X_TFE_BOTHEN_gfx11
        (0x027, 165, 14645), // BUFFER_STORE_FORMAT_D16_HI_X_TFE_IDXEN_gfx11
        (0x027, 166, 14648), // BUFFER_STORE_FORMAT_D16_HI_X_TFE_OFFEN_gfx11
        (0x027, 167, 14651), // BUFFER_STORE_FORMAT_D16_HI_X_TFE_OFFSET_gfx11
        (0x02b, 168, 13024), // BUFFER_GL0_INV_gfx11
        (0x02c, 168, 13026), // BUFFER_GL1_INV_gfx11
        (0x033, 169, 12562), // BUFFER_ATOMIC_SWAP_BOTHEN_RTN_gfx11
        (0x033, 170, 12567), // BUFFER_ATOMIC_SWAP_BOTHEN_gfx11
        (0x033, 171, 12572), // BUFFER_ATOMIC_SWAP_IDXEN_RTN_gfx11
        (0x033, 172, 12577), // BUFFER_ATOMIC_SWAP_IDXEN_gfx11
        (0x033, 173, 12582), // BUFFER_ATOMIC_SWAP_OFFEN_RTN_gfx11
        (0x033, 174, 12587), // BUFFER_ATOMIC_SWAP_OFFEN_gfx11
        (0x033, 175, 12592), // BUFFER_ATOMIC_SWAP_OFFSET_RTN_gfx11
        (0x033, 176, 12597), // BUFFER_ATOMIC_SWAP_OFFSET_gfx11
        (0x034, 169, 11378), // BUFFER_ATOMIC_CMPSWAP_BOTHEN_RTN_gfx11
        (0x034, 170, 11383), // BUFFER_ATOMIC_CMPSWAP_BOTHEN_gfx11
        (0x034, 171, 11388), // BUFFER_ATOMIC_CMPSWAP_IDXEN_RTN_gfx11
        (0x034, 172, 11393), // BUFFER_ATOMIC_CMPSWAP_IDXEN_gfx11
        (0x034, 173, 11398), // BUFFER_ATOMIC_CMPSWAP_OFFEN_RTN_gfx11
        (0x034, 174, 11403), // BUFFER_ATOMIC_CMPSWAP_OFFEN_gfx11
        (0x034, 175, 11408), // BUFFER_ATOMIC_CMPSWAP_OFFSET_RTN_gfx11
        (0x034, 176, 11413), // BUFFER_ATOMIC_CMPSWAP_OFFSET_gfx11
        (0x035, 169, 11058), // BUFFER_ATOMIC_ADD_BOTHEN_RTN_gfx11
        (0x035, 170, 11063), // BUFFER_ATOMIC_ADD_BOTHEN_gfx11
        (0x035, 171, 11156), // BUFFER_ATOMIC_ADD_IDXEN_RTN_gfx11
        (0x035, 172, 11161), // BUFFER_ATOMIC_ADD_IDXEN_gfx11
        (0x035, 173, 11166), // BUFFER_ATOMIC_ADD_OFFEN_RTN_gfx11
        (0x035, 174, 11171), // BUFFER_ATOMIC_ADD_OFFEN_gfx11
        (0x035, 175, 11176), // BUFFER_ATOMIC_ADD_OFFSET_RTN_gfx11
        (0x035, 176, 11181), // BUFFER_ATOMIC_ADD_OFFSET_gfx11
        (0x036, 169, 12446), // BUFFER_ATOMIC_SUB_BOTHEN_RTN_gfx11
        (0x036, 170, 12451), // BUFFER_ATOMIC_SUB_BOTHEN_gfx11
        (0x036, 171, 12456), // BUFFER_ATOMIC_SUB_IDXEN_RTN_gfx11
        (0x036, 172, 12461), // BUFFER_ATOMIC_SUB_IDXEN_gfx11
        (0x036, 173, 12466), // BUFFER_ATOMIC_SUB_OFFEN_RTN_gfx11
        (0x036, 174, 12471), // BUFFER_ATOMIC_SUB_OFFEN_gfx11
        (0x036, 175, 12476), // BUFFER_ATOMIC_SUB_OFFSET_RTN_gfx11
        (0x036, 176, 12481), // BUFFER_ATOMIC_SUB_OFFSET_gfx11
        (0x037, 169, 11508), // BUFFER_ATOMIC_CSUB_BOTHEN_RTN_gfx11
        (0x037, 170, 11510), // BUFFER_ATOMIC_CSUB_BOTHEN_gfx11
        (0x037, 171, 11512), // BUFFER_ATOMIC_CSUB_IDXEN_RTN_gfx11
        (0x037, 172, 11514), // BUFFER_ATOMIC_CSUB_IDXEN_gfx11
        (0x037, 173, 11516), // BUFFER_ATOMIC_CSUB_OFFEN_RTN_gfx11
        (0x037, 174, 11518), // BUFFER_ATOMIC_CSUB_OFFEN_gfx11
        (0x037, 175, 11520), // BUFFER_ATOMIC_CSUB_OFFSET_RTN_gfx11
        (0x037, 176, 11522), // BUFFER_ATOMIC_CSUB_OFFSET_gfx11
        (0x038, 169, 12330), // BUFFER_ATOMIC_SMIN_BOTHEN_RTN_gfx11
        (0x038, 170, 12335), // BUFFER_ATOMIC_SMIN_BOTHEN_gfx11
        (0x038, 171, 12340), // BUFFER_ATOMIC_SMIN_IDXEN_RTN_gfx11
        (0x038, 172, 12345), // BUFFER_ATOMIC_SMIN_IDXEN_gfx11
        (0x038, 173, 12350), // BUFFER_ATOMIC_SMIN_OFFEN_RTN_gfx11
        (0x038, 174, 12355), // BUFFER_ATOMIC_SMIN_OFFEN_gfx11
        (0x038, 175, 12360), // BUFFER_ATOMIC_SMIN_OFFSET_RTN_gfx11
        (0x038, 176, 12365), // BUFFER_ATOMIC_SMIN_OFFSET_gfx11
        (0x039, 169, 12794), // BUFFER_ATOMIC_UMIN_BOTHEN_RTN_gfx11
        (0x039, 170, 12799), // BUFFER_ATOMIC_UMIN_BOTHEN_gfx11
        (0x039, 171, 12804), // BUFFER_ATOMIC_UMIN_IDXEN_RTN_gfx11
        (0x039, 172, 12809), // BUFFER_ATOMIC_UMIN_IDXEN_gfx11
        (0x039, 173, 12814), // BUFFER_ATOMIC_UMIN_OFFEN_RTN_gfx11
        (0x039, 174, 12819), // BUFFER_ATOMIC_UMIN_OFFEN_gfx11
        (0x039, 175, 12824), // BUFFER_ATOMIC_UMIN_OFFSET_RTN_gfx11
        (0x039, 176, 12829), // BUFFER_ATOMIC_UMIN_OFFSET_gfx11
        (0x03a, 169, 12214), // BUFFER_ATOMIC_SMAX_BOTHEN_RTN_gfx11
        (0x03a, 170, 12219), // BUFFER_ATOMIC_SMAX_BOTHEN_gfx11
        (0x03a, 171, 12224), // BUFFER_ATOMIC_SMAX_IDXEN_RTN_gfx11
        (0x03a, 172, 12229), // BUFFER_ATOMIC_SMAX_IDXEN_gfx11
        (0x03a, 173, 12234), // BUFFER_ATOMIC_SMAX_OFFEN_RTN_gfx11
        (0x03a, 174, 12239), // BUFFER_ATOMIC_SMAX_OFFEN_gfx11
        (0x03a, 175, 12244), // BUFFER_ATOMIC_SMAX_OFFSET_RTN_gfx11
        (0x03a, 176, 12249), // BUFFER_ATOMIC_SMAX_OFFSET_gfx11
        (0x03b, 169, 12678), // BUFFER_ATOMIC_UMAX_BOTHEN_RTN_gfx11
        (0x03b, 170, 12683), // BUFFER_ATOMIC_UMAX_BOTHEN_gfx11
        (0x03b, 171, 12688), // BUFFER_ATOMIC_UMAX_IDXEN_RTN_gfx11
        (0x03b, 172, 12693), // BUFFER_ATOMIC_UMAX_IDXEN_gfx11
        (0x03b, 173, 12698), // BUFFER_ATOMIC_UMAX_OFFEN_RTN_gfx11
        (0x03b, 174, 12703), // BUFFER_ATOMIC_UMAX_OFFEN_gfx11
        (0x03b, 175, 12708), // BUFFER_ATOMIC_UMAX_OFFSET_RTN_gfx11
        (0x03b, 176, 12713), // BUFFER_ATOMIC_UMAX_OFFSET_gfx11
        (0x03c, 169, 11262), // BUFFER_ATOMIC_AND_BOTHEN_RTN_gfx11
        (0x03c, 170, 11267), // BUFFER_ATOMIC_AND_BOTHEN_gfx11
        (0x03c, 171, 11272), // BUFFER_ATOMIC_AND_IDXEN_RTN_gfx11
        (0x03c, 172, 11277), // BUFFER_ATOMIC_AND_IDXEN_gfx11
        (0x03c, 173, 11282), // BUFFER_ATOMIC_AND_OFFEN_RTN_gfx11
        (0x03c, 174, 11287), // BUFFER_ATOMIC_AND_OFFEN_gfx11
        (0x03c, 175, 11292), // BUFFER_ATOMIC_AND_OFFSET_RTN_gfx11
        (0x03c, 176, 11297), // BUFFER_ATOMIC_AND_OFFSET_gfx11
        (0x03d, 169, 12018), // BUFFER_ATOMIC_OR_BOTHEN_RTN_gfx11
        (0x03d, 170, 12023), // BUFFER_ATOMIC_OR_BOTHEN_gfx11
        (0x03d, 171, 12028), // BUFFER_ATOMIC_OR_IDXEN_RTN_gfx11
        (0x03d, 172, 12033), // BUFFER_ATOMIC_OR_IDXEN_gfx11
        (0x03d, 173, 12038), // BUFFER_ATOMIC_OR_OFFEN_RTN_gfx11
        (0x03d, 174, 12043), // BUFFER_ATOMIC_OR_OFFEN_gfx11
        (0x03d, 175, 12048), // BUFFER_ATOMIC_OR_OFFSET_RTN_gfx11
        (0x03d, 176, 12053), // BUFFER_ATOMIC_OR_OFFSET_gfx11
        (0x03e, 169, 12910), // BUFFER_ATOMIC_XOR_BOTHEN_RTN_gfx11
        (0x03e, 170, 12915), // BUFFER_ATOMIC_XOR_BOTHEN_gfx11
        (0x03e, 171, 12920), // BUFFER_ATOMIC_XOR_IDXEN_RTN_gfx11
        (0x03e, 172, 12925), // BUFFER_ATOMIC_XOR_IDXEN_gfx11
        (0x03e, 173, 12930), // BUFFER_ATOMIC_XOR_OFFEN_RTN_gfx11
        (0x03e, 174, 12935), // BUFFER_ATOMIC_XOR_OFFEN_gfx11
        (0x03e, 175, 12940), // BUFFER_ATOMIC_XOR_OFFSET_RTN_gfx11
        (0x03e, 176, 12945), // BUFFER_ATOMIC_XOR_OFFSET_gfx11
        (0x03f, 169, 11822), // BUFFER_ATOMIC_INC_BOTHEN_RTN_gfx11
        (0x03f, 170, 11827), // BUFFER_ATOMIC_INC_BOTHEN_gfx11
        (0x03f, 171, 11832), // BUFFER_ATOMIC_INC_IDXEN_RTN_gfx11
        (0x03f, 172, 11837), // BUFFER_ATOMIC_INC_IDXEN_gfx11
        (0x03f, 173, 11842), // BUFFER_ATOMIC_INC_OFFEN_RTN_gfx11
        (0x03f, 174, 11847), // BUFFER_ATOMIC_INC_OFFEN_gfx11
        (0x03f, 175, 11852), // BUFFER_ATOMIC_INC_OFFSET_RTN_gfx11
        (0x03f, 176, 11857), // BUFFER_ATOMIC_INC_OFFSET_gfx11
        (0x040, 169, 11542), // BUFFER_ATOMIC_DEC_BOTHEN_RTN_gfx11
        (0x040, 170, 11547), // BUFFER_ATOMIC_DEC_BOTHEN_gfx11
        (0x040, 171, 11552), // BUFFER_ATOMIC_DEC_IDXEN_RTN_gfx11
        (0x040, 172, 11557), // BUFFER_ATOMIC_DEC_IDXEN_gfx11
        (0x040, 173, 11562), // BUFFER_ATOMIC_DEC_OFFEN_RTN_gfx11
        (0x040, 174, 11567), // BUFFER_ATOMIC_DEC_OFFEN_gfx11
        (0x040, 175, 11572), // BUFFER_ATOMIC_DEC_OFFSET_RTN_gfx11
        (0x040, 176, 11577), // BUFFER_ATOMIC_DEC_OFFSET_gfx11
        (0x041, 169, 12620), // BUFFER_ATOMIC_SWAP_X2_BOTHEN_RTN_gfx11
        (0x041, 170, 12625), // BUFFER_ATOMIC_SWAP_X2_BOTHEN_gfx11
        (0x041, 171, 12630), // BUFFER_ATOMIC_SWAP_X2_IDXEN_RTN_gfx11
        (0x041, 172, 12635), // BUFFER_ATOMIC_SWAP_X2_IDXEN_gfx11
        (0x041, 173, 12640), // BUFFER_ATOMIC_SWAP_X2_OFFEN_RTN_gfx11
        (0x041, 174, 12645), // BUFFER_ATOMIC_SWAP_X2_OFFEN_gfx11
        (0x041, 175, 12650), // BUFFER_ATOMIC_SWAP_X2_OFFSET_RTN_gfx11
        (0x041, 176, 12655), // BUFFER_ATOMIC_SWAP_X2_OFFSET_gfx11
        (0x042, 169, 11436), // BUFFER_ATOMIC_CMPSWAP_X2_BOTHEN_RTN_gfx11
        (0x042, 170, 11441), // BUFFER_ATOMIC_CMPSWAP_X2_BOTHEN_gfx11
        (0x042, 171, 11446), // BUFFER_ATOMIC_CMPSWAP_X2_IDXEN_RTN_gfx11
        (0x042, 172, 11451), // BUFFER_ATOMIC_CMPSWAP_X2_IDXEN_gfx11
        (0x042, 173, 11456), // BUFFER_ATOMIC_CMPSWAP_X2_OFFEN_RTN_gfx11
        (0x042, 174, 11461), // BUFFER_ATOMIC_CMPSWAP_X2_OFFEN_gfx11
        (0x042, 175, 11466), // BUFFER_ATOMIC_CMPSWAP_X2_OFFSET_RTN_gfx11
        (0x042, 176, 11471), // BUFFER_ATOMIC_CMPSWAP_X2_OFFSET_gfx11
        (0x043, 169, 11204), // BUFFER_ATOMIC_ADD_X2_BOTHEN_RTN_gfx11
        (0x043, 170, 11209), // BUFFER_ATOMIC_ADD_X2_BOTHEN_gfx11
        (0x043, 171, 11214), // BUFFER_ATOMIC_ADD_X2_IDXEN_RTN_gfx11
        (0x043, 172, 11219), // BUFFER_ATOMIC_ADD_X2_IDXEN_gfx11
        (0x043, 173, 11224), // BUFFER_ATOMIC_ADD_X2_OFFEN_RTN_gfx11
        (0x043, 174, 11229), // BUFFER_ATOMIC_ADD_X2_OFFEN_gfx11
        (0x043, 175, 11234), // BUFFER_ATOMIC_ADD_X2_OFFSET_RTN_gfx11
        (0x043, 176, 11239), // BUFFER_ATOMIC_ADD_X2_OFFSET_gfx11
        (0x044, 169, 12504), // BUFFER_ATOMIC_SUB_X2_BOTHEN_RTN_gfx11
        (0x044, 170, 12509), // BUFFER_ATOMIC_SUB_X2_BOTHEN_gfx11
        (0x044, 171, 12514), // BUFFER_ATOMIC_SUB_X2_IDXEN_RTN_gfx11
        (0x044, 172, 12519), // BUFFER_ATOMIC_SUB_X2_IDXEN_gfx11
        (0x044, 173, 12524), // BUFFER_ATOMIC_SUB_X2_OFFEN_RTN_gfx11
        (0x044, 174, 12529), // BUFFER_ATOMIC_SUB_X2_OFFEN_gfx11
        (0x044, 175, 12534), // BUFFER_ATOMIC_SUB_X2_OFFSET_RTN_gfx11
        (0x044, 176, 12539), // BUFFER_ATOMIC_SUB_X2_OFFSET_gfx11
        (0x045, 169, 12388), // BUFFER_ATOMIC_SMIN_X2_BOTHEN_RTN_gfx11
        (0x045, 170, 12393), // BUFFER_ATOMIC_SMIN_X2_BOTHEN_gfx11
        (0x045, 171, 12398), // BUFFER_ATOMIC_SMIN_X2_IDXEN_RTN_gfx11
        (0x045, 172, 12403), // BUFFER_ATOMIC_SMIN_X2_IDXEN_gfx11
        (0x045, 173, 12408), // BUFFER_ATOMIC_SMIN_X2_OFFEN_RTN_gfx11
        (0x045, 174, 12413), // BUFFER_ATOMIC_SMIN_X2_OFFEN_gfx11
        (0x045, 175, 12418), // BUFFER_ATOMIC_SMIN_X2_OFFSET_RTN_gfx11
        (0x045, 176, 12423), // BUFFER_ATOMIC_SMIN_X2_OFFSET_gfx11
        (0x046, 169, 12852), // BUFFER_ATOMIC_UMIN_X2_BOTHEN_RTN_gfx11
        (0x046, 170, 12857), // BUFFER_ATOMIC_UMIN_X2_BOTHEN_gfx11
        (0x046, 171, 12862), // BUFFER_ATOMIC_UMIN_X2_IDXEN_RTN_gfx11
        (0x046, 172, 12867), // BUFFER_ATOMIC_UMIN_X2_IDXEN_gfx11
        (0x046, 173, 12872), // BUFFER_ATOMIC_UMIN_X2_OFFEN_RTN_gfx11
        (0x046, 174, 12877), // BUFFER_ATOMIC_UMIN_X2_OFFEN_gfx11
        (0x046, 175, 12882), // BUFFER_ATOMIC_UMIN_X2_OFFSET_RTN_gfx11
        (0x046, 176, 12887), // BUFFER_ATOMIC_UMIN_X2_OFFSET_gfx11
        (0x047, 169, 12272), // BUFFER_ATOMIC_SMAX_X2_BOTHEN_RTN_gfx11
        (0x047, 170, 12277), // BUFFER_ATOMIC_SMAX_X2_BOTHEN_gfx11
        (0x047, 171, 12282), // BUFFER_ATOMIC_SMAX_X2_IDXEN_RTN_gfx11
        (0x047, 172, 12287), // BUFFER_ATOMIC_SMAX_X2_IDXEN_gfx11
        (0x047, 173, 12292), // BUFFER_ATOMIC_SMAX_X2_OFFEN_RTN_gfx11
        (0x047, 174, 12297), // BUFFER_ATOMIC_SMAX_X2_OFFEN_gfx11
        (0x047, 175, 12302), // BUFFER_ATOMIC_SMAX_X2_OFFSET_RTN_gfx11
        (0x047, 176, 12307), // BUFFER_ATOMIC_SMAX_X2_OFFSET_gfx11
        (0x048, 169, 12736), // BUFFER_ATOMIC_UMAX_X2_BOTHEN_RTN_gfx11
        (0x048, 170, 12741), // BUFFER_ATOMIC_UMAX_X2_BOTHEN_gfx11
        (0x048, 171, 12746), // BUFFER_ATOMIC_UMAX_X2_IDXEN_RTN_gfx11
        (0x048, 172, 12751), // BUFFER_ATOMIC_UMAX_X2_IDXEN_gfx11
        (0x048, 173, 12756), // BUFFER_ATOMIC_UMAX_X2_OFFEN_RTN_gfx11
        (0x048, 174, 12761), // BUFFER_ATOMIC_UMAX_X2_OFFEN_gfx11
        (0x048, 175, 12766), // BUFFER_ATOMIC_UMAX_X2_OFFSET_RTN_gfx11
        (0x048, 176, 12771), // BUFFER_ATOMIC_UMAX_X2_OFFSET_gfx11
        (0x049, 169, 11320), // BUFFER_ATOMIC_AND_X2_BOTHEN_RTN_gfx11
        (0x049, 170, 11325), // BUFFER_ATOMIC_AND_X2_BOTHEN_gfx11
        (0x049, 171, 11330), // BUFFER_ATOMIC_AND_X2_IDXEN_RTN_gfx11
        (0x049, 172, 11335), // BUFFER_ATOMIC_AND_X2_IDXEN_gfx11
        (0x049, 173, 11340), // BUFFER_ATOMIC_AND_X2_OFFEN_RTN_gfx11
        (0x049, 174, 11345), // BUFFER_ATOMIC_AND_X2_OFFEN_gfx11
        (0x049, 175, 11350), // BUFFER_ATOMIC_AND_X2_OFFSET_RTN_gfx11
        (0x049, 176, 11355), // BUFFER_ATOMIC_AND_X2_OFFSET_gfx11
        (0x04a, 169, 12076), // BUFFER_ATOMIC_OR_X2_BOTHEN_RTN_gfx11
        (0x04a, 170, 12081), // BUFFER_ATOMIC_OR_X2_BOTHEN_gfx11
        (0x04a, 171, 12086), // BUFFER_ATOMIC_OR_X2_IDXEN_RTN_gfx11
        (0x04a, 172, 12091), // BUFFER_ATOMIC_OR_X2_IDXEN_gfx11
        (0x04a, 173, 12096), // BUFFER_ATOMIC_OR_X2_OFFEN_RTN_gfx11
        (0x04a, 174, 12101), // BUFFER_ATOMIC_OR_X2_OFFEN_gfx11
        (0x04a, 175, 12106), // BUFFER_ATOMIC_OR_X2_OFFSET_RTN_gfx11
        (0x04a, 176, 12111), // BUFFER_ATOMIC_OR_X2_OFFSET_gfx11
        (0x04b, 169, 12968), // BUFFER_ATOMIC_XOR_X2_BOTHEN_RTN_gfx11
        (0x04b, 170, 12973), // BUFFER_ATOMIC_XOR_X2_BOTHEN_gfx11
        (0x04b, 171, 12978), // BUFFER_ATOMIC_XOR_X2_IDXEN_RTN_gfx11
        (0x04b, 172, 12983), // BUFFER_ATOMIC_XOR_X2_IDXEN_gfx11
        (0x04b, 173, 12988), // BUFFER_ATOMIC_XOR_X2_OFFEN_RTN_gfx11
        (0x04b, 174, 12993), // BUFFER_ATOMIC_XOR_X2_OFFEN_gfx11
        (0x04b, 175, 12998), // BUFFER_ATOMIC_XOR_X2_OFFSET_RTN_gfx11
        (0x04b, 176, 13003), // BUFFER_ATOMIC_XOR_X2_OFFSET_gfx11
        (0x04c, 169, 11880), // BUFFER_ATOMIC_INC_X2_BOTHEN_RTN_gfx11
        (0x04c, 170, 11885), // BUFFER_ATOMIC_INC_X2_BOTHEN_gfx11
        (0x04c, 171, 11890), // BUFFER_ATOMIC_INC_X2_IDXEN_RTN_gfx11
        (0x04c, 172, 11895), // BUFFER_ATOMIC_INC_X2_IDXEN_gfx11
        (0x04c, 173, 11900), // BUFFER_ATOMIC_INC_X2_OFFEN_RTN_gfx11
        (0x04c, 174, 11905), // BUFFER_ATOMIC_INC_X2_OFFEN_gfx11
        (0x04c, 175, 11910), // BUFFER_ATOMIC_INC_X2_OFFSET_RTN_gfx11
        (0x04c, 176, 11915), // BUFFER_ATOMIC_INC_X2_OFFSET_gfx11
        (0x04d, 169, 11600), // BUFFER_ATOMIC_DEC_X2_BOTHEN_RTN_gfx11
        (0x04d, 170, 11605), // BUFFER_ATOMIC_DEC_X2_BOTHEN_gfx11
        (0x04d, 171, 11610), // BUFFER_ATOMIC_DEC_X2_IDXEN_RTN_gfx11
        (0x04d, 172, 11615), // BUFFER_ATOMIC_DEC_X2_IDXEN_gfx11
        (0x04d, 173, 11620), // BUFFER_ATOMIC_DEC_X2_OFFEN_RTN_gfx11
        (0x04d, 174, 11625), // BUFFER_ATOMIC_DEC_X2_OFFEN_gfx11
        (0x04d, 175, 11630), // BUFFER_ATOMIC_DEC_X2_OFFSET_RTN_gfx11
        (0x04d, 176, 11635), // BUFFER_ATOMIC_DEC_X2_OFFSET_gfx11
        (0x050, 169, 11658), // BUFFER_ATOMIC_FCMPSWAP_BOTHEN_RTN_gfx11
        (0x050, 170, 11661), // BUFFER_ATOMIC_FCMPSWAP_BOTHEN_gfx11
        (0x050, 171, 11664), // BUFFER_ATOMIC_FCMPSWAP_IDXEN_RTN_gfx11
        (0x050, 172, 11667), // BUFFER_ATOMIC_FCMPSWAP_IDXEN_gfx11
        (0x050, 173, 11670), // BUFFER_ATOMIC_FCMPSWAP_OFFEN_RTN_gfx11
        (0x050, 174, 11673), // BUFFER_ATOMIC_FCMPSWAP_OFFEN_gfx11
        (0x050, 175, 11676), // BUFFER_ATOMIC_FCMPSWAP_OFFSET_RTN_gfx11
        (0x050, 176, 11679), // BUFFER_ATOMIC_FCMPSWAP_OFFSET_gfx11
        (0x051, 169, 11762), // BUFFER_ATOMIC_FMIN_BOTHEN_RTN_gfx11
        (0x051, 170, 11765), // BUFFER_ATOMIC_FMIN_BOTHEN_gfx11
        (0x051, 171, 11768), // BUFFER_ATOMIC_FMIN_IDXEN_RTN_gfx11
        (0x051, 172, 11771), // BUFFER_ATOMIC_FMIN_IDXEN_gfx11
        (0x051, 173, 11774), // BUFFER_ATOMIC_FMIN_OFFEN_RTN_gfx11
        (0x051, 174, 11777), // BUFFER_ATOMIC_FMIN_OFFEN_gfx11
        (0x051, 175, 11780), // BUFFER_ATOMIC_FMIN_OFFSET_RTN_gfx11
        (0x051, 176, 11783), // BUFFER_ATOMIC_FMIN_OFFSET_gfx11
        (0x052, 169, 11702), // BUFFER_ATOMIC_FMAX_BOTHEN_RTN_gfx11
        (0x052, 170, 11705), // BUFFER_ATOMIC_FMAX_BOTHEN_gfx11
        (0x052, 171, 11708), // BUFFER_ATOMIC_FMAX_IDXEN_RTN_gfx11
        (0x052, 172, 11711), // BUFFER_ATOMIC_FMAX_IDXEN_gfx11
        (0x052, 173, 11714), // BUFFER_ATOMIC_FMAX_OFFEN_RTN_gfx11
        (0x052, 174, 11717), // BUFFER_ATOMIC_FMAX_OFFEN_gfx11
        (0x052, 175, 11720), // BUFFER_ATOMIC_FMAX_OFFSET_RTN_gfx11
        (0x052, 176, 11723), // BUFFER_ATOMIC_FMAX_OFFSET_gfx11
        (0x056, 169, 11067), // BUFFER_ATOMIC_ADD_F32_BOTHEN_RTN_gfx11
        (0x056, 170, 11071), // BUFFER_ATOMIC_ADD_F32_BOTHEN_gfx11
        (0x056, 171, 11075), // BUFFER_ATOMIC_ADD_F32_IDXEN_RTN_gfx11
        (0x056, 172, 11079), // BUFFER_ATOMIC_ADD_F32_IDXEN_gfx11
        (0x056, 173, 11083), // BUFFER_ATOMIC_ADD_F32_OFFEN_RTN_gfx11
        (0x056, 174, 11087), // BUFFER_ATOMIC_ADD_F32_OFFEN_gfx11
        (0x056, 175, 11091), // BUFFER_ATOMIC_ADD_F32_OFFSET_RTN_gfx11
        (0x056, 176, 11095), // BUFFER_ATOMIC_ADD_F32_OFFSET_gfx11
    ] },
    // MTBUF
    Format { prefix: "111010", opcode: Field::bits(18, 15), rows: &[
        (0x000, 160, 35574), // TBUFFER_LOAD_FORMAT_X_BOTHEN_gfx11
        (0x000, 161, 35579), // TBUFFER_LOAD_FORMAT_X_IDXEN_gfx11
        (0x000, 162, 35584), // TBUFFER_LOAD_FORMAT_X_OFFEN_gfx11
        (0x000, 163, 35589), // TBUFFER_LOAD_FORMAT_X_OFFSET_gfx11
        (0x001, 160, 35549), // TBUFFER_LOAD_FORMAT_XY_BOTHEN_gfx11
        (0x001, 161, 35554), // TBUFFER_LOAD_FORMAT_XY_IDXEN_gfx11
        (0x001, 162, 35559), // TBUFFER_LOAD_FORMAT_XY_OFFEN_gfx11
        (0x001, 163, 35564), // TBUFFER_LOAD_FORMAT_XY_OFFSET_gfx11
        (0x002, 160, 35524), // TBUFFER_LOAD_FORMAT_XYZ_BOTHEN_gfx11
        (0x002, 161, 35529), // TBUFFER_LOAD_FORMAT_XYZ_IDXEN_gfx11
        (0x002, 162, 35534), // TBUFFER_LOAD_FORMAT_XYZ_OFFEN_gfx11
        (0x002, 163, 35539), // TBUFFER_LOAD_FORMAT_XYZ_OFFSET_gfx11
        (0x003, 160, 35499), // TBUFFER_LOAD_FORMAT_XYZW_BOTHEN_gfx11
        (0x003, 161, 35504), // TBUFFER_LOAD_FORMAT_XYZW_IDXEN_gfx11
        (0x003, 162, 35509), // TBUFFER_LOAD_FORMAT_XYZW_OFFEN_gfx11
        (0x003, 163, 35514), // TBUFFER_LOAD_FORMAT_XYZW_OFFSET_gfx11
        (0x004, 160, 35770), // TBUFFER_STORE_FORMAT_X_BOTHEN_gfx11
        (0x004, 161, 35775), // TBUFFER_STORE_FORMAT_X_IDXEN_gfx11
        (0x004, 162, 35780), // TBUFFER_STORE_FORMAT_X_OFFEN_gfx11
        (0x004, 163, 35785), // TBUFFER_STORE_FORMAT_X_OFFSET_gfx11
        (0x005, 160, 35745), // TBUFFER_STORE_FORMAT_XY_BOTHEN_gfx11
        (0x005, 161, 35750), // TBUFFER_STORE_FORMAT_XY_IDXEN_gfx11
        (0x005, 162, 35755), // TBUFFER_STORE_FORMAT_XY_OFFEN_gfx11
        (0x005, 163, 35760), // TBUFFER_STORE_FORMAT_XY_OFFSET_gfx11
        (0x006, 160, 35720), // TBUFFER_STORE_FORMAT_XYZ_BOTHEN_gfx11
        (0x006, 161, 35725), // TBUFFER_STORE_FORMAT_XYZ_IDXEN_gfx11
        (0x006, 162, 35730), // TBUFFER_STORE_FORMAT_XYZ_OFFEN_gfx11
        (0x006, 163, 35735), // TBUFFER_STORE_FORMAT_XYZ_OFFSET_gfx11
        (0x007, 160, 35695), // TBUFFER_STORE_FORMAT_XYZW_BOTHEN_gfx11
        (0x007, 161, 35700), // TBUFFER_STORE_FORMAT_XYZW_IDXEN_gfx11
        (0x007, 162, 35705), // TBUFFER_STORE_FORMAT_XYZW_OFFEN_gfx11
        (0x007, 163, 35710), // TBUFFER_STORE_FORMAT_XYZW_OFFSET_gfx11
        (0x008, 160, 35474), // TBUFFER_LOAD_FORMAT_D16_X_BOTHEN_gfx11
        (0x008, 161, 35478), // TBUFFER_LOAD_FORMAT_D16_X_IDXEN_gfx11
        (0x008, 162, 35482), // TBUFFER_LOAD_FORMAT_D16_X_OFFEN_gfx11
        (0x008, 163, 35486), // TBUFFER_LOAD_FORMAT_D16_X_OFFSET_gfx11
        (0x009, 160, 35450), // TBUFFER_LOAD_FORMAT_D16_XY_BOTHEN_gfx11
        (0x009, 161, 35454), // TBUFFER_LOAD_FORMAT_D16_XY_IDXEN_gfx11
        (0x009, 162, 35458), // TBUFFER_LOAD_FORMAT_D16_XY_OFFEN_gfx11
        (0x009, 163, 35462), // TBUFFER_LOAD_FORMAT_D16_XY_OFFSET_gfx11
        (0x00a, 160, 35426), // TBUFFER_LOAD_FORMAT_D16_XYZ_BOTHEN_gfx11
        (0x00a, 161, 35430), // TBUFFER_LOAD_FORMAT_D16_XYZ_IDXEN_gfx11
        (0x00a, 162, 35434), // TBUFFER_LOAD_FORMAT_D16_XYZ_OFFEN_gfx11
        (0x00a, 163, 35438), // TBUFFER_LOAD_FORMAT_D16_XYZ_OFFSET_gfx11
        (0x00b, 160, 35402), // TBUFFER_LOAD_FORMAT_D16_XYZW_BOTHEN_gfx11
        (0x00b, 161, 35406), // TBUFFER_LOAD_FORMAT_D16_XYZW_IDXEN_gfx11
        (0x00b, 162, 35410), // TBUFFER_LOAD_FORMAT_D16_XYZW_OFFEN_gfx11
        (0x00b, 163, 35414), // TBUFFER_LOAD_FORMAT_D16_XYZW_OFFSET_gfx11
        (0x00c, 160, 35670), // TBUFFER_STORE_FORMAT_D16_X_BOTHEN_gfx11
        (0x00c, 161, 35674), // TBUFFER_STORE_FORMAT_D16_X_IDXEN_gfx11
        (0x00c, 162, 35678), // TBUFFER_STORE_FORMAT_D16_X_OFFEN_gfx11
        (0x00c, 163, 35682), // TBUFFER_STORE_FORMAT_D16_X_OFFSET_gfx11
        (0x00d, 160, 35646), // TBUFFER_STORE_FORMAT_D16_XY_BOTHEN_gfx11
        (0x00d, 161, 35650), // TBUFFER_STORE_FORMAT_D16_XY_IDXEN_gfx11
        (0x00d, 162, 35654), // TBUFFER_STORE_FORMAT_D16_XY_OFFEN_gfx11
        (0x00d, 163, 35658), // TBUFFER_STORE_FORMAT_D16_XY_OFFSET_gfx11
        (0x00e, 160, 35622), // TBUFFER_STORE_FORMAT_D16_XYZ_BOTHEN_gfx11
        (0x00e, 161, 35626), // TBUFFER_STORE_FORMAT_D16_XYZ_IDXEN_gfx11
        (0x00e, 162, 35630), // TBUFFER_STORE_FORMAT_D16_XYZ_OFFEN_gfx11
        (0x00e, 163, 35634), // TBUFFER_STORE_FORMAT_D16_XYZ_OFFSET_gfx11
        (0x00f, 160, 35598), // TBUFFER_STORE_FORMAT_D16_XYZW_BOTHEN_gfx11
        (0x00f, 161, 35602), // TBUFFER_STORE_FORMAT_D16_XYZW_IDXEN_gfx11
        (0x00f, 162, 35606), // TBUFFER_STORE_FORMAT_D16_XYZW_OFFEN_gfx11
        (0x00f, 163, 35610), // TBUFFER_STORE_FORMAT_D16_XYZW_OFFSET_gfx11
    ] },
    // MIMG
    Format { prefix: "111100", opcode: Field::bits(25, 18), rows: &[
        (0x000, 177,     0), // IMAGE_LOAD
        (0x000, 178,    20), // IMAGE_LOAD
        (0x001, 179,    40), // IMAGE_LOAD_MIP
        (0x001, 180,    65), // IMAGE_LOAD_MIP
        (0x002, 181,    85), // IMAGE_LOAD_PCK
        (0x002, 182,   109), // IMAGE_LOAD_PCK
        (0x003, 181,   133), // IMAGE_LOAD_PCK_SGN
        (0x003, 182,   157), // IMAGE_LOAD_PCK_SGN
        (0x004, 183,   181), // IMAGE_LOAD_MIP_PCK
        (0x004, 184,   211), // IMAGE_LOAD_MIP_PCK
        (0x005, 183,   235), // IMAGE_LOAD_MIP_PCK_SGN
        (0x005, 184,   265), // IMAGE_LOAD_MIP_PCK_SGN
        (0x006, 177,   289), // IMAGE_STORE
        (0x006, 178,   309), // IMAGE_STORE
        (0x007, 179,   329), // IMAGE_STORE_MIP
        (0x007, 180,   354), // IMAGE_STORE_MIP
        (0x008, 181,   374), // IMAGE_STORE_PCK
        (0x008, 182,   398), // IMAGE_STORE_PCK
        (0x009, 183,   422), // IMAGE_STORE_MIP_PCK
        (0x009, 184,   452), // IMAGE_STORE_MIP_PCK
        (0x00a, 185,   476), // IMAGE_ATOMIC_SWAP
        (0x00a, 186,   492), // IMAGE_ATOMIC_SWAP
        (0x00b, 187,   508), // IMAGE_ATOMIC_CMPSWAP
        (0x00b, 188,   528), // IMAGE_ATOMIC_CMPSWAP
        (0x00c, 185,   548), // IMAGE_ATOMIC_ADD
        (0x00c, 186,   564), // IMAGE_ATOMIC_ADD
        (0x00d, 185,   580), // IMAGE_ATOMIC_SUB
        (0x00d, 186,   596), // IMAGE_ATOMIC_SUB
        (0x00e, 185,   612), // IMAGE_ATOMIC_SMIN
        (0x00e, 186,   628), // IMAGE_ATOMIC_SMIN
        (0x00f, 185,   644), // IMAGE_ATOMIC_UMIN
        (0x00f, 186,   660), // IMAGE_ATOMIC_UMIN
        (0x010, 185,   676), // IMAGE_ATOMIC_SMAX
        (0x010, 186,   692), // IMAGE_ATOMIC_SMAX
        (0x011, 185,   708), // IMAGE_ATOMIC_UMAX
        (0x011, 186,   724), // IMAGE_ATOMIC_UMAX
        (0x012, 185,   740), // IMAGE_ATOMIC_AND
        (0x012, 186,   756), // IMAGE_ATOMIC_AND
        (0x013, 185,   772), // IMAGE_ATOMIC_OR
        (0x013, 186,   788), // IMAGE_ATOMIC_OR
        (0x014, 185,   804), // IMAGE_ATOMIC_XOR
        (0x014, 186,   820), // IMAGE_ATOMIC_XOR
        (0x015, 185,   836), // IMAGE_ATOMIC_INC
        (0x015, 186,   852), // IMAGE_ATOMIC_INC
        (0x016, 185,   868), // IMAGE_ATOMIC_DEC
        (0x016, 186,   884), // IMAGE_ATOMIC_DEC
        (0x017, 189,   900), // IMAGE_GET_RESINFO
        (0x017, 190,   905), // IMAGE_GET_RESINFO
        (0x018, 191,   906), // IMAGE_MSAA_LOAD
        (0x018, 192,   922), // IMAGE_MSAA_LOAD
        (0x019, 193, 20337), // IMAGE_BVH_INTERSECT_RAY_a16_sa_gfx11
        (0x019, 194, 20342), // IMAGE_BVH_INTERSECT_RAY_sa_gfx11
        (0x019, 195, 20335), // IMAGE_BVH_INTERSECT_RAY_a16_nsa_gfx11
        (0x019, 196, 20340), // IMAGE_BVH_INTERSECT_RAY_nsa_gfx11
        (0x01a, 193, 20325), // IMAGE_BVH64_INTERSECT_RAY_a16_sa_gfx11
        (0x01a, 194, 20330), // IMAGE_BVH64_INTERSECT_RAY_sa_gfx11
        (0x01a, 195, 20323), // IMAGE_BVH64_INTERSECT_RAY_a16_nsa_gfx11
        (0x01a, 196, 20328), // IMAGE_BVH64_INTERSECT_RAY_nsa_gfx11
        (0x01b, 197,   938), // IMAGE_SAMPLE
        (0x01b, 198,   958), // IMAGE_SAMPLE
        (0x01c, 199,   973), // IMAGE_SAMPLE_D
        (0x01c, 200,  1008), // IMAGE_SAMPLE_D
        (0x01d, 201,  1043), // IMAGE_SAMPLE_L
        (0x01d, 202,  1068), // IMAGE_SAMPLE_L
        (0x01e, 197,  1088), // IMAGE_SAMPLE_B
        (0x01e, 203,  1108), // IMAGE_SAMPLE_B
        (0x01f, 197,  1128), // IMAGE_SAMPLE_LZ
        (0x01f, 198,  1148), // IMAGE_SAMPLE_LZ
        (0x020, 197,  1163), // IMAGE_SAMPLE_C
        (0x020, 203,  1183), // IMAGE_SAMPLE_C
        (0x021, 199,  1203), // IMAGE_SAMPLE_C_D
        (0x021, 200,  1238), // IMAGE_SAMPLE_C_D
        (0x022, 201,  1273), // IMAGE_SAMPLE_C_L
        (0x022, 204,  1298), // IMAGE_SAMPLE_C_L
        (0x023, 197,  1323), // IMAGE_SAMPLE_C_B
        (0x023, 203,  1343), // IMAGE_SAMPLE_C_B
        (0x024, 197,  1363), // IMAGE_SAMPLE_C_LZ
        (0x024, 203,  1383), // IMAGE_SAMPLE_C_LZ
        (0x025, 197,  1403), // IMAGE_SAMPLE_O
        (0x025, 203,  1423), // IMAGE_SAMPLE_O
        (0x026, 199,  1443), // IMAGE_SAMPLE_D_O
        (0x026, 200,  1478), // IMAGE_SAMPLE_D_O
        (0x027, 201,  1513), // IMAGE_SAMPLE_L_O
        (0x027, 204,  1538), // IMAGE_SAMPLE_L_O
        (0x028, 197,  1563), // IMAGE_SAMPLE_B_O
        (0x028, 203,  1583), // IMAGE_SAMPLE_B_O
        (0x029, 197,  1603), // IMAGE_SAMPLE_LZ_O
        (0x029, 203,  1623), // IMAGE_SAMPLE_LZ_O
        (0x02a, 197,  1643), // IMAGE_SAMPLE_C_O
        (0x02a, 203,  1663), // IMAGE_SAMPLE_C_O
        (0x02b, 199,  1683), // IMAGE_SAMPLE_C_D_O
        (0x02b, 200,  1718), // IMAGE_SAMPLE_C_D_O
        (0x02c, 201,  1753), // IMAGE_SAMPLE_C_L_O
        (0x02c, 204,  1778), // IMAGE_SAMPLE_C_L_O
        (0x02d, 197,  1803), // IMAGE_SAMPLE_C_B_O
        (0x02d, 203,  1823), // IMAGE_SAMPLE_C_B_O
        (0x02e, 197,  1843), // IMAGE_SAMPLE_C_LZ_O
        (0x02e, 203,  1863), // IMAGE_SAMPLE_C_LZ_O
        (0x02f, 205,  1883), // IMAGE_GATHER4
        (0x02f, 206,  1899), // IMAGE_GATHER4
        (0x030, 207,  1911), // IMAGE_GATHER4_L
        (0x030, 208,  1931), // IMAGE_GATHER4_L
        (0x031, 205,  1947), // IMAGE_GATHER4_B
        (0x031, 209,  1963), // IMAGE_GATHER4_B
        (0x032, 205,  1979), // IMAGE_GATHER4_LZ
        (0x032, 206,  1995), // IMAGE_GATHER4_LZ
        (0x033, 205,  2007), // IMAGE_GATHER4_C
        (0x033, 209,  2023), // IMAGE_GATHER4_C
        (0x034, 205,  2039), // IMAGE_GATHER4_C_LZ
        (0x034, 209,  2055), // IMAGE_GATHER4_C_LZ
        (0x035, 205,  2071), // IMAGE_GATHER4_O
        (0x035, 209,  2087), // IMAGE_GATHER4_O
        (0x036, 205,  2103), // IMAGE_GATHER4_LZ_O
        (0x036, 209,  2119), // IMAGE_GATHER4_LZ_O
        (0x037, 205,  2135), // IMAGE_GATHER4_C_LZ_O
        (0x037, 209,  2151), // IMAGE_GATHER4_C_LZ_O
        (0x038, 210,  2167), // IMAGE_GET_LOD
        (0x038, 211,  2191), // IMAGE_GET_LOD
        (0x039, 212,  2209), // IMAGE_SAMPLE_D_G16
        (0x039, 213,  2234), // IMAGE_SAMPLE_D_G16
        (0x03a, 212,  2259), // IMAGE_SAMPLE_C_D_G16
        (0x03a, 213,  2284), // IMAGE_SAMPLE_C_D_G16
        (0x03b, 212,  2309), // IMAGE_SAMPLE_D_O_G16
        (0x03b, 213,  2334), // IMAGE_SAMPLE_D_O_G16
        (0x03c, 212,  2359), // IMAGE_SAMPLE_C_D_O_G16
        (0x03c, 213,  2384), // IMAGE_SAMPLE_C_D_O_G16
        (0x040, 201,  2409), // IMAGE_SAMPLE_CL
        (0x040, 202,  2434), // IMAGE_SAMPLE_CL
        (0x041, 214,  2454), // IMAGE_SAMPLE_D_CL
        (0x041, 215,  2494), // IMAGE_SAMPLE_D_CL
        (0x042, 201,  2534), // IMAGE_SAMPLE_B_CL
        (0x042, 204,  2559), // IMAGE_SAMPLE_B_CL
        (0x043, 201,  2584), // IMAGE_SAMPLE_C_CL
        (0x043, 204,  2609), // IMAGE_SAMPLE_C_CL
        (0x044, 214,  2634), // IMAGE_SAMPLE_C_D_CL
        (0x044, 215,  2674), // IMAGE_SAMPLE_C_D_CL
        (0x045, 201,  2714), // IMAGE_SAMPLE_C_B_CL
        (0x045, 204,  2739), // IMAGE_SAMPLE_C_B_CL
        (0x046, 201,  2764), // IMAGE_SAMPLE_CL_O
        (0x046, 204,  2789), // IMAGE_SAMPLE_CL_O
        (0x047, 214,  2814), // IMAGE_SAMPLE_D_CL_O
        (0x047, 215,  2854), // IMAGE_SAMPLE_D_CL_O
        (0x048, 201,  2894), // IMAGE_SAMPLE_B_CL_O
        (0x048, 204,  2919), // IMAGE_SAMPLE_B_CL_O
        (0x049, 201,  2944), // IMAGE_SAMPLE_C_CL_O
        (0x049, 204,  2969), // IMAGE_SAMPLE_C_CL_O
        (0x04a, 214,  2994), // IMAGE_SAMPLE_C_D_CL_O
        (0x04a, 215,  3034), // IMAGE_SAMPLE_C_D_CL_O
        (0x04b, 201,  3074), // IMAGE_SAMPLE_C_B_CL_O
        (0x04b, 204,  3099), // IMAGE_SAMPLE_C_B_CL_O
        (0x054, 216,  3124), // IMAGE_SAMPLE_C_D_CL_G16
        (0x054, 217,  3154), // IMAGE_SAMPLE_C_D_CL_G16
        (0x055, 216,  3184), // IMAGE_SAMPLE_D_CL_O_G16
        (0x055, 217,  3214), // IMAGE_SAMPLE_D_CL_O_G16
        (0x056, 216,  3244), // IMAGE_SAMPLE_C_D_CL_O_G16
        (0x056, 217,  3274), // IMAGE_SAMPLE_C_D_CL_O_G16
        (0x05f, 216,  3304), // IMAGE_SAMPLE_D_CL_G16
        (0x05f, 217,  3334), // IMAGE_SAMPLE_D_CL_G16
        (0x060, 207,  3364), // IMAGE_GATHER4_CL
        (0x060, 208,  3384), // IMAGE_GATHER4_CL
        (0x061, 207,  3400), // IMAGE_GATHER4_B_CL
        (0x061, 218,  3420), // IMAGE_GATHER4_B_CL
        (0x062, 207,  3440), // IMAGE_GATHER4_C_CL
        (0x062, 218,  3460), // IMAGE_GATHER4_C_CL
        (0x063, 207,  3480), // IMAGE_GATHER4_C_L
        (0x063, 218,  3500), // IMAGE_GATHER4_C_L
        (0x064, 205,  3520), // IMAGE_GATHER4_C_B
        (0x064, 209,  3536), // IMAGE_GATHER4_C_B
        (0x065, 207,  3552), // IMAGE_GATHER4_C_B_CL
        (0x065, 218,  3572), // IMAGE_GATHER4_C_B_CL
        (0x090, 205,  3592), // IMAGE_GATHER4H
        (0x090, 206,  3608), // IMAGE_GATHER4H
    ] },
];

#[rustfmt::skip]
const FORMS: &[Form] = &[
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, SSRC0 | SSRC1, Maybe32, Plain), // 0
    form(0x000c,  4, (0x0000000000000000, 0x0000000000000000), 0, SSRC0 | SSRC1, Maybe32, Plain), // 1
    form(0x000c,  8, (0x0000000000000000, 0x0000000000000000), 0, SSRC0 | SSRC1, Always32, Plain), // 2
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, 0, Never, Immediate), // 3
    form(0x000f,  8, (0x0000000000000000, 0x0000000000000000), 0, 0, Always32, Immediate), // 4
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, 0, Never, Branch), // 5
    form(0x000f,  4, (0x00000000007f0000, 0x00000000007c0000), 0, 0, Never, Wait(Single(Vscnt))), // 6
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, 0, Never, Wait(Register(Vscnt))), // 7
    form(0x000f,  4, (0x00000000007f0000, 0x00000000007c0000), 0, 0, Never, Wait(Single(Vmcnt))), // 8
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, 0, Never, Wait(Register(Vmcnt))), // 9
    form(0x000f,  4, (0x00000000007f0000, 0x00000000007c0000), 0, 0, Never, Wait(Single(Expcnt))), // 10
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, 0, Never, Wait(Register(Expcnt))), // 11
    form(0x000f,  4, (0x00000000007f0000, 0x00000000007c0000), 0, 0, Never, Wait(Single(Lgkmcnt))), // 12
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, 0, Never, Wait(Register(Lgkmcnt))), // 13
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, SSRC0, Maybe32, Plain), // 14
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, 0, Never, Plain), // 15
    form(0x000c,  4, (0x0000000000000000, 0x0000000000000000), 0, SSRC0, Maybe32, Plain), // 16
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, 0, Never, Wait(Waitcnt)), // 17
    form(0x000f,  4, (0x000000000000ffff, 0x0000000000000000), 0, 0, Never, Wait(Idle)), // 18
    form(0x000f,  4, (0x000000000000ffff, 0x0000000000000000), 0, 0, Never, Plain), // 19
    form(0x000f,  4, (0x0000000001ffffff, 0x0000000000000000), 0, 0, Never, Plain), // 20
    form(0x000f,  4, (0x0000000000000000, 0x0000000000000000), 0, SRC, Maybe32, Plain), // 21
    form(0x000f,  8, (0x00000000000001ff, 0x00000000000000fa), 0, 0, Never, Plain), // 22
    form(0x000f,  8, (0x00000000000001fc, 0x00000000000000e8), 1, 0, Never, Plain), // 23
    form(0x000f,  8, (0x00f00000000001ff, 0x00000000000000fa), 0, 0, Never, Plain), // 24
    form(0x000f,  8, (0x0000000000000000, 0x0000000000000000), 0, SRC, Always32, Plain), // 25
    form(0x000f,  4, (0x0000000001000000, 0x0000000000000000), 0, SRC, Maybe32, Plain), // 26
    form(0x000f,  8, (0x00000000010001ff, 0x00000000000000fa), 0, 0, Never, Plain), // 27
    form(0x000f,  8, (0x00000000010001fc, 0x00000000000000e8), 1, 0, Never, Plain), // 28
    form(0x000f,  8, (0x0000000001000000, 0x0000000000000000), 0, SRC, Always32, Plain), // 29
    form(0x000f,  4, (0x0000000001fe0000, 0x0000000000000000), 0, 0, Never, Plain), // 30
    form(0x000f,  8, (0x00c00000000001ff, 0x00000000000000fa), 0, 0, Never, Plain), // 31
    form(0x000f,  8, (0x00c00000010001ff, 0x00000000000000fa), 0, 0, Never, Plain), // 32
    form(0x000f,  8, (0x00f00000010001ff, 0x00000000000000fa), 0, 0, Never, Plain), // 33
    form(0x000f,  8, (0x9800000000006400, 0x0000000000000000), 0, SRC0 | SRC1, Maybe32, Plain), // 34
    form(0x000f,  8, (0x9800000000000400, 0x0000000000000000), 0, SRC0 | SRC1, Maybe32, Plain), // 35
    form(0x000f, 12, (0x980001ff00006400, 0x000000fa00000000), 0, SRC1, Never, Plain), // 36
    form(0x000f, 12, (0x980001ff00000400, 0x000000fa00000000), 0, SRC1, Never, Plain), // 37
    form(0x000f, 12, (0x980001fc00006400, 0x000000e800000000), 2, SRC1, Never, Plain), // 38
    form(0x000f, 12, (0x980001fc00000400, 0x000000e800000000), 2, SRC1, Never, Plain), // 39
    form(0x000f,  8, (0x980000000000e400, 0x0000000000000000), 0, SRC0 | SRC1, Maybe32, Plain), // 40
    form(0x000f,  8, (0xf800000000008700, 0x0000000000000000), 0, SRC0 | SRC1, Maybe32, Plain), // 41
    form(0x000f, 12, (0x980001ff0000e400, 0x000000fa00000000), 0, SRC1, Never, Plain), // 42
    form(0x000f, 12, (0xf80001ff00008700, 0x000000fa00000000), 0, SRC1, Never, Plain), // 43
    form(0x000f, 12, (0x980001fc0000e400, 0x000000e800000000), 2, SRC1, Never, Plain), // 44
    form(0x000f, 12, (0xf80001fc00008700, 0x000000e800000000), 2, SRC1, Never, Plain), // 45
    form(0x000f,  8, (0x9800000000008400, 0x0000000000000000), 0, SRC0 | SRC1, Maybe32, Plain), // 46
    form(0x000f, 12, (0x980001ff00008400, 0x000000fa00000000), 0, SRC1, Never, Plain), // 47
    form(0x000f, 12, (0x980001fc00008400, 0x000000e800000000), 2, SRC1, Never, Plain), // 48
    form(0x000f,  8, (0xd800000000008600, 0x0000000000000000), 0, SRC0 | SRC1, Maybe32, Plain), // 49
    form(0x000f, 12, (0xd80001ff00008600, 0x000000fa00000000), 0, SRC1, Never, Plain), // 50
    form(0x000f, 12, (0xd80001fc00008600, 0x000000e800000000), 2, SRC1, Never, Plain), // 51
    form(0x000f,  8, (0x9800000000008400, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 52
    form(0x000f, 12, (0x980001ff00008400, 0x000000fa00000000), 0, SRC1 | SRC2, Never, Plain), // 53
    form(0x000f, 12, (0x980001fc00008400, 0x000000e800000000), 2, SRC1 | SRC2, Never, Plain), // 54
    form(0x000f,  8, (0x8000000000000400, 0x0000000000000000), 0, SRC0 | SRC1, Maybe32, Plain), // 55
    form(0x000f, 12, (0x800001ff00000400, 0x000000fa00000000), 0, SRC1, Never, Plain), // 56
    form(0x000f, 12, (0x800001fc00000400, 0x000000e800000000), 2, SRC1, Never, Plain), // 57
    form(0x000f,  8, (0xf800000000000700, 0x0000000000000000), 0, SRC0 | SRC1, Maybe32, Plain), // 58
    form(0x000f, 12, (0xf80001ff00000700, 0x000000fa00000000), 0, SRC1, Never, Plain), // 59
    form(0x000f, 12, (0xf80001fc00000700, 0x000000e800000000), 2, SRC1, Never, Plain), // 60
    form(0x000f,  8, (0xf800000000000000, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 61
    form(0x000f, 12, (0xf80001ff00000000, 0x000000fa00000000), 0, SRC1 | SRC2, Never, Plain), // 62
    form(0x000f, 12, (0xf80001fc00000000, 0x000000e800000000), 2, SRC1 | SRC2, Never, Plain), // 63
    form(0x000f,  8, (0x8000000000002400, 0x0000000000000000), 0, SRC0 | SRC1, Maybe32, Plain), // 64
    form(0x000f, 12, (0x800001ff00002400, 0x000000fa00000000), 0, SRC1, Never, Plain), // 65
    form(0x000f, 12, (0x800001fc00002400, 0x000000e800000000), 2, SRC1, Never, Plain), // 66
    form(0x000f,  8, (0xf8000000000087ff, 0x0000000000000000), 0, 0, Never, Plain), // 67
    form(0x000f,  8, (0xf800000000008700, 0x0000000000000000), 0, SRC0, Maybe32, Plain), // 68
    form(0x000f, 12, (0xf80001ff00008700, 0x000000fa00000000), 0, 0, Never, Plain), // 69
    form(0x000f, 12, (0xf80001fc00008700, 0x000000e800000000), 2, 0, Never, Plain), // 70
    form(0x000f,  8, (0xc000000000000600, 0x0000000000000000), 0, SRC0, Maybe32, Plain), // 71
    form(0x000f,  8, (0xe000000000000700, 0x0000000000000000), 0, SRC0, Maybe32, Plain), // 72
    form(0x000f, 12, (0xe00001ff00000700, 0x000000fa00000000), 0, 0, Never, Plain), // 73
    form(0x000f, 12, (0xe00001fc00000700, 0x000000e800000000), 2, 0, Never, Plain), // 74
    form(0x000f, 12, (0xc00001ff00000600, 0x000000fa00000000), 0, 0, Never, Plain), // 75
    form(0x000f, 12, (0xc00001fc00000600, 0x000000e800000000), 2, 0, Never, Plain), // 76
    form(0x000f,  8, (0xc000000000003600, 0x0000000000000000), 0, SRC0, Maybe32, Plain), // 77
    form(0x000f, 12, (0xc00001ff00003600, 0x000000fa00000000), 0, 0, Never, Plain), // 78
    form(0x000f, 12, (0xc00001fc00003600, 0x000000e800000000), 2, 0, Never, Plain), // 79
    form(0x000f,  8, (0xd800000000000600, 0x0000000000000000), 0, SRC0, Maybe32, Plain), // 80
    form(0x000f, 12, (0xd80001ff00000600, 0x000000fa00000000), 0, 0, Never, Plain), // 81
    form(0x000f, 12, (0xd80001fc00000600, 0x000000e800000000), 2, 0, Never, Plain), // 82
    form(0x000f,  8, (0xd80000000000b600, 0x0000000000000000), 0, SRC0, Maybe32, Plain), // 83
    form(0x000f, 12, (0xd80001ff0000b600, 0x000000fa00000000), 0, 0, Never, Plain), // 84
    form(0x000f, 12, (0xd80001fc0000b600, 0x000000e800000000), 2, 0, Never, Plain), // 85
    form(0x000f,  8, (0x0000000000000000, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 86
    form(0x000f,  8, (0xf800000000000700, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 87
    form(0x000f, 12, (0xf80001ff00000700, 0x000000fa00000000), 0, SRC1 | SRC2, Never, Plain), // 88
    form(0x000f, 12, (0xf80001fc00000700, 0x000000e800000000), 2, SRC1 | SRC2, Never, Plain), // 89
    form(0x000f, 12, (0x000001ff00000000, 0x000000fa00000000), 0, SRC1 | SRC2, Never, Plain), // 90
    form(0x000f, 12, (0x000001fc00000000, 0x000000e800000000), 2, SRC1 | SRC2, Never, Plain), // 91
    form(0x000f,  8, (0xf800000000008700, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 92
    form(0x000f, 12, (0xf80001ff00008700, 0x000000fa00000000), 0, SRC1 | SRC2, Never, Plain), // 93
    form(0x000f, 12, (0xf80001fc00008700, 0x000000e800000000), 2, SRC1 | SRC2, Never, Plain), // 94
    form(0x000f,  8, (0x1800000000000000, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 95
    form(0x000f, 12, (0x180001ff00000000, 0x000000fa00000000), 0, SRC1 | SRC2, Never, Plain), // 96
    form(0x000f, 12, (0x180001fc00000000, 0x000000e800000000), 2, SRC1 | SRC2, Never, Plain), // 97
    form(0x000f,  8, (0x980000000000a400, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 98
    form(0x000f, 12, (0x980001ff0000a400, 0x000000fa00000000), 0, SRC1 | SRC2, Never, Plain), // 99
    form(0x000f, 12, (0x980001fc0000a400, 0x000000e800000000), 2, SRC1 | SRC2, Never, Plain), // 100
    form(0x000f,  8, (0x1800000000008000, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 101
    form(0x000f, 12, (0x180001ff00008000, 0x000000fa00000000), 0, SRC1 | SRC2, Never, Plain), // 102
    form(0x000f, 12, (0x180001fc00008000, 0x000000e800000000), 2, SRC1 | SRC2, Never, Plain), // 103
    form(0x000f,  8, (0xf800000000000000, 0x0000000000000000), 0, SRC0 | SRC1, Maybe32, Plain), // 104
    form(0x000f, 12, (0xf80001ff00000000, 0x000000fa00000000), 0, SRC1, Never, Plain), // 105
    form(0x000f, 12, (0xf80001fc00000000, 0x000000e800000000), 2, SRC1, Never, Plain), // 106
    form(0x000f,  8, (0x9800000000002400, 0x0000000000000000), 0, SRC0 | SRC1, Maybe32, Plain), // 107
    form(0x000f, 12, (0x980001ff00002400, 0x000000fa00000000), 0, SRC1, Never, Plain), // 108
    form(0x000f, 12, (0x980001fc00002400, 0x000000e800000000), 2, SRC1, Never, Plain), // 109
    form(0x000f,  8, (0x980000000000a400, 0x0000000000000000), 0, SRC0 | SRC1, Maybe32, Plain), // 110
    form(0x000f, 12, (0x980001ff0000a400, 0x000000fa00000000), 0, SRC1, Never, Plain), // 111
    form(0x000f, 12, (0x980001fc0000a400, 0x000000e800000000), 2, SRC1, Never, Plain), // 112
    form(0x000f,  8, (0x0000000000003800, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 113
    form(0x0005,  8, (0x000000000000b800, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 114
    form(0x000a,  8, (0x000000000000b800, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 115
    form(0x0005,  8, (0x0000000000008000, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 116
    form(0x000a,  8, (0x0000000000008000, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 117
    form(0x0005,  8, (0x0000000000003800, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 118
    form(0x000a,  8, (0x0000000000003800, 0x0000000000000000), 0, SRC0 | SRC1 | SRC2, Maybe32, Plain), // 119
    form(0x000f,  8, (0xffff000000000000, 0x0000000000000000), 0, 0, Never, Plain), // 120
    form(0x000f,  8, (0xff00000000000000, 0x0000000000000000), 0, 0, Never, Plain), // 121
    form(0x000f,  8, (0xffffffff0002ffff, 0x0000000000000000), 0, 0, Never, Plain), // 122
    form(0x000f,  8, (0xffffffff00020000, 0x0000000000020000), 0, 0, Never, Plain), // 123
    form(0x000f,  8, (0xffffff0000020000, 0x0000000000020000), 0, 0, Never, Plain), // 124
    form(0x000f,  8, (0x00ff000000000000, 0x0000000000000000), 0, 0, Never, Plain), // 125
    form(0x000f,  8, (0x0000000000000000, 0x0000000000000000), 0, 0, Never, Plain), // 126
    form(0x000f,  8, (0x00ffff0000000000, 0x0000000000000000), 0, 0, Never, Plain), // 127
    form(0x000f,  8, (0x00ffffff00000000, 0x0000000000000000), 0, 0, Never, Plain), // 128
    form(0x000f,  8, (0x00ffff0000020000, 0x0000000000020000), 0, 0, Never, Plain), // 129
    form(0x000f,  8, (0x00ff00ff00020000, 0x0000000000020000), 0, 0, Never, Plain), // 130
    form(0x000f,  8, (0x0000000000020000, 0x0000000000000000), 0, 0, Never, Plain), // 131
    form(0x000f,  8, (0xffff00ff00000000, 0x0000000000000000), 0, 0, Never, Plain), // 132
    form(0x000f,  8, (0x00ff000000020000, 0x0000000000000000), 0, 0, Never, Plain), // 133
    form(0x000f,  8, (0x0000000000002800, 0x0000000000000800), 0, 0, Never, Plain), // 134
    form(0x000f,  8, (0x0000000000002800, 0x0000000000002800), 0, 0, Never, Plain), // 135
    form(0x000f,  8, (0x0000000000002800, 0x0000000000002000), 0, 0, Never, Plain), // 136
    form(0x000f,  8, (0x0000000000002800, 0x0000000000000000), 0, 0, Never, Plain), // 137
    form(0x0005,  8, (0x0000000000000000, 0x0000000000000000), 0, SRC | SRC0, Maybe32, Plain), // 138
    form(0x0005, 12, (0x0000000000000000, 0x0000000000000000), 0, SRC | SRC0, Always32, Plain), // 139
    form(0x0005,  8, (0x0001fe0000000000, 0x0000000000000000), 0, SRC | SRC0, Maybe32, Plain), // 140
    form(0x0005, 12, (0x0001fe0000000000, 0x0000000000000000), 0, SRC | SRC0, Always32, Plain), // 141
    form(0x0005,  8, (0x000000000001fe00, 0x0000000000000000), 0, SRC | SRC0, Maybe32, Plain), // 142
    form(0x0005, 12, (0x000000000001fe00, 0x0000000000000000), 0, SRC | SRC0, Always32, Plain), // 143
    form(0x0005,  8, (0x0001fe000001fe00, 0x0000000000000000), 0, SRC | SRC0, Maybe32, Plain), // 144
    form(0x000f,  8, (0x0000000000600000, 0x0000000000000000), 0, 0, Never, Plain), // 145
    form(0x000f,  4, (0x0000000000c00000, 0x0000000000000000), 0, 0, Never, Plain), // 146
    form(0x000f,  8, (0x001fffff00000000, 0x0000000000000000), 0, 0, Never, Plain), // 147
    form(0x000f,  8, (0xfe00000000000000, 0xf800000000000000), 0, 0, Never, Plain), // 148
    form(0x000f,  8, (0x0000000000006000, 0x0000000000000000), 0, 0, Never, Plain), // 149
    form(0x000f,  8, (0x001fffff00006000, 0x0000000000000000), 0, 0, Never, Plain), // 150
    form(0x000f,  8, (0xfe00000000006000, 0xf800000000000000), 0, 0, Never, Plain), // 151
    form(0x000f,  8, (0x00ff000000000000, 0x007c000000000000), 0, 0, Never, Plain), // 152
    form(0x000f,  8, (0x00ff000000000000, 0x00fc000000000000), 0, 0, Never, Plain), // 153
    form(0x000f,  8, (0x0080000000000000, 0x0000000000000000), 0, 0, Never, Plain), // 154
    form(0x000f,  8, (0x0080000000000000, 0x0080000000000000), 0, 0, Never, Plain), // 155
    form(0x000f,  8, (0x00ff000000004000, 0x007c000000004000), 0, 0, Never, Plain), // 156
    form(0x000f,  8, (0x00ff000000004000, 0x007c000000000000), 0, 0, Never, Plain), // 157
    form(0x000f,  8, (0x0080000000004000, 0x0000000000004000), 0, 0, Never, Plain), // 158
    form(0x000f,  8, (0x0080000000004000, 0x0000000000000000), 0, 0, Never, Plain), // 159
    form(0x000f,  8, (0x00e0000000000000, 0x00c0000000000000), 0, 0, Never, Plain), // 160
    form(0x000f,  8, (0x00e0000000000000, 0x0080000000000000), 0, 0, Never, Plain), // 161
    form(0x000f,  8, (0x00e0000000000000, 0x0040000000000000), 0, 0, Never, Plain), // 162
    form(0x000f,  8, (0x00e0000000000000, 0x0000000000000000), 0, 0, Never, Plain), // 163
    form(0x000f,  8, (0x00e0000000000000, 0x00e0000000000000), 0, 0, Never, Plain), // 164
    form(0x000f,  8, (0x00e0000000000000, 0x00a0000000000000), 0, 0, Never, Plain), // 165
    form(0x000f,  8, (0x00e0000000000000, 0x0060000000000000), 0, 0, Never, Plain), // 166
    form(0x000f,  8, (0x00e0000000000000, 0x0020000000000000), 0, 0, Never, Plain), // 167
    form(0x000f,  8, (0x00e0000000006000, 0x0000000000000000), 0, 0, Never, Plain), // 168
    form(0x000f,  8, (0x00e0000000004000, 0x00c0000000004000), 0, 0, Never, Plain), // 169
    form(0x000f,  8, (0x00e0000000004000, 0x00c0000000000000), 0, 0, Never, Plain), // 170
    form(0x000f,  8, (0x00e0000000004000, 0x0080000000004000), 0, 0, Never, Plain), // 171
    form(0x000f,  8, (0x00e0000000004000, 0x0080000000000000), 0, 0, Never, Plain), // 172
    form(0x000f,  8, (0x00e0000000004000, 0x0040000000004000), 0, 0, Never, Plain), // 173
    form(0x000f,  8, (0x00e0000000004000, 0x0040000000000000), 0, 0, Never, Plain), // 174
    form(0x000f,  8, (0x00e0000000004000, 0x0000000000004000), 0, 0, Never, Plain), // 175
    form(0x000f,  8, (0x00e0000000004000, 0x0000000000000000), 0, 0, Never, Plain), // 176
    form(0x000f,  8, (0x7c00000000000001, 0x0000000000000000), 0, 0, Never, Image(0)), // 177
    form(0x000f, 12, (0x7c00000000000001, 0x0000000000000001), 0, 0, Never, Image(0)), // 178
    form(0x000f,  8, (0x7c00000000000001, 0x0000000000000000), 0, 0, Never, Image(1)), // 179
    form(0x000f, 12, (0x7c00000000000001, 0x0000000000000001), 0, 0, Never, Image(2)), // 180
    form(0x000f,  8, (0x7c00000000020001, 0x0000000000000000), 0, 0, Never, Image(3)), // 181
    form(0x000f, 12, (0x7c00000000020001, 0x0000000000000001), 0, 0, Never, Image(3)), // 182
    form(0x000f,  8, (0x7c00000000020001, 0x0000000000000000), 0, 0, Never, Image(4)), // 183
    form(0x000f, 12, (0x7c00000000020001, 0x0000000000000001), 0, 0, Never, Image(5)), // 184
    form(0x000f,  8, (0x7c00000000020001, 0x0000000000000000), 0, 0, Never, Image(6)), // 185
    form(0x000f, 12, (0x7c00000000020001, 0x0000000000000001), 0, 0, Never, Image(6)), // 186
    form(0x000f,  8, (0x7c00000000020001, 0x0000000000000000), 0, 0, Never, Image(7)), // 187
    form(0x000f, 12, (0x7c00000000020001, 0x0000000000000001), 0, 0, Never, Image(7)), // 188
    form(0x000f,  8, (0x7c00000000020001, 0x0000000000000000), 0, 0, Never, Image(8)), // 189
    form(0x000f, 12, (0x7c00000000020001, 0x0000000000000001), 0, 0, Never, Image(9)), // 190
    form(0x000f,  8, (0x7c00000000000001, 0x0000000000000000), 0, 0, Never, Image(10)), // 191
    form(0x000f, 12, (0x7c00000000000001, 0x0000000000000001), 0, 0, Never, Image(10)), // 192
    form(0x000f,  8, (0x7c6000000003ff9d, 0x0000000000018f80), 0, 0, Never, Plain), // 193
    form(0x000f,  8, (0x7c6000000003ff9d, 0x0000000000008f80), 0, 0, Never, Plain), // 194
    form(0x000f, 12, (0x7c6000000003ff9d, 0x0000000000018f81), 0, 0, Never, Plain), // 195
    form(0x000f, 12, (0x7c6000000003ff9d, 0x0000000000008f81), 0, 0, Never, Plain), // 196
    form(0x000f,  8, (0x0000000000000001, 0x0000000000000000), 0, 0, Never, Image(0)), // 197
    form(0x000f, 12, (0x0000000000000001, 0x0000000000000001), 0, 0, Never, Image(11)), // 198
    form(0x000f,  8, (0x0000000000000001, 0x0000000000000000), 0, 0, Never, Image(12)), // 199
    form(0x000f, 12, (0x0000000000000001, 0x0000000000000001), 0, 0, Never, Image(12)), // 200
    form(0x000f,  8, (0x0000000000000001, 0x0000000000000000), 0, 0, Never, Image(1)), // 201
    form(0x000f, 12, (0x0000000000000001, 0x0000000000000001), 0, 0, Never, Image(2)), // 202
    form(0x000f, 12, (0x0000000000000001, 0x0000000000000001), 0, 0, Never, Image(0)), // 203
    form(0x000f, 12, (0x0000000000000001, 0x0000000000000001), 0, 0, Never, Image(1)), // 204
    form(0x000f,  8, (0x0000000000000001, 0x0000000000000000), 0, 0, Never, Image(10)), // 205
    form(0x000f, 12, (0x0000000000000001, 0x0000000000000001), 0, 0, Never, Image(13)), // 206
    form(0x000f,  8, (0x0000000000000001, 0x0000000000000000), 0, 0, Never, Image(14)), // 207
    form(0x000f, 12, (0x0000000000000001, 0x0000000000000001), 0, 0, Never, Image(15)), // 208
    form(0x000f, 12, (0x0000000000000001, 0x0000000000000001), 0, 0, Never, Image(10)), // 209
    form(0x000f,  8, (0x0000000000020001, 0x0000000000000000), 0, 0, Never, Image(3)), // 210
    form(0x000f, 12, (0x0000000000020001, 0x0000000000000001), 0, 0, Never, Image(16)), // 211
    form(0x000f,  8, (0x0000000000000001, 0x0000000000000000), 0, 0, Never, Image(17)), // 212
    form(0x000f, 12, (0x0000000000000001, 0x0000000000000001), 0, 0, Never, Image(17)), // 213
    form(0x000f,  8, (0x0000000000000001, 0x0000000000000000), 0, 0, Never, Image(18)), // 214
    form(0x000f, 12, (0x0000000000000001, 0x0000000000000001), 0, 0, Never, Image(18)), // 215
    form(0x000f,  8, (0x0000000000000001, 0x0000000000000000), 0, 0, Never, Image(19)), // 216
    form(0x000f, 12, (0x0000000000000001, 0x0000000000000001), 0, 0, Never, Image(19)), // 217
    form(0x000f, 12, (0x0000000000000001, 0x0000000000000001), 0, 0, Never, Image(14)), // 218
];

#[rustfmt::skip]
const EXTRAS: &[Extra] = &[
    Extra { mask: 0x0000000000000000, value: 0x0000000000000000, one_of: 0x0 }, // 0
    Extra { mask: 0x0000000000000000, value: 0x0000000000000000, one_of: 0x3 }, // 1
    Extra { mask: 0x0000000000000000, value: 0x0000000000000000, one_of: 0x300000000 }, // 2
];

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape { dim: 2, a16: 16, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 0
    Shape { dim: 2, a16: 16, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 20, 0, 0, 0, 0, 0, 0, 5], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 1
    Shape { dim: 2, a16: 16, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 15, 0, 0, 0, 0, 0, 0, 5], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 2
    Shape { dim: 2, a16: 16, by_address: [0, 6, 12, 12, 6, 12, 12, 18, 0, 0, 6, 6, 0, 6, 6, 6], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 4, 2, 2, 4, 5, 2, 2] }, // 3
    Shape { dim: 2, a16: 16, by_address: [0, 6, 12, 12, 6, 12, 12, 18, 24, 0, 0, 0, 0, 0, 0, 6], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 4, 2, 2, 4, 5, 2, 2] }, // 4
    Shape { dim: 2, a16: 16, by_address: [0, 6, 12, 12, 6, 12, 12, 18, 18, 0, 0, 0, 0, 0, 0, 6], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 4, 2, 2, 4, 5, 2, 2] }, // 5
    Shape { dim: 2, a16: 16, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 2, 2, 2, 2, 2, 2, 2] }, // 6
    Shape { dim: 2, a16: 16, by_address: [0, 5, 10, 10, 5, 10, 10, 15, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 3, 0, 0, 3, 4, 0, 0] }, // 7
    Shape { dim: 2, a16: 16, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 3, 0, 0, 3, 4, 0, 0] }, // 8
    Shape { dim: 2, a16: 16, by_address: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], dmask: 8, d16: 17, tfe: 53, by_data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] }, // 9
    Shape { dim: 2, a16: 16, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 10
    Shape { dim: 2, a16: 16, by_address: [0, 5, 10, 10, 5, 10, 10, 0, 0, 0, 5, 5, 0, 5, 5, 5], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 11
    Shape { dim: 2, a16: 16, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 0, 30, 25, 5, 0, 5, 5, 5], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 12
    Shape { dim: 2, a16: 16, by_address: [0, 4, 8, 8, 4, 8, 8, 0, 0, 0, 4, 4, 0, 4, 4, 4], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 13
    Shape { dim: 2, a16: 16, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 16, 0, 0, 0, 0, 0, 0, 4], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 14
    Shape { dim: 2, a16: 16, by_address: [0, 4, 8, 8, 4, 8, 8, 12, 12, 0, 0, 0, 0, 0, 0, 4], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3] }, // 15
    Shape { dim: 2, a16: 16, by_address: [0, 6, 12, 12, 6, 12, 12, 0, 0, 0, 6, 6, 0, 6, 6, 6], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 2, 2, 0, 1, 2, 2, 1, 3, 2, 2, 3, 4, 2, 2, 4, 5, 2, 2] }, // 16
    Shape { dim: 2, a16: 16, by_address: [0, 5, 10, 15, 5, 15, 15, 20, 0, 0, 20, 5, 0, 5, 5, 5], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 17
    Shape { dim: 2, a16: 16, by_address: [0, 5, 10, 15, 20, 15, 15, 25, 30, 35, 15, 35, 0, 35, 35, 5], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 18
    Shape { dim: 2, a16: 16, by_address: [0, 5, 10, 15, 5, 15, 15, 20, 25, 0, 15, 0, 0, 0, 0, 5], dmask: 8, d16: 17, tfe: 53, by_data: [0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 1, 2] }, // 19
];

#[rustfmt::skip]
const GRIDS: &[u16] = &[
    22614, 22640, 22666, 22692, 22718, 22619, 22645, 22671, 22697, 22723, 22626, 22652, 22678, 22704, 22730, 22633, 22659, 22685, 22711, 22737, // 0: IMAGE_LOAD
    22637, 22637, 22637, 22637, 22637, 22623, 22649, 22675, 22701, 22727, 22630, 22656, 22682, 22708, 22734, 22637, 22663, 22689, 22715, 22741, // 20: IMAGE_LOAD
    22229, 22255, 22281, 22307, 22333, 22236, 22262, 22288, 22314, 22340, 22243, 22269, 22295, 22321, 22347, 22224, 22224, 22224, 22224, 22224, 22224, 22250, 22276, 22302, 22328, // 40: IMAGE_LOAD_MIP
    22233, 22259, 22285, 22311, 22337, 22240, 22266, 22292, 22318, 22344, 22247, 22273, 22299, 22325, 22351, 22247, 22247, 22247, 22247, 22247, // 65: IMAGE_LOAD_MIP
    22484, 22510, 22484, 22536, 22562, 22588, 22489, 22515, 22484, 22541, 22567, 22593, 22496, 22522, 22484, 22548, 22574, 22600, 22503, 22529, 22484, 22555, 22581, 22607, // 85: IMAGE_LOAD_PCK
    22507, 22507, 22507, 22507, 22507, 22507, 22493, 22519, 22507, 22545, 22571, 22597, 22500, 22526, 22507, 22552, 22578, 22604, 22507, 22533, 22507, 22559, 22585, 22611, // 109: IMAGE_LOAD_PCK
    22354, 22380, 22354, 22406, 22432, 22458, 22359, 22385, 22354, 22411, 22437, 22463, 22366, 22392, 22354, 22418, 22444, 22470, 22373, 22399, 22354, 22425, 22451, 22477, // 133: IMAGE_LOAD_PCK_SGN
    22377, 22377, 22377, 22377, 22377, 22377, 22363, 22389, 22377, 22415, 22441, 22467, 22370, 22396, 22377, 22422, 22448, 22474, 22377, 22403, 22377, 22429, 22455, 22481, // 157: IMAGE_LOAD_PCK_SGN
    22099, 22125, 22099, 22151, 22177, 22203, 22106, 22132, 22099, 22158, 22184, 22210, 22113, 22139, 22099, 22165, 22191, 22217, 22094, 22094, 22099, 22094, 22094, 22094, 22094, 22120, 22099, 22146, 22172, 22198, // 181: IMAGE_LOAD_MIP_PCK
    22103, 22129, 22103, 22155, 22181, 22207, 22110, 22136, 22103, 22162, 22188, 22214, 22117, 22143, 22103, 22169, 22195, 22221, 22117, 22117, 22103, 22117, 22117, 22117, // 211: IMAGE_LOAD_MIP_PCK
    21969, 21995, 21969, 22021, 22047, 22073, 21976, 22002, 21969, 22028, 22054, 22080, 21983, 22009, 21969, 22035, 22061, 22087, 21964, 21964, 21969, 21964, 21964, 21964, 21964, 21990, 21969, 22016, 22042, 22068, // 235: IMAGE_LOAD_MIP_PCK_SGN
    21973, 21999, 21973, 22025, 22051, 22077, 21980, 22006, 21973, 22032, 22058, 22084, 21987, 22013, 21973, 22039, 22065, 22091, 21987, 21987, 21973, 21987, 21987, 21987, // 265: IMAGE_LOAD_MIP_PCK_SGN
    32702, 32728, 32754, 32780, 32806, 32707, 32733, 32759, 32785, 32811, 32714, 32740, 32766, 32792, 32818, 32721, 32747, 32773, 32799, 32825, // 289: IMAGE_STORE
    32725, 32725, 32725, 32725, 32725, 32711, 32737, 32763, 32789, 32815, 32718, 32744, 32770, 32796, 32822, 32725, 32751, 32777, 32803, 32829, // 309: IMAGE_STORE
    32447, 32473, 32499, 32525, 32551, 32454, 32480, 32506, 32532, 32558, 32461, 32487, 32513, 32539, 32565, 32442, 32442, 32442, 32442, 32442, 32442, 32468, 32494, 32520, 32546, // 329: IMAGE_STORE_MIP
    32451, 32477, 32503, 32529, 32555, 32458, 32484, 32510, 32536, 32562, 32465, 32491, 32517, 32543, 32569, 32465, 32465, 32465, 32465, 32465, // 354: IMAGE_STORE_MIP
    32572, 32598, 32572, 32624, 32650, 32676, 32577, 32603, 32572, 32629, 32655, 32681, 32584, 32610, 32572, 32636, 32662, 32688, 32591, 32617, 32572, 32643, 32669, 32695, // 374: IMAGE_STORE_PCK
    32595, 32595, 32595, 32595, 32595, 32595, 32581, 32607, 32595, 32633, 32659, 32685, 32588, 32614, 32595, 32640, 32666, 32692, 32595, 32621, 32595, 32647, 32673, 32699, // 398: IMAGE_STORE_PCK
    32317, 32343, 32317, 32369, 32395, 32421, 32324, 32350, 32317, 32376, 32402, 32428, 32331, 32357, 32317, 32383, 32409, 32435, 32312, 32312, 32317, 32312, 32312, 32312, 32312, 32338, 32317, 32364, 32390, 32416, // 422: IMAGE_STORE_MIP_PCK
    32321, 32347, 32321, 32373, 32399, 32425, 32328, 32354, 32321, 32380, 32406, 32432, 32335, 32361, 32321, 32387, 32413, 32439, 32335, 32335, 32321, 32335, 32335, 32335, // 452: IMAGE_STORE_MIP_PCK
    19692, 19722, 19692, 19752, 19698, 19728, 19692, 19758, 19706, 19736, 19692, 19766, 19714, 19744, 19692, 19774, // 476: IMAGE_ATOMIC_SWAP
    19718, 19718, 19718, 19718, 19702, 19732, 19718, 19762, 19710, 19740, 19718, 19770, 19718, 19748, 19718, 19778, // 492: IMAGE_ATOMIC_SWAP
    18062, 18062, 18092, 18122, 18152, 18062, 18068, 18098, 18128, 18158, 18062, 18076, 18106, 18136, 18166, 18062, 18084, 18114, 18144, 18174, // 508: IMAGE_ATOMIC_CMPSWAP
    18088, 18088, 18088, 18088, 18088, 18088, 18072, 18102, 18132, 18162, 18088, 18080, 18110, 18140, 18170, 18088, 18088, 18118, 18148, 18178, // 528: IMAGE_ATOMIC_CMPSWAP
    17672, 17702, 17672, 17732, 17678, 17708, 17672, 17738, 17686, 17716, 17672, 17746, 17694, 17724, 17672, 17754, // 548: IMAGE_ATOMIC_ADD
    17698, 17698, 17698, 17698, 17682, 17712, 17698, 17742, 17690, 17720, 17698, 17750, 17698, 17728, 17698, 17758, // 564: IMAGE_ATOMIC_ADD
    19512, 19542, 19512, 19572, 19518, 19548, 19512, 19578, 19526, 19556, 19512, 19586, 19534, 19564, 19512, 19594, // 580: IMAGE_ATOMIC_SUB
    19538, 19538, 19538, 19538, 19522, 19552, 19538, 19582, 19530, 19560, 19538, 19590, 19538, 19568, 19538, 19598, // 596: IMAGE_ATOMIC_SUB
    19332, 19362, 19332, 19392, 19338, 19368, 19332, 19398, 19346, 19376, 19332, 19406, 19354, 19384, 19332, 19414, // 612: IMAGE_ATOMIC_SMIN
    19358, 19358, 19358, 19358, 19342, 19372, 19358, 19402, 19350, 19380, 19358, 19410, 19358, 19388, 19358, 19418, // 628: IMAGE_ATOMIC_SMIN
    20052, 20082, 20052, 20112, 20058, 20088, 20052, 20118, 20066, 20096, 20052, 20126, 20074, 20104, 20052, 20134, // 644: IMAGE_ATOMIC_UMIN
    20078, 20078, 20078, 20078, 20062, 20092, 20078, 20122, 20070, 20100, 20078, 20130, 20078, 20108, 20078, 20138, // 660: IMAGE_ATOMIC_UMIN
    19152, 19182, 19152, 19212, 19158, 19188, 19152, 19218, 19166, 19196, 19152, 19226, 19174, 19204, 19152, 19234, // 676: IMAGE_ATOMIC_SMAX
    19178, 19178, 19178, 19178, 19162, 19192, 19178, 19222, 19170, 19200, 19178, 19230, 19178, 19208, 19178, 19238, // 692: IMAGE_ATOMIC_SMAX
    19872, 19902, 19872, 19932, 19878, 19908, 19872, 19938, 19886, 19916, 19872, 19946, 19894, 19924, 19872, 19954, // 708: IMAGE_ATOMIC_UMAX
    19898, 19898, 19898, 19898, 19882, 19912, 19898, 19942, 19890, 19920, 19898, 19950, 19898, 19928, 19898, 19958, // 724: IMAGE_ATOMIC_UMAX
    17852, 17882, 17852, 17912, 17858, 17888, 17852, 17918, 17866, 17896, 17852, 17926, 17874, 17904, 17852, 17934, // 740: IMAGE_ATOMIC_AND
    17878, 17878, 17878, 17878, 17862, 17892, 17878, 17922, 17870, 17900, 17878, 17930, 17878, 17908, 17878, 17938, // 756: IMAGE_ATOMIC_AND
    18900, 18930, 18900, 18960, 18906, 18936, 18900, 18966, 18914, 18944, 18900, 18974, 18922, 18952, 18900, 18982, // 772: IMAGE_ATOMIC_OR
    18926, 18926, 18926, 18926, 18910, 18940, 18926, 18970, 18918, 18948, 18926, 18978, 18926, 18956, 18926, 18986, // 788: IMAGE_ATOMIC_OR
    20232, 20262, 20232, 20292, 20238, 20268, 20232, 20298, 20246, 20276, 20232, 20306, 20254, 20284, 20232, 20314, // 804: IMAGE_ATOMIC_XOR
    20258, 20258, 20258, 20258, 20242, 20272, 20258, 20302, 20250, 20280, 20258, 20310, 20258, 20288, 20258, 20318, // 820: IMAGE_ATOMIC_XOR
    18672, 18702, 18672, 18732, 18678, 18708, 18672, 18738, 18686, 18716, 18672, 18746, 18694, 18724, 18672, 18754, // 836: IMAGE_ATOMIC_INC
    18698, 18698, 18698, 18698, 18682, 18712, 18698, 18742, 18690, 18720, 18698, 18750, 18698, 18728, 18698, 18758, // 852: IMAGE_ATOMIC_INC
    18272, 18302, 18272, 18332, 18278, 18308, 18272, 18338, 18286, 18316, 18272, 18346, 18294, 18324, 18272, 18354, // 868: IMAGE_ATOMIC_DEC
    18298, 18298, 18298, 18298, 18282, 18312, 18298, 18342, 18290, 18320, 18298, 18350, 18298, 18328, 18298, 18358, // 884: IMAGE_ATOMIC_DEC
    21834, 21860, 21886, 21912, 21938, // 900: IMAGE_GET_RESINFO
    21857, // 905: IMAGE_GET_RESINFO
    22764, 22775, 22742, 22753, 22766, 22777, 22744, 22755, 22769, 22780, 22747, 22758, 22772, 22783, 22750, 22761, // 906: IMAGE_MSAA_LOAD
    22774, 22774, 22774, 22774, 22768, 22779, 22746, 22757, 22771, 22782, 22749, 22760, 22774, 22785, 22752, 22763, // 922: IMAGE_MSAA_LOAD
    32182, 32205, 32228, 32251, 32274, 32187, 32210, 32233, 32256, 32279, 32194, 32217, 32240, 32263, 32286, 32201, 32224, 32247, 32270, 32293, // 938: IMAGE_SAMPLE
    32198, 32198, 32198, 32198, 32198, 32191, 32214, 32237, 32260, 32283, 32198, 32221, 32244, 32267, 32290, // 958: IMAGE_SAMPLE
    31303, 31351, 31399, 31447, 31495, 31321, 31369, 31417, 31465, 31513, 31339, 31387, 31435, 31483, 31531, 31327, 31375, 31423, 31471, 31519, 31309, 31357, 31405, 31453, 31501, 31333, 31381, 31429, 31477, 31525, 31315, 31363, 31411, 31459, 31507, // 973: IMAGE_SAMPLE_D
    31306, 31354, 31402, 31450, 31498, 31324, 31372, 31420, 31468, 31516, 31342, 31390, 31438, 31486, 31534, 31330, 31378, 31426, 31474, 31522, 31312, 31360, 31408, 31456, 31504, 31336, 31384, 31432, 31480, 31528, 31318, 31366, 31414, 31462, 31510, // 1008: IMAGE_SAMPLE_D
    31953, 31975, 31997, 32019, 32041, 31959, 31981, 32003, 32025, 32047, 31965, 31987, 32009, 32031, 32053, 31949, 31949, 31949, 31949, 31949, 31949, 31971, 31993, 32015, 32037, // 1043: IMAGE_SAMPLE_L
    31956, 31978, 32000, 32022, 32044, 31962, 31984, 32006, 32028, 32050, 31968, 31990, 32012, 32034, 32056, 31968, 31968, 31968, 31968, 31968, // 1068: IMAGE_SAMPLE_L
    23279, 23297, 23315, 23333, 23351, 23285, 23303, 23321, 23339, 23357, 23291, 23309, 23327, 23345, 23363, 23279, 23279, 23279, 23279, 23279, // 1088: IMAGE_SAMPLE_B
    23282, 23300, 23318, 23336, 23354, 23288, 23306, 23324, 23342, 23360, 23294, 23312, 23330, 23348, 23366, 23294, 23294, 23294, 23294, 23294, // 1108: IMAGE_SAMPLE_B
    31682, 31701, 31720, 31739, 31758, 31686, 31705, 31724, 31743, 31762, 31692, 31711, 31730, 31749, 31768, 31698, 31717, 31736, 31755, 31774, // 1128: IMAGE_SAMPLE_LZ
    31695, 31695, 31695, 31695, 31695, 31689, 31708, 31727, 31746, 31765, 31695, 31714, 31733, 31752, 31771, // 1148: IMAGE_SAMPLE_LZ
    29355, 29373, 29391, 29409, 29427, 29361, 29379, 29397, 29415, 29433, 29367, 29385, 29403, 29421, 29439, 29355, 29355, 29355, 29355, 29355, // 1163: IMAGE_SAMPLE_C
    29358, 29376, 29394, 29412, 29430, 29364, 29382, 29400, 29418, 29436, 29370, 29388, 29406, 29424, 29442, 29370, 29370, 29370, 29370, 29370, // 1183: IMAGE_SAMPLE_C
    28424, 28472, 28520, 28568, 28616, 28442, 28490, 28538, 28586, 28634, 28412, 28460, 28508, 28556, 28604, 28448, 28496, 28544, 28592, 28640, 28430, 28478, 28526, 28574, 28622, 28454, 28502, 28550, 28598, 28646, 28436, 28484, 28532, 28580, 28628, // 1203: IMAGE_SAMPLE_C_D
    28427, 28475, 28523, 28571, 28619, 28445, 28493, 28541, 28589, 28637, 28415, 28463, 28511, 28559, 28607, 28451, 28499, 28547, 28595, 28643, 28433, 28481, 28529, 28577, 28625, 28457, 28505, 28553, 28601, 28649, 28439, 28487, 28535, 28583, 28631, // 1238: IMAGE_SAMPLE_C_D
    29082, 29109, 29136, 29163, 29190, 29088, 29115, 29142, 29169, 29196, 29094, 29121, 29148, 29175, 29202, 29076, 29076, 29076, 29076, 29076, 29076, 29103, 29130, 29157, 29184, // 1273: IMAGE_SAMPLE_C_L
    29085, 29112, 29139, 29166, 29193, 29091, 29118, 29145, 29172, 29199, 29097, 29124, 29151, 29178, 29205, 29097, 29097, 29097, 29097, 29097, 29079, 29106, 29133, 29160, 29187, // 1298: IMAGE_SAMPLE_C_L
    25136, 25157, 25178, 25199, 25220, 25142, 25163, 25184, 25205, 25226, 25148, 25169, 25190, 25211, 25232, 25136, 25136, 25136, 25136, 25136, // 1323: IMAGE_SAMPLE_C_B
    25139, 25160, 25181, 25202, 25223, 25145, 25166, 25187, 25208, 25229, 25151, 25172, 25193, 25214, 25235, 25151, 25151, 25151, 25151, 25151, // 1343: IMAGE_SAMPLE_C_B
    28814, 28832, 28850, 28868, 28886, 28820, 28838, 28856, 28874, 28892, 28826, 28844, 28862, 28880, 28898, 28814, 28814, 28814, 28814, 28814, // 1363: IMAGE_SAMPLE_C_LZ
    28817, 28835, 28853, 28871, 28889, 28823, 28841, 28859, 28877, 28895, 28829, 28847, 28865, 28883, 28901, 28829, 28829, 28829, 28829, 28829, // 1383: IMAGE_SAMPLE_C_LZ
    32077, 32095, 32113, 32131, 32149, 32083, 32101, 32119, 32137, 32155, 32089, 32107, 32125, 32143, 32161, 32077, 32077, 32077, 32077, 32077, // 1403: IMAGE_SAMPLE_O
    32080, 32098, 32116, 32134, 32152, 32086, 32104, 32122, 32140, 32158, 32092, 32110, 32128, 32146, 32164, 32092, 32092, 32092, 32092, 32092, // 1423: IMAGE_SAMPLE_O
    31029, 31077, 31125, 31173, 31221, 31047, 31095, 31143, 31191, 31239, 31017, 31065, 31113, 31161, 31209, 31053, 31101, 31149, 31197, 31245, 31035, 31083, 31131, 31179, 31227, 31059, 31107, 31155, 31203, 31251, 31041, 31089, 31137, 31185, 31233, // 1443: IMAGE_SAMPLE_D_O
    31032, 31080, 31128, 31176, 31224, 31050, 31098, 31146, 31194, 31242, 31020, 31068, 31116, 31164, 31212, 31056, 31104, 31152, 31200, 31248, 31038, 31086, 31134, 31182, 31230, 31062, 31110, 31158, 31206, 31254, 31044, 31092, 31140, 31188, 31236, // 1478: IMAGE_SAMPLE_D_O
    31798, 31825, 31852, 31879, 31906, 31804, 31831, 31858, 31885, 31912, 31810, 31837, 31864, 31891, 31918, 31792, 31792, 31792, 31792, 31792, 31792, 31819, 31846, 31873, 31900, // 1513: IMAGE_SAMPLE_L_O
    31801, 31828, 31855, 31882, 31909, 31807, 31834, 31861, 31888, 31915, 31813, 31840, 31867, 31894, 31921, 31813, 31813, 31813, 31813, 31813, 31795, 31822, 31849, 31876, 31903, // 1538: IMAGE_SAMPLE_L_O
    23157, 23178, 23199, 23220, 23241, 23163, 23184, 23205, 23226, 23247, 23169, 23190, 23211, 23232, 23253, 23157, 23157, 23157, 23157, 23157, // 1563: IMAGE_SAMPLE_B_O
    23160, 23181, 23202, 23223, 23244, 23166, 23187, 23208, 23229, 23250, 23172, 23193, 23214, 23235, 23256, 23172, 23172, 23172, 23172, 23172, // 1583: IMAGE_SAMPLE_B_O
    31577, 31595, 31613, 31631, 31649, 31583, 31601, 31619, 31637, 31655, 31589, 31607, 31625, 31643, 31661, 31577, 31577, 31577, 31577, 31577, // 1603: IMAGE_SAMPLE_LZ_O
    31580, 31598, 31616, 31634, 31652, 31586, 31604, 31622, 31640, 31658, 31592, 31610, 31628, 31646, 31664, 31592, 31592, 31592, 31592, 31592, // 1623: IMAGE_SAMPLE_LZ_O
    29233, 29254, 29275, 29296, 29317, 29239, 29260, 29281, 29302, 29323, 29245, 29266, 29287, 29308, 29329, 29233, 29233, 29233, 29233, 29233, // 1643: IMAGE_SAMPLE_C_O
    29236, 29257, 29278, 29299, 29320, 29242, 29263, 29284, 29305, 29326, 29248, 29269, 29290, 29311, 29332, 29248, 29248, 29248, 29248, 29248, // 1663: IMAGE_SAMPLE_C_O
    28150, 28198, 28246, 28294, 28342, 28168, 28216, 28264, 28312, 28360, 28138, 28186, 28234, 28282, 28330, 28174, 28222, 28270, 28318, 28366, 28156, 28204, 28252, 28300, 28348, 28132, 28180, 28228, 28276, 28324, 28162, 28210, 28258, 28306, 28354, // 1683: IMAGE_SAMPLE_C_D_O
    28153, 28201, 28249, 28297, 28345, 28171, 28219, 28267, 28315, 28363, 28141, 28189, 28237, 28285, 28333, 28177, 28225, 28273, 28321, 28369, 28159, 28207, 28255, 28303, 28351, 28135, 28183, 28231, 28279, 28327, 28165, 28213, 28261, 28309, 28357, // 1718: IMAGE_SAMPLE_C_D_O
    28925, 28952, 28979, 29006, 29033, 28931, 28958, 28985, 29012, 29039, 28937, 28964, 28991, 29018, 29045, 28919, 28919, 28919, 28919, 28919, 28919, 28946, 28973, 29000, 29027, // 1753: IMAGE_SAMPLE_C_L_O
    28928, 28955, 28982, 29009, 29036, 28934, 28961, 28988, 29015, 29042, 28940, 28967, 28994, 29021, 29048, 28934, 28934, 28934, 28934, 28934, 28922, 28949, 28976, 29003, 29030, // 1778: IMAGE_SAMPLE_C_L_O
    25014, 25035, 25056, 25077, 25098, 25020, 25041, 25062, 25083, 25104, 25026, 25047, 25068, 25089, 25110, 25014, 25014, 25014, 25014, 25014, // 1803: IMAGE_SAMPLE_C_B_O
    25017, 25038, 25059, 25080, 25101, 25023, 25044, 25065, 25086, 25107, 25029, 25050, 25071, 25092, 25113, 25023, 25023, 25023, 25023, 25023, // 1823: IMAGE_SAMPLE_C_B_O
    28692, 28713, 28734, 28755, 28776, 28698, 28719, 28740, 28761, 28782, 28704, 28725, 28746, 28767, 28788, 28692, 28692, 28692, 28692, 28692, // 1843: IMAGE_SAMPLE_C_LZ_O
    28695, 28716, 28737, 28758, 28779, 28701, 28722, 28743, 28764, 28785, 28707, 28728, 28749, 28770, 28791, 28707, 28707, 28707, 28707, 28707, // 1863: IMAGE_SAMPLE_C_LZ_O
    21681, 21700, 21662, 21662, 21685, 21704, 21666, 21662, 21691, 21710, 21672, 21662, 21697, 21716, 21678, 21662, // 1883: IMAGE_GATHER4
    21675, 21675, 21675, 21675, 21688, 21707, 21669, 21675, 21694, 21713, 21675, 21675, // 1899: IMAGE_GATHER4
    21568, 21590, 21546, 21542, 21574, 21596, 21552, 21542, 21580, 21602, 21558, 21542, 21542, 21542, 21542, 21542, 21564, 21586, 21542, 21542, // 1911: IMAGE_GATHER4_L
    21571, 21593, 21549, 21561, 21577, 21599, 21555, 21561, 21583, 21605, 21561, 21561, 21561, 21561, 21561, 21561, // 1931: IMAGE_GATHER4_L
    20576, 20594, 20558, 20558, 20582, 20600, 20564, 20558, 20588, 20606, 20570, 20558, 20558, 20558, 20558, 20558, // 1947: IMAGE_GATHER4_B
    20579, 20597, 20561, 20573, 20585, 20603, 20567, 20573, 20591, 20609, 20573, 20573, 20573, 20573, 20573, 20573, // 1963: IMAGE_GATHER4_B
    21462, 21481, 21443, 21443, 21466, 21485, 21447, 21443, 21472, 21491, 21453, 21443, 21478, 21497, 21459, 21443, // 1979: IMAGE_GATHER4_LZ
    21456, 21456, 21456, 21456, 21469, 21488, 21450, 21456, 21475, 21494, 21456, 21456, // 1995: IMAGE_GATHER4_LZ
    21353, 21371, 21335, 21335, 21359, 21377, 21341, 21335, 21365, 21383, 21347, 21335, 21335, 21335, 21335, 21335, // 2007: IMAGE_GATHER4_C
    21356, 21374, 21338, 21350, 21362, 21380, 21344, 21350, 21368, 21386, 21350, 21350, 21350, 21350, 21350, 21350, // 2023: IMAGE_GATHER4_C
    21143, 21161, 21125, 21125, 21149, 21167, 21131, 21125, 21155, 21173, 21137, 21125, 21125, 21125, 21125, 21125, // 2039: IMAGE_GATHER4_C_LZ
    21146, 21164, 21128, 21140, 21152, 21170, 21134, 21140, 21158, 21176, 21140, 21140, 21140, 21140, 21140, 21140, // 2055: IMAGE_GATHER4_C_LZ
    21626, 21644, 21608, 21608, 21632, 21650, 21614, 21608, 21638, 21656, 21620, 21608, 21608, 21608, 21608, 21608, // 2071: IMAGE_GATHER4_O
    21629, 21647, 21611, 21623, 21635, 21653, 21617, 21623, 21641, 21659, 21623, 21623, 21623, 21623, 21623, 21623, // 2087: IMAGE_GATHER4_O
    21407, 21425, 21389, 21389, 21413, 21431, 21395, 21389, 21419, 21437, 21401, 21389, 21389, 21389, 21389, 21389, // 2103: IMAGE_GATHER4_LZ_O
    21410, 21428, 21392, 21404, 21416, 21434, 21398, 21404, 21422, 21440, 21404, 21404, 21404, 21404, 21404, 21404, // 2119: IMAGE_GATHER4_LZ_O
    21083, 21104, 21062, 21062, 21089, 21110, 21068, 21062, 21095, 21116, 21074, 21062, 21062, 21062, 21062, 21062, // 2135: IMAGE_GATHER4_C_LZ_O
    21086, 21107, 21065, 21077, 21092, 21113, 21071, 21077, 21098, 21119, 21077, 21077, 21077, 21077, 21077, 21077, // 2151: IMAGE_GATHER4_C_LZ_O
    21719, 21742, 21719, 21765, 21788, 21811, 21724, 21747, 21719, 21770, 21793, 21816, 21731, 21754, 21719, 21777, 21800, 21823, 21738, 21761, 21719, 21784, 21807, 21830, // 2167: IMAGE_GET_LOD
    21735, 21735, 21735, 21735, 21735, 21735, 21728, 21751, 21735, 21774, 21797, 21820, 21735, 21758, 21735, 21781, 21804, 21827, // 2191: IMAGE_GET_LOD
    30586, 30625, 30664, 30703, 30742, 30592, 30631, 30670, 30709, 30748, 30610, 30649, 30688, 30727, 30766, 30598, 30637, 30676, 30715, 30754, 30604, 30643, 30682, 30721, 30760, // 2209: IMAGE_SAMPLE_D_G16
    30589, 30628, 30667, 30706, 30745, 30595, 30634, 30673, 30712, 30751, 30613, 30652, 30691, 30730, 30769, 30601, 30640, 30679, 30718, 30757, 30607, 30646, 30685, 30724, 30763, // 2234: IMAGE_SAMPLE_D_G16
    27718, 27754, 27790, 27826, 27862, 27724, 27760, 27796, 27832, 27868, 27742, 27778, 27814, 27850, 27886, 27730, 27766, 27802, 27838, 27874, 27736, 27772, 27808, 27844, 27880, // 2259: IMAGE_SAMPLE_C_D_G16
    27721, 27757, 27793, 27829, 27865, 27727, 27763, 27799, 27835, 27871, 27745, 27781, 27817, 27853, 27889, 27733, 27769, 27805, 27841, 27877, 27739, 27775, 27811, 27847, 27883, // 2284: IMAGE_SAMPLE_C_D_G16
    30813, 30849, 30885, 30921, 30957, 30819, 30855, 30891, 30927, 30963, 30837, 30873, 30909, 30945, 30981, 30825, 30861, 30897, 30933, 30969, 30831, 30867, 30903, 30939, 30975, // 2309: IMAGE_SAMPLE_D_O_G16
    30816, 30852, 30888, 30924, 30960, 30822, 30858, 30894, 30930, 30966, 30840, 30876, 30912, 30948, 30984, 30828, 30864, 30900, 30936, 30972, 30834, 30870, 30906, 30942, 30978, // 2334: IMAGE_SAMPLE_D_O_G16
    27928, 27964, 28000, 28036, 28072, 27934, 27970, 28006, 28042, 28078, 27952, 27988, 28024, 28060, 28096, 27940, 27976, 28012, 28048, 28084, 27946, 27982, 28018, 28054, 28090, // 2359: IMAGE_SAMPLE_C_D_O_G16
    27931, 27967, 28003, 28039, 28075, 27937, 27973, 28009, 28045, 28081, 27955, 27991, 28027, 28063, 28099, 27943, 27979, 28015, 28051, 28087, 27949, 27985, 28021, 28057, 28093, // 2384: IMAGE_SAMPLE_C_D_O_G16
    24576, 24598, 24620, 24642, 24664, 24582, 24604, 24626, 24648, 24670, 24588, 24610, 24632, 24654, 24676, 24572, 24572, 24572, 24572, 24572, 24572, 24594, 24616, 24638, 24660, // 2409: IMAGE_SAMPLE_CL
    24579, 24601, 24623, 24645, 24667, 24585, 24607, 24629, 24651, 24673, 24591, 24613, 24635, 24657, 24679, 24591, 24591, 24591, 24591, 24591, // 2434: IMAGE_SAMPLE_CL
    30283, 30337, 30391, 30445, 30499, 30301, 30355, 30409, 30463, 30517, 30265, 30319, 30373, 30427, 30481, 30307, 30361, 30415, 30469, 30523, 30289, 30343, 30397, 30451, 30505, 30313, 30367, 30421, 30475, 30529, 30277, 30331, 30385, 30439, 30493, 30295, 30349, 30403, 30457, 30511, // 2454: IMAGE_SAMPLE_D_CL
    30286, 30340, 30394, 30448, 30502, 30304, 30358, 30412, 30466, 30520, 30268, 30322, 30376, 30430, 30484, 30310, 30364, 30418, 30472, 30526, 30292, 30346, 30400, 30454, 30508, 30316, 30370, 30424, 30478, 30532, 30280, 30334, 30388, 30442, 30496, 30298, 30352, 30406, 30460, 30514, // 2494: IMAGE_SAMPLE_D_CL
    23006, 23033, 23060, 23087, 23114, 23012, 23039, 23066, 23093, 23120, 23018, 23045, 23072, 23099, 23126, 23000, 23000, 23000, 23000, 23000, 23000, 23027, 23054, 23081, 23108, // 2534: IMAGE_SAMPLE_B_CL
    23009, 23036, 23063, 23090, 23117, 23015, 23042, 23069, 23096, 23123, 23021, 23048, 23075, 23102, 23129, 23021, 23021, 23021, 23021, 23021, 23003, 23030, 23057, 23084, 23111, // 2559: IMAGE_SAMPLE_B_CL
    26441, 26468, 26495, 26522, 26549, 26447, 26474, 26501, 26528, 26555, 26453, 26480, 26507, 26534, 26561, 26435, 26435, 26435, 26435, 26435, 26435, 26462, 26489, 26516, 26543, // 2584: IMAGE_SAMPLE_C_CL
    26444, 26471, 26498, 26525, 26552, 26450, 26477, 26504, 26531, 26558, 26456, 26483, 26510, 26537, 26564, 26456, 26456, 26456, 26456, 26456, 26438, 26465, 26492, 26519, 26546, // 2609: IMAGE_SAMPLE_C_CL
    27421, 27475, 27529, 27583, 27637, 27439, 27493, 27547, 27601, 27655, 27403, 27457, 27511, 27565, 27619, 27445, 27499, 27553, 27607, 27661, 27427, 27481, 27535, 27589, 27643, 27397, 27451, 27505, 27559, 27613, 27415, 27469, 27523, 27577, 27631, 27433, 27487, 27541, 27595, 27649, // 2634: IMAGE_SAMPLE_C_D_CL
    27424, 27478, 27532, 27586, 27640, 27442, 27496, 27550, 27604, 27658, 27406, 27460, 27514, 27568, 27622, 27448, 27502, 27556, 27610, 27664, 27430, 27484, 27538, 27592, 27646, 27400, 27454, 27508, 27562, 27616, 27418, 27472, 27526, 27580, 27634, 27436, 27490, 27544, 27598, 27652, // 2674: IMAGE_SAMPLE_C_D_CL
    24863, 24890, 24917, 24944, 24971, 24869, 24896, 24923, 24950, 24977, 24875, 24902, 24929, 24956, 24983, 24857, 24857, 24857, 24857, 24857, 24857, 24884, 24911, 24938, 24965, // 2714: IMAGE_SAMPLE_C_B_CL
    24866, 24893, 24920, 24947, 24974, 24872, 24899, 24926, 24953, 24980, 24878, 24905, 24932, 24959, 24986, 24872, 24872, 24872, 24872, 24872, 24860, 24887, 24914, 24941, 24968, // 2739: IMAGE_SAMPLE_C_B_CL
    24421, 24448, 24475, 24502, 24529, 24427, 24454, 24481, 24508, 24535, 24433, 24460, 24487, 24514, 24541, 24415, 24415, 24415, 24415, 24415, 24415, 24442, 24469, 24496, 24523, // 2764: IMAGE_SAMPLE_CL_O
    24424, 24451, 24478, 24505, 24532, 24430, 24457, 24484, 24511, 24538, 24436, 24463, 24490, 24517, 24544, 24436, 24436, 24436, 24436, 24436, 24418, 24445, 24472, 24499, 24526, // 2789: IMAGE_SAMPLE_CL_O
    29974, 30028, 30082, 30136, 30190, 29992, 30046, 30100, 30154, 30208, 29956, 30010, 30064, 30118, 30172, 29998, 30052, 30106, 30160, 30214, 29980, 30034, 30088, 30142, 30196, 29950, 30004, 30058, 30112, 30166, 29968, 30022, 30076, 30130, 30184, 29986, 30040, 30094, 30148, 30202, // 2814: IMAGE_SAMPLE_D_CL_O
    29977, 30031, 30085, 30139, 30193, 29995, 30049, 30103, 30157, 30211, 29959, 30013, 30067, 30121, 30175, 30001, 30055, 30109, 30163, 30217, 29983, 30037, 30091, 30145, 30199, 29953, 30007, 30061, 30115, 30169, 29971, 30025, 30079, 30133, 30187, 29989, 30043, 30097, 30151, 30205, // 2854: IMAGE_SAMPLE_D_CL_O
    22849, 22876, 22903, 22930, 22957, 22855, 22882, 22909, 22936, 22963, 22861, 22888, 22915, 22942, 22969, 22843, 22843, 22843, 22843, 22843, 22843, 22870, 22897, 22924, 22951, // 2894: IMAGE_SAMPLE_B_CL_O
    22852, 22879, 22906, 22933, 22960, 22858, 22885, 22912, 22939, 22966, 22864, 22891, 22918, 22945, 22972, 22858, 22858, 22858, 22858, 22858, 22846, 22873, 22900, 22927, 22954, // 2919: IMAGE_SAMPLE_B_CL_O
    26284, 26311, 26338, 26365, 26392, 26290, 26317, 26344, 26371, 26398, 26296, 26323, 26350, 26377, 26404, 26278, 26278, 26278, 26278, 26278, 26278, 26305, 26332, 26359, 26386, // 2944: IMAGE_SAMPLE_C_CL_O
    26287, 26314, 26341, 26368, 26395, 26293, 26320, 26347, 26374, 26401, 26299, 26326, 26353, 26380, 26407, 26293, 26293, 26293, 26293, 26293, 26281, 26308, 26335, 26362, 26389, // 2969: IMAGE_SAMPLE_C_CL_O
    27112, 27166, 27220, 27274, 27328, 27130, 27184, 27238, 27292, 27346, 27094, 27148, 27202, 27256, 27310, 27082, 27136, 27190, 27244, 27298, 27118, 27172, 27226, 27280, 27334, 27088, 27142, 27196, 27250, 27304, 27106, 27160, 27214, 27268, 27322, 27124, 27178, 27232, 27286, 27340, // 2994: IMAGE_SAMPLE_C_D_CL_O
    27115, 27169, 27223, 27277, 27331, 27133, 27187, 27241, 27295, 27349, 27097, 27151, 27205, 27259, 27313, 27085, 27139, 27193, 27247, 27301, 27121, 27175, 27229, 27283, 27337, 27091, 27145, 27199, 27253, 27307, 27109, 27163, 27217, 27271, 27325, 27127, 27181, 27235, 27289, 27343, // 3034: IMAGE_SAMPLE_C_D_CL_O
    24706, 24733, 24760, 24787, 24814, 24712, 24739, 24766, 24793, 24820, 24718, 24745, 24772, 24799, 24826, 24724, 24751, 24778, 24805, 24832, 24700, 24727, 24754, 24781, 24808, // 3074: IMAGE_SAMPLE_C_B_CL_O
    24709, 24736, 24763, 24790, 24817, 24715, 24742, 24769, 24796, 24823, 24721, 24748, 24775, 24802, 24829, 24709, 24709, 24709, 24709, 24709, 24703, 24730, 24757, 24784, 24811, // 3099: IMAGE_SAMPLE_C_B_CL_O
    26604, 26646, 26688, 26730, 26772, 26610, 26652, 26694, 26736, 26778, 26628, 26670, 26712, 26754, 26796, 26616, 26658, 26700, 26742, 26784, 26622, 26664, 26706, 26748, 26790, 26598, 26640, 26682, 26724, 26766, // 3124: IMAGE_SAMPLE_C_D_CL_G16
    26607, 26649, 26691, 26733, 26775, 26613, 26655, 26697, 26739, 26781, 26631, 26673, 26715, 26757, 26799, 26619, 26661, 26703, 26745, 26787, 26625, 26667, 26709, 26751, 26793, 26601, 26643, 26685, 26727, 26769, // 3154: IMAGE_SAMPLE_C_D_CL_G16
    29717, 29759, 29801, 29843, 29885, 29723, 29765, 29807, 29849, 29891, 29741, 29783, 29825, 29867, 29909, 29729, 29771, 29813, 29855, 29897, 29735, 29777, 29819, 29861, 29903, 29711, 29753, 29795, 29837, 29879, // 3184: IMAGE_SAMPLE_D_CL_O_G16
    29720, 29762, 29804, 29846, 29888, 29726, 29768, 29810, 29852, 29894, 29744, 29786, 29828, 29870, 29912, 29732, 29774, 29816, 29858, 29900, 29738, 29780, 29822, 29864, 29906, 29714, 29756, 29798, 29840, 29882, // 3214: IMAGE_SAMPLE_D_CL_O_G16
    26855, 26897, 26939, 26981, 27023, 26861, 26903, 26945, 26987, 27029, 26837, 26879, 26921, 26963, 27005, 26867, 26909, 26951, 26993, 27035, 26873, 26915, 26957, 26999, 27041, 26849, 26891, 26933, 26975, 27017, // 3244: IMAGE_SAMPLE_C_D_CL_O_G16
    26858, 26900, 26942, 26984, 27026, 26864, 26906, 26948, 26990, 27032, 26840, 26882, 26924, 26966, 27008, 26870, 26912, 26954, 26996, 27038, 26876, 26918, 26960, 27002, 27044, 26852, 26894, 26936, 26978, 27020, // 3274: IMAGE_SAMPLE_C_D_CL_O_G16
    29472, 29514, 29556, 29598, 29640, 29478, 29520, 29562, 29604, 29646, 29496, 29538, 29580, 29622, 29664, 29484, 29526, 29568, 29610, 29652, 29490, 29532, 29574, 29616, 29658, 29466, 29508, 29550, 29592, 29634, // 3304: IMAGE_SAMPLE_D_CL_G16
    29475, 29517, 29559, 29601, 29643, 29481, 29523, 29565, 29607, 29649, 29499, 29541, 29583, 29625, 29667, 29487, 29529, 29571, 29613, 29655, 29493, 29535, 29577, 29619, 29661, 29469, 29511, 29553, 29595, 29637, // 3334: IMAGE_SAMPLE_D_CL_G16
    20680, 20702, 20658, 20654, 20686, 20708, 20664, 20654, 20692, 20714, 20670, 20654, 20654, 20654, 20654, 20654, 20676, 20698, 20654, 20654, // 3364: IMAGE_GATHER4_CL
    20683, 20705, 20661, 20673, 20689, 20711, 20667, 20673, 20695, 20717, 20673, 20673, 20673, 20673, 20673, 20673, // 3384: IMAGE_GATHER4_CL
    20477, 20504, 20450, 20444, 20483, 20510, 20456, 20444, 20489, 20516, 20462, 20444, 20444, 20444, 20444, 20444, 20471, 20498, 20444, 20444, // 3400: IMAGE_GATHER4_B_CL
    20480, 20507, 20453, 20465, 20486, 20513, 20459, 20465, 20492, 20519, 20465, 20465, 20465, 20465, 20465, 20465, 20474, 20501, 20447, 20465, // 3420: IMAGE_GATHER4_B_CL
    21014, 21041, 20987, 20981, 21020, 21047, 20993, 20981, 21026, 21053, 20999, 20981, 20981, 20981, 20981, 20981, 21008, 21035, 20981, 20981, // 3440: IMAGE_GATHER4_C_CL
    21017, 21044, 20990, 21002, 21023, 21050, 20996, 21002, 21029, 21056, 21002, 21002, 21002, 21002, 21002, 21002, 21011, 21038, 20984, 21002, // 3460: IMAGE_GATHER4_C_CL
    21254, 21281, 21227, 21221, 21260, 21287, 21233, 21221, 21266, 21293, 21239, 21221, 21221, 21221, 21221, 21221, 21248, 21275, 21221, 21221, // 3480: IMAGE_GATHER4_C_L
    21257, 21284, 21230, 21242, 21263, 21290, 21236, 21242, 21269, 21296, 21242, 21242, 21242, 21242, 21242, 21242, 21251, 21278, 21224, 21242, // 3500: IMAGE_GATHER4_C_L
    20897, 20918, 20876, 20876, 20903, 20924, 20882, 20876, 20909, 20930, 20888, 20876, 20876, 20876, 20876, 20876, // 3520: IMAGE_GATHER4_C_B
    20900, 20921, 20879, 20891, 20906, 20927, 20885, 20891, 20912, 20933, 20891, 20891, 20891, 20891, 20891, 20891, // 3536: IMAGE_GATHER4_C_B
    20795, 20822, 20768, 20762, 20801, 20828, 20774, 20762, 20807, 20834, 20780, 20762, 20762, 20762, 20762, 20762, 20789, 20816, 20762, 20762, // 3552: IMAGE_GATHER4_C_B_CL
    20798, 20825, 20771, 20777, 20804, 20831, 20777, 20777, 20810, 20837, 20783, 20777, 20777, 20777, 20777, 20777, 20792, 20819, 20765, 20777, // 3572: IMAGE_GATHER4_C_B_CL
    20364, 20383, 20345, 20345, 20368, 20387, 20349, 20345, 20374, 20393, 20355, 20345, 20380, 20399, 20361, 20345, // 3592: IMAGE_GATHER4H
    20358, 20358, 20358, 20358, 20371, 20390, 20352, 20358, 20377, 20396, 20358, 20358, // 3608: IMAGE_GATHER4H
];
