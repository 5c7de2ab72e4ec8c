"""This computer's addresses on the home network."""

import ipaddress
import socket
from dataclasses import dataclass

import ifaddr

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "utun", "tun", "vethernet")


def lan_addresses() -> list[str]:
    """IPv4 addresses from the list of interfaces, likeliest to reach the phones first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(name in adapter.nice_name.lower() for name in _VIRTUAL)
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if ip.is_IPv4):  # type: ignore[arg-type]
            if not (address.is_loopback or address.is_link_local):
                at_home = str(address).startswith("192.168.")
                ranked.append((is_virtual, not address.is_private, not at_home, str(address)))
    return [address for *_, address in sorted(ranked)]


@dataclass(frozen=True)
class HostNames:
    """The names under which the server can be reached."""

    lan: bool = False
    names: tuple[str, ...] = ()  # further host names that lead here

    def answers_to(self, host: str) -> bool:
        """Any other name may be a stranger's site that was pointed at this address."""
        if host in LOOPBACK_NAMES or host in self.names:
            return True
        own = socket.gethostname().lower().removesuffix(".local")
        return self.lan and (host in (own, f"{own}.local") or host in lan_addresses())

    def best_host(self) -> str:
        return (*self.names, *(lan_addresses() if self.lan else ()), "127.0.0.1")[0]
