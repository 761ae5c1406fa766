export function Ridge() {
  return (
    <svg viewBox="0 0 1440 220" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path
        fill="#1d2652"
        d="M0 130 130 50l90 55L330 20l150 115 130-40 150 45 170-55 170-70 130 90 90-40 120 60v95H0z"
      />
      <path fill="#131a3c" d="M0 175l190-60 170 55 150-35 140 20 170-38h90l170 55 170-45 190 50v43H0z" />
      <path fill="#39457f" d="M840 118V96a25 25 0 0 1 50 0v22z" />
      <path fill="#ffd27a" d="M868 71l7 2v23h-7zM850 105h6v13h-6z" />
      <path fill="#0a0e22" d="M0 205l260-25 300 22 320-27 300 28 260-15v33H0z" />
    </svg>
  );
}

export function Cabin() {
  const pine = "l-15 30h8l-15 28h10l-16 30h56l-16-30h10l-15-28h8z";
  return (
    <svg viewBox="0 0 640 170" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path fill="#6f8cc4" d="M0 120q150-50 330-15t310-25v90H0z" />
      <path fill="#14294f" d={`M170 52${pine}M222 66${pine}M500 44${pine}M552 50${pine}M60 60${pine}`} />
      <path fill="#4a2f33" d="M400 44h12v34h-12zM335 145V92l45-38 45 38v53z" />
      <path fill="none" stroke="#f2f7ff" strokeWidth="9" strokeLinecap="round" d="M326 99l54-46 54 46" />
      <path fill="#ffd27a" d="M350 102h20v20h-20zM388 102h20v40h-20z" />
      <path fill="#dce8fb" d="M0 142q140-16 300-6t340-18v52H0z" />
    </svg>
  );
}
