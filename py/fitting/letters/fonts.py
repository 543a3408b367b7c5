"""The open fonts that tiles are rendered in, from Fontsource's packages on npm."""

from pathlib import Path

from builder.packages import Package, from_npm

_WEIGHTS = (400, 500, 600, 700, 800)
_PINNED = {
    "arimo@5.3.0": "df44945077a74905969f15bba3b442f9fb6773818b2b59c970911deace01132f",
    "clear-sans@5.3.0": "5d51640d4988d0dbc1b7ab3d969e8c6e5f9449547d52a484061b2ec0b7116b4b",
    "cousine@5.3.0": "a450d4756b5b9e666464df668728dbf1c6d62548b61324d4ac5778a5da27a3b8",
    "dejavu-sans@5.3.0": "e5b56597f3d5d198428a2fbd0281ab0119867cdbeb6f3ea6c747196f84f8717d",
    "exo-2@5.3.0": "82ef50ecfba884505fc37362224db4c453ffd81956354436aac491938dec83b5",
    "inter@5.3.1": "8c63282ca89707fe1cea095ef2f058818d401d5272ca7d5bdbf2b779de85dc65",
    "lato@5.3.0": "50db251f16e9a6c35fe0177b4692b7ec78478b9734c9272d980a75343638aa5c",
    "libre-franklin@5.3.0": "8c2f1a01cf1d38fc38da4818248e699d22a069ad947f319c5cbacec4a5bb01c7",
    "mitr@5.3.0": "d644583bc20988c38b5ec384a9a7f5e0dc4d373a1f4618308a82d6b5729320f1",
    "montserrat@5.3.0": "919dce59bbe45ace8a517c1e9de5076282bfeb97e8aa8f5f2dc989451c14c7cb",
    "nunito@5.3.1": "dd5e0f0375ebfaf534354807743d83b196d4a4622f48ef7986fcc3d707621505",
    "open-sans@5.3.0": "95e6dd90f5860d0de22f791b6d802598743762c62e4894bfa26f80b1ea0cf3f5",
    "oswald@5.3.0": "27bf46420288bb65bd186638cde54686aa8f9d5dc975b1d597dfe81a7dd472cb",
    "poppins@5.3.1": "53bade8f81e1527273455c9299d97b1aa91b74f68014bffae6f3583d73de66c1",
    "roboto@5.3.0": "77620f437249772e381698224ea1bddd01c985ecd60267a63ddc96b9eb9348f7",
    "roboto-mono@5.3.0": "9825f59e72dab7ef3f96e6af79407d97844ba50927ae57f2c9c60199daa9ef62",
    "roboto-slab@5.3.0": "45d42c2f30be7fa361c673a297cb75e151e977a57905e449d25875adf97e77f5",
    "rubik@5.3.0": "3f34e5588fcd07e01f1a5d667e5df1a6b287aeefba5b6e46f892131009a0db6a",
    "source-sans-3@5.3.2": "099695dd1c15b84df121fc4ee650558c6b0b7bb41889a5ad8181143ab381850c",
    "tinos@5.3.0": "218a9f3dfc1f43e595835ba84ffb1f69723f27cab54a50b5acd64c0fe067dbe2",
}


def families() -> dict[str, list[Path]]:
    """Return each family's font files, one for each weight. They are fetched on first use."""
    found = {}
    for release, sha256 in _PINNED.items():
        name, version = release.split("@")
        folder = Package(f"@fontsource/{name}", version, sha256, from_npm).folder() / "files"
        files = [folder / f"{name}-latin-{weight}-normal.woff" for weight in _WEIGHTS]
        found[name] = [file for file in files if file.exists()]
    return found
