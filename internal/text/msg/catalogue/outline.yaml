# What a problem is.
tolerance:
  en: "error up to %v"
  ko: "허용 오차 %v"
assumed:
  en: "%v (assumed)"
  ko: "%v (가정)"
