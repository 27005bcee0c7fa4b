// Facts about one kind of instruction: vector, memory, matrix, image and fused pairs.

FACT(transcendental, true) { return row(is(op, flag::transcendental)); }
FACT(generic_atomic, true) { return row(isGenericAtomic(op)); }
FACT(dpalu32, true) { return row(isDPALU_DPP32BitOpc(op)); }
FACT(packed_f32, true) { return row(isPackedFP32Inst(op)); }
FACT(mac, isReal(op)) { return row(isMAC(op)); }
FACT(permlane16, isReal(op)) { return row(isPermlane16(op)); }
FACT(from_f8, isReal(op)) { return row(isCvt_F32_Fp8_Bf8_e64(op)); }
FACT(compare_dpp64, isReal(op)) { return row(isVOPC64DPP(op)); }
FACT(assembler_only, isReal(op)) { return row(isVOPCAsmOnly(op)); }
FACT(async_store, isReal(op)) { return row(isAsyncStore(op)); }
FACT(tensor_store, isReal(op)) { return row(isTensorStore(op)); }
FACT(scalar_buffer, getSMEMOpcodeHelper(op)) { return row(getSMEMIsBuffer(op)); }
FACT(true16, getTrue16OpcodeHelper(op)) { return row(isTrue16Inst(op)); }
FACT(dpmacc, getDPMACCInstructionHelper(op)) { return row(isDPMACCInstruction(op)); }
FACT(single, getVOP1OpcodeHelper(op) || getVOP2OpcodeHelper(op) || getVOP3OpcodeHelper(op)) {
  // Each says true of an opcode that is not in its own table.
  return row(getVOP1IsSingle(op) && getVOP2IsSingle(op) && getVOP3IsSingle(op));
}
FACT(narrow_result, getFP4FP8DstByteSelHelper(op)) {
  return std::array{"-", "Fp4", "Fp8"}[getFPDstSelType(op)];
}
FACT(scale_offset, true) { return row(supportsScaleOffset(instructions, op)); }
FACT(hint, is(op, flag::smem | flag::ds | flag::ldsdir | flag::mubuf | flag::mtbuf | flag::mimg |
                      flag::vimage | flag::vsample | flag::flat | flag::tensor)) {
  unsigned type = getTemporalHintType(desc);
  return type == 1 << 7 ? "Load" : type == 1 << 8 ? "Store" : type == 1 << 9 ? "Atomic" : row(type);
}
FACT(halves, getT16D16Helper(op)) {
  return row(nameOf(getT16D16Helper(op)->low), nameOf(getT16D16Helper(op)->high));
}

FACT(buffer, getMUBUFOpcodeHelper(op) || getMTBUFOpcodeHelper(op)) {
  bool typed = getMTBUFOpcodeHelper(op);
  return row(typed ? getMTBUFElements(op) : getMUBUFElements(op),
             those({{typed, "typed"},
                    {getMUBUFHasVAddr(op) || getMTBUFHasVAddr(op), "vaddr"},
                    {getMUBUFHasSrsrc(op) || getMTBUFHasSrsrc(op), "srsrc"},
                    {getMUBUFHasSoffset(op) || getMTBUFHasSoffset(op), "soffset"},
                    {getMUBUFIsBufferInv(op), "invalidate"},
                    {getMUBUFTfe(op), "tfe"}}));
}
// The base opcode, then its forms for 0 to 5 elements.
FACT(buffer_forms, getMUBUFOpcodeHelper(op) || getMTBUFOpcodeHelper(op)) {
  bool typed = getMTBUFOpcodeHelper(op);
  int base = typed ? getMTBUFBaseOpcode(op) : getMUBUFBaseOpcode(op);
  return row(nameOf(base), each(6, [&](unsigned elements) {
               return nameOf((typed ? getMTBUFOpcode : getMUBUFOpcode)(base, elements));
             }));
}

