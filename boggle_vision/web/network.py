"""This computer's addresses on the home network."""

import ipaddress
import re
import socket
from dataclasses import dataclass

import ifaddr

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
# Linux and macOS give an interface's name, and Windows a description of it.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]br|podman|cni|vbox|vmnet|vnic|bridge\d|u?tun|tap|wg|zt|ppp)|"
    r"virtual|vmware|vpn|tailscale|wireguard|wintun|zerotier|hamachi|anyconnect|loopback",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


def lan_addresses() -> list[str]:
    """IPv4 addresses from the list of interfaces, likeliest to reach the phones first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(_VIRTUAL.search(adapter.nice_name))
        is_wired = not _WIRELESS.search(adapter.nice_name)
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if ip.is_IPv4):  # type: ignore[arg-type]
            if not (address.is_loopback or address.is_link_local):
                at_home = str(address).startswith("192.168.")
                rank = (is_virtual, not address.is_private, is_wired, not at_home)
                ranked.append((rank, str(address)))
    return list(dict.fromkeys(address for _, address in sorted(ranked)))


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

    def hosts(self) -> list[str]:
        """The likeliest to reach the phones first."""
        found = dict.fromkeys((*self.names, *(lan_addresses() if self.lan else ())))
        return list(found) or ["127.0.0.1"]

    def best_host(self) -> str:
        return self.hosts()[0]
