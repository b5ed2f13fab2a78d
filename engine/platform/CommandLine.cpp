#include <rostrum/platform/CommandLine.h>

#include <algorithm>
#include <optional>

#include "core/Fail.h"

namespace rostrum {
namespace {

/// A lone "-" and a negative number are operands.
bool LooksLikeOption(std::string_view argument) {
    return argument.size() > 1 && argument.front() == '-' && argument.find_first_of("0123456789.") != 1;
}

struct OptionArgument {
    std::string_view Name;
    std::optional<std::string_view> Value;
};

/// Takes apart "--name=value" and "-nvalue".
OptionArgument SplitOption(std::string_view argument) {
    const std::size_t end = argument.starts_with("--") ? argument.find('=') : 2;
    if (end >= argument.size()) return {argument, std::nullopt};
    return {argument.substr(0, end), argument.substr(argument[end] == '=' ? end + 1 : end)};
}

}  // namespace

void OtherArguments::RejectOptions() const {
    if (!Options.empty()) Fail("there is no option {}; --help lists them", Options.front());
}

bool CommandLine::Option::IsNamed(std::string_view name) const { return std::ranges::find(Names, name) != Names.end(); }

void CommandLine::AddText(std::string_view text) { m_help += fmt::format("{}{}\n", m_help.empty() ? "" : "\n", text); }

void CommandLine::AddOption(std::string_view form, std::string_view help,
                            std::function<void(const OptionValue&)> take) {
    m_help += fmt::format("  {:24}  {}\n", form, help);
    Option& option = m_options.emplace_back();
    option.Take = std::move(take);
    while (form.starts_with('-')) {
        const std::size_t end = std::min(form.find_first_of(", "), form.size());
        option.Names.emplace_back(form.substr(0, end));
        form.remove_prefix(std::min(form.find_first_not_of(", ", end), form.size()));
    }
    option.HasValue = !form.empty();
}

void CommandLine::AddFlag(std::string_view form, std::string_view help, bool& given) {
    AddOption(form, help, [&given](const OptionValue&) { given = true; });
}

OtherArguments CommandLine::Parse(int argc, const char* const* argv) {
    OtherArguments others;
    bool optionsEnded = false;
    for (int i = 1; i < argc; ++i) {
        const std::string_view argument = argv[i];
        if (optionsEnded || !LooksLikeOption(argument)) {
            others.All.emplace_back(argument);
            others.Operands.emplace_back(argument);
            continue;
        }

        OptionArgument given = SplitOption(argument);
        const auto option = std::ranges::find_if(m_options, [&](const Option& o) { return o.IsNamed(given.Name); });
        if (option == m_options.end()) {
            optionsEnded = argument == "--";
            others.All.emplace_back(argument);
            if (!optionsEnded) others.Options.emplace_back(argument);
            continue;
        }

        if (!option->HasValue && given.Value) Fail("{} takes no value, but is written \"{}\"", given.Name, argument);
        if (option->HasValue && !given.Value) {
            if (++i == argc) Fail("{} needs a value after it", given.Name);
            given.Value = argv[i];
        }
        option->Given = true;
        option->Take({given.Name, given.Value.value_or("")});
    }
    return others;
}

bool CommandLine::WasGiven(std::string_view name) const {
    return std::ranges::any_of(m_options, [&](const Option& option) { return option.Given && option.IsNamed(name); });
}

}  // namespace rostrum
