// What the tests of every folder share.
#pragma once

#include <gtest/gtest.h>
#include <rostrum/core/Error.h>
#include <rostrum/image/Image.h>
#include <rostrum/math/Vector2D.h>

#include <filesystem>
#include <ostream>
#include <string>

namespace rostrum {

void PrintTo(Vector2D vector, std::ostream* out);
void PrintTo(Color color, std::ostream* out);
void PrintTo(const Image& image, std::ostream* out);

}  // namespace rostrum

namespace rostrum::test {

/// The folder of other people's files that ROSTRUM_DATA names, or an empty path.
std::filesystem::path GetDataFolder();

#define SKIP_WITHOUT_DATA() \
    if (::rostrum::test::GetDataFolder().empty()) GTEST_SKIP() << "ROSTRUM_DATA is not set"

/// A new, empty folder, removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& GetPath() const { return m_path; }
    /// Writes a file, and any folders that lead to it. Returns its path.
    std::filesystem::path Write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path m_path;
};

testing::AssertionResult IsNear(Vector2D actual, Vector2D expected, double tolerance = 1e-6);

/// Compares premultiplied channels. Up to `outlierShare` of the pixels may differ by more than `tolerance`.
testing::AssertionResult IsNear(const Image& actual, const Image& expected, int tolerance, double outlierShare = 0);

/// The message of the Error that `action` throws, or "" if it throws none.
template <class Action>
std::string GetError(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

}  // namespace rostrum::test
