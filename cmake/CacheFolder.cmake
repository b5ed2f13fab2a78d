# Where compilers and sources are kept, so that all of a user's projects share one copy.
if("$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(RostrumCacheFolder $ENV{HOME}/.cache/rostrum)
else()
    set(RostrumCacheFolder $ENV{XDG_CACHE_HOME}/rostrum)
endif()
