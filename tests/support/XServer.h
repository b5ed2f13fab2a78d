#pragma once

#include <fmt/format.h>

#include "support/Process.h"

namespace rostrum::test {

/// An X server of a test's own, with a screen of 640 x 480 that it keeps in the file Xvfb_screen0.
class XServer : public Process {
public:
    explicit XServer(int depth = 24)
        : Process({"Xvfb", "-displayfd", "1", "-screen", "0", fmt::format("640x480x{}", depth), "-fbdir", ".",
                   "-nolisten", "tcp", "-nocursor", "-noreset"}) {
        EXPECT_TRUE(Eventually([&] { return ReadOut().ends_with('\n'); })) << ReadErr();
    }

    [[nodiscard]] static bool IsInstalled() {
        return Process({"sh", "-c", "command -v Xvfb && command -v xdotool && command -v setxkbmap"}).Wait().Status ==
               0;
    }

    /// The value of DISPLAY that leads to it.
    [[nodiscard]] std::string GetDisplay() const { return fmt::format(":{}", std::stoi(ReadOut())); }

    /// Runs a shell's command line on this server, and fails the test if that fails.
    void Run(const std::string& command) const {
        const Outcome outcome = Process({"sh", "-c", command}, {"DISPLAY=" + GetDisplay()}).Wait();
        EXPECT_EQ(outcome.Status, 0) << command << ": " << outcome.Err;
    }
};

}  // namespace rostrum::test
