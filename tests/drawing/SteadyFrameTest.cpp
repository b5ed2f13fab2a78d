// Paths are drawn without allocating, once a frame like the present one has been seen.
#include <rostrum/render/Guides.h>
#include <rostrum/render/Renderer.h>
#include <support/Support.h>

#include <cstdlib>

namespace {
thread_local std::size_t allocationCount = 0;
}

// These replace the library's own for the whole test program. Inlined, they would look mismatched to the compiler.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocationCount;
    return std::malloc(std::max<std::size_t>(size, 1));
}
[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace rostrum::test {
namespace {

TEST(SteadyFrame, PathsAllocateNothing) {
    std::vector<Vector2D> wave(5000);
    for (std::size_t i = 0; i < wave.size(); ++i) wave[i] = {0.05 * static_cast<double>(i) - 125, 20 * std::sin(i)};
    const Path kept = Path().AddPolygon(wave).AddCircle({}, 30);
    const Tiling tiling({kept});
    const std::array<Paint, 1> paints{colors::Green};
    const Stroke dashed{.Width = 3, .Cap = LineCap::Round, .Dashes = {7, 5}};
    Path refilled;

    Canvas canvas(Viewport{200, 100});
    Image image(200, 100);
    Renderer renderer({.Threads = 1});
    const auto countInOneFrame = [&] {
        const std::size_t before = allocationCount;
        refilled.Clear();
        refilled.AddPolyline(wave).AddRoundedRect({{0, 0}, {40, 20}}, 5);
        canvas.Clear();
        DrawGrid(canvas);
        canvas.FillPath(kept, colors::Red);
        canvas.StrokePath(kept, {.Join = LineJoin::Round}, colors::White);
        canvas.FillPath(refilled, colors::Blue);
        canvas.StrokePath(refilled, {}, colors::White);
        canvas.FillTiling(tiling, paints);
        canvas.StrokeCircle({0, 1e9}, 1e9, dashed, colors::White);
        canvas.StrokePolyline(wave, {}, colors::White);
        canvas.FillEllipse({}, {30, 10}, colors::Yellow);
        renderer.Render(canvas, image);
        return allocationCount - before;
    };
    EXPECT_GT(countInOneFrame(), 0);
    EXPECT_EQ(countInOneFrame(), 0);
    EXPECT_EQ(countInOneFrame(), 0);
}

}  // namespace
}  // namespace rostrum::test
