# Julia's collector sees a few bytes for each tensor, whatever its size. So the package watches what
# tensors hold, and collects when that has grown.

const HEADROOM = 128 * 2^20

mutable struct Gauge
    const device::Raw.atg_device
    @atomic limit::Int
end

mutable struct Watched
    @atomic gauges::Vector{Gauge}
end

const WATCHED = Watched([Gauge(Raw.ATG_CPU, HEADROOM)])

# The arrays' memory and the callbacks that the library uses, by the ticket that NOTICES gets when it stops.
const LOANS = Base.Lockable(Dict{UInt64,Any}())
const NOTICES = Ref{NoticeQueue}()
const TICKETS = Threads.Atomic{UInt64}(0)
const LENT_BYTES = Threads.Atomic{Int}(0)

function watch_memory(device)
    any(gauge -> gauge.device == device, @atomic WATCHED.gauges) && return
    # Asking about a device that is not there would slow every later call.
    0 < max(device >> 8, 1) <= CUDA.device_count() || return
    @atomic WATCHED.gauges vcat Gauge(device, HEADROOM)
end

@inline function held_bytes(gauge)
    bytes = Ref{UInt64}(0)
    check(Raw.atg_device_live_bytes(bytes, gauge.device))
    Int(bytes[]) + (gauge.device == Raw.ATG_CPU ? LENT_BYTES[] : 0)
end

function relieve_memory()
    for gauge in @atomic WATCHED.gauges
        held_bytes(gauge) > (@atomic gauge.limit) && collect_tensors(gauge)
    end
end

@noinline function collect_tensors(gauge)
    for full in (false, true)
        GC.gc(full)
        end_loans()
        held = held_bytes(gauge)
        limit = held + max(HEADROOM, held ÷ 2)
        # If the limit would rise, old garbage may be the cause, which only a full collection finds.
        if full || held <= (@atomic gauge.limit) - HEADROOM ÷ 2
            @atomic gauge.limit = full ? limit : min(limit, @atomic gauge.limit)
            return
        end
    end
end

lent_bytes(owner) = owner isa Memory ? sizeof(owner) : 0

"Keeps `owner` until the library, which `borrow(queue, ticket)` gives it to, has no more use for it."
function lend(borrow, owner)
    end_loans()
    ticket = Threads.atomic_add!(TICKETS, UInt64(1))
    @lock LOANS LOANS[][ticket] = owner
    Threads.atomic_add!(LENT_BYTES, lent_bytes(owner))
    try
        borrow(NOTICES[], ticket)
    catch
        end_loan(ticket)
        rethrow()
    end
end

end_loan(ticket) = Threads.atomic_sub!(LENT_BYTES, lent_bytes(@lock LOANS pop!(LOANS[], ticket, nothing))::Int)

function end_loans()
    found, ticket = Ref(false), Ref{UInt64}(0)
    while true
        check(Raw.atg_notice_queue_poll(found, ticket, NOTICES[]))
        found[] || return
        end_loan(ticket[])
    end
end
