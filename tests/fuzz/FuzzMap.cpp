// Any bytes must give a map that can be drawn, or an Error of one line. docs/maps.md says how to run this.
#include <rostrum/render/Renderer.h>
#include <rostrum/tilemap/TiledFile.h>

#include <cstdlib>
#include <cstring>

#include "support/Support.h"

namespace rostrum::test {
namespace {

/// The input lies beside a copy of our own small maps, so that it finds their tilesets, templates and image.
struct MapFuzzer {
    MapFuzzer() { std::filesystem::copy(ROSTRUM_TEST_MAPS, Folder.GetPath()); }

    void Try(std::string_view bytes) {
        const TileMap map = ReadTiledMap(Folder.Write("input", bytes));
        Canvas canvas({32, 24});
        Camera2D camera;
        canvas.SetCamera(camera);
        map.Draw(canvas, {.Shapes = true});
        camera.SetRotation(30);
        camera.Fit(map.GetBounds(), canvas.GetViewport());
        canvas.SetCamera(camera);
        map.Draw(canvas, {.Seconds = 0.12});
        (void)Painter.Render(canvas);
    }

    ScratchFolder Folder;
    Renderer Painter{{.Threads = 1}};
};

}  // namespace
}  // namespace rostrum::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static rostrum::test::MapFuzzer fuzzer;
    try {
        fuzzer.Try({reinterpret_cast<const char*>(data), size});
    } catch (const rostrum::Error& error) {
        if (std::strpbrk(error.what(), "\n\r\x1b") != nullptr) std::abort();
    }
    return 0;
}
