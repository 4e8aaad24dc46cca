// Results that are worked out once.
#pragma once

#include "values.hpp"

/// A result that is kept until something that it reads changes.
class Kept {
public:
    explicit Kept(unsigned reads) : reads_(reads) { all.push_back(this); }

    static void forget(unsigned changed) {
        for (Kept* const kept : all) kept->is_known = kept->is_known && (kept->reads_ & changed) == 0;
    }

    template <class Make>
    [[gnu::always_inline]] const Value& result(const Make& make) {
        return is_known ? value_ : keep(make);
    }

protected:
    bool is_known = false;

private:
    template <class Make>
    [[gnu::noinline]] const Value& keep(const Make& make) {
        value_ = make();
        is_known = true;
        return value_;
    }

    static inline std::vector<Kept*> all;
    unsigned reads_;
    Value value_;
};

/// Likewise for the results of a function of `Count` arguments.
template <class Result, std::size_t Count>
class Memo : Kept {
public:
    using Arguments = std::array<Value, Count>;
    using Kept::Kept;

    /// The results are dropped once there are `most` of them.
    template <class Make>
    const Result& result_for(const Arguments& arguments, Int most, const Make& make) {
        if (is_known && last_->first == arguments) return last_->second;
        if (!std::exchange(is_known, false) || Int(results_.size()) > most) results_.clear();
        const auto known = results_.find(arguments);
        last_ = known != results_.end() ? known : results_.emplace(arguments, make()).first;
        is_known = true;
        return last_->second;
    }

private:
    std::map<Arguments, Result> results_;
    typename std::map<Arguments, Result>::iterator last_;
};
