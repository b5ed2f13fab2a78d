// Text keeps little memory, and what it keeps changes no pixel.
#include <malloc.h>

#include <numeric>

#include "support/Random.h"
#include "text/BoundedCache.h"
#include "text/Fonts.h"
#include "text/GlyphCache.h"
#include "text/Typeface.h"

namespace rostrum::test {
namespace {

/// Nothing where the C library does not say, as under a sanitizer.
std::optional<double> GetHeapBytes() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    if (heap.uordblks > 0) return static_cast<double>(heap.uordblks + heap.hblkhd);
#endif
    return std::nullopt;
}

TEST(BoundedCache, KeepsToItsBudgetAndNeverMixesUpKeys) {
    BoundedCache<std::uint64_t> cache(50'000);
    Random random(1);
    int hits = 0;
    for (int step = 0; step < 20'000; ++step) {
        const std::uint64_t key = random.Below(300);
        if (const std::uint64_t* kept = cache.Find(key)) {
            ASSERT_EQ(*kept, 7 * key);
            ++hits;
        }
        if (random.Below(3) == 0) cache.Add(key, 7 * key, random.Below(400));
        ASSERT_LE(cache.GetBytes(), 50'000U);
    }
    EXPECT_GT(hits, 8000);
}

TEST(BoundedCache, HasNoCliff) {
    const auto getHitShare = [](int wanted) {
        BoundedCache<int> cache(1000 * 100'200);
        int hits = 0;
        for (int round = 0; round < 10; ++round)
            for (int key = 0; key < wanted; ++key) {
                const bool hit = cache.Find(key) != nullptr;
                if (!hit) cache.Add(key, key, 100'000);
                hits += hit && round == 9;
            }
        return static_cast<double>(hits) / wanted;
    };
    EXPECT_EQ(getHitShare(1000), 1);
    EXPECT_GT(getHitShare(1020), 0.9);
    EXPECT_GT(getHitShare(1200), 0.5);
}

TEST(TextMemory, ALabelTakesUnder64BytesACharacterAfterAnyZooming) {
    if (!GetHeapBytes()) GTEST_SKIP() << "the size of the heap is not known";
    const Font font;
    Canvas canvas(Viewport{300, 200});
    Renderer renderer({.Threads = 1});
    const auto zoomThrough = [&](std::span<const Label> labels) {
        for (int step = 0; step < 11; ++step) {
            const double zoom = 0.02 * std::pow(2.5, step);
            canvas.Clear();
            canvas.SetCamera(Camera2D({}, zoom < 1 ? 0 : 10, zoom));
            for (const Label& label : labels) label.Draw(canvas, Vector2D{}, colors::White);
        }
        canvas.Clear();
    };
    for (const std::string_view text :
         {"A rostrum camera pans, turns and zooms over flat artwork, and this note says so at length.",
          "카메라가 평평한 그림 위에서 움직이고, 돌고, 확대합니다. 이 쪽지는 그것을 길게 말합니다.",
          "Upper Ash Valley"}) {
        const auto characters = std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
        std::vector<Label> labels(200);
        for (Label& label : labels) label = Label(font, text, {.WrapWidth = 180});
        zoomThrough(labels);
        const double withLabels = *GetHeapBytes();
        labels = std::vector<Label>();
        const double perCharacter = (withLabels - *GetHeapBytes()) / 200 / static_cast<double>(characters);
        EXPECT_GT(perCharacter, 8);
        EXPECT_LT(perCharacter, 64) << text;
    }
}

TEST(TextMemory, CoverageStaysWithinItsBudgetAndHistoryChangesNoPixel) {
    const Font font;
    const auto drawBoth = [](const Font& with) {
        return RenderOnBlack([&](Canvas& canvas) {
            with.Draw(canvas, "Score 10 한", {-100.3, 0.4}, colors::White);
            canvas.SetCamera(Camera2D({}, 30, 1.1));
            with.Draw(canvas, "Score 10 한", {}, colors::Yellow);
        });
    };
    const Image first = drawBoth(font);
    const std::optional<double> before = GetHeapBytes();
    std::string letters(94, 0);
    std::iota(letters.begin(), letters.end(), '!');
    Renderer renderer({.Threads = 1});
    for (int step = 0; step < 100; ++step) {
        Canvas canvas(Viewport{400, 400});
        canvas.SetScreenSpace();
        font.Draw(canvas, letters, {}, colors::White, {.Size = 10 + 0.3 * step, .WrapWidth = 400});
        (void)renderer.Render(canvas);
    }
    if (before) {
        EXPECT_LT(*GetHeapBytes() - *before, 1.1 * GlyphCache::PictureBudget);
    }
    EXPECT_EQ(drawBoth(font), first);
    EXPECT_EQ(drawBoth(Font()), first);
}

TEST(TextMemory, ThePathOfALongLabelIsKeptToo) {
    const Font font;
    const BoundedCache<Path>& paths = Typeface::Of(font).GetLibrary()->LabelPaths;
    (void)Label(font, std::string(3000, 'l')).GetPath();
    EXPECT_GT(paths.GetBytes(), FontLibrary::LabelPathBudget);
    (void)Label(font, "l").GetPath();
    EXPECT_LT(paths.GetBytes(), FontLibrary::LabelPathBudget);
}

TEST(TextMemory, RecentStringsAreToldApartAndBounded) {
    const Font font;
    const Image first = RenderText(font, "A fine score");
    EXPECT_EQ(RenderText(font, "A fine score"), first);
    EXPECT_NE(RenderText(font, "A fine score", {.Underline = true}), first);
    const std::optional<double> before = GetHeapBytes();
    for (int i = 0; i < 300; ++i) (void)font.Measure(std::to_string(i) + std::string(2000, '7'));
    if (before) {
        EXPECT_LT(*GetHeapBytes() - *before, 9 << 20);
    }
    EXPECT_EQ(RenderText(font, "A fine score"), first);
}

}  // namespace
}  // namespace rostrum::test
