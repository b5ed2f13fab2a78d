// The option parser of every program that has a window: the samples, the rostrum command, and yours.
#pragma once

#include <rostrum/camera/Viewport.h>
#include <rostrum/core/ByteSink.h>
#include <rostrum/core/Threads.h>
#include <rostrum/image/Image.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace rostrum {

/// The text that an option was given. A conversion that fails throws an Error that names the option and says what it
/// takes. The locale plays no part.
struct OptionValue {
    std::string_view Option;
    std::string_view Text;

    [[nodiscard]] int AsInteger(int min, int max) const;
    /// Always finite.
    [[nodiscard]] double AsNumber(double min = -MM::Infinity, double max = MM::Infinity) const;
    /// From X,Y.
    [[nodiscard]] Vector2D AsPoint() const;
    /// From WxH, within the limits of an Image.
    [[nodiscard]] Viewport AsSize() const;
    /// A name that ends in .png, or has no extension, as "-" and /dev/stdout have none.
    [[nodiscard]] std::string AsPngName() const;

    /// Throws the Error for a value that will not do. `advice` says what would.
    [[noreturn]] void Reject(std::string_view advice) const;
};

/// The arguments that a CommandLine has no option for, without the program's name.
struct OtherArguments {
    std::vector<std::string> All;       ///< In the order given.
    std::vector<std::string> Options;   ///< Those that look like options.
    std::vector<std::string> Operands;  ///< Those that do not, such as files, and all that follow "--".

    /// Throws an Error that names the first of the Options, if there is one.
    void RejectOptions() const;
};

/// A list of options, which parses arguments and writes its own help. A value follows its option after a space or an
/// equals sign.
class CommandLine {
public:
    /// Adds a paragraph to the help, after the options so far.
    void AddText(std::string_view text);
    /// `form` is as the help shows it: the names, then a word for the value, as in "-o, --output FILE".
    /// `take` is called each time the option is given.
    void AddOption(std::string_view form, std::string_view help, std::function<void(const OptionValue&)> take);
    /// Adds an option with no value, which sets `given`.
    void AddFlag(std::string_view form, std::string_view help, bool& given);

    /// Carries out the options, from left to right. Throws an Error for a value that is missing or refused.
    [[nodiscard]] OtherArguments Parse(int argc, const char* const* argv);
    /// True if Parse met the option that has this name.
    [[nodiscard]] bool WasGiven(std::string_view name) const;
    [[nodiscard]] const std::string& GetHelp() const { return m_help; }

private:
    struct Option {
        std::vector<std::string> Names;
        bool HasValue = false;
        std::function<void(const OptionValue&)> Take;
        bool Given = false;

        [[nodiscard]] bool IsNamed(std::string_view name) const;
    };

    std::vector<Option> m_options;
    std::string m_help;
};

/// Writes bytes to standard output at once. Throws an Error if it cannot, as when a disk is full.
void WriteStandardOutput(std::string_view bytes);

/// WriteInPieces for a name from a command line: it is in UTF-8, and "-" is standard output.
void WriteOutput(std::string_view name, const ByteSource& source);
/// WritePng for such a name.
void WriteOutputPng(const Image& image, std::string_view name, const Parallelism& threads = 0);

}  // namespace rostrum
