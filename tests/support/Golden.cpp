#include "support/Golden.h"

#include <rostrum/image/ImageFile.h>

#include <cstdlib>

namespace rostrum::test {
namespace {

constexpr Pixel Opaque = 0xFF000000;

Image PutAlphaBeside(const Image& image) {
    Image both(2 * image.GetWidth(), image.GetHeight());
    for (int y = 0; y < image.GetHeight(); ++y) {
        for (int x = 0; x < image.GetWidth(); ++x) {
            const Pixel pixel = image.GetRow(y)[x];
            both.GetRow(y)[x] = Opaque | pixel;
            both.GetRow(y)[image.GetWidth() + x] = Opaque | (pixel >> 24) * 0x010101;
        }
    }
    return both;
}

/// Black where two pictures agree. Elsewhere each channel that differs is at least a quarter bright.
Image GetDifference(const Image& actual, const Image& golden) {
    const auto show = [](int a, int b) { return static_cast<std::uint8_t>(a == b ? 0 : 64 + std::abs(a - b) * 3 / 4); };
    Image difference(actual.GetWidth(), actual.GetHeight());
    for (int y = 0; y < actual.GetHeight(); ++y) {
        for (int x = 0; x < actual.GetWidth(); ++x) {
            const Color a = actual.GetPixel(x, y);
            const Color b = golden.GetPixel(x, y);
            difference.SetPixel(x, y, {show(a.R, b.R), show(a.G, b.G), show(a.B, b.B)});
        }
    }
    return difference;
}

}  // namespace

testing::AssertionResult MatchesGolden(const Image& image, const std::string& name) {
    const Image actual = PutAlphaBeside(image);
    const std::filesystem::path file = std::filesystem::path(ROSTRUM_GOLDEN_FOLDER) / name;
    if (std::getenv("ROSTRUM_UPDATE_GOLDEN") != nullptr) WritePng(actual, file);
    const Image golden = ReadImage(file);
    testing::AssertionResult result = IsNear(actual, golden, 0);
    if (result) return result;
    WritePng(actual, "actual-" + name);
    WritePng(GetDifference(actual, golden), "difference-" + name);
    return result << "; see actual-" << name << " and difference-" << name << " in " << std::filesystem::current_path();
}

}  // namespace rostrum::test
