#include "Overwrite.h"

#include <rostrum/core/Error.h>
#include <rostrum/text/Font.h>

#include "Text.h"

namespace rostrum::viewer {
namespace {

/// Which fonts are read is the system's choice, made as text is drawn. So every font counts as one that was read.
bool IsFont(const std::filesystem::path& file) {
    try {
        static_cast<void>(Font::FromFile(file));
        return true;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

void RefuseToOverwrite(std::string_view output, std::span<const std::filesystem::path> filesRead) {
    const bool isStandard = output == "-";
    const std::filesystem::path target = ToPath(isStandard ? "/dev/stdout" : output);
    const std::string_view name = isStandard ? "standard output" : output;
    std::error_code missing;
    if (!std::filesystem::is_regular_file(target, missing)) return;

    for (const std::filesystem::path& file : filesRead)
        if (std::filesystem::equivalent(target, file, missing))
            throw Error(fmt::format("{}: writing there would overwrite {}, which is an input; choose another output",
                                    name, ToText(file)));
    if (IsFont(target))
        throw Error(fmt::format("{}: writing there would overwrite a font; choose another output", name));
}

}  // namespace rostrum::viewer
