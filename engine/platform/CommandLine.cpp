#include "platform/CommandLine.h"

#include <algorithm>

#include "core/Fail.h"
#include "core/Words.h"

namespace rostrum {
namespace {

/// A whole number above 0, or else 0.
int ReadCount(std::string_view text) { return std::max(ToNumber<int>(text).value_or(0), 0); }

}  // namespace

std::vector<std::string> TakeWindowOptions(std::span<const char* const> arguments, WindowOptions& options) {
    std::vector<std::string> others;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string_view argument = arguments[i], name = argument.substr(0, argument.find('='));
        const auto takeValue = [&] {
            std::string_view value;
            if (name != argument)
                value = argument.substr(name.size() + 1);
            else if (++i < arguments.size())
                value = arguments[i];
            if (value.empty()) Fail("{} needs a value after it", name);
            return value;
        };

        if (name == "--frames") {
            const std::string_view value = takeValue();
            options.Frames = ReadCount(value);
            if (options.Frames == 0) Fail("--frames is \"{}\"; give a whole number above 0", value);
        } else if (name == "--size") {
            const std::string_view value = takeValue();
            const std::size_t cross = value.find('x');
            options.Width = ReadCount(value.substr(0, cross));
            options.Height = cross == std::string_view::npos ? 0 : ReadCount(value.substr(cross + 1));
            if (options.Width == 0 || options.Height == 0) Fail("--size is \"{}\"; write it like 1280x720", value);
        } else if (name == "--screenshot") {
            options.Screenshot = takeValue();
        } else if (name == "--input") {
            options.Script = InputScript(takeValue());
        } else {
            others.emplace_back(argument);
        }
    }
    return others;
}

}  // namespace rostrum
