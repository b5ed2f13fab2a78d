# libjpeg-turbo 2 in plain C, which gives the same pixels as its assembly.
rostrum_get_source(libjpeg-turbo)
set(JPEG_LIB_VERSION 62)
set(VERSION 2)
set(LIBJPEG_TURBO_VERSION_NUMBER 2000000)
set(BITS_IN_JSAMPLE 8)
set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
set(INLINE inline)
set(THREAD_LOCAL _Thread_local)
set(D_ARITH_CODING_SUPPORTED 1)
set(MEM_SRCDST_SUPPORTED 1)
foreach(header jconfig.h jconfigint.h jversion.h)
    configure_file(${source}/${header}.in ${generated}/${header})
endforeach()
# The files that are left out are programs, or are included by others.
rostrum_add_library(turbojpeg SOURCES j*.c turbojpeg.c transupp.c rdbmp.c rdppm.c wrbmp.c wrppm.c INCLUDE .
    EXCLUDE "/(jpegtran|jcstest|jcarith|jstdhuff|j[a-z]*ext|j[a-z]*565)\\.c$" DEFINE BMP_SUPPORTED PPM_SUPPORTED)
