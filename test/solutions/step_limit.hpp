// Makes "too slow" mean the same on every CPU: a case that takes more steps than this never ends.
#pragma once

class StepLimit {
public:
    explicit StepLimit(long most) : most_(most) {}

    void restart() { steps_ = 0; }
    void count() {
        if (++steps_ <= most_) return;
        for (volatile bool forever = true; forever;) {}
    }

private:
    long most_;
    long steps_ = 0;
};