FACT(matrix, is(op, flag::mai | flag::wmma | flag::swmmac) && !StringRef(nameOf(op)).starts_with("V_ACCVGPR")) {
  return is(op, flag::swmmac) ? "Swmmac" : is(op, flag::wmma) ? "Wmma" : hasOperand(op, "idx") ? "Smfmac" : "Mfma";
}
FACT(dgemm, getMAIInstInfoHelper(op)) { return row(getMAIIsDGEMM(op)); }
FACT(xdl, getMAIInstInfoHelper(op) || getWMMAInstInfoHelper(op)) {
  return row(getMAIIsGFX940XDL(op) || getWMMAIsXDL(op));
}
FACT(address_forms, !isReal(op)) {
  return row(nameOf(mapWMMA3AddrTo2AddrOpcode(op)), nameOf(mapWMMA2AddrTo3AddrOpcode(op)));
}
// The opcode for each of five formats of A, with each of five formats of B.
FACT(matrix_forms, isMFMA_F8F6F4(op)) {
  auto lookUp = is(op, flag::mai) ? getMFMA_F8F6F4_WithFormatArgs : getWMMA_F8F6F4_WithFormatArgs;
  return each(25, [&](unsigned pair) {
    auto *found = lookUp(pair / 5, pair % 5, isMFMA_F8F6F4(op)->widest);
    return found ? nameOf(found->opcode) : "-";
  });
}
QUESTION(matrix_format) {
  unsigned format = in.number();
  out << row(+mfmaScaleF8F6F4FormatToNumRegs(format), +wmmaScaleF8F6F4FormatToNumRegs(format));
}

// LLVM numbers an image operation. Its name is what its opcodes' names have before their sizes.
static std::string operationName(unsigned operation) {
  static const auto names = [] {
    std::map<unsigned, std::string> names;
    for (unsigned op = 0; op < instructions.getNumOpcodes(); ++op)
      if (auto *image = getMIMGInfo(op)) {
        std::string name = nameOf(op);
        for (auto mark : {"_V", "_sa_", "_nsa_", "_gfx"})
          name = name.substr(0, name.find(mark));
        names.emplace(image->operation, name);
      }
    return names;
  }();
  return names.at(operation);
}

FACT(image, getMIMGInfo(op)) {
  auto *image = getMIMGInfo(op);
  return row(operationName(image->operation), imageEncodings[image->encoding], +image->data,
             +image->address, +image->addressOperands);
}
FACT(image_channels, getMIMGInfo(op)) {
  return each(7, [&](unsigned dwords) { return nameOf(getMaskedMIMGOp(op, dwords)); });
}

// The facts of an operation are asked of its first opcode.
static bool startsOperation(unsigned op) {
  static const auto first = [] {
    std::map<unsigned, unsigned> first;
    for (unsigned op = 0; op < instructions.getNumOpcodes(); ++op)
      if (auto *image = getMIMGInfo(op))
        first.emplace(image->operation, op);
    return first;
  }();
  return getMIMGInfo(op) && first.at(getMIMGInfo(op)->operation) == op;
}
FACT(operation, startsOperation(op)) {
  auto &it = *getMIMGBaseOpcode(op);
  return row(+it.extra,
             those({{it.store, "store"}, {it.atomic, "atomic"}, {it.atomicPair, "atomic_pair"},
                    {it.sampler, "sampler"}, {it.gather, "gather"}, {it.gradients, "gradients"},
                    {it.g16, "g16"}, {it.coordinates, "coordinates"}, {it.lod, "lod"},
                    {it.d16, "d16"}, {it.msaa, "msaa"}, {it.bvh, "bvh"}, {it.a16, "a16"},
                    {it.noReturn, "no_return"}, {it.pointSample, "point_sample"}}));
}
FACT(operation_forms, startsOperation(op)) {
  Mapping *mappings[] = {getMIMGLZMappingInfo, getMIMGMIPMappingInfo, getMIMGBiasMappingInfo,
                         getMIMGOffsetMappingInfo, getMIMGG16MappingInfo};
  return each(5, [&](unsigned index) {
    auto *found = mappings[index](getMIMGInfo(op)->operation);
    return found ? operationName(found->to) : "-";
  });
}
// For each dimension: 32-bit addresses without and with G16 support, then 16-bit addresses.
FACT(address_sizes, startsOperation(op)) {
  return each(32, [&](unsigned index) {
    return row(getAddrSizeMIMGOp(getMIMGBaseOpcode(op), getMIMGDimInfoByEncoding(index / 4),
                                 index & 2, index & 1));
  });
}
// Every opcode found among 8 encodings, 0 to 15 data dwords and 0 to 17 address dwords.
FACT(operation_opcodes, startsOperation(op)) {
  Texts found;
  for (unsigned encoding = 0; encoding < std::size(imageEncodings); ++encoding)
    for (unsigned data = 0; data < 16; ++data)
      for (unsigned address = 0; address < 18; ++address)
        if (int it = getMIMGOpcode(getMIMGInfo(op)->operation, encoding, data, address); it >= 0)
          found.push_back(row(imageEncodings[encoding], data, address, nameOf(it)));
  sort(found);
  return join(found, "/");
}
QUESTION(dimension) {
  auto *found = getMIMGDimInfoByEncoding(in.number());
  if (auto *it = found ? getMIMGDimInfo(found->dimension) : nullptr)
    out << row(it->name, +it->encoding, +it->coordinates, +it->gradients, it->msaa, it->array);
  else
    out << '-';
}

