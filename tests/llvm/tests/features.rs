#[test]
#[ignore = "needs LLVM 22"]
fn llvm_has_its_processors() {
    assert_eq!(llvm_oracle::amdgcn_processors().len(), 53);
}
