<svg xmlns="http://www.w3.org/2000/svg" width="{{ 60 + badge.width }}" height="20" role="img" aria-label="hashlab: {{ badge.text }}">
<rect width="60" height="20" fill="#444d56"/><rect x="60" width="{{ badge.width }}" height="20" fill="{{ badge.colour }}"/>
<g font-family="Verdana, DejaVu Sans, sans-serif" text-anchor="middle"><text x="30" y="14" style="fill: #fff; font-size: 11px">hashlab</text>
<text x="{{ 60 + badge.width // 2 }}" y="14" style="fill: #fff; font-size: 11px">{{ badge.text }}</text></g></svg>