FACT(truth_table, !isReal(op)) { return row(getBitOp2(op)); }
// The component's code in VOPD and in VOPD3.
FACT(component, !isReal(op)) {
  return each(2, [&](bool wide) {
    return getVOPDOpcode(op, wide) == ~0u ? "-" : row(getVOPDOpcode(op, wide));
  });
}
QUESTION(vopd_family) {
  auto &subtarget = in.subtarget();
  out << (hasVOPD(subtarget) ? families[getVOPDEncodingFamily(subtarget)] : "-");
}
// sides PROCESSOR Vopd|Vopd3 PSEUDO
QUESTION(sides) {
  unsigned family = getVOPDEncodingFamily(in.subtarget());
  bool wide = in.word() == "Vopd3";
  Sides sides = getCanBeVOPD(opcodeNamed(in.word()), family, wide);
  out << those({{sides.x, "x"}, {sides.y, "y"}});
}
// fuse PROCESSOR Vopd|Vopd3 X Y
QUESTION(fuse) {
  unsigned family = getVOPDEncodingFamily(in.subtarget());
  bool wide = in.word() == "Vopd3";
  unsigned x = getVOPDOpcode(opcodeNamed(in.word()), wide);
  unsigned y = getVOPDOpcode(opcodeNamed(in.word()), wide);
  out << (x == ~0u || y == ~0u ? "-" : nameOf(getVOPDFull(x, y, family, wide)));
}
FACT(components, isVOPD(op)) {
  auto [x, y] = getVOPDComponents(op);
  return row(nameOf(x), nameOf(y));
}
FACT(y_mnemonic, isVOPD(op)) {
  return getToken(StringRef(printed(example(op))).split("::").second).first.str();
}
// For X and Y: "sources/accumulates/slot of the literal/position of the register in each slot".
FACT(layout, isVOPD(op)) {
  auto info = getVOPDInstInfo(op, &instructions);
  return each(2, [&](unsigned side) {
    auto &own = info.components[side].own;
    std::string text = row(own.sources) + "/" + row(own.accumulates) + "/" +
                       (own.literalSlot == ~0u ? "-" : row(own.literalSlot));
    auto afterPosition = [](unsigned, unsigned at) { return MCRegister(at + 1); };
    for (MCRegister found : info.getRegIndices(side, afterPosition, own.vop3))
      text += "/" + (found ? row(found.id() - 1) : "-");
    return text;
  });
}

// banks OPCODE SKIP-SOURCES ALLOW-SAME then, for each operand, a VGPR or "-".
QUESTION(banks) {
  static const auto named = [] {
    StringMap<MCRegister> named;
    for (unsigned id = 1; id < registers.getNumRegs(); ++id)
      named[AMDGPUInstPrinter::getRegisterName(id)] = id;
    return named;
  }();
  unsigned op = opcodeNamed(in.word());
  bool skipSources = in.number(), allowSame = in.number();
  std::vector<MCRegister> operands;
  while (!in.rest().empty())
    operands.push_back(named.lookup(in.word()));
  auto slot = getVOPDInstInfo(op, &instructions)
                  .getInvalidCompOperandIndex([&](unsigned, unsigned at) { return operands.at(at); },
                                              registers, skipSources, allowSame, is(op, flag::vopd3));
  out << (slot ? row(*slot) : "-");
}
