# Debian's policy for documents: a changelog, and compressed manual pages.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${share}/doc/clcrt/changelog"
     "clcrt (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
file(GLOB pages "${share}/man/man1/*")
execute_process(COMMAND gzip -9n "${share}/doc/clcrt/changelog" ${pages} COMMAND_ERROR_IS_FATAL ANY)
