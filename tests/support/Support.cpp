#include "support/Support.h"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <random>

namespace rostrum {

void PrintTo(Vector2D vector, std::ostream* out) { *out << fmt::format("({}, {})", vector.X, vector.Y); }

void PrintTo(Color color, std::ostream* out) {
    *out << fmt::format("rgba({}, {}, {}, {})", color.R, color.G, color.B, color.A);
}

void PrintTo(const Image& image, std::ostream* out) {
    *out << fmt::format("a {} x {} image", image.GetWidth(), image.GetHeight());
}

}  // namespace rostrum

namespace rostrum::test {

std::filesystem::path GetDataFolder() {
    const char* folder = std::getenv("ROSTRUM_DATA");
    return folder != nullptr ? folder : "";
}

ScratchFolder::ScratchFolder() {
    do {
        m_path = std::filesystem::temp_directory_path() / fmt::format("rostrum-test-{:x}", std::random_device{}());
    } while (!std::filesystem::create_directory(m_path));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::filesystem::path ScratchFolder::Write(const std::filesystem::path& name, std::string_view bytes) const {
    std::filesystem::path file = m_path / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

testing::AssertionResult IsNear(Vector2D actual, Vector2D expected, double tolerance) {
    if (Distance(actual, expected) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << testing::PrintToString(actual) << " is not within " << tolerance << " of "
                                       << testing::PrintToString(expected);
}

testing::AssertionResult IsNear(const Image& actual, const Image& expected, int tolerance, double outlierShare) {
    if (actual.GetWidth() != expected.GetWidth() || actual.GetHeight() != expected.GetHeight())
        return testing::AssertionFailure()
               << testing::PrintToString(actual) << " is not " << testing::PrintToString(expected);
    const Pixel *ours = actual.GetPixels().data(), *theirs = expected.GetPixels().data();
    const std::size_t count = actual.GetPixels().size();
    std::size_t outliers = 0, worstAt = 0;
    int worst = 0;
    for (std::size_t i = 0; i < count; ++i) {
        if (ours[i] == theirs[i]) continue;
        int difference = 0;
        for (int shift = 0; shift < 32; shift += 8)
            difference =
                std::max(difference, std::abs(static_cast<int>((ours[i] >> shift & 255) - (theirs[i] >> shift & 255))));
        outliers += difference > tolerance;
        if (difference > worst) worstAt = i;
        worst = std::max(worst, difference);
    }
    if (static_cast<double>(outliers) <= outlierShare * static_cast<double>(count)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << fmt::format(
               "{} of {} pixels differ by more than {}; the worst, at ({}, {}), is {:08x} for {:08x}", outliers, count,
               tolerance, worstAt % actual.GetWidth(), worstAt / actual.GetWidth(), ours[worstAt], theirs[worstAt]);
}

}  // namespace rostrum::test
