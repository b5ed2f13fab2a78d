#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <vector>

#include "support/Support.h"

namespace rostrum::test {

/// Asks until `condition` holds. False if it still does not after a time that even a very busy machine never needs.
bool Eventually(const std::function<bool()>& condition, double seconds = 60);

struct Outcome {
    int Status = 0;  ///< Its exit status, or minus the signal that ended it.
    std::string Out;
    std::string Err;
};

/// Passes if it ended with status 1 and printed exactly one line, which holds `cause`.
testing::AssertionResult FailsWith(const Outcome& outcome, std::string_view cause);

/// Another program, in a new, empty folder. It sees no display but one that `environment` names.
class Process {
public:
    /// `environment` holds NAME=VALUE pairs. A program that is not installed ends with status 127.
    explicit Process(const std::vector<std::string>& command, const std::vector<std::string>& environment = {});
    /// Ends it, if it is still running.
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] pid_t GetId() const { return m_id; }
    [[nodiscard]] const std::filesystem::path& GetFolder() const { return m_folder.GetPath(); }
    [[nodiscard]] bool HasEnded();
    /// What it has printed so far.
    [[nodiscard]] std::string ReadOut() const;
    [[nodiscard]] std::string ReadErr() const;
    /// Fails the test if it does not end.
    Outcome Wait();

private:
    ScratchFolder m_folder;
    ScratchFolder m_streams;
    pid_t m_id = 0;
    std::optional<int> m_status;
};

}  // namespace rostrum::test
