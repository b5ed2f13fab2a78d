// Any bytes must give a path that can be measured and outlined, or an Error of one line.
#include <rostrum/core/Error.h>
#include <rostrum/geometry/Path.h>

#include <cstdlib>
#include <cstring>

#include "geometry/Outliner.h"

namespace rostrum::test {
namespace {

void TrySvgPath(std::string_view data) {
    const Path path = Path::FromSvg(data);
    (void)path.GetBounds();
    (void)path.Contains({1, 2});

    const Stroke stroke{.Width = 2};
    for (const Stroke* pen : {&stroke, static_cast<const Stroke*>(nullptr)}) {
        PathStore store;
        const PathStore::Id id = store.Add(path, pen, {}, 1);
        (void)Outliner().Trace(store, id, {{0, 0}, {32, 24}});
    }
}

}  // namespace
}  // namespace rostrum::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        rostrum::test::TrySvgPath({reinterpret_cast<const char*>(data), size});
    } catch (const rostrum::Error& error) {
        if (std::strpbrk(error.what(), "\n\r\x1b") != nullptr) std::abort();
    }
    return 0;
}
