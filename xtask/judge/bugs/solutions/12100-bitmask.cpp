#include <bits/stdc++.h>
using namespace std;
using vi = vector<int>;
using vvi = vector<vi>;
#define rep(i,n) for(int i=0;i<(n);i++)

int n;

void rot(vvi &a){
    vvi t=a;
    rep(i,n) rep(j,n) a[i][j]=t[n-1-j][i];
}

void tilt(vvi &a){
    for(auto &row:a){
        vi v;
        bool can=false;
        for(int x:row){
            if(!x) continue;
            if(can && v.back()==x){
                v.back()<<=1;
                can=false;
            }
            else{
                v.push_back(x);
                can=true;
            }
        }
        v.resize(n);
        row=v;
    }
}

int main(){
    cin>>n;
    vvi src(n,vi(n));
    rep(i,n) rep(j,n) cin>>src[i][j];
    int mx=0;
    rep(mask,1<<10){
        vvi a=src;
        int code=mask;
        rep(step,5){
            int dir=code%4;
            code/=4;
            while(dir--) rot(a);
            tilt(a);
        }
        for(auto &row:a) mx=max(mx,*max_element(row.begin(),row.end()));
    }
    cout<<mx;
}
