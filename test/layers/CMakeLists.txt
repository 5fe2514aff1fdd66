get_property(triples GLOBAL PROPERTY CLCRT_TRIPLES)
list(REMOVE_DUPLICATES triples)
foreach(triple IN LISTS triples)
  get_property(units GLOBAL PROPERTY CLCRT_UNITS_${triple})
  # Image builtins replace nothing, and test/complete finds one that is missing.
  list(FILTER units EXCLUDE REGEX "-image\\.bc$")
  add_test(NAME overrides/${triple}
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/overrides.sh" "${CLCRT_LLVM_NM}" ${units})
endforeach()
